<!-- Tilt the marble to all four gems and then home, and keep out of the pits. It slides along walls, and bumpers
     kick it off their true normals. Hidden trigger zones give each pit a forgiving rim. -->
<game>
  <window name="Marble Maze">
    <width>800</width>
    <height>600</height>
    <background>#0f1320</background>
    <fullscreen>false</fullscreen>
    <framerate>60</framerate>
  </window>
  <physics>exact</physics>
  <variables>
    <variable name="tilt">0.16</variable>
  </variables>
  <objects>
    <object name="home">
      <sprite><rectangle><width>100</width><height>70</height><color>#1f6f50</color></rectangle></sprite>
      <position><x>665</x><y>500</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
    <object name="homelabel">
      <sprite><text><content>home</content><size>24</size><color>#9ff0c8</color></text></sprite>
      <position><x>715 - homelabel.width / 2</x><y>526</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
    <group name="pits">
      <sprite><circle><radius>26</radius><color>#000000</color></circle></sprite>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
      <member><position><x>30</x><y>330</y></position></member>
      <member><position><x>240</x><y>480</y></position></member>
      <member><position><x>400</x><y>100</y></position></member>
      <member><position><x>565</x><y>330</y></position></member>
    </group>
    <!-- The marble falls only once it is well inside a pit. -->
    <group name="drops" class="drop">
      <sprite><circle><radius>8</radius></circle></sprite>
      <visible>false</visible>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>true</enabled></collisions>
      <member><position><x>48</x><y>348</y></position></member>
      <member><position><x>258</x><y>498</y></position></member>
      <member><position><x>418</x><y>118</y></position></member>
      <member><position><x>583</x><y>348</y></position></member>
    </group>
    <object name="finish">
      <sprite><rectangle><width>60</width><height>30</height></rectangle></sprite>
      <visible>false</visible>
      <position><x>685</x><y>520</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision object="marble"><inc variable="marble.finished" /></collision>
      </collisions>
    </object>
    <group name="walls" class="wall">
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>true</enabled></collisions>
      <member>
        <sprite><rectangle><width>800</width><height>16</height><color>#3a4a8c</color></rectangle></sprite>
        <position><x>0</x><y>60</y></position>
      </member>
      <member>
        <sprite><rectangle><width>800</width><height>16</height><color>#3a4a8c</color></rectangle></sprite>
        <position><x>0</x><y>584</y></position>
      </member>
      <member>
        <sprite><rectangle><width>16</width><height>508</height><color>#3a4a8c</color></rectangle></sprite>
        <position><x>0</x><y>76</y></position>
      </member>
      <member>
        <sprite><rectangle><width>16</width><height>508</height><color>#3a4a8c</color></rectangle></sprite>
        <position><x>784</x><y>76</y></position>
      </member>
      <member>
        <sprite><rectangle><width>16</width><height>370</height><color>#3a4a8c</color></rectangle></sprite>
        <position><x>150</x><y>76</y></position>
      </member>
      <member>
        <sprite><rectangle><width>16</width><height>370</height><color>#3a4a8c</color></rectangle></sprite>
        <position><x>310</x><y>214</y></position>
      </member>
      <member>
        <sprite><rectangle><width>16</width><height>370</height><color>#3a4a8c</color></rectangle></sprite>
        <position><x>470</x><y>76</y></position>
      </member>
      <member>
        <sprite><rectangle><width>16</width><height>370</height><color>#3a4a8c</color></rectangle></sprite>
        <position><x>630</x><y>214</y></position>
      </member>
    </group>
    <group name="bumpers" class="bumper">
      <sprite><circle><radius>20</radius><color>#ff5c7a</color></circle></sprite>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>true</enabled></collisions>
      <member><position><x>218</x><y>250</y></position></member>
      <member><position><x>378</x><y>330</y></position></member>
      <member><position><x>695</x><y>230</y></position></member>
    </group>
    <group name="gems" class="gem">
      <sprite><circle><radius>9</radius><color>#ffd84c</color></circle></sprite>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision object="marble"><inc variable="marble.gems" /><die /></collision>
      </collisions>
      <member><position><x>74</x><y>520</y></position></member>
      <member><position><x>230</x><y>130</y></position></member>
      <member><position><x>470</x><y>520</y></position></member>
      <member><position><x>630</x><y>130</y></position></member>
    </group>
    <object name="marble">
      <sprite><circle><radius>12</radius><color>#e8f4ff</color></circle></sprite>
      <position><x>70</x><y>110</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision class="wall"><stick /></collision>
        <collision class="bumper"><bounce>1.1</bounce></collision>
        <collision class="drop"><dec variable="marble.lives" /><reset /><stop /></collision>
      </collisions>
      <actions>
        <action name="up"><accelerate direction="up">tilt</accelerate></action>
        <action name="down"><accelerate direction="down">tilt</accelerate></action>
        <action name="left"><accelerate direction="left">tilt</accelerate></action>
        <action name="right"><accelerate direction="right">tilt</accelerate></action>
      </actions>
      <variables>
        <variable name="lives">3</variable>
        <variable name="gems">0</variable>
        <variable name="finished">0</variable>
      </variables>
    </object>
    <object name="gemslabel">
      <sprite><text><content>gems</content><size>24</size><color>#8890b0</color></text></sprite>
      <position><x>16</x><y>20</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
    <object name="gemcount">
      <sprite><text><number>marble.gems</number><size>30</size><color>#ffd84c</color></text></sprite>
      <position><x>gemslabel.width + 28</x><y>14</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
    <object name="liveslabel">
      <sprite><text><content>lives</content><size>24</size><color>#8890b0</color></text></sprite>
      <position><x>690</x><y>16</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
    <object name="lives">
      <sprite><text><number>marble.lives</number><size>30</size><color>#ff5c7a</color></text></sprite>
      <position><x>liveslabel.width + 702</x><y>14</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
    <!-- Words for the title and the two endings -->
    <object name="title">
      <sprite><text><content>MARBLE MAZE</content><size>84</size><color>#4cc2ff</color></text></sprite>
      <position><x>window.width.center - title.width / 2</x><y>190</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
    <object name="help">
      <sprite><text><content>the arrow keys tilt; gather the gems, then roll home</content><size>22</size><color>#aab2d8</color></text></sprite>
      <position><x>window.width.center - help.width / 2</x><y>290</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
    <object name="prompt">
      <sprite><text><content>press space</content><size>28</size></text></sprite>
      <position><x>window.width.center - prompt.width / 2</x><y>360</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
    <object name="won">
      <sprite><text><content>HOME</content><size>72</size><color>#4cc2ff</color></text></sprite>
      <position><x>window.width.center - won.width / 2</x><y>230</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
    <object name="lost">
      <sprite><text><content>LOST IN A PIT</content><size>72</size><color>#ff5c7a</color></text></sprite>
      <position><x>window.width.center - lost.width / 2</x><y>230</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
    </object>
  </objects>
  <states>
    <state name="title">
      <shows>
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
        <show object="pits" />
        <show object="drops" />
        <show object="walls" />
        <show object="bumpers" />
        <show object="gems" />
        <show object="marble" />
        <show object="gemslabel" />
        <show object="gemcount" />
        <show object="liveslabel" />
        <show object="lives" />
      </shows>
      <inputs>
        <input button="up"><trigger object="marble" action="up" /></input>
        <input button="down"><trigger object="marble" action="down" /></input>
        <input button="left"><trigger object="marble" action="left" /></input>
        <input button="right"><trigger object="marble" action="right" /></input>
      </inputs>
      <conditions>
        <condition object="marble" variable="lives"><atmost>0</atmost><push state="lost" /></condition>
        <condition class="gem"><remaining>0</remaining><push state="homeward" /></condition>
      </conditions>
    </state>
    <state name="homeward">
      <shows>
        <show object="home" />
        <show object="homelabel" />
        <show object="finish" />
        <show object="pits" />
        <show object="drops" />
        <show object="walls" />
        <show object="bumpers" />
        <show object="marble" />
        <show object="gemslabel" />
        <show object="gemcount" />
        <show object="liveslabel" />
        <show object="lives" />
      </shows>
      <inputs>
        <input button="up"><trigger object="marble" action="up" /></input>
        <input button="down"><trigger object="marble" action="down" /></input>
        <input button="left"><trigger object="marble" action="left" /></input>
        <input button="right"><trigger object="marble" action="right" /></input>
      </inputs>
      <conditions>
        <condition object="marble" variable="lives"><atmost>0</atmost><push state="lost" /></condition>
        <condition object="marble" variable="finished"><atleast>1</atleast><push state="won" /></condition>
      </conditions>
    </state>
    <state name="won">
      <shows>
        <show object="won" />
        <show object="prompt" />
      </shows>
      <inputs>
        <input button="space"><reset /></input>
      </inputs>
    </state>
    <state name="lost">
      <shows>
        <show object="lost" />
        <show object="prompt" />
      </shows>
      <inputs>
        <input button="space"><reset /></input>
      </inputs>
    </state>
  </states>
</game>
