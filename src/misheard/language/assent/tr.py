"""Turkish."""

from misheard.language.assent import Assent

ASSENT = Assent(
    firm="doğru, doğrudur, dosdoğru, aynen öyle, kesinlikle, tamamdır, onaylıyorum, onayladım, teyit ediyorum, uygun, "
    "uygundur, harika, mükemmel, süper, ta kendisi, işte o, işte bu, budur, odur, benim numaram, birebir, eksiksiz, "
    "hatasız, sorunsuz",
    soft="güzel, iyi, he, hah, oldu",
    faults="yanlış, yanlış*, hata, hatalı, hatası, eksik, fazla, ters, karış*, atla*, unuttunuz, neredeyse, "
    "hemen hemen, tam değil, düzelt*, eski, farklı",
    none="hiçbir, hiç",
    fillers="benim, hepsi, her şey, çok, gayet, tamamen, tam, olarak, ve, de, da, bir de, işte, yani, ay, şimdi, "
    "yazdınız, yazmışsınız, aldınız, anladınız, söylediniz, okudunuz, böyle, şekilde",
    pointers="o, bu, şu, siz",
    values="numara*, bilgi*",
    courtesies="teşekkürler, teşekkür ederim, teşekkür ediyorum, sağ olun, sağ ol, sağolun, lütfen, efendim, "
    "hanımefendi, beyefendi, kolay gelsin, iyi günler, sorun yok, sıkıntı yok, bu kadar, haberiniz olsun",
    apologies="pardon, özür dilerim, kusura bakmayın, affedersiniz",
    parts="rakam*, hane*, harf*, kısm*, kısım*, yarı*, orta*, gerisi, geri kalan*, başı, başta*, sonu, sonda*, son, "
    "ilk, alan kodu, yıl, yılı, ayı, günü, buraya kadar",
    doubts="eğer, galiba, sanırım, herhalde, olabilir, olmalı, aşağı yukarı, hatırlamıyorum, bakmam, kontrol, neden, "
    "niye, niçin, ne için, fark etmez",
    changes="yerine, değiş*, başka, diğer*, öbür*, yeni numara*, iptal, vazgeç*, aslında, artık",
    unheard="tekrar*, bir daha, yeniden, yavaş*, hızlı, ne dediniz, duy*, anlamadım, anlayamadım, sesim, sesiniz, "
    "alo, orada mısınız, kimsiniz, telefonda*, size demedim, canım, aşkım, anne, baba, oğlum, kızım, geliyorum, "
    "yazıyorum, dinliyorum",
    asides="insan*, temsilci*, yetkili*, operatör*, müdür*, biriyle, bağla*, robot*, kayıt mı, saniye, dakika, dur, "
    "durun, bekle*, bakayım, sonra ararım, kapat*, önce, acil",
    buts="hariç, dışında, sadece, lakin",
    questions="ne zaman, nerede, nasıl, ne kadar, kaç, kaçta, hangi, kim, mı, mi, mu, mü, mısınız, misiniz, musunuz, "
    "müsünüz, mıyım, miyim",
    times="sabah*, öğle*, akşam*, gece*, bugün, yarın, hafta sonu, gündüz*",
    others="başka bir şey",
)
