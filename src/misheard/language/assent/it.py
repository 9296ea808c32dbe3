"""Italian."""

from misheard.language.assent import Assent

ASSENT = Assent(
    firm="ma certo, esatto, esatta, esattamente, giusto, giusta, giustissimo, corretto, corretta, correttamente, "
    "perfetto, perfetta, ottimo, benissimo, confermo, confermato, assolutamente, certamente, proprio così, è così, "
    "è quello, è quella, è lui, proprio quello, proprio quella, proprio lui, quello lì, è il mio, è la mia, va bene, "
    "va benissimo, tutto bene, tutto a posto, a posto, corrisponde, torna, ci siamo, d'accordo, senza errori, proceda",
    soft="bene, ecco, già, vabbè",
    faults="sbagl*, error*, errat*, manca*, mancano, saltat*, invert*, scambi*, al contrario, di troppo, in più, "
    "in meno, quasi, corregg*, vecchio, vecchia, divers*, è un altro, male",
    none="niente, nulla, nessun, nessuno, nessuna",
    fillers="è, sono, il, la, i, mio, mia, mi, me, e, di, da, tutto, molto, proprio, così, allora, ah, oh, beh, ora, "
    "adesso, ha, scritto, segnato, capito, per, c', ci, pure, senta, guardi, cambiare",
    pointers="quello, quella, questo, questa, lo, l', lei",
    values="numero, dati",
    courtesies="grazie, grazie mille, molte grazie, la ringrazio, per favore, per piacere, signore, signora, "
    "signorina, gentilissima, gentilissimo, nessun problema, è tutto, arrivederci, buona giornata",
    apologies="scusi, scusa, mi scusi, mi spiace, mi dispiace",
    parts="cifra, cifre, letter*, parte, metà, mezzo, resto, inizio, fine, finale, prefisso, primo, prime, primi, "
    "ultim*, anno, mese, il giorno, fin lì, fin qui",
    doubts="se, credo, penso, forse, dovrebbe, più o meno, può essere, mi pare, ricordo, controll*, verific*, perché, "
    "a cosa serve, a che serve",
    changes="meglio, anzi, invece, cambi, cambio, preferisco, altro, altra, numero nuovo, annull*, metta, usi",
    unheard="ripet*, ridi*, rilegg*, di nuovo, ancora una volta, un'altra volta, piano, lentamente, troppo veloce, "
    "più forte, ha detto, mi sente, sento, sentito, pronto, chi parla, al telefono, non a lei, amore, tesoro, mamma, "
    "papà, arrivo, sto scrivendo",
    asides="persona, umano, operat*, qualcuno, responsabile, parlare con, mi passi, mi passa, robot, registrazione, "
    "aspett*, attimo, attimino, momento, secondo, minuto, richiamo, riattacc*, prima, emergenza",
    buts="solo che, a parte, salvo, tuttavia",
    questions="quanto, quanta, quando, dove, quale, qual, come, chi, a che ora, posso, siete, mi sa dire, "
    "mi può dire, volevo sapere, vorrei sapere",
    times="mattin*, pomerigg*, sera, sere, notte, oggi, domani, weekend, fine settimana",
    others="loro, serve altro",
)
