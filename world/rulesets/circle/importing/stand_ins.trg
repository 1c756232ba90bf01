#1
Guards a guild~
0 q 100
~
if %barred% && %actor.level% < 31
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
  set next %thing.next_in_list%
  if %thing.type% != CONTAINER && %thing.type% != MONEY
    if %thing.cost% < 15 || %thing.type% == LIQ CONTAINER
      get %thing.name.car%
      if %thing.carried_by%
        halt
      end
    end
  end
  set thing %next%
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
#12
Opens the gates by day, and shuts them by night~
0 ab 100
~
* A round that was missed while nobody played is made up for.
if %time.hour% >= 6 && %time.hour% < 20
  set due open
else
  set due shut
end
if %due% == %last_round% || %self.fighting%
  halt
end
set last_round %due%
global last_round
if %self.room.vnum% != 3138
  mgoto 3138
end
set route rise w desk w n n w view w w n n n walls e e e hail n hail e e e gate proclaim w w w w w w gate proclaim
set route %route% s s walls s s s e e s s e s e e e desk e doze
while %route%
  while %self.fighting%
    wait 20 s
  done
  set step %route.car%
  set route %route.cdr%
  switch %step%
  case rise
    nop %self.pos(standing)%
    emote starts awake, and gropes for his chain of office.
    break
  case desk
    say If anyone asks for me, my dear, I am on the city's business.
    break
  case view
    say One could be proud of this river, if one had no nose.
    break
  case walls
    say Chalk on the walls again! And they have spelled my name wrong.
    break
  case hail
    say Do not let me keep you from your taxes, good people.
    break
  case gate
    if %due% == open
      unlock gate
      open gate
    else
      close gate
      lock gate
    end
    break
  case proclaim
    if %due% == open
      say Let the carts roll in! The city is open for trade.
    else
      say That is all for today. Whoever is outside may knock at dawn.
    end
    break
  case doze
    if %self.room.vnum% != 3138
      mgoto 3138
    end
    emote sinks into his chair, and is soon snoring.
    nop %self.pos(sleeping)%
    break
  default
    nop %self.pos(standing)%
    %step%
    break
  done
  if %route%
    wait 10 s
  end
done
~
#13
Holds court by day, and goes to bed by night~
0 ab 50
~
if %self.fighting%
  halt
end
if %time.hour% >= 8 && %time.hour% < 21
  set route rise w unbar w bar greet d s s e e throne
  set origin 15051
else
  set route rise w w n n u unbar e bar e bed
  set origin 15017
end
if %self.room.vnum% != %origin%
  halt
end
while %route%
  while %self.fighting%
    wait 20 s
  done
  set step %route.car%
  set route %route.cdr%
  switch %step%
  case rise
    nop %self.pos(standing)%
    emote gets to his feet, and sets his crown straight.
    break
  case unbar
    unlock door
    open door
    break
  case bar
    close door
    lock door
    break
  case greet
    say Another night without a dagger in it. You have my thanks.
    break
  case throne
    nop %self.pos(sitting)%
    emote settles on the throne.
    say The court is in session. Who has a grievance?
    break
  case bed
    emote hangs his crown on the bedpost, and falls asleep.
    nop %self.pos(sleeping)%
    break
  default
    nop %self.pos(standing)%
    %step%
    break
  done
  if %route%
    wait 10 s
  end
done
~
#14
Addresses the court at noon~
0 t 12
~
if %self.fighting% || %self.room.vnum% != 15017
  halt
end
say Hear me, all who stand in this hall.
wait 10 s
say I found this land a quarrel, and I have made it a kingdom.
wait 10 s
say Its roads are mended, its barns are full, and its judges are mostly sober.
wait 10 s
say Let whoever comes after me do as well.
~
#15
Fights with a king's magic~
0 k 10
~
eval choice %random.9%
if %choice% <= 3
  emote flings out a hand that is heavy with rings.
  dg_cast 'color spray' %actor%
elseif %choice% <= 5
  emote pronounces sentence in a low voice.
  dg_cast 'harm' %actor%
elseif %choice% <= 7
  emote levels a finger, and the air begins to smoke.
  dg_cast 'fireball' %actor%
elseif %choice% == 8
  dg_cast 'heal' %self%
end
* It takes an hour to gather such strength again.
wait 1 t
~
#16
Defends the household~
0 b 100
~
* The household is the good folk of its own hundred numbers.
if %self.fighting% || %self.pos% == Sleeping || %self.hitp% < 1
  halt
end
eval house %self.vnum% / 100
set here %self.room%
set suspect %here.people%
while %suspect%
  set victim %suspect.fighting%
  if %victim%
    eval victims_house %victim.vnum% / 100
    if !%victim.is_pc% && %victims_house% == %house% && %victim.align% > 0
      say To arms! There is blood drawn in the king's house!
      mkill %suspect%
      halt
    end
  end
  set suspect %suspect.next_in_room%
