<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>kiln::Tr</name>
    <message>
        <source>--compile-only and --library exclude each other.</source>
        <translation>--compile-only 与 --library 不能同时使用。</translation>
    </message>
    <message>
        <source>--output %1 would overwrite an input.</source>
        <translation>--output %1 会覆盖输入文件。</translation>
    </message>
    <message>
        <source>options: %1</source>
        <translation>选项：%1</translation>
    </message>
    <message>
        <source>A binary serves one device, and %1 are chosen. Give --output one --device.</source>
        <translation>一个二进制文件只适用于一个设备，但选中了 %1 个。使用 --output 时请只指定一个 --device。</translation>
    </message>
    <message>
        <source>Building on %1…</source>
        <translation>正在 %1 上构建…</translation>
    </message>
    <message>
        <source>%1 gives no binary for this program.</source>
        <translation>%1 未提供此程序的二进制文件。</translation>
    </message>
    <message>
        <source>Stop at an object.</source>
        <translation>只编译为目标文件。</translation>
    </message>
    <message>
        <source>Link to a library.</source>
        <translation>链接为库。</translation>
    </message>
    <message>
        <source>Save the driver&apos;s binary. A .bin file is valid input.</source>
        <translation>保存驱动生成的二进制文件。.bin 文件可用作输入。</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1，位于 %2</translation>
    </message>
    <message>
        <source>Show the size of the build cache, or clear it.</source>
        <translation>显示构建缓存的大小，或清空缓存。</translation>
    </message>
    <message>
        <source>Remove every entry.</source>
        <translation>删除所有条目。</translation>
    </message>
    <message>
        <source>Also report uses of uninitialised values.</source>
        <translation>同时报告对未初始化值的使用。</translation>
    </message>
    <message>
        <source>Run a launch under Oclgrind: invalid accesses, data races and divergent barriers.</source>
        <translation>在 Oclgrind 下运行启动配置，检查非法访问、数据竞争和屏障分歧。</translation>
    </message>
    <message>
        <source>--launch and --build-only exclude each other.</source>
        <translation>--launch 与 --build-only 不能同时使用。</translation>
    </message>
    <message>
        <source>--report %1 would overwrite an input.</source>
        <translation>--report %1 会覆盖输入文件。</translation>
    </message>
    <message>
        <source>--vary %1: give math, std or opt.</source>
        <translation>--vary %1：请指定 math、std 或 opt。</translation>
    </message>
    <message>
        <source>--reference %1: give the number of a cell, from 1 to %2.</source>
        <translation>--reference %1：请指定单元格编号，范围为 1 到 %2。</translation>
    </message>
    <message>
        <source>One of the project&apos;s launches; by default the first.</source>
        <translation>项目中的一个启动配置，默认为第一个。</translation>
    </message>
    <message>
        <source>Compare the builds, and run nothing.</source>
        <translation>只比较构建，不运行。</translation>
    </message>
    <message>
        <source>Make the columns: math (each math option), std (each -cl-std) or opt.</source>
        <translation>生成各列：math（各数学选项）、std（各 -cl-std）或 opt。</translation>
    </message>
    <message>
        <source>The cell that results are held against, counted row by row; by default 1.</source>
        <translation>作为结果基准的单元格，逐行编号，默认为 1。</translation>
    </message>
    <message>
        <source>Save the matrix as .html, .csv or .json. Repeatable.</source>
        <translation>将矩阵保存为 .html、.csv 或 .json。可重复指定。</translation>
    </message>
    <message>
        <source>Compare devices and option sets by speed and by result, and name the options to blame.</source>
        <translation>按速度和结果比较设备与选项集，并指出导致差异的选项。</translation>
    </message>
    <message>
        <source>List the devices with their properties.</source>
        <translation>列出设备及其属性。</translation>
    </message>
    <message>
        <source>Choose the program&apos;s language with --language c, cpp or python.</source>
        <translation>请用 --language c、cpp 或 python 选择程序的语言。</translation>
    </message>
    <message>
        <source>Nothing is exported, since the project does not build on %1.</source>
        <translation>项目无法在 %1 上构建，因此未导出任何内容。</translation>
    </message>
    <message>
        <source>c, cpp or python.</source>
        <translation>c、cpp 或 python。</translation>
    </message>
    <message>
        <source>Write a host program that runs a launch without Kiln.</source>
        <translation>生成无需 Kiln 即可运行启动配置的主机程序。</translation>
    </message>
    <message>
        <source>import takes one file or folder.</source>
        <translation>import 只接受一个文件或文件夹。</translation>
    </message>
    <message>
        <source>Make a project of an Oclgrind .sim file or of the Intercept Layer&apos;s files.</source>
        <translation>从 Oclgrind 的 .sim 文件或 Intercept Layer 的文件创建项目。</translation>
    </message>
    <message>
        <source>An id, a part of a device&apos;s, platform&apos;s or driver&apos;s name, or &apos;all&apos;. Repeatable.</source>
        <translation>ID，设备、平台或驱动名称的一部分，或 &apos;all&apos;。可重复指定。</translation>
    </message>
    <message>
        <source>Also use the devices of the worker that this command, or this saved remote, starts. Repeatable.</source>
        <translation>同时使用由此命令或此已保存的远程机所启动的工作进程的设备。可重复指定。</translation>
    </message>
    <message>
        <source>Build options, as for clBuildProgram, in place of the project&apos;s.</source>
        <translation>构建选项（同 clBuildProgram），取代项目中的选项。</translation>
    </message>
    <message>
        <source>One of the project&apos;s option sets; by default the first.</source>
        <translation>项目中的一个选项集，默认为第一个。</translation>
    </message>
    <message>
        <source>An embedded header and its include name. Repeatable.</source>
        <translation>内嵌头文件及其包含名。可重复指定。</translation>
    </message>
    <message>
        <source>Options for clLinkProgram.</source>
        <translation>clLinkProgram 的选项。</translation>
    </message>
    <message>
        <source>Ask the driver even if Kiln has the result.</source>
        <translation>即使 Kiln 已缓存结果，也调用驱动。</translation>
    </message>
    <message>
        <source>The limit for each build or run; by default 120.</source>
        <translation>每次构建或运行的时限，默认为 120。</translation>
    </message>
    <message>
        <source>No input: name a project file, or source files.</source>
        <translation>没有输入：请指定项目文件或源文件。</translation>
    </message>
    <message>
        <source>--header %1: write it as NAME=FILE.</source>
        <translation>--header %1：请写成 NAME=FILE。</translation>
    </message>
    <message>
        <source>There is no option set &apos;%1&apos;. There are: %2</source>
        <translation>没有选项集“%1”。现有：%2</translation>
    </message>
    <message>
        <source>--timeout %1: give a number of seconds above 0.</source>
        <translation>--timeout %1：请指定大于 0 的秒数。</translation>
    </message>
    <message>
        <source>Looking for devices…</source>
        <translation>正在查找设备…</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>--save %1: write it as ARG=FILE.</source>
        <translation>--save %1：请写成 ARG=FILE。</translation>
    </message>
    <message>
        <source>--launch, --all and --kernel exclude each other.</source>
        <translation>--launch、--all 与 --kernel 不能同时使用。</translation>
    </message>
    <message>
        <source>The project has no launch. Add one, or give --kernel NAME to run with default arguments.</source>
        <translation>项目没有启动配置。请添加一个，或用 --kernel NAME 以默认参数运行。</translation>
    </message>
    <message>
        <source>check runs on Oclgrind, which --device does not name.</source>
        <translation>check 在 Oclgrind 上运行，但 --device 未指定它。</translation>
    </message>
    <message>
        <source>Kiln made this launch from the kernel&apos;s signature.</source>
        <translation>此启动配置由 Kiln 根据内核签名生成。</translation>
    </message>
    <message>
        <source>The launch &apos;%1&apos; has no buffer or image &apos;%2&apos;.</source>
        <translation>启动配置“%1”中没有缓冲区或图像“%2”。</translation>
    </message>
    <message>
        <source>Running %1 on %2…</source>
        <translation>正在 %2 上运行 %1…</translation>
    </message>
    <message>
        <source>One of the project&apos;s launches; by default the first. Repeatable.</source>
        <translation>项目中的一个启动配置，默认为第一个。可重复指定。</translation>
    </message>
    <message>
        <source>Every launch of the project.</source>
        <translation>项目中的所有启动配置。</translation>
    </message>
    <message>
        <source>No saved launch, but this kernel with default arguments.</source>
        <translation>不使用已保存的启动配置，以默认参数运行此内核。</translation>
    </message>
    <message>
        <source>Give --options once. Put all options into that one, or use compare.</source>
        <translation>--options 只能指定一次。请把所有选项写在其中，或改用 compare。</translation>
    </message>
    <message>
        <source>--save takes the buffers of one run. Choose one device and one launch.</source>
        <translation>--save 只保存单次运行的缓冲区。请选择一个设备和一个启动配置。</translation>
    </message>
    <message>
        <source>Usage: kiln-cli COMMAND [options]</source>
        <translation>用法：kiln-cli COMMAND [选项]</translation>
    </message>
    <message>
        <source>&apos;kiln-cli COMMAND --help&apos; lists a command&apos;s options.</source>
        <translation>“kiln-cli COMMAND --help”可列出命令的选项。</translation>
    </message>
    <message>
        <source>Exit codes: 0 all well, 1 the kernel&apos;s fault, 2 bad usage or input, 3 no device or a driver failure.</source>
        <translation>退出码：0 一切正常，1 内核有误，2 用法或输入有误，3 没有设备或驱动故障。</translation>
    </message>
    <message>
        <source>No command was given.</source>
        <translation>未指定命令。</translation>
    </message>
    <message>
        <source>There is no command &apos;%1&apos;.</source>
        <translation>没有命令“%1”。</translation>
    </message>
    <message>
        <source>Print one JSON document, and nothing else on stdout.</source>
        <translation>在 stdout 上只输出一个 JSON 文档。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Usage: kiln-cli %1 [options] %2</source>
        <translation>用法：kiln-cli %1 [选项] %2</translation>
    </message>
    <message>
        <source>%1 takes no operand, and was given &apos;%2&apos;.</source>
        <translation>%1 不接受操作数，但收到了“%2”。</translation>
    </message>
    <message>
        <source>The folder to write to. It is made if need be.</source>
        <translation>输出文件夹，不存在时自动创建。</translation>
    </message>
    <message>
        <source>Replace files that are already there.</source>
        <translation>替换已有的文件。</translation>
    </message>
    <message>
        <source>Name the folder to write to with --output DIR.</source>
        <translation>请用 --output DIR 指定输出文件夹。</translation>
    </message>
    <message>
        <source>%1 already has another %2. Choose another folder, or give --force to replace it.</source>
        <translation>%1 中已有内容不同的 %2。请另选文件夹，或用 --force 替换。</translation>
    </message>
    <message>
        <source>parse-log takes one log file, or - for standard input.</source>
        <translation>parse-log 接受一个日志文件，或用 - 表示标准输入。</translation>
    </message>
    <message>
        <source>The source that the log is about.</source>
        <translation>日志对应的源文件。</translation>
    </message>
    <message>
        <source>List the diagnostics of a build log from any machine.</source>
        <translation>列出来自任意机器的构建日志中的诊断信息。</translation>
    </message>
    <message>
        <source>Time this many executions after the warm-up.</source>
        <translation>预热后计时的执行次数。</translation>
    </message>
    <message>
        <source>Run a launch; show its printf output and time, and hold it against what is expected.</source>
        <translation>运行启动配置，显示 printf 输出和耗时，并与预期结果比对。</translation>
    </message>
    <message>
        <source>--seed %1: give a whole number from 0 up.</source>
        <translation>--seed %1：请指定非负整数。</translation>
    </message>
    <message>
        <source>%1 of %2 combinations</source>
        <translation>%2 种组合中的 %1 种</translation>
    </message>
    <message>
        <source>wrong: %1</source>
        <translation>结果错误：%1</translation>
    </message>
    <message>
        <source>skipped: %1</source>
        <translation>已跳过：%1</translation>
    </message>
    <message>
        <source>tune works on one device, and %1 are chosen. Give it one --device.</source>
        <translation>tune 只能在一个设备上进行，但选中了 %1 个。请只指定一个 --device。</translation>
    </message>
    <message>
        <source>One of the project&apos;s launches; by default the first with a &quot;tune&quot; key.</source>
        <translation>项目中的一个启动配置，默认为第一个带 &quot;tune&quot; 键的。</translation>
    </message>
    <message>
        <source>The most variants to try. A larger space is sampled.</source>
        <translation>最多尝试的变体数。搜索空间更大时进行抽样。</translation>
    </message>
    <message>
        <source>Decides the sample.</source>
        <translation>决定抽样结果。</translation>
    </message>
    <message>
        <source>Search macro values and work-group sizes for the fastest variant that is right.</source>
        <translation>搜索宏取值和工作组大小，找出结果正确且最快的变体。</translation>
    </message>
    <message>
        <source>Write, build, run and compare OpenCL kernels.</source>
        <translation>编写、构建、运行和比较 OpenCL 内核。</translation>
    </message>
    <message>
        <source>Arc cosine, in radians.</source>
        <translation>反余弦，以弧度表示。</translation>
    </message>
    <message>
        <source>Arc sine, in radians.</source>
        <translation>反正弦，以弧度表示。</translation>
    </message>
    <message>
        <source>Arc tangent, in radians.</source>
        <translation>反正切，以弧度表示。</translation>
    </message>
    <message>
        <source>Inverse hyperbolic function.</source>
        <translation>反双曲函数。</translation>
    </message>
    <message>
        <source>Inverse trigonometric function, divided by pi.</source>
        <translation>反三角函数除以 pi。</translation>
    </message>
    <message>
        <source>Arc tangent of y / x, in the right quadrant.</source>
        <translation>y / x 的反正切，位于正确的象限。</translation>
    </message>
    <message>
        <source>atan2(y, x) divided by pi.</source>
        <translation>atan2(y, x) 除以 pi。</translation>
    </message>
    <message>
        <source>Cube root.</source>
        <translation>立方根。</translation>
    </message>
    <message>
        <source>Rounds up to an integer.</source>
        <translation>向上取整。</translation>
    </message>
    <message>
        <source>x with the sign of y.</source>
        <translation>取 x 的大小和 y 的符号。</translation>
    </message>
    <message>
        <source>Cosine of an angle in radians.</source>
        <translation>余弦，角度以弧度表示。</translation>
    </message>
    <message>
        <source>Sine of an angle in radians.</source>
        <translation>正弦，角度以弧度表示。</translation>
    </message>
    <message>
        <source>Tangent of an angle in radians.</source>
        <translation>正切，角度以弧度表示。</translation>
    </message>
    <message>
        <source>Hyperbolic function.</source>
        <translation>双曲函数。</translation>
    </message>
    <message>
        <source>Trigonometric function of pi * x.</source>
        <translation>pi * x 的三角函数。</translation>
    </message>
    <message>
        <source>Error function.</source>
        <translation>误差函数。</translation>
    </message>
    <message>
        <source>Complementary error function, 1 - erf(x).</source>
        <translation>互补误差函数，即 1 - erf(x)。</translation>
    </message>
    <message>
        <source>e to the power of x.</source>
        <translation>e 的 x 次幂。</translation>
    </message>
    <message>
        <source>2 to the power of x.</source>
        <translation>2 的 x 次幂。</translation>
    </message>
    <message>
        <source>10 to the power of x.</source>
        <translation>10 的 x 次幂。</translation>
    </message>
    <message>
        <source>exp(x) - 1, accurate near zero.</source>
        <translation>exp(x) - 1，在零附近也精确。</translation>
    </message>
    <message>
        <source>Absolute value of a floating-point number.</source>
        <translation>浮点数的绝对值。</translation>
    </message>
    <message>
        <source>x - y if that is positive, else zero.</source>
        <translation>x - y 为正时取该值，否则为零。</translation>
    </message>
    <message>
        <source>Rounds down to an integer.</source>
        <translation>向下取整。</translation>
    </message>
    <message>
        <source>a * b + c, rounded once.</source>
        <translation>a * b + c，只舍入一次。</translation>
    </message>
    <message>
        <source>The larger one; a NaN is passed over.</source>
        <translation>较大者；忽略 NaN。</translation>
    </message>
    <message>
        <source>The smaller one; a NaN is passed over.</source>
        <translation>较小者；忽略 NaN。</translation>
    </message>
    <message>
        <source>Remainder of x / y, with the sign of x.</source>
        <translation>x / y 的余数，符号与 x 相同。</translation>
    </message>
    <message>
        <source>x - floor(x), always below 1; stores floor(x).</source>
        <translation>x - floor(x)，总小于 1；并存储 floor(x)。</translation>
    </message>
    <message>
        <source>Splits x into a mantissa in [0.5, 1) and a power of two.</source>
        <translation>将 x 分解为 [0.5, 1) 内的尾数和 2 的幂。</translation>
    </message>
    <message>
        <source>sqrt(x * x + y * y) without overflow on the way.</source>
        <translation>sqrt(x * x + y * y)，中间过程不溢出。</translation>
    </message>
    <message>
        <source>The binary exponent, as an integer.</source>
        <translation>二进制指数，以整数表示。</translation>
    </message>
    <message>
        <source>x times 2 to the power of k.</source>
        <translation>x 乘以 2 的 k 次幂。</translation>
    </message>
    <message>
        <source>Logarithm of the absolute gamma function.</source>
        <translation>伽马函数绝对值的对数。</translation>
    </message>
    <message>
        <source>lgamma(x); stores the sign of the gamma function.</source>
        <translation>lgamma(x)；并存储伽马函数的符号。</translation>
    </message>
    <message>
        <source>Natural logarithm.</source>
        <translation>自然对数。</translation>
    </message>
    <message>
        <source>Logarithm to base 2.</source>
        <translation>以 2 为底的对数。</translation>
    </message>
    <message>
        <source>Logarithm to base 10.</source>
        <translation>以 10 为底的对数。</translation>
    </message>
    <message>
        <source>log(1 + x), accurate near zero.</source>
        <translation>log(1 + x)，在零附近也精确。</translation>
    </message>
    <message>
        <source>The binary exponent, as a floating-point number.</source>
        <translation>二进制指数，以浮点数表示。</translation>
    </message>
    <message>
        <source>a * b + c, with speed put before accuracy.</source>
        <translation>a * b + c，速度优先于精度。</translation>
    </message>
    <message>
        <source>The one of larger magnitude.</source>
        <translation>绝对值较大者。</translation>
    </message>
    <message>
        <source>The one of smaller magnitude.</source>
        <translation>绝对值较小者。</translation>
    </message>
    <message>
        <source>The fractional part, with the sign of x; stores the integral part.</source>
        <translation>小数部分，符号与 x 相同；并存储整数部分。</translation>
    </message>
    <message>
        <source>A quiet NaN that may carry the code.</source>
        <translation>可携带该代码的静默 NaN。</translation>
    </message>
    <message>
        <source>The next representable number after x towards y.</source>
        <translation>从 x 朝 y 方向的下一个可表示的数。</translation>
    </message>
    <message>
        <source>x to the power of y.</source>
        <translation>x 的 y 次幂。</translation>
    </message>
    <message>
        <source>x to an integer power.</source>
        <translation>x 的整数次幂。</translation>
    </message>
    <message>
        <source>x to the power of y, for x &gt;= 0.</source>
        <translation>x 的 y 次幂，要求 x &gt;= 0。</translation>
    </message>
    <message>
        <source>x - n * y, for the integer n nearest to x / y.</source>
        <translation>x - n * y，其中 n 是最接近 x / y 的整数。</translation>
    </message>
    <message>
        <source>remainder(x, y); stores the low bits of the quotient.</source>
        <translation>remainder(x, y)；并存储商的低位。</translation>
    </message>
    <message>
        <source>Rounds to the nearest integer, ties to even.</source>
        <translation>舍入到最近的整数，居中时取偶数。</translation>
    </message>
    <message>
        <source>The y-th root of x.</source>
        <translation>x 的 y 次方根。</translation>
    </message>
    <message>
        <source>Rounds to the nearest integer, ties away from zero.</source>
        <translation>舍入到最近的整数，居中时远离零。</translation>
    </message>
    <message>
        <source>1 / sqrt(x).</source>
        <translation>1 / sqrt(x)。</translation>
    </message>
    <message>
        <source>The sine; stores the cosine.</source>
        <translation>正弦；并存储余弦。</translation>
    </message>
    <message>
        <source>Square root.</source>
        <translation>平方根。</translation>
    </message>
    <message>
        <source>Gamma function.</source>
        <translation>伽马函数。</translation>
    </message>
    <message>
        <source>Rounds towards zero.</source>
        <translation>向零取整。</translation>
    </message>
    <message>
        <source>A faster form for float, with at least 10 bits of accuracy.</source>
        <translation>用于 float 的快速版本，精度至少 10 位。</translation>
    </message>
    <message>
        <source>The device&apos;s own instruction, whose range and accuracy are up to the device.</source>
        <translation>设备的原生指令，范围和精度由设备决定。</translation>
    </message>
    <message>
        <source>Distance between two points, through half_sqrt.</source>
        <translation>两点间的距离，用 half_sqrt 计算。</translation>
    </message>
    <message>
        <source>Length of a vector, through half_sqrt.</source>
        <translation>向量的长度，用 half_sqrt 计算。</translation>
    </message>
    <message>
        <source>The vector scaled to length 1, through half_rsqrt.</source>
        <translation>将向量归一化，用 half_rsqrt 计算。</translation>
    </message>
    <message>
        <source>Absolute value of an integer, as an unsigned one.</source>
        <translation>整数的绝对值，以无符号数返回。</translation>
    </message>
    <message>
        <source>|x - y| without overflow.</source>
        <translation>|x - y|，不会溢出。</translation>
    </message>
    <message>
        <source>x + y, saturated.</source>
        <translation>x + y，饱和运算。</translation>
    </message>
    <message>
        <source>x - y, saturated.</source>
        <translation>x - y，饱和运算。</translation>
    </message>
    <message>
        <source>(x + y) &gt;&gt; 1 without overflow.</source>
        <translation>(x + y) &gt;&gt; 1，不会溢出。</translation>
    </message>
    <message>
        <source>(x + y + 1) &gt;&gt; 1 without overflow.</source>
        <translation>(x + y + 1) &gt;&gt; 1，不会溢出。</translation>
    </message>
    <message>
        <source>Counts the leading zero bits.</source>
        <translation>统计前导零的位数。</translation>
    </message>
    <message>
        <source>Counts the trailing zero bits.</source>
        <translation>统计末尾零的位数。</translation>
    </message>
    <message>
        <source>Counts the bits that are set.</source>
        <translation>统计为 1 的位数。</translation>
    </message>
    <message>
        <source>mul_hi(a, b) + c.</source>
        <translation>mul_hi(a, b) + c。</translation>
    </message>
    <message>
        <source>a * b + c, saturated.</source>
        <translation>a * b + c，饱和运算。</translation>
    </message>
    <message>
        <source>The upper half of the product.</source>
        <translation>乘积的高半部分。</translation>
    </message>
    <message>
        <source>Fast product of two integers that fit 24 bits.</source>
        <translation>两个 24 位以内整数的快速乘法。</translation>
    </message>
    <message>
        <source>mul24(x, y) + z.</source>
        <translation>mul24(x, y) + z。</translation>
    </message>
    <message>
        <source>Rotates the bits to the left.</source>
        <translation>循环左移。</translation>
    </message>
    <message>
        <source>Joins two integers into one of twice the width.</source>
        <translation>将两个整数拼接为一个两倍位宽的整数。</translation>
    </message>
    <message>
        <source>Replaces a range of bits.</source>
        <translation>替换一段位。</translation>
    </message>
    <message>
        <source>Extracts a range of bits.</source>
        <translation>提取一段位。</translation>
    </message>
    <message>
        <source>Reverses the order of the bits.</source>
        <translation>反转位的顺序。</translation>
    </message>
    <message>
        <source>Adds a dot product to a sum, saturated.</source>
        <translation>将点积累加到和上，饱和运算。</translation>
    </message>
    <message>
        <source>Dot product of four packed bytes.</source>
        <translation>四个打包字节的点积。</translation>
    </message>
    <message>
        <source>x, limited to a range.</source>
        <translation>将 x 限制在某个范围内。</translation>
    </message>
    <message>
        <source>Converts radians to degrees.</source>
        <translation>将弧度转换为角度。</translation>
    </message>
    <message>
        <source>Converts degrees to radians.</source>
        <translation>将角度转换为弧度。</translation>
    </message>
    <message>
        <source>The larger one.</source>
        <translation>较大者。</translation>
    </message>
    <message>
        <source>The smaller one.</source>
        <translation>较小者。</translation>
    </message>
    <message>
        <source>Linear blend: x + (y - x) * a.</source>
        <translation>线性插值：x + (y - x) * a。</translation>
    </message>
    <message>
        <source>0 if x is below the edge, else 1.</source>
        <translation>x 小于边界时为 0，否则为 1。</translation>
    </message>
    <message>
        <source>A smooth step from 0 to 1 between two edges.</source>
        <translation>在两个边界之间从 0 平滑过渡到 1。</translation>
    </message>
    <message>
        <source>1, -1 or zero, by the sign of x.</source>
        <translation>按 x 的符号返回 1、-1 或零。</translation>
    </message>
    <message>
        <source>Cross product of two vectors of 3 or 4 lanes.</source>
        <translation>两个 3 或 4 分量向量的叉积。</translation>
    </message>
    <message>
        <source>Dot product.</source>
        <translation>点积。</translation>
    </message>
    <message>
        <source>Distance between two points.</source>
        <translation>两点间的距离。</translation>
    </message>
    <message>
        <source>Length of a vector.</source>
        <translation>向量的长度。</translation>
    </message>
    <message>
        <source>The vector scaled to length 1.</source>
        <translation>将向量归一化。</translation>
    </message>
    <message>
        <source>Compares. True is 1 for scalars and -1 in a vector&apos;s lanes.</source>
        <translation>比较。真值对标量为 1，对向量分量为 -1。</translation>
    </message>
    <message>
        <source>Classifies. True is 1 for scalars and -1 in a vector&apos;s lanes.</source>
        <translation>分类判断。真值对标量为 1，对向量分量为 -1。</translation>
    </message>
    <message>
        <source>Whether neither is NaN.</source>
        <translation>是否两者都不是 NaN。</translation>
    </message>
    <message>
        <source>Whether either is NaN.</source>
        <translation>是否至少有一个是 NaN。</translation>
    </message>
    <message>
        <source>Whether the sign bit is set.</source>
        <translation>符号位是否为 1。</translation>
    </message>
    <message>
        <source>Whether the top bit of any lane is set.</source>
        <translation>是否有任一分量的最高位为 1。</translation>
    </message>
    <message>
        <source>Whether the top bit of every lane is set.</source>
        <translation>是否所有分量的最高位都为 1。</translation>
    </message>
    <message>
        <source>Each bit from b where c has it set, else from a.</source>
        <translation>c 中为 1 的位取自 b，其余取自 a。</translation>
    </message>
    <message>
        <source>c ? b : a. In a vector, the top bit of each lane of c decides.</source>
        <translation>c ? b : a。对于向量，由 c 各分量的最高位决定。</translation>
    </message>
    <message>
        <source>Reads a vector from p + offset * lanes.</source>
        <translation>从 p + offset * 分量数处读取向量。</translation>
    </message>
    <message>
        <source>Writes a vector to p + offset * lanes.</source>
        <translation>向 p + offset * 分量数处写入向量。</translation>
    </message>
    <message>
        <source>Reads halves as floats.</source>
        <translation>将 half 读取为 float。</translation>
    </message>
    <message>
        <source>Reads an aligned vector of halves as floats.</source>
        <translation>将对齐的 half 向量读取为 float。</translation>
    </message>
    <message>
        <source>Writes floats as halves.</source>
        <translation>将 float 写为 half。</translation>
    </message>
    <message>
        <source>Writes floats as an aligned vector of halves.</source>
        <translation>将 float 写为对齐的 half 向量。</translation>
    </message>
    <message>
        <source>Picks lanes by the indices in the mask.</source>
        <translation>按掩码中的索引选取分量。</translation>
    </message>
    <message>
        <source>Picks lanes from two vectors by the indices in the mask.</source>
        <translation>按掩码中的索引从两个向量中选取分量。</translation>
    </message>
    <message>
        <source>Converts each lane. _sat clamps to the range; _rte, _rtz, _rtp and _rtn choose the rounding.</source>
        <translation>逐分量转换。_sat 表示饱和到取值范围；_rte、_rtz、_rtp 和 _rtn 选择舍入方式。</translation>
    </message>
    <message>
        <source>The same bits as another type of the same size.</source>
        <translation>将相同的位重新解释为同样大小的另一类型。</translation>
    </message>
    <message>
        <source>Converts each lane. _rte, _rtz, _rtp and _rtn choose the rounding.</source>
        <translation>逐分量转换。_rte、_rtz、_rtp 和 _rtn 选择舍入方式。</translation>
    </message>
    <message>
        <source>The number of dimensions of the launch.</source>
        <translation>本次启动的维数。</translation>
    </message>
    <message>
        <source>The number of work-items in this dimension.</source>
        <translation>此维度上的工作项数。</translation>
    </message>
    <message>
        <source>This work-item&apos;s index in the whole launch, offset included.</source>
        <translation>此工作项在整个启动范围中的索引，含偏移。</translation>
    </message>
    <message>
        <source>The size of this work-group.</source>
        <translation>此工作组的大小。</translation>
    </message>
    <message>
        <source>The work-group size that was asked for, even in a smaller last group.</source>
        <translation>请求的工作组大小，在末尾较小的工作组中也不变。</translation>
    </message>
    <message>
        <source>This work-item&apos;s index in its work-group.</source>
        <translation>此工作项在其工作组中的索引。</translation>
    </message>
    <message>
        <source>The number of work-groups in this dimension.</source>
        <translation>此维度上的工作组数。</translation>
    </message>
    <message>
        <source>This work-group&apos;s index.</source>
        <translation>此工作组的索引。</translation>
    </message>
    <message>
        <source>The offset that the launch was given.</source>
        <translation>启动时指定的偏移。</translation>
    </message>
    <message>
        <source>This work-item&apos;s index in the whole launch, over all dimensions.</source>
        <translation>此工作项在整个启动范围中跨所有维度的线性索引。</translation>
    </message>
    <message>
        <source>This work-item&apos;s index in its work-group, over all dimensions.</source>
        <translation>此工作项在其工作组中跨所有维度的线性索引。</translation>
    </message>
    <message>
        <source>Waits for the whole work-group. Every work-item of it must get here.</source>
        <translation>等待整个工作组。组内每个工作项都必须执行到此处。</translation>
    </message>
    <message>
        <source>Orders this work-item&apos;s memory accesses, without waiting for others.</source>
        <translation>保证此工作项的访存顺序，不等待其他工作项。</translation>
    </message>
    <message>
        <source>The pointer in this address space, or NULL if it points elsewhere.</source>
        <translation>此地址空间中的指针；若指向别处则为 NULL。</translation>
    </message>
    <message>
        <source>The fence flags for the memory that p points to.</source>
        <translation>p 所指内存对应的栅栏标志。</translation>
    </message>
    <message>
        <source>The work-group starts a copy between global and local memory.</source>
        <translation>工作组发起全局内存与局部内存之间的复制。</translation>
    </message>
    <message>
        <source>The work-group starts a copy that has a stride in global memory.</source>
        <translation>工作组发起在全局内存中带步长的复制。</translation>
    </message>
    <message>
        <source>Waits for the work-group&apos;s copies.</source>
        <translation>等待工作组的复制完成。</translation>
    </message>
    <message>
        <source>Hints that these elements will be read soon.</source>
        <translation>提示即将读取这些元素。</translation>
    </message>
    <message>
        <source>Prints to the host&apos;s output. %v4hlf prints a float4.</source>
        <translation>打印到主机的输出。%v4hlf 可打印 float4。</translation>
    </message>
    <message>
        <source>Whether the predicate holds for all, or for any, of the work-group.</source>
        <translation>谓词是否对工作组中的全部或任一工作项成立。</translation>
    </message>
    <message>
        <source>One work-item&apos;s value, for the whole work-group.</source>
        <translation>将一个工作项的值广播给整个工作组。</translation>
    </message>
    <message>
        <source>Combines the values of the whole work-group.</source>
        <translation>归约整个工作组的值。</translation>
    </message>
    <message>
        <source>Combines the values up to and including this work-item&apos;s.</source>
        <translation>归约到此工作项为止（含）的值。</translation>
    </message>
    <message>
        <source>Combines the values before this work-item&apos;s.</source>
        <translation>归约此工作项之前的值。</translation>
    </message>
    <message>
        <source>The size of this sub-group.</source>
        <translation>此子组的大小。</translation>
    </message>
    <message>
        <source>The size of the largest sub-group of the launch.</source>
        <translation>本次启动中最大子组的大小。</translation>
    </message>
    <message>
        <source>The number of sub-groups in a work-group.</source>
        <translation>一个工作组中的子组数。</translation>
    </message>
    <message>
        <source>This sub-group&apos;s index in its work-group.</source>
        <translation>此子组在其工作组中的索引。</translation>
    </message>
    <message>
        <source>This work-item&apos;s index in its sub-group.</source>
        <translation>此工作项在其子组中的索引。</translation>
    </message>
    <message>
        <source>Waits for the whole sub-group.</source>
        <translation>等待整个子组。</translation>
    </message>
    <message>
        <source>Whether the predicate holds for all, or for any, of the sub-group.</source>
        <translation>谓词是否对子组中的全部或任一工作项成立。</translation>
    </message>
    <message>
        <source>One work-item&apos;s value, for the whole sub-group.</source>
        <translation>将一个工作项的值广播给整个子组。</translation>
    </message>
    <message>
        <source>Combines the values of the whole sub-group.</source>
        <translation>归约整个子组的值。</translation>
    </message>
    <message>
        <source>True in exactly one active work-item of the sub-group.</source>
        <translation>仅在子组的一个活动工作项中为真。</translation>
    </message>
    <message>
        <source>A vote among the active work-items of the sub-group.</source>
        <translation>在子组的活动工作项之间投票。</translation>
    </message>
    <message>
        <source>A bit for each work-item of the sub-group for which the predicate holds.</source>
        <translation>子组中每个使谓词成立的工作项对应一位。</translation>
    </message>
    <message>
        <source>Reads the bits of a ballot.</source>
        <translation>读取 ballot 的各位。</translation>
    </message>
    <message>
        <source>The ballot of the lanes that compare so with this one.</source>
        <translation>与当前通道满足该比较关系的各通道的 ballot。</translation>
    </message>
    <message>
        <source>The first active work-item&apos;s value.</source>
        <translation>第一个活动工作项的值。</translation>
    </message>
    <message>
        <source>One work-item&apos;s value, for the active work-items.</source>
        <translation>将一个工作项的值广播给各活动工作项。</translation>
    </message>
    <message>
        <source>Combines the values of the active work-items.</source>
        <translation>归约各活动工作项的值。</translation>
    </message>
    <message>
        <source>Combines the values within each cluster of lanes.</source>
        <translation>在每个通道簇内归约。</translation>
    </message>
    <message>
        <source>Another lane&apos;s value.</source>
        <translation>另一通道的值。</translation>
    </message>
    <message>
        <source>Updates 32 bits atomically, and returns the old value.</source>
        <translation>原子地更新 32 位值，并返回旧值。</translation>
    </message>
    <message>
        <source>Stores the value if *p is as expected, and returns the old value.</source>
        <translation>若 *p 等于预期值则存入新值，并返回旧值。</translation>
    </message>
    <message>
        <source>Updates 32 or 64 bits atomically, and returns the old value.</source>
        <translation>原子地更新 32 位或 64 位值，并返回旧值。</translation>
    </message>
    <message>
        <source>Gives an atomic object its first value, not atomically.</source>
        <translation>以非原子方式初始化原子对象。</translation>
    </message>
    <message>
        <source>A fence with a memory order and a scope.</source>
        <translation>带内存序和作用域的栅栏。</translation>
    </message>
    <message>
        <source>Writes atomically.</source>
        <translation>原子写入。</translation>
    </message>
    <message>
        <source>Reads atomically.</source>
        <translation>原子读取。</translation>
    </message>
    <message>
        <source>Updates atomically, and returns the old value.</source>
        <translation>原子更新，并返回旧值。</translation>
    </message>
    <message>
        <source>Stores the value if the object is as expected, else updates *expected. The weak form may fail without cause.</source>
        <translation>若对象等于预期值则存入新值，否则更新 *expected。weak 版本可能伪失败。</translation>
    </message>
    <message>
        <source>Sets the flag, and returns its old state.</source>
        <translation>设置标志，并返回其原状态。</translation>
    </message>
    <message>
        <source>Clears the flag.</source>
        <translation>清除标志。</translation>
    </message>
    <message>
        <source>Reads a pixel. With integer coordinates the sampler may be left out.</source>
        <translation>读取像素。使用整数坐标时可省略采样器。</translation>
    </message>
    <message>
        <source>Writes a pixel.</source>
        <translation>写入像素。</translation>
    </message>
    <message>
        <source>One extent of the image, in pixels.</source>
        <translation>图像在一个维度上的尺寸，以像素计。</translation>
    </message>
    <message>
        <source>All extents of the image, in pixels.</source>
        <translation>图像在所有维度上的尺寸，以像素计。</translation>
    </message>
    <message>
        <source>The number of images in the array.</source>
        <translation>数组中的图像数。</translation>
    </message>
    <message>
        <source>The type of the channels, such as CLK_UNORM_INT8.</source>
        <translation>通道的数据类型，如 CLK_UNORM_INT8。</translation>
    </message>
    <message>
        <source>The order of the channels, such as CLK_RGBA.</source>
        <translation>通道的顺序，如 CLK_RGBA。</translation>
    </message>
    <message>
        <source>The number of mipmap levels.</source>
        <translation>mipmap 的层级数。</translation>
    </message>
    <message>
        <source>The number of samples in a pixel.</source>
        <translation>每个像素的采样数。</translation>
    </message>
    <message>
        <source>Takes a packet. Returns 0 on success.</source>
        <translation>取出一个数据包。成功时返回 0。</translation>
    </message>
    <message>
        <source>Adds a packet. Returns 0 on success.</source>
        <translation>写入一个数据包。成功时返回 0。</translation>
    </message>
    <message>
        <source>Reserves packets of a pipe.</source>
        <translation>在管道中预留数据包。</translation>
    </message>
    <message>
        <source>Ends the use of reserved packets.</source>
        <translation>结束对预留数据包的使用。</translation>
    </message>
    <message>
        <source>Whether the reservation succeeded.</source>
        <translation>预留是否成功。</translation>
    </message>
    <message>
        <source>How many packets the pipe holds, or can hold.</source>
        <translation>管道现有或可容纳的数据包数。</translation>
    </message>
    <message>
        <source>Launches a block from the device.</source>
        <translation>从设备端启动一个块。</translation>
    </message>
    <message>
        <source>The largest work-group for a block, or its best multiple.</source>
        <translation>块的最大工作组大小，或其首选倍数。</translation>
    </message>
    <message>
        <source>The sub-groups that a launch of the block would have.</source>
        <translation>启动该块时将产生的子组。</translation>
    </message>
    <message>
        <source>Enqueues an event that completes after others.</source>
        <translation>将一个在其他事件之后完成的事件入队。</translation>
    </message>
    <message>
        <source>Changes the reference count of an event.</source>
        <translation>更改事件的引用计数。</translation>
    </message>
    <message>
        <source>Makes an event that the kernel completes itself.</source>
        <translation>创建由内核自行完成的事件。</translation>
    </message>
    <message>
        <source>Whether the event is valid.</source>
        <translation>事件是否有效。</translation>
    </message>
    <message>
        <source>Completes a user event, or fails it.</source>
        <translation>将用户事件置为完成或失败。</translation>
    </message>
    <message>
        <source>Stores a command&apos;s times once it has completed.</source>
        <translation>在命令完成后存储其计时。</translation>
    </message>
    <message>
        <source>The device&apos;s default queue.</source>
        <translation>设备的默认队列。</translation>
    </message>
    <message>
        <source>Describes the range of a launch.</source>
        <translation>描述启动的范围。</translation>
    </message>
    <message>
        <source>Needs %1.</source>
        <translation>需要 %1。</translation>
    </message>
    <message>
        <source>Formatting needs the program clang-format. Install the package of that name.</source>
        <translation>格式化需要 clang-format 程序。请安装同名软件包。</translation>
    </message>
    <message>
        <source>clang-format did not finish in time.</source>
        <translation>clang-format 未在时限内完成。</translation>
    </message>
    <message>
        <source>clang-format failed: %1</source>
        <translation>clang-format 失败：%1</translation>
    </message>
    <message>
        <source>%1 crashed on this source.</source>
        <translation>%1 处理此源文件时崩溃。</translation>
    </message>
    <message>
        <source>%1 did not finish in time and was stopped.</source>
        <translation>%1 未在时限内完成，已被终止。</translation>
    </message>
    <message>
        <source>The regular expression is not valid: %1</source>
        <translation>正则表达式无效：%1</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>Reduction</source>
        <translation>归约</translation>
    </message>
    <message>
        <source>Tiled Loop</source>
        <translation>分块循环</translation>
    </message>
    <message>
        <source>The command has a %1 that is never closed.</source>
        <translation>命令中的 %1 未闭合。</translation>
    </message>
    <message>
        <source>The command is empty. Give one that starts kiln-worker: ssh gpu-box kiln-worker</source>
        <translation>命令为空。请给出能启动 kiln-worker 的命令：ssh gpu-box kiln-worker</translation>
    </message>
    <message>
        <source>%1: no such file. There is a %2, in another letter case.</source>
        <translation>%1：文件不存在。但有大小写不同的 %2。</translation>
    </message>
    <message>
        <source>%1: no such file.</source>
        <translation>%1：文件不存在。</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>%1 is larger than %2, the limit for such a file.</source>
        <translation>%1 超过了此类文件的大小上限 %2。</translation>
    </message>
    <message>
        <source>%1 cannot be written: it is read-only.</source>
        <translation>无法写入 %1：文件只读。</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>The encoding %1 is not available.</source>
        <translation>编码 %1 不可用。</translation>
    </message>
    <message>
        <source>%1 holds NUL bytes: it is a binary file, or UTF-16 with no byte order mark.</source>
        <translation>%1 含有 NUL 字节：它是二进制文件，或不带字节顺序标记的 UTF-16。</translation>
    </message>
    <message>
        <source>The text has characters that the encoding %1 cannot hold.</source>
        <translation>文本中有编码 %1 无法表示的字符。</translation>
    </message>
    <message>
        <source>of no kind that Kiln knows</source>
        <translation>Kiln 无法识别的格式</translation>
    </message>
    <message>
        <source>a PoCL binary</source>
        <translation>PoCL 二进制文件</translation>
    </message>
    <message>
        <source>LLVM bitcode</source>
        <translation>LLVM 位码</translation>
    </message>
    <message>
        <source>NVIDIA PTX</source>
        <translation>NVIDIA PTX</translation>
    </message>
    <message>
        <source>an ELF file</source>
        <translation>ELF 文件</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 为空。</translation>
    </message>
    <message>
        <source>%1 holds no binary for %2: it is %3. Build it again on this device.</source>
        <translation>%1 不含适用于 %2 的二进制代码：它是 %3。请在此设备上重新构建。</translation>
    </message>
    <message>
        <source>Includes are nested more than %1 deep, which is the limit.</source>
        <translation>包含的嵌套超过了 %1 层的上限。</translation>
    </message>
    <message>
        <source>These files include each other in a cycle: %1</source>
        <translation>这些文件循环包含：%1</translation>
    </message>
    <message>
        <source>Give the headers include guards or &apos;#pragma once&apos;.</source>
        <translation>请为头文件添加包含保护或“#pragma once”。</translation>
    </message>
    <message>
        <source>Kiln found %1 beside %2 and added that folder with -I. Your host program must do the same, or embed the header.</source>
        <translation>Kiln 在 %2 旁找到了 %1，并用 -I 添加了该文件夹。主机程序也必须这样做，或内嵌该头文件。</translation>
    </message>
    <message>
        <source>Kiln gave the driver the include folder &apos;%1&apos; under a name without spaces. PoCL needs that from your host program too.</source>
        <translation>Kiln 将包含文件夹“%1”以不含空格的名称传给了驱动。使用 PoCL 时，主机程序也需要这样做。</translation>
    </message>
    <message>
        <source>%1 names a header through a macro, so Kiln added its folder with -I.</source>
        <translation>%1 通过宏指定头文件，因此 Kiln 用 -I 添加了它所在的文件夹。</translation>
    </message>
    <message>
        <source>%1 cannot be loaded on %2: it is cut short, damaged or made for another device. %3</source>
        <translation>无法在 %2 上加载 %1：文件不完整、已损坏或是为其他设备生成的。%3</translation>
    </message>
    <message>
        <source>%1 is an executable, and only objects and libraries can be linked. Save it as one of those.</source>
        <translation>%1 是可执行程序，而只有目标文件和库才能链接。请将其保存为这两者之一。</translation>
    </message>
    <message>
        <source>The refused option is %1</source>
        <translation>被拒绝的选项是 %1</translation>
    </message>
    <message>
        <source>The refused option is among %1</source>
        <translation>被拒绝的选项在以下选项之中：%1</translation>
    </message>
    <message>
        <source>The driver says: %1</source>
        <translation>驱动报告：%1</translation>
    </message>
    <message>
        <source>%1 did not find an embedded header (some drivers find them by &quot;name&quot; but not by &lt;name&gt;), so Kiln wrote the headers to a folder and added it with -I. Your host program will need that too.</source>
        <translation>%1 未找到某个内嵌头文件（有些驱动能通过 &quot;name&quot; 找到，却不能通过 &lt;name&gt; 找到），因此 Kiln 将头文件写入一个文件夹并用 -I 添加。主机程序也需要这样做。</translation>
    </message>
    <message>
        <source>It was linking. Oclgrind dies of a function that two inputs define, and NVIDIA&apos;s driver of an executable with no kernel.</source>
        <translation>当时正在链接。两个输入定义同一函数会使 Oclgrind 崩溃，不含内核的可执行程序会使 NVIDIA 驱动崩溃。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s driver prefers a header under -I to an embedded one, so Kiln hid %1 there. Your host program must leave it out of its -I folders too.</source>
        <translation>NVIDIA 驱动优先使用 -I 下的头文件而非内嵌头文件，因此 Kiln 隐藏了那里的 %1。主机程序的 -I 文件夹中也不能有它。</translation>
    </message>
    <message>
        <source>There is no source to build.</source>
        <translation>没有可构建的源文件。</translation>
    </message>
    <message>
        <source>An object is made of one source, and there are %1. Make a library of them.</source>
        <translation>目标文件只能由一个源文件生成，但现有 %1 个。请将它们构建为库。</translation>
    </message>
    <message>
        <source>Embedded header %1: %2</source>
        <translation>内嵌头文件 %1：%2</translation>
    </message>
    <message>
        <source>This comment ends in the byte 0x5C, a backslash to the compiler, so the next line is part of it.</source>
        <translation>此注释以字节 0x5C 结尾，编译器会将其视为反斜杠，因此下一行也成了注释。</translation>
    </message>
    <message>
        <source>Put a full stop after it, or save the file as UTF-8.</source>
        <translation>请在其后加一个句号，或将文件保存为 UTF-8。</translation>
    </message>
    <message>
        <source>Kiln converted %1 from %2 to UTF-8. Drivers cannot read it as it is, so your host program must convert it too.</source>
        <translation>Kiln 已将 %1 从 %2 转换为 UTF-8。驱动无法直接读取原文件，因此主机程序也必须转换。</translation>
    </message>
    <message>
        <source>Kiln left out the byte order mark of %1.</source>
        <translation>Kiln 去掉了 %1 的字节顺序标记。</translation>
    </message>
    <message>
        <source>Kiln left out the NUL at the end of %1.</source>
        <translation>Kiln 去掉了 %1 末尾的 NUL。</translation>
    </message>
    <message>
        <source>%1 is not valid UTF-8. The driver got its bytes as they are.</source>
        <translation>%1 不是有效的 UTF-8。其字节已原样传给驱动。</translation>
    </message>
    <message>
        <source>Strict math</source>
        <translation>严格数学</translation>
    </message>
    <message>
        <source>Optimised</source>
        <translation>优化</translation>
    </message>
    <message>
        <source>Not optimised</source>
        <translation>不优化</translation>
    </message>
    <message>
        <source>Comparing: %1 of %2 cells…</source>
        <translation>正在比较：%1 / %2 个单元格…</translation>
    </message>
    <message>
        <source>Timing the cells in turns…</source>
        <translation>正在轮流为各单元格计时…</translation>
    </message>
    <message>
        <source>Looking for the options to blame…</source>
        <translation>正在查找导致差异的选项…</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>Kiln added %1, so that the driver logs registers and spills.</source>
        <translation>Kiln 添加了 %1，以便驱动记录寄存器用量和溢出。</translation>
    </message>
    <message>
        <source>Cannot write a temporary file: %1</source>
        <translation>无法写入临时文件：%1</translation>
    </message>
    <message>
        <source>%1 cannot read this binary: %2</source>
        <translation>%1 无法读取此二进制文件：%2</translation>
    </message>
    <message>
        <source>A disassembly needs objdump. Install the package binutils.</source>
        <translation>反汇编需要 objdump。请安装 binutils 软件包。</translation>
    </message>
    <message>
        <source>Disassembly</source>
        <translation>反汇编</translation>
    </message>
    <message>
        <source>The binary of %1 holds no PTX, LLVM bitcode or ELF code.</source>
        <translation>%1 的二进制文件不含 PTX、LLVM 位码或 ELF 代码。</translation>
    </message>
    <message>
        <source>There is no code, since the build fails.</source>
        <translation>构建失败，因此没有代码。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>内容为空。</translation>
    </message>
    <message>
        <source>It is a NumPy file, whose header would be taken for data. Give it the ending .npy.</source>
        <translation>这是 NumPy 文件，其文件头会被当作数据。请使用扩展名 .npy。</translation>
    </message>
    <message>
        <source>It has %1 bytes, which is no multiple of the %2 bytes of one %3.</source>
        <translation>它有 %1 字节，不是单个 %3 大小（%2 字节）的整数倍。</translation>
    </message>
    <message>
        <source>Random numbers need a finite range with min up to max, and this is %1 to %2.</source>
        <translation>随机数需要有限的范围且 min 不大于 max，而当前为 %1 到 %2。</translation>
    </message>
    <message>
        <source>It holds %1, and %2 needs %3. Save it with astype(numpy.%3).</source>
        <translation>其数据类型为 %1，而 %2 需要 %3。请用 astype(numpy.%3) 转换后保存。</translation>
    </message>
    <message>
        <source>Its items are (%1), and %2 needs (%3).</source>
        <translation>其元素为 (%1)，而 %2 需要 (%3)。</translation>
    </message>
    <message>
        <source>Its header announces %1 bytes of data, and %2 follow.</source>
        <translation>文件头声明有 %1 字节数据，实际为 %2 字节。</translation>
    </message>
    <message>
        <source>It holds no numbers.</source>
        <translation>其中没有数值。</translation>
    </message>
    <message>
        <source>It holds %1 numbers, which is no multiple of the %2 in one %3.</source>
        <translation>它含 %1 个数，不是单个 %3 所含个数（%2）的整数倍。</translation>
    </message>
    <message>
        <source>Its elements take more than the limit of %1.</source>
        <translation>其元素的总大小超过上限 %1。</translation>
    </message>
    <message>
        <source>Its .npy header is damaged or cut short.</source>
        <translation>其 .npy 文件头已损坏或不完整。</translation>
    </message>
    <message>
        <source>It holds the NumPy type &apos;%1&apos;, which OpenCL C lacks. Convert it with astype().</source>
        <translation>其 NumPy 类型“%1”在 OpenCL C 中不存在。请用 astype() 转换。</translation>
    </message>
    <message>
        <source>Its records are larger than 4 MiB.</source>
        <translation>其记录大于 4 MiB。</translation>
    </message>
    <message>
        <source>It is an .npz archive. Save the one array with numpy.save().</source>
        <translation>这是 .npz 归档。请用 numpy.save() 单独保存所需的数组。</translation>
    </message>
    <message>
        <source>It is not a NumPy .npy file. Raw bytes need the ending .bin.</source>
        <translation>这不是 NumPy .npy 文件。原始字节需使用扩展名 .bin。</translation>
    </message>
    <message>
        <source>It has version %1 of the .npy format, and Kiln reads 1 to 3.</source>
        <translation>其 .npy 格式版本为 %1，而 Kiln 支持 1 到 3。</translation>
    </message>
    <message>
        <source>%1 is not a whole number, which the type %2 needs.</source>
        <translation>%1 不是整数，而类型 %2 需要整数。</translation>
    </message>
    <message>
        <source>%1 is out of the range of %2, which is %3 to %4.</source>
        <translation>%1 超出了 %2 的范围（%3 到 %4）。</translation>
    </message>
    <message>
        <source>It is not a PNG or JPEG picture, or it is damaged.</source>
        <translation>这不是 PNG 或 JPEG 图片，或文件已损坏。</translation>
    </message>
    <message>
        <source>It has %1 × %2 pixels, and the limit is %3 in all.</source>
        <translation>它有 %1 × %2 像素，而总数上限为 %3。</translation>
    </message>
    <message>
        <source>A picture needs a type of one to four numbers, and %1 is none.</source>
        <translation>图片需要含一到四个数的类型，%1 不符合。</translation>
    </message>
    <message>
        <source>A PNG needs two-dimensional data with one to four numbers an element. Give the buffer a &quot;size&quot; of [width, height].</source>
        <translation>PNG 需要二维数据，且每个元素含一到四个数。请将缓冲区的 &quot;size&quot; 设为 [宽, 高]。</translation>
    </message>
    <message>
        <source>A picture may have %1 pixels, and this has %2.</source>
        <translation>图片最多可有 %1 像素，而此图有 %2。</translation>
    </message>
    <message>
        <source>There is not enough memory to make the PNG.</source>
        <translation>内存不足，无法生成 PNG。</translation>
    </message>
    <message>
        <source>The driver cannot be loaded: %1</source>
        <translation>无法加载驱动：%1</translation>
    </message>
    <message>
        <source>The ICD file names no library that offers an OpenCL platform.</source>
        <translation>ICD 文件未指向提供 OpenCL 平台的库。</translation>
    </message>
    <message>
        <source>The platform rusticl has no devices. Switch one on with RUSTICL_ENABLE, such as RUSTICL_ENABLE=llvmpipe.</source>
        <translation>rusticl 平台没有设备。请用 RUSTICL_ENABLE 启用，例如 RUSTICL_ENABLE=llvmpipe。</translation>
    </message>
    <message>
        <source>The platform %1 has no devices on this machine.</source>
        <translation>平台 %1 在本机上没有设备。</translation>
    </message>
    <message>
        <source>The remote %1 was disconnected.</source>
        <translation>远程机 %1 已断开连接。</translation>
    </message>
    <message>
        <source>No OpenCL driver is installed there.</source>
        <translation>该机器上未安装 OpenCL 驱动。</translation>
    </message>
    <message>
        <source>The remote %1 is not connected.</source>
        <translation>远程机 %1 未连接。</translation>
    </message>
    <message>
        <source>%1 unloaded its compiler.</source>
        <translation>%1 已卸载其编译器。</translation>
    </message>
    <message>
        <source>%1 did not unload its compiler: %2</source>
        <translation>%1 未卸载其编译器：%2</translation>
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
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>平台</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>厂商</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>驱动</translation>
    </message>
    <message>
        <source>Remote</source>
        <translation>远程机</translation>
    </message>
    <message>
        <source>Device version</source>
        <translation>设备版本</translation>
    </message>
    <message>
        <source>Driver version</source>
        <translation>驱动版本</translation>
    </message>
    <message>
        <source>Platform version</source>
        <translation>平台版本</translation>
    </message>
    <message>
        <source>OpenCL C versions</source>
        <translation>OpenCL C 版本</translation>
    </message>
    <message>
        <source>Compiler available</source>
        <translation>编译器可用</translation>
    </message>
    <message>
        <source>Linker available</source>
        <translation>链接器可用</translation>
    </message>
    <message>
        <source>Compute units</source>
        <translation>计算单元数</translation>
    </message>
    <message>
        <source>Clock in MHz</source>
        <translation>频率（MHz）</translation>
    </message>
    <message>
        <source>Address bits</source>
        <translation>地址位数</translation>
    </message>
    <message>
        <source>Little-endian</source>
        <translation>小端序</translation>
    </message>
    <message>
        <source>Largest work-group</source>
        <translation>最大工作组</translation>
    </message>
    <message>
        <source>Largest work-group extents</source>
        <translation>工作组各维上限</translation>
    </message>
    <message>
        <source>Non-uniform work-groups</source>
        <translation>非均匀工作组</translation>
    </message>
    <message>
        <source>Global memory</source>
        <translation>全局内存</translation>
    </message>
    <message>
        <source>Largest buffer</source>
        <translation>最大缓冲区</translation>
    </message>
    <message>
        <source>Local memory</source>
        <translation>局部内存</translation>
    </message>
    <message>
        <source>Largest constant buffer</source>
        <translation>最大常量缓冲区</translation>
    </message>
    <message>
        <source>Most constant arguments</source>
        <translation>常量参数个数上限</translation>
    </message>
    <message>
        <source>Room for arguments</source>
        <translation>参数空间</translation>
    </message>
    <message>
        <source>Room for printf</source>
        <translation>printf 缓冲区大小</translation>
    </message>
    <message>
        <source>Preferred float vector width</source>
        <translation>首选 float 向量宽度</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Largest 2D image</source>
        <translation>最大 2D 图像</translation>
    </message>
    <message>
        <source>Largest 3D image</source>
        <translation>最大 3D 图像</translation>
    </message>
    <message>
        <source>Half precision</source>
        <translation>半精度</translation>
    </message>
    <message>
        <source>Double precision</source>
        <translation>双精度</translation>
    </message>
    <message>
        <source>Half FP config</source>
        <translation>半精度浮点配置</translation>
    </message>
    <message>
        <source>Single FP config</source>
        <translation>单精度浮点配置</translation>
    </message>
    <message>
        <source>Double FP config</source>
        <translation>双精度浮点配置</translation>
    </message>
    <message>
        <source>Language features</source>
        <translation>语言特性</translation>
    </message>
    <message>
        <source>Extensions</source>
        <translation>扩展</translation>
    </message>
    <message>
        <source>%1 in the options is no device property. There are: %2</source>
        <translation>选项中的 %1 不是设备属性。现有：%2</translation>
    </message>
    <message>
        <source>A remote needs a name.</source>
        <translation>远程机需要名称。</translation>
    </message>
    <message>
        <source>A remote&apos;s name is part of its devices&apos; ids, and cannot have &apos;/&apos; or &apos;:&apos;.</source>
        <translation>远程机名称是其设备 ID 的一部分，不能含有“/”或“:”。</translation>
    </message>
    <message>
        <source>There is a remote named &apos;%1&apos; already.</source>
        <translation>已存在名为“%1”的远程机。</translation>
    </message>
    <message>
        <source>The remotes cannot be saved in %1.</source>
        <translation>无法将远程机保存到 %1。</translation>
    </message>
    <message>
        <source>No device matches &apos;%1&apos;. There are: %2</source>
        <translation>没有与“%1”匹配的设备。现有：%2</translation>
    </message>
    <message>
        <source>No OpenCL device was found. Install the OpenCL driver of your GPU, or PoCL for the CPU (on Debian and Ubuntu: sudo apt install pocl-opencl-icd).</source>
        <translation>未找到 OpenCL 设备。请安装 GPU 的 OpenCL 驱动，或用于 CPU 的 PoCL（Debian 和 Ubuntu：sudo apt install pocl-opencl-icd）。</translation>
    </message>
    <message>
        <source>no such device was found</source>
        <translation>未找到该设备</translation>
    </message>
    <message>
        <source>the device is not available now</source>
        <translation>设备当前不可用</translation>
    </message>
    <message>
        <source>the device has no compiler, and takes only binaries</source>
        <translation>设备没有编译器，只接受二进制文件</translation>
    </message>
    <message>
        <source>the device has no room for a buffer or image</source>
        <translation>设备没有足够空间容纳缓冲区或图像</translation>
    </message>
    <message>
        <source>the device ran out of resources, or a kernel made an invalid access</source>
        <translation>设备资源耗尽，或内核进行了非法访问</translation>
    </message>
    <message>
        <source>the driver ran out of host memory</source>
        <translation>驱动耗尽了主机内存</translation>
    </message>
    <message>
        <source>the driver did not time the command</source>
        <translation>驱动未对该命令计时</translation>
    </message>
    <message>
        <source>the device lacks this image format</source>
        <translation>设备不支持此图像格式</translation>
    </message>
    <message>
        <source>the program did not build</source>
        <translation>程序构建失败</translation>
    </message>
    <message>
        <source>the source did not compile</source>
        <translation>源文件编译失败</translation>
    </message>
    <message>
        <source>the device has no linker</source>
        <translation>设备没有链接器</translation>
    </message>
    <message>
        <source>the program did not link</source>
        <translation>程序链接失败</translation>
    </message>
    <message>
        <source>the driver kept no argument info</source>
        <translation>驱动未保留参数信息</translation>
    </message>
    <message>
        <source>the driver refused a value</source>
        <translation>驱动拒绝了某个值</translation>
    </message>
    <message>
        <source>the platform is not valid</source>
        <translation>平台无效</translation>
    </message>
    <message>
        <source>the device is not valid</source>
        <translation>设备无效</translation>
    </message>
    <message>
        <source>the context is not valid</source>
        <translation>上下文无效</translation>
    </message>
    <message>
        <source>the queue is not valid, often after a kernel made an invalid access</source>
        <translation>队列无效，常见于内核非法访问之后</translation>
    </message>
    <message>
        <source>a buffer or image is not valid</source>
        <translation>缓冲区或图像无效</translation>
    </message>
    <message>
        <source>the channel order and type do not go together</source>
        <translation>通道顺序与类型不匹配</translation>
    </message>
    <message>
        <source>the device cannot hold an image of this size</source>
        <translation>设备无法容纳此尺寸的图像</translation>
    </message>
    <message>
        <source>the sampler is not valid</source>
        <translation>采样器无效</translation>
    </message>
    <message>
        <source>the binary is not valid for this device</source>
        <translation>二进制文件不适用于此设备</translation>
    </message>
    <message>
        <source>the driver refused a build option</source>
        <translation>驱动拒绝了某个构建选项</translation>
    </message>
    <message>
        <source>the program is not valid</source>
        <translation>程序无效</translation>
    </message>
    <message>
        <source>the program is not a built executable</source>
        <translation>程序不是已构建的可执行程序</translation>
    </message>
    <message>
        <source>the program has no kernel of this name</source>
        <translation>程序中没有此名称的内核</translation>
    </message>
    <message>
        <source>the kernel is not valid</source>
        <translation>内核无效</translation>
    </message>
    <message>
        <source>the kernel has fewer arguments</source>
        <translation>内核没有这么多参数</translation>
    </message>
    <message>
        <source>an argument&apos;s value is not valid</source>
        <translation>某个参数的值无效</translation>
    </message>
    <message>
        <source>an argument has the wrong size</source>
        <translation>某个参数的大小不正确</translation>
    </message>
    <message>
        <source>an argument was not set</source>
        <translation>某个参数未设置</translation>
    </message>
    <message>
        <source>the number of dimensions is not valid</source>
        <translation>维数无效</translation>
    </message>
    <message>
        <source>the work-group is uneven, too large or not the required one</source>
        <translation>工作组不能整除全局大小、过大或不是要求的大小</translation>
    </message>
    <message>
        <source>the work-group is too long in one dimension</source>
        <translation>工作组在某个维度上过大</translation>
    </message>
    <message>
        <source>the global offset is not valid</source>
        <translation>全局偏移无效</translation>
    </message>
    <message>
        <source>the driver cannot do this with these inputs</source>
        <translation>驱动无法对这些输入执行此操作</translation>
    </message>
    <message>
        <source>the global size is not valid</source>
        <translation>全局大小无效</translation>
    </message>
    <message>
        <source>the image&apos;s description is not valid</source>
        <translation>图像描述无效</translation>
    </message>
    <message>
        <source>the driver refused a compile option</source>
        <translation>驱动拒绝了某个编译选项</translation>
    </message>
    <message>
        <source>the driver refused a link option</source>
        <translation>驱动拒绝了某个链接选项</translation>
    </message>
    <message>
        <source>A pointer keeps its address space. Give both sides the same one (global, local, constant or private); a pointer with none is private in OpenCL C 1.2.</source>
        <translation>指针的地址空间不能改变。请让两边使用同一地址空间（global、local、constant 或 private）；在 OpenCL C 1.2 中，未注明的指针属于 private。</translation>
    </message>
    <message>
        <source>%1 is embedded, but this driver does not pass embedded headers to its compiler.</source>
        <translation>%1 已内嵌，但此驱动不会将内嵌头文件传给编译器。</translation>
    </message>
    <message>
        <source>%1 lies beside this file. Include it with quotes, embed it, or add its folder with -I.</source>
        <translation>%1 与此文件位于同一文件夹。请用引号包含它、将其内嵌，或用 -I 添加其文件夹。</translation>
    </message>
    <message>
        <source>There is a %1, in another letter case. Spell it so, or embed it as %2.</source>
        <translation>存在大小写不同的 %1。请照此拼写，或将其内嵌为 %2。</translation>
    </message>
    <message>
        <source>Embed the header under the name %1, or add its folder with -I.</source>
        <translation>请以名称 %1 内嵌该头文件，或用 -I 添加其文件夹。</translation>
    </message>
    <message>
        <source>Move %1 from the link options to the compile options.</source>
        <translation>请将 %1 从链接选项移到编译选项。</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>是否想写 %1？</translation>
    </message>
    <message>
        <source>Try without %1.</source>
        <translation>请尝试去掉 %1。</translation>
    </message>
    <message>
        <source>%1 is plain &apos;inline&apos;, which in C99 gives no definition to call. Write &apos;static inline&apos;.</source>
        <translation>%1 只标了“inline”，在 C99 中不会生成可调用的定义。请写成“static inline”。</translation>
    </message>
    <message>
        <source>%1 is declared but never defined. Add the source or library that defines it, or check its spelling.</source>
        <translation>%1 已声明但未定义。请添加定义它的源文件或库，或检查拼写。</translation>
    </message>
    <message>
        <source>Most often a function is declared but defined in none of the inputs, or is defined in two of them.</source>
        <translation>最常见的原因是函数已声明却未在任何输入中定义，或在两个输入中重复定义。</translation>
    </message>
    <message>
        <source>This rusticl cannot link some sources that were compiled apart. Include them in one source.</source>
        <translation>此版本的 rusticl 无法链接某些分别编译的源文件。请将它们包含到同一个源文件中。</translation>
    </message>
    <message>
        <source>The size of bool differs between host and device. Pass a uchar or an int.</source>
        <translation>bool 的大小在主机和设备上不同。请传递 uchar 或 int。</translation>
    </message>
    <message>
        <source>The size of %1 differs between host and device. Pass a uint or a ulong.</source>
        <translation>%1 的大小在主机和设备上不同。请传递 uint 或 ulong。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s driver fails so when -cl-kernel-arg-info meets a kernel with no arguments. Remove that option, or give the kernel an argument.</source>
        <translation>对无参数的内核使用 -cl-kernel-arg-info 时，NVIDIA 驱动会出现此错误。请去掉该选项，或给内核加一个参数。</translation>
    </message>
    <message>
        <source>Headers include each other in a cycle. Give them include guards or &apos;#pragma once&apos;.</source>
        <translation>头文件循环包含。请添加包含保护或“#pragma once”。</translation>
    </message>
    <message>
        <source>The faulty text comes from a -D value. Check %1</source>
        <translation>出错的文本来自某个 -D 的值。请检查 %1</translation>
    </message>
    <message>
        <source>%1 is an image1d_array_t, which PyOpenCL does not create correctly. Export it as C or C++.</source>
        <translation>%1 是 image1d_array_t，PyOpenCL 无法正确创建它。请导出为 C 或 C++。</translation>
    </message>
    <message>
        <source>Some drivers find an embedded header only if it is included with quotes, so the program reads them from the folder &apos;embedded&apos; instead.</source>
        <translation>有些驱动只能找到用引号包含的内嵌头文件，因此程序改从“embedded”文件夹读取它们。</translation>
    </message>
    <message>
        <source>%1 is a saved binary, which fits one driver only. Put its sources into the project to export it.</source>
        <translation>%1 是已保存的二进制文件，只适用于一种驱动。要导出，请将其源文件加入项目。</translation>
    </message>
    <message>
        <source>The device&apos;s macros in the options have the values of %1.</source>
        <translation>选项中的设备宏采用 %1 的值。</translation>
    </message>
    <message>
        <source>The folder %1 cannot be made.</source>
        <translation>无法创建文件夹 %1。</translation>
    </message>
    <message>
        <source>%1 is not carried over, so give it a value in the launch. %2</source>
        <translation>%1 未导入，请在启动配置中为其赋值。%2</translation>
    </message>
    <message>
        <source>%1 had %2 bytes, and has %3 now to fit its type %4. New bytes are zero.</source>
        <translation>%1 原有 %2 字节，为匹配类型 %4 现为 %3 字节。新增字节为零。</translation>
    </message>
    <message>
        <source>%1 has %2 bytes before the launch and %3 after it, so nothing is expected of it.</source>
        <translation>%1 在启动前为 %2 字节，启动后为 %3 字节，因此不为其设置预期结果。</translation>
    </message>
    <message>
        <source>The include folder %1 is not on this machine, so it is left out of the options. Add its headers to the project.</source>
        <translation>本机上没有包含文件夹 %1，已将其从选项中去掉。请将其中的头文件添加到项目。</translation>
    </message>
    <message>
        <source>The launch is not carried over, since the program does not build on %1. Import it again with a device on which it does.
%2</source>
        <translation>程序无法在 %1 上构建，因此未导入启动配置。请用能构建它的设备重新导入。
%2</translation>
    </message>
    <message>
        <source>%1 is nothing that Kiln imports. Give an Oclgrind .sim file, or a CLI_*_source.cl file or a Replay/Enqueue_* folder of the Intercept Layer.</source>
        <translation>Kiln 无法导入 %1。请指定 Oclgrind 的 .sim 文件，或 Intercept Layer 的 CLI_*_source.cl 文件或 Replay/Enqueue_* 文件夹。</translation>
    </message>
    <message>
        <source>%1 holds %2 programs and launches, and the limit is %3. Choose one of them.</source>
        <translation>%1 含有 %2 个程序和启动配置，上限为 %3。请从中选择一个。</translation>
    </message>
    <message>
        <source>These belong to no source, and are not carried over: %1</source>
        <translation>以下内容不属于任何源文件，未导入：%1</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>导入已取消。</translation>
    </message>
    <message>
        <source>%1:%2: &apos;%3&apos; is not a size.</source>
        <translation>%1:%2: “%3”不是有效的大小。</translation>
    </message>
    <message>
        <source>%1 must have three lines of one to three numbers: the global size, the local size and the offset.</source>
        <translation>%1 必须有三行，每行一到三个数：全局大小、局部大小和偏移。</translation>
    </message>
    <message>
        <source>%1 names an image format that Kiln cannot pass.</source>
        <translation>%1 指定了 Kiln 无法传递的图像格式。</translation>
    </message>
    <message>
        <source>The capture has more arguments than %1 takes here.</source>
        <translation>捕获数据中的参数多于 %1 在此处接受的参数。</translation>
    </message>
    <message>
        <source>The capture does not have its contents before the launch.</source>
        <translation>捕获数据中没有它在启动前的内容。</translation>
    </message>
    <message>
        <source>The capture does not have %1 after the launch, so nothing is expected of it.</source>
        <translation>捕获数据中没有启动后的 %1，因此不为其设置预期结果。</translation>
    </message>
    <message>
        <source>%1 is not carried over.</source>
        <translation>%1 未导入。</translation>
    </message>
    <message>
        <source>The application compiled this source apart. The dump does not say which headers it embedded or what it was linked with: add those to the project.</source>
        <translation>应用程序单独编译了此源文件。转储未记录它内嵌了哪些头文件、与什么链接：请将这些添加到项目。</translation>
    </message>
    <message>
        <source>%1 names no kernel.</source>
        <translation>%1 未指定内核。</translation>
    </message>
    <message>
        <source>%1 is LLVM bitcode, and Kiln imports OpenCL C.</source>
        <translation>%1 是 LLVM 位码，而 Kiln 导入的是 OpenCL C。</translation>
    </message>
    <message>
        <source>%1: its program %2 is neither beside it nor in the current folder.</source>
        <translation>%1：其程序 %2 既不在同一文件夹，也不在当前文件夹。</translation>
    </message>
    <message>
        <source>A .sim file cannot describe an image or a sampler.</source>
        <translation>.sim 文件无法描述图像或采样器。</translation>
    </message>
    <message>
        <source>Only a buffer can be null.</source>
        <translation>只有缓冲区可以为 null。</translation>
    </message>
    <message>
        <source>A local argument takes a size and no values.</source>
        <translation>local 参数只接受大小，不接受值。</translation>
    </message>
    <message>
        <source>Name the type of the values in the header, as in &lt;size=8 ushort&gt;.</source>
        <translation>请在参数头中注明值的类型，如 &lt;size=8 ushort&gt;。</translation>
    </message>
    <message>
        <source>%1: The kernel %2 has %3 arguments, and the file gives %4.</source>
        <translation>%1：内核 %2 有 %3 个参数，而文件给出了 %4 个。</translation>
    </message>
    <message>
        <source>The global and the local size take three whole numbers above 0 each, and &apos;%1&apos; is none.</source>
        <translation>全局大小和局部大小各需三个正整数，“%1”不符合。</translation>
    </message>
    <message>
        <source>The header names two types.</source>
        <translation>参数头指定了两种类型。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a word of an argument&apos;s header.</source>
        <translation>“%1”不是参数头中的有效关键字。</translation>
    </message>
    <message>
        <source>fill, range and noinit exclude each other.</source>
        <translation>fill、range 与 noinit 不能同时使用。</translation>
    </message>
    <message>
        <source>A null argument takes no size and no contents.</source>
        <translation>null 参数不接受大小和内容。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number of the type %2.</source>
        <translation>“%1”不是 %2 类型的数。</translation>
    </message>
    <message>
        <source>Write a range as range=START:STEP:END.</source>
        <translation>范围请写成 range=START:STEP:END。</translation>
    </message>
    <message>
        <source>The range does not give the %1 numbers that the size asks for.</source>
        <translation>该范围未给出大小所要求的 %1 个数。</translation>
    </message>
    <message>
        <source>%1 bytes are no whole number of %2 values.</source>
        <translation>%1 字节不是整数个 %2 值。</translation>
    </message>
    <message>
        <source>The argument needs %1 values, and has %2.</source>
        <translation>该参数需要 %1 个值，实际有 %2 个。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a value too many.</source>
        <translation>“%1”是多余的值。</translation>
    </message>
    <message>
        <source>A .sim file starts with a program&apos;s file and a kernel&apos;s name.</source>
        <translation>.sim 文件应以程序文件名和内核名开头。</translation>
    </message>
    <message>
        <source>An argument starts with a one-line header such as &lt;size=4&gt;.</source>
        <translation>参数应以单行的参数头开头，如 &lt;size=4&gt;。</translation>
    </message>
    <message>
        <source>The arguments take more than the limit of %1.</source>
        <translation>参数的总大小超过上限 %1。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; (%2) lies at offset %3 on the device, and would lie at %4.</source>
        <translation>“%1”（%2）在设备上的偏移为 %3，在主机上则为 %4。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; (%2) takes %3 bytes on the device, and would take %4.</source>
        <translation>“%1”（%2）在设备上占 %3 字节，在主机上则占 %4 字节。</translation>
    </message>
    <message>
        <source>It takes %1 bytes on the device, and would take %2.</source>
        <translation>它在设备上占 %1 字节，在主机上则占 %2 字节。</translation>
    </message>
    <message>
        <source>Argument &apos;%1&apos;: a plain C struct on the host would not match %2. %3</source>
        <translation>参数“%1”：主机上的普通 C 结构体与 %2 不匹配。%3</translation>
    </message>
    <message>
        <source>Declare the host&apos;s struct with the cl_ types, such as cl_float3, and with the same packing and alignment.</source>
        <translation>请用 cl_float3 等 cl_ 类型声明主机端结构体，并采用相同的打包和对齐方式。</translation>
    </message>
    <message>
        <source>Argument &apos;%1&apos;: the field &apos;%2&apos; of %3 is a pointer, and the host&apos;s addresses mean nothing on the device.</source>
        <translation>参数“%1”：%3 的字段“%2”是指针，而主机地址在设备上没有意义。</translation>
    </message>
    <message>
        <source>Pass the buffer as an argument of its own, or store an index. Only shared virtual memory keeps pointers valid.</source>
        <translation>请将缓冲区作为单独的参数传递，或改存索引。只有共享虚拟内存能让指针保持有效。</translation>
    </message>
    <message>
        <source>Argument &apos;%1&apos;: the field &apos;%2&apos; of %3 is a %4, whose size can differ between host and device.</source>
        <translation>参数“%1”：%3 的字段“%2”是 %4，其大小在主机和设备上可能不同。</translation>
    </message>
    <message>
        <source>Use a type of fixed size, such as %1.</source>
        <translation>请使用固定大小的类型，如 %1。</translation>
    </message>
    <message>
        <source>Argument &apos;%1&apos; is a struct passed by value, which a driver has been reported to corrupt under -cl-opt-disable.</source>
        <translation>参数“%1”是按值传递的结构体，有报告称某驱动在 -cl-opt-disable 下会破坏这类参数。</translation>
    </message>
    <message>
        <source>Putting the by-value arguments before the pointers cured that. A constant pointer avoids the copy altogether.</source>
        <translation>当时将按值传递的参数放到指针之前即解决了问题。使用 constant 指针则可完全避免复制。</translation>
    </message>
    <message>
        <source>The arguments of &apos;%1&apos; take %2 bytes, and the parameter size of %3 is %4.</source>
        <translation>“%1”的参数共占 %2 字节，而 %3 的参数空间为 %4。</translation>
    </message>
    <message>
        <source>Pass large values through a constant or global pointer.</source>
        <translation>请通过 constant 或 global 指针传递较大的值。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has %2 constant arguments, and %3 allows %4.</source>
        <translation>“%1”有 %2 个 constant 参数，而 %3 只允许 %4 个。</translation>
    </message>
    <message>
        <source>Make some of them &apos;global const&apos;, or merge them into one buffer.</source>
        <translation>请将其中一些改为“global const”，或合并为一个缓冲区。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; uses %2 bytes of local memory, and %3 has %4.</source>
        <translation>“%1”使用 %2 字节局部内存，而 %3 只有 %4。</translation>
    </message>
    <message>
        <source>A launch will fail. Use smaller tiles or narrower types.</source>
        <translation>启动将会失败。请使用更小的分块或更窄的类型。</translation>
    </message>
    <message>
        <source>Kiln could not read the source, so it cannot tell all about the arguments of %1. %2</source>
        <translation>Kiln 无法解析源文件，因此无法完全确定 %1 的参数信息。%2</translation>
    </message>
    <message>
        <source>Kiln cannot tell all about the arguments of %1: the driver did not build them as Kiln reads them in the source, perhaps because of a macro of its own. With -cl-kernel-arg-info the driver names their types.</source>
        <translation>Kiln 无法完全确定 %1 的参数信息：驱动构建出的参数与 Kiln 从源文件中读到的不一致，可能是驱动自带的宏所致。加上 -cl-kernel-arg-info 后，驱动会给出参数类型。</translation>
    </message>
    <message>
        <source>%1 gets no layout: the limits are %2 members and %3 levels of nesting.</source>
        <translation>无法给出 %1 的布局：上限为 %2 个成员和 %3 层嵌套。</translation>
    </message>
    <message>
        <source>(padding)</source>
        <translation>（填充）</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is called here and has no definition. %2 links it all the same, but a launch will fail.</source>
        <translation>此处调用的“%1”没有定义。%2 仍能完成链接，但启动将会失败。</translation>
    </message>
    <message>
        <source>The link failed: &apos;%1&apos; is called here and has no definition.</source>
        <translation>链接失败：此处调用的“%1”没有定义。</translation>
    </message>
    <message>
        <source>The link failed: &apos;%1&apos; is defined in two sources.</source>
        <translation>链接失败：“%1”在两个源文件中都有定义。</translation>
    </message>
    <message>
        <source>Keep one definition, or make the function &apos;static&apos;.</source>
        <translation>请只保留一个定义，或将函数声明为“static”。</translation>
    </message>
    <message>
        <source>The other definition is here.</source>
        <translation>另一个定义在此处。</translation>
    </message>
    <message>
        <source>%1 takes %2 bytes on the device, not %3.</source>
        <translation>%1 在设备上占 %2 字节，而非 %3。</translation>
    </message>
    <message>
        <source>%1 lies at offset %2 on the device, not %3.</source>
        <translation>%1 在设备上的偏移为 %2，而非 %3。</translation>
    </message>
    <message>
        <source>%1 is aligned to %2 on the device, not %3.</source>
        <translation>%1 在设备上按 %2 对齐，而非 %3。</translation>
    </message>
    <message>
        <source>%1 has no struct argument with a known layout.</source>
        <translation>%1 没有布局已知的结构体参数。</translation>
    </message>
    <message>
        <source>%1 could not measure the layouts: %2</source>
        <translation>%1 无法测量布局：%2</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>An include name cannot be empty.</source>
        <translation>包含名不能为空。</translation>
    </message>
    <message>
        <source>The include name &apos;%1&apos; is absolute. Use one like mydir/myinc.h.</source>
        <translation>包含名“%1”是绝对路径。请使用 mydir/myinc.h 这样的名称。</translation>
    </message>
    <message>
        <source>The include name &apos;%1&apos; has &apos;..&apos;, which would leave the driver&apos;s folder.</source>
        <translation>包含名“%1”含有“..”，会超出驱动的文件夹。</translation>
    </message>
    <message>
        <source>The include name &apos;%1&apos; has an empty or &apos;.&apos; part. Use one like mydir/myinc.h.</source>
        <translation>包含名“%1”含有空的或为“.”的部分。请使用 mydir/myinc.h 这样的名称。</translation>
    </message>
    <message>
        <source>The include name &apos;%1&apos; has a quote, an angle bracket, a backslash or a control character.</source>
        <translation>包含名“%1”含有引号、尖括号、反斜杠或控制字符。</translation>
    </message>
    <message>
        <source>The include name &apos;%1&apos; is already used by %2.</source>
        <translation>包含名“%1”已被 %2 使用。</translation>
    </message>
    <message>
        <source>The include names &apos;%1&apos; and &apos;%2&apos; use one name for a file and a folder.</source>
        <translation>包含名“%1”和“%2”将同一名称既用作文件又用作文件夹。</translation>
    </message>
    <message>
        <source>Macro</source>
        <translation>宏</translation>
    </message>
    <message>
        <source>Defines a macro, as 1 if it is given no value.</source>
        <translation>定义宏；未给出值时为 1。</translation>
    </message>
    <message>
        <source>Include folder</source>
        <translation>包含文件夹</translation>
    </message>
    <message>
        <source>Adds a folder to the search for headers.</source>
        <translation>添加头文件搜索文件夹。</translation>
    </message>
    <message>
        <source>Language version</source>
        <translation>语言版本</translation>
    </message>
    <message>
        <source>The version of OpenCL C. Without it, most drivers use their newest 1.x.</source>
        <translation>OpenCL C 的版本。未指定时，多数驱动使用其最新的 1.x。</translation>
    </message>
    <message>
        <source>Keep argument info</source>
        <translation>保留参数信息</translation>
    </message>
    <message>
        <source>Keeps the names and types of kernel arguments for clGetKernelArgInfo.</source>
        <translation>保留内核参数的名称和类型，供 clGetKernelArgInfo 使用。</translation>
    </message>
    <message>
        <source>Fast relaxed math</source>
        <translation>快速宽松数学</translation>
    </message>
    <message>
        <source>Gives up IEEE 754 for speed, allows less exact built-ins, and defines __FAST_RELAXED_MATH__.</source>
        <translation>为速度放弃 IEEE 754，允许精度较低的内置函数，并定义 __FAST_RELAXED_MATH__。</translation>
    </message>
    <message>
        <source>Finite math only</source>
        <translation>仅有限值数学</translation>
    </message>
    <message>
        <source>Assumes that no value is NaN or infinite. Tests such as v != v may be removed.</source>
        <translation>假定没有 NaN 或无穷大。v != v 之类的判断可能被删除。</translation>
    </message>
    <message>
        <source>Unsafe math</source>
        <translation>不安全数学</translation>
    </message>
    <message>
        <source>Lets the compiler reorder arithmetic, which defeats compensated sums such as Kahan&apos;s.</source>
        <translation>允许编译器重排算术运算，这会使 Kahan 求和等补偿求和失效。</translation>
    </message>
    <message>
        <source>No signed zeros</source>
        <translation>忽略零的符号</translation>
    </message>
    <message>
        <source>Treats +0 and -0 alike, so that x + 0 and the like can be simplified.</source>
        <translation>不区分 +0 和 -0，以便化简 x + 0 之类的表达式。</translation>
    </message>
    <message>
        <source>Allow mad</source>
        <translation>允许 mad</translation>
    </message>
    <message>
        <source>Lets a * b + c become a faster, less exact mad.</source>
        <translation>允许将 a * b + c 变为更快但精度较低的 mad。</translation>
    </message>
    <message>
        <source>Denormals are zero</source>
        <translation>非规格化数视为零</translation>
    </message>
    <message>
        <source>Lets the device flush numbers below the normal range to zero.</source>
        <translation>允许设备将低于规格化范围的数置为零。</translation>
    </message>
    <message>
        <source>Single-precision constants</source>
        <translation>单精度常量</translation>
    </message>
    <message>
        <source>Takes constants such as 0.1 as float and not as double.</source>
        <translation>将 0.1 这样的常量视为 float 而非 double。</translation>
    </message>
    <message>
        <source>Exact divide and sqrt</source>
        <translation>精确除法和 sqrt</translation>
    </message>
    <message>
        <source>Rounds float division and sqrt correctly, where they may otherwise be a few ULP off.</source>
        <translation>对 float 除法和 sqrt 正确舍入，否则可能有几个 ULP 的误差。</translation>
    </message>
    <message>
        <source>Disable optimisation</source>
        <translation>禁用优化</translation>
    </message>
    <message>
        <source>Switches all optimisations off.</source>
        <translation>关闭所有优化。</translation>
    </message>
    <message>
        <source>Uniform work-groups</source>
        <translation>均匀工作组</translation>
    </message>
    <message>
        <source>Promises that the global size is a multiple of the work-group size.</source>
        <translation>保证全局大小是工作组大小的整数倍。</translation>
    </message>
    <message>
        <source>No warnings</source>
        <translation>不显示警告</translation>
    </message>
    <message>
        <source>Suppresses all warnings.</source>
        <translation>屏蔽所有警告。</translation>
    </message>
    <message>
        <source>Warnings are errors</source>
        <translation>警告视为错误</translation>
    </message>
    <message>
        <source>Fails the build at any warning.</source>
        <translation>出现任何警告即构建失败。</translation>
    </message>
    <message>
        <source>Debug information</source>
        <translation>调试信息</translation>
    </message>
    <message>
        <source>Adds debug information. Some drivers refuse it.</source>
        <translation>添加调试信息。有些驱动不接受此选项。</translation>
    </message>
    <message>
        <source>NVIDIA: report resources</source>
        <translation>NVIDIA：报告资源用量</translation>
    </message>
    <message>
        <source>Logs each kernel&apos;s registers and spills.</source>
        <translation>记录每个内核的寄存器用量和溢出。</translation>
    </message>
    <message>
        <source>NVIDIA: register limit</source>
        <translation>NVIDIA：寄存器上限</translation>
    </message>
    <message>
        <source>The most registers that a work-item may use.</source>
        <translation>每个工作项最多可使用的寄存器数。</translation>
    </message>
    <message>
        <source>NVIDIA: optimisation level</source>
        <translation>NVIDIA：优化级别</translation>
    </message>
    <message>
        <source>From 0, for none, to 3, the default.</source>
        <translation>从 0（不优化）到 3（默认）。</translation>
    </message>
    <message>
        <source>AMD: binary without source</source>
        <translation>AMD：二进制文件不含源码</translation>
    </message>
    <message>
        <source>Leaves the source text out of the binary.</source>
        <translation>不在二进制文件中包含源码文本。</translation>
    </message>
    <message>
        <source>Intel: buffers over 4 GB</source>
        <translation>Intel：超过 4 GB 的缓冲区</translation>
    </message>
    <message>
        <source>Addresses buffers with 64 bits on Intel GPUs.</source>
        <translation>在 Intel GPU 上对缓冲区使用 64 位寻址。</translation>
    </message>
    <message>
        <source>Make a library</source>
        <translation>生成库</translation>
    </message>
    <message>
        <source>Links to a library and not to an executable.</source>
        <translation>链接为库而非可执行程序。</translation>
    </message>
    <message>
        <source>Library follows link options</source>
        <translation>库遵循链接选项</translation>
    </message>
    <message>
        <source>Lets the options of a later link change this library.</source>
        <translation>允许后续链接的选项影响此库。</translation>
    </message>
    <message>
        <source>Preprocessor</source>
        <translation>预处理器</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Math</source>
        <translation>数学</translation>
    </message>
    <message>
        <source>Optimisation</source>
        <translation>优化</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>链接</translation>
    </message>
    <message>
        <source>%1 lacks CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT in its single-precision FP config.</source>
        <translation>%1 的单精度浮点配置中没有 CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT。</translation>
    </message>
    <message>
        <source>%1 has no language version %2. It has %3.</source>
        <translation>%1 不支持语言版本 %2。它支持 %3。</translation>
    </message>
    <message>
        <source>%1 is another vendor&apos;s option, not one for %2.</source>
        <translation>%1 是其他厂商的选项，不适用于 %2。</translation>
    </message>
    <message>
        <source>%1 does not start with a macro name.</source>
        <translation>%1 未以宏名开头。</translation>
    </message>
    <message>
        <source>%1 is unknown to Kiln, and goes to the driver as it is.</source>
        <translation>Kiln 不认识 %1，将原样传给驱动。</translation>
    </message>
    <message>
        <source>%1 is unknown to Kiln. Did you mean %2?</source>
        <translation>Kiln 不认识 %1。是否想写 %2？</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2.</source>
        <translation>&quot;%1&quot; 必须是%2。</translation>
    </message>
    <message>
        <source>This is no Kiln project: it needs &quot;format&quot;: %1.</source>
        <translation>这不是 Kiln 项目：缺少 &quot;format&quot;: %1。</translation>
    </message>
    <message>
        <source>The project has format %1, and this Kiln reads up to format %2. Use a newer Kiln.</source>
        <translation>项目的格式版本为 %1，而此 Kiln 最高支持 %2。请使用更新的 Kiln。</translation>
    </message>
    <message>
        <source>a list of file names</source>
        <translation>文件名列表</translation>
    </message>
    <message>
        <source>an object that gives each include name a file name</source>
        <translation>将每个包含名映射到文件名的对象</translation>
    </message>
    <message>
        <source>a file name</source>
        <translation>文件名</translation>
    </message>
    <message>
        <source>&quot;executable&quot;, &quot;object&quot; or &quot;library&quot;</source>
        <translation>&quot;executable&quot;、&quot;object&quot; 或 &quot;library&quot;</translation>
    </message>
    <message>
        <source>a list of objects</source>
        <translation>对象列表</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the name &quot;%2&quot; twice.</source>
        <translation>&quot;%1&quot; 中名称 &quot;%2&quot; 出现了两次。</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>字符串</translation>
    </message>
    <message>
        <source>%1 is not valid UTF-8, which a project file must be.</source>
        <translation>%1 不是有效的 UTF-8，而项目文件必须使用 UTF-8。</translation>
    </message>
    <message>
        <source>%1:%2: syntax error in line %2: %3.</source>
        <translation>%1:%2: 第 %2 行有语法错误：%3。</translation>
    </message>
    <message>
        <source>Give one project file, or source files, but not both.</source>
        <translation>请指定一个项目文件或若干源文件，二者不能同时指定。</translation>
    </message>
    <message>
        <source>hint: %1</source>
        <translation>提示：%1</translation>
    </message>
    <message>
        <source>up to date</source>
        <translation>已是最新</translation>
    </message>
    <message>
        <source>built in %1 ms</source>
        <translation>构建用时 %1 ms</translation>
    </message>
    <message>
        <source>failed with 1 error</source>
        <translation>失败，1 个错误</translation>
    </message>
    <message>
        <source>failed with %1 errors</source>
        <translation>失败，%1 个错误</translation>
    </message>
    <message>
        <source>the driver crashed</source>
        <translation>驱动崩溃</translation>
    </message>
    <message>
        <source>timed out</source>
        <translation>已超时</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>%1, 1 warning</source>
        <translation>%1，1 个警告</translation>
    </message>
    <message>
        <source>%1, %2 warnings</source>
        <translation>%1，%2 个警告</translation>
    </message>
    <message>
        <source>Build %1</source>
        <translation>构建 %1</translation>
    </message>
    <message>
        <source>Compile %1 (unchanged)</source>
        <translation>编译 %1（未更改）</translation>
    </message>
    <message>
        <source>Compile %1</source>
        <translation>编译 %1</translation>
    </message>
    <message>
        <source>Load %1</source>
        <translation>加载 %1</translation>
    </message>
    <message>
        <source>no %1</source>
        <translation>去掉 %1</translation>
    </message>
    <message>
        <source>Looking for the cause…</source>
        <translation>正在查找原因…</translation>
    </message>
    <message>
        <source>Equal runs give different outputs, so no flag is to blame. Check looks for races.</source>
        <translation>相同的运行产生了不同的输出，因此与选项无关。可用“检查”查找数据竞争。</translation>
    </message>
    <message>
        <source>Cause: %1</source>
        <translation>原因：%1</translation>
    </message>
    <message>
        <source>Cause: %1, through %2</source>
        <translation>原因：%1，通过 %2 起作用</translation>
    </message>
    <message>
        <source>Varies between runs</source>
        <translation>各次运行不一致</translation>
    </message>
    <message>
        <source>Different</source>
        <translation>不同</translation>
    </message>
    <message>
        <source>Not as expected</source>
        <translation>不符合预期</translation>
    </message>
    <message>
        <source>Faults found</source>
        <translation>发现错误</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>基准</translation>
    </message>
    <message>
        <source>Within tolerance</source>
        <translation>在容差内</translation>
    </message>
    <message>
        <source>Identical</source>
        <translation>完全相同</translation>
    </message>
    <message>
        <source>Ran, not compared</source>
        <translation>已运行，未比较</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>正在构建</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>正在运行</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>已构建</translation>
    </message>
    <message>
        <source>Build failed</source>
        <translation>构建失败</translation>
    </message>
    <message>
        <source>Launch failed</source>
        <translation>启动失败</translation>
    </message>
    <message>
        <source>Crashed</source>
        <translation>已崩溃</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>已超时</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>(no options)</source>
        <translation>（无选项）</translation>
    </message>
    <message>
        <source>%1, %2, driver %3</source>
        <translation>%1，%2，驱动 %3</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>%1× faster</source>
        <translation>快 %1×</translation>
    </message>
    <message>
        <source>%1× slower</source>
        <translation>慢 %1×</translation>
    </message>
    <message>
        <source>1 mismatch</source>
        <translation>1 处不匹配</translation>
    </message>
    <message>
        <source>%1 mismatches</source>
        <translation>%1 处不匹配</translation>
    </message>
    <message>
        <source>1 new NaN</source>
        <translation>新增 1 个 NaN</translation>
    </message>
    <message>
        <source>%1 new NaNs</source>
        <translation>新增 %1 个 NaN</translation>
    </message>
    <message>
        <source>error ≤ %1 (%2 ULP)</source>
        <translation>误差 ≤ %1（%2 ULP）</translation>
    </message>
    <message>
        <source>other printf output</source>
        <translation>printf 输出不同</translation>
    </message>
    <message>
        <source>%1 registers</source>
        <translation>%1 个寄存器</translation>
    </message>
    <message>
        <source>%1 spilled</source>
        <translation>溢出 %1</translation>
    </message>
    <message>
        <source>vector width %1</source>
        <translation>向量宽度 %1</translation>
    </message>
    <message>
        <source>work-group ≤ %1</source>
        <translation>工作组 ≤ %1</translation>
    </message>
    <message>
        <source>%1 local</source>
        <translation>局部内存 %1</translation>
    </message>
    <message>
        <source>%1 private</source>
        <translation>私有内存 %1</translation>
    </message>
    <message>
        <source>%1 is %2, %3 bytes</source>
        <translation>%1 为 %2，%3 字节</translation>
    </message>
    <message>
        <source>%1: %2 bytes, aligned to %3, padding %4</source>
        <translation>%1：%2 字节，按 %3 对齐，填充 %4</translation>
    </message>
    <message>
        <source>offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>work-group up to %1, best in multiples of %2; %3 bytes local, %4 bytes private</source>
        <translation>工作组最大 %1，宜为 %2 的倍数；局部内存 %3 字节，私有内存 %4 字节</translation>
    </message>
    <message>
        <source>%1: the name of a report ends in .html, .csv or .json.</source>
        <translation>%1：报告的文件名应以 .html、.csv 或 .json 结尾。</translation>
    </message>
    <message>
        <source>%1 is the name of a project. Give the report another.</source>
        <translation>%1 是项目的文件名。请为报告另取名称。</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Comparison of %1</source>
        <translation>%1 的比较</translation>
    </message>
    <message>
        <source>Launch &apos;%1&apos;. Results are held against %2, and times against the first cell of their row.</source>
        <translation>启动配置“%1”。结果以 %2 为基准，耗时以所在行的第一个单元格为基准。</translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation>%1 µs</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>the launch failed</source>
        <translation>启动失败</translation>
    </message>
    <message>
        <source>1 fault found</source>
        <translation>发现 1 处错误</translation>
    </message>
    <message>
        <source>%1 faults found</source>
        <translation>发现 %1 处错误</translation>
    </message>
    <message>
        <source>no fault found</source>
        <translation>未发现错误</translation>
    </message>
    <message>
        <source>ran in %1</source>
        <translation>运行用时 %1</translation>
    </message>
    <message>
        <source>result as expected</source>
        <translation>结果符合预期</translation>
    </message>
    <message>
        <source>Kernel: %1 of simulation, which says nothing of a real device</source>
        <translation>内核：模拟用时 %1，不代表真实设备的性能</translation>
    </message>
    <message>
        <source>Kernel: %1, measured once</source>
        <translation>内核：%1，单次测量</translation>
    </message>
    <message>
        <source>Kernel: median %1 of %2 repeats, from %3 to %4</source>
        <translation>内核：%2 次重复的中位数为 %1，范围 %3 到 %4</translation>
    </message>
    <message>
        <source>Throughput: %1 GB/s</source>
        <translation>吞吐量：%1 GB/s</translation>
    </message>
    <message>
        <source>Transfers: %1 to the device, %2 back</source>
        <translation>传输：传入设备 %1，传回 %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; equals what is expected</source>
        <translation>“%1”与预期完全一致</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is within the tolerance; the largest error is %2 (%3 ULP)</source>
        <translation>“%1”在容差内；最大误差为 %2（%3 ULP）</translation>
    </message>
    <message>
        <source>local %1</source>
        <translation>局部大小 %1</translation>
    </message>
    <message>
        <source>the driver&apos;s work-group size</source>
        <translation>驱动选择的工作组大小</translation>
    </message>
    <message>
        <source>The output varies between equal runs.</source>
        <translation>相同的运行产生了不同的输出。</translation>
    </message>
    <message>
        <source>It differs from the first variant: %1.</source>
        <translation>与第一个变体不同：%1。</translation>
    </message>
    <message>
        <source>Best: %1, at %2</source>
        <translation>最佳：%1，用时 %2</translation>
    </message>
    <message>
        <source>%1, %2 than the first</source>
        <translation>%1，比第一个%2</translation>
    </message>
    <message>
        <source>No variant runs and gives the right result.</source>
        <translation>没有能运行且结果正确的变体。</translation>
    </message>
    <message>
        <source>A simulator&apos;s times are not ranked. Tune on a real device to find the fastest variant.</source>
        <translation>模拟器的耗时不参与排名。请在真实设备上调优以找出最快的变体。</translation>
    </message>
    <message>
        <source>Stopped after %1 of %2 variants.</source>
        <translation>已在尝试 %2 个变体中的 %1 个后停止。</translation>
    </message>
    <message>
        <source>The launches wait for each other: %1</source>
        <translation>这些启动配置相互等待：%1</translation>
    </message>
    <message>
        <source>A run may chain up to %1 launches.</source>
        <translation>一次运行最多可串联 %1 个启动配置。</translation>
    </message>
    <message>
        <source>launch &apos;%1&apos;</source>
        <translation>启动配置“%1”</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2 numbers and &quot;global&quot; has %3. They need equally many.</source>
        <translation>&quot;%1&quot; 有 %2 个数，而 &quot;global&quot; 有 %3 个。两者个数必须相同。</translation>
    </message>
    <message>
        <source>The arguments of %1 are not known. Build it from source, with -cl-kernel-arg-info.</source>
        <translation>%1 的参数未知。请使用 -cl-kernel-arg-info 从源文件构建。</translation>
    </message>
    <message>
        <source>%1 has no argument &apos;%2&apos;. It has: %3</source>
        <translation>%1 没有参数“%2”。现有：%3</translation>
    </message>
    <message>
        <source>The argument &apos;%1&apos; (%2) of %3 has no value. Add it to &quot;args&quot;.</source>
        <translation>%3 的参数“%1”（%2）没有值。请将其添加到 &quot;args&quot;。</translation>
    </message>
    <message>
        <source>argument &apos;%1&apos;</source>
        <translation>参数“%1”</translation>
    </message>
    <message>
        <source>Write it as LAUNCH.ARGUMENT.</source>
        <translation>请写成 LAUNCH.ARGUMENT。</translation>
    </message>
    <message>
        <source>%1: the key &quot;%2&quot; is not known and has no effect.</source>
        <translation>%1：键 &quot;%2&quot; 未知，不起作用。</translation>
    </message>
    <message>
        <source>The project has no launch.</source>
        <translation>项目没有启动配置。</translation>
    </message>
    <message>
        <source>There is no launch &apos;%1&apos;. There are: %2</source>
        <translation>没有启动配置“%1”。现有：%2</translation>
    </message>
    <message>
        <source>The program has no kernel to run. An object or a library must be linked first.</source>
        <translation>程序中没有可运行的内核。目标文件或库必须先链接。</translation>
    </message>
    <message>
        <source>Name the kernel to run. There are: %1</source>
        <translation>请指定要运行的内核。现有：%1</translation>
    </message>
    <message>
        <source>There is no kernel &apos;%1&apos;. There are: %2</source>
        <translation>没有内核“%1”。现有：%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be one of: %2</source>
        <translation>&quot;%1&quot; 必须是以下之一：%2</translation>
    </message>
    <message>
        <source>The addressing &apos;%1&apos; needs &quot;normalized&quot;: true.</source>
        <translation>寻址模式“%1”需要 &quot;normalized&quot;: true。</translation>
    </message>
    <message>
        <source>The size %1 is not the count %2. Give one of them.</source>
        <translation>尺寸 %1 与数量 %2 不符。请只指定其中之一。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; exclude each other.</source>
        <translation>&quot;%1&quot; 与 &quot;%2&quot; 不能同时使用。</translation>
    </message>
    <message>
        <source>%1 holds %2 elements of %3, which do not make elements of %4.</source>
        <translation>%1 含有 %2 个 %3 元素，无法组成 %4 元素。</translation>
    </message>
    <message>
        <source>&quot;file&quot; takes the name of a file, and &quot;values&quot; a list.</source>
        <translation>&quot;file&quot; 应为文件名，&quot;values&quot; 应为列表。</translation>
    </message>
    <message>
        <source>Kiln cannot pass an argument of the type %1.</source>
        <translation>Kiln 无法传递 %1 类型的参数。</translation>
    </message>
    <message>
        <source>The launch asks for %1 elements, and the data have %2.</source>
        <translation>启动配置要求 %1 个元素，而数据有 %2 个。</translation>
    </message>
    <message>
        <source>An %1 needs a &quot;size&quot; of %2 numbers, width first.</source>
        <translation>%1 需要含 %2 个数的 &quot;size&quot;，宽度在前。</translation>
    </message>
    <message>
        <source>A buffer needs a &quot;count&quot;, &quot;values&quot;, a &quot;file&quot; or &quot;from&quot;.</source>
        <translation>缓冲区需要 &quot;count&quot;、&quot;values&quot;、&quot;file&quot; 或 &quot;from&quot;。</translation>
    </message>
    <message>
        <source>&quot;expect&quot; has %1 elements, and the buffer has %2.</source>
        <translation>&quot;expect&quot; 有 %1 个元素，而缓冲区有 %2 个。</translation>
    </message>
    <message>
        <source>Kiln passes types of 1 byte to 4 MiB, and %1 is none.</source>
        <translation>Kiln 可传递 1 字节到 4 MiB 的类型，%1 不符合。</translation>
    </message>
    <message>
        <source>The layout of %1 is not known. Build from source, or give the argument a &quot;type&quot; such as &quot;float4&quot;.</source>
        <translation>%1 的布局未知。请从源文件构建，或为参数指定 &quot;type&quot;，如 &quot;float4&quot;。</translation>
    </message>
    <message>
        <source>&quot;type&quot; must be a scalar or vector type, such as &quot;float4&quot;.</source>
        <translation>&quot;type&quot; 必须是标量或向量类型，如 &quot;float4&quot;。</translation>
    </message>
    <message>
        <source>An argument of the type %1 takes an object, with keys such as: %2</source>
        <translation>%1 类型的参数应为对象，可用的键如：%2</translation>
    </message>
    <message>
        <source>The usual cause is an access outside a buffer. Check (kiln-cli check) finds its line.</source>
        <translation>常见原因是缓冲区越界访问。“检查”（kiln-cli check）可定位到所在行。</translation>
    </message>
    <message>
        <source>The kernel %1 did not finish. %2</source>
        <translation>内核 %1 未执行完毕。%2</translation>
    </message>
    <message>
        <source>The kernel %1 did not finish in time and was stopped.</source>
        <translation>内核 %1 未在时限内完成，已被终止。</translation>
    </message>
    <message>
        <source>Look for a loop that never ends, make the launch smaller, or raise the time-out.</source>
        <translation>请检查是否有死循环、缩小启动规模，或延长超时时间。</translation>
    </message>
    <message>
        <source>The kernel %1 failed on the device with %2.</source>
        <translation>内核 %1 在设备上失败：%2。</translation>
    </message>
    <message>
        <source>%1 failed for &apos;%2&apos; with %3.</source>
        <translation>对“%2”调用 %1 失败：%3。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; differs from what is expected in %2 of %3 elements. The first is %4: expected %5, found %6.</source>
        <translation>“%1”的 %3 个元素中有 %2 个与预期不符。第一个是 %4：预期 %5，实际 %6。</translation>
    </message>
    <message>
        <source>Oclgrind&apos;s report was cut at 16 MiB, so there may be faults in more places.</source>
        <translation>Oclgrind 的报告在 16 MiB 处被截断，其他位置可能还有错误。</translation>
    </message>
    <message>
        <source>The printf output was cut at 16 MiB.</source>
        <translation>printf 输出在 16 MiB 处被截断。</translation>
    </message>
    <message>
        <source>The work-group %1 does not suit the global size %2.</source>
        <translation>工作组 %1 与全局大小 %2 不匹配。</translation>
    </message>
    <message>
        <source>The work-group is %1, and the reqd_work_group_size of %2 demands %3.</source>
        <translation>工作组为 %1，而 %2 的 reqd_work_group_size 要求 %3。</translation>
    </message>
    <message>
        <source>The work-group %1 is too large: %2 allows %3 work-items for this kernel. A local size of %4 would work.</source>
        <translation>工作组 %1 过大：%2 对此内核最多允许 %3 个工作项。可将局部大小改为 %4。</translation>
    </message>
    <message>
        <source>The work-group %1 is too large: %2 allows %3 in dimension %4. A local size of %5 would work.</source>
        <translation>工作组 %1 过大：%2 在维度 %4 上最多允许 %3。可将局部大小改为 %5。</translation>
    </message>
    <message>
        <source>The global size %1 is not a multiple of the local size %2.</source>
        <translation>全局大小 %1 不是局部大小 %2 的整数倍。</translation>
    </message>
    <message>
        <source>%1 A global size of %2 would work.</source>
        <translation>%1可将全局大小改为 %2。</translation>
    </message>
    <message>
        <source>%1 A global size of %2, or a local size of %3, would work.</source>
        <translation>%1可将全局大小改为 %2，或将局部大小改为 %3。</translation>
    </message>
    <message>
        <source>The global size and offset may reach up to %1 on %2.</source>
        <translation>在 %2 上，全局大小加偏移最大可达 %1。</translation>
    </message>
    <message>
        <source>%1 has no images.</source>
        <translation>%1 不支持图像。</translation>
    </message>
    <message>
        <source>The image is %1, and %2 allows up to %3.</source>
        <translation>图像为 %1，而 %2 最大允许 %3。</translation>
    </message>
    <message>
        <source>%1 elements of %2 take %3, and %4 allows a constant buffer of %5. A count of %6 would work, and so would global memory.</source>
        <translation>%1 个 %2 元素占 %3，而 %4 的常量缓冲区上限为 %5。可将数量改为 %6，或改用全局内存。</translation>
    </message>
    <message>
        <source>%1 elements of %2 take %3, and the limit on %4 is %5. A count of %6 would work.</source>
        <translation>%1 个 %2 元素占 %3，而 %4 的上限为 %5。可将数量改为 %6。</translation>
    </message>
    <message>
        <source>%1: It takes %2 of local memory, and %3 has %4 left of %5. A count of %6 would work.</source>
        <translation>%1：需要 %2 局部内存，而 %3 的 %5 中只剩 %4。可将数量改为 %6。</translation>
    </message>
    <message>
        <source>The kernel declares %1 of local memory, and %2 has %3.</source>
        <translation>内核声明了 %1 局部内存，而 %2 只有 %3。</translation>
    </message>
    <message>
        <source>The buffers take %1 together, and %2 has %3.</source>
        <translation>缓冲区共占 %1，而 %2 只有 %3。</translation>
    </message>
    <message>
        <source>%1 is big-endian, and Kiln&apos;s data are little-endian.</source>
        <translation>%1 是大端序，而 Kiln 的数据是小端序。</translation>
    </message>
    <message>
        <source>The program has no kernel &apos;%1&apos;.</source>
        <translation>程序中没有内核“%1”。</translation>
    </message>
    <message>
        <source>This launch has %1 work-items, and Oclgrind simulates every instruction of each, which may take minutes. Most faults also show with %2 or fewer.</source>
        <translation>此启动配置有 %1 个工作项，Oclgrind 会逐条模拟每个工作项的指令，可能需要数分钟。多数错误用不超过 %2 个工作项也能暴露。</translation>
    </message>
    <message>
        <source>An expression may have up to %1 parts.</source>
        <translation>表达式最多可有 %1 个部分。</translation>
    </message>
    <message>
        <source>The macro %1 is defined by itself.</source>
        <translation>宏 %1 的定义引用了自身。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; divides by zero.</source>
        <translation>“%1”中除数为零。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not fit into 64 bits.</source>
        <translation>“%1”超出 64 位范围。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a number nor integer arithmetic such as 1024 / TILE.</source>
        <translation>“%1”既不是数，也不是 1024 / TILE 这样的整数算式。</translation>
    </message>
    <message>
        <source>Put a barrier between the two accesses, or use atomics. No barrier orders different work-groups.</source>
        <translation>请在两次访问之间加屏障，或使用原子操作。屏障无法同步不同的工作组。</translation>
    </message>
    <message>
        <source>Every work-item of a group must reach the same barrier. Move it out of the condition or loop.</source>
        <translation>组内每个工作项都必须到达同一个屏障。请将其移出条件或循环。</translation>
    </message>
    <message>
        <source>Give the variable or the local memory a value on every path before it is read.</source>
        <translation>请确保在每条路径上，变量或局部内存在读取前都已赋值。</translation>
    </message>
    <message>
        <source>Compare the index with the size of the buffer or array, and the launch&apos;s counts with its global size.</source>
        <translation>请核对索引与缓冲区或数组的大小，以及启动配置中的元素数量与全局大小。</translation>
    </message>
    <message>
        <source>%1 (at least %2 times)</source>
        <translation>%1（至少 %2 次）</translation>
    </message>
    <message>
        <source>%1 (once)</source>
        <translation>%1（1 次）</translation>
    </message>
    <message>
        <source>%1 (%2 times)</source>
        <translation>%1（%2 次）</translation>
    </message>
    <message>
        <source>or here: Oclgrind does not say which source it means</source>
        <translation>或在此处：Oclgrind 未说明是哪个源文件</translation>
    </message>
    <message>
        <source>other work-items are here</source>
        <translation>其他工作项在此处</translation>
    </message>
    <message>
        <source>Check needs the Oclgrind simulator. Install the package oclgrind, or build it from https://github.com/jrprice/Oclgrind.</source>
        <translation>“检查”需要 Oclgrind 模拟器。请安装 oclgrind 软件包，或从 https://github.com/jrprice/Oclgrind 构建。</translation>
    </message>
    <message>
        <source>A JSON number this large is not exact. Write it as a string, in quotes.</source>
        <translation>这么大的 JSON 数值无法精确表示。请加上引号写成字符串。</translation>
    </message>
    <message>
        <source>%1 takes %2 values, and %3 are given.</source>
        <translation>%1 需要 %2 个值，但给出了 %3 个。</translation>
    </message>
    <message>
        <source>%1 needs {&quot;fields&quot;: {…}} with the fields %2.</source>
        <translation>%1 需要 {&quot;fields&quot;: {…}}，其中包含字段 %2。</translation>
    </message>
    <message>
        <source>%1 has no field &apos;%2&apos;. It has: %3</source>
        <translation>%1 没有字段“%2”。现有：%3</translation>
    </message>
    <message>
        <source>The field &apos;%1&apos; of %2 has no value.</source>
        <translation>%2 的字段“%1”没有值。</translation>
    </message>
    <message>
        <source>A number is needed here.</source>
        <translation>此处需要一个数。</translation>
    </message>
    <message>
        <source>It is %1, and must be at least %2.</source>
        <translation>当前为 %1，不得小于 %2。</translation>
    </message>
    <message>
        <source>It is %1, and must be at most %2.</source>
        <translation>当前为 %1，不得大于 %2。</translation>
    </message>
    <message>
        <source>One to three numbers are needed here, such as [1024] or [64, 64].</source>
        <translation>此处需要一到三个数，如 [1024] 或 [64, 64]。</translation>
    </message>
    <message>
        <source>A list with at least one value is needed here, such as [1, 2, 3].</source>
        <translation>此处需要至少含一个值的列表，如 [1, 2, 3]。</translation>
    </message>
    <message>
        <source>There are %1 numbers, which is no multiple of the %2 in one %3.</source>
        <translation>共有 %1 个数，不是单个 %3 所含个数（%2）的整数倍。</translation>
    </message>
    <message>
        <source>&quot;macros&quot; must give each macro a list of values, as in {&quot;TILE&quot;: [4, 8]}.</source>
        <translation>&quot;macros&quot; 必须为每个宏给出取值列表，如 {&quot;TILE&quot;: [4, 8]}。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not the name of a macro.</source>
        <translation>“%1”不是有效的宏名。</translation>
    </message>
    <message>
        <source>The macro %1 needs a list of numbers or strings, such as [4, 8].</source>
        <translation>宏 %1 需要数或字符串的列表，如 [4, 8]。</translation>
    </message>
    <message>
        <source>&quot;local&quot; must be a list of work-group sizes, as in [[32], [64]].</source>
        <translation>&quot;local&quot; 必须是工作组大小的列表，如 [[32], [64]]。</translation>
    </message>
    <message>
        <source>&quot;budget&quot; must be a whole number from 1 to %1.</source>
        <translation>&quot;budget&quot; 必须是 1 到 %1 的整数。</translation>
    </message>
    <message>
        <source>&quot;seed&quot; must be a whole number from 0 up.</source>
        <translation>&quot;seed&quot; 必须是非负整数。</translation>
    </message>
    <message>
        <source>There is nothing to tune. Give the launch a key such as &quot;tune&quot;: {&quot;macros&quot;: {&quot;TILE&quot;: [4, 8]}, &quot;local&quot;: [[32], [64]]}.</source>
        <translation>没有可调优的内容。请为启动配置添加键，如 &quot;tune&quot;: {&quot;macros&quot;: {&quot;TILE&quot;: [4, 8]}, &quot;local&quot;: [[32], [64]]}。</translation>
    </message>
    <message>
        <source>launch &apos;%1&apos;: tune: %2</source>
        <translation>启动配置“%1”：tune：%2</translation>
    </message>
    <message>
        <source>Write &apos;%1&apos; as a name and its values, such as TILE = 4, 8.</source>
        <translation>请将“%1”写成名称及其取值，如 TILE = 4, 8。</translation>
    </message>
    <message>
        <source>Timing the best few again…</source>
        <translation>正在为最快的几个变体重新计时…</translation>
    </message>
    <message>
        <source>Tuning: %1 of %2 variants…</source>
        <translation>正在调优：%1 / %2 个变体…</translation>
    </message>
    <message>
        <source>The worker sent a malformed frame.</source>
        <translation>工作进程发送了格式错误的帧。</translation>
    </message>
    <message>
        <source>The worker runs in a terminal, which changes its bytes. Remove -t from the command.</source>
        <translation>工作进程运行在终端中，其字节会被终端改动。请从命令中去掉 -t。</translation>
    </message>
    <message>
        <source>The worker speaks protocol %1 and this Kiln speaks %2. Install the same version of Kiln on both sides.</source>
        <translation>工作进程使用协议 %1，而此 Kiln 使用 %2。请在两端安装相同版本的 Kiln。</translation>
    </message>
    <message>
        <source>The command printed &quot;%1&quot; where the worker&apos;s greeting belongs. It must start kiln-worker, and no login banner or script may write to stdout.</source>
        <translation>命令在应输出工作进程握手信息的位置输出了“%1”。它必须启动 kiln-worker，且登录横幅或脚本不得写入 stdout。</translation>
    </message>
    <message>
        <source>The worker sent an oversized frame; the limit is %1.</source>
        <translation>工作进程发送的帧过大；上限为 %1。</translation>
    </message>
    <message>
        <source>The worker sent a malformed answer.</source>
        <translation>工作进程发送了格式错误的应答。</translation>
    </message>
    <message>
        <source>The driver crashed.</source>
        <translation>驱动已崩溃。</translation>
    </message>
    <message>
        <source>The driver did not finish in time and was stopped.</source>
        <translation>驱动未在时限内完成，已被终止。</translation>
    </message>
    <message>
        <source>%1 Its last words: %2</source>
        <translation>%1 最后的输出：%2</translation>
    </message>
    <message>
        <source>%1 cannot be started: %2</source>
        <translation>无法启动 %1：%2</translation>
    </message>
    <message>
        <source>The connection was lost: the worker has been silent for %1 seconds.</source>
        <translation>连接已中断：工作进程已有 %1 秒无响应。</translation>
    </message>
    <message>
        <source>No worker answered within %1 seconds. The command must start kiln-worker without asking for anything.</source>
        <translation>%1 秒内没有工作进程应答。命令必须无需任何交互即可启动 kiln-worker。</translation>
    </message>
    <message>
        <source>The connection was lost.</source>
        <translation>连接已中断。</translation>
    </message>
    <message>
        <source>The command ended with exit code %1 before a worker answered.</source>
        <translation>命令在工作进程应答前结束，退出码为 %1。</translation>
    </message>
    <message>
        <source>This helper is started by Kiln, in a scratch folder.</source>
        <translation>此辅助程序由 Kiln 在临时文件夹中启动。</translation>
    </message>
    <message>
        <source>The driver %1 is not installed.</source>
        <translation>未安装驱动 %1。</translation>
    </message>
    <message>
        <source>No scratch folder can be made in %1: %2</source>
        <translation>无法在 %1 中创建临时文件夹：%2</translation>
    </message>
    <message>
        <source>Completions</source>
        <translation>补全建议</translation>
    </message>
    <message>
        <source>Size in bytes: %1</source>
        <translation>大小（字节）：%1</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>补全</translation>
    </message>
    <message>
        <source>Show Signature</source>
        <translation>显示签名</translation>
    </message>
    <message>
        <source>Describe Symbol</source>
        <translation>显示符号说明</translation>
    </message>
    <message>
        <source>Apply Fix</source>
        <translation>应用修复</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Insert Snippet</source>
        <translation>插入代码片段</translation>
    </message>
    <message>
        <source>&amp;Definition</source>
        <translation>定义(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;References</source>
        <translation>引用(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Symbol…</source>
        <translation>符号(&amp;S)…</translation>
    </message>
    <message>
        <source>Clang&apos;s checks, its completion and navigation are off; building still works. %1</source>
        <translation>Clang 的检查、补全和导航已关闭；构建仍可使用。%1</translation>
    </message>
    <message>
        <source>%1 on its line applies the fix.</source>
        <translation>在该行按 %1 可应用修复。</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>前进(&amp;F)</translation>
    </message>
    <message>
        <source>No definition is known for what is at the cursor.</source>
        <translation>找不到光标处内容的定义。</translation>
    </message>
    <message>
        <source>%1 is built in, or comes from the options:
%2</source>
        <translation>%1 是内置的，或来自选项：
%2</translation>
    </message>
    <message>
        <source>kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>function</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>variable</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>macro</source>
        <translation>宏</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>大纲</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>符号</translation>
    </message>
    <message>
        <source>Go to a symbol</source>
        <translation>转到符号</translation>
    </message>
    <message>
        <source>The kernels, functions, types and macros of the current file appear here.</source>
        <translation>此处显示当前文件的内核、函数、类型和宏。</translation>
    </message>
    <message>
        <source>No symbol of the project matches.</source>
        <translation>项目中没有匹配的符号。</translation>
    </message>
    <message>
        <source>Preprocessed source</source>
        <translation>预处理后的源码</translation>
    </message>
    <message>
        <source>The current source appears here, with its headers included and its macros expanded.</source>
        <translation>此处显示包含头文件并展开宏之后的当前源码。</translation>
    </message>
    <message>
        <source>Preprocessed</source>
        <translation>预处理结果</translation>
    </message>
    <message>
        <source>Only the first %1 characters are shown.</source>
        <translation>仅显示前 %1 个字符。</translation>
    </message>
    <message>
        <source>The compiler offers no fix for this line.</source>
        <translation>编译器没有针对此行的修复建议。</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>区分大小写</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>全字匹配</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>正则表达式</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>匹配项</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>There is no symbol at the cursor.</source>
        <translation>光标处没有符号。</translation>
    </message>
    <message>
        <source>The first %1</source>
        <translation>前 %1 个</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>签名</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>元素</translation>
    </message>
    <message>
        <source>Position in the buffer</source>
        <translation>在缓冲区中的位置</translation>
    </message>
    <message>
        <source>min %1   max %2   mean %3</source>
        <translation>最小 %1   最大 %2   均值 %3</translation>
    </message>
    <message>
        <source>NaN %1   Inf %2</source>
        <translation>NaN %1   Inf %2</translation>
    </message>
    <message>
        <source>The indices go from 0 to %1.</source>
        <translation>索引范围为 0 到 %1。</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>缓冲区</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>十六进制</translation>
    </message>
    <message>
        <source>Elements in a row</source>
        <translation>每行元素数</translation>
    </message>
    <message>
        <source>Width: </source>
        <translation>宽度： </translation>
    </message>
    <message>
        <source>Go to index</source>
        <translation>转到索引</translation>
    </message>
    <message>
        <source>An index, or x, y for two-dimensional data</source>
        <translation>索引；二维数据可输入 x, y</translation>
    </message>
    <message>
        <source>Next NaN</source>
        <translation>下一个 NaN</translation>
    </message>
    <message>
        <source>Go to the next NaN or infinity</source>
        <translation>转到下一个 NaN 或无穷大</translation>
    </message>
    <message>
        <source>Next Mismatch</source>
        <translation>下一处不匹配</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>元素</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>All channels</source>
        <translation>所有通道</translation>
    </message>
    <message>
        <source>All fields</source>
        <translation>所有字段</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>正在统计…</translation>
    </message>
    <message>
        <source>mismatches %1</source>
        <translation>不匹配 %1</translation>
    </message>
    <message>
        <source>Save Buffer</source>
        <translation>保存缓冲区</translation>
    </message>
    <message>
        <source>NumPy array (*.npy)</source>
        <translation>NumPy 数组 (*.npy)</translation>
    </message>
    <message>
        <source>Raw bytes (*.bin)</source>
        <translation>原始字节 (*.bin)</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>已保存为 %1。</translation>
    </message>
    <message>
        <source>Line plot</source>
        <translation>折线图</translation>
    </message>
    <message>
        <source>There is nothing to build yet. Open a .cl file or an example.</source>
        <translation>还没有可构建的内容。请打开 .cl 文件或示例。</translation>
    </message>
    <message>
        <source>The build cache is empty. It held %1.</source>
        <translation>构建缓存已清空，原占用 %1。</translation>
    </message>
    <message>
        <source>No device is ticked.</source>
        <translation>未勾选任何设备。</translation>
    </message>
    <message>
        <source>&amp;Build</source>
        <translation>构建(&amp;B)</translation>
    </message>
    <message>
        <source>Build &amp;Without Cache</source>
        <translation>不使用缓存构建(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>取消(&amp;C)</translation>
    </message>
    <message>
        <source>Clear Cache</source>
        <translation>清空缓存</translation>
    </message>
    <message>
        <source>Unload Compiler</source>
        <translation>卸载编译器</translation>
    </message>
    <message>
        <source>The outputs of a launch appear here, with their differences marked.</source>
        <translation>此处显示启动配置的输出，并标出差异。</translation>
    </message>
    <message>
        <source>The cell&apos;s log appears here once it is built.</source>
        <translation>单元格构建后，此处显示其日志。</translation>
    </message>
    <message>
        <source>Cell details</source>
        <translation>单元格详情</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Cell summary</source>
        <translation>单元格摘要</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>预期</translation>
    </message>
    <message>
        <source>Beside</source>
        <translation>对照</translation>
    </message>
    <message>
        <source>Kind of code</source>
        <translation>代码类型</translation>
    </message>
    <message>
        <source>Next Difference</source>
        <translation>下一处差异</translation>
    </message>
    <message>
        <source>Beside:</source>
        <translation>对照：</translation>
    </message>
    <message>
        <source>Fetching the generated code…</source>
        <translation>正在获取生成的代码…</translation>
    </message>
    <message>
        <source>%1 of %2 lines differ</source>
        <translation>%2 行中有 %1 行不同</translation>
    </message>
    <message>
        <source>The source has changed since this comparison.</source>
        <translation>此次比较之后源文件已更改。</translation>
    </message>
    <message>
        <source>Compare Again</source>
        <translation>重新比较</translation>
    </message>
    <message>
        <source>Use These Options</source>
        <translation>使用这些选项</translation>
    </message>
    <message>
        <source>Make Reference</source>
        <translation>设为基准</translation>
    </message>
    <message>
        <source>Export Comparison…</source>
        <translation>导出比较结果…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>All devices</source>
        <translation>所有设备</translation>
    </message>
    <message>
        <source>Ticked devices</source>
        <translation>已勾选的设备</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Option sets</source>
        <translation>选项集</translation>
    </message>
    <message>
        <source>Each math option</source>
        <translation>各数学选项</translation>
    </message>
    <message>
        <source>Each -cl-std</source>
        <translation>各 -cl-std</translation>
    </message>
    <message>
        <source>Optimised or not</source>
        <translation>优化与不优化</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Compare builds and runs each option set on each device. It shows which is fastest, which changes the result, and the flag to blame.</source>
        <translation>“比较”会在每个设备上构建并运行每个选项集，显示哪个最快、哪个改变了结果，以及是哪个选项所致。</translation>
    </message>
    <message>
        <source>Build only</source>
        <translation>仅构建</translation>
    </message>
    <message>
        <source>Kiln is still looking for devices.</source>
        <translation>Kiln 仍在查找设备。</translation>
    </message>
    <message>
        <source>Export Comparison</source>
        <translation>导出比较结果</translation>
    </message>
    <message>
        <source>HTML report (*.html)</source>
        <translation>HTML 报告 (*.html)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>调优</translation>
    </message>
    <message>
        <source>C&amp;ompare</source>
        <translation>比较(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Tune</source>
        <translation>调优(&amp;T)</translation>
    </message>
    <message>
        <source>Generated code</source>
        <translation>生成的代码</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>Kernel times</source>
        <translation>内核耗时</translation>
    </message>
    <message>
        <source>Median kernel times with their spread. Each device has its own scale.</source>
        <translation>内核耗时的中位数及其波动范围。每个设备使用各自的刻度。</translation>
    </message>
    <message>
        <source>Kernel times appear here once a launch has run on a real device.</source>
        <translation>在真实设备上运行启动配置后，此处显示内核耗时。</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>试验</translation>
    </message>
    <message>
        <source>Tune tries macro values and work-group sizes, and finds the fastest variant whose result is right.</source>
        <translation>“调优”会尝试不同的宏取值和工作组大小，找出结果正确且最快的变体。</translation>
    </message>
    <message>
        <source>Macro values</source>
        <translation>宏取值</translation>
    </message>
    <message>
        <source>Macros: TILE = 4, 8; UNROLL = 1, 2</source>
        <translation>宏：TILE = 4, 8; UNROLL = 1, 2</translation>
    </message>
    <message>
        <source>Work-group sizes</source>
        <translation>工作组大小</translation>
    </message>
    <message>
        <source>Local: 8, 8; 16, 4</source>
        <translation>局部大小：8, 8; 16, 4</translation>
    </message>
    <message>
        <source>Work-group sizes to try, parted by semicolons: 32; 64 or 8, 8; 16, 4</source>
        <translation>要尝试的工作组大小，以分号分隔：32; 64 或 8, 8; 16, 4</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>尝试上限</translation>
    </message>
    <message>
        <source>Outcome of the tuning</source>
        <translation>调优结果</translation>
    </message>
    <message>
        <source>Type the macro values or the work-group sizes to try into the fields above.</source>
        <translation>请在上方的输入框中填写要尝试的宏取值或工作组大小。</translation>
    </message>
    <message>
        <source>tuned</source>
        <translation>已调优</translation>
    </message>
    <message>
        <source>The option set &apos;%1&apos; has these macros.</source>
        <translation>选项集“%1”已采用这些宏。</translation>
    </message>
    <message>
        <source>The option set &apos;%1&apos; has these macros, and the launch this work-group size.</source>
        <translation>选项集“%1”已采用这些宏，启动配置已采用此工作组大小。</translation>
    </message>
    <message>
        <source>Variants in the order tried</source>
        <translation>按尝试顺序排列的变体</translation>
    </message>
    <message>
        <source>Times of the variants</source>
        <translation>各变体的耗时</translation>
    </message>
    <message>
        <source>simulator</source>
        <translation>模拟器</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>&amp;Look for Devices Again</source>
        <translation>重新查找设备(&amp;L)</translation>
    </message>
    <message>
        <source>Remotes…</source>
        <translation>远程机…</translation>
    </message>
    <message>
        <source>Reconnect</source>
        <translation>重新连接</translation>
    </message>
    <message>
        <source>In options: ${device.%1}</source>
        <translation>在选项中：${device.%1}</translation>
    </message>
    <message>
        <source>Device Properties</source>
        <translation>设备属性</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Editor for %1</source>
        <translation>%1 的编辑器</translation>
    </message>
    <message>
        <source>%1 was changed by another program, and you have unsaved edits.</source>
        <translation>%1 已被其他程序修改，而你有未保存的编辑。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Keep My Edits</source>
        <translation>保留我的修改</translation>
    </message>
    <message>
        <source>This file is not valid %1. It builds as its bytes, but cannot be edited until you name its encoding.</source>
        <translation>此文件不是有效的 %1。它可按原始字节构建，但需指定编码后才能编辑。</translation>
    </message>
    <message>
        <source>Reopen with Encoding…</source>
        <translation>以指定编码重新打开…</translation>
    </message>
    <message>
        <source>Reopening would lose your unsaved edits. Save or undo them first.</source>
        <translation>重新打开会丢失未保存的编辑。请先保存或撤销。</translation>
    </message>
    <message>
        <source>Reopen with Encoding</source>
        <translation>以指定编码重新打开</translation>
    </message>
    <message>
        <source>The file&apos;s encoding:</source>
        <translation>文件编码：</translation>
    </message>
    <message>
        <source>Open files</source>
        <translation>已打开的文件</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>替换为</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>上一个匹配项</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>下一个匹配项</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>全部替换</translation>
    </message>
    <message>
        <source>over %1 found</source>
        <translation>找到超过 %1 处</translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation>找到 %1 处</translation>
    </message>
    <message>
        <source>%1 replaced</source>
        <translation>已替换 %1 处</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>查找(&amp;F)…</translation>
    </message>
    <message>
        <source>Find Next</source>
        <translation>查找下一个</translation>
    </message>
    <message>
        <source>Find Previous</source>
        <translation>查找上一个</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>替换(&amp;E)…</translation>
    </message>
    <message>
        <source>Toggle Co&amp;mment</source>
        <translation>切换注释(&amp;M)</translation>
    </message>
    <message>
        <source>Fold or Unfold</source>
        <translation>折叠或展开</translation>
    </message>
    <message>
        <source>&amp;Editor</source>
        <translation>编辑器(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Line…</source>
        <translation>行(&amp;L)…</translation>
    </message>
    <message>
        <source>Go to Line</source>
        <translation>转到行</translation>
    </message>
    <message>
        <source>Line:</source>
        <translation>行：</translation>
    </message>
    <message>
        <source>Next Tab</source>
        <translation>下一个标签页</translation>
    </message>
    <message>
        <source>Previous Tab</source>
        <translation>上一个标签页</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Reset Zoom</source>
        <translation>重置缩放</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Makes a project of an Oclgrind .sim file, or of a dumped program or a captured launch of the Intercept Layer for OpenCL Applications. The originals stay as they are.</source>
        <translation>从 Oclgrind 的 .sim 文件，或 Intercept Layer for OpenCL Applications 转储的程序或捕获的启动创建项目。原文件保持不变。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Simulations and dumps (*.sim CLI_*_source.cl kernel.cl);;All files (*)</source>
        <translation>模拟文件和转储 (*.sim CLI_*_source.cl kernel.cl);;所有文件 (*)</translation>
    </message>
    <message>
        <source>To folder</source>
        <translation>目标文件夹</translation>
    </message>
    <message>
        <source>A host program is made from a launch, and there is none yet. Run a kernel first.</source>
        <translation>主机程序由启动配置生成，但目前还没有启动配置。请先运行一个内核。</translation>
    </message>
    <message>
        <source>Export Host Program</source>
        <translation>导出主机程序</translation>
    </message>
    <message>
        <source>Writes a program that runs the launch without Kiln, with the sources as they are now and the option set &apos;%1&apos;.</source>
        <translation>使用当前的源文件和选项集“%1”，生成无需 Kiln 即可运行该启动配置的程序。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>启动配置</translation>
    </message>
    <message>
        <source>C++17 with opencl.hpp</source>
        <translation>C++17（opencl.hpp）</translation>
    </message>
    <message>
        <source>Python with PyOpenCL</source>
        <translation>Python（PyOpenCL）</translation>
    </message>
    <message>
        <source>Importing %1…</source>
        <translation>正在导入 %1…</translation>
    </message>
    <message>
        <source>Imported to %1.</source>
        <translation>已导入到 %1。</translation>
    </message>
    <message>
        <source>Imported %1 projects to %2. This is the first.</source>
        <translation>已将 %1 个项目导入到 %2。这是第一个。</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>已导出 %1。</translation>
    </message>
    <message>
        <source>Nothing is written yet, since %1 already has another %2.</source>
        <translation>%1 中已有内容不同的 %2，因此尚未写入任何内容。</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>全部显示</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>文件…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>文件夹…</translation>
    </message>
    <message>
        <source>Pasted Log</source>
        <translation>粘贴的日志</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>导入(&amp;I)…</translation>
    </message>
    <message>
        <source>Paste &amp;Build Log</source>
        <translation>粘贴构建日志(&amp;B)</translation>
    </message>
    <message>
        <source>Export &amp;Host Program…</source>
        <translation>导出主机程序(&amp;H)…</translation>
    </message>
    <message>
        <source>Copy a build log from any machine and paste it here. Its lines will lead to your files.</source>
        <translation>从任意机器复制构建日志并粘贴到此处，即可从日志行跳转到你的文件。</translation>
    </message>
    <message>
        <source>Pasted log</source>
        <translation>粘贴的日志</translation>
    </message>
    <message>
        <source>The source that the log is about</source>
        <translation>日志对应的源文件</translation>
    </message>
    <message>
        <source>Open the log&apos;s source</source>
        <translation>打开日志对应的源文件</translation>
    </message>
    <message>
        <source>Paste Log</source>
        <translation>粘贴日志</translation>
    </message>
    <message>
        <source>Source:</source>
        <translation>源文件：</translation>
    </message>
    <message>
        <source>Copy a build log of up to %1 first.</source>
        <translation>请先复制不超过 %1 的构建日志。</translation>
    </message>
    <message>
        <source>Byte diagram</source>
        <translation>字节布局图</translation>
    </message>
    <message>
        <source>Bytes %1 to %2: %3</source>
        <translation>字节 %1 到 %2：%3</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>Kernel and arguments</source>
        <translation>内核与参数</translation>
    </message>
    <message>
        <source>Argument %1. Kiln cannot tell its type; the notes in the build log say why.</source>
        <translation>参数 %1。Kiln 无法确定其类型；原因见构建日志中的说明。</translation>
    </message>
    <message>
        <source>From the last build that succeeded.</source>
        <translation>来自上一次成功的构建。</translation>
    </message>
    <message>
        <source>Each kernel and its arguments appear here after a build.</source>
        <translation>构建后，此处显示各内核及其参数。</translation>
    </message>
    <message>
        <source>Device to inspect</source>
        <translation>要查看的设备</translation>
    </message>
    <message>
        <source>Kernel details</source>
        <translation>内核详情</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Copy as Host Code</source>
        <translation>复制为主机代码</translation>
    </message>
    <message>
        <source>Verify on Device</source>
        <translation>在设备上验证</translation>
    </message>
    <message>
        <source>Copies this kernel&apos;s structs and clSetKernelArg calls, in C.</source>
        <translation>以 C 代码形式复制此内核的结构体和 clSetKernelArg 调用。</translation>
    </message>
    <message>
        <source>Measures this kernel&apos;s structs on the device.</source>
        <translation>在设备上测量此内核的结构体。</translation>
    </message>
    <message>
        <source>Measuring layouts…</source>
        <translation>正在测量布局…</translation>
    </message>
    <message>
        <source>%1 agrees with all %2 sizes, alignments and offsets of %3.</source>
        <translation>%1 与 %3 的全部 %2 项大小、对齐和偏移一致。</translation>
    </message>
    <message>
        <source>%1 disagrees in %2 of %3 figures:</source>
        <translation>%1 在 %3 项数值中有 %2 项不一致：</translation>
    </message>
    <message>
        <source>The host code for %1 is on the clipboard.</source>
        <translation>%1 的主机代码已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Build Log</source>
        <translation>构建日志</translation>
    </message>
    <message>
        <source>&amp;Save Binary…</source>
        <translation>保存二进制文件(&amp;S)…</translation>
    </message>
    <message>
        <source>Each device&apos;s own log appears here after a build.</source>
        <translation>构建后，此处显示各设备的原始日志。</translation>
    </message>
    <message>
        <source>Device of the log</source>
        <translation>日志所属设备</translation>
    </message>
    <message>
        <source>No build yet</source>
        <translation>尚未构建</translation>
    </message>
    <message>
        <source>Save the binary…</source>
        <translation>保存二进制文件…</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Link options</source>
        <translation>链接选项</translation>
    </message>
    <message>
        <source>Driver reports</source>
        <translation>驱动报告</translation>
    </message>
    <message>
        <source>fetch its size</source>
        <translation>获取其大小</translation>
    </message>
    <message>
        <source>Binary</source>
        <translation>二进制文件</translation>
    </message>
    <message>
        <source>Fetching the binary…</source>
        <translation>正在获取二进制文件…</translation>
    </message>
    <message>
        <source>Save the Binary for %1</source>
        <translation>保存 %1 的二进制文件</translation>
    </message>
    <message>
        <source>%1 gave no binary: %2.</source>
        <translation>%1 未提供二进制文件：%2。</translation>
    </message>
    <message>
        <source>Saved %1 (%2).</source>
        <translation>已保存 %1（%2）。</translation>
    </message>
    <message>
        <source>The driver&apos;s log is empty.</source>
        <translation>驱动的日志为空。</translation>
    </message>
    <message>
        <source>The driver wrote no log.</source>
        <translation>驱动未输出日志。</translation>
    </message>
    <message>
        <source>Unsaved edits would not survive a crash. %1</source>
        <translation>若发生崩溃，未保存的编辑将无法恢复。%1</translation>
    </message>
    <message>
        <source>Kiln did not close properly. Your unsaved edits to %1 are back, and still unsaved.</source>
        <translation>Kiln 上次未正常关闭。对 %1 的未保存编辑已恢复，但仍未保存。</translation>
    </message>
    <message>
        <source>It implies %1.</source>
        <translation>它隐含 %1。</translation>
    </message>
    <message>
        <source>%1 (implied)</source>
        <translation>%1（隐含）</translation>
    </message>
    <message>
        <source>%1 (device lacks it)</source>
        <translation>%1（设备不支持）</translation>
    </message>
    <message>
        <source>Driver&apos;s default</source>
        <translation>驱动默认值</translation>
    </message>
    <message>
        <source>An option set needs a name.</source>
        <translation>选项集需要名称。</translation>
    </message>
    <message>
        <source>Another option set has this name.</source>
        <translation>已有同名的选项集。</translation>
    </message>
    <message>
        <source>New Option Set</source>
        <translation>新建选项集</translation>
    </message>
    <message>
        <source>Rename Option Set</source>
        <translation>重命名选项集</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 副本</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名称：</translation>
    </message>
    <message>
        <source>Option set</source>
        <translation>选项集</translation>
    </message>
    <message>
        <source>New Option Set…</source>
        <translation>新建选项集…</translation>
    </message>
    <message>
        <source>Rename Option Set…</source>
        <translation>重命名选项集…</translation>
    </message>
    <message>
        <source>Remove Option Set</source>
        <translation>删除选项集</translation>
    </message>
    <message>
        <source>Macros</source>
        <translation>宏</translation>
    </message>
    <message>
        <source>Add a macro</source>
        <translation>添加宏</translation>
    </message>
    <message>
        <source>Include folders</source>
        <translation>包含文件夹</translation>
    </message>
    <message>
        <source>Add a folder</source>
        <translation>添加文件夹</translation>
    </message>
    <message>
        <source>Build options</source>
        <translation>构建选项</translation>
    </message>
    <message>
        <source>The options for clBuildProgram</source>
        <translation>clBuildProgram 的选项</translation>
    </message>
    <message>
        <source>A value may come from the device, such as ${device.maxWorkGroupSize}.</source>
        <translation>值可以取自设备，如 ${device.maxWorkGroupSize}。</translation>
    </message>
    <message>
        <source>Choose an include folder…</source>
        <translation>选择包含文件夹…</translation>
    </message>
    <message>
        <source>Include Folder</source>
        <translation>包含文件夹</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Executable</source>
        <translation>可执行程序</translation>
    </message>
    <message>
        <source>Object (compile only)</source>
        <translation>目标文件（仅编译）</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>库</translation>
    </message>
    <message>
        <source>%1 gets: %2</source>
        <translation>传给 %1：%2</translation>
    </message>
    <message>
        <source>&amp;Next Problem</source>
        <translation>下一个问题(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Problem</source>
        <translation>上一个问题(&amp;P)</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Reported by</source>
        <translation>报告来源</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Errors and warnings appear here when you build (Ctrl+B).</source>
        <translation>构建（Ctrl+B）时，此处显示错误和警告。</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>问题（%1）</translation>
    </message>
    <message>
        <source>Embed %1…</source>
        <translation>内嵌 %1…</translation>
    </message>
    <message>
        <source>Headers (*.h *.hpp *.clh *.cl *.inc);;All files (*)</source>
        <translation>头文件 (*.h *.hpp *.clh *.cl *.inc);;所有文件 (*)</translation>
    </message>
    <message>
        <source>The name in #include, such as mydir/myinc.h:</source>
        <translation>#include 中使用的名称，如 mydir/myinc.h：</translation>
    </message>
    <message>
        <source>Embed %1</source>
        <translation>内嵌 %1</translation>
    </message>
    <message>
        <source>%1 has more than %2 headers. Add it as an include folder instead.</source>
        <translation>%1 中的头文件超过 %2 个。请改为将其添加为包含文件夹。</translation>
    </message>
    <message>
        <source>%1 has no headers (.h, .hpp, .clh or .inc).</source>
        <translation>%1 中没有头文件（.h、.hpp、.clh 或 .inc）。</translation>
    </message>
    <message>
        <source>New Embedded Header</source>
        <translation>新建内嵌头文件</translation>
    </message>
    <message>
        <source>Embed Headers</source>
        <translation>内嵌头文件</translation>
    </message>
    <message>
        <source>Embed a Folder of Headers</source>
        <translation>内嵌文件夹中的头文件</translation>
    </message>
    <message>
        <source>%1 was left out. %2</source>
        <translation>已略过 %1。%2</translation>
    </message>
    <message>
        <source>So were %1 more.</source>
        <translation>另有 %1 个也被略过。</translation>
    </message>
    <message>
        <source>Rename Embedded Header</source>
        <translation>重命名内嵌头文件</translation>
    </message>
    <message>
        <source>Choose the File to Embed as %1</source>
        <translation>选择要内嵌为 %1 的文件</translation>
    </message>
    <message>
        <source>Add Sources</source>
        <translation>添加源文件</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Add &amp;Source or Binary…</source>
        <translation>添加源文件或二进制文件(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;New Embedded Header…</source>
        <translation>新建内嵌头文件(&amp;N)…</translation>
    </message>
    <message>
        <source>Embed Header &amp;File…</source>
        <translation>内嵌现有头文件(&amp;F)…</translation>
    </message>
    <message>
        <source>Embed Header F&amp;older…</source>
        <translation>内嵌头文件目录(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Rename Include Name…</source>
        <translation>重命名包含名(&amp;R)…</translation>
    </message>
    <message>
        <source>Remove from &amp;Project</source>
        <translation>从项目中移除(&amp;P)</translation>
    </message>
    <message>
        <source>Add a source or a header</source>
        <translation>添加源文件或头文件</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>源文件</translation>
    </message>
    <message>
        <source>Embedded headers</source>
        <translation>内嵌头文件</translation>
    </message>
    <message>
        <source>Launches</source>
        <translation>启动配置</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>Re&amp;motes…</source>
        <translation>远程机(&amp;M)…</translation>
    </message>
    <message>
        <source>Reconnect Remotes</source>
        <translation>重新连接远程机</translation>
    </message>
    <message>
        <source>Add Remote</source>
        <translation>添加远程机</translation>
    </message>
    <message>
        <source>Edit Remote</source>
        <translation>编辑远程机</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>The command must start kiln-worker on the other machine without asking for a password. It needs the same version of Kiln there.</source>
        <translation>该命令必须无需输入密码即可在另一台机器上启动 kiln-worker。那台机器上需要相同版本的 Kiln。</translation>
    </message>
    <message>
        <source>&amp;Command:</source>
        <translation>命令(&amp;C)：</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名称(&amp;N)：</translation>
    </message>
    <message>
        <source>Remotes</source>
        <translation>远程机</translation>
    </message>
    <message>
        <source>Add a remote to use the devices of another machine.</source>
        <translation>添加远程机即可使用其他机器的设备。</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>添加(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>编辑(&amp;E)…</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>移除(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Reconnect</source>
        <translation>重新连接(&amp;R)</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未连接</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>已连接</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>After a run, its buffers and images appear here as a table, a plot or a picture.</source>
        <translation>运行后，此处以表格、曲线或图片显示缓冲区和图像。</translation>
    </message>
    <message>
        <source>Device of the buffers</source>
        <translation>缓冲区所属设备</translation>
    </message>
    <message>
        <source>From now on, &apos;%1&apos; is held against %2.</source>
        <translation>此后，“%1”将与 %2 比对。</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>Run the Kernel at the C&amp;ursor</source>
        <translation>运行光标处的内核(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>检查(&amp;C)</translation>
    </message>
    <message>
        <source>Check for Uninitialised &amp;Values Too</source>
        <translation>同时检查未初始化的值(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Keep This Result as Expected</source>
        <translation>将此结果设为预期(&amp;K)</translation>
    </message>
    <message>
        <source>Save &amp;printf Output…</source>
        <translation>保存 printf 输出(&amp;P)…</translation>
    </message>
    <message>
        <source>Buffers</source>
        <translation>缓冲区</translation>
    </message>
    <message>
        <source>Global</source>
        <translation>全局</translation>
    </message>
    <message>
        <source>x, y, z</source>
        <translation>x, y, z</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>局部</translation>
    </message>
    <message>
        <source>the driver chooses</source>
        <translation>由驱动选择</translation>
    </message>
    <message>
        <source>The arguments appear here once the kernel is built.</source>
        <translation>内核构建后，此处显示其参数。</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>Absolute</source>
        <translation>绝对</translation>
    </message>
    <message>
        <source>Relative</source>
        <translation>相对</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>计时</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>重复次数</translation>
    </message>
    <message>
        <source>up to 10</source>
        <translation>最多 10 次</translation>
    </message>
    <message>
        <source>Warm-ups</source>
        <translation>预热次数</translation>
    </message>
    <message>
        <source>%1 values, in the project file</source>
        <translation>%1 个值，位于项目文件中</translation>
    </message>
    <message>
        <source>Choose Data</source>
        <translation>选择数据</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>elements</source>
        <translation>元素数</translation>
    </message>
    <message>
        <source>Normalised coordinates</source>
        <translation>归一化坐标</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>边界</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>过滤方式</translation>
    </message>
    <message>
        <source>Expect</source>
        <translation>预期</translation>
    </message>
    <message>
        <source>values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>a file, if any</source>
        <translation>文件（可选）</translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation>全零</translation>
    </message>
    <message>
        <source>Ramp: 0, 1, 2, …</source>
        <translation>递增：0, 1, 2, …</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>One number</source>
        <translation>单个数值</translation>
    </message>
    <message>
        <source>Typed values</source>
        <translation>手动输入</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>From a launch</source>
        <translation>来自启动配置</translation>
    </message>
    <message>
        <source>Null pointer</source>
        <translation>空指针</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>min</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>max</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>width, height</source>
        <translation>宽, 高</translation>
    </message>
    <message>
        <source>count, or width, height</source>
        <translation>数量，或 宽, 高</translation>
    </message>
    <message>
        <source>as the data</source>
        <translation>与数据相同</translation>
    </message>
    <message>
        <source>No launch yet</source>
        <translation>尚无启动配置</translation>
    </message>
    <message>
        <source>Add a launch</source>
        <translation>添加启动配置</translation>
    </message>
    <message>
        <source>What is wrong with the launch</source>
        <translation>启动配置的问题</translation>
    </message>
    <message>
        <source>Run makes a launch from the signature of the kernel at the cursor. Adjust its sizes and arguments here.</source>
        <translation>“运行”会根据光标处内核的签名生成启动配置。可在此调整其大小和参数。</translation>
    </message>
    <message>
        <source>Build to List the Kernels</source>
        <translation>构建以列出内核</translation>
    </message>
    <message>
        <source>A launch needs a name.</source>
        <translation>启动配置需要名称。</translation>
    </message>
    <message>
        <source>Another launch has this name.</source>
        <translation>已有同名的启动配置。</translation>
    </message>
    <message>
        <source>More lines follow. Run &gt; Save printf Output has them.</source>
        <translation>后面还有更多行。可通过“运行 &gt; 保存 printf 输出”获取。</translation>
    </message>
    <message>
        <source>Report of the run</source>
        <translation>运行报告</translation>
    </message>
    <message>
        <source>printf output</source>
        <translation>printf 输出</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>正在运行…</translation>
    </message>
    <message>
        <source>Buffers: %1</source>
        <translation>缓冲区：%1</translation>
    </message>
    <message>
        <source>Save printf Output</source>
        <translation>保存 printf 输出</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Check Anyway</source>
        <translation>仍然检查</translation>
    </message>
    <message>
        <source>Type a command</source>
        <translation>输入命令</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>设置(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Command Palette…</source>
        <translation>命令面板(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;About Kiln</source>
        <translation>关于 Kiln(&amp;A)</translation>
    </message>
    <message>
        <source>About Kiln</source>
        <translation>关于 Kiln</translation>
    </message>
    <message>
        <source>Kiln %1, an IDE for OpenCL kernels, under the MIT licence. It uses Qt %2.</source>
        <translation>Kiln %1，面向 OpenCL 内核的 IDE，采用 MIT 许可证。使用 Qt %2。</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>General</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Language (at the next start)</source>
        <translation>语言（下次启动时生效）</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Editor font</source>
        <translation>编辑器字体</translation>
    </message>
    <message>
        <source>Font size</source>
        <translation>字号</translation>
    </message>
    <message>
        <source>Indent width</source>
        <translation>缩进宽度</translation>
    </message>
    <message>
        <source>Indent with tabs</source>
        <translation>使用制表符缩进</translation>
    </message>
    <message>
        <source>Live check</source>
        <translation>实时检查</translation>
    </message>
    <message>
        <source>Check while I type</source>
        <translation>输入时检查</translation>
    </message>
    <message>
        <source>Also on the ticked devices</source>
        <translation>同时在已勾选的设备上检查</translation>
    </message>
    <message>
        <source>Time-out of a build</source>
        <translation>构建超时</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Time-out of a run</source>
        <translation>运行超时</translation>
    </message>
    <message>
        <source>Cache size</source>
        <translation>缓存大小</translation>
    </message>
    <message>
        <source>Devices on other machines</source>
        <translation>其他机器上的设备</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>%1 belongs to &quot;%2&quot;. Take it from that command first.</source>
        <translation>%1 已分配给“%2”。请先从该命令中移除。</translation>
    </message>
    <message>
        <source>Vector add</source>
        <translation>向量加法</translation>
    </message>
    <message>
        <source>The smallest kernel: build it and run it.</source>
        <translation>最简单的内核：构建并运行它。</translation>
    </message>
    <message>
        <source>Find the error</source>
        <translation>找出错误</translation>
    </message>
    <message>
        <source>A mistake on purpose, one click from its line.</source>
        <translation>故意留下的错误，单击即可跳到所在行。</translation>
    </message>
    <message>
        <source>Gaussian blur</source>
        <translation>高斯模糊</translation>
    </message>
    <message>
        <source>Images, a sampler and an embedded header.</source>
        <translation>图像、采样器和内嵌头文件。</translation>
    </message>
    <message>
        <source>&lt;foo.h&gt; and &lt;mydir/myinc.h&gt;, with no -I.</source>
        <translation>&lt;foo.h&gt; 和 &lt;mydir/myinc.h&gt;，无需 -I。</translation>
    </message>
    <message>
        <source>Two-pass reduction</source>
        <translation>两遍归约</translation>
    </message>
    <message>
        <source>One launch starts from another&apos;s buffer.</source>
        <translation>一个启动配置以另一个的缓冲区为输入。</translation>
    </message>
    <message>
        <source>Missing barrier</source>
        <translation>缺少屏障</translation>
    </message>
    <message>
        <source>A data race for Check to find.</source>
        <translation>留给“检查”发现的数据竞争。</translation>
    </message>
    <message>
        <source>Struct arguments</source>
        <translation>结构体参数</translation>
    </message>
    <message>
        <source>Layouts, and the host code to match.</source>
        <translation>内存布局及与之匹配的主机代码。</translation>
    </message>
    <message>
        <source>Kahan sum</source>
        <translation>Kahan 求和</translation>
    </message>
    <message>
        <source>Compare names the flag that breaks it.</source>
        <translation>“比较”会指出破坏它的选项。</translation>
    </message>
    <message>
        <source>NaN guard</source>
        <translation>NaN 防护</translation>
    </message>
    <message>
        <source>A test that fast math removes.</source>
        <translation>会被快速数学优化掉的判断。</translation>
    </message>
    <message>
        <source>Tiled matrix multiply</source>
        <translation>分块矩阵乘法</translation>
    </message>
    <message>
        <source>Tune the tile and the work-group.</source>
        <translation>调优分块和工作组大小。</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>转到(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation>项目(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Edit as Text</source>
        <translation>以文本方式编辑</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>%1 is open in another tab. Close that first.</source>
        <translation>%1 已在另一个标签页中打开。请先将其关闭。</translation>
    </message>
    <message>
        <source>Save as UTF-8</source>
        <translation>保存为 UTF-8</translation>
    </message>
    <message>
        <source>Save as Project</source>
        <translation>另存为项目</translation>
    </message>
    <message>
        <source>Kiln projects (*.kiln.json)</source>
        <translation>Kiln 项目 (*.kiln.json)</translation>
    </message>
    <message>
        <source>%1 exists. Choose it by its whole name to replace it.</source>
        <translation>%1 已存在。要替换它，请用完整文件名选择。</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>未保存的更改</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>是否保存对 %1 的更改？</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>Open &amp;Example</source>
        <translation>打开示例(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;New Kernel</source>
        <translation>新建内核(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Save A&amp;ll</source>
        <translation>全部保存(&amp;L)</translation>
    </message>
    <message>
        <source>Save as &amp;Project…</source>
        <translation>另存为项目(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>Rearrange Panels</source>
        <translation>重新排列面板</translation>
    </message>
    <message>
        <source>Default Layout</source>
        <translation>默认布局</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>%1: building…</source>
        <translation>%1：正在构建…</translation>
    </message>
    <message>
        <source>Ln %1, Col %2</source>
        <translation>行 %1，列 %2</translation>
    </message>
    <message>
        <source>Building…</source>
        <translation>正在构建…</translation>
    </message>
    <message>
        <source>%1 is not saved, because it is not shown as it is on disk.</source>
        <translation>%1 未保存，因为显示的内容与磁盘上的不一致。</translation>
    </message>
    <message>
        <source>%1, cached</source>
        <translation>%1，来自缓存</translation>
    </message>
    <message>
        <source>Format Code</source>
        <translation>格式化代码</translation>
    </message>
    <message>
        <source>Give --option-set once, or use compare.</source>
        <translation>--option-set 只能给出一次，或改用 compare。</translation>
    </message>
    <message>
        <source>Give --launch once.</source>
        <translation>--launch 只能给出一次。</translation>
    </message>
    <message>
        <source>Save Trial as Option Set</source>
        <translation>将试验保存为选项集</translation>
    </message>
    <message>
        <source>N&amp;otice</source>
        <translation>通知(&amp;O)</translation>
    </message>
    <message>
        <source>error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>object</source>
        <translation>目标文件</translation>
    </message>
    <message>
        <source>library</source>
        <translation>库</translation>
    </message>
    <message>
        <source>executable</source>
        <translation>可执行程序</translation>
    </message>
    <message>
        <source>Save Buffer…</source>
        <translation>保存缓冲区…</translation>
    </message>
    <message>
        <source>Add Launch</source>
        <translation>添加启动配置</translation>
    </message>
    <message>
        <source>Duplicate Launch</source>
        <translation>复制启动配置</translation>
    </message>
    <message>
        <source>Rename Launch…</source>
        <translation>重命名启动配置…</translation>
    </message>
    <message>
        <source>Remove Launch</source>
        <translation>删除启动配置</translation>
    </message>
    <message>
        <source>Rename Launch</source>
        <translation>重命名启动配置</translation>
    </message>
    <message>
        <source>After a run, its time, its verdict and what it prints appear here.</source>
        <translation>运行后，此处显示耗时、判定结果和内核打印的内容。</translation>
    </message>
    <message>
        <source>Tick a device in the Devices panel.</source>
        <translation>请在“设备”面板中勾选一个设备。</translation>
    </message>
    <message>
        <source>Save a buffer after the run, as .npy, .bin, .csv, .txt or .png. Repeatable.</source>
        <translation>运行后将缓冲区保存为 .npy、.bin、.csv、.txt 或 .png。可重复。</translation>
    </message>
    <message>
        <source>%1: Kiln reads data from .npy, raw .bin, .csv, .txt, .png and .jpg files.</source>
        <translation>%1：Kiln 可从 .npy、原始 .bin、.csv、.txt、.png 和 .jpg 文件读取数据。</translation>
    </message>
    <message>
        <source>%1: Kiln saves a buffer as .npy, raw .bin, .csv, .txt or .png.</source>
        <translation>%1：Kiln 可将缓冲区保存为 .npy、原始 .bin、.csv、.txt 或 .png。</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>第 %1 行第 %2 列：%3</translation>
    </message>
    <message>
        <source>Line %1 has %2 columns, and line %3 has %4.</source>
        <translation>第 %1 行有 %2 列，而第 %3 行有 %4 列。</translation>
    </message>
    <message>
        <source>Line %1 has %2 numbers, which is no multiple of the %3 in one %4.</source>
        <translation>第 %1 行有 %2 个数，不是一个 %4 所含 %3 个数的倍数。</translation>
    </message>
    <message>
        <source>Line %1: &apos;%2&apos; may be two numbers, or one with a decimal comma. Write a decimal point, or put a header that names two columns above them.</source>
        <translation>第 %1 行：“%2”可能是两个数，也可能是一个用逗号作小数点的数。请改用小数点，或在上方加一行写明两列的表头。</translation>
    </message>
    <message>
        <source>The cell is empty. Write a number, or nan.</source>
        <translation>单元格为空。请写一个数或 nan。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; may have a decimal comma or a thousands separator. Write all numbers as in 1234.5.</source>
        <translation>“%1”可能含有小数逗号或千位分隔符。请按 1234.5 的形式书写所有数字。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number.</source>
        <translation>“%1”不是数字。</translation>
    </message>
    <message>
        <source>The index is &apos;%1&apos; where %2 is due. Sort the rows by it, or remove the column.</source>
        <translation>索引是“%1”，而此处应为 %2。请按索引对各行排序，或删除该列。</translation>
    </message>
    <message>
        <source>an object, in braces</source>
        <translation>一个对象（用花括号）</translation>
    </message>
    <message>
        <source>%1 The file may be damaged. What it held is kept as %2.</source>
        <translation>%1 文件可能已损坏。其原有内容已另存为 %2。</translation>
    </message>
    <message>
        <source>%1… (and %2 more characters)</source>
        <translation>%1…（另有 %2 个字符）</translation>
    </message>
    <message>
        <source>%1 gives the compiler flags that Kiln does not know to be harmless. Some can write files or run programs, so nothing is built or run until you allow them:
%2</source>
        <translation>%1 向编译器传入了 Kiln 无法确认无害的标志。有些标志可以写文件或运行程序，因此在你允许之前不会构建或运行任何内容：
%2</translation>
    </message>
    <message>
        <source>There is no launch to compare yet. Run makes one.</source>
        <translation>还没有可比较的启动配置。运行一次即可生成。</translation>
    </message>
    <message>
        <source>The source has changed since this tuning.</source>
        <translation>本次调优之后源码已更改。</translation>
    </message>
    <message>
        <source>Tuning needs a launch. Run the kernel once, which makes one.</source>
        <translation>调优需要启动配置。先运行一次内核即可生成。</translation>
    </message>
    <message>
        <source>The chosen line in full</source>
        <translation>所选行的完整内容</translation>
    </message>
    <message>
        <source>Kiln cannot tell whether %1 has changed on disk since your recovered edits were made.</source>
        <translation>Kiln 无法判断磁盘上的 %1 在这些已恢复的修改之后是否有变化。</translation>
    </message>
    <message>
        <source>%1 was changed by another program, and cannot be reloaded. %2</source>
        <translation>%1 已被其他程序更改，且无法重新加载。%2</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Changed on Disk</source>
        <translation>磁盘上的文件已更改</translation>
    </message>
    <message>
        <source>Whichever text you choose, Kiln keeps a copy of the other.</source>
        <translation>无论选择哪一份，Kiln 都会保留另一份的副本。</translation>
    </message>
    <message>
        <source>Save My Edits</source>
        <translation>保存我的修改</translation>
    </message>
    <message>
        <source>On disk</source>
        <translation>磁盘上</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>你的</translation>
    </message>
    <message>
        <source>Only the line ends or the encoding differ.</source>
        <translation>只有行尾或编码不同。</translation>
    </message>
    <message>
        <source>%1 is no longer on disk. Kiln reloads it if it comes back; Save All writes this version.</source>
        <translation>%1 已不在磁盘上。若它再次出现，Kiln 会重新加载；“全部保存”会写入当前版本。</translation>
    </message>
    <message>
        <source>Show Difference…</source>
        <translation>显示差异…</translation>
    </message>
    <message>
        <source>The other program&apos;s text is kept as %1.</source>
        <translation>其他程序写入的内容已保留为 %1。</translation>
    </message>
    <message>
        <source>Your edits are kept as %1.</source>
        <translation>你的修改已保留为 %1。</translation>
    </message>
    <message>
        <source>Open the Copy</source>
        <translation>打开副本</translation>
    </message>
    <message>
        <source>Allow These Flags</source>
        <translation>允许这些标志</translation>
    </message>
    <message>
        <source>Flags that need your consent</source>
        <translation>需要你同意的标志</translation>
    </message>
    <message>
        <source>Remove Them</source>
        <translation>移除它们</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Choose Program…</source>
        <translation>选择程序…</translation>
    </message>
    <message>
        <source>Choose Launch…</source>
        <translation>选择启动配置…</translation>
    </message>
    <message>
        <source>Choose Option Set…</source>
        <translation>选择选项集…</translation>
    </message>
    <message>
        <source>New Source</source>
        <translation>新建源文件</translation>
    </message>
    <message>
        <source>Kernel %1 of %2, launch &apos;%3&apos;</source>
        <translation>%2 的内核 %1，启动配置“%3”</translation>
    </message>
    <message>
        <source>Out of date: the source has changed since this run.</source>
        <translation>已过期：本次运行之后源码已更改。</translation>
    </message>
    <message>
        <source>Each of these %1 sources is a program of its own.</source>
        <translation>这 %1 个源文件各自是一个独立的程序。</translation>
    </message>
    <message>
        <source>Link Them into One</source>
        <translation>链接为一个程序</translation>
    </message>
    <message>
        <source>The project %1 is open. Close that first.</source>
        <translation>项目 %1 已打开。请先将其关闭。</translation>
    </message>
    <message>
        <source>Close Program</source>
        <translation>关闭程序</translation>
    </message>
    <message>
        <source>The project&apos;s file</source>
        <translation>项目文件</translation>
    </message>
    <message>
        <source>%1 was not reloaded, because you edited it meanwhile.</source>
        <translation>%1 未重新加载，因为你在此期间编辑了它。</translation>
    </message>
    <message>
        <source>%1 is not saved, because another program is writing it.</source>
        <translation>%1 未保存，因为另一个程序正在写入它。</translation>
    </message>
    <message>
        <source>%1, out of date</source>
        <translation>%1，已过期</translation>
    </message>
    <message>
        <source>Nothing of this project is built or run until you allow its flags, or remove them.</source>
        <translation>在你允许或移除这些标志之前，不会构建或运行此项目的任何内容。</translation>
    </message>
    <message>
        <source>Looking for changed files…</source>
        <translation>正在检查文件更改…</translation>
    </message>
    <message>
        <source>%1 is LLVM bitcode. If it is SPIR, give %2 the options -x spir -spir-std=1.2. If it is another driver&apos;s binary, build it again on this device.</source>
        <translation>%1 是 LLVM 位码。如果它是 SPIR，请给 %2 加上选项 -x spir -spir-std=1.2。如果它是其他驱动的二进制文件，请在此设备上重新构建。</translation>
    </message>
    <message>
        <source>%1 is older than OpenCL 1.2, so it cannot compile and link apart. Give it one source, no link options, and headers through -I.</source>
        <translation>%1 早于 OpenCL 1.2，无法分开编译和链接。请只给它一个源文件，不带链接选项，并通过 -I 提供头文件。</translation>
    </message>
    <message>
        <source>The driver %1 has not answered yet, so its devices are left out. To wait for one of them, choose it by its id, such as %2.</source>
        <translation>驱动 %1 尚未应答，因此未包含它的设备。若要等待其中某个设备，请用 ID 选择它，例如 %2。</translation>
    </message>
    <message>
        <source>Kiln put %1 before the absolute paths of headers, which leads the driver to its copies of them. Your host program needs nothing of the kind.</source>
        <translation>Kiln 在头文件的绝对路径前加上了 %1，使驱动读取它们的副本。你的主机程序无需这样做。</translation>
    </message>
    <message>
        <source>%1 names one header beside %2 and another in an include folder, so Kiln gave the driver an #include of %2 in place of its text. Your host program must do the same.</source>
        <translation>%1 既指 %2 旁的一个头文件，又指包含目录中的另一个，因此 Kiln 交给驱动的是一行包含 %2 的 #include，而不是它的文本。你的主机程序也必须这样做。</translation>
    </message>
    <message>
        <source>No problems from %1 before the last change.</source>
        <translation>在最近一次更改之前，%1 未报告问题。</translation>
    </message>
    <message>
        <source>No problems from %1.</source>
        <translation>%1 未报告问题。</translation>
    </message>
    <message>
        <source>%1 had other options and launches in Kiln&apos;s settings, which the present ones replace. %2</source>
        <translation>Kiln 的设置中原本为 %1 保存了其他选项和启动配置，现已被当前的替换。%2</translation>
    </message>
    <message>
        <source>They are kept as %1.</source>
        <translation>它们已保留为 %1。</translation>
    </message>
    <message>
        <source>Not understood:</source>
        <translation>未能理解：</translation>
    </message>
    <message>
        <source>Kiln found no cause in this text. Have the host print CL_PROGRAM_BUILD_LOG from clGetProgramBuildInfo, or build the source here with the same options.</source>
        <translation>Kiln 在这段文本中没有找到原因。请让主机程序用 clGetProgramBuildInfo 打印 CL_PROGRAM_BUILD_LOG，或在此处用相同的选项构建源文件。</translation>
    </message>
    <message>
        <source>Kiln recognised nothing in this text: no error, no warning and no error code.</source>
        <translation>Kiln 在这段文本中没有识别出任何内容：没有错误、警告或错误码。</translation>
    </message>
    <message>
        <source>The work-group starts a copy of a rectangle or a box.</source>
        <translation>工作组发起矩形或长方体区域的复制。</translation>
    </message>
    <message>
        <source>Orders the work-group&apos;s earlier copies before its later ones.</source>
        <translation>使工作组先前的复制排在之后的复制之前。</translation>
    </message>
    <message>
        <source>A clock&apos;s ticks, to compare with other readings in the same scope.</source>
        <translation>时钟的计数，用于与同一范围内的其他读数比较。</translation>
    </message>
    <message>
        <source>A clock&apos;s ticks, with the low half in the first lane.</source>
        <translation>时钟的计数，低半部分在第一个分量中。</translation>
    </message>
    <message>
        <source>Combines values over the work-group.</source>
        <translation>在工作组范围内合并各值。</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>%1, or 3.0 with %2</source>
        <translation>%1，或带有 %2 的 3.0</translation>
    </message>
    <message>
        <source>%1 takes floating-point numbers of one type. Cast them: %1(%2).</source>
        <translation>%1 接受同一类型的浮点数。请转换类型：%1(%2)。</translation>
    </message>
    <message>
        <source>The arguments of %1 must have one type. Cast them: %1(%2).</source>
        <translation>%1 的参数必须是同一类型。请转换类型：%1(%2)。</translation>
    </message>
    <message>
        <source>abs takes integers. For a floating-point number, use fabs.</source>
        <translation>abs 只接受整数。浮点数请用 fabs。</translation>
    </message>
    <message>
        <source>%1 needs a %2 image, and coordinates that suit it, such as an int2 for an image2d_t. An image with no qualifier is read_only. It is %3</source>
        <translation>%1 需要 %2 图像以及与之匹配的坐标，例如 image2d_t 用 int2。不带限定符的图像是 read_only。其声明为 %3</translation>
    </message>
    <message>
        <source>%1 takes a global or local pointer to int or uint. For a long, use the atom_ form; for a float, loop over atomic_cmpxchg on its bits.</source>
        <translation>%1 接受指向 int 或 uint 的 global 或 local 指针。long 请用 atom_ 形式；float 请对其二进制位循环调用 atomic_cmpxchg。</translation>
    </message>
    <message>
        <source>%1 takes a global or local pointer to an atomic type, such as atomic_int.</source>
        <translation>%1 接受指向原子类型（如 atomic_int）的 global 或 local 指针。</translation>
    </message>
    <message>
        <source>%1 keeps the number of lanes, so its name must end in the argument&apos;s.</source>
        <translation>%1 不改变分量数，因此名称末尾的数字必须与参数的分量数一致。</translation>
    </message>
    <message>
        <source>select takes two values of one type, and an integer with as many lanes and as many bits.</source>
        <translation>select 接受两个同一类型的值，以及一个分量数和位数都与之相同的整数。</translation>
    </message>
    <message>
        <source>%1 takes floating-point numbers of one type. Cast an integer, as in (float)n, and write constants as 1.0f. It is %2</source>
        <translation>%1 接受同一类型的浮点数。整数请像 (float)n 那样转换，常量请写成 1.0f。其声明为 %2</translation>
    </message>
    <message>
        <source>%1 takes integers of one type. Cast them, as in (uint)n. It is %2</source>
        <translation>%1 接受同一类型的整数。请像 (uint)n 那样转换。其声明为 %2</translation>
    </message>
    <message>
        <source>The arguments do not fit %1</source>
        <translation>参数与 %1 不匹配</translation>
    </message>
    <message>
        <source>Each gentype must be the same type in %1. Cast the arguments, as in (float)n, and write constants as 0.0f or 0u.</source>
        <translation>%1 中的每个 gentype 必须是同一类型。请像 (float)n 那样转换参数，常量请写成 0.0f 或 0u。</translation>
    </message>
    <message>
        <source>Compute in float, and read and write halves in memory with vload_half and vstore_half.</source>
        <translation>请用 float 计算，并用 vload_half 和 vstore_half 读写内存中的 half。</translation>
    </message>
    <message>
        <source>Use float, with constants such as 1.0f and M_PI_F, or choose the type with &apos;#ifdef cl_khr_fp64&apos;.</source>
        <translation>请使用 float 及 1.0f、M_PI_F 这样的常量，或用“#ifdef cl_khr_fp64”选择类型。</translation>
    </message>
    <message>
        <source>Share the values through local memory and barrier().</source>
        <translation>请通过局部内存和 barrier() 共享这些值。</translation>
    </message>
    <message>
        <source>Give each pointer its address space.</source>
        <translation>请为每个指针写明地址空间。</translation>
    </message>
    <message>
        <source>Pass a read_only image and a write_only one.</source>
        <translation>请传入一个 read_only 图像和一个 write_only 图像。</translation>
    </message>
    <message>
        <source>Put &apos;#pragma OPENCL EXTENSION %1 : enable&apos; before the first use.</source>
        <translation>请在首次使用之前加上“#pragma OPENCL EXTENSION %1 : enable”。</translation>
    </message>
    <message>
        <source>Choose the version with -cl-std, without which most drivers compile OpenCL C 1.2.</source>
        <translation>请用 -cl-std 选择版本；不指定时，多数驱动按 OpenCL C 1.2 编译。</translation>
    </message>
    <message>
        <source>If the device lacks it: %1</source>
        <translation>若设备不支持：%1</translation>
    </message>
    <message>
        <source>Look among the host&apos;s options for another vendor&apos;s, a -cl-std that the device lacks, a path with a space, or two spaces in a row, which Apple&apos;s driver refuses.</source>
        <translation>请检查主机程序的选项中是否有其他厂商的选项、设备不支持的 -cl-std、含空格的路径，或连续两个空格（Apple 的驱动会拒绝）。</translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation>%1 需要 %2。</translation>
    </message>
    <message>
        <source>%1 reports that, yet its compiler does not offer it here.</source>
        <translation>%1 声称支持，但其编译器在此处并未提供。</translation>
    </message>
    <message>
        <source>Build with -cl-std=%1.</source>
        <translation>请用 -cl-std=%1 构建。</translation>
    </message>
    <message>
        <source>%1 does not offer that under any -cl-std.</source>
        <translation>%1 在任何 -cl-std 下都不提供它。</translation>
    </message>
    <message>
        <source>%1 has no double precision.</source>
        <translation>%1 不支持双精度。</translation>
    </message>
    <message>
        <source>%1 lacks it.</source>
        <translation>%1 不支持它。</translation>
    </message>
    <message>
        <source>The device has no double precision.</source>
        <translation>该设备不支持双精度。</translation>
    </message>
    <message>
        <source>This extension needs no pragma here, so the line can go.</source>
        <translation>此扩展在这里不需要 pragma，可以删除该行。</translation>
    </message>
    <message>
        <source>This compiler lacks %1. Put the code that needs it under &apos;#ifdef %1&apos;.</source>
        <translation>此编译器不支持 %1。请把需要它的代码放在“#ifdef %1”之下。</translation>
    </message>
    <message>
        <source>If it never changes, declare it &apos;constant&apos; and give it a value. Else pass a global buffer.</source>
        <translation>如果它从不改变，请声明为“constant”并赋初值；否则请传入全局缓冲区。</translation>
    </message>
    <message>
        <source>A variable that outlives a call</source>
        <translation>生存期超过一次调用的变量</translation>
    </message>
    <message>
        <source>the source and the destination of a copy overlap</source>
        <translation>复制的源与目标重叠</translation>
    </message>
    <message>
        <source>the two images have different formats</source>
        <translation>两个图像的格式不同</translation>
    </message>
    <message>
        <source>the memory could not be mapped</source>
        <translation>无法映射内存</translation>
    </message>
    <message>
        <source>a sub-buffer&apos;s offset lacks the device&apos;s alignment</source>
        <translation>子缓冲区的偏移不满足设备的对齐要求</translation>
    </message>
    <message>
        <source>the command, or one that it waited for, failed on the device</source>
        <translation>该命令或它所等待的命令在设备上失败</translation>
    </message>
    <message>
        <source>the device could not be partitioned further</source>
        <translation>设备无法进一步划分</translation>
    </message>
    <message>
        <source>the device type is not valid</source>
        <translation>设备类型无效</translation>
    </message>
    <message>
        <source>the device does not support the queue&apos;s properties</source>
        <translation>设备不支持该队列的属性</translation>
    </message>
    <message>
        <source>the host pointer and the memory flags do not go together</source>
        <translation>主机指针与内存标志不匹配</translation>
    </message>
    <message>
        <source>the kernel&apos;s definition differs between the program&apos;s devices</source>
        <translation>内核的定义在程序的各设备之间不一致</translation>
    </message>
    <message>
        <source>the list of events to wait for is not valid</source>
        <translation>要等待的事件列表无效</translation>
    </message>
    <message>
        <source>the event is not valid</source>
        <translation>事件无效</translation>
    </message>
    <message>
        <source>the OpenGL object is not valid</source>
        <translation>OpenGL 对象无效</translation>
    </message>
    <message>
        <source>the buffer&apos;s size is 0, or more than the device allows</source>
        <translation>缓冲区大小为 0，或超过设备允许的上限</translation>
    </message>
    <message>
        <source>the mipmap level is not valid</source>
        <translation>mipmap 级别无效</translation>
    </message>
    <message>
        <source>a property is unknown, repeated or has a bad value</source>
        <translation>某个属性未知、重复或取值有误</translation>
    </message>
    <message>
        <source>the device cannot be partitioned by these counts</source>
        <translation>设备无法按这些数量划分</translation>
    </message>
    <message>
        <source>the pipe&apos;s packet size or number of packets is not valid</source>
        <translation>管道的包大小或包数量无效</translation>
    </message>
    <message>
        <source>the argument is no valid device queue</source>
        <translation>该参数不是有效的设备队列</translation>
    </message>
    <message>
        <source>the module has no specialization constant of this id</source>
        <translation>模块中没有此 ID 的特化常量</translation>
    </message>
    <message>
        <source>an argument is larger than the kernel declares that it may be</source>
        <translation>某个参数超过了内核声明的大小上限</translation>
    </message>
    <message>
        <source>the OpenGL context cannot be shared</source>
        <translation>无法共享 OpenGL 上下文</translation>
    </message>
    <message>
        <source>the loader found no OpenCL driver</source>
        <translation>加载器没有找到 OpenCL 驱动</translation>
    </message>
    <message>
        <source>error code %1, which is a vendor&apos;s or an extension&apos;s own</source>
        <translation>错误码 %1，为厂商或扩展自定义</translation>
    </message>
    <message>
        <source>A value of type half</source>
        <translation>half 类型的值</translation>
    </message>
    <message>
        <source>The % operator takes integers. For floating-point numbers, use fmod(x, y).</source>
        <translation>% 运算符只接受整数。浮点数请用 fmod(x, y)。</translation>
    </message>
    <message>
        <source>%1 is a keyword of OpenCL C. Choose another name.</source>
        <translation>%1 是 OpenCL C 的关键字。请换一个名称。</translation>
    </message>
    <message>
        <source>%1(...) is C++. In OpenCL C, write (%1)(...)</source>
        <translation>%1(...) 是 C++ 的写法。在 OpenCL C 中请写 (%1)(...)</translation>
    </message>
    <message>
        <source>OpenCL C has no references. Pass a pointer.</source>
        <translation>OpenCL C 没有引用。请传指针。</translation>
    </message>
    <message>
        <source>This is in the driver&apos;s own header. Most often a macro from -D has a name that the header uses: rename the macro.</source>
        <translation>这是驱动自己的头文件。多半是某个 -D 宏与头文件中的名称相同，请给该宏改名。</translation>
    </message>
    <message>
        <source>The log gives no text for this.</source>
        <translation>日志没有给出此项的文字。</translation>
    </message>
    <message>
        <source>A kernel&apos;s pointer must be global, constant or local, and point to data and not to pointers. For a table, pass one buffer and compute the index.</source>
        <translation>内核的指针必须是 global、constant 或 local，并且指向数据而不是指针。二维表请传入一个缓冲区并自行计算索引。</translation>
    </message>
    <message>
        <source>Declare it at the top of the kernel, and pass a pointer to the functions that need it.</source>
        <translation>请在内核的最外层声明它，并把指针传给需要它的函数。</translation>
    </message>
    <message>
        <source>Let a work-item assign the value, and call barrier(CLK_LOCAL_MEM_FENCE) before the others read it.</source>
        <translation>请让一个工作项赋值，并在其他工作项读取之前调用 barrier(CLK_LOCAL_MEM_FENCE)。</translation>
    </message>
    <message>
        <source>Only what a pointer points to has an address space here. Add the missing *, or drop the qualifier.</source>
        <translation>此处只有指针所指的对象才有地址空间。请补上缺少的 *，或去掉该限定符。</translation>
    </message>
    <message>
        <source>A &apos;constant&apos; variable needs a value that is known at the build. For any other, write &apos;const&apos; inside the function, or pass an argument.</source>
        <translation>“constant”变量需要构建时已知的值。其他值请在函数内用“const”声明，或作为参数传入。</translation>
    </message>
    <message>
        <source>A string literal lies in constant memory. Point to it with &apos;constant char *&apos;.</source>
        <translation>字符串字面量位于常量内存中。请用“constant char *”指向它。</translation>
    </message>
    <message>
        <source>From OpenCL C 2.0 on, a pointer with no address space is generic, and does not convert to a named one. Name the same address space on both sides, or on neither.</source>
        <translation>从 OpenCL C 2.0 起，不带地址空间的指针是 generic，不能转换为具名地址空间。请在两边写相同的地址空间，或两边都不写。</translation>
    </message>
    <message>
        <source>Return void, and write the result to a global buffer.</source>
        <translation>请返回 void，并把结果写入全局缓冲区。</translation>
    </message>
    <message>
        <source>Vectors are not cast. Convert each lane with convert_%1(), or keep the bits with as_%1().</source>
        <translation>向量不能强制转换。请用 convert_%1() 逐分量转换，或用 as_%1() 保留二进制位。</translation>
    </message>
    <message>
        <source>Vectors never convert by themselves. Use convert_float4() and its like for another element type, and a swizzle such as .xyz for another length.</source>
        <translation>向量从不自动转换。元素类型不同时请用 convert_float4() 之类的函数，长度不同时请用 .xyz 这样的分量选择。</translation>
    </message>
    <message>
        <source>Comparing vectors gives a vector. Test it with any() or all(), or choose lane by lane with select().</source>
        <translation>比较向量得到的是向量。请用 any() 或 all() 判断，或用 select() 逐分量选择。</translation>
    </message>
    <message>
        <source>A vector literal takes one scalar for all lanes, or exactly as many values as there are lanes.</source>
        <translation>向量字面量要么用一个标量填充所有分量，要么给出与分量数相同个数的值。</translation>
    </message>
    <message>
        <source>Not every compiler takes v[i]. Write v.s0 and its like, or vstore the vector to an array and index that.</source>
        <translation>并非每个编译器都接受 v[i]。请写 v.s0 之类的形式，或用 vstore 把向量存入数组后再索引。</translation>
    </message>
    <message>
        <source>OpenCL C 1.1 has no ! for a pointer. Compare it with 0.</source>
        <translation>OpenCL C 1.1 不能对指针使用 !。请将它与 0 比较。</translation>
    </message>
    <message>
        <source>An image or a sampler cannot lie in a struct or an array. Pass each as an argument of its own.</source>
        <translation>图像或采样器不能放在结构体或数组中。请各自作为单独的参数传入。</translation>
    </message>
    <message>
        <source>A vector&apos;s lane has no address. Copy it to a variable, and back afterwards.</source>
        <translation>向量的分量没有地址。请先复制到变量，用完再复制回去。</translation>
    </message>
    <message>
        <source>Lanes are .x, .y, .z and .w, or .s0 to .sf, as far as the vector has them.</source>
        <translation>分量是 .x、.y、.z 和 .w，或 .s0 到 .sf，且不能超出向量的长度。</translation>
    </message>
    <message>
        <source>as_TYPE() keeps the bits, so both types must have one size. To keep the value, use convert_TYPE().</source>
        <translation>as_TYPE() 保留二进制位，因此两种类型的大小必须相同。要保留数值，请用 convert_TYPE()。</translation>
    </message>
    <message>
        <source>Cast the index, as in a[(int)x].</source>
        <translation>请转换索引的类型，如 a[(int)x]。</translation>
    </message>
    <message>
        <source>This updates only 32 of the 64 bits. Use the atom_ form, with cl_khr_int64_base_atomics.</source>
        <translation>这只会更新 64 位中的 32 位。请使用 atom_ 形式，它需要 cl_khr_int64_base_atomics。</translation>
    </message>
    <message>
        <source>In C the word &apos;%1&apos; is part of the type. Write it, or add a typedef.</source>
        <translation>在 C 中，“%1”是类型名的一部分。请写上它，或添加 typedef。</translation>
    </message>
    <message>
        <source>An array&apos;s size must be known at the build. Give it as a macro with -D, or take a local pointer as a kernel argument, whose size the host sets.</source>
        <translation>数组的大小必须在构建时已知。请用 -D 以宏给出，或改用 local 指针作为内核参数，由主机程序设定其大小。</translation>
    </message>
    <message>
        <source>OpenCL C has no function pointers. Choose the function with a switch or a macro.</source>
        <translation>OpenCL C 没有函数指针。请用 switch 或宏选择函数。</translation>
    </message>
    <message>
        <source>Use a whole integer, with shifts and masks.</source>
        <translation>请使用完整的整数，配合移位和掩码。</translation>
    </message>
    <message>
        <source>Give the function a fixed list of parameters.</source>
        <translation>请给函数固定的参数列表。</translation>
    </message>
    <message>
        <source>OpenCL C has no recursion. Write a loop, with an array as its stack.</source>
        <translation>OpenCL C 不支持递归。请改写为循环，并用数组作为栈。</translation>
    </message>
    <message>
        <source>%1 is the name of a built-in function. Rename yours, or remove it and use the built-in.</source>
        <translation>%1 是内置函数的名称。请给你的函数改名，或删除它并使用内置函数。</translation>
    </message>
    <message>
        <source>This compiler lacks the extension. Put its pragma and its uses under an #ifdef of its name.</source>
        <translation>此编译器不支持该扩展。请把它的 pragma 和用法放在以其名称为条件的 #ifdef 之下。</translation>
    </message>
    <message>
        <source>The kernel is not at fault: the driver lacks %1, its library for this chip. Install a libclc that has it, or use another driver for the device.</source>
        <translation>问题不在内核：驱动缺少此芯片所需的库 %1。请安装包含它的 libclc，或为该设备换一个驱动。</translation>
    </message>
    <message>
        <source>The kernel is not at fault: the driver&apos;s LLVM does not know this processor. Update the driver.</source>
        <translation>问题不在内核：驱动的 LLVM 不认识此处理器。请更新驱动。</translation>
    </message>
    <message>
        <source>The source that the driver got has no kernel. Check that the host read the file, and any #if around the kernels.</source>
        <translation>驱动收到的源代码中没有内核。请检查主机程序是否读到了该文件，以及内核周围的 #if。</translation>
    </message>
    <message>
        <source>Adreno&apos;s driver also writes this for a binary that works. Go by the call&apos;s error code.</source>
        <translation>即使二进制文件可用，Adreno 的驱动也会写出这句话。请以调用返回的错误码为准。</translation>
    </message>
    <message>
        <source>The kernel is not at fault: the driver does not match the Clang that is installed. Reinstall both from one source.</source>
        <translation>问题不在内核：驱动与已安装的 Clang 不匹配。请从同一来源重新安装两者。</translation>
    </message>
    <message>
        <source>The kernel&apos;s local arrays do not fit the device. Use smaller tiles or narrower types.</source>
        <translation>内核的局部数组超出了设备的容量。请使用更小的分块或更窄的类型。</translation>
    </message>
    <message>
        <source>The constant data does not fit the device. Pass large tables as &apos;global const&apos; buffers.</source>
        <translation>常量数据超出了设备的容量。请把大表作为“global const”缓冲区传入。</translation>
    </message>
    <message>
        <source>The kernel needs too much private memory. Shrink its arrays, unroll less, or split it.</source>
        <translation>内核需要的私有内存过多。请缩小其数组、减少循环展开，或将其拆分。</translation>
    </message>
    <message>
        <source>Install the device&apos;s OpenCL driver. &apos;kiln-cli devices&apos; lists what this machine has.</source>
        <translation>请安装该设备的 OpenCL 驱动。“kiln-cli devices”会列出本机已有的设备。</translation>
    </message>
    <message>
        <source>After a launch this is most often an access out of bounds, which Check finds. Else the kernel needs too much local or private memory, or ran into the display&apos;s watchdog.</source>
        <translation>启动之后出现此错误，多半是越界访问，可用“检查”找出。否则就是内核需要的局部或私有内存过多，或触发了显示器的看门狗。</translation>
    </message>
    <message>
        <source>Hold each buffer against CL_DEVICE_MAX_MEM_ALLOC_SIZE, and their sum against the device&apos;s memory.</source>
        <translation>请将每个缓冲区与 CL_DEVICE_MAX_MEM_ALLOC_SIZE 比较，并将其总和与设备内存比较。</translation>
    </message>
    <message>
        <source>The program may be too large for this compiler. Build fewer kernels at once, or unroll less.</source>
        <translation>程序对此编译器而言可能太大。请一次少构建一些内核，或减少循环展开。</translation>
    </message>
    <message>
        <source>A binary suits one device and one driver version. Delete the application&apos;s kernel cache, or build from source.</source>
        <translation>二进制文件只适用于一种设备和一个驱动版本。请删除应用程序的内核缓存，或从源代码构建。</translation>
    </message>
    <message>
        <source>The build failed before this call, or was for another device. Look at its log.</source>
        <translation>在此调用之前构建已失败，或是为其他设备构建的。请查看构建日志。</translation>
    </message>
    <message>
        <source>Check the name&apos;s spelling, the word &apos;kernel&apos; before the function, and any #if around it.</source>
        <translation>请检查名称的拼写、函数前的“kernel”，以及它周围的 #if。</translation>
    </message>
    <message>
        <source>Hold the host&apos;s clSetKernelArg calls against the kernel&apos;s arguments, which Kiln lists with their sizes after a build.</source>
        <translation>请将主机程序的 clSetKernelArg 调用与内核参数对照；构建之后 Kiln 会列出各参数及其大小。</translation>
    </message>
    <message>
        <source>The local size must divide the global size, equal any reqd_work_group_size, and stay within CL_KERNEL_WORK_GROUP_SIZE and the device&apos;s limit for each dimension.</source>
        <translation>局部大小必须整除全局大小、等于 reqd_work_group_size（如有），且不超过 CL_KERNEL_WORK_GROUP_SIZE 和设备在每个维度上的限制。</translation>
    </message>
    <message>
        <source>This is a fault of the driver&apos;s compiler, which a valid source can meet too.</source>
        <translation>这是驱动编译器的故障，正确的源代码也可能遇到。</translation>
    </message>
    <message>
        <source>Try -cl-opt-disable, which leaves out the optimiser.</source>
        <translation>请尝试 -cl-opt-disable，它会跳过优化器。</translation>
    </message>
    <message>
        <source>Build on another device to see whether the source has errors, switch parts off with &apos;#if 0&apos; to find the trigger, or update the driver.</source>
        <translation>可以在其他设备上构建以查看源代码是否有错，用“#if 0”关闭部分代码以找出诱因，或更新驱动。</translation>
    </message>
    <message>
        <source>Unrolled loops, large private arrays and deep inlining make a compiler slow.</source>
        <translation>展开的循环、很大的私有数组和深层内联会使编译器变慢。</translation>
    </message>
    <message>
        <source>To wait longer, raise the time-out in the settings, or with --timeout.</source>
        <translation>若要等待更久，请在设置中或用 --timeout 增大超时时间。</translation>
    </message>
    <message>
        <source>&lt;the host&apos;s own lines&gt;</source>
        <translation>&lt;主机程序自己的行&gt;</translation>
    </message>
    <message>
        <source>%1 has no line %2. The log may be about another text.</source>
        <translation>%1 没有第 %2 行。该日志可能针对的是另一份文本。</translation>
    </message>
    <message>
        <source>Line %2 of %1 is not the one that the log quotes. The log may be about another text.</source>
        <translation>%1 的第 %2 行与日志引用的不同。该日志可能针对的是另一份文本。</translation>
    </message>
    <message>
        <source>The log counts lines otherwise than %1 does, so Kiln went by the lines that it quotes.</source>
        <translation>日志的行号与 %1 不一致，因此 Kiln 按日志引用的代码行定位。</translation>
    </message>
    <message>
        <source>a byte that is not UTF-8</source>
        <translation>一个不是 UTF-8 的字节</translation>
    </message>
    <message>
        <source>Remove it.</source>
        <translation>请删除它。</translation>
    </message>
    <message>
        <source>Replace it with a plain space.</source>
        <translation>请将它替换为普通空格。</translation>
    </message>
    <message>
        <source>Replace it with &apos;%1&apos;.</source>
        <translation>请将它替换为“%1”。</translation>
    </message>
    <message>
        <source>%1 comes from %2. In OpenCL C, write %3</source>
        <translation>%1 来自 %2。在 OpenCL C 中请写 %3</translation>
    </message>
    <message>
        <source>%1 is the host&apos;s name for the type. In OpenCL C, write %2</source>
        <translation>%1 是该类型在主机端的名称。在 OpenCL C 中请写 %2</translation>
    </message>
    <message>
        <source>OpenCL C has no C library, and so no %1. Write what it does yourself, or do it on the host.</source>
        <translation>OpenCL C 没有 C 标准库，因此也没有 %1。请自行实现，或在主机端完成。</translation>
    </message>
    <message>
        <source>%1 is C++, and this source is compiled as OpenCL C, which extends C99.</source>
        <translation>%1 属于 C++，而此源文件按 OpenCL C 编译，后者扩展自 C99。</translation>
    </message>
    <message>
        <source>%1 belongs to one vendor&apos;s extension, which this compiler lacks or has not enabled. Put it under an #ifdef of that extension, with plain code for other devices.</source>
        <translation>%1 属于某个厂商的扩展，此编译器不支持或未启用它。请把它放在该扩展的 #ifdef 之下，并为其他设备提供普通代码。</translation>
    </message>
    <message>
        <source>This compiler takes no inline assembly. Put it under an #ifdef for its vendor, with plain code for other devices.</source>
        <translation>此编译器不接受内联汇编。请把它放在对应厂商的 #ifdef 之下，并为其他设备提供普通代码。</translation>
    </message>
    <message>
        <source>%1 is declared only further down, on line %2. Declare it before its first use.</source>
        <translation>%1 直到后面的第 %2 行才声明。请在首次使用之前声明它。</translation>
    </message>
    <message>
        <source>Line %1 has %2 at column %3, which is no part of OpenCL C. %4</source>
        <translation>第 %1 行第 %3 列有 %2，它不属于 OpenCL C。%4</translation>
    </message>
    <message>
        <source>%1 is no part of OpenCL C. %2</source>
        <translation>%1 不属于 OpenCL C。%2</translation>
    </message>
    <message>
        <source>This name holds %1, which is not ASCII.</source>
        <translation>此名称含有非 ASCII 字符 %1。</translation>
    </message>
    <message>
        <source>%1 is a built-in function that this compiler does not declare. The driver is too old for it, or has lost its own headers.</source>
        <translation>%1 是内置函数，但此编译器没有声明它。驱动太旧，或丢失了自己的头文件。</translation>
    </message>
    <message>
        <source>%1 looks like a macro that the host program defines. Add -D %1=VALUE to the options, or include the header that has it.</source>
        <translation>%1 看起来是由主机程序定义的宏。请在选项中添加 -D %1=VALUE，或包含定义它的头文件。</translation>
    </message>
    <message>
        <source>No type %1 is declared before this line. Include its header or, if the host program chooses it, add -D %1=TYPE to the options.</source>
        <translation>此行之前没有声明类型 %1。请包含其头文件；若它由主机程序选定，请在选项中添加 -D %1=TYPE。</translation>
    </message>
    <message>
        <source>%1 is a header for the host. OpenCL C has its types and functions built in: remove the #include, or put it under &apos;#ifndef __OPENCL_VERSION__&apos;.</source>
        <translation>%1 是主机端的头文件。OpenCL C 已内置其类型和函数：请删除该 #include，或把它放在“#ifndef __OPENCL_VERSION__”之下。</translation>
    </message>
    <message>
        <source>%1 is the compiler&apos;s own header, which no source needs to include. If this one does not, reinstall the driver with its Clang and libclc packages.</source>
        <translation>%1 是编译器自己的头文件，源文件无需包含。如果此源文件并未包含它，请重新安装驱动及其 Clang 和 libclc 软件包。</translation>
    </message>
    <message>
        <source>The driver declares the built-in %1, but has no code for it with these types.</source>
        <translation>驱动声明了内置函数 %1，但没有适用于这些类型的实现。</translation>
    </message>
    <message>
        <source>Sub-groups need no progress</source>
        <translation>子组无需独立推进</translation>
    </message>
    <message>
        <source>Promises that no sub-group waits for another to make progress on its own.</source>
        <translation>保证没有子组需要等待另一个子组独立推进。</translation>
    </message>
    <message>
        <source>Strict aliasing</source>
        <translation>严格别名</translation>
    </message>
    <message>
        <source>Assumes that pointers to different types never overlap. Deprecated since OpenCL 1.1.</source>
        <translation>假定指向不同类型的指针从不重叠。自 OpenCL 1.1 起已弃用。</translation>
    </message>
    <message>
        <source>%1 lacks cl_khr_subgroups, so leave out %2.</source>
        <translation>%1 不支持 cl_khr_subgroups，请去掉 %2。</translation>
    </message>
    <message>
        <source>The application passed %1 both as a buffer and as a null pointer, and the capture does not say which came last. It gets the buffer.</source>
        <translation>应用程序曾把 %1 既作为缓冲区又作为空指针传入，捕获中看不出哪次在后。这里采用缓冲区。</translation>
    </message>
    <message>
        <source>It points %1 bytes into memory of which the capture has %2.</source>
        <translation>它指向内存中偏移 %1 字节处，而捕获中只有 %2 字节。</translation>
    </message>
    <message>
        <source>%1 pointed %2 bytes into its allocation. Its buffer starts there.</source>
        <translation>%1 指向其内存分配中偏移 %2 字节处。它的缓冲区从该处开始。</translation>
    </message>
    <message>
        <source>Nothing is expected of %1, since the kernel may have written it through another argument.</source>
        <translation>不对 %1 设预期结果，因为内核可能通过另一个参数写入了它。</translation>
    </message>
    <message>
        <source>The link options are those of the application&apos;s next link, in %1.</source>
        <translation>链接选项取自应用程序的下一次链接，见 %1。</translation>
    </message>
    <message>
        <source>%1 has no source in a kernel.cl. A program that the application made from a binary or from SPIR-V cannot be imported.</source>
        <translation>%1 中没有含源代码的 kernel.cl。应用程序从二进制或 SPIR-V 创建的程序无法导入。</translation>
    </message>
    <message>
        <source>a trailing comma, which JSON does not allow. Remove it</source>
        <translation>末尾多了逗号，JSON 不允许这样写。请删除它</translation>
    </message>
    <message>
        <source>a comment, which JSON does not allow. Write it as the value of a key such as &quot;comment&quot;</source>
        <translation>JSON 不允许注释。请把它写成某个键（如 &quot;comment&quot;）的值</translation>
    </message>
    <message>
        <source>A tolerance is {&quot;absolute&quot;: A, &quot;relative&quot;: R, &quot;ulp&quot;: U}, with numbers from 0 up.</source>
        <translation>容差的格式为 {&quot;absolute&quot;: A, &quot;relative&quot;: R, &quot;ulp&quot;: U}，其中的数不小于 0。</translation>
    </message>
    <message>
        <source>The data in %1 take %2, and the limit for a buffer on %3 is %4.</source>
        <translation>%1 中的数据占 %2，而 %3 上单个缓冲区的上限是 %4。</translation>
    </message>
    <message>
        <source>A buffer cannot be its own reference. Name another launch.</source>
        <translation>缓冲区不能作为自己的基准。请指定另一个启动配置。</translation>
    </message>
    <message>
        <source>Choose a file.</source>
        <translation>请选择一个文件。</translation>
    </message>
    <message>
        <source>&quot;expect&quot; takes the name of a file, a list, or {&quot;from&quot;: &quot;LAUNCH.ARGUMENT&quot;}.</source>
        <translation>&quot;expect&quot; 接受文件名、列表或 {&quot;from&quot;: &quot;LAUNCH.ARGUMENT&quot;}。</translation>
    </message>
    <message>
        <source>These arguments need each other&apos;s size: %1</source>
        <translation>这些参数互相需要对方的大小：%1</translation>
    </message>
    <message>
        <source>%1 has no &apos;%2&apos;. Its sizes are: %3</source>
        <translation>%1 没有“%2”。它的大小有：%3</translation>
    </message>
    <message>
        <source>%1 has no &apos;%2&apos;, since it is neither a buffer nor an image.</source>
        <translation>%1 没有“%2”，因为它既不是缓冲区也不是图像。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a macro of the kernel&apos;s source or of the build options. Define it in one of them.</source>
        <translation>“%1”既不是内核源代码中的宏，也不是构建选项中的宏。请在其中一处定义它。</translation>
    </message>
    <message>
        <source>The reference &apos;%1&apos;: %2</source>
        <translation>基准“%1”：%2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a macro where the kernel %2 stands, with these build options.</source>
        <translation>在这些构建选项下，“%1”在内核 %2 所在的位置不是宏。</translation>
    </message>
    <message>
        <source>The source changes the macro %1, and Kiln cannot tell its value in the header that has the kernel %2. Write the number.</source>
        <translation>源代码改变了宏 %1，Kiln 无法确定它在含有内核 %2 的头文件中的值。请直接写数字。</translation>
    </message>
    <message>
        <source>The macro %1 has no value by itself. A launch can use only macros without parameters.</source>
        <translation>宏 %1 本身没有值。启动配置只能使用不带参数的宏。</translation>
    </message>
    <message>
        <source>The macro %1 stands for &apos;%2&apos;, which is no constant number.</source>
        <translation>宏 %1 展开为“%2”，这不是常数。</translation>
    </message>
    <message>
        <source>Kiln could not read the macros of the source. Add -D%1=… to the build options. %2</source>
        <translation>Kiln 无法读取源代码中的宏。请在构建选项中添加 -D%1=…。%2</translation>
    </message>
    <message>
        <source>One struct</source>
        <translation>单个结构体</translation>
    </message>
    <message>
        <source>ULP</source>
        <translation>ULP</translation>
    </message>
    <message>
        <source>Data and pictures (*.npy *.bin *.raw *.csv *.tsv *.txt *.png *.jpg *.jpeg)</source>
        <translation>数据和图片 (*.npy *.bin *.raw *.csv *.tsv *.txt *.png *.jpg *.jpeg)</translation>
    </message>
    <message>
        <source>This is %1.</source>
        <translation>这是 %1。</translation>
    </message>
    <message>
        <source>Not understood: %1</source>
        <translation>未能理解：%1</translation>
    </message>
    <message>
        <source>%1 more are in the log.</source>
        <translation>日志中还有 %1 项。</translation>
    </message>
    <message>
        <source>Problems of the pasted log</source>
        <translation>粘贴的日志中的问题</translation>
    </message>
    <message>
        <source>Build options that the program needs, which a .sim file does not hold.</source>
        <translation>程序所需的构建选项，.sim 文件中没有这些选项。</translation>
    </message>
    <message>
        <source>The device whose limits Oclgrind takes; by default the default device.</source>
        <translation>Oclgrind 采用其限制的设备；不指定时为默认设备。</translation>
    </message>
    <message>
        <source>Kiln added %1, without which Oclgrind builds no OpenCL C 3.0.</source>
        <translation>Kiln 添加了 %1，否则 Oclgrind 无法构建 OpenCL C 3.0。</translation>
    </message>
    <message>
        <source>the printf output was cut, so it is not compared</source>
        <translation>printf 输出已被截断，因此未比较</translation>
    </message>
    <message>
        <source>Oclgrind ran it without optimisation, so these options were not put to the test</source>
        <translation>Oclgrind 在未优化的情况下运行了它，因此这些选项未得到检验</translation>
    </message>
    <message>
        <source>It did not fail again with the same options.</source>
        <translation>使用相同的选项未再次失败。</translation>
    </message>
    <message>
        <source>An equal run did not reach its end.</source>
        <translation>一次相同的运行未能结束。</translation>
    </message>
    <message>
        <source>the two differ only while Oclgrind runs one of them without optimisation</source>
        <translation>仅当 Oclgrind 以未优化方式运行其中之一时，两者才不同</translation>
    </message>
    <message>
        <source>ro and wo exclude each other.</source>
        <translation>ro 和 wo 不能同时使用。</translation>
    </message>
    <message>
        <source>%1 has a size of 0. OpenCL has no empty buffer, so a pointer is null instead.</source>
        <translation>%1 的大小为 0。OpenCL 没有空缓冲区，因此改用空指针。</translation>
    </message>
    <message>
        <source>The header needs size=BYTES, with a whole number from 0 up.</source>
        <translation>头部需要 size=BYTES，其值为不小于 0 的整数。</translation>
    </message>
    <message>
        <source>For a launch, Oclgrind takes the limit of your device if that is larger.</source>
        <translation>启动时，如果你的设备的限制更大，Oclgrind 会采用该限制。</translation>
    </message>
    <message>
        <source>no worker answered</source>
        <translation>没有工作进程应答</translation>
    </message>
    <message>
        <source>the connection was lost</source>
        <translation>连接已断开</translation>
    </message>
    <message>
        <source>No flag is blamed. %1</source>
        <translation>未归因于任何选项。%1</translation>
    </message>
    <message>
        <source>Inconclusive</source>
        <translation>无法判定</translation>
    </message>
    <message>
        <source>No worker</source>
        <translation>没有工作进程</translation>
    </message>
    <message>
        <source>Connection lost</source>
        <translation>连接已断开</translation>
    </message>
    <message>
        <source>simulated without optimisation</source>
        <translation>模拟，未优化</translation>
    </message>
    <message>
        <source>no time</source>
        <translation>无计时</translation>
    </message>
    <message>
        <source>limits and memory not known</source>
        <translation>限制和内存未知</translation>
    </message>
    <message>
        <source>less than the device&apos;s timer shows</source>
        <translation>低于设备计时器的精度</translation>
    </message>
    <message>
        <source>Oclgrind cannot execute it</source>
        <translation>Oclgrind 无法执行</translation>
    </message>
    <message>
        <source>ran, with no time</source>
        <translation>已运行，无计时</translation>
    </message>
    <message>
        <source>races not checked</source>
        <translation>未检查数据竞争</translation>
    </message>
    <message>
        <source>Kernel: the driver gave no time</source>
        <translation>内核：驱动未给出时间</translation>
    </message>
    <message>
        <source>Kernel: %1</source>
        <translation>内核：%1</translation>
    </message>
    <message>
        <source>It cannot be held against the first variant: %1.</source>
        <translation>无法与第一个变体比较：%1。</translation>
    </message>
    <message>
        <source>No variant is named, since the search broke off after %1 of %2. %3</source>
        <translation>搜索在完成 %2 个中的 %1 个后中断，因此未选出变体。%3</translation>
    </message>
    <message>
        <source>The driver gives no kernel times, so no variant can be ranked.</source>
        <translation>驱动不提供内核时间，因此无法为变体排名。</translation>
    </message>
    <message>
        <source>A fill is zero, ramp, random or a number, or uninitialized. %1</source>
        <translation>填充方式为 zero、ramp、random 或一个数，也可以是 uninitialized。%1</translation>
    </message>
    <message>
        <source>The findings name no arrays, since this Kiln has no plugin for this Oclgrind. Build Kiln where Oclgrind&apos;s headers are installed.</source>
        <translation>此 Kiln 没有适用于此 Oclgrind 的插件，因此检查结果中没有数组名。请在装有 Oclgrind 头文件的机器上构建 Kiln。</translation>
    </message>
    <message>
        <source>Without that plugin, Oclgrind may take a pixel of an image for uninitialised.</source>
        <translation>没有该插件时，Oclgrind 可能把图像的像素误认为未初始化。</translation>
    </message>
    <message>
        <source>The printf output is probably cut at %1, which is all that the buffer of %2 holds.</source>
        <translation>printf 输出很可能在 %1 处被截断，这是 %2 的缓冲区的全部容量。</translation>
    </message>
    <message>
        <source>There is no kernel time: the driver&apos;s profiling gave impossible times.</source>
        <translation>没有内核时间：驱动的性能分析给出了不可能的时间。</translation>
    </message>
    <message>
        <source>There is no kernel time: clGetEventProfilingInfo failed with %1.</source>
        <translation>没有内核时间：clGetEventProfilingInfo 失败，错误为 %1。</translation>
    </message>
    <message>
        <source>an asynchronous copy</source>
        <translation>异步复制</translation>
    </message>
    <message>
        <source>work-item (%1,%2,%3)</source>
        <translation>工作项 (%1,%2,%3)</translation>
    </message>
    <message>
        <source>accessed by %1</source>
        <translation>被%1访问</translation>
    </message>
    <message>
        <source>accessed atomically by %1</source>
        <translation>被%1以原子方式访问</translation>
    </message>
    <message>
        <source>read by %1</source>
        <translation>被%1读取</translation>
    </message>
    <message>
        <source>written by %1</source>
        <translation>被%1写入</translation>
    </message>
    <message>
        <source>%1[%2], where %1 is null or empty</source>
        <translation>%1[%2]，而 %1 是空指针或没有元素</translation>
    </message>
    <message>
        <source>%1[%2] of 1 element</source>
        <translation>%1[%2]（共 1 个元素）</translation>
    </message>
    <message>
        <source>%1[%2] of %3 elements</source>
        <translation>%1[%2]（共 %3 个元素）</translation>
    </message>
    <message>
        <source>%1: %2 is %3 and %4</source>
        <translation>%1：%2 %3，又%4</translation>
    </message>
    <message>
        <source>the same element</source>
        <translation>同一元素</translation>
    </message>
    <message>
        <source>%1. The compiler moves the whole vector, even for one component of it</source>
        <translation>%1。即使只用一个分量，编译器也会读写整个向量</translation>
    </message>
    <message>
        <source>%1, first in work-group (%2,%3,%4)</source>
        <translation>%1，首次出现于工作组 (%2,%3,%4)</translation>
    </message>
    <message>
        <source>%1, first by %2</source>
        <translation>%1，首次出现于%2</translation>
    </message>
    <message>
        <source>Oclgrind cannot execute this kernel. It says: %1</source>
        <translation>Oclgrind 无法执行此内核。它的说明是：%1</translation>
    </message>
    <message>
        <source>%1. Oclgrind stopped there.</source>
        <translation>%1。Oclgrind 在此处停止。</translation>
    </message>
    <message>
        <source>The index is %1 as an unsigned number. Test for that before you subtract.</source>
        <translation>该索引是 %1 的无符号形式。请在相减之前先做判断。</translation>
    </message>
    <message>
        <source>The index is below 0. Keep the first work-items from this access, or clamp the index.</source>
        <translation>索引小于 0。请让最前面的工作项跳过此访问，或限制索引的范围。</translation>
    </message>
    <message>
        <source>Oclgrind lacks most of what OpenCL C 2.0 added, vendors&apos; extensions, and pointers inside constants. Check the kernel without that part.</source>
        <translation>Oclgrind 不支持 OpenCL C 2.0 新增的大部分功能、厂商扩展以及常量中的指针。请去掉该部分后再检查内核。</translation>
    </message>
    <message>
        <source>If the work-items mean different components, reach them through a pointer to scalars, as in ((global float *)a)[1]. Else put a barrier between the two accesses.</source>
        <translation>如果各工作项要用的是不同分量，请通过标量指针访问，例如 ((global float *)a)[1]。否则请在两次访问之间加屏障。</translation>
    </message>
    <message>
        <source>An argument of this built-in function is uninitialised, if only in one component.</source>
        <translation>此内置函数的某个参数未初始化，哪怕只是其中一个分量。</translation>
    </message>
    <message>
        <source>The launch&apos;s &quot;access&quot; forbids this. Change the kernel, or make the buffer read_write.</source>
        <translation>启动配置的 &quot;access&quot; 不允许这样做。请修改内核，或将缓冲区设为 read_write。</translation>
    </message>
    <message>
        <source>A pointer must be a multiple of its type&apos;s size. vloadn and vstoren need only the scalar&apos;s.</source>
        <translation>指针必须是其类型大小的整数倍。vloadn 和 vstoren 只要求按标量对齐。</translation>
    </message>
    <message>
        <source>the other access is here: %1</source>
        <translation>另一次访问在此处：%1</translation>
    </message>
    <message>
        <source>%1 Oclgrind&apos;s limits were raised to those of %2 where these are larger.</source>
        <translation>%1 Oclgrind 的各项限制中，低于 %2 的已提高到与其相同。</translation>
    </message>
    <message>
        <source>Kiln added -cl-opt-disable, so that Oclgrind sees every access of the source.</source>
        <translation>Kiln 添加了 -cl-opt-disable，使 Oclgrind 能看到源代码中的每一次访问。</translation>
    </message>
    <message>
        <source>Oclgrind cannot execute what its optimiser made of this kernel, so Kiln added -cl-opt-disable.</source>
        <translation>Oclgrind 无法执行其优化器为此内核生成的代码，因此 Kiln 添加了 -cl-opt-disable。</translation>
    </message>
    <message>
        <source>Oclgrind has no generic address space, so Kiln built the kernel as OpenCL C 3.0 without one, and with -cl-opt-disable.</source>
        <translation>Oclgrind 没有通用地址空间，因此 Kiln 以不含通用地址空间的 OpenCL C 3.0 构建了内核，并添加了 -cl-opt-disable。</translation>
    </message>
    <message>
        <source>Oclgrind can execute this kernel only when it is optimised, so an access that the optimiser removed is not checked.</source>
        <translation>Oclgrind 只能执行此内核优化后的代码，因此被优化器删除的访问未被检查。</translation>
    </message>
    <message>
        <source>Kiln did not look for data races: that takes buffers of at most %1 together.</source>
        <translation>Kiln 未检查数据竞争：这要求缓冲区总计不超过 %1。</translation>
    </message>
    <message>
        <source>The launch &apos;%1&apos; has no local size, so Oclgrind ran work-groups of one work-item, which never meet in local memory. Give it the size that your device uses.</source>
        <translation>启动配置“%1”没有局部大小，因此 Oclgrind 运行的工作组只含一个工作项，它们不会在局部内存中相遇。请填入你的设备所用的大小。</translation>
    </message>
    <message>
        <source>%1 keeps the bits, so its argument must have the same size. If the argument has that type already, drop the call.</source>
        <translation>%1 保留各位不变，因此其参数的大小必须相同。如果参数已是该类型，请去掉此调用。</translation>
    </message>
    <message>
        <source>^ is the exclusive or of integers. For a power, write x * x or pow(x, y).</source>
        <translation>^ 是整数的异或运算。求幂请写 x * x 或 pow(x, y)。</translation>
    </message>
    <message>
        <source>The source seems to have lost its line breaks, as it does in a macro that makes a string. Directives such as #if and #pragma need lines of their own: use a raw string or a file.</source>
        <translation>源代码似乎丢失了换行，用宏生成字符串时就会这样。#if 和 #pragma 等指令必须独占一行：请使用原始字符串或文件。</translation>
    </message>
    <message>
        <source>A function&apos;s variables are private, or local at the top of a kernel. Drop the qualifier, or pass a buffer as an argument.</source>
        <translation>函数中的变量是 private 的，在内核顶层也可以是 local 的。请去掉限定符，或通过参数传入缓冲区。</translation>
    </message>
    <message>
        <source>The scalar does not fit the vector&apos;s lanes. Cast it to their type, or write 0.5f for 0.5, which is a double.</source>
        <translation>标量与向量分量的类型不符。请将其转换为分量的类型，或把 0.5（double 类型）写成 0.5f。</translation>
    </message>
    <message>
        <source>A vector does not become a scalar. Take one lane, such as v.x, or store all lanes with vstore4() and its like.</source>
        <translation>向量不能变成标量。请取一个分量（如 v.x），或用 vstore4() 等函数存储所有分量。</translation>
    </message>
    <message>
        <source>If this is meant as a vector, put its type first, as in (float4)(a, b, c, d). Without it, only the last value counts.</source>
        <translation>如果这里想写的是向量，请在前面加上类型，如 (float4)(a, b, c, d)。否则只有最后一个值有效。</translation>
    </message>
    <message>
        <source>The condition of ?: must be an integer in OpenCL C. Compare the value, as in x != 0.0f.</source>
        <translation>在 OpenCL C 中，?: 的条件必须是整数。请对该值作比较，如 x != 0.0f。</translation>
    </message>
    <message>
        <source>++ and -- do not take floating-point vectors. Write v += 1.0f or v -= 1.0f.</source>
        <translation>++ 和 -- 不能用于浮点向量。请写 v += 1.0f 或 v -= 1.0f。</translation>
    </message>
    <message>
        <source>It is &apos;const&apos;, or lies in constant memory. To write to a buffer, declare it &apos;global&apos; without &apos;const&apos;.</source>
        <translation>它是 &apos;const&apos; 的，或位于常量内存中。要写入缓冲区，请将其声明为 &apos;global&apos; 且不带 &apos;const&apos;。</translation>
    </message>
    <message>
        <source>This value takes no index. A buffer has one dimension: write a[y * width + x] for a[y][x].</source>
        <translation>这个值不能使用下标。缓冲区是一维的：请把 a[y][x] 写成 a[y * width + x]。</translation>
    </message>
    <message>
        <source>A kernel cannot make or copy an image. Have the host create it, and pass it on as an argument.</source>
        <translation>内核不能创建或复制图像。请由主机程序创建，并通过参数传递。</translation>
    </message>
    <message>
        <source>read_only and write_only are for images. For a buffer, drop the word, or write &apos;const&apos; for read_only.</source>
        <translation>read_only 和 write_only 用于图像。对于缓冲区，请去掉该词，或用 &apos;const&apos; 代替 read_only。</translation>
    </message>
    <message>
        <source>The name has a type already. OpenCL C itself defines bool, uint, size_t, float3 and their like: put a typedef of those under &apos;#ifndef __OPENCL_VERSION__&apos;.</source>
        <translation>该名称已有类型。OpenCL C 自身定义了 bool、uint、size_t、float3 等：请把这些类型的 typedef 放在 &apos;#ifndef __OPENCL_VERSION__&apos; 之下。</translation>
    </message>
    <message>
        <source>To call the function, add its parentheses and arguments. OpenCL C has no function pointers.</source>
        <translation>要调用该函数，请加上括号和参数。OpenCL C 没有函数指针。</translation>
    </message>
    <message>
        <source>A variable may hide the function of the same name: rename it. Else an operator is missing before the parenthesis.</source>
        <translation>可能有变量遮蔽了同名函数：请将其改名。否则就是括号前缺少运算符。</translation>
    </message>
    <message>
        <source>Each function has one signature, and must be declared before its first call. Make the declarations of %1 agree, or give each form its own name.</source>
        <translation>每个函数只有一个签名，且必须在首次调用前声明。请使 %1 的各处声明一致，或为每种形式另取名称。</translation>
    </message>
    <message>
        <source>No function of this name is declared before the call. Check its spelling, or declare it further up.</source>
        <translation>调用之前没有声明此名称的函数。请检查拼写，或在前面声明它。</translation>
    </message>
    <message>
        <source>A struct has no methods in OpenCL C. Write a function that takes a pointer to it.</source>
        <translation>OpenCL C 的结构体没有方法。请编写一个接受其指针的函数。</translation>
    </message>
    <message>
        <source>Remove &apos;%1&apos;, and give the variable a type if it has none.</source>
        <translation>请去掉 &apos;%1&apos;；如果变量没有类型，请为其写明类型。</translation>
    </message>
    <message>
        <source>Inline assembly suits one family of chips. Put it under an #ifdef, with plain code for other devices.</source>
        <translation>内联汇编只适用于一个系列的芯片。请将其放在 #ifdef 之下，并为其他设备提供普通代码。</translation>
    </message>
    <message>
        <source>Either the file is not saved as UTF-8, or the host passed bytes from beyond its end. The host should read it in binary mode, and pass its exact length.</source>
        <translation>文件未保存为 UTF-8，或者主机程序传入了文件末尾之后的字节。主机程序应以二进制模式读取文件，并传入其准确长度。</translation>
    </message>
    <message>
        <source>This does no harm. To silence it, make the function &apos;static&apos; or declare it first.</source>
        <translation>这没有危害。要消除此警告，请将函数设为 &apos;static&apos;，或先行声明。</translation>
    </message>
    <message>
        <source>The vector is wider than this processor&apos;s registers. That normally does no harm; -w silences all warnings.</source>
        <translation>该向量比此处理器的寄存器更宽。这通常没有危害；-w 可关闭所有警告。</translation>
    </message>
    <message>
        <source>ROCm compiles a copy of the source in a temporary folder, and looked for %1 there. Give the header&apos;s folder with -I, as an absolute path.</source>
        <translation>ROCm 在临时文件夹中编译源代码的副本，并在那里查找 %1。请用 -I 以绝对路径给出头文件所在的文件夹。</translation>
    </message>
    <message>
        <source>Old versions of LLVM for AMD chips, as in Mesa&apos;s Clover, refuse valid kernels so. Update the driver, or use another for the device.</source>
        <translation>用于 AMD 芯片的旧版 LLVM（如 Mesa 的 Clover 所用）会这样拒绝有效的内核。请更新驱动，或为该设备换用其他驱动。</translation>
    </message>
    <message>
        <source>The kernel is not at fault: ROCm&apos;s device libraries are missing, or too old for this chip. Install or update them.</source>
        <translation>问题不在内核：ROCm 的设备库缺失，或对此芯片来说太旧。请安装或更新。</translation>
    </message>
    <message>
        <source>The kernel is not at fault: one part of the toolchain is too old for the code that another wrote. Install versions that match, and delete cached binaries.</source>
        <translation>问题不在内核：工具链的某一部分太旧，无法读取另一部分生成的代码。请安装相互匹配的版本，并删除缓存的二进制文件。</translation>
    </message>
    <message>
        <source>The kernel is not at fault: two users of LLVM clash in one process, most often two drivers. Leave only one driver enabled, or update them.</source>
        <translation>问题不在内核：同一进程中有两个使用 LLVM 的组件发生冲突，通常是两个驱动。请只启用一个驱动，或更新它们。</translation>
    </message>
    <message>
        <source>This comes from the build of the host program. Install the OpenCL headers and the loader&apos;s development package.</source>
        <translation>这来自主机程序的构建。请安装 OpenCL 头文件和加载器的开发包。</translation>
    </message>
    <message>
        <source>The kernel is not at fault: the system&apos;s linker lacks the C library, which PoCL links kernels with. Install the C development files; on macOS, the Command Line Tools.</source>
        <translation>问题不在内核：系统链接器缺少 C 库，而 PoCL 链接内核时需要它。请安装 C 开发文件；在 macOS 上请安装 Command Line Tools。</translation>
    </message>
    <message>
        <source>The arguments exceed CL_DEVICE_MAX_PARAMETER_SIZE. Pass large structs in a buffer.</source>
        <translation>参数超过了 CL_DEVICE_MAX_PARAMETER_SIZE。请通过缓冲区传递大型结构体。</translation>
    </message>
    <message>
        <source>Apple&apos;s driver gives this for a build that failed: look at the build log. Elsewhere, another process may hold the device.</source>
        <translation>Apple 的驱动在构建失败时会给出此错误码：请查看构建日志。在其他平台上，可能是另一个进程占用了设备。</translation>
    </message>
    <message>
        <source>Most often clCreateKernel, or the build before it, failed unnoticed. Check their error codes.</source>
        <translation>通常是 clCreateKernel 或之前的构建失败而未被察觉。请检查它们的错误码。</translation>
    </message>
    <message>
        <source>Create the queue with CL_QUEUE_PROFILING_ENABLE, and wait for the event before reading its times.</source>
        <translation>请用 CL_QUEUE_PROFILING_ENABLE 创建队列，并在读取时间之前等待事件完成。</translation>
    </message>
    <message>
        <source>OpenCL C has no matrix types. Use an array of vectors, one for each row.</source>
        <translation>OpenCL C 没有矩阵类型。请使用向量数组，每行一个向量。</translation>
    </message>
    <message>
        <source>OpenCL C has no %1. The number after a type counts lanes, not bits, and is 2, 3, 4, 8 or 16.</source>
        <translation>OpenCL C 没有 %1。类型后面的数字表示分量个数而非位数，只能是 2、3、4、8 或 16。</translation>
    </message>
    <message>
        <source>OpenCL C has no vectors of bool. Comparing vectors gives signed integers, such as an int4 for a float4, with -1 for true.</source>
        <translation>OpenCL C 没有 bool 向量。比较向量得到的是有符号整数（如 float4 得到 int4），-1 表示真。</translation>
    </message>
    <message>
        <source>Only conversions to integers saturate. Drop _sat, and limit the value with clamp().</source>
        <translation>只有转换为整数时才能饱和。请去掉 _sat，并用 clamp() 限制取值。</translation>
    </message>
    <message>
        <source>OpenCL C calls it M_PI_F, or M_PI as a double.</source>
        <translation>OpenCL C 中它叫 M_PI_F，double 类型的叫 M_PI。</translation>
    </message>
    <message>
        <source>%1 is a header for the host. If this is the host program&apos;s build, install the OpenCL headers. A kernel must not include it.</source>
        <translation>%1 是主机程序的头文件。如果这是主机程序的构建，请安装 OpenCL 头文件。内核不能包含它。</translation>
    </message>
    <message>
        <source>%1 is a function for the host. Link the host program with -lOpenCL, after its own files, and with a loader new enough to have it.</source>
        <translation>%1 是主机端函数。请用 -lOpenCL 链接主机程序（放在其自身文件之后），并使用足够新、包含该函数的加载器。</translation>
    </message>
    <message>
        <source>This driver must inline every call, and could not inline %1. Check that it is defined, and not as plain &apos;inline&apos;; else update the driver.</source>
        <translation>此驱动必须内联每个调用，但无法内联 %1。请检查它是否已定义，且不是单独的 &apos;inline&apos;；否则请更新驱动。</translation>
    </message>
    <message>
        <source>Plain &apos;inline&apos; gives no definition: write &apos;static inline&apos;.</source>
        <translation>单独的 &apos;inline&apos; 不提供定义：请写 &apos;static inline&apos;。</translation>
    </message>
    <message>
        <source>Kiln passes images from OpenCL 1.2 on, and %1 has %2.</source>
        <translation>Kiln 只能向 OpenCL 1.2 及以上的设备传递图像，而 %1 是 %2。</translation>
    </message>
    <message>
        <source>Uninitialised</source>
        <translation>未初始化</translation>
    </message>
    <message>
        <source>What the kernel may do with the buffer. Check reports anything else.</source>
        <translation>内核可以对该缓冲区进行的操作。“检查”会报告其他任何访问。</translation>
    </message>
    <message>
        <source>Line %1 of %2 is neither a [section] nor a name = value, so no .editorconfig applies.</source>
        <translation>%2 的第 %1 行既不是 [节] 也不是“名称 = 值”，因此所有 .editorconfig 均不生效。</translation>
    </message>
    <message>
        <source>List of Tabs</source>
        <translation>标签页列表</translation>
    </message>
    <message>
        <source>Hide All Panels</source>
        <translation>隐藏所有面板</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>标签页</translation>
    </message>
    <message>
        <source>Close Other Tabs</source>
        <translation>关闭其他标签页</translation>
    </message>
    <message>
        <source>Close Tabs to the Right</source>
        <translation>关闭右侧标签页</translation>
    </message>
    <message>
        <source>Close Saved Tabs</source>
        <translation>关闭已保存的标签页</translation>
    </message>
    <message>
        <source>Close All Tabs</source>
        <translation>关闭所有标签页</translation>
    </message>
    <message>
        <source>Reopen Closed Tab</source>
        <translation>重新打开已关闭的标签页</translation>
    </message>
    <message>
        <source>Copy Path</source>
        <translation>复制路径</translation>
    </message>
    <message>
        <source>No file manager could open %1.</source>
        <translation>没有文件管理器能打开 %1。</translation>
    </message>
    <message>
        <source>Open Containing Folder</source>
        <translation>打开所在文件夹</translation>
    </message>
    <message>
        <source>Split Right</source>
        <translation>向右拆分</translation>
    </message>
    <message>
        <source>Split Down</source>
        <translation>向下拆分</translation>
    </message>
    <message>
        <source>Move Tab to the Next Part</source>
        <translation>将标签页移到下一区域</translation>
    </message>
    <message>
        <source>Remove All Splits</source>
        <translation>取消所有拆分</translation>
    </message>
    <message>
        <source>Last Used Tab</source>
        <translation>最近使用的标签页</translation>
    </message>
    <message>
        <source>Longest Unused Tab</source>
        <translation>最久未用的标签页</translation>
    </message>
    <message>
        <source>List of Tabs…</source>
        <translation>标签页列表…</translation>
    </message>
    <message>
        <source>Editor Part %1</source>
        <translation>编辑区域 %1</translation>
    </message>
    <message>
        <source>No tab matches.</source>
        <translation>没有匹配的标签页。</translation>
    </message>
    <message>
        <source>Side by Side</source>
        <translation>并排</translation>
    </message>
    <message>
        <source>Show other buffers in the same table</source>
        <translation>在同一表格中显示其他缓冲区</translation>
    </message>
    <message>
        <source>All Buffers</source>
        <translation>所有缓冲区</translation>
    </message>
    <message>
        <source>This One Only</source>
        <translation>仅此一个</translation>
    </message>
    <message>
        <source>Filter of the kernels</source>
        <translation>内核筛选</translation>
    </message>
    <message>
        <source>Filter by kernel or argument</source>
        <translation>按内核或参数筛选</translation>
    </message>
    <message>
        <source>No kernel matches the filter.</source>
        <translation>没有符合筛选条件的内核。</translation>
    </message>
    <message>
        <source>As the Driver Wrote It</source>
        <translation>驱动程序的原文</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>原文</translation>
    </message>
    <message>
        <source>The log as the driver wrote it, with its own names for your files</source>
        <translation>驱动程序写下的原始日志，其中的文件名是驱动程序所用的名称</translation>
    </message>
    <message>
        <source>No source of the last build includes this name.</source>
        <translation>上次构建中没有源文件包含此名称。</translation>
    </message>
    <message>
        <source>or drop a .cl file here</source>
        <translation>或将 .cl 文件拖到此处</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Only this kernel. Repeatable.</source>
        <translation>只列出此内核。可重复。</translation>
    </message>
    <message>
        <source>List each kernel&apos;s instructions, with the source lines that they come from.</source>
        <translation>列出每个内核的指令及其对应的源代码行。</translation>
    </message>
    <message>
        <source>A chip that need not be here: an id, the name on its box, a vendor, or &apos;all&apos;. Repeatable.</source>
        <translation>本机不必装有的芯片：ID、产品名、厂商或 &apos;all&apos;。可重复。</translation>
    </message>
    <message>
        <source>%1: for figures and instructions beyond PTX, run: %2</source>
        <translation>%1：要获得资源数据和 PTX 之后的指令，请运行：%2</translation>
    </message>
    <message>
        <source>%1: not installed. To get it, run: %2</source>
        <translation>%1：未安装。要安装，请运行：%2</translation>
    </message>
    <message>
        <source>%1 (estimate)</source>
        <translation>%1（估算）</translation>
    </message>
    <message>
        <source>List the chips that Kiln can build for without having them.</source>
        <translation>列出 Kiln 无需实物即可为其构建的芯片。</translation>
    </message>
    <message>
        <source>%1 is no object or library for %2: it is %3. A target links those, and loads no executable.</source>
        <translation>%1 不是 %2 的目标文件或库：它是%3。目标只链接这两类文件，不加载可执行文件。</translation>
    </message>
    <message>
        <source>Kiln stopped at PTX, with no figures: there is no ptxas here that knows %1. To get one: %2</source>
        <translation>Kiln 止于 PTX，没有资源数据：本机没有支持 %1 的 ptxas。安装方法：%2</translation>
    </message>
    <message>
        <source>The library of this estimate lacks %1. They stay calls, which makes the code and the figures of their kernels rougher.</source>
        <translation>此估算所用的库缺少 %1。它们保留为函数调用，相关内核的代码和资源数据因此更粗略。</translation>
    </message>
    <message>
        <source>Kiln added %1, so that the code names its source lines.</source>
        <translation>Kiln 添加了 %1，使代码带有源代码行号。</translation>
    </message>
    <message>
        <source>LLVM IR needs llvm-link. Install the package llvm.</source>
        <translation>LLVM IR 需要 llvm-link。请安装软件包 llvm。</translation>
    </message>
    <message>
        <source>There is no code to list, since the build makes no kernel.</source>
        <translation>构建没有生成内核，因此没有可列出的代码。</translation>
    </message>
    <message>
        <source>%1 does not say which of several sources a line comes from.</source>
        <translation>%1 不指明某一行来自多个源文件中的哪一个。</translation>
    </message>
    <message>
        <source>%1 gives no source lines for this code.</source>
        <translation>%1 没有为这段代码提供源代码行号。</translation>
    </message>
    <message>
        <source>The binary of %1 has no such code for this kernel.</source>
        <translation>%1 的二进制文件中没有此内核的这种代码。</translation>
    </message>
    <message>
        <source>The compiler crashed.</source>
        <translation>编译器崩溃了。</translation>
    </message>
    <message>
        <source>The compiler did not finish in time and was stopped.</source>
        <translation>编译器未能按时完成，已被停止。</translation>
    </message>
    <message>
        <source>no compiler</source>
        <translation>没有编译器</translation>
    </message>
    <message>
        <source>the compiler crashed</source>
        <translation>编译器崩溃</translation>
    </message>
    <message>
        <source>an estimate, not the vendor&apos;s own compiler</source>
        <translation>估算，并非厂商自己的编译器</translation>
    </message>
    <message>
        <source>the vendor&apos;s own compiler</source>
        <translation>厂商自己的编译器</translation>
    </message>
    <message>
        <source>%1 bytes less gives %2 waves</source>
        <translation>减少 %1 字节可得 %2 个波</translation>
    </message>
    <message>
        <source>%1 register fewer gives %2 waves</source>
        <translation>减少 %1 个寄存器可得 %2 个波</translation>
    </message>
    <message>
        <source>%1 registers fewer gives %2 waves</source>
        <translation>减少 %1 个寄存器可得 %2 个波</translation>
    </message>
    <message>
        <source>%1 scalar registers</source>
        <translation>%1 个标量寄存器</translation>
    </message>
    <message>
        <source>occupancy %1</source>
        <translation>占用率 %1</translation>
    </message>
    <message>
        <source>%1 of %2 waves in work-groups of %3</source>
        <translation>%1/%2 个波（工作组大小为 %3 时）</translation>
    </message>
    <message>
        <source>%1 of %2 waves</source>
        <translation>%1/%2 个波</translation>
    </message>
    <message>
        <source>limited by registers</source>
        <translation>受寄存器限制</translation>
    </message>
    <message>
        <source>limited by scalar registers</source>
        <translation>受标量寄存器限制</translation>
    </message>
    <message>
        <source>limited by local memory</source>
        <translation>受局部内存限制</translation>
    </message>
    <message>
        <source>limited by the work-group size</source>
        <translation>受工作组大小限制</translation>
    </message>
    <message>
        <source>occupancy</source>
        <translation>占用率</translation>
    </message>
    <message>
        <source>registers</source>
        <translation>寄存器</translation>
    </message>
    <message>
        <source>scalar registers</source>
        <translation>标量寄存器</translation>
    </message>
    <message>
        <source>spills</source>
        <translation>溢出</translation>
    </message>
    <message>
        <source>local memory</source>
        <translation>局部内存</translation>
    </message>
    <message>
        <source>private memory</source>
        <translation>私有内存</translation>
    </message>
    <message>
        <source>vector width</source>
        <translation>向量宽度</translation>
    </message>
    <message>
        <source>largest work-group</source>
        <translation>最大工作组</translation>
    </message>
    <message>
        <source>&apos;%1&apos; names several targets: %2</source>
        <translation>“%1”对应多个目标：%2</translation>
    </message>
    <message>
        <source>No target matches &apos;%1&apos;. &apos;kiln-cli targets&apos; lists them.</source>
        <translation>没有与“%1”匹配的目标。可用 &apos;kiln-cli targets&apos; 列出全部目标。</translation>
    </message>
    <message>
        <source>The compiler for %1 has just been installed. Look for devices again.</source>
        <translation>%1 的编译器刚刚安装。请重新查找设备。</translation>
    </message>
    <message>
        <source>The compiler for %1 is not installed. To get it: %2</source>
        <translation>未安装 %1 的编译器。安装方法：%2</translation>
    </message>
    <message>
        <source>%1 is a target: Kiln builds for it, and cannot run anything there. Choose a real device.</source>
        <translation>%1 是一个目标：Kiln 可以为它构建，但无法在其上运行。请选择真实设备。</translation>
    </message>
    <message>
        <source>--output saves the binary of one program. Give that as the input, not its folder.</source>
        <translation>--output 保存单个程序的二进制文件。请把该程序而不是其文件夹作为输入。</translation>
    </message>
    <message>
        <source>Build a project, sources or a folder; show diagnostics, kernels and arguments.</source>
        <translation>构建项目、源文件或文件夹；显示诊断、内核和参数。</translation>
    </message>
    <message>
        <source>Of a folder, only the builds are compared: give --build-only, and no --launch.</source>
        <translation>对文件夹只能比较构建：请给出 --build-only，且不要给 --launch。</translation>
    </message>
    <message>
        <source>--report and --reference are for the matrix of one program. For a folder, use --json.</source>
        <translation>--report 和 --reference 用于单个程序的矩阵。对文件夹请使用 --json。</translation>
    </message>
    <message>
        <source>Of a folder, only the programs that reach this file. Repeatable.</source>
        <translation>只处理文件夹中用到此文件的程序。可重复。</translation>
    </message>
    <message>
        <source>--affected-by chooses among the programs of a folder. Give a folder as the input.</source>
        <translation>--affected-by 在文件夹的程序中进行选择。请把文件夹作为输入。</translation>
    </message>
    <message>
        <source>Give one folder, with no other input beside it.</source>
        <translation>请只给出一个文件夹，不要附带其他输入。</translation>
    </message>
    <message>
        <source>Reading the folder…</source>
        <translation>正在读取文件夹…</translation>
    </message>
    <message>
        <source>%1 lacks the option set that was asked for, and is built with &apos;%2&apos;.</source>
        <translation>%1 没有所要求的选项集，改用“%2”构建。</translation>
    </message>
    <message>
        <source>No program reaches %1.</source>
        <translation>没有程序用到 %1。</translation>
    </message>
    <message>
        <source>%1 No program names it.</source>
        <translation>%1 没有程序提到它。</translation>
    </message>
    <message>
        <source>Building %1 of %2…</source>
        <translation>正在构建第 %1 个，共 %2 个…</translation>
    </message>
    <message>
        <source>%1 is a folder. Only build and compare --build-only take one.</source>
        <translation>%1 是文件夹。只有 build 和 compare --build-only 接受文件夹。</translation>
    </message>
    <message>
        <source>Save the problems as SARIF, for code review tools.</source>
        <translation>把问题保存为 SARIF，供代码审查工具使用。</translation>
    </message>
    <message>
        <source>%1: no such folder.</source>
        <translation>%1：没有这个文件夹。</translation>
    </message>
    <message>
        <source>A folder, a project, or sources.</source>
        <translation>文件夹、项目或源文件。</translation>
    </message>
    <message>
        <source>%1 has no program: no NAME.kiln.json, and no .cl file that stands alone.</source>
        <translation>%1 中没有程序：没有 NAME.kiln.json，也没有独立的 .cl 文件。</translation>
    </message>
    <message>
        <source>%1 is not built: it is included, but by no program.</source>
        <translation>%1 不会被构建：有文件包含它，但没有程序用到它。</translation>
    </message>
    <message>
        <source>%1: &quot;exclude&quot; must be a list of patterns, such as [&quot;old/*&quot;].</source>
        <translation>%1：&quot;exclude&quot; 必须是模式的列表，例如 [&quot;old/*&quot;]。</translation>
    </message>
    <message>
        <source>%1 cannot be read, and is passed over.</source>
        <translation>无法读取 %1，已跳过。</translation>
    </message>
    <message>
        <source>%1 files and folders</source>
        <translation>%1 个文件和文件夹</translation>
    </message>
    <message>
        <source>%1 is a broken link or a loop of links, and is passed over.</source>
        <translation>%1 是失效的链接或循环链接，已跳过。</translation>
    </message>
    <message>
        <source>%1 is a link to a folder that holds it, which makes a loop. It is passed over.</source>
        <translation>%1 链接到包含它自己的文件夹，形成循环，已跳过。</translation>
    </message>
    <message>
        <source>%1 of sources and headers</source>
        <translation>%1 的源文件和头文件</translation>
    </message>
    <message>
        <source>%1 has more than %2, the limit for a folder. Choose the folder with the kernels, or list the others under &quot;exclude&quot; in a kiln-folder.json.</source>
        <translation>%1 含有超过 %2，超出了文件夹的上限。请选择内核所在的文件夹，或在 kiln-folder.json 的 &quot;exclude&quot; 中列出其余部分。</translation>
    </message>
    <message>
        <source>%1 holds the options of a folder, and is no program. Give the folder.</source>
        <translation>%1 保存的是文件夹的选项，不是程序。请给出文件夹。</translation>
    </message>
    <message>
        <source>1 error</source>
        <translation>1 个错误</translation>
    </message>
    <message>
        <source>%1 errors</source>
        <translation>%1 个错误</translation>
    </message>
    <message>
        <source>1 warning</source>
        <translation>1 个警告</translation>
    </message>
    <message>
        <source>%1 warnings</source>
        <translation>%1 个警告</translation>
    </message>
    <message>
        <source>There is no program to build.</source>
        <translation>没有要构建的程序。</translation>
    </message>
    <message>
        <source>The 1 program builds.</source>
        <translation>这 1 个程序构建成功。</translation>
    </message>
    <message>
        <source>All %1 programs build.</source>
        <translation>全部 %1 个程序构建成功。</translation>
    </message>
    <message>
        <source>The 1 program failed: %1</source>
        <translation>这 1 个程序构建失败：%1</translation>
    </message>
    <message>
        <source>%1 of %2 programs failed: %3</source>
        <translation>%2 个程序中有 %1 个失败：%3</translation>
    </message>
    <message>
        <source>%1: the name of this command&apos;s report ends in .sarif.</source>
        <translation>%1：此命令的报告名须以 .sarif 结尾。</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>请输入名称。</translation>
    </message>
    <message>
        <source>This path leads out of the folder.</source>
        <translation>此路径超出了文件夹。</translation>
    </message>
    <message>
        <source>A name that starts with a dot is hidden, and would not be listed.</source>
        <translation>以点开头的名称是隐藏的，不会被列出。</translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translation>%1 已存在。</translation>
    </message>
    <message>
        <source>Name, in %1:</source>
        <translation>名称（位于 %1）：</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>新建文件夹</translation>
    </message>
    <message>
        <source>New File</source>
        <translation>新建文件</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>%1 cannot be moved into itself.</source>
        <translation>不能把 %1 移入它自身。</translation>
    </message>
    <message>
        <source>%1 cannot be renamed: %2</source>
        <translation>无法重命名 %1：%2</translation>
    </message>
    <message>
        <source>No #include and no project file was changed. These programs used %1 under its old name: %2</source>
        <translation>没有修改任何 #include 或项目文件。以下程序曾以旧名称使用 %1：%2</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Move %1 to the trash?</source>
        <translation>把 %1 移到回收站吗？</translation>
    </message>
    <message>
        <source>These programs use it: %1</source>
        <translation>以下程序在使用它：%1</translation>
    </message>
    <message>
        <source>Move to Trash</source>
        <translation>移到回收站</translation>
    </message>
    <message>
        <source>%1 cannot be moved to the trash, and stays where it is: %2</source>
        <translation>无法把 %1 移到回收站，它仍在原处：%2</translation>
    </message>
    <message>
        <source>1 program</source>
        <translation>1 个程序</translation>
    </message>
    <message>
        <source>%1 programs</source>
        <translation>%1 个程序</translation>
    </message>
    <message>
        <source>%1 failing</source>
        <translation>%1 个失败</translation>
    </message>
    <message>
        <source>%1 to build</source>
        <translation>%1 个待构建</translation>
    </message>
    <message>
        <source>Changed since its last build.</source>
        <translation>上次构建后已有改动。</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>No folder is open. File &gt; Open Folder opens one.</source>
        <translation>没有打开文件夹。可通过“文件 &gt; 打开文件夹”打开。</translation>
    </message>
    <message>
        <source>This folder is empty.</source>
        <translation>此文件夹为空。</translation>
    </message>
    <message>
        <source>The folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>kiln-cli build lists %1 more.</source>
        <translation>kiln-cli build 会列出另外 %1 条。</translation>
    </message>
    <message>
        <source>Edit the File</source>
        <translation>编辑该文件</translation>
    </message>
    <message>
        <source>%1 programs depend on %2, which is too many to rebuild unasked.</source>
        <translation>有 %1 个程序依赖 %2，数量太多，不会自动重新构建。</translation>
    </message>
    <message>
        <source>Build Them</source>
        <translation>构建它们</translation>
    </message>
    <message>
        <source>Fol&amp;der</source>
        <translation>文件夹(&amp;D)</translation>
    </message>
    <message>
        <source>Choose one of the folder&apos;s files first.</source>
        <translation>请先选择文件夹中的一个文件。</translation>
    </message>
    <message>
        <source>Build &amp;All</source>
        <translation>全部构建(&amp;A)</translation>
    </message>
    <message>
        <source>Build Programs That Use This File</source>
        <translation>构建用到此文件的程序</translation>
    </message>
    <message>
        <source>Check as a Part of…</source>
        <translation>作为某个程序的一部分检查…</translation>
    </message>
    <message>
        <source>New File…</source>
        <translation>新建文件…</translation>
    </message>
    <message>
        <source>New Folder…</source>
        <translation>新建文件夹…</translation>
    </message>
    <message>
        <source>Rename or Move…</source>
        <translation>重命名或移动…</translation>
    </message>
    <message>
        <source>Move to Trash…</source>
        <translation>移到回收站…</translation>
    </message>
    <message>
        <source>Show in Files</source>
        <translation>在文件面板中显示</translation>
    </message>
    <message>
        <source>F&amp;ile…</source>
        <translation>文件(&amp;I)…</translation>
    </message>
    <message>
        <source>Matching files</source>
        <translation>匹配的文件</translation>
    </message>
    <message>
        <source>Type a file&apos;s name, and :12 for a line</source>
        <translation>输入文件名，加上 :12 可跳到某行</translation>
    </message>
    <message>
        <source>No file has these letters.</source>
        <translation>没有文件含有这些字母。</translation>
    </message>
    <message>
        <source>No open file has these letters. File &gt; Open Folder brings more.</source>
        <translation>已打开的文件都不含这些字母。“文件 &gt; 打开文件夹”可带来更多文件。</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Check %1 as a part of which program?</source>
        <translation>把 %1 作为哪个程序的一部分来检查？</translation>
    </message>
    <message>
        <source>No such program includes this file.</source>
        <translation>没有这样的程序包含此文件。</translation>
    </message>
    <message>
        <source>Save Options for Folder</source>
        <translation>保存为文件夹选项</translation>
    </message>
    <message>
        <source>Use Folder&apos;s Options</source>
        <translation>使用文件夹的选项</translation>
    </message>
    <message>
        <source>Writes them into kiln-folder.json, for every source here that has none of its own.</source>
        <translation>把它们写入 kiln-folder.json，用于此处所有没有自己选项的源文件。</translation>
    </message>
    <message>
        <source>These options are for %1 alone.</source>
        <translation>这些选项只用于 %1。</translation>
    </message>
    <message>
        <source>These are the folder&apos;s options. An edit applies to %1 alone.</source>
        <translation>这些是文件夹的选项。修改只作用于 %1。</translation>
    </message>
    <message>
        <source>Whose problems</source>
        <translation>问题范围</translation>
    </message>
    <message>
        <source>This program</source>
        <translation>当前程序</translation>
    </message>
    <message>
        <source>All programs</source>
        <translation>所有程序</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>严重程度</translation>
    </message>
    <message>
        <source>Any severity</source>
        <translation>任何严重程度</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Any device</source>
        <translation>任何设备</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>No groups</source>
        <translation>不分组</translation>
    </message>
    <message>
        <source>By program</source>
        <translation>按程序</translation>
    </message>
    <message>
        <source>By device</source>
        <translation>按设备</translation>
    </message>
    <message>
        <source>By severity</source>
        <translation>按严重程度</translation>
    </message>
    <message>
        <source>Filter problems</source>
        <translation>筛选问题</translation>
    </message>
    <message>
        <source>Filter by text, file or program</source>
        <translation>按文本、文件或程序筛选</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>No problems in any of the folder&apos;s programs.</source>
        <translation>文件夹中的所有程序都没有问题。</translation>
    </message>
    <message>
        <source>No problems so far. %1 of %2 programs have not been built as they are now.</source>
        <translation>目前没有问题。%2 个程序中有 %1 个尚未按当前内容构建。</translation>
    </message>
    <message>
        <source>No problem passes the filter.</source>
        <translation>没有符合筛选条件的问题。</translation>
    </message>
    <message>
        <source>No command has these words.</source>
        <translation>没有命令含有这些词。</translation>
    </message>
    <message>
        <source>A window has one folder. Open the one that holds them all.</source>
        <translation>一个窗口只能有一个文件夹。请打开包含它们全部的那个。</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>打开文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Close Folder</source>
        <translation>关闭文件夹</translation>
    </message>
    <message>
        <source>%1: slow to build, so it waits for Save or Build</source>
        <translation>%1：构建较慢，等待保存或构建命令</translation>
    </message>
    <message>
        <source>Reading the folder: %1 of %2 files</source>
        <translation>正在读取文件夹：%1 / %2 个文件</translation>
    </message>
    <message>
        <source>Nothing is built or run with the folder&apos;s options until you allow their flags, or remove them.</source>
        <translation>在你允许或移除这些标志之前，不会用文件夹的选项构建或运行任何内容。</translation>
    </message>
    <message>
        <source>Go to Definition</source>
        <translation>转到定义</translation>
    </message>
    <message>
        <source>Find References</source>
        <translation>查找引用</translation>
    </message>
    <message>
        <source>Cursors</source>
        <translation>光标</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Select Next Occurrence</source>
        <translation>选择下一个匹配项</translation>
    </message>
    <message>
        <source>Select All Occurrences</source>
        <translation>选择所有匹配项</translation>
    </message>
    <message>
        <source>Add Cursor Above</source>
        <translation>在上方添加光标</translation>
    </message>
    <message>
        <source>Add Cursor Below</source>
        <translation>在下方添加光标</translation>
    </message>
    <message>
        <source>Extend Column Up</source>
        <translation>向上扩展列选区</translation>
    </message>
    <message>
        <source>Extend Column Down</source>
        <translation>向下扩展列选区</translation>
    </message>
    <message>
        <source>Extend Column Left</source>
        <translation>向左扩展列选区</translation>
    </message>
    <message>
        <source>Extend Column Right</source>
        <translation>向右扩展列选区</translation>
    </message>
    <message>
        <source>Move Line Up</source>
        <translation>上移行</translation>
    </message>
    <message>
        <source>Move Line Down</source>
        <translation>下移行</translation>
    </message>
    <message>
        <source>Duplicate Line</source>
        <translation>复制行</translation>
    </message>
    <message>
        <source>Delete Line</source>
        <translation>删除行</translation>
    </message>
    <message>
        <source>Word Wrap</source>
        <translation>自动换行</translation>
    </message>
    <message>
        <source>An editor has at most %1 cursors. For more places, use Replace.</source>
        <translation>一个编辑器最多有 %1 个光标。位置更多时请使用“替换”。</translation>
    </message>
    <message>
        <source>Choose a file for %1.</source>
        <translation>请为 %1 选择文件。</translation>
    </message>
    <message>
        <source>Type the values of %1.</source>
        <translation>请输入 %1 的值。</translation>
    </message>
    <message>
        <source>Close brackets and quotes</source>
        <translation>自动补全括号和引号</translation>
    </message>
    <message>
        <source>This does not build on a GPU without double precision, such as Intel&apos;s %1.</source>
        <translation>在没有双精度的 GPU（如 Intel 的 %1）上，此处无法构建。</translation>
    </message>
    <message>
        <source>Use float, or choose the type with &apos;#ifdef cl_khr_fp64&apos;. If the kernel cannot do without, say so with &apos;#pragma OPENCL EXTENSION cl_khr_fp64 : enable&apos;.</source>
        <translation>请改用 float，或用 &apos;#ifdef cl_khr_fp64&apos; 选择类型。若内核必须使用双精度，请用 &apos;#pragma OPENCL EXTENSION cl_khr_fp64 : enable&apos; 声明。</translation>
    </message>
    <message>
        <source>Compute in float, with vload_half and vstore_half for memory, or put this under &apos;#ifdef cl_khr_fp16&apos;.</source>
        <translation>请用 float 计算，用 vload_half 和 vstore_half 访问内存，或将此处放在 &apos;#ifdef cl_khr_fp16&apos; 之下。</translation>
    </message>
    <message>
        <source>Give the pointer its address space, with one function for each space that needs it.</source>
        <translation>请为指针写明地址空间，并为每个需要的地址空间各写一个函数。</translation>
    </message>
    <message>
        <source>With this array, the program has more than the 64 KiB of constant memory of NVIDIA&apos;s %1.</source>
        <translation>加上此数组后，程序的常量数据超出了 NVIDIA %1 的 64 KiB 常量内存。</translation>
    </message>
    <message>
        <source>Pass the large tables as &apos;global const&apos; buffers.</source>
        <translation>请将大表作为 &apos;global const&apos; 缓冲区传入。</translation>
    </message>
    <message>
        <source>%1 takes %2 bytes of local memory, and cannot run on %3, which has %4.</source>
        <translation>%1 占用 %2 字节局部内存，无法在只有 %4 字节的 %3 上运行。</translation>
    </message>
    <message>
        <source>%1 requires work-groups of %2, and cannot run on %3, whose largest is %4.</source>
        <translation>%1 要求工作组大小为 %2，无法在最大只支持 %4 的 %3 上运行。</translation>
    </message>
    <message>
        <source>Require a smaller one. Nearly every GPU takes 256.</source>
        <translation>请要求更小的工作组。几乎所有 GPU 都支持 256。</translation>
    </message>
    <message>
        <source>%1 requires work-groups that are %2 deep, and cannot run on %3, whose deepest is %4.</source>
        <translation>%1 要求工作组的第三维为 %2，无法在该维最大为 %4 的 %3 上运行。</translation>
    </message>
    <message>
        <source>Put the long side first.</source>
        <translation>请把最长的一维放在最前。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is only &apos;inline&apos;, so it has no definition, and the link fails wherever a compiler does not inline it, as AMD&apos;s may.</source>
        <translation>“%1”只声明为 &apos;inline&apos;，因此没有定义；只要编译器不内联它（AMD 的编译器就可能如此），链接就会失败。</translation>
    </message>
    <message>
        <source>Declare %1 as &apos;static inline&apos;.</source>
        <translation>请将 %1 声明为 &apos;static inline&apos;。</translation>
    </message>
    <message>
        <source>on: %1</source>
        <translation>出现于：%1</translation>
    </message>
    <message>
        <source>It builds on %1 of %2.</source>
        <translation>在 %2 个中的 %1 个上构建成功。</translation>
    </message>
    <message>
        <source>Device of the code</source>
        <translation>代码所属的设备</translation>
    </message>
    <message>
        <source>Code beside it</source>
        <translation>并排的代码</translation>
    </message>
    <message>
        <source>Resources of the code</source>
        <translation>代码的资源</translation>
    </message>
    <message>
        <source>Nothing beside it</source>
        <translation>不并排显示</translation>
    </message>
    <message>
        <source>The build before</source>
        <translation>上一次构建</translation>
    </message>
    <message>
        <source>Options: %1</source>
        <translation>选项：%1</translation>
    </message>
    <message>
        <source>Build the program to see its code.</source>
        <translation>构建程序后即可查看其代码。</translation>
    </message>
    <message>
        <source>There is none yet. Edit the source, or its options.</source>
        <translation>目前还没有。请修改源代码或其选项。</translation>
    </message>
    <message>
        <source>It builds, and would tell more with the tools that this gets: %1</source>
        <translation>可以构建；用此命令安装工具后能提供更多信息：%1</translation>
    </message>
    <message>
        <source>Its compiler is not installed. Run this, and look for devices again: %1</source>
        <translation>其编译器未安装。请运行此命令，然后重新查找设备：%1</translation>
    </message>
    <message>
        <source>A target: Kiln builds for it, and runs nothing there.</source>
        <translation>目标：Kiln 为它构建，但不在其上运行任何内容。</translation>
    </message>
    <message>
        <source>The editor reads the source as this one does.</source>
        <translation>编辑器按此设备的方式解读源代码。</translation>
    </message>
    <message>
        <source>Add &amp;Target…</source>
        <translation>添加目标(&amp;T)…</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Build for a GPU that is not in this machine</source>
        <translation>为不在本机中的 GPU 构建</translation>
    </message>
    <message>
        <source>Remove Target</source>
        <translation>移除目标</translation>
    </message>
    <message>
        <source>Read the Source as This Device</source>
        <translation>按此设备解读源代码</translation>
    </message>
    <message>
        <source>Check &amp;Portability</source>
        <translation>检查可移植性(&amp;P)</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Type a GPU, such as RX 6800, Arc A770 or RTX 4090</source>
        <translation>输入 GPU 名称，例如 RX 6800、Arc A770 或 RTX 4090</translation>
    </message>
    <message>
        <source>%1, needs its compiler</source>
        <translation>%1，需要安装编译器</translation>
    </message>
    <message>
        <source>No chip has this name. Try its architecture, such as gfx1030 or sm_89.</source>
        <translation>没有叫这个名字的芯片。请试试其架构，例如 gfx1030 或 sm_89。</translation>
    </message>
    <message>
        <source>Building for AMD, Intel and NVIDIA…</source>
        <translation>正在为 AMD、Intel 和 NVIDIA 构建…</translation>
    </message>
    <message>
        <source>Tick These Targets</source>
        <translation>勾选这些目标</translation>
    </message>
    <message>
        <source>Second listing</source>
        <translation>第二份代码清单</translation>
    </message>
    <message>
        <source>%1 has no kernel %2.</source>
        <translation>%1 没有内核 %2。</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>资源</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation>编译器</translation>
    </message>
    <message>
        <source>Program binaries (*.bin *.spv)</source>
        <translation>程序二进制文件 (*.bin *.spv)</translation>
    </message>
    <message>
        <source>Since the last build: %1</source>
        <translation>与上次构建相比：%1</translation>
    </message>
    <message>
        <source>%1 takes no SPIR-V, so Kiln gives it SPIR, with every function inlined if there are generic pointers. Your host program must pass such bitcode to clCreateProgramWithBinary, and build it with -x spir -spir-std=1.2.</source>
        <translation>%1 不接受 SPIR-V，因此 Kiln 给它的是 SPIR；如有通用指针，所有函数都已内联。你的主机程序必须把这样的位码传给 clCreateProgramWithBinary，并用 -x spir -spir-std=1.2 构建。</translation>
    </message>
    <message>
        <source>Your host program must load this module with clCreateProgramWithIL.</source>
        <translation>你的主机程序必须用 clCreateProgramWithIL 加载此模块。</translation>
    </message>
    <message>
        <source>Kiln makes one SPIR-V module of the program for %1. Your host program must load such a module with clCreateProgramWithIL: &apos;kiln-cli build --target spirv --output k.spv&apos; saves one.</source>
        <translation>Kiln 为 %1 把程序做成了一个 SPIR-V 模块。你的主机程序必须用 clCreateProgramWithIL 加载这样的模块：&apos;kiln-cli build --target spirv --output k.spv&apos; 可以保存一个。</translation>
    </message>
    <message>
        <source>%1 is SPIR-V with its bytes in big-endian order, and Kiln reads little-endian modules. Write it again in that order.</source>
        <translation>%1 是大端字节序的 SPIR-V，而 Kiln 读取小端字节序的模块。请按小端字节序重新写出。</translation>
    </message>
    <message>
        <source>%1 is no SPIR-V module. If it is SPIR-V as text, assemble it with spirv-as. If it is a driver&apos;s binary, its name must end in .bin.</source>
        <translation>%1 不是 SPIR-V 模块。如果它是文本形式的 SPIR-V，请用 spirv-as 汇编。如果它是驱动的二进制文件，文件名必须以 .bin 结尾。</translation>
    </message>
    <message>
        <source>%1 is a SPIR-V module that is cut short, damaged or has no code. Make it again.</source>
        <translation>%1 是不完整、已损坏或没有代码的 SPIR-V 模块。请重新生成。</translation>
    </message>
    <message>
        <source>%1 is SPIR-V for Vulkan or OpenGL, which no OpenCL driver takes. Compile the kernel&apos;s source with &apos;kiln-cli build --target spirv&apos;.</source>
        <translation>%1 是用于 Vulkan 或 OpenGL 的 SPIR-V，OpenCL 驱动不接受。请用 &apos;kiln-cli build --target spirv&apos; 编译内核的源文件。</translation>
    </message>
    <message>
        <source>%1 has addresses of %2 bits, and %3 of %4. Compile it again for that width.</source>
        <translation>%1 的地址为 %2 位，而 %3 为 %4 位。请按该宽度重新编译。</translation>
    </message>
    <message>
        <source>The compiler of %1 takes no SPIR-V. Build the module&apos;s sources for it.</source>
        <translation>%1 的编译器不接受 SPIR-V。请为它构建该模块的源文件。</translation>
    </message>
    <message>
        <source>%1 takes neither SPIR-V nor SPIR, so Kiln cannot give it a .clcpp file or a module. Choose a device with cl_khr_il_program or cl_khr_spir, such as PoCL&apos;s, or write the kernel in OpenCL C.</source>
        <translation>%1 既不接受 SPIR-V 也不接受 SPIR，因此 Kiln 无法把 .clcpp 文件或模块交给它。请选择带有 cl_khr_il_program 或 cl_khr_spir 的设备（如 PoCL 的设备），或者用 OpenCL C 编写内核。</translation>
    </message>
    <message>
        <source>A device makes only executables of C++ for OpenCL and of SPIR-V. Save an object or a library with the target spirv: every such device links that.</source>
        <translation>对于 C++ for OpenCL 和 SPIR-V，设备只生成可执行程序。请用目标 spirv 保存目标文件或库：这类设备都能链接它。</translation>
    </message>
    <message>
        <source>To build this for %1, Kiln needs Clang and the SPIR-V tools. To get them: %2</source>
        <translation>要为 %1 构建它，Kiln 需要 Clang 和 SPIR-V 工具。获取方法：%2</translation>
    </message>
    <message>
        <source>%1 does not say of all integers in its arguments whether they are signed. Kiln shows those as signed.</source>
        <translation>%1 没有说明参数中的每个整数是否有符号。Kiln 把未说明的显示为有符号。</translation>
    </message>
    <message>
        <source>The program loads SPIR-V, so it needs a device with cl_khr_il_program.</source>
        <translation>该程序加载 SPIR-V，因此需要带有 cl_khr_il_program 的设备。</translation>
    </message>
    <message>
        <source>An exported program has no compiler for C++ for OpenCL, and links no SPIR-V. Make one module of the sources with &apos;kiln-cli build --target spirv --output k.spv&apos;, put that in their place, and export again.</source>
        <translation>导出的程序没有 C++ for OpenCL 编译器，也不链接 SPIR-V。请用 &apos;kiln-cli build --target spirv --output k.spv&apos; 把源文件做成一个模块，用它替换源文件，然后重新导出。</translation>
    </message>
    <message>
        <source>C++ for OpenCL needs cl_ext_cxx_for_opencl, or a file whose name ends in .clcpp: Kiln compiles that itself for a device that takes SPIR-V or SPIR.</source>
        <translation>C++ for OpenCL 需要 cl_ext_cxx_for_opencl，或者使用以 .clcpp 结尾的文件名：对于接受 SPIR-V 或 SPIR 的设备，Kiln 会自行编译这种文件。</translation>
    </message>
    <message>
        <source>Sources, objects and libraries (*.cl *.clcpp *.bin *.spv);;All files (*)</source>
        <translation>源文件、目标文件和库 (*.cl *.clcpp *.bin *.spv);;所有文件 (*)</translation>
    </message>
    <message>
        <source>OpenCL sources and projects (*.cl *.clcpp *.h *.clh *.kiln.json *.bin *.spv);;All files (*)</source>
        <translation>OpenCL 源文件和项目 (*.cl *.clcpp *.h *.clh *.kiln.json *.bin *.spv);;所有文件 (*)</translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation>搜索已取消。</translation>
    </message>
    <message>
        <source>%1 has changed since this list was made. Search again.</source>
        <translation>生成此列表之后 %1 已被更改。请重新搜索。</translation>
    </message>
    <message>
        <source>%1 is not valid UTF-8. Open it and choose its encoding, or untick it.</source>
        <translation>%1 不是有效的 UTF-8。请打开它并选择编码，或取消勾选。</translation>
    </message>
    <message>
        <source>%1 is read-only. Make it writable, or untick it.</source>
        <translation>%1 是只读的。请将其设为可写，或取消勾选。</translation>
    </message>
    <message>
        <source>%1 has been edited since, and stays as it is.</source>
        <translation>%1 此后被编辑过，因此保持原样。</translation>
    </message>
    <message>
        <source>not compiled</source>
        <translation>未被编译</translation>
    </message>
    <message>
        <source>not compiled; may be a namesake</source>
        <translation>未被编译；可能只是同名</translation>
    </message>
    <message>
        <source>launch %1</source>
        <translation>启动配置 %1</translation>
    </message>
    <message>
        <source>option set %1</source>
        <translation>选项集 %1</translation>
    </message>
    <message>
        <source>At %1, the macro %2 makes a string of %3 with #, and that text would change.</source>
        <translation>在 %1，宏 %2 用 # 把 %3 变成字符串，该文本会随之改变。</translation>
    </message>
    <message>
        <source>At %1, the macro %2 pastes %3 into another name with ##, which would change.</source>
        <translation>在 %1，宏 %2 用 ## 把 %3 拼入另一个名称，该名称会随之改变。</translation>
    </message>
    <message>
        <source>At %1, the macro %2 may put the name %3 together with ##, and would go on doing so.</source>
        <translation>在 %1，宏 %2 可能用 ## 拼出名称 %3，重命名后仍会如此。</translation>
    </message>
    <message>
        <source>%1 is built in, or is not declared in this program.</source>
        <translation>%1 是内置的，或未在此程序中声明。</translation>
    </message>
    <message>
        <source>At %1, a macro makes the name %2, with ## or from a -D option, and would go on doing so.</source>
        <translation>在 %1，名称 %2 由宏通过 ## 或 -D 选项生成，重命名后仍会如此。</translation>
    </message>
    <message>
        <source>The %2 at %1 also stands for what is declared at %3, through a macro or in another program.</source>
        <translation>%1 处的 %2 通过宏或在另一个程序中也指 %3 处声明的符号。</translation>
    </message>
    <message>
        <source>The %2 in the macro at %1 also stands for what is declared at %3, at another use of the macro.</source>
        <translation>%1 处宏里的 %2 在该宏的另一处使用中也指 %3 处声明的符号。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a name. Use letters, digits and _, and no digit first.</source>
        <translation>“%1”不是有效的名称。请使用字母、数字和 _，且不要以数字开头。</translation>
    </message>
    <message>
        <source>%1 is a keyword of OpenCL C.</source>
        <translation>%1 是 OpenCL C 的关键字。</translation>
    </message>
    <message>
        <source>%1 is built in, or is set by the options.</source>
        <translation>%1 是内置的，或由选项定义。</translation>
    </message>
    <message>
        <source>%1 is taken, at %2. Choose another name.</source>
        <translation>%1 已在 %2 被使用。请换一个名称。</translation>
    </message>
    <message>
        <source>This is an estimate: NVIDIA&apos;s driver takes generic pointers, though it does not list them.</source>
        <translation>这是估计：NVIDIA 的驱动虽未列出通用指针，却能接受它们。</translation>
    </message>
    <message>
        <source>This is an estimate: after &apos;#pragma OPENCL EXTENSION cl_khr_fp16 : enable&apos;, NVIDIA&apos;s driver takes arithmetic on half, but no built-in function on it.</source>
        <translation>这是估计：写了 &apos;#pragma OPENCL EXTENSION cl_khr_fp16 : enable&apos; 之后，NVIDIA 的驱动接受 half 的算术运算，但不接受作用于 half 的内置函数。</translation>
    </message>
    <message>
        <source>This is an estimate: the driver of an H100 lists 48 KiB too, and yet takes a kernel with 64.</source>
        <translation>这是估计：H100 的驱动同样列出 48 KiB，却能接受使用 64 KiB 的内核。</translation>
    </message>
    <message>
        <source>This needs cl_khr_fp16, which NVIDIA&apos;s %1 does not list. Its driver takes arithmetic on half all the same, but no built-in function on it.</source>
        <translation>这需要 cl_khr_fp16，而 NVIDIA 的 %1 并未列出该扩展。其驱动仍接受 half 的算术运算，但不接受作用于 half 的内置函数。</translation>
    </message>
    <message>
        <source>This needs generic pointers, which OpenCL C 1.2 lacks and a newer device need not offer. NVIDIA&apos;s %1 does not list them, though its driver takes them.</source>
        <translation>这需要通用指针，OpenCL C 1.2 没有通用指针，较新的设备也不必提供。NVIDIA 的 %1 未列出该特性，不过其驱动能接受。</translation>
    </message>
    <message>
        <source>Find in Files…</source>
        <translation>在文件中查找…</translation>
    </message>
    <message>
        <source>Replace in Files…</source>
        <translation>在文件中替换…</translation>
    </message>
    <message>
        <source>Undo Replace or Rename</source>
        <translation>撤销替换或重命名</translation>
    </message>
    <message>
        <source>Rename Symbol…</source>
        <translation>重命名符号…</translation>
    </message>
    <message>
        <source>Symbol in All Files…</source>
        <translation>所有文件中的符号…</translation>
    </message>
    <message>
        <source>Indexing…</source>
        <translation>正在建立索引…</translation>
    </message>
    <message>
        <source>Indexing: %1 of %2 files…</source>
        <translation>正在建立索引：%1 / %2 个文件…</translation>
    </message>
    <message>
        <source>Looking for %1…</source>
        <translation>正在查找 %1…</translation>
    </message>
    <message>
        <source>Looking for %1: %2 of %3 programs…</source>
        <translation>正在查找 %1：%2 / %3 个程序…</translation>
    </message>
    <message>
        <source>Type a text and press Enter to search the folder and the open programs. The references to a symbol appear here too.</source>
        <translation>输入文本并按 Enter，即可搜索文件夹和已打开的程序。符号的引用也显示在这里。</translation>
    </message>
    <message>
        <source>Search all files</source>
        <translation>搜索所有文件</translation>
    </message>
    <message>
        <source>New text</source>
        <translation>新文本</translation>
    </message>
    <message>
        <source>Press Enter to see what would be replaced.</source>
        <translation>按 Enter 查看将被替换的内容。</translation>
    </message>
    <message>
        <source>Type a text and press Enter.</source>
        <translation>输入文本并按 Enter。</translation>
    </message>
    <message>
        <source>Rename %1 to</source>
        <translation>将 %1 重命名为</translation>
    </message>
    <message>
        <source>$1 stands for the first group</source>
        <translation>$1 表示第一个分组</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>没有匹配项。</translation>
    </message>
    <message>
        <source>Found: %1, files: %2</source>
        <translation>找到：%1，文件：%2</translation>
    </message>
    <message>
        <source>Ticked: %1 of %2, files: %3</source>
        <translation>已勾选：%1 / %2，文件：%3</translation>
    </message>
    <message>
        <source>Go There</source>
        <translation>转到该处</translation>
    </message>
    <message>
        <source>Nothing was changed. %1</source>
        <translation>未做任何更改。%1</translation>
    </message>
    <message>
        <source>Checking the name…</source>
        <translation>正在检查名称…</translation>
    </message>
    <message>
        <source>There are more matches than the %1 that are listed. Narrow the search.</source>
        <translation>匹配项多于已列出的 %1 个。请缩小搜索范围。</translation>
    </message>
    <message>
        <source>%1 of the files are not open, which is too many for tabs, so they would be changed on disk. That can be undone while Kiln runs.</source>
        <translation>其中 %1 个文件未打开，数量太多，不宜用标签页打开，因此将直接在磁盘上修改。Kiln 运行期间可以撤销。</translation>
    </message>
    <message>
        <source>Change and Save %1 Files</source>
        <translation>修改并保存 %1 个文件</translation>
    </message>
    <message>
        <source>Replacing…</source>
        <translation>正在替换…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>There is no replacement or renaming to undo.</source>
        <translation>没有可撤销的替换或重命名。</translation>
    </message>
    <message>
        <source>Redoing…</source>
        <translation>正在重做…</translation>
    </message>
    <message>
        <source>Undoing…</source>
        <translation>正在撤销…</translation>
    </message>
    <message>
        <source>So do %1 more.</source>
        <translation>另有 %1 个也是如此。</translation>
    </message>
    <message>
        <source>The edit of several files is redone.</source>
        <translation>已重做对多个文件的编辑。</translation>
    </message>
    <message>
        <source>The edit of several files is undone.</source>
        <translation>已撤销对多个文件的编辑。</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>符号</translation>
    </message>
    <message>
        <source>Go to a kernel, a function, a type or a macro</source>
        <translation>转到内核、函数、类型或宏</translation>
    </message>
    <message>
        <source>No symbol matches.</source>
        <translation>没有匹配的符号。</translation>
    </message>
    <message>
        <source>No device has built this program as it is now.</source>
        <translation>还没有设备按当前内容构建过此程序。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is the same memory as &apos;%2&apos;. Save that.</source>
        <translation>“%1”与“%2”是同一块内存。请保存后者。</translation>
    </message>
    <message>
        <source>&quot;sameAs&quot; stands alone. Give the other keys to &apos;%1&apos;.</source>
        <translation>&quot;sameAs&quot; 须单独使用。请把其他键写给“%1”。</translation>
    </message>
    <message>
        <source>&quot;sameAs&quot; must name an argument that has memory of its own.</source>
        <translation>&quot;sameAs&quot; 必须指向一个有自己内存的参数。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no memory that can be passed as %2.</source>
        <translation>“%1”没有可作为 %2 传递的内存。</translation>
    </message>
    <message>
        <source>Same as an argument</source>
        <translation>与另一参数相同</translation>
    </message>
    <message>
        <source>This command takes one launch. Give --launch or --kernel once.</source>
        <translation>此命令只接受一个启动配置。请只给出一次 --launch 或 --kernel。</translation>
    </message>
    <message>
        <source>This command runs on Oclgrind, which --device does not name.</source>
        <translation>此命令在 Oclgrind 上运行，而 --device 没有指定它。</translation>
    </message>
    <message>
        <source>Debug and Profile need Kiln&apos;s plugin for Oclgrind, and %1 has none that fits.</source>
        <translation>调试和性能剖析需要 Kiln 的 Oclgrind 插件，而 %1 没有匹配的插件。</translation>
    </message>
    <message>
        <source>Build Kiln on that machine with the headers of its Oclgrind and of that Oclgrind&apos;s LLVM installed. On Debian 12 they are liboclgrind-dev and llvm-14-dev.</source>
        <translation>请在那台机器上安装其 Oclgrind 及该 Oclgrind 所用 LLVM 的头文件，再构建 Kiln。在 Debian 12 上它们是 liboclgrind-dev 和 llvm-14-dev。</translation>
    </message>
    <message>
        <source>Debug and Profile need the Oclgrind simulator. Install the package oclgrind.</source>
        <translation>调试和性能剖析需要 Oclgrind 模拟器。请安装 oclgrind 软件包。</translation>
    </message>
    <message>
        <source>OpenCL cannot load %1, whose path has a colon. Move Kiln elsewhere.</source>
        <translation>%1 的路径含有冒号，OpenCL 无法加载它。请把 Kiln 移到别处。</translation>
    </message>
    <message>
        <source>Recording needs %1, which is missing. Install Kiln again.</source>
        <translation>录制需要 %1，但找不到它。请重新安装 Kiln。</translation>
    </message>
    <message>
        <source>Cannot make a folder in %1. Is the disk full?</source>
        <translation>无法在 %1 中创建文件夹。磁盘是否已满？</translation>
    </message>
    <message>
        <source>Name the application to start.</source>
        <translation>请指定要启动的应用程序。</translation>
    </message>
    <message>
        <source>Cannot start %1: there is no folder %2.</source>
        <translation>无法启动 %1：文件夹 %2 不存在。</translation>
    </message>
    <message>
        <source>Cannot start %1: there is no such file.</source>
        <translation>无法启动 %1：文件不存在。</translation>
    </message>
    <message>
        <source>Cannot start %1: it is not executable.</source>
        <translation>无法启动 %1：它不可执行。</translation>
    </message>
    <message>
        <source>Cannot start %1: it is not on the PATH. For the file here, write ./%1.</source>
        <translation>无法启动 %1：它不在 PATH 中。若指当前文件夹中的文件，请写 ./%1。</translation>
    </message>
    <message>
        <source>Cannot start %1: it is not on the PATH.</source>
        <translation>无法启动 %1：它不在 PATH 中。</translation>
    </message>
    <message>
        <source>%1 is a 32-bit program, which cannot load Kiln&apos;s layer. Record a 64-bit build.</source>
        <translation>%1 是 32 位程序，无法加载 Kiln 的层。请录制 64 位版本。</translation>
    </message>
    <message>
        <source>%1 seems to have an OpenCL loader linked into it, which did not load Kiln&apos;s layer. Link it with the shared libOpenCL.so instead.</source>
        <translation>%1 似乎静态链接了 OpenCL 加载器，而该加载器没有加载 Kiln 的层。请改为链接共享库 libOpenCL.so。</translation>
    </message>
    <message>
        <source>Cannot start %1: %2</source>
        <translation>无法启动 %1：%2</translation>
    </message>
    <message>
        <source>Nothing could be written to %1: %2.</source>
        <translation>无法向 %1 写入任何内容：%2。</translation>
    </message>
    <message>
        <source>The application loaded OpenCL, but Kiln saw it build no program. See whether it found a device, and whether it needs an option to use OpenCL.</source>
        <translation>应用程序加载了 OpenCL，但 Kiln 没有看到它构建任何程序。请检查它是否找到了设备，以及是否需要某个选项才会使用 OpenCL。</translation>
    </message>
    <message>
        <source>No OpenCL call reached Kiln. The application may need an option to use OpenCL, or may have found no driver. If it did use OpenCL, link it with the shared libOpenCL.so, not with a driver or a static loader, and start it without sudo, a container or anything else that clears its environment.</source>
        <translation>Kiln 没有收到任何 OpenCL 调用。应用程序可能需要某个选项才会使用 OpenCL，也可能没有找到驱动。如果它确实使用了 OpenCL，请让它链接共享库 libOpenCL.so，而不是驱动或静态加载器，并且不要通过 sudo、容器或其他会清除环境变量的方式启动。</translation>
    </message>
    <message>
        <source>The ids go from %1 to %2.</source>
        <translation>ID 的范围是 %1 到 %2。</translation>
    </message>
    <message>
        <source>%1 has no value</source>
        <translation>%1 没有值</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot combine the types %2 and %3.</source>
        <translation>“%1”不能用于类型 %2 和 %3。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes whole numbers.</source>
        <translation>“%1”只能用于整数。</translation>
    </message>
    <message>
        <source>The expression divides by zero.</source>
        <translation>表达式除以了零。</translation>
    </message>
    <message>
        <source>There is no %1[%2]. The last element is %1[%3].</source>
        <translation>没有 %1[%2]。最后一个元素是 %1[%3]。</translation>
    </message>
    <message>
        <source>No work-item writes %1[%2]. It keeps the value that it had before the launch.</source>
        <translation>没有工作项写入 %1[%2]。它保持启动前的值。</translation>
    </message>
    <message>
        <source>No operation makes a NaN on Oclgrind.</source>
        <translation>在 Oclgrind 上没有运算产生 NaN。</translation>
    </message>
    <message>
        <source>No operation makes a NaN out of numbers, but work-item %1 reads one from a buffer at line %2.</source>
        <translation>没有运算从正常数值产生 NaN，但工作项 %1 在第 %2 行从缓冲区读到了 NaN。</translation>
    </message>
    <message>
        <source>Oclgrind did not run the launch to its end.</source>
        <translation>Oclgrind 没有把该启动配置运行完。</translation>
    </message>
    <message>
        <source>Before that, work-item %1 reads a NaN from a buffer at line %2.</source>
        <translation>在此之前，工作项 %1 在第 %2 行从缓冲区读到了 NaN。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither nan nor an element such as out[17].</source>
        <translation>“%1”既不是 nan，也不是 out[17] 这样的元素。</translation>
    </message>
    <message>
        <source>The launch has no work-item %1. Its global ids go from %2 to %3.</source>
        <translation>该启动配置没有工作项 %1。其全局 ID 从 %2 到 %3。</translation>
    </message>
    <message>
        <source>The record ends where Oclgrind gave up, with work-item %1 at line %2.</source>
        <translation>记录在 Oclgrind 中止处结束，此时工作项 %1 位于第 %2 行。</translation>
    </message>
    <message>
        <source>The record ends at the time-out, with work-item %1 at line %2.</source>
        <translation>记录因超时而结束，此时工作项 %1 位于第 %2 行。</translation>
    </message>
    <message>
        <source>The work-group runs longer than the %1 instructions that a record holds, or never ends. The record ends with work-item %2 at line %3.</source>
        <translation>工作组的运行超过了一份记录所能容纳的 %1 条指令，或者永不结束。记录结束时工作项 %2 位于第 %3 行。</translation>
    </message>
    <message>
        <source>Of the group&apos;s work-items, it has %1 whole, the start of %2, and nothing of %3.</source>
        <translation>该组的工作项中，%1 个记录完整，%2 个只有开头，%3 个没有记录。</translation>
    </message>
    <message>
        <source>Work-group %1 ran after those before it. Those after it did not run.</source>
        <translation>工作组 %1 在它之前的各组之后运行。它之后的各组没有运行。</translation>
    </message>
    <message>
        <source>Only work-group %1 ran, so global memory lacks what the others write.</source>
        <translation>只运行了工作组 %1，因此全局内存中没有其他组写入的内容。</translation>
    </message>
    <message>
        <source>The kernel uses atomics on global memory, whose results depend on the other work-groups.</source>
        <translation>内核对全局内存使用了原子操作，其结果取决于其他工作组。</translation>
    </message>
    <message>
        <source>The kernel %1 has no source to step through. Debug it from its source, and not from a binary.</source>
        <translation>内核 %1 没有可供单步执行的源代码。请从源代码而不是二进制文件调试它。</translation>
    </message>
    <message>
        <source>The first is %1: %2 on Oclgrind, %3 on the device.</source>
        <translation>第一个是 %1：在 Oclgrind 上为 %2，在设备上为 %3。</translation>
    </message>
    <message>
        <source>Oclgrind&apos;s result differs from that of %1 in %2 of the %3 elements of &apos;%4&apos; that this work-group writes.</source>
        <translation>在此工作组写入的“%4”的 %3 个元素中，有 %2 个在 Oclgrind 上的结果与 %1 不同。</translation>
    </message>
    <message>
        <source>A condition must be a single number, and this has the type %1.</source>
        <translation>条件必须是单个数值，而它的类型是 %1。</translation>
    </message>
    <message>
        <source>There is no variable &apos;%1&apos; at this place.</source>
        <translation>此处没有变量“%1”。</translation>
    </message>
    <message>
        <source>Write -&gt;%1 or [0].%1 after a pointer.</source>
        <translation>指针之后请写 -&gt;%1 或 [0].%1。</translation>
    </message>
    <message>
        <source>The type %1 has no part &apos;%2&apos;.</source>
        <translation>类型 %1 没有成员“%2”。</translation>
    </message>
    <message>
        <source>A watch cannot call %1() like this. It knows get_global_id() and its kin, isnan(), isinf(), abs(), fabs(), min() and max().</source>
        <translation>监视表达式不能这样调用 %1()。它支持 get_global_id() 及同类函数、isnan()、isinf()、abs()、fabs()、min() 和 max()。</translation>
    </message>
    <message>
        <source>A computed value has no address.</source>
        <translation>计算得到的值没有地址。</translation>
    </message>
    <message>
        <source>The two pointers lead into different arrays.</source>
        <translation>两个指针指向不同的数组。</translation>
    </message>
    <message>
        <source>A number is needed here, and this has the type %1.</source>
        <translation>此处需要数值，而它的类型是 %1。</translation>
    </message>
    <message>
        <source>A whole number is needed here, and this has the type %1.</source>
        <translation>此处需要整数，而它的类型是 %1。</translation>
    </message>
    <message>
        <source>The type %1 has no elements.</source>
        <translation>类型 %1 没有元素。</translation>
    </message>
    <message>
        <source>The kernel %1 has no code at %2:%3.</source>
        <translation>内核 %1 在 %2:%3 没有代码。</translation>
    </message>
    <message>
        <source>%1:%2 has no code. The next line that has some is %3.</source>
        <translation>%1:%2 没有代码。下一个有代码的行是第 %3 行。</translation>
    </message>
    <message>
        <source>not yet written</source>
        <translation>尚未写入</translation>
    </message>
    <message>
        <source>out of bounds</source>
        <translation>越界</translation>
    </message>
    <message>
        <source>not recorded</source>
        <translation>未记录</translation>
    </message>
    <message>
        <source>a temporary value</source>
        <translation>临时值</translation>
    </message>
    <message>
        <source>Kiln cannot read the record that its plugin for Oclgrind made. On a remote, install the same version of Kiln as here.</source>
        <translation>Kiln 无法读取其 Oclgrind 插件生成的记录。如果使用远程机，请在那里安装与本机相同版本的 Kiln。</translation>
    </message>
    <message>
        <source>The condition &apos;%1&apos; has no value here. %2</source>
        <translation>条件“%1”在此处没有值。%2</translation>
    </message>
    <message>
        <source>This is the work-item&apos;s first step.</source>
        <translation>这是该工作项的第一步。</translation>
    </message>
    <message>
        <source>The work-item has ended.</source>
        <translation>该工作项已结束。</translation>
    </message>
    <message>
        <source>The record ends here, before the work-item does.</source>
        <translation>记录到此结束，而工作项尚未结束。</translation>
    </message>
    <message>
        <source>An expression may have at most %1 names, numbers and signs.</source>
        <translation>一个表达式最多可有 %1 个名称、数字和符号。</translation>
    </message>
    <message>
        <source>The expression ends too early.</source>
        <translation>表达式不完整。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; would change a value, and a record cannot be changed.</source>
        <translation>“%1”会改变值，而记录不能更改。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is out of place in this expression.</source>
        <translation>“%1”不应出现在表达式的这个位置。</translation>
    </message>
    <message>
        <source>Work-item %1 of %2:</source>
        <translation>%2 的工作项 %1：</translation>
    </message>
    <message>
        <source>No work-item of the group stops there.</source>
        <translation>该组没有工作项在那里停下。</translation>
    </message>
    <message>
        <source>Work-item %1, pass %2: %3</source>
        <translation>工作项 %1，第 %2 次经过：%3</translation>
    </message>
    <message>
        <source>Work-item %1 makes the first NaN.</source>
        <translation>工作项 %1 产生了第一个 NaN。</translation>
    </message>
    <message>
        <source>Work-item %1 is the last to write %2[%3], which is then %4.</source>
        <translation>工作项 %1 最后写入 %2[%3]，写入后其值为 %4。</translation>
    </message>
    <message>
        <source>--%1 %2: give a whole number from 0 up.</source>
        <translation>--%1 %2：请给出一个不小于 0 的整数。</translation>
    </message>
    <message>
        <source>--resume starts no application, so it takes no command and no --replace.</source>
        <translation>--resume 不启动应用程序，因此不接受命令和 --replace。</translation>
    </message>
    <message>
        <source>Name the application after --, as in: kiln-cli record --output DIR -- ./app</source>
        <translation>请在 -- 之后给出应用程序，例如：kiln-cli record --output DIR -- ./app</translation>
    </message>
    <message>
        <source>--options, --option-set and --header are those of the edit, so they need --replace.</source>
        <translation>--options、--option-set 和 --header 作用于修改后的项目，因此需要 --replace。</translation>
    </message>
    <message>
        <source>%1 stands for the same program as an earlier --replace.</source>
        <translation>%1 与前面的 --replace 代表同一个程序。</translation>
    </message>
    <message>
        <source>%1 holds recorded data that are in no project yet. Run this with --resume in place of the command, or delete that folder.</source>
        <translation>%1 中有尚未写入项目的录制数据。请用 --resume 代替命令再运行一次，或删除该文件夹。</translation>
    </message>
    <message>
        <source>%1 has no unfinished recording.</source>
        <translation>%1 中没有未完成的录制。</translation>
    </message>
    <message>
        <source>Building %1…</source>
        <translation>正在构建 %1…</translation>
    </message>
    <message>
        <source>Keep the launches of this kernel only. Repeatable.</source>
        <translation>只保留此内核的启动。可重复。</translation>
    </message>
    <message>
        <source>Pass over the first N launches of each kernel.</source>
        <translation>跳过每个内核的前 N 次启动。</translation>
    </message>
    <message>
        <source>Keep N launches of each kernel; by default 1.</source>
        <translation>保留每个内核的 N 次启动；默认为 1。</translation>
    </message>
    <message>
        <source>The most data of launches to keep, in MiB; by default 1024.</source>
        <translation>最多保留多少启动数据，单位 MiB；默认为 1024。</translation>
    </message>
    <message>
        <source>Also measure the kernels.</source>
        <translation>同时测量内核耗时。</translation>
    </message>
    <message>
        <source>Give the application this recorded project in place of its own program. Repeatable.</source>
        <translation>用这个录制的项目代替应用程序自己的程序。可重复。</translation>
    </message>
    <message>
        <source>Do not run the kept launches to see whether their outputs repeat.</source>
        <translation>不运行保留的启动来检验其输出能否重现。</translation>
    </message>
    <message>
        <source>Start nothing, but finish the recordings that were cut short in the folder.</source>
        <translation>不启动任何程序，只完成文件夹中被中断的录制。</translation>
    </message>
    <message>
        <source>Run an application, and make a project of each program that it builds.</source>
        <translation>运行应用程序，并为它构建的每个程序生成一个项目。</translation>
    </message>
    <message>
        <source>The application&apos;s build of it did not end, so there is no log.</source>
        <translation>应用程序对它的构建没有结束，因此没有日志。</translation>
    </message>
    <message>
        <source>Kiln could not build it on %1: %2</source>
        <translation>Kiln 无法在 %1 上构建它：%2</translation>
    </message>
    <message>
        <source>Its launches are not carried over, since that takes a build.</source>
        <translation>它的启动未能保留，因为这需要一次构建。</translation>
    </message>
    <message>
        <source>It is not carried over, since Kiln&apos;s build on %1 does not have that kernel with those arguments.</source>
        <translation>未能保留，因为 Kiln 在 %1 上的构建中没有带这些参数的该内核。</translation>
    </message>
    <message>
        <source>The application ran on %1, which Kiln does not find, so nothing was replayed. On another device, floating results may need a tolerance.</source>
        <translation>应用程序运行在 %1 上，而 Kiln 找不到该设备，因此没有重放。在其他设备上，浮点结果可能需要容差。</translation>
    </message>
    <message>
        <source>The replays were cancelled, so an output that differs between them may be expected.</source>
        <translation>重放已取消，因此预期结果中可能含有每次重放都不同的输出。</translation>
    </message>
    <message>
        <source>Its replay failed: %1</source>
        <translation>重放失败：%1</translation>
    </message>
    <message>
        <source>What the application got is in %1.</source>
        <translation>应用程序得到的结果在 %1 中。</translation>
    </message>
    <message>
        <source>%1 is of the same program, has other contents, and stays as it is.</source>
        <translation>%1 属于同一程序但内容不同，保持原样。</translation>
    </message>
    <message>
        <source>%1 has %2 arguments, and the index was %3.</source>
        <translation>%1 有 %2 个参数，而索引是 %3。</translation>
    </message>
    <message>
        <source>Argument %1 of %2 was given %3 bytes.</source>
        <translation>传给 %2 的参数 %1 的是 %3 字节。</translation>
    </message>
    <message>
        <source>It was argument %1 of %2.</source>
        <translation>出错的是 %2 的参数 %1。</translation>
    </message>
    <message>
        <source>Argument %1 of %2, &apos;%3&apos;, takes %4 bytes and was given %5.</source>
        <translation>%2 的参数 %1“%3”需要 %4 字节，传入的却是 %5 字节。</translation>
    </message>
    <message>
        <source>It was argument %1 of %2, &apos;%3&apos;.</source>
        <translation>出错的是 %2 的参数 %1“%3”。</translation>
    </message>
    <message>
        <source>%1 had the global size %2 and no local size.</source>
        <translation>%1 的全局大小为 %2，没有局部大小。</translation>
    </message>
    <message>
        <source>%1 had the global size %2 and the local size %3.</source>
        <translation>%1 的全局大小为 %2，局部大小为 %3。</translation>
    </message>
    <message>
        <source>It was for the kernel %1.</source>
        <translation>该调用针对内核 %1。</translation>
    </message>
    <message>
        <source>The size was %1 bytes.</source>
        <translation>大小为 %1 字节。</translation>
    </message>
    <message>
        <source>%1 was not made by a recording, so Kiln does not know which of the application&apos;s programs it stands for. Record the application, and edit the project that this gives.</source>
        <translation>%1 不是录制生成的，Kiln 不知道它代表应用程序的哪个程序。请先录制应用程序，再编辑得到的项目。</translation>
    </message>
    <message>
        <source>The application was not started, since %1 does not build on %2.</source>
        <translation>应用程序未启动，因为 %1 在 %2 上构建失败。</translation>
    </message>
    <message>
        <source>The application was not started, since it can be given only OpenCL C and SPIR-V. Make one module of %1 with &apos;kiln-cli build --target spirv&apos;.</source>
        <translation>应用程序未启动，因为只能交给它 OpenCL C 和 SPIR-V。请用“kiln-cli build --target spirv”把 %1 做成一个模块。</translation>
    </message>
    <message>
        <source>The application was not started, since a signature in %1 differs from the one it calls.</source>
        <translation>应用程序未启动，因为 %1 中有签名与它所调用的不同。</translation>
    </message>
    <message>
        <source>The application used a device&apos;s built-in kernels, which have no source.</source>
        <translation>应用程序使用了设备的内置内核，它们没有源码。</translation>
    </message>
    <message>
        <source>A program came as a driver&apos;s binary, so it has no source and no project.</source>
        <translation>有一个程序以驱动二进制的形式载入，因此没有源码，也没有项目。</translation>
    </message>
    <message>
        <source>The program of %1 came as a driver&apos;s binary, so it has no source and no project.</source>
        <translation>%1 所在的程序以驱动二进制的形式载入，因此没有源码，也没有项目。</translation>
    </message>
    <message>
        <source>If the application keeps a cache of binaries, empty that or turn it off, and record again.</source>
        <translation>如果应用程序有二进制缓存，请清空或关闭它，然后重新录制。</translation>
    </message>
    <message>
        <source>A program that was linked with an edit has no project of its own.</source>
        <translation>与修改后的代码链接而成的程序没有自己的项目。</translation>
    </message>
    <message>
        <source>The application also linked a driver&apos;s binary, which has no source. Add what that defines to the project.</source>
        <translation>应用程序还链接了一个没有源码的驱动二进制。请把它定义的内容加入项目。</translation>
    </message>
    <message>
        <source>%1 equals the application&apos;s file %2.</source>
        <translation>%1 与应用程序的文件 %2 相同。</translation>
    </message>
    <message>
        <source>A part of %1 equals the application&apos;s file %2.</source>
        <translation>%1 的一部分与应用程序的文件 %2 相同。</translation>
    </message>
    <message>
        <source>The application set specialization constants of %1. They are not carried over, so the module has its defaults.</source>
        <translation>应用程序设置了 %1 的特化常量。它们未能保留，因此模块使用默认值。</translation>
    </message>
    <message>
        <source>The embedded header %1 is not carried over. %2</source>
        <translation>嵌入头文件 %1 未能保留。%2</translation>
    </message>
    <message>
        <source>The application compiled %1 without %2. In the project all sources have the same options.</source>
        <translation>应用程序编译 %1 时没有使用 %2。在项目中，所有源文件的选项相同。</translation>
    </message>
    <message>
        <source>%1 was compiled with macros that the other sources lack. They are in %2.</source>
        <translation>%1 编译时带有其他源文件没有的宏。这些宏在 %2 中。</translation>
    </message>
    <message>
        <source>This is the edit that the application ran in place of its own program.</source>
        <translation>这是应用程序用来代替自己程序运行的修改版。</translation>
    </message>
    <message>
        <source>The kernel %1 is gone.</source>
        <translation>内核 %1 不见了。</translation>
    </message>
    <message>
        <source>The application gives %1 arguments to %2, which now takes %3.</source>
        <translation>应用程序传给 %2 的参数有 %1 个，而它现在需要 %3 个。</translation>
    </message>
    <message>
        <source>Argument %1 of %2 was &apos;%3&apos;, and is now &apos;%4&apos;.</source>
        <translation>%2 的参数 %1 原来是“%3”，现在是“%4”。</translation>
    </message>
    <message>
        <source>It is a sampler of a kind that Kiln cannot pass.</source>
        <translation>Kiln 无法传递这种采样器。</translation>
    </message>
    <message>
        <source>Kiln cannot pass an image of the channel order 0x%1 and the channel type 0x%2.</source>
        <translation>Kiln 无法传递通道顺序为 0x%1、通道类型为 0x%2 的图像。</translation>
    </message>
    <message>
        <source>Its outputs were not recorded, so nothing is expected. It failed, or the application ended first, or they did not fit.</source>
        <translation>它的输出未被录制，因此没有预期结果。可能是启动失败、应用程序先结束了，或者输出放不下。</translation>
    </message>
    <message>
        <source>The kernel reaches shared virtual memory through pointers in its data. That memory is not carried over, and the pointers lead nowhere.</source>
        <translation>内核通过数据中的指针访问共享虚拟内存。那些内存未能保留，这些指针已失效。</translation>
    </message>
    <message>
        <source>%1 and %2 overlap in the application. In Kiln each has its own copy, so the result may differ.</source>
        <translation>%1 和 %2 在应用程序中相互重叠。在 Kiln 中它们各有一份副本，因此结果可能不同。</translation>
    </message>
    <message>
        <source>It is memory that Kiln did not see being made, such as that of an extension or of fine-grained system SVM.</source>
        <translation>Kiln 没有看到这块内存的创建，例如它来自某个扩展或细粒度系统 SVM。</translation>
    </message>
    <message>
        <source>That program has no project. Record the application again to get one.</source>
        <translation>该程序没有项目。请重新录制应用程序以生成项目。</translation>
    </message>
    <message>
        <source>Making project %1 of %2…</source>
        <translation>正在生成第 %1 个项目，共 %2 个…</translation>
    </message>
    <message>
        <source>Replaying %1…</source>
        <translation>正在重放 %1…</translation>
    </message>
    <message>
        <source>Not all could be written: %1. What was recorded until then is kept.</source>
        <translation>未能全部写入：%1。此前录制的内容已保留。</translation>
    </message>
    <message>
        <source>Launches of %1 could not be written.</source>
        <translation>%1 的启动无法写入。</translation>
    </message>
    <message>
        <source>Launches of %1 did not fit into the limit of %2. Raise the limit, or record fewer kernels.</source>
        <translation>%1 的启动超出了 %2 的上限。请提高上限，或少录制一些内核。</translation>
    </message>
    <message>
        <source>Launches of %1 are not kept, since the driver would not copy their arguments. The device&apos;s memory may be too full for that.</source>
        <translation>%1 的启动未保留，因为驱动拒绝复制其参数。设备内存可能不足。</translation>
    </message>
    <message>
        <source>The application&apos;s programs take more than %1, so the later ones are not kept.</source>
        <translation>应用程序的程序总量超过 %1，因此后面的未保留。</translation>
    </message>
    <message>
        <source>Damaged files of the recording were passed over: %1.</source>
        <translation>已跳过录制中损坏的文件：%1 个。</translation>
    </message>
    <message>
        <source>The application launched no kernel &apos;%1&apos;. It launched: %2</source>
        <translation>应用程序没有启动内核“%1”。它启动了：%2</translation>
    </message>
    <message>
        <source>The application launched no kernel.</source>
        <translation>应用程序没有启动任何内核。</translation>
    </message>
    <message>
        <source>No launch of %1 is kept, since the first %2 are skipped.</source>
        <translation>%1 没有保留任何启动，因为前 %2 次被跳过了。</translation>
    </message>
    <message>
        <source>The application&apos;s driver refused %1, so the application kept its own program. %2</source>
        <translation>应用程序的驱动拒绝了 %1，因此应用程序仍使用自己的程序。%2</translation>
    </message>
    <message>
        <source>The edit had no effect: the application did not build the program that %1 was recorded from. If its source or its options have changed, record it again.</source>
        <translation>修改没有生效：应用程序没有构建 %1 所录自的程序。如果它的源码或选项已改变，请重新录制。</translation>
    </message>
    <message>
        <source>There are no times before the edit, since %1 was recorded without --time.</source>
        <translation>没有修改前的耗时，因为录制 %1 时没有使用 --time。</translation>
    </message>
    <message>
        <source>%1 differs between replays, so nothing is expected of it. The usual causes are atomics and data races, which Check finds.</source>
        <translation>%1 在各次重放之间不同，因此不为它设预期结果。常见原因是原子操作和数据竞争，后者可用“检查”找出。</translation>
    </message>
    <message>
        <source>%1 differs between the application and its replays, in %2 of %3 elements, so nothing is expected of it. Check finds data races and uses of unwritten memory.</source>
        <translation>%1 在应用程序与重放之间不同，%3 个元素中有 %2 个，因此不为它设预期结果。“检查”可找出数据竞争和对未写入内存的使用。</translation>
    </message>
    <message>
        <source>Its contents are missing from the recording.</source>
        <translation>录制中缺少它的内容。</translation>
    </message>
    <message>
        <source>Another Kiln is at work in %1.</source>
        <translation>另一个 Kiln 正在使用 %1。</translation>
    </message>
    <message>
        <source>Nothing can be written in %1. Is the disk full?</source>
        <translation>无法在 %1 中写入。磁盘是否已满？</translation>
    </message>
    <message>
        <source>Device time</source>
        <translation>设备耗时</translation>
    </message>
    <message>
        <source>Each</source>
        <translation>每次</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>%1 (edited)</source>
        <translation>%1（已修改）</translation>
    </message>
    <message>
        <source>%1: the application&apos;s build failed</source>
        <translation>%1：应用程序的构建失败</translation>
    </message>
    <message>
        <source>%1 failed %2 times with %3.</source>
        <translation>%1 失败了 %2 次，错误为 %3。</translation>
    </message>
    <message>
        <source>%1 failed with %2.</source>
        <translation>%1 失败，错误为 %2。</translation>
    </message>
    <message>
        <source>%1 was ended by signal %2 (%3).</source>
        <translation>%1 被信号 %2（%3）终止。</translation>
    </message>
    <message>
        <source>%1 ended with exit code %2.</source>
        <translation>%1 已结束，退出码为 %2。</translation>
    </message>
    <message>
        <source>--item %1: write a global id as X, X,Y or X,Y,Z.</source>
        <translation>--item %1：全局 ID 请写成 X、X,Y 或 X,Y,Z。</translation>
    </message>
    <message>
        <source>--at %1: write it as FILE:LINE.</source>
        <translation>--at %1：请写成 FILE:LINE。</translation>
    </message>
    <message>
        <source>Give --%1 only once.</source>
        <translation>--%1 只能给出一次。</translation>
    </message>
    <message>
        <source>--origin searches the whole launch, and takes no --%1.</source>
        <translation>--origin 搜索整个启动配置，不接受 --%1。</translation>
    </message>
    <message>
        <source>--watch and --if need a line. Give it with --at FILE:LINE.</source>
        <translation>--watch 和 --if 需要指定一行。请用 --at FILE:LINE 给出。</translation>
    </message>
    <message>
        <source>The kernel %1 has no code in %2. It has some in %3.</source>
        <translation>内核 %1 在 %2 中没有代码。它的代码在 %3 中。</translation>
    </message>
    <message>
        <source>The kernel %1 has code in more than one %2: %3.</source>
        <translation>内核 %1 在不止一个 %2 中有代码：%3。</translation>
    </message>
    <message>
        <source>Kiln did not run the launch on %1, since the record is partial or has faults.</source>
        <translation>记录不完整或含有错误，因此 Kiln 没有在 %1 上运行该启动配置。</translation>
    </message>
    <message>
        <source>The launch does not complete on %1. kiln-cli run says why.</source>
        <translation>该启动配置在 %1 上未能完成。kiln-cli run 会说明原因。</translation>
    </message>
    <message>
        <source>Kiln found no difference from the result of %1.</source>
        <translation>Kiln 没有发现与 %1 的结果有差异。</translation>
    </message>
    <message>
        <source>These are the first %1 stops. --most all lists them all.</source>
        <translation>这是前 %1 次停顿。--most all 可列出全部。</translation>
    </message>
    <message>
        <source>These are the first %1 of %2 steps. --most all lists them all.</source>
        <translation>这是 %2 步中的前 %1 步。--most all 可列出全部。</translation>
    </message>
    <message>
        <source>Running work-group %1 of %2…</source>
        <translation>正在运行第 %1 个工作组，共 %2 个…</translation>
    </message>
    <message>
        <source>The global id of the work-item whose group is recorded; by default the first.</source>
        <translation>要记录其所在组的工作项的全局 ID；默认为第一个。</translation>
    </message>
    <message>
        <source>Stop each time that a work-item of the group is about to run this line.</source>
        <translation>每当该组的工作项即将运行这一行时停下。</translation>
    </message>
    <message>
        <source>What to show at each stop; by default all variables. Repeatable.</source>
        <translation>每次停下时显示的内容；默认为所有变量。可重复。</translation>
    </message>
    <message>
        <source>Stop only where this holds.</source>
        <translation>仅在此条件成立时停下。</translation>
    </message>
    <message>
        <source>Find the last write of ARG[INDEX], or with &apos;nan&apos; the first NaN, in the whole launch.</source>
        <translation>在整个启动配置中查找 ARG[INDEX] 的最后一次写入；写“nan”则查找第一个 NaN。</translation>
    </message>
    <message>
        <source>Run the work-groups before the recorded one too.</source>
        <translation>也运行被记录的工作组之前的各组。</translation>
    </message>
    <message>
        <source>Also run the launch on this device, and say where the results differ.</source>
        <translation>同时在此设备上运行该启动配置，并指出结果的差异。</translation>
    </message>
    <message>
        <source>The steps or stops to list, or &apos;all&apos;; by default 100000.</source>
        <translation>要列出的步数或停顿次数，或“all”；默认为 100000。</translation>
    </message>
    <message>
        <source>Record a work-group under Oclgrind: its steps, watches at a line, or the origin of a value.</source>
        <translation>在 Oclgrind 下记录一个工作组：它的各步、某一行的监视值，或某个值的来源。</translation>
    </message>
    <message>
        <source>--%1 %2: give a whole number above 0, or &apos;all&apos;.</source>
        <translation>--%1 %2：请给出大于 0 的整数，或“all”。</translation>
    </message>
    <message>
        <source>Profiling work-group %1 of %2…</source>
        <translation>正在剖析第 %1 个工作组，共 %2 个…</translation>
    </message>
    <message>
        <source>Profiling…</source>
        <translation>正在剖析…</translation>
    </message>
    <message>
        <source>The neighbouring work-items that run in step; by default 32.</source>
        <translation>同步执行的相邻工作项数；默认为 32。</translation>
    </message>
    <message>
        <source>The work-groups to run, or &apos;all&apos;; by default those that take a second or two.</source>
        <translation>要运行的工作组数，或“all”；默认运行一两秒内能完成的数量。</translation>
    </message>
    <message>
        <source>The lines to print, or &apos;all&apos;; by default 20. JSON has them all.</source>
        <translation>要打印的行数，或“all”；默认为 20。JSON 包含全部行。</translation>
    </message>
    <message>
        <source>Count each line&apos;s executions, bytes, coalescing, bank conflicts and divergence under Oclgrind.</source>
        <translation>在 Oclgrind 下统计每一行的执行次数、字节数、合并访问、存储体冲突和分支发散。</translation>
    </message>
    <message>
        <source>global memory</source>
        <translation>全局内存</translation>
    </message>
    <message>
        <source>Writing %1 touches %2 times the sectors that the data needs.</source>
        <translation>写入 %1 所触及的扇区是数据所需的 %2 倍。</translation>
    </message>
    <message>
        <source>Reading %1 touches %2 times the sectors that the data needs.</source>
        <translation>读取 %1 所触及的扇区是数据所需的 %2 倍。</translation>
    </message>
    <message>
        <source>%1 Neighbouring work-items are %2 bytes apart: give them neighbouring elements, if need be through a tile in local memory.</source>
        <translation>%1相邻工作项相隔 %2 字节：请让它们访问相邻的元素，必要时借助局部内存中的分块。</translation>
    </message>
    <message>
        <source>%1 A row of the work-group has only %2 work-items: make it wider in dimension 0.</source>
        <translation>%1工作组的一行只有 %2 个工作项：请在第 0 维上加宽。</translation>
    </message>
    <message>
        <source>%1 Order the data or the work so that neighbouring work-items use one unbroken stretch of it.</source>
        <translation>%1请调整数据或工作的顺序，使相邻工作项使用其中连续的一段。</translation>
    </message>
    <message>
        <source>Writing %1 puts up to %2 words on one bank, which serves them in turn.</source>
        <translation>写入 %1 时最多有 %2 个字落在同一存储体上，只能依次处理。</translation>
    </message>
    <message>
        <source>Reading %1 takes up to %2 words from one bank, which serves them in turn.</source>
        <translation>读取 %1 时最多有 %2 个字来自同一存储体，只能依次处理。</translation>
    </message>
    <message>
        <source>%1 Neighbouring work-items are %2 bytes apart: pad each row by %3 bytes, or give them neighbouring elements.</source>
        <translation>%1相邻工作项相隔 %2 字节：请给每行填充 %3 字节，或让它们访问相邻的元素。</translation>
    </message>
    <message>
        <source>%1 Lay it out so that neighbouring work-items use neighbouring words.</source>
        <translation>%1请调整布局，使相邻工作项使用相邻的字。</translation>
    </message>
    <message>
        <source>On average %1% of neighbouring work-items run this line together, while the others wait. Order the work so that neighbours take the same branches and loop equally often.</source>
        <translation>平均只有 %1% 的相邻工作项一起执行此行，其余的在等待。请调整工作顺序，使相邻工作项走相同的分支、循环相同的次数。</translation>
    </message>
    <message>
        <source>The launch has no local size, so Kiln took %1. A driver may take another.</source>
        <translation>启动配置没有局部大小，因此 Kiln 采用了 %1。驱动可能采用别的大小。</translation>
    </message>
    <message>
        <source>The work-group size, %1, is no multiple of %2, so %3 lanes of each group never work. The share of active lanes leaves those out.</source>
        <translation>工作组大小 %1 不是 %2 的倍数，因此每个工作组有 %3 个通道从不工作。活动通道的比例不计入这些通道。</translation>
    </message>
    <message>
        <source>A work-group was still running here after %1 instructions, and Kiln stopped it.</source>
        <translation>有一个工作组在 %1 条指令之后仍在此处运行，Kiln 已将其停止。</translation>
    </message>
    <message>
        <source>Look for a loop that never ends or that waits for another work-item, or profile a launch with less work in a group.</source>
        <translation>请查找永不结束或在等待其他工作项的循环，或改为剖析每个工作组工作量更少的启动配置。</translation>
    </message>
    <message>
        <source>The kernel&apos;s code names no source lines, so there is nothing to count by.</source>
        <translation>内核的代码不含源代码行信息，因此无法按行统计。</translation>
    </message>
    <message>
        <source>Profile it from its OpenCL C source.</source>
        <translation>请用它的 OpenCL C 源代码进行剖析。</translation>
    </message>
    <message>
        <source>Kiln stopped early, since the kernel has so many faults. Mend those first.</source>
        <translation>内核的错误太多，Kiln 已提前停止。请先修正这些错误。</translation>
    </message>
    <message>
        <source>The kernel uses atomics on global memory. If they steer its work, the sample misleads, since the other work-groups did not run.</source>
        <translation>内核对全局内存使用了原子操作。如果它们决定工作的分配，抽样结果会有误导，因为其他工作组没有运行。</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Coalesced</source>
        <translation>合并率</translation>
    </message>
    <message>
        <source>Banks</source>
        <translation>存储体</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>How often a work-item passes the line.</source>
        <translation>工作项经过此行的次数。</translation>
    </message>
    <message>
        <source>The bytes that the line reads and writes in buffers and images.</source>
        <translation>此行在缓冲区和图像中读写的字节数。</translation>
    </message>
    <message>
        <source>The bytes that the line reads and writes in local memory.</source>
        <translation>此行在局部内存中读写的字节数。</translation>
    </message>
    <message>
        <source>The bytes that %1 neighbouring work-items ask for, over those of the 32-byte sectors that they touch.</source>
        <translation>%1 个相邻工作项请求的字节数，除以它们触及的 32 字节扇区的字节数。</translation>
    </message>
    <message>
        <source>The most words that %1 neighbouring work-items want from one of 32 four-byte banks. 1× is no conflict.</source>
        <translation>%1 个相邻工作项在 32 个四字节存储体之一上访问的最多字数。1× 表示没有冲突。</translation>
    </message>
    <message>
        <source>The mean share of %1 neighbouring work-items that runs the line together.</source>
        <translation>%1 个相邻工作项中一起执行此行的平均比例。</translation>
    </message>
    <message>
        <source>No work-group ran to its end, so the counts are of a part of one, and not of the launch.</source>
        <translation>没有工作组运行到结束，因此这些计数只属于一个工作组的一部分，而不是整次启动。</translation>
    </message>
    <message>
        <source>Sampled %1 of %2 work-groups, and scaled to the launch.</source>
        <translation>从 %2 个工作组中抽样了 %1 个，并按比例换算到整次启动。</translation>
    </message>
    <message>
        <source>The one work-group ran.</source>
        <translation>唯一的工作组已运行。</translation>
    </message>
    <message>
        <source>All %1 work-groups ran.</source>
        <translation>全部 %1 个工作组均已运行。</translation>
    </message>
    <message>
        <source>These are counts of unoptimised code on Oclgrind, with %1 work-items in step, and not times.</source>
        <translation>这些是未优化代码在 Oclgrind 上按 %1 个工作项同步执行得出的计数，不是时间。</translation>
    </message>
    <message>
        <source>no profile</source>
        <translation>没有剖析结果</translation>
    </message>
    <message>
        <source>These are the first %1 of %2 lines. --top gives more.</source>
        <translation>以上是 %2 行中的前 %1 行。用 --top 可显示更多。</translation>
    </message>
    <message>
        <source>No line stands out for its accesses or its branches.</source>
        <translation>没有哪一行的访问或分支有明显问题。</translation>
    </message>
    <message>
        <source>Profile with %1 Work-Items in Step</source>
        <translation>按 %1 个工作项同步执行来剖析</translation>
    </message>
    <message>
        <source>Pro&amp;file</source>
        <translation>性能剖析(&amp;F)</translation>
    </message>
    <message>
        <source>Profiling</source>
        <translation>剖析选项</translation>
    </message>
    <message>
        <source>Profile Every Work-Group</source>
        <translation>剖析所有工作组</translation>
    </message>
    <message>
        <source>Close the Profile</source>
        <translation>关闭剖析结果</translation>
    </message>
    <message>
        <source>Line Profile</source>
        <translation>逐行剖析</translation>
    </message>
    <message>
        <source>Profile of each line</source>
        <translation>每一行的剖析结果</translation>
    </message>
    <message>
        <source>Out of date: the source has changed since this profile.</source>
        <translation>已过时：源代码在这次剖析之后已更改。</translation>
    </message>
    <message>
        <source>Profiled lines</source>
        <translation>已剖析的行</translation>
    </message>
    <message>
        <source>About the profile</source>
        <translation>剖析结果说明</translation>
    </message>
    <message>
        <source>Run &gt; Profile counts what each line of the chosen launch does, and lists the worst first.</source>
        <translation>“运行 &gt; 性能剖析”会统计所选启动配置中每一行的行为，并把问题最大的列在最前。</translation>
    </message>
    <message>
        <source>The launch or the options have changed since this profile.</source>
        <translation>启动配置或选项在这次剖析之后已更改。</translation>
    </message>
    <message>
        <source>Three transposes</source>
        <translation>三种转置</translation>
    </message>
    <message>
        <source>Profile shows why each beats the last.</source>
        <translation>性能剖析说明每一种为何胜过前一种。</translation>
    </message>
    <message>
        <source>A folder&apos;s options need &quot;format&quot;: %1, as a number.</source>
        <translation>文件夹的选项需要 &quot;format&quot;: %1，且须为数字。</translation>
    </message>
    <message>
        <source>%1 is empty. It must hold a JSON object with &quot;format&quot;: %2.</source>
        <translation>%1 是空的。它必须包含一个带有 &quot;format&quot;: %2 的 JSON 对象。</translation>
    </message>
    <message>
        <source>The list of changes is another by now.</source>
        <translation>更改列表已不是原来那一份。</translation>
    </message>
    <message>
        <source>Changes: %1, files: %2. One Undo takes all back.</source>
        <translation>更改：%1，文件：%2。撤销一次即可全部还原。</translation>
    </message>
    <message>
        <source>Changes: %1, files: %2, of which %3 were changed on disk. One Undo takes all back.</source>
        <translation>更改：%1，文件：%2，其中 %3 个已在磁盘上更改。撤销一次即可全部还原。</translation>
    </message>
    <message>
        <source>The last words of the driver or the compiler</source>
        <translation>驱动或编译器最后的输出</translation>
    </message>
    <message>
        <source>The launch has no local size, so a work-group is one work-item. Give it one to see more at once.</source>
        <translation>该启动配置没有局部大小，因此每个工作组只有一个工作项。指定局部大小即可同时查看更多工作项。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has several definitions, or one that a watch cannot use.</source>
        <translation>“%1”有多个定义，或其定义不能用于监视表达式。</translation>
    </message>
    <message>
        <source>The application&apos;s output</source>
        <translation>应用程序的输出</translation>
    </message>
    <message>
        <source>What the application prints appears here.</source>
        <translation>应用程序打印的内容显示在此处。</translation>
    </message>
    <message>
        <source>[Output came too fast, and some is left out here.]</source>
        <translation>[输出过快，此处省略了一部分。]</translation>
    </message>
    <message>
        <source>Recor&amp;d an Application…</source>
        <translation>录制应用程序(&amp;D)…</translation>
    </message>
    <message>
        <source>Run the Application with This Edit</source>
        <translation>用此修改运行应用程序</translation>
    </message>
    <message>
        <source>Stop the Recording</source>
        <translation>停止录制</translation>
    </message>
    <message>
        <source>Record…</source>
        <translation>录制…</translation>
    </message>
    <message>
        <source>Run with the Edit</source>
        <translation>用修改运行</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>录制</translation>
    </message>
    <message>
        <source>Open %1 with its launch</source>
        <translation>打开 %1 及其启动配置</translation>
    </message>
    <message>
        <source>The time of each launch when the project was recorded</source>
        <translation>录制该项目时每次启动的耗时</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>all, or the names of those whose launches to keep</source>
        <translation>全部，或要保留其启动的内核名称</translation>
    </message>
    <message>
        <source>Launches to skip</source>
        <translation>跳过的启动</translation>
    </message>
    <message>
        <source>of each kernel</source>
        <translation>次（每个内核）</translation>
    </message>
    <message>
        <source>Launches to keep</source>
        <translation>保留的启动</translation>
    </message>
    <message>
        <source>Limit of data</source>
        <translation>数据上限</translation>
    </message>
    <message>
        <source>Record an Application</source>
        <translation>录制应用程序</translation>
    </message>
    <message>
        <source>Runs the application that %1 was recorded from, with this project&apos;s sources and options in place of its own.</source>
        <translation>运行 %1 所录自的应用程序，并用此项目的源码和选项代替它自己的。</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>录制</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Start in</source>
        <translation>工作目录</translation>
    </message>
    <message>
        <source>Where the projects go. A relative path starts where the application does.</source>
        <translation>项目的存放位置。相对路径从应用程序的起始位置算起。</translation>
    </message>
    <message>
        <source>The command has &apos;%1&apos;, but no shell runs it. Write it as: sh -c &apos;COMMAND&apos;</source>
        <translation>命令中有“%1”，但它不经 shell 运行。请写成：sh -c &apos;COMMAND&apos;</translation>
    </message>
    <message>
        <source>Change the Command…</source>
        <translation>更改命令…</translation>
    </message>
    <message>
        <source>Opening the recorded program…</source>
        <translation>正在打开录制的程序…</translation>
    </message>
    <message>
        <source>The project has no launch of %1, since none has been kept.</source>
        <translation>项目中没有 %1 的启动配置，因为没有保留任何启动。</translation>
    </message>
    <message>
        <source>This is a copy. To try a change in the application, choose Run &gt; Run the Application with This Edit.</source>
        <translation>这是一份副本。要在应用程序中试用改动，请选择“运行 &gt; 用此修改运行应用程序”。</translation>
    </message>
    <message>
        <source>A recording is under way. Wait for its end, or stop it.</source>
        <translation>正在录制。请等待其结束，或将其停止。</translation>
    </message>
    <message>
        <source>Making projects…</source>
        <translation>正在生成项目…</translation>
    </message>
    <message>
        <source>no launch</source>
        <translation>没有启动配置</translation>
    </message>
    <message>
        <source>the application&apos;s build failed</source>
        <translation>应用程序的构建失败</translation>
    </message>
    <message>
        <source>The application&apos;s kernels</source>
        <translation>应用程序的内核</translation>
    </message>
    <message>
        <source>Application Output</source>
        <translation>应用程序输出</translation>
    </message>
    <message>
        <source>Failed Calls</source>
        <translation>失败的调用</translation>
    </message>
    <message>
        <source>No OpenCL call has failed.</source>
        <translation>没有失败的 OpenCL 调用。</translation>
    </message>
    <message>
        <source>Projects</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>A run with an edit makes no projects.</source>
        <translation>用修改运行时不生成项目。</translation>
    </message>
    <message>
        <source>A recording&apos;s projects appear here when the application has ended.</source>
        <translation>应用程序结束后，录制的项目显示在此处。</translation>
    </message>
    <message>
        <source>The application&apos;s kernels appear here, the costliest first. A click opens one.</source>
        <translation>应用程序的内核显示在此处，耗时最多的在前。单击即可打开。</translation>
    </message>
    <message>
        <source>%1 holds recorded data that are in no project yet.</source>
        <translation>%1 中有尚未写入项目的录制数据。</translation>
    </message>
    <message>
        <source>Make Its Projects</source>
        <translation>生成其项目</translation>
    </message>
    <message>
        <source>Building the edit…</source>
        <translation>正在构建修改…</translation>
    </message>
    <message>
        <source>Running %1 with the edit…</source>
        <translation>正在用修改运行 %1…</translation>
    </message>
    <message>
        <source>Recording %1…</source>
        <translation>正在录制 %1…</translation>
    </message>
    <message>
        <source>Click a kernel to open it.</source>
        <translation>单击内核即可打开。</translation>
    </message>
    <message>
        <source>%1 Each work-item uses one field of a struct of %2 bytes: keep that field in an array of its own.</source>
        <translation>%1每个工作项只使用 %2 字节结构体中的一个字段：请把该字段放进单独的数组。</translation>
    </message>
    <message>
        <source>index</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>%1 has more than %2 numbers. Choose an element or a field of it.</source>
        <translation>%1 含有超过 %2 个数。请选择它的一个元素或字段。</translation>
    </message>
    <message>
        <source>Nothing was recorded. %1</source>
        <translation>没有记录到任何内容。%1</translation>
    </message>
    <message>
        <source>The program does not build on Oclgrind. %1</source>
        <translation>程序无法在 Oclgrind 上构建。%1</translation>
    </message>
    <message>
        <source>Work-item %1 makes the launch&apos;s first NaN on this line.</source>
        <translation>工作项 %1 在此行产生了本次启动的第一个 NaN。</translation>
    </message>
    <message>
        <source>%1[%2] = %3 comes from this line of work-item %4.</source>
        <translation>%1[%2] = %3 来自工作项 %4 的这一行。</translation>
    </message>
    <message>
        <source>It comes from %1:%2 of work-item %3, but the record lacks that step.</source>
        <translation>它来自工作项 %3 的 %1:%2，但记录中没有这一步。</translation>
    </message>
    <message>
        <source>From Check: %1</source>
        <translation>来自检查：%1</translation>
    </message>
    <message>
        <source>This record has no step with that finding. It may lie in another work-group, or depend on one.</source>
        <translation>此记录中没有该发现对应的步骤。它可能位于另一个工作组，或依赖于另一个工作组。</translation>
    </message>
    <message>
        <source>Building for the debugger…</source>
        <translation>正在为调试器构建…</translation>
    </message>
    <message>
        <source>%1 %2 of %3 work-groups</source>
        <translation>%1 %2 / %3 个工作组</translation>
    </message>
    <message>
        <source>Searching the launch…</source>
        <translation>正在搜索整个启动…</translation>
    </message>
    <message>
        <source>Recording…</source>
        <translation>正在记录…</translation>
    </message>
    <message>
        <source>Searching the record…</source>
        <translation>正在搜索记录…</translation>
    </message>
    <message>
        <source>next line</source>
        <translation>下一行</translation>
    </message>
    <message>
        <source>While you debug, the variables of all work-items and the local memory appear here.</source>
        <translation>调试时，所有工作项的变量和局部内存会显示在这里。</translation>
    </message>
    <message>
        <source>Who Wrote This?</source>
        <translation>谁写入了它？</translation>
    </message>
    <message>
        <source>Part of the work-group</source>
        <translation>工作组的内容</translation>
    </message>
    <message>
        <source>at the end</source>
        <translation>结束时</translation>
    </message>
    <message>
        <source>#%1, line %2</source>
        <translation>#%1，第 %2 行</translation>
    </message>
    <message>
        <source>Work-items</source>
        <translation>工作项</translation>
    </message>
    <message>
        <source>%1 at each barrier</source>
        <translation>各屏障处的 %1</translation>
    </message>
    <message>
        <source>This kernel has no local memory.</source>
        <translation>此内核没有局部内存。</translation>
    </message>
    <message>
        <source>Choose a value first.</source>
        <translation>请先选择一个值。</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Step Over</source>
        <translation>单步跳过</translation>
    </message>
    <message>
        <source>Step Into</source>
        <translation>单步进入</translation>
    </message>
    <message>
        <source>Step Out</source>
        <translation>单步跳出</translation>
    </message>
    <message>
        <source>Run to the Cursor</source>
        <translation>运行到光标处</translation>
    </message>
    <message>
        <source>Run to the Next Barrier</source>
        <translation>运行到下一个屏障</translation>
    </message>
    <message>
        <source>Continue Backwards</source>
        <translation>反向继续</translation>
    </message>
    <message>
        <source>Step Back Over</source>
        <translation>反向单步跳过</translation>
    </message>
    <message>
        <source>Step Back Into</source>
        <translation>反向单步进入</translation>
    </message>
    <message>
        <source>Step Back Out</source>
        <translation>反向单步跳出</translation>
    </message>
    <message>
        <source>Run Back to the Cursor</source>
        <translation>反向运行到光标处</translation>
    </message>
    <message>
        <source>Run Back to the Last Barrier</source>
        <translation>反向运行到上一个屏障</translation>
    </message>
    <message>
        <source>Toggle Breakpoint</source>
        <translation>切换断点</translation>
    </message>
    <message>
        <source>Breakpoint Condition…</source>
        <translation>断点条件…</translation>
    </message>
    <message>
        <source>Remove All Breakpoints</source>
        <translation>移除所有断点</translation>
    </message>
    <message>
        <source>Put the cursor on a value first, or choose one in Variables.</source>
        <translation>请先把光标放在一个值上，或在“变量”中选择一个。</translation>
    </message>
    <message>
        <source>Go to the Write of This Value</source>
        <translation>转到写入此值之处</translation>
    </message>
    <message>
        <source>Go Back from the Write</source>
        <translation>从写入处返回</translation>
    </message>
    <message>
        <source>Next Fault</source>
        <translation>下一个故障</translation>
    </message>
    <message>
        <source>Choose Work-Item…</source>
        <translation>选择工作项…</translation>
    </message>
    <message>
        <source>Show Across the Work-Group</source>
        <translation>在整个工作组中显示</translation>
    </message>
    <message>
        <source>Show Local Memory at Each Barrier</source>
        <translation>显示各屏障处的局部内存</translation>
    </message>
    <message>
        <source>Run the Earlier Groups Too</source>
        <translation>同时运行之前的工作组</translation>
    </message>
    <message>
        <source>&amp;Debug</source>
        <translation>调试(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Stop Debugging</source>
        <translation>停止调试(&amp;S)</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Work-Group</source>
        <translation>工作组</translation>
    </message>
    <message>
        <source>Add Watch</source>
        <translation>添加监视</translation>
    </message>
    <message>
        <source>Find the Cause</source>
        <translation>查找原因</translation>
    </message>
    <message>
        <source>Global id of the work-item, dimension %1</source>
        <translation>工作项的全局 ID，维度 %1</translation>
    </message>
    <message>
        <source>Step of the work-item</source>
        <translation>工作项的步骤</translation>
    </message>
    <message>
        <source>Work-item</source>
        <translation>工作项</translation>
    </message>
    <message>
        <source>local %1 of group %2</source>
        <translation>工作组 %2，局部 ID %1</translation>
    </message>
    <message>
        <source>step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Data race: work-item %1 writes %2 at line %3, with no barrier between that and this read.</source>
        <translation>数据竞争：工作项 %1 在第 %3 行写入 %2，该写入与此次读取之间没有屏障。</translation>
    </message>
    <message>
        <source>Go to the Write</source>
        <translation>转到写入处</translation>
    </message>
    <message>
        <source>Go Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>This line is run by %1 of %2 work-items.</source>
        <translation>%2 个工作项中有 %1 个执行此行。</translation>
    </message>
    <message>
        <source>The whole group runs this line.</source>
        <translation>整个工作组都执行此行。</translation>
    </message>
    <message>
        <source>%1 to line %2</source>
        <translation>%1 个到第 %2 行</translation>
    </message>
    <message>
        <source>%1 to the end</source>
        <translation>%1 个结束</translation>
    </message>
    <message>
        <source>The work-items part here: %1.</source>
        <translation>工作项在此分岔：%1。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
    <message>
        <source>The record lacks this part of %1 more.</source>
        <translation>另有 %1 个工作项的这一部分未被记录。</translation>
    </message>
    <message>
        <source>Out of date: the source has changed since this was recorded.</source>
        <translation>已过时：记录之后源代码已更改。</translation>
    </message>
    <message>
        <source>Out of date: the launch or the options have changed since this was recorded.</source>
        <translation>已过时：记录之后启动配置或选项已更改。</translation>
    </message>
    <message>
        <source>Debug Again</source>
        <translation>重新调试</translation>
    </message>
    <message>
        <source>Faults that Oclgrind found in this group: %1.</source>
        <translation>Oclgrind 在此工作组中发现的故障：%1 个。</translation>
    </message>
    <message>
        <source>This is Oclgrind&apos;s execution of the launch &apos;%1&apos;, unoptimised.</source>
        <translation>这是 Oclgrind 对启动配置“%1”的执行，未经优化。</translation>
    </message>
    <message>
        <source>Breakpoint</source>
        <translation>断点</translation>
    </message>
    <message>
        <source>Breakpoint if %1</source>
        <translation>断点，条件为 %1</translation>
    </message>
    <message>
        <source>The kernel that is being debugged has no code here.</source>
        <translation>正在调试的内核在此处没有代码。</translation>
    </message>
    <message>
        <source>It stops at line %1.</source>
        <translation>它会停在第 %1 行。</translation>
    </message>
    <message>
        <source>Breakpoint Condition</source>
        <translation>断点条件</translation>
    </message>
    <message>
        <source>Stop at line %1 only if this is true, such as i == 7 &amp;&amp; sum &gt; 0:</source>
        <translation>仅当此条件成立时才停在第 %1 行，例如 i == 7 &amp;&amp; sum &gt; 0：</translation>
    </message>
    <message>
        <source>Remove Breakpoint</source>
        <translation>移除断点</translation>
    </message>
    <message>
        <source>Set Breakpoint</source>
        <translation>设置断点</translation>
    </message>
    <message>
        <source>Run to This Line</source>
        <translation>运行到此行</translation>
    </message>
    <message>
        <source>Run Back to This Line</source>
        <translation>反向运行到此行</translation>
    </message>
    <message>
        <source>This is in another function than the one that is chosen in the call stack.</source>
        <translation>此处不在调用栈中所选的函数内。</translation>
    </message>
    <message>
        <source>The source has changed since this was found, so its line may be another.</source>
        <translation>发现此问题之后源代码已更改，所在行可能已变。</translation>
    </message>
    <message>
        <source>Check Again</source>
        <translation>重新检查</translation>
    </message>
    <message>
        <source>Choose an element first.</source>
        <translation>请先选择一个元素。</translation>
    </message>
    <message>
        <source>Who Wrote This Element?</source>
        <translation>谁写入了此元素？</translation>
    </message>
    <message>
        <source>Find the First NaN</source>
        <translation>查找第一个 NaN</translation>
    </message>
    <message>
        <source>Debug This Finding</source>
        <translation>调试此发现</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>line %1 of %2</source>
        <translation>%2 的第 %1 行</translation>
    </message>
    <message>
        <source>This line is about to make %1 = %2.</source>
        <translation>此行即将使 %1 = %2。</translation>
    </message>
    <message>
        <source>Work-item %1 wrote it at %2:%3.</source>
        <translation>工作项 %1 在 %2:%3 写入了它。</translation>
    </message>
    <message>
        <source>Edit Watch</source>
        <translation>编辑监视</translation>
    </message>
    <message>
        <source>Remove Watch</source>
        <translation>移除监视</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>About this step</source>
        <translation>关于此步</translation>
    </message>
    <message>
        <source>This line</source>
        <translation>此行</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Call stack</source>
        <translation>调用栈</translation>
    </message>
    <message>
        <source>About the record</source>
        <translation>关于此记录</translation>
    </message>
    <message>
        <source>New watch</source>
        <translation>新监视</translation>
    </message>
    <message>
        <source>Add a watch, such as a[i + 1]</source>
        <translation>添加监视，例如 a[i + 1]</translation>
    </message>
    <message>
        <source>This line reads and writes no variable.</source>
        <translation>此行不读写任何变量。</translation>
    </message>
    <message>
        <source>No variable is in scope here.</source>
        <translation>此处作用域内没有变量。</translation>
    </message>
    <message>
        <source>While you debug, a work-item&apos;s variables appear here.</source>
        <translation>调试时，工作项的变量会显示在这里。</translation>
    </message>
    <message>
        <source>No write made %1: %2.</source>
        <translation>没有写入产生 %1：%2。</translation>
    </message>
    <message>
        <source>%1 is computed, and stored nowhere. Ask for one of its parts.</source>
        <translation>%1 是计算得出的，并未存储在任何地方。请查询它的某一部分。</translation>
    </message>
    <message>
        <source>This work-group has not written %1. It is as the group found it.</source>
        <translation>此工作组没有写入过 %1。它仍是工作组开始时的值。</translation>
    </message>
    <message>
        <source>The work-item has not run that line before this step.</source>
        <translation>在此步之前，该工作项没有执行过那一行。</translation>
    </message>
    <message>
        <source>The work-item does not run that line after this step.</source>
        <translation>在此步之后，该工作项不再执行那一行。</translation>
    </message>
    <message>
        <source>Work-item %1 writes %2 here, and no barrier stands between this and work-item %3 using it.</source>
        <translation>工作项 %1 在此写入 %2，而在此处与工作项 %3 使用它之间没有屏障。</translation>
    </message>
    <message>
        <source>%1 = %2 comes from this line of work-item %3.</source>
        <translation>%1 = %2 来自工作项 %3 的这一行。</translation>
    </message>
    <message>
        <source>No work-item has written that element of %1 by then.</source>
        <translation>到那时还没有工作项写入 %1 的该元素。</translation>
    </message>
    <message>
        <source>That element of %1 comes from this line of work-item %2.</source>
        <translation>%1 的该元素来自工作项 %2 的这一行。</translation>
    </message>
    <message>
        <source>Work-item %1 does not run line %2 this time. It goes on here.</source>
        <translation>工作项 %1 这一次不执行第 %2 行。它从这里继续。</translation>
    </message>
    <message>
        <source>Who wrote %1[%2]?</source>
        <translation>谁写入了 %1[%2]？</translation>
    </message>
    <message>
        <source>Prefix sum</source>
        <translation>前缀和</translation>
    </message>
    <message>
        <source>Two bugs: debug from the wrong element to its cause.</source>
        <translation>两个错误：从出错的元素调试到原因。</translation>
    </message>
    <message>
        <source>Write, build, run, debug and compare OpenCL kernels on every driver.</source>
        <translation>在各个驱动上编写、构建、运行、调试和比较 OpenCL 内核。</translation>
    </message>
    <message>
        <source>A folder of filters</source>
        <translation>一个滤镜文件夹</translation>
    </message>
    <message>
        <source>Build All, and rename across a shared header.</source>
        <translation>全部构建，并跨共享头文件重命名。</translation>
    </message>
    <message>
        <source>Other people&apos;s GPUs</source>
        <translation>别人的 GPU</translation>
    </message>
    <message>
        <source>What fails on Intel, and AMD&apos;s registers.</source>
        <translation>在 Intel 上哪里失败，以及 AMD 的寄存器用量。</translation>
    </message>
    <message>
        <source>It is not carried over, since neither %1 nor the source told Kiln the types of its arguments.</source>
        <translation>未能带入该启动，因为 Kiln 从 %1 和源代码中都无法得知其参数的类型。</translation>
    </message>
    <message>
        <source>Times launched</source>
        <translation>启动次数</translation>
    </message>
    <message>
        <source>no clear change</source>
        <translation>无明显变化</translation>
    </message>
    <message>
        <source>A launch of %1 is counted but not kept, since the application cancelled it or ended before its inputs were saved. Skip that launch, or keep more.</source>
        <translation>%1 的某次启动已计数但未保留，因为应用程序取消了它，或在其输入保存之前就已结束。请跳过该次启动，或多保留几次。</translation>
    </message>
    <message>
        <source>Runs an application, and makes a project of each OpenCL program in it, with its real data.</source>
        <translation>运行应用程序，并为其中的每个 OpenCL 程序生成一个带有真实数据的项目。</translation>
    </message>
    <message>
        <source>such as ./app --size 64, or THREADS=4 ./app</source>
        <translation>例如 ./app --size 64，或 THREADS=4 ./app</translation>
    </message>
    <message>
        <source>%1 is still running. Stop it, and close the window when what was recorded is saved?</source>
        <translation>%1 仍在运行。是否停止它，并在已录制的内容保存后关闭窗口？</translation>
    </message>
    <message>
        <source>Kiln is still making the projects. Stop that, and close the window? The next recording to that folder offers to make the rest.</source>
        <translation>Kiln 仍在生成项目。是否停止并关闭窗口？下次录制到该文件夹时，可以生成其余的项目。</translation>
    </message>
    <message>
        <source>Stop and Close</source>
        <translation>停止并关闭</translation>
    </message>
    <message>
        <source>%1 was asked to end. Stop it again to kill it.</source>
        <translation>已请求 %1 结束。再次停止将强制终止它。</translation>
    </message>
    <message>
        <source>The macros in this expression stand for themselves, or for too many others.</source>
        <translation>此表达式中的宏引用了自身，或引用了过多其他宏。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a variable here nor a type whose size the record has.</source>
        <translation>“%1”既不是此处的变量，也不是记录中已知大小的类型。</translation>
    </message>
    <message>
        <source>The line that each runs next: 0 at the end, and grey if it does not run this one.</source>
        <translation>各工作项接下来执行的行：0 表示结束，灰色表示不执行此行。</translation>
    </message>
    <message>
        <source>Profile Again</source>
        <translation>重新剖析</translation>
    </message>
    <message>
        <source>Kernel %1, launch &apos;%2&apos;</source>
        <translation>内核 %1，启动配置“%2”</translation>
    </message>
    <message>
        <source>Counts, not times.</source>
        <translation>这些是计数，不是时间。</translation>
    </message>
    <message>
        <source>Hide the Notes</source>
        <translation>隐藏说明</translation>
    </message>
    <message>
        <source>Notes (%1)</source>
        <translation>说明（%1）</translation>
    </message>
    <message>
        <source>no clear difference</source>
        <translation>无明显差异</translation>
    </message>
    <message>
        <source> variants</source>
        <translation> 个变体</translation>
    </message>
    <message>
        <source>Filter by property or extension</source>
        <translation>按属性或扩展筛选</translation>
    </message>
    <message>
        <source>%1 builds for %2 of the %3 GPUs tried.</source>
        <translation>%1 在所试的 %3 种 GPU 中有 %2 种构建成功。</translation>
    </message>
    <message>
        <source>Argument %1 is %2, as the driver reports it.</source>
        <translation>据驱动报告，参数 %1 的类型为 %2。</translation>
    </message>
    <message>
        <source>Argument %1 is %2, as Kiln reads it in the source.</source>
        <translation>据 Kiln 对源代码的解析，参数 %1 的类型为 %2。</translation>
    </message>
    <message>
        <source>Global size</source>
        <translation>全局大小</translation>
    </message>
    <message>
        <source>Local size</source>
        <translation>局部大小</translation>
    </message>
    <message>
        <source>for GB/s: a number, or %1</source>
        <translation>用于计算 GB/s：数值或 %1</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Filter by command or shortcut</source>
        <translation>按命令或快捷键筛选</translation>
    </message>
    <message>
        <source>Built on %1 of %2</source>
        <translation>%2 个设备中 %1 个构建成功</translation>
    </message>
    <message>
        <source>Filter the tabs</source>
        <translation>筛选标签页</translation>
    </message>
    <message>
        <source>De&amp;vice Properties</source>
        <translation>设备属性(&amp;V)</translation>
    </message>
    <message>
        <source>--%1 %2: give a whole number from 1 to %3.</source>
        <translation>--%1 %2：请指定 1 到 %3 的整数。</translation>
    </message>
    <message>
        <source>%1 has dump, which a launch does not store. Buffers shows it after a run, and kiln-cli run --save %1=FILE saves it.</source>
        <translation>%1 带有 dump，而启动配置不保存它。运行后可在“缓冲区”中查看，或用 kiln-cli run --save %1=FILE 保存。</translation>
    </message>
    <message>
        <source>&amp;Other Panels</source>
        <translation>其他面板(&amp;O)</translation>
    </message>
</context>
</TS>
