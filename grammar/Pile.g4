// The syntax of Pile. Every choice is made on one token, because ANTLR starts cold in each run
// and its adaptive lookahead would cost more than solving an exam task. What needs more context
// is settled between the lexer and the parser, in compiler/syntax/layout.cpp.
//
// The syntax tree is derived from this file. Each rule is a kind of node, whose children are the
// rules that it matched; a rule that matched only tokens is a leaf with their text. A rule that
// matched one other rule and nothing else gives way to it, and a rule named ...List gives its
// children to its parent.
grammar Pile;

// Keywords are spelled as their names, in any letter case.
tokens {
  // Reserved everywhere.
  IF, ELSE, FOR, IN, NOT, AND, OR, TRUE, FALSE, FROM, WHERE, EXPECT, INTO, PASS, SPLIT, REMOVE,
  STUCK, HEAPS, TOTAL, PLAYER, KIND,
  // Keywords only as the first word of a statement.
  PARAM, STATE, MOVE, MOVES, EACH, ALWAYS, END, STARTER, TASK, DEF, CONST, RULE, USE, IMPORT,
  ASSERT,
  // Told by their context: the word after `end`, an `if` that has an `else`, an `and` between
  // effects, the name of a task, and the end of a statement.
  WHEN, IF_ELSE, AND_EFFECT, TASK_NAME, TERMINATOR
}

// What can be parsed: a file, and the texts of --ask, -D and --start.

file: (statement TERMINATOR)* EOF;
ask: questionList TERMINATOR EOF;
definition: name ASSIGN expression TERMINATOR EOF;
position: itemList TERMINATOR EOF;

// Statements.

statement
  : paramStatement | heapsStatement | stateStatement | starterStatement
  | moveStatement | movesStatement | eachStatement | alwaysStatement | endStatement
  | taskStatement | defStatement | constStatement
  | ruleStatement | useStatement | importStatement | assertStatement
  ;

paramStatement: PARAM name IN expression;
heapsStatement: HEAPS namedHeap (COMMA namedHeap)*;
namedHeap: expression (ASSIGN expression)?;
stateStatement: STATE namedState (COMMA namedState)*;
namedState: name ASSIGN expression;
starterStatement: STARTER expression;

moveStatement: MOVE label? effectList clause*;
movesStatement: MOVES shortMove (COMMA shortMove)*;
shortMove: label? (shortOperator expression | passEffect) clause*;
eachStatement: EACH MOVE effectList? ifClause*;
alwaysStatement: ALWAYS expression;
label: quoted COLON;

effectList: effect (AND_EFFECT effect)*;
effect: assignment | splitEffect | removeEffect | passEffect;
assignment: indexed assigner expression;
splitEffect: SPLIT indexed INTO expression;
removeEffect: REMOVE indexed;
passEffect: PASS;

endStatement: END WHEN (stuckCondition | expression) verdict?;
stuckCondition: STUCK (AND expression)?;
verdict: COLON name+;

taskStatement: TASK taskName COLON questionList;
questionList: expression (COMMA expression)* (fromClause | forClause)* whereClause? expectClause?;
fromClause: FROM bracketed (COMMA bracketed)*;
whereClause: WHERE expression;
expectClause: EXPECT signedNumber (COMMA? signedNumber)*;
signedNumber: sign? number | reference;

defStatement: DEF name parameters? ASSIGN expression;
constStatement: CONST name ASSIGN expression;
ruleStatement: RULE name parameters? ruleBody;
ruleBody: OPEN_BRACE (statement TERMINATOR)* CLOSE_BRACE;
parameters: OPEN_ROUND (name (COMMA name)*)? CLOSE_ROUND;
useStatement: USE name (OPEN_ROUND itemList? CLOSE_ROUND)?;
importStatement: IMPORT quoted;
assertStatement: ASSERT expression (COMMA quoted)?;

clause: forClause | ifClause;
forClause: FOR name (IN disjunction | singleValue);
singleValue: ASSIGN disjunction;
ifClause: IF disjunction;

// Expressions, loosest first. Chains are flat, so only brackets make the parser recurse.

expression: disjunction (IF_ELSE disjunction ELSE disjunction)*;
disjunction: conjunction (OR conjunction)*;
conjunction: negation (AND negation)*;
negation: negator* comparison;
comparison: range (comparator range)*;
range: sum (DOTS sum?)?;
sum: term (sign term)*;
term: factor (multiplier factor)*;
factor: sign* indexed (POWER sign* indexed)*;
indexed: (call | number | bracketed | list) (OPEN_SQUARE expression CLOSE_SQUARE)*;
call: reference (OPEN_ROUND itemList? CLOSE_ROUND)?;
bracketed: OPEN_ROUND itemList? CLOSE_ROUND;
list: OPEN_SQUARE itemList? CLOSE_SQUARE;
itemList: comprehension (COMMA comprehension)*;
comprehension: expression (forClause clause*)?;

// Leaves.

name: NAME;
reference: NAME | TRUE | FALSE | HEAPS | TOTAL | PLAYER | KIND;
taskName: TASK_NAME;
number: NUMBER;
quoted: STRING;
negator: NOT;
sign: PLUS | MINUS;
multiplier: TIMES | DIVIDE | MODULO;
comparator: EQUAL | UNEQUAL | LESS | AT_MOST | GREATER | AT_LEAST | NOT? IN;
assigner: ASSIGN | UPDATE;
shortOperator: PLUS | MINUS | TIMES | DIVIDE | ASSIGN | UPDATE;

// The lexer reads ASCII only: compiler/syntax/characters.h says what stands for the rest.

NAME: [a-zA-Z_] [a-zA-Z_0-9]*;
NUMBER: [0-9] ('_'? [0-9])*;
GLUED: [0-9] [a-zA-Z_0-9]*;  // `2S`: a slip, unless it names a task
STRING: '"' ('\\' ~[\n] | ~["\\\n])* '"';
UPDATE: ('+' | '-' | '*' | '//') '=';
PLUS: '+';
MINUS: '-';
TIMES: '*';
DIVIDE: '//';
MODULO: '%';
POWER: '**';
EQUAL: '==';
UNEQUAL: '!=';
LESS: '<';
AT_MOST: '<=';
GREATER: '>';
AT_LEAST: '>=';
ASSIGN: '=';
DOTS: '..';
COMMA: ',';
COLON: ':';
SEMICOLON: ';';
OPEN_ROUND: '(';
CLOSE_ROUND: ')';
OPEN_SQUARE: '[';
CLOSE_SQUARE: ']';
OPEN_BRACE: '{';
CLOSE_BRACE: '}';
NEWLINE: '\n';
BLANK: ([ \t]+ | '#' ~[\n]*) -> skip;
STRAY: .;  // without this rule the lexer would drop an unknown character
