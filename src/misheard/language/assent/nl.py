"""Dutch."""

from misheard.language.assent import Assent

ASSENT = Assent(
    firm="klopt, kloppen, precies, juist, juiste, correct, inderdaad, absoluut, exact, perfect, prima, uitstekend, "
    "top, helemaal goed, is goed, goede, in orde, akkoord, bevestig, bevestigd, dat is 'm, dat is hem, dat is het, "
    "die is het, dat is mijn, de mijne, zo is het, als een bus, niks meer aan doen, niets meer aan doen, foutloos",
    soft="mooi, fijn, super",
    faults="fout*, verkeerd*, onjuist*, mist, mis, ontbre*, vergeten, omgedraaid, verwisseld, andersom, te veel, "
    "te weinig, bijna, niet helemaal, vergis*, verbeter*, corriger*, oude, anders",
    none="niks, niets, geen",
    fillers="is, zijn, de, mijn, m'n, me, mij, ik, en, zo, alles, helemaal, heel, hoor, joh, nou, o, oh, dan, nu, "
    "ook, wel, voor, heeft, hebt, genoteerd, verstaan, klinkt, echt, aan",
    pointers="dat, die, dit, het, 't, 'm, hem, u, je",
    values="nummer, gegevens",
    courtesies="dank u, dank je, dank u wel, dank je wel, dankuwel, dankjewel, bedankt, alstublieft, alsjeblieft, "
    "meneer, mevrouw, geen probleem, dat was het, doei, fijne dag",
    apologies="sorry, excuus, excuses",
    parts="cijfer*, getal*, letter*, deel, stuk*, helft, midden, rest, begin, eind, einde, netnummer, eerste, "
    "laatste, jaar, maand, de dag, tot zover",
    doubts="als, denk, geloof, volgens mij, misschien, waarschijnlijk, zou kunnen, kan zijn, ongeveer, geen idee, "
    "nakijken, checken, controleren, waarom, waarvoor, maakt niet uit",
    changes="liever, in plaats, verander*, wijzig*, ander, andere, nieuw nummer, annule*, gebruik, niet meer",
    unheard="herha*, nog een keer, nog eens, opnieuw, langza*, te snel, harder, wat zei, wat zegt, hoort u, versta, "
    "hallo, er nog, met wie, aan de telefoon, aan het bellen, niet tegen u, schat, lieverd, mam, pap, jongens, "
    "ik kom, ik schrijf",
    asides="mens, persoon, medewerk*, iemand, leidinggevende, doorverb*, robot, computer, bandje, moment*, ogenblik*, "
    "second*, wacht*, even kijken, terugbellen, bel terug, ophangen, eerst, spoed",
    buts="afgezien, echter, op na",
    questions="wanneer, waar, hoe, wat, wie, welke, hoeveel, kan ik, mag ik, kunt u, zijn jullie, hebben jullie, "
    "krijg ik, moet ik, is er",
    times="ochtend*, morgen*, middag*, avond*, nacht*, vandaag, weekend*, overdag",
    others="hun, verder nog",
    lookalikes="goede vraag, goeie vraag",
)
