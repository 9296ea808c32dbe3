"""Italian."""

from misheard.language.assent import Assent

ASSENT = Assent(
    firm="ma certo, esatto, esatta, esattamente, giusto, giusta, giustissimo, corretto, corretta, correttamente, "
    "perfetto, perfetta, ottimo, benissimo, confermo, confermato, assolutamente, certamente, proprio così, è così, "
    "è quello, è quella, è lui, proprio quello, proprio quella, proprio lui, quello lì, è il mio, è la mia, va bene, "
    "va benissimo, tutto bene, tutto a posto, a posto, corrisponde, torna, ci siamo, d'accordo, senza errori, "
    "proceda, è quello lì, è quella lì, è questo, è questa, proprio questo, è lei, sono io, lo stesso, sempre quello, "
    "sempre lo stesso, il solito, quello giusto, tutto ok, tutto okay, tutto giusto, tutto in ordine, tutto regolare, "
    "va bene così, bene così, così va bene, molto bene, scritto bene, capito bene, segnato bene, sentito bene, "
    "detto bene, preso bene, giusti, giuste, corretti, correttissimo, esattissimo, precisamente, preciso, "
    "perfettamente, eccellente, fantastico, magnifico, splendido, alla grande, al primo colpo, centrato, azzeccato, "
    "indovinato, in pieno, al cento per cento, senza dubbio, decisamente, appunto, infatti, sissignora, coincide, "
    "combacia, quadra, mi sta bene, mi va bene, confermare, nessuna modifica, lasci così, non è cambiato, usi quello, "
    "vada pure, vada avanti, andiamo avanti, procediamo, procedere, tutte le cifre, cifra per cifra, "
    "quello che ho detto",
    soft="bene, ecco, già, vabbè, yes, okey, occhei, sìsì",
    guesses="credo di sì, penso di sì, direi di sì, mi pare di sì, mi sembra di sì",
    faults="sbagl*, error*, errat*, manca*, mancano, saltat*, invert*, scambi*, al contrario, di troppo, in più, "
    "in meno, quasi, corregg*, vecchio, vecchia, divers*, è un altro, male, confus*, dimentic*, omess*, girat*, "
    "scherz*, falso, macché, figuriamoci, rubato, perso, rotto, disattiv*, scadut*, appartiene, era, accidenti, "
    "cavolo, ops, mannaggia",
    none="niente, nulla, nessun, nessuno, nessuna",
    fillers="è, sono, il, la, i, mio, mia, mi, me, e, di, da, tutto, molto, proprio, così, allora, ah, oh, beh, ora, "
    "adesso, ha, scritto, segnato, capito, per, c', ci, pure, senta, guardi, un, una, le, gli, a, al, del, con, su, "
    "in, che, ho, hai, avete, può, potete, puoi, sempre, finalmente, stavolta, questa volta, davvero, veramente, "
    "tutta, tutti, completamente, anche, eh, be', dunque, annotato, registrato, preso, sembra, risulta, attuale, "
    "personale, di casa, di lavoro, mi trova, mi trovate, trovarmi, chiamarmi, mi chiami, chiamatemi, mi chiamate, "
    "contattarmi, raggiungermi, raggiungibile, reperibile, letto, che uso, da cui, sto chiamando, chiamo, ce, nel, "
    "nella, c'è, che le ho detto, che ho detto",
    pointers="quello, quella, questo, questa, lo, l', lei, quel, lì, qui",
    speakers="io, noi, volevo anche, vorrei, voglio, avrei bisogno, mi serve, inoltre, a proposito",
    listeners="voi, tu",
    values="numero, dati, cellulare, cell, fisso, recapito, telefonino",
    errands="appuntamento, prenotazione, visita, pagamento, acquisto",
    courtesies="vada pure avanti, "
    "grazie, grazie mille, molte grazie, la ringrazio, per favore, per piacere, signore, signora, "
    "signorina, gentilissima, gentilissimo, nessun problema, è tutto, arrivederci, buona giornata, grazie tante, "
    "tante grazie, grazie a lei, grazie infinite, ti ringrazio, per l'aiuto, dell'aiuto, per cortesia, cortesemente, "
    "molto gentile, gentile, nient'altro, basta così, non c'è problema, senza problemi, buona serata, buon lavoro, "
    "a presto, salve, per sua informazione, meno male",
    apologies="scusi, scusa, mi scusi, mi spiace, mi dispiace",
    parts="cifra, cifre, letter*, parte, metà, mezzo, resto, inizio, fine, finale, prefisso, primo, prime, primi, "
    "ultim*, anno, mese, il giorno, fin lì, fin qui",
    doubts="se, credo, penso, forse, dovrebbe, più o meno, può essere, mi pare, ricordo, controll*, verific*, perché, "
    "a cosa serve, a che serve, probabilmente, magari, suppongo, immagino, non so, boh, chissà, è sicuro, è sicura, "
    "chi le ha, se lo dice lei, in teoria, moglie, marito, fratello, sorella, figlio, figlia",
    swaps="meglio, anzi, invece, cambi, cambio, preferisco, numero nuovo, cambiare, modific*, spost*",
    changes="altro, altra, annull*, metta, usi, aggiorn*, disdi*, aggiung*",
    unheard="ripet*, ridi*, rilegg*, di nuovo, ancora una volta, un'altra volta, piano, lentamente, troppo veloce, "
    "più forte, ha detto, mi sente, sento, sentito, pronto, chi parla, al telefono, non a lei, amore, tesoro, mamma, "
    "papà, arrivo, sto scrivendo, mi dica, dica, dimmi, caduta la linea, va e viene, non prende, sono qui, ci sono, "
    "la ascolto, cara, caro, nonna, nonno, bambini, chi è, che numero, quale numero, in che senso",
    asides="persona, umano, operat*, qualcuno, responsabile, parlare con, mi passi, mi passa, robot, registrazione, "
    "aspett*, attimo, attimino, momento, secondo, minuto, richiamo, riattacc*, prima, emergenza",
    buts="solo che, a parte, salvo, tuttavia",
    questions="quanto, quanta, quando, dove, quale, qual, come, chi, a che ora, posso, siete, mi sa dire, "
    "mi può dire, volevo sapere, vorrei sapere, quanti, quante, quali, che cosa, cosa, potrei, si può, è possibile, "
    "devo, avete anche, mi arriva, mi arriverà, mi mandate, una domanda, volevo chiedere, volevo anche chiedere",
    times="mattin*, pomerigg*, sera, sere, notte, oggi, domani, weekend, fine settimana, a qualsiasi ora, "
    "quando vuole, quando volete, tutto il giorno, anni, da anni, da sempre, in settimana, presto, serata, pranzo",
    others="loro, serve altro, un'altra cosa, qualcos'altro, fattur*, bollett*, ricevut*, scontrino, cost*, prezz*, "
    "tariff*, spese, sconto, rimbors*, pagare, contanti, carta, bancomat, assicuraz*, garanzia, contratt*, "
    "abbonament*, sms, messagg*, segreteria, whatsapp, promemoria, la conferma, una conferma, mail, link, document*, "
    "consegn*, spedizion*, pacco, pacchi, ordine, corriere, autista, tecnic*, idraulico, medico, dottor*, dentista, "
    "ricetta, refert*, parchegg*, animali, bagagl*, negozio, orari*, aperti, aperto, aprite, chiudete, ci vuole, "
    "disponib*, citofono, campanello, rumore, rispondo, ritardo, attesa, bigliett*",
    lookalikes="come no, bella domanda, è quello di, è quella di",
)
