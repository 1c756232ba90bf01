#1
Guards the mages' guild~
0 q 100
~
if %self.room.vnum% == 3017 && %direction% == south && %actor.level% < 31 && %actor.class% != Magic User
  return 0
  %send% %actor% %self.name% steps into your path, and will not let you by.
  %echoaround% %actor% %self.name% turns %actor.name% back.
end
~
#2
Guards the clerics' guild~
0 q 100
~
if %self.room.vnum% == 3004 && %direction% == north && %actor.level% < 31 && %actor.class% != Cleric
  return 0
  %send% %actor% %self.name% steps into your path, and will not let you by.
  %echoaround% %actor% %self.name% turns %actor.name% back.
end
~
#3
Guards the thieves' guild~
0 q 100
~
if %self.room.vnum% == 3027 && %direction% == east && %actor.level% < 31 && %actor.class% != Thief
  return 0
  %send% %actor% %self.name% steps into your path, and will not let you by.
  %echoaround% %actor% %self.name% turns %actor.name% back.
end
~
#4
Guards the warriors' guild~
0 q 100
~
if %self.room.vnum% == 3021 && %direction% == east && %actor.level% < 31 && %actor.class% != Warrior
  return 0
  %send% %actor% %self.name% steps into your path, and will not let you by.
  %echoaround% %actor% %self.name% turns %actor.name% back.
end
~
#5
Lets nobody by~
0 q 100
~
if %self.room.vnum% == 5065 && %direction% == west && %actor.level% < 31
  return 0
  %send% %actor% %self.name% steps into your path, and will not let you by.
  %echoaround% %actor% %self.name% turns %actor.name% back.
end
~
#6
Bites with venom~
0 k 100
~
eval sides %self.level% + 1
eval roll %%random.%sides%%%
if %roll% == 1
  %send% %actor% %self.name% sinks its fangs into you!
  %echoaround% %actor% %self.name% sinks its fangs into %actor.name%!
  dg_cast 'poison' %actor%
end
~
#7
Picks pockets~
0 b 20
~
set mark %random.char%
if !%mark% || %self.fighting%
  halt
end
if !%mark.is_pc% || %mark.level% > 30
  halt
end
eval sides %self.level% + 1
eval roll %%random.%sides%%%
if %roll% == 1
  %send% %mark% You catch %self.name% with a hand in your purse.
  %echoaround% %mark% %self.name% is caught with a hand in %mark.name%'s purse.
else
  eval share %mark.gold% * %random.10%
  eval haul %share% / 100
  nop %mark.gold(-%haul%)%
  nop %self.gold(%haul%)%
end
~
#8
Casts spells in a fight~
0 k 20
~
if %self.level% > 13 && %random.11% == 1
  dg_cast 'poison' %actor%
elseif %self.level% > 7 && %random.9% == 1
  dg_cast 'blindness' %actor%
elseif %self.level% > 17
  dg_cast 'fireball' %actor%
elseif %self.level% > 13
  dg_cast 'color spray' %actor%
elseif %self.level% > 11
  dg_cast 'lightning bolt' %actor%
elseif %self.level% > 9
  dg_cast 'shocking grasp' %actor%
elseif %self.level% > 7
  dg_cast 'burning hands' %actor%
elseif %self.level% > 5
  dg_cast 'chill touch' %actor%
elseif %self.level% > 3
  dg_cast 'magic missile' %actor%
end
~
#9
Eats corpses that have been emptied~
0 b 100
~
set here %self.room%
set thing %here.contents%
while %thing%
  if %thing.type% == CONTAINER && %thing.val3% == 1 && !%thing.contents%
    %echo% %self.name% gnaws %thing.shortdesc% down to nothing.
    %purge% %thing%
    halt
  end
  set thing %thing.next_in_list%
done
~
#10
Picks up litter~
0 b 100
~
set here %self.room%
set thing %here.contents%
while %thing%
  if %thing.wearflag(take)% && %thing.type% != CONTAINER
    if %thing.cost% < 15 || %thing.type% == LIQ CONTAINER
      get %thing.name.car%
      halt
    end
  end
  set thing %thing.next_in_list%
done
~
#11
Keeps the peace~
0 b 100
~
if %self.fighting%
  halt
end
set here %self.room%
set suspect %here.people%
while %suspect%
  if %suspect.fighting% && %suspect.align% < 0
    set victim %suspect.fighting%
    if %victim.align% >= 0
      say Leave %victim.name% alone!
      mkill %suspect%
      halt
    end
  end
  set suspect %suspect.next_in_room%
done
~
$~
