curriculum_search: {title: جست‌وجوی درس‌ها}
lesson_get: {title: متن درس}
lesson_summarize: {title: خلاصهٔ درس}
plan_change: {title: تغییر برنامه}
lesson_advance: {title: رفتن به درس بعد}
