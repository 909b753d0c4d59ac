; private: ^_
; assignable: py
; implicit: __\w+__|mro
; library: object|ABC|Generic|Protocol => register
; library: (Base)?Exception|(Key|Runtime|Type|Value)Error => args|with_traceback|add_note
; library: (Int|Str)?Enum|str|int => [a-z_]+
; library: BaseModel => _*model_\w+|parse_\w+|schema\w*|construct|copy|dict|from_orm|json|update_forward_refs|validate|Config

(comment) @comment
(string_content) @string

(import_statement name: (dotted_name) @source @alias) @import
(import_statement name: (aliased_import name: (_) @source alias: (_) @alias)) @import
(import_from_statement module_name: (_) @source) @import
(import_from_statement name: (_) @import.name)
(wildcard_import) @import.all

((function_definition name: (_) @hook) @open (#any-of? @hook "__getattr__" "__getattribute__"))
((expression_statement) @open (#match? @open "^(setattr\\((self|cls|sys)|globals\\(|vars\\(|exec\\(|sys\\.modules|\\w+\\.__(setattr|dict)__)"))
(class_definition superclasses: (argument_list (keyword_argument) @open (#not-match? @open "^(total|frozen)")))
((assignment) @open (#match? @open "^__slots__|^(model_config|extra)\\b[^#]*allow"))
((decorator) @decorator
  (#not-match? @decorator "^@(\\w+\\.)?(dataclass|staticmethod|classmethod|final|override|unique|runtime_checkable|lru_cache|cache)\\b"))

(function_definition) @function
(class_definition) @type
(class_definition superclasses: (argument_list [(identifier) (attribute) (subscript) (call)] @base))
(lambda) @scope
(assignment left: [(identifier) @name (pattern_list (identifier) @name) (tuple_pattern (identifier) @name)]) @variable
(type_alias_statement left: (type [(identifier) @name (generic_type (identifier) @name)])) @type @open
(assignment left: [(attribute) @name (pattern_list (attribute) @name)] (#match? @name "^(self|cls)\\.\\w+$")) @member

(parameters . (_) @receiver (#match? @receiver "^(self|cls)\\b"))
(parameters (_) @parameter.keywords (#match? @parameter.keywords "^\\*\\*"))
(parameters (_) @parameter.rest (#match? @parameter.rest "^\\*\\w"))
(parameters [(default_parameter) (typed_default_parameter)] @parameter.optional)
(parameters [(identifier) (typed_parameter)] @parameter)

(match_statement) @match
(case_clause (case_pattern) @match.default (#match? @match.default "^[a-z_]\\w*$"))
(case_clause (case_pattern) @match.case)

; Snippets only
(call) @call
(keyword_argument name: (_) @key)
[(dictionary_splat) (list_splat)] @spread
(dictionary) @object
