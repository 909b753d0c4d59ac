; scope: project
; private: ^\S+ .*\bprivate\b
; assignable: php
; implicit: __\w+|class|cases|from|tryFrom|name|value

[(comment) (text)] @comment
[(string_content) (nowdoc_string)] @string

[(function_definition) (method_declaration)] @function
[(anonymous_function) (arrow_function) (anonymous_class)] @scope
[(class_declaration) (interface_declaration) (trait_declaration) (enum_declaration)] @type
(base_clause (_) @base)
(class_interface_clause (_) @base)
(use_declaration [(name) (qualified_name)] @base)
(const_declaration (const_element . (name) @name)) @variable
(property_declaration (property_element name: (variable_name (name) @name))) @field
(property_promotion_parameter name: (variable_name (name) @name)) @member
(assignment_expression left: (member_access_expression object: (_) @self name: (name) @name) (#eq? @self "$this")) @member
(enum_case) @case
((method_declaration name: (_) @hook) @open (#any-of? @hook "__call" "__callStatic" "__get"))
(use_list) @open
