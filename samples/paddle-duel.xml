<!-- Two players, first to five. Where the ball meets a paddle sets its angle (deflect), and a moving paddle lends
     it speed (transfer). -->
<game>
  <window name="Paddle Duel">
    <width>800</width>
    <height>500</height>
    <background>#10142a</background>
    <fullscreen>false</fullscreen>
    <framerate>60</framerate>
  </window>
  <physics>exact</physics>
  <variables>
    <variable name="speed">7</variable>
    <variable name="length">90</variable>
    <variable name="goal">5</variable>
  </variables>
  <objects>
    <object name="net">
      <sprite>
        <grid>
          <columns>1</columns><rows>13</rows><padding><x>0</x><y>20</y></padding>
          <rectangle><width>4</width><height>20</height><color>#2b3360</color></rectangle>
        </grid>
      </sprite>
      <position><x>window.width.center - 2</x><y>0</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
    <object name="leftscore">
      <sprite><text><number>left.score</number><size>80</size><color>#2f6f9f</color></text></sprite>
      <position><x>window.width.center - 50 - leftscore.width</x><y>30</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
    <object name="rightscore">
      <sprite><text><number>right.score</number><size>80</size><color>#a06a2a</color></text></sprite>
      <position><x>window.width.center + 50</x><y>30</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
    <object name="left" class="paddle">
      <sprite><rectangle><width>14</width><height>length</height><color>#4cc2ff</color></rectangle></sprite>
      <position><x>30</x><y>window.height.center - length / 2</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision edge="vertical"><stick /></collision>
      </collisions>
      <actions>
        <action name="up"><move direction="up">speed</move></action>
        <action name="down"><move direction="down">speed</move></action>
      </actions>
      <variables>
        <variable name="score">0</variable>
      </variables>
    </object>
    <object name="right" class="paddle">
      <sprite><rectangle><width>14</width><height>length</height><color>#ffb04c</color></rectangle></sprite>
      <position><x>window.right - 44</x><y>window.height.center - length / 2</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision edge="vertical"><stick /></collision>
      </collisions>
      <actions>
        <action name="up"><move direction="up">speed</move></action>
        <action name="down"><move direction="down">speed</move></action>
      </actions>
      <variables>
        <variable name="score">0</variable>
      </variables>
    </object>
    <!-- Two pegs knock a level ball off its line, so that no rally can stall. -->
    <group name="pegs" class="peg">
      <sprite><circle><radius>16</radius><color>#8f7bff</color></circle></sprite>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>true</enabled></collisions>
      <member><position><x>window.width.center - 16</x><y>150</y></position></member>
      <member><position><x>window.width.center - 16</x><y>318</y></position></member>
    </group>
    <object name="ball">
      <sprite><circle><radius>8</radius></circle></sprite>
      <position><x>window.width.center - 8</x><y>window.height.center - 8</y></position>
      <velocity><x>6</x><y><random min="1.5" max="3" /></y></velocity>
      <acceleration><x>0</x><y>0.012</y></acceleration>
      <collisions>
        <enabled>true</enabled>
        <collision edge="vertical"><bounce /></collision>
        <collision edge="left"><inc variable="right.score" /><reset /><bounce /></collision>
        <collision edge="right"><inc variable="left.score" /><reset /><bounce /></collision>
        <collision class="peg"><bounce /></collision>
        <!-- Each return adds a little pace, up to a limit. -->
        <collision class="paddle" side="horizontal"><slower>11</slower><bounce>1.12</bounce></collision>
        <collision class="paddle" side="horizontal"><deflect>50</deflect></collision>
        <collision class="paddle" side="horizontal"><slower>11</slower><transfer>0.25</transfer></collision>
      </collisions>
    </object>
    <!-- Words for the title and the two endings -->
    <object name="title">
      <sprite><text><content>PADDLE DUEL</content><size>84</size><color>#4cc2ff</color></text></sprite>
      <position><x>window.width.center - title.width / 2</x><y>130</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
    <object name="help">
      <sprite><text><content>left: W and S      right: up and down      first to five</content><size>22</size><color>#aab2d8</color></text></sprite>
      <position><x>window.width.center - help.width / 2</x><y>230</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
    <object name="prompt">
      <sprite><text><content>press space</content><size>28</size></text></sprite>
      <position><x>window.width.center - prompt.width / 2</x><y>300</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
    <object name="won">
      <sprite><text><content>LEFT WINS</content><size>72</size><color>#4cc2ff</color></text></sprite>
      <position><x>window.width.center - won.width / 2</x><y>170</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
    <object name="lost">
      <sprite><text><content>RIGHT WINS</content><size>72</size><color>#ff5c7a</color></text></sprite>
      <position><x>window.width.center - lost.width / 2</x><y>170</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
  </objects>
  <states>
    <state name="title">
      <shows>
        <show object="left" />
        <show object="right" />
        <show object="title" />
        <show object="help" />
        <show object="prompt" />
      </shows>
      <inputs>
        <input button="space"><push state="playing" /></input>
      </inputs>
    </state>
    <state name="playing">
      <shows>
        <show object="net" />
        <show object="leftscore" />
        <show object="rightscore" />
        <show object="left" />
        <show object="right" />
        <show object="pegs" />
        <show object="ball" />
      </shows>
      <inputs>
        <input button="w"><trigger object="left" action="up" /></input>
        <input button="s"><trigger object="left" action="down" /></input>
        <input button="up"><trigger object="right" action="up" /></input>
        <input button="down"><trigger object="right" action="down" /></input>
      </inputs>
      <conditions>
        <condition object="left" variable="score"><atleast>goal</atleast><push state="won" /></condition>
        <condition object="right" variable="score"><atleast>goal</atleast><push state="lost" /></condition>
      </conditions>
    </state>
    <state name="won">
      <shows>
        <show object="left" />
        <show object="right" />
        <show object="leftscore" />
        <show object="rightscore" />
        <show object="won" />
        <show object="prompt" />
      </shows>
      <inputs>
        <input button="space"><reset /></input>
      </inputs>
    </state>
    <state name="lost">
      <shows>
        <show object="left" />
        <show object="right" />
        <show object="leftscore" />
        <show object="rightscore" />
        <show object="lost" />
        <show object="prompt" />
      </shows>
      <inputs>
        <input button="space"><reset /></input>
      </inputs>
    </state>
  </states>
</game>
