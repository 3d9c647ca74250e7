# Whole words that point to each goal tag. Common endings, such as «ها» and -s, need no entry.
everyday: >
  روزمره روزانه زندگی مکالمه گفت‌وگو گپ دوست دوستان خانواده خرید فیلم سریال موسیقی آهنگ سرگرمی تفریح عمومی
  everyday daily life conversation chat friend family shopping film movie music hobby fun general
travel: >
  سفر مسافرت گردش گردشگری توریست تور هتل فرودگاه پرواز تعطیلات جهانگردی زیارت
  travel travelling traveler traveller trip tourism tourist tour hotel airport flight holiday vacation
work: >
  کار شغل حرفه استخدام مصاحبه رزومه شرکت اداره همکار جلسه جلسات مشتری تجارت تجاری بازرگانی کسب‌وکار بیزینس
  دورکاری فریلنس فریلنسری برنامه‌نویسی کاریابی ارتقا
  work job career business office interview cv resume colleague meeting client customer professional freelance
study: >
  تحصیل تحصیلات دانشگاه دانشجو مدرسه کنکور امتحان آزمون آیلتس ایلتس تافل اپلای بورسیه بورس مقاله پژوهش تحقیق
  دکترا دکتری ارشد کارشناسی پایان‌نامه آکادمیک علمی
  study studies university college school exam ielts toefl gre pte academic research phd master scholarship thesis
emigration: >
  مهاجرت مهاجر اقامت ویزا سفارت شهروندی پناهندگی کانادا استرالیا
  emigration emigrate emigrating immigration immigrate immigrating migration migrate migrating visa embassy
  residency citizenship relocate relocating relocation abroad canada australia
