; scope: folder
; parameters: required
; private: ^[^A-Z]
; extension: ^func \([^)]*\b§\b
; generated: (New)?(Mock|Fake)\w+
; library: string|bool|byte|rune|u?int\d*|float\d+|any => $^
; library: error => Error

(comment) @comment
[(interpreted_string_literal) (raw_string_literal)] @string

(import_spec name: (dot) @import.all path: (_) @source) @import
(import_spec name: (_) @alias path: (_) @source) @import
(import_spec path: (_) @source) @import

(method_declaration receiver: (parameter_list (parameter_declaration type: (_) @owner))) @function
[(function_declaration) (method_elem)] @function
(func_literal) @scope
(type_spec type: [(struct_type (field_declaration_list) @body) (interface_type "{" @body)]) @type
(type_spec type: (_) @base) @type
(type_alias type: (_) @base) @type
(field_declaration name: (field_identifier) @name) @field
(field_declaration !name type: (_) @base @name) @field
(interface_type (type_elem) @base)
(const_spec name: (identifier) @name) @variable
(var_spec name: (identifier) @name) @variable
(short_var_declaration left: (expression_list (identifier) @name)) @variable

(variadic_parameter_declaration) @parameter.rest
(parameter_declaration name: (identifier) @name) @parameter
(parameter_declaration !name) @parameter

; Snippets only
(call_expression) @call
(composite_literal type: [(type_identifier) (qualified_type)] @name) @literal
(composite_literal type: [(map_type) (slice_type) (array_type) (struct_type) (generic_type)]) @object
(literal_element (literal_value) @object)
(keyed_element . (_) @key)
(variadic_argument) @spread
