from pelleh_shared.refusal import Problem

LESSON_NOT_FOUND = Problem(
    "LESSON_NOT_FOUND", 404, "این شناسه (lesson_id) به درس باز شما تعلق ندارد. شناسهٔ درس فعلی را بفرستید."
)
PRACTICE_NOT_FOUND = Problem("INVALID_ANSWER", 422, "این درس تمرینی با این شناسه (question_id) ندارد.")

FROM_MISTAKES = "این بار از پاسخ‌های خودتان شروع می‌کنیم. آزمون قبلی نشان داد که این بخش‌ها تمرین بیشتری می‌خواهند:"
FROM_MISTAKES_HOW = "هر مثال زیر شکل درست یکی از همان پرسش‌هاست. دلیلش را بخوانید و جمله را یک بار بلند بگویید."
CORRECT_THIS = "این جمله یک اشتباه دارد. شکل درستش را بنویسید."
NO_LESSON_YET = Problem(
    "LESSON_NOT_FOUND", 404, "اکنون درس بازی ندارید. نخست برنامه‌تان را بسازید، یا نام درسی را بگویید."
)
