<?xml version="1.0"?>
<!DOCTYPE bulletml SYSTEM "bulletml.dtd">
<bulletml type="vertical">
  <action label="top1">
    <repeat><times>3+$rank*4</times>
      <action>
        <fireRef label="shot"><param>$rand*360</param><param>(1+2)/2</param></fireRef>
        <wait>2</wait>
      </action>
    </repeat>
  </action>
  <action label="top2">
    <fire><direction type="sequence">-7</direction><speed type="relative">1</speed><bullet/></fire>
    <actionRef label="drift"><param>4</param></actionRef>
  </action>
  <fire label="shot">
    <direction type="absolute">$1</direction>
    <bulletRef label="curler"><param>$2</param></bulletRef>
  </fire>
  <bullet label="curler">
    <speed>$1</speed>
    <action>
      <changeDirection><direction type="aim">0</direction><term>10</term></changeDirection>
      <changeSpeed><speed type="sequence">0.1</speed><term>5</term></changeSpeed>
      <actionRef label="drift"><param>$1*8</param></actionRef>
      <vanish/>
    </action>
  </bullet>
  <action label="drift">
    <accel><horizontal type="relative">1</horizontal><vertical>-1</vertical><term>$1</term></accel>
    <wait>$1</wait>
  </action>
</bulletml>
