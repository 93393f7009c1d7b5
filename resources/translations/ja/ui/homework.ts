<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
  <context>
    <name>AnswerGrid</name>
    <message>
      <source>Could not be scored</source>
      <translation>採点できませんでした</translation>
    </message>
    <message>
      <source>Handed in</source>
      <translation>提出済み</translation>
    </message>
    <message>
      <source>Items by learner</source>
      <translation>学習者ごとの項目</translation>
    </message>
    <message>
      <source>Late</source>
      <translation>期限後に提出</translation>
    </message>
    <message>
      <source>Left out of the mark</source>
      <translation>点数に含めていません</translation>
    </message>
    <message>
      <source>Mark</source>
      <translation>点数</translation>
    </message>
    <message>
      <source>Needs attention</source>
      <translation>要確認</translation>
    </message>
    <message>
      <source>Not done</source>
      <translation>未実施</translation>
    </message>
    <message>
      <source>Not found in the recording</source>
      <translation>録音の中に見つかりません</translation>
    </message>
    <message>
      <source>Not handed in</source>
      <translation>未提出</translation>
    </message>
    <message>
      <source>Not scored yet</source>
      <translation>未採点</translation>
    </message>
    <message>
      <source>Rescore it under History.</source>
      <translation>「履歴」で再採点してください。</translation>
    </message>
    <message>
      <source>Right</source>
      <translation>正しい</translation>
    </message>
    <message>
      <source>Status</source>
      <translation>状況</translation>
    </message>
    <message>
      <source>Takes from a file: {count}.</source>
      <translation>ファイルからの録音：{count}。</translation>
    </message>
    <message>
      <source>Wrong</source>
      <translation>誤り</translation>
    </message>
  </context>
  <context>
    <name>AssignSheet</name>
    <message>
      <source>All learners</source>
      <translation>すべての学習者</translation>
    </message>
    <message>
      <source>Class</source>
      <translation>クラス</translation>
    </message>
    <message>
      <source>Due</source>
      <translation>期限</translation>
    </message>
    <message>
      <source>Instructions</source>
      <translation>指示</translation>
    </message>
    <message>
      <source>Learners on this computer see it at once. For others, save the file next.</source>
      <translation>このパソコンの学習者にはすぐに表示されます。ほかの学習者には、次に保存するファイルを渡してください。</translation>
    </message>
    <message>
      <source>Lenient</source>
      <translation>やさしめ</translation>
    </message>
    <message>
      <source>Lesson</source>
      <translation>レッスン</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>保存</translation>
    </message>
    <message>
      <source>Save the assignment for learners</source>
      <translation>学習者用に宿題を保存</translation>
    </message>
    <message>
      <source>Saved {file}. Send it to your learners, who open it under Lessons.</source>
      <translation>{file} を保存しました。学習者に送り、「レッスン」から開いてもらってください。</translation>
    </message>
    <message>
      <source>Set homework</source>
      <translation>宿題を出す</translation>
    </message>
    <message>
      <source>Standard</source>
      <translation>標準</translation>
    </message>
    <message>
      <source>Strict</source>
      <translation>厳しめ</translation>
    </message>
    <message>
      <source>Strictness</source>
      <translation>判定の厳しさ</translation>
    </message>
    <message>
      <source>The best take of each item</source>
      <translation>各項目の最高点の録音</translation>
    </message>
    <message>
      <source>The first take of each item</source>
      <translation>各項目の最初の録音</translation>
    </message>
    <message>
      <source>The last take of each item</source>
      <translation>各項目の最後の録音</translation>
    </message>
    <message>
      <source>What counts</source>
      <translation>成績に使う録音</translation>
    </message>
    <message>
      <source>{title} ({language}, items: {count})</source>
      <translation>{title}（{language}、{count}項目）</translation>
    </message>
  </context>
  <context>
    <name>AssignmentsTab</name>
    <message>
      <source>A folder of learners' files…</source>
      <translation>提出ファイルのフォルダー…</translation>
    </message>
    <message>
      <source>A folder of phone recordings…</source>
      <translation>スマートフォンの録音のフォルダー…</translation>
    </message>
    <message>
      <source>A zip of phone recordings…</source>
      <translation>スマートフォンの録音（zip）…</translation>
    </message>
    <message>
      <source>Assignment</source>
      <translation>宿題</translation>
    </message>
    <message>
      <source>Change</source>
      <translation>変化</translation>
    </message>
    <message>
      <source>Check takes ({0})…</source>
      <translation>録音の確認（{0}）…</translation>
    </message>
    <message>
      <source>Click a cell to hear it, and double-click to open it. A mark in brackets is the tutor's suggestion until you confirm it. ✎ is your own verdict.</source>
      <translation>マスをクリックすると再生、ダブルクリックすると開きます。かっこ内の点は、確定するまでは参考点です。✎ は先生の判定です。</translation>
    </message>
    <message>
      <source>Collect</source>
      <translation>回収</translation>
    </message>
    <message>
      <source>Comments and marks, for the app…</source>
      <translation>コメントと点数（アプリ用）…</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>削除</translation>
    </message>
    <message>
      <source>Delete the assignment…</source>
      <translation>課題を削除…</translation>
    </message>
    <message>
      <source>Delete “{title}”?</source>
      <translation>「{title}」を削除しますか？</translation>
    </message>
    <message>
      <source>Everyone has handed in.</source>
      <translation>全員が提出しました。</translation>
    </message>
    <message>
      <source>Files saved: {count}. Send each learner their own.</source>
      <translation>{count}件のファイルを保存しました。それぞれの学習者に送ってください。</translation>
    </message>
    <message>
      <source>Gradebook</source>
      <translation>成績表</translation>
    </message>
    <message>
      <source>Gradebook of all the assignments…</source>
      <translation>すべての宿題の成績表…</translation>
    </message>
    <message>
      <source>Gradebook of this assignment…</source>
      <translation>この宿題の成績表…</translation>
    </message>
    <message>
      <source>Hand back…</source>
      <translation>返却…</translation>
    </message>
    <message>
      <source>Hardest items: {items}</source>
      <translation>難しかった項目：{items}</translation>
    </message>
    <message>
      <source>Instructions…</source>
      <translation>指示…</translation>
    </message>
    <message>
      <source>Its takes stay, but its marks go, and nobody can hand it in any more.</source>
      <translation>録音は残りますが、成績は消え、以後は提出できなくなります。</translation>
    </message>
    <message>
      <source>Marks and comments…</source>
      <translation>点数とコメント…</translation>
    </message>
    <message>
      <source>Needs your attention ({0})…</source>
      <translation>要確認（{0}）…</translation>
    </message>
    <message>
      <source>No homework has been set for this class.</source>
      <translation>このクラスには宿題がまだありません。</translation>
    </message>
    <message>
      <source>Nobody is in this class yet. Collect their recordings.</source>
      <translation>このクラスにはまだ誰もいません。録音を回収してください。</translation>
    </message>
    <message>
      <source>Not handed in ({count} of {total}): {names}</source>
      <translation>未提出（{total}人中{count}人）：{names}</translation>
    </message>
    <message>
      <source>One file…</source>
      <translation>ファイルを1つ…</translation>
    </message>
    <message>
      <source>Save comments</source>
      <translation>コメントを保存</translation>
    </message>
    <message>
      <source>Saved {file}.</source>
      <translation>{file} を保存しました。</translation>
    </message>
    <message>
      <source>Send and export</source>
      <translation>配布と書き出し</translation>
    </message>
    <message>
      <source>Set homework…</source>
      <translation>宿題を出す…</translation>
    </message>
    <message>
      <source>The assignment, for learners…</source>
      <translation>学習者用の宿題ファイル…</translation>
    </message>
    <message>
      <source>The class's habits: {habits}</source>
      <translation>クラスのくせ：{habits}</translation>
    </message>
    <message>
      <source>Undo collecting recordings…</source>
      <translation>録音の回収を取り消す…</translation>
    </message>
    <message>
      <source>You have not marked or commented on any of these learners' work.</source>
      <translation>これらの学習者には、まだ点数もコメントも付けていません。</translation>
    </message>
    <message>
      <source>{habit} (learners: {count})</source>
      <translation>{habit}（{count} 人）</translation>
    </message>
    <message>
      <source>{text} ({wrong} of {of} wrong)</source>
      <translation>{text}（{of} 人中 {wrong} 人が誤り）</translation>
    </message>
    <message>
      <source>{title}, due {day}</source>
      <translation>{title}（期限 {day}）</translation>
    </message>
  </context>
  <context>
    <name>Collecting</name>
    <message>
      <source>Collect homework</source>
      <translation>宿題を回収</translation>
    </message>
    <message>
      <source>Collect phone recordings</source>
      <translation>スマートフォンの録音を回収</translation>
    </message>
    <message>
      <source>Files read: {files}. Refused: {refused}. New takes: {takes}.</source>
      <translation>読み込んだファイル：{files}件、読み込めなかったファイル：{refused}件、新しい録音：{takes}件。</translation>
    </message>
    <message>
      <source>Importing and scoring</source>
      <translation>取り込みと採点</translation>
    </message>
    <message>
      <source>Its takes are deleted, with your marks and comments on them, and so are the learners whom it added. The zip or folder itself is not touched.</source>
      <translation>回収した録音と、それに付けた点数・コメント、そのとき追加された学習者を削除します。元の zip やフォルダーはそのままです。</translation>
    </message>
    <message>
      <source>No recordings have been collected for this homework.</source>
      <translation>この宿題では、まだ録音を回収していません。</translation>
    </message>
    <message>
      <source>Not on a roster, so added as new: {names}. If one is a learner you already have, merge the two under Class.</source>
      <translation>名簿になかったため、新しく追加しました：{names}。すでにいる学習者と同じ人であれば、「クラス」で統合してください。</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>取り消す</translation>
    </message>
    <message>
      <source>Undo collecting recordings</source>
      <translation>録音の回収を取り消す</translation>
    </message>
  </context>
  <context>
    <name>FeedbackView</name>
    <message>
      <source>Feedback</source>
      <translation>フィードバック</translation>
    </message>
  </context>
  <context>
    <name>HandBackSheet</name>
    <message>
      <source>Choose a folder…</source>
      <translation>フォルダーを選ぶ…</translation>
    </message>
    <message>
      <source>For Moodle, download the assignment's grading worksheet and choose it:</source>
      <translation>Moodle の場合は、課題の評定ワークシートをダウンロードして選んでください：</translation>
    </message>
    <message>
      <source>Hand back</source>
      <translation>返却</translation>
    </message>
    <message>
      <source>In Moodle, first choose “Upload grading worksheet” with the moodle-grades file, and then “Upload multiple feedback files in a zip” with moodle-feedback.zip.</source>
      <translation>Moodle では、まず「評定ワークシートをアップロードする」で moodle-grades のファイルを、次に複数のフィードバックファイルを ZIP でアップロードする操作で moodle-feedback.zip を選んでください。</translation>
    </message>
    <message>
      <source>Learners who still need your attention: {count}. What was not found or scored is left out of their marks.</source>
      <translation>確認が済んでいない学習者：{count} 人。見つからなかった項目や採点できなかった項目は点数に含めません。</translation>
    </message>
    <message>
      <source>Moodle's grading worksheet</source>
      <translation>Moodle の評定ワークシート</translation>
    </message>
    <message>
      <source>Moodle's grading worksheet…</source>
      <translation>Moodle の評定ワークシート…</translation>
    </message>
    <message>
      <source>Not in the worksheet: {names}.</source>
      <translation>ワークシートにない学習者：{names}。</translation>
    </message>
    <message>
      <source>Saved the gradebook and the PDFs ({count}) in {folder}.</source>
      <translation>成績表と PDF（{count} 件）を {folder} に保存しました。</translation>
    </message>
    <message>
      <source>Suggested marks that this confirms as yours: {count}.</source>
      <translation>この操作で確定される参考点：{count} 件。</translation>
    </message>
    <message>
      <source>This saves a PDF for each learner, the gradebook, and Moodle's files.</source>
      <translation>学習者ごとの PDF、成績表、Moodle 用のファイルを保存します。</translation>
    </message>
  </context>
  <context>
    <name>HandInButton</name>
    <message>
      <source>Hand in…</source>
      <translation>提出…</translation>
    </message>
  </context>
  <context>
    <name>HandingIn</name>
    <message>
      <source>Hand in</source>
      <translation>提出</translation>
    </message>
    <message>
      <source>It has been handed in.</source>
      <translation>提出しました。</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>名前</translation>
    </message>
    <message>
      <source>Save the file…</source>
      <translation>ファイルを保存…</translation>
    </message>
    <message>
      <source>Saved {file}. Now send it to your teacher.</source>
      <translation>{file} を保存しました。先生に送ってください。</translation>
    </message>
    <message>
      <source>Student number</source>
      <translation>学籍番号</translation>
    </message>
    <message>
      <source>Write your name and number as they are on your teacher's list. The file holds every take of this assignment, with its audio, and nothing else.</source>
      <translation>名前と番号は、先生の名簿のとおりに入力してください。ファイルに入るのは、この宿題のすべての録音（音声を含む）だけです。</translation>
    </message>
  </context>
  <context>
    <name>HomeworkPanel</name>
    <message>
      <source>Assignment</source>
      <translation>宿題</translation>
    </message>
    <message>
      <source>Comment</source>
      <translation>コメント</translation>
    </message>
    <message>
      <source>Comments</source>
      <translation>コメント</translation>
    </message>
    <message>
      <source>Feedback</source>
      <translation>フィードバック</translation>
    </message>
    <message>
      <source>Files</source>
      <translation>ファイル</translation>
    </message>
    <message>
      <source>Hand in…</source>
      <translation>提出…</translation>
    </message>
    <message>
      <source>Has your teacher sent you a file? Open it under Files.</source>
      <translation>先生からファイルが届いたら、「ファイル」から開いてください。</translation>
    </message>
    <message>
      <source>Homework</source>
      <translation>宿題</translation>
    </message>
    <message>
      <source>Instructions</source>
      <translation>指示</translation>
    </message>
    <message>
      <source>Mark: {0:.0f}</source>
      <translation>点数：{0:.0f}</translation>
    </message>
    <message>
      <source>New homework</source>
      <translation>新しい宿題</translation>
    </message>
    <message>
      <source>New takes: {count}.</source>
      <translation>新しい録音は{count}件です。</translation>
    </message>
    <message>
      <source>Open a file from your teacher</source>
      <translation>先生からのファイルを開く</translation>
    </message>
    <message>
      <source>Open an assignment or comments…</source>
      <translation>宿題やコメントを開く…</translation>
    </message>
    <message>
      <source>Opening the file</source>
      <translation>ファイルを開いています</translation>
    </message>
    <message>
      <source>Save all my takes</source>
      <translation>自分の録音をすべて保存</translation>
    </message>
    <message>
      <source>Save all my takes as one file…</source>
      <translation>自分の録音をすべて1つのファイルに保存…</translation>
    </message>
    <message>
      <source>Saved {file}.</source>
      <translation>{file} を保存しました。</translation>
    </message>
    <message>
      <source>Teacher's score</source>
      <translation>先生の点数</translation>
    </message>
    <message>
      <source>The assignment is in your Homework tab. Practise it, then hand it in.</source>
      <translation>「宿題」タブに宿題を追加しました。練習してから提出してください。</translation>
    </message>
    <message>
      <source>The file was not opened</source>
      <translation>ファイルを開けませんでした</translation>
    </message>
    <message>
      <source>To hear one again, choose it under History.</source>
      <translation>もう一度聞くには、「履歴」から選んでください。</translation>
    </message>
    <message>
      <source>When</source>
      <translation>日時</translation>
    </message>
    <message>
      <source>You already have everything in that file.</source>
      <translation>このファイルの内容は、すでにすべて取り込まれています。</translation>
    </message>
    <message>
      <source>You said</source>
      <translation>発音した文</translation>
    </message>
    <message>
      <source>Your teacher checked this take.</source>
      <translation>先生がこの録音を確認しました。</translation>
    </message>
    <message>
      <source>Your teacher's comments</source>
      <translation>先生からのコメント</translation>
    </message>
    <message>
      <source>Your teacher's feedback</source>
      <translation>先生からのフィードバック</translation>
    </message>
    <message>
      <source>due {day}</source>
      <translation>期限 {day}</translation>
    </message>
    <message>
      <source>handed in {time}</source>
      <translation>{time} に提出</translation>
    </message>
    <message>
      <source>saved {time}</source>
      <translation>{time} に保存</translation>
    </message>
    <message>
      <source>your best take counts</source>
      <translation>最高点の録音が成績になります</translation>
    </message>
    <message>
      <source>your first take counts</source>
      <translation>最初の録音が成績になります</translation>
    </message>
    <message>
      <source>your last take counts</source>
      <translation>最後の録音が成績になります</translation>
    </message>
    <message>
      <source>{done} of {total} done</source>
      <translation>{done} / {total} 完了</translation>
    </message>
  </context>
  <context>
    <name>LooseEndsSheet</name>
    <message>
      <source>Dismiss</source>
      <translation>一覧から外す</translation>
    </message>
    <message>
      <source>Item or file</source>
      <translation>項目またはファイル</translation>
    </message>
    <message>
      <source>Learner</source>
      <translation>学習者</translation>
    </message>
    <message>
      <source>Leave out of the mark</source>
      <translation>点数に含めない</translation>
    </message>
    <message>
      <source>Mark it right or wrong…</source>
      <translation>正誤を付ける…</translation>
    </message>
    <message>
      <source>Needs your attention</source>
      <translation>要確認</translation>
    </message>
    <message>
      <source>Not said: count 0</source>
      <translation>言っていない（0点）</translation>
    </message>
    <message>
      <source>Nothing needs your attention.</source>
      <translation>確認が必要なものはありません。</translation>
    </message>
    <message>
      <source>Problem</source>
      <translation>問題</translation>
    </message>
    <message>
      <source>Scoring</source>
      <translation>採点しています</translation>
    </message>
    <message>
      <source>Until you decide, these are left out of the marks. For an item that was not found, you hear the speech that matched no item.</source>
      <translation>先生が決めるまで、これらは点数に含まれません。見つからなかった項目では、どの項目にも当てはまらなかった音声が再生されます。</translation>
    </message>
    <message>
      <source>Whose is it?</source>
      <translation>誰の録音ですか？</translation>
    </message>
    <message>
      <source>▶ Listen</source>
      <translation>▶ 聞く</translation>
    </message>
  </context>
  <context>
    <name>MarksSheet</name>
    <message>
      <source>A comment for the learner</source>
      <translation>学習者へのコメント</translation>
    </message>
    <message>
      <source>Comment</source>
      <translation>コメント</translation>
    </message>
    <message>
      <source>Confirm and next</source>
      <translation>確定して次へ</translation>
    </message>
    <message>
      <source>Confirmed</source>
      <translation>確定済み</translation>
    </message>
    <message>
      <source>Ctrl+Enter confirms. Alt+1 to 9 add a phrase.</source>
      <translation>Ctrl+Enter で確定、Alt+1〜9 で定型文を挿入します。</translation>
    </message>
    <message>
      <source>Forget</source>
      <translation>削除</translation>
    </message>
    <message>
      <source>Learners</source>
      <translation>学習者</translation>
    </message>
    <message>
      <source>Mark</source>
      <translation>点数</translation>
    </message>
    <message>
      <source>Mark out of 100</source>
      <translation>点数（100点満点）</translation>
    </message>
    <message>
      <source>Marks and comments</source>
      <translation>点数とコメント</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>名前</translation>
    </message>
    <message>
      <source>Save the comment, or the selected words</source>
      <translation>コメントまたは選択部分を保存</translation>
    </message>
    <message>
      <source>Saved phrases</source>
      <translation>定型文</translation>
    </message>
    <message>
      <source>The tutor's suggestion</source>
      <translation>参考点</translation>
    </message>
  </context>
  <context>
    <name>Messages</name>
    <message>
      <source>That file holds takes. Import it at the teacher's desk.</source>
      <translation>このファイルには録音が入っています。先生のページで取り込んでください。</translation>
    </message>
    <message>
      <source>Those comments are for another learner.</source>
      <translation>このコメントは別の学習者あてです。</translation>
    </message>
  </context>
  <context>
    <name>RecordingsSheet</name>
    <message>
      <source>Add as named</source>
      <translation>この名前で追加</translation>
    </message>
    <message>
      <source>Any of the items</source>
      <translation>すべての項目から探す</translation>
    </message>
    <message>
      <source>Choose a learner</source>
      <translation>学習者を選ぶ</translation>
    </message>
    <message>
      <source>File</source>
      <translation>ファイル</translation>
    </message>
    <message>
      <source>For the selected files:</source>
      <translation>選択したファイル：</translation>
    </message>
    <message>
      <source>Item</source>
      <translation>項目</translation>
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
      <source>New files: {files}. Collected before: {repeated}. Takes: {takes}.</source>
      <translation>新しいファイル：{files}。回収済み：{repeated}。録音：{takes}。</translation>
    </message>
    <message>
      <source>New: {name}</source>
      <translation>新規：{name}</translation>
    </message>
    <message>
      <source>Not known</source>
      <translation>不明</translation>
    </message>
    <message>
      <source>Recordings</source>
      <translation>録音</translation>
    </message>
    <message>
      <source>Score them</source>
      <translation>採点する</translation>
    </message>
    <message>
      <source>The sender is known for {known} of {total}. You can listen to the others afterwards, under “Needs your attention”.</source>
      <translation>{total} 件中 {known} 件の提出者が分かりました。残りは、あとで「要確認」から聞けます。</translation>
    </message>
  </context>
</TS>
