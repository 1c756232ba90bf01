#3000
The ferry is hailed~
2 c 100
hail~
set caller %actor.name%
set hailed 1
remote hailed %actor.id%
%echo% A lamp answers from the far bank.
wait 90 s
%echo% The ferry bumps against the stage, for %caller%.
~
$~
