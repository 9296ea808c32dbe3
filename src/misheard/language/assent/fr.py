"""French."""

from misheard.language.assent import Assent

ASSENT = Assent(
    firm="exact, exacte, exactement, correct, correcte, parfait, parfaite, parfaitement, absolument, tout à fait, "
    "effectivement, en effet, c'est ça, c'est cela, c'est bien ça, c'est bien cela, c'est bon, tout bon, c'est juste, "
    "c'est le bon, c'est la bonne, le bon, la bonne, c'est lui, c'est le mien, c'est mon, c'est bien mon, "
    "celui-là même, très bien, impeccable, impec, nickel, pile poil, super, excellent, je confirme, confirmé, "
    "ça marche, ça me va, ça convient, ça me convient, ça correspond, ça ira, vous avez bien noté, bien noté, "
    "bien compris, tout y est, pas d'erreur, pas de faute, sans faute, sans erreur, bien sûr, allez-y, c'est ça même, "
    "c'est exactement ça, c'est tout à fait ça, c'est celui-là, c'est celui-ci, c'est celle-là, c'est bien celui-là, "
    "c'est bien lui, c'est moi, c'est bien moi, c'est le même, le même, toujours le même, c'est bien, c'est ok, "
    "tout juste, tout est bon, tout est juste, est bon, sont bons, est juste, bien entendu, bien saisi, bien pris, "
    "bien écrit, bien enregistré, génial, top, formidable, magnifique, merveilleux, extra, au poil, dans le mille, "
    "bingo, du premier coup, carrément, précisément, assurément, évidemment, certainement, cent pour cent, je valide, "
    "validé, on valide, ça colle, ça roule, ça fonctionne, conforme, rien à redire, ne changez rien, "
    "pas de changement, n'a pas changé, gardez-le, gardez celui-là, vous pouvez continuer, on peut continuer, "
    "continuez, vous y êtes, on y est, vous l'avez, ce que j'ai dit, chiffre pour chiffre, tous les chiffres, "
    "ça me semble bon, ça a l'air bon, ça m'a l'air bon",
    soft="voilà, bien, bon, ça va, juste, yes, ouaip, ouep, voui, oké, d'ac, dac, cool",
    guesses="je crois que oui, je pense que oui, il me semble",
    faults="faux, fausse, erreur*, erron*, incorrect*, mauvais*, mal, tromp*, manque*, oubli*, invers*, à l'envers, "
    "en trop, de trop, presque, pas tout à fait, pas exactement, pas vraiment, corrig*, ancien, ancienne, faute, "
    "différent*, raté, loupé, sauté, interverti*, mélang*, confond*, n'importe quoi, blague, plaisante, volé, perdu, "
    "cassé, résili*, coupé, périmé, appartient, c'était, mince, zut, oups, merde, à côté",
    none="rien, aucun, aucune",
    fillers="est, sont, le, la, les, l', mon, ma, mes, me, moi, et, de, d', à, a, y, ai, avez, tout, très, alors, "
    "donc, ben, bah, ah, oh, eh, pour, vraiment, complètement, noté, semble, paraît, ne, n', comme, il, un, une, du, "
    "des, au, en, avec, sur, m', s', qu', que, as, suis, êtes, sera, serait, pouvez, toujours, cette fois, même, "
    "aussi, totalement, entièrement, hein, bon ben, eh bien, écoutez, actuel, personnel, perso, principal, joindre, "
    "me joindre, joignable, m'appeler, me contacter, appelez-moi, me rappeler, saisi, enregistré, écrit, lu, donné, "
    "que j'utilise, lequel, j'appelle",
    pointers="ça, c', ce, cela, celui, celle, là, mien, mienne, cet, cette, ci, dessus",
    speakers="je, j', nous, je voulais, je voudrais, j'aimerais, je veux, d'ailleurs, au fait",
    listeners="vous, tu",
    values="numéro, informations, coordonnées, portable, fixe, mobile, ligne, infos",
    errands="rendez-vous, rdv, réservation, visite, paiement, achat",
    courtesies="merci, merci beaucoup, merci bien, je vous remercie, s'il vous plaît, s'il te plaît, madame, "
    "monsieur, mademoiselle, pas de problème, pas de souci, c'est tout, au revoir, bonne journée, merci infiniment, "
    "merci à vous, mille mercis, un grand merci, je te remercie, pour votre aide, de votre aide, c'est gentil, "
    "très gentil, très aimable, svp, ce sera tout, ça sera tout, rien d'autre, pas de soucis, aucun souci, "
    "aucun problème, sans problème, bonne soirée, bonne continuation, à bientôt, pour info",
    apologies="désolé, désolée, excusez-moi, excuse-moi",
    parts="chiffre*, lettre*, partie, moitié, milieu, reste, début, fin, indicatif, premi*, derni*, année, mois, "
    "le jour, jusque-là",
    doubts="si, peut-être, je crois, je pense, je suppose, sans doute, à peu près, aucune idée, sais plus, souviens, "
    "vérifi*, pourquoi, pour quoi, devrait, possible, probablement, normalement, pas sûr, pas sûre, vous êtes sûr, "
    "comment vous savez, qui vous a, apparemment, a priori, ma femme, mon mari, frère, sœur, ma fille, mon fils",
    swaps="plutôt, chang*, préfère, nouveau numéro, à la place, finalement, modifi*, déplacer, décaler, report*",
    changes="autre, annul*, mettez, ajout*, utilis*, mettre à jour, en plus, prenez",
    unheard="répét*, redi*, reli*, encore une fois, lentement, doucement, moins vite, trop vite, plus fort, entend*, "
    "vous avez dit, vous dites, allô, allo, bonjour, toujours là, au téléphone, en ligne, pas vous, chéri, chérie, "
    "maman, papa, mon cœur, les enfants, j'arrive, je note, j'écoute, ça coupe, ça a coupé, capte, je suis là, "
    "ma puce, mon amour, mon chou, mamie, papi, c'est qui, qui est à l'appareil, quel numéro, comment ça, épel*",
    asides="personne, quelqu'un, humain, conseill*, opérat*, responsable, parler à, passez-moi, robot, machine, "
    "attend*, seconde*, instant, minute, moment, laissez-moi, je cherche, rappelle, raccroch*, avant, d'abord, urgence",
    buts="par contre, à part, excepté, seulement, juste que, cependant",
    questions="est-ce que, est-ce qu', combien, quand, où, quel, quelle, quels, comment, qui, pouvez-vous, je peux, "
    "puis-je, dites-moi, je voudrais savoir, quelles, à quelle, est-ce, y a-t-il, pourriez-vous, vous pourriez, "
    "avez-vous, êtes-vous, faut-il, je dois, dois-je, on peut, une question, je voulais savoir, je voulais demander, "
    "j'aimerais savoir",
    times="matin*, après-midi, soir*, nuit, aujourd'hui, demain, week-end, midi, à tout moment, n'importe quand, "
    "toute la journée, journée, des années, depuis des années, depuis toujours, en semaine, bientôt, tôt, au plus vite",
    others="leur, autre chose, et ensuite, la suite, factur*, reçu, coût*, prix, tarif*, frais, remise, rembours*, "
    "payer, régler, espèces, carte, assurance*, mutuelle, garantie, contrat*, abonnement*, forfait*, sms, texto*, "
    "message*, répondeur, whatsapp, rappel, confirmation, mail, lien, document*, livr*, colis, commande*, chauffeur, "
    "technicien*, plombier, médecin, docteur, dentiste, ordonnance, résultats, parking, garer, animaux, bagage*, "
    "agence, horaire*, ouvert*, ouvrez, fermez, délai*, disponib*, sonnette, interphone, bruit, décroche, l'attente, "
    "retard, billet*, si je ne réponds pas",
    lookalikes="bonne question, ah bon, c'est celui de, c'est celle de",
)
