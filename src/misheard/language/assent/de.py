"""German."""

from misheard.language.assent import Assent

ASSENT = Assent(
    firm="genau, richtig, richtige, richtigen, korrekt, stimmt, stimmen, passt, exakt, perfekt, absolut, prima, "
    "super, wunderbar, bestens, einwandfrei, sehr gut, alles gut, in ordnung, einverstanden, bestätige, bestätigt, "
    "so ist es, das ist sie, das ist er, das ist es, das ist meine, das ist mein, haut hin, kommt hin, "
    "auf jeden fall, selbstverständlich, fehlerfrei, ohne fehler, haargenau, ganz genau, goldrichtig, richtiger, "
    "korrekte, stimmt so, passt so, passt schon, passt scho, basst, des passt, hat gestimmt, das isse, das isses, "
    "das ist die, die ist es, die isses, der ist es, das bin ich, meine nummer, dieselbe, die gleiche, wie immer, "
    "gut so, ist gut, ist okay, klingt gut, hört sich gut an, sieht gut aus, geht klar, geht in ordnung, "
    "alles bestens, spitze, klasse, toll, hervorragend, ausgezeichnet, tadellos, tipptopp, wunderschön, volltreffer, "
    "treffer, bingo, auf anhieb, hundertprozentig, hundert prozent, definitiv, in der tat, freilich, sicherlich, "
    "bestätigen, zutreffend, trifft zu, stimmt überein, so lassen, so bleiben, so übernehmen, so speichern, "
    "keine änderung, keine änderungen, nichts ändern, nichts zu ändern, unverändert, jede ziffer, alle ziffern, "
    "ziffer für ziffer, machen sie weiter, weitermachen, nehmen sie die, genau so, genauso, jawoll, "
    "gibt es nichts zu ändern, so habe ich es gesagt, so hab ich's gesagt, wie ich gesagt habe",
    soft="gut, alles klar, joa, top, joo, jau, jou, jupp, jap, yep, yes, jaja, okey, oki, fein",
    guesses="glaube schon, denke schon, glaub schon, denk schon, glaube ja, wird schon stimmen, wird wohl",
    faults="falsch*, verkehrt*, fehler*, fehlt, fehlen, vertausch*, verdreh*, zahlendreher, dreher, andersrum, "
    "andersherum, umgekehrt, zu viel, zu wenig, vergessen, verhört, vertan, versprochen, fast, beinahe, nicht ganz, "
    "korrigier*, alte, alten, anders, daneben, verwechs*, ausgelassen, verschluckt, durcheinander, unsinn, blödsinn, "
    "scherz, witz, gestohlen, geklaut, verloren, kaputt, abgemeldet, gesperrt, gekündigt, ungültig, veraltet, "
    "früher*, gehört meinem, gehört meiner, mist, huch, ups, hoppla, halt, stopp",
    none="nichts, nix, kein, keine, keinen",
    fillers="ist, sind, der, meine, mein, mir, mich, und, so, alles, ganz, völlig, vollkommen, sehr, für, haben, hat, "
    "notiert, verstanden, aufgeschrieben, klingt, also, na, ach, oh, schon, auch, jetzt, dann, wirklich, eben, zu, "
    "is, isch, ist's, den, dem, ein, eine, meiner, meinen, unsere, bin, habe, hab, hast, habt, kann, können, könnt, "
    "dürfen, wäre, mit, bei, an, auf, mal, immer, immer noch, weiterhin, aktuell, aktuelle, private, komplett, total, "
    "echt, endlich, diesmal, gleich beim ersten mal, drin, dabei, eingetragen, erfasst, aufgenommen, vorgelesen, "
    "wiedergegeben, mitgeschrieben, erreichbar, erreichen, zu erreichen, erreichen sie mich, mich anrufen, "
    "rufen sie mich, am besten, gell, ah, ei, nu, nun, benutze, nutze, verwende, anrufe, von der",
    pointers="das, die, es, sie, diese, dies, des, dat, da, dort, darunter, unter der, unter dieser, dieser",
    speakers="ich, wir, ich möchte, ich würde, ich hätte, ich wollte, außerdem, übrigens",
    listeners="ihr, ihnen, du, sie mir, sie können mir, sie können mir da, sie dürfen mir",
    values="nummer, angaben, daten, handynummer, telefonnummer, rufnummer, mobilnummer, festnetznummer, handy, "
    "festnetz, durchwahl",
    errands="termin, termine, buchung, reservierung, besuch, zahlung",
    courtesies="danke, danke schön, dankeschön, danke sehr, vielen dank, besten dank, danke ihnen, bitte, "
    "kein problem, das war's, tschüss, auf wiederhören, danke dir, herzlichen dank, lieben dank, vielen lieben dank, "
    "tausend dank, danke vielmals, dank, merci, für ihre hilfe, für die hilfe, für ihre mühe, sehr nett, "
    "sehr freundlich, nett von ihnen, das wär's, das wäre es, das war es, das wäre alles, das ist alles, "
    "das war alles, sonst nichts, kein thema, keine eile, schönen tag, schönen tag noch, wiederhören, ciao, servus, "
    "zur info, nur zur info, gott sei dank",
    apologies="entschuldigung, entschuldigen sie, verzeihung, sorry, tut mir leid",
    parts="ziffer*, zahl, zahlen, stelle, stellen, buchstabe*, teil, hälfte, mitte, rest, anfang, ende, schluss, "
    "hinten, vorne, vorwahl, erste*, letzte*, jahr, monat, der tag, bis dahin, soweit",
    doubts="wenn, falls, glaube, denke, wahrscheinlich, vermutlich, kann sein, könnte, müsste, ungefähr, "
    "keine ahnung, nachschauen, nachsehen, nachgucken, prüfen, warum, wieso, wozu, wofür, egal, vielleicht, "
    "eventuell, glaub, angeblich, nicht sicher, sind sie sicher, woher, nachfragen, wenn sie meinen, schau nach, "
    "schaue nach, meine frau, meiner frau, mein mann, meinem mann, meinen mann, bruder, schwester, tochter, sohn",
    swaps="lieber, stattdessen, änder*, neue nummer, verschieb*, umbuch*, verleg*",
    changes="andere*, stornier*, nehmen sie, nicht mehr, aktualisier*, zusätzlich",
    unheard="wiederhol*, nochmal, noch mal, noch einmal, langsam*, zu schnell, lauter, wie bitte, wie war, gesagt, "
    "hören sie, höre, hallo, noch da, noch dran, am telefon, telefoniere, nicht sie, schatz, mama, papa, kinder, "
    "komme gleich, ich schreibe, verbindung, abgehackt, abgebrochen, funkloch, ich bin da, liebling, maus, schatzi, "
    "oma, opa, wer spricht, wer ist da, welche nummer, was meinen sie, buchstabier*",
    asides="mensch*, mitarbeiter*, person, jemand*, chef*, vorgesetzt*, verbinden, roboter, maschine, computer, "
    "moment*, sekunde*, augenblick, warte*, zurückrufen, später, auflegen, vorher, zuerst, notfall",
    buts="bis auf, allerdings, jedoch, bloß, abgesehen",
    questions="wann, wo, wie, was, wer, welche, welcher, kann ich, können sie, könnten sie, gibt es, bekomme ich, "
    "kriege ich, muss ich, sind sie, sagen sie, wie lange, wie viel, wieviel, welches, wohin, haben sie auch, "
    "habt ihr, krieg ich, bekomm ich, darf ich, soll ich, könnte ich, kann man, geht das, geht es, brauchen sie, "
    "brauche ich, eine frage, wollte fragen, wollte wissen, ist das, stimmt das, passt das, stimmt die, "
    "ist die nummer",
    times="morgen*, vormittag*, nachmittag*, abend*, nacht*, heute, wochenende, mittag*, samstags, sonntags, "
    "jederzeit, tagsüber, den ganzen tag, jahren, seit jahren, ewig, werktags, unter der woche, feierabend, bald, "
    "früh, vormittags, wochenend*",
    others="sonst noch, noch etwas, noch was, wie geht es weiter, wie geht's weiter, rechnung*, quittung*, beleg*, "
    "kosten, kostet, preis*, gebühr*, rabatt*, erstattung*, zahlen kann, bezahl*, bar, karte, versicher*, garantie, "
    "vertrag*, tarif*, sms, nachricht*, whatsapp, mailbox, anrufbeantworter, erinnerung*, bestätigung, bescheid, "
    "link, unterlagen, liefer*, versand*, paket*, bestellung*, fahrer, techniker*, monteur*, handwerker*, arzt*, "
    "ärztin, rezept*, befund*, parkpl*, parken, haustier*, gepäck, filiale*, öffnungszeit*, geöffnet, offen, dauert, "
    "dauern, verfügbar*, klingel*, lärm, rückruf*, zur rechnung, verzögerung, wartezeit, ticket*",
    lookalikes="gute frage, guten tag, guten morgen, guten abend, na toll, na super, na prima, ach so, das ist die von",
)
