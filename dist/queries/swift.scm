; scope: project
; private: ^\S+ .*\b(file)?private\b(?!\()
; extension: \bextension\s+[\w.]*\b§\b
; implicit: init|deinit|self|Type|Protocol|subscript|none|some
; library: Sendable|Equatable|Hashable|Codable|Decodable|Encodable|CaseIterable|Identifiable|String|Int => allCases|AllCases|CodingKeys|encode|hash|hashValue|id|ID|rawValue|RawValue
; library: Error|LocalizedError => _\w+|localizedDescription|errorDescription|failureReason|recoverySuggestion|helpAnchor
; library: AnyObject|Comparable|CustomStringConvertible|ObservableObject => description|objectWillChange

[(comment) (multiline_comment)] @comment
[(line_str_text) (multi_line_str_text)] @string

[(function_declaration) (protocol_function_declaration)] @function
[(lambda_literal) (computed_property) (init_declaration) (willset_didset_block)] @scope
(class_declaration "extension" name: (_) @name) @extension
[(class_declaration) (protocol_declaration)] @type
(typealias_declaration) @type @open
(inheritance_specifier) @base
(property_declaration name: (pattern (simple_identifier) @name)) @variable
(protocol_property_declaration name: (pattern (simple_identifier) @name)) @field
(enum_entry name: (simple_identifier) @name) @case
((attribute) @decorator (#not-match? @decorator "^@(MainActor|available|discardableResult|escaping|objc|Sendable)\\b"))

(switch_statement) @match
(default_keyword) @match.default
(switch_pattern) @match.case
