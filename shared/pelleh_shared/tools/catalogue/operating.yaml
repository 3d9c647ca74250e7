teacher_list:
  title: معلم‌ها
  says: |
    {% for one in matches %}
    - {{ one.name }}
    {% else %}
    معلمی پیدا نکردم.
    {% endfor %}
  examples: |
    معلم‌ها را نشان بده
    لیست استادها
    چند تا معلم داریم
    دبیری به اسم احمدی پیدا کن
    آموزگاران سامانه چه کسانی‌اند
    شناسهٔ معلم کریمی
    مدرس‌ها کیا هستن
    دنبال خانم معلم موسوی بگرد
usage_get:
  title: اعتبار و سقف‌ها
  says: |
    اعتبار شما {{ balance | fa }} واحد است. امروز {{ spent_today | fa }} واحد از سقف {{ daily_cap | fa }} واحد مصرف شده.
    درس، مرور، دریافت و پاک کردن داده‌ها، و گفت‌وگوی بدون مدل رایگان است. هیچ هزینه‌ای پیش از تأیید شما کم نمی‌شود.
    هر ابزار در هر ساعت تا {{ default_caps.read | fa }} بار خواندن یا {{ default_caps.write | fa }} بار نوشتن دارد{{ "، جز:" if tool_caps else "." }}
    {% for tool, cap in tool_caps.items() %}
    - {{ title_of(tool) }}: {{ cap | fa }}
    {% endfor %}
  examples: |
    اعتبارم چقدر است؟
    کیف پولمو نشون بده
    چقدر شارژ دارم
    مصرفم چقدر بوده
    سقف استفاده‌ام چنده
    چند تا پیام دیگه می‌تونم بدم
    مانده حسابم
    سهمیه‌ام تمام شده؟
    استفاده از دستیار پولیه؟
    می‌خواهم از سرویس پولی استفاده کنم، هزینه‌اش چقدر است
    محدودیت ساعتی من چیست
    اعتبار
    از اعتبارم چقدر باقی مانده
    چند واحد برایم مانده است
audit_search:
  title: جست‌وجوی رویدادها
  page: /audit
  says: |
    {% for event in events %}
    - {{ event.at | moment }}: `{{ event.type }}`، ردیابی `{{ event.trace_id }}`
    {% endfor %}
    {% for run in runs %}
    - {{ run.at | moment }}: `{{ run.tool }} ({{ run.status }})`، ردیابی `{{ run.trace_id }}`
    {% endfor %}
    {{ "چیزی پیدا نشد." if not events and not runs }}
  examples: |
    آخرین رویدادها را نشان بده
    لاگ‌ها رو بگرد
    رخدادهای کاربر علی
    گزارش اجرای ابزارها
    در لاگ دنبال request_failed بگرد
    امروز چه اتفاق‌هایی ثبت شده
    تاریخچهٔ فعالیت سارا
    این trace را پیدا کن
    دفتر رویدادها را جست‌وجو کن
    چه کسی چه ابزاری را اجرا کرده
    رضا دیروز چیکار کرده
    شناسهٔ ردیابی را دنبال کن
    علی در سیستم چه کرده است
state_replay:
  title: بازپخش وضعیت
  page: /audit
  says: |
    {% if views is defined %}
    وضعیت در {{ at | moment }}، بازسازی‌شده از رویدادها:
    {% for view in views if view.count %}
    - `{{ view.service }}/{{ view.view }}`: {{ view.count | fa }} ردیف{{ {true: "، برابر با وضعیت زنده", false: "، **ناهمخوان با وضعیت زنده**", none: ""}[view.matches_live] }}
    {% endfor %}
    {% else %}
    {% include "approval_reconcile" %}
    {% endif %}
  examples: |
    درستی دفتر را وارسی کن
    وضعیت علی را در ۱۰ آذر بازسازی کن
    حساب سارا دیروز چه شکلی بود
    بازپخش رویدادها
    replay کن
    لاگ را با دادهٔ زنده مقایسه کن
    زنجیرهٔ هش سالم است؟
    کسی تو دفتر دست برده؟
    یکپارچگی لاگ را تأیید کن
    وضعیت رضا ماه پیش چی بود
    لجر رو وریفای کن
approval_reconcile:
  title: تطبیق تأییدها
  page: /audit
  says: |
    {% if status == "running" %}
    وارسی هنوز در جریان است. نتیجه در صفحهٔ ممیزی می‌آید.
    {% elif status in ("sound", "findings") %}
    {{ commits | fa }} ثبت و {{ effects | fa }} اثرِ نیازمند تأیید وارسی شد و {{ finding_count | fa ~ " مغایرت پیدا شد:" if finding_count else "مغایرتی پیدا نشد." }}
    {% for finding in findings[:10] %}
    - {{ finding.message }} `{{ finding.place }}`
    {% endfor %}
    {% else %}
    وارسی به پایان نرسید. دوباره تلاش کنید.
    {% endif %}
  examples: |
    اثرهای بدون کارت تأیید را پیدا کن
    تطبیق تأییدها
    آیا همهٔ تغییرها تأیید داشته‌اند
    چیزی بی‌اجازه اجرا شده؟
    مغایرت‌گیری کن
    نوشتن‌های تأییدنشده را نشان بده
    کارت‌های تأیید با عملیات می‌خونه؟
    کسی تأیید را دور زده؟
    اقدام غیرمجاز داشتیم؟
    reconcile
    اثری بدون کارت ثبت شده؟
