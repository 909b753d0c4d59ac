; scope: project
; private: ^\S+ .*\bprivate\b
; extension: \b§(<[^>]*>)?\??\.\w
; generated: .*
; implicit: class|javaClass|Companion|INSTANCE|equals|hashCode|toString|copy|component\d+|serializer|entries|values|valueOf|name|ordinal|compareTo|also|apply|let|run\w*|take(If|Unless)|to|(get|set)[A-Z]\w*|should\w*

[(line_comment) (block_comment)] @comment
(string_content) @string

(import (qualified_identifier)) @tree @import

(function_declaration [(user_type) (nullable_type)] @owner name: (_) @name (function_body)? @body) @function
(function_declaration name: (_) @name (function_body)? @body) @function
[(lambda_literal) (anonymous_initializer) (secondary_constructor) (object_literal) (getter) (setter)] @scope
(class_declaration name: (_) @name [(class_body) (enum_class_body)]? @body) @type
(object_declaration name: (_) @name (class_body)? @body) @type
(type_alias type: (_) @name) @type @open
(delegation_specifier) @base
(explicit_delegation) @open
(class_parameter ["val" "var"] . (identifier) @name) @field
(property_declaration (user_type) @owner (variable_declaration . (identifier) @name)) @field
(property_declaration (variable_declaration . (identifier) @name)) @variable
(enum_entry (identifier) @name) @case

(when_expression) @match
(when_entry "else" @match.default)
(when_entry condition: (_) @match.case)
