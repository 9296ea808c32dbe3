"""Dutch."""

from misheard.language.assent import Assent

ASSENT = Assent(
    firm="klopt, kloppen, precies, juist, juiste, correct, inderdaad, absoluut, exact, perfect, prima, uitstekend, "
    "top, helemaal goed, is goed, goede, in orde, akkoord, bevestig, bevestigd, dat is 'm, dat is hem, dat is het, "
    "die is het, dat is mijn, de mijne, zo is het, als een bus, niks meer aan doen, niets meer aan doen, foutloos, "
    "dat is m, dat is 't, dat is ze, dit is 'm, die is 't, dat ben ik, dezelfde, hetzelfde, mijn nummer, het goede, "
    "alles goed, heel goed, zo goed, goed zo, is oké, is ok, klinkt goed, lijkt me goed, staat goed, goed genoteerd, "
    "goed verstaan, goed gehoord, goed begrepen, goed opgeschreven, hartstikke goed, in één keer, in een keer goed, "
    "raak, bingo, geweldig, fantastisch, uitmuntend, toppie, keurig, netjes, prachtig, honderd procent, zeker weten, "
    "beslist, klopt als een bus, komt overeen, bevestigen, niets veranderen, niks veranderen, geen wijzigingen, "
    "ongewijzigd, laat maar zo, laat zo, gebruik die, gebruik dat, ga uw gang, gaat u verder, ga verder, "
    "alle cijfers, elk cijfer, wat ik zei, dat past, dat werkt, gaat u maar verder, ga maar verder, die gebruik ik",
    soft="mooi, fijn, super, jawohl, joe, jo, okido, okee, jaja, yup",
    guesses="denk het, denk van wel, geloof het wel, geloof van wel, volgens mij wel, zal wel",
    faults="fout*, verkeerd*, onjuist*, mist, mis, ontbre*, vergeten, omgedraaid, verwisseld, andersom, te veel, "
    "te weinig, bijna, niet helemaal, vergis*, verbeter*, corriger*, oude, anders, draait, omgewisseld, door elkaar, "
    "overgeslagen, ernaast, onzin, grapje, geintje, gestolen, kwijt, kapot, afgesloten, opgezegd, verlopen, vroeger, "
    "vorige, oeps, verdorie, shit, ho",
    none="niks, niets, geen",
    fillers="is, zijn, de, mijn, m'n, me, mij, en, zo, alles, helemaal, heel, hoor, joh, nou, o, oh, dan, nu, ook, "
    "wel, voor, heeft, hebt, genoteerd, verstaan, klinkt, echt, aan, een, op, te, met, bij, ben, heb, hebben, "
    "heeft u, kan, kunt, kunnen, mag, mogen, er, in, ons, onze, altijd, nog steeds, eindelijk, deze keer, dit keer, "
    "hartstikke, volledig, compleet, gewoon, hè, zeg, ah, staat, opgeschreven, huidige, eigen, bereiken, bereikbaar, "
    "me bellen, mij bellen, bel me, het liefst, het beste, 's, voorlas, voorgelezen, waarmee, ik bel, hoeft, "
    "te worden",
    pointers="dat, die, dit, het, 't, 'm, hem, daar, daarop, deze",
    speakers="ik, wij, we, ik wil, ik wilde, ik had, trouwens",
    listeners="u, je, jij, jullie",
    values="nummer, gegevens, mobiel, mobiele, mobieltje, telefoonnummer, gsm, vaste lijn",
    errands="afspraak, afspraken, reservering, boeking, bezoek, betaling",
    courtesies="dank u, dank je, dank u wel, dank je wel, dankuwel, dankjewel, bedankt, alstublieft, alsjeblieft, "
    "meneer, mevrouw, geen probleem, dat was het, doei, fijne dag, dank, hartelijk dank, heel erg bedankt, "
    "hartelijk bedankt, dank u vriendelijk, dank u zeer, merci, voor de hulp, voor uw hulp, voor de moeite, "
    "erg vriendelijk, aub, dat is alles, dat was alles, verder niets, verder niks, geen punt, geen haast, tot ziens, "
    "dag hoor, prettige dag, fijne dag verder, fijne avond, ter info, gelukkig",
    apologies="sorry, excuus, excuses",
    parts="cijfer*, getal*, letter*, deel, stuk*, helft, midden, rest, begin, eind, einde, netnummer, eerste, "
    "laatste, jaar, maand, de dag, tot zover",
    doubts="als, denk, geloof, volgens mij, misschien, waarschijnlijk, zou kunnen, kan zijn, ongeveer, geen idee, "
    "nakijken, checken, controleren, waarom, waarvoor, maakt niet uit, wellicht, mogelijk, vermoedelijk, weet niet, "
    "niet zeker, weet u het zeker, hoe weet u, opzoeken, navragen, mijn vrouw, mijn man, broer, zus, dochter, zoon",
    swaps="liever, in plaats, verander*, wijzig*, nieuw nummer, aanpass*, verzet*, verplaats*",
    changes="ander, andere, annule*, gebruik, niet meer, bijwerken, erbij",
    unheard="herha*, nog een keer, nog eens, opnieuw, langza*, te snel, harder, wat zei, wat zegt, hoort u, versta, "
    "hallo, er nog, met wie, aan de telefoon, aan het bellen, niet tegen u, schat, lieverd, mam, pap, jongens, "
    "ik kom, ik schrijf, viel weg, valt weg, verbinding, ik luister, ik ben er, zegt u het maar, schatje, liefje, "
    "mama, papa, oma, opa, welk nummer, wat bedoelt u, hoe bedoelt u, spellen",
    asides="mens, persoon, medewerk*, iemand, leidinggevende, doorverb*, robot, computer, bandje, moment*, ogenblik*, "
    "second*, wacht*, even kijken, terugbellen, bel terug, ophangen, eerst, spoed",
    buts="afgezien, echter, op na",
    questions="wanneer, waar, hoe, wat, wie, welke, hoeveel, kan ik, mag ik, kunt u, zijn jullie, hebben jullie, "
    "krijg ik, moet ik, is er, hoe lang, hoe laat, welk, kun je, kunnen jullie, zou ik, zou u, is het mogelijk, "
    "ontvang ik, komt er, een vraag, vraagje, wilde vragen, wil weten, klopt dat, klopt het, is dat",
    times="ochtend*, morgen*, middag*, avond*, nacht*, vandaag, weekend*, overdag, de hele dag, jaren, al jaren, "
    "doordeweeks, na werktijd, snel, vroeg, vanmiddag, vanavond",
    others="hun, verder nog, nog iets, iets anders, en nu, factu*, rekening*, bon, kost, kosten, prijs, prijzen, "
    "tarief, korting*, terugbetal*, betalen, pinnen, contant, verzeker*, garantie, contract*, abonnement*, sms, "
    "sms'je, smsje, bericht*, appje, appen, whatsapp, voicemail, inspreken, herinnering*, bevestiging*, mail, "
    "mailtje, link, document*, bezorg*, lever*, pakket*, bestelling*, chauffeur, monteur*, loodgieter, dokter, "
    "huisarts, tandarts, recept*, uitslag, parke*, huisdier*, bagage, winkel, openingstijd*, open, geopend, dicht, "
    "duurt, duren, beschikba*, aanbellen, deurbel, lawaai, herrie, het wachten, vertraging, kaartje*",
    lookalikes="goede vraag, goeie vraag, lekker dan, goedemorgen, goedemiddag, dat is van",
)
