<!-- The palette's ready-made pieces, and the rules that join them up when both classes are in a game. -->
<pieces>
  <piece id="ball" label="Ball" help="Bounces off the edges, and off paddles, walls and bricks.">
    <object name="ball" class="ball">
      <sprite><circle><radius>8</radius></circle></sprite>
      <position><x>window.width.center - 8</x><y>window.height.center + 40</y></position>
      <velocity><x>3</x><y>-5</y></velocity>
      <collisions><enabled>true</enabled><collision edge="all"><bounce /></collision></collisions>
    </object>
  </piece>
  <piece id="paddle" label="Paddle" help="Moves with the left and right keys, and stays in the window.">
    <object name="paddle" class="paddle">
      <sprite><rectangle><width>110</width><height>14</height><color>color.cyan</color></rectangle></sprite>
      <position><x>window.width.center - 55</x><y>window.bottom - 50</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>true</enabled><collision edge="horizontal"><stick /></collision></collisions>
      <actions>
        <action name="left"><move direction="left">8</move></action>
        <action name="right"><move direction="right">8</move></action>
      </actions>
    </object>
    <input button="left"><trigger object="paddle" action="left" /></input>
    <input button="right"><trigger object="paddle" action="right" /></input>
  </piece>
  <piece id="wall" label="Wall" help="Stands still. Balls bounce off it and shots end at it.">
    <object name="wall" class="wall">
      <sprite><rectangle><width>20</width><height>160</height><color>color.grey</color></rectangle></sprite>
      <position><x>120</x><y>window.height.center - 40</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>true</enabled></collisions>
    </object>
  </piece>
  <piece id="bricks" label="Bricks" help="A grid of bricks that balls and shots break. Drag its handles for more.">
    <object name="bricks" class="bricks">
      <sprite>
        <grid>
          <columns>8</columns><rows>3</rows><padding><x>4</x><y>4</y></padding>
          <rectangle><width>56</width><height>20</height><color>color.orange</color></rectangle>
        </grid>
      </sprite>
      <position><x>window.width.center - 238</x><y>80</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>true</enabled></collisions>
    </object>
  </piece>
  <piece id="hazard" label="Hazard" help="Sends a ball, a paddle, a gun or a player that touches it back to its start.">
    <object name="hazard" class="hazard">
      <sprite><rectangle><width>80</width><height>20</height><color>color.red</color></rectangle></sprite>
      <position><x>window.right - 200</x><y>window.height.center + 60</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>true</enabled></collisions>
    </object>
  </piece>
  <piece id="zone" label="Trigger zone" needs="carom" help="An invisible area that counts whatever enters it.">
    <object name="zone" class="zone">
      <sprite><rectangle><width>100</width><height>100</height></rectangle></sprite>
      <visible>false</visible>
      <position><x>window.right - 220</x><y>window.height.center - 80</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision side="horizontal"><inc variable="zone.visits" /></collision>
        <collision side="vertical"><inc variable="zone.visits" /></collision>
      </collisions>
      <variables><variable name="visits">0</variable></variables>
    </object>
  </piece>
  <piece id="score" label="Score" help="Shows its variable, points. Bricks and coins add to it.">
    <object name="score" class="score">
      <sprite><text><number>score.points</number><size>40</size></text></sprite>
      <position><x>24</x><y>20</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>false</enabled></collisions>
      <variables><variable name="points">0</variable></variables>
    </object>
  </piece>
  <piece id="gun" label="Gun" help="Moves with the left and right keys, and fires its shot with the space bar.">
    <object name="gun" class="gun">
      <sprite><rectangle><width>36</width><height>20</height><color>color.green</color></rectangle></sprite>
      <position><x>window.width.center - 18</x><y>window.bottom - 90</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>true</enabled><collision edge="horizontal"><stick /></collision></collisions>
      <actions>
        <action name="left"><move direction="left">5</move></action>
        <action name="right"><move direction="right">5</move></action>
        <action name="fire"><fire object="shot" /></action>
      </actions>
    </object>
    <object name="shot" class="projectile">
      <sprite><rectangle><width>4</width><height>14</height><color>color.yellow</color></rectangle></sprite>
      <position><x>window.width.center - 2</x><y>window.bottom - 108</y></position>
      <velocity><x>0</x><y>-12</y></velocity>
      <collisions><enabled>false</enabled><collision edge="all"><die /></collision></collisions>
    </object>
    <input button="left"><trigger object="gun" action="left" /></input>
    <input button="right"><trigger object="gun" action="right" /></input>
    <input button="space"><trigger object="gun" action="fire" /></input>
  </piece>
  <piece id="player" label="Player" help="Moves with the four arrow keys, and stays in the window.">
    <object name="player" class="player">
      <sprite><rectangle><width>28</width><height>28</height><color>color.cyan</color></rectangle></sprite>
      <position><x>window.width.center - 14</x><y>window.height.center + 100</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>true</enabled><collision edge="all"><stick /></collision></collisions>
      <actions>
        <action name="left"><move direction="left">4</move></action>
        <action name="right"><move direction="right">4</move></action>
        <action name="up"><move direction="up">4</move></action>
        <action name="down"><move direction="down">4</move></action>
      </actions>
    </object>
    <input button="left"><trigger object="player" action="left" /></input>
    <input button="right"><trigger object="player" action="right" /></input>
    <input button="up"><trigger object="player" action="up" /></input>
    <input button="down"><trigger object="player" action="down" /></input>
  </piece>
  <piece id="coins" label="Coins" help="A row of coins for a player or a ball to collect. Drag its handles for more.">
    <object name="coins" class="coins">
      <sprite>
        <grid>
          <columns>5</columns><rows>1</rows><padding><x>60</x><y>60</y></padding>
          <circle><radius>10</radius><color>color.yellow</color></circle>
        </grid>
      </sprite>
      <position><x>window.width.center - 170</x><y>window.height.center - 80</y></position>
      <velocity><x>0</x><y>0</y></velocity>
      <collisions><enabled>true</enabled></collisions>
    </object>
  </piece>

  <!-- For each pair, the first that the game can use is taken. -->
  <wire owner="ball" other="paddle" needs="carom"><deflect>55</deflect></wire>
  <wire owner="ball" other="paddle"><bounce /></wire>
  <wire owner="ball" other="wall"><bounce /></wire>
  <wire owner="ball" other="bricks"><bounce /></wire>
  <wire owner="ball" other="hazard"><reset /></wire>
  <wire owner="bricks" other="ball"><die /></wire>
  <wire owner="bricks" other="projectile"><die /></wire>
  <wire owner="projectile" other="bricks"><die /></wire>
  <wire owner="projectile" other="wall"><die /></wire>
  <wire owner="paddle" other="wall" needs="exact"><stick /></wire>
  <wire owner="paddle" other="hazard"><reset /></wire>
  <wire owner="gun" other="wall" needs="exact"><stick /></wire>
  <wire owner="gun" other="hazard"><reset /></wire>
  <wire owner="player" other="wall" needs="exact"><stick /></wire>
  <wire owner="player" other="hazard"><reset /></wire>
  <wire owner="coins" other="player"><die /></wire>
  <wire owner="coins" other="ball"><die /></wire>
</pieces>