ops_report:
  title: گزارش سامانه
  says: |
    {{ "وضعیت کلید توقف معلوم نیست" if not switch else "سامانه متوقف است" if switch.stopped_at else "سامانه در کار است" }}{{ " و هنوز آزمایشی است" if on_trial else "" }}.
    {% set heard = services.values() | select | list %}
    - سرویس‌های آماده: {{ heard | selectattr("ready") | list | length | fa }} از {{ services | length | fa }}
    - بسته‌های در صف: {{ heard | sum(attribute="lag") | fa }}، رویدادهای کنارگذاشته: {{ heard | sum(attribute="parked") | fa }}
    - رخدادهای امنیتی باز: {{ incidents | length | fa }}
    {% for today in days %}
    - امروز {{ today.cycles | fa }} درس، {{ today.lessons_completed | fa }} قبولی، {{ today.referrals | fa }} ارجاع، {{ today.tool_errors | fa }} خطای ابزار، {{ today.privacy_complaints | fa }} شکایت و {{ today.credit_spent | fa }} واحد هزینه
    {% endfor %}
  page: /ops
  says: |
    {{ "**سامانه متوقف است.**" if switch and switch.stopped_at }}
    {% for name, vitals in services.items() %}
    {% if vitals %}
    - سرویس `{{ name }}`: {{ "آماده" if vitals.ready else "**آماده نیست**" }}، {{ vitals.lag | fa }} بسته در صف، {{ vitals.parked | fa }} رویداد گیرکرده
    {% else %}
    - سرویس `{{ name }}`: **پاسخ نمی‌دهد**
    {% endif %}
    {% endfor %}
    {% for day in days %}
    امروز: {{ day.cycles | fa }} درس، {{ day.quizzes_graded | fa }} آزمون، {{ day.tool_errors | fa }} خطای ابزار، {{ day.credit_spent | fa }} واحد هزینه.
    {% endfor %}
    حادثه‌های باز: {{ incidents | length | fa }}. متن پاسخ‌ها و گفت‌وگوها {{ raw_days | fa }} روز و لاگ فنی {{ technical_log_days | fa }} روز می‌ماند.
  examples: |
    وضعیت سامانه چطور است؟
    سلامت سرویس‌ها
    گزارش عملیات امروز
    سرور مشکلی داره؟
    چرا سیستم کنده
    صف‌ها چقدر عقب‌اند
    حوادث اخیر را نشان بده
    هزینه‌های سامانه
    داشبورد
    قطعی داشتیم؟
    وضع نگهداری داده‌ها چگونه است
    نرخ خطای سرویس چنده
    همه چی روبه‌راهه؟
    جمع هزینهٔ همهٔ کاربران
    مصرف کل این هفته
    وضعیت سیستم
    سرویس‌ها سالم‌اند؟
    خطایی در سامانه هست؟
tool_permission_set:
  title: کلید ابزارها
  page: /assistant/tools
  says: تنظیم ابزار عوض شد.
  examples: |
    ابزار lesson_summarize را برای زبان‌آموزان خاموش کن
    یک ابزار را روشن کن
    exam_analysis رو فعال کن
    معلم‌ها نتوانند از ابزار طرح پرسش استفاده کنند
    سقف ساعتی ابزار را ۵۰ کن
    دسترسی به معنی واژه را قطع کن
    مجوز ابزارها را تغییر بده
    ابزار خلاصه رو برای شاگردا ببند
    data_export را به ساعتی ۵ بار محدود کن
    به معلم‌ها اجازهٔ استفاده از اطلاعیه بده
budget_set:
  title: تعیین اعتبار
  page: /assistant/tools
  says: اعتبار اکنون {{ balance | fa }} واحد و سقف روزانه {{ daily_cap | fa }} واحد است.
  examples: |
    به علی ۱۰۰ واحد اعتبار اضافه کن
    حساب سارا را شارژ کن
    اعتبار احمدی رو بکن ۳۰
    سقف روزانهٔ رضا را ۵۰ بگذار
    بودجه تعیین کن
    موجودی کیف پول مریم را افزایش بده
    سهمیهٔ معلم کریمی را کم کن
    برای زهرا اعتبار بریز
    سقف خرج کاربر را تغییر بده
    به یک کاربر اعتبار بده
service_pause_set:
  title: توقف و ازسرگیری
  page: /ops
  says: '{{ "سامانه متوقف شد." if stopped_at else "سامانه دوباره کار می‌کند." }}'
  examples: |
    سرویس را موقتاً متوقف کن
    سامانه را از سر بگیر
    توقف اضطراری
    سیستم رو استاپ کن
    پله را دوباره روشن کن
    کل سامانه را خاموش کن
    از حالت توقف خارج شو
    همه چیز را پاز کن
    سرور رو ببر رو حالت تعمیر
    سرویس‌ها به کار ادامه بدهند
    سامانه را دوباره فعال کن
    همه چیز را نگه دار تا بررسی کنم
