"""Turkish."""

from misheard.language.assent import Assent

ASSENT = Assent(
    firm="doğru, doğrudur, dosdoğru, aynen öyle, kesinlikle, tamamdır, onaylıyorum, onayladım, teyit ediyorum, uygun, "
    "uygundur, harika, mükemmel, süper, ta kendisi, işte o, işte bu, budur, odur, benim numaram, birebir, eksiksiz, "
    "hatasız, sorunsuz, aynen o, aynen bu, aynen böyle, aynı, aynısı, tam olarak o, tam olarak bu, tam isabet, "
    "tam üstüne bastınız, evet o, evet bu, öyledir, o numara, benimki, numaram o, numaram bu, doğrular, doğruymuş, "
    "doğru numara, çok iyi, gayet iyi, çok güzel, şahane, muhteşem, kusursuz, yüzde yüz, ilk seferde, bildiniz, "
    "tutuyor, uyuyor, uyar, eşleşiyor, onay veriyorum, onaylıyoruz, teyit ederim, kabul, anlaştık, hepsi tamam, "
    "her şey tamam, değişiklik yok, değişmedi, öyle kalsın, böyle kalsın, kalabilir, devam edebiliriz, devam edelim, "
    "devam edin, devam edebilirsiniz, kaydedin, kaydedebilirsiniz, harfi harfine, bütün rakamlar, tüm rakamlar, "
    "hiçbir yanlış yok, hiçbir hata yok, hiç hata yok, hata yok, yanlış yok, yanlışlık yok, eksik yok, "
    "söylediğim gibi, dediğim gibi",
    soft="güzel, iyi, he, hah, oldu, hee, evt, okay, pekala, eyvallah",
    guesses="sanırım evet, galiba evet, öyle sanıyorum",
    faults="yanlış, yanlış*, hata, hatalı, hatası, eksik, fazla, ters, karış*, atla*, unuttunuz, neredeyse, "
    "hemen hemen, tam değil, düzelt*, eski, farklı, şaşır*, unut*, kaçır*, yer değiş*, alakası yok, saçma*, şaka*, "
    "çalındı, kaybettim, kayboldu, bozuk, bozuldu, kapandı, kapalı, geçersiz, eskiden, önceki, ait, tüh, eyvah, "
    "hay aksi",
    none="hiçbir, hiç",
    fillers="hepsi, her şey, çok, gayet, tamamen, tam, olarak, ve, de, da, işte, yani, ay, şimdi, yazdınız, "
    "yazmışsınız, aldınız, anladınız, söylediniz, okudunuz, böyle, şekilde, benim, bana, beni, bizim, ile, için, ki, "
    "ya, ha, ee, valla, vallahi, gerçekten, tümü, tamamı, hep, her zaman, hala, hâlâ, nihayet, bu sefer, bu kez, "
    "zaten, güncel, kişisel, kendi, şahsi, not aldınız, not ettiniz, not etmişsiniz, almışsınız, anlamışsınız, "
    "duydunuz, duymuşsunuz, girdiniz, girmişsiniz, kaydettiniz, görünüyor, ulaşabilirsiniz, ulaşırsınız, ulaşın, "
    "arayabilirsiniz, arayın, ararsınız, okuduğunuz, aradığım, kullandığım, kullanıyorum, şu an, yanımda",
    pointers="o, bu, şu, oradan, buradan, ondan, bundan, onu, bunu",
    speakers="ben, biz, bir de, ayrıca, bu arada",
    listeners="siz, sen, sizin",
    values="numara*, bilgi*, cep, cebim, cep numaram, cep telefonum, telefonum, telefon numaram, hattım, cep telefonu",
    errands="randevu, randevum, randevumu, randevuyu, rezervasyon, rezervasyonu, rezervasyonumu, ödeme",
    courtesies="değiştirmeye gerek yok, düzeltmeye gerek yok, "
    "teşekkürler, teşekkür ederim, teşekkür ediyorum, sağ olun, sağ ol, sağolun, lütfen, efendim, "
    "hanımefendi, beyefendi, kolay gelsin, iyi günler, sorun yok, sıkıntı yok, bu kadar, haberiniz olsun, "
    "çok teşekkürler, teşekkür, çok sağ olun, sağol, sağ olasın, mersi, elinize sağlık, ağzınıza sağlık, "
    "yardımınız için, ilginiz için, rica ederim, rica etsem, zahmet olmazsa, hocam, abi, abla, kardeşim, hanım, "
    "hepsi bu, başka yok, problem yok, sorun değil, acelesi yok, iyi çalışmalar, iyi akşamlar, görüşürüz, "
    "hoşça kalın, bilginiz olsun, bilginize, sevinirim, çok şükür",
    apologies="pardon, özür dilerim, kusura bakmayın, affedersiniz, beklettiğim için",
    parts="rakam*, hane*, harf*, kısm*, kısım*, yarı*, orta*, gerisi, geri kalan*, başı, başta*, sonu, sonda*, son, "
    "ilk, alan kodu, yıl, yılı, ayı, günü, buraya kadar",
    doubts="eğer, galiba, sanırım, herhalde, olabilir, olmalı, aşağı yukarı, hatırlamıyorum, bakmam, kontrol, neden, "
    "niye, niçin, ne için, fark etmez, belki, sanki, muhtemelen, bilmiyorum, bilmem, emin değilim, emin misiniz, "
    "nereden, sormam, gibi, eşim*, kardeşimin, kızımın, oğlumun",
    swaps="yerine, değiş*, yeni numara*, ertele*",
    changes="başka, diğer*, öbür*, iptal, vazgeç*, aslında, artık, güncelle*, ekle*",
    unheard="tekrar*, bir daha, yeniden, yavaş*, hızlı, ne dediniz, duy*, anlamadım, anlayamadım, sesim, sesiniz, "
    "alo, orada mısınız, kimsiniz, telefonda*, size demedim, canım, aşkım, anne, baba, oğlum, kızım, geliyorum, "
    "yazıyorum, dinliyorum, ses, kesildi, kesiliyor, çekmiyor, buradayım, buyurun, buyrun, hayatım, tatlım, yavrum, "
    "anneciğim, çocuklar, kim arıyor, hangi numara, ne demek, nasıl yani, kodla*",
    asides="insan*, temsilci*, yetkili*, operatör*, müdür*, biriyle, bağla*, robot*, kayıt mı, saniye, dakika, dur, "
    "durun, bekle*, bakayım, sonra ararım, kapat*, önce, acil",
    buts="hariç, dışında, sadece, lakin",
    questions="ne zaman, nerede, nasıl, ne kadar, kaç, kaçta, hangi, kim, mı, mi, mu, mü, mısınız, misiniz, musunuz, "
    "müsünüz, mıyım, miyim, ne, nedir, neler, nereye, kaça, kaç gün, acaba, miyiz, mıyız, mıdır, midir, soracaktım, "
    "sorum, sormak, öğrenmek",
    times="sabah*, öğle*, akşam*, gece*, bugün, yarın, hafta sonu, gündüz*, her saat, istediğiniz zaman, gün boyu, "
    "bütün gün, yıllardır, senelerdir, hafta içi, mesai*, erken, öğleden sonra",
    others="başka bir şey, bir şey daha, sırada, fatura*, fiş, makbuz*, ücret*, fiyat*, masraf*, indirim*, iade*, "
    "borc*, borç, nakit, kart, kartla, kredi, taksit*, sigorta*, garanti*, sözleşme*, abonelik*, tarife*, sms, "
    "mesaj*, whatsapp, hatırlatma*, onayı, mail*, link*, belge*, evrak*, teslimat*, kargo*, paket*, sipariş*, kurye*, "
    "şoför*, teknisyen*, servis*, usta, doktor*, reçete*, sonuçlar*, otopark*, bagaj*, mağaza*, şube*, açık, "
    "açılıyor*, kapanıyor*, sürer, müsait*, zil, zili, gürültü*, bilet*, gecikme*",
    lookalikes="iyi soru, güzel soru",
)
