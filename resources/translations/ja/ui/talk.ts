<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
  <context>
    <name>ComparisonSheet</name>
    <message>
      <source>A machine transcript can hide errors.</source>
      <translation>自動の文字起こしでは、誤りを見逃すことがあります。</translation>
    </message>
    <message>
      <source>Better</source>
      <translation>よくなった</translation>
    </message>
    <message>
      <source>Change</source>
      <translation>変化</translation>
    </message>
    <message>
      <source>Click a word or a sentence to hear it then, and now.</source>
      <translation>単語や文をクリックすると、前回、今回の順に再生します。</translation>
    </message>
    <message>
      <source>Compare two rehearsals</source>
      <translation>2回の練習を比べる</translation>
    </message>
    <message>
      <source>Completeness</source>
      <translation>読めた割合</translation>
    </message>
    <message>
      <source>Different engines scored them, so a change may be the engine’s.</source>
      <translation>採点したエンジンが異なるため、変化はその差によるものかもしれません。</translation>
    </message>
    <message>
      <source>Fluency</source>
      <translation>流暢さ</translation>
    </message>
    <message>
      <source>From {then:.0f} to {now:.0f}</source>
      <translation>{then:.0f}点 → {now:.0f}点</translation>
    </message>
    <message>
      <source>Intelligibility (estimated)</source>
      <translation>了解度（推定）</translation>
    </message>
    <message>
      <source>Left out then, said now</source>
      <translation>前回は抜けていて、今回は言えた文</translation>
    </message>
    <message>
      <source>Monotone, % of the speech</source>
      <translation>単調な部分（%）</translation>
    </message>
    <message>
      <source>Nothing got clearly better.</source>
      <translation>はっきりよくなったところはありません。</translation>
    </message>
    <message>
      <source>Nothing got clearly worse.</source>
      <translation>はっきり悪くなったところはありません。</translation>
    </message>
    <message>
      <source>Now</source>
      <translation>今回</translation>
    </message>
    <message>
      <source>Pace, in {unit}</source>
      <translation>速さ（{unit}）</translation>
    </message>
    <message>
      <source>Pauses in phrases, a minute</source>
      <translation>句の途中の間（回/分）</translation>
    </message>
    <message>
      <source>Pronunciation</source>
      <translation>発音</translation>
    </message>
    <message>
      <source>Prosody</source>
      <translation>韻律</translation>
    </message>
    <message>
      <source>Said then, left out now</source>
      <translation>前回は言えて、今回は抜けた文</translation>
    </message>
    <message>
      <source>Skipped sentences lower Pronunciation.</source>
      <translation>文を読み飛ばすと「発音」の点数が下がります。</translation>
    </message>
    <message>
      <source>The audio file is missing.</source>
      <translation>音声ファイルが見つかりません。</translation>
    </message>
    <message>
      <source>The other rehearsal</source>
      <translation>比べる相手</translation>
    </message>
    <message>
      <source>The texts differ: only what both have is compared.</source>
      <translation>原稿が異なるため、共通する部分だけを比べています。</translation>
    </message>
    <message>
      <source>Then</source>
      <translation>前回</translation>
    </message>
    <message>
      <source>This talk against</source>
      <translation>比べる発表</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>時間</translation>
    </message>
    <message>
      <source>Worse</source>
      <translation>悪くなった</translation>
    </message>
    <message>
      <source>■ Stop</source>
      <translation>■ 停止</translation>
    </message>
  </context>
  <context>
    <name>FirstFixes</name>
    <message>
      <source>Fix first</source>
      <translation>まず直すところ</translation>
    </message>
    <message>
      <source>No sound stood out as needing work.</source>
      <translation>特に直すべき音はありませんでした。</translation>
    </message>
    <message>
      <source>Pace</source>
      <translation>速さ</translation>
    </message>
    <message>
      <source>in {count} words</source>
      <translation>{count}語で</translation>
    </message>
    <message>
      <source>▶ Me</source>
      <translation>▶ 自分</translation>
    </message>
    <message>
      <source>▶ Model</source>
      <translation>▶ お手本</translation>
    </message>
  </context>
  <context>
    <name>MarkedText</name>
    <message>
      <source>The text of the talk</source>
      <translation>発表の原稿</translation>
    </message>
    <message>
      <source>Up and down play each sentence, and left and right each marked part.</source>
      <translation>上下キーで文を、左右キーで印のついた部分を順に再生します。</translation>
    </message>
  </context>
  <context>
    <name>PaceLane</name>
    <message>
      <source>Pace along the talk</source>
      <translation>速さの推移</translation>
    </message>
  </context>
  <context>
    <name>Passage</name>
    <message>
      <source>+ Improvised</source>
      <translation>+ アドリブ</translation>
    </message>
    <message>
      <source>Not heard:</source>
      <translation>聞き取れず：</translation>
    </message>
    <message>
      <source>Skipped:</source>
      <translation>読み飛ばし：</translation>
    </message>
    <message>
      <source>Too noisy or distorted to score:</source>
      <translation>雑音や音割れのため採点できず：</translation>
    </message>
    <message>
      <source>{name} ({n} s)</source>
      <translation>{name}（{n}秒）</translation>
    </message>
    <message>
      <source>↻ Repeated: “{text}”</source>
      <translation>↻ 言い直し：「{text}」</translation>
    </message>
  </context>
  <context>
    <name>PitchLane</name>
    <message>
      <source>Pitch along the talk</source>
      <translation>声の高さの推移</translation>
    </message>
  </context>
  <context>
    <name>Recorder</name>
    <message>
      <source>Discard…</source>
      <translation>破棄…</translation>
    </message>
    <message>
      <source>Microphone</source>
      <translation>マイク</translation>
    </message>
    <message>
      <source>Microphone level</source>
      <translation>マイクの音量</translation>
    </message>
    <message>
      <source>Opening the microphone…</source>
      <translation>マイクを準備しています…</translation>
    </message>
    <message>
      <source>Recording</source>
      <translation>録音中</translation>
    </message>
    <message>
      <source>Script</source>
      <translation>原稿</translation>
    </message>
    <message>
      <source>Speak freely. Your words are transcribed once you stop.</source>
      <translation>自由に話してください。録音を止めると、文字起こしをします。</translation>
    </message>
    <message>
      <source>The script follows your voice. Space or ↓ scrolls it, and Ctrl+R stops.</source>
      <translation>原稿は声に合わせて進みます。スペースキーか ↓ でスクロール、Ctrl+R で停止します。</translation>
    </message>
    <message>
      <source>Time used</source>
      <translation>経過時間</translation>
    </message>
  </context>
  <context>
    <name>ScoreLane</name>
    <message>
      <source>Scores along the talk</source>
      <translation>点数の推移</translation>
    </message>
  </context>
  <context>
    <name>ScoringStrip</name>
    <message>
      <source>A talk with no script needs the transcriber, or its text from you.</source>
      <translation>原稿のない発表は、文字起こしモデルをダウンロードするか、話した内容を入力してください。</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>キャンセル</translation>
    </message>
    <message>
      <source>Change the script…</source>
      <translation>原稿を変更…</translation>
    </message>
    <message>
      <source>Correct the transcript…</source>
      <translation>文字起こしを修正…</translation>
    </message>
    <message>
      <source>No words were transcribed.</source>
      <translation>文字起こしできた単語がありません。</translation>
    </message>
    <message>
      <source>Score it now</source>
      <translation>今すぐ採点</translation>
    </message>
    <message>
      <source>Scoring progress</source>
      <translation>採点の進み具合</translation>
    </message>
    <message>
      <source>Scoring: {share:.0%}. You can practise meanwhile.</source>
      <translation>採点中：{share:.0%}。その間も練習できます。</translation>
    </message>
    <message>
      <source>The recording is kept, and can be scored against another script.</source>
      <translation>録音は保存されています。別の原稿で採点し直せます。</translation>
    </message>
    <message>
      <source>Transcribing and scoring: {share:.0%}. You can practise meanwhile.</source>
      <translation>文字起こしと採点中：{share:.0%}。その間も練習できます。</translation>
    </message>
    <message>
      <source>Type what you said…</source>
      <translation>話した内容を入力…</translation>
    </message>
    <message>
      <source>Waiting for another talk to be scored. You can practise meanwhile.</source>
      <translation>ほかの発表の採点を待っています。その間も練習できます。</translation>
    </message>
    <message>
      <source>You can score this talk now or later.</source>
      <translation>この発表は、今すぐでも、あとからでも採点できます。</translation>
    </message>
    <message>
      <source>Your corrected text has not been scored or saved yet.</source>
      <translation>修正した文章は、まだ採点も保存もされていません。</translation>
    </message>
  </context>
  <context>
    <name>Summary</name>
    <message>
      <source>Intelligibility</source>
      <translation>了解度</translation>
    </message>
    <message>
      <source>Monotone</source>
      <translation>単調さ</translation>
    </message>
    <message>
      <source>Pace</source>
      <translation>速さ</translation>
    </message>
    <message>
      <source>Pauses</source>
      <translation>間</translation>
    </message>
    <message>
      <source>Pronunciation</source>
      <translation>発音</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>時間</translation>
    </message>
    <message>
      <source>inside phrases</source>
      <translation>句の途中の回数</translation>
    </message>
    <message>
      <source>lowered: unclear transcript</source>
      <translation>文字起こしが不明瞭なため減点</translation>
    </message>
    <message>
      <source>no limit set</source>
      <translation>制限時間なし</translation>
    </message>
    <message>
      <source>not checked against teachers</source>
      <translation>教師の評価とは未照合</translation>
    </message>
    <message>
      <source>of the speech</source>
      <translation>発話中の割合</translation>
    </message>
    <message>
      <source>of words, estimated</source>
      <translation>伝わる単語（推定）</translation>
    </message>
    <message>
      <source>out of 100</source>
      <translation>100点満点</translation>
    </message>
    <message>
      <source>the teacher’s score</source>
      <translation>先生の点数</translation>
    </message>
    <message>
      <source>{score:.0f} without skips</source>
      <translation>読み飛ばしを除くと{score:.0f}</translation>
    </message>
  </context>
  <context>
    <name>TalkBar</name>
    <message>
      <source>Compare…</source>
      <translation>比べる…</translation>
    </message>
    <message>
      <source>Drill weak words</source>
      <translation>苦手な単語を練習</translation>
    </message>
    <message>
      <source>Key: {key}</source>
      <translation>キー：{key}</translation>
    </message>
    <message>
      <source>New talk</source>
      <translation>新しい発表</translation>
    </message>
    <message>
      <source>Open audio or video…</source>
      <translation>音声や動画を開く…</translation>
    </message>
    <message>
      <source>Presentations</source>
      <translation>発表</translation>
    </message>
    <message>
      <source>Record</source>
      <translation>録音</translation>
    </message>
    <message>
      <source>Rehearse again</source>
      <translation>もう一度練習</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>停止</translation>
    </message>
    <message>
      <source>Two scored talks can be compared.</source>
      <translation>採点済みの発表が2つあると比べられます。</translation>
    </message>
  </context>
  <context>
    <name>TalkFindings</name>
    <message>
      <source>Delivery</source>
      <translation>話し方</translation>
    </message>
    <message>
      <source>From {time}, {share:.0%} of the talk</source>
      <translation>{time} から、発表全体の{share:.0%}</translation>
    </message>
    <message>
      <source>Left out</source>
      <translation>抜けています</translation>
    </message>
    <message>
      <source>Likely missed at {times}</source>
      <translation>伝わりにくい箇所：{times}</translation>
    </message>
    <message>
      <source>No particular sound stood out as wrong.</source>
      <translation>特に気になる音はありませんでした。</translation>
    </message>
    <message>
      <source>No pause inside a phrase, monotone stretch or aside stood out.</source>
      <translation>句の途中の間、単調な部分、原稿にない発話は目立ちませんでした。</translation>
    </message>
    <message>
      <source>No word stood out as likely to be missed.</source>
      <translation>特に伝わりにくい単語はありませんでした。</translation>
    </message>
    <message>
      <source>Pause inside a phrase</source>
      <translation>句の途中の間</translation>
    </message>
    <message>
      <source>Pauses, monotone stretches, and departures from the text</source>
      <translation>間、単調な部分、原稿と違う部分</translation>
    </message>
    <message>
      <source>Sounds</source>
      <translation>音</translation>
    </message>
    <message>
      <source>Sounds most often wrong</source>
      <translation>誤りの多い音</translation>
    </message>
    <message>
      <source>The time spent under each heading</source>
      <translation>見出しごとにかかった時間</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>時間</translation>
    </message>
    <message>
      <source>Words</source>
      <translation>単語</translation>
    </message>
    <message>
      <source>Words that a listener would most likely miss</source>
      <translation>聞き手に伝わりにくい単語</translation>
    </message>
    <message>
      <source>{seconds:.1f} s at {time}</source>
      <translation>{time} から{seconds:.1f}秒</translation>
    </message>
    <message>
      <source>{sound} sounded like {heard}</source>
      <translation>{sound} が {heard} に聞こえた</translation>
    </message>
    <message>
      <source>{sound} was left out</source>
      <translation>{sound} が抜けていた</translation>
    </message>
    <message>
      <source>{wrong} of {said} wrong: {words}</source>
      <translation>{said}回中{wrong}回：{words}</translation>
    </message>
    <message>
      <source>▨ Monotone</source>
      <translation>▨ 単調</translation>
    </message>
  </context>
  <context>
    <name>TalkForm</name>
    <message>
      <source>Microphone</source>
      <translation>マイク</translation>
    </message>
    <message>
      <source>Microphone level</source>
      <translation>マイクの音量</translation>
    </message>
    <message>
      <source>None</source>
      <translation>なし</translation>
    </message>
    <message>
      <source>Open a script</source>
      <translation>原稿を開く</translation>
    </message>
    <message>
      <source>Open a script…</source>
      <translation>原稿を開く…</translation>
    </message>
    <message>
      <source>Script</source>
      <translation>原稿</translation>
    </message>
    <message>
      <source>Time limit</source>
      <translation>制限時間</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>タイトル</translation>
    </message>
    <message>
      <source>Title (optional)</source>
      <translation>タイトル（省略可）</translation>
    </message>
    <message>
      <source>Type or paste what you will say, in English or Japanese.</source>
      <translation>話す内容を、英語か日本語で入力するか貼り付けてください。</translation>
    </message>
    <message>
      <source>With no script, an English talk is transcribed on this computer. A machine transcript can hide errors, so a script is better.</source>
      <translation>原稿がない場合、英語の発表はこのパソコンの中で文字起こしされます。自動の文字起こしでは誤りを見逃すことがあるため、原稿の入力をおすすめします。</translation>
    </message>
    <message>
      <source>You may skip, repeat and improvise, for up to {minutes:.0f} minutes.</source>
      <translation>読み飛ばし、言い直し、アドリブがあってもかまいません。最長{minutes:.0f}分です。</translation>
    </message>
    <message>
      <source>Your talks</source>
      <translation>これまでの発表</translation>
    </message>
    <message>
      <source>Your talks will appear here.</source>
      <translation>録音した発表がここに表示されます。</translation>
    </message>
  </context>
  <context>
    <name>TalkPage</name>
    <message>
      <source>Discard</source>
      <translation>破棄</translation>
    </message>
    <message>
      <source>Discard this recording?</source>
      <translation>この録音を破棄しますか？</translation>
    </message>
    <message>
      <source>Drop one file at a time.</source>
      <translation>ファイルは1つずつドロップしてください。</translation>
    </message>
    <message>
      <source>One moment…</source>
      <translation>少々お待ちください…</translation>
    </message>
    <message>
      <source>Open a recording</source>
      <translation>録音を開く</translation>
    </message>
    <message>
      <source>Presentations</source>
      <translation>発表</translation>
    </message>
    <message>
      <source>Recording goes on until you choose.</source>
      <translation>どちらかを選ぶまで、録音は続きます。</translation>
    </message>
  </context>
  <context>
    <name>TalkTimeline</name>
    <message>
      <source>Pace, in {unit}</source>
      <translation>速さ（{unit}）</translation>
    </message>
    <message>
      <source>Pitch, in semitones</source>
      <translation>声の高さ（半音）</translation>
    </message>
    <message>
      <source>Scores</source>
      <translation>点数</translation>
    </message>
    <message>
      <source>Sentences</source>
      <translation>文の数</translation>
    </message>
    <message>
      <source>Sentences at a time: {count}</source>
      <translation>1点あたりの文の数：{count}</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>時間</translation>
    </message>
    <message>
      <source>Zoom</source>
      <translation>ズーム</translation>
    </message>
    <message>
      <source>Zoom in</source>
      <translation>拡大</translation>
    </message>
    <message>
      <source>Zoom out</source>
      <translation>縮小</translation>
    </message>
    <message>
      <source>{sign} Pause inside a phrase</source>
      <translation>{sign} 句の途中の間</translation>
    </message>
    <message>
      <source>│ Time limit</source>
      <translation>│ 制限時間</translation>
    </message>
    <message>
      <source>■ Intelligibility (estimated)</source>
      <translation>■ 了解度（推定）</translation>
    </message>
    <message>
      <source>▨ Monotone</source>
      <translation>▨ 単調</translation>
    </message>
    <message>
      <source>● Pronunciation</source>
      <translation>● 発音</translation>
    </message>
  </context>
  <context>
    <name>TalkView</name>
    <message>
      <source>Click to listen</source>
      <translation>クリックで再生</translation>
    </message>
    <message>
      <source>The audio file is missing.</source>
      <translation>音声ファイルが見つかりません。</translation>
    </message>
    <message>
      <source>The talk is saved in your history.</source>
      <translation>発表は履歴に保存されています。</translation>
    </message>
    <message>
      <source>not judged</source>
      <translation>判定なし</translation>
    </message>
    <message>
      <source>skipped</source>
      <translation>読み飛ばし</translation>
    </message>
    <message>
      <source>weak</source>
      <translation>苦手</translation>
    </message>
    <message>
      <source>{sign} pause</source>
      <translation>{sign} 間</translation>
    </message>
    <message>
      <source>■ Stop</source>
      <translation>■ 停止</translation>
    </message>
    <message>
      <source>▶ Model</source>
      <translation>▶ お手本</translation>
    </message>
    <message>
      <source>▶ Play</source>
      <translation>▶ 再生</translation>
    </message>
  </context>
  <context>
    <name>TalkWording</name>
    <message>
      <source>Aim for {low}–{high} {unit}: breathe after each sentence.</source>
      <translation>{low}〜{high} {unit}が目安です。一文ごとに息をつぎましょう。</translation>
    </message>
    <message>
      <source>Aim for {low}–{high} {unit}: run each phrase together.</source>
      <translation>{low}〜{high} {unit}が目安です。句をひと息で続けて言いましょう。</translation>
    </message>
    <message>
      <source>Easy to follow</source>
      <translation>聞きやすい速さ</translation>
    </message>
    <message>
      <source>Fast</source>
      <translation>速い</translation>
    </message>
    <message>
      <source>Sentence {first}</source>
      <translation>第{first}文</translation>
    </message>
    <message>
      <source>Sentences {first}–{last}</source>
      <translation>第{first}〜{last}文</translation>
    </message>
    <message>
      <source>Slow</source>
      <translation>ゆっくり</translation>
    </message>
    <message>
      <source>The text is a machine transcript, which can hide errors: a word said wrongly may be written as another word, and pass. It may also mark a word that you never said.</source>
      <translation>この文章は自動の文字起こしです。誤って発音した単語が別の単語として書き起こされ、誤りを見逃すことがあります。言っていない単語が誤りとされることもあります。</translation>
    </message>
    <message>
      <source>To end in time, cut about {count} morae.</source>
      <translation>時間内に終えるには、約{count}拍減らしましょう。</translation>
    </message>
    <message>
      <source>To end in time, cut about {count} words.</source>
      <translation>時間内に終えるには、約{count}語減らしましょう。</translation>
    </message>
    <message>
      <source>Within {low}–{high} {unit}.</source>
      <translation>目安の {low}〜{high} {unit}に収まっています。</translation>
    </message>
    <message>
      <source>intelligibility {figure:.0f}</source>
      <translation>了解度 {figure:.0f}</translation>
    </message>
    <message>
      <source>morae a minute</source>
      <translation>拍/分</translation>
    </message>
    <message>
      <source>pace {figure:.0f}</source>
      <translation>速さ {figure:.0f}</translation>
    </message>
    <message>
      <source>pronunciation {figure:.0f}</source>
      <translation>発音 {figure:.0f}</translation>
    </message>
    <message>
      <source>words a minute</source>
      <translation>語/分</translation>
    </message>
    <message>
      <source>{time} left of {limit}</source>
      <translation>制限 {limit} まで残り {time}</translation>
    </message>
    <message>
      <source>{time} over the {limit} limit</source>
      <translation>制限 {limit} を {time} 超過</translation>
    </message>
  </context>
  <context>
    <name>TranscriberButton</name>
    <message>
      <source>Download the transcriber ({total:.0f} MB)</source>
      <translation>文字起こしモデルをダウンロード（{total:.0f} MB）</translation>
    </message>
  </context>
  <context>
    <name>TranscriptSheet</name>
    <message>
      <source>Change the script</source>
      <translation>原稿を変更</translation>
    </message>
    <message>
      <source>Correct the transcript</source>
      <translation>文字起こしを修正</translation>
    </message>
    <message>
      <source>First type the words that you said.</source>
      <translation>まず、話した内容を入力してください。</translation>
    </message>
    <message>
      <source>Score again</source>
      <translation>再採点</translation>
    </message>
    <message>
      <source>Transcript</source>
      <translation>文字起こし</translation>
    </message>
    <message>
      <source>Write the words that you meant to say, not what they sounded like. Each word is judged against this text.</source>
      <translation>聞こえたとおりではなく、言おうとした単語を書いてください。この文章をもとに、単語ごとに判定します。</translation>
    </message>
    <message>
      <source>■ Stop</source>
      <translation>■ 停止</translation>
    </message>
    <message>
      <source>▶ Play</source>
      <translation>▶ 再生</translation>
    </message>
    <message>
      <source>▶ Play this sentence</source>
      <translation>▶ この文を再生</translation>
    </message>
  </context>
</TS>
