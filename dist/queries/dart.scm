; scope: project
; private: ^_
; extension: \bon\s+§\b
; implicit: new|hashCode|noSuchMethod|runtimeType|toString|values|index|name

[(comment) (documentation_comment)] @comment
(string_literal) @string

[(function_signature) (setter_signature)] @function
(getter_signature) @variable
(constructor_signature "." . (identifier) @name) @function
(constant_constructor_signature "." . (identifier) @name) @function
(factory_constructor_signature "." . (identifier) @name) @function
(redirecting_factory_constructor_signature . (identifier) . "." . (identifier) @name) @function
[(function_body) (function_expression)] @scope
[(class_definition) (enum_declaration)] @type
(mixin_declaration (identifier) @name (class_body) @body) @type
(type_alias . (type_identifier) @name) @type @open
(extension_declaration class: (type_identifier) @name) @extension
(superclass (type_identifier) @base)
(mixins (type_identifier) @base)
(interfaces (type_identifier) @base)
(mixin_declaration (type_identifier) @base)
(initialized_identifier . (identifier) @name) @variable
(static_final_declaration . (identifier) @name) @variable
(initialized_variable_definition) @variable
(enum_constant) @case
