<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
  <context>
    <name>Messages</name>
    <message>
      <source>A time limit must be above 0, and no more than a day.</source>
      <translation>制限時間は0より長く、1日以内にしてください。</translation>
    </message>
    <message>
      <source>Among how many words the everyday model hesitates, on average.</source>
      <translation>日常英語のモデルが、次の単語を平均何語の中から迷うか。</translation>
    </message>
    <message>
      <source>Among how many words the in-domain model hesitates, on average.</source>
      <translation>分野のモデルが、次の単語を平均何語の中から迷うか。</translation>
    </message>
    <message>
      <source>Cannot save the take in {0}: {1}.</source>
      <translation>{0} に録音を保存できません：{1}。</translation>
    </message>
    <message>
      <source>Checks of confusable pairs passed, from 1 (under 70%) to 4 (90% or more).</source>
      <translation>まぎらわしい音のペアの正解率。1（70%未満）〜4（90%以上）。</translation>
    </message>
    <message>
      <source>Everyday perplexity, raised for the words that it lacks.</source>
      <translation>日常英語のパープレキシティを、未知語の分だけ補正した値。</translation>
    </message>
    <message>
      <source>Extra sounds recognised, as a share of the text's sounds.</source>
      <translation>余分に認識された音の、文の音の数に対する割合。</translation>
    </message>
    <message>
      <source>How fast the sound changes from one 10 ms frame to the next.</source>
      <translation>10ミリ秒のフレームごとに、音が変化する速さ。</translation>
    </message>
    <message>
      <source>How much morae or syllables differ in length, in seconds.</source>
      <translation>拍や音節の長さのばらつき（秒）。</translation>
    </message>
    <message>
      <source>How much that speed of change varies: its standard deviation.</source>
      <translation>その変化の速さのばらつき（標準偏差）。</translation>
    </message>
    <message>
      <source>How much that speed of change varies: its variance.</source>
      <translation>その変化の速さのばらつき（分散）。</translation>
    </message>
    <message>
      <source>How much the loudness varies, in decibels.</source>
      <translation>声の大きさのばらつき（デシベル）。</translation>
    </message>
    <message>
      <source>How much the pitch varies, in semitones. Low is monotone.</source>
      <translation>声の高さのばらつき（半音）。小さいほど単調です。</translation>
    </message>
    <message>
      <source>How unexpected the wording is for the in-domain text, in bits a word.</source>
      <translation>分野の文章から見た、言い回しの意外さ（1語あたりのビット数）。</translation>
    </message>
    <message>
      <source>How unexpected the wording is in everyday English, in bits a word.</source>
      <translation>日常英語から見た、言い回しの意外さ（1語あたりのビット数）。</translation>
    </message>
    <message>
      <source>How well the speech fits any run of sounds under the native model.</source>
      <translation>母語話者モデルでの、任意の音の並びに対する適合度。</translation>
    </message>
    <message>
      <source>How well the speech fits the text under the model adapted to learners.</source>
      <translation>学習者に適応させたモデルでの、文に対する適合度。</translation>
    </message>
    <message>
      <source>How well the speech fits the text under the native model. Higher is closer.</source>
      <translation>母語話者モデルでの、文に対する適合度。大きいほど近い発音です。</translation>
    </message>
    <message>
      <source>In-domain perplexity, raised for the words that it lacks.</source>
      <translation>分野のパープレキシティを、未知語の分だけ補正した値。</translation>
    </message>
    <message>
      <source>No speech was heard. Check the microphone, and record the talk again.</source>
      <translation>声が聞こえませんでした。マイクを確認して、発表をもう一度録音してください。</translation>
    </message>
    <message>
      <source>Only English can be transcribed: give this talk's script.</source>
      <translation>文字起こしができるのは英語だけです。この発表の原稿を入力してください。</translation>
    </message>
    <message>
      <source>Phones or morae a second, without silences.</source>
      <translation>無音を除いた、1秒あたりの音素数または拍数。</translation>
    </message>
    <message>
      <source>The engine's own overall score, before the teachers' calibration.</source>
      <translation>先生の評価で調整する前の、エンジン自身の総合点。</translation>
    </message>
    <message>
      <source>The fit of English sounds less that of Japanese ones. Higher is more English.</source>
      <translation>英語の音と日本語の音の適合度の差。大きいほど英語らしい発音です。</translation>
    </message>
    <message>
      <source>The in-domain text</source>
      <translation>分野の文章</translation>
    </message>
    <message>
      <source>The native model's fit less that of the model adapted to this class.</source>
      <translation>母語話者モデルと、このクラスに適応させたモデルの適合度の差。</translation>
    </message>
    <message>
      <source>The native model's fit less the learners' model's, for any run of sounds.</source>
      <translation>任意の音の並びに対する、母語話者モデルと学習者モデルの適合度の差。</translation>
    </message>
    <message>
      <source>The native model's fit less the learners' model's. Higher is more like a native.</source>
      <translation>母語話者モデルと学習者モデルの適合度の差。大きいほど母語話者に近い発音です。</translation>
    </message>
    <message>
      <source>The share of the text's sounds recognised, less the extra sounds.</source>
      <translation>文の音のうち正しく認識された割合から、余分な音の分を引いた値。</translation>
    </message>
    <message>
      <source>The share of the text's sounds that were recognised as other sounds.</source>
      <translation>文の音のうち、別の音として認識された割合。</translation>
    </message>
    <message>
      <source>The share of the text's sounds that were recognised.</source>
      <translation>文の音のうち、正しく認識された割合。</translation>
    </message>
    <message>
      <source>The share of the text's sounds with nothing recognised in their place.</source>
      <translation>文の音のうち、何も認識されなかった割合。</translation>
    </message>
    <message>
      <source>The share of words that a recogniser of everyday English got.</source>
      <translation>日常英語の音声認識が正しく認識した単語の割合。</translation>
    </message>
    <message>
      <source>The share of words that a recogniser of the in-domain text got.</source>
      <translation>分野の文章にもとづく音声認識が正しく認識した単語の割合。</translation>
    </message>
    <message>
      <source>The share of words that the everyday recogniser dropped.</source>
      <translation>日常英語の音声認識で抜け落ちた単語の割合。</translation>
    </message>
    <message>
      <source>The share of words that the in-domain recogniser dropped.</source>
      <translation>分野の文章にもとづく音声認識で抜け落ちた単語の割合。</translation>
    </message>
    <message>
      <source>The text's fit less the best fit of any sounds. Near 0 is best.</source>
      <translation>文に対する適合度と、最もよく合う音の並びの適合度の差。0に近いほどよい値です。</translation>
    </message>
    <message>
      <source>{0} is over the limit of {1} MB.</source>
      <translation>{0} は上限の {1} MB を超えています。</translation>
    </message>
  </context>
</TS>
