; scope: project
; extension: \b§::\w+\s*\(

(comment) @comment
[(string_content) (raw_string_content)] @string

(function_declarator declarator: (qualified_identifier scope: (_) @owner name: (_) @name)) @function
(function_declarator declarator: [(identifier) (field_identifier)] @name) @function
(function_declarator declarator: (parenthesized_declarator (pointer_declarator declarator: (field_identifier) @name))) @field
(preproc_function_def) @function
(preproc_def) @variable
(compound_statement) @scope
(class_specifier name: (_) body: (_)) @type
(struct_specifier name: (_) body: (_)) @type
(union_specifier name: (_) body: (_)) @type
(enum_specifier name: (_) body: (_)) @type
(type_definition type: (_ !name body: (_) @body) declarator: (type_identifier) @name) @type
(type_definition declarator: (type_identifier) @name) @type @open
(alias_declaration) @type @open
(base_class_clause [(type_identifier) (qualified_identifier) (template_type)] @base)
(field_declaration declarator: [(field_identifier) @name (_ (field_identifier) @name) (_ (_ (field_identifier) @name))]) @field
(declaration declarator: [(identifier) @name (init_declarator declarator: [(identifier) @name (_ . (identifier) @name)])]) @variable
(enumerator) @case

; A macro or an include among the members may write more of them.
(field_declaration_list [(declaration) (function_definition) (preproc_include) (preproc_call)] @open (#match? @open "^(#|[A-Z_0-9]{3,}\\b)"))
(enumerator_list (preproc_call) @open)
