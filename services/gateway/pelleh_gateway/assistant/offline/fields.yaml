# Each argument of a tool: its label, and how its value is found in a request. `tool.field` overrides `field`.
#   choices: value -> [label, pattern]. The last one named wins, as in «از آمریکایی به بریتانیایی».
#   number:  a pattern over folded text, with numbers in digits, whose group is the value.
#   text:    patterns over the text as typed, tried in order. QUOTED and ENGLISH stand for the usual ones.
#   reads:   a reader of values.py.
#   from:    the look-up tools that turn a name into this id; `cue` says when an optional one is worth looking up.
level:
  label: سطح
  choices:
    A1: [آغازین (A1), 'a1|مبتدی\w*|از صفر|هیچی بلد نیستم']
    A2: [پایه (A2), a2]
    B1: [متوسط (B1), 'b1|(?<!از )متوسط\w*']
    B2: [بالاتر از متوسط (B2), 'b2|بالاتر از متوسط']
    C1: [پیشرفته (C1), 'c1|پیشرفته']
    C2: [چیره‌دست (C2), c2]
    unknown: [نمی‌دانم, 'نمیدانم|نمیدونم']
goal:
  label: هدف از یادگیری
  text:
    - 'هدف\S*\s+(?:را|رو)\s+(?:به|بکن|بذار)\s+(.+?)(?:\s+(?:تغییر|عوض).*)?$'
    - 'هدف(?:م| من)\s+(?!را|رو|عوض|اشتباه)(.+?)\s+(?:است|هست)'
    - '(?:برای|واسه|واسهٔ)\s+((?:سفر|مسافرت|مهاجرت|کار|شغل|تحصیل|دانشگاه|کنکور|آیلتس|تافل)\b)'
    - 'تمرکز\s+(?:روی|بر)\s+(.+?)\s+(?:شروع|آغاز)'
daily_minutes: {label: دقیقه در روز, number: '(\d+) ?دقیقه'}
dialect:
  label: لهجه
  choices:
    american: [آمریکایی, '(?<!نه )(?:امریکا\w*|امریکن|american)']
    british: [بریتانیایی, '(?<!نه )(?:بریتیش|بریتانیا\w*|انگلستان\w*|british)']
    either: [فرقی ندارد, 'فرقی? (?:ندار|نمیکن)\w*|هر ?دو']
focus:
  label: مهارت‌های مورد تمرکز
  choices:
    vocabulary: [واژگان, 'واژ\w+|لغت\w*|لغات']
    grammar: [دستور زبان, 'گرامر\w*|دستور زبان']
    pronunciation: [تلفظ, 'تلفظ\w*']
    listening: [شنیدن, 'لیسنینگ|شنید\w+']
    speaking: [گفتن, 'اسپیکینگ|مکالمه|صحبت\w*|گفتن']
    reading: [خواندن, 'ریدینگ|درک مطلب|(?<=روی )خواندن']
    writing: [نوشتن, 'رایتینگ|نوشتن|نگارش']
passing_score: {label: نمرهٔ قبولی, number: '(?:قبولی|نصاب)\D{0,20}(?:\d+ به )?(\d+)'}
cancel_quiz:
  label: لغو آزمون باز
  choices: {"true": [بله, '(?:ازمون|کوییز|امتحان)\w*(?: \w+){0,2} (?:لغو|کنسل)(?! ن)|لغو (?:ازمون|کوییز|امتحان)\w*']}
topic: {label: موضوع, reads: topic}
query: {label: موضوع, reads: query}
domains: {label: دامنه‌ها}
max_results: {label: تعداد منبع‌ها, number: '(\d+) (?:تا )?(?:منبع|سایت|لینک)'}
language: {label: زبان}
count: {label: تعداد, number: '(\d+) (?:تا )?(?:سوال|پرسش|تست|تمرین)'}
question_type:
  label: نوع پرسش
  choices:
    multiple_choice: [چندگزینه‌ای, '\w*گزینه\w*|تستی']
    fill_blank: [جای خالی, 'جای ?خالی']
    translation: [ترجمه, 'ترجمه\w*']
name: {label: نام, reads: name}
question_number: {label: شمارهٔ پرسش, number: '(?:سوال|پرسش)\w* (?:شماره )?(\d+)|(\d+) سوال'}
note: {label: توضیح, text: ['(?:چون|زیرا)\s+(.+)']}

which:
  label: کدام کارت‌ها
  choices:
    all: [همه, 'همه\w*']
    due: [نوبت مرور, 'مرور\w*']
    lesson: [درس جاری, 'درس\w*']
