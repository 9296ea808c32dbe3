"""Polish."""

from misheard.language.assent import Assent

ASSENT = Assent(
    firm="zgadza się, się zgadza, zgadza, dokładnie, poprawnie, poprawny, poprawna, prawidłow*, potwierdzam, "
    "właśnie ten, właśnie tak, to ten, to ta, ten sam, to mój, to moja, tak jest, idealnie, świetnie, super, "
    "doskonale, bardzo dobrze, jest dobrze, wszystko dobrze, wszystko gra, w porządku, pasuje, oczywiście, "
    "jak najbardziej, bez błędu, bez błędów, bezbłędnie, bez zmian, co do cyfry, to jest ten, to jest mój, to on, "
    "to ja, dokładnie ten, dokładnie tak, ten właśnie, ta sama, taki sam, otóż to, zgadzają się, wszystko ok, "
    "wszystko okej, jest ok, jest okej, tak dobrze, teraz dobrze, dobrze zapisane, dobrze pani zapisała, "
    "dobrze pan zapisał, poprawne, właściwy, właściwa, dobry numer, znakomicie, wspaniale, rewelacja, perfekcyjnie, "
    "elegancko, ekstra, gra, bingo, w punkt, trafione, za pierwszym razem, w stu procentach, na sto procent, "
    "zdecydowanie, absolutnie, na pewno, rzeczywiście, faktycznie, potwierdzone, zatwierdzam, akceptuję, odpowiada, "
    "nie ma błędu, nie ma błędów, nic nie zmieniać, niech zostanie, proszę zostawić, może zostać, "
    "możemy kontynuować, idziemy dalej, każda cyfra, wszystkie cyfry, co do joty, tak mówiłem, tak mówiłam, "
    "możemy iść dalej, właśnie taki",
    soft="właśnie, dobry, racja, okey, oki, spoko, fajnie, git, ano, no no",
    guesses="chyba tak, raczej tak, myślę że tak, wydaje mi się",
    faults="źle, zły, zła, złe, błąd, błęd*, pomył*, pomyl*, brak*, zamien*, przestaw*, odwrotnie, za dużo, za mało, "
    "prawie, nie do końca, niezupełnie, nie całkiem, popraw, poprawić, stary, stara, inny, inna, inaczej, skąd, "
    "pomin*, zgubi*, przekręc*, zjad*, zapomni*, bzdura, żart*, ukradli, zepsut*, nieaktualn*, nieaktywn*, wyłączon*, "
    "poprzedni*, dawny, należy do, był, kurczę, ojej, oj, ups, cholera",
    none="nic, żaden, żadnego, żadnych, żadnej",
    fillers="no, jest, są, mój, moja, moje, mi, mnie, i, a, o, się, wszystko, bardzo, teraz, już, też, ma, zapisał, "
    "zapisała, zapisane, zupełnie, całkowicie, dla, więc, w, na, z, ze, do, pod, że, mam, jestem, będzie, można, "
    "może pani, może pan, możecie, nasz, mojego, moim, zawsze, nadal, wciąż, wreszcie, w końcu, nareszcie, tym razem, "
    "naprawdę, całkiem, cały, całość, również, także, zanotował, zanotowała, zanotowane, przeczytał, przeczytała, "
    "usłyszał, usłyszała, aktualny, prywatny, domowy, służbowy, zastać, złapać, dzwonić, zadzwonić, dzwońcie, "
    "kontaktować, dostępny, dostępna, osiągalny, najlepiej, używam, z którego, dzwonię, który pani, który pan, "
    "przy sobie, podałem, podałam",
    pointers="to, ten, ta, te, tym, tego, tam, niego, nim, taki, ją, go",
    speakers="ja, my, chciałem, chciałam, chciałbym, chciałabym, chcę, potrzebuję, przy okazji, poza tym",
    listeners="pan, pani, państwo, panu",
    values="numer, dane, numerem, numeru, numerze, numerek, komórka, komórkę, komórki, komórkowy, stacjonarny",
    errands="wizyta, wizytę, wizyty, rezerwacja, rezerwację, rezerwacji, płatność",
    courtesies="nie zmienił się, "
    "nie trzeba zmieniać, nic nie trzeba zmieniać, nie trzeba nic zmieniać, "
    "dziękuję, dzięki, dziękuję bardzo, proszę, proszę pana, proszę pani, nie ma problemu, to wszystko, "
    "do widzenia, dziękuję pani, dziękuję panu, serdecznie, ślicznie, uprzejmie, wielkie dzięki, dzięki wielkie, "
    "za pomoc, bardzo miło, nic więcej, to tyle, bez problemu, nie ma sprawy, żaden problem, miłego dnia, "
    "do usłyszenia, pozdrawiam",
    apologies="przepraszam, sorry",
    parts="cyfr*, liczb*, liter*, część, połow*, środ*, reszt*, począt*, koniec, końc*, kierunkow*, pierwsz*, "
    "ostatni*, rok, miesiąc, dzień, do tej pory",
    doubts="jeśli, jeżeli, chyba, może, raczej, powinno, mniej więcej, wydaje, pamiętam, sprawdz*, po co, dlaczego, "
    "czemu, do czego, być może, możliwe, prawdopodobnie, nie wiem, nie jestem pewien, nie jestem pewna, skąd pani ma, "
    "skąd pan ma, podobno, teoretycznie, żona, żony, żonie, mąż, męża, brat, brata, siostr*, córk*, syna, o ile",
    swaps="lepiej, zamiast, zmie*, wolę, jednak, nowy numer, przełoż*, przesun*",
    changes="anul*, już nie, zaktualiz*, odwoł*, doda*",
    unheard="powtórz*, powtarz*, jeszcze raz, wolniej, powoli, za szybko, głośniej, słucham, słysz*, słychać, halo, "
    "kto mówi, rozmawiam, przez telefon, nie do pani, nie do pana, kochanie, mamo, tato, synku, córciu, już idę, "
    "zapisuję, przerywa, przerwało, zasięg*, jestem tu, proszę mówić, skarbie, kotku, misiu, babciu, dzieci, "
    "kto dzwoni, jaki numer, który numer, jak to, przeliter*",
    asides="człowiek*, osob*, konsultant*, kimś, kierownik*, połącz*, robot*, automat*, nagranie, chwil*, moment*, "
    "sekund*, zaraz, czekaj, poczek*, zaczek*, oddzwoni*, rozłącz*, najpierw",
    buts="poza, z wyjątkiem, tyle że, natomiast",
    questions="czy, kiedy, gdzie, ile, jak, jaki, jaka, kto, co, o której, proszę mi powiedzieć, jakie, jakiej, "
    "która, który, jak długo, za ile, mogę, mam pytanie, pytanie, zapytać, spytać, dowiedzieć",
    times="rano, ranem, południ*, popołudni*, wieczor*, wieczór, noc, nocy, dziś, dzisiaj, jutro, weekend*, "
    "o każdej porze, cały dzień, cały czas, od lat, lat, w tygodniu, po pracy, wcześnie, szybko, jak najszybciej, "
    "po południu",
    others="ich, coś jeszcze, co dalej, jeszcze jedno, faktur*, rachun*, paragon*, koszt*, cena, cenę, ceny, opłat*, "
    "rabat*, zniżk*, zwrot*, zapłac*, płacić, gotówk*, kartą, ubezpiecz*, gwarancj*, umow*, abonament*, sms, sms-a, "
    "smsa, smsem, esemes*, wiadomoś*, pocztę, poczta, przypomnie*, potwierdzenie, potwierdzenia, mail*, link*, "
    "dokument*, dostaw*, przesył*, paczk*, zamówieni*, kurier*, kierowc*, technik*, serwis*, lekarz*, dentyst*, "
    "recept*, wynik*, parking*, zaparko*, bagaż*, sklep*, otwar*, otwier*, czynne, zamyka*, potrwa, trwa, domofon*, "
    "hałas*, odbieram, zwłok*, bilet*",
    lookalikes="dzień dobry, dobre pytanie, no pięknie, akurat",
)
