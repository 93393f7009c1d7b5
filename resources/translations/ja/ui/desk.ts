<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
  <context>
    <name>ClassTab</name>
    <message>
      <source>* Leaves out takes from another engine or calibration.</source>
      <translation>* 別のエンジンや調整で採点した録音は含みません。</translation>
    </message>
    <message>
      <source>A level needs five scored takes.</source>
      <translation>レベルの判定には、採点済みの録音が5件必要です。</translation>
    </message>
    <message>
      <source>A trend needs ten takes, on four days or more.</source>
      <translation>傾向を出すには、4日以上にわたる10回の録音が必要です。</translation>
    </message>
    <message>
      <source>Add learners</source>
      <translation>学習者を追加</translation>
    </message>
    <message>
      <source>Commonest habits: {habits}.</source>
      <translation>多いくせ：{habits}。</translation>
    </message>
    <message>
      <source>Double-click a learner to hear their takes.</source>
      <translation>学習者をダブルクリックすると、録音を聞けます。</translation>
    </message>
    <message>
      <source>From a roster (CSV or Excel)…</source>
      <translation>名簿（CSV または Excel）から…</translation>
    </message>
    <message>
      <source>Habits</source>
      <translation>くせ</translation>
    </message>
    <message>
      <source>Last practice</source>
      <translation>最終練習日</translation>
    </message>
    <message>
      <source>Learners</source>
      <translation>学習者</translation>
    </message>
    <message>
      <source>Learners: {count}. No practice for a week: {idle}.</source>
      <translation>学習者は{count}人で、1週間練習していない人は{idle}人です。</translation>
    </message>
    <message>
      <source>Level (1–5)</source>
      <translation>レベル（1〜5）</translation>
    </message>
    <message>
      <source>Minutes</source>
      <translation>時間（分）</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>名前</translation>
    </message>
    <message>
      <source>Never</source>
      <translation>なし</translation>
    </message>
    <message>
      <source>No learners yet. Choose “Add learners” to import your roster.</source>
      <translation>学習者がまだいません。「学習者を追加」から名簿を取り込んでください。</translation>
    </message>
    <message>
      <source>Number</source>
      <translation>番号</translation>
    </message>
    <message>
      <source>Of recorded speech. Takes: {count}.</source>
      <translation>録音した時間の合計です（{count}件）。</translation>
    </message>
    <message>
      <source>One learner…</source>
      <translation>1人ずつ…</translation>
    </message>
    <message>
      <source>Points out of 100: the latest {count} days against the {count} before.</source>
      <translation>100点満点での差：最近の {count} 日と、その前の {count} 日の比較です。</translation>
    </message>
    <message>
      <source>Probably between {low:.1f} and {high:.1f}.</source>
      <translation>おそらく{low:.1f}〜{high:.1f}の範囲です。</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>読み込み中…</translation>
    </message>
    <message>
      <source>Report…</source>
      <translation>レポート…</translation>
    </message>
    <message>
      <source>Selected learners</source>
      <translation>選択した学習者</translation>
    </message>
    <message>
      <source>Today</source>
      <translation>今日</translation>
    </message>
    <message>
      <source>Trend</source>
      <translation>点数の推移</translation>
    </message>
    <message>
      <source>Undo the import</source>
      <translation>読み込みを取り消す</translation>
    </message>
    <message>
      <source>Yesterday</source>
      <translation>昨日</translation>
    </message>
    <message>
      <source>{days} days ago</source>
      <translation>{days}日前</translation>
    </message>
    <message>
      <source>† Provisional: not calibrated to teachers' ratings.</source>
      <translation>† 暫定値：先生の評価に合わせた調整をしていません。</translation>
    </message>
    <message>
      <source>→ steady</source>
      <translation>→ 横ばい</translation>
    </message>
  </context>
  <context>
    <name>DeskPage</name>
    <message>
      <source>All learners</source>
      <translation>すべての学習者</translation>
    </message>
    <message>
      <source>Bring this class back</source>
      <translation>このクラスを今の学期に戻す</translation>
    </message>
    <message>
      <source>Class</source>
      <translation>クラス</translation>
    </message>
    <message>
      <source>Classes</source>
      <translation>クラス</translation>
    </message>
    <message>
      <source>Close the term</source>
      <translation>学期を終える</translation>
    </message>
    <message>
      <source>Close the term…</source>
      <translation>学期を終える…</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>削除</translation>
    </message>
    <message>
      <source>Delete the class {name}?</source>
      <translation>クラス「{name}」を削除しますか？</translation>
    </message>
    <message>
      <source>Delete this class…</source>
      <translation>このクラスを削除…</translation>
    </message>
    <message>
      <source>Every class is set aside with its learners and homework, so that the next term starts clean. Nothing is deleted: choose an old class at the top right to read it.</source>
      <translation>すべてのクラスを学習者・宿題とともに保管し、次の学期を新しく始めます。何も削除されません。以前のクラスは右上で選ぶと見られます。</translation>
    </message>
    <message>
      <source>Habits</source>
      <translation>くせ</translation>
    </message>
    <message>
      <source>History</source>
      <translation>履歴</translation>
    </message>
    <message>
      <source>Homework</source>
      <translation>宿題</translation>
    </message>
    <message>
      <source>Its learners, takes and homework stay, under All learners.</source>
      <translation>学習者、録音、宿題は「すべての学習者」に残ります。</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>言語</translation>
    </message>
    <message>
      <source>Lessons</source>
      <translation>レッスン</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>名前</translation>
    </message>
    <message>
      <source>New class</source>
      <translation>新しいクラス</translation>
    </message>
    <message>
      <source>New class…</source>
      <translation>新しいクラス…</translation>
    </message>
    <message>
      <source>Privacy and backup</source>
      <translation>プライバシーとバックアップ</translation>
    </message>
    <message>
      <source>Ratings</source>
      <translation>評価</translation>
    </message>
    <message>
      <source>Rename the class</source>
      <translation>クラス名を変更</translation>
    </message>
    <message>
      <source>Rename this class…</source>
      <translation>このクラスの名前を変更…</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>保存</translation>
    </message>
    <message>
      <source>Spring {year}</source>
      <translation>{year}年度 前期</translation>
    </message>
    <message>
      <source>Teacher’s desk</source>
      <translation>先生のページ</translation>
    </message>
    <message>
      <source>The term's name</source>
      <translation>学期の名前</translation>
    </message>
  </context>
  <context>
    <name>DetailsSheet</name>
    <message>
      <source>A text file on your class’s subject, in English</source>
      <translation>授業の分野について英語で書かれたテキストファイル</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>キャンセル</translation>
    </message>
    <message>
      <source>Compute the slow measures</source>
      <translation>時間のかかる指標を計算</translation>
    </message>
    <message>
      <source>Details</source>
      <translation>詳細</translation>
    </message>
    <message>
      <source>In-domain text</source>
      <translation>分野の文章</translation>
    </message>
    <message>
      <source>In-domain text: the tutor’s</source>
      <translation>分野の文章：付属のもの</translation>
    </message>
    <message>
      <source>In-domain text: your own, of {count:,} words</source>
      <translation>分野の文章：自分のもの（{count:,}語）</translation>
    </message>
    <message>
      <source>Measure</source>
      <translation>指標</translation>
    </message>
    <message>
      <source>Measures</source>
      <translation>測定値</translation>
    </message>
    <message>
      <source>Only a scored take has measures.</source>
      <translation>測定値があるのは、採点済みの録音だけです。</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>計算の進み具合</translation>
    </message>
    <message>
      <source>Remove my text</source>
      <translation>自分の文章を削除</translation>
    </message>
    <message>
      <source>The slow measures are for English only.</source>
      <translation>時間のかかる指標は、英語でのみ計算できます。</translation>
    </message>
    <message>
      <source>Use my own text…</source>
      <translation>自分の文章を使う…</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>値</translation>
    </message>
    <message>
      <source>What it means</source>
      <translation>意味</translation>
    </message>
  </context>
  <context>
    <name>FlagStrip</name>
    <message>
      <source>Add a fault to {word}</source>
      <translation>「{word}」に誤りを追加</translation>
    </message>
    <message>
      <source>Add another kind of fault</source>
      <translation>ほかの種類の誤りを追加</translation>
    </message>
    <message>
      <source>After {0}</source>
      <translation>{0} のあと</translation>
    </message>
    <message>
      <source>An added sound</source>
      <translation>余分な音</translation>
    </message>
    <message>
      <source>It does not fall</source>
      <translation>下がらない</translation>
    </message>
    <message>
      <source>It falls after {0}</source>
      <translation>{0} のあとで下がる</translation>
    </message>
    <message>
      <source>Left out</source>
      <translation>抜けている</translation>
    </message>
    <message>
      <source>On syllable {0}</source>
      <translation>第{0}音節に置いた</translation>
    </message>
    <message>
      <source>The engine flagged it.</source>
      <translation>エンジンは誤りと判定しました。</translation>
    </message>
    <message>
      <source>The engine passed it.</source>
      <translation>エンジンは正しいと判定しました。</translation>
    </message>
    <message>
      <source>Too long</source>
      <translation>長すぎる</translation>
    </message>
    <message>
      <source>Too short</source>
      <translation>短すぎる</translation>
    </message>
    <message>
      <source>Wrong accent</source>
      <translation>アクセントの誤り</translation>
    </message>
    <message>
      <source>Wrong stress</source>
      <translation>強勢の誤り</translation>
    </message>
    <message>
      <source>accent</source>
      <translation>アクセント</translation>
    </message>
    <message>
      <source>added</source>
      <translation>挿入</translation>
    </message>
    <message>
      <source>stress</source>
      <translation>強勢</translation>
    </message>
    <message>
      <source>{sound} is wrong</source>
      <translation>{sound} は誤り</translation>
    </message>
  </context>
  <context>
    <name>HeatMapTab</name>
    <message>
      <source>Habits by learner</source>
      <translation>学習者ごとのくせ</translation>
    </message>
    <message>
      <source>How often each habit shows, the commonest first. Blank: the learner does not have it, or has said too little to tell. Double-click a cell to hear examples.</source>
      <translation>それぞれのくせが出る割合を、多い順に並べています。空欄は、そのくせがないか、録音が少なくて判断できないものです。マスをダブルクリックすると例を聞けます。</translation>
    </message>
    <message>
      <source>No habit shows in this language yet.</source>
      <translation>この言語では、まだくせは見つかっていません。</translation>
    </message>
  </context>
  <context>
    <name>HistoryTab</name>
    <message>
      <source>Any date</source>
      <translation>すべての日付</translation>
    </message>
    <message>
      <source>Any language</source>
      <translation>すべての言語</translation>
    </message>
    <message>
      <source>Any lesson</source>
      <translation>すべてのレッスン</translation>
    </message>
    <message>
      <source>Date range</source>
      <translation>期間</translation>
    </message>
    <message>
      <source>Dates</source>
      <translation>日付</translation>
    </message>
    <message>
      <source>Every take that matches the filters is scored again, unless today's model and calibration scored it. Your comments, scores and flags stay. You can stop at any time.</source>
      <translation>条件に合う録音のうち、現在のモデルと調整で採点されていないものをすべて採点し直します。先生のコメント、点数、判定は残ります。いつでも中止できます。</translation>
    </message>
    <message>
      <source>Everyone</source>
      <translation>全員</translation>
    </message>
    <message>
      <source>First day</source>
      <translation>開始日</translation>
    </message>
    <message>
      <source>Highest score</source>
      <translation>点数の上限</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>言語</translation>
    </message>
    <message>
      <source>Last day</source>
      <translation>終了日</translation>
    </message>
    <message>
      <source>Learner</source>
      <translation>学習者</translation>
    </message>
    <message>
      <source>Lesson</source>
      <translation>レッスン</translation>
    </message>
    <message>
      <source>Lowest score</source>
      <translation>点数の下限</translation>
    </message>
    <message>
      <source>No takes match.</source>
      <translation>条件に合う録音がありません。</translation>
    </message>
    <message>
      <source>Notes</source>
      <translation>備考</translation>
    </message>
    <message>
      <source>Rescore</source>
      <translation>再採点</translation>
    </message>
    <message>
      <source>Rescore with today's model…</source>
      <translation>現在のモデルで再採点…</translation>
    </message>
    <message>
      <source>Rescored: {count}. Could not be rescored: {failed}.</source>
      <translation>{count}件を再採点しました。再採点できなかった録音は{failed}件です。</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>点数</translation>
    </message>
    <message>
      <source>Show more</source>
      <translation>さらに表示</translation>
    </message>
    <message>
      <source>Takes</source>
      <translation>録音</translation>
    </message>
    <message>
      <source>Takes: {count}.</source>
      <translation>録音は{count}件です。</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>文</translation>
    </message>
    <message>
      <source>The last 30 days</source>
      <translation>過去30日間</translation>
    </message>
    <message>
      <source>The last 7 days</source>
      <translation>過去7日間</translation>
    </message>
    <message>
      <source>The latest {count} takes.</source>
      <translation>最新の{count}件です。</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>日時</translation>
    </message>
    <message>
      <source>Today</source>
      <translation>今日</translation>
    </message>
    <message>
      <source>calibrated</source>
      <translation>調整済み</translation>
    </message>
    <message>
      <source>from a file</source>
      <translation>ファイルから</translation>
    </message>
    <message>
      <source>mean {score:.0f}</source>
      <translation>平均{score:.0f}点</translation>
    </message>
    <message>
      <source>takes: {count}</source>
      <translation>録音{count}件</translation>
    </message>
    <message>
      <source>{teacher:.0f} (engine: {engine:.0f})</source>
      <translation>{teacher:.0f}（エンジン：{engine:.0f}）</translation>
    </message>
  </context>
  <context>
    <name>LessonEditor</name>
    <message>
      <source>Accent</source>
      <translation>アクセント</translation>
    </message>
    <message>
      <source>Discard</source>
      <translation>破棄</translation>
    </message>
    <message>
      <source>Discard your changes?</source>
      <translation>変更を破棄しますか？</translation>
    </message>
    <message>
      <source>Finding each item</source>
      <translation>各項目を探しています</translation>
    </message>
    <message>
      <source>Items</source>
      <translation>項目</translation>
    </message>
    <message>
      <source>Judged as</source>
      <translation>判定に使う読み</translation>
    </message>
    <message>
      <source>Lesson</source>
      <translation>レッスン</translation>
    </message>
    <message>
      <source>Meaning</source>
      <translation>意味</translation>
    </message>
    <message>
      <source>Microphone level</source>
      <translation>マイクの音量</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>お手本</translation>
    </message>
    <message>
      <source>My voice, {seconds:.1f} s</source>
      <translation>自分の声（{seconds:.1f}秒）</translation>
    </message>
    <message>
      <source>Paste text</source>
      <translation>文章を貼り付け</translation>
    </message>
    <message>
      <source>Read every item, with a pause after each.</source>
      <translation>1つずつ間をあけて、すべての項目を読んでください。</translation>
    </message>
    <message>
      <source>Reading</source>
      <translation>読み</translation>
    </message>
    <message>
      <source>Reading (kana, or as the word sounds) and accent are optional, and are for the whole item. For one word of a sentence, write {今日:きょう:1} or {read:red} in the text. Under “Judged as”, an accent is judged only where it is shown, and ? is a guess.</source>
      <translation>読み（かな、または発音どおりのつづり）とアクセントは省略でき、項目全体に適用されます。文中の1語には、本文に {今日:きょう:1} や {read:red} と書きます。アクセントは「判定に使う読み」に表示されたものだけを判定します。? は推測した読みです。</translation>
    </message>
    <message>
      <source>Remove my voice</source>
      <translation>自分の声を削除</translation>
    </message>
    <message>
      <source>Remove the item</source>
      <translation>項目を削除</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>保存</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>文</translation>
    </message>
    <message>
      <source>These items were not found, so record them one by one: {0}.</source>
      <translation>次の項目は見つかりませんでした。1つずつ録音してください：{0}。</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>タイトル</translation>
    </message>
    <message>
      <source>Tutor's voice</source>
      <translation>合成音声</translation>
    </message>
    <message>
      <source>Use an audio file</source>
      <translation>音声ファイルを使う</translation>
    </message>
    <message>
      <source>Use an audio file…</source>
      <translation>音声ファイルを使う…</translation>
    </message>
    <message>
      <source>Use it</source>
      <translation>使う</translation>
    </message>
    <message>
      <source>Use it as the model?</source>
      <translation>お手本として使いますか？</translation>
    </message>
    <message>
      <source>Use one recording of all the items…</source>
      <translation>全項目を読んだ録音を使う…</translation>
    </message>
    <message>
      <source>Voice</source>
      <translation>お手本の声</translation>
    </message>
    <message>
      <source>■ Stop</source>
      <translation>■ 停止</translation>
    </message>
    <message>
      <source>▶ Listen</source>
      <translation>▶ 聞く</translation>
    </message>
    <message>
      <source>● Record all</source>
      <translation>● まとめて録音</translation>
    </message>
    <message>
      <source>● Record my voice</source>
      <translation>● 自分の声を録音</translation>
    </message>
  </context>
  <context>
    <name>LessonsTab</name>
    <message>
      <source>Begins</source>
      <translation>冒頭</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>削除</translation>
    </message>
    <message>
      <source>Delete “{title}”?</source>
      <translation>「{title}」を削除しますか？</translation>
    </message>
    <message>
      <source>Delete…</source>
      <translation>削除…</translation>
    </message>
    <message>
      <source>Edit…</source>
      <translation>編集…</translation>
    </message>
    <message>
      <source>Homework that was set from it, and its takes, stay.</source>
      <translation>このレッスンから出した宿題と、その録音は残ります。</translation>
    </message>
    <message>
      <source>Import a lesson</source>
      <translation>レッスンを取り込む</translation>
    </message>
    <message>
      <source>Import…</source>
      <translation>取り込む…</translation>
    </message>
    <message>
      <source>In your voice</source>
      <translation>自分の声の項目</translation>
    </message>
    <message>
      <source>Items</source>
      <translation>項目</translation>
    </message>
    <message>
      <source>New lesson…</source>
      <translation>新しいレッスン…</translation>
    </message>
    <message>
      <source>Score a folder of recordings…</source>
      <translation>フォルダーの録音を採点…</translation>
    </message>
    <message>
      <source>Set as homework…</source>
      <translation>宿題にする…</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>タイトル</translation>
    </message>
    <message>
      <source>Write a lesson, or import one from text, CSV or Excel. The tutor's own lessons can be set under Homework.</source>
      <translation>レッスンを作成するか、テキスト、CSV、Excel から取り込んでください。付属のレッスンは「宿題」から出せます。</translation>
    </message>
    <message>
      <source>Your lessons</source>
      <translation>作成したレッスン</translation>
    </message>
  </context>
  <context>
    <name>Lock</name>
    <message>
      <source>Learners will find their homework under Lessons.</source>
      <translation>学習者の宿題は「レッスン」にあります。</translation>
    </message>
    <message>
      <source>Teacher's password</source>
      <translation>先生のパスワード</translation>
    </message>
    <message>
      <source>That password is wrong.</source>
      <translation>パスワードが違います。</translation>
    </message>
    <message>
      <source>The desk is locked</source>
      <translation>先生のページはロックされています</translation>
    </message>
    <message>
      <source>Unlock</source>
      <translation>ロックを解除</translation>
    </message>
  </context>
  <context>
    <name>Messages</name>
    <message>
      <source>The two entries differ. Type them again.</source>
      <translation>2つの入力が一致しません。もう一度入力してください。</translation>
    </message>
    <message>
      <source>You unticked it.</source>
      <translation>チェックを外しました。</translation>
    </message>
  </context>
  <context>
    <name>People</name>
    <message>
      <source>Add</source>
      <translation>追加</translation>
    </message>
    <message>
      <source>Add a learner</source>
      <translation>学習者を追加</translation>
    </message>
    <message>
      <source>Add to a class</source>
      <translation>クラスに追加</translation>
    </message>
    <message>
      <source>Add to a class…</source>
      <translation>クラスに追加…</translation>
    </message>
    <message>
      <source>All their takes will belong to one learner. This cannot be undone.</source>
      <translation>すべての録音が1人の学習者のものになります。元には戻せません。</translation>
    </message>
    <message>
      <source>Class</source>
      <translation>クラス</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>削除</translation>
    </message>
    <message>
      <source>Delete learners</source>
      <translation>学習者を削除</translation>
    </message>
    <message>
      <source>Delete…</source>
      <translation>削除…</translation>
    </message>
    <message>
      <source>Deleting</source>
      <translation>削除しています</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>書き出す</translation>
    </message>
    <message>
      <source>Export for another computer…</source>
      <translation>別のパソコン用に書き出す…</translation>
    </message>
    <message>
      <source>Keep the name of</source>
      <translation>残す名前</translation>
    </message>
    <message>
      <source>Merge</source>
      <translation>統合</translation>
    </message>
    <message>
      <source>Merge into one…</source>
      <translation>1人に統合…</translation>
    </message>
    <message>
      <source>Merge learners</source>
      <translation>学習者を統合</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>名前</translation>
    </message>
    <message>
      <source>Remove from this class</source>
      <translation>このクラスから外す</translation>
    </message>
    <message>
      <source>Rename</source>
      <translation>名前を変更</translation>
    </message>
    <message>
      <source>Rename or renumber…</source>
      <translation>名前や番号を変更…</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>保存</translation>
    </message>
    <message>
      <source>Saved {file}.</source>
      <translation>{file} を保存しました。</translation>
    </message>
    <message>
      <source>Student number</source>
      <translation>学籍番号</translation>
    </message>
    <message>
      <source>Their takes, audio, comments, ratings and own lessons are deleted too. This cannot be undone.</source>
      <translation>録音、音声、コメント、評価、本人が作ったレッスンも削除されます。元には戻せません。</translation>
    </message>
  </context>
  <context>
    <name>PrivacyTab</name>
    <message>
      <source>A PIN keeps other learners out of a learner's takes. Your password opens all.</source>
      <translation>PIN を設定すると、ほかの学習者はその人の録音を見られなくなります。先生のパスワードでは全員の分を開けます。</translation>
    </message>
    <message>
      <source>Anyone at this computer will be able to open the desk.</source>
      <translation>このパソコンを使う人はだれでも先生のページを開けるようになります。</translation>
    </message>
    <message>
      <source>At least {count} characters. Let the learner type it.</source>
      <translation>{count}文字以上にしてください。学習者本人に入力してもらいましょう。</translation>
    </message>
    <message>
      <source>At least {count} characters. The tutor cannot show it to you again.</source>
      <translation>{count}文字以上にしてください。あとから表示することはできません。</translation>
    </message>
    <message>
      <source>Back up</source>
      <translation>バックアップ</translation>
    </message>
    <message>
      <source>Back up…</source>
      <translation>バックアップ…</translation>
    </message>
    <message>
      <source>Backup</source>
      <translation>バックアップ</translation>
    </message>
    <message>
      <source>Change…</source>
      <translation>変更…</translation>
    </message>
    <message>
      <source>Everything on this computer, the password included, will be as it is in {file}. Takes made since then will be deleted.</source>
      <translation>パスワードを含め、このアプリのデータがすべて {file} の内容に戻ります。それ以降の録音は削除されます。</translation>
    </message>
    <message>
      <source>Learner</source>
      <translation>学習者</translation>
    </message>
    <message>
      <source>Learners' PINs</source>
      <translation>学習者の PIN</translation>
    </message>
    <message>
      <source>None is set, so anyone at this computer can open the desk.</source>
      <translation>設定されていないため、このパソコンを使う人はだれでも先生のページを開けます。</translation>
    </message>
    <message>
      <source>Once more</source>
      <translation>もう一度入力</translation>
    </message>
    <message>
      <source>One file with every learner, take, lesson, rating and calibration. It is not encrypted, so keep it somewhere safe.</source>
      <translation>学習者、録音、レッスン、評価、採点の調整をすべて1つのファイルに保存します。暗号化されないので、安全な場所に保管してください。</translation>
    </message>
    <message>
      <source>PIN</source>
      <translation>PIN</translation>
    </message>
    <message>
      <source>PIN for {name}</source>
      <translation>{name} の PIN</translation>
    </message>
    <message>
      <source>PINs</source>
      <translation>PIN</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>解除</translation>
    </message>
    <message>
      <source>Remove the PIN</source>
      <translation>PIN を解除</translation>
    </message>
    <message>
      <source>Remove the password?</source>
      <translation>パスワードを解除しますか？</translation>
    </message>
    <message>
      <source>Remove…</source>
      <translation>解除…</translation>
    </message>
    <message>
      <source>Replace everything</source>
      <translation>すべて置き換える</translation>
    </message>
    <message>
      <source>Restore a backup</source>
      <translation>バックアップから復元</translation>
    </message>
    <message>
      <source>Restore…</source>
      <translation>復元…</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>保存</translation>
    </message>
    <message>
      <source>Saved {file}.</source>
      <translation>{file} を保存しました。</translation>
    </message>
    <message>
      <source>Set</source>
      <translation>設定</translation>
    </message>
    <message>
      <source>Set a PIN…</source>
      <translation>PIN を設定…</translation>
    </message>
    <message>
      <source>Set a password…</source>
      <translation>パスワードを設定…</translation>
    </message>
    <message>
      <source>Teacher's password</source>
      <translation>先生のパスワード</translation>
    </message>
    <message>
      <source>The desk asks for it each time that you come to it.</source>
      <translation>先生のページを開くたびに入力を求めます。</translation>
    </message>
    <message>
      <source>The password and PINs lock the tutor's window and commands. They do not encrypt: anyone who can use this computer account can read the files in {folder}. A score does not prove who spoke.</source>
      <translation>パスワードと PIN は、このアプリの画面とコマンドをロックするだけで、暗号化はしません。このパソコンの同じアカウントを使える人は、{folder} のファイルを読めます。また、点数は本人が話したことの証明にはなりません。</translation>
    </message>
    <message>
      <source>Type it</source>
      <translation>入力</translation>
    </message>
    <message>
      <source>What this does not protect</source>
      <translation>保護されないこと</translation>
    </message>
    <message>
      <source>{file} has been restored.</source>
      <translation>{file} から復元しました。</translation>
    </message>
  </context>
  <context>
    <name>RosterSheet</name>
    <message>
      <source>Already known</source>
      <translation>登録済み</translation>
    </message>
    <message>
      <source>Class</source>
      <translation>クラス</translation>
    </message>
    <message>
      <source>Import</source>
      <translation>取り込む</translation>
    </message>
    <message>
      <source>Import a roster</source>
      <translation>名簿を取り込む</translation>
    </message>
    <message>
      <source>Into the class</source>
      <translation>追加先のクラス</translation>
    </message>
    <message>
      <source>Left out: {reason}</source>
      <translation>対象外：{reason}</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>名前</translation>
    </message>
    <message>
      <source>New learner</source>
      <translation>新しい学習者</translation>
    </message>
    <message>
      <source>New: {add}. Already known: {keep}. Left out: {skip}.</source>
      <translation>新規：{add}人、登録済み：{keep}人、対象外：{skip}人。</translation>
    </message>
    <message>
      <source>Number</source>
      <translation>番号</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>プレビュー</translation>
    </message>
    <message>
      <source>Row</source>
      <translation>行</translation>
    </message>
    <message>
      <source>What will happen</source>
      <translation>処理内容</translation>
    </message>
  </context>
  <context>
    <name>TakeSheet</name>
    <message>
      <source>(before the update: {0:.0f})</source>
      <translation>（更新前：{0:.0f}）</translation>
    </message>
    <message>
      <source>A comment for the learner</source>
      <translation>学習者へのコメント</translation>
    </message>
    <message>
      <source>Check takes</source>
      <translation>録音の確認</translation>
    </message>
    <message>
      <source>Click a sound to flag