front: {label: روی کارت, text: ['([A-Za-z][A-Za-z ''-]*?)\s*=', ENGLISH, QUOTED]}
back:
  label: پشت کارت (معنی)
  text:
    - '=\s*(.+?)(?:\s+(?:را|رو)\s.*)?$'
    - '(?:با معنی|با معنای|به معنی|به معنای|یعنی)\s+«?(.+?)»?(?:\s+(?:را|رو|به|تو|توی|در|بساز|اضافه|ذخیره|درست کن)\b.*)?$'
example: {label: مثال}
everything: {label: همهٔ کارت‌ها, choices: {"true": [بله, 'همه\w*|تمام|کل|(?:فلش ?)?کارت(?:ها|ا)(?:یم|م|مو)(?= (?:را |رو )?(?:پاک|حذف))']}}
word:
  label: واژه
  text:
    - QUOTED
    - ENGLISH
    - '^(?:به\s+)?(?:کلمهٔ?\s+|واژهٔ?\s+)?(.+?)(?:\s+(?:را|رو))?\s+(?:به|تو|در)\s+انگلیسی'
    - '^(?:معادل\s+)?انگلیسی\s+(\S+)'
    - '(?:کلمه|واژه|لغت)\S*\s+(?!رو\b|را\b|ی\b)([^\s؟?]+)'
    - '^(\S+)\s+یعنی'
    - '^(?:معنی|معنای|ترجمهٔ?)\s+(?!یه\b|یک\b|کلمه|واژه|لغت)([^\s؟?]+)'
writing: {label: نوشتهٔ انگلیسی, widget: text, text: ['(?s)([A-Za-z][^\u0600-\u06ff«»]*\s[^\u0600-\u06ff«»]*[A-Za-z.!?])']}

reminder_set.operation:
  label: کار
  choices:
    create: [ساختن, بساز]
    update: [تغییر ساعت, 'تغییر|عوض|بکن']
    cancel: [لغو, 'لغو|حذف|پاک|خاموش|کنسل|بردار|\w*نکن|ننداز|نمیخوا\w+']
type:
  label: یادآور برای
  choices:
    lesson: [درس, 'درس\w*']
    quiz: [آزمون, 'ازمون\w*|کوییز\w*|امتحان\w*']
    review: [مرور کارت‌ها, 'مرور\w*|(?:فلش ?)?کارت\w*']
local_time: {label: ساعت (مانند ۲۰:۳۰), reads: clock}
what:
  label: چه چیزی
  choices:
    everything: [همهٔ داده‌های من, 'اطلاعات\w*']
    flashcards: [فلش‌کارت‌ها, '(?:فلش ?)?کارت\w*|انکی|anki']
    gradebook: [دفتر نمره, 'دفتر نمر\w+|نمر\w+ (?:کلاس|بچه|شاگرد|دانش)\w*|کلاس\w*']

class_id: {label: کلاس, from: [class_list], cue: 'کلاس\w*'}
group_id: {label: گروه, from: [group_list], cue: 'گروه\w*'}
learner_id: {label: زبان‌آموز, from: [learner_find], cue: '\w+'}
learner_ids: {label: زبان‌آموزان, from: [learner_find], cue: '\w+'}
teacher_id: {label: معلم, from: [teacher_list]}
person_id: {label: کاربر, from: [teacher_list, learner_find]}
unit_id: {label: درس, from: [curriculum_search], reads: unit, cue: 'درس (?!امروز|جاری|فعلی|الان|بعد|قبل|من|را|رو|این)\w+(?: \w+){0,2} (?:را|رو)'}
assignment_id: {label: تکلیف, from: [assignment_list]}
exam_id: {label: امتحان, from: [exam_list]}
case_id: {label: پاسخ, from: [review_queue]}

class_name:
  label: نام کلاس
  text:
    - QUOTED
    - '(?:به|با)\s+(?:نام|اسم)\s+(.+?)(?:\s+(?:را|رو|برای|بساز|ایجاد|درست|باز|تشکیل|تعریف|اضافه)\b.*)?$'
    - '^کلاس\s+(?!جدید|تازه)(.+?)\s+(?:را|رو)\s'
group_name:
  label: نام گروه
  text:
    - QUOTED
    - '(?:به|با)\s+(?:نام|اسم)\s+(.+?)(?:\s+(?:را|رو|با|در|برای|بساز|ایجاد|درست|تشکیل)\b.*)?$'
    - 'گروه\s+(?!جدید|تازه|بساز|درست|ایجاد|حذف|اضافه|بندی|را\b|رو\b|با\b)(\S+)'
