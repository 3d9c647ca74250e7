"""The names and messages of dates. Where a month has several names, the first is the one shown."""

JALALI_MONTHS = (
    "فروردین",
    "اردیبهشت",
    "خرداد",
    "تیر",
    "مرداد امرداد",
    "شهریور",
    "مهر",
    "آبان",
    "آذر",
    "دی",
    "بهمن",
    "اسفند",
)
GREGORIAN_MONTHS = (
    "ژانویه January Jan",
    "فوریه February Feb",
    "مارس مارچ March Mar",
    "آوریل آپریل April Apr",
    "مه می May",
    "ژوئن جون June Jun",
    "ژوئیه جولای July Jul",
    "اوت آگوست August Aug",
    "سپتامبر September Sept Sep",
    "اکتبر October Oct",
    "نوامبر November Nov",
    "دسامبر December Dec",
)

# Weekdays, ordinal endings and other words that add nothing to a date, as `fold` spells them.
FILLER = (
    r"(?:یک|دو|سه|چهار|پنج)? ?شنبه|جمعه|ماه|سال|شمسی|میلادی|(?<=\d)(?:ام|st|nd|rd|th)\b|\bof\b"
    r"|\b(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?\b"
)

UNREADABLE = "این تاریخ خوانده نشد. روز، ماه و سال را مانند «۱۲ دی ۱۴۰۵» یا «۱۴۰۵/۱۰/۱۲» بنویسید."
NEEDS_FULL_YEAR = "سال معلوم نیست. آن را چهاررقمی بنویسید، مانند ۱۴۰۵ یا ۲۰۲۷."
UNKNOWN_YEAR = "سال باید شمسی (۱۳۰۰ تا ۱۴۹۹) یا میلادی (۱۹۰۰ تا ۲۱۹۹) باشد."
MIXED_CALENDARS = "ماه و سال از یک تقویم نیستند. هر دو را شمسی یا هر دو را میلادی بنویسید."
DAY_OR_MONTH = "معلوم نیست کدام عدد روز است و کدام ماه. نام ماه را بنویسید، مانند «۲ ژانویه ۲۰۲۷»."
NO_SUCH_DAY = "چنین روزی در تقویم نیست. روز و ماه را دوباره نگاه کنید."

HOUR = "ساعت"
NO_SUCH_TIME = "چنین ساعتی وجود ندارد. ساعت را از ۰۰:۰۰ تا ۲۳:۵۹ بنویسید."
