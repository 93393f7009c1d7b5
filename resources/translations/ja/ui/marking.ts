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
</TS>