class_membership_set.operation:
  label: کار
  choices:
    join: [پیوستن یا دعوت, 'عضو|پیوستن|بپیوندم|وارد|کد\w*|دعوت\w*|اضافه|ثبت ?نام|جوین|ملحق']
    leave: [بیرون رفتن یا حذف, 'ترک|خارج|بیرون|حذف|اخراج|بردار|لغو|لفت']
code: {label: کد کلاس, text: ['\b([A-Za-z\d]{2,}(?:[- ][A-Za-z\d]{2,}){0,3})\b']}
shown_name:
  label: نام
  text: [QUOTED, '(?:به|با)\s+(?:نام|اسم)\s+(\S+)', '^(?!من)(.+?)\s+(?:را|رو)\s+به', '^برای\s+(.+?)\s+دعوت']
group_set.operation:
  label: کار
  choices:
    add: [افزودن, اضافه]
    remove: [برداشتن, 'حذف|دربیار|بردار|خارج|بیرون']
text:
  label: متن اطلاعیه
  widget: text
  text: ['(?s)(?<!\d):\s*(.+)', QUOTED, '(?s)(?:بگو|اعلام کن|(?:خبر|اطلاع|پیام) بده|خبر کن)(?:ید)?\s+(?:که\s+)?(.+)']
assignment_set.operation:
  label: کار
  choices:
    assign: [تکلیف تازه, جدید]
    extend: [تمدید, 'تمدید|عقب بنداز|بیشتر وقت|وقت بیشتر']
    cancel: [لغو, 'لغو|حذف|کنسل|پاک|بردار']
due_at: {label: مهلت (مانند ۲۰ دی یا فردا), reads: day_ahead}
status:
  label: داوری
  choices:
    correct: [درست, 'درست|صحیح\w*|قبول کن|بپذیر|پذیرفته']
    partially_correct: [نیمه‌درست, 'نصف نمره\w*.*|نیمه ?درست']
    incorrect: [نادرست, 'غلط\w*|نادرست|رد (?:کن|بده)|وارد نیست']
reason: {label: دلیل (زبان‌آموز آن را می‌بیند), text: ['(?:چون|زیرا|به دلیل)\s+(.+)']}
accept_into_key: {label: افزودن به کلید, choices: {"true": [بله, 'کلید\w*']}}

source:
  label: کجا
  choices:
    events: [رویدادها, 'رویداد\w*']
    tool_runs: [اجرای ابزارها, 'ابزار\w*|دستیار']
event_type: {label: نوع رویداد, text: ['\b([a-z]+(?:_[a-z]+)+|(?:[A-Z][a-z]+){2,})\b']}
trace: {label: شناسهٔ ردیابی, text: ['\b([0-9a-f]{32})\b']}
day: {label: روز, reads: day_behind}
state_replay.operation:
  label: کار
  choices:
    replay: [بازپخش, باز ?پخش]
    verify: [وارسی دفتر, 'وارسی|صحت|درستی|دست ?کاری\w*|دست برده|زنجیره\w*|یکپارچگی|وریفای']
tool: {label: ابزار, reads: tool}
role:
  label: نقش
  choices:
    learner: [زبان‌آموز, 'زبان ?اموز\w*|دانش ?اموز\w*|شاگرد\w*']
    teacher: [معلم, 'معلم\w*|دبیر\w*|استاد\w*']
    operator: [گرداننده, 'گردانند\w+|اپراتور\w*']
    auditor: [بازرس, 'بازرس\w*|حسابرس\w*']
enabled:
  label: وضعیت
  choices:
    "true": [روشن, 'روشن|(?<!غیر )فعال|باز کن|اجازه']
    "false": [خاموش, 'خاموش|غیر ?فعال|ببند|قطع|مسدود|نتوان\w+']
hourly_cap: {label: سقف در ساعت, number: '(?:سقف|ساعتی|محدود)\D*(\d+)'}
credit: {label: اعتبار (واحد), number: '^(?!.*سقف).*?(?<!\S)(\d+)(?!\S)'}
mode:
  label: روش
  choices:
    add: [افزودن, 'اضافه|بده|شارژ']
    set: [جایگزینی, 'بکن|\d+ (?:واحد )?(?:کن|بگذار|بذار)|برسان|برسون']
daily_cap: {label: سقف روزانه, number: 'سقف.*?(?<!\S)(\d+)(?!\S)'}
paused:
  label: کار
  choices:
    "true": [توقف, 'متوقف|توقف|خاموش|استاپ|پاز|نگه دار|تعمیر']
    "false": [ازسرگیری, 'از ?سر\w*|دوباره \w+|ادامه|روشن|بردار|خارج|راه بنداز']
