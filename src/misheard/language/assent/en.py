"""English."""

from misheard.language.assent import Assent

ASSENT = Assent(
    firm="correct, exactly, precisely, absolutely, definitely, certainly, indeed, perfect, perfectly, great, "
    "that works, sounds good, sounds fine, sounds right, looks good, looks fine, looks right, seems good, seems fine, "
    "seems right, it is good, it is fine, it is right, it is okay, it is ok, work for me, work fine, confirming, "
    "to a tee, sure do, play it, buy it, send it, please play, please buy, please book, please make it, excellent, "
    "wonderful, awesome, amazing, fantastic, terrific, brilliant, splendid, superb, lovely, ideal, accurate, "
    "acceptable, confirm, confirmed, approve, approved, agree, agreed, bingo, works, work out, will work, would work, "
    "should work, that'll work, that'd work, does work, will do, would do, that'll do, should do, suits, suit me, "
    "suit us, suitable, matches, checks out, all good, all set, good to go, spot on, dead on, bang on, on the money, "
    "on point, like a plan, good idea, good plan, great idea, good job, well done, that's it, that is it, this is it, "
    "that's the one, that is the one, this is the one, it's the one, that's me, that is me, that's mine, "
    "that is mine, that's my, that is my, the very same, the same one, right one, correct one, got it right, "
    "you got it, you've got it, you have got it, you have it, nailed it, you bet, you betcha, right you are, "
    "right on, for sure, sure is, sure thing, of course, go ahead, go for it, do it, do that, please do, proceed, "
    "book it, reserve it, book the, complete the, make the reservation, make the booking, make the appointment, "
    "what i said, what i want, what i wanted, what i need, what i needed, what i asked for, what i'd like, "
    "what i would like, what i'm looking for, what i was looking for, what i have, what i've got, what i meant, "
    "like that, like it, love it, love that, would like that, no mistakes, no mistake, no errors, no error, "
    "no changes, no change, no corrections, no typos, no complaints, no need to change, don't change a thing, "
    "don't change anything, hundred percent, 100 percent, heard me right, heard right, correctly, every digit, "
    "all the digits",
    soft="good, nice, cool, sweet, super, okey, okie, okey dokey, alright, all right, alrighty, righto, righty, "
    "ya, ye, yeh, yes sir, yessir, i would, we do, it does, that is so, continue",
    faults="wrong, incorrect*, mistake*, error*, typo*, backward*, reversed, swapped, switched, flipped, transposed, "
    "mixed up, messed, screwed, garbled, misheard, mishear, misunderstood, misread, misspel*, misspoke, missed a, "
    "missed one, missed the, missing, dropped, skipped, left out, left off, is off, it's off, that's off, are off, "
    "digit's off, off by, bit off, little off, way off, one off, too many, too few, too short, too long, an extra, "
    "wrong way, other way, almost, nearly, close, close but, not quite, not exactly, old one, old number, my old, "
    "the old, outdated, out of date, disconnected, expired, used to be, someone else's, somebody else's, different, "
    "no good, doesn't work, won't work, does not work, will not work, negative, fix, needs correcting, correct that, "
    "correct it",
    none="nothing, zero mistakes, without any, not a single",
    fillers="is, are, am, be, i, i'm, we, me, us, my, our, the, a, all, everything, everything's, and, so, to, for, "
    "with, by, of, as, oh, well, very, really, just, quite, totally, completely, entirely, pretty, truly, sounds, "
    "sound, looks, look, seems, seem, will, would, should, can, i'd, i'll, has, have, got, here, there, now, then, "
    "too, also, like, wow, finally, still, one and only, best, possible, please go",
    pointers="that, that's, this, it, it's, those, these, them, they're, that'll, that'd, it'll, it'd, you, you're, "
    "you've, mine",
    values="number, numbers, one, details, detail, information, info, spelling, reservation, booking, appointment, "
    "option, choice, plan, process",
    courtesies="thanks, thank you, thank you very much, thank you so much, thanks a lot, thanks so much, many thanks, "
    "thx, cheers, ta, please, sir, ma'am, madam, miss, dear, mate, my friend, appreciate it, appreciated, "
    "much appreciated, no problem, no worries, that's all, that is all, that'll be all, that will be all, all i need, "
    "all i want, speaking, all i needed, for your help, for the help, for checking, for confirming, for asking, "
    "for now, bye, goodbye, have a good day, have a nice day, by the way",
    apologies="sorry, i'm sorry, apologies, excuse me",
    parts="part, parts, bit, half, middle, rest, most, mostly, partly, prefix, the start, beginning, the end, ending, "
    "year, month, the day, street number, initial, so far, up to, some of, the other, zero, double, spelled, dot, dash",
    doubts="if, unless, maybe, perhaps, probably, possibly, might, could be, i guess, i suppose, i hope, hopefully, "
    "whatever, close enough, sort of, kind of right, kind of correct, kinda, more or less, roughly, no idea, no clue, "
    "don't remember, can't remember, forget, forgot, make sure, be sure, have to check, need to check, let me, "
    "double check, why, who knows, supposed to, should be, though, yeah right, as if, you wish",
    changes="instead, change*, rather, prefer, use, update, replace, cancel*, never mind, nevermind, second thought, "
    "another, other one, other number, new one, new number, right number is, correct number is, right one is, "
    "correct one is, add, plus, remove, scrap, delete, stop, anymore, any more, no longer",
    unheard="say that, say it, read it, read that, did you say, you said, you say, what was, what did you, "
    "did you get, do you have down, come again, slow*, louder, speak up, too fast, too quick, hear, catch, hello, hi, "
    "hey, are you there, still there, anyone there, who is this, who's this, who's calling, on the phone, on a call, "
    "not you, talking to, honey, hon, sweetie, sweetheart, babe, darling, mom, mum, dad, kids, guys, coming, "
    "listening, i'm here, i see, writing",
    asides="person, human, agent, representative, operator, supervisor, manager, someone real, speak to, speak with, "
    "talk to, transfer me, put me through, robot, machine, a recording, hold up, wait, just a, a minute, call back, "
    "call you back, right back, hang up, gotta go, got to go, have to go, a pen, my glasses, before, emergency",
    buts="apart from, other than, aside from, besides, however, save for",
    questions="how, what, what's, when, when's, where, where's, who, who's, which, can you, could you, will you, "
    "would you, can i, could i, may i, can we, do you, do they, do i, do we, did, does, is there, are there, is it, "
    "is that, is this, is the, are they, are you, are the, will it, will i, will they, will there, will the, "
    "will someone, will somebody, am i, should i, tell me, give me, get me, let me know, find me, find out, "
    "need to know, like to know, want to know, i wonder, i was wondering",
    times="morning*, afternoon*, evening*, night*, today, tomorrow, tonight, weekend*, weekday*, noon, daytime, lunch*",
    others="their, there number, venue, rating, fare, what else, what's next, anything else",
    lookalikes="start, starts, starting, begins, ends, front, make, mean, good question, good luck, good grief, "
    "good morning, good afternoon, good evening, right now, right away, for good",
)
