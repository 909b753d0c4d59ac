; scope: folder
; parameters: required
; private: ^\S+ .*\bprivate\b
; implicit: class|this|super|new|equals|hashCode|toString|getClass|clone|finalize|notify(All)?|wait|values|valueOf|name|ordinal|compareTo|getDeclaringClass|describeConstable
; generated: R|BuildConfig|(Q|Auto|Dagger|Hilt_|Immutable)[A-Z]\w*|\w+(_|Impl|Builder|Binding|Grpc|Proto|OuterClass)
; library: Serializable|Cloneable|Comparable|(Auto)?Closeable|Runnable => close|run

[(line_comment) (block_comment)] @comment
[(string_fragment) (multiline_string_fragment)] @string

(import_declaration) @tree @import

[(method_declaration) (constructor_declaration) (annotation_type_element_declaration)] @function
(lambda_expression) @scope
(object_creation_expression (class_body) @scope)
[(class_declaration) (interface_declaration) (enum_declaration) (record_declaration) (annotation_type_declaration)] @type
(superclass (_) @base)
(super_interfaces (type_list (_) @base))
(extends_interfaces (type_list (_) @base))
(field_declaration declarator: (variable_declarator name: (_) @name)) @field
(constant_declaration declarator: (variable_declarator name: (_) @name)) @field
(record_declaration parameters: (formal_parameters (formal_parameter) @field))
(local_variable_declaration declarator: (variable_declarator name: (_) @name)) @variable
(enum_constant) @case

; Only Lombok can add to a class: other annotation processors write classes of their own.
([(marker_annotation) (annotation)] @open
  (#match? @open "^@(lombok\\.|(Data|Value$|Value\\(static|Getter|Setter|With|(Super)?Builder|Delegate|FieldNameConstants|\\w+ArgsConstructor|Slf4j|Log\\w*)\\b)"))

(spread_parameter (variable_declarator name: (_) @name)) @parameter.rest
(formal_parameter) @parameter

(switch_expression) @match
((switch_label) @match.default (#match? @match.default "\\bdefault\\b"))
(switch_label) @match.case

; Snippets only
[(method_invocation) (object_creation_expression)] @call