or to pass it.</source>
      <translation>音をクリックすると
正誤を切り替えます。</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>閉じる</translation>
    </message>
    <message>
      <source>Comment</source>
      <translation>コメント</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>削除</translation>
    </message>
    <message>
      <source>Delete this take?</source>
      <translation>この録音を削除しますか？</translation>
    </message>
    <message>
      <source>Delete…</source>
      <translation>削除…</translation>
    </message>
    <message>
      <source>Details…</source>
      <translation>詳細…</translation>
    </message>
    <message>
      <source>Engine: {score:.0f}</source>
      <translation>エンジン：{score:.0f}</translation>
    </message>
    <message>
      <source>Flagged words only</source>
      <translation>指摘のある語だけ</translation>
    </message>
    <message>
      <source>Its recording, result and comment go. This cannot be undone.</source>
      <translation>音声、結果、コメントが削除されます。元には戻せません。</translation>
    </message>
    <message>
      <source>My score</source>
      <translation>先生の点数</translation>
    </message>
    <message>
      <source>N next · B back · P play again · C comment</source>
      <translation>N 次へ · B 戻る · P もう一度再生 · C コメント</translation>
    </message>
    <message>
      <source>Next ›</source>
      <translation>次へ ›</translation>
    </message>
    <message>
      <source>Review a take</source>
      <translation>録音を確認</translation>
    </message>
    <message>
      <source>Right (R)</source>
      <translation>正しい (R)</translation>
    </message>
    <message>
      <source>Wrong (W)</source>
      <translation>誤り (W)</translation>
    </message>
    <message>
      <source>‹ Previous</source>
      <translation>‹ 前へ</translation>
    </message>
  </context>
</TS>
