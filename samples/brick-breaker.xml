<!-- Clear the wall with three balls. Exact physics lets a ball that lands on a seam break both bricks and turn
     once. -->
<game>
  <window name="Brick Breaker">
    <width>800</width>
    <height>600</height>
    <background>#141826</background>
    <fullscreen>false</fullscreen>
    <framerate>60</framerate>
  </window>
  <physics>exact</physics>
  <variables>
    <variable name="speed">9</variable>
    <variable name="brick.width">68</variable>
    <variable name="brick.height">22</variable>
  </variables>
  <objects>
    <group name="bricks" class="brick">
      <position><x>42</x></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision object="ball"><inc variable="paddle.score" /><die /></collision>
      </collisions>
      <member>
        <sprite>
          <grid>
            <columns>10</columns><rows>1</rows><padding><x>4</x><y>0</y></padding>
            <rectangle><width>brick.width</width><height>brick.height</height><color>#ff5c7a</color></rectangle>
          </grid>
        </sprite>
        <position><y>90 + 0 * (brick.height + 4)</y></position>
      </member>
      <member>
        <sprite>
          <grid>
            <columns>10</columns><rows>1</rows><padding><x>4</x><y>0</y></padding>
            <rectangle><width>brick.width</width><height>brick.height</height><color>#ff9f4c</color></rectangle>
          </grid>
        </sprite>
        <position><y>90 + 1 * (brick.height + 4)</y></position>
      </member>
      <member>
        <sprite>
          <grid>
            <columns>10</columns><rows>1</rows><padding><x>4</x><y>0</y></padding>
            <rectangle><width>brick.width</width><height>brick.height</height><color>#ffd84c</color></rectangle>
          </grid>
        </sprite>
        <position><y>90 + 2 * (brick.height + 4)</y></position>
      </member>
      <member>
        <sprite>
          <grid>
            <columns>10</columns><rows>1</rows><padding><x>4</x><y>0</y></padding>
            <rectangle><width>brick.width</width><height>brick.height</height><color>#5ce0a0</color></rectangle>
          </grid>
        </sprite>
        <position><y>90 + 3 * (brick.height + 4)</y></position>
      </member>
      <member>
        <sprite>
          <grid>
            <columns>10</columns><rows>1</rows><padding><x>4</x><y>0</y></padding>
            <rectangle><width>brick.width</width><height>brick.height</height><color>#4cc2ff</color></rectangle>
          </grid>
        </sprite>
        <position><y>90 + 4 * (brick.height + 4)</y></position>
      </member>
    </group>
    <object name="paddle">
      <sprite><rectangle><width>120</width><height>14</height><color>#e8ecf8</color></rectangle></sprite>
      <position><x>window.width.center - 60</x><y>window.bottom - 46</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><stick /></collision>
      </collisions>
      <actions>
        <action name="left"><move direction="left">speed</move></action>
        <action name="right"><move direction="right">speed</move></action>
      </actions>
      <variables>
        <variable name="score">0</variable>
        <variable name="balls">3</variable>
      </variables>
    </object>
    <object name="ball">
      <sprite><circle><radius>8</radius></circle></sprite>
      <position><x>window.width.center - 8</x><y>window.bottom - 80</y></position>
      <velocity><x><random min="2" max="3.5" /></x><y>-7</y></velocity>
      <acceleration><x>0</x><y>0.004</y></acceleration>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><bounce /></collision>
        <collision edge="top"><bounce /></collision>
        <collision edge="bottom"><dec variable="paddle.balls" /><reset /><bounce /></collision>
        <collision class="brick"><bounce /></collision>
        <collision object="paddle" side="top"><deflect>60</deflect></collision>
        <!-- The slight pull brings down a ball that a corner has sent nearly level. -->
      </collisions>
    </object>
    <object name="score">
      <sprite><text><number>paddle.score</number><size>36</size><color>#ffd84c</color></text></sprite>
      <position><x>42</x><y>30</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
    <object name="balls">
      <sprite><text><number>paddle.balls</number><size>36</size><color>#ff5c7a</color></text></sprite>
      <position><x>window.right - 42 - balls.width</x><y>30</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
    <object name="ballslabel">
      <sprite><text><content>balls</content><size>20</size><color>#8890b0</color></text></sprite>
      <position><x>window.right - 130</x><y>40</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
    <!-- Words for the title and the two endings -->
    <object name="title">
      <sprite><text><content>BRICK BREAKER</content><size>84</size><color>#ffd84c</color></text></sprite>
      <position><x>window.width.center - title.width / 2</x><y>270</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
    <object name="help">
      <sprite><text><content>left and right move the paddle</content><size>22</size><color>#aab2d8</color></text></sprite>
      <position><x>window.width.center - help.width / 2</x><y>370</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
    <object name="prompt">
      <sprite><text><content>press space</content><size>28</size></text></sprite>
      <position><x>window.width.center - prompt.width / 2</x><y>440</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
    <object name="won">
      <sprite><text><content>YOU WIN</content><size>72</size><color>#ffd84c</color></text></sprite>
      <position><x>window.width.center - won.width / 2</x><y>310</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
    <object name="lost">
      <sprite><text><content>GAME OVER</content><size>72</size><color>#ff5c7a</color></text></sprite>
      <position><x>window.width.center - lost.width / 2</x><y>310</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
  </objects>
  <states>
    <state name="title">
      <shows>
        <show object="bricks" />
        <show object="paddle" />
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
        <show object="bricks" />
        <show object="paddle" />
        <show object="ball" />
        <show object="score" />
        <show object="balls" />
        <show object="ballslabel" />
      </shows>
      <inputs>
        <input button="left"><trigger object="paddle" action="left" /></input>
        <input button="right"><trigger object="paddle" action="right" /></input>
      </inputs>
      <conditions>
        <condition class="brick"><remaining>0</remaining><push state="won" /></condition>
        <condition object="paddle" variable="balls"><atmost>0</atmost><push state="lost" /></condition>
      </conditions>
    </state>
    <state name="won">
      <shows>
        <show object="bricks" />
        <show object="paddle" />
        <show object="score" />
        <show object="won" />
        <show object="prompt" />
      </shows>
      <inputs>
        <input button="space"><reset /></input>
      </inputs>
    </state>
    <state name="lost">
      <shows>
        <show object="bricks" />
        <show object="paddle" />
        <show object="score" />
        <show object="lost" />
        <show object="prompt" />
      </shows>
      <inputs>
        <input button="space"><reset /></input>
      </inputs>
    </state>
  </states>
</game>
