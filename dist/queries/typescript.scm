; exports: marked
; private: ^\S+ (private |#)
; assignable: js jsx mjs cjs
; implicit: constructor|prototype|name|length|toString|valueOf|hasOwnProperty|call|apply|bind
; library: Error => message|stack|cause|captureStackTrace

(comment) @comment
[(string_fragment) (regex_pattern) (jsx_text)] @string

; An import that looks like a variable comes first, so that it defines nothing.
(variable_declarator value: [(call_expression) (await_expression)] @source
  (#match? @source "^(await +import|require)\\([\"'][^()]*\\)$")) @import
(import_statement) @import
(import_specifier) @import.name
(import_clause (identifier) @import.default)
(namespace_import (identifier) @import.alias)
(export_statement) @export
(export_statement "*" @import.all) @import
(export_statement [(export_clause) (namespace_export)]) @import
(export_statement "default" @export.default)
(export_specifier) @import.name
(namespace_export (identifier) @import.alias)
(export_statement "=") @open
((assignment_expression) @open (#match? @open "^(module\\.)?exports\\b"))

[(function_declaration) (generator_function_declaration) (function_signature)] @function
[(method_definition) (method_signature) (abstract_method_signature)] @function
(variable_declarator name: (identifier) @name value: [(arrow_function) (function_expression)] @value) @function
(_ name: (property_identifier) value: (arrow_function)) @function
(variable_declarator name: (identifier) @name) @variable
(variable_declarator name: (object_pattern [(shorthand_property_identifier_pattern) @name (pair_pattern value: (identifier) @name) (rest_pattern (identifier) @name) (object_assignment_pattern left: (_) @name)])) @variable
(variable_declarator name: (array_pattern (identifier) @name)) @variable
[(arrow_function) (function_expression) (generator_function) (class_static_block) (class)] @scope

[(class_declaration) (abstract_class_declaration) (interface_declaration) (enum_declaration)] @type
(type_alias_declaration value: (object_type) @body) @type
(type_alias_declaration) @type @open
[(internal_module) (module)] @module
(extends_clause value: (_) @base)
(extends_type_clause type: (_) @base)
(implements_clause (_) @base)
[(index_signature) (computed_property_name)] @open.body
((expression_statement) @open (#match? @open "^Object\\.(assign|definePropert\\w+)\\((this|\\w+\\.prototype)\\b"))
((decorator) @decorator
  (#not-match? @decorator "^@(Component|Controller|Delete|Entity|Get|Inject\\w*|Module|Patch|Post|Put)\\("))

[(public_field_definition) (property_signature)] @field
(enum_body [(property_identifier) (string)] @name @case)
(enum_assignment) @case
; A wildcard parent spares the query compiler a long analysis of every kind of expression.
(_ left: (member_expression) @name "=" (#match? @name "^this\\.[#\\w$]+$")) @member
(required_parameter [(accessibility_modifier) "readonly"] pattern: (_) @name) @member
(optional_parameter [(accessibility_modifier) "readonly"] pattern: (_) @name) @member

(required_parameter pattern: (this)) @receiver
(required_parameter pattern: (rest_pattern)) @parameter.rest
(required_parameter !value) @parameter
[(required_parameter) (optional_parameter)] @parameter.optional

(switch_statement) @match
(switch_case value: (_) @match.case)
(switch_default) @match.default

; Snippets only
[(call_expression) (new_expression)] @call
(variable_declarator type: (type_annotation (type_identifier) @name) value: (object) @body) @literal
(jsx_opening_element name: (identifier)) @element
(jsx_self_closing_element name: (identifier)) @element
(jsx_attribute . (property_identifier) @key (#not-match? @key "^(key|ref)$"))
(object) @object
(pair key: (_) @key)
(shorthand_property_identifier) @key
(spread_element) @spread
