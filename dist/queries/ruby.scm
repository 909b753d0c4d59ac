; scope: project
; assignable: rb
; extension: \b(class|module)\s+[\w:]*\b§\b
; always open: Ruby and its libraries add methods to every class

(comment) @comment
[(string_content) (heredoc_content)] @string

[(method) (singleton_method) (alias)] @function
[(class) (module)] @type
[(block) (do_block)] @scope
(superclass (_) @base)
(assignment left: (constant) @name) @variable
(assignment left: (instance_variable) @name) @member
(call method: (identifier) @macro arguments: (argument_list (simple_symbol) @name) (#match? @macro "^attr_")) @field
(call method: (identifier) @macro arguments: (argument_list (_) @base) (#any-of? @macro "include" "extend" "prepend"))

; Any other call in a class's body may be a macro that writes methods.
(class body: (body_statement (call) @open (#not-match? @open "^(attr_|include|extend|prepend|private|protected|public)")))
(module body: (body_statement (call) @open (#not-match? @open "^(attr_|include|extend|prepend|private|protected|public)")))
((method name: (_) @hook) @open (#eq? @hook "method_missing"))
((call method: (_) @callee) @open (#match? @callee "^(define_(singleton_)?method|class_eval)$"))
