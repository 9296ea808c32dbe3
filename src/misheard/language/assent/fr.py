"""French."""

from misheard.language.assent import Assent

ASSENT = Assent(
    firm="exact, exacte, exactement, correct, correcte, parfait, parfaite, parfaitement, absolument, tout à fait, "
    "effectivement, en effet, c'est ça, c'est cela, c'est bien ça, c'est bien cela, c'est bon, tout bon, c'est juste, "
    "c'est le bon, c'est la bonne, le bon, la bonne, c'est lui, c'est le mien, c'est mon, c'est bien mon, "
    "celui-là même, très bien, impeccable, impec, nickel, pile poil, super, excellent, je confirme, confirmé, "
    "ça marche, ça me va, ça convient, ça me convient, ça correspond, ça ira, vous avez bien noté, bien noté, "
    "bien compris, tout y est, pas d'erreur, pas de faute, sans faute, sans erreur, bien sûr, allez-y",
    soft="voilà, bien, bon, ça va, juste, yes",
    faults="faux, fausse, erreur*, erron*, incorrect*, mauvais*, mal, tromp*, manque*, oubli*, invers*, à l'envers, "
    "en trop, de trop, presque, pas tout à fait, pas exactement, pas vraiment, corrig*, ancien, ancienne, faute, "
    "différent*",
    none="rien, aucun, aucune",
    fillers="est, sont, le, la, les, l', mon, ma, mes, me, moi, je, j', et, de, d', à, a, y, ai, avez, tout, très, "
    "alors, donc, ben, bah, ah, oh, eh, pour, vraiment, complètement, noté, semble, paraît, ne, n', comme, il",
    pointers="ça, c', ce, cela, celui, celle, là, vous, mien, mienne",
    values="numéro, informations, coordonnées",
    courtesies="merci, merci beaucoup, merci bien, je vous remercie, s'il vous plaît, s'il te plaît, madame, "
    "monsieur, mademoiselle, pas de problème, pas de souci, c'est tout, au revoir, bonne journée",
    apologies="désolé, désolée, excusez-moi, excuse-moi",
    parts="chiffre*, lettre*, partie, moitié, milieu, reste, début, fin, indicatif, premi*, derni*, année, mois, "
    "le jour, jusque-là",
    doubts="si, peut-être, je crois, je pense, je suppose, sans doute, à peu près, aucune idée, sais plus, souviens, "
    "vérifi*, pourquoi, pour quoi, devrait, possible",
    changes="plutôt, chang*, préfère, autre, nouveau numéro, à la place, annul*, finalement, mettez, ajout*, utilis*",
    unheard="répét*, redi*, reli*, encore une fois, lentement, doucement, moins vite, trop vite, plus fort, entend*, "
    "vous avez dit, vous dites, allô, allo, bonjour, toujours là, au téléphone, en ligne, pas vous, chéri, chérie, "
    "maman, papa, mon cœur, les enfants, j'arrive, je note, j'écoute",
    asides="personne, quelqu'un, humain, conseill*, opérat*, responsable, parler à, passez-moi, robot, machine, "
    "attend*, seconde*, instant, minute, moment, laissez-moi, je cherche, rappelle, raccroch*, avant, d'abord, urgence",
    buts="par contre, à part, excepté, seulement, juste que, cependant",
    questions="est-ce que, est-ce qu', combien, quand, où, quel, quelle, quels, comment, qui, pouvez-vous, je peux, "
    "puis-je, dites-moi, je voudrais savoir",
    times="matin*, après-midi, soir*, nuit, aujourd'hui, demain, week-end, midi",
    others="leur, autre chose",
    lookalikes="bonne question",
)
