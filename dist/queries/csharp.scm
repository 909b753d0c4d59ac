; scope: project
; private: ^\S+ .*\bprivate\b
; extension: \b(partial\s+(\w+\s+)+|this\s+|extension\s*\()§\b
; implicit: cs|Equals|ReferenceEquals|GetHashCode|GetType|ToString|MemberwiseClone|Deconstruct|CompareTo|HasFlag|Value|HasValue|Should\w*
; library: I(Async)?Disposable|IEquatable|IComparable|INotifyPropertyChanged|byte|short|int|long => ConfigureAwait

(comment) @comment
[(string_literal_content) (verbatim_string_literal) (raw_string_content) (string_content)] @string

(method_declaration parameters: (parameter_list . (parameter (modifier) @this type: (_) @owner)) (#eq? @this "this")) @function
[(method_declaration) (constructor_declaration) (local_function_statement)] @function
[(accessor_list) (lambda_expression)] @scope
[(class_declaration) (struct_declaration) (interface_declaration) (record_declaration) (enum_declaration) (delegate_declaration)] @type
(base_list (_) @base)
(record_declaration (parameter_list (parameter) @field))
(class_declaration (parameter_list (parameter) @field))
[(property_declaration) (event_declaration)] @field
(variable_declaration (variable_declarator name: (_) @name)) @variable
(enum_member_declaration) @case

; A source generator, which an attribute asks for, can add only to a partial type.
(class_declaration (attribute_list) @open (modifier) @partial (#eq? @partial "partial"))
((attribute) @open (#match? @open "^(ObservableProperty|RelayCommand|Reactive)\\b"))