done
~
#17
Stays by the king, and takes blows for him and for a twin~
0 b 60
~
if %self.pos% == Sleeping
  halt
end
set here %self.room%
set other %here.people%
while %other%
  if %other.vnum% == 15001
    if !%self.master%
      mfollow %other%
    end
    mrescue %other%
  elseif %other.vnum% == 15020 || %other.vnum% == 15021
    eval twice %other.hitp% * 2
    if %twice% < %self.hitp%
      mrescue %other%
    end
  end
  set other %other.next_in_room%
done
~
#18
Bars the treasury and the king's rooms~
0 q 100
~
if %self.room.vnum% == 15036 || %self.room.vnum% == 15049
  if %direction% == east && %actor.vnum% != 15001 && %actor.level% < 31
    return 0
    if %actor.is_pc%
      %send% %actor% %self.name% bars the way with a spear. Only the king goes in there.
      %echoaround% %actor% %self.name% turns %actor.name% back.
    end
  end
end
~
#19
Bars them in a fight too~
0 c 100
e~
* One who is fighting gets no leave trigger.
return 0
if %self.room.vnum% == 15036 || %self.room.vnum% == 15049
  if %self.fighting% && %cmd.mudcommand% == east && %actor.vnum% != 15001 && %actor.level% < 31
    return 1
    %send% %actor% %self.name% bars the way with a spear. Only the king goes in there.
    %echoaround% %actor% %self.name% turns %actor.name% back.
  end
end
~
#20
Inspects the guards~
0 b 25
~
if %self.fighting% || %self.pos% == Sleeping
  halt
end
set here %self.room%
set other %here.people%
while %other%
  if !%other.fighting%
    switch %other.vnum%
    case 15003
    case 15006
    case 15008
    case 15009
    case 15010
    case 15011
    case 15024
    case 15025
      set guard %other%
      break
    done
  end
  set other %other.next_in_room%
done
if !%guard%
  halt
end
switch %random.4%
case 1
  %echo% %self.name% walks slowly around %guard.name%, who stares straight ahead.
  break
case 2
  %echo% %self.name% runs a finger along the blade of %guard.name%, and frowns at it.
  break
case 3
  say %guard.name%, is that a uniform, or did you sleep in a hedge?
  break
case 4
  %echo% %self.name% has %guard.name% recite the day's orders, twice.
  break
done
~
#21
Drills two pupils~
0 b 33
~
if %self.fighting% || %self.pos% == Sleeping
  halt
end
set here %self.room%
set other %here.people%
while %other%
  if !%other.fighting%
    switch %other.vnum%
    case 15004
      set elder %other%
      break
    case 15005
      set younger %other%
      break
    done
  end
  set other %other.next_in_room%
done
if !%elder% || !%younger%
  halt
end
switch %random.5%
case 1
  %echo% %elder.name% feints high, and raps %younger.name% on the shin.
  break
case 2
  %echo% %younger.name% drives %elder.name% back across the floor, blow by blow.
  break
case 3
  %echo% %elder.name% and %younger.name% lock hilts, and shove until both fall over.
  break
case 4
  %echo% The sword of %younger.name% goes skittering into a corner.
  say Fetch it. In the field you would be fetching your head.
  break
case 5
  emote shows a parry, very slowly, and then too fast to see.
  break
done
~
#22
Plays at dice~
0 b 33
~
if %self.fighting% || %self.pos% == Sleeping
  halt
end
set here %self.room%
set other %here.people%
while %other%
  if !%other.fighting%
    switch %other.vnum%
    case 15027
      set rival %other%
      break
    done
  end
  set other %other.next_in_room%
done
if !%rival%
  halt
end
switch %random.4%
case 1
  %echo% %self.name% blows on the dice, throws, and groans.
  break
case 2
  %echo% %rival.name% rakes in a little heap of coins.
  break
case 3
  %echo% %self.name% throws two sixes, and %rival.name% asks to see the dice.
  break
case 4
  say Once more, and then I really must go on watch.
  break
done
~
#23
Picks up litter, and complains of it~
0 b 100
~
if %self.fighting% || %self.pos% == Sleeping
  halt
end
set here %self.room%
set thing %here.contents%
while %thing%
  set next %thing.next_in_list%
  if %thing.type% != CONTAINER && %thing.type% != MONEY
    if %thing.cost% <= 10 || %thing.type% == LIQ CONTAINER
      get %thing.name.car%
      if %thing.carried_by%
        say Must I do everything in this house myself?
        halt
      end
    end
  end
  set thing %next%
done
~
$~
