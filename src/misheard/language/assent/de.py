"""German."""

from misheard.language.assent import Assent

ASSENT = Assent(
    firm="genau, richtig, richtige, richtigen, korrekt, stimmt, stimmen, passt, exakt, perfekt, absolut, prima, "
    "super, wunderbar, bestens, einwandfrei, sehr gut, alles gut, in ordnung, einverstanden, bestätige, bestätigt, "
    "so ist es, das ist sie, das ist er, das ist es, das ist meine, das ist mein, haut hin, kommt hin, "
    "auf jeden fall, selbstverständlich, fehlerfrei, ohne fehler",
    soft="gut, alles klar, joa, jawoll, top",
    faults="falsch*, verkehrt*, fehler*, fehlt, fehlen, vertausch*, verdreh*, zahlendreher, dreher, andersrum, "
    "andersherum, umgekehrt, zu viel, zu wenig, vergessen, verhört, vertan, versprochen, fast, beinahe, nicht ganz, "
    "korrigier*, alte, alten, anders",
    none="nichts, nix, kein, keine, keinen",
    fillers="ist, sind, der, meine, mein, mir, mich, ich, und, so, alles, ganz, völlig, vollkommen, sehr, für, haben, "
    "hat, notiert, verstanden, aufgeschrieben, klingt, also, na, ach, oh, schon, auch, jetzt, dann, wirklich, eben, zu",
    pointers="das, die, es, sie, diese, dies",
    values="nummer, angaben, daten",
    courtesies="danke, danke schön, dankeschön, danke sehr, vielen dank, besten dank, danke ihnen, bitte, "
    "kein problem, das war's, tschüss, auf wiederhören",
    apologies="entschuldigung, entschuldigen sie, verzeihung, sorry, tut mir leid",
    parts="ziffer*, zahl, zahlen, stelle, stellen, buchstabe*, teil, hälfte, mitte, rest, anfang, ende, schluss, "
    "hinten, vorne, vorwahl, erste*, letzte*, jahr, monat, der tag, bis dahin, soweit",
    doubts="wenn, falls, glaube, denke, wahrscheinlich, vermutlich, kann sein, könnte, müsste, ungefähr, "
    "keine ahnung, nachschauen, nachsehen, nachgucken, prüfen, warum, wieso, wozu, wofür, egal",
    changes="lieber, stattdessen, änder*, andere*, neue nummer, stornier*, nehmen sie, nicht mehr",
    unheard="wiederhol*, nochmal, noch mal, noch einmal, langsam*, zu schnell, lauter, wie bitte, wie war, gesagt, "
    "hören sie, höre, hallo, noch da, noch dran, am telefon, telefoniere, nicht sie, schatz, mama, papa, kinder, "
    "komme gleich, ich schreibe",
    asides="mensch*, mitarbeiter*, person, jemand*, chef*, vorgesetzt*, verbinden, roboter, maschine, computer, "
    "moment*, sekunde*, augenblick, warte*, zurückrufen, später, auflegen, vorher, zuerst, notfall",
    buts="bis auf, allerdings, jedoch, bloß, abgesehen",
    questions="wann, wo, wie, was, wer, welche, welcher, kann ich, können sie, könnten sie, gibt es, bekomme ich, "
    "kriege ich, muss ich, sind sie, sagen sie",
    times="morgen*, vormittag*, nachmittag*, abend*, nacht*, heute, wochenende, mittag*, samstags, sonntags",
    others="sonst noch",
    lookalikes="gute frage",
)
