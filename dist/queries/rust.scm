; parameters: required
; private: ^(?!.*\bpub\b)
; extension: (\bimpl\b[^{;]*|^[\w:]+!\s*[({[][^;]*)\b§\b
; implicit: (try_)?(from|into)|borrow(_mut)?|type_id|to_(owned|string)|clone\w*|default|fmt|eq|ne|(partial_)?cmp|[gl][et]|min|max|clamp|hash|(de)?serialize
; library: Clone|Copy|Debug|Default|Deserialize|Display|Drop|Eq|From|FromStr|Hash|Ord|PartialEq|PartialOrd|Send|Serialize|Sync|TryFrom => $^
; case: [A-Z]\w*[a-z]\w*

[(line_comment) (block_comment)] @comment
(string_content) @string

(use_declaration argument: (_) @tree) @import
(use_declaration (visibility_modifier)) @export

[(function_item) (function_signature_item) (macro_definition)] @function
(closure_expression) @scope
[(struct_item) (enum_item) (union_item) (trait_item)] @type
(type_item) @type @open
(trait_item bounds: (trait_bounds [(type_identifier) (scoped_type_identifier) (generic_type)] @base))
(impl_item type: (_) @name) @extension
(impl_item trait: (_) @base)
(mod_item) @module
(field_declaration) @field
(enum_variant) @case
[(const_item) (static_item) (associated_type)] @variable
(let_declaration pattern: (identifier) @name) @variable

(source_file [(macro_invocation) (expression_statement (macro_invocation))] @open)
(declaration_list (macro_invocation) @open)
((attribute_item) @decorator
  (#not-match? @decorator "^#\\[(allow|cfg\\(|cold|default|deprecated|doc|error|expect|inline|must_use|non_exhaustive|repr|serde|test|track_caller)")
  (#not-match? @decorator "^#\\[derive\\((\\s*(\\w+::)*(Clone|Copy|Debug|Default|Deserialize|Eq|Hash|Ord|PartialEq|PartialOrd|Serialize)\\s*,?)*\\s*\\)\\]"))

(self_parameter) @receiver
(parameter pattern: (self)) @receiver
(parameter) @parameter

(match_expression) @match
((match_pattern) @match.default (#match? @match.default "^[a-z_]\\w*$"))
(match_pattern) @match.case

; Snippets only
(call_expression) @call
(struct_expression) @literal
(field_initializer field: (_) @key)
(shorthand_field_initializer) @key
(base_field_initializer) @spread
