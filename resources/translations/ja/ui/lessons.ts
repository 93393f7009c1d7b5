<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
  <context>
    <name>LanguageBox</name>
    <message>
      <source>Language</source>
      <translation>言語</translation>
    </message>
  </context>
  <context>
    <name>LessonsPage</name>
    <message>
      <source>Lessons</source>
      <translation>レッスン</translation>
    </message>
  </context>
  <context>
    <name>Library</name>
    <message>
      <source>A lesson is done once each of its items has a scored take.</source>
      <translation>すべての項目が採点されると、そのレッスンは完了です。</translation>
    </message>
    <message>
      <source>Add my own</source>
      <translation>自分の教材を追加</translation>
    </message>
    <message>
      <source>Beginner</source>
      <translation>入門</translation>
    </message>
    <message>
      <source>Drill</source>
      <translation>ドリル</translation>
    </message>
    <message>
      <source>Drills</source>
      <translation>ドリル</translation>
    </message>
    <message>
      <source>Due {date}</source>
      <translation>期限 {date}</translation>
    </message>
    <message>
      <source>Edit</source>
      <translation>編集</translation>
    </message>
    <message>
      <source>Elementary</source>
      <translation>初級</translation>
    </message>
    <message>
      <source>Homework</source>
      <translation>宿題</translation>
    </message>
    <message>
      <source>Intermediate</source>
      <translation>中級</translation>
    </message>
    <message>
      <source>List</source>
      <translation>リスト</translation>
    </message>
    <message>
      <source>Listening quiz</source>
      <translation>聞き取りクイズ</translation>
    </message>
    <message>
      <source>My lessons</source>
      <translation>マイレッスン</translation>
    </message>
    <message>
      <source>Nothing here yet. Add a word list, an Anki deck, a page of your textbook or a recording to shadow, or drop its file here.</source>
      <translation>まだ何もありません。単語リスト、Ankiのデッキ、教科書のページ、シャドーイングする録音を追加するか、ファイルをここにドロップしてください。</translation>
    </message>
    <message>
      <source>Overdue since {date}</source>
      <translation>期限切れ（{date}）</translation>
    </message>
    <message>
      <source>Pairs</source>
      <translation>ペア</translation>
    </message>
    <message>
      <source>Quiz: {correct}/{asked}</source>
      <translation>クイズ：{correct}/{asked}</translation>
    </message>
    <message>
      <source>Sentences</source>
      <translation>文</translation>
    </message>
    <message>
      <source>Set by your teacher. Only takes that you make from here count.</source>
      <translation>先生からの宿題です。ここから始めた録音だけが対象になります。</translation>
    </message>
    <message>
      <source>Shadowing</source>
      <translation>シャドーイング</translation>
    </message>
    <message>
      <source>The commonest difficulties come first. Take a pair's quiz, then say it.</source>
      <translation>多くの人が苦手とする順に並んでいます。聞き取りクイズのあとで発音してみましょう。</translation>
    </message>
    <message>
      <source>The usual difficulties for your first language come first. Take a pair's quiz, then say it.</source>
      <translation>あなたの母語の話者が苦手とする順に並んでいます。聞き取りクイズのあとで発音してみましょう。</translation>
    </message>
    <message>
      <source>Words</source>
      <translation>単語</translation>
    </message>
    <message>
      <source>Your own texts, lists and recordings, newest first.</source>
      <translation>自分の文章、リスト、録音です（新しい順）。</translation>
    </message>
    <message>
      <source>{said} of {total} said</source>
      <translation>{said} / {total} 練習済み</translation>
    </message>
    <message>
      <source>{title}: {done} of {total} done</source>
      <translation>{title}：{total}件中{done}件完了</translation>
    </message>
    <message>
      <source>✓ Done</source>
      <translation>✓ 完了</translation>
    </message>
  </context>
  <context>
    <name>PasteDialog</name>
    <message>
      <source>Cancel</source>
      <translation>キャンセル</translation>
    </message>
    <message>
      <source>Each sentence becomes one item to practise. So does each line of a list, which may have a reading and a meaning after the word.</source>
      <translation>一文が一つの練習項目になります。リストなら一行が一項目で、単語のあとに読みと意味を書けます。</translation>
    </message>
    <message>
      <source>Items: {count}</source>
      <translation>項目数: {count}</translation>
    </message>
    <message>
      <source>Keep as a lesson</source>
      <translation>レッスンとして保存</translation>
    </message>
    <message>
      <source>Paste English or Japanese here.</source>
      <translation>ここに英語か日本語の文章を貼り付けます。</translation>
    </message>
    <message>
      <source>Paste a text or a list</source>
      <translation>文章やリストを貼り付け</translation>
    </message>
    <message>
      <source>Reading sentence {done} of {total}…</source>
      <translation>{total}文のうち{done}文目を読み込んでいます…</translation>
    </message>
    <message>
      <source>Reading the text…</source>
      <translation>文章を読み込んでいます…</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>文</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>タイトル</translation>
    </message>
    <message>
      <source>Title (optional)</source>
      <translation>タイトル（省略可）</translation>
    </message>
  </context>
  <context>
    <name>QuizView</name>
    <message>
      <source>1 or ←, 2 or →: choose · Space: play · Enter: next · Esc: leave</source>
      <translation>1 または ←、2 または →：選ぶ · スペース：再生 · Enter：次へ · Esc：やめる</translation>
    </message>
    <message>
      <source>1, 2 or 3: choose · Space: play · Enter: next · Esc: leave</source>
      <translation>1、2、3：選ぶ · スペース：再生 · Enter：次へ · Esc：やめる</translation>
    </message>
    <message>
      <source>After mora {number}</source>
      <translation>{number}拍目の後</translation>
    </message>
    <message>
      <source>Back to lessons</source>
      <translation>レッスン一覧に戻る</translation>
    </message>
    <message>
      <source>Guessing gets about half. Try again, and play both words after a miss.</source>
      <translation>勘でも半分は当たります。間違えたら両方の単語を聞いて、もう一度挑戦しましょう。</translation>
    </message>
    <message>
      <source>Listen for the last high mora. After a miss, play every choice.</source>
      <translation>高い拍がどこで終わるかを聞きましょう。間違えたら、すべての選択肢を聞き比べてください。</translation>
    </message>
    <message>
      <source>Listening quiz</source>
      <translation>聞き取りクイズ</translation>
    </message>
    <message>
      <source>Listening quiz: {title}</source>
      <translation>聞き取りクイズ：{title}</translation>
    </message>
    <message>
      <source>New quiz</source>
      <translation>新しいクイズ</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>次へ</translation>
    </message>
    <message>
      <source>No fall</source>
      <translation>下がらない</translation>
    </message>
    <message>
      <source>Play again</source>
      <translation>もう一度聞く</translation>
    </message>
    <message>
      <source>Questions answered</source>
      <translation>答えた問題の数</translation>
    </message>
    <message>
      <source>Say these words</source>
      <translation>この単語を発音する</translation>
    </message>
    <message>
      <source>The quiz needs the voice. Download it above, then play again.</source>
      <translation>クイズには音声が必要です。上のボタンでダウンロードしてから、もう一度再生してください。</translation>
    </message>
    <message>
      <source>Where did the pitch fall in “{word}”?</source>
      <translation>「{word}」はどこで下がりましたか？</translation>
    </message>
    <message>
      <source>Which word did you hear?</source>
      <translation>どちらに聞こえましたか？</translation>
    </message>
    <message>
      <source>You hear the difference. Now try saying it.</source>
      <translation>違いが聞き取れています。次は発音してみましょう。</translation>
    </message>
    <message>
      <source>{correct} of {asked} right</source>
      <translation>{asked}問中{correct}問正解</translation>
    </message>
    <message>
      <source>✓ Right: it was “{word}”.</source>
      <translation>✓ 正解です。「{word}」でした。</translation>
    </message>
    <message>
      <source>✗ It was “{word}”. Choose any of them to hear it.</source>
      <translation>✗ 正解は「{word}」でした。選択肢を選ぶと聞き比べられます。</translation>
    </message>
    <message>
      <source>✗ It was “{word}”. Choose either word to hear it.</source>
      <translation>✗ 正解は「{word}」でした。単語を選ぶと聞き比べられます。</translation>
    </message>
  </context>
  <context>
    <name>TodayCard</name>
    <message>
      <source>Another set</source>
      <translation>もう1セット</translation>
    </message>
    <message>
      <source>Choosing what to practise…</source>
      <translation>練習する内容を選んでいます…</translation>
    </message>
    <message>
      <source>Continue</source>
      <translation>続ける</translation>
    </message>
    <message>
      <source>Nothing is due today. Choose a lesson below, or paste a text.</source>
      <translation>今日の復習はありません。下からレッスンを選ぶか、文章を貼り付けてください。</translation>
    </message>
    <message>
      <source>Share of today's set that is done</source>
      <translation>今日の練習の進み具合</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>始める</translation>
    </message>
    <message>
      <source>Take the check again</source>
      <translation>もう一度チェックを受ける</translation>
    </message>
    <message>
      <source>Take the three-minute check</source>
      <translation>3 分チェックを受ける</translation>
    </message>
    <message>
      <source>Today's set</source>
      <translation>今日の練習</translation>
    </message>
    <message>
      <source>Today's set: {action}</source>
      <translation>今日の練習：{action}</translation>
    </message>
    <message>
      <source>{count} due for review</source>
      <translation>復習{count}項目</translation>
    </message>
    <message>
      <source>{count} for your habits</source>
      <translation>くせの練習 {count} 問</translation>
    </message>
    <message>
      <source>{count} for your habits ({names})</source>
      <translation>くせの練習 {count} 問（{names}）</translation>
    </message>
    <message>
      <source>{count} new</source>
      <translation>新規{count}項目</translation>
    </message>
    <message>
      <source>{count} on sounds that many learners confuse</source>
      <translation>間違えやすい音{count}項目</translation>
    </message>
    <message>
      <source>{done} of {total} said today</source>
      <translation>今日は{total}項目中{done}項目を練習しました</translation>
    </message>
    <message>
      <source>✓ Done for today. A new set will be here tomorrow.</source>
      <translation>✓ 今日の練習は完了です。明日また新しい練習が届きます。</translation>
    </message>
  </context>
</TS>
