<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>binnacle::ActionFinder</name>
    <message>
        <source>Command for %1</source>
        <translation>给 %1 的命令</translation>
    </message>
</context>
<context>
    <name>binnacle::ActionList</name>
    <message>
        <source>Type what you want to do</source>
        <translation>输入你想执行的操作</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>No action matches.</source>
        <translation>没有匹配的操作。</translation>
    </message>
</context>
<context>
    <name>binnacle::ActionRegistry</name>
    <message>
        <source>%1 is kept for stopping and driving. Choose other keys.</source>
        <translation>%1 已保留用于停止和驾驶。请选择其他按键。</translation>
    </message>
    <message>
        <source>%1 belongs to &quot;%2&quot;. Change that one first.</source>
        <translation>%1 已分配给“%2”。请先更改那一项。</translation>
    </message>
</context>
<context>
    <name>binnacle::AlertButton</name>
    <message>
        <source>Alerts</source>
        <translation>警报</translation>
    </message>
    <message>
        <source>Show the alerts. The number counts the new ones.</source>
        <translation>显示警报。数字为新警报的数量。</translation>
    </message>
    <message>
        <source>Sound a tone at each alert</source>
        <translation>每次警报时发出提示音</translation>
    </message>
</context>
<context>
    <name>binnacle::AlertsPanel</name>
    <message>
        <source>Alerts</source>
        <translation>警报</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Alert</source>
        <translation>警报</translation>
    </message>
    <message>
        <source>No alerts. A lost link, a low battery, a failing sensor, a safety trip or a full disk would appear here.</source>
        <translation>没有警报。链路中断、电量低、传感器故障、安全保护触发或磁盘已满时会在此显示。</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>限值</translation>
    </message>
    <message>
        <source>Your limits</source>
        <translation>你设定的限值</translation>
    </message>
    <message>
        <source>Below</source>
        <translation>低于</translation>
    </message>
    <message>
        <source>Above</source>
        <translation>高于</translation>
    </message>
    <message>
        <source>Drag a field here, or add a limit, to be told when it is passed.</source>
        <translation>将字段拖到此处或添加限值，超限时即可收到通知。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove the chosen limit</source>
        <translation>移除所选限值</translation>
    </message>
    <message>
        <source>Add limit…</source>
        <translation>添加限值…</translation>
    </message>
    <message>
        <source>Raise an alert when a field leaves a range</source>
        <translation>字段超出范围时发出警报</translation>
    </message>
    <message>
        <source>Clear alerts</source>
        <translation>清除警报</translation>
    </message>
    <message>
        <source>Empty the list of alerts</source>
        <translation>清空警报列表</translation>
    </message>
    <message>
        <source>Double-click to go there.</source>
        <translation>双击可跳转。</translation>
    </message>
    <message numerus="yes">
        <source>%1 earlier alerts are only on the timeline</source>
        <translation>
            <numerusform>更早的 %1 条警报仅在时间轴上</numerusform>
        </translation>
    </message>
    <message>
        <source>Double-click to change it.</source>
        <translation>双击可修改。</translation>
    </message>
    <message>
        <source>That was before this recording began. Look for it in Recordings.</source>
        <translation>那发生在本次录制开始之前。请到“录制文件”中查找。</translation>
    </message>
</context>
<context>
    <name>binnacle::AnalysisPanel</name>
    <message>
        <source>The range is the whole timeline. Measure in Plots to choose another.</source>
        <translation>范围是整条时间轴。在曲线图中测量即可另选范围。</translation>
    </message>
    <message>
        <source>The range is %1 to %2.</source>
        <translation>范围是 %1 至 %2。</translation>
    </message>
</context>
<context>
    <name>binnacle::AttitudeIndicator</name>
    <message>
        <source>Attitude indicator</source>
        <translation>姿态仪</translation>
    </message>
    <message>
        <source>The roll and pitch, the speed over the ground, the heading, and the height above home. A dash is a value that is not known, and a grey one is stale.</source>
        <translation>横滚角、俯仰角、地速、朝向和相对返航点高度。横线表示数值未知，灰色表示数值已过时。</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>横滚</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>俯仰</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>Above sea</source>
        <translation>海拔</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation>%1前</translation>
    </message>
</context>
<context>
    <name>binnacle::AttitudePanel</name>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>No attitude yet. Ask for it in the Console: %1</source>
        <translation>尚无姿态。可在控制台中请求：%1</translation>
    </message>
    <message>
        <source>No attitude has been reported.</source>
        <translation>未报告姿态。</translation>
    </message>
    <message>
        <source>No attitude yet. Play the log, or click the timeline.</source>
        <translation>尚无姿态。请播放日志或点击时间轴。</translation>
    </message>
    <message>
        <source>The attitude is not known at this moment.</source>
        <translation>此刻的姿态未知。</translation>
    </message>
</context>
<context>
    <name>binnacle::BinChooser</name>
    <message>
        <source>Bin %1</source>
        <translation>色槽 %1</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>（空）</translation>
    </message>
</context>
<context>
    <name>binnacle::BinSidebar</name>
    <message>
        <source>Bin name</source>
        <translation>色槽名称</translation>
    </message>
    <message>
        <source>A name for this colour. A robot knows only its number.</source>
        <translation>此颜色的名称。机器人只知道它的编号。</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>How far the colours of the samples are widened</source>
        <translation>样本颜色的放宽程度</translation>
    </message>
    <message>
        <source>Name of bin %1</source>
        <translation>色槽 %1 的名称</translation>
    </message>
    <message>
        <source>Exact sampling adds no margin</source>
        <translation>精确采样不留余量</translation>
    </message>
    <message>
        <source>This colour has no samples to widen. Drag over it again.</source>
        <translation>此颜色没有可放宽的样本。请重新在其上拖动。</translation>
    </message>
    <message>
        <source>Drag: sample a colour
Shift-drag: add a sample
Ctrl-drag: must not match</source>
        <translation>拖动：采样颜色
Shift+拖动：追加样本
Ctrl+拖动：排除颜色</translation>
    </message>
</context>
<context>
    <name>binnacle::BookmarkStore</name>
    <message>
        <source>“%1” was not saved. %2</source>
        <translation>“%1”未保存。%2</translation>
    </message>
</context>
<context>
    <name>binnacle::ColorPickerPanel</name>
    <message>
        <source>Connect a camera, or open a picture to pick colours from.</source>
        <translation>请连接摄像头，或打开一张图片来取色。</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>曲线图</translation>
    </message>
    <message>
        <source>Colour space</source>
        <translation>色彩空间</translation>
    </message>
    <message>
        <source>HSV best survives a change of light. OpenMV uses LAB, and JPEG uses YUV.</source>
        <translation>HSV 最能适应光线变化。OpenMV 使用 LAB，JPEG 使用 YUV。</translation>
    </message>
    <message>
        <source>HSV: for changing light</source>
        <translation>HSV：适合变化的光线</translation>
    </message>
    <message>
        <source>Plot where the largest blob is, and its size. For a folder of pictures, save that as a table.</source>
        <translation>绘制最大色块的位置和大小。对于图片文件夹，则保存为表格。</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>光线</translation>
    </message>
    <message>
        <source>Preview the picture in darker or brighter light. Samples are always taken as they are.</source>
        <translation>预览图像在更暗或更亮光线下的效果。样本始终按原样采集。</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Smallest blob</source>
        <translation>最小色块</translation>
    </message>
    <message>
        <source>A blob of fewer pixels is not counted</source>
        <translation>像素更少的色块不计入</translation>
    </message>
    <message>
        <source>Remove noise</source>
        <translation>去除噪点</translation>
    </message>
    <message>
        <source>Specks and lines up to twice this many pixels across leave the mask</source>
        <translation>宽度不超过此像素数两倍的斑点和线条会从掩膜中去除</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Sample a colour first</source>
        <translation>请先采样一种颜色</translation>
    </message>
    <message>
        <source>Table…</source>
        <translation>表格…</translation>
    </message>
    <message numerus="yes">
        <source>Largest: %1 pixels at %2, %3</source>
        <translation>
            <numerusform>最大：%1 像素，位于 %2, %3</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the largest blob of each picture in this folder</source>
        <translation>保存此文件夹中每张图片的最大色块</translation>
    </message>
    <message>
        <source>%1: x</source>
        <translation>%1：x</translation>
    </message>
    <message>
        <source>%1: y</source>
        <translation>%1：y</translation>
    </message>
    <message>
        <source>%1: pixels</source>
        <translation>%1：像素</translation>
    </message>
    <message>
        <source>Bin %1</source>
        <translation>色槽 %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 blobs</source>
        <translation>
            <numerusform>%1 个色块</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>binnacle::ColorPlane</name>
    <message>
        <source>Colour plane</source>
        <translation>颜色平面</translation>
    </message>
    <message>
        <source>Each dot is a colour in the picture; samples are white, and unwanted ones red. Drag the box or its edges, or draw a new one.</source>
        <translation>每个点代表图像中的一种颜色；样本为白色，排除的为红色。可拖动选框或其边缘，也可重新绘制。</translation>
    </message>
</context>
<context>
    <name>binnacle::CommandPalette</name>
    <message>
        <source>Find an action</source>
        <translation>查找操作</translation>
    </message>
</context>
<context>
    <name>binnacle::ComparePanel</name>
    <message>
        <source>Align</source>
        <translation>对齐</translation>
    </message>
    <message>
        <source>The moment at which the logs meet on the timeline. Plots can also shift a log by dragging.</source>
        <translation>各日志在时间轴上重合的时刻。也可在曲线图中拖动来平移日志。</translation>
    </message>
    <message>
        <source>Align by start</source>
        <translation>按开始对齐</translation>
    </message>
    <message>
        <source>Align by arming</source>
        <translation>按解锁对齐</translation>
    </message>
    <message>
        <source>Align by take-off</source>
        <translation>按起飞对齐</translation>
    </message>
    <message>
        <source>Align by the clock</source>
        <translation>按时钟对齐</translation>
    </message>
    <message>
        <source>Shifted by hand</source>
        <translation>已手动平移</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>对齐方式</translation>
    </message>
    <message>
        <source>Add a log…</source>
        <translation>添加日志…</translation>
    </message>
    <message>
        <source>Open another log beside these</source>
        <translation>再打开一个日志</translation>
    </message>
    <message>
        <source>Add a log</source>
        <translation>添加日志</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>The logs are aligned by their starts.</source>
        <translation>日志已按开始对齐。</translation>
    </message>
    <message>
        <source>%1 begins at %2 on the timeline.</source>
        <translation>%1 从时间轴的 %2 开始。</translation>
    </message>
    <message>
        <source>Add a second log to compare it with this one.</source>
        <translation>添加第二个日志以进行对比。</translation>
    </message>
    <message>
        <source>The logs begin together.</source>
        <translation>各日志同时开始。</translation>
    </message>
</context>
<context>
    <name>binnacle::ConnectDialog</name>
    <message>
        <source>Serial port</source>
        <translation>串口</translation>
    </message>
    <message>
        <source>TCP</source>
        <translation>TCP</translation>
    </message>
    <message>
        <source>UDP: listen for the robot</source>
        <translation>UDP：监听机器人</translation>
    </message>
    <message>
        <source>UDP: write to the robot</source>
        <translation>UDP：向机器人发送</translation>
    </message>
    <message>
        <source>Built-in simulator</source>
        <translation>内置模拟器</translation>
    </message>
    <message>
        <source>Plug an adapter in, or type a path</source>
        <translation>插入适配器，或输入路径</translation>
    </message>
    <message>
        <source>Save this connection</source>
        <translation>保存此连接</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>机器人</translation>
    </message>
    <message>
        <source>The kind of robot</source>
        <translation>机器人类型</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>链路</translation>
    </message>
    <message>
        <source>How it is reached</source>
        <translation>连接方式</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>A serial port, or the path of any terminal</source>
        <translation>串口，或任意终端的路径</translation>
    </message>
    <message>
        <source>Bits a second; leave it empty for the robot&apos;s usual rate</source>
        <translation>每秒位数；留空则使用机器人的默认波特率</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>Port number</source>
        <translation>端口号</translation>
    </message>
    <message>
        <source>The TCP or UDP port</source>
        <translation>TCP 或 UDP 端口</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>What the device is called in the window and in recordings</source>
        <translation>设备在窗口和录制文件中的名称</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Offer it on the start page and in the Robots menu</source>
        <translation>在起始页和“机器人”菜单中列出</translation>
    </message>
    <message>
        <source>Opening the link…</source>
        <translation>正在打开链路…</translation>
    </message>
    <message>
        <source>This computer only</source>
        <translation>仅本机</translation>
    </message>
    <message>
        <source>The network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Listen to</source>
        <translation>监听范围</translation>
    </message>
    <message>
        <source>A simulator runs on this computer. A robot on Wi-Fi or Ethernet needs the network, where anybody can write to the port.</source>
        <translation>模拟器在本机上运行。通过 Wi-Fi 或以太网连接的机器人需要选择网络，此时任何人都能向该端口发送数据。</translation>
    </message>
    <message>
        <source>Baud rate</source>
        <translation>波特率</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Web address (MJPEG or JPEG)</source>
        <translation>网址（MJPEG 或 JPEG）</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Camera type</source>
        <translation>摄像头类型</translation>
    </message>
    <message>
        <source>This fills in the usual port and path</source>
        <translation>自动填入常用的端口和路径</translation>
    </message>
    <message>
        <source>A name or an IP address. You can paste a whole address here.</source>
        <translation>名称或 IP 地址。也可以在此粘贴完整地址。</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>What follows the host and the port in the web address</source>
        <translation>网址中主机和端口之后的部分</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>用户名</translation>
    </message>
    <message>
        <source>Leave it empty if the camera asks for no login</source>
        <translation>摄像头无需登录时请留空</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>The password is never saved or recorded</source>
        <translation>密码不会被保存或录制</translation>
    </message>
    <message>
        <source>The whole form in one line. Type or paste an address, and the form follows. The list holds recent ones.</source>
        <translation>整个表单写成一行。输入或粘贴地址，表单会随之更新。列表中是最近用过的地址。</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>高级</translation>
    </message>
    <message>
        <source>Show the settings that few people need</source>
        <translation>显示很少用到的设置</translation>
    </message>
</context>
<context>
    <name>binnacle::ConsolePanel</name>
    <message>
        <source>Traffic</source>
        <translation>通信数据</translation>
    </message>
    <message>
        <source>Console output</source>
        <translation>控制台输出</translation>
    </message>
    <message>
        <source>Type &quot;help&quot; below for this robot&apos;s commands.</source>
        <translation>在下方输入“help”可查看此机器人的命令。</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Enter runs it; Up and Down bring back earlier ones. Driving typed here lasts one second.</source>
        <translation>按 Enter 运行；上、下方向键调出历史命令。在此输入的驾驶命令持续一秒。</translation>
    </message>
    <message>
        <source>Show the bytes that are sent (→) and received (←), and what they decode to (=)</source>
        <translation>显示发送（→）和接收（←）的字节及其解码结果（=）</translation>
    </message>
    <message>
        <source>Command for %1</source>
        <translation>给 %1 的命令</translation>
    </message>
    <message>
        <source>done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>A replay cannot send commands.</source>
        <translation>回放时无法发送命令。</translation>
    </message>
</context>
<context>
    <name>binnacle::DeviceDock</name>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Collapse the device list</source>
        <translation>收起设备列表</translation>
    </message>
    <message>
        <source>Show the devices as icons, or in full again</source>
        <translation>以图标显示设备，或恢复完整显示</translation>
    </message>
</context>
<context>
    <name>binnacle::DeviceList</name>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Show its panels</source>
        <translation>显示其面板</translation>
    </message>
    <message>
        <source>Copy its address</source>
        <translation>复制其地址</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>断开连接</translation>
    </message>
    <message>
        <source>Nothing is connected.</source>
        <translation>未连接任何设备。</translation>
    </message>
    <message>
        <source>Close this log</source>
        <translation>关闭此日志</translation>
    </message>
    <message>
        <source>Click to choose it, double-click for its panels, right-click to disconnect or close it.</source>
        <translation>单击选择，双击显示其面板，右击断开连接或关闭。</translation>
    </message>
</context>
<context>
    <name>binnacle::DeviceListModel</name>
    <message>
        <source>In the log</source>
        <translation>日志中</translation>
    </message>
    <message>
        <source>Log: %1</source>
        <translation>日志：%1</translation>
    </message>
    <message>
        <source>Opening the link</source>
        <translation>正在打开链路</translation>
    </message>
    <message>
        <source>May still be moving</source>
        <translation>可能仍在运动</translation>
    </message>
    <message>
        <source>Link lost</source>
        <translation>链路中断</translation>
    </message>
    <message>
        <source>Trying to reconnect. Check the cable or the network.</source>
        <translation>正在尝试重新连接。请检查线缆或网络。</translation>
    </message>
    <message>
        <source>Waiting for the robot</source>
        <translation>正在等待机器人</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>数据过时</translation>
    </message>
    <message>
        <source>Cannot stop</source>
        <translation>无法停止</translation>
    </message>
    <message>
        <source>Stop sent</source>
        <translation>已发送停止命令</translation>
    </message>
</context>
<context>
    <name>binnacle::DrivePad</name>
    <message>
        <source>Drive stick</source>
        <translation>驾驶摇杆</translation>
    </message>
    <message>
        <source>Drag to drive, or hold the arrow keys or W, A, S, D. Let go to stop.</source>
        <translation>拖动以驾驶，或按住方向键或 W、A、S、D。松开即停止。</translation>
    </message>
</context>
<context>
    <name>binnacle::EditorPanel</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open a file. Undo brings back this text.</source>
        <translation>打开文件。撤销可恢复当前文本。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save the text to a file</source>
        <translation>将文本保存到文件</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参考</translation>
    </message>
    <message>
        <source>Show the manual&apos;s page on this language</source>
        <translation>显示手册中关于此语言的页面</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Start from an example. Undo brings back this text.</source>
        <translation>从示例开始。撤销可恢复当前文本。</translation>
    </message>
    <message>
        <source>The text cannot change while it runs. Stop it first.</source>
        <translation>运行期间不能更改文本。请先停止。</translation>
    </message>
</context>
<context>
    <name>binnacle::EventModel</name>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Said by %1.</source>
        <translation>来自 %1。</translation>
    </message>
    <message>
        <source>Double-click to go there.</source>
        <translation>双击可跳转。</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
</context>
<context>
    <name>binnacle::EventView</name>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
</context>
<context>
    <name>binnacle::EventsPanel</name>
    <message>
        <source>Mode changes, faults and the robot&apos;s own messages appear here.</source>
        <translation>模式变化、故障和机器人自己的消息将显示在这里。</translation>
    </message>
    <message>
        <source>Find an event</source>
        <translation>查找事件</translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation>添加备注</translation>
    </message>
    <message>
        <source>Add a note at the playhead</source>
        <translation>在播放位置添加备注</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>严重程度</translation>
    </message>
    <message>
        <source>Which events to list</source>
        <translation>要列出哪些事件</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Warnings and faults</source>
        <translation>警告和故障</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Edit the note</source>
        <translation>编辑备注</translation>
    </message>
    <message>
        <source>Edit the chosen note (F2)</source>
        <translation>编辑所选备注 (F2)</translation>
    </message>
    <message>
        <source>Remove the note</source>
        <translation>删除备注</translation>
    </message>
    <message>
        <source>Remove the chosen note (Delete)</source>
        <translation>删除所选备注 (Delete)</translation>
    </message>
    <message>
        <source>Remove the note “%1”?</source>
        <translation>删除备注“%1”？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>There is nothing of this kind.</source>
        <translation>没有此类内容。</translation>
    </message>
</context>
<context>
    <name>binnacle::EvidencePanel</name>
    <message>
        <source>In the log:</source>
        <translation>日志中：</translation>
    </message>
    <message>
        <source>This began with the impact or after it, so it is not the cause.</source>
        <translation>此情况始于撞击之时或之后，因此不是起因。</translation>
    </message>
    <message>
        <source>What to do:</source>
        <translation>处理方法：</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>There is no finding. This is the log at a glance.</source>
        <translation>未发现问题。以下是日志概览。</translation>
    </message>
    <message>
        <source>The evidence for a finding appears here.</source>
        <translation>所发现问题的依据会在此显示。</translation>
    </message>
    <message>
        <source>Click to go to that moment</source>
        <translation>点击可跳转到该时刻</translation>
    </message>
</context>
<context>
    <name>binnacle::ExportDialog</name>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Choose where to write, and begin</source>
        <translation>选择保存位置并开始</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Close this, or cancel an export that is running</source>
        <translation>关闭此窗口，或取消正在进行的导出</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>CSV: a table for each topic</source>
        <translation>CSV：每个话题一张表</translation>
    </message>
    <message>
        <source>JSON lines: one record a line</source>
        <translation>JSON lines：每行一条记录</translation>
    </message>
    <message>
        <source>MCAP: decoded, for Foxglove and PlotJuggler</source>
        <translation>MCAP：已解码，用于 Foxglove 和 PlotJuggler</translation>
    </message>
    <message>
        <source>JPEG: a file for each video frame</source>
        <translation>JPEG：每个视频帧一个文件</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>开头</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>结尾</translation>
    </message>
    <message>
        <source>From the log&apos;s start, as 1:30 or 90.5. A loop on the timeline fills these in.</source>
        <translation>从日志开头算起，如 1:30 或 90.5。时间轴上的循环区间会自动填入。</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>What to write</source>
        <translation>要写入的内容</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>To</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>话题</translation>
    </message>
    <message>
        <source>With none ticked, all are exported.</source>
        <translation>一项都不勾选时，导出全部。</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Name the folder to make</source>
        <translation>指定要创建的文件夹</translation>
    </message>
    <message>
        <source>%1 is the log that is being read. Choose another name.</source>
        <translation>%1 是正在读取的日志。请换一个名称。</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %1 items to %2</source>
        <translation>
            <numerusform>已将 %1 项写入 %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>The recording</source>
        <translation>当前录制</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>The log or recording to export</source>
        <translation>要导出的日志或录制</translation>
    </message>
    <message>
        <source>Add a column of seconds from the start</source>
        <translation>添加自开始起的秒数列</translation>
    </message>
    <message>
        <source>Only CSV can have it</source>
        <translation>仅适用于 CSV</translation>
    </message>
</context>
<context>
    <name>binnacle::ExpressionDialog</name>
    <message>
        <source>Expression</source>
        <translation>表达式</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>A saved expression is listed with the presets, and can have an alert limit</source>
        <translation>保存的表达式会列在预设中，并可设置警报限值</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Use + - * / ^, comparisons, &amp;&amp; and ||, and functions such as abs, sqrt, sin, min and max. There are also %1.</source>
        <translation>可使用 + - * / ^、比较、&amp;&amp; 和 ||，以及 abs、sqrt、sin、min、max 等函数。另有 %1。</translation>
    </message>
    <message>
        <source>Type part of a field&apos;s name to see what there is</source>
        <translation>输入字段名的一部分即可查看可选项</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>What the plot calls it</source>
        <translation>在曲线图中显示的名称</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Lines of one unit share an axis</source>
        <translation>单位相同的曲线共用一个轴</translation>
    </message>
    <message>
        <source>Replace your preset of this name</source>
        <translation>替换同名预设</translation>
    </message>
    <message>
        <source>Save it under this name</source>
        <translation>以此名称保存</translation>
    </message>
</context>
<context>
    <name>binnacle::ExpressionEdit</name>
    <message>
        <source>This log has no %1</source>
        <translation>此日志没有 %1</translation>
    </message>
</context>
<context>
    <name>binnacle::FieldLimits</name>
    <message>
        <source>%1 is %2, below your limit of %3</source>
        <translation>%1 为 %2，低于你设定的下限 %3</translation>
    </message>
    <message>
        <source>%1 is %2, above your limit of %3</source>
        <translation>%1 为 %2，高于你设定的上限 %3</translation>
    </message>
</context>
<context>
    <name>binnacle::FieldModel</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
</context>
<context>
    <name>binnacle::FieldsPanel</name>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Nothing has arrived yet.</source>
        <translation>尚未收到任何数据。</translation>
    </message>
</context>
<context>
    <name>binnacle::Fleet</name>
    <message>
        <source>No more than %1 devices can be connected at once</source>
        <translation>最多只能同时连接 %1 台设备</translation>
    </message>
</context>
<context>
    <name>binnacle::FolderReviewDialog</name>
    <message>
        <source>Review of %1</source>
        <translation>%1 的分析</translation>
    </message>
    <message>
        <source>Reviewed logs</source>
        <translation>已分析的日志</translation>
    </message>
    <message>
        <source>Progress of the review</source>
        <translation>分析进度</translation>
    </message>
    <message>
        <source>How many of the logs have been reviewed</source>
        <translation>已分析了多少个日志</translation>
    </message>
    <message>
        <source>Looking for logs…</source>
        <translation>正在查找日志…</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Logs: %1. With a fault: %2. With a warning: %3. Double-click one to open it.</source>
        <translation>日志：%1。有故障：%2。有警告：%3。双击即可打开日志。</translation>
    </message>
</context>
<context>
    <name>binnacle::GamepadDialog</name>
    <message>
        <source>Gamepads</source>
        <translation>手柄</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前进</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>右转</translation>
    </message>
    <message>
        <source>Stop all</source>
        <translation>全部停止</translation>
    </message>
    <message>
        <source>Switch 1 (pump)</source>
        <translation>开关 1（水泵）</translation>
    </message>
    <message>
        <source>Switch 2</source>
        <translation>开关 2</translation>
    </message>
    <message>
        <source>Switch 3</source>
        <translation>开关 3</translation>
    </message>
    <message>
        <source>Click, then move the stick or press the button that should do this</source>
        <translation>点击后，拨动或按下要用于此操作的摇杆或按钮</translation>
    </message>
    <message>
        <source>Dead zone</source>
        <translation>死区</translation>
    </message>
    <message>
        <source>The share of a stick&apos;s travel that counts as rest</source>
        <translation>摇杆行程中视为静止的比例</translation>
    </message>
    <message>
        <source>Left stick, right</source>
        <translation>左摇杆向右</translation>
    </message>
    <message>
        <source>Left stick, left</source>
        <translation>左摇杆向左</translation>
    </message>
    <message>
        <source>Left stick, down</source>
        <translation>左摇杆向下</translation>
    </message>
    <message>
        <source>Left stick, up</source>
        <translation>左摇杆向上</translation>
    </message>
    <message>
        <source>Right stick, right</source>
        <translation>右摇杆向右</translation>
    </message>
    <message>
        <source>Right stick, left</source>
        <translation>右摇杆向左</translation>
    </message>
    <message>
        <source>Right stick, down</source>
        <translation>右摇杆向下</translation>
    </message>
    <message>
        <source>Right stick, up</source>
        <translation>右摇杆向上</translation>
    </message>
    <message>
        <source>Left trigger</source>
        <translation>左扳机</translation>
    </message>
    <message>
        <source>Right trigger</source>
        <translation>右扳机</translation>
    </message>
    <message>
        <source>Move or press it now…</source>
        <translation>请拨动或按下…</translation>
    </message>
    <message>
        <source>Button %1</source>
        <translation>按钮 %1</translation>
    </message>
</context>
<context>
    <name>binnacle::GamepadView</name>
    <message>
        <source>Gamepad test</source>
        <translation>手柄测试</translation>
    </message>
    <message>
        <source>The ring is the stick, and the dot is what a robot would be told.</source>
        <translation>圆环表示摇杆，圆点表示将发给机器人的命令。</translation>
    </message>
    <message>
        <source>Plug a gamepad in.</source>
        <translation>请插入手柄。</translation>
    </message>
    <message>
        <source>A second one steers the second boat.</source>
        <translation>第二个手柄操纵第二艘船。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>Let go of the stick</source>
        <translation>请松开摇杆</translation>
    </message>
</context>
<context>
    <name>binnacle::Guard</name>
    <message>
        <source>%1 is missing or cannot be run</source>
        <translation>%1 缺失或无法运行</translation>
    </message>
    <message>
        <source>%1 keeps ending</source>
        <translation>%1 反复退出</translation>
    </message>
</context>
<context>
    <name>binnacle::HealthChangeModel</name>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Change, and what was said</source>
        <translation>变化及相关状态文本</translation>
    </message>
    <message>
        <source>Before: %1. Click to go there.</source>
        <translation>此前：%1。点击可跳转。</translation>
    </message>
</context>
<context>
    <name>binnacle::HealthLanes</name>
    <message>
        <source>Health lanes</source>
        <translation>健康状况轨道</translation>
    </message>
    <message>
        <source>A thin line is healthy, a tall bar not healthy, a hatched bar required but missing, and a dotted line disabled. Where all are blank, the vehicle was silent. Click to go there.</source>
        <translation>细线表示正常，高条表示异常，斜纹条表示必需但缺失，点线表示已禁用。全部空白处表示载具静默。点击可跳转。</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>Each sensor gets a lane here once the vehicle reports it.</source>
        <translation>载具报告某个传感器后，这里会显示它的轨道。</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Armed</source>
        <translation>已解锁</translation>
    </message>
</context>
<context>
    <name>binnacle::HealthPanel</name>
    <message>
        <source>These lanes are inferred from the log, not reported.</source>
        <translation>这些状态带由日志推断，并非载具上报。</translation>
    </message>
    <message>
        <source>Health changes</source>
        <translation>健康状况变化</translation>
    </message>
    <message>
        <source>Save report…</source>
        <translation>保存报告…</translation>
    </message>
    <message>
        <source>Save this flight&apos;s faults, lowest voltage, peak load and link loss as one web page</source>
        <translation>将本次飞行的故障、最低电压、峰值负载和链路中断保存为一个网页</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>No sensor has changed its state.</source>
        <translation>没有传感器发生状态变化。</translation>
    </message>
    <message>
        <source>Save the health report</source>
        <translation>保存健康报告</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
</context>
<context>
    <name>binnacle::HttpLink</name>
    <message>
        <source>%1 answers with a web page, not with pictures.</source>
        <translation>%1 返回的是网页，而不是图像。</translation>
    </message>
    <message>
        <source>%1 has sent nothing for %2</source>
        <translation>%1 已有 %2 没有发送任何内容</translation>
    </message>
    <message>
        <source>%1 took the connection, but does not answer.</source>
        <translation>%1 接受了连接，但没有应答。</translation>
    </message>
    <message>
        <source>%1 does not answer: check that it is on, and on this network</source>
        <translation>%1 无应答：请确认它已开机并接入此网络</translation>
    </message>
    <message>
        <source>%1 needs a user name and a password. Give them in Connect, or as http://USER:PASSWORD@HOST</source>
        <translation>%1 需要用户名和密码。请在“连接”中填写，或写成 http://USER:PASSWORD@HOST</translation>
    </message>
    <message>
        <source>%1 refused the user name or the password</source>
        <translation>%1 拒绝了用户名或密码</translation>
    </message>
    <message>
        <source>%1 has nothing at %2.</source>
        <translation>%1 在 %2 处没有内容。</translation>
    </message>
    <message>
        <source>%1 answers with HTTP status %2</source>
        <translation>%1 返回 HTTP 状态 %2</translation>
    </message>
    <message>
        <source>%1 refused the connection: check the port, and that its server is running</source>
        <translation>%1 拒绝了连接：请检查端口，以及服务器是否在运行</translation>
    </message>
    <message>
        <source>No host is called %1: check the spelling</source>
        <translation>找不到主机 %1：请检查拼写</translation>
    </message>
    <message>
        <source>%1 closed the connection</source>
        <translation>%1 关闭了连接</translation>
    </message>
    <message>
        <source>Cannot reach %1: %2</source>
        <translation>无法连接到 %1：%2</translation>
    </message>
</context>
<context>
    <name>binnacle::Lamp</name>
    <message>
        <source>on</source>
        <translation>开</translation>
    </message>
    <message>
        <source>off</source>
        <translation>关</translation>
    </message>
</context>
<context>
    <name>binnacle::LimitDialog</name>
    <message>
        <source>Limit on a field</source>
        <translation>字段限值</translation>
    </message>
    <message>
        <source>Type part of a name, such as voltage</source>
        <translation>输入名称的一部分，如 voltage</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Alert below</source>
        <translation>警报下限</translation>
    </message>
    <message>
        <source>Leave it empty for no lower limit</source>
        <translation>留空表示没有下限</translation>
    </message>
    <message>
        <source>Alert above</source>
        <translation>警报上限</translation>
    </message>
    <message>
        <source>Leave it empty for no upper limit</source>
        <translation>留空表示没有上限</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>单位：%1</translation>
    </message>
    <message>
        <source>Choose a field from the list.</source>
        <translation>请从列表中选择字段。</translation>
    </message>
    <message>
        <source>Type a lower limit, an upper limit, or both.</source>
        <translation>请输入下限、上限或两者。</translation>
    </message>
    <message>
        <source>The lower limit is above the upper one.</source>
        <translation>下限高于上限。</translation>
    </message>
    <message>
        <source>Any number that a connected robot has sent, or a saved expression</source>
        <translation>已连接机器人发送过的任意数值，或已保存的表达式</translation>
    </message>
    <message>
        <source>Limits watch live robots, not logs. Connect one, and its fields appear here.</source>
        <translation>限值只监视在线的机器人，不监视日志。连接一台后，它的字段会出现在这里。</translation>
    </message>
</context>
<context>
    <name>binnacle::LimitsEditor</name>
    <message>
        <source>%1 maximum</source>
        <translation>%1 最大值</translation>
    </message>
    <message>
        <source>%1 minimum</source>
        <translation>%1 最小值</translation>
    </message>
    <message>
        <source>%1. A minimum above the maximum goes round through red.</source>
        <translation>%1。最小值大于最大值时，范围会绕过红色。</translation>
    </message>
    <message>
        <source>%1 histogram</source>
        <translation>%1 直方图</translation>
    </message>
    <message>
        <source>%1 in the picture (grey), in the samples (blue) and in what must not match (red). Drag either limit.</source>
        <translation>%1 在图像（灰）、样本（蓝）和排除颜色（红）中的分布。可拖动上限或下限。</translation>
    </message>
</context>
<context>
    <name>binnacle::Link</name>
    <message>
        <source>&quot;sim&quot; works only on a built-in simulator</source>
        <translation>“sim”仅适用于内置模拟器</translation>
    </message>
</context>
<context>
    <name>binnacle::LiveRecording</name>
    <message>
        <source>Nothing is being recorded. %1</source>
        <translation>当前未在录制。%1</translation>
    </message>
</context>
<context>
    <name>binnacle::LiveSession</name>
    <message>
        <source>Stopped before it was done</source>
        <translation>尚未完成即被停止</translation>
    </message>
</context>
<context>
    <name>binnacle::MainWindow</name>
    <message>
        <source>&amp;Connect…</source>
        <translation>连接…</translation>
    </message>
    <message>
        <source>&amp;Open log…</source>
        <translation>打开日志…</translation>
    </message>
    <message>
        <source>Open a log</source>
        <translation>打开日志</translation>
    </message>
    <message>
        <source>Try the &amp;demo</source>
        <translation>试用演示</translation>
    </message>
    <message>
        <source>&amp;Recordings</source>
        <translation>录制文件</translation>
    </message>
    <message>
        <source>&amp;Reset this layout</source>
        <translation>重置此布局</translation>
    </message>
    <message>
        <source>&amp;Gamepads…</source>
        <translation>手柄…</translation>
    </message>
    <message>
        <source>%1 is plugged in, and drives the robot that has the keys.</source>
        <translation>%1 已插入，可驾驶当前由键盘控制的机器人。</translation>
    </message>
    <message>
        <source>%1 was unplugged.</source>
        <translation>%1 已拔出。</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>工作区</translation>
    </message>
    <message>
        <source>Workspaces</source>
        <translation>工作区</translation>
    </message>
    <message>
        <source>STOP ALL</source>
        <translation>全部停止</translation>
    </message>
    <message>
        <source>%1 has sent nothing new and may be out of range, so it no longer drives. Let go of it to drive again.</source>
        <translation>%1 没有发送新数据，可能已超出范围，因此不再控制机器人。松开后即可再次驾驶。</translation>
    </message>
    <message>
        <source>Logs (%1);;All files (*)</source>
        <translation>日志 (%1);;所有文件 (*)</translation>
    </message>
    <message>
        <source>C&amp;lose all logs</source>
        <translation>关闭所有日志</translation>
    </message>
    <message>
        <source>Review a &amp;folder…</source>
        <translation>分析文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Review a folder of logs</source>
        <translation>分析文件夹中的日志</translation>
    </message>
    <message>
        <source>&amp;Next panel</source>
        <translation>下一个面板(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous panel</source>
        <translation>上一个面板(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>Stop every robot and pump (F12, Space outside a text field, or a gamepad&apos;s B)</source>
        <translation>停止所有机器人和水泵（F12、文本框之外的空格键，或手柄的 B 键）</translation>
    </message>
    <message>
        <source>&amp;Collapse the device list</source>
        <translation>收起设备列表(&amp;C)</translation>
    </message>
</context>
<context>
    <name>binnacle::ManualBrowser</name>
    <message>
        <source>Page of the manual</source>
        <translation>手册页面</translation>
    </message>
</context>
<context>
    <name>binnacle::ManualWindow</name>
    <message>
        <source>Search the manual, in English</source>
        <translation>搜索手册（请用英文）</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>No section has all these words.</source>
        <translation>没有哪一节包含所有这些词。</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Go back to the page before</source>
        <translation>返回上一页</translation>
    </message>
</context>
<context>
    <name>binnacle::MapPanel</name>
    <message>
        <source>Colour by</source>
        <translation>着色依据</translation>
    </message>
    <message>
        <source>What the colours of the track show</source>
        <translation>轨迹颜色所表示的内容</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom the map in (Page Up)</source>
        <translation>放大地图 (Page Up)</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom the map out (Page Down)</source>
        <translation>缩小地图 (Page Down)</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适应窗口</translation>
    </message>
    <message>
        <source>Show the whole flight (Home)</source>
        <translation>显示整个飞行 (Home)</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Map tiles, and the tracks of other logs</source>
        <translation>地图瓦片和其他日志的轨迹</translation>
    </message>
    <message>
        <source>Download map tiles</source>
        <translation>下载地图瓦片</translation>
    </message>
    <message>
        <source>Draw OpenStreetMap under the track. The tile server learns which area you look at.</source>
        <translation>在轨迹下方绘制 OpenStreetMap。瓦片服务器会得知您查看的区域。</translation>
    </message>
    <message>
        <source>Tile server…</source>
        <translation>瓦片服务器…</translation>
    </message>
    <message>
        <source>Choose where the map tiles come from</source>
        <translation>选择地图瓦片的来源</translation>
    </message>
    <message>
        <source>Show other logs and devices</source>
        <translation>显示其他日志和设备</translation>
    </message>
    <message>
        <source>Draw their tracks in grey, where they are near this one</source>
        <translation>若其轨迹在附近，则以灰色绘制</translation>
    </message>
    <message>
        <source>Export the track</source>
        <translation>导出轨迹</translation>
    </message>
    <message>
        <source>Save the track, the home and the mission</source>
        <translation>保存轨迹、返航点和任务</translation>
    </message>
    <message>
        <source>Export as KML…</source>
        <translation>导出为 KML…</translation>
    </message>
    <message>
        <source>For Google Earth and GIS programs</source>
        <translation>用于 Google Earth 和 GIS 程序</translation>
    </message>
    <message>
        <source>Export as GPX…</source>
        <translation>导出为 GPX…</translation>
    </message>
    <message>
        <source>For GPS tools, and for tagging photos with their places</source>
        <translation>用于 GPS 工具，以及为照片添加位置</translation>
    </message>
    <message>
        <source>No vehicle has been heard.</source>
        <translation>尚未收到任何载具的消息。</translation>
    </message>
    <message>
        <source>There is no latitude and longitude to export</source>
        <translation>没有可导出的经纬度</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>The vehicle has not reported a position yet. It needs a GPS fix, or a local position.</source>
        <translation>载具尚未报告位置。它需要 GPS 定位或本地位置。</translation>
    </message>
    <message>
        <source>There is no track to draw: the vehicle reported neither a GPS fix nor a local position.</source>
        <translation>没有可绘制的轨迹：载具既未报告 GPS 定位，也未报告本地位置。</translation>
    </message>
    <message>
        <source>Flight mode</source>
        <translation>飞行模式</translation>
    </message>
    <message>
        <source>Tile server</source>
        <translation>瓦片服务器</translation>
    </message>
    <message>
        <source>The address of a tile, with {z}, {x} and {y} for its numbers. Leave it empty for OpenStreetMap&apos;s server.</source>
        <translation>瓦片的地址，用 {z}、{x} 和 {y} 代表其编号。留空则使用 OpenStreetMap 的服务器。</translation>
    </message>
</context>
<context>
    <name>binnacle::MapView</name>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Local position, without GPS</source>
        <translation>本地位置，无 GPS</translation>
    </message>
    <message>
        <source>Click the track to go there. Drag to pan, and scroll to zoom. North is up, H is the home, and the dashed line is the mission.</source>
        <translation>点击轨迹可跳转到该处。拖动可平移，滚动可缩放。上方为北，H 为返航点，虚线为任务。</translation>
    </message>
</context>
<context>
    <name>binnacle::MeasurementTable</name>
    <message>
        <source>Measurements</source>
        <translation>测量结果</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>Cursors</source>
        <translation>游标</translation>
    </message>
    <message>
        <source>Remove the cursors</source>
        <translation>移除游标</translation>
    </message>
</context>
<context>
    <name>binnacle::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Hide this message</source>
        <translation>隐藏此消息</translation>
    </message>
    <message>
        <source>Read all</source>
        <translation>查看全文</translation>
    </message>
    <message>
        <source>Show the whole message</source>
        <translation>显示完整消息</translation>
    </message>
</context>
<context>
    <name>binnacle::OptionField</name>
    <message>
        <source>In an address, this is the option &quot;%1&quot;</source>
        <translation>在地址中，这是选项“%1”</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Choose the file</source>
        <translation>选择文件</translation>
    </message>
</context>
<context>
    <name>binnacle::Panel</name>
    <message>
        <source>No robot is connected.</source>
        <translation>未连接机器人。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>binnacle::PanelDock</name>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>The device that this panel shows</source>
        <translation>此面板显示的设备</translation>
    </message>
    <message>
        <source>Drive with the keys</source>
        <translation>用键盘驾驶</translation>
    </message>
    <message>
        <source>Lit while the arrow keys, W, A, S, D and the gamepad drive this robot</source>
        <translation>方向键、W、A、S、D 和手柄控制这台机器人时点亮</translation>
    </message>
    <message>
        <source>Float or dock this panel</source>
        <translation>浮动或停靠此面板</translation>
    </message>
    <message>
        <source>Close this panel</source>
        <translation>关闭此面板</translation>
    </message>
    <message>
        <source>Connect…</source>
        <translation>连接…</translation>
    </message>
    <message>
        <source>Connect to a robot</source>
        <translation>连接机器人</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>Start the built-in simulator</source>
        <translation>启动内置模拟器</translation>
    </message>
    <message>
        <source>device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>No %1 is connected.</source>
        <translation>未连接 %1。</translation>
    </message>
    <message>
        <source>Open another panel of this kind</source>
        <translation>再打开一个同类面板</translation>
    </message>
    <message>
        <source>Nothing that is being replayed holds a %1.</source>
        <translation>回放内容中没有 %1。</translation>
    </message>
    <message>
        <source>Maximise this panel, or show all again</source>
        <translation>最大化此面板，或恢复显示全部</translation>
    </message>
</context>
<context>
    <name>binnacle::ParameterModel</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>对比值</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>未安装</translation>
    </message>
</context>
<context>
    <name>binnacle::ParametersPanel</name>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Not default</source>
        <translation>非默认</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>Different</source>
        <translation>有差异</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Show all, or only those that are not at their default, that changed during the log, or that differ from the other file&apos;s</source>
        <translation>显示全部，或只显示非默认值、在日志中更改过、或与另一文件不同的参数</translation>
    </message>
    <message>
        <source>Parameters received</source>
        <translation>已收到的参数</translation>
    </message>
    <message>
        <source>How many of the vehicle&apos;s parameters have come</source>
        <translation>已收到载具的多少个参数</translation>
    </message>
    <message>
        <source>Find a parameter</source>
        <translation>查找参数</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>Ask the vehicle for all its parameters</source>
        <translation>向载具请求全部参数</translation>
    </message>
    <message>
        <source>No vehicle has been heard yet.</source>
        <translation>尚未收到任何载具的数据。</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>比较…</translation>
    </message>
    <message>
        <source>Compare with another log, or with a parameter file</source>
        <translation>与另一个日志或参数文件比较</translation>
    </message>
    <message>
        <source>Compare the parameters with</source>
        <translation>将参数与以下文件比较</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save the parameters</source>
        <translation>保存参数</translation>
    </message>
    <message>
        <source>For Mission Planner (.param)…</source>
        <translation>用于 Mission Planner (.param)…</translation>
    </message>
    <message>
        <source>For QGroundControl (.params)…</source>
        <translation>用于 QGroundControl (.params)…</translation>
    </message>
    <message>
        <source>Parameters: %1.</source>
        <translation>参数：%1 个。</translation>
    </message>
    <message>
        <source>Parameters at the end of the log: %1.</source>
        <translation>日志结束时的参数：%1 个。</translation>
    </message>
    <message>
        <source>Differences from %1: %2.</source>
        <translation>与 %1 的差异：%2 处。</translation>
    </message>
    <message>
        <source>Press Read to ask the vehicle for its parameters.</source>
        <translation>按“读取”向载具请求参数。</translation>
    </message>
    <message>
        <source>This log holds no parameters.</source>
        <translation>此日志不含参数。</translation>
    </message>
    <message>
        <source>The defaults are not known.</source>
        <translation>默认值未知。</translation>
    </message>
    <message>
        <source>Press Compare to choose another log or a parameter file.</source>
        <translation>按“比较”选择另一个日志或参数文件。</translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation>没有。</translation>
    </message>
    <message>
        <source>Save all the parameters, whatever is shown, as a file that a ground station can load</source>
        <translation>将全部参数（无论当前显示哪些）保存为地面站可加载的文件</translation>
    </message>
    <message>
        <source>Shown: %1.</source>
        <translation>已显示：%1。</translation>
    </message>
    <message>
        <source>Stop comparing</source>
        <translation>停止比较</translation>
    </message>
</context>
<context>
    <name>binnacle::Picker</name>
    <message>
        <source>No new picture</source>
        <translation>没有新图像</translation>
    </message>
    <message>
        <source>Overlaps bin %1.</source>
        <translation>与色槽 %1 重叠。</translation>
    </message>
</context>
<context>
    <name>binnacle::PickerCanvas</name>
    <message>
        <source>Camera picture</source>
        <translation>摄像头图像</translation>
    </message>
    <message>
        <source>Drag to sample a colour. Shift-drag adds a sample, and Ctrl-drag marks what must not match.
By keyboard: Enter makes a box, Ctrl+arrows move it, and Ctrl+Shift+arrows resize it.
The wheel zooms, and the right button pans.</source>
        <translation>拖动以采样颜色。Shift+拖动添加样本，Ctrl+拖动标记不得匹配的部分。
键盘操作：Enter 创建方框，Ctrl+方向键移动，Ctrl+Shift+方向键调整大小。
滚轮缩放，右键平移。</translation>
    </message>
    <message>
        <source>%1   %2   %3 old</source>
        <translation>%1   %2   %3 前</translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>已冻结</translation>
    </message>
    <message>
        <source>Preview at %1 % light</source>
        <translation>%1 % 光线下的预览</translation>
    </message>
    <message>
        <source>No picture yet</source>
        <translation>暂无图像</translation>
    </message>
    <message>
        <source>Drag over a colour to fill bin %1</source>
        <translation>在颜色上拖动以填充色槽 %1</translation>
    </message>
</context>
<context>
    <name>binnacle::PickerPanel</name>
    <message>
        <source>Copy code</source>
        <translation>复制代码</translation>
    </message>
    <message>
        <source>Copy or save this colour for a program of your own</source>
        <translation>复制或保存此颜色，供您自己的程序使用</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>冻结</translation>
    </message>
    <message>
        <source>Hold this picture still, or go back to the video</source>
        <translation>定格此画面，或返回视频</translation>
    </message>
    <message>
        <source>Snapshot</source>
        <translation>快照</translation>
    </message>
    <message>
        <source>Save this picture as the camera sent it</source>
        <translation>按摄像头发送的原样保存此图像</translation>
    </message>
    <message>
        <source>Save snapshot</source>
        <translation>保存快照</translation>
    </message>
    <message>
        <source>JPEG pictures (*.jpg *.jpeg)</source>
        <translation>JPEG 图像 (*.jpg *.jpeg)</translation>
    </message>
    <message>
        <source>Previous picture</source>
        <translation>上一张图片</translation>
    </message>
    <message>
        <source>Show the folder&apos;s previous picture</source>
        <translation>显示文件夹中的上一张图片</translation>
    </message>
    <message>
        <source>Next picture</source>
        <translation>下一张图片</translation>
    </message>
    <message>
        <source>Show the folder&apos;s next picture</source>
        <translation>显示文件夹中的下一张图片</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Undo the last change to a bin (Ctrl+Z)</source>
        <translation>撤销对色槽的上一次更改（Ctrl+Z）</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Redo it (Ctrl+Shift+Z)</source>
        <translation>重做（Ctrl+Shift+Z）</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Fit picture</source>
        <translation>适应窗口</translation>
    </message>
    <message>
        <source>Show the whole picture</source>
        <translation>显示整张图像</translation>
    </message>
    <message>
        <source>Open picture</source>
        <translation>打开图像</translation>
    </message>
    <message>
        <source>Pick colours from a picture, or a folder of pictures</source>
        <translation>从图片或图片文件夹中取色</translation>
    </message>
    <message>
        <source>Open a picture…</source>
        <translation>打开图片…</translation>
    </message>
    <message>
        <source>Pictures (%1);;All files (*)</source>
        <translation>图片 (%1);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Open a folder of pictures…</source>
        <translation>打开图片文件夹…</translation>
    </message>
    <message>
        <source>Open a folder of pictures</source>
        <translation>打开图片文件夹</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>叠加层</translation>
    </message>
    <message>
        <source>What is drawn over the picture</source>
        <translation>叠加在图像上的内容</translation>
    </message>
    <message>
        <source>Outline the mask</source>
        <translation>蒙版轮廓</translation>
    </message>
    <message>
        <source>Darken all else</source>
        <translation>调暗其余部分</translation>
    </message>
    <message>
        <source>The mask alone</source>
        <translation>仅显示掩膜</translation>
    </message>
    <message>
        <source>Masks of all bins</source>
        <translation>所有色槽的蒙版</translation>
    </message>
    <message>
        <source>No mask</source>
        <translation>无蒙版</translation>
    </message>
    <message>
        <source>Blobs</source>
        <translation>色块</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>色板</translation>
    </message>
    <message>
        <source>Open or save all the bins, or clear this one</source>
        <translation>打开或保存所有色槽，或清空当前色槽</translation>
    </message>
    <message>
        <source>Palettes (*.json);;All files (*)</source>
        <translation>色板 (*.json);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Open palette…</source>
        <translation>打开色板…</translation>
    </message>
    <message>
        <source>Open palette</source>
        <translation>打开色板</translation>
    </message>
    <message>
        <source>Save palette…</source>
        <translation>保存色板…</translation>
    </message>
    <message>
        <source>Save palette</source>
        <translation>保存色板</translation>
    </message>
    <message>
        <source>Clear bin</source>
        <translation>清空色槽</translation>
    </message>
    <message>
        <source>Save to a file</source>
        <translation>保存到文件</translation>
    </message>
    <message>
        <source>an OpenMV threshold</source>
        <translation>OpenMV 阈值</translation>
    </message>
    <message>
        <source>a C header for RGB565</source>
        <translation>用于 RGB565 的 C 头文件</translation>
    </message>
    <message>
        <source>Copy as %1</source>
        <translation>复制为 %1</translation>
    </message>
    <message>
        <source>Save as %1…</source>
        <translation>另存为 %1…</translation>
    </message>
    <message>
        <source>Save the colour as code</source>
        <translation>将颜色保存为代码</translation>
    </message>
    <message>
        <source>Copied. Paste it into your program.</source>
        <translation>已复制。请粘贴到您的程序中。</translation>
    </message>
    <message>
        <source>%1 holds no pictures</source>
        <translation>%1 中没有图片</translation>
    </message>
    <message>
        <source>There is no video</source>
        <translation>没有视频</translation>
    </message>
    <message>
        <source>Sample a colour first</source>
        <translation>请先采样一种颜色</translation>
    </message>
</context>
<context>
    <name>binnacle::Plot</name>
    <message>
        <source>limit</source>
        <translation>限值</translation>
    </message>
    <message>
        <source>Fixed value range</source>
        <translation>固定数值范围</translation>
    </message>
</context>
<context>
    <name>binnacle::PlotPane</name>
    <message>
        <source>Drag a number here from Fields or the Inspector, or double-click it there.</source>
        <translation>从“字段”或“检查器”将数值拖到此处，或在那里双击它。</translation>
    </message>
    <message>
        <source>Show only this plot</source>
        <translation>仅显示此图</translation>
    </message>
    <message>
        <source>Show only this plot, or all again</source>
        <translation>仅显示此图，或恢复显示全部</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>曲线图</translation>
    </message>
    <message>
        <source>Scroll or press + and - to zoom, drag to pan, click to seek. Right-click for axes and removing.</source>
        <translation>滚动滚轮或按 + 和 - 缩放，拖动平移，单击定位。右击可设置坐标轴或移除。</translation>
    </message>
    <message>
        <source>Fix the value range…</source>
        <translation>固定数值范围…</translation>
    </message>
    <message>
        <source>Fit the value range to the lines</source>
        <translation>使数值范围适应曲线</translation>
    </message>
    <message>
        <source>Remove this plot</source>
        <translation>移除此曲线图</translation>
    </message>
    <message>
        <source>Move to the left axis</source>
        <translation>移到左轴</translation>
    </message>
    <message>
        <source>Move to the right axis</source>
        <translation>移到右轴</translation>
    </message>
    <message>
        <source>Draw by name</source>
        <translation>按名称绘制</translation>
    </message>
    <message>
        <source>Draw as a number</source>
        <translation>按数值绘制</translation>
    </message>
    <message>
        <source>Edit as an expression…</source>
        <translation>作为表达式编辑…</translation>
    </message>
    <message>
        <source>Remove this line</source>
        <translation>移除此曲线</translation>
    </message>
</context>
<context>
    <name>binnacle::PlotPicker</name>
    <message>
        <source>Find a preset or a field</source>
        <translation>查找预设或字段</translation>
    </message>
    <message>
        <source>Find a plot</source>
        <translation>查找曲线图</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Click one to plot it. Right-click a preset to share it.</source>
        <translation>单击即可绘制。右键单击预设可分享。</translation>
    </message>
    <message>
        <source>Type to find a field</source>
        <translation>输入以查找字段</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>没有匹配项</translation>
    </message>
    <message>
        <source>A preset file cannot be read</source>
        <translation>有一个预设文件无法读取</translation>
    </message>
    <message>
        <source>Export to a file…</source>
        <translation>导出到文件…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
</context>
<context>
    <name>binnacle::PlotToolBar</name>
    <message>
        <source>Presets and fields</source>
        <translation>预设和字段</translation>
    </message>
    <message>
        <source>Choose a standard plot, or find a field</source>
        <translation>选择标准曲线图，或查找字段</translation>
    </message>
    <message>
        <source>Add an expression</source>
        <translation>添加表达式</translation>
    </message>
    <message>
        <source>Plot arithmetic over fields</source>
        <translation>绘制字段的运算结果</translation>
    </message>
    <message>
        <source>Add a plot</source>
        <translation>添加曲线图</translation>
    </message>
    <message>
        <source>Add another plot below</source>
        <translation>在下方再添加一个曲线图</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Drag to move through time</source>
        <translation>拖动以在时间上移动</translation>
    </message>
    <message>
        <source>Zoom to a box</source>
        <translation>框选缩放</translation>
    </message>
    <message>
        <source>Drag a box to zoom to it. Shift does the same with any tool.</source>
        <translation>拖出方框即可放大。使用任何工具时按住 Shift 效果相同。</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>Drag to set two cursors, and read their differences and statistics</source>
        <translation>拖动以设置两个游标，并读取差值和统计量</translation>
    </message>
    <message>
        <source>Shift this log</source>
        <translation>平移此日志</translation>
    </message>
    <message>
        <source>Drag to move this panel&apos;s log in time, against the others</source>
        <translation>拖动以相对其他日志在时间上移动此面板的日志</translation>
    </message>
    <message>
        <source>Zoom back</source>
        <translation>返回上一视图</translation>
    </message>
    <message>
        <source>Go back to the view before the last box</source>
        <translation>返回上次框选之前的视图</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>跟随</translation>
    </message>
    <message>
        <source>Show the latest seconds up to the playhead</source>
        <translation>显示播放头之前的最近几秒</translation>
    </message>
    <message>
        <source>Whole</source>
        <translation>全程</translation>
    </message>
    <message>
        <source>Show everything from start to end</source>
        <translation>显示从头到尾的全部内容</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>叠加</translation>
    </message>
    <message>
        <source>Draw each line for every open log</source>
        <translation>为每个打开的日志绘制每条曲线</translation>
    </message>
    <message>
        <source>Behind the lines</source>
        <translation>曲线背景</translation>
    </message>
    <message>
        <source>Choose what is drawn behind the lines</source>
        <translation>选择在曲线后面绘制的内容</translation>
    </message>
    <message>
        <source>Flight modes</source>
        <translation>飞行模式</translation>
    </message>
    <message>
        <source>Armed</source>
        <translation>已解锁</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>发现的问题</translation>
    </message>
    <message>
        <source>Save the plots</source>
        <translation>保存曲线图</translation>
    </message>
    <message>
        <source>Save a picture, the samples or a preset</source>
        <translation>保存图片、样本或预设</translation>
    </message>
    <message>
        <source>Save as a picture…</source>
        <translation>另存为图片…</translation>
    </message>
    <message>
        <source>Save the samples in view as CSV…</source>
        <translation>将视图中的样本另存为 CSV…</translation>
    </message>
    <message>
        <source>Save them with seconds from the start…</source>
        <translation>连同自开始起的秒数一起保存…</translation>
    </message>
    <message>
        <source>Save as a preset…</source>
        <translation>另存为预设…</translation>
    </message>
    <message>
        <source>Import presets…</source>
        <translation>导入预设…</translation>
    </message>
</context>
<context>
    <name>binnacle::PlotsPanel</name>
    <message>
        <source>Save the plots</source>
        <translation>保存曲线图</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG 图像 (*.png)</translation>
    </message>
    <message>
        <source>Save the samples</source>
        <translation>保存采样点</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 文件 (*.csv)</translation>
    </message>
    <message>
        <source>%1 is still loading. Save the samples in a moment.</source>
        <translation>%1 仍在加载，请稍后再保存采样。</translation>
    </message>
    <message>
        <source>Import presets</source>
        <translation>导入预设</translation>
    </message>
    <message>
        <source>Plot presets (*.json)</source>
        <translation>曲线图预设 (*.json)</translation>
    </message>
    <message>
        <source>Export the preset</source>
        <translation>导出预设</translation>
    </message>
    <message>
        <source>Delete your preset %1?</source>
        <translation>删除预设 %1？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Plot something first.</source>
        <translation>请先绘制内容。</translation>
    </message>
    <message>
        <source>Save as a preset</source>
        <translation>另存为预设</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>%1 is now among the presets.</source>
        <translation>%1 已加入预设。</translation>
    </message>
    <message>
        <source>Replace your preset %1?</source>
        <translation>替换预设 %1？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>%1 is among the standard pairs of the XY plot panel.</source>
        <translation>%1 位于 XY 图面板的标准组合中。</translation>
    </message>
</context>
<context>
    <name>binnacle::PresetLibrary</name>
    <message>
        <source>The folder %1 cannot be made</source>
        <translation>无法创建文件夹 %1</translation>
    </message>
    <message>
        <source>You have no preset called %1</source>
        <translation>没有名为 %1 的预设</translation>
    </message>
    <message>
        <source>%1 cannot be removed</source>
        <translation>无法删除 %1</translation>
    </message>
</context>
<context>
    <name>binnacle::RecordButton</name>
    <message>
        <source>Record</source>
        <translation>录制</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>&amp;Keep this recording</source>
        <translation>保留此录制</translation>
    </message>
    <message>
        <source>Record whenever a robot connects</source>
        <translation>机器人连接时自动录制</translation>
    </message>
    <message>
        <source>Folder for recordings…</source>
        <translation>录制文件夹…</translation>
    </message>
    <message>
        <source>Folder for new recordings</source>
        <translation>新录制文件的保存文件夹</translation>
    </message>
    <message>
        <source>Add a &amp;bookmark</source>
        <translation>添加书签</translation>
    </message>
    <message>
        <source>Add a &amp;note…</source>
        <translation>添加备注…</translation>
    </message>
    <message>
        <source>Not recording</source>
        <translation>未录制</translation>
    </message>
    <message>
        <source>REC %1</source>
        <translation>录制 %1</translation>
    </message>
    <message>
        <source>Recording to %1. Click to close that file.</source>
        <translation>正在录制到 %1。点击可关闭该文件。</translation>
    </message>
    <message>
        <source>Click to keep all that the timeline shows, and to go on recording.</source>
        <translation>点击可保留时间轴上的全部内容，并继续录制。</translation>
    </message>
    <message>
        <source>Connect a robot, and it can be recorded.</source>
        <translation>连接机器人后即可录制。</translation>
    </message>
</context>
<context>
    <name>binnacle::RecordingsPanel</name>
    <message>
        <source>Double-click to replay it.</source>
        <translation>双击可回放。</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>录制文件</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>No recordings yet. Connect a robot, or press Record in the demo.</source>
        <translation>还没有录制文件。请连接机器人，或在演示中点击“录制”。</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation>显示文件夹</translation>
    </message>
    <message>
        <source>Show the folder in the file manager</source>
        <translation>在文件管理器中显示该文件夹</translation>
    </message>
    <message>
        <source>Being recorded</source>
        <translation>正在录制</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Give a title…</source>
        <translation>添加标题…</translation>
    </message>
    <message>
        <source>Put a title into the name of the chosen recording (F2)</source>
        <translation>在所选录制的名称中加入标题 (F2)</translation>
    </message>
    <message>
        <source>Choose a recording that has ended.</source>
        <translation>请选择一个已结束的录制。</translation>
    </message>
    <message>
        <source>Give a title</source>
        <translation>添加标题</translation>
    </message>
</context>
<context>
    <name>binnacle::ReviewModel</name>
    <message>
        <source>Flight %1, from %2</source>
        <translation>第 %1 次飞行，始于 %2</translation>
    </message>
    <message>
        <source>Run %1, from %2</source>
        <translation>第 %1 次运行，始于 %2</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Checked (%1)</source>
        <translation>已检查（%1）</translation>
    </message>
    <message>
        <source>Not checked (%1)</source>
        <translation>未检查（%1）</translation>
    </message>
    <message>
        <source>About the log</source>
        <translation>关于日志</translation>
    </message>
</context>
<context>
    <name>binnacle::ReviewPanel</name>
    <message>
        <source>Review again</source>
        <translation>重新分析</translation>
    </message>
    <message>
        <source>Review all that has been recorded by now</source>
        <translation>分析目前已记录的全部内容</translation>
    </message>
    <message>
        <source>With location</source>
        <translation>包含位置</translation>
    </message>
    <message>
        <source>Save report…</source>
        <translation>保存报告…</translation>
    </message>
    <message>
        <source>Save this review as one web page, with its graphs, the track and your notes</source>
        <translation>将此分析连同曲线图、轨迹和您的备注保存为一个网页</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>发现的问题</translation>
    </message>
    <message>
        <source>Choose a finding to go there and see its evidence</source>
        <translation>选择一个问题，可跳转到该处并查看其依据</translation>
    </message>
    <message>
        <source>Progress of the review</source>
        <translation>分析进度</translation>
    </message>
    <message>
        <source>How much of the log has been read</source>
        <translation>日志已读取了多少</translation>
    </message>
    <message>
        <source>Put the track and its coordinates into the saved report</source>
        <translation>将轨迹及其坐标写入保存的报告</translation>
    </message>
    <message>
        <source>Reviewing the log…</source>
        <translation>正在分析日志…</translation>
    </message>
    <message>
        <source>This log holds no vehicle to review.</source>
        <translation>此日志中没有可分析的载具。</translation>
    </message>
    <message>
        <source>%1 has a fault</source>
        <translation>%1 有故障</translation>
    </message>
    <message>
        <source>reviewed up to %1</source>
        <translation>已分析至 %1</translation>
    </message>
    <message>
        <source>Save the flight review</source>
        <translation>保存飞行分析</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
</context>
<context>
    <name>binnacle::ReviewRowModel</name>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation>载具</translation>
    </message>
    <message>
        <source>Flight time</source>
        <translation>飞行时间</translation>
    </message>
    <message>
        <source>Trouble with</source>
        <translation>问题所在</translation>
    </message>
</context>
<context>
    <name>binnacle::SampleList</name>
    <message>
        <source>Samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>How much of each sample the colour matches. Shift-drag adds one, from any picture.</source>
        <translation>每个样本与此颜色匹配的比例。Shift+拖动可从任意图像添加样本。</translation>
    </message>
    <message>
        <source>Should match</source>
        <translation>应当匹配</translation>
    </message>
    <message>
        <source>Must not match</source>
        <translation>不得匹配</translation>
    </message>
    <message>
        <source>%1 % does</source>
        <translation>%1 % 匹配</translation>
    </message>
    <message>
        <source>Samples are listed here. Shift-drag adds more, from any picture.</source>
        <translation>样本列在此处。Shift+拖动可从任意图像添加更多。</translation>
    </message>
</context>
<context>
    <name>binnacle::ScreenSaverInhibitor</name>
    <message>
        <source>A robot is being driven by gamepad</source>
        <translation>正在用游戏手柄驾驶机器人</translation>
    </message>
</context>
<context>
    <name>binnacle::Script</name>
    <message>
        <source>%1 was stopped, or taken over</source>
        <translation>%1 已被停止或接管</translation>
    </message>
    <message>
        <source>The link to %1 was lost</source>
        <translation>与 %1 的链路已丢失</translation>
    </message>
    <message>
        <source>%1 has no field %2</source>
        <translation>%1 没有字段 %2</translation>
    </message>
    <message>
        <source>%1 has no value, so the robot must not drive on</source>
        <translation>%1 没有值，因此机器人不得继续行驶</translation>
    </message>
    <message>
        <source>%1 did not come true within %2 s</source>
        <translation>%1 在 %2 秒内没有成立</translation>
    </message>
</context>
<context>
    <name>binnacle::ScriptPanel</name>
    <message>
        <source>Scripts (*.txt);;All files (*)</source>
        <translation>脚本 (*.txt);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Check the whole script, and then run it</source>
        <translation>检查整个脚本，然后运行</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Run one line. The robot rests until the next.</source>
        <translation>运行一行。机器人在下一步之前保持静止。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>End the script, and stop what it has set moving</source>
        <translation>结束脚本，并停止它启动的一切运动</translation>
    </message>
    <message>
        <source>Script text</source>
        <translation>脚本文本</translation>
    </message>
    <message>
        <source>One command in each line. Tab takes a completion, and F6 leaves the editor.</source>
        <translation>每行一条命令。Tab 接受补全，F6 离开编辑器。</translation>
    </message>
    <message>
        <source>Type one command in each line, or choose an example.</source>
        <translation>每行输入一条命令，或选择一个示例。</translation>
    </message>
    <message>
        <source>Run the lines in between N times</source>
        <translation>将其间的各行运行 N 次</translation>
    </message>
    <message>
        <source>A script is checked and run once a robot is connected.</source>
        <translation>连接机器人后才能检查和运行脚本。</translation>
    </message>
    <message>
        <source>Ready to run on %1.</source>
        <translation>可以在 %1 上运行。</translation>
    </message>
    <message>
        <source>The script is running</source>
        <translation>脚本正在运行</translation>
    </message>
    <message>
        <source>Stop all is on. Release it first.</source>
        <translation>“全部停止”生效中，请先解除。</translation>
    </message>
    <message>
        <source>The robot is not ready</source>
        <translation>机器人尚未就绪</translation>
    </message>
    <message>
        <source>No script is running</source>
        <translation>没有脚本在运行</translation>
    </message>
    <message>
        <source>%1 is not ready</source>
        <translation>%1 尚未就绪</translation>
    </message>
    <message>
        <source>Paused before line %1.</source>
        <translation>已在第 %1 行之前暂停。</translation>
    </message>
    <message>
        <source>Running line %1.</source>
        <translation>正在运行第 %1 行。</translation>
    </message>
    <message>
        <source>The script has run to its end.</source>
        <translation>脚本已运行完毕。</translation>
    </message>
    <message>
        <source>Checking the robot&apos;s fields…</source>
        <translation>正在检查机器人的字段…</translation>
    </message>
    <message>
        <source>The script was stopped.</source>
        <translation>脚本已停止。</translation>
    </message>
    <message>
        <source>Go on when this is true. The time limit is 60 s unless you give one</source>
        <translation>条件成立后继续。未指定时，时限为 60 秒</translation>
    </message>
</context>
<context>
    <name>binnacle::SensorGrid</name>
    <message>
        <source>Sensors</source>
        <translation>传感器</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另有 %1 项</translation>
    </message>
    <message>
        <source>Binnacle infers this from the log&apos;s records. The vehicle did not report it.</source>
        <translation>这是 Binnacle 根据日志记录推断的，载具并未上报。</translation>
    </message>
    <message>
        <source>Bit %1: present %2, enabled %3, health %4</source>
        <translation>位 %1：存在 %2，启用 %3，正常 %4</translation>
    </message>
    <message>
        <source>Faults come first. Details shows the absent sensors too, if the panel is large enough.</source>
        <translation>故障排在最前。面板足够大时，“详情”也会显示不存在的传感器。</translation>
    </message>
</context>
<context>
    <name>binnacle::SerialLink</name>
    <message>
        <source>The adapter with serial number %1 is not plugged in</source>
        <translation>序列号为 %1 的适配器未插入</translation>
    </message>
    <message>
        <source>%1 does not exist: check the cable and the port&apos;s name</source>
        <translation>%1 不存在：请检查线缆和端口名称</translation>
    </message>
    <message>
        <source>%1 is not a serial port: a port&apos;s name is like /dev/ttyUSB0</source>
        <translation>%1 不是串口：串口名称形如 /dev/ttyUSB0</translation>
    </message>
    <message>
        <source>No permission for %1: join the dialout group, then log in again</source>
        <translation>无权访问 %1：请加入 dialout 组，然后重新登录</translation>
    </message>
    <message>
        <source>Cannot open %1 as a serial port at %2 baud: %3</source>
        <translation>无法以 %2 波特将 %1 作为串口打开：%3</translation>
    </message>
    <message>
        <source>%1 has gone: check the cable</source>
        <translation>%1 已断开：请检查线缆</translation>
    </message>
    <message>
        <source>%1 takes no more data</source>
        <translation>%1 不再接收数据</translation>
    </message>
    <message>
        <source>%1 is in use: close the other program or connection that has it. ModemManager also takes a new port for a while: wait, or run &quot;sudo systemctl stop ModemManager&quot;</source>
        <translation>%1 已被占用：请关闭占用它的程序或连接。ModemManager 也会暂时占用新端口：请稍候，或运行“sudo systemctl stop ModemManager”</translation>
    </message>
    <message>
        <source>Cannot write to %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
</context>
<context>
    <name>binnacle::Session</name>
    <message>
        <source>A replay cannot send commands.</source>
        <translation>回放时无法发送命令。</translation>
    </message>
    <message>
        <source>The link is not open.</source>
        <translation>链路未打开。</translation>
    </message>
    <message>
        <source>This is only for the built-in simulator.</source>
        <translation>仅适用于内置模拟器。</translation>
    </message>
</context>
<context>
    <name>binnacle::SessionReview</name>
    <message>
        <source>Nothing has been recorded yet, so there is nothing to review.</source>
        <translation>尚未记录任何内容，因此无可分析。</translation>
    </message>
</context>
<context>
    <name>binnacle::ShortcutDialog</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Click here, then press the keys for the chosen action</source>
        <translation>点击此处，然后按下要用于所选操作的按键</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Leave the chosen action without a shortcut</source>
        <translation>不为所选操作设置快捷键</translation>
    </message>
</context>
<context>
    <name>binnacle::SpectrumPanel</name>
    <message>
        <source>%1 at %2</source>
        <translation>%1（%2 处）</translation>
    </message>
    <message>
        <source>No peak stands out.</source>
        <translation>没有明显的峰值。</translation>
    </message>
    <message>
        <source>Peaks: %1.</source>
        <translation>峰值：%1。</translation>
    </message>
    <message>
        <source>Sampled at %1, in windows of %2 samples.</source>
        <translation>采样率 %1，每个窗口 %2 个样本。</translation>
    </message>
    <message>
        <source>Standard signals</source>
        <translation>标准信号</translation>
    </message>
    <message>
        <source>Choose an accelerometer or a gyro</source>
        <translation>选择加速度计或陀螺仪</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>信号</translation>
    </message>
    <message>
        <source>A field or an expression</source>
        <translation>字段或表达式</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>The average over the range, or how the frequencies change with time</source>
        <translation>范围内的平均，或频率随时间的变化</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Spectrogram</source>
        <translation>时频图</translation>
    </message>
    <message>
        <source>Peaks</source>
        <translation>峰值</translation>
    </message>
    <message>
        <source>There are none for this device</source>
        <translation>此设备没有可选项</translation>
    </message>
    <message>
        <source>Name a field, or choose a sensor with the button at the left.</source>
        <translation>输入字段名，或用左侧按钮选择传感器。</translation>
    </message>
    <message>
        <source>Only the log&apos;s first %1 batch samples were read.</source>
        <translation>仅读取了日志的前 %1 个批量样本。</translation>
    </message>
</context>
<context>
    <name>binnacle::StartPage</name>
    <message>
        <source>Drive, watch, record and replay SRV-1 robots, Roombas, MAVLink vehicles and radio boats.</source>
        <translation>驾驶、监视、录制和回放 SRV-1 机器人、Roomba、MAVLink 载具和遥控船。</translation>
    </message>
    <message>
        <source>Saved connections</source>
        <translation>已保存的连接</translation>
    </message>
    <message>
        <source>You can also drop a log on this window.</source>
        <translation>也可以将日志拖放到此窗口。</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近使用</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Forget this connection</source>
        <translation>移除此连接</translation>
    </message>
    <message>
        <source>Open a flight log: a .tlog, an ArduPilot .bin or .log, or a PX4 .ulg.</source>
        <translation>打开飞行日志：.tlog、ArduPilot 的 .bin 或 .log、PX4 的 .ulg。</translation>
    </message>
    <message>
        <source>Pick a colour: connect a camera, or drop a picture on this window.</source>
        <translation>取色：连接摄像头，或将图片拖放到此窗口。</translation>
    </message>
</context>
<context>
    <name>binnacle::StateBanner</name>
    <message>
        <source>Cancel reading</source>
        <translation>取消读取</translation>
    </message>
    <message>
        <source>Keep the part that has been read, and leave the rest</source>
        <translation>保留已读取的部分，不再读取其余部分</translation>
    </message>
    <message>
        <source>Return to live</source>
        <translation>返回实时</translation>
    </message>
    <message>
        <source>Show the present again</source>
        <translation>重新显示当前状态</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>解除</translation>
    </message>
    <message>
        <source>Allow motion again. Nothing starts moving by itself.</source>
        <translation>重新允许运动。任何设备都不会自行开始运动。</translation>
    </message>
    <message>
        <source>Stop all is on: nothing can be set moving until you release it.</source>
        <translation>“全部停止”生效中：解除之前无法让任何设备运动。</translation>
    </message>
    <message>
        <source>Reading: %1 %</source>
        <translation>正在读取：%1 %</translation>
    </message>
    <message>
        <source>%1 could not be read.</source>
        <translation>无法读取 %1。</translation>
    </message>
    <message>
        <source>Close log</source>
        <translation>关闭日志</translation>
    </message>
    <message numerus="yes">
        <source>%1 later events are too many for the timeline.</source>
        <translation>
            <numerusform>之后的 %1 个事件超出了时间轴的容量。</numerusform>
        </translation>
    </message>
    <message>
        <source>Halt the machines that Stop all does not reach</source>
        <translation>停止“全部停止”无法触及的设备</translation>
    </message>
    <message>
        <source>Stop all does not reach %1 vehicles.</source>
        <translation>“全部停止”对 %1 飞行器无效。</translation>
    </message>
    <message>
        <source>Stop all does not reach %1: %2.</source>
        <translation>“全部停止”对 %1 无效：%2。</translation>
    </message>
    <message>
        <source>Stop all is on.</source>
        <translation>“全部停止”生效中。</translation>
    </message>
    <message>
        <source>The live machines carry on.</source>
        <translation>在线设备仍在运行。</translation>
    </message>
    <message>
        <source>Only Stop all reaches them.</source>
        <translation>只有“全部停止”对它们有效。</translation>
    </message>
    <message>
        <source>Only a stop can be sent.</source>
        <translation>只能发送停止指令。</translation>
    </message>
    <message>
        <source>Close every open log. The device list closes a single one.</source>
        <translation>关闭所有打开的日志。可在设备列表中关闭单个日志。</translation>
    </message>
    <message>
        <source>Open beside the live devices: %1.</source>
        <translation>与实时设备同时打开：%1。</translation>
    </message>
    <message>
        <source>Replaying the recording.</source>
        <translation>正在回放录制内容。</translation>
    </message>
    <message>
        <source>Replaying %1.</source>
        <translation>正在回放 %1。</translation>
    </message>
    <message>
        <source>Close logs</source>
        <translation>关闭日志</translation>
    </message>
    <message>
        <source>Ended, and shown as at the last moment: %1.</source>
        <translation>已结束，显示最后时刻的状态：%1。</translation>
    </message>
</context>
<context>
    <name>binnacle::Station</name>
    <message>
        <source>Definitions that you added are not in use: %1</source>
        <translation>你添加的定义未生效：%1</translation>
    </message>
    <message>
        <source>No more than %1 logs can be open at once. Close one first.</source>
        <translation>最多只能同时打开 %1 个日志。请先关闭一个。</translation>
    </message>
</context>
<context>
    <name>binnacle::StatusPanel</name>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Whether the motors are armed</source>
        <translation>电机是否已解锁</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>The flight mode</source>
        <translation>飞行模式</translation>
    </message>
    <message>
        <source>GPS</source>
        <translation>GPS</translation>
    </message>
    <message>
        <source>The kind of fix, and the satellites in view</source>
        <translation>定位类型和可见卫星数</translation>
    </message>
    <message>
        <source>Altitude</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Above home, or above the sea (MSL) where only that is sent</source>
        <translation>相对起飞点的高度；若只发送了海拔（MSL），则为海拔</translation>
    </message>
    <message>
        <source>Radio signal</source>
        <translation>电台信号</translation>
    </message>
    <message>
        <source>As the telemetry radio reports it, in its own unit</source>
        <translation>数传电台报告的值，使用其自身的单位</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>The share of its main loop that the autopilot uses</source>
        <translation>飞控主循环的占用率</translation>
    </message>
    <message>
        <source>Voltage</source>
        <translation>电压</translation>
    </message>
    <message>
        <source>At the battery</source>
        <translation>电池端电压</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>电流</translation>
    </message>
    <message>
        <source>Drawn from the battery</source>
        <translation>电池输出的电流</translation>
    </message>
    <message>
        <source>Remaining</source>
        <translation>剩余电量</translation>
    </message>
    <message>
        <source>The charge that the autopilot thinks is left</source>
        <translation>飞控估计的剩余电量</translation>
    </message>
    <message>
        <source>Voltage and load are plotted here.</source>
        <translation>此处绘制电压和负载曲线。</translation>
    </message>
    <message>
        <source>Masks</source>
        <translation>掩码</translation>
    </message>
    <message>
        <source>Error counters</source>
        <translation>错误计数</translation>
    </message>
    <message>
        <source>Last status text</source>
        <translation>最新状态文本</translation>
    </message>
    <message>
        <source>The vehicle&apos;s latest STATUSTEXT. The Events panel has them all.</source>
        <translation>载具最新的 STATUSTEXT。全部内容见“事件”面板。</translation>
    </message>
    <message>
        <source>Status plot</source>
        <translation>状态曲线图</translation>
    </message>
    <message>
        <source>The last minute. For more, drag fields from the Inspector to Plots.</source>
        <translation>最近一分钟。要查看更多，请将字段从“检查器”拖到“曲线图”。</translation>
    </message>
    <message>
        <source>No vehicle has been heard yet.</source>
        <translation>尚未收到任何载具的数据。</translation>
    </message>
    <message>
        <source>So far, the log says nothing about the sensors.</source>
        <translation>到目前为止，日志未提及传感器。</translation>
    </message>
    <message>
        <source>%1 has not sent SYS_STATUS yet.</source>
        <translation>%1 尚未发送 SYS_STATUS。</translation>
    </message>
    <message>
        <source>not logged</source>
        <translation>未记录</translation>
    </message>
    <message>
        <source>not sent</source>
        <translation>未发送</translation>
    </message>
    <message>
        <source>“%1”, %2 ago</source>
        <translation>“%1”，%2 前</translation>
    </message>
    <message>
        <source>This autopilot reports nothing about its sensors: all its masks are zero.</source>
        <translation>此飞控未报告任何传感器信息：所有掩码均为零。</translation>
    </message>
    <message>
        <source>These states are inferred from the log. Sensors not shown were not logged.</source>
        <translation>这些状态由日志推断。未显示的传感器没有被记录。</translation>
    </message>
    <message>
        <source>These values are %1 old.</source>
        <translation>这些是 %1 前的值。</translation>
    </message>
    <message>
        <source>This old firmware sets every bit that it does not use, so bits 16 to 31 are ignored.</source>
        <translation>此旧版固件会把所有未使用的位都设为 1，因此忽略第 16 到 31 位。</translation>
    </message>
    <message>
        <source>present %1, enabled %2, healthy %3</source>
        <translation>存在 %1，启用 %2，正常 %3</translation>
    </message>
    <message>
        <source>Sensor masks in hex: %1</source>
        <translation>传感器掩码（十六进制）：%1</translation>
    </message>
    <message>
        <source>Extended masks: %1</source>
        <translation>扩展掩码：%1</translation>
    </message>
    <message>
        <source>Downlink loss: %1</source>
        <translation>下行丢包：%1</translation>
    </message>
    <message>
        <source>Link errors at the vehicle: %1</source>
        <translation>载具端链路错误：%1</translation>
    </message>
    <message>
        <source>Autopilot counter %1: %2</source>
        <translation>飞控计数器 %1：%2</translation>
    </message>
    <message>
        <source>Uplink loss</source>
        <translation>上行丢包</translation>
    </message>
    <message>
        <source>The share of the packets sent to the vehicle that it dropped, on all its links</source>
        <translation>发往载具的数据包中被它丢弃的比例（所有链路）</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>The sensor bits of SYS_STATUS, as the vehicle sends them</source>
        <translation>载具发送的 SYS_STATUS 传感器位</translation>
    </message>
    <message>
        <source>Downlink loss is the share of the vehicle&apos;s frames that did not arrive here. The vehicle itself counts the errors.</source>
        <translation>下行丢包是载具发出但未到达此处的帧的比例。错误由载具自己统计。</translation>
    </message>
    <message>
        <source>Show the absent sensors and the raw masks, in the place of the plot</source>
        <translation>在曲线图的位置显示不存在的传感器和原始掩码</translation>
    </message>
    <message>
        <source>A high-latency link reports only which sensors have failed.</source>
        <translation>高延迟链路只报告哪些传感器发生了故障。</translation>
    </message>
    <message>
        <source>comes later</source>
        <translation>稍后出现</translation>
    </message>
    <message>
        <source>loading</source>
        <translation>加载中</translation>
    </message>
</context>
<context>
    <name>binnacle::TcpLink</name>
    <message>
        <source>%1 refused the connection: check the port, and that the robot or simulator is running</source>
        <translation>%1 拒绝连接：请检查端口，并确认机器人或模拟器正在运行</translation>
    </message>
    <message>
        <source>No host is called %1: check the spelling</source>
        <translation>找不到主机 %1：请检查拼写</translation>
    </message>
    <message>
        <source>%1 does not answer: check that it is on, and on this network</source>
        <translation>%1 无应答：请确认它已开机并接入此网络</translation>
    </message>
    <message>
        <source>%1 closed the connection</source>
        <translation>%1 关闭了连接</translation>
    </message>
    <message>
        <source>Cannot reach %1: %2</source>
        <translation>无法连接到 %1：%2</translation>
    </message>
</context>
<context>
    <name>binnacle::TcpServerLink</name>
    <message>
        <source>Cannot listen on TCP port %1: %2. Choose another port.</source>
        <translation>无法监听 TCP 端口 %1：%2。请换一个端口。</translation>
    </message>
</context>
<context>
    <name>binnacle::Text</name>
    <message>
        <source>There is no language &quot;%1&quot;. The choices are %2.</source>
        <translation>没有“%1”这种语言。可选：%2。</translation>
    </message>
    <message>
        <source>--size must be like 1366x768, not &quot;%1&quot;</source>
        <translation>--size 的格式应如 1366x768，不能是“%1”</translation>
    </message>
    <message>
        <source>The width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>The height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>There is no display. Use binnacle-cli, or --screenshot PNG.</source>
        <translation>没有可用的显示器。请使用 binnacle-cli 或 --screenshot PNG。</translation>
    </message>
    <message>
        <source>Cannot write %1</source>
        <translation>无法写入 %1</translation>
    </message>
    <message>
        <source>About Binnacle</source>
        <translation>关于 Binnacle</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>&amp;Stop all</source>
        <translation>全部停止</translation>
    </message>
    <message>
        <source>&amp;Release Stop all</source>
        <translation>解除全部停止</translation>
    </message>
    <message>
        <source>Disconnect &amp;all</source>
        <translation>全部断开</translation>
    </message>
    <message>
        <source>&amp;About Binnacle</source>
        <translation>关于 Binnacle</translation>
    </message>
    <message>
        <source>&amp;Find an action…</source>
        <translation>查找操作…</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts…</source>
        <translation>键盘快捷键…</translation>
    </message>
    <message>
        <source>&amp;Light theme</source>
        <translation>浅色主题</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>The language changes when Binnacle is next started.</source>
        <translation>语言将在下次启动 Binnacle 时生效。</translation>
    </message>
    <message>
        <source>Saved connections</source>
        <translation>已保存的连接</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>面板(&amp;P)</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>%1 panel</source>
        <translation>%1 面板</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Robots</source>
        <translation>机器人(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Timeline</source>
        <translation>时间轴(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>曲线图</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>控制台</translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation>警报</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>录制文件</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>%1 does not exist</source>
        <translation>%1 不存在</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file</source>
        <translation>%1 是文件夹，不是文件</translation>
    </message>
    <message>
        <source>%1 is a device or a pipe, not a file</source>
        <translation>%1 是设备或管道，不是文件</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>%1 is too large: %2, and the limit is %3</source>
        <translation>%1 过大：大小为 %2，上限为 %3</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>Unknown %1 &quot;%2&quot;. Known: %3</source>
        <translation>未知的 %1“%2”。可选：%3</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>标准输出</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not &quot;%4&quot;</source>
        <translation>%1 必须是 %2 到 %3 之间的整数，不能是“%4”</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3, not &quot;%4&quot;</source>
        <translation>%1 必须是 %2 到 %3 之间的数，不能是“%4”</translation>
    </message>
    <message>
        <source>%1 must be one of %2, not &quot;%3&quot;</source>
        <translation>%1 必须是 %2 之一，不能是“%3”</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not hex: write two digits for each byte, as in 80 8E 00</source>
        <translation>“%1”不是十六进制数据：每个字节请写两位，如 80 8E 00</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time. Write seconds, or minutes and seconds, as in 90.5 or 1:30.</source>
        <translation>“%1”不是有效的时间。请输入秒数或分和秒，如 90.5 或 1:30。</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>A quote is not closed in: %1</source>
        <translation>引号未闭合：%1</translation>
    </message>
    <message>
        <source>The command is empty. &quot;help&quot; lists the commands.</source>
        <translation>命令为空。输入“help”可列出命令。</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>用法：%1</translation>
    </message>
    <message>
        <source>Reconnected, and sent a stop</source>
        <translation>已重新连接，并已发送停止命令</translation>
    </message>
    <message>
        <source>Link lost, and the robot may still be moving: %1</source>
        <translation>链路中断，机器人可能仍在运动：%1</translation>
    </message>
    <message>
        <source>Link lost: %1</source>
        <translation>链路中断：%1</translation>
    </message>
    <message>
        <source>&quot;wait&quot; belongs in a script</source>
        <translation>“wait”只能用于脚本</translation>
    </message>
    <message>
        <source>The link is not open</source>
        <translation>链路未打开</translation>
    </message>
    <message>
        <source>Stop all is on. Release it first.</source>
        <translation>“全部停止”生效中，请先解除。</translation>
    </message>
    <message>
        <source>%1 was not read</source>
        <translation>未读取 %1</translation>
    </message>
    <message>
        <source>&quot;raw&quot; is refused: %1 machines are watched, never driven</source>
        <translation>已拒绝“raw”：%1 设备只能监视，不能操控</translation>
    </message>
    <message>
        <source>Stop all</source>
        <translation>全部停止</translation>
    </message>
    <message>
        <source>the link is not open</source>
        <translation>链路未打开</translation>
    </message>
    <message>
        <source>Stopped before it was done</source>
        <translation>尚未完成即被停止</translation>
    </message>
    <message>
        <source>Stopped, because the controls went quiet</source>
        <translation>控制输入中断，已停止</translation>
    </message>
    <message>
        <source>host must be PORT, or an IP address of this computer and a port, not &quot;%1&quot;</source>
        <translation>host 必须是 PORT，或本机的 IP 地址加端口，不能是“%1”</translation>
    </message>
    <message>
        <source>forward names the port that this link listens on: choose another</source>
        <translation>forward 指定的正是此链路监听的端口：请换一个</translation>
    </message>
    <message>
        <source>option</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>fault</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>In a script, let time pass</source>
        <translation>在脚本中等待一段时间</translation>
    </message>
    <message>
        <source>End all motion</source>
        <translation>停止一切运动</translation>
    </message>
    <message>
        <source>Send these bytes as they are</source>
        <translation>原样发送这些字节</translation>
    </message>
    <message>
        <source>Do something to a built-in simulator by hand</source>
        <translation>手动操作内置模拟器</translation>
    </message>
    <message>
        <source>List the commands</source>
        <translation>列出命令</translation>
    </message>
    <message>
        <source>%1 has no command &quot;%2&quot;. &quot;help&quot; lists the commands.</source>
        <translation>%1 没有“%2”命令。输入“help”可列出命令。</translation>
    </message>
    <message>
        <source>The kind of robot</source>
        <translation>机器人类型</translation>
    </message>
    <message>
        <source>Admiral: list a pair</source>
        <translation>总指挥：将船组加入列表</translation>
    </message>
    <message>
        <source>Admiral: take a pair off the list</source>
        <translation>总指挥：将船组移出列表</translation>
    </message>
    <message>
        <source>Admiral: ping every helm, and list those that answer</source>
        <translation>总指挥：ping 所有舵台，并列出有应答的</translation>
    </message>
    <message>
        <source>Admiral: start without waiting for this pair</source>
        <translation>总指挥：开赛时不等待此船组</translation>
    </message>
    <message>
        <source>Admiral: wait until the game can start, 60 s at most</source>
        <translation>总指挥：等待比赛可以开始，最长 60 s</translation>
    </message>
    <message>
        <source>Admiral: start the game, or let one helm join it</source>
        <translation>总指挥：开始比赛，或让一个舵台加入比赛</translation>
    </message>
    <message>
        <source>Admiral: end the game</source>
        <translation>总指挥：结束比赛</translation>
    </message>
    <message>
        <source>Admiral: make this goal the active one</source>
        <translation>总指挥：激活此得分池</translation>
    </message>
    <message>
        <source>Admiral: switch goals by the clock</source>
        <translation>总指挥：定时切换得分池</translation>
    </message>
    <message>
        <source>Admiral: add points, or take them away</source>
        <translation>总指挥：加分或扣分</translation>
    </message>
    <message>
        <source>Admiral: count a foul, and stand the boat down</source>
        <translation>总指挥：记一次犯规，并罚停该船</translation>
    </message>
    <message>
        <source>Admiral: take back the last points or foul</source>
        <translation>总指挥：撤销上一次记分或犯规</translation>
    </message>
    <message>
        <source>Admiral: hold a boat still for 10 s</source>
        <translation>总指挥：让一艘船停止 10 s</translation>
    </message>
    <message>
        <source>Admiral: switch a boat&apos;s outputs off until its next command</source>
        <translation>总指挥：关闭一艘船的输出，直到它收到下一条命令</translation>
    </message>
    <message>
        <source>Admiral: make it forget its key and its partner</source>
        <translation>总指挥：让它清除钥匙和配对对象</translation>
    </message>
    <message>
        <source>Admiral: ask for its state now</source>
        <translation>总指挥：立即查询其状态</translation>
    </message>
    <message>
        <source>Admiral: hard-reset everyone. All must pair again</source>
        <translation>总指挥：全体硬复位，之后都须重新配对</translation>
    </message>
    <message>
        <source>Not ready: %1</source>
        <translation>未就绪：%1</translation>
    </message>
    <message>
        <source>%1 did not acknowledge %2</source>
        <translation>%1 未确认 %2</translation>
    </message>
    <message>
        <source>The game cannot start: %1</source>
        <translation>比赛无法开始：%1</translation>
    </message>
    <message>
        <source>No game is on</source>
        <translation>没有进行中的比赛</translation>
    </message>
    <message>
        <source>%1 has not answered</source>
        <translation>%1 尚未应答</translation>
    </message>
    <message>
        <source>%1 is lost</source>
        <translation>%1 已失联</translation>
    </message>
    <message>
        <source>%1 has no key</source>
        <translation>%1 没有钥匙</translation>
    </message>
    <message>
        <source>%1 is not paired</source>
        <translation>%1 未配对</translation>
    </message>
    <message>
        <source>%1 is paired with %2</source>
        <translation>%1 已与 %2 配对</translation>
    </message>
    <message>
        <source>an unknown address</source>
        <translation>未知地址</translation>
    </message>
    <message>
        <source>Helm %1</source>
        <translation>舵台 %1</translation>
    </message>
    <message>
        <source>boat %1</source>
        <translation>船 %1</translation>
    </message>
    <message>
        <source>Boat %1</source>
        <translation>船 %1</translation>
    </message>
    <message>
        <source>helm %1</source>
        <translation>舵台 %1</translation>
    </message>
    <message>
        <source>The game is on</source>
        <translation>比赛进行中</translation>
    </message>
    <message>
        <source>The game is over, and helms need a field stop before the next</source>
        <translation>比赛已结束，下一场开始前须对舵台执行全场停止</translation>
    </message>
    <message>
        <source>No pair is listed</source>
        <translation>列表中没有船组</translation>
    </message>
    <message>
        <source>Every pair is bypassed</source>
        <translation>所有船组都已跳过</translation>
    </message>
    <message>
        <source>Helm %1 listed</source>
        <translation>舵台 %1 已加入列表</translation>
    </message>
    <message>
        <source>Helm %1 is not listed</source>
        <translation>舵台 %1 不在列表中</translation>
    </message>
    <message>
        <source>Helm %1 taken off the list</source>
        <translation>舵台 %1 已移出列表</translation>
    </message>
    <message>
        <source>Helm %1 bypassed</source>
        <translation>已跳过舵台 %1</translation>
    </message>
    <message>
        <source>Helm %1 no longer bypassed</source>
        <translation>不再跳过舵台 %1</translation>
    </message>
    <message>
        <source>There is nothing to undo</source>
        <translation>没有可撤销的操作</translation>
    </message>
    <message>
        <source>The last entry was undone</source>
        <translation>已撤销上一次录入</translation>
    </message>
    <message>
        <source>Foul by boat %1</source>
        <translation>船 %1 犯规</translation>
    </message>
    <message>
        <source>Points for %1: %2</source>
        <translation>%1 得分：%2</translation>
    </message>
    <message>
        <source>Goals switch by the clock</source>
        <translation>得分池定时切换</translation>
    </message>
    <message>
        <source>Goals are switched by hand</source>
        <translation>得分池手动切换</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Helm number, 1 to 12</source>
        <translation>舵台编号，1 到 12</translation>
    </message>
    <message>
        <source>API mode</source>
        <translation>API 模式</translation>
    </message>
    <message>
        <source>Drive without an admiral</source>
        <translation>无总指挥也可驾驶</translation>
    </message>
    <message>
        <source>Profile file</source>
        <translation>配置文件</translation>
    </message>
    <message>
        <source>Set the radio up</source>
        <translation>自动设置电台</translation>
    </message>
    <message>
        <source>Touch a key: 4, 12, 14 or 16 hex digits</source>
        <translation>触碰钥匙：4、12、14 或 16 位十六进制数</translation>
    </message>
    <message>
        <source>Wait until a boat has answered, 60 s at most</source>
        <translation>等待船应答，最长 60 s</translation>
    </message>
    <message>
        <source>Forget the key and the boat</source>
        <translation>清除钥匙和配对的船</translation>
    </message>
    <message>
        <source>Each from -1 to 1; positive is ahead and to starboard</source>
        <translation>取值均为 -1 到 1；正值表示前进和右转</translation>
    </message>
    <message>
        <source>Steer by the magnetic sensors that are high, 0 to 7</source>
        <translation>按处于高电平的磁传感器（0 到 7）转向</translation>
    </message>
    <message>
        <source>Work the pump</source>
        <translation>操作水泵</translation>
    </message>
    <message>
        <source>Work one of the boat&apos;s two specials</source>
        <translation>使用船的两个技能之一</translation>
    </message>
    <message>
        <source>Choose what the keys and the console steer with</source>
        <translation>选择键盘和控制台的操舵方式</translation>
    </message>
    <message>
        <source>Drive without waiting for an admiral&apos;s start</source>
        <translation>不等总指挥宣布开始即可驾驶</translation>
    </message>
    <message>
        <source>Read or set the radio, or write its flash</source>
        <translation>读取或设置电台，或写入其闪存</translation>
    </message>
    <message>
        <source>Use the bytes, addresses and times of this profile</source>
        <translation>使用此配置的字节、地址和时间</translation>
    </message>
    <message>
        <source>Save the result of the match that has ended</source>
        <translation>保存已结束比赛的结果</translation>
    </message>
    <message>
        <source>%1 cannot be used as a profile. %2</source>
        <translation>%1 无法用作配置。%2</translation>
    </message>
    <message>
        <source>Helm</source>
        <translation>舵台</translation>
    </message>
    <message>
        <source>key %1</source>
        <translation>钥匙 %1</translation>
    </message>
    <message>
        <source>state %1</source>
        <translation>状态 %1</translation>
    </message>
    <message>
        <source>speed %1, direction %2, pump %3</source>
        <translation>速度 %1，方向 %2，水泵 %3</translation>
    </message>
    <message>
        <source>Unknown payload</source>
        <translation>未知载荷</translation>
    </message>
    <message>
        <source>Radio</source>
        <translation>电台</translation>
    </message>
    <message>
        <source>Unknown frame</source>
        <translation>未知帧</translation>
    </message>
    <message>
        <source>Pond</source>
        <translation>水池</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>status %1</source>
        <translation>状态 %1</translation>
    </message>
    <message>
        <source>sent</source>
        <translation>已发送</translation>
    </message>
    <message>
        <source>no acknowledgement</source>
        <translation>未收到确认</translation>
    </message>
    <message>
        <source>channel busy</source>
        <translation>信道忙</translation>
    </message>
    <message>
        <source>purged</source>
        <translation>已清除</translation>
    </message>
    <message>
        <source>Send status</source>
        <translation>发送状态</translation>
    </message>
    <message>
        <source>frame %1: %2</source>
        <translation>帧 %1：%2</translation>
    </message>
    <message>
        <source>hardware reset</source>
        <translation>硬件复位</translation>
    </message>
    <message>
        <source>watchdog reset</source>
        <translation>看门狗复位</translation>
    </message>
    <message>
        <source>associated</source>
        <translation>已关联</translation>
    </message>
    <message>
        <source>disassociated</source>
        <translation>已解除关联</translation>
    </message>
    <message>
        <source>synchronisation lost</source>
        <translation>同步丢失</translation>
    </message>
    <message>
        <source>coordinator realigned</source>
        <translation>协调器已重新对齐</translation>
    </message>
    <message>
        <source>coordinator started</source>
        <translation>协调器已启动</translation>
    </message>
    <message>
        <source>Modem status</source>
        <translation>调制解调器状态</translation>
    </message>
    <message>
        <source>This iButton is of family %1. The game needs a DS1990A, of family 01.</source>
        <translation>此 iButton 的家族码为 %1。比赛需要家族码为 01 的 DS1990A。</translation>
    </message>
    <message>
        <source>These digits are a key in either order. Which is it? Type %1 or %2.</source>
        <translation>这串数字按两种字节序都是有效的钥匙。请输入 %1 或 %2 以指明是哪一把。</translation>
    </message>
    <message>
        <source>The key&apos;s check byte is wrong. Touch it again, or check the digits.</source>
        <translation>钥匙的校验字节有误。请重新触碰，或检查数字。</translation>
    </message>
    <message>
        <source>A key is 4, 12, 14 or 16 hex digits, such as C52B, not &quot;%1&quot;</source>
        <translation>钥匙应为 4、12、14 或 16 位十六进制数，如 C52B，不能是“%1”</translation>
    </message>
    <message>
        <source>A serial number of all %1 is what a shorted or open probe reads, not a key</source>
        <translation>全为 %1 的序列号是探头短路或开路时的读数，不是钥匙</translation>
    </message>
    <message>
        <source>There is no %1. Plug in a 1-Wire adapter and load its kernel module.</source>
        <translation>%1 不存在。请插入 1-Wire 适配器并加载其内核模块。</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红队</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝队</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Admiral</source>
        <translation>总指挥</translation>
    </message>
    <message>
        <source>The address %1 is used twice, or is reserved</source>
        <translation>地址 %1 重复或为保留地址</translation>
    </message>
    <message>
        <source>Boat %1 has the same low address byte as another, so pings cannot tell them apart</source>
        <translation>船 %1 的地址低字节与另一艘船相同，ping 无法区分它们</translation>
    </message>
    <message>
        <source>%1 must be a hex number from 0 to %2, not &quot;%3&quot;</source>
        <translation>%1 必须是 0 到 %2 之间的十六进制数，不能是“%3”</translation>
    </message>
    <message>
        <source>%1 and %2 would look the same</source>
        <translation>%1 和 %2 将无法区分</translation>
    </message>
    <message>
        <source>%1 is empty, or overlaps another mask</source>
        <translation>%1 为空，或与另一个掩码重叠</translation>
    </message>
    <message>
        <source>The three states of a ping response must differ</source>
        <translation>ping 应答的三种状态必须各不相同</translation>
    </message>
    <message>
        <source>It lacks its &quot;values&quot;</source>
        <translation>缺少 &quot;values&quot;</translation>
    </message>
    <message>
        <source>There is no setting &quot;%1&quot;</source>
        <translation>没有“%1”这项设置</translation>
    </message>
    <message>
        <source>%1 must be hex digits in quotes, such as &quot;0F&quot;</source>
        <translation>%1 必须是带引号的十六进制数，如 &quot;0F&quot;</translation>
    </message>
    <message>
        <source>This game has no second player</source>
        <translation>本场比赛没有第二位玩家</translation>
    </message>
    <message>
        <source>No boat answered. It needs the same key, channel and PAN id.</source>
        <translation>没有船应答。船的钥匙、信道和 PAN ID 必须与舵台相同。</translation>
    </message>
    <message>
        <source>The helm has key %1 already. Unpair it first.</source>
        <translation>舵台已有钥匙 %1。请先解除配对。</translation>
    </message>
    <message>
        <source>Touch a key first, as in: key C52B</source>
        <translation>请先触碰钥匙，例如：key C52B</translation>
    </message>
    <message>
        <source>%1: Red %2, Blue %3</source>
        <translation>%1：红队 %2，蓝队 %3</translation>
    </message>
    <message>
        <source>Foul: boat %1 lingered by its own goal</source>
        <translation>犯规：船 %1 在己方得分池旁逗留</translation>
    </message>
    <message>
        <source>Foul: boat %1 rammed another</source>
        <translation>犯规：船 %1 冲撞他船</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Getting ready</source>
        <translation>准备中</translation>
    </message>
    <message>
        <source>Stand by</source>
        <translation>预备</translation>
    </message>
    <message>
        <source>%1 goal active</source>
        <translation>%1 得分池已激活</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>A tie</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 获胜</translation>
    </message>
    <message>
        <source>No match has ended</source>
        <translation>还没有已结束的比赛</translation>
    </message>
    <message>
        <source>Stop the boat before changing the profile</source>
        <translation>请先停船再更改配置</translation>
    </message>
    <message>
        <source>Computer level</source>
        <translation>电脑难度</translation>
    </message>
    <message>
        <source>Red&apos;s level</source>
        <translation>红队难度</translation>
    </message>
    <message>
        <source>Blue&apos;s level</source>
        <translation>蓝队难度</translation>
    </message>
    <message>
        <source>Second player&apos;s team</source>
        <translation>第二位玩家的队伍</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Who calls out the key</source>
        <translation>由谁广播钥匙</translation>
    </message>
    <message>
        <source>A second player needs a match: add boats=1</source>
        <translation>第二位玩家只能用于比赛：请加上 boats=1</translation>
    </message>
    <message>
        <source>action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>boat</source>
        <translation>船</translation>
    </message>
    <message>
        <source>There is no boat %1 on the pond</source>
        <translation>水池中没有船 %1</translation>
    </message>
    <message>
        <source>%1 % ahead</source>
        <translation>前进 %1 %</translation>
    </message>
    <message>
        <source>%1 % astern</source>
        <translation>后退 %1 %</translation>
    </message>
    <message>
        <source>turning to starboard</source>
        <translation>右转</translation>
    </message>
    <message>
        <source>turning to port</source>
        <translation>左转</translation>
    </message>
    <message>
        <source>pumping</source>
        <translation>喷水</translation>
    </message>
    <message>
        <source>The link to the radio is lost; a boat stops by itself %1 after its last command.</source>
        <translation>与电台的链路已中断；船会在收到最后一条命令 %1 后自行停下。</translation>
    </message>
    <message>
        <source>Waiting for the radio: check the port, the baud rate and its power.</source>
        <translation>正在等待电台：请检查端口、波特率和电台电源。</translation>
    </message>
    <message>
        <source>The radio has stopped answering, so boats may hear nothing.</source>
        <translation>电台已停止应答，船可能收不到任何命令。</translation>
    </message>
    <message>
        <source>Another helm has this number: connect again with number=%1.</source>
        <translation>此编号已被另一舵台占用：请用 number=%1 重新连接。</translation>
    </message>
    <message>
        <source>Boat %1 does not acknowledge: it is switched off or out of range.</source>
        <translation>船 %1 没有确认：它已关机或超出通信范围。</translation>
    </message>
    <message>
        <source>This radio is the admiral&apos;s, which steers no boat.</source>
        <translation>此电台属于总指挥，不操纵船只。</translation>
    </message>
    <message>
        <source>No boat yet: touch a key to pair with one.</source>
        <translation>还没有船：请触碰钥匙进行配对。</translation>
    </message>
    <message>
        <source>Calling for a boat. If none answers, this team is full: unpair, and touch a key of the other.</source>
        <translation>正在呼叫船只。若无应答，说明此队已满：请解除配对，再触碰另一队的钥匙。</translation>
    </message>
    <message>
        <source>No boat yet: calling for the one that has touched key %1.</source>
        <translation>还没有船：正在呼叫触碰过钥匙 %1 的船。</translation>
    </message>
    <message>
        <source>A boat has the same key: waiting for it to confirm.</source>
        <translation>有一艘船持有相同的钥匙：正在等待它确认。</translation>
    </message>
    <message>
        <source>Held still until the match starts.</source>
        <translation>比赛开始前保持静止。</translation>
    </message>
    <message>
        <source>Held still by a penalty for %1 s more.</source>
        <translation>罚停中，还剩 %1 s。</translation>
    </message>
    <message>
        <source>The game is over: you can sail home, but not pump.</source>
        <translation>比赛已结束：可以返航，但不能喷水。</translation>
    </message>
    <message>
        <source>At rest, because the controls are centred.</source>
        <translation>控制已回中，船处于静止。</translation>
    </message>
    <message>
        <source>Ordered: %1.</source>
        <translation>已下令：%1。</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>无钥匙</translation>
    </message>
    <message>
        <source>Calling</source>
        <translation>呼叫中</translation>
    </message>
    <message>
        <source>Confirming</source>
        <translation>确认中</translation>
    </message>
    <message>
        <source>Paired</source>
        <translation>已配对</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>比赛中</translation>
    </message>
    <message>
        <source>Standing down</source>
        <translation>罚停中</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>比赛结束</translation>
    </message>
    <message>
        <source>It is larger than %1 KiB</source>
        <translation>大小超过 %1 KiB</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON: %2</source>
        <translation>第 %1 行不是有效的 JSON：%2</translation>
    </message>
    <message>
        <source>It lacks &quot;format&quot;: &quot;%1&quot;</source>
        <translation>缺少 &quot;format&quot;: &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Its &quot;version&quot; is %1, and this Binnacle reads up to %2</source>
        <translation>其 &quot;version&quot; 为 %1，而此 Binnacle 最高支持 %2</translation>
    </message>
    <message>
        <source>Waiting for the radio</source>
        <translation>正在等待电台</translation>
    </message>
    <message>
        <source>Check the port, the baud rate and the radio&apos;s power.</source>
        <translation>请检查端口、波特率和电台电源。</translation>
    </message>
    <message>
        <source>No contact</source>
        <translation>无法联络</translation>
    </message>
    <message>
        <source>The radio restarted</source>
        <translation>电台已重启</translation>
    </message>
    <message>
        <source>Boat %1 has not acknowledged for %2, and should have stopped by itself</source>
        <translation>船 %1 已有 %2 未确认，应已自行停下</translation>
    </message>
    <message>
        <source>Boat %1 acknowledges again</source>
        <translation>船 %1 已恢复确认</translation>
    </message>
    <message>
        <source>%1 no longer answers</source>
        <translation>%1 不再应答</translation>
    </message>
    <message>
        <source>Only AP, MY, CH and ID can be set, not &quot;%1&quot;</source>
        <translation>只能设置 AP、MY、CH 和 ID，不能设置“%1”</translation>
    </message>
    <message>
        <source>%1 must be a hex number from %2 to %3, not &quot;%4&quot;</source>
        <translation>%1 必须是 %2 到 %3 之间的十六进制数，不能是“%4”</translation>
    </message>
    <message>
        <source>The radio is still being set up</source>
        <translation>电台仍在设置中</translation>
    </message>
    <message>
        <source>The radio has not answered</source>
        <translation>电台尚未应答</translation>
    </message>
    <message>
        <source>The radio refused %1: %2</source>
        <translation>电台拒绝了 %1：%2</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>unknown command</source>
        <translation>未知命令</translation>
    </message>
    <message>
        <source>bad value</source>
        <translation>值无效</translation>
    </message>
    <message>
        <source>A simulator takes options after &quot;?&quot;, as in %1+sim:?seed=2</source>
        <translation>模拟器的选项应写在“?”之后，如 %1+sim:?seed=2</translation>
    </message>
    <message>
        <source>Name the port, as in %1+serial:/dev/ttyUSB0</source>
        <translation>请指定端口，如 %1+serial:/dev/ttyUSB0</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not HOST:PORT, as in 127.0.0.1:14550</source>
        <translation>“%1”不是 HOST:PORT 格式（如 127.0.0.1:14550）</translation>
    </message>
    <message>
        <source>The port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an address. Write KIND+TRANSPORT, as in roomba+serial:/dev/ttyUSB0</source>
        <translation>“%1”不是有效的地址。请写成 KIND+TRANSPORT，如 roomba+serial:/dev/ttyUSB0</translation>
    </message>
    <message>
        <source>The transport</source>
        <translation>传输方式</translation>
    </message>
    <message>
        <source>The range ends before it begins</source>
        <translation>范围的终点早于起点</translation>
    </message>
    <message>
        <source>Several topics as CSV make a folder: name one with -o, or choose a single --topic</source>
        <translation>多个话题导出为 CSV 会生成文件夹：请用 -o 指定文件夹，或用 --topic 只选一个话题</translation>
    </message>
    <message>
        <source>The log has no topic %1. It has: %2</source>
        <translation>日志中没有话题 %1。现有话题：%2</translation>
    </message>
    <message>
        <source>The log ends at %1, before the range begins</source>
        <translation>日志在 %1 结束，早于范围的起点</translation>
    </message>
    <message>
        <source>There are no video frames to export</source>
        <translation>没有可导出的视频帧</translation>
    </message>
    <message>
        <source>There are no records to export</source>
        <translation>没有可导出的记录</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message numerus="yes">
        <source>%1 bytes of the log could not be decoded</source>
        <translation>
            <numerusform>日志中有 %1 字节无法解码</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing of topic %1 was found</source>
        <translation>未找到话题 %1 的任何数据</translation>
    </message>
    <message>
        <source>This format is not text. Name a file with -o, or redirect the output.</source>
        <translation>此格式不是文本。请用 -o 指定文件，或重定向输出。</translation>
    </message>
    <message>
        <source>%1 is a file, and this export makes a folder</source>
        <translation>%1 是文件，而此次导出要生成文件夹</translation>
    </message>
    <message>
        <source>An MCAP file holds at most %1 channels. Export fewer topics.</source>
        <translation>一个 MCAP 文件最多容纳 %1 个通道。请减少导出的话题。</translation>
    </message>
    <message>
        <source>%1 cannot be decoded: %2</source>
        <translation>%1 无法解码：%2</translation>
    </message>
    <message>
        <source>This is not a Binnacle recording, so it can be counted but not replayed</source>
        <translation>这不是 Binnacle 录制文件，只能统计，不能回放</translation>
    </message>
    <message>
        <source>Bookmark: %1</source>
        <translation>书签：%1</translation>
    </message>
    <message numerus="yes">
        <source>The file was cut off, and its last %1 bytes were ignored</source>
        <translation>
            <numerusform>文件被截断，最后 %1 字节已忽略</numerusform>
        </translation>
    </message>
    <message>
        <source>A chunk or record is over the limit of %1 MiB, and was ignored</source>
        <translation>有数据块或记录超过 %1 MiB 的上限，已忽略</translation>
    </message>
    <message numerus="yes">
        <source>%1 bytes are damaged, and were ignored</source>
        <translation>
            <numerusform>%1 字节已损坏，已忽略</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 messages belong to no known channel, and were left out</source>
        <translation>
            <numerusform>%1 条消息不属于任何已知通道，已略去</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The disk did not keep up, and %1 packets were not recorded</source>
        <translation>
            <numerusform>磁盘跟不上，%1 个数据包未被录制</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is an MCAP file, but not a Binnacle recording: it is an export, another program&apos;s file, or cut off at its very start</source>
        <translation>%1 是 MCAP 文件，但不是 Binnacle 录制文件：它可能是导出文件、其他程序的文件，或在开头就被截断</translation>
    </message>
    <message>
        <source>%1 is a recording of format %2, and this Binnacle reads format %3. Install a newer one.</source>
        <translation>%1 是格式 %2 的录制文件，而此 Binnacle 支持格式 %3。请安装更新的版本。</translation>
    </message>
    <message>
        <source>The recording cannot be written: %1</source>
        <translation>无法写入录制文件：%1</translation>
    </message>
    <message>
        <source>The disk is slow, and the recording is falling behind</source>
        <translation>磁盘过慢，录制出现滞后</translation>
    </message>
    <message numerus="yes">
        <source>The last %1 bytes are not a whole record, and were ignored</source>
        <translation>
            <numerusform>最后 %1 字节不是完整的记录，已忽略</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 bytes from here on are not MAVLink, and were ignored</source>
        <translation>
            <numerusform>从此处起的 %1 字节不是 MAVLink，已忽略</numerusform>
        </translation>
    </message>
    <message>
        <source>One record has a junk time, and is placed beside its neighbour</source>
        <translation>有一条记录的时间无效，已将其放在相邻记录旁</translation>
    </message>
    <message>
        <source>The log&apos;s clock steps back by %1; the timeline carries on</source>
        <translation>日志时钟回跳了 %1；时间轴保持连续</translation>
    </message>
    <message>
        <source>The log&apos;s clock leaps ahead by %1; the timeline carries on</source>
        <translation>日志时钟前跳了 %1；时间轴保持连续</translation>
    </message>
    <message>
        <source>Nothing was logged for %1, or the log&apos;s clock leapt ahead</source>
        <translation>有 %1 没有任何记录，或日志时钟发生了前跳</translation>
    </message>
    <message>
        <source>version %1</source>
        <translation>版本 %1</translation>
    </message>
    <message>
        <source>dialect %1</source>
        <translation>方言 %1</translation>
    </message>
    <message>
        <source>%1 (id %2)</source>
        <translation>%1（ID %2）</translation>
    </message>
    <message>
        <source>%1:%2: %3 clashes with %4 of %5:%6</source>
        <translation>%1:%2：%3 与 %5:%6 的 %4 冲突</translation>
    </message>
    <message>
        <source>%1: the definitions run to more than %2 files or %3 MiB</source>
        <translation>%1：定义超过 %2 个文件或 %3 MiB</translation>
    </message>
    <message>
        <source>%1:%2: it includes %3, which is missing</source>
        <translation>%1:%2：找不到它包含的 %3</translation>
    </message>
    <message>
        <source>%1 holds no XML files</source>
        <translation>%1 中没有 XML 文件</translation>
    </message>
    <message>
        <source>An extension: sent only in MAVLink 2.</source>
        <translation>扩展字段：仅在 MAVLink 2 中发送。</translation>
    </message>
    <message>
        <source>Tells instances apart.</source>
        <translation>用于区分实例。</translation>
    </message>
    <message>
        <source>No data: %1.</source>
        <translation>表示无数据的值：%1。</translation>
    </message>
    <message>
        <source>Multiplied by %1.</source>
        <translation>乘以 %1。</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>偏移 %1</translation>
    </message>
    <message>
        <source>id %1</source>
        <translation>ID %1</translation>
    </message>
    <message>
        <source>CRC_EXTRA is %1.</source>
        <translation>CRC_EXTRA 为 %1。</translation>
    </message>
    <message>
        <source>flags</source>
        <translation>标志位</translation>
    </message>
    <message>
        <source>enum</source>
        <translation>枚举</translation>
    </message>
    <message>
        <source>this is not a MAVLink dialect: its root element is not &lt;mavlink&gt;</source>
        <translation>这不是 MAVLink 方言：根元素不是 &lt;mavlink&gt;</translation>
    </message>
    <message>
        <source>&lt;%1&gt; needs a name of letters, digits and underscores, not &quot;%2&quot;</source>
        <translation>&lt;%1&gt; 的名称只能由字母、数字和下划线组成，不能是“%2”</translation>
    </message>
    <message>
        <source>Work in progress.</source>
        <translation>仍在开发中。</translation>
    </message>
    <message>
        <source>Outdated since %1.</source>
        <translation>自 %1 起已弃用。</translation>
    </message>
    <message>
        <source>Outdated since %1; see %2.</source>
        <translation>自 %1 起已弃用；参见 %2。</translation>
    </message>
    <message>
        <source>the value &quot;%1&quot; of %2 is not a whole number of up to 64 bits</source>
        <translation>%2 的值“%1”不是 64 位以内的整数</translation>
    </message>
    <message>
        <source>the id of %1 must be from 0 to %2, not &quot;%3&quot;</source>
        <translation>%1 的 ID 必须在 0 到 %2 之间，不能是“%3”</translation>
    </message>
    <message>
        <source>%1 takes %2 bytes, and the limit is %3</source>
        <translation>%1 占用 %2 字节，上限为 %3</translation>
    </message>
    <message>
        <source>%1 has two fields called %2</source>
        <translation>%1 有两个名为 %2 的字段</translation>
    </message>
    <message>
        <source>%1 has more than %2 fields</source>
        <translation>%1 的字段超过 %2 个</translation>
    </message>
    <message>
        <source>the field %1 has the unknown type &quot;%2&quot;</source>
        <translation>字段 %1 的类型“%2”未知</translation>
    </message>
    <message>
        <source>the multiplier &quot;%1&quot; is not a number or a fraction</source>
        <translation>乘数“%1”不是数字或分数</translation>
    </message>
    <message>
        <source>%1:%2: a dialect may not declare entities or attributes</source>
        <translation>%1:%2：方言不得声明实体或属性</translation>
    </message>
    <message>
        <source>%1 did not answer</source>
        <translation>%1 未应答</translation>
    </message>
    <message>
        <source>%1 refused, with result %2</source>
        <translation>%1 已拒绝，结果为 %2</translation>
    </message>
    <message>
        <source>A SETUP_SIGNING frame was left out, as it holds a key</source>
        <translation>已略过一个 SETUP_SIGNING 帧，因为其中含有密钥</translation>
    </message>
    <message>
        <source>No message is called %1. Give its name or its id.</source>
        <translation>没有名为 %1 的消息。请给出消息的名称或 ID。</translation>
    </message>
    <message>
        <source>This link only listens. Connect without listen=1 to ask for messages.</source>
        <translation>此链路仅监听。要请求消息，请去掉 listen=1 后连接。</translation>
    </message>
    <message>
        <source>No such vehicle has been heard</source>
        <translation>未收到过该载具的数据</translation>
    </message>
    <message>
        <source>MAVLink vehicles are watched, never flown. Use the pilot&apos;s station or transmitter.</source>
        <translation>MAVLink 载具只能监视，不能操控。请使用飞手的地面站或遥控器。</translation>
    </message>
    <message>
        <source>Only listen</source>
        <translation>仅监听</translation>
    </message>
    <message>
        <source>Our system id</source>
        <translation>本机系统 ID</translation>
    </message>
    <message>
        <source>Our component id</source>
        <translation>本机组件 ID</translation>
    </message>
    <message>
        <source>Signing key file</source>
        <translation>签名密钥文件</translation>
    </message>
    <message>
        <source>Firmware</source>
        <translation>固件</translation>
    </message>
    <message>
        <source>Vehicles</source>
        <translation>载具</translation>
    </message>
    <message>
        <source>Ask for a message at this rate; 0 stops it, and &quot;default&quot; restores it</source>
        <translation>按此频率请求消息；0 表示停止，“default”表示恢复默认</translation>
    </message>
    <message>
        <source>bit %1</source>
        <translation>位 %1</translation>
    </message>
    <message>
        <source>not sent</source>
        <translation>未发送</translation>
    </message>
    <message>
        <source>A sensor was not healthy, or was missing, while the vehicle was armed.</source>
        <translation>载具解锁期间有传感器异常或缺失。</translation>
    </message>
    <message>
        <source>Sensors were not healthy, or were missing, but never while the vehicle was known to be armed.</source>
        <translation>曾有传感器异常或缺失，但均未发生在已知的解锁期间。</translation>
    </message>
    <message>
        <source>The autopilot reports nothing about its sensors.</source>
        <translation>飞控未报告任何传感器信息。</translation>
    </message>
    <message>
        <source>Every enabled sensor was healthy throughout.</source>
        <translation>所有已启用的传感器全程正常。</translation>
    </message>
    <message>
        <source>%1 %2 at %3</source>
        <translation>%1 %2（%3 时）</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1（%2 时）</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>报告数</translation>
    </message>
    <message>
        <source>Armed for</source>
        <translation>解锁时长</translation>
    </message>
    <message>
        <source>Lowest voltage</source>
        <translation>最低电压</translation>
    </message>
    <message>
        <source>Peak load</source>
        <translation>峰值负载</translation>
    </message>
    <message>
        <source>Frames lost</source>
        <translation>丢帧</translation>
    </message>
    <message>
        <source>Link lost</source>
        <translation>链路中断</translation>
    </message>
    <message>
        <source>never</source>
        <translation>从未</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>For</source>
        <translation>持续</translation>
    </message>
    <message>
        <source>Sensor</source>
        <translation>传感器</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Armed</source>
        <translation>已解锁</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 项</translation>
    </message>
    <message>
        <source>Vehicle health: %1</source>
        <translation>载具健康状况：%1</translation>
    </message>
    <message>
        <source>set</source>
        <translation>已置位</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>未置位</translation>
    </message>
    <message>
        <source>Id %1</source>
        <translation>ID %1</translation>
    </message>
    <message>
        <source>not signed</source>
        <translation>未签名</translation>
    </message>
    <message>
        <source>signed, unverified</source>
        <translation>已签名，未验证</translation>
    </message>
    <message>
        <source>signed, verified</source>
        <translation>已签名，已验证</translation>
    </message>
    <message>
        <source>signed with another key</source>
        <translation>用其他密钥签名</translation>
    </message>
    <message>
        <source>signed, but old</source>
        <translation>已签名，但已过期</translation>
    </message>
    <message>
        <source>Component %1, %2 % lost</source>
        <translation>组件 %1，丢失 %2 %</translation>
    </message>
    <message numerus="yes">
        <source>%1 frames lost, %2 repeated or out of order. MAVLink %3, %4.</source>
        <translation>
            <numerusform>丢失 %1 帧，%2 帧重复或乱序。MAVLink %3，%4。</numerusform>
        </translation>
    </message>
    <message>
        <source>unknown id</source>
        <translation>未知 ID</translation>
    </message>
    <message>
        <source>dialect mismatch</source>
        <translation>方言不匹配</translation>
    </message>
    <message>
        <source>bad CRC</source>
        <translation>CRC 错误</translation>
    </message>
    <message>
        <source>Add the XML that defines it in the Dialects panel. Its last frame is shown below.</source>
        <translation>请在“方言”面板中添加定义它的 XML。下方显示的是它的最后一帧。</translation>
    </message>
    <message>
        <source>System %1</source>
        <translation>系统 %1</translation>
    </message>
    <message>
        <source>Not decoded</source>
        <translation>未解码</translation>
    </message>
    <message>
        <source>The key file is empty. It should hold 64 hex digits or a passphrase.</source>
        <translation>密钥文件为空。其中应有 64 位十六进制数或一个口令。</translation>
    </message>
    <message>
        <source>This simulator can &quot;reboot&quot;, or take a &quot;fault NAME[=VALUE]&quot;</source>
        <translation>此模拟器支持“reboot”和“fault NAME[=VALUE]”</translation>
    </message>
    <message>
        <source>Gyro</source>
        <translation>陀螺仪</translation>
    </message>
    <message>
        <source>Accelerometer</source>
        <translation>加速度计</translation>
    </message>
    <message>
        <source>Compass</source>
        <translation>罗盘</translation>
    </message>
    <message>
        <source>Barometer</source>
        <translation>气压计</translation>
    </message>
    <message>
        <source>Airspeed</source>
        <translation>空速计</translation>
    </message>
    <message>
        <source>GPS</source>
        <translation>GPS</translation>
    </message>
    <message>
        <source>Optical flow</source>
        <translation>光流</translation>
    </message>
    <message>
        <source>Vision position</source>
        <translation>视觉定位</translation>
    </message>
    <message>
        <source>Laser position</source>
        <translation>激光定位</translation>
    </message>
    <message>
        <source>Ground truth</source>
        <translation>外部真值</translation>
    </message>
    <message>
        <source>Rate control</source>
        <translation>角速率控制</translation>
    </message>
    <message>
        <source>Attitude control</source>
        <translation>姿态控制</translation>
    </message>
    <message>
        <source>Yaw control</source>
        <translation>偏航控制</translation>
    </message>
    <message>
        <source>Altitude control</source>
        <translation>高度控制</translation>
    </message>
    <message>
        <source>Position control</source>
        <translation>位置控制</translation>
    </message>
    <message>
        <source>Motor outputs</source>
        <translation>电机输出</translation>
    </message>
    <message>
        <source>RC receiver</source>
        <translation>遥控接收机</translation>
    </message>
    <message>
        <source>Gyro 2</source>
        <translation>陀螺仪 2</translation>
    </message>
    <message>
        <source>Accelerometer 2</source>
        <translation>加速度计 2</translation>
    </message>
    <message>
        <source>Compass 2</source>
        <translation>罗盘 2</translation>
    </message>
    <message>
        <source>Geofence</source>
        <translation>地理围栏</translation>
    </message>
    <message>
        <source>AHRS</source>
        <translation>AHRS</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Motors reversed</source>
        <translation>电机反转</translation>
    </message>
    <message>
        <source>Logging</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Battery</source>
        <translation>电池</translation>
    </message>
    <message>
        <source>Proximity</source>
        <translation>接近传感器</translation>
    </message>
    <message>
        <source>Satellite link</source>
        <translation>卫星链路</translation>
    </message>
    <message>
        <source>Pre-arm check</source>
        <translation>解锁前检查</translation>
    </message>
    <message>
        <source>Avoidance</source>
        <translation>避障</translation>
    </message>
    <message>
        <source>Propulsion</source>
        <translation>动力系统</translation>
    </message>
    <message>
        <source>Extended masks</source>
        <translation>扩展掩码</translation>
    </message>
    <message>
        <source>Recovery system</source>
        <translation>回收系统</translation>
    </message>
    <message>
        <source>Leak detector</source>
        <translation>漏水检测</translation>
    </message>
    <message>
        <source>Gyro 3</source>
        <translation>陀螺仪 3</translation>
    </message>
    <message>
        <source>Accelerometer 3</source>
        <translation>加速度计 3</translation>
    </message>
    <message>
        <source>Gyro 4</source>
        <translation>陀螺仪 4</translation>
    </message>
    <message>
        <source>Accelerometer 4</source>
        <translation>加速度计 4</translation>
    </message>
    <message>
        <source>Extended bit %1</source>
        <translation>扩展位 %1</translation>
    </message>
    <message>
        <source>not ready</source>
        <translation>未就绪</translation>
    </message>
    <message>
        <source>not healthy</source>
        <translation>异常</translation>
    </message>
    <message>
        <source>required but missing</source>
        <translation>必需但缺失</translation>
    </message>
    <message>
        <source>healthy</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>disabled</source>
        <translation>已禁用</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>未安装</translation>
    </message>
    <message>
        <source>Frames from %1 are no longer signed, and are dropped</source>
        <translation>来自 %1 的帧不再带签名，已丢弃</translation>
    </message>
    <message>
        <source>Frames from %1 are signed with another key, and are dropped</source>
        <translation>来自 %1 的帧用其他密钥签名，已丢弃</translation>
    </message>
    <message>
        <source>Frames from %1 have old signatures, and are dropped</source>
        <translation>来自 %1 的帧签名已过期，已丢弃</translation>
    </message>
    <message>
        <source>Its frames fail their signature check: check the key and both clocks.</source>
        <translation>它的帧未通过签名校验：请检查密钥和两端的时钟。</translation>
    </message>
    <message>
        <source>Bytes arrive, but no MAVLink: check the baud rate.</source>
        <translation>收到了字节，但不是 MAVLink：请检查波特率。</translation>
    </message>
    <message>
        <source>Check the port or the baud rate, and that the vehicle is on.</source>
        <translation>请检查端口或波特率，并确认载具已开机。</translation>
    </message>
    <message>
        <source>Silent for %1</source>
        <translation>已静默 %1</translation>
    </message>
    <message>
        <source>No vehicle yet</source>
        <translation>暂无载具</translation>
    </message>
    <message>
        <source>%1 vehicles</source>
        <translation>%1 个载具</translation>
    </message>
    <message>
        <source>%1, %2 % lost</source>
        <translation>%1，丢失 %2 %</translation>
    </message>
    <message>
        <source>Dialect mismatch: all %1 frames of id %2 fail the CRC of %3. The sender defines that id differently.</source>
        <translation>方言不匹配：ID 为 %2 的全部 %1 帧都未通过 %3 的 CRC 校验。发送方对该 ID 的定义不同。</translation>
    </message>
    <message>
        <source>Unknown message ids: %1. Add the dialect XML that defines them; one seen only once may be noise.</source>
        <translation>未知的消息 ID：%1。请添加定义它们的方言 XML；只出现一次的可能是噪声。</translation>
    </message>
    <message numerus="yes">
        <source>%1 frames failed their signature check, and were dropped.</source>
        <translation>
            <numerusform>%1 帧未通过签名校验，已丢弃。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 does not sign its frames, so the key proves nothing about them.</source>
        <translation>%1 未对帧签名，因此无法用密钥验证这些帧。</translation>
    </message>
    <message>
        <source>Only %1 sources and %2 kinds of message are shown. All are recorded and exported.</source>
        <translation>仅显示 %1 个来源和 %2 种消息。录制和导出包含全部内容。</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>飞控</translation>
    </message>
    <message>
        <source>The battery is down to %1 %</source>
        <translation>电量已降至 %1 %</translation>
    </message>
    <message>
        <source>Disarmed</source>
        <translation>已上锁</translation>
    </message>
    <message>
        <source>Mode: %1</source>
        <translation>模式：%1</translation>
    </message>
    <message>
        <source>No GPS</source>
        <translation>无 GPS</translation>
    </message>
    <message>
        <source>No fix</source>
        <translation>未定位</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>静态</translation>
    </message>
    <message numerus="yes">
        <source>%1, %2 sats</source>
        <translation>
            <numerusform>%1，%2 颗星</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 m MSL</source>
        <translation>%1 m MSL</translation>
    </message>
    <message>
        <source>The robot is not answering. Press its Clean button to wake it.</source>
        <translation>机器人无应答。请按它的 Clean 键唤醒。</translation>
    </message>
    <message>
        <source>The robot is awake already. It is On only between waking and Passive.</source>
        <translation>机器人已经唤醒。它只在唤醒后、进入被动模式前处于开机模式。</translation>
    </message>
    <message>
        <source>A Create 1 has no command for sleep. Press its Power button.</source>
        <translation>Create 1 没有休眠命令。请按它的 Power 键。</translation>
    </message>
    <message>
        <source>Roomba</source>
        <translation>Roomba</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>型号</translation>
    </message>
    <message>
        <source>Simulated model</source>
        <translation>模拟的型号</translation>
    </message>
    <message>
        <source>Drive in Safe or Full. A positive radius turns left; 1 and -1 spin</source>
        <translation>在安全或完全模式下行驶。半径为正时左转；1 和 -1 为原地旋转</translation>
    </message>
    <message>
        <source>Start a cleaning run</source>
        <translation>开始清扫</translation>
    </message>
    <message>
        <source>Go to the dock</source>
        <translation>返回充电座</translation>
    </message>
    <message>
        <source>Roomba SCI</source>
        <translation>Roomba SCI</translation>
    </message>
    <message>
        <source>Create 1</source>
        <translation>Create 1</translation>
    </message>
    <message>
        <source>Roomba OI</source>
        <translation>Roomba OI</translation>
    </message>
    <message>
        <source>Sleep</source>
        <translation>休眠</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开机</translation>
    </message>
    <message>
        <source>Passive</source>
        <translation>被动</translation>
    </message>
    <message>
        <source>Safe</source>
        <translation>安全</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>完全</translation>
    </message>
    <message>
        <source>Waiting for the robot</source>
        <translation>正在等待机器人</translation>
    </message>
    <message>
        <source>Bump</source>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>Each minimum must be at most its maximum</source>
        <translation>各最小值不得大于对应的最大值</translation>
    </message>
    <message>
        <source>Too many blobs</source>
        <translation>色块过多</translation>
    </message>
    <message>
        <source>x %1-%2, y %3-%4, count %5</source>
        <translation>x %1-%2，y %3-%4，计数 %5</translation>
    </message>
    <message>
        <source>No blobs</source>
        <translation>没有色块</translation>
    </message>
    <message>
        <source>Set a bin to the exact extremes in a box of the 80x64 grid, y = 0 at the bottom</source>
        <translation>将色槽设为 80x64 网格中某个选框内的精确极值，底部为 y = 0</translation>
    </message>
    <message>
        <source>Set a bin to the main colour in a box, ignoring strays</source>
        <translation>将色槽设为选框内的主色，忽略杂色</translation>
    </message>
    <message>
        <source>Set a bin that was fitted to a box, and check it</source>
        <translation>设置已按选框拟合的色槽，并加以检查</translation>
    </message>
    <message>
        <source>Read a bin, or write it</source>
        <translation>读取或写入色槽</translation>
    </message>
    <message>
        <source>List the robot&apos;s blobs of a bin</source>
        <translation>列出机器人找到的某个色槽的色块</translation>
    </message>
    <message>
        <source>For each column: the first gap, the first match, or the count</source>
        <translation>逐列给出首个空缺、首个匹配或匹配数</translation>
    </message>
    <message>
        <source>For each column, how far the floor of bin 0 reaches</source>
        <translation>逐列给出色槽 0 的地面延伸多远</translation>
    </message>
    <message>
        <source>Ask for a bin&apos;s blobs and columns after every picture</source>
        <translation>每张图像之后请求某个色槽的色块和列数据</translation>
    </message>
    <message>
        <source>Bin %1: Y %2-%3, U %4-%5, V %6-%7</source>
        <translation>色槽 %1：Y %2-%3，U %4-%5，V %6-%7</translation>
    </message>
    <message>
        <source>The picture came in damaged. Try again.</source>
        <translation>收到的图像已损坏。请重试。</translation>
    </message>
    <message>
        <source>The robot kept other limits than were sent. %1</source>
        <translation>机器人保存的上下限与发送的不同。%1</translation>
    </message>
    <message>
        <source>front %1, left %2, back %3, right %4</source>
        <translation>前 %1，左 %2，后 %3，右 %4</translation>
    </message>
    <message>
        <source>Stop the robot first: it cannot be steered while it measures</source>
        <translation>请先停止机器人：测量期间无法操控</translation>
    </message>
    <message>
        <source>%1 cm</source>
        <translation>%1 cm</translation>
    </message>
    <message>
        <source>not fitted</source>
        <translation>未安装</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>Stop the robots first: a robot with a new id does not hear a stop sent to its old one</source>
        <translation>请先停止机器人：换了新 ID 的机器人收不到发往旧 ID 的停止命令</translation>
    </message>
    <message>
        <source>Robots: %1</source>
        <translation>机器人：%1</translation>
    </message>
    <message>
        <source>No robot is in swarm mode</source>
        <translation>没有机器人处于集群模式</translation>
    </message>
    <message>
        <source>An id is two hex digits from 01 to FE, not &quot;%1&quot;</source>
        <translation>ID 应为 01 到 FE 的两位十六进制数，不能是“%1”</translation>
    </message>
    <message>
        <source>Ask for the firmware&apos;s version</source>
        <translation>查询固件版本</translation>
    </message>
    <message>
        <source>Read the four infrared echo counts</source>
        <translation>读取四路红外回波计数</translation>
    </message>
    <message>
        <source>Read the pins, or set them: 16 is E9, 8 is E10 ... 1 is E13</source>
        <translation>读取或设置引脚：16 为 E9，8 为 E10……1 为 E13</translation>
    </message>
    <message>
        <source>Put robots in swarm mode until they are power-cycled, give one a new id, or choose one</source>
        <translation>让机器人进入集群模式（直到断电重启）、为其分配新 ID，或选择一台</translation>
    </message>
    <message>
        <source>Blackfin: JPEG quality, 1 being the best</source>
        <translation>Blackfin：JPEG 质量，1 为最佳</translation>
    </message>
    <message>
        <source>Blackfin: switch the laser pointers</source>
        <translation>Blackfin：开关激光指示器</translation>
    </message>
    <message>
        <source>Blackfin: measure ahead with the lasers</source>
        <translation>Blackfin：用激光测量前方距离</translation>
    </message>
    <message>
        <source>Blackfin: read the four sonars</source>
        <translation>Blackfin：读取四个声呐</translation>
    </message>
    <message>
        <source>The size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>1280x1024 hangs a robot that has the OV7725 camera. If yours has another, use &quot;size 1280x1024 force&quot;.</source>
        <translation>1280x1024 会使装有 OV7725 摄像头的机器人死机。如果你的是其他摄像头，请使用“size 1280x1024 force”。</translation>
    </message>
    <message>
        <source>The link is too slow for a picture while the robot moves</source>
        <translation>链路太慢，机器人运动时无法获取图像</translation>
    </message>
    <message>
        <source>Choose the picture size</source>
        <translation>选择图像尺寸</translation>
    </message>
    <message>
        <source>Take a picture and save it as a JPEG</source>
        <translation>拍摄一张图像并保存为 JPEG</translation>
    </message>
    <message>
        <source>Whether pictures are fetched</source>
        <translation>是否获取图像</translation>
    </message>
    <message>
        <source>The robot does not answer</source>
        <translation>机器人无应答</translation>
    </message>
    <message>
        <source>Robot %1 does not answer</source>
        <translation>机器人 %1 无应答</translation>
    </message>
    <message>
        <source>%1: the stop was sent, but not confirmed</source>
        <translation>%1：停止命令已发送，但未得到确认</translation>
    </message>
    <message>
        <source>The robot restarted</source>
        <translation>机器人已重启</translation>
    </message>
    <message>
        <source>The robot is not the model that the address names. Its own word is taken.</source>
        <translation>机器人的型号与地址中指定的不符。以机器人报告的为准。</translation>
    </message>
    <message>
        <source>Bin %1 is empty: sample a colour first</source>
        <translation>色槽 %1 为空：请先采样一种颜色</translation>
    </message>
    <message>
        <source>The link is too slow to follow: a picture would hold up a stop for over 500 ms</source>
        <translation>链路太慢，无法跟随：传输图像会使停止命令延迟 500 ms 以上</translation>
    </message>
    <message>
        <source>Run the tracks, each from -127 to 127</source>
        <translation>驱动履带，每条取值 -127 到 127</translation>
    </message>
    <message>
        <source>Run the tracks for up to 2550 ms, timed by the robot</source>
        <translation>驱动履带最长 2550 ms，由机器人计时</translation>
    </message>
    <message>
        <source>Move as a keypad points: 8 ahead, 5 stop, 0 and . turn</source>
        <translation>按小键盘方向移动：8 前进，5 停止，0 和 . 转向</translation>
    </message>
    <message>
        <source>Turn on the spot by about 20 degrees</source>
        <translation>原地转动约 20 度</translation>
    </message>
    <message>
        <source>The keypad&apos;s speed range; on a Blackfin, one step down or up</source>
        <translation>小键盘的速度档；在 Blackfin 上为降低或提高一档</translation>
    </message>
    <message>
        <source>Steer toward a colour, and stop on losing it</source>
        <translation>朝某种颜色行驶，丢失目标时停止</translation>
    </message>
    <message>
        <source>Sample the floor into bin 0, and drive where it is clear</source>
        <translation>将地面采样到色槽 0，并驶向无障碍处</translation>
    </message>
    <message>
        <source>Stand still, and sample the floor into bin 0</source>
        <translation>原地不动，将地面采样到色槽 0</translation>
    </message>
    <message>
        <source>Tell every robot of the swarm</source>
        <translation>向集群中的所有机器人下令</translation>
    </message>
    <message>
        <source>Whether the robot stops when it no longer hears us</source>
        <translation>机器人收不到本机信号时是否停止</translation>
    </message>
    <message>
        <source>Following bin %1</source>
        <translation>正在跟随色槽 %1</translation>
    </message>
    <message>
        <source>Stopped following: the colour is out of sight</source>
        <translation>已停止跟随：看不到该颜色</translation>
    </message>
    <message>
        <source>Stopped following: no fresh picture</source>
        <translation>已停止跟随：没有新图像</translation>
    </message>
    <message>
        <source>Stopped, because the robot did not answer</source>
        <translation>机器人未应答，已停止</translation>
    </message>
    <message>
        <source>The upload was cut short by a stop</source>
        <translation>上传被停止命令中断</translation>
    </message>
    <message>
        <source>a stored program is running and was sent &quot;x&quot;. If it goes on, power-cycle the robot</source>
        <translation>存储的程序正在运行，已向它发送“x”。若仍不停止，请将机器人断电重启</translation>
    </message>
    <message>
        <source>What was read back differs from what was sent, from byte %1 on. Upload it again.</source>
        <translation>回读的内容从第 %1 字节起与发送的不同。请重新上传。</translation>
    </message>
    <message numerus="yes">
        <source>Sent %1 bytes, and read them back unchanged</source>
        <translation>
            <numerusform>已发送 %1 字节，读回内容一致</numerusform>
        </translation>
    </message>
    <message>
        <source>The robot refused block %1 of the upload</source>
        <translation>机器人拒绝了上传的第 %1 块</translation>
    </message>
    <message>
        <source>It is %1 bytes long, and the robot holds %2</source>
        <translation>长度为 %1 字节，而机器人只能容纳 %2 字节</translation>
    </message>
    <message>
        <source>Stop the robot first: it cannot be steered during an upload</source>
        <translation>请先停止机器人：上传期间无法操控</translation>
    </message>
    <message>
        <source>Other robots of the swarm could take the &quot;@&quot; in it for a command</source>
        <translation>集群中的其他机器人可能把其中的“@”当作命令</translation>
    </message>
    <message>
        <source>%1 is far larger than a robot can hold</source>
        <translation>%1 远远超出机器人的容量</translation>
    </message>
    <message>
        <source>The program is C, but the robot runs BASIC</source>
        <translation>程序是 C 语言，但机器人运行的是 BASIC</translation>
    </message>
    <message>
        <source>The program is BASIC, but the robot runs C</source>
        <translation>程序是 BASIC 语言，但机器人运行的是 C</translation>
    </message>
    <message>
        <source>%1 is empty</source>
        <translation>%1 为空</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>No program is running</source>
        <translation>没有程序在运行</translation>
    </message>
    <message>
        <source>Send a BASIC or C program, and read it back</source>
        <translation>发送 BASIC 或 C 程序，并回读校验</translation>
    </message>
    <message>
        <source>Start the stored program</source>
        <translation>启动存储的程序</translation>
    </message>
    <message>
        <source>Send text to the running program</source>
        <translation>向运行中的程序发送文本</translation>
    </message>
    <message>
        <source>Whether a V is sent each second to see if the program has ended</source>
        <translation>是否每秒发送一个 V 以检测程序是否结束</translation>
    </message>
    <message>
        <source>Write a text to flash as it is</source>
        <translation>将文本原样写入闪存</translation>
    </message>
    <message>
        <source>Read the text in flash</source>
        <translation>读取闪存中的文本</translation>
    </message>
    <message>
        <source>Picture to show</source>
        <translation>要显示的图像</translation>
    </message>
    <message>
        <source>This FOR has no NEXT.</source>
        <translation>此 FOR 没有对应的 NEXT。</translation>
    </message>
    <message>
        <source>a line holds one statement</source>
        <translation>每行只能有一条语句</translation>
    </message>
    <message>
        <source>there may be %1 labels at most</source>
        <translation>最多只能有 %1 个标号</translation>
    </message>
    <message>
        <source>neither a statement nor a variable from A to Z</source>
        <translation>既不是语句，也不是 A 到 Z 的变量</translation>
    </message>
    <message>
        <source>On the robot MOTORS takes a comma, and the colour statements take spaces.</source>
        <translation>在机器人上，MOTORS 的参数用逗号分隔，颜色语句的参数用空格分隔。</translation>
    </message>
    <message>
        <source>IF compares with &lt;, &gt; or = alone</source>
        <translation>IF 只能单独用 &lt;、&gt; 或 = 比较</translation>
    </message>
    <message>
        <source>NEXT names no variable</source>
        <translation>NEXT 后不带变量名</translation>
    </message>
    <message>
        <source>a label is a number</source>
        <translation>标号必须是数字</translation>
    </message>
    <message>
        <source>there is no main()</source>
        <translation>缺少 main()</translation>
    </message>
    <message>
        <source>The robot may read this as a variable. Leave the type off a function.</source>
        <translation>机器人可能把它当作变量。函数前请不要写类型。</translation>
    </message>
    <message>
        <source>there may be 25 functions at most, with names of up to 25 characters</source>
        <translation>最多只能有 25 个函数，名称最长 25 个字符</translation>
    </message>
    <message>
        <source>there may be %1 at most</source>
        <translation>最多只能有 %1 个</translation>
    </message>
    <message>
        <source>%1 is a function already</source>
        <translation>%1 已经是函数</translation>
    </message>
    <message>
        <source>a name of up to 31 characters is needed here</source>
        <translation>此处需要一个不超过 31 个字符的名称</translation>
    </message>
    <message>
        <source>a declaration cannot give a value</source>
        <translation>声明时不能赋值</translation>
    </message>
    <message>
        <source>On the robot this return may leave only its own block. Put what follows in an else.</source>
        <translation>在机器人上，此 return 可能只跳出所在的代码块。请把后续代码放进 else。</translation>
    </message>
    <message>
        <source>Without braces, the robot may skip far more than this statement.</source>
        <translation>不加花括号时，机器人跳过的可能远不止这条语句。</translation>
    </message>
    <message>
        <source>nested more than %1 deep</source>
        <translation>嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>print takes spaces between its items</source>
        <translation>print 的各项之间用空格分隔</translation>
    </message>
    <message>
        <source>a string holds 79 characters at most</source>
        <translation>字符串最多 79 个字符</translation>
    </message>
    <message>
        <source>it takes %1</source>
        <translation>需要 %1 个参数</translation>
    </message>
    <message>
        <source>On the robot, blob() may find the largest blob only for bin 0.</source>
        <translation>在机器人上，blob() 可能只对色槽 0 才能找到最大的色块。</translation>
    </message>
    <message>
        <source>the robot does not know %1</source>
        <translation>机器人不支持 %1</translation>
    </message>
    <message>
        <source>declare %1</source>
        <translation>请声明 %1</translation>
    </message>
    <message>
        <source>the quote is not closed</source>
        <translation>引号未闭合</translation>
    </message>
    <message>
        <source>the comment is not closed</source>
        <translation>注释未闭合</translation>
    </message>
    <message>
        <source>The program loops and never reads input. If the loop does not end, only a power cycle stops it.</source>
        <translation>程序有循环且从不读取输入。如果循环不结束，只能断电重启来停止。</translation>
    </message>
    <message>
        <source>&amp; and | bind like * here, and some firmware does not know them at all.</source>
        <translation>此处 &amp; 和 | 的优先级与 * 相同，且有些固件完全不支持它们。</translation>
    </message>
    <message>
        <source>An ARM7 may not read hex numbers.</source>
        <translation>ARM7 可能无法识别十六进制数。</translation>
    </message>
    <message>
        <source>a value is needed here</source>
        <translation>此处需要一个值</translation>
    </message>
    <message>
        <source>it must be from %1 to %2</source>
        <translation>必须在 %1 到 %2 之间</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be sent: the robot takes ASCII only</source>
        <translation>无法发送“%1”：机器人只接受 ASCII</translation>
    </message>
    <message>
        <source>Robot %1 joined the swarm</source>
        <translation>机器人 %1 已加入集群</translation>
    </message>
    <message>
        <source>The battery is low</source>
        <translation>电池电量低</translation>
    </message>
    <message>
        <source>Too many blobs in bin %1: narrow it</source>
        <translation>色槽 %1 的色块过多：请缩小范围</translation>
    </message>
    <message>
        <source>Wandering</source>
        <translation>漫游中</translation>
    </message>
    <message>
        <source>Bin %1 changed</source>
        <translation>色槽 %1 已更改</translation>
    </message>
    <message>
        <source>The simulator&apos;s actions are: %1</source>
        <translation>模拟器支持的操作：%1</translation>
    </message>
    <message>
        <source>A position or heading</source>
        <translation>位置或朝向</translation>
    </message>
    <message>
        <source>The robot has not answered yet</source>
        <translation>机器人尚未应答</translation>
    </message>
    <message>
        <source>Blackfin firmware from before September 2008 can only be driven and watched</source>
        <translation>2008 年 9 月之前的 Blackfin 固件只支持驾驶和查看画面</translation>
    </message>
    <message>
        <source>A Blackfin has no colour column commands</source>
        <translation>Blackfin 没有颜色列命令</translation>
    </message>
    <message>
        <source>A Blackfin has no infrared sensors</source>
        <translation>Blackfin 没有红外传感器</translation>
    </message>
    <message>
        <source>A Blackfin has no pins E9 to E13</source>
        <translation>Blackfin 没有 E9 到 E13 引脚</translation>
    </message>
    <message>
        <source>A Blackfin has no wander mode</source>
        <translation>Blackfin 没有漫游模式</translation>
    </message>
    <message>
        <source>A Blackfin has no swarm mode</source>
        <translation>Blackfin 没有集群模式</translation>
    </message>
    <message>
        <source>An ARM7 has no picture settings but size</source>
        <translation>ARM7 除尺寸外没有其他图像设置</translation>
    </message>
    <message>
        <source>An ARM7 has no lasers</source>
        <translation>ARM7 没有激光器</translation>
    </message>
    <message>
        <source>An ARM7 has no sonar</source>
        <translation>ARM7 没有声呐</translation>
    </message>
    <message>
        <source>A stored program is running. If it does not end, power-cycle the robot.</source>
        <translation>存储的程序正在运行。若它不结束，请将机器人断电重启。</translation>
    </message>
    <message>
        <source>Several robots answer. Give them ids in the Swarm panel, or with &quot;swarm assign&quot;.</source>
        <translation>有多台机器人应答。请在“集群”面板中或用“swarm assign”为它们分配 ID。</translation>
    </message>
    <message>
        <source>The robots are in swarm mode. Choose one with &quot;swarm select ID&quot;.</source>
        <translation>机器人处于集群模式。请用“swarm select ID”选择一台。</translation>
    </message>
    <message>
        <source>Check the cable, the radio or the network.</source>
        <translation>请检查线缆、电台或网络。</translation>
    </message>
    <message>
        <source>Program running</source>
        <translation>程序运行中</translation>
    </message>
    <message>
        <source>The robot takes no commands until its program ends. If it never does, power-cycle the robot.</source>
        <translation>程序结束前，机器人不接受命令。若程序一直不结束，请将机器人断电重启。</translation>
    </message>
    <message>
        <source>Check that it is on, and that the baud rate is 115200. It is deaf for 5 s after power-up and while a program runs. For a robot in swarm mode, give model=arm7.</source>
        <translation>请确认它已开机，且波特率为 115200。上电后 5 s 内及程序运行期间它不会应答。对于集群模式的机器人，请指定 model=arm7。</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>无应答</translation>
    </message>
    <message>
        <source>The robot may be restarting, out of range or out of charge.</source>
        <translation>机器人可能正在重启、超出通信范围或电量耗尽。</translation>
    </message>
    <message>
        <source>Swarm</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>%1 fps</source>
        <translation>%1 fps</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>The program has ended</source>
        <translation>程序已结束</translation>
    </message>
    <message>
        <source>The stored program was started</source>
        <translation>存储的程序已启动</translation>
    </message>
    <message>
        <source>each entry needs a &quot;bin&quot; of its own, from 0 to 15</source>
        <translation>每个条目都需要各不相同的 &quot;bin&quot;，取值 0 到 15</translation>
    </message>
    <message>
        <source>%1 is not a usable palette: %2</source>
        <translation>%1 不是可用的色板：%2</translation>
    </message>
    <message>
        <source>%1 has %2 bytes, but three planes of 80x64 have 15360</source>
        <translation>%1 有 %2 字节，而三个 80x64 平面应为 15360 字节</translation>
    </message>
    <message>
        <source>%1 cannot be read as a picture: %2</source>
        <translation>无法将 %1 作为图像读取：%2</translation>
    </message>
    <message>
        <source>%1 is damaged: %2</source>
        <translation>%1 已损坏：%2</translation>
    </message>
    <message>
        <source>%1 is not settings of version %2</source>
        <translation>%1 不是版本 %2 的设置文件</translation>
    </message>
    <message>
        <source>%1. It was set aside as %2, and the defaults are in use.</source>
        <translation>%1。已将其另存为 %2，现使用默认设置。</translation>
    </message>
    <message>
        <source>%1 exists. Replace it?</source>
        <translation>%1 已存在。要替换吗？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number. Type one like %2.</source>
        <translation>“%1”不是数字。请输入形如 %2 的数字。</translation>
    </message>
    <message>
        <source>unheard</source>
        <translation>未应答</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>失联</translation>
    </message>
    <message>
        <source>no key</source>
        <translation>无钥匙</translation>
    </message>
    <message>
        <source>has key</source>
        <translation>有钥匙</translation>
    </message>
    <message>
        <source>paired</source>
        <translation>已配对</translation>
    </message>
    <message>
        <source>Missed %1</source>
        <translation>未收到 %1</translation>
    </message>
    <message>
        <source>Bypassed</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>Signal, heard</source>
        <translation>信号、上次应答</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>船组</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>队伍</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>船</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>罚停</translation>
    </message>
    <message>
        <source>Fouls</source>
        <translation>犯规</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>记分牌</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>比赛</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>%1, %2 s more</source>
        <translation>%1，还剩 %2 s</translation>
    </message>
    <message>
        <source>steer</source>
        <translation>操舵</translation>
    </message>
    <message>
        <source>pump</source>
        <translation>喷水</translation>
    </message>
    <message>
        <source>horn</source>
        <translation>鸣笛</translation>
    </message>
    <message>
        <source>boost</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>You are Red. Fill the blue goal while it is active.</source>
        <translation>你是红队。请在蓝队得分池激活时向其注水。</translation>
    </message>
    <message>
        <source>You are Blue. Fill the red goal while it is active.</source>
        <translation>你是蓝队。请在红队得分池激活时向其注水。</translation>
    </message>
    <message>
        <source>Foul: you stayed too long by your own goal</source>
        <translation>犯规：你在己方得分池旁停留过久</translation>
    </message>
    <message>
        <source>Foul: you rammed a boat. Ease off before you touch.</source>
        <translation>犯规：你冲撞了他船。接触前请减速。</translation>
    </message>
    <message>
        <source>Defend: hose and block them, but never ram</source>
        <translation>防守：喷水并阻挡对手，但不要冲撞</translation>
    </message>
    <message>
        <source>Attack: pump into the blue goal</source>
        <translation>进攻：向蓝队得分池喷水</translation>
    </message>
    <message>
        <source>Attack: pump into the red goal</source>
        <translation>进攻：向红队得分池喷水</translation>
    </message>
    <message>
        <source>Player 2</source>
        <translation>玩家 2</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>ACTIVE</source>
        <translation>已激活</translation>
    </message>
    <message>
        <source>Downloading the official definitions: %1 of %2 files</source>
        <translation>正在下载官方定义：%1 / %2 个文件</translation>
    </message>
    <message>
        <source>Add an XML file…</source>
        <translation>添加 XML 文件…</translation>
    </message>
    <message>
        <source>Add a MAVLink dialect</source>
        <translation>添加 MAVLink 方言</translation>
    </message>
    <message>
        <source>Dialects (*.xml)</source>
        <translation>方言 (*.xml)</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>添加文件夹…</translation>
    </message>
    <message>
        <source>Add a folder of dialects</source>
        <translation>添加方言文件夹</translation>
    </message>
    <message>
        <source>Use the installed pymavlink&apos;s</source>
        <translation>使用已安装的 pymavlink 的定义</translation>
    </message>
    <message>
        <source>No pymavlink was found. If you have one, add its message_definitions/v1.0 folder.</source>
        <translation>未找到 pymavlink。如果已安装，请添加它的 message_definitions/v1.0 文件夹。</translation>
    </message>
    <message>
        <source>Download the official set from GitHub</source>
        <translation>从 GitHub 下载官方定义</translation>
    </message>
    <message>
        <source>Use only the built-in definitions</source>
        <translation>仅使用内置定义</translation>
    </message>
    <message>
        <source>System status</source>
        <translation>系统状态</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>健康状况</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Dialects</source>
        <translation>方言</translation>
    </message>
    <message>
        <source>Left bumper</source>
        <translation>左保险杠</translation>
    </message>
    <message>
        <source>Right bumper</source>
        <translation>右保险杠</translation>
    </message>
    <message>
        <source>Left cliff</source>
        <translation>左侧悬崖</translation>
    </message>
    <message>
        <source>Front left cliff</source>
        <translation>左前悬崖</translation>
    </message>
    <message>
        <source>Front right cliff</source>
        <translation>右前悬崖</translation>
    </message>
    <message>
        <source>Right cliff</source>
        <translation>右侧悬崖</translation>
    </message>
    <message>
        <source>Virtual wall</source>
        <translation>虚拟墙</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙壁</translation>
    </message>
    <message>
        <source>Caster dropped</source>
        <translation>万向轮悬空</translation>
    </message>
    <message>
        <source>Left wheel dropped</source>
        <translation>左轮悬空</translation>
    </message>
    <message>
        <source>Right wheel dropped</source>
        <translation>右轮悬空</translation>
    </message>
    <message>
        <source>Left wheel overcurrent</source>
        <translation>左轮过流</translation>
    </message>
    <message>
        <source>Right wheel overcurrent</source>
        <translation>右轮过流</translation>
    </message>
    <message>
        <source>Side brush overcurrent</source>
        <translation>边刷过流</translation>
    </message>
    <message>
        <source>Main brush overcurrent</source>
        <translation>主刷过流</translation>
    </message>
    <message>
        <source>Vacuum overcurrent</source>
        <translation>吸尘电机过流</translation>
    </message>
    <message>
        <source>Odometry</source>
        <translation>里程计</translation>
    </message>
    <message>
        <source>Bin %1</source>
        <translation>色槽 %1</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>摄像头</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>驾驶</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>主板</translation>
    </message>
    <message>
        <source>Drift left</source>
        <translation>左前</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前进</translation>
    </message>
    <message>
        <source>Drift right</source>
        <translation>右前</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>向左</translation>
    </message>
    <message>
        <source>Halt</source>
        <translation>停车</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>向右</translation>
    </message>
    <message>
        <source>Back left</source>
        <translation>左后</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Back right</source>
        <translation>右后</translation>
    </message>
    <message>
        <source>Turn 20° left</source>
        <translation>左转 20°</translation>
    </message>
    <message>
        <source>Turn 20° right</source>
        <translation>右转 20°</translation>
    </message>
    <message>
        <source>%1, until it is halted</source>
        <translation>%1，直到停车</translation>
    </message>
    <message numerus="yes">
        <source>%1 bytes</source>
        <translation>
            <numerusform>%1 字节</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag it to a plot, or double-click it.</source>
        <translation>将它拖到曲线图，或双击它。</translation>
    </message>
    <message>
        <source>Boat %1: %2</source>
        <translation>船 %1：%2</translation>
    </message>
    <message>
        <source>Helm: %1</source>
        <translation>舵台：%1</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>The log changed while it was being read</source>
        <translation>日志在读取过程中发生了变化</translation>
    </message>
    <message>
        <source>An SCI robot&apos;s motors are either on or off</source>
        <translation>SCI 机器人的电机只能开或关</translation>
    </message>
    <message>
        <source>The display takes up to four ASCII characters</source>
        <translation>显示屏最多显示四个 ASCII 字符</translation>
    </message>
    <message>
        <source>A time is from 00:00 to 23:59, not &quot;%1&quot;</source>
        <translation>时间应在 00:00 到 23:59 之间，不能是“%1”</translation>
    </message>
    <message>
        <source>The robot keeps one time a day, and %1 has two</source>
        <translation>机器人每天只能设一个时间，而 %1 有两个</translation>
    </message>
    <message>
        <source>Only the 500 series and later have this.</source>
        <translation>仅 500 系列及更新的型号有此功能。</translation>
    </message>
    <message>
        <source>Only a Create 1 has demos.</source>
        <translation>仅 Create 1 有演示程序。</translation>
    </message>
    <message>
        <source>A Create 1 has no Max run.</source>
        <translation>Create 1 不支持最大清扫。</translation>
    </message>
    <message>
        <source>An SCI robot does not drive while it is on its charger. Take it off by hand.</source>
        <translation>SCI 机器人连着充电器时不能行驶。请手动将它移开。</translation>
    </message>
    <message>
        <source>Drive each wheel at its own speed, in mm/s</source>
        <translation>分别设定每个轮子的速度，单位 mm/s</translation>
    </message>
    <message>
        <source>Drive so far, and stop at a bump</source>
        <translation>行驶指定距离，碰撞时停止</translation>
    </message>
    <message>
        <source>Turn on the spot; positive is left</source>
        <translation>原地转向；正值为左转</translation>
    </message>
    <message>
        <source>Back off the dock in Full, then go to Safe</source>
        <translation>以完全模式退出充电座，再切换到安全模式</translation>
    </message>
    <message>
        <source>Clean around where the robot stands</source>
        <translation>清扫机器人所在位置的周围</translation>
    </message>
    <message>
        <source>Clean until the battery is low</source>
        <translation>持续清扫，直到电量不足</translation>
    </message>
    <message>
        <source>Run one of a Create 1&apos;s demos</source>
        <translation>运行 Create 1 的一个演示程序</translation>
    </message>
    <message>
        <source>Press one of the robot&apos;s buttons</source>
        <translation>按下机器人的一个按键</translation>
    </message>
    <message>
        <source>Switch the robot off</source>
        <translation>关闭机器人</translation>
    </message>
    <message>
        <source>Run the cleaning motors: each on, off or a percentage</source>
        <translation>运行清扫电机：每个可设为 on、off 或百分比</translation>
    </message>
    <message>
        <source>Set the power light, 0 to 255 each, and light the LEDs named</source>
        <translation>设置电源灯（各项 0 到 255），并点亮指定的 LED</translation>
    </message>
    <message>
        <source>Show up to four characters</source>
        <translation>显示最多四个字符</translation>
    </message>
    <message>
        <source>Set the robot&apos;s clock, by default to this computer&apos;s</source>
        <translation>设置机器人的时钟，默认与本机一致</translation>
    </message>
    <message>
        <source>Set the times at which the robot cleans by itself</source>
        <translation>设置机器人自动清扫的时间</translation>
    </message>
    <message>
        <source>Play a tune of any length</source>
        <translation>播放任意长度的乐曲</translation>
    </message>
    <message>
        <source>Play the RTTTL tune in a file</source>
        <translation>播放文件中的 RTTTL 乐曲</translation>
    </message>
    <message>
        <source>End the tune</source>
        <translation>结束播放</translation>
    </message>
    <message>
        <source>Choose how the sensors are read</source>
        <translation>选择传感器的读取方式</translation>
    </message>
    <message>
        <source>Change the baud rate of the robot and the port</source>
        <translation>更改机器人和端口的波特率</translation>
    </message>
    <message>
        <source>Override the detected model</source>
        <translation>手动指定型号，取代检测结果</translation>
    </message>
    <message>
        <source>Multiply the odometry&apos;s distances and turns by these factors</source>
        <translation>将里程计的距离和转角乘以这些系数</translation>
    </message>
    <message>
        <source>Start the odometry afresh where the robot stands</source>
        <translation>以机器人当前位置为起点重置里程计</translation>
    </message>
    <message>
        <source>The robot is not on its dock.</source>
        <translation>机器人不在充电座上。</translation>
    </message>
    <message>
        <source>Driving by hand took over.</source>
        <translation>已由手动驾驶接管。</translation>
    </message>
    <message>
        <source>An SCI robot takes this only in Safe, which does not hold on a charger. Press its button.</source>
        <translation>SCI 机器人只在安全模式下接受此命令，而充电时无法保持该模式。请按机身上的按键。</translation>
    </message>
    <message>
        <source>The rate of a network bridge cannot be changed from here.</source>
        <translation>无法从这里更改网络桥接器的波特率。</translation>
    </message>
    <message>
        <source>At this rate a Create 1 needs pauses between bytes, which a serial port cannot keep.</source>
        <translation>在此波特率下，Create 1 要求字节之间有停顿，而串口无法保证。</translation>
    </message>
    <message>
        <source>Stopped, because the robot&apos;s sensors went quiet.</source>
        <translation>机器人的传感器数据中断，已停止。</translation>
    </message>
    <message>
        <source>Stopped at a bump. %1</source>
        <translation>发生碰撞，已停止。%1</translation>
    </message>
    <message>
        <source>Stopped, because the wheels do not turn as they were told. %1</source>
        <translation>轮子未按命令转动，已停止。%1</translation>
    </message>
    <message>
        <source>It went %1 mm.</source>
        <translation>已行驶 %1 mm。</translation>
    </message>
    <message>
        <source>It turned %1°.</source>
        <translation>已转动 %1°。</translation>
    </message>
    <message>
        <source>The robot did not wake. Many cables have no wake line: press Clean on the robot.</source>
        <translation>机器人未被唤醒。很多线缆没有唤醒线：请按机器人上的 Clean 键。</translation>
    </message>
    <message>
        <source>The robot did not change its mode.</source>
        <translation>机器人未切换模式。</translation>
    </message>
    <message>
        <source>Sensors</source>
        <translation>传感器</translation>
    </message>
    <message>
        <source>RTS and DTR</source>
        <translation>RTS 和 DTR</translation>
    </message>
    <message>
        <source>Give three rates in Hz: external, chassis and internal</source>
        <translation>请给出三个频率（Hz）：外部、底盘和内部</translation>
    </message>
    <message>
        <source>a rate</source>
        <translation>频率</translation>
    </message>
    <message>
        <source>Stop the wheels</source>
        <translation>停止轮子</translation>
    </message>
    <message>
        <source>Drive straight at %1 mm/s</source>
        <translation>以 %1 mm/s 直行</translation>
    </message>
    <message>
        <source>Drive at %1 mm/s, radius %2 mm</source>
        <translation>以 %1 mm/s 行驶，半径 %2 mm</translation>
    </message>
    <message>
        <source>Spin left at %1 mm/s</source>
        <translation>以 %1 mm/s 原地左转</translation>
    </message>
    <message>
        <source>Spin right at %1 mm/s</source>
        <translation>以 %1 mm/s 原地右转</translation>
    </message>
    <message>
        <source>Drivers at %1, %2 and %3 percent</source>
        <translation>驱动器功率 %1 %、%2 %、%3 %</translation>
    </message>
    <message>
        <source>Side brush %1, vacuum %2, main brush %3 percent</source>
        <translation>边刷 %1 %，吸尘 %2 %，主刷 %3 %</translation>
    </message>
    <message>
        <source>Lights: %1; power colour %2, brightness %3</source>
        <translation>指示灯：%1；电源灯颜色 %2，亮度 %3</translation>
    </message>
    <message>
        <source>Clear the schedule</source>
        <translation>清除预约</translation>
    </message>
    <message>
        <source>Schedule: %1</source>
        <translation>预约：%1</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Start, to Passive</source>
        <translation>启动，进入被动模式</translation>
    </message>
    <message>
        <source>Change to %1 baud</source>
        <translation>改为 %1 波特</translation>
    </message>
    <message>
        <source>Unknown baud code %1</source>
        <translation>未知的波特率代码 %1</translation>
    </message>
    <message>
        <source>Control, to Safe</source>
        <translation>控制，进入安全模式</translation>
    </message>
    <message>
        <source>Power off</source>
        <translation>关机</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>局部</translation>
    </message>
    <message>
        <source>Clean</source>
        <translation>清扫</translation>
    </message>
    <message>
        <source>Demo %1</source>
        <translation>演示 %1</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>Store song %1, length %2</source>
        <translation>存储乐曲 %1，长度 %2</translation>
    </message>
    <message>
        <source>Play song %1</source>
        <translation>播放乐曲 %1</translation>
    </message>
    <message>
        <source>Read sensors: %1</source>
        <translation>读取传感器：%1</translation>
    </message>
    <message>
        <source>Dock</source>
        <translation>回充</translation>
    </message>
    <message>
        <source>Left wheel %1 mm/s, right wheel %2 mm/s</source>
        <translation>左轮 %1 mm/s，右轮 %2 mm/s</translation>
    </message>
    <message>
        <source>Set the digital outputs to %1</source>
        <translation>将数字输出设为 %1</translation>
    </message>
    <message>
        <source>End the stream</source>
        <translation>结束数据流</translation>
    </message>
    <message>
        <source>Stream a list of %1</source>
        <translation>以数据流读取 %1 项</translation>
    </message>
    <message>
        <source>Read a list of %1</source>
        <translation>读取 %1 项</translation>
    </message>
    <message>
        <source>Pause the stream</source>
        <translation>暂停数据流</translation>
    </message>
    <message>
        <source>Resume the stream</source>
        <translation>恢复数据流</translation>
    </message>
    <message>
        <source>Send infrared code %1</source>
        <translation>发送红外码 %1</translation>
    </message>
    <message>
        <source>Store a script, length %1</source>
        <translation>存储脚本，长度 %1</translation>
    </message>
    <message>
        <source>Run the script</source>
        <translation>运行脚本</translation>
    </message>
    <message>
        <source>Show the script</source>
        <translation>显示脚本</translation>
    </message>
    <message>
        <source>Wait %1 ms</source>
        <translation>等待 %1 ms</translation>
    </message>
    <message>
        <source>Wait for %1 mm</source>
        <translation>等待行驶 %1 mm</translation>
    </message>
    <message>
        <source>Wait for %1°</source>
        <translation>等待转过 %1°</translation>
    </message>
    <message>
        <source>Wait for event %1</source>
        <translation>等待事件 %1</translation>
    </message>
    <message>
        <source>Wait for the end of event %1</source>
        <translation>等待事件 %1 结束</translation>
    </message>
    <message>
        <source>Set the schedule lights</source>
        <translation>设置预约指示灯</translation>
    </message>
    <message>
        <source>Set the display&apos;s segments</source>
        <translation>设置显示屏的笔段</translation>
    </message>
    <message>
        <source>Show &quot;%1&quot;</source>
        <translation>显示“%1”</translation>
    </message>
    <message>
        <source>Press buttons %1</source>
        <translation>按下按键 %1</translation>
    </message>
    <message>
        <source>Set the clock to %1</source>
        <translation>将时钟设为 %1</translation>
    </message>
    <message>
        <source>Stop the interface</source>
        <translation>停止接口</translation>
    </message>
    <message>
        <source>Dirt</source>
        <translation>污垢</translation>
    </message>
    <message>
        <source>Status red</source>
        <translation>状态红灯</translation>
    </message>
    <message>
        <source>Status green</source>
        <translation>状态绿灯</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Advance</source>
        <translation>下一项</translation>
    </message>
    <message>
        <source>Check robot</source>
        <translation>检查机器人</translation>
    </message>
    <message>
        <source>red</source>
        <translation>红</translation>
    </message>
    <message>
        <source>green</source>
        <translation>绿</translation>
    </message>
    <message>
        <source>force field</source>
        <translation>力场</translation>
    </message>
    <message>
        <source>Dock: %1</source>
        <translation>充电座：%1</translation>
    </message>
    <message>
        <source>Driver %1 overcurrent</source>
        <translation>驱动器 %1 过流</translation>
    </message>
    <message>
        <source>Left light bumper</source>
        <translation>左侧光感防撞</translation>
    </message>
    <message>
        <source>Front left light bumper</source>
        <translation>左前光感防撞</translation>
    </message>
    <message>
        <source>Centre left light bumper</source>
        <translation>中左光感防撞</translation>
    </message>
    <message>
        <source>Centre right light bumper</source>
        <translation>中右光感防撞</translation>
    </message>
    <message>
        <source>Front right light bumper</source>
        <translation>右前光感防撞</translation>
    </message>
    <message>
        <source>Right light bumper</source>
        <translation>右侧光感防撞</translation>
    </message>
    <message>
        <source>Charger plugged in</source>
        <translation>充电器已插入</translation>
    </message>
    <message>
        <source>On the dock</source>
        <translation>在充电座上</translation>
    </message>
    <message>
        <source>Caster rolling</source>
        <translation>万向轮转动中</translation>
    </message>
    <message>
        <source>Caster sensor dirty or disabled</source>
        <translation>万向轮传感器脏污或已禁用</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>恢复充电</translation>
    </message>
    <message>
        <source>Charging</source>
        <translation>充电中</translation>
    </message>
    <message>
        <source>Trickle</source>
        <translation>涓流充电</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>All 26 bytes</source>
        <translation>全部 26 字节</translation>
    </message>
    <message>
        <source>External</source>
        <translation>外部</translation>
    </message>
    <message>
        <source>Chassis</source>
        <translation>底盘</translation>
    </message>
    <message>
        <source>Internal</source>
        <translation>内部</translation>
    </message>
    <message>
        <source>Signals</source>
        <translation>信号</translation>
    </message>
    <message>
        <source>Interface</source>
        <translation>接口</translation>
    </message>
    <message>
        <source>Extended</source>
        <translation>扩展</translation>
    </message>
    <message>
        <source>Packet %1</source>
        <translation>数据包 %1</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>小</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>电源</translation>
    </message>
    <message>
        <source>Arc left</source>
        <translation>左弧线</translation>
    </message>
    <message>
        <source>Arc right</source>
        <translation>右弧线</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Remote: %1</source>
        <translation>遥控器：%1</translation>
    </message>
    <message>
        <source>fence</source>
        <translation>围栏</translation>
    </message>
    <message>
        <source>Lighthouse %1: %2</source>
        <translation>灯塔 %1：%2</translation>
    </message>
    <message>
        <source>Code %1</source>
        <translation>代码 %1</translation>
    </message>
    <message>
        <source>The robot is in Passive, because it was told to clean.</source>
        <translation>机器人收到清扫命令，因此处于被动模式。</translation>
    </message>
    <message>
        <source>The robot is in Passive, because it was told to dock.</source>
        <translation>机器人收到回充命令，因此处于被动模式。</translation>
    </message>
    <message>
        <source>The robot is in Passive.</source>
        <translation>机器人处于被动模式。</translation>
    </message>
    <message>
        <source>The robot fell back to Passive: it saw a cliff.</source>
        <translation>机器人已退回被动模式：检测到悬崖。</translation>
    </message>
    <message>
        <source>The robot fell back to Passive: a wheel dropped.</source>
        <translation>机器人已退回被动模式：有轮子悬空。</translation>
    </message>
    <message>
        <source>The robot fell back to Passive: it is on its charger.</source>
        <translation>机器人已退回被动模式：它连着充电器。</translation>
    </message>
    <message>
        <source>The robot fell back to Passive, and no sensor shows why.</source>
        <translation>机器人已退回被动模式，传感器未显示原因。</translation>
    </message>
    <message>
        <source>The robot is on its charger, but does not charge in %1. Left so, the battery can be ruined.</source>
        <translation>机器人连着充电器，但在 %1 模式下不会充电。长期如此可能损坏电池。</translation>
    </message>
    <message>
        <source>Interface off</source>
        <translation>接口已关闭</translation>
    </message>
    <message>
        <source>Choose Passive to read its sensors again.</source>
        <translation>选择“被动”可重新读取传感器。</translation>
    </message>
    <message>
        <source>Put to sleep</source>
        <translation>已休眠</translation>
    </message>
    <message>
        <source>The robot printed: %1</source>
        <translation>机器人输出：%1</translation>
    </message>
    <message>
        <source>The robot stopped answering</source>
        <translation>机器人已停止应答</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>型号：%1</translation>
    </message>
    <message>
        <source>Cliff</source>
        <translation>悬崖</translation>
    </message>
    <message>
        <source>The robot reports a charging fault</source>
        <translation>机器人报告充电故障</translation>
    </message>
    <message>
        <source>Battery low: %1 %</source>
        <translation>电量低：%1 %</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no RTTTL setting: d is 1, 2, 4, 8, 16, 32 or 64, o is 1 to 9, and b is 10 to 900</source>
        <translation>“%1”不是有效的 RTTTL 设置：d 为 1、2、4、8、16、32 或 64，o 为 1 到 9，b 为 10 到 900</translation>
    </message>
    <message>
        <source>Note %1, &quot;%2&quot;, is not RTTTL. A note is like c, 8f#5, 4p or 2a.6</source>
        <translation>第 %1 个音符“%2”不符合 RTTTL。音符形如 c、8f#5、4p 或 2a.6</translation>
    </message>
    <message>
        <source>Note %1, &quot;%2&quot;, is outside the robot&apos;s range of G1 to G9</source>
        <translation>第 %1 个音符“%2”超出机器人 G1 到 G9 的音域</translation>
    </message>
    <message>
        <source>A tune may have %1 notes at most</source>
        <translation>一首乐曲最多 %1 个音符</translation>
    </message>
    <message>
        <source>This holds several tunes. Give one at a time.</source>
        <translation>其中包含多首乐曲。请每次只提供一首。</translation>
    </message>
    <message>
        <source>The tune has no notes. RTTTL is like Scale:d=4,o=5,b=120:c,d,e</source>
        <translation>乐曲中没有音符。RTTTL 形如 Scale:d=4,o=5,b=120:c,d,e</translation>
    </message>
    <message>
        <source>Notes: %1. Length: %2.</source>
        <translation>音符数：%1。时长：%2。</translation>
    </message>
    <message>
        <source>Ask for the version</source>
        <translation>查询版本</translation>
    </message>
    <message>
        <source>Ask for a picture</source>
        <translation>请求图像</translation>
    </message>
    <message>
        <source>Run the stored program</source>
        <translation>运行存储的程序</translation>
    </message>
    <message>
        <source>Faster keypad moves</source>
        <translation>加快小键盘移动</translation>
    </message>
    <message>
        <source>Slower keypad moves</source>
        <translation>减慢小键盘移动</translation>
    </message>
    <message>
        <source>Read the flash</source>
        <translation>读取闪存</translation>
    </message>
    <message>
        <source>Write the flash</source>
        <translation>写入闪存</translation>
    </message>
    <message>
        <source>Leave the interpreter&apos;s prompt</source>
        <translation>退出解释器提示符</translation>
    </message>
    <message>
        <source>Failsafe on</source>
        <translation>开启失控保护</translation>
    </message>
    <message>
        <source>Failsafe off</source>
        <translation>关闭失控保护</translation>
    </message>
    <message>
        <source>Read the infrared</source>
        <translation>读取红外</translation>
    </message>
    <message>
        <source>Read the pins</source>
        <translation>读取引脚</translation>
    </message>
    <message>
        <source>Wander</source>
        <translation>漫游</translation>
    </message>
    <message>
        <source>Stop wandering</source>
        <translation>停止漫游</translation>
    </message>
    <message>
        <source>Sample the floor</source>
        <translation>采样地面</translation>
    </message>
    <message>
        <source>Scan the floor</source>
        <translation>扫描地面</translation>
    </message>
    <message>
        <source>Join the swarm</source>
        <translation>加入集群</translation>
    </message>
    <message>
        <source>Take another swarm id</source>
        <translation>更换集群 ID</translation>
    </message>
    <message>
        <source>Lasers on</source>
        <translation>开启激光</translation>
    </message>
    <message>
        <source>Lasers off</source>
        <translation>关闭激光</translation>
    </message>
    <message>
        <source>Measure the range</source>
        <translation>测量距离</translation>
    </message>
    <message>
        <source>Read the sonars</source>
        <translation>读取声呐</translation>
    </message>
    <message>
        <source>Check the battery</source>
        <translation>检查电池</translation>
    </message>
    <message>
        <source>Clear the program buffer</source>
        <translation>清空程序缓冲区</translation>
    </message>
    <message>
        <source>Read the program buffer</source>
        <translation>读取程序缓冲区</translation>
    </message>
    <message>
        <source>Start an XMODEM upload</source>
        <translation>开始 XMODEM 上传</translation>
    </message>
    <message>
        <source>Stop the tracks</source>
        <translation>停止履带</translation>
    </message>
    <message>
        <source>Left track %1, right track %2</source>
        <translation>左履带 %1，右履带 %2</translation>
    </message>
    <message>
        <source>Left track %1, right track %2, for %3 ms</source>
        <translation>左履带 %1，右履带 %2，持续 %3 ms</translation>
    </message>
    <message>
        <source>Set bin %1 to Y %2-%3, U %4-%5, V %6-%7</source>
        <translation>将色槽 %1 设为 Y %2-%3，U %4-%5，V %6-%7</translation>
    </message>
    <message>
        <source>Read bin %1</source>
        <translation>读取色槽 %1</translation>
    </message>
    <message>
        <source>Find the blobs of bin %1</source>
        <translation>查找色槽 %1 的色块</translation>
    </message>
    <message>
        <source>Sample bin %1 from x %2-%3, y %4-%5</source>
        <translation>从 x %2-%3，y %4-%5 采样色槽 %1</translation>
    </message>
    <message>
        <source>Find each column&apos;s lowest cell outside bin %1</source>
        <translation>查找每列中不属于色槽 %1 的最低格</translation>
    </message>
    <message>
        <source>Find each column&apos;s lowest cell in bin %1</source>
        <translation>查找每列中属于色槽 %1 的最低格</translation>
    </message>
    <message>
        <source>Count each column&apos;s cells in bin %1</source>
        <translation>统计每列中属于色槽 %1 的格数</translation>
    </message>
    <message>
        <source>Pictures of %1</source>
        <translation>图像尺寸 %1</translation>
    </message>
    <message>
        <source>Picture quality %1</source>
        <translation>图像质量 %1</translation>
    </message>
    <message>
        <source>Make the pins of mask %1 outputs</source>
        <translation>将掩码 %1 的引脚设为输出</translation>
    </message>
    <message>
        <source>Set the pins of mask %1 high</source>
        <translation>将掩码 %1 的引脚置为高电平</translation>
    </message>
    <message>
        <source>Text for the flash, length %1</source>
        <translation>写入闪存的文本，长度 %1</translation>
    </message>
    <message>
        <source>XMODEM block %1</source>
        <translation>XMODEM 块 %1</translation>
    </message>
    <message>
        <source>Cancel the upload</source>
        <translation>取消上传</translation>
    </message>
    <message>
        <source>End of the upload</source>
        <translation>上传结束</translation>
    </message>
    <message>
        <source>Input for the running program</source>
        <translation>给运行中程序的输入</translation>
    </message>
    <message>
        <source>All robots: %1</source>
        <translation>所有机器人：%1</translation>
    </message>
    <message>
        <source>Robot %1: %2</source>
        <translation>机器人 %1：%2</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>链路</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Songs</source>
        <translation>乐曲</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>预约</translation>
    </message>
    <message>
        <source>Simulator</source>
        <translation>模拟器</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>数据流</translation>
    </message>
    <message>
        <source>Latency is from the request to the start of the reply. Wire time is what the reply then takes at this baud rate. Double-click to plot.</source>
        <translation>延迟是从发出请求到开始应答的时间。传输时间是应答在此波特率下所需的时间。双击可绘制曲线。</translation>
    </message>
    <message numerus="yes">
        <source>%1 also holds %2 older files, which were left as they were</source>
        <translation>
            <numerusform>%1 中还有 %2 个较早的文件，均保持原样</numerusform>
        </translation>
    </message>
    <message>
        <source>Attached files over the limit of %1 MiB were ignored</source>
        <translation>超出 %1 MiB 上限的附件已忽略</translation>
    </message>
    <message>
        <source>Messages of a channel whose description is damaged were ignored</source>
        <translation>描述已损坏的通道中的消息已忽略</translation>
    </message>
    <message>
        <source>%1 holds over %2 sources and sensor changes, which is more than a report can list</source>
        <translation>%1 包含的来源和传感器状态变化超过 %2 个，报告无法全部列出</translation>
    </message>
    <message>
        <source>%1:%2: an element has more than %3 attributes</source>
        <translation>%1:%2：某个元素的属性超过 %3 个</translation>
    </message>
    <message>
        <source>Cannot write %1: another program holds %1.lock</source>
        <translation>无法写入 %1：另一个程序持有 %1.lock</translation>
    </message>
    <message>
        <source>Cannot write %1: its folder is missing, full or read-only</source>
        <translation>无法写入 %1：其文件夹不存在、已满或为只读</translation>
    </message>
    <message>
        <source>the stop was sent, but not confirmed</source>
        <translation>已发送停止指令，但未得到确认</translation>
    </message>
    <message>
        <source>Disconnected, and the robot may still be moving: %1</source>
        <translation>已断开，机器人可能仍在运动：%1</translation>
    </message>
    <message>
        <source>Binnacle froze while the robot was moving</source>
        <translation>机器人运动时 Binnacle 卡死了</translation>
    </message>
    <message>
        <source>Binnacle froze, so its guard sent the robot a stop</source>
        <translation>Binnacle 卡死了，其守护进程已向机器人发送停止指令</translation>
    </message>
    <message>
        <source>%1. In a path, write &amp; as %2 and ? as %3</source>
        <translation>%1。在路径中，请将 &amp; 写作 %2，将 ? 写作 %3</translation>
    </message>
    <message>
        <source>The word after the file</source>
        <translation>文件名后面的词</translation>
    </message>
    <message>
        <source>%1 exists, and is another kind of file. Add --force to replace it.</source>
        <translation>%1 已存在，且是另一类文件。加上 --force 即可替换。</translation>
    </message>
    <message>
        <source>an admiral steers no boat. Field stop halts them all, and unpairs them</source>
        <translation>裁判不驾驶任何船。“全场停止”会停下所有船并解除配对</translation>
    </message>
    <message>
        <source>Field stop</source>
        <translation>全场停止</translation>
    </message>
    <message>
        <source>Stop the boat before saving the radio&apos;s settings</source>
        <translation>保存电台设置前请先停船</translation>
    </message>
    <message>
        <source>The radio restarted before it had written its flash</source>
        <translation>电台在写入闪存之前重启了</translation>
    </message>
    <message>
        <source>The radio restarted, and is being set up again</source>
        <translation>电台已重启，正在重新设置</translation>
    </message>
    <message>
        <source>The radio refused %1 %2 (%3), and keeps %4</source>
        <translation>电台拒绝了%1 %2（%3），仍使用 %4</translation>
    </message>
    <message>
        <source>its own</source>
        <translation>原有值</translation>
    </message>
    <message>
        <source>address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>channel</source>
        <translation>信道</translation>
    </message>
    <message>
        <source>PAN id</source>
        <translation>PAN ID</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>无应答</translation>
    </message>
    <message>
        <source>Corrupt frames left out: %1</source>
        <translation>已略去的损坏帧：%1</translation>
    </message>
    <message>
        <source>The disk has no room for it</source>
        <translation>磁盘空间不足</translation>
    </message>
    <message>
        <source>The recording %1 was deleted, and no new file can be made. %2</source>
        <translation>记录 %1 已被删除，且无法新建文件。%2</translation>
    </message>
    <message>
        <source>The recording %1 was deleted at %2. It goes on in a new file, %3, which has all that it held.</source>
        <translation>记录 %1 于 %2 被删除。记录将在新文件 %3 中继续，其中包含原有的全部内容。</translation>
    </message>
    <message>
        <source>%1 has gone silent while armed</source>
        <translation>%1 在解锁状态下失去联系</translation>
    </message>
    <message>
        <source>%1 is heard again, after %2 of silence</source>
        <translation>%1 在沉默 %2 后恢复联系</translation>
    </message>
    <message>
        <source>%1 sends no texts without a ground station on this link. If Binnacle is its only one, connect with station=1.</source>
        <translation>此链路上没有地面站时，%1 不会发送文本。如果 Binnacle 是唯一的地面站，请使用 station=1 连接。</translation>
    </message>
    <message>
        <source>%1 is on a high-latency link, over which nothing is asked for</source>
        <translation>%1 使用高延迟链路，不会通过该链路发出请求</translation>
    </message>
    <message>
        <source>Binnacle is the only ground station</source>
        <translation>Binnacle 是唯一的地面站</translation>
    </message>
    <message>
        <source>PX4 sends its texts only to a ground station. Leave this off beside a pilot&apos;s station, or PX4&apos;s failsafe will not fire when that station is lost.</source>
        <translation>PX4 只向地面站发送文本。与飞手的地面站同时使用时请关闭此项，否则该地面站失联时 PX4 的失控保护不会触发。</translation>
    </message>
    <message>
        <source>station=1 needs a heartbeat, and listen=1 sends none: choose one</source>
        <translation>station=1 需要心跳，而 listen=1 不发送心跳：请二选一</translation>
    </message>
    <message>
        <source>Bytes arrive, but no MAVLink: check the port number.</source>
        <translation>收到了字节，但不是 MAVLink：请检查端口号。</translation>
    </message>
    <message>
        <source>The simulated vehicle sends nothing: check its faults.</source>
        <translation>模拟飞行器没有发送任何内容：请检查其故障设置。</translation>
    </message>
    <message>
        <source>Check that the vehicle is on, and that it is at %1.</source>
        <translation>请确认飞行器已开机，且地址为 %1。</translation>
    </message>
    <message>
        <source>Only this computer is heard. For a vehicle on the network, set &quot;Listen to&quot; to &quot;The network&quot; in the Connect dialog, or use udpin://0.0.0.0:%1.</source>
        <translation>只监听本机。若飞行器在网络上，请在连接对话框中将“监听范围”设为“网络”，或使用 udpin://0.0.0.0:%1。</translation>
    </message>
    <message>
        <source>Check that the vehicle is on and sends to UDP port %1 of this computer, and that no firewall blocks that port.</source>
        <translation>请确认飞行器已开机并向本机的 UDP 端口 %1 发送数据，且没有防火墙阻止该端口。</translation>
    </message>
    <message>
        <source>%1 sets rates only by group, so all of stream group %2 was asked for at %3 Hz</source>
        <translation>%1 只能按组设置频率，因此已请求整个数据流组 %2 以 %3 Hz 发送</translation>
    </message>
    <message>
        <source>The rate of message %1 was not restored: %2</source>
        <translation>未能恢复消息 %1 的频率：%2</translation>
    </message>
    <message>
        <source>%1, high latency</source>
        <translation>%1，高延迟</translation>
    </message>
    <message>
        <source>The robot has not yet answered at this baud rate.</source>
        <translation>机器人尚未在此波特率下应答。</translation>
    </message>
    <message>
        <source>a stored program is still running. If it does not quit on &quot;x&quot;, switch the robot off</source>
        <translation>存储的程序仍在运行。如果它收到“x”后不退出，请关闭机器人电源</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an option. Write NAME=VALUE</source>
        <translation>“%1”不是选项。请写作 NAME=VALUE</translation>
    </message>
    <message>
        <source>Copy &amp;diagnostics</source>
        <translation>复制诊断信息</translation>
    </message>
    <message>
        <source>The diagnostics are on the clipboard, ready for a bug report.</source>
        <translation>诊断信息已复制到剪贴板，可用于错误报告。</translation>
    </message>
    <message>
        <source>Binnacle only listens to this device.</source>
        <translation>Binnacle 只监听此设备。</translation>
    </message>
    <message>
        <source>There is no simulator for %1</source>
        <translation>%1 没有模拟器</translation>
    </message>
    <message>
        <source>%1 is read from files, so there is nothing to connect to</source>
        <translation>%1 从文件读取，因此没有可连接的对象</translation>
    </message>
    <message>
        <source>A file is opened, not connected to</source>
        <translation>文件应当打开，而不是连接</translation>
    </message>
    <message>
        <source>Cannot forward: %1</source>
        <translation>无法转发：%1</translation>
    </message>
    <message>
        <source>If Binnacle crashes or freezes, nothing will stop the robot: %1</source>
        <translation>如果 Binnacle 崩溃或卡死，将无法停止机器人：%1</translation>
    </message>
    <message>
        <source>The display fell behind and left out %1 values</source>
        <translation>显示跟不上数据，已略过 %1 个值</translation>
    </message>
    <message>
        <source>This is for an admiral. Connect with role=admiral.</source>
        <translation>这是总指挥的命令。请用 role=admiral 连接。</translation>
    </message>
    <message>
        <source>This is for a helm, and this device is the admiral</source>
        <translation>这是舵台的命令，而此设备是总指挥</translation>
    </message>
    <message>
        <source>a .tlog or a raw MAVLink capture</source>
        <translation>.tlog 或 MAVLink 原始抓包</translation>
    </message>
    <message>
        <source>.tlog: MAVLink frames, byte for byte</source>
        <translation>.tlog：MAVLink 帧，逐字节保留</translation>
    </message>
    <message>
        <source>Vehicle messages</source>
        <translation>飞行器消息</translation>
    </message>
    <message>
        <source>The passphrase in the key file is not UTF-8. Save the file as UTF-8.</source>
        <translation>密钥文件中的口令不是 UTF-8。请将文件另存为 UTF-8。</translation>
    </message>
    <message>
        <source>the robot has not answered, so its baud rate is not known</source>
        <translation>机器人尚未应答，因此不知道其波特率</translation>
    </message>
    <message>
        <source>Only the 500 series and later can reverse a brush</source>
        <translation>仅 500 系列及更新的型号可以反转刷子</translation>
    </message>
    <message>
        <source>The robot matches %1 cells where the picture predicts %2, so its colours differ from the picture&apos;s. Its own sample was taken and widened instead.</source>
        <translation>机器人匹配到 %1 格，而按图像预测为 %2 格，说明它看到的颜色与图像不同。已改用它自己的采样并放宽范围。</translation>
    </message>
    <message>
        <source>The robot matches %1 cells where the picture predicts %2, so its colours differ from the picture&apos;s. The colour has left the box: sample it again.</source>
        <translation>机器人匹配到 %1 格，而按图像预测为 %2 格，说明它看到的颜色与图像不同。该颜色已离开选框：请重新采样。</translation>
    </message>
    <message>
        <source>It lacks a list of &quot;bins&quot;</source>
        <translation>缺少 &quot;bins&quot; 列表</translation>
    </message>
    <message>
        <source>There are no frames to export as %1</source>
        <translation>没有可导出为 %1 的帧</translation>
    </message>
    <message>
        <source>%1 is not an MCAP file. Only recordings can be repaired; to clean another log, export it.</source>
        <translation>%1 不是 MCAP 文件。只有录制文件可以修复；要清理其他日志，请将其导出。</translation>
    </message>
    <message>
        <source>a Binnacle recording</source>
        <translation>Binnacle 录制文件</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>%1 不是 %2</translation>
    </message>
    <message>
        <source>%1 old</source>
        <translation>%1 前</translation>
    </message>
    <message>
        <source>comes later</source>
        <translation>稍后出现</translation>
    </message>
    <message>
        <source>loading</source>
        <translation>加载中</translation>
    </message>
    <message>
        <source>Helms that answer a ping appear here.</source>
        <translation>应答 ping 的舵台会显示在这里。</translation>
    </message>
    <message>
        <source>not open</source>
        <translation>未打开</translation>
    </message>
    <message>
        <source>ended</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>Log inspector</source>
        <translation>日志检查器</translation>
    </message>
    <message>
        <source>Open a DataFlash log or a ULog to see its topics here.</source>
        <translation>打开 DataFlash 日志或 ULog，即可在此查看其主题。</translation>
    </message>
    <message>
        <source>Flight log</source>
        <translation>飞行日志</translation>
    </message>
    <message>
        <source>%1 is in PX4&apos;s old sdlog2 format (.px4log), which Binnacle does not read</source>
        <translation>%1 是 PX4 旧的 sdlog2 格式 (.px4log)，Binnacle 无法读取</translation>
    </message>
    <message>
        <source>%1 begins like an ArduPilot onboard log, but holds no whole record</source>
        <translation>%1 的开头像 ArduPilot 机载日志，但没有完整的记录</translation>
    </message>
    <message>
        <source>an ArduPilot onboard log</source>
        <translation>ArduPilot 机载日志</translation>
    </message>
    <message>
        <source>%1 is left out, because its definition cannot be read.</source>
        <translation>%1 的定义无法读取，已略去。</translation>
    </message>
    <message>
        <source>This log has no times. They are estimated, at ten %1 records a second.</source>
        <translation>此日志没有时间。时间按每秒十条 %1 记录估算。</translation>
    </message>
    <message>
        <source>Auto-armed</source>
        <translation>自动解锁</translation>
    </message>
    <message>
        <source>Perhaps landed</source>
        <translation>可能已着陆</translation>
    </message>
    <message>
        <source>Landed</source>
        <translation>已着陆</translation>
    </message>
    <message>
        <source>GPS lost</source>
        <translation>GPS 丢失</translation>
    </message>
    <message>
        <source>Flip started</source>
        <translation>翻滚开始</translation>
    </message>
    <message>
        <source>Flip ended</source>
        <translation>翻滚结束</translation>
    </message>
    <message>
        <source>Home set</source>
        <translation>已设置返航点</translation>
    </message>
    <message>
        <source>Simple mode on</source>
        <translation>简单模式开启</translation>
    </message>
    <message>
        <source>Simple mode off</source>
        <translation>简单模式关闭</translation>
    </message>
    <message>
        <source>Took off</source>
        <translation>已起飞</translation>
    </message>
    <message>
        <source>Super simple mode on</source>
        <translation>超简单模式开启</translation>
    </message>
    <message>
        <source>Autotune started</source>
        <translation>自动调参开始</translation>
    </message>
    <message>
        <source>Autotune off</source>
        <translation>自动调参关闭</translation>
    </message>
    <message>
        <source>Autotune restarted</source>
        <translation>自动调参重新开始</translation>
    </message>
    <message>
        <source>Autotune succeeded</source>
        <translation>自动调参成功</translation>
    </message>
    <message>
        <source>Autotune failed</source>
        <translation>自动调参失败</translation>
    </message>
    <message>
        <source>Autotune reached a limit</source>
        <translation>自动调参达到限值</translation>
    </message>
    <message>
        <source>Autotune is being tested by the pilot</source>
        <translation>飞手正在试验自动调参</translation>
    </message>
    <message>
        <source>Autotune saved its gains</source>
        <translation>自动调参已保存增益</translation>
    </message>
    <message>
        <source>Trim saved</source>
        <translation>已保存微调</translation>
    </message>
    <message>
        <source>Waypoint saved</source>
        <translation>已保存航点</translation>
    </message>
    <message>
        <source>Fence on</source>
        <translation>围栏开启</translation>
    </message>
    <message>
        <source>Fence off</source>
        <translation>围栏关闭</translation>
    </message>
    <message>
        <source>Gripper closed</source>
        <translation>夹爪闭合</translation>
    </message>
    <message>
        <source>Gripper opened</source>
        <translation>夹爪张开</translation>
    </message>
    <message>
        <source>Parachute disabled</source>
        <translation>降落伞已禁用</translation>
    </message>
    <message>
        <source>Parachute enabled</source>
        <translation>降落伞已启用</translation>
    </message>
    <message>
        <source>Parachute released</source>
        <translation>降落伞已释放</translation>
    </message>
    <message>
        <source>Landing gear down</source>
        <translation>起落架放下</translation>
    </message>
    <message>
        <source>Landing gear up</source>
        <translation>起落架收起</translation>
    </message>
    <message>
        <source>Motors stopped in an emergency</source>
        <translation>电机紧急停止</translation>
    </message>
    <message>
        <source>Emergency stop cleared</source>
        <translation>紧急停止已解除</translation>
    </message>
    <message>
        <source>Motor interlock disabled</source>
        <translation>电机联锁已禁用</translation>
    </message>
    <message>
        <source>Motor interlock enabled</source>
        <translation>电机联锁已启用</translation>
    </message>
    <message>
        <source>Rotor is up to speed</source>
        <translation>旋翼已达到转速</translation>
    </message>
    <message>
        <source>Rotor is too slow</source>
        <translation>旋翼转速过低</translation>
    </message>
    <message>
        <source>The estimator reset its height</source>
        <translation>估计器重置了高度</translation>
    </message>
    <message>
        <source>Landing cancelled by the pilot</source>
        <translation>飞手取消了降落</translation>
    </message>
    <message>
        <source>The estimator reset its yaw</source>
        <translation>估计器重置了偏航角</translation>
    </message>
    <message>
        <source>Primary GPS changed</source>
        <translation>主 GPS 已切换</translation>
    </message>
    <message>
        <source>Landing moved by the pilot</source>
        <translation>飞手调整了降落位置</translation>
    </message>
    <message>
        <source>Primary airspeed sensor changed</source>
        <translation>主空速传感器已切换</translation>
    </message>
    <message>
        <source>Surfaced</source>
        <translation>已浮出水面</translation>
    </message>
    <message>
        <source>Left the surface</source>
        <translation>已离开水面</translation>
    </message>
    <message>
        <source>Reached the bottom</source>
        <translation>已触底</translation>
    </message>
    <message>
        <source>Left the bottom</source>
        <translation>已离底</translation>
    </message>
    <message>
        <source>Main loop</source>
        <translation>主循环</translation>
    </message>
    <message>
        <source>Radio failsafe</source>
        <translation>遥控失效保护</translation>
    </message>
    <message>
        <source>Battery failsafe</source>
        <translation>电池失效保护</translation>
    </message>
    <message>
        <source>GPS failsafe</source>
        <translation>GPS 失效保护</translation>
    </message>
    <message>
        <source>Ground station failsafe</source>
        <translation>地面站失效保护</translation>
    </message>
    <message>
        <source>Flight mode</source>
        <translation>飞行模式</translation>
    </message>
    <message>
        <source>Crash check</source>
        <translation>坠机检测</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻滚</translation>
    </message>
    <message>
        <source>Autotune</source>
        <translation>自动调参</translation>
    </message>
    <message>
        <source>Parachute</source>
        <translation>降落伞</translation>
    </message>
    <message>
        <source>Estimator check</source>
        <translation>估计器检查</translation>
    </message>
    <message>
        <source>Estimator failsafe</source>
        <translation>估计器失效保护</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>处理器</translation>
    </message>
    <message>
        <source>ADS-B failsafe</source>
        <translation>ADS-B 失效保护</translation>
    </message>
    <message>
        <source>Navigation</source>
        <translation>导航</translation>
    </message>
    <message>
        <source>Terrain failsafe</source>
        <translation>地形失效保护</translation>
    </message>
    <message>
        <source>Primary estimator</source>
        <translation>主估计器</translation>
    </message>
    <message>
        <source>Thrust loss check</source>
        <translation>推力损失检测</translation>
    </message>
    <message>
        <source>Sensor failsafe</source>
        <translation>传感器失效保护</translation>
    </message>
    <message>
        <source>Leak failsafe</source>
        <translation>漏水失效保护</translation>
    </message>
    <message>
        <source>Pilot input failsafe</source>
        <translation>操控输入失效保护</translation>
    </message>
    <message>
        <source>Vibration failsafe</source>
        <translation>振动失效保护</translation>
    </message>
    <message>
        <source>Internal error</source>
        <translation>内部错误</translation>
    </message>
    <message>
        <source>Dead reckoning failsafe</source>
        <translation>航位推算失效保护</translation>
    </message>
    <message>
        <source>Subsystem %1</source>
        <translation>子系统 %1</translation>
    </message>
    <message>
        <source>inertial sensors late</source>
        <translation>惯性传感器延迟</translation>
    </message>
    <message>
        <source>late frame</source>
        <translation>帧延迟</translation>
    </message>
    <message>
        <source>glitch</source>
        <translation>异常跳变</translation>
    </message>
    <message>
        <source>crash</source>
        <translation>坠机</translation>
    </message>
    <message>
        <source>control lost</source>
        <translation>失去控制</translation>
    </message>
    <message>
        <source>abandoned</source>
        <translation>已放弃</translation>
    </message>
    <message>
        <source>too low</source>
        <translation>高度过低</translation>
    </message>
    <message>
        <source>landed</source>
        <translation>已着陆</translation>
    </message>
    <message>
        <source>bad variance</source>
        <translation>方差过大</translation>
    </message>
    <message>
        <source>bad depth</source>
        <translation>深度异常</translation>
    </message>
    <message>
        <source>data missing</source>
        <translation>缺少数据</translation>
    </message>
    <message>
        <source>destination not set</source>
        <translation>未设置目的地</translation>
    </message>
    <message>
        <source>return restarted</source>
        <translation>返航重新开始</translation>
    </message>
    <message>
        <source>circle failed</source>
        <translation>绕圈失败</translation>
    </message>
    <message>
        <source>destination outside the fence</source>
        <translation>目的地在围栏之外</translation>
    </message>
    <message>
        <source>no rangefinder for the return</source>
        <translation>返航缺少测距仪</translation>
    </message>
    <message>
        <source>resolved</source>
        <translation>已恢复</translation>
    </message>
    <message>
        <source>breached</source>
        <translation>已越界</translation>
    </message>
    <message>
        <source>triggered</source>
        <translation>已触发</translation>
    </message>
    <message>
        <source>failed to start</source>
        <translation>启动失败</translation>
    </message>
    <message>
        <source>error %1</source>
        <translation>错误 %1</translation>
    </message>
    <message>
        <source>by RC</source>
        <translation>由遥控器</translation>
    </message>
    <message>
        <source>by the ground station</source>
        <translation>由地面站</translation>
    </message>
    <message>
        <source>GPS glitch</source>
        <translation>GPS 异常跳变</translation>
    </message>
    <message>
        <source>end of the mission</source>
        <translation>任务结束</translation>
    </message>
    <message>
        <source>Event %1</source>
        <translation>事件 %1</translation>
    </message>
    <message>
        <source>The mode %1 was refused</source>
        <translation>模式 %1 被拒绝</translation>
    </message>
    <message>
        <source>Estimator core %1 took over</source>
        <translation>估计器核心 %1 已接管</translation>
    </message>
    <message>
        <source>%1 is in MAVLink 0.9, from before 2012, which Binnacle does not read</source>
        <translation>%1 使用 2012 年以前的 MAVLink 0.9，Binnacle 无法读取</translation>
    </message>
    <message>
        <source>This log&apos;s times are read as Unix time in %1, which is unusual.</source>
        <translation>此日志的时间按以 %1 为单位的 Unix 时间读取，这并不常见。</translation>
    </message>
    <message>
        <source>The recorder&apos;s clock was not set, so this log&apos;s date is unknown.</source>
        <translation>记录设备的时钟未设置，因此此日志的日期未知。</translation>
    </message>
    <message>
        <source>This log&apos;s times cannot be read, so it plays as if at 57600 baud.</source>
        <translation>此日志的时间无法读取，因此按 57600 波特播放。</translation>
    </message>
    <message>
        <source>A raw capture has no times, so it plays as if at 57600 baud.</source>
        <translation>原始抓包不含时间，因此按 57600 波特的速度播放。</translation>
    </message>
    <message numerus="yes">
        <source>%1 parameters were read</source>
        <translation>
            <numerusform>已读取 %1 个参数</numerusform>
        </translation>
    </message>
    <message>
        <source>Read all the parameters. None is ever written.</source>
        <translation>读取全部参数。从不写入任何参数。</translation>
    </message>
    <message>
        <source>The vehicle did not answer the request for its parameters</source>
        <translation>载具未回应参数请求</translation>
    </message>
    <message>
        <source>%1 of the %2 parameters did not come</source>
        <translation>%2 个参数中有 %1 个未收到</translation>
    </message>
    <message>
        <source>PX4 sends texts only while it hears a ground station.</source>
        <translation>PX4 只有在收到地面站信号时才发送文本。</translation>
    </message>
    <message>
        <source>%1 is an encrypted ULog. Decrypt it with its owner&apos;s key, and open the result.</source>
        <translation>%1 是加密的 ULog。请用所有者的密钥解密后再打开。</translation>
    </message>
    <message>
        <source>%1 begins like a PX4 onboard log, but holds no whole record</source>
        <translation>%1 的开头像 PX4 机载日志，但没有完整的记录</translation>
    </message>
    <message>
        <source>a PX4 onboard log</source>
        <translation>PX4 机载日志</translation>
    </message>
    <message>
        <source>It may be an encrypted ULog, which has to be decrypted with its owner&apos;s key.</source>
        <translation>它可能是加密的 ULog，须用所有者的密钥解密。</translation>
    </message>
    <message>
        <source>%1 uses a newer feature of ULog, without which it cannot be read</source>
        <translation>%1 使用了 ULog 的新特性，缺少该特性无法读取</translation>
    </message>
    <message>
        <source>%1 is left out, because %2.</source>
        <translation>%1 已略去，因为%2。</translation>
    </message>
    <message>
        <source>This log holds a hard fault report: the autopilot itself has crashed.</source>
        <translation>此日志含有硬件故障报告：飞控程序曾经崩溃。</translation>
    </message>
    <message>
        <source>The words of the events cannot be read, so events are shown by number.</source>
        <translation>无法读取事件的文字，因此事件以编号显示。</translation>
    </message>
    <message>
        <source>the format %1 is missing</source>
        <translation>缺少格式 %1</translation>
    </message>
    <message>
        <source>its formats nest more than %1 deep</source>
        <translation>其格式嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>it has too many fields</source>
        <translation>其字段过多</translation>
    </message>
    <message>
        <source>its format is damaged</source>
        <translation>其格式已损坏</translation>
    </message>
    <message>
        <source>its records would be larger than a message can be</source>
        <translation>其记录会超过消息的最大长度</translation>
    </message>
    <message>
        <source>The logger lost %1 ms of data</source>
        <translation>记录器丢失了 %1 ms 的数据</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Unknown (%1)</source>
        <translation>未知 (%1)</translation>
    </message>
    <message>
        <source>This log holds no SYS_STATUS or other sensor report, so nothing is known of the sensors.</source>
        <translation>此日志没有 SYS_STATUS 或其他传感器报告，因此传感器状况未知。</translation>
    </message>
    <message>
        <source>not logged</source>
        <translation>未记录</translation>
    </message>
    <message>
        <source>Sensor states</source>
        <translation>传感器状态</translation>
    </message>
    <message>
        <source>inferred from the log&apos;s records, not reported by the vehicle</source>
        <translation>由日志记录推断，并非载具上报</translation>
    </message>
    <message>
        <source>Logging paused</source>
        <translation>记录暂停</translation>
    </message>
    <message>
        <source>At %1, from %2</source>
        <translation>于 %1，原为 %2</translation>
    </message>
    <message>
        <source>Click to go there.</source>
        <translation>点击可跳转到该时刻。</translation>
    </message>
    <message>
        <source>no data</source>
        <translation>无数据</translation>
    </message>
    <message numerus="yes">
        <source>%1 bytes from here on are damaged, and were skipped</source>
        <translation>
            <numerusform>从此处起的 %1 字节已损坏，已跳过</numerusform>
        </translation>
    </message>
    <message>
        <source>The log defines more than %1 topics, and the rest are left out.</source>
        <translation>日志定义的主题超过 %1 个，其余已略去。</translation>
    </message>
    <message>
        <source>The log changes its definitions more than %1 times, and the rest are left out.</source>
        <translation>日志更改定义超过 %1 次，其余已略去。</translation>
    </message>
    <message>
        <source>Only %1 instances of a topic are shown. All are exported.</source>
        <translation>每个主题只显示 %1 个实例。导出时包含全部。</translation>
    </message>
    <message>
        <source>Mode: %1 (%2)</source>
        <translation>模式：%1（%2）</translation>
    </message>
    <message>
        <source>%1:%2: this line is not a parameter&apos;s name and a number</source>
        <translation>%1:%2：此行不是参数名加数值</translation>
    </message>
    <message>
        <source>%1 holds more than %2 parameters</source>
        <translation>%1 含有超过 %2 个参数</translation>
    </message>
    <message>
        <source>%1 holds no parameters</source>
        <translation>%1 不含参数</translation>
    </message>
    <message>
        <source>%1 has parameters too, which are left out.</source>
        <translation>%1 也有参数，已略去。</translation>
    </message>
    <message>
        <source>Only %1 of the vehicle&apos;s %2 parameters were sent.</source>
        <translation>载具的 %2 个参数中只发送了 %1 个。</translation>
    </message>
    <message>
        <source>Airborne</source>
        <translation>在空中</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>纬度</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>经度</translation>
    </message>
    <message>
        <source>Position north of the origin</source>
        <translation>原点以北的位置</translation>
    </message>
    <message>
        <source>Position east of the origin</source>
        <translation>原点以东的位置</translation>
    </message>
    <message>
        <source>Altitude above home</source>
        <translation>相对返航点高度</translation>
    </message>
    <message>
        <source>Altitude above the sea</source>
        <translation>海拔高度</translation>
    </message>
    <message>
        <source>Altitude by the barometer</source>
        <translation>气压高度</translation>
    </message>
    <message>
        <source>Ground speed</source>
        <translation>地速</translation>
    </message>
    <message>
        <source>Climb rate</source>
        <translation>爬升率</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>横滚角</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>俯仰角</translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation>偏航角</translation>
    </message>
    <message>
        <source>Roll target</source>
        <translation>目标横滚角</translation>
    </message>
    <message>
        <source>Pitch target</source>
        <translation>目标俯仰角</translation>
    </message>
    <message>
        <source>Yaw target</source>
        <translation>目标偏航角</translation>
    </message>
    <message>
        <source>Roll rate</source>
        <translation>横滚角速度</translation>
    </message>
    <message>
        <source>Pitch rate</source>
        <translation>俯仰角速度</translation>
    </message>
    <message>
        <source>Yaw rate</source>
        <translation>偏航角速度</translation>
    </message>
    <message>
        <source>Roll rate target</source>
        <translation>目标横滚角速度</translation>
    </message>
    <message>
        <source>Pitch rate target</source>
        <translation>目标俯仰角速度</translation>
    </message>
    <message>
        <source>Yaw rate target</source>
        <translation>目标偏航角速度</translation>
    </message>
    <message>
        <source>Throttle</source>
        <translation>油门</translation>
    </message>
    <message>
        <source>Battery voltage</source>
        <translation>电池电压</translation>
    </message>
    <message>
        <source>Battery current</source>
        <translation>电池电流</translation>
    </message>
    <message>
        <source>Battery used</source>
        <translation>已用电量</translation>
    </message>
    <message>
        <source>Battery remaining</source>
        <translation>剩余电量</translation>
    </message>
    <message>
        <source>Board voltage</source>
        <translation>飞控电压</translation>
    </message>
    <message>
        <source>Vibration X</source>
        <translation>振动 X</translation>
    </message>
    <message>
        <source>Vibration Y</source>
        <translation>振动 Y</translation>
    </message>
    <message>
        <source>Vibration Z</source>
        <translation>振动 Z</translation>
    </message>
    <message>
        <source>Vibration, PX4&apos;s metric</source>
        <translation>振动（PX4 指标）</translation>
    </message>
    <message>
        <source>Accelerometer clipping, total</source>
        <translation>加速度计削波总数</translation>
    </message>
    <message>
        <source>Estimator ratio: velocity</source>
        <translation>估计器检验比：速度</translation>
    </message>
    <message>
        <source>Estimator ratio: position</source>
        <translation>估计器检验比：位置</translation>
    </message>
    <message>
        <source>Estimator ratio: height</source>
        <translation>估计器检验比：高度</translation>
    </message>
    <message>
        <source>Estimator ratio: compass</source>
        <translation>估计器检验比：罗盘</translation>
    </message>
    <message>
        <source>Estimator ratio: airspeed</source>
        <translation>估计器检验比：空速</translation>
    </message>
    <message>
        <source>GPS fix</source>
        <translation>GPS 定位</translation>
    </message>
    <message>
        <source>GPS satellites</source>
        <translation>GPS 卫星数</translation>
    </message>
    <message>
        <source>GPS HDOP</source>
        <translation>GPS HDOP</translation>
    </message>
    <message>
        <source>GPS horizontal accuracy</source>
        <translation>GPS 水平精度</translation>
    </message>
    <message>
        <source>Magnetic field strength</source>
        <translation>磁场强度</translation>
    </message>
    <message>
        <source>Processor load</source>
        <translation>处理器负载</translation>
    </message>
    <message>
        <source>RC signal</source>
        <translation>遥控信号</translation>
    </message>
    <message>
        <source>Telemetry signal</source>
        <translation>数传信号</translation>
    </message>
    <message>
        <source>Telemetry signal, far end</source>
        <translation>数传信号（对端）</translation>
    </message>
    <message>
        <source>Telemetry noise</source>
        <translation>数传噪声</translation>
    </message>
    <message>
        <source>Sensors present, mask</source>
        <translation>已装传感器掩码</translation>
    </message>
    <message>
        <source>Sensors enabled, mask</source>
        <translation>已启用传感器掩码</translation>
    </message>
    <message>
        <source>Sensors healthy, mask</source>
        <translation>正常传感器掩码</translation>
    </message>
    <message>
        <source>RC input %1</source>
        <translation>遥控输入 %1</translation>
    </message>
    <message>
        <source>Output %1</source>
        <translation>输出 %1</translation>
    </message>
    <message>
        <source>Flight</source>
        <translation>飞行</translation>
    </message>
    <message>
        <source>The log holds no date, so its times count from when the vehicle was switched on</source>
        <translation>日志不含日期，因此时间从载具开机时算起</translation>
    </message>
    <message>
        <source>The log has no times, so these are made up</source>
        <translation>日志没有时间，因此这些时间是虚构的</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a name like TOPIC.field, TOPIC[instance].field or TOPIC.field[element]</source>
        <translation>“%1”不是 TOPIC.field、TOPIC[instance].field 或 TOPIC.field[element] 形式的名称</translation>
    </message>
    <message>
        <source>The log has no %1. %2 has: %3</source>
        <translation>日志中没有 %1。%2 含有：%3</translation>
    </message>
    <message>
        <source>Several devices have it. This is %1.</source>
        <translation>多个设备都有该项。这是 %1。</translation>
    </message>
    <message>
        <source>Several sources have it. This is %1.</source>
        <translation>多个来源都有该项。这是 %1。</translation>
    </message>
    <message>
        <source>Several instances have it. This is %1.</source>
        <translation>多个实例都有该项。这是 %1。</translation>
    </message>
    <message>
        <source>Cannot unpack %1: %2</source>
        <translation>无法解压 %1：%2</translation>
    </message>
    <message>
        <source>%1 holds no file</source>
        <translation>%1 不含文件</translation>
    </message>
    <message>
        <source>%1 unpacks to more than %2 GiB. Unpack it yourself, and open the log in it.</source>
        <translation>%1 解压后超过 %2 GiB。请自行解压，再打开其中的日志。</translation>
    </message>
    <message>
        <source>The archive is cut short or damaged, so the log may lack its end.</source>
        <translation>压缩包不完整或已损坏，因此日志可能缺少结尾。</translation>
    </message>
    <message>
        <source>The archive holds several files. Its first log, %1, is shown.</source>
        <translation>压缩包含有多个文件。现显示其中第一个日志 %1。</translation>
    </message>
    <message>
        <source>Cannot unpack %1 into %2: %3</source>
        <translation>无法将 %1 解压到 %2：%3</translation>
    </message>
    <message>
        <source>Find a topic or a field</source>
        <translation>查找话题或字段</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>No logged sensor was flagged as unhealthy. That says nothing of the others, or of how the flight went.</source>
        <translation>日志中没有传感器被标记为异常。这不能说明其他传感器或飞行过程的情况。</translation>
    </message>
    <message>
        <source>Armed before the log began</source>
        <translation>日志开始前已解锁</translation>
    </message>
    <message>
        <source>The vehicle marked every value of %1 as unknown.</source>
        <translation>载具将 %1 的所有值标记为未知。</translation>
    </message>
    <message>
        <source>Review a sa&amp;mple flight</source>
        <translation>分析示例飞行(&amp;M)</translation>
    </message>
    <message>
        <source>Open a flight log to see what went wrong.</source>
        <translation>请打开飞行日志，查看哪里出了问题。</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>Open a flight log, or connect to a MAVLink vehicle.</source>
        <translation>请打开飞行日志，或连接 MAVLink 载具。</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Attitude</source>
        <translation>姿态</translation>
    </message>
    <message>
        <source>The watchdog restarted the autopilot</source>
        <translation>看门狗重启了飞控</translation>
    </message>
    <message>
        <source>Only the simulated ArduCopter flies the mission and its faults: leave out the model px4</source>
        <translation>只有模拟的 ArduCopter 会执行该任务及其故障：请去掉型号 px4</translation>
    </message>
    <message>
        <source>%1 has restarted, after running for %2</source>
        <translation>%1 在运行 %2 后重启</translation>
    </message>
    <message>
        <source>%1 has restarted while armed, after running for %2</source>
        <translation>%1 在运行 %2 后于解锁状态下重启</translation>
    </message>
    <message>
        <source>%1 has restarted. It was armed when it was last heard, after running for %2</source>
        <translation>%1 已重启。最后一次收到它时（已运行 %2）它处于解锁状态</translation>
    </message>
    <message>
        <source>The autopilot reports a critical state, as in a failsafe</source>
        <translation>飞控报告危急状态，例如触发了失效保护</translation>
    </message>
    <message>
        <source>The autopilot reports an emergency</source>
        <translation>飞控报告紧急状态</translation>
    </message>
    <message>
        <source>The autopilot is terminating the flight</source>
        <translation>飞控正在终止飞行</translation>
    </message>
    <message>
        <source>The autopilot&apos;s critical state is over</source>
        <translation>飞控的危急状态已结束</translation>
    </message>
    <message>
        <source>PX4 event %1</source>
        <translation>PX4 事件 %1</translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation>载具</translation>
    </message>
    <message>
        <source>Multirotor</source>
        <translation>多旋翼</translation>
    </message>
    <message>
        <source>Helicopter</source>
        <translation>直升机</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>固定翼</translation>
    </message>
    <message>
        <source>VTOL</source>
        <translation>垂直起降</translation>
    </message>
    <message>
        <source>Tailsitter</source>
        <translation>尾座式</translation>
    </message>
    <message>
        <source>Airship</source>
        <translation>飞艇</translation>
    </message>
    <message>
        <source>Rover</source>
        <translation>无人车</translation>
    </message>
    <message>
        <source>Submarine</source>
        <translation>潜航器</translation>
    </message>
    <message>
        <source>Antenna tracker</source>
        <translation>天线跟踪器</translation>
    </message>
    <message>
        <source>A tailsitter&apos;s attitude turns by 90° between hover and cruise.</source>
        <translation>尾座式飞行器的姿态在悬停与巡航之间会转动 90°。</translation>
    </message>
    <message>
        <source>The log has no attitude target, or only modes without one.</source>
        <translation>日志中没有目标姿态，或只有不带目标姿态的模式。</translation>
    </message>
    <message>
        <source>Attitude error</source>
        <translation>姿态误差</translation>
    </message>
    <message>
        <source>Tune the attitude controller, and check the frame and the centre of gravity.</source>
        <translation>请调整姿态控制器的参数，并检查机架和重心。</translation>
    </message>
    <message>
        <source>Look for a failed motor, ESC, propeller or servo, or for a collision.</source>
        <translation>请排查电机、电调、螺旋桨或舵机是否失效，或是否发生过碰撞。</translation>
    </message>
    <message>
        <source>The vehicle lost control of its attitude for %1, by up to %2°.</source>
        <translation>载具姿态失控，持续 %1，偏差最大达 %2°。</translation>
    </message>
    <message>
        <source>The attitude left its target for %1, by up to %2°.</source>
        <translation>姿态偏离目标，持续 %1，偏差最大达 %2°。</translation>
    </message>
    <message>
        <source>The attitude was over %1° from its target for a quarter of the flight.</source>
        <translation>在四分之一的飞行时间里，姿态偏离目标超过 %1°。</translation>
    </message>
    <message>
        <source>Land sooner, or start with a fuller pack. Retire a pack that sags more than it used to.</source>
        <translation>请提早降落，或使用电量更足的电池起飞。压降比以往更大的电池应停用。</translation>
    </message>
    <message>
        <source>The battery was under %1 for %2, and fell to %3.</source>
        <translation>电池电压低于 %1，持续 %2，最低降至 %3。</translation>
    </message>
    <message>
        <source>The vehicle reported a critically low battery.</source>
        <translation>载具报告电量严重不足。</translation>
    </message>
    <message>
        <source>The battery ran low enough to set off its failsafe.</source>
        <translation>电量过低，触发了电池失效保护。</translation>
    </message>
    <message>
        <source>The vehicle flagged its battery as low or not healthy.</source>
        <translation>载具将电池标记为电量低或异常。</translation>
    </message>
    <message>
        <source>The vehicle reported a low battery.</source>
        <translation>载具报告电量低。</translation>
    </message>
    <message>
        <source>The battery sags by %1 % at %2. Its resistance is about %3.</source>
        <translation>电流为 %2 时，电池电压下降 %1 %。其内阻约为 %3。</translation>
    </message>
    <message>
        <source>Check the connectors. The pack is worn, cold, or too small for this load.</source>
        <translation>请检查插头。电池已老化、温度过低，或容量不足以带动此负载。</translation>
    </message>
    <message>
        <source>Sag under load</source>
        <translation>负载压降</translation>
    </message>
    <message>
        <source>By the vehicle&apos;s own estimate, %1 % of the battery was left.</source>
        <translation>据载具自身估计，剩余电量为 %1 %。</translation>
    </message>
    <message>
        <source>Land sooner, or correct the battery&apos;s capacity in the parameters.</source>
        <translation>请提早降落，或在参数中更正电池容量。</translation>
    </message>
    <message>
        <source>Charge the battery, or check its monitor and limits.</source>
        <translation>请给电池充电，或检查电池监测器及其限值。</translation>
    </message>
    <message>
        <source>The log has no voltage limit that suits this battery, and its cells cannot be counted.</source>
        <translation>日志中没有适合该电池的电压限值，也无法判断其电芯数。</translation>
    </message>
    <message>
        <source>No battery is measured: its voltage is absent, constant, or that of USB.</source>
        <translation>未测量电池：电压缺失、恒定不变，或为 USB 电压。</translation>
    </message>
    <message>
        <source>On the ground, the vehicle reported: %1</source>
        <translation>在地面时，载具报告：%1</translation>
    </message>
    <message>
        <source>While disarmed, the vehicle reported: %1</source>
        <translation>上锁期间，载具报告：%1</translation>
    </message>
    <message>
        <source>Vibration</source>
        <translation>振动</translation>
    </message>
    <message>
        <source>Clipping</source>
        <translation>削波</translation>
    </message>
    <message>
        <source>Estimator</source>
        <translation>估计器</translation>
    </message>
    <message>
        <source>Estimator resets</source>
        <translation>估计器重置</translation>
    </message>
    <message>
        <source>GPS jamming</source>
        <translation>GPS 干扰</translation>
    </message>
    <message>
        <source>Compass interference</source>
        <translation>罗盘干扰</translation>
    </message>
    <message>
        <source>Board power</source>
        <translation>飞控供电</translation>
    </message>
    <message>
        <source>End of the log</source>
        <translation>日志结尾</translation>
    </message>
    <message>
        <source>Thrust</source>
        <translation>推力</translation>
    </message>
    <message>
        <source>Motor balance</source>
        <translation>电机平衡</translation>
    </message>
    <message>
        <source>Crash</source>
        <translation>坠机</translation>
    </message>
    <message>
        <source>RC</source>
        <translation>遥控</translation>
    </message>
    <message>
        <source>Telemetry link</source>
        <translation>数传链路</translation>
    </message>
    <message>
        <source>Failsafe</source>
        <translation>失控保护</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重启</translation>
    </message>
    <message>
        <source>Pre-arm checks</source>
        <translation>解锁前检查</translation>
    </message>
    <message>
        <source>Check the compass&apos;s orientation setting, then calibrate it outdoors, away from steel.</source>
        <translation>请检查罗盘的方向设置，然后在室外远离钢铁处校准。</translation>
    </message>
    <message>
        <source>Change with power</source>
        <translation>随功率的变化</translation>
    </message>
    <message>
        <source>The magnetic field changed by %1 % with the motors&apos; power.</source>
        <translation>磁场随电机功率变化了 %1 %。</translation>
    </message>
    <message>
        <source>Move the compass away from the battery, the power wires and the ESCs.</source>
        <translation>请将罗盘移到远离电池、动力线和电调的位置。</translation>
    </message>
    <message>
        <source>The compass measured a field of %1, which is not the Earth&apos;s.</source>
        <translation>罗盘测得的磁场为 %1，这不是地磁场。</translation>
    </message>
    <message>
        <source>The strength of the magnetic field varied by %1 %.</source>
        <translation>磁场强度波动了 %1 %。</translation>
    </message>
    <message>
        <source>If it follows the current, move the compass. Otherwise calibrate it.</source>
        <translation>如果它随电流变化，请移动罗盘；否则请校准罗盘。</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>波动</translation>
    </message>
    <message>
        <source>Angle between the compasses</source>
        <translation>罗盘之间的夹角</translation>
    </message>
    <message>
        <source>The two compasses pointed %1° apart.</source>
        <translation>两个罗盘的指向相差 %1°。</translation>
    </message>
    <message>
        <source>The compass needs large offsets, so something magnetic is close to it.</source>
        <translation>罗盘需要很大的偏移量，说明其附近有磁性物体。</translation>
    </message>
    <message>
        <source>Move magnets, steel screws and buzzers away from it, and calibrate it again.</source>
        <translation>请将磁铁、钢制螺丝和蜂鸣器移离罗盘，然后重新校准。</translation>
    </message>
    <message>
        <source>Length of COMPASS_OFS</source>
        <translation>COMPASS_OFS 的模长</translation>
    </message>
    <message>
        <source>The compass is switched off.</source>
        <translation>罗盘已关闭。</translation>
    </message>
    <message>
        <source>The log has no magnetic field.</source>
        <translation>日志中没有磁场数据。</translation>
    </message>
    <message>
        <source>the compass</source>
        <translation>罗盘数据</translation>
    </message>
    <message>
        <source>The estimator doubted a compass, and realigned or switched to another.</source>
        <translation>估计器认为某个罗盘不可靠，因而重新对准或切换到了另一个罗盘。</translation>
    </message>
    <message>
        <source>Take off away from steel and concrete. If it recurs, calibrate the compass.</source>
        <translation>请在远离钢铁和混凝土的地方起飞。如果再次出现，请校准罗盘。</translation>
    </message>
    <message>
        <source>The vehicle reported that its compass had failed.</source>
        <translation>载具报告其罗盘失效。</translation>
    </message>
    <message>
        <source>The log has nothing to compare the compass with.</source>
        <translation>日志中没有可与罗盘对比的数据。</translation>
    </message>
    <message>
        <source>The vehicle reported a crash.</source>
        <translation>载具报告发生坠机。</translation>
    </message>
    <message>
        <source>The mode was %1.</source>
        <translation>当时的模式为 %1。</translation>
    </message>
    <message>
        <source>Inspect the frame, motors and propellers. For the cause, look at the seconds before.</source>
        <translation>检查机架、电机和螺旋桨。原因请查看此前的几秒。</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>倾角</translation>
    </message>
    <message>
        <source>The vehicle tilted to %1° and fell %2 m.</source>
        <translation>载具倾斜至 %1°，并下坠了 %2 m。</translation>
    </message>
    <message>
        <source>The vehicle tipped over to %1°, on or near the ground.</source>
        <translation>载具在地面或近地处翻倒，倾角达 %1°。</translation>
    </message>
    <message>
        <source>The vehicle hit the ground, sinking at %1.</source>
        <translation>载具以 %1 的下降速度撞地。</translation>
    </message>
    <message>
        <source>The vehicle came to a dead stop from %1.</source>
        <translation>载具从 %1 骤然停止。</translation>
    </message>
    <message>
        <source>Check the motors&apos; order and direction, the propellers and the autopilot&apos;s orientation.</source>
        <translation>请检查电机的顺序和转向、螺旋桨以及飞控的安装方向。</translation>
    </message>
    <message>
        <source>The vehicle tipped over to %1° under throttle, without having flown.</source>
        <translation>载具尚未起飞就在加油门时翻倒，倾角达 %1°。</translation>
    </message>
    <message>
        <source>The vehicle reported a crash, without having flown.</source>
        <translation>载具报告发生坠机，但它并未起飞。</translation>
    </message>
    <message>
        <source>The log has no attitude.</source>
        <translation>日志中没有姿态数据。</translation>
    </message>
    <message>
        <source>The recording is still running.</source>
        <translation>记录仍在进行。</translation>
    </message>
    <message>
        <source>The log has no height.</source>
        <translation>日志中没有高度数据。</translation>
    </message>
    <message>
        <source>The log ends with the vehicle armed and %1 m up.</source>
        <translation>日志结束时，载具仍处于解锁状态，高度为 %1 m。</translation>
    </message>
    <message>
        <source>Suspect a loss of power: check the power module, its connectors and what else it feeds. A full card or a cut download looks the same.</source>
        <translation>疑似断电：请检查电源模块、其插头以及由它供电的其他设备。存储卡已满或下载中断也会有同样的表现。</translation>
    </message>
    <message>
        <source>Height at the end</source>
        <translation>结束时的高度</translation>
    </message>
    <message>
        <source>The telemetry ends with the vehicle armed and %1 m up.</source>
        <translation>遥测结束时，载具仍处于解锁状态，高度为 %1 m。</translation>
    </message>
    <message>
        <source>The link or the recording may simply have stopped. The vehicle&apos;s own log tells the rest.</source>
        <translation>可能只是链路中断或记录停止了。后续情况请查看载具的机载日志。</translation>
    </message>
    <message>
        <source>Find the sensor behind the ratio that rose first, and look at the vibration then.</source>
        <translation>请找出最先升高的检验比所对应的传感器，并查看当时的振动。</translation>
    </message>
    <message>
        <source>the measured velocity</source>
        <translation>速度测量值</translation>
    </message>
    <message>
        <source>the measured position</source>
        <translation>位置测量值</translation>
    </message>
    <message>
        <source>the measured height</source>
        <translation>高度测量值</translation>
    </message>
    <message>
        <source>the measured airspeed</source>
        <translation>空速测量值</translation>
    </message>
    <message>
        <source>Estimator ratios</source>
        <translation>估计器检验比</translation>
    </message>
    <message>
        <source>The vehicle no longer trusted its estimate of where it was.</source>
        <translation>载具不再信任自身的位置估计。</translation>
    </message>
    <message>
        <source>The log has no test ratios of the estimator.</source>
        <translation>日志中没有估计器的检验比。</translation>
    </message>
    <message>
        <source>Look for clipping, and for a GPS or compass that jumps at those times.</source>
        <translation>请查看是否有削波，以及 GPS 或罗盘在这些时刻是否跳变。</translation>
    </message>
    <message>
        <source>The log has nothing from the estimator.</source>
        <translation>日志中没有估计器的数据。</translation>
    </message>
    <message>
        <source>The estimator reset its position or height in flight.</source>
        <translation>估计器在飞行中重置了位置或高度。</translation>
    </message>
    <message>
        <source>Another estimator core took over in flight.</source>
        <translation>另一个估计器核心在飞行中接管。</translation>
    </message>
    <message>
        <source>Highest count within %1</source>
        <translation>%1 内的最多次数</translation>
    </message>
    <message>
        <source>The vehicle declared a failsafe.</source>
        <translation>载具触发了失效保护。</translation>
    </message>
    <message>
        <source>The vehicle declared a failsafe: “%1”.</source>
        <translation>载具触发了失效保护：“%1”。</translation>
    </message>
    <message>
        <source>Mend its cause, and check that what the vehicle then did is what you want.</source>
        <translation>请排除其原因，并确认载具随后的动作符合您的预期。</translation>
    </message>
    <message>
        <source>The mode changed to %1.</source>
        <translation>模式切换为 %1。</translation>
    </message>
    <message>
        <source>The vehicle breached its geofence.</source>
        <translation>载具越过了地理围栏。</translation>
    </message>
    <message>
        <source>Compare the fence&apos;s height and radius with the flight that you meant to make.</source>
        <translation>将围栏的高度和半径与计划的飞行作比较。</translation>
    </message>
    <message>
        <source>The vehicle sent critical events whose words are not in this log.</source>
        <translation>载具发送了危急事件，但此日志中没有其文字内容。</translation>
    </message>
    <message>
        <source>Open the vehicle&apos;s own log, which holds the words.</source>
        <translation>请打开载具的机载日志，其中有文字内容。</translation>
    </message>
    <message>
        <source>%1, limit %2 (source: %3)</source>
        <translation>%1，限值 %2（来源：%3）</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 min %2 s</translation>
    </message>
    <message>
        <source>Give the antenna a clear sky, away from other electronics. If the position wanders, switch to a mode that needs none.</source>
        <translation>请让天线上方无遮挡，并远离其他电子设备。如果位置漂移，请切换到不需要定位的模式。</translation>
    </message>
    <message>
        <source>The GPS had no 3D fix for %1.</source>
        <translation>GPS 没有 3D 定位，持续 %1。</translation>
    </message>
    <message>
        <source>The GPS fix was poor for %1.</source>
        <translation>GPS 定位质量差，持续 %1。</translation>
    </message>
    <message>
        <source>The satellites in view gave a weak fix for half of the flight.</source>
        <translation>在一半的飞行时间里，可见卫星只能提供较差的定位。</translation>
    </message>
    <message>
        <source>A submarine loses the GPS whenever it dives.</source>
        <translation>潜航器每次下潜都会丢失 GPS 信号。</translation>
    </message>
    <message>
        <source>The vehicle reported that the GPS position jumped or was lost.</source>
        <translation>载具报告 GPS 位置跳变或丢失。</translation>
    </message>
    <message>
        <source>The log has no GPS.</source>
        <translation>日志中没有 GPS 数据。</translation>
    </message>
    <message>
        <source>The GPS never had a fix.</source>
        <translation>GPS 始终未能定位。</translation>
    </message>
    <message>
        <source>The GPS receiver reported jamming or spoofing.</source>
        <translation>GPS 接收机报告受到干扰或欺骗。</translation>
    </message>
    <message>
        <source>Move USB 3 devices, cameras and radios away from the antenna. If it happens in one place only, the source is on the ground.</source>
        <translation>请让 USB 3 设备、相机和电台远离天线。如果只在某一地点出现，则干扰源在地面。</translation>
    </message>
    <message>
        <source>The GPS receiver saw strong interference for %1.</source>
        <translation>GPS 接收机检测到强干扰，持续 %1。</translation>
    </message>
    <message>
        <source>The GPS receiver reports nothing about jamming.</source>
        <translation>GPS 接收机不提供干扰信息。</translation>
    </message>
    <message>
        <source>ArduPilot&apos;s wiki</source>
        <translation>ArduPilot Wiki</translation>
    </message>
    <message>
        <source>ArduPilot&apos;s LogAnalyzer</source>
        <translation>ArduPilot 的 LogAnalyzer</translation>
    </message>
    <message>
        <source>PX4&apos;s guide</source>
        <translation>PX4 指南</translation>
    </message>
    <message>
        <source>the vehicle&apos;s %1</source>
        <translation>载具的 %1</translation>
    </message>
    <message>
        <source>Raise the ground antenna, keep it in sight of the vehicle, and move sources of noise away from both radios.</source>
        <translation>请架高地面天线，使其与载具保持通视，并让噪声源远离两端的电台。</translation>
    </message>
    <message>
        <source>Signal above the noise</source>
        <translation>信号高出噪声的幅度</translation>
    </message>
    <message>
        <source>The telemetry signal was barely above the noise for %1.</source>
        <translation>数传信号仅略高于噪声，持续 %1。</translation>
    </message>
    <message>
        <source>The vehicle reported that it had lost the ground station.</source>
        <translation>载具报告与地面站失去联系。</translation>
    </message>
    <message>
        <source>The vehicle heard no ground station for %1.</source>
        <translation>载具未收到地面站信号，持续 %1。</translation>
    </message>
    <message>
        <source>Nothing was recorded from the vehicle for %1 in flight.</source>
        <translation>飞行中有 %1 未记录到载具的任何数据。</translation>
    </message>
    <message>
        <source>Longest silence</source>
        <translation>最长静默时间</translation>
    </message>
    <message>
        <source>The log shows no telemetry link in use.</source>
        <translation>日志中未见使用数传链路。</translation>
    </message>
    <message>
        <source>Log less, lower the loop rate, or switch off features that you do not use.</source>
        <translation>请减少日志记录量、降低循环频率，或关闭不用的功能。</translation>
    </message>
    <message>
        <source>The processor was all but fully loaded for %1.</source>
        <translation>处理器几乎满载，持续 %1。</translation>
    </message>
    <message>
        <source>Up to %1 % of the control loops ran late.</source>
        <translation>多达 %1 % 的控制循环超时。</translation>
    </message>
    <message>
        <source>The vehicle reported that its main loop had stalled.</source>
        <translation>载具报告其主循环曾卡住。</translation>
    </message>
    <message>
        <source>The log has no processor load.</source>
        <translation>日志中没有处理器负载数据。</translation>
    </message>
    <message>
        <source>%1 was at its limit for %2, while another was cut back.</source>
        <translation>%1 处于输出上限，持续 %2，同时另一个电机的输出被压低。</translation>
    </message>
    <message>
        <source>Inspect this motor with its ESC and propeller, and check the centre of gravity.</source>
        <translation>检查该电机及其电调和螺旋桨，并检查重心。</translation>
    </message>
    <message>
        <source>%1 was stopped for %2, while others ran.</source>
        <translation>%1 停转了 %2，而其他电机仍在运转。</translation>
    </message>
    <message>
        <source>Inspect this motor with its ESC and propeller, and then the opposite one.</source>
        <translation>检查该电机及其电调和螺旋桨，然后检查对角的电机。</translation>
    </message>
    <message>
        <source>The motors were disarmed or killed with the vehicle %1 m up.</source>
        <translation>载具在 %1 m 高处时电机被上锁或急停。</translation>
    </message>
    <message>
        <source>Find out what stopped them: a switch, a ground station or a failsafe.</source>
        <translation>查明是什么使电机停转：开关、地面站还是失效保护。</translation>
    </message>
    <message>
        <source>The autopilot decided that it had landed while %1 m up, and idled the motors.</source>
        <translation>飞控在 %1 m 高处误判为已着陆，并使电机怠速。</translation>
    </message>
    <message>
        <source>Check the land detector&apos;s settings. One whose throttle limit is near the hover throttle takes a hover for a landing.</source>
        <translation>检查着陆检测的设置。若其油门阈值接近悬停油门，悬停会被误判为着陆。</translation>
    </message>
    <message>
        <source>The vehicle needed over %1 % throttle just to hover, for %2.</source>
        <translation>载具仅悬停就需要超过 %1 % 的油门，持续 %2。</translation>
    </message>
    <message>
        <source>At over %1 % throttle the vehicle could not climb, for %2.</source>
        <translation>油门超过 %1 % 时载具仍无法爬升，持续 %2。</translation>
    </message>
    <message>
        <source>It has too little thrust. Make it lighter, or check the battery, motors and propellers.</source>
        <translation>推力不足。请减轻重量，或检查电池、电机和螺旋桨。</translation>
    </message>
    <message>
        <source>The vehicle reported a loss of thrust.</source>
        <translation>载具报告推力损失。</translation>
    </message>
    <message>
        <source>Check each motor, ESC and propeller, and the take-off weight.</source>
        <translation>请检查每个电机、电调和螺旋桨，以及起飞重量。</translation>
    </message>
    <message>
        <source>The log does not show the output of each lifting motor.</source>
        <translation>日志中没有各升力电机的输出。</translation>
    </message>
    <message>
        <source>If neighbouring motors run high, move the centre of gravity away from them. If diagonal ones do, a motor is twisted. Wind looks the same.</source>
        <translation>如果相邻的电机输出偏高，请将重心向远离它们的方向移动。如果是对角的电机偏高，则有电机装歪了。风也会造成同样的表现。</translation>
    </message>
    <message>
        <source>The vehicle reported that it needs much of its power to hold its heading.</source>
        <translation>载具报告需要耗费大量动力才能保持朝向。</translation>
    </message>
    <message>
        <source>The vehicle did not hover for long enough.</source>
        <translation>载具悬停的时间不够长。</translation>
    </message>
    <message>
        <source>In hover, %1 ran at %2 % and %3 at %4 %.</source>
        <translation>悬停时，%1 的输出为 %2 %，%3 为 %4 %。</translation>
    </message>
    <message>
        <source>Highest minus lowest</source>
        <translation>最高与最低之差</translation>
    </message>
    <message>
        <source>The board&apos;s 5 V supply is not measured.</source>
        <translation>未测量飞控的 5 V 供电。</translation>
    </message>
    <message>
        <source>Power servos, lights and radios from a supply of their own, and check the power module and its connectors.</source>
        <translation>请为舵机、灯和电台单独供电，并检查电源模块及其插头。</translation>
    </message>
    <message>
        <source>The board&apos;s 5 V supply fell to %1.</source>
        <translation>飞控的 5 V 供电降至 %1。</translation>
    </message>
    <message>
        <source>The board&apos;s 5 V supply rose to %1.</source>
        <translation>飞控的 5 V 供电升至 %1。</translation>
    </message>
    <message>
        <source>The board&apos;s 5 V supply varied by %1.</source>
        <translation>飞控的 5 V 供电波动了 %1。</translation>
    </message>
    <message>
        <source>Mend each cause that does not clear by itself after starting, and keep the checks on.</source>
        <translation>请排除每个开机后不会自行消失的原因，并保持检查开启。</translation>
    </message>
    <message>
        <source>A pre-arm check failed in flight: %1</source>
        <translation>飞行中有一项解锁前检查未通过：%1</translation>
    </message>
    <message>
        <source>A pre-arm check failed before the vehicle armed: %1</source>
        <translation>载具解锁之前，有一项解锁前检查未通过：%1</translation>
    </message>
    <message>
        <source>The vehicle was not ready to arm: %1</source>
        <translation>载具不具备解锁条件：%1</translation>
    </message>
    <message>
        <source>The pre-arm checks are switched off.</source>
        <translation>解锁前检查已关闭。</translation>
    </message>
    <message>
        <source>Set ARMING_CHECK to 1, and mend what it then reports.</source>
        <translation>请将 ARMING_CHECK 设为 1，并解决随后报告的问题。</translation>
    </message>
    <message>
        <source>The log shows no RC receiver in use.</source>
        <translation>日志中未见使用遥控接收机。</translation>
    </message>
    <message>
        <source>The RC signal was lost for %1.</source>
        <translation>遥控信号丢失，持续 %1。</translation>
    </message>
    <message>
        <source>The vehicle reported that the RC signal was lost.</source>
        <translation>载具报告遥控信号丢失。</translation>
    </message>
    <message>
        <source>Check the receiver&apos;s antennas and wiring and the transmitter&apos;s battery, and do a range test.</source>
        <translation>请检查接收机的天线和接线以及遥控器的电池，并做一次拉距测试。</translation>
    </message>
    <message>
        <source>Check the autopilot&apos;s power supply. If that is sound, send this log to the firmware&apos;s developers.</source>
        <translation>请检查飞控的供电。如果供电正常，请将此日志发给固件开发者。</translation>
    </message>
    <message>
        <source>The autopilot restarted while it was armed.</source>
        <translation>飞控在解锁状态下重启了。</translation>
    </message>
    <message>
        <source>The autopilot restarted in flight.</source>
        <translation>飞控在飞行中重启了。</translation>
    </message>
    <message>
        <source>The autopilot&apos;s firmware crashed, and left a report in this log.</source>
        <translation>飞控固件崩溃，并在此日志中留下了报告。</translation>
    </message>
    <message>
        <source>The vehicle reported that its watchdog had restarted it.</source>
        <translation>载具报告其看门狗曾使其重启。</translation>
    </message>
    <message>
        <source>Check its wiring and calibrate it. Replace it if that does not help.</source>
        <translation>请检查其接线并进行校准。如果无效，请将其更换。</translation>
    </message>
    <message>
        <source>Use a faster card, or log less.</source>
        <translation>请使用更快的存储卡，或减少日志记录量。</translation>
    </message>
    <message>
        <source>Look at the estimator&apos;s ratios, and at the sensors that feed it.</source>
        <translation>查看估计器的检验比值及为其提供数据的传感器。</translation>
    </message>
    <message>
        <source>%1, health flag</source>
        <translation>%1 健康标志</translation>
    </message>
    <message>
        <source>%1 was flagged as not healthy for %2.</source>
        <translation>%1 被标记为异常，持续 %2。</translation>
    </message>
    <message>
        <source>The accelerometers disagreed by up to %1.</source>
        <translation>各加速度计的读数最多相差 %1。</translation>
    </message>
    <message>
        <source>Reduce the vibration, and calibrate the accelerometers.</source>
        <translation>请减小振动，并校准加速度计。</translation>
    </message>
    <message>
        <source>The vehicle reported that a sensor had failed.</source>
        <translation>载具报告有传感器失效。</translation>
    </message>
    <message>
        <source>The estimator rejected %1 for %2.</source>
        <translation>估计器拒绝采用%1，持续 %2。</translation>
    </message>
    <message>
        <source>The estimator was close to rejecting %1 for half of the flight.</source>
        <translation>在一半的飞行时间里，估计器已接近拒绝采用%1。</translation>
    </message>
    <message>
        <source>Check the propellers and motors for damage and balance, then the arms and the autopilot&apos;s mount.</source>
        <translation>请检查螺旋桨和电机有无损坏及其动平衡，再检查机臂和飞控的安装座。</translation>
    </message>
    <message>
        <source>Vibration was over %1 for %2, and reached %3.</source>
        <translation>振动超过 %1，持续 %2，最高达 %3。</translation>
    </message>
    <message>
        <source>Vibration was over %1 for half of the flight.</source>
        <translation>在一半的飞行时间里，振动超过 %1。</translation>
    </message>
    <message>
        <source>Noise, two standard deviations</source>
        <translation>噪声（两倍标准差）</translation>
    </message>
    <message>
        <source>Vibration shook the accelerometer by %1 each way.</source>
        <translation>振动使加速度计的读数上下各波动 %1。</translation>
    </message>
    <message>
        <source>The vehicle itself reported too much vibration.</source>
        <translation>载具自身报告振动过大。</translation>
    </message>
    <message>
        <source>The log has no vibration levels.</source>
        <translation>日志中没有振动数据。</translation>
    </message>
    <message>
        <source>Clips in flight</source>
        <translation>飞行中的削波次数</translation>
    </message>
    <message>
        <source>The accelerometer hit the end of its range %1 times in flight.</source>
        <translation>加速度计在飞行中有 %1 次达到量程极限。</translation>
    </message>
    <message>
        <source>The vehicle reported that an accelerometer hit the end of its range.</source>
        <translation>载具报告有加速度计达到量程极限。</translation>
    </message>
    <message>
        <source>The log has no count of clipping.</source>
        <translation>日志中没有削波计数。</translation>
    </message>
    <message>
        <source>The sensors&apos; own flags do not show it.</source>
        <translation>传感器自身的状态标志未反映出这一点。</translation>
    </message>
    <message>
        <source>The flight review found a fault: %1 See the Review tab, or binnacle-cli review.</source>
        <translation>飞行分析发现了故障：%1 请查看“分析”标签页，或运行 binnacle-cli review。</translation>
    </message>
    <message>
        <source>The log holds a hard fault report</source>
        <translation>日志含有 HardFault 报告</translation>
    </message>
    <message>
        <source>In a failsafe</source>
        <translation>处于失效保护</translation>
    </message>
    <message>
        <source>Battery warning level</source>
        <translation>电池警告级别</translation>
    </message>
    <message>
        <source>Acceleration X</source>
        <translation>加速度 X</translation>
    </message>
    <message>
        <source>Acceleration Y</source>
        <translation>加速度 Y</translation>
    </message>
    <message>
        <source>Acceleration Z</source>
        <translation>加速度 Z</translation>
    </message>
    <message>
        <source>Acceleration Z, second sensor</source>
        <translation>加速度 Z（第二传感器）</translation>
    </message>
    <message>
        <source>Accelerometer disagreement</source>
        <translation>加速度计间的差异</translation>
    </message>
    <message>
        <source>Estimator position resets, total</source>
        <translation>估计器位置重置总数</translation>
    </message>
    <message>
        <source>GPS fix, second receiver</source>
        <translation>GPS 定位状态（第二接收机）</translation>
    </message>
    <message>
        <source>GPS jamming indicator</source>
        <translation>GPS 干扰指标</translation>
    </message>
    <message>
        <source>GPS jammed or spoofed</source>
        <translation>GPS 受到干扰或欺骗</translation>
    </message>
    <message>
        <source>Magnetic field direction</source>
        <translation>磁场方向</translation>
    </message>
    <message>
        <source>Magnetic field direction, second compass</source>
        <translation>磁场方向（第二罗盘）</translation>
    </message>
    <message>
        <source>Slow control loops</source>
        <translation>超时的控制循环</translation>
    </message>
    <message>
        <source>RC lost</source>
        <translation>遥控信号丢失</translation>
    </message>
    <message>
        <source>Ground station lost</source>
        <translation>地面站失联</translation>
    </message>
    <message>
        <source>Motor %1</source>
        <translation>电机 %1</translation>
    </message>
    <message>
        <source>armed</source>
        <translation>已解锁</translation>
    </message>
    <message>
        <source>disarmed</source>
        <translation>已上锁</translation>
    </message>
    <message>
        <source>Made by Binnacle %1 from what was logged. A log cannot show that a vehicle is safe to fly.</source>
        <translation>由 Binnacle %1 根据日志记录生成。日志无法证明载具可以安全飞行。</translation>
    </message>
    <message>
        <source>In the log: “%1”</source>
        <translation>日志中：“%1”</translation>
    </message>
    <message>
        <source>What to do: %1</source>
        <translation>处理方法：%1</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>更改前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>更改后</translation>
    </message>
    <message>
        <source>Parameters changed in this log</source>
        <translation>此日志中更改过的参数</translation>
    </message>
    <message>
        <source>Parameters that differ from their defaults, which are in brackets</source>
        <translation>与默认值不同的参数（括号内为默认值）</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>轨迹</translation>
    </message>
    <message>
        <source>The location has been left out of this report.</source>
        <translation>此报告已略去位置信息。</translation>
    </message>
    <message>
        <source>It starts at latitude %1°, longitude %2°.</source>
        <translation>起点位于纬度 %1°、经度 %2°。</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>书签</translation>
    </message>
    <message>
        <source>The file of notes for this log could not be read.</source>
        <translation>无法读取此日志的备注文件。</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Flights</source>
        <translation>飞行架次</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>发现的问题</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>What was checked</source>
        <translation>已检查的项目</translation>
    </message>
    <message>
        <source>What could not be checked</source>
        <translation>无法检查的项目</translation>
    </message>
    <message>
        <source>About the log</source>
        <translation>关于日志</translation>
    </message>
    <message>
        <source>Flight review: %1</source>
        <translation>飞行分析：%1</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Flight time</source>
        <translation>飞行时间</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Flight reviews</source>
        <translation>飞行分析</translation>
    </message>
    <message>
        <source>Checked: %1</source>
        <translation>已检查：%1</translation>
    </message>
    <message>
        <source>Not checked:</source>
        <translation>未检查：</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>注：%1</translation>
    </message>
    <message>
        <source>This log has a fault, from %1. %2</source>
        <translation>此日志中有故障，始于 %1。%2</translation>
    </message>
    <message>
        <source>The vehicle crashed at %1. %2</source>
        <translation>载具于 %1 坠机。%2</translation>
    </message>
    <message>
        <source>The vehicle crashed at %1. The first fault came at %2: %3</source>
        <translation>载具于 %1 坠机。首个故障出现在 %2：%3</translation>
    </message>
    <message>
        <source>Further faults: %1.</source>
        <translation>其他故障：%1。</translation>
    </message>
    <message>
        <source>The vehicle did not fly in this log.</source>
        <translation>载具在此日志中未曾飞行。</translation>
    </message>
    <message>
        <source>The vehicle was not armed in this log.</source>
        <translation>载具在此日志中未曾解锁。</translation>
    </message>
    <message>
        <source>No fault was found, but look into this before the next flight: %1</source>
        <translation>未发现故障，但请在下次飞行前排查此问题：%1</translation>
    </message>
    <message>
        <source>No fault was found. %1 of the %2 checks could be made.</source>
        <translation>未发现故障。%2 项检查中有 %1 项得以执行。</translation>
    </message>
    <message>
        <source>This log holds no vehicle to review.</source>
        <translation>此日志中没有可分析的载具。</translation>
    </message>
    <message>
        <source>Date unknown</source>
        <translation>日期未知</translation>
    </message>
    <message>
        <source>system %1</source>
        <translation>系统 %1</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>Take-off</source>
        <translation>起飞</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>最高速度</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>能耗</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>%1 reasons</source>
        <translation>%1 个原因</translation>
    </message>
    <message>
        <source>%1 times</source>
        <translation>%1 次</translation>
    </message>
    <message>
        <source>not in flight</source>
        <translation>非飞行期间</translation>
    </message>
    <message>
        <source>After the impact</source>
        <translation>撞击之后</translation>
    </message>
    <message>
        <source>limit %1</source>
        <translation>限值 %1</translation>
    </message>
    <message>
        <source>North is up, and a square is %1. The green dot is the start, and a number is where a finding began.</source>
        <translation>上方为北，每格 %1。绿点为起点，数字为问题开始的位置。</translation>
    </message>
    <message>
        <source>The review was stopped.</source>
        <translation>分析已停止。</translation>
    </message>
    <message numerus="yes">
        <source>%1 bytes of the log could not be read.</source>
        <translation>
            <numerusform>日志中有 %1 字节无法读取。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 holds over %2 sources or %3 events, which is more than a review can cover</source>
        <translation>%1 含有超过 %2 个来源或 %3 个事件，超出了一次分析所能涵盖的范围</translation>
    </message>
    <message>
        <source>No flight</source>
        <translation>未飞行</translation>
    </message>
    <message>
        <source>No fault</source>
        <translation>无故障</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>%1 has values that cannot be true, such as %2. They were left out.</source>
        <translation>%1 含有不可能的数值，例如 %2。这些数值已被略去。</translation>
    </message>
    <message>
        <source>It applies only to aircraft.</source>
        <translation>仅适用于飞行器。</translation>
    </message>
    <message>
        <source>The vehicle did not fly.</source>
        <translation>载具未曾飞行。</translation>
    </message>
    <message>
        <source>The vehicle was not armed.</source>
        <translation>载具未曾解锁。</translation>
    </message>
    <message>
        <source>in use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>A tile server&apos;s address begins with http:// or https://, and holds {z}, {x} and {y}</source>
        <translation>瓦片服务器的地址以 http:// 或 https:// 开头，并包含 {z}、{x} 和 {y}</translation>
    </message>
    <message>
        <source>There is no latitude and longitude to export</source>
        <translation>没有可导出的经纬度</translation>
    </message>
    <message>
        <source>Mission</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>返航点</translation>
    </message>
    <message>
        <source>It lacks the list &quot;bookmarks&quot;</source>
        <translation>缺少列表 &quot;bookmarks&quot;</translation>
    </message>
    <message>
        <source>Bookmark %1 needs a &quot;time_s&quot; of 0 or more, and a &quot;text&quot;</source>
        <translation>书签 %1 需要不小于 0 的 &quot;time_s&quot; 和一个 &quot;text&quot;</translation>
    </message>
    <message>
        <source>The bookmarks in %1 cannot be read. %2. Mend that file, or move it away.</source>
        <translation>无法读取 %1 中的书签。%2。请修复或移走该文件。</translation>
    </message>
    <message>
        <source>The bookmarks of one log may take up %1 MiB.</source>
        <translation>一个日志的书签最多可占 %1 MiB。</translation>
    </message>
    <message>
        <source>%1 holds over %2 logs. Choose a folder inside it.</source>
        <translation>%1 含有超过 %2 个日志。请选择其中的一个子文件夹。</translation>
    </message>
    <message>
        <source>%1 holds no file that is named like a log (%2)</source>
        <translation>%1 中没有文件名像日志的文件（%2）</translation>
    </message>
    <message>
        <source>The flight mode is not known</source>
        <translation>飞行模式未知</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>No value is known along the track</source>
        <translation>轨迹沿线没有已知数值</translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation>%1前</translation>
    </message>
    <message>
        <source>What happened at this moment?</source>
        <translation>此刻发生了什么？</translation>
    </message>
    <message>
        <source>XY plot</source>
        <translation>XY 图</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>频谱</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Open two flight logs to compare them.</source>
        <translation>打开两个飞行日志以进行对比。</translation>
    </message>
    <message>
        <source>Reviewing…</source>
        <translation>正在分析…</translation>
    </message>
    <message>
        <source>no flight</source>
        <translation>没有飞行</translation>
    </message>
    <message>
        <source>nothing found</source>
        <translation>未发现问题</translation>
    </message>
    <message>
        <source>not checked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>not in this log</source>
        <translation>此日志中没有</translation>
    </message>
    <message>
        <source>Fewer than two logs have any</source>
        <translation>含参数的日志不足两个</translation>
    </message>
    <message>
        <source>Different: %1</source>
        <translation>不同：%1</translation>
    </message>
    <message>
        <source>%1 has no review yet.</source>
        <translation>%1 尚未分析。</translation>
    </message>
    <message>
        <source>%1 holds no date.</source>
        <translation>%1 不含日期。</translation>
    </message>
    <message>
        <source>%1 has no take-off.</source>
        <translation>%1 中没有起飞。</translation>
    </message>
    <message>
        <source>%1 has no arming.</source>
        <translation>%1 中没有解锁。</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Gyro %1 %2, batch samples</source>
        <translation>陀螺仪 %1 %2，批量样本</translation>
    </message>
    <message>
        <source>Accelerometer %1 %2, batch samples</source>
        <translation>加速度计 %1 %2，批量样本</translation>
    </message>
    <message>
        <source>%1 (at character %2)</source>
        <translation>%1（第 %2 个字符处）</translation>
    </message>
    <message>
        <source>The expression has no valid value anywhere in the log.</source>
        <translation>该表达式在整个日志中都没有有效值。</translation>
    </message>
    <message>
        <source>not sent yet</source>
        <translation>尚未发送</translation>
    </message>
    <message>
        <source>no valid value</source>
        <translation>没有有效值</translation>
    </message>
    <message>
        <source>A closing bracket is missing</source>
        <translation>缺少右括号</translation>
    </message>
    <message>
        <source>The expression is not complete</source>
        <translation>表达式不完整</translation>
    </message>
    <message>
        <source>%1 is given too many arguments</source>
        <translation>%1 的参数过多</translation>
    </message>
    <message>
        <source>%1 is given too few arguments</source>
        <translation>%1 的参数过少</translation>
    </message>
    <message>
        <source>A comma separates only a function&apos;s arguments. Write 1.5 for 1,5</source>
        <translation>逗号仅用于分隔函数参数。1,5 应写作 1.5</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not expected here</source>
        <translation>此处不应出现“%1”</translation>
    </message>
    <message>
        <source>An expression may have %1 characters</source>
        <translation>表达式最多 %1 个字符</translation>
    </message>
    <message>
        <source>Write == to compare</source>
        <translation>比较请写 ==</translation>
    </message>
    <message>
        <source>There is no function %1</source>
        <translation>没有函数 %1</translation>
    </message>
    <message>
        <source>Name at least one field, such as flight.roll or BAT.Volt</source>
        <translation>请至少写出一个字段，例如 flight.roll 或 BAT.Volt</translation>
    </message>
    <message>
        <source>The values are too large for a spectrum.</source>
        <translation>数值过大，无法计算频谱。</translation>
    </message>
    <message>
        <source>%1 % of the samples came at uneven times, so do not trust the frequencies or the heights.</source>
        <translation>%1 % 的样本间隔不均匀，因此频率和高度不可信。</translation>
    </message>
    <message>
        <source>At %1 samples a second, anything faster than %2 Hz, such as a motor, may appear at a false frequency.</source>
        <translation>每秒 %1 个样本时，高于 %2 Hz 的成分（如电机）可能出现在错误的频率上。</translation>
    </message>
    <message>
        <source>A plot is a list of 1 to %1 lines</source>
        <translation>一个曲线图是 1 至 %1 条曲线的列表</translation>
    </message>
    <message>
        <source>A preset lacks its &quot;name&quot;</source>
        <translation>有一个预设缺少 &quot;name&quot;</translation>
    </message>
    <message>
        <source>%1 needs 1 to %2 &quot;plots&quot;, or two series as &quot;xy&quot;</source>
        <translation>%1 需要 1 至 %2 个 &quot;plots&quot;，或作为 &quot;xy&quot; 的两个序列</translation>
    </message>
    <message>
        <source>It has no &quot;presets&quot;</source>
        <translation>其中没有 &quot;presets&quot;</translation>
    </message>
    <message>
        <source>%1 is not a file of plot presets. %2</source>
        <translation>%1 不是曲线图预设文件。%2</translation>
    </message>
    <message>
        <source>(right axis)</source>
        <translation>（右轴）</translation>
    </message>
    <message>
        <source>Always set: %1</source>
        <translation>始终置位：%1</translation>
    </message>
    <message>
        <source>It has over %1 presets</source>
        <translation>其中的预设超过 %1 个</translation>
    </message>
    <message>
        <source>A spectrum needs %1 valid samples in a row, with no pause. The longest run here has %2.</source>
        <translation>频谱需要连续 %1 个有效样本，中间不能停顿。这里最长的一段只有 %2 个。</translation>
    </message>
    <message>
        <source>%1 % of the samples are left out, because they came in short bursts or at another rate.</source>
        <translation>%1 % 的样本未被使用，因为它们是短促成批到达的，或者采样率不同。</translation>
    </message>
    <message>
        <source>Binnacle %1

A ground station for robots, flight logs and cameras.
Tested against simulators, real logs and captures, not on hardware.

Free software under the GNU GPL, version 3 or later.</source>
        <translation>Binnacle %1

面向机器人、飞行日志和摄像头的地面站。
已用模拟器、真实日志和抓取数据测试，未在硬件上测试。

自由软件，采用 GNU GPL 第 3 版或更高版本。</translation>
    </message>
    <message>
        <source>%1 is not reached that way. Connect lists the ways.</source>
        <translation>无法以这种方式连接 %1。“连接”中列出了可用方式。</translation>
    </message>
    <message>
        <source>There is no picture yet</source>
        <translation>还没有图像</translation>
    </message>
    <message>
        <source>Save the newest picture as a JPEG</source>
        <translation>将最新图像保存为 JPEG</translation>
    </message>
    <message>
        <source>Search each picture for a colour; without limits, stop searching</source>
        <translation>在每幅图像中搜索一种颜色；不给出范围则停止搜索</translation>
    </message>
    <message>
        <source>Leave out smaller blobs, and specks and lines up to twice the radius across</source>
        <translation>忽略更小的色块，以及宽度不超过半径两倍的斑点和线条</translation>
    </message>
    <message>
        <source>List a colour&apos;s blobs in the newest picture</source>
        <translation>列出最新图像中某种颜色的色块</translation>
    </message>
    <message>
        <source>Bin %1 has no colour yet</source>
        <translation>色槽 %1 还没有颜色</translation>
    </message>
    <message>
        <source>Snapshots a second</source>
        <translation>每秒快照数</translation>
    </message>
    <message>
        <source>Behave like</source>
        <translation>模仿</translation>
    </message>
    <message>
        <source>Picture size</source>
        <translation>图像尺寸</translation>
    </message>
    <message>
        <source>Pictures a second</source>
        <translation>每秒图像数</translation>
    </message>
    <message>
        <source>Light in percent</source>
        <translation>光线百分比</translation>
    </message>
    <message>
        <source>Moving balls</source>
        <translation>移动的球</translation>
    </message>
    <message>
        <source>ESP32-CAM, by snapshots</source>
        <translation>ESP32-CAM（快照方式）</translation>
    </message>
    <message>
        <source>An ESP32-CAM or an OpenMV serves one viewer at a time: close any browser tab that shows it.</source>
        <translation>ESP32-CAM 或 OpenMV 一次只服务一个观看者：请关闭正在显示它的浏览器标签页。</translation>
    </message>
    <message>
        <source>The stream is at :81/stream on an ESP32-CAM, :8080/video on IP Webcam, :8080/stream on ustreamer, and :8080/?action=stream on mjpg-streamer.</source>
        <translation>视频流地址：ESP32-CAM 为 :81/stream，IP Webcam 为 :8080/video，ustreamer 为 :8080/stream，mjpg-streamer 为 :8080/?action=stream。</translation>
    </message>
    <message>
        <source>Each side of size=WxH</source>
        <translation>size=WxH 的每条边</translation>
    </message>
    <message>
        <source>The simulated camera knows &quot;sim light PERCENT&quot; and &quot;sim fault NAME[=VALUE]&quot;</source>
        <translation>模拟摄像头支持“sim light PERCENT”和“sim fault NAME[=VALUE]”</translation>
    </message>
    <message>
        <source>A picture is over %1 pixels a side, or over %2 MiB. Set the camera to a smaller size.</source>
        <translation>有图像的边长超过 %1 像素，或大小超过 %2 MiB。请将摄像头设为更小的尺寸。</translation>
    </message>
    <message>
        <source>Its pictures are too large. Set the camera to a smaller size.</source>
        <translation>图像太大。请将摄像头设为更小的尺寸。</translation>
    </message>
    <message>
        <source>It sends data, but no whole JPEG picture. Choose the camera&apos;s MJPEG stream: H.264 is not read.</source>
        <translation>它在发送数据，但没有完整的 JPEG 图像。请选择摄像头的 MJPEG 流：不支持 H.264。</translation>
    </message>
    <message>
        <source>It has not sent a picture yet.</source>
        <translation>它还没有发送图像。</translation>
    </message>
    <message>
        <source>No picture for %1</source>
        <translation>已有 %1 没有图像</translation>
    </message>
    <message>
        <source>Pictures that were cut, too large or not JPEG, and so left out: %1.</source>
        <translation>因不完整、过大或不是 JPEG 而被忽略的图像：%1。</translation>
    </message>
    <message>
        <source>Steer a boat</source>
        <translation>操纵一条船</translation>
    </message>
    <message>
        <source>Helm: steer a boat</source>
        <translation>舵台：操纵一条船</translation>
    </message>
    <message>
        <source>Admiral: run the match</source>
        <translation>总指挥：主持比赛</translation>
    </message>
    <message>
        <source>The radio&apos;s API mode</source>
        <translation>电台的 API 模式</translation>
    </message>
    <message>
        <source>1: plain</source>
        <translation>1：普通</translation>
    </message>
    <message>
        <source>2: escaped</source>
        <translation>2：转义</translation>
    </message>
    <message>
        <source>The boat can be driven as soon as it is paired</source>
        <translation>船一配对即可驾驶</translation>
    </message>
    <message>
        <source>The built-in profile</source>
        <translation>内置配置</translation>
    </message>
    <message>
        <source>Seconds in a match</source>
        <translation>每场比赛的秒数</translation>
    </message>
    <message>
        <source>Seconds between goal changes</source>
        <translation>球门切换间隔（秒）</translation>
    </message>
    <message>
        <source>Channel, in hex</source>
        <translation>信道（十六进制）</translation>
    </message>
    <message>
        <source>Keep the radio&apos;s</source>
        <translation>保留电台的设置</translation>
    </message>
    <message>
        <source>PAN id, in hex</source>
        <translation>PAN ID（十六进制）</translation>
    </message>
    <message>
        <source>Give the radio its address and API mode</source>
        <translation>设置电台的地址和 API 模式</translation>
    </message>
    <message>
        <source>12-digit keys begin with</source>
        <translation>12 位钥匙的开头是</translation>
    </message>
    <message>
        <source>The high byte</source>
        <translation>高字节</translation>
    </message>
    <message>
        <source>The low byte</source>
        <translation>低字节</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Boats in a team, 1 to 6</source>
        <translation>每队船数，1 到 6</translation>
    </message>
    <message>
        <source>Practise alone</source>
        <translation>独自练习</translation>
    </message>
    <message>
        <source>The computer level</source>
        <translation>电脑的水平</translation>
    </message>
    <message>
        <source>No second player</source>
        <translation>没有第二位玩家</translation>
    </message>
    <message>
        <source>Seconds of countdown</source>
        <translation>倒计时秒数</translation>
    </message>
    <message>
        <source>Share of packets lost, 0 to 1</source>
        <translation>丢包比例，0 到 1</translation>
    </message>
    <message>
        <source>Radio delay in ms</source>
        <translation>无线延迟（毫秒）</translation>
    </message>
    <message>
        <source>The helm</source>
        <translation>舵台</translation>
    </message>
    <message>
        <source>The boat</source>
        <translation>船</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>两者</translation>
    </message>
    <message>
        <source>Practice boat&apos;s number</source>
        <translation>练习船的编号</translation>
    </message>
    <message>
        <source>Practice boat&apos;s key</source>
        <translation>练习船的钥匙</translation>
    </message>
    <message>
        <source>The one that you touch</source>
        <translation>您触碰的那把</translation>
    </message>
    <message>
        <source>Send nothing at all, not even a heartbeat</source>
        <translation>完全不发送，连心跳也不发</translation>
    </message>
    <message>
        <source>No signing</source>
        <translation>不签名</translation>
    </message>
    <message>
        <source>Forward to UDP HOST:PORT</source>
        <translation>转发到 UDP HOST:PORT</translation>
    </message>
    <message>
        <source>No forwarding</source>
        <translation>不转发</translation>
    </message>
    <message>
        <source>Pass its answers to the vehicle</source>
        <translation>将其应答传给飞行器</translation>
    </message>
    <message>
        <source>Without this, forwarding is one-way</source>
        <translation>不选此项时，转发是单向的</translation>
    </message>
    <message>
        <source>Detect it</source>
        <translation>自动检测</translation>
    </message>
    <message>
        <source>Reading the sensors</source>
        <translation>读取传感器</translation>
    </message>
    <message>
        <source>The quickest way</source>
        <translation>最快的方式</translation>
    </message>
    <message>
        <source>The robot streams them</source>
        <translation>机器人持续发送</translation>
    </message>
    <message>
        <source>Ask for one group at a time</source>
        <translation>逐组查询</translation>
    </message>
    <message>
        <source>Ask for all at once</source>
        <translation>一次查询全部</translation>
    </message>
    <message>
        <source>Cable pin that wakes it</source>
        <translation>用于唤醒的线缆引脚</translation>
    </message>
    <message>
        <source>Try RTS and DTR</source>
        <translation>尝试 RTS 和 DTR</translation>
    </message>
    <message>
        <source>None: I press its button</source>
        <translation>无：我自己按它的按钮</translation>
    </message>
    <message>
        <source>Waking signal</source>
        <translation>唤醒信号</translation>
    </message>
    <message>
        <source>Try both</source>
        <translation>两种都试</translation>
    </message>
    <message>
        <source>Both in turn</source>
        <translation>两种轮流</translation>
    </message>
    <message>
        <source>Switch the pin on</source>
        <translation>接通引脚</translation>
    </message>
    <message>
        <source>Switch the pin off</source>
        <translation>断开引脚</translation>
    </message>
    <message>
        <source>Keep the robot awake</source>
        <translation>让机器人保持清醒</translation>
    </message>
    <message>
        <source>Left alone, it falls asleep after five minutes</source>
        <translation>否则它会在五分钟后休眠</translation>
    </message>
    <message>
        <source>Multiply distances by</source>
        <translation>距离乘以</translation>
    </message>
    <message>
        <source>Multiply turns by</source>
        <translation>转角乘以</translation>
    </message>
    <message>
        <source>The same as Model</source>
        <translation>与“型号”相同</translation>
    </message>
    <message>
        <source>Roomba 400 or Discovery</source>
        <translation>Roomba 400 或 Discovery</translation>
    </message>
    <message>
        <source>Create 2, or Roomba 500 to 800</source>
        <translation>Create 2 或 Roomba 500 至 800</translation>
    </message>
    <message>
        <source>ARM7 (the first SRV-1)</source>
        <translation>ARM7（第一代 SRV-1）</translation>
    </message>
    <message>
        <source>Programs are written in</source>
        <translation>程序所用语言</translation>
    </message>
    <message>
        <source>Go by each program</source>
        <translation>依各程序而定</translation>
    </message>
    <message>
        <source>Number of robots</source>
        <translation>机器人数量</translation>
    </message>
    <message>
        <source>A room with balls</source>
        <translation>有球的房间</translation>
    </message>
    <message>
        <source>That is not a web address. Write it as in http://192.168.4.1:81/stream, and a slash in a password as %2F</source>
        <translation>这不是网址。请写成 http://192.168.4.1:81/stream 的形式，密码中的斜杠写作 %2F</translation>
    </message>
    <message>
        <source>%1 must be two whole numbers from 0 to %2</source>
        <translation>%1 必须是 0 到 %2 之间的两个整数</translation>
    </message>
    <message>
        <source>%1 must have its smaller limit first</source>
        <translation>%1 的较小值必须在前</translation>
    </message>
    <message>
        <source>The colour space</source>
        <translation>色彩空间</translation>
    </message>
    <message>
        <source>%1 is over %2 pixels wide or high</source>
        <translation>%1 的宽或高超过 %2 像素</translation>
    </message>
    <message>
        <source>in bin %1, %2</source>
        <translation>在色槽 %1 中，%2</translation>
    </message>
    <message>
        <source>Colour picker</source>
        <translation>取色器</translation>
    </message>
    <message>
        <source>F12, or Space</source>
        <translation>F12 或空格</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>Only a match with the computer as referee has a rematch</source>
        <translation>只有电脑当裁判的比赛才能重赛</translation>
    </message>
    <message>
        <source>The match is not over</source>
        <translation>比赛尚未结束</translation>
    </message>
    <message>
        <source>A player&apos;s name may have 16 plain letters, or 5 Chinese characters</source>
        <translation>玩家名最多 16 个普通字母或 5 个汉字</translation>
    </message>
    <message>
        <source>Show this name by your boat on a simulated pond</source>
        <translation>在模拟水池中，将此名字显示在您的船旁</translation>
    </message>
    <message>
        <source>Play a simulated match again, with the same players</source>
        <translation>与相同的玩家再赛一场模拟比赛</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for %1 more players</source>
        <translation>
            <numerusform>还在等待 %1 位玩家</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <translation>%1（您）</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>电脑</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>访客</translation>
    </message>
    <message>
        <source>There is no room for the robot there</source>
        <translation>那里放不下机器人</translation>
    </message>
    <message>
        <source>Press Clean on the robot itself to wake it, and check the baud rate and the model.</source>
        <translation>请按机器人本体上的 Clean 键唤醒它，并检查波特率和型号。</translation>
    </message>
    <message>
        <source>Replies are missing</source>
        <translation>缺少应答</translation>
    </message>
    <message>
        <source>Check the model in the Link panel, and the cable.</source>
        <translation>请检查“链路”面板中的型号以及线缆。</translation>
    </message>
    <message>
        <source>Choose Passive or Safe to wake it.</source>
        <translation>选择“被动”或“安全”即可唤醒。</translation>
    </message>
    <message>
        <source>It may have gone to sleep. Press Clean on the robot itself.</source>
        <translation>它可能已休眠。请按机器人本体上的 Clean 键。</translation>
    </message>
    <message>
        <source>The robot has fallen, or was lifted. In Full it does not stop by itself.</source>
        <translation>机器人已跌落或被抬起。在“完全”模式下它不会自行停止。</translation>
    </message>
    <message>
        <source>Any program can be stopped</source>
        <translation>任何程序都可停止</translation>
    </message>
    <message>
        <source>A real robot stops only a program that quits on &quot;x&quot;</source>
        <translation>真实的机器人只能停止收到“x”就退出的程序</translation>
    </message>
    <message>
        <source>%1 is not a text file</source>
        <translation>%1 不是文本文件</translation>
    </message>
    <message>
        <source>%1 (%2 times)</source>
        <translation>%1（%2 次）</translation>
    </message>
    <message>
        <source>A title may have %1 characters</source>
        <translation>标题最多 %1 个字符</translation>
    </message>
    <message>
        <source>%1 sends no &quot;%2&quot;. It sends: %3</source>
        <translation>%1 不发送“%2”。它发送的是：%3</translation>
    </message>
    <message>
        <source>No device is called &quot;%1&quot;</source>
        <translation>没有名为“%1”的设备</translation>
    </message>
    <message>
        <source>The number after &quot;repeat&quot;</source>
        <translation>“repeat”后面的数字</translation>
    </message>
    <message>
        <source>This &quot;end&quot; has no &quot;repeat&quot;</source>
        <translation>这个“end”没有对应的“repeat”</translation>
    </message>
    <message>
        <source>This &quot;repeat&quot; has no &quot;end&quot;</source>
        <translation>这个“repeat”没有对应的“end”</translation>
    </message>
    <message>
        <source>The script has no commands</source>
        <translation>脚本中没有命令</translation>
    </message>
    <message>
        <source>Photograph a red ball</source>
        <translation>拍摄红球</translation>
    </message>
    <message>
        <source>Sail a slalom</source>
        <translation>蛇形航行</translation>
    </message>
    <message>
        <source>Wait until it is armed</source>
        <translation>等待解锁</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>电流</translation>
    </message>
    <message>
        <source>Voltage</source>
        <translation>电压</translation>
    </message>
    <message>
        <source>Bounce between walls</source>
        <translation>在墙之间往返</translation>
    </message>
    <message>
        <source>Drive a square</source>
        <translation>走一个正方形</translation>
    </message>
    <message>
        <source>Drive to and fro</source>
        <translation>来回行驶</translation>
    </message>
    <message>
        <source>Drive up to an obstacle</source>
        <translation>驶近障碍物</translation>
    </message>
    <message>
        <source>Set the speeds of the tracks, from -100 to 100</source>
        <translation>设置履带速度，-100 到 100</translation>
    </message>
    <message>
        <source>Wait so many milliseconds</source>
        <translation>等待这么多毫秒</translation>
    </message>
    <message>
        <source>The milliseconds since the robot was switched on</source>
        <translation>机器人开机以来的毫秒数</translation>
    </message>
    <message>
        <source>The code of a key that was sent, or 0. Stop sends 120</source>
        <translation>所发送按键的代码，或 0。“停止”发送 120</translation>
    </message>
    <message>
        <source>Higher when something is near: 1 front, 2 left, 3 back, 4 right</source>
        <translation>物体越近值越大：1 前，2 左，3 后，4 右</translation>
    </message>
    <message>
        <source>Take a picture for the colour commands</source>
        <translation>为颜色命令拍摄一幅图像</translation>
    </message>
    <message>
        <source>Fill a bin with the colours of this box of the picture</source>
        <translation>用图像中此方框的颜色填充色槽</translation>
    </message>
    <message>
        <source>Set the colour of a bin</source>
        <translation>设置色槽的颜色</translation>
    </message>
    <message>
        <source>Read the colour of a bin</source>
        <translation>读取色槽的颜色</translation>
    </message>
    <message>
        <source>How far the bin&apos;s colour reaches on the left, in the middle and on the right</source>
        <translation>色槽的颜色在左、中、右各延伸多远</translation>
    </message>
    <message>
        <source>The middle and the width of the largest blob. The width is 0 if there is none</source>
        <translation>最大色块的中心和宽度。没有色块时宽度为 0</translation>
    </message>
    <message>
        <source>Make these pins outputs</source>
        <translation>将这些引脚设为输出</translation>
    </message>
    <message>
        <source>Set these output pins high, and the others low</source>
        <translation>将这些输出引脚置高，其余置低</translation>
    </message>
    <message>
        <source>Send words and numbers to the output below</source>
        <translation>将文字和数字发送到下方的输出区</translation>
    </message>
    <message>
        <source>Do something only if this is true</source>
        <translation>仅在条件成立时执行</translation>
    </message>
    <message>
        <source>Repeat, and count the rounds</source>
        <translation>重复并计数</translation>
    </message>
    <message>
        <source>Repeat as long as this is true</source>
        <translation>条件成立时一直重复</translation>
    </message>
    <message>
        <source>Go on at the line that begins with this number</source>
        <translation>跳到以此数字开头的行</translation>
    </message>
    <message>
        <source>Go to that line, and come back at RETURN</source>
        <translation>跳到那一行，遇到 RETURN 时返回</translation>
    </message>
    <message>
        <source>Leave the function, with this value</source>
        <translation>带着此值退出函数</translation>
    </message>
    <message>
        <source>Declare variables. They start at 0</source>
        <translation>声明变量。初始值为 0</translation>
    </message>
    <message>
        <source>End the program</source>
        <translation>结束程序</translation>
    </message>
    <message>
        <source>The robot skips this line</source>
        <translation>机器人会跳过此行</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be used now.</source>
        <translation>现在无法使用“%1”。</translation>
    </message>
    <message>
        <source>Players, with you</source>
        <translation>玩家总数（含你）</translation>
    </message>
    <message>
        <source>%1 Put it in Safe first, with the button or &quot;mode safe&quot;.</source>
        <translation>%1 请先用按钮或“mode safe”切换到安全模式。</translation>
    </message>
    <message>
        <source>Change the mode, waking the robot if need be</source>
        <translation>切换模式，必要时先唤醒机器人</translation>
    </message>
    <message>
        <source>Take it off to drive it.</source>
        <translation>要驾驶，请先把它从充电器上取下。</translation>
    </message>
    <message>
        <source>Cannot make a pseudo-terminal: %1</source>
        <translation>无法创建伪终端：%1</translation>
    </message>
    <message>
        <source>Write || for &quot;or&quot;, and &amp;&amp; for &quot;and&quot;</source>
        <translation>“或”请写 ||，“且”请写 &amp;&amp;</translation>
    </message>
    <message>
        <source>The admiral has a second address</source>
        <translation>总指挥另有一个地址</translation>
    </message>
    <message>
        <source>Orders to boats come from address AFFF, for boats that obey no other</source>
        <translation>发给船的命令来自地址 AFFF，适用于只听从该地址的船</translation>
    </message>
</context>
<context>
    <name>binnacle::TileFetcher</name>
    <message>
        <source>The server answered with the HTTP status %1</source>
        <translation>服务器返回了 HTTP 状态 %1</translation>
    </message>
    <message>
        <source>The answer is not a PNG or JPEG tile</source>
        <translation>响应不是 PNG 或 JPEG 瓦片</translation>
    </message>
</context>
<context>
    <name>binnacle::TileLayer</name>
    <message>
        <source>© OpenStreetMap contributors</source>
        <translation>© OpenStreetMap 贡献者</translation>
    </message>
    <message>
        <source>Cannot get map tiles from %1: %2</source>
        <translation>无法从 %1 获取地图瓦片：%2</translation>
    </message>
</context>
<context>
    <name>binnacle::TimelineBar</name>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Play backwards</source>
        <translation>倒放</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>减速</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>Loop what is in view</source>
        <translation>循环播放可见范围</translation>
    </message>
    <message>
        <source>Skip gaps</source>
        <translation>跳过空白</translation>
    </message>
    <message>
        <source>Go to a time</source>
        <translation>跳转到时间</translation>
    </message>
    <message>
        <source>Return to live</source>
        <translation>返回实时</translation>
    </message>
    <message>
        <source>LIVE</source>
        <translation>实时</translation>
    </message>
    <message>
        <source>Previous record</source>
        <translation>上一条记录</translation>
    </message>
    <message>
        <source>Next record</source>
        <translation>下一条记录</translation>
    </message>
    <message>
        <source>Previous video frame</source>
        <translation>上一视频帧</translation>
    </message>
    <message>
        <source>Next video frame</source>
        <translation>下一视频帧</translation>
    </message>
    <message>
        <source>Previous event</source>
        <translation>上一个事件</translation>
    </message>
    <message>
        <source>Next event</source>
        <translation>下一个事件</translation>
    </message>
    <message>
        <source>Zoom the timeline in</source>
        <translation>放大时间轴</translation>
    </message>
    <message>
        <source>Zoom the timeline out</source>
        <translation>缩小时间轴</translation>
    </message>
    <message>
        <source>Show the whole timeline</source>
        <translation>显示整个时间轴</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>The time from the log&apos;s start. Type one, such as 1:30 or 90.5, and press Enter.</source>
        <translation>从日志开头算起的时间。输入时间（如 1:30 或 90.5）后按 Enter。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>How fast the log plays</source>
        <translation>日志的播放速度</translation>
    </message>
</context>
<context>
    <name>binnacle::TimelineTrack</name>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>暂无内容</translation>
    </message>
    <message>
        <source>Connect a robot or open a log, and its timeline appears here.</source>
        <translation>连接机器人或打开日志后，时间轴将显示在这里。</translation>
    </message>
    <message>
        <source>Drag to seek, Shift-drag to loop a range, and scroll to zoom.</source>
        <translation>拖动以定位，Shift+拖动设置循环区间，滚动滚轮缩放。</translation>
    </message>
</context>
<context>
    <name>binnacle::TopicInspectorPanel</name>
    <message>
        <source>Topics</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Nothing has been logged by this time.</source>
        <translation>到此时刻尚无记录。</translation>
    </message>
</context>
<context>
    <name>binnacle::TopicModel</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Value, rate</source>
        <translation>值、频率</translation>
    </message>
    <message>
        <source>Raw, count</source>
        <translation>原始值、计数</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>距今</translation>
    </message>
</context>
<context>
    <name>binnacle::TreeView</name>
    <message>
        <source>Nothing matches the filter.</source>
        <translation>没有符合筛选条件的内容。</translation>
    </message>
</context>
<context>
    <name>binnacle::UdpLink</name>
    <message>
        <source>No host is called %1: check the spelling</source>
        <translation>找不到主机 %1：请检查拼写</translation>
    </message>
    <message>
        <source>UDP port %1 is in use: close the other ground station, or choose another port</source>
        <translation>UDP 端口 %1 已被占用：请关闭其他地面站，或换一个端口</translation>
    </message>
    <message>
        <source>%1 is not an address of this computer: use udpout to reach another</source>
        <translation>%1 不是本机地址：要连接其他主机，请使用 udpout</translation>
    </message>
    <message>
        <source>Cannot use UDP port %1: %2</source>
        <translation>无法使用 UDP 端口 %1：%2</translation>
    </message>
</context>
<context>
    <name>binnacle::ValueRangeDialog</name>
    <message>
        <source>Value range</source>
        <translation>数值范围</translation>
    </message>
    <message>
        <source>Leave both ends empty to fit the range to the lines</source>
        <translation>两端留空则范围适应曲线</translation>
    </message>
    <message>
        <source>Right axis from</source>
        <translation>右轴下限</translation>
    </message>
    <message>
        <source>Left axis from</source>
        <translation>左轴下限</translation>
    </message>
    <message>
        <source>Right axis to</source>
        <translation>右轴上限</translation>
    </message>
    <message>
        <source>Left axis to</source>
        <translation>左轴上限</translation>
    </message>
    <message>
        <source>An axis needs both its ends, the lower first.</source>
        <translation>轴需要两个端点，且下限在前。</translation>
    </message>
</context>
<context>
    <name>binnacle::VehiclePanel</name>
    <message>
        <source>Vehicle</source>
        <translation>载具</translation>
    </message>
    <message>
        <source>The vehicle that the MAVLink panels show</source>
        <translation>MAVLink 面板所显示的载具</translation>
    </message>
</context>
<context>
    <name>binnacle::XyPanel</name>
    <message>
        <source>The two have no valid samples at the same time.</source>
        <translation>两者没有同一时刻的有效样本。</translation>
    </message>
    <message>
        <source>No line can be fitted: there are too few points, or one of the two never changes.</source>
        <translation>无法拟合直线：点数太少，或其中一项从不变化。</translation>
    </message>
    <message>
        <source>%1 per %2</source>
        <translation>%1 每 %2</translation>
    </message>
    <message>
        <source>Slope %1, %2 at x = 0, correlation %3, from %4 points.</source>
        <translation>斜率 %1，x = 0 时为 %2，相关系数 %3，共 %4 个点。</translation>
    </message>
    <message>
        <source>The line fits poorly.</source>
        <translation>直线拟合较差。</translation>
    </message>
    <message>
        <source>That is a resistance of %1, if the charge changed little meanwhile.</source>
        <translation>若其间电量变化不大，则电阻为 %1。</translation>
    </message>
    <message>
        <source>Standard pairs</source>
        <translation>标准组合</translation>
    </message>
    <message>
        <source>Choose a standard pair of fields</source>
        <translation>选择一对标准字段</translation>
    </message>
    <message>
        <source>X axis</source>
        <translation>X 轴</translation>
    </message>
    <message>
        <source>A field or an expression</source>
        <translation>字段或表达式</translation>
    </message>
    <message>
        <source>Y axis</source>
        <translation>Y 轴</translation>
    </message>
    <message>
        <source>There are none for this device</source>
        <translation>此设备没有可选项</translation>
    </message>
    <message>
        <source>Name a field for each axis, or choose a standard pair with the button at the left.</source>
        <translation>为每个轴输入字段名，或用左侧按钮选择标准组合。</translation>
    </message>
    <message>
        <source>Fitted line</source>
        <translation>拟合直线</translation>
    </message>
</context>
<context>
    <name>binnacle::helm::AdmiralPanel</name>
    <message>
        <source>This radio is a helm. To run a game from here, press Referee in the Game panel, or connect a radio with the role “admiral”.</source>
        <translation>此电台是舵台。要从这里主持比赛，请点击“比赛”面板中的“当裁判”，或以“admiral”角色连接电台。</translation>
    </message>
    <message>
        <source>%1 +%2</source>
        <translation>%1 +%2</translation>
    </message>
    <message>
        <source>Add points. One point is 10 mL in the other team&apos;s goal.</source>
        <translation>加分。向对方得分池注入 10 mL 得一分。</translation>
    </message>
    <message>
        <source>%1 goal active</source>
        <translation>%1 得分池已激活</translation>
    </message>
    <message>
        <source>Make this the goal that counts</source>
        <translation>激活此得分池，使其计分</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Start the game, once every pair is ready or bypassed</source>
        <translation>在所有船组都已就绪或跳过后开始比赛</translation>
    </message>
    <message>
        <source>Field stop</source>
        <translation>全场停止</translation>
    </message>
    <message>
        <source>Hard-reset every helm and boat at once. All must pair again.</source>
        <translation>立即硬复位所有舵台和船，之后都须重新配对。</translation>
    </message>
    <message>
        <source>Switch by the clock</source>
        <translation>定时切换</translation>
    </message>
    <message>
        <source>Change the active goal at fixed times</source>
        <translation>按固定间隔切换激活的得分池</translation>
    </message>
    <message>
        <source>End</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>End the game. Boats can still sail home.</source>
        <translation>结束比赛。船仍可返航。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Take back the last points or foul. A penalty that was sent runs on.</source>
        <translation>撤销上一次记分或犯规。已发出的罚停仍会继续。</translation>
    </message>
    <message>
        <source>Bypass</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Start without waiting for the chosen pair</source>
        <translation>开赛时不等待所选船组</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Resets, pings, team and boat of the chosen pair</source>
        <translation>所选船组的复位、ping、队伍和船</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>List a helm that the game is to wait for</source>
        <translation>将比赛要等待的舵台加入列表</translation>
    </message>
    <message>
        <source>Helm %1</source>
        <translation>舵台 %1</translation>
    </message>
    <message>
        <source>Foul</source>
        <translation>犯规</translation>
    </message>
    <message>
        <source>Count a foul, and stand the chosen boat down for 10 s</source>
        <translation>记一次犯规，并将所选的船罚停 10 s</translation>
    </message>
    <message>
        <source>Stand down</source>
        <translation>罚停</translation>
    </message>
    <message>
        <source>Hold the chosen boat still for 10 s, with no foul</source>
        <translation>让所选的船停止 10 s，不记犯规</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>扫描</translation>
    </message>
    <message>
        <source>Ping every helm, and list those that answer</source>
        <translation>ping 所有舵台，并列出有应答的</translation>
    </message>
    <message>
        <source>Let the helm join the game</source>
        <translation>让舵台加入比赛</translation>
    </message>
    <message>
        <source>Ping the helm</source>
        <translation>Ping 舵台</translation>
    </message>
    <message>
        <source>Hard-reset the helm</source>
        <translation>硬复位舵台</translation>
    </message>
    <message>
        <source>Ping the boat</source>
        <translation>Ping 船</translation>
    </message>
    <message>
        <source>Soft-reset the boat</source>
        <translation>软复位船</translation>
    </message>
    <message>
        <source>Hard-reset the boat</source>
        <translation>硬复位船</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>队伍</translation>
    </message>
    <message>
        <source>Expected boat</source>
        <translation>预期的船</translation>
    </message>
    <message>
        <source>Whichever it pairs with</source>
        <translation>任何与之配对的船</translation>
    </message>
    <message>
        <source>Boat %1</source>
        <translation>船 %1</translation>
    </message>
    <message>
        <source>Take off the list</source>
        <translation>移出列表</translation>
    </message>
    <message>
        <source>Every pair is ready.</source>
        <translation>所有船组均已就绪。</translation>
    </message>
    <message>
        <source>Cannot start: %1.</source>
        <translation>无法开始：%1。</translation>
    </message>
    <message>
        <source>Choose a pair in the table first.</source>
        <translation>请先在表格中选择一对。</translation>
    </message>
    <message>
        <source>Choose a pair whose boat is known.</source>
        <translation>请选择已知船只的一对。</translation>
    </message>
</context>
<context>
    <name>binnacle::helm::ConsolePanel</name>
    <message>
        <source>Pump</source>
        <translation>水泵</translation>
    </message>
    <message>
        <source>Switch the pump on or off, or hold P</source>
        <translation>开关水泵，或按住 P</translation>
    </message>
    <message>
        <source>Special 1</source>
        <translation>技能 1</translation>
    </message>
    <message>
        <source>Special 2</source>
        <translation>技能 2</translation>
    </message>
    <message>
        <source>Sensors</source>
        <translation>传感器</translation>
    </message>
    <message>
        <source>Steer as the original helm did, with eight magnetic sensors in place of the wheel</source>
        <translation>像原版舵台那样，用八个磁传感器代替舵轮操舵</translation>
    </message>
    <message>
        <source>Hold this, or the 1 key. On a real boat, its builders decide what it does.</source>
        <translation>按住此按钮或 1 键。在真实的船上，其作用由制作者决定。</translation>
    </message>
    <message>
        <source>Hold this, or the 2 key. A simulated boat has one boost in 15 s.</source>
        <translation>按住此按钮或 2 键。模拟船每 15 秒可加速一次。</translation>
    </message>
    <message>
        <source>Touch the iButton</source>
        <translation>触碰 iButton</translation>
    </message>
    <message>
        <source>The helm and the boat pair once both have touched the same key</source>
        <translation>舵台和船触碰同一把钥匙后即可配对</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>重赛</translation>
    </message>
    <message>
        <source>Play again, with the same players</source>
        <translation>与相同的玩家再赛一场</translation>
    </message>
    <message>
        <source>Horn</source>
        <translation>喇叭</translation>
    </message>
    <message>
        <source>Boost</source>
        <translation>加速</translation>
    </message>
</context>
<context>
    <name>binnacle::helm::FrameModel</name>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>To, from</source>
        <translation>收发方</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>内容</translation>
    </message>
</context>
<context>
    <name>binnacle::helm::FramesPanel</name>
    <message>
        <source>Assign</source>
        <translation>指定</translation>
    </message>
    <message>
        <source>Say which message the chosen payload is. The profile takes its bytes at once.</source>
        <translation>指定所选载荷是哪种消息。配置会立即采用其字节。</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Routine</source>
        <translation>常规帧</translation>
    </message>
    <message>
        <source>Also show steering, pings, goals and good send statuses</source>
        <translation>同时显示操舵、ping、得分池和发送成功的状态</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>What goes to and comes from the radio appears here.</source>
        <translation>与电台之间收发的内容会显示在这里。</translation>
    </message>
</context>
<context>
    <name>binnacle::helm::GamePanel</name>
    <message>
        <source>Play a match</source>
        <translation>进行比赛</translation>
    </message>
    <message>
        <source>Start a match against the computer, with you at a helm</source>
        <translation>由你掌舵，与电脑比赛</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Sail and pump alone, with no clock</source>
        <translation>独自航行和喷水，不计时</translation>
    </message>
    <message>
        <source>Referee</source>
        <translation>当裁判</translation>
    </message>
    <message>
        <source>Run a match of computer helms from the Admiral panel</source>
        <translation>在“总指挥”面板中主持一场电脑舵台之间的比赛</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>Take a boat of your team in a match that another Binnacle hosts</source>
        <translation>在另一个 Binnacle 主办的比赛中接管本队的一艘船</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>The computer and port where the match is hosted</source>
        <translation>主办比赛的计算机和端口</translation>
    </message>
    <message>
        <source>Your team</source>
        <translation>你的队伍</translation>
    </message>
    <message>
        <source>Decides the key that you touch</source>
        <translation>决定你触碰哪把钥匙</translation>
    </message>
    <message>
        <source>Boats a side</source>
        <translation>每队船数</translation>
    </message>
    <message>
        <source>The computer sails those that nobody else does</source>
        <translation>无人驾驶的船由电脑驾驶</translation>
    </message>
    <message>
        <source>How well the computer&apos;s helms play, on both teams</source>
        <translation>双方电脑舵台的水平</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>A full goal ends the match sooner</source>
        <translation>得分池注满时比赛提前结束</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>第二位玩家</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Lets another Binnacle join on port %1. From the network, anyone who can reach this computer may.</source>
        <translation>允许另一个 Binnacle 通过端口 %1 加入。选择“网络”时，任何能访问本机的人都可加入。</translation>
    </message>
    <message>
        <source>The share of radio packets that never arrive</source>
        <translation>未能送达的无线数据包所占比例</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Radio delay</source>
        <translation>电台延迟</translation>
    </message>
    <message>
        <source>How long each packet is in the air</source>
        <translation>每个数据包在空中传输的时间</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>While others may join: how many computers, this one included, the match waits for. Later ones take over a computer&apos;s boat.</source>
        <translation>允许他人加入时，比赛要等待的计算机数量（含本机）。之后加入的将接管电脑的船。</translation>
    </message>
    <message>
        <source>Two players on one team need at least two boats a side</source>
        <translation>两位玩家同队时，每队至少需要两艘船</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>您的名字</translation>
    </message>
    <message>
        <source>The other players see it beside your boat</source>
        <translation>其他玩家会在您的船旁看到它</translation>
    </message>
    <message>
        <source>Computer&apos;s skill</source>
        <translation>电脑水平</translation>
    </message>
    <message>
        <source>Shares the keyboard: W, A, S, D to steer, F to pump, Q for the horn, E for a boost</source>
        <translation>共用键盘：W、A、S、D 操舵，F 抽水，Q 鸣笛，E 加速</translation>
    </message>
    <message>
        <source>Who may join</source>
        <translation>谁可以加入</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>无人</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>The network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Radio loss</source>
        <translation>无线丢包</translation>
    </message>
    <message>
        <source>Players, with you</source>
        <translation>玩家总数（含你）</translation>
    </message>
</context>
<context>
    <name>binnacle::helm::HelmPanel</name>
    <message>
        <source>This change</source>
        <translation>此更改</translation>
    </message>
    <message>
        <source>JSON files (*.json)</source>
        <translation>JSON 文件 (*.json)</translation>
    </message>
</context>
<context>
    <name>binnacle::helm::KeptList</name>
    <message>
        <source>%1 could not be read, so nothing is saved to it. %2</source>
        <translation>无法读取 %1，因此不会向其中保存任何内容。%2</translation>
    </message>
</context>
<context>
    <name>binnacle::helm::KeyBar</name>
    <message>
        <source>Touch key</source>
        <translation>触碰钥匙</translation>
    </message>
    <message>
        <source>Read this key, and call for the boat that has touched the same one</source>
        <translation>读取此钥匙，并呼叫触碰过同一把钥匙的船</translation>
    </message>
    <message>
        <source>Unpair</source>
        <translation>解除配对</translation>
    </message>
    <message>
        <source>Forget the key and the boat. A real boat must be reset too.</source>
        <translation>清除钥匙和配对的船。真船也须复位。</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>钥匙</translation>
    </message>
    <message>
        <source>An iButton&apos;s 16, 14 or 12 hex digits, or the last 4 of its serial number. A USB reader can type here.</source>
        <translation>iButton 的 16、14 或 12 位十六进制数，或其序列号的后 4 位。USB 读取器可直接在此输入。</translation>
    </message>
    <message>
        <source>Key digits</source>
        <translation>钥匙号码</translation>
    </message>
</context>
<context>
    <name>binnacle::helm::KeyRing</name>
    <message>
        <source>Key ring</source>
        <translation>钥匙串</translation>
    </message>
    <message>
        <source>Touch a key that you have used before, or read a 1-Wire probe</source>
        <translation>触碰用过的钥匙，或读取 1-Wire 探头</translation>
    </message>
    <message>
        <source>Keys that you touch are kept here</source>
        <translation>触碰过的钥匙会保存在这里</translation>
    </message>
    <message>
        <source>Read the 1-Wire probe</source>
        <translation>读取 1-Wire 探头</translation>
    </message>
    <message>
        <source>Forget these keys</source>
        <translation>清除这些钥匙</translation>
    </message>
    <message>
        <source>%1 and %2 are the same key to the game, which reads only %3</source>
        <translation>比赛只读取 %3，因此 %1 和 %2 被视为同一把钥匙</translation>
    </message>
</context>
<context>
    <name>binnacle::helm::LampPanel</name>
    <message>
        <source>Boat</source>
        <translation>船</translation>
    </message>
    <message>
        <source>The number of the boat that answered</source>
        <translation>应答的船的编号</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>队伍</translation>
    </message>
    <message>
        <source>From the key: odd is red, even is blue</source>
        <translation>由钥匙决定：奇数为红队，偶数为蓝队</translation>
    </message>
    <message>
        <source>Active goal</source>
        <translation>激活的得分池</translation>
    </message>
    <message>
        <source>The goal that counts now, as the admiral last announced</source>
        <translation>当前计分的得分池，以总指挥最近一次宣布为准</translation>
    </message>
    <message>
        <source>Bytes sent</source>
        <translation>发送的字节</translation>
    </message>
    <message>
        <source>The navigation byte and the special byte of the last packet, in hex</source>
        <translation>上一个数据包的导航字节和技能字节（十六进制）</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>钥匙</translation>
    </message>
    <message>
        <source>A key has been read</source>
        <translation>已读取钥匙</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>已匹配</translation>
    </message>
    <message>
        <source>A boat has answered</source>
        <translation>已有船应答</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>比赛中</translation>
    </message>
    <message>
        <source>The game is on</source>
        <translation>比赛进行中</translation>
    </message>
    <message>
        <source>Stand down</source>
        <translation>罚停</translation>
    </message>
    <message>
        <source>A penalty holds the boat still</source>
        <translation>船因受罚而停止</translation>
    </message>
</context>
<context>
    <name>binnacle::helm::PondWidget</name>
    <message>
        <source>Pond</source>
        <translation>水池</translation>
    </message>
    <message>
        <source>The simulated pond, 12 m by 8 m. Your water lands on the dotted ring ahead of your boat.</source>
        <translation>模拟水池，12 m × 8 m。你喷出的水会落在船前方的虚线圆环处。</translation>
    </message>
</context>
<context>
    <name>binnacle::helm::ProfilePanel</name>
    <message>
        <source>Profile</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Double-click a value to change it. Bytes and addresses are hex, times are milliseconds, and switches are 0 or 1.</source>
        <translation>双击数值可修改。字节和地址为十六进制，时间以毫秒计，开关为 0 或 1。</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>设置项</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Give these values to the connected radio&apos;s helm or admiral, until it is disconnected</source>
        <translation>将这些值应用于已连接电台的舵台或总指挥，直到断开连接</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Save these values, to connect with profile=FILE later</source>
        <translation>保存这些值，以便日后用 profile=FILE 连接</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Read a profile from a file</source>
        <translation>从文件读取配置</translation>
    </message>
    <message>
        <source>Standard values</source>
        <translation>标准值</translation>
    </message>
    <message>
        <source>Go back to the standard values</source>
        <translation>恢复为标准值</translation>
    </message>
    <message>
        <source>Save the profile</source>
        <translation>保存配置</translation>
    </message>
    <message>
        <source>Open a profile</source>
        <translation>打开配置</translation>
    </message>
    <message>
        <source>JSON files (*.json)</source>
        <translation>JSON 文件 (*.json)</translation>
    </message>
    <message>
        <source>%1 cannot be used as a profile. %2</source>
        <translation>%1 无法用作配置。%2</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>our guess</source>
        <translation>我们的推测</translation>
    </message>
    <message>
        <source>2008 teams</source>
        <translation>2008 年参赛队</translation>
    </message>
    <message>
        <source>Some values are guesses, so a 2008 boat may need others.</source>
        <translation>部分值是推测的，2008 年的船可能需要其他值。</translation>
    </message>
</context>
<context>
    <name>binnacle::helm::RadioPanel</name>
    <message>
        <source>Delivered</source>
        <translation>送达率</translation>
    </message>
    <message>
        <source>Of the last 25 packets to one receiver, the share that its radio acknowledged</source>
        <translation>发往同一接收方的最近 25 个数据包中，得到对方电台确认的比例</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>信号</translation>
    </message>
    <message>
        <source>The strength of the last packet heard. A boat that is being steered sends none.</source>
        <translation>最近收到的数据包的信号强度。正被操纵的船不发送数据包。</translation>
    </message>
    <message>
        <source>Stray bytes</source>
        <translation>杂散字节</translation>
    </message>
    <message>
        <source>Bytes from the radio that were not part of a good frame. Many mean a wrong baud rate or API mode.</source>
        <translation>来自电台但不属于有效帧的字节。数量多说明波特率或 API 模式有误。</translation>
    </message>
    <message>
        <source>Serial number</source>
        <translation>序列号</translation>
    </message>
    <message>
        <source>The radio&apos;s 64-bit address</source>
        <translation>电台的 64 位地址</translation>
    </message>
    <message>
        <source>Firmware</source>
        <translation>固件</translation>
    </message>
    <message>
        <source>The radio&apos;s VR value</source>
        <translation>电台的 VR 值</translation>
    </message>
    <message>
        <source>API mode</source>
        <translation>API 模式</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>信道</translation>
    </message>
    <message>
        <source>PAN id</source>
        <translation>PAN ID</translation>
    </message>
    <message>
        <source>The radio&apos;s %1 setting, in hex. Enter sets it until the radio loses power.</source>
        <translation>电台的 %1 设置（十六进制）。按 Enter 设置，电台断电后失效。</translation>
    </message>
    <message>
        <source>Write to flash…</source>
        <translation>写入闪存…</translation>
    </message>
    <message>
        <source>Make the radio keep these settings without power</source>
        <translation>让电台断电后仍保留这些设置</translation>
    </message>
    <message>
        <source>The radio will keep these settings, also when another program uses it.</source>
        <translation>电台将保留这些设置，其他程序使用它时也是如此。</translation>
    </message>
    <message>
        <source>Write to flash</source>
        <translation>写入闪存</translation>
    </message>
    <message>
        <source>Read again</source>
        <translation>重新读取</translation>
    </message>
    <message>
        <source>Ask the radio for its settings</source>
        <translation>向电台查询其设置</translation>
    </message>
    <message>
        <source>nothing sent</source>
        <translation>尚未发送</translation>
    </message>
    <message>
        <source>nothing heard</source>
        <translation>尚未收到</translation>
    </message>
    <message>
        <source>not read</source>
        <translation>未读取</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>模拟</translation>
    </message>
</context>
<context>
    <name>binnacle::helm::ScorePanel</name>
    <message>
        <source>Results</source>
        <translation>比赛结果</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>结束时间</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红队</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝队</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Boats</source>
        <translation>船数</translation>
    </message>
    <message>
        <source>Fouls</source>
        <translation>犯规</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水域</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>记分牌</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>Fill the screen with the scoreboard. Escape closes it.</source>
        <translation>全屏显示记分牌。按 Esc 关闭。</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Save a copy of these results as JSON</source>
        <translation>将这些结果另存为 JSON</translation>
    </message>
    <message>
        <source>Results are kept as each match ends</source>
        <translation>每场比赛结束时会保存结果</translation>
    </message>
    <message>
        <source>Export the results</source>
        <translation>导出比赛结果</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>real</source>
        <translation>真实</translation>
    </message>
    <message>
        <source>The matches that end appear here, newest first.</source>
        <translation>结束的比赛会显示在这里，最新的在前。</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>船</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>队伍</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>The boats of a simulated match appear here.</source>
        <translation>模拟比赛的船会显示在此处。</translation>
    </message>
    <message>
        <source>A team&apos;s score also holds the other team&apos;s own goals, and what its boats&apos; points lose in rounding.</source>
        <translation>队伍得分还包含对方的乌龙球，以及各船得分取整时舍去的部分。</translation>
    </message>
</context>
<context>
    <name>binnacle::helm::Scoreboard</name>
    <message>
        <source>Scoreboard</source>
        <translation>记分牌</translation>
    </message>
    <message>
        <source>The score, the time left and the goal that counts now</source>
        <translation>比分、剩余时间和当前计分的得分池</translation>
    </message>
    <message>
        <source>%1. Red %2, Blue %3</source>
        <translation>%1。红队 %2，蓝队 %3</translation>
    </message>
    <message>
        <source>The score is known only to an admiral, or on a simulated pond.</source>
        <translation>只有总指挥或在模拟水池中才能得知比分。</translation>
    </message>
</context>
<context>
    <name>binnacle::helm::Wheel</name>
    <message>
        <source>Wheel and throttle</source>
        <translation>舵轮和油门</translation>
    </message>
    <message>
        <source>Drag sideways to steer and up or down for speed, or hold the arrow keys. Let go to stop.</source>
        <translation>左右拖动以转向，上下拖动以调速，或按住方向键。松开即停止。</translation>
    </message>
</context>
<context>
    <name>binnacle::mavlink::DialectDownload</name>
    <message>
        <source>Cannot download %1: %2</source>
        <translation>无法下载 %1：%2</translation>
    </message>
    <message>
        <source>%1 does not have the expected checksum, so nothing was kept</source>
        <translation>%1 的校验和与预期不符，因此未保留任何内容</translation>
    </message>
</context>
<context>
    <name>binnacle::mavlink::DialectPanel</name>
    <message>
        <source>Find a message, field, enum or id</source>
        <translation>查找消息、字段、枚举或 ID</translation>
    </message>
    <message>
        <source>Definitions</source>
        <translation>定义</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Id, type</source>
        <translation>ID、类型</translation>
    </message>
    <message>
        <source>Wire</source>
        <translation>传输布局</translation>
    </message>
    <message>
        <source>File, unit</source>
        <translation>文件、单位</translation>
    </message>
    <message>
        <source>No definition matches.</source>
        <translation>没有匹配的定义。</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Add definitions</source>
        <translation>添加定义</translation>
    </message>
    <message>
        <source>Decode with more than the built-in messages</source>
        <translation>使用内置消息以外的定义解码</translation>
    </message>
    <message>
        <source>the built-in set</source>
        <translation>内置定义</translation>
    </message>
    <message>
        <source>%1 messages and %2 enums, from %3.</source>
        <translation>%1 种消息和 %2 个枚举，来自 %3。</translation>
    </message>
</context>
<context>
    <name>binnacle::mavlink::FrameBytes</name>
    <message>
        <source>Frame bytes</source>
        <translation>帧字节</translation>
    </message>
    <message>
        <source>header</source>
        <translation>帧头</translation>
    </message>
    <message>
        <source>payload</source>
        <translation>载荷</translation>
    </message>
    <message>
        <source>signature</source>
        <translation>签名</translation>
    </message>
    <message>
        <source>Byte %1: %2</source>
        <translation>字节 %1：%2</translation>
    </message>
</context>
<context>
    <name>binnacle::mavlink::InspectorPanel</name>
    <message>
        <source>Id %1 always fails its CRC: a dialect mismatch.</source>
        <translation>ID %1 的 CRC 校验始终失败：方言不匹配。</translation>
    </message>
    <message>
        <source>%1 kinds of message have no definition.</source>
        <translation>有 %1 种消息没有定义。</translation>
    </message>
    <message>
        <source>Message ids %1 have no definition.</source>
        <translation>消息 ID %1 没有定义。</translation>
    </message>
    <message>
        <source>Message id %1 has no definition.</source>
        <translation>消息 ID %1 没有定义。</translation>
    </message>
    <message>
        <source>Find a message or a field</source>
        <translation>查找消息或字段</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>冻结</translation>
    </message>
    <message>
        <source>Hold these values still while the link goes on</source>
        <translation>冻结这些值，链路照常运行</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>No message has arrived yet.</source>
        <translation>尚未收到消息。</translation>
    </message>
    <message>
        <source>Add definitions</source>
        <translation>添加定义</translation>
    </message>
    <message>
        <source>Get the XML that defines these messages</source>
        <translation>获取定义这些消息的 XML</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy the chosen rows, or all that are open (Ctrl+C)</source>
        <translation>复制所选行，或所有已展开的行（Ctrl+C）</translation>
    </message>
    <message>
        <source>Copy the frame as hex</source>
        <translation>以十六进制复制帧</translation>
    </message>
    <message>
        <source>Ask for %1 at</source>
        <translation>请求 %1 的频率</translation>
    </message>
    <message>
        <source>No rate: stop it</source>
        <translation>停止发送</translation>
    </message>
    <message>
        <source>Its usual rate</source>
        <translation>默认频率</translation>
    </message>
</context>
<context>
    <name>binnacle::mavlink::MessageModel</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Value, rate</source>
        <translation>值、频率</translation>
    </message>
    <message>
        <source>Raw, count</source>
        <translation>原始值、计数</translation>
    </message>
    <message>
        <source>B/s</source>
        <translation>B/s</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>距今</translation>
    </message>
</context>
<context>
    <name>binnacle::mavlink::VehicleListPanel</name>
    <message>
        <source>Silent for %1</source>
        <translation>已静默 %1</translation>
    </message>
    <message>
        <source>%1, armed</source>
        <translation>%1，已解锁</translation>
    </message>
    <message>
        <source>not reported</source>
        <translation>未报告</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>GPS: %1. Altitude: %2. Click to show this vehicle in the other panels.</source>
        <translation>GPS：%1。高度：%2。点击可在其他面板中显示此载具。</translation>
    </message>
    <message>
        <source>Vehicles</source>
        <translation>载具</translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation>载具</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Battery</source>
        <translation>电池</translation>
    </message>
    <message>
        <source>Remaining</source>
        <translation>剩余电量</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>丢失</translation>
    </message>
    <message>
        <source>No vehicle has been heard yet.</source>
        <translation>尚未收到任何载具的数据。</translation>
    </message>
</context>
<context>
    <name>binnacle::roomba::Dashboard</name>
    <message>
        <source>Clean</source>
        <translation>清扫</translation>
    </message>
    <message>
        <source>Start a cleaning run. It goes on until it is stopped.</source>
        <translation>开始清扫，直到被停止。</translation>
    </message>
    <message>
        <source>Dock</source>
        <translation>回充</translation>
    </message>
    <message>
        <source>Send the robot to its dock</source>
        <translation>让机器人返回充电座</translation>
    </message>
    <message>
        <source>In Full the robot no longer stops at a cliff or when it is lifted.</source>
        <translation>在完全模式下，机器人遇到悬崖或被抬起时不再停止。</translation>
    </message>
    <message>
        <source>Go to Full</source>
        <translation>切换到完全模式</translation>
    </message>
    <message>
        <source>Drive with the arrow keys.</source>
        <translation>用方向键驾驶。</translation>
    </message>
    <message>
        <source>Safe does not hold on the dock. This reverses 30 cm in Full, and then goes to Safe.</source>
        <translation>在充电座上无法保持安全模式。此操作会以完全模式后退 30 cm，再切换到安全模式。</translation>
    </message>
    <message>
        <source>Let it charge</source>
        <translation>让它充电</translation>
    </message>
    <message>
        <source>Go to Passive</source>
        <translation>切换到被动模式</translation>
    </message>
    <message>
        <source>%1 mm/s</source>
        <translation>%1 mm/s</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>The top speed for the keys and the stick</source>
        <translation>键盘和摇杆的最高速度</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>局部</translation>
    </message>
    <message>
        <source>Clean around where the robot stands</source>
        <translation>清扫机器人所在位置的周围</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>Clean until the battery is low</source>
        <translation>持续清扫，直到电量不足</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>电源</translation>
    </message>
    <message>
        <source>Switch the robot off</source>
        <translation>关闭机器人</translation>
    </message>
    <message>
        <source>Choose Safe to drive.</source>
        <translation>选择“安全”即可驾驶。</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>The wheels do not turn as told. The robot may have fallen back to Passive unseen.</source>
        <translation>轮子未按命令转动。机器人可能已退回被动模式而未被察觉。</translation>
    </message>
    <message>
        <source>Back off in Full</source>
        <translation>以完全模式退出</translation>
    </message>
    <message>
        <source>Go to Full and back off</source>
        <translation>切换到完全模式并后退</translation>
    </message>
    <message>
        <source>Go to Safe</source>
        <translation>切到“安全”</translation>
    </message>
    <message>
        <source>Take control of the robot</source>
        <translation>接管机器人</translation>
    </message>
    <message>
        <source>Wake it</source>
        <translation>唤醒</translation>
    </message>
    <message>
        <source>Send the signal that wakes the robot, and go to Passive</source>
        <translation>发送唤醒信号，并切到“被动”</translation>
    </message>
    <message>
        <source>The robot is in Safe.</source>
        <translation>机器人处于“安全”模式。</translation>
    </message>
</context>
<context>
    <name>binnacle::roomba::Gauges</name>
    <message>
        <source>Battery</source>
        <translation>电池</translation>
    </message>
    <message>
        <source>Charger</source>
        <translation>充电器</translation>
    </message>
    <message>
        <source>Voltage</source>
        <translation>电压</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>电流</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Charge as a share of capacity.</source>
        <translation>电量占容量的比例。</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>剩余时间</translation>
    </message>
    <message>
        <source>The charge divided by the current of the last few seconds.</source>
        <translation>电量除以最近几秒的电流。</translation>
    </message>
    <message>
        <source>The charging state.</source>
        <translation>充电状态。</translation>
    </message>
    <message>
        <source>The bar runs from 13 V to 18.5 V.</source>
        <translation>指示条的范围为 13 V 到 18.5 V。</translation>
    </message>
    <message>
        <source>Negative while the battery discharges.</source>
        <translation>电池放电时为负值。</translation>
    </message>
    <message>
        <source>The battery&apos;s temperature.</source>
        <translation>电池的温度。</translation>
    </message>
    <message>
        <source>Double-click to plot it.</source>
        <translation>双击可绘制曲线。</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
</context>
<context>
    <name>binnacle::roomba::LinkPanel</name>
    <message>
        <source>Requests</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>Wire time</source>
        <translation>传输时间</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>频率</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>The robot has not answered yet.</source>
        <translation>机器人尚未应答。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>型号</translation>
    </message>
    <message>
        <source>The detected model. Choose another if it is wrong.</source>
        <translation>检测到的型号。如有误，请另选。</translation>
    </message>
    <message>
        <source>Baud</source>
        <translation>波特率</translation>
    </message>
    <message>
        <source>Change the rate of the robot and the port. The robot keeps it until it loses power.</source>
        <translation>更改机器人和端口的波特率。机器人会保持该值，直到断电。</translation>
    </message>
    <message>
        <source>Sensors</source>
        <translation>传感器</translation>
    </message>
    <message>
        <source>How the sensors are read. A robot that cannot stream is polled by groups.</source>
        <translation>传感器的读取方式。不支持数据流的机器人按分组轮询。</translation>
    </message>
    <message>
        <source>How often this group is polled. The line carries about 40 requests a second in all.</source>
        <translation>此分组的轮询频率。线路每秒总共可承载约 40 个请求。</translation>
    </message>
    <message>
        <source>Firmware %1.</source>
        <translation>固件 %1。</translation>
    </message>
    <message>
        <source>The robot printed: %1</source>
        <translation>机器人输出：%1</translation>
    </message>
    <message>
        <source>The quickest way</source>
        <translation>最快的方式</translation>
    </message>
    <message>
        <source>One group at a time</source>
        <translation>逐组</translation>
    </message>
    <message>
        <source>All at once</source>
        <translation>一次全部</translation>
    </message>
    <message>
        <source>The simulated robot is another model. Start a simulator of this one in its place?</source>
        <translation>模拟的机器人是另一种型号。要改为启动此型号的模拟器吗？</translation>
    </message>
    <message>
        <source>Simulate it</source>
        <translation>模拟此型号</translation>
    </message>
    <message>
        <source>The way is measured by the wheel encoders, so rounding loses nothing.</source>
        <translation>路程由车轮编码器测量，因此取整不会造成损失。</translation>
    </message>
    <message>
        <source>Read at %1 and driving at %2 mm/s, rounding loses %3 of the distance.</source>
        <translation>以 %1 读取、%2 mm/s 行驶时，取整会损失 %3 的距离。</translation>
    </message>
    <message>
        <source>Read at %1 and turning at %2°/s, rounding loses %3 of the turn.</source>
        <translation>以 %1 读取、%2°/s 转动时，取整会损失 %3 的转角。</translation>
    </message>
    <message>
        <source>Read at %1, rounding would lose %2 of the distance at %3 mm/s.</source>
        <translation>以 %1 读取时，若以 %3 mm/s 行驶，取整会损失 %2 的距离。</translation>
    </message>
</context>
<context>
    <name>binnacle::roomba::MapCanvas</name>
    <message>
        <source>Odometry map</source>
        <translation>里程计地图</translation>
    </message>
    <message>
        <source>Bump</source>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>Cliff</source>
        <translation>悬崖</translation>
    </message>
    <message>
        <source>Dirt</source>
        <translation>污垢</translation>
    </message>
    <message>
        <source>Lost reading</source>
        <translation>读数丢失</translation>
    </message>
    <message>
        <source>Where the wheels say that the robot has been. Slip makes it drift. With the simulator, its room is drawn too, and a dashed ring shows where the robot really is. Drag that to carry the robot. Scroll to zoom.</source>
        <translation>车轮所报告的机器人行经路线。打滑会使其漂移。使用模拟器时还会画出房间，虚线圆环表示机器人的真实位置。拖动圆环可搬动机器人。滚动可缩放。</translation>
    </message>
    <message>
        <source>Estimate from the wheels</source>
        <translation>车轮估计的位置</translation>
    </message>
    <message>
        <source>True place</source>
        <translation>真实位置</translation>
    </message>
</context>
<context>
    <name>binnacle::roomba::MapPanel</name>
    <message>
        <source>Ahead</source>
        <translation>向前</translation>
    </message>
    <message>
        <source>How far the robot is ahead of where it started</source>
        <translation>机器人位于起点前方多远</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>向左</translation>
    </message>
    <message>
        <source>How far the robot is to the left of where it started</source>
        <translation>机器人位于起点左侧多远</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>Travelled</source>
        <translation>路程</translation>
    </message>
    <message>
        <source>The length of its way, forward or backward</source>
        <translation>行驶的总路程，含前进和后退</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Look closer, and follow the robot</source>
        <translation>放大并跟随机器人</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Show the whole map</source>
        <translation>显示整张地图</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Clear the map, and start from where the robot stands</source>
        <translation>清空地图，并以机器人当前位置为起点</translation>
    </message>
    <message>
        <source>Distance to go</source>
        <translation>行驶距离</translation>
    </message>
    <message>
        <source>Negative goes backward</source>
        <translation>负值为后退</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>行驶</translation>
    </message>
    <message>
        <source>Drive this far. It slows near the goal, and stops at a bump.</source>
        <translation>行驶这段距离。接近目标时减速，碰撞时停止。</translation>
    </message>
    <message>
        <source>Angle to turn</source>
        <translation>转动角度</translation>
    </message>
    <message>
        <source>Positive turns left</source>
        <translation>正值为左转</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>转向</translation>
    </message>
    <message>
        <source>Turn on the spot by this angle</source>
        <translation>原地转动此角度</translation>
    </message>
    <message>
        <source>Calibrate</source>
        <translation>校准</translation>
    </message>
    <message>
        <source>Correct the odometry for this robot and this floor</source>
        <translation>针对这台机器人和当前地面校正里程计</translation>
    </message>
    <message>
        <source>Distance factor</source>
        <translation>距离系数</translation>
    </message>
    <message>
        <source>Go a few metres and measure them. Multiply this factor by the true distance over the one shown.</source>
        <translation>行驶几米并实测距离。将此系数乘以实际距离与显示距离之比。</translation>
    </message>
    <message>
        <source>Turn factor</source>
        <translation>转角系数</translation>
    </message>
    <message>
        <source>Turn 720 degrees and see where the robot ends. Multiply this factor by the true angle over the one shown.</source>
        <translation>转动 720 度，看机器人最终的朝向。将此系数乘以实际角度与显示角度之比。</translation>
    </message>
    <message>
        <source>Part of the way is missing. Readings lost: %1</source>
        <translation>缺少一部分路程。丢失的读数：%1</translation>
    </message>
    <message>
        <source>Its direction, counter-clockwise from the one it started in</source>
        <translation>相对起始方向的朝向，逆时针为正</translation>
    </message>
</context>
<context>
    <name>binnacle::roomba::ModeDiagram</name>
    <message>
        <source>Modes</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>The arrows are the ways between the modes. A button takes the robot along them.</source>
        <translation>箭头表示模式之间的切换路径。点击按钮，机器人会沿路径切换。</translation>
    </message>
    <message>
        <source>Switch the robot off</source>
        <translation>关闭机器人</translation>
    </message>
    <message>
        <source>Wake a sleeping robot, which then goes on to Passive. On OI it also stops the interface of one that is awake.</source>
        <translation>唤醒休眠的机器人，随后它会进入被动模式。对于已唤醒的 OI 机器人，则会停止其接口。</translation>
    </message>
    <message>
        <source>Watch while the robot cleans or charges</source>
        <translation>在机器人清扫或充电时监视</translation>
    </message>
    <message>
        <source>Drive it. It stops by itself at a cliff, when lifted and on its charger.</source>
        <translation>驾驶机器人。遇到悬崖、被抬起或连上充电器时，它会自行停止。</translation>
    </message>
    <message>
        <source>Drive it with its cliff and wheel-drop protection off</source>
        <translation>在关闭悬崖和轮子悬空保护的情况下驾驶</translation>
    </message>
    <message>
        <source>This robot is On only between waking and Passive.</source>
        <translation>这台机器人只在唤醒后、进入被动模式前处于开机模式。</translation>
    </message>
    <message>
        <source>A Create 1 has no command for sleep. Press its Power button.</source>
        <translation>Create 1 没有休眠命令。请按它的 Power 键。</translation>
    </message>
    <message>
        <source>Mode assumed</source>
        <translation>推定的模式</translation>
    </message>
    <message>
        <source>Read from the robot</source>
        <translation>读自机器人</translation>
    </message>
    <message>
        <source>Mode unknown</source>
        <translation>模式未知</translation>
    </message>
</context>
<context>
    <name>binnacle::roomba::NoteRoll</name>
    <message>
        <source>Notes</source>
        <translation>音符</translation>
    </message>
    <message>
        <source>Click a note to choose it. Up and Down change its pitch, and Delete removes it.</source>
        <translation>点击音符以选中。上、下方向键改变音高，Delete 键删除。</translation>
    </message>
    <message>
        <source>Strike the keys, or open or paste an RTTTL ring tone.</source>
        <translation>弹奏琴键，或打开、粘贴 RTTTL 铃声。</translation>
    </message>
</context>
<context>
    <name>binnacle::roomba::OutputsPanel</name>
    <message>
        <source>Run this motor</source>
        <translation>运行此电机</translation>
    </message>
    <message>
        <source>Its power. Below zero, a brush turns the other way.</source>
        <translation>电机功率。为负值时刷子反转。</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>指示灯</translation>
    </message>
    <message>
        <source>Light this LED</source>
        <translation>点亮此 LED</translation>
    </message>
    <message>
        <source>Power light: green to red</source>
        <translation>电源灯：绿到红</translation>
    </message>
    <message>
        <source>The colour of the power light</source>
        <translation>电源灯的颜色</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>亮度</translation>
    </message>
    <message>
        <source>The brightness of the power light</source>
        <translation>电源灯的亮度</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>数码管</translation>
    </message>
    <message>
        <source>Up to four characters for the robot&apos;s display</source>
        <translation>在机器人显示屏上显示的字符，最多四个</translation>
    </message>
    <message>
        <source>Side brush</source>
        <translation>边刷</translation>
    </message>
    <message>
        <source>Vacuum</source>
        <translation>吸尘电机</translation>
    </message>
    <message>
        <source>Main brush</source>
        <translation>主刷</translation>
    </message>
    <message>
        <source>Driver %1</source>
        <translation>驱动器 %1</translation>
    </message>
    <message>
        <source>%1 power</source>
        <translation>%1 功率</translation>
    </message>
    <message>
        <source>%1 light</source>
        <translation>%1 指示灯</translation>
    </message>
</context>
<context>
    <name>binnacle::roomba::Piano</name>
    <message>
        <source>Keyboard</source>
        <translation>琴键</translation>
    </message>
    <message>
        <source>Click a key to add its note. Left and Right choose a key, and Enter strikes it.</source>
        <translation>点击琴键以添加音符。左、右方向键选择琴键，Enter 键弹奏。</translation>
    </message>
</context>
<context>
    <name>binnacle::roomba::SchedulePanel</name>
    <message>
        <source>Clean on this day</source>
        <translation>在这一天清扫</translation>
    </message>
    <message>
        <source>Start on %1</source>
        <translation>%1 的开始时间</translation>
    </message>
    <message>
        <source>When the robot starts by itself</source>
        <translation>机器人自动启动的时间</translation>
    </message>
    <message>
        <source>Send schedule</source>
        <translation>发送预约</translation>
    </message>
    <message>
        <source>Replace the robot&apos;s schedule with this one</source>
        <translation>用此预约替换机器人的预约</translation>
    </message>
    <message>
        <source>Set clock</source>
        <translation>设置时钟</translation>
    </message>
    <message>
        <source>Set the robot&apos;s day and time to this computer&apos;s</source>
        <translation>将机器人的星期和时间设为与本机一致</translation>
    </message>
    <message>
        <source>The robot&apos;s own schedule cannot be read back.</source>
        <translation>无法读回机器人中的预约。</translation>
    </message>
    <message>
        <source>This schedule was sent.</source>
        <translation>此预约已发送。</translation>
    </message>
    <message>
        <source>The changes are not sent yet.</source>
        <translation>更改尚未发送。</translation>
    </message>
    <message>
        <source>The clock was set to %1, %2.</source>
        <translation>时钟已设为 %1 %2。</translation>
    </message>
</context>
<context>
    <name>binnacle::roomba::SensorsPanel</name>
    <message>
        <source>Find a sensor</source>
        <translation>查找传感器</translation>
    </message>
    <message>
        <source>Sensor values</source>
        <translation>传感器值</translation>
    </message>
    <message>
        <source>Packet</source>
        <translation>数据包</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Nothing has arrived yet.</source>
        <translation>尚未收到任何数据。</translation>
    </message>
</context>
<context>
    <name>binnacle::roomba::SimulatorPanel</name>
    <message>
        <source>Lift</source>
        <translation>抬起</translation>
    </message>
    <message>
        <source>Pick the robot up, or put it down</source>
        <translation>抬起或放下机器人</translation>
    </message>
    <message>
        <source>Charger</source>
        <translation>充电器</translation>
    </message>
    <message>
        <source>Plug the charger in, or pull it out</source>
        <translation>插入或拔出充电器</translation>
    </message>
    <message>
        <source>Carry to</source>
        <translation>搬到</translation>
    </message>
    <message>
        <source>Put the robot down somewhere else, and reset the odometry</source>
        <translation>把机器人放到别处，并重置里程计</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Facing the wall</source>
        <translation>面向墙壁</translation>
    </message>
    <message>
        <source>Facing the stairs</source>
        <translation>面向楼梯</translation>
    </message>
    <message>
        <source>Facing the virtual wall</source>
        <translation>面向虚拟墙</translation>
    </message>
    <message>
        <source>Facing the dirt</source>
        <translation>面向污垢</translation>
    </message>
    <message>
        <source>The dock</source>
        <translation>充电座</translation>
    </message>
    <message>
        <source>Remote</source>
        <translation>遥控器</translation>
    </message>
    <message>
        <source>Press a key of the remote control</source>
        <translation>按下遥控器的一个按键</translation>
    </message>
    <message>
        <source>Jam</source>
        <translation>卡住</translation>
    </message>
    <message>
        <source>Block a motor, so that it draws too much current</source>
        <translation>卡住一个电机，使其电流过大</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Side brush</source>
        <translation>边刷</translation>
    </message>
    <message>
        <source>Vacuum</source>
        <translation>吸尘电机</translation>
    </message>
    <message>
        <source>Main brush</source>
        <translation>主刷</translation>
    </message>
    <message>
        <source>Right wheel</source>
        <translation>右轮</translation>
    </message>
    <message>
        <source>Left wheel</source>
        <translation>左轮</translation>
    </message>
    <message>
        <source>Make the serial line misbehave</source>
        <translation>让串口线路出现异常</translation>
    </message>
    <message>
        <source>Loses bytes</source>
        <translation>丢失字节</translation>
    </message>
    <message>
        <source>Gains bytes</source>
        <translation>多出字节</translation>
    </message>
    <message>
        <source>Carries text</source>
        <translation>夹杂文本</translation>
    </message>
    <message>
        <source>Silent</source>
        <translation>静默</translation>
    </message>
    <message>
        <source>Press this button of the robot</source>
        <translation>按下机器人的这个按键</translation>
    </message>
    <message>
        <source>The robot&apos;s buttons</source>
        <translation>机器人的按键</translation>
    </message>
    <message>
        <source>%1 button</source>
        <translation>%1 键</translation>
    </message>
    <message>
        <source>Cable fault</source>
        <translation>线缆故障</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>binnacle::roomba::SongPanel</name>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Play the tune on the robot, 16 notes at a time</source>
        <translation>在机器人上播放乐曲，每次发送 16 个音符</translation>
    </message>
    <message>
        <source>End the tune</source>
        <translation>结束播放</translation>
    </message>
    <message>
        <source>End the tune after the notes that the robot already has</source>
        <translation>播完机器人已收到的音符后结束</translation>
    </message>
    <message>
        <source>Note length</source>
        <translation>音符时值</translation>
    </message>
    <message>
        <source>The length of the chosen note, and of the next that you add</source>
        <translation>所选音符及下一个添加的音符的时值</translation>
    </message>
    <message>
        <source>Dotted</source>
        <translation>附点</translation>
    </message>
    <message>
        <source>Half as long again</source>
        <translation>时值延长一半</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>休止符</translation>
    </message>
    <message>
        <source>Add a silence</source>
        <translation>添加休止符</translation>
    </message>
    <message>
        <source>Remove the note</source>
        <translation>删除音符</translation>
    </message>
    <message>
        <source>Remove the chosen note, or else the last</source>
        <translation>删除所选音符；未选中时删除最后一个</translation>
    </message>
    <message>
        <source>Tempo</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Quarter notes a minute</source>
        <translation>每分钟的四分音符数</translation>
    </message>
    <message>
        <source> bpm</source>
        <translation> bpm</translation>
    </message>
    <message>
        <source>RTTTL</source>
        <translation>RTTTL</translation>
    </message>
    <message>
        <source>The tune as a ring tone. Type or paste one here.</source>
        <translation>乐曲的铃声文本。可在此输入或粘贴。</translation>
    </message>
    <message>
        <source>Name:d=4,o=5,b=120:c,8e,g.</source>
        <translation>Name:d=4,o=5,b=120:c,8e,g.</translation>
    </message>
    <message>
        <source>Ring tones (*.rtttl *.rtx *.txt);;All files (*)</source>
        <translation>铃声 (*.rtttl *.rtx *.txt);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Start a new tune</source>
        <translation>新建乐曲</translation>
    </message>
    <message>
        <source>Open a ring tone</source>
        <translation>打开铃声</translation>
    </message>
    <message>
        <source>Save the tune</source>
        <translation>保存乐曲</translation>
    </message>
    <message>
        <source>Cannot open %1: %2</source>
        <translation>无法打开 %1：%2</translation>
    </message>
    <message>
        <source>The tune has no notes.</source>
        <translation>乐曲中没有音符。</translation>
    </message>
</context>
<context>
    <name>binnacle::roomba::TopView</name>
    <message>
        <source>Top view</source>
        <translation>俯视图</translation>
    </message>
    <message>
        <source>The robot from above, front at the top. Point at a part to see its name.</source>
        <translation>机器人俯视图，上方为前。指向某个部件可查看其名称。</translation>
    </message>
    <message>
        <source>%1: yes</source>
        <translation>%1：是</translation>
    </message>
    <message>
        <source>%1: no</source>
        <translation>%1：否</translation>
    </message>
    <message>
        <source>No fresh readings</source>
        <translation>没有新读数</translation>
    </message>
    <message>
        <source>All clear</source>
        <translation>一切正常</translation>
    </message>
    <message>
        <source>Dirt %1</source>
        <translation>污垢 %1</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>刷子</translation>
    </message>
    <message>
        <source>Vacuum</source>
        <translation>吸尘电机</translation>
    </message>
    <message>
        <source>No infrared</source>
        <translation>无红外信号</translation>
    </message>
    <message>
        <source>Driver %1</source>
        <translation>驱动器 %1</translation>
    </message>
</context>
<context>
    <name>binnacle::srv1::BoardPanel</name>
    <message>
        <source>Lit while %1 reads high</source>
        <translation>%1 为高电平时点亮</translation>
    </message>
    <message>
        <source>Pin %1</source>
        <translation>引脚 %1</translation>
    </message>
    <message>
        <source>Make %1 an input, or drive it low or high</source>
        <translation>将 %1 设为输入，或输出低电平、高电平</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>低</translation>
    </message>
    <message>
        <source>High</source>
        <translation>高</translation>
    </message>
    <message>
        <source>Left track</source>
        <translation>左履带</translation>
    </message>
    <message>
        <source>Right track</source>
        <translation>右履带</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>持续时间</translation>
    </message>
    <message>
        <source>L</source>
        <translation>左</translation>
    </message>
    <message>
        <source>R</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Timed move</source>
        <translation>定时移动</translation>
    </message>
    <message>
        <source>The robot times this itself, and takes no stop until it is over</source>
        <translation>由机器人自行计时，结束前不接受停止命令</translation>
    </message>
    <message>
        <source>Picture quality</source>
        <translation>图像质量</translation>
    </message>
    <message>
        <source>JPEG quality: 1 is the best and slowest</source>
        <translation>JPEG 质量：1 最佳，也最慢</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>Quality %1</source>
        <translation>质量 %1</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>视频</translation>
    </message>
    <message>
        <source>Fetch pictures. Without them a slow link answers sooner.</source>
        <translation>获取图像。关闭后，慢速链路的响应会更快。</translation>
    </message>
    <message>
        <source>Lasers</source>
        <translation>激光</translation>
    </message>
    <message>
        <source>Switch the laser pointers</source>
        <translation>开关激光指示器</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>测距</translation>
    </message>
    <message>
        <source>Measure ahead with the lasers</source>
        <translation>用激光测量前方距离</translation>
    </message>
    <message>
        <source>Flash text</source>
        <translation>闪存文本</translation>
    </message>
    <message>
        <source>The text in the robot&apos;s flash. It shares its place with the stored program.</source>
        <translation>机器人闪存中的文本。它与存储的程序共用同一空间。</translation>
    </message>
    <message>
        <source>Text in flash</source>
        <translation>闪存中的文本</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>写入</translation>
    </message>
    <message>
        <source>Replace what is in flash with this text</source>
        <translation>用此文本替换闪存中的内容</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>Read the text in flash</source>
        <translation>读取闪存中的文本</translation>
    </message>
    <message>
        <source>Battery low</source>
        <translation>电量低</translation>
    </message>
    <message>
        <source>%1 cm</source>
        <translation>%1 cm</translation>
    </message>
</context>
<context>
    <name>binnacle::srv1::CameraPanel</name>
    <message>
        <source>Follow</source>
        <translation>跟随</translation>
    </message>
    <message>
        <source>The robot steers toward this colour, and stops when it loses it</source>
        <translation>机器人朝此颜色行驶，丢失目标时停止</translation>
    </message>
    <message>
        <source>Picture size</source>
        <translation>图像尺寸</translation>
    </message>
    <message>
        <source>The picture size. It is made smaller while the robot moves on a slow link.</source>
        <translation>图像尺寸。链路较慢时，机器人运动期间会自动缩小。</translation>
    </message>
    <message>
        <source>No columns</source>
        <translation>不显示列</translation>
    </message>
    <message>
        <source>First gap from below (vs)</source>
        <translation>自下而上首个空缺（vs）</translation>
    </message>
    <message>
        <source>First match from below (vf)</source>
        <translation>自下而上首个匹配（vf）</translation>
    </message>
    <message>
        <source>Matches in each column (vn)</source>
        <translation>每列的匹配数（vn）</translation>
    </message>
    <message>
        <source>Free floor of bin 0 (scan)</source>
        <translation>色槽 0 的空闲地面（scan）</translation>
    </message>
    <message>
        <source>This size hangs a robot that has the OV7725 camera, until it is power-cycled.</source>
        <translation>此尺寸会使装有 OV7725 摄像头的机器人死机，直到断电重启。</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>仍然使用</translation>
    </message>
    <message>
        <source>Sample a colour first</source>
        <translation>请先采样一种颜色</translation>
    </message>
    <message>
        <source>Copy bin as a vc command</source>
        <translation>将色槽复制为 vc 命令</translation>
    </message>
    <message>
        <source>Copy bin as BASIC</source>
        <translation>将色槽复制为 BASIC 代码</translation>
    </message>
    <message>
        <source>Copy bin as C</source>
        <translation>将色槽复制为 C 代码</translation>
    </message>
    <message>
        <source>Connect an SRV-1 to see through its camera, or open a picture to pick colours from.</source>
        <translation>连接 SRV-1 以查看摄像头画面，或打开图像从中取色。</translation>
    </message>
    <message>
        <source>Send to robot</source>
        <translation>发送到机器人</translation>
    </message>
    <message>
        <source>Write the bins that the robot does not hold yet</source>
        <translation>写入机器人上还没有的色槽</translation>
    </message>
    <message>
        <source>Solid outlines are the robot&apos;s; dashed ones are predicted.</source>
        <translation>实线轮廓来自机器人，虚线是预测的。</translation>
    </message>
    <message>
        <source>Fitting method</source>
        <translation>拟合方法</translation>
    </message>
    <message>
        <source>A robust fit ignores stray cells and adds a margin. Exact is the robot&apos;s own vg: the least and greatest of every cell in the box.</source>
        <translation>稳健拟合会忽略杂色格并留出余量。精确即机器人自带的 vg：取选框内所有格的最小值和最大值。</translation>
    </message>
    <message>
        <source>Robust fit</source>
        <translation>稳健拟合</translation>
    </message>
    <message>
        <source>Exact (vg)</source>
        <translation>精确（vg）</translation>
    </message>
    <message>
        <source>Take the robot&apos;s colours</source>
        <translation>采用机器人的颜色</translation>
    </message>
</context>
<context>
    <name>binnacle::srv1::DrivePanel</name>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>How fast the keys, the stick and a gamepad drive</source>
        <translation>键盘、摇杆和手柄的驾驶速度</translation>
    </message>
    <message>
        <source>Wander</source>
        <translation>漫游</translation>
    </message>
    <message>
        <source>The robot samples the floor into bin 0, and drives where it is clear</source>
        <translation>机器人将地面采样到色槽 0，并驶向无障碍处</translation>
    </message>
    <message>
        <source>Sample floor</source>
        <translation>地面采样</translation>
    </message>
    <message>
        <source>Sample the floor into bin 0, without driving</source>
        <translation>将地面采样到色槽 0，但不行驶</translation>
    </message>
    <message>
        <source>Failsafe</source>
        <translation>失控保护</translation>
    </message>
    <message>
        <source>The robot stops by itself when it no longer hears us</source>
        <translation>机器人收不到本机信号时自行停止</translation>
    </message>
    <message>
        <source>Fast keypad</source>
        <translation>小键盘高速</translation>
    </message>
    <message>
        <source>The robot&apos;s higher speed range for the keypad&apos;s moves</source>
        <translation>小键盘移动时使用机器人的高速档</translation>
    </message>
</context>
<context>
    <name>binnacle::srv1::ProgramPanel</name>
    <message>
        <source>Upload</source>
        <translation>上传</translation>
    </message>
    <message>
        <source>Store the program on the robot, and read it back</source>
        <translation>将程序存入机器人，并回读校验</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Send &quot;x&quot;, on which the examples end. The robot has no break key.</source>
        <translation>发送“x”，示例程序收到后会结束。机器人没有中断键。</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Errors, and what may go wrong on a real robot. Click one to go to it.</source>
        <translation>错误，以及在真实机器人上可能出现的问题。点击可跳转。</translation>
    </message>
    <message>
        <source>Program size</source>
        <translation>程序大小</translation>
    </message>
    <message>
        <source>How much of the robot&apos;s store the program fills, as it will be sent</source>
        <translation>程序按实际发送的大小占用机器人多少存储空间</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>A robot&apos;s firmware holds one of the two, and does not say which</source>
        <translation>机器人的固件只支持其中一种，且不会告知是哪种</translation>
    </message>
    <message>
        <source>Programs (*.bas *.c *.txt);;All files (*)</source>
        <translation>程序 (*.bas *.c *.txt);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Avoid obstacles (BASIC)</source>
        <translation>避障（BASIC）</translation>
    </message>
    <message>
        <source>Drive a square (BASIC)</source>
        <translation>走正方形（BASIC）</translation>
    </message>
    <message>
        <source>Chase a ball (C)</source>
        <translation>追球（C）</translation>
    </message>
    <message>
        <source>Count on the pins (C)</source>
        <translation>用引脚计数（C）</translation>
    </message>
    <message>
        <source>Try in simulator</source>
        <translation>模拟试运行</translation>
    </message>
    <message>
        <source>Run the program on a simulated robot of its own</source>
        <translation>在单独的模拟机器人上运行程序</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message numerus="yes">
        <source>⚠ %1 bytes too long</source>
        <translation>
            <numerusform>⚠ 超出 %1 字节</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 bytes</source>
        <translation>%1 / %2 字节</translation>
    </message>
    <message>
        <source>Upload anyway</source>
        <translation>仍然上传</translation>
    </message>
    <message>
        <source>No program is running</source>
        <translation>没有程序在运行</translation>
    </message>
    <message>
        <source>Run this program on the robot. It is uploaded first, unless the robot holds it.</source>
        <translation>在机器人上运行此程序。若机器人中还没有，会先上传。</translation>
    </message>
    <message>
        <source>Program text</source>
        <translation>程序文本</translation>
    </message>
    <message>
        <source>The program. F6 leaves the editor.</source>
        <translation>程序。F6 离开编辑器。</translation>
    </message>
    <message>
        <source>The robot holds another program, which this one will replace.</source>
        <translation>机器人中存有另一个程序，它将被此程序替换。</translation>
    </message>
    <message>
        <source>The robot may hold another program, which this one will replace.</source>
        <translation>机器人中可能存有另一个程序，它将被此程序替换。</translation>
    </message>
    <message>
        <source>Upload and run</source>
        <translation>上传并运行</translation>
    </message>
</context>
<context>
    <name>binnacle::srv1::RobotPicker</name>
    <message>
        <source>Cell %1, %2   Y %3  U %4  V %5</source>
        <translation>格 %1, %2   Y %3  U %4  V %5</translation>
    </message>
    <message>
        <source>%1 fps   %2 kB/s</source>
        <translation>%1 帧/秒   %2 kB/s</translation>
    </message>
    <message>
        <source>No video while a program runs</source>
        <translation>程序运行期间没有视频</translation>
    </message>
    <message>
        <source>No new picture</source>
        <translation>没有新图像</translation>
    </message>
    <message>
        <source>Video is off</source>
        <translation>视频已关闭</translation>
    </message>
    <message>
        <source>Wandering and floor sampling overwrite bin 0.</source>
        <translation>漫游和地面采样会覆盖色槽 0。</translation>
    </message>
    <message numerus="yes">
        <source>The robot matched %1 cells, the preview %2. Trust the solid outlines.</source>
        <translation>
            <numerusform>机器人匹配了 %1 格，预览为 %2 格。请以实线轮廓为准。</numerusform>
        </translation>
    </message>
    <message>
        <source>The robot holds another colour in this bin.</source>
        <translation>机器人的这个色槽中是另一种颜色。</translation>
    </message>
</context>
<context>
    <name>binnacle::srv1::RoomMap</name>
    <message>
        <source>Simulated room</source>
        <translation>模拟房间</translation>
    </message>
    <message>
        <source>Drag a ball or a robot to move it. Double-click a ball to set it rolling.</source>
        <translation>拖动球或机器人可移动它。双击球可让它滚动。</translation>
    </message>
</context>
<context>
    <name>binnacle::srv1::SimulatorPanel</name>
    <message>
        <source>Roll a ball</source>
        <translation>滚动一个球</translation>
    </message>
    <message>
        <source>Set a ball rolling, or stop it</source>
        <translation>让球滚动或停下</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>橙色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝队</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红队</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄色</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>Drag a ball or a robot to move it.</source>
        <translation>拖动球或机器人可移动它。</translation>
    </message>
</context>
<context>
    <name>binnacle::srv1::SwarmPanel</name>
    <message>
        <source>Assign ids</source>
        <translation>分配 ID</translation>
    </message>
    <message>
        <source>Put every robot that has no id yet in swarm mode</source>
        <translation>让所有还没有 ID 的机器人进入集群模式</translation>
    </message>
    <message>
        <source>Robots</source>
        <translation>机器人</translation>
    </message>
    <message>
        <source>Click the robot that the camera, the keys and the other panels should have</source>
        <translation>点击要由摄像头、键盘和其他面板使用的机器人</translation>
    </message>
    <message>
        <source>Find id</source>
        <translation>查找 ID</translation>
    </message>
    <message>
        <source>Type the two hex digits of a robot that is already in swarm mode, and press Enter</source>
        <translation>输入已处于集群模式的机器人的两位十六进制 ID，然后按 Enter</translation>
    </message>
    <message>
        <source>New id</source>
        <translation>新 ID</translation>
    </message>
    <message>
        <source>Have the chosen robot take another id, as when two share one</source>
        <translation>让所选机器人换一个 ID，例如两台 ID 相同时</translation>
    </message>
    <message>
        <source>Simulate three</source>
        <translation>模拟三台</translation>
    </message>
    <message>
        <source>Connect to three simulated robots on one radio</source>
        <translation>连接共用一个电台的三台模拟机器人</translation>
    </message>
    <message>
        <source>All wander</source>
        <translation>全部漫游</translation>
    </message>
    <message>
        <source>Every robot samples the floor and wanders, until it is halted</source>
        <translation>所有机器人采样地面并漫游，直到停车</translation>
    </message>
    <message>
        <source>All robots</source>
        <translation>所有机器人</translation>
    </message>
    <message>
        <source>A robot stays in swarm mode until it is power-cycled. Answers can collide on the air, so switch robots on one at a time, and assign after each.</source>
        <translation>机器人会保持集群模式，直到断电重启。应答可能在空中冲突，因此请逐台开机，每开一台就分配一次。</translation>
    </message>
    <message>
        <source>Robots on this radio</source>
        <translation>此电台上的机器人</translation>
    </message>
    <message>
        <source>Robots that share a radio need ids.</source>
        <translation>共用电台的机器人需要 ID。</translation>
    </message>
    <message>
        <source>Several robots answer: assign ids.</source>
        <translation>有多台机器人应答：请分配 ID。</translation>
    </message>
    <message>
        <source>A swarm answers: find an id, or take a new one.</source>
        <translation>有集群应答：请查找 ID，或换一个新 ID。</translation>
    </message>
    <message>
        <source>Robot %1 (chosen)</source>
        <translation>机器人 %1（已选）</translation>
    </message>
    <message>
        <source>Robot %1</source>
        <translation>机器人 %1</translation>
    </message>
</context>
<context>
    <name>binnacle::srv1::Terminal</name>
    <message>
        <source>Detect the end</source>
        <translation>检测结束</translation>
    </message>
    <message>
        <source>Power-cycle</source>
        <translation>断电重启</translation>
    </message>
    <message>
        <source>Switch the simulated robot off and on</source>
        <translation>将模拟机器人关机再开机</translation>
    </message>
    <message>
        <source>Program output</source>
        <translation>程序输出</translation>
    </message>
    <message>
        <source>What the running program prints</source>
        <translation>运行中的程序输出的内容</translation>
    </message>
    <message>
        <source>The program&apos;s output appears here.</source>
        <translation>程序的输出将显示在这里。</translation>
    </message>
    <message>
        <source>Program input</source>
        <translation>程序输入</translation>
    </message>
    <message>
        <source>Enter sends this to the running program, with no line end</source>
        <translation>按 Enter 将此内容发送给运行中的程序，不带换行符</translation>
    </message>
    <message>
        <source>Input for the program</source>
        <translation>给程序的输入</translation>
    </message>
    <message>
        <source>Send V each second to learn when the program has ended. A program that reads input will see it as 86.</source>
        <translation>每秒发送一个 V 以检测程序何时结束。读取输入的程序会读到 86。</translation>
    </message>
    <message>
        <source>Running. The robot sends no video and takes no commands until it ends.</source>
        <translation>运行中。程序结束前，机器人不发送视频，也不接受命令。</translation>
    </message>
    <message>
        <source>Not running</source>
        <translation>未运行</translation>
    </message>
    <message>
        <source>⚠ It was sent &quot;x&quot;. If it goes on, only a power cycle will stop it.</source>
        <translation>⚠ 已发送“x”。若程序仍在运行，只能断电重启来停止。</translation>
    </message>
    <message>
        <source>The first %1 bytes of output were dropped.</source>
        <translation>输出的前 %1 字节已丢弃。</translation>
    </message>
    <message>
        <source>No program is running</source>
        <translation>没有程序在运行</translation>
    </message>
    <message>
        <source>No robot is connected.</source>
        <translation>未连接机器人。</translation>
    </message>
</context>
<context>
    <name>binnacle::srv1::TopView</name>
    <message>
        <source>Top view</source>
        <translation>俯视图</translation>
    </message>
    <message>
        <source>Infrared echo counts on four sides, higher for nearer, or a Blackfin&apos;s sonar distances. The tracks show the speeds that were last commanded.</source>
        <translation>四个方向的红外回波计数（越近越大），或 Blackfin 的声呐距离。履带显示最近一次命令的速度。</translation>
    </message>
    <message>
        <source>%1 old</source>
        <translation>%1 前</translation>
    </message>
    <message>
        <source>Sonar</source>
        <translation>声呐</translation>
    </message>
    <message>
        <source>Infrared</source>
        <translation>红外</translation>
    </message>
    <message>
        <source>L %1</source>
        <translation>左 %1</translation>
    </message>
    <message>
        <source>R %1</source>
        <translation>右 %1</translation>
    </message>
    <message>
        <source>not fitted</source>
        <translation>未安装</translation>
    </message>
</context>
</TS>
