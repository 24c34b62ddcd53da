<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<language name="OpenCL C 3.0" section="Sources" version="1" kateversion="5.79" extensions="" license="MIT">
  <highlighting>
    <list name="control">
      <item>break</item><item>case</item><item>continue</item><item>default</item><item>do</item>
      <item>else</item><item>for</item><item>goto</item><item>if</item><item>return</item>
      <item>switch</item><item>while</item>
    </list>
    <list name="keywords">
      <item>const</item><item>enum</item><item>extern</item><item>inline</item><item>pipe</item>
      <item>restrict</item><item>sizeof</item><item>static</item><item>struct</item><item>typedef</item>
      <item>union</item><item>vec_step</item><item>volatile</item><item>__attribute__</item><item>_Static_assert</item>
      <item>_Alignof</item>
    </list>
    <list name="qualifiers">
      <item>kernel</item><item>global</item><item>local</item><item>constant</item><item>private</item>
      <item>generic</item><item>read_only</item><item>write_only</item><item>read_write</item><item>__kernel</item>
      <item>__global</item><item>__local</item><item>__constant</item><item>__private</item><item>__generic</item>
      <item>__read_only</item><item>__write_only</item><item>__read_write</item>
    </list>
    <list name="types">
      <item>char</item><item>char2</item><item>char3</item><item>char4</item><item>char8</item>
      <item>char16</item><item>uchar</item><item>uchar2</item><item>uchar3</item><item>uchar4</item>
      <item>uchar8</item><item>uchar16</item><item>short</item><item>short2</item><item>short3</item>
      <item>short4</item><item>short8</item><item>short16</item><item>ushort</item><item>ushort2</item>
      <item>ushort3</item><item>ushort4</item><item>ushort8</item><item>ushort16</item><item>int</item>
      <item>int2</item><item>int3</item><item>int4</item><item>int8</item><item>int16</item>
      <item>uint</item><item>uint2</item><item>uint3</item><item>uint4</item><item>uint8</item>
      <item>uint16</item><item>long</item><item>long2</item><item>long3</item><item>long4</item>
      <item>long8</item><item>long16</item><item>ulong</item><item>ulong2</item><item>ulong3</item>
      <item>ulong4</item><item>ulong8</item><item>ulong16</item><item>half</item><item>half2</item>
      <item>half3</item><item>half4</item><item>half8</item><item>half16</item><item>float</item>
      <item>float2</item><item>float3</item><item>float4</item><item>float8</item><item>float16</item>
      <item>double</item><item>double2</item><item>double3</item><item>double4</item><item>double8</item>
      <item>double16</item><item>void</item><item>bool</item><item>signed</item><item>unsigned</item>
      <item>size_t</item><item>ptrdiff_t</item><item>intptr_t</item><item>uintptr_t</item><item>sampler_t</item>
      <item>event_t</item><item>queue_t</item><item>ndrange_t</item><item>clk_event_t</item><item>reserve_id_t</item>
      <item>cl_mem_fence_flags</item><item>memory_order</item><item>memory_scope</item><item>kernel_enqueue_flags_t</item><item>clk_profiling_info</item>
      <item>image1d_t</item><item>image1d_array_t</item><item>image1d_buffer_t</item><item>image2d_t</item><item>image2d_array_t</item>
      <item>image2d_depth_t</item><item>image2d_array_depth_t</item><item>image3d_t</item><item>atomic_int</item><item>atomic_uint</item>
      <item>atomic_long</item><item>atomic_ulong</item><item>atomic_float</item><item>atomic_double</item><item>atomic_intptr_t</item>
      <item>atomic_uintptr_t</item><item>atomic_size_t</item><item>atomic_ptrdiff_t</item><item>atomic_flag</item>
    </list>
    <list name="constants">
      <item>true</item><item>false</item><item>NULL</item><item>MAXFLOAT</item><item>HUGE_VALF</item>
      <item>HUGE_VAL</item><item>INFINITY</item><item>NAN</item><item>CHAR_BIT</item><item>SCHAR_MAX</item>
      <item>SCHAR_MIN</item><item>CHAR_MAX</item><item>CHAR_MIN</item><item>UCHAR_MAX</item><item>SHRT_MAX</item>
      <item>SHRT_MIN</item><item>USHRT_MAX</item><item>INT_MAX</item><item>INT_MIN</item><item>UINT_MAX</item>
      <item>LONG_MAX</item><item>LONG_MIN</item><item>ULONG_MAX</item>
    </list>
    <!-- Filled when Kiln starts, from the table of built-in functions. -->
    <list name="builtins"><item>get_global_id</item></list>
    <contexts>
      <context name="Code" attribute="Normal" lineEndContext="#stay">
        <DetectSpaces/>
        <RegExpr String="#\s*if(n?def)?\b" firstNonSpace="true" attribute="Preprocessor" context="Directive" beginRegion="If"/>
        <RegExpr String="#\s*endif\b" firstNonSpace="true" attribute="Preprocessor" context="Directive" endRegion="If"/>
        <RegExpr String="#\s*include\b" firstNonSpace="true" attribute="Preprocessor" context="Include"/>
        <RegExpr String="#\s*\w*" firstNonSpace="true" attribute="Preprocessor" context="Directive"/>
        <keyword String="control" attribute="Control Flow"/>
        <keyword String="keywords" attribute="Keyword"/>
        <keyword String="qualifiers" attribute="Qualifier"/>
        <keyword String="types" attribute="Type"/>
        <keyword String="builtins" attribute="Built-in"/>
        <keyword String="constants" attribute="Constant"/>
        <RegExpr String="\b(CLK_|CL_VERSION_|FLT_|DBL_|HALF_|FP_|M_[A-Z\d]|memory_order_|memory_scope_|__opencl_c_|__[A-Z_]+__)\w*" attribute="Constant"/>
        <DetectIdentifier/>
        <DetectChar char="{" attribute="Normal" beginRegion="Brace"/>
        <DetectChar char="}" attribute="Normal" endRegion="Brace"/>
        <IncludeRules context="Literals"/>
      </context>
      <context name="Literals" attribute="Normal" lineEndContext="#stay">
        <Detect2Chars char="/" char1="/" attribute="Comment" context="Line Comment"/>
        <Detect2Chars char="/" char1="*" attribute="Comment" context="Block Comment" beginRegion="Comment"/>
        <DetectChar char="&quot;" attribute="String" context="String"/>
        <HlCChar attribute="Character"/>
        <RegExpr String="\.?\d([eEpP][+-]|[\w.])*" attribute="Number"/>
      </context>
      <context name="Directive" attribute="Preprocessor" lineEndContext="#pop">
        <LineContinue attribute="Preprocessor"/>
        <DetectIdentifier/>
        <IncludeRules context="Literals"/>
      </context>
      <context name="Include" attribute="Preprocessor" lineEndContext="#pop">
        <RangeDetect char="&lt;" char1="&gt;" attribute="Header"/>
        <RangeDetect char="&quot;" char1="&quot;" attribute="Header"/>
        <IncludeRules context="Literals"/>
      </context>
      <context name="String" attribute="String" lineEndContext="#pop">
        <LineContinue attribute="String"/>
        <HlCStringChar attribute="Escape"/>
        <RegExpr String="%[-+ #0]*\d*(\.\d+)?(v\d+)?(hh|hl|h|l)?[diouxXfFeEgGaAcsp%]" attribute="Escape"/>
        <DetectChar char="&quot;" attribute="String" context="#pop"/>
      </context>
      <context name="Line Comment" attribute="Comment" lineEndContext="#pop">
        <LineContinue attribute="Comment"/>
      </context>
      <context name="Block Comment" attribute="Comment" lineEndContext="#stay">
        <Detect2Chars char="*" char1="/" attribute="Comment" context="#pop" endRegion="Comment"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Normal" defStyleNum="dsNormal"/>
      <itemData name="Control Flow" defStyleNum="dsControlFlow"/>
      <itemData name="Keyword" defStyleNum="dsKeyword"/>
      <itemData name="Qualifier" defStyleNum="dsExtension"/>
      <itemData name="Type" defStyleNum="dsDataType"/>
      <itemData name="Built-in" defStyleNum="dsVariable"/>
      <itemData name="Constant" defStyleNum="dsConstant"/>
      <itemData name="Number" defStyleNum="dsDecVal"/>
      <itemData name="String" defStyleNum="dsString"/>
      <itemData name="Escape" defStyleNum="dsSpecialChar"/>
      <itemData name="Character" defStyleNum="dsChar"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
      <itemData name="Preprocessor" defStyleNum="dsPreprocessor"/>
      <itemData name="Header" defStyleNum="dsImport"/>
    </itemDatas>
  </highlighting>
  <general>
    <comments>
      <comment name="singleLine" start="//"/>
      <comment name="multiLine" start="/*" end="*/" region="Comment"/>
    </comments>
    <keywords casesensitive="1" additionalDeliminator="'&quot;#"/>
  </general>
</language>
