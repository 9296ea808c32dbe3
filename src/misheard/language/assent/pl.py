"""Polish."""

from misheard.language.assent import Assent

ASSENT = Assent(
    firm="zgadza się, się zgadza, zgadza, dokładnie, poprawnie, poprawny, poprawna, prawidłow*, potwierdzam, "
    "właśnie ten, właśnie tak, to ten, to ta, ten sam, to mój, to moja, tak jest, idealnie, świetnie, super, "
    "doskonale, bardzo dobrze, jest dobrze, wszystko dobrze, wszystko gra, w porządku, pasuje, oczywiście, "
    "jak najbardziej, bez błędu, bez błędów, bezbłędnie, bez zmian, co do cyfry",
    soft="właśnie, dobry, racja",
    faults="źle, zły, zła, złe, błąd, błęd*, pomył*, pomyl*, brak*, zamien*, przestaw*, odwrotnie, za dużo, za mało, "
    "prawie, nie do końca, niezupełnie, nie całkiem, popraw, poprawić, stary, stara, inny, inna, inaczej, skąd",
    none="nic, żaden, żadnego, żadnych, żadnej",
    fillers="no, jest, są, mój, moja, moje, mi, mnie, i, a, o, się, wszystko, bardzo, teraz, już, też, ma, zapisał, "
    "zapisała, zapisane, zupełnie, całkowicie, dla, więc",
    pointers="to, ten, ta, te, pan, pani",
    values="numer, dane",
    courtesies="dziękuję, dzięki, dziękuję bardzo, proszę, proszę pana, proszę pani, nie ma problemu, to wszystko, "
    "do widzenia",
    apologies="przepraszam, sorry",
    parts="cyfr*, liczb*, liter*, część, połow*, środ*, reszt*, począt*, koniec, końc*, kierunkow*, pierwsz*, "
    "ostatni*, rok, miesiąc, dzień, do tej pory",
    doubts="jeśli, jeżeli, chyba, może, raczej, powinno, mniej więcej, wydaje, pamiętam, sprawdz*, po co, dlaczego, "
    "czemu, do czego",
    changes="lepiej, zamiast, zmie*, wolę, jednak, nowy numer, anul*, już nie",
    unheard="powtórz*, powtarz*, jeszcze raz, wolniej, powoli, za szybko, głośniej, słucham, słysz*, słychać, halo, "
    "kto mówi, rozmawiam, przez telefon, nie do pani, nie do pana, kochanie, mamo, tato, synku, córciu, już idę, "
    "zapisuję",
    asides="człowiek*, osob*, konsultant*, kimś, kierownik*, połącz*, robot*, automat*, nagranie, chwil*, moment*, "
    "sekund*, zaraz, czekaj, poczek*, zaczek*, oddzwoni*, rozłącz*, najpierw",
    buts="poza, z wyjątkiem, tyle że, natomiast",
    questions="czy, kiedy, gdzie, ile, jak, jaki, jaka, kto, co, o której, proszę mi powiedzieć",
    times="rano, ranem, południ*, popołudni*, wieczor*, wieczór, noc, nocy, dziś, dzisiaj, jutro, weekend*",
    others="ich, coś jeszcze",
)
