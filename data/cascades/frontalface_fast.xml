<?xml version="1.0"?>
<!--
frontalface_fast: upright faces from 20 x 20 pixels, trained with cascadexml.
Copyright the cascadexml authors, under the BSD 3-Clause licence.
Trained on FairFace (Karkkainen and Joo, CC BY 4.0), on two older public sets of face crops,
one of them OpenCV's, on the backgrounds of face.urtho.net, and on the Penn-Fudan pedestrians.
-->
<!-- cascadexml metadata, version 1
{
  "scaleFactor": "1.1",
  "minNeighbors": "2",
  "minSize": "0 0",
  "maxSize": "0 0",
  "detection": "{\"padding\": 0.1}"
}
-->
<opencv_storage>
<cascade type_id="opencv-cascade-classifier">
  <stageType>BOOST</stageType>
  <featureType>HAAR</featureType>
  <height>20</height>
  <width>20</width>
  <stageParams>
    <maxWeakCount>255</maxWeakCount></stageParams>
  <featureParams>
    <maxCatCount>0</maxCatCount></featureParams>
  <stageNum>15</stageNum>
  <stages>
    <!-- stage 0 -->
    <_>
      <maxWeakCount>7</maxWeakCount>
      <stageThreshold>1.17575705e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>0 -1 0 -1.20956572e-02</internalNodes>
          <leafValues>1.15297925e+00 -1.15297925e+00</leafValues></_>
        <_>
          <internalNodes>0 -1 1 1.00263171e-02</internalNodes>
          <leafValues>-1.61164522e+00 1.61164522e+00</leafValues></_>
        <_>
          <internalNodes>0 -1 2 7.87650980e-03</internalNodes>
          <leafValues>-8.94747972e-01 8.94747972e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3 1.46206282e-02</internalNodes>
          <leafValues>-1.09929872e+00 1.09929872e+00</leafValues></_>
        <_>
          <internalNodes>0 -1 4 1.46300524e-01</internalNodes>
          <leafValues>1.19333577e+00 -1.19333577e+00</leafValues></_>
        <_>
          <internalNodes>0 -1 5 -3.78380157e-02</internalNodes>
          <leafValues>9.14987981e-01 -9.14987981e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 6 -8.44201259e-03</internalNodes>
          <leafValues>8.31368148e-01 -8.31368148e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 1 -->
    <_>
      <maxWeakCount>18</maxWeakCount>
      <stageThreshold>-1.04860771e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>0 -1 7 6.68521039e-03</internalNodes>
          <leafValues>-9.44678247e-01 9.44678247e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 8 4.88022238e-01</internalNodes>
          <leafValues>-1.21038449e+00 1.21038449e+00</leafValues></_>
        <_>
          <internalNodes>0 -1 9 -1.19463746e-02</internalNodes>
          <leafValues>6.89503908e-01 -6.89503908e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 10 5.83271682e-03</internalNodes>
          <leafValues>-9.89280701e-01 9.89280701e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 11 6.54081535e-03</internalNodes>
          <leafValues>-8.71451199e-01 8.71451199e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 12 8.07139464e-03</internalNodes>
          <leafValues>-5.60662806e-01 5.60662806e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 13 5.73685672e-03</internalNodes>
          <leafValues>-7.79505372e-01 7.79505372e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 14 5.11018746e-03</internalNodes>
          <leafValues>-8.44319582e-01 8.44319582e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 15 -1.50795840e-02</internalNodes>
          <leafValues>6.35951042e-01 -6.35951042e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 16 9.72780585e-03</internalNodes>
          <leafValues>-6.27935112e-01 6.27935112e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 17 -2.41055768e-02</internalNodes>
          <leafValues>8.29189241e-01 -8.29189241e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 18 -3.54634002e-02</internalNodes>
          <leafValues>9.27884519e-01 -9.27884519e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 19 -6.76477514e-03</internalNodes>
          <leafValues>9.19063747e-01 -9.19063747e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 20 -9.32855979e-02</internalNodes>
          <leafValues>5.91268599e-01 -5.91268599e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 21 4.55291271e-02</internalNodes>
          <leafValues>9.05970991e-01 -9.05970991e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 22 3.17122638e-02</internalNodes>
          <leafValues>8.72152150e-01 -8.72152150e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 23 1.20487481e-01</internalNodes>
          <leafValues>-1.03470218e+00 1.03470218e+00</leafValues></_>
        <_>
          <internalNodes>0 -1 24 2.10370254e-02</internalNodes>
          <leafValues>7.67818809e-01 -7.67818809e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 2 -->
    <_>
      <maxWeakCount>34</maxWeakCount>
      <stageThreshold>2.57875133e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>0 -1 25 9.86758247e-03</internalNodes>
          <leafValues>5.58822751e-01 -5.58822751e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 26 2.42829114e-01</internalNodes>
          <leafValues>-6.06018901e-01 6.06018901e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 27 -1.56820659e-02</internalNodes>
          <leafValues>6.30954385e-01 -6.30954385e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 28 -2.47311400e-04</internalNodes>
          <leafValues>5.15289366e-01 -5.15289366e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 29 -1.35979839e-02</internalNodes>
          <leafValues>-6.55309737e-01 6.55309737e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 30 1.78172556e-03</internalNodes>
          <leafValues>-6.54024184e-01 6.54024184e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 31 -9.88417491e-03</internalNodes>
          <leafValues>-5.92714846e-01 5.92714846e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 32 -5.36645204e-03</internalNodes>
          <leafValues>6.15098059e-01 -6.15098059e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 33 4.58490103e-03</internalNodes>
          <leafValues>-5.72129667e-01 5.72129667e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 34 -6.04158267e-03</internalNodes>
          <leafValues>-5.76909125e-01 5.76909125e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 35 1.49369463e-02</internalNodes>
          <leafValues>6.85665071e-01 -6.85665071e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 36 2.20130235e-02</internalNodes>
          <leafValues>-5.94967365e-01 5.94967365e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 37 4.57411446e-03</internalNodes>
          <leafValues>-5.74788630e-01 5.74788630e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 38 2.30369568e-01</internalNodes>
          <leafValues>-6.83200240e-01 6.83200240e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 39 1.25685304e-01</internalNodes>
          <leafValues>-6.35229111e-01 6.35229111e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 40 -8.93192366e-03</internalNodes>
          <leafValues>7.40220308e-01 -7.40220308e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 41 4.97596990e-03</internalNodes>
          <leafValues>5.34895420e-01 -5.34895420e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 42 5.17392531e-03</internalNodes>
          <leafValues>-6.37101948e-01 6.37101948e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 43 -1.02109745e-01</internalNodes>
          <leafValues>5.54234624e-01 -5.54234624e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 44 6.87918216e-02</internalNodes>
          <leafValues>7.38840342e-01 -7.38840342e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 45 9.54132713e-03</internalNodes>
          <leafValues>-6.78739548e-01 6.78739548e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 46 -9.82916448e-04</internalNodes>
          <leafValues>5.61369538e-01 -5.61369538e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 47 -1.13259964e-02</internalNodes>
          <leafValues>4.85560030e-01 -4.85560030e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 48 5.32285459e-02</internalNodes>
          <leafValues>5.43232143e-01 -5.43232143e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 49 -4.99699172e-03</internalNodes>
          <leafValues>-5.72099984e-01 5.72099984e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 50 -4.16806294e-03</internalNodes>
          <leafValues>6.69951379e-01 -6.69951379e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 51 2.38826107e-02</internalNodes>
          <leafValues>7.79504180e-01 -7.79504180e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 52 -2.91493814e-03</internalNodes>
          <leafValues>5.44067979e-01 -5.44067979e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 53 1.20046958e-02</internalNodes>
          <leafValues>4.72822815e-01 -4.72822815e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 54 -5.36849070e-03</internalNodes>
          <leafValues>-6.52616620e-01 6.52616620e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 55 4.76819985e-02</internalNodes>
          <leafValues>-6.19392753e-01 6.19392753e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 56 2.35595405e-02</internalNodes>
          <leafValues>-6.64355695e-01 6.64355695e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 57 9.97062624e-02</internalNodes>
          <leafValues>5.26188374e-01 -5.26188374e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 58 -1.62355639e-02</internalNodes>
          <leafValues>-6.57296836e-01 6.57296836e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 3 -->
    <_>
      <maxWeakCount>50</maxWeakCount>
      <stageThreshold>-1.46675336e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>0 -1 59 -2.64558531e-02</internalNodes>
          <leafValues>3.37807268e-01 -2.08555952e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 60 5.06234989e-02</internalNodes>
          <leafValues>-2.80182391e-01 1.76010326e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 61 1.18828909e-02</internalNodes>
          <leafValues>-3.14125955e-01 1.54741779e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 62 3.60861683e-04</internalNodes>
          <leafValues>9.55781937e-02 -3.59665960e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 63 8.06363299e-03</internalNodes>
          <leafValues>-1.23587340e-01 2.69622982e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 64 -8.08737725e-02</internalNodes>
          <leafValues>2.74000466e-01 -1.20854639e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 65 -1.79407839e-03</internalNodes>
          <leafValues>-3.94335955e-01 8.20153430e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 66 -9.34622064e-03</internalNodes>
          <leafValues>-3.97227347e-01 6.76987320e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 67 -3.40383122e-05</internalNodes>
          <leafValues>9.27572772e-02 -2.72583127e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 68 3.83370891e-02</internalNodes>
          <leafValues>6.18539527e-02 -4.15924013e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 69 -5.65874875e-02</internalNodes>
          <leafValues>-4.03975606e-01 6.56244755e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 70 -6.51804730e-03</internalNodes>
          <leafValues>1.00384846e-01 -2.56302863e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 71 1.19322203e-02</internalNodes>
          <leafValues>-6.10794127e-02 3.76038790e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 72 -2.73809433e-01</internalNodes>
          <leafValues>3.51070851e-01 -6.82124272e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 73 -1.39260031e-02</internalNodes>
          <leafValues>3.19170773e-01 -7.78384581e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 74 -2.14185193e-03</internalNodes>
          <leafValues>1.57975540e-01 -1.48152173e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 75 1.12646376e-03</internalNodes>
          <leafValues>-3.31527650e-01 7.89606646e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 76 1.36624044e-03</internalNodes>
          <leafValues>6.95535094e-02 -2.97612906e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 77 2.87409918e-03</internalNodes>
          <leafValues>4.85645384e-02 -4.27140802e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 78 -2.40597501e-02</internalNodes>
          <leafValues>-4.47467327e-01 4.51001041e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 79 -6.12817053e-03</internalNodes>
          <leafValues>-4.62871552e-01 4.24471907e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 80 3.32020335e-02</internalNodes>
          <leafValues>6.24766462e-02 -3.79067570e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 81 -1.03480872e-02</internalNodes>
          <leafValues>1.85313120e-01 -1.12689212e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 82 -1.33154364e-02</internalNodes>
          <leafValues>2.09152222e-01 -1.01758517e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 83 -1.63225876e-03</internalNodes>
          <leafValues>-4.04347479e-01 5.12589402e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 84 2.32415982e-02</internalNodes>
          <leafValues>4.76696491e-02 -3.71588379e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 85 -1.55477906e-02</internalNodes>
          <leafValues>3.11821967e-01 -6.33916333e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 86 -6.44118618e-03</internalNodes>
          <leafValues>-3.37907642e-01 6.05279692e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 87 1.36654545e-02</internalNodes>
          <leafValues>-4.88480292e-02 4.27822232e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 88 2.56051449e-03</internalNodes>
          <leafValues>6.99998513e-02 -2.84737229e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 89 -1.53231956e-02</internalNodes>
          <leafValues>-3.64622712e-01 5.21381870e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 90 -5.74631244e-03</internalNodes>
          <leafValues>1.54147223e-01 -1.30081147e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 91 -8.83060917e-02</internalNodes>
          <leafValues>3.64465743e-01 -4.79780659e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 92 -5.21844765e-03</internalNodes>
          <leafValues>2.90960580e-01 -6.18226640e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 93 2.48937048e-02</internalNodes>
          <leafValues>5.41875996e-02 -3.33152920e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 94 -4.62660976e-02</internalNodes>
          <leafValues>-4.12322730e-01 3.86453420e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 95 6.37600943e-03</internalNodes>
          <leafValues>3.93162593e-02 -4.00172144e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 96 3.58053744e-02</internalNodes>
          <leafValues>6.23768196e-02 -2.97349304e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 97 -4.29570861e-03</internalNodes>
          <leafValues>-3.99262279e-01 3.63106802e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 98 -8.08524340e-03</internalNodes>
          <leafValues>1.36441782e-01 -1.11506708e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 99 8.34822096e-03</internalNodes>
          <leafValues>-3.33796024e-01 4.80374508e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 100 -7.80835748e-02</internalNodes>
          <leafValues>-3.78657132e-01 4.35210392e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 101 -1.34299472e-02</internalNodes>
          <leafValues>2.45683700e-01 -6.77033663e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 102 -8.22611526e-03</internalNodes>
          <leafValues>-3.42807919e-01 5.71326911e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 103 3.94270569e-03</internalNodes>
          <leafValues>-8.03920031e-02 1.70452699e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 104 -6.09420193e-03</internalNodes>
          <leafValues>-3.98413718e-01 3.82524095e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 105 3.62951867e-02</internalNodes>
          <leafValues>3.55173834e-02 -3.86556506e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 106 -5.90393040e-03</internalNodes>
          <leafValues>-2.93384612e-01 4.54770327e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 107 -5.23127429e-03</internalNodes>
          <leafValues>2.27850661e-01 -6.29020333e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 108 4.57350456e-04</internalNodes>
          <leafValues>-1.23409465e-01 1.12080134e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 4 -->
    <_>
      <maxWeakCount>100</maxWeakCount>
      <stageThreshold>-1.19542909e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>0 -1 109 -2.64558531e-02</internalNodes>
          <leafValues>3.37807268e-01 -2.08555952e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 110 5.06234989e-02</internalNodes>
          <leafValues>-2.80182391e-01 1.76010326e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 111 1.18828909e-02</internalNodes>
          <leafValues>-3.14125955e-01 1.54741779e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 112 3.60861683e-04</internalNodes>
          <leafValues>9.55781937e-02 -3.59665960e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 113 8.06363299e-03</internalNodes>
          <leafValues>-1.23587340e-01 2.69622982e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 114 -8.08737725e-02</internalNodes>
          <leafValues>2.74000466e-01 -1.20854639e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 115 -1.79407839e-03</internalNodes>
          <leafValues>-3.94335955e-01 8.20153430e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 116 -9.34622064e-03</internalNodes>
          <leafValues>-3.97227347e-01 6.76987320e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 117 -3.40383122e-05</internalNodes>
          <leafValues>9.27572772e-02 -2.72583127e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 118 3.83370891e-02</internalNodes>
          <leafValues>6.18539527e-02 -4.15924013e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 119 -5.65874875e-02</internalNodes>
          <leafValues>-4.03975606e-01 6.56244755e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 120 -6.51804730e-03</internalNodes>
          <leafValues>1.00384846e-01 -2.56302863e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 121 1.19322203e-02</internalNodes>
          <leafValues>-6.10794127e-02 3.76038790e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 122 -2.73809433e-01</internalNodes>
          <leafValues>3.51070851e-01 -6.82124272e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 123 -1.39260031e-02</internalNodes>
          <leafValues>3.19170773e-01 -7.78384581e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 124 -2.14185193e-03</internalNodes>
          <leafValues>1.57975540e-01 -1.48152173e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 125 1.12646376e-03</internalNodes>
          <leafValues>-3.31527650e-01 7.89606646e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 126 1.36624044e-03</internalNodes>
          <leafValues>6.95535094e-02 -2.97612906e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 127 2.87409918e-03</internalNodes>
          <leafValues>4.85645384e-02 -4.27140802e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 128 -2.40597501e-02</internalNodes>
          <leafValues>-4.47467327e-01 4.51001041e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 129 -6.12817053e-03</internalNodes>
          <leafValues>-4.62871552e-01 4.24471907e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 130 3.32020335e-02</internalNodes>
          <leafValues>6.24766462e-02 -3.79067570e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 131 -1.03480872e-02</internalNodes>
          <leafValues>1.85313120e-01 -1.12689212e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 132 -1.33154364e-02</internalNodes>
          <leafValues>2.09152222e-01 -1.01758517e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 133 -1.63225876e-03</internalNodes>
          <leafValues>-4.04347479e-01 5.12589402e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 134 2.32415982e-02</internalNodes>
          <leafValues>4.76696491e-02 -3.71588379e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 135 -1.55477906e-02</internalNodes>
          <leafValues>3.11821967e-01 -6.33916333e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 136 -6.44118618e-03</internalNodes>
          <leafValues>-3.37907642e-01 6.05279692e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 137 1.36654545e-02</internalNodes>
          <leafValues>-4.88480292e-02 4.27822232e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 138 2.56051449e-03</internalNodes>
          <leafValues>6.99998513e-02 -2.84737229e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 139 -1.53231956e-02</internalNodes>
          <leafValues>-3.64622712e-01 5.21381870e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 140 -5.74631244e-03</internalNodes>
          <leafValues>1.54147223e-01 -1.30081147e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 141 -8.83060917e-02</internalNodes>
          <leafValues>3.64465743e-01 -4.79780659e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 142 -5.21844765e-03</internalNodes>
          <leafValues>2.90960580e-01 -6.18226640e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 143 2.48937048e-02</internalNodes>
          <leafValues>5.41875996e-02 -3.33152920e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 144 -4.62660976e-02</internalNodes>
          <leafValues>-4.12322730e-01 3.86453420e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 145 6.37600943e-03</internalNodes>
          <leafValues>3.93162593e-02 -4.00172144e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 146 3.58053744e-02</internalNodes>
          <leafValues>6.23768196e-02 -2.97349304e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 147 -4.29570861e-03</internalNodes>
          <leafValues>-3.99262279e-01 3.63106802e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 148 -8.08524340e-03</internalNodes>
          <leafValues>1.36441782e-01 -1.11506708e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 149 8.34822096e-03</internalNodes>
          <leafValues>-3.33796024e-01 4.80374508e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 150 -7.80835748e-02</internalNodes>
          <leafValues>-3.78657132e-01 4.35210392e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 151 -1.34299472e-02</internalNodes>
          <leafValues>2.45683700e-01 -6.77033663e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 152 -8.22611526e-03</internalNodes>
          <leafValues>-3.42807919e-01 5.71326911e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 153 3.94270569e-03</internalNodes>
          <leafValues>-8.03920031e-02 1.70452699e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 154 -6.09420193e-03</internalNodes>
          <leafValues>-3.98413718e-01 3.82524095e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 155 3.62951867e-02</internalNodes>
          <leafValues>3.55173834e-02 -3.86556506e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 156 -5.90393040e-03</internalNodes>
          <leafValues>-2.93384612e-01 4.54770327e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 157 -5.23127429e-03</internalNodes>
          <leafValues>2.27850661e-01 -6.29020333e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 158 4.57350456e-04</internalNodes>
          <leafValues>-1.23409465e-01 1.12080134e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 159 -4.94883955e-03</internalNodes>
          <leafValues>-3.59168142e-01 4.41364087e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 160 -4.49690130e-03</internalNodes>
          <leafValues>-4.38039839e-01 3.99821438e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 161 -5.61560178e-03</internalNodes>
          <leafValues>2.67214119e-01 -6.37051910e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 162 4.26885337e-01</internalNodes>
          <leafValues>-4.43554893e-02 3.55562359e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 163 4.82720369e-03</internalNodes>
          <leafValues>-4.79469262e-02 2.60834068e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 164 -1.53417396e-03</internalNodes>
          <leafValues>1.12664513e-01 -1.37108266e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 165 2.48791371e-03</internalNodes>
          <leafValues>-1.54046446e-01 1.00733072e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 166 -1.71786640e-03</internalNodes>
          <leafValues>-3.61162126e-01 4.13110256e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 167 3.73878819e-03</internalNodes>
          <leafValues>-7.24072307e-02 2.00967327e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 168 2.87673883e-02</internalNodes>
          <leafValues>4.11522761e-02 -3.56306523e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 169 3.32512753e-03</internalNodes>
          <leafValues>4.06338498e-02 -3.13280612e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 170 1.10562131e-01</internalNodes>
          <leafValues>3.05040367e-02 -4.36774462e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 171 8.92244652e-02</internalNodes>
          <leafValues>-4.10434827e-02 3.62302333e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 172 3.47158387e-02</internalNodes>
          <leafValues>3.60135697e-02 -3.39065611e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 173 5.71008492e-03</internalNodes>
          <leafValues>4.31996770e-02 -2.87985474e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 174 3.56814614e-03</internalNodes>
          <leafValues>-8.35650787e-02 1.53194830e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 175 -3.27061154e-02</internalNodes>
          <leafValues>-3.11658740e-01 5.18393591e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 176 -6.81274012e-03</internalNodes>
          <leafValues>2.49614760e-01 -5.09302504e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 177 -2.67471559e-02</internalNodes>
          <leafValues>-3.38353693e-01 3.90707552e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 178 6.40494749e-04</internalNodes>
          <leafValues>5.62866405e-02 -2.16579095e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 179 -3.84708820e-03</internalNodes>
          <leafValues>1.63236603e-01 -7.20713213e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 180 -7.90626183e-03</internalNodes>
          <leafValues>1.47224799e-01 -1.11757882e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 181 -4.60420400e-02</internalNodes>
          <leafValues>-2.92274952e-01 4.34277169e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 182 9.64094419e-03</internalNodes>
          <leafValues>4.64189015e-02 -2.88247138e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 183 9.13855154e-03</internalNodes>
          <leafValues>4.16601226e-02 -3.21905613e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 184 -2.07278971e-03</internalNodes>
          <leafValues>-2.65383035e-01 4.09607962e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 185 3.79087962e-03</internalNodes>
          <leafValues>-6.56965300e-02 1.81517407e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 186 -5.02627296e-03</internalNodes>
          <leafValues>2.25451067e-01 -7.51295909e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 187 3.92423719e-02</internalNodes>
          <leafValues>3.61408442e-02 -3.73482585e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 188 -4.99954401e-03</internalNodes>
          <leafValues>1.35368481e-01 -7.44827539e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 189 -4.84262453e-03</internalNodes>
          <leafValues>-3.14111441e-01 3.81829739e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 190 -5.31152729e-03</internalNodes>
          <leafValues>-2.95371205e-01 4.08089794e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 191 -6.77547511e-03</internalNodes>
          <leafValues>-4.10651207e-01 2.61930227e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 192 1.31093906e-02</internalNodes>
          <leafValues>2.56660916e-02 -4.17281121e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 193 -2.94064777e-03</internalNodes>
          <leafValues>1.61841512e-01 -6.85143694e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 194 3.64781427e-03</internalNodes>
          <leafValues>-4.25981656e-02 2.41940647e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 195 -1.77450059e-03</internalNodes>
          <leafValues>1.63827956e-01 -6.80689961e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 196 -4.53651790e-03</internalNodes>
          <leafValues>-2.11012959e-01 5.75917140e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 197 9.40173771e-03</internalNodes>
          <leafValues>5.01548424e-02 -2.03963295e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 198 1.36425823e-03</internalNodes>
          <leafValues>4.88741584e-02 -2.08634496e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 199 -6.82651997e-03</internalNodes>
          <leafValues>-4.11480427e-01 2.25560591e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 200 6.00522235e-02</internalNodes>
          <leafValues>2.69859396e-02 -3.41405123e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 201 -6.77288091e-03</internalNodes>
          <leafValues>-2.75221199e-01 3.39081958e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 202 1.80483842e-03</internalNodes>
          <leafValues>-5.30674532e-02 1.93111271e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 203 2.87783099e-03</internalNodes>
          <leafValues>3.51858400e-02 -2.90335000e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 204 -1.85895048e-03</internalNodes>
          <leafValues>1.39583454e-01 -6.20715693e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 205 -2.99791172e-02</internalNodes>
          <leafValues>5.81075624e-02 -1.83215350e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 206 -2.76249349e-02</internalNodes>
          <leafValues>1.25763446e-01 -7.78138340e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 207 -1.94710158e-02</internalNodes>
          <leafValues>-3.17079395e-01 3.17985527e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 208 -3.33394553e-03</internalNodes>
          <leafValues>1.61437780e-01 -5.82528338e-02</leafValues></_></weakClassifiers></_>
    <!-- stage 5 -->
    <_>
      <maxWeakCount>170</maxWeakCount>
      <stageThreshold>-8.67683828e-01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>0 -1 209 -2.64558531e-02</internalNodes>
          <leafValues>3.37807268e-01 -2.08555952e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 210 5.06234989e-02</internalNodes>
          <leafValues>-2.80182391e-01 1.76010326e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 211 1.18828909e-02</internalNodes>
          <leafValues>-3.14125955e-01 1.54741779e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 212 3.60861683e-04</internalNodes>
          <leafValues>9.55781937e-02 -3.59665960e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 213 8.06363299e-03</internalNodes>
          <leafValues>-1.23587340e-01 2.69622982e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 214 -8.08737725e-02</internalNodes>
          <leafValues>2.74000466e-01 -1.20854639e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 215 -1.79407839e-03</internalNodes>
          <leafValues>-3.94335955e-01 8.20153430e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 216 -9.34622064e-03</internalNodes>
          <leafValues>-3.97227347e-01 6.76987320e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 217 -3.40383122e-05</internalNodes>
          <leafValues>9.27572772e-02 -2.72583127e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 218 3.83370891e-02</internalNodes>
          <leafValues>6.18539527e-02 -4.15924013e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 219 -5.65874875e-02</internalNodes>
          <leafValues>-4.03975606e-01 6.56244755e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 220 -6.51804730e-03</internalNodes>
          <leafValues>1.00384846e-01 -2.56302863e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 221 1.19322203e-02</internalNodes>
          <leafValues>-6.10794127e-02 3.76038790e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 222 -2.73809433e-01</internalNodes>
          <leafValues>3.51070851e-01 -6.82124272e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 223 -1.39260031e-02</internalNodes>
          <leafValues>3.19170773e-01 -7.78384581e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 224 -2.14185193e-03</internalNodes>
          <leafValues>1.57975540e-01 -1.48152173e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 225 1.12646376e-03</internalNodes>
          <leafValues>-3.31527650e-01 7.89606646e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 226 1.36624044e-03</internalNodes>
          <leafValues>6.95535094e-02 -2.97612906e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 227 2.87409918e-03</internalNodes>
          <leafValues>4.85645384e-02 -4.27140802e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 228 -2.40597501e-02</internalNodes>
          <leafValues>-4.47467327e-01 4.51001041e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 229 -6.12817053e-03</internalNodes>
          <leafValues>-4.62871552e-01 4.24471907e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 230 3.32020335e-02</internalNodes>
          <leafValues>6.24766462e-02 -3.79067570e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 231 -1.03480872e-02</internalNodes>
          <leafValues>1.85313120e-01 -1.12689212e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 232 -1.33154364e-02</internalNodes>
          <leafValues>2.09152222e-01 -1.01758517e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 233 -1.63225876e-03</internalNodes>
          <leafValues>-4.04347479e-01 5.12589402e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 234 2.32415982e-02</internalNodes>
          <leafValues>4.76696491e-02 -3.71588379e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 235 -1.55477906e-02</internalNodes>
          <leafValues>3.11821967e-01 -6.33916333e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 236 -6.44118618e-03</internalNodes>
          <leafValues>-3.37907642e-01 6.05279692e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 237 1.36654545e-02</internalNodes>
          <leafValues>-4.88480292e-02 4.27822232e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 238 2.56051449e-03</internalNodes>
          <leafValues>6.99998513e-02 -2.84737229e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 239 -1.53231956e-02</internalNodes>
          <leafValues>-3.64622712e-01 5.21381870e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 240 -5.74631244e-03</internalNodes>
          <leafValues>1.54147223e-01 -1.30081147e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 241 -8.83060917e-02</internalNodes>
          <leafValues>3.64465743e-01 -4.79780659e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 242 -5.21844765e-03</internalNodes>
          <leafValues>2.90960580e-01 -6.18226640e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 243 2.48937048e-02</internalNodes>
          <leafValues>5.41875996e-02 -3.33152920e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 244 -4.62660976e-02</internalNodes>
          <leafValues>-4.12322730e-01 3.86453420e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 245 6.37600943e-03</internalNodes>
          <leafValues>3.93162593e-02 -4.00172144e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 246 3.58053744e-02</internalNodes>
          <leafValues>6.23768196e-02 -2.97349304e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 247 -4.29570861e-03</internalNodes>
          <leafValues>-3.99262279e-01 3.63106802e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 248 -8.08524340e-03</internalNodes>
          <leafValues>1.36441782e-01 -1.11506708e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 249 8.34822096e-03</internalNodes>
          <leafValues>-3.33796024e-01 4.80374508e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 250 -7.80835748e-02</internalNodes>
          <leafValues>-3.78657132e-01 4.35210392e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 251 -1.34299472e-02</internalNodes>
          <leafValues>2.45683700e-01 -6.77033663e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 252 -8.22611526e-03</internalNodes>
          <leafValues>-3.42807919e-01 5.71326911e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 253 3.94270569e-03</internalNodes>
          <leafValues>-8.03920031e-02 1.70452699e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 254 -6.09420193e-03</internalNodes>
          <leafValues>-3.98413718e-01 3.82524095e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 255 3.62951867e-02</internalNodes>
          <leafValues>3.55173834e-02 -3.86556506e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 256 -5.90393040e-03</internalNodes>
          <leafValues>-2.93384612e-01 4.54770327e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 257 -5.23127429e-03</internalNodes>
          <leafValues>2.27850661e-01 -6.29020333e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 258 4.57350456e-04</internalNodes>
          <leafValues>-1.23409465e-01 1.12080134e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 259 -4.94883955e-03</internalNodes>
          <leafValues>-3.59168142e-01 4.41364087e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 260 -4.49690130e-03</internalNodes>
          <leafValues>-4.38039839e-01 3.99821438e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 261 -5.61560178e-03</internalNodes>
          <leafValues>2.67214119e-01 -6.37051910e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 262 4.26885337e-01</internalNodes>
          <leafValues>-4.43554893e-02 3.55562359e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 263 4.82720369e-03</internalNodes>
          <leafValues>-4.79469262e-02 2.60834068e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 264 -1.53417396e-03</internalNodes>
          <leafValues>1.12664513e-01 -1.37108266e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 265 2.48791371e-03</internalNodes>
          <leafValues>-1.54046446e-01 1.00733072e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 266 -1.71786640e-03</internalNodes>
          <leafValues>-3.61162126e-01 4.13110256e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 267 3.73878819e-03</internalNodes>
          <leafValues>-7.24072307e-02 2.00967327e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 268 2.87673883e-02</internalNodes>
          <leafValues>4.11522761e-02 -3.56306523e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 269 3.32512753e-03</internalNodes>
          <leafValues>4.06338498e-02 -3.13280612e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 270 1.10562131e-01</internalNodes>
          <leafValues>3.05040367e-02 -4.36774462e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 271 8.92244652e-02</internalNodes>
          <leafValues>-4.10434827e-02 3.62302333e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 272 3.47158387e-02</internalNodes>
          <leafValues>3.60135697e-02 -3.39065611e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 273 5.71008492e-03</internalNodes>
          <leafValues>4.31996770e-02 -2.87985474e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 274 3.56814614e-03</internalNodes>
          <leafValues>-8.35650787e-02 1.53194830e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 275 -3.27061154e-02</internalNodes>
          <leafValues>-3.11658740e-01 5.18393591e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 276 -6.81274012e-03</internalNodes>
          <leafValues>2.49614760e-01 -5.09302504e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 277 -2.67471559e-02</internalNodes>
          <leafValues>-3.38353693e-01 3.90707552e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 278 6.40494749e-04</internalNodes>
          <leafValues>5.62866405e-02 -2.16579095e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 279 -3.84708820e-03</internalNodes>
          <leafValues>1.63236603e-01 -7.20713213e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 280 -7.90626183e-03</internalNodes>
          <leafValues>1.47224799e-01 -1.11757882e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 281 -4.60420400e-02</internalNodes>
          <leafValues>-2.92274952e-01 4.34277169e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 282 9.64094419e-03</internalNodes>
          <leafValues>4.64189015e-02 -2.88247138e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 283 9.13855154e-03</internalNodes>
          <leafValues>4.16601226e-02 -3.21905613e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 284 -2.07278971e-03</internalNodes>
          <leafValues>-2.65383035e-01 4.09607962e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 285 3.79087962e-03</internalNodes>
          <leafValues>-6.56965300e-02 1.81517407e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 286 -5.02627296e-03</internalNodes>
          <leafValues>2.25451067e-01 -7.51295909e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 287 3.92423719e-02</internalNodes>
          <leafValues>3.61408442e-02 -3.73482585e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 288 -4.99954401e-03</internalNodes>
          <leafValues>1.35368481e-01 -7.44827539e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 289 -4.84262453e-03</internalNodes>
          <leafValues>-3.14111441e-01 3.81829739e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 290 -5.31152729e-03</internalNodes>
          <leafValues>-2.95371205e-01 4.08089794e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 291 -6.77547511e-03</internalNodes>
          <leafValues>-4.10651207e-01 2.61930227e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 292 1.31093906e-02</internalNodes>
          <leafValues>2.56660916e-02 -4.17281121e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 293 -2.94064777e-03</internalNodes>
          <leafValues>1.61841512e-01 -6.85143694e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 294 3.64781427e-03</internalNodes>
          <leafValues>-4.25981656e-02 2.41940647e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 295 -1.77450059e-03</internalNodes>
          <leafValues>1.63827956e-01 -6.80689961e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 296 -4.53651790e-03</internalNodes>
          <leafValues>-2.11012959e-01 5.75917140e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 297 9.40173771e-03</internalNodes>
          <leafValues>5.01548424e-02 -2.03963295e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 298 1.36425823e-03</internalNodes>
          <leafValues>4.88741584e-02 -2.08634496e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 299 -6.82651997e-03</internalNodes>
          <leafValues>-4.11480427e-01 2.25560591e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 300 6.00522235e-02</internalNodes>
          <leafValues>2.69859396e-02 -3.41405123e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 301 -6.77288091e-03</internalNodes>
          <leafValues>-2.75221199e-01 3.39081958e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 302 1.80483842e-03</internalNodes>
          <leafValues>-5.30674532e-02 1.93111271e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 303 2.87783099e-03</internalNodes>
          <leafValues>3.51858400e-02 -2.90335000e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 304 -1.85895048e-03</internalNodes>
          <leafValues>1.39583454e-01 -6.20715693e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 305 -2.99791172e-02</internalNodes>
          <leafValues>5.81075624e-02 -1.83215350e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 306 -2.76249349e-02</internalNodes>
          <leafValues>1.25763446e-01 -7.78138340e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 307 -1.94710158e-02</internalNodes>
          <leafValues>-3.17079395e-01 3.17985527e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 308 -3.33394553e-03</internalNodes>
          <leafValues>1.61437780e-01 -5.82528338e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 309 -8.90949368e-03</internalNodes>
          <leafValues>1.06668755e-01 -1.14398785e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 310 4.65907715e-03</internalNodes>
          <leafValues>4.05328199e-02 -2.60292619e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 311 -9.58889909e-03</internalNodes>
          <leafValues>-4.22838777e-01 2.75784992e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 312 -7.51404511e-03</internalNodes>
          <leafValues>1.56572968e-01 -5.86450212e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 313 -5.81889898e-02</internalNodes>
          <leafValues>1.91076204e-01 -4.82951179e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 314 -2.57314509e-03</internalNodes>
          <leafValues>1.76525682e-01 -5.59261702e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 315 2.00042296e-02</internalNodes>
          <leafValues>3.63346227e-02 -2.85964131e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 316 7.36624841e-03</internalNodes>
          <leafValues>3.28007191e-02 -2.61187166e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 317 -1.18775055e-01</internalNodes>
          <leafValues>-2.76240259e-01 3.81322578e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 318 2.29493948e-03</internalNodes>
          <leafValues>-6.75019324e-02 1.32965133e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 319 -4.42905165e-02</internalNodes>
          <leafValues>-3.14153939e-01 2.70997565e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 320 2.17950623e-03</internalNodes>
          <leafValues>-6.60194531e-02 1.47176012e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 321 1.46154407e-03</internalNodes>
          <leafValues>-4.17127199e-02 2.09490910e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 322 -6.54276088e-02</internalNodes>
          <leafValues>-2.29266450e-01 4.11722846e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 323 -3.59922205e-03</internalNodes>
          <leafValues>-2.06780583e-01 4.33836170e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 324 9.42169968e-03</internalNodes>
          <leafValues>4.25936319e-02 -2.63864249e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 325 -1.59488025e-03</internalNodes>
          <leafValues>6.59217685e-02 -1.66687116e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 326 -3.34653957e-03</internalNodes>
          <leafValues>-2.98959613e-01 2.88616270e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 327 1.02838688e-02</internalNodes>
          <leafValues>3.41162719e-02 -2.52429873e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 328 8.11377191e-04</internalNodes>
          <leafValues>-8.25198740e-02 9.63735431e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 329 -2.78717838e-02</internalNodes>
          <leafValues>-3.22094381e-01 2.78163422e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 330 -3.40209412e-03</internalNodes>
          <leafValues>1.60281122e-01 -5.90621419e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 331 -1.52696331e-03</internalNodes>
          <leafValues>1.23804420e-01 -7.26067945e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 332 1.53091133e-01</internalNodes>
          <leafValues>-3.46467234e-02 3.03110957e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 333 -5.80851734e-03</internalNodes>
          <leafValues>9.13186520e-02 -9.58021730e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 334 2.55511235e-03</internalNodes>
          <leafValues>3.47673707e-02 -2.23132804e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 335 -5.11864293e-03</internalNodes>
          <leafValues>-3.71038705e-01 2.10745968e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 336 -2.95469654e-03</internalNodes>
          <leafValues>1.55901134e-01 -5.29551134e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 337 1.73192425e-03</internalNodes>
          <leafValues>3.92310806e-02 -2.59104818e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 338 -1.81817345e-03</internalNodes>
          <leafValues>9.45699438e-02 -8.63574743e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 339 1.83318765e-03</internalNodes>
          <leafValues>-3.60155068e-02 2.26841107e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 340 -4.71146330e-02</internalNodes>
          <leafValues>-2.80834258e-01 3.43352444e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 341 4.04187292e-03</internalNodes>
          <leafValues>3.62139009e-02 -2.12821871e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 342 -8.05094489e-04</internalNodes>
          <leafValues>1.26373202e-01 -6.03683516e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 343 -2.97200773e-03</internalNodes>
          <leafValues>1.07781149e-01 -6.89811930e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 344 4.37037554e-03</internalNodes>
          <leafValues>3.73488665e-02 -2.55655289e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 345 -4.00310475e-03</internalNodes>
          <leafValues>-2.98607945e-01 2.56573632e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 346 -4.98516904e-03</internalNodes>
          <leafValues>1.71102032e-01 -4.83312458e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 347 1.36444755e-02</internalNodes>
          <leafValues>3.19674723e-02 -2.62816787e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 348 -1.83433644e-03</internalNodes>
          <leafValues>1.43826649e-01 -5.23163266e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 349 3.36674377e-02</internalNodes>
          <leafValues>2.55183280e-02 -2.91224092e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 350 -8.69988278e-03</internalNodes>
          <leafValues>2.15011284e-01 -3.13671827e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 351 -8.99957959e-03</internalNodes>
          <leafValues>-2.71805853e-01 2.93830093e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 352 -3.18746939e-02</internalNodes>
          <leafValues>-3.14234108e-01 2.65877098e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 353 -1.26169622e-03</internalNodes>
          <leafValues>8.18539411e-02 -8.00002068e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 354 -3.66646126e-02</internalNodes>
          <leafValues>2.63331056e-01 -2.61221863e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 355 1.18078552e-02</internalNodes>
          <leafValues>1.73619390e-02 -4.52193111e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 356 8.81430041e-03</internalNodes>
          <leafValues>-3.47710289e-02 2.15181932e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 357 -8.71376507e-03</internalNodes>
          <leafValues>2.19137743e-01 -3.74365747e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 358 2.05669329e-02</internalNodes>
          <leafValues>4.11009490e-02 -1.95086151e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 359 6.00808649e-04</internalNodes>
          <leafValues>-8.88187662e-02 6.69339076e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 360 -1.70564950e-02</internalNodes>
          <leafValues>-3.32231760e-01 2.79547777e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 361 -3.97706479e-02</internalNodes>
          <leafValues>-3.76149565e-01 2.51028314e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 362 1.78741326e-03</internalNodes>
          <leafValues>-1.24674395e-01 5.83356209e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 363 -1.01684825e-02</internalNodes>
          <leafValues>-2.53332973e-01 2.61117686e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 364 1.26264572e-01</internalNodes>
          <leafValues>-2.62845159e-02 2.45506302e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 365 1.30997947e-03</internalNodes>
          <leafValues>-7.02517182e-02 1.12043492e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 366 -5.00742439e-03</internalNodes>
          <leafValues>-2.16485977e-01 3.07756700e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 367 -1.08557858e-01</internalNodes>
          <leafValues>-3.39190394e-01 2.05698647e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 368 2.66716816e-03</internalNodes>
          <leafValues>6.35614842e-02 -1.16309412e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 369 -6.42903615e-03</internalNodes>
          <leafValues>9.53505710e-02 -7.43777603e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 370 -2.66675800e-02</internalNodes>
          <leafValues>6.21362738e-02 -8.17240551e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 371 2.15366296e-03</internalNodes>
          <leafValues>-4.14468795e-02 1.57018438e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 372 4.07859590e-03</internalNodes>
          <leafValues>-4.39775437e-02 1.48281306e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 373 9.65930521e-02</internalNodes>
          <leafValues>-2.76821461e-02 3.34325671e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 374 5.98625466e-03</internalNodes>
          <leafValues>3.99348252e-02 -2.01781318e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 375 -5.31869940e-03</internalNodes>
          <leafValues>-1.54351771e-01 4.80580851e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 376 3.50905489e-03</internalNodes>
          <leafValues>2.59379838e-02 -2.35815734e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 377 -2.50892132e-03</internalNodes>
          <leafValues>7.28568435e-02 -1.43450394e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 378 1.97911169e-03</internalNodes>
          <leafValues>-3.88017707e-02 1.61379829e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 6 -->
    <_>
      <maxWeakCount>255</maxWeakCount>
      <stageThreshold>-4.78310674e-01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>0 -1 379 -2.64558531e-02</internalNodes>
          <leafValues>3.37807268e-01 -2.08555952e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 380 5.06234989e-02</internalNodes>
          <leafValues>-2.80182391e-01 1.76010326e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 381 1.18828909e-02</internalNodes>
          <leafValues>-3.14125955e-01 1.54741779e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 382 3.60861683e-04</internalNodes>
          <leafValues>9.55781937e-02 -3.59665960e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 383 8.06363299e-03</internalNodes>
          <leafValues>-1.23587340e-01 2.69622982e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 384 -8.08737725e-02</internalNodes>
          <leafValues>2.74000466e-01 -1.20854639e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 385 -1.79407839e-03</internalNodes>
          <leafValues>-3.94335955e-01 8.20153430e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 386 -9.34622064e-03</internalNodes>
          <leafValues>-3.97227347e-01 6.76987320e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 387 -3.40383122e-05</internalNodes>
          <leafValues>9.27572772e-02 -2.72583127e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 388 3.83370891e-02</internalNodes>
          <leafValues>6.18539527e-02 -4.15924013e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 389 -5.65874875e-02</internalNodes>
          <leafValues>-4.03975606e-01 6.56244755e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 390 -6.51804730e-03</internalNodes>
          <leafValues>1.00384846e-01 -2.56302863e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 391 1.19322203e-02</internalNodes>
          <leafValues>-6.10794127e-02 3.76038790e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 392 -2.73809433e-01</internalNodes>
          <leafValues>3.51070851e-01 -6.82124272e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 393 -1.39260031e-02</internalNodes>
          <leafValues>3.19170773e-01 -7.78384581e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 394 -2.14185193e-03</internalNodes>
          <leafValues>1.57975540e-01 -1.48152173e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 395 1.12646376e-03</internalNodes>
          <leafValues>-3.31527650e-01 7.89606646e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 396 1.36624044e-03</internalNodes>
          <leafValues>6.95535094e-02 -2.97612906e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 397 2.87409918e-03</internalNodes>
          <leafValues>4.85645384e-02 -4.27140802e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 398 -2.40597501e-02</internalNodes>
          <leafValues>-4.47467327e-01 4.51001041e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 399 -6.12817053e-03</internalNodes>
          <leafValues>-4.62871552e-01 4.24471907e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 400 3.32020335e-02</internalNodes>
          <leafValues>6.24766462e-02 -3.79067570e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 401 -1.03480872e-02</internalNodes>
          <leafValues>1.85313120e-01 -1.12689212e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 402 -1.33154364e-02</internalNodes>
          <leafValues>2.09152222e-01 -1.01758517e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 403 -1.63225876e-03</internalNodes>
          <leafValues>-4.04347479e-01 5.12589402e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 404 2.32415982e-02</internalNodes>
          <leafValues>4.76696491e-02 -3.71588379e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 405 -1.55477906e-02</internalNodes>
          <leafValues>3.11821967e-01 -6.33916333e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 406 -6.44118618e-03</internalNodes>
          <leafValues>-3.37907642e-01 6.05279692e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 407 1.36654545e-02</internalNodes>
          <leafValues>-4.88480292e-02 4.27822232e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 408 2.56051449e-03</internalNodes>
          <leafValues>6.99998513e-02 -2.84737229e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 409 -1.53231956e-02</internalNodes>
          <leafValues>-3.64622712e-01 5.21381870e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 410 -5.74631244e-03</internalNodes>
          <leafValues>1.54147223e-01 -1.30081147e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 411 -8.83060917e-02</internalNodes>
          <leafValues>3.64465743e-01 -4.79780659e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 412 -5.21844765e-03</internalNodes>
          <leafValues>2.90960580e-01 -6.18226640e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 413 2.48937048e-02</internalNodes>
          <leafValues>5.41875996e-02 -3.33152920e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 414 -4.62660976e-02</internalNodes>
          <leafValues>-4.12322730e-01 3.86453420e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 415 6.37600943e-03</internalNodes>
          <leafValues>3.93162593e-02 -4.00172144e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 416 3.58053744e-02</internalNodes>
          <leafValues>6.23768196e-02 -2.97349304e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 417 -4.29570861e-03</internalNodes>
          <leafValues>-3.99262279e-01 3.63106802e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 418 -8.08524340e-03</internalNodes>
          <leafValues>1.36441782e-01 -1.11506708e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 419 8.34822096e-03</internalNodes>
          <leafValues>-3.33796024e-01 4.80374508e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 420 -7.80835748e-02</internalNodes>
          <leafValues>-3.78657132e-01 4.35210392e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 421 -1.34299472e-02</internalNodes>
          <leafValues>2.45683700e-01 -6.77033663e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 422 -8.22611526e-03</internalNodes>
          <leafValues>-3.42807919e-01 5.71326911e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 423 3.94270569e-03</internalNodes>
          <leafValues>-8.03920031e-02 1.70452699e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 424 -6.09420193e-03</internalNodes>
          <leafValues>-3.98413718e-01 3.82524095e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 425 3.62951867e-02</internalNodes>
          <leafValues>3.55173834e-02 -3.86556506e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 426 -5.90393040e-03</internalNodes>
          <leafValues>-2.93384612e-01 4.54770327e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 427 -5.23127429e-03</internalNodes>
          <leafValues>2.27850661e-01 -6.29020333e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 428 4.57350456e-04</internalNodes>
          <leafValues>-1.23409465e-01 1.12080134e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 429 -4.94883955e-03</internalNodes>
          <leafValues>-3.59168142e-01 4.41364087e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 430 -4.49690130e-03</internalNodes>
          <leafValues>-4.38039839e-01 3.99821438e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 431 -5.61560178e-03</internalNodes>
          <leafValues>2.67214119e-01 -6.37051910e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 432 4.26885337e-01</internalNodes>
          <leafValues>-4.43554893e-02 3.55562359e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 433 4.82720369e-03</internalNodes>
          <leafValues>-4.79469262e-02 2.60834068e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 434 -1.53417396e-03</internalNodes>
          <leafValues>1.12664513e-01 -1.37108266e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 435 2.48791371e-03</internalNodes>
          <leafValues>-1.54046446e-01 1.00733072e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 436 -1.71786640e-03</internalNodes>
          <leafValues>-3.61162126e-01 4.13110256e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 437 3.73878819e-03</internalNodes>
          <leafValues>-7.24072307e-02 2.00967327e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 438 2.87673883e-02</internalNodes>
          <leafValues>4.11522761e-02 -3.56306523e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 439 3.32512753e-03</internalNodes>
          <leafValues>4.06338498e-02 -3.13280612e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 440 1.10562131e-01</internalNodes>
          <leafValues>3.05040367e-02 -4.36774462e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 441 8.92244652e-02</internalNodes>
          <leafValues>-4.10434827e-02 3.62302333e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 442 3.47158387e-02</internalNodes>
          <leafValues>3.60135697e-02 -3.39065611e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 443 5.71008492e-03</internalNodes>
          <leafValues>4.31996770e-02 -2.87985474e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 444 3.56814614e-03</internalNodes>
          <leafValues>-8.35650787e-02 1.53194830e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 445 -3.27061154e-02</internalNodes>
          <leafValues>-3.11658740e-01 5.18393591e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 446 -6.81274012e-03</internalNodes>
          <leafValues>2.49614760e-01 -5.09302504e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 447 -2.67471559e-02</internalNodes>
          <leafValues>-3.38353693e-01 3.90707552e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 448 6.40494749e-04</internalNodes>
          <leafValues>5.62866405e-02 -2.16579095e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 449 -3.84708820e-03</internalNodes>
          <leafValues>1.63236603e-01 -7.20713213e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 450 -7.90626183e-03</internalNodes>
          <leafValues>1.47224799e-01 -1.11757882e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 451 -4.60420400e-02</internalNodes>
          <leafValues>-2.92274952e-01 4.34277169e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 452 9.64094419e-03</internalNodes>
          <leafValues>4.64189015e-02 -2.88247138e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 453 9.13855154e-03</internalNodes>
          <leafValues>4.16601226e-02 -3.21905613e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 454 -2.07278971e-03</internalNodes>
          <leafValues>-2.65383035e-01 4.09607962e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 455 3.79087962e-03</internalNodes>
          <leafValues>-6.56965300e-02 1.81517407e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 456 -5.02627296e-03</internalNodes>
          <leafValues>2.25451067e-01 -7.51295909e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 457 3.92423719e-02</internalNodes>
          <leafValues>3.61408442e-02 -3.73482585e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 458 -4.99954401e-03</internalNodes>
          <leafValues>1.35368481e-01 -7.44827539e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 459 -4.84262453e-03</internalNodes>
          <leafValues>-3.14111441e-01 3.81829739e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 460 -5.31152729e-03</internalNodes>
          <leafValues>-2.95371205e-01 4.08089794e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 461 -6.77547511e-03</internalNodes>
          <leafValues>-4.10651207e-01 2.61930227e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 462 1.31093906e-02</internalNodes>
          <leafValues>2.56660916e-02 -4.17281121e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 463 -2.94064777e-03</internalNodes>
          <leafValues>1.61841512e-01 -6.85143694e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 464 3.64781427e-03</internalNodes>
          <leafValues>-4.25981656e-02 2.41940647e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 465 -1.77450059e-03</internalNodes>
          <leafValues>1.63827956e-01 -6.80689961e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 466 -4.53651790e-03</internalNodes>
          <leafValues>-2.11012959e-01 5.75917140e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 467 9.40173771e-03</internalNodes>
          <leafValues>5.01548424e-02 -2.03963295e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 468 1.36425823e-03</internalNodes>
          <leafValues>4.88741584e-02 -2.08634496e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 469 -6.82651997e-03</internalNodes>
          <leafValues>-4.11480427e-01 2.25560591e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 470 6.00522235e-02</internalNodes>
          <leafValues>2.69859396e-02 -3.41405123e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 471 -6.77288091e-03</internalNodes>
          <leafValues>-2.75221199e-01 3.39081958e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 472 1.80483842e-03</internalNodes>
          <leafValues>-5.30674532e-02 1.93111271e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 473 2.87783099e-03</internalNodes>
          <leafValues>3.51858400e-02 -2.90335000e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 474 -1.85895048e-03</internalNodes>
          <leafValues>1.39583454e-01 -6.20715693e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 475 -2.99791172e-02</internalNodes>
          <leafValues>5.81075624e-02 -1.83215350e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 476 -2.76249349e-02</internalNodes>
          <leafValues>1.25763446e-01 -7.78138340e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 477 -1.94710158e-02</internalNodes>
          <leafValues>-3.17079395e-01 3.17985527e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 478 -3.33394553e-03</internalNodes>
          <leafValues>1.61437780e-01 -5.82528338e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 479 -8.90949368e-03</internalNodes>
          <leafValues>1.06668755e-01 -1.14398785e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 480 4.65907715e-03</internalNodes>
          <leafValues>4.05328199e-02 -2.60292619e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 481 -9.58889909e-03</internalNodes>
          <leafValues>-4.22838777e-01 2.75784992e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 482 -7.51404511e-03</internalNodes>
          <leafValues>1.56572968e-01 -5.86450212e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 483 -5.81889898e-02</internalNodes>
          <leafValues>1.91076204e-01 -4.82951179e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 484 -2.57314509e-03</internalNodes>
          <leafValues>1.76525682e-01 -5.59261702e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 485 2.00042296e-02</internalNodes>
          <leafValues>3.63346227e-02 -2.85964131e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 486 7.36624841e-03</internalNodes>
          <leafValues>3.28007191e-02 -2.61187166e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 487 -1.18775055e-01</internalNodes>
          <leafValues>-2.76240259e-01 3.81322578e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 488 2.29493948e-03</internalNodes>
          <leafValues>-6.75019324e-02 1.32965133e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 489 -4.42905165e-02</internalNodes>
          <leafValues>-3.14153939e-01 2.70997565e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 490 2.17950623e-03</internalNodes>
          <leafValues>-6.60194531e-02 1.47176012e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 491 1.46154407e-03</internalNodes>
          <leafValues>-4.17127199e-02 2.09490910e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 492 -6.54276088e-02</internalNodes>
          <leafValues>-2.29266450e-01 4.11722846e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 493 -3.59922205e-03</internalNodes>
          <leafValues>-2.06780583e-01 4.33836170e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 494 9.42169968e-03</internalNodes>
          <leafValues>4.25936319e-02 -2.63864249e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 495 -1.59488025e-03</internalNodes>
          <leafValues>6.59217685e-02 -1.66687116e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 496 -3.34653957e-03</internalNodes>
          <leafValues>-2.98959613e-01 2.88616270e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 497 1.02838688e-02</internalNodes>
          <leafValues>3.41162719e-02 -2.52429873e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 498 8.11377191e-04</internalNodes>
          <leafValues>-8.25198740e-02 9.63735431e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 499 -2.78717838e-02</internalNodes>
          <leafValues>-3.22094381e-01 2.78163422e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 500 -3.40209412e-03</internalNodes>
          <leafValues>1.60281122e-01 -5.90621419e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 501 -1.52696331e-03</internalNodes>
          <leafValues>1.23804420e-01 -7.26067945e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 502 1.53091133e-01</internalNodes>
          <leafValues>-3.46467234e-02 3.03110957e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 503 -5.80851734e-03</internalNodes>
          <leafValues>9.13186520e-02 -9.58021730e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 504 2.55511235e-03</internalNodes>
          <leafValues>3.47673707e-02 -2.23132804e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 505 -5.11864293e-03</internalNodes>
          <leafValues>-3.71038705e-01 2.10745968e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 506 -2.95469654e-03</internalNodes>
          <leafValues>1.55901134e-01 -5.29551134e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 507 1.73192425e-03</internalNodes>
          <leafValues>3.92310806e-02 -2.59104818e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 508 -1.81817345e-03</internalNodes>
          <leafValues>9.45699438e-02 -8.63574743e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 509 1.83318765e-03</internalNodes>
          <leafValues>-3.60155068e-02 2.26841107e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 510 -4.71146330e-02</internalNodes>
          <leafValues>-2.80834258e-01 3.43352444e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 511 4.04187292e-03</internalNodes>
          <leafValues>3.62139009e-02 -2.12821871e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 512 -8.05094489e-04</internalNodes>
          <leafValues>1.26373202e-01 -6.03683516e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 513 -2.97200773e-03</internalNodes>
          <leafValues>1.07781149e-01 -6.89811930e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 514 4.37037554e-03</internalNodes>
          <leafValues>3.73488665e-02 -2.55655289e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 515 -4.00310475e-03</internalNodes>
          <leafValues>-2.98607945e-01 2.56573632e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 516 -4.98516904e-03</internalNodes>
          <leafValues>1.71102032e-01 -4.83312458e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 517 1.36444755e-02</internalNodes>
          <leafValues>3.19674723e-02 -2.62816787e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 518 -1.83433644e-03</internalNodes>
          <leafValues>1.43826649e-01 -5.23163266e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 519 3.36674377e-02</internalNodes>
          <leafValues>2.55183280e-02 -2.91224092e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 520 -8.69988278e-03</internalNodes>
          <leafValues>2.15011284e-01 -3.13671827e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 521 -8.99957959e-03</internalNodes>
          <leafValues>-2.71805853e-01 2.93830093e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 522 -3.18746939e-02</internalNodes>
          <leafValues>-3.14234108e-01 2.65877098e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 523 -1.26169622e-03</internalNodes>
          <leafValues>8.18539411e-02 -8.00002068e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 524 -3.66646126e-02</internalNodes>
          <leafValues>2.63331056e-01 -2.61221863e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 525 1.18078552e-02</internalNodes>
          <leafValues>1.73619390e-02 -4.52193111e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 526 8.81430041e-03</internalNodes>
          <leafValues>-3.47710289e-02 2.15181932e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 527 -8.71376507e-03</internalNodes>
          <leafValues>2.19137743e-01 -3.74365747e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 528 2.05669329e-02</internalNodes>
          <leafValues>4.11009490e-02 -1.95086151e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 529 6.00808649e-04</internalNodes>
          <leafValues>-8.88187662e-02 6.69339076e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 530 -1.70564950e-02</internalNodes>
          <leafValues>-3.32231760e-01 2.79547777e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 531 -3.97706479e-02</internalNodes>
          <leafValues>-3.76149565e-01 2.51028314e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 532 1.78741326e-03</internalNodes>
          <leafValues>-1.24674395e-01 5.83356209e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 533 -1.01684825e-02</internalNodes>
          <leafValues>-2.53332973e-01 2.61117686e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 534 1.26264572e-01</internalNodes>
          <leafValues>-2.62845159e-02 2.45506302e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 535 1.30997947e-03</internalNodes>
          <leafValues>-7.02517182e-02 1.12043492e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 536 -5.00742439e-03</internalNodes>
          <leafValues>-2.16485977e-01 3.07756700e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 537 -1.08557858e-01</internalNodes>
          <leafValues>-3.39190394e-01 2.05698647e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 538 2.66716816e-03</internalNodes>
          <leafValues>6.35614842e-02 -1.16309412e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 539 -6.42903615e-03</internalNodes>
          <leafValues>9.53505710e-02 -7.43777603e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 540 -2.66675800e-02</internalNodes>
          <leafValues>6.21362738e-02 -8.17240551e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 541 2.15366296e-03</internalNodes>
          <leafValues>-4.14468795e-02 1.57018438e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 542 4.07859590e-03</internalNodes>
          <leafValues>-4.39775437e-02 1.48281306e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 543 9.65930521e-02</internalNodes>
          <leafValues>-2.76821461e-02 3.34325671e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 544 5.98625466e-03</internalNodes>
          <leafValues>3.99348252e-02 -2.01781318e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 545 -5.31869940e-03</internalNodes>
          <leafValues>-1.54351771e-01 4.80580851e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 546 3.50905489e-03</internalNodes>
          <leafValues>2.59379838e-02 -2.35815734e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 547 -2.50892132e-03</internalNodes>
          <leafValues>7.28568435e-02 -1.43450394e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 548 1.97911169e-03</internalNodes>
          <leafValues>-3.88017707e-02 1.61379829e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 549 -2.51617003e-03</internalNodes>
          <leafValues>4.68787439e-02 -1.75953120e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 550 5.23187919e-03</internalNodes>
          <leafValues>2.37931293e-02 -2.71375269e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 551 -1.23788079e-03</internalNodes>
          <leafValues>7.34539181e-02 -8.59186351e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 552 1.33606629e-03</internalNodes>
          <leafValues>4.31117825e-02 -1.68466613e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 553 -3.64220291e-02</internalNodes>
          <leafValues>2.39319891e-01 -2.92485710e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 554 -6.14178600e-03</internalNodes>
          <leafValues>7.39211366e-02 -6.71653599e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 555 3.76903871e-03</internalNodes>
          <leafValues>-6.43142834e-02 1.08778983e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 556 -1.47304060e-02</internalNodes>
          <leafValues>2.29538202e-01 -2.98282169e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 557 3.01823905e-03</internalNodes>
          <leafValues>4.12189960e-02 -1.94460437e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 558 -3.75010096e-03</internalNodes>
          <leafValues>-2.66051382e-01 2.16607004e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 559 -3.62887303e-03</internalNodes>
          <leafValues>1.38487235e-01 -4.79737110e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 560 2.37436546e-03</internalNodes>
          <leafValues>-4.23011892e-02 1.38451770e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 561 4.25380655e-03</internalNodes>
          <leafValues>3.95759232e-02 -1.74696743e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 562 -2.52295490e-02</internalNodes>
          <leafValues>-1.93385571e-01 3.12882960e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 563 1.59502439e-02</internalNodes>
          <leafValues>-2.69781817e-02 2.19437599e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 564 -6.15298655e-03</internalNodes>
          <leafValues>1.26786798e-01 -4.39051762e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 565 -1.06478976e-02</internalNodes>
          <leafValues>-3.16817403e-01 2.18950771e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 566 -1.92705393e-01</internalNodes>
          <leafValues>-2.57208854e-01 2.28061099e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 567 2.19334178e-02</internalNodes>
          <leafValues>-4.39130291e-02 1.38881311e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 568 -8.66748765e-03</internalNodes>
          <leafValues>1.45310521e-01 -4.54326794e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 569 -1.71591388e-03</internalNodes>
          <leafValues>-1.95334256e-01 3.14175822e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 570 -1.43359695e-03</internalNodes>
          <leafValues>6.26453236e-02 -8.27996582e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 571 -8.65819398e-03</internalNodes>
          <leafValues>1.83437556e-01 -3.18990201e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 572 -2.35985825e-03</internalNodes>
          <leafValues>-1.94948792e-01 3.61210220e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 573 -8.56611319e-03</internalNodes>
          <leafValues>1.02893248e-01 -5.86436391e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 574 3.98833479e-04</internalNodes>
          <leafValues>-1.45935848e-01 4.60760929e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 575 -1.29247084e-03</internalNodes>
          <leafValues>7.47827515e-02 -6.91196099e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 576 4.19820175e-02</internalNodes>
          <leafValues>2.51408368e-02 -2.16101676e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 577 5.17702941e-03</internalNodes>
          <leafValues>6.11542091e-02 -1.18300892e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 578 -8.59337859e-03</internalNodes>
          <leafValues>-2.15899944e-01 3.23502086e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 579 4.59706876e-03</internalNodes>
          <leafValues>2.50275992e-02 -2.27099732e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 580 -2.83486731e-02</internalNodes>
          <leafValues>2.30727300e-01 -2.42872946e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 581 -2.04117829e-03</internalNodes>
          <leafValues>1.33158460e-01 -4.15306799e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 582 1.37806847e-03</internalNodes>
          <leafValues>-4.83042523e-02 1.34011388e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 583 -1.37789566e-02</internalNodes>
          <leafValues>-2.90676236e-01 2.23920010e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 584 -1.42305135e-03</internalNodes>
          <leafValues>1.60438746e-01 -3.09902038e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 585 -4.34938632e-03</internalNodes>
          <leafValues>-2.74398029e-01 2.54797842e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 586 8.09230283e-03</internalNodes>
          <leafValues>2.37102434e-02 -2.07643166e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 587 -2.95292470e-03</internalNodes>
          <leafValues>8.07946697e-02 -5.78826815e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 588 -2.65852246e-03</internalNodes>
          <leafValues>-1.70170560e-01 3.19227651e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 589 1.80548728e-02</internalNodes>
          <leafValues>-2.58815512e-02 1.85497493e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 590 3.55252204e-03</internalNodes>
          <leafValues>4.33231965e-02 -1.52853295e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 591 3.12751755e-02</internalNodes>
          <leafValues>-2.65084654e-02 1.90370739e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 592 1.38044730e-03</internalNodes>
          <leafValues>-3.64040285e-02 1.30746469e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 593 8.79682484e-04</internalNodes>
          <leafValues>-5.38224392e-02 9.92452726e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 594 -1.10032235e-03</internalNodes>
          <leafValues>-1.38056502e-01 3.58332992e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 595 5.32981940e-03</internalNodes>
          <leafValues>2.29817238e-02 -2.06372634e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 596 9.23387473e-04</internalNodes>
          <leafValues>4.42135297e-02 -1.20688461e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 597 -1.78778581e-02</internalNodes>
          <leafValues>-1.55087575e-01 3.21028456e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 598 -9.66711727e-04</internalNodes>
          <leafValues>1.29624322e-01 -3.56785767e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 599 1.47924502e-03</internalNodes>
          <leafValues>3.74028981e-02 -1.46667391e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 600 8.76090722e-04</internalNodes>
          <leafValues>-3.87155116e-02 1.03715286e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 601 -5.71217434e-03</internalNodes>
          <leafValues>-1.53100908e-01 3.34030017e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 602 4.08837013e-03</internalNodes>
          <leafValues>2.79470030e-02 -1.85834602e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 603 -1.16965640e-03</internalNodes>
          <leafValues>9.58673134e-02 -4.56918962e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 604 -1.23452824e-02</internalNodes>
          <leafValues>-2.79682815e-01 1.64183509e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 605 1.36103178e-03</internalNodes>
          <leafValues>-4.38373722e-02 1.10249102e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 606 9.32942145e-04</internalNodes>
          <leafValues>-3.76251787e-02 1.34486154e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 607 4.62246910e-02</internalNodes>
          <leafValues>2.38129850e-02 -1.88256174e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 608 3.23902629e-03</internalNodes>
          <leafValues>2.70165987e-02 -1.90584332e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 609 6.65823091e-03</internalNodes>
          <leafValues>3.46064270e-02 -1.57675922e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 610 1.43886008e-03</internalNodes>
          <leafValues>-2.81618666e-02 1.73579916e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 611 1.21732175e-01</internalNodes>
          <leafValues>-2.69340873e-02 1.22950085e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 612 1.55265741e-02</internalNodes>
          <leafValues>1.52373249e-02 -3.27270716e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 613 -8.02057385e-02</internalNodes>
          <leafValues>9.62845981e-02 -5.73625155e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 614 -2.63527641e-03</internalNodes>
          <leafValues>5.97492866e-02 -7.37614781e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 615 6.30471017e-03</internalNodes>
          <leafValues>2.24407427e-02 -2.19757721e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 616 2.27708928e-03</internalNodes>
          <leafValues>2.48429980e-02 -1.97218135e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 617 -1.09580355e-02</internalNodes>
          <leafValues>-1.85156301e-01 2.62975469e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 618 2.03060731e-03</internalNodes>
          <leafValues>3.03205308e-02 -1.24426425e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 619 -2.39354791e-03</internalNodes>
          <leafValues>8.83294344e-02 -5.20002805e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 620 -2.08422169e-02</internalNodes>
          <leafValues>1.47209048e-01 -3.46664749e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 621 8.81082863e-02</internalNodes>
          <leafValues>-2.12550908e-02 2.22246826e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 622 2.44799368e-02</internalNodes>
          <leafValues>-2.74099931e-02 1.67303905e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 623 2.29655020e-03</internalNodes>
          <leafValues>4.02362347e-02 -1.44321352e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 624 8.91838409e-03</internalNodes>
          <leafValues>-3.37379612e-02 1.38066947e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 625 1.60968734e-03</internalNodes>
          <leafValues>3.21676768e-02 -1.40412137e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 626 1.57751946e-03</internalNodes>
          <leafValues>6.72324002e-02 -7.31429085e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 627 -2.76322067e-01</internalNodes>
          <leafValues>-4.70091760e-01 1.25606908e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 628 -3.34904925e-03</internalNodes>
          <leafValues>9.91493836e-02 -4.68268692e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 629 3.31124989e-03</internalNodes>
          <leafValues>3.19689289e-02 -1.36217922e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 630 4.79551870e-03</internalNodes>
          <leafValues>-4.29601744e-02 1.16656058e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 631 3.06751346e-03</internalNodes>
          <leafValues>-6.94245026e-02 7.19570890e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 632 3.70840146e-03</internalNodes>
          <leafValues>-2.90087201e-02 1.48018911e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 633 -7.05470506e-04</internalNodes>
          <leafValues>-1.12401150e-01 4.02504019e-02</leafValues></_></weakClassifiers></_>
    <!-- stage 7 -->
    <_>
      <maxWeakCount>255</maxWeakCount>
      <stageThreshold>-1.48045588e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>0 -1 634 5.97947054e-02</internalNodes>
          <leafValues>-1.76648661e-01 2.53275454e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 635 -1.65443830e-02</internalNodes>
          <leafValues>1.97208092e-01 -1.45951957e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 636 8.92094802e-03</internalNodes>
          <leafValues>-2.35629946e-01 1.24458425e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 637 -4.02435008e-03</internalNodes>
          <leafValues>2.01450363e-01 -1.29630044e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 638 6.01498503e-03</internalNodes>
          <leafValues>-2.50989288e-01 8.51061121e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 639 -7.56784454e-02</internalNodes>
          <leafValues>2.22056881e-01 -9.82554555e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 640 -2.23683920e-02</internalNodes>
          <leafValues>3.20278883e-01 -5.58177754e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 641 -8.16380419e-03</internalNodes>
          <leafValues>7.03756362e-02 -2.52710432e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 642 3.97001207e-03</internalNodes>
          <leafValues>6.50050268e-02 -2.77500868e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 643 -1.45144630e-02</internalNodes>
          <leafValues>3.10161591e-01 -5.26465811e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 644 1.87724680e-02</internalNodes>
          <leafValues>6.58943132e-02 -2.47324005e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 645 4.59075645e-02</internalNodes>
          <leafValues>4.35797311e-02 -3.27493638e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 646 -8.13813042e-03</internalNodes>
          <leafValues>-3.21171492e-01 4.87792343e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 647 -2.55962983e-02</internalNodes>
          <leafValues>-3.14161360e-01 4.67873625e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 648 -6.93494976e-02</internalNodes>
          <leafValues>-3.58197570e-01 3.57751548e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 649 4.15121466e-02</internalNodes>
          <leafValues>3.64035293e-02 -3.32263499e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 650 -4.89797117e-03</internalNodes>
          <leafValues>2.57997781e-01 -5.26192933e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 651 2.89621251e-03</internalNodes>
          <leafValues>-9.55894217e-02 1.41967431e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 652 -2.61098938e-03</internalNodes>
          <leafValues>-3.64162743e-01 3.73275802e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 653 -1.61172152e-02</internalNodes>
          <leafValues>1.55651674e-01 -6.77026510e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 654 1.23031316e-02</internalNodes>
          <leafValues>-6.16132058e-02 1.87604085e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 655 5.39720766e-02</internalNodes>
          <leafValues>3.84557806e-02 -3.05027157e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 656 2.33558007e-02</internalNodes>
          <leafValues>4.25138362e-02 -3.07220995e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 657 2.98204971e-03</internalNodes>
          <leafValues>5.48764132e-02 -2.97044992e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 658 4.29474609e-03</internalNodes>
          <leafValues>3.16163041e-02 -3.76109242e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 659 3.32897827e-02</internalNodes>
          <leafValues>-7.00308979e-02 1.76366746e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 660 3.60131532e-01</internalNodes>
          <leafValues>-5.07715046e-02 2.28580490e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 661 1.82630797e-03</internalNodes>
          <leafValues>-1.12526089e-01 1.26832500e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 662 -4.88861371e-03</internalNodes>
          <leafValues>2.11392686e-01 -5.08125611e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 663 2.23426381e-03</internalNodes>
          <leafValues>3.82297225e-02 -2.77698010e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 664 3.42175714e-04</internalNodes>
          <leafValues>-2.00698540e-01 5.47976792e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 665 -5.74067421e-03</internalNodes>
          <leafValues>1.09087676e-01 -8.89636725e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 666 -1.18171354e-03</internalNodes>
          <leafValues>6.35623336e-02 -1.69586256e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 667 4.48187813e-03</internalNodes>
          <leafValues>-4.64345366e-02 2.08090484e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 668 -6.02842867e-02</internalNodes>
          <leafValues>-3.89988065e-01 3.50418501e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 669 1.08662266e-02</internalNodes>
          <leafValues>2.32961718e-02 -3.95519823e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 670 -5.35942335e-03</internalNodes>
          <leafValues>-2.99378723e-01 3.18312868e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 671 1.58110894e-02</internalNodes>
          <leafValues>-6.04275987e-02 1.49360001e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 672 4.54957923e-03</internalNodes>
          <leafValues>4.00282852e-02 -2.54410177e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 673 -5.25379647e-03</internalNodes>
          <leafValues>-3.56880933e-01 2.27725413e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 674 2.52159219e-03</internalNodes>
          <leafValues>-4.00310047e-02 2.22944453e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 675 2.91207666e-03</internalNodes>
          <leafValues>-5.52365966e-02 1.66236684e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 676 5.36607066e-03</internalNodes>
          <leafValues>2.88022496e-02 -3.13575268e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 677 -6.48569665e-04</internalNodes>
          <leafValues>1.30036727e-01 -6.63442612e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 678 3.63752968e-03</internalNodes>
          <leafValues>2.90684253e-02 -3.00655752e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 679 -2.89580934e-02</internalNodes>
          <leafValues>-2.43315071e-01 3.12362742e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 680 2.98225111e-03</internalNodes>
          <leafValues>-4.37719263e-02 2.05247760e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 681 -6.04074448e-03</internalNodes>
          <leafValues>-3.94134849e-01 2.23115999e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 682 -1.99152972e-03</internalNodes>
          <leafValues>1.46923006e-01 -5.30536659e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 683 -5.20967878e-02</internalNodes>
          <leafValues>2.52961785e-01 -3.24767604e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 684 4.00205422e-03</internalNodes>
          <leafValues>-5.90765774e-02 1.75077543e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 685 5.12690842e-03</internalNodes>
          <leafValues>3.05440333e-02 -2.83064455e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 686 -4.72322851e-02</internalNodes>
          <leafValues>-2.24833339e-01 3.69212218e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 687 4.39767540e-03</internalNodes>
          <leafValues>2.46812124e-02 -3.20895612e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 688 -3.37707028e-02</internalNodes>
          <leafValues>-2.48318523e-01 4.00128253e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 689 -5.14331553e-03</internalNodes>
          <leafValues>1.77138761e-01 -5.43424524e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 690 1.68763753e-02</internalNodes>
          <leafValues>6.22627623e-02 -1.62812904e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 691 -2.37044576e-03</internalNodes>
          <leafValues>8.40638876e-02 -9.90721732e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 692 1.58970430e-01</internalNodes>
          <leafValues>-4.20678779e-02 2.76591033e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 693 2.01798715e-02</internalNodes>
          <leafValues>-3.74247171e-02 2.07260370e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 694 1.55959697e-03</internalNodes>
          <leafValues>-2.48722941e-01 3.05386689e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 695 5.03462367e-03</internalNodes>
          <leafValues>2.36973409e-02 -3.17784160e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 696 -1.24376756e-03</internalNodes>
          <leafValues>1.42192036e-01 -5.35622612e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 697 1.24062523e-01</internalNodes>
          <leafValues>-3.17621231e-02 2.69738764e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 698 -1.98077317e-03</internalNodes>
          <leafValues>-2.41966695e-01 3.13805081e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 699 -5.52586000e-03</internalNodes>
          <leafValues>1.83135629e-01 -4.38423492e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 700 3.08513362e-03</internalNodes>
          <leafValues>-5.80793358e-02 1.77713230e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 701 8.02004710e-03</internalNodes>
          <leafValues>6.52859658e-02 -1.27921969e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 702 3.63655053e-02</internalNodes>
          <leafValues>3.14118825e-02 -2.83220768e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 703 -3.02607799e-03</internalNodes>
          <leafValues>1.71515688e-01 -4.21066023e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 704 2.81906361e-03</internalNodes>
          <leafValues>3.38490680e-02 -2.00293854e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 705 1.27546221e-01</internalNodes>
          <leafValues>-2.66820453e-02 2.56813943e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 706 4.66270745e-03</internalNodes>
          <leafValues>-4.42552827e-02 1.55126199e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 707 1.05428714e-02</internalNodes>
          <leafValues>3.57544348e-02 -2.12703094e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 708 6.93723746e-03</internalNodes>
          <leafValues>2.51197293e-02 -3.08027148e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 709 -6.63847383e-03</internalNodes>
          <leafValues>-3.05056185e-01 2.13097576e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 710 -4.47786450e-02</internalNodes>
          <leafValues>-2.24384010e-01 3.07407249e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 711 -1.76700088e-03</internalNodes>
          <leafValues>5.06731421e-02 -2.04177514e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 712 -1.97632448e-03</internalNodes>
          <leafValues>1.35567650e-01 -5.02529033e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 713 4.57341969e-03</internalNodes>
          <leafValues>-4.99455668e-02 1.67568475e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 714 -2.40475917e-03</internalNodes>
          <leafValues>7.74247050e-02 -9.63114947e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 715 -3.47390864e-03</internalNodes>
          <leafValues>-2.73049265e-01 2.65258029e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 716 -1.76561438e-03</internalNodes>
          <leafValues>-1.92462772e-01 3.90622094e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 717 9.04536061e-03</internalNodes>
          <leafValues>3.67388912e-02 -2.41647795e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 718 -9.89204505e-04</internalNodes>
          <leafValues>1.19857818e-01 -5.49992025e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 719 -2.62357527e-03</internalNodes>
          <leafValues>7.27242157e-02 -8.79294798e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 720 1.28086597e-01</internalNodes>
          <leafValues>-3.87444682e-02 1.71004549e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 721 -1.97627395e-02</internalNodes>
          <leafValues>1.17613636e-01 -6.42633513e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 722 2.85440916e-03</internalNodes>
          <leafValues>-5.21552972e-02 1.30275607e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 723 5.23755606e-03</internalNodes>
          <leafValues>2.48480346e-02 -2.64555752e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 724 5.24743460e-03</internalNodes>
          <leafValues>1.89397708e-02 -3.29342574e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 725 1.22014922e-03</internalNodes>
          <leafValues>-4.44727615e-02 1.48888186e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 726 -4.67302045e-03</internalNodes>
          <leafValues>1.60226017e-01 -4.54090014e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 727 -2.47004796e-02</internalNodes>
          <leafValues>2.28167400e-01 -2.78079621e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 728 -7.91276246e-03</internalNodes>
          <leafValues>-3.20588857e-01 2.04870757e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 729 1.78854121e-03</internalNodes>
          <leafValues>-1.45869911e-01 4.10402939e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 730 -2.28494480e-02</internalNodes>
          <leafValues>-2.55901635e-01 2.56002638e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 731 2.32559955e-03</internalNodes>
          <leafValues>-5.62858284e-02 1.31152719e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 732 2.14619795e-03</internalNodes>
          <leafValues>-6.65948614e-02 1.06255241e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 733 -3.89890280e-03</internalNodes>
          <leafValues>-2.38154724e-01 3.66282202e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 734 -1.30180061e-01</internalNodes>
          <leafValues>-3.53810459e-01 2.00345740e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 735 -4.21748310e-03</internalNodes>
          <leafValues>-2.16051310e-01 2.79123895e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 736 -4.21828628e-02</internalNodes>
          <leafValues>-1.60805240e-01 4.71955612e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 737 5.53699881e-02</internalNodes>
          <leafValues>3.47416773e-02 -1.91774487e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 738 -1.54585182e-03</internalNodes>
          <leafValues>6.91989288e-02 -9.11998227e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 739 -6.12983853e-03</internalNodes>
          <leafValues>6.91213608e-02 -8.71029720e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 740 -4.46971826e-05</internalNodes>
          <leafValues>8.65804181e-02 -6.83338270e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 741 1.56105265e-01</internalNodes>
          <leafValues>-2.15393156e-02 2.36821949e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 742 -2.60107918e-03</internalNodes>
          <leafValues>-2.01988593e-01 3.42200175e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 743 -3.08770279e-04</internalNodes>
          <leafValues>7.38449842e-02 -9.53974873e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 744 2.99551617e-02</internalNodes>
          <leafValues>2.47169863e-02 -2.43247271e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 745 2.97964341e-03</internalNodes>
          <leafValues>5.74984625e-02 -1.19333945e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 746 -9.93138878e-04</internalNodes>
          <leafValues>-1.53355464e-01 3.87779772e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 747 3.96386495e-05</internalNodes>
          <leafValues>-9.66984183e-02 5.49786016e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 748 2.33229483e-03</internalNodes>
          <leafValues>3.25150825e-02 -1.82645723e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 749 -1.49209332e-02</internalNodes>
          <leafValues>-1.64411202e-01 3.02889533e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 750 -4.71265381e-03</internalNodes>
          <leafValues>1.37987822e-01 -3.88355218e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 751 5.55940159e-03</internalNodes>
          <leafValues>3.28739248e-02 -1.48982674e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 752 -9.35960934e-03</internalNodes>
          <leafValues>1.51382938e-01 -4.38965410e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 753 8.19152221e-03</internalNodes>
          <leafValues>-4.56597283e-02 1.26511231e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 754 -4.72842604e-02</internalNodes>
          <leafValues>-3.05686206e-01 1.92635674e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 755 -5.01071066e-02</internalNodes>
          <leafValues>-2.85499960e-01 1.66907422e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 756 -3.14402068e-03</internalNodes>
          <leafValues>-2.15549067e-01 2.40996517e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 757 8.35262090e-02</internalNodes>
          <leafValues>2.10245922e-02 -3.26882094e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 758 -1.67414371e-03</internalNodes>
          <leafValues>1.33166164e-01 -3.60976867e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 759 3.29391914e-03</internalNodes>
          <leafValues>-5.31134494e-02 1.25079662e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 760 -1.23942946e-03</internalNodes>
          <leafValues>1.04984947e-01 -5.74662760e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 761 -2.47996068e-03</internalNodes>
          <leafValues>-1.97829470e-01 3.15175243e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 762 -2.47287378e-03</internalNodes>
          <leafValues>8.04579258e-02 -5.42295612e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 763 -4.53503318e-02</internalNodes>
          <leafValues>-1.22038610e-01 4.31313254e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 764 8.23105394e-04</internalNodes>
          <leafValues>-4.42823879e-02 1.26649112e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 765 -1.80961639e-02</internalNodes>
          <leafValues>6.96580708e-02 -6.99733198e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 766 -2.71243253e-03</internalNodes>
          <leafValues>-2.28349820e-01 2.21951362e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 767 3.08728893e-04</internalNodes>
          <leafValues>-8.82972777e-02 6.09444119e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 768 5.41104353e-04</internalNodes>
          <leafValues>-6.74641281e-02 7.35143423e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 769 -4.01128456e-03</internalNodes>
          <leafValues>-2.27296785e-01 2.32212637e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 770 -2.85808686e-02</internalNodes>
          <leafValues>1.82065085e-01 -3.30034569e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 771 -7.88810663e-03</internalNodes>
          <leafValues>-2.20938295e-01 2.34619491e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 772 9.91711766e-03</internalNodes>
          <leafValues>2.22562514e-02 -2.15125099e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 773 -7.50419647e-02</internalNodes>
          <leafValues>-3.20138752e-01 1.45770386e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 774 -5.94639871e-03</internalNodes>
          <leafValues>9.90686715e-02 -5.16428426e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 775 6.35173451e-03</internalNodes>
          <leafValues>-4.52206545e-02 1.19058855e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 776 -8.38237628e-03</internalNodes>
          <leafValues>-2.26478830e-01 2.45974418e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 777 4.30959649e-03</internalNodes>
          <leafValues>2.69235503e-02 -1.89522997e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 778 5.58465999e-03</internalNodes>
          <leafValues>2.05949880e-02 -2.04725221e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 779 4.78987861e-03</internalNodes>
          <leafValues>2.96088737e-02 -1.64632320e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 780 -1.04285008e-03</internalNodes>
          <leafValues>-1.16292432e-01 3.50252949e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 781 3.41471191e-03</internalNodes>
          <leafValues>2.63097677e-02 -2.13014856e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 782 2.58820225e-03</internalNodes>
          <leafValues>-3.25445980e-02 1.48735926e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 783 -2.67179147e-03</internalNodes>
          <leafValues>8.74487236e-02 -5.69677427e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 784 -8.73578340e-03</internalNodes>
          <leafValues>6.63202256e-02 -7.90533125e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 785 4.68440214e-03</internalNodes>
          <leafValues>2.39333976e-02 -2.14555293e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 786 -2.19229050e-03</internalNodes>
          <leafValues>1.35541469e-01 -4.07511257e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 787 1.12547784e-03</internalNodes>
          <leafValues>-3.24549004e-02 1.34722084e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 788 3.86085175e-03</internalNodes>
          <leafValues>2.95934919e-02 -1.59585312e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 789 -3.92745063e-03</internalNodes>
          <leafValues>1.87773466e-01 -2.87656095e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 790 -8.45435425e-04</internalNodes>
          <leafValues>-1.02364264e-01 4.20416854e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 791 -5.70521643e-03</internalNodes>
          <leafValues>7.88487718e-02 -6.07420392e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 792 -3.85131389e-02</internalNodes>
          <leafValues>1.23118959e-01 -3.35040838e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 793 -3.75856110e-03</internalNodes>
          <leafValues>4.86935824e-02 -7.97282010e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 794 -1.79189481e-02</internalNodes>
          <leafValues>1.31575033e-01 -4.10209261e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 795 -7.81197250e-02</internalNodes>
          <leafValues>-3.20149153e-01 1.73208136e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 796 -1.00891311e-02</internalNodes>
          <leafValues>-3.36676002e-01 1.60775464e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 797 -2.80339550e-03</internalNodes>
          <leafValues>1.13229297e-01 -5.22642024e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 798 -2.77008861e-02</internalNodes>
          <leafValues>-1.09446578e-01 4.53020111e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 799 -1.31471292e-03</internalNodes>
          <leafValues>-1.53622434e-01 3.15449722e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 800 -5.73942997e-03</internalNodes>
          <leafValues>-2.48859137e-01 1.90023053e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 801 3.37656611e-03</internalNodes>
          <leafValues>-5.49650006e-02 8.60058442e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 802 1.19374483e-03</internalNodes>
          <leafValues>-1.17433809e-01 4.35306840e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 803 -6.06162148e-03</internalNodes>
          <leafValues>-2.98006386e-01 1.90984849e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 804 -3.46171064e-03</internalNodes>
          <leafValues>-1.41057044e-01 3.46120931e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 805 1.10587711e-03</internalNodes>
          <leafValues>4.49965820e-02 -1.21790990e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 806 8.56192224e-03</internalNodes>
          <leafValues>3.33525725e-02 -1.83477670e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 807 -7.29479454e-03</internalNodes>
          <leafValues>1.06883541e-01 -4.67823446e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 808 9.09048482e-04</internalNodes>
          <leafValues>-1.11228622e-01 4.18971032e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 809 2.75088288e-03</internalNodes>
          <leafValues>2.38952748e-02 -1.95027843e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 810 -1.65398065e-02</internalNodes>
          <leafValues>9.08626020e-02 -4.17352170e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 811 -2.44582910e-02</internalNodes>
          <leafValues>7.62333572e-02 -6.10732287e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 812 4.58609173e-03</internalNodes>
          <leafValues>-4.63929176e-02 9.84508321e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 813 -4.45467280e-03</internalNodes>
          <leafValues>7.28444159e-02 -5.35061657e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 814 -7.89273679e-02</internalNodes>
          <leafValues>9.26044658e-02 -4.81917597e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 815 -2.02543568e-03</internalNodes>
          <leafValues>1.23307675e-01 -4.13349159e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 816 -4.27820161e-03</internalNodes>
          <leafValues>-1.66525617e-01 2.53462028e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 817 -9.32563394e-02</internalNodes>
          <leafValues>-2.92006940e-01 1.58922374e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 818 -8.79717246e-03</internalNodes>
          <leafValues>-3.26358408e-01 1.40781365e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 819 -1.28994114e-03</internalNodes>
          <leafValues>6.81293905e-02 -7.16744661e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 820 -2.47799121e-02</internalNodes>
          <leafValues>2.75925130e-01 -2.12532952e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 821 -1.26982434e-03</internalNodes>
          <leafValues>1.40504465e-01 -2.75092740e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 822 1.07333041e-03</internalNodes>
          <leafValues>-3.83764468e-02 1.25256449e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 823 -2.08458304e-03</internalNodes>
          <leafValues>9.00090262e-02 -5.33493198e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 824 -4.05750216e-05</internalNodes>
          <leafValues>4.62361090e-02 -9.79873538e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 825 -3.02146701e-03</internalNodes>
          <leafValues>-1.99067354e-01 1.91245265e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 826 -1.21930838e-02</internalNodes>
          <leafValues>-3.52338105e-01 1.40144471e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 827 4.20252327e-03</internalNodes>
          <leafValues>2.07235031e-02 -2.23718926e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 828 5.63769042e-03</internalNodes>
          <leafValues>1.93080325e-02 -2.18422562e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 829 1.08070998e-03</internalNodes>
          <leafValues>-3.78059112e-02 1.09230004e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 830 1.75698835e-03</internalNodes>
          <leafValues>-1.27493322e-01 3.53274792e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 831 -7.74171017e-03</internalNodes>
          <leafValues>-2.42497593e-01 2.13872269e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 832 1.10703218e-03</internalNodes>
          <leafValues>-3.33246961e-02 1.31796077e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 833 -1.67541787e-01</internalNodes>
          <leafValues>1.40086547e-01 -2.60978285e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 834 4.49954942e-02</internalNodes>
          <leafValues>1.46017941e-02 -3.16842854e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 835 2.83720018e-03</internalNodes>
          <leafValues>-4.16395888e-02 9.59645808e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 836 -5.58788888e-03</internalNodes>
          <leafValues>1.68081909e-01 -2.84844674e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 837 4.95810527e-03</internalNodes>
          <leafValues>2.43714824e-02 -1.87375203e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 838 1.96778472e-03</internalNodes>
          <leafValues>-6.14521243e-02 7.62561336e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 839 -5.40108308e-02</internalNodes>
          <leafValues>-2.44296491e-01 1.87990926e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 840 8.46845135e-02</internalNodes>
          <leafValues>-1.79332681e-02 2.44117826e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 841 -2.07829149e-03</internalNodes>
          <leafValues>-1.31880239e-01 3.20421159e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 842 1.51745044e-02</internalNodes>
          <leafValues>2.89371461e-02 -1.69301823e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 843 -2.21336726e-03</internalNodes>
          <leafValues>8.61735791e-02 -5.12226857e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 844 6.01298455e-03</internalNodes>
          <leafValues>-3.50430533e-02 9.84770656e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 845 2.08418556e-02</internalNodes>
          <leafValues>4.37005311e-02 -7.50846118e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 846 9.42663327e-02</internalNodes>
          <leafValues>1.39368502e-02 -3.47297311e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 847 -2.65424028e-02</internalNodes>
          <leafValues>1.05832435e-01 -4.02654298e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 848 -1.34570815e-03</internalNodes>
          <leafValues>6.63394183e-02 -5.43836989e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 849 8.70111771e-03</internalNodes>
          <leafValues>3.04945037e-02 -1.64721444e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 850 3.25300172e-02</internalNodes>
          <leafValues>-2.41821241e-02 1.69906408e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 851 3.41420382e-05</internalNodes>
          <leafValues>-8.55243057e-02 4.89400290e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 852 1.39135923e-02</internalNodes>
          <leafValues>-1.80080663e-02 2.24721879e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 853 4.83073480e-03</internalNodes>
          <leafValues>2.90953573e-02 -1.78180009e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 854 1.02315680e-03</internalNodes>
          <leafValues>3.73282321e-02 -1.15040988e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 855 1.40688196e-02</internalNodes>
          <leafValues>1.28781460e-02 -2.76868135e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 856 -2.00509047e-03</internalNodes>
          <leafValues>9.24138054e-02 -4.36178036e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 857 -1.65617024e-03</internalNodes>
          <leafValues>1.77116394e-01 -2.38822084e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 858 -1.44621879e-01</internalNodes>
          <leafValues>-3.49516988e-01 1.11434683e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 859 7.62633234e-02</internalNodes>
          <leafValues>-1.93072706e-02 2.92139709e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 860 2.53072195e-03</internalNodes>
          <leafValues>2.96746679e-02 -1.31064191e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 861 -1.66866439e-03</internalNodes>
          <leafValues>-1.42321691e-01 2.50149611e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 862 -1.68820191e-02</internalNodes>
          <leafValues>6.15263544e-02 -7.30657354e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 863 9.47961397e-03</internalNodes>
          <leafValues>1.87709965e-02 -1.93398863e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 864 2.91505898e-03</internalNodes>
          <leafValues>-3.83555889e-02 9.93873551e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 865 -4.24803654e-03</internalNodes>
          <leafValues>7.80267566e-02 -5.29600121e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 866 1.20313442e-03</internalNodes>
          <leafValues>3.38046551e-02 -1.20731011e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 867 -1.10830110e-03</internalNodes>
          <leafValues>1.38492852e-01 -2.90953815e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 868 -8.08098167e-03</internalNodes>
          <leafValues>1.33102193e-01 -3.68882194e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 869 4.62420061e-02</internalNodes>
          <leafValues>-1.77731961e-02 2.12954983e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 870 -1.98710040e-05</internalNodes>
          <leafValues>4.71725427e-02 -8.33452493e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 871 3.83719988e-03</internalNodes>
          <leafValues>1.91769861e-02 -1.94331288e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 872 1.75830792e-03</internalNodes>
          <leafValues>2.72250995e-02 -1.37815267e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 873 1.54913832e-02</internalNodes>
          <leafValues>-2.41904724e-02 1.69845894e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 874 -1.62949692e-03</internalNodes>
          <leafValues>8.24919790e-02 -4.54455577e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 875 2.28454196e-03</internalNodes>
          <leafValues>-3.74337956e-02 9.65678245e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 876 8.72086908e-04</internalNodes>
          <leafValues>-1.54746413e-01 2.99601126e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 877 5.97050041e-03</internalNodes>
          <leafValues>-3.03472560e-02 1.31769747e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 878 3.86133492e-02</internalNodes>
          <leafValues>2.23722812e-02 -1.76801547e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 879 -1.34287332e-03</internalNodes>
          <leafValues>-1.43776074e-01 3.02327368e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 880 -6.24601031e-03</internalNodes>
          <leafValues>-1.63640201e-01 2.45090574e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 881 4.33014259e-02</internalNodes>
          <leafValues>-2.50122175e-02 1.63614616e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 882 -9.54176532e-04</internalNodes>
          <leafValues>7.58228973e-02 -4.78170812e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 883 -7.19124917e-04</internalNodes>
          <leafValues>-1.39358208e-01 3.15297656e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 884 -2.77236337e-03</internalNodes>
          <leafValues>-1.51754692e-01 2.25600228e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 885 7.27973762e-04</internalNodes>
          <leafValues>5.05501181e-02 -7.17752576e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 886 -7.03169918e-03</internalNodes>
          <leafValues>-2.67819732e-01 1.69824064e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 887 -4.86609153e-03</internalNodes>
          <leafValues>6.00403883e-02 -6.24636300e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 888 1.57472864e-03</internalNodes>
          <leafValues>-2.36474779e-02 1.52526513e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 8 -->
    <_>
      <maxWeakCount>255</maxWeakCount>
      <stageThreshold>-1.51056373e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>0 -1 889 2.97536403e-02</internalNodes>
          <leafValues>-2.45091692e-01 1.64555132e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 890 1.13983992e-02</internalNodes>
          <leafValues>-2.56193161e-01 1.20295472e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 891 5.61478883e-02</internalNodes>
          <leafValues>-1.71800643e-01 1.51944682e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 892 -1.50780305e-02</internalNodes>
          <leafValues>1.83641240e-01 -1.24420099e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 893 1.26012396e-02</internalNodes>
          <leafValues>-7.44582191e-02 2.68457472e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 894 -9.93823074e-03</internalNodes>
          <leafValues>1.60254568e-01 -1.12951256e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 895 -6.55402988e-03</internalNodes>
          <leafValues>-3.41094196e-01 5.29429093e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 896 5.99180989e-04</internalNodes>
          <leafValues>-2.20533937e-01 5.86893335e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 897 2.06652358e-02</internalNodes>
          <leafValues>-3.71581316e-02 3.89871001e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 898 1.74870323e-02</internalNodes>
          <leafValues>-3.37755270e-02 3.67128938e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 899 -7.21619744e-03</internalNodes>
          <leafValues>1.31267756e-01 -9.28182453e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 900 1.05793126e-01</internalNodes>
          <leafValues>-4.35579345e-02 2.35828534e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 901 -3.31168016e-03</internalNodes>
          <leafValues>-1.96390375e-01 6.70696199e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 902 -7.40785524e-02</internalNodes>
          <leafValues>-2.67626584e-01 4.45816368e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 903 2.24955584e-04</internalNodes>
          <leafValues>5.50440662e-02 -1.94993362e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 904 1.53693161e-03</internalNodes>
          <leafValues>-5.47018200e-02 1.92627758e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 905 -7.84921832e-03</internalNodes>
          <leafValues>1.20472737e-01 -8.05249140e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 906 -1.55408890e-03</internalNodes>
          <leafValues>9.57826525e-02 -1.12290509e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 907 -3.75611056e-03</internalNodes>
          <leafValues>5.61577119e-02 -1.89049229e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 908 -1.91593776e-03</internalNodes>
          <leafValues>-2.49481529e-01 3.24567966e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 909 5.40547818e-02</internalNodes>
          <leafValues>3.49139683e-02 -3.29611719e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 910 -7.77663849e-03</internalNodes>
          <leafValues>-2.44350910e-01 3.98638137e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 911 -2.79980544e-02</internalNodes>
          <leafValues>-2.49145582e-01 4.26518992e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 912 3.99940182e-03</internalNodes>
          <leafValues>-5.93432784e-02 1.54229060e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 913 5.97771779e-02</internalNodes>
          <leafValues>3.44213918e-02 -2.78700113e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 914 -1.46404849e-02</internalNodes>
          <leafValues>1.92567810e-01 -4.77435999e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 915 -2.72212597e-03</internalNodes>
          <leafValues>9.76560414e-02 -9.54094380e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 916 1.46078328e-02</internalNodes>
          <leafValues>2.32777968e-02 -3.63848805e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 917 8.45482294e-03</internalNodes>
          <leafValues>4.12386768e-02 -2.61489540e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 918 5.75921964e-03</internalNodes>
          <leafValues>-4.10976969e-02 2.00637728e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 919 -8.22325051e-03</internalNodes>
          <leafValues>-3.28512251e-01 2.56510302e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 920 -1.33098196e-02</internalNodes>
          <leafValues>-2.93202370e-01 2.89355200e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 921 6.62737526e-03</internalNodes>
          <leafValues>4.86565009e-02 -1.89019725e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 922 -3.11218351e-02</internalNodes>
          <leafValues>-3.07536066e-01 2.94749606e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 923 -9.53630020e-04</internalNodes>
          <leafValues>1.27474159e-01 -6.83359057e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 924 1.03615113e-02</internalNodes>
          <leafValues>5.74747883e-02 -1.46543115e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 925 6.17885310e-03</internalNodes>
          <leafValues>-4.75754924e-02 1.76451460e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 926 -6.04902976e-04</internalNodes>
          <leafValues>8.18188488e-02 -1.04730792e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 927 1.03551939e-01</internalNodes>
          <leafValues>2.07435340e-02 -3.74175310e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 928 -4.45095263e-03</internalNodes>
          <leafValues>-3.31024021e-01 2.61258222e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 929 1.27015729e-03</internalNodes>
          <leafValues>-4.90910001e-02 1.48423389e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 930 1.18302733e-01</internalNodes>
          <leafValues>-3.75123173e-02 2.23880023e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 931 1.99474860e-03</internalNodes>
          <leafValues>2.88188197e-02 -2.52647877e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 932 6.62882067e-03</internalNodes>
          <leafValues>-8.03021789e-02 1.30843878e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 933 1.48443866e-03</internalNodes>
          <leafValues>5.34801893e-02 -1.30745262e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 934 3.54773737e-03</internalNodes>
          <leafValues>-4.41113897e-02 1.58921942e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 935 5.17459866e-03</internalNodes>
          <leafValues>-4.07686345e-02 1.96742997e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 936 7.46688014e-03</internalNodes>
          <leafValues>2.42761411e-02 -3.21171641e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 937 -2.66904105e-03</internalNodes>
          <leafValues>-2.73562908e-01 3.36485505e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 938 8.83313194e-02</internalNodes>
          <leafValues>2.99898982e-02 -2.52623439e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 939 -1.16548836e-02</internalNodes>
          <leafValues>-1.46000981e-01 5.01290485e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 940 1.93158220e-02</internalNodes>
          <leafValues>5.32449707e-02 -1.41359121e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 941 -2.08619311e-02</internalNodes>
          <leafValues>1.70504302e-01 -4.09843549e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 942 -1.98825891e-03</internalNodes>
          <leafValues>1.17107138e-01 -6.10441752e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 943 8.19054432e-03</internalNodes>
          <leafValues>2.58319844e-02 -2.59696543e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 944 4.05707117e-03</internalNodes>
          <leafValues>2.50589084e-02 -2.45941207e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 945 -5.69920056e-03</internalNodes>
          <leafValues>1.66130498e-01 -3.73438373e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 946 -1.08005898e-02</internalNodes>
          <leafValues>1.32009476e-01 -5.36869355e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 947 7.88781978e-03</internalNodes>
          <leafValues>2.41636727e-02 -2.79570907e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 948 2.66296067e-03</internalNodes>
          <leafValues>4.15298901e-02 -2.10009694e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 949 -2.62284260e-02</internalNodes>
          <leafValues>-3.00738513e-01 2.08927076e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 950 1.41684536e-03</internalNodes>
          <leafValues>-8.29188749e-02 7.58101568e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 951 5.53129241e-03</internalNodes>
          <leafValues>2.28392426e-02 -2.82056987e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 952 6.25630543e-02</internalNodes>
          <leafValues>3.62899974e-02 -2.22680166e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 953 1.23430640e-02</internalNodes>
          <leafValues>2.47577820e-02 -2.48344272e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 954 -7.01924041e-03</internalNodes>
          <leafValues>1.55092403e-01 -4.45097424e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 955 4.53792699e-03</internalNodes>
          <leafValues>2.92650871e-02 -2.59689659e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 956 3.71616660e-03</internalNodes>
          <leafValues>-1.20843582e-01 6.22987114e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 957 6.62408397e-02</internalNodes>
          <leafValues>-3.59899588e-02 2.09652841e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 958 -2.42568105e-02</internalNodes>
          <leafValues>-1.99466795e-01 3.45455222e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 959 5.64064644e-03</internalNodes>
          <leafValues>2.20060442e-02 -2.88418263e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 960 2.12198426e-03</internalNodes>
          <leafValues>-3.12669761e-02 2.01789290e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 961 2.99440301e-03</internalNodes>
          <leafValues>2.79201530e-02 -2.33395234e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 962 5.88366622e-03</internalNodes>
          <leafValues>-4.96348925e-02 1.18441142e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 963 6.97102118e-03</internalNodes>
          <leafValues>2.41453163e-02 -2.37754136e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 964 -4.88536898e-03</internalNodes>
          <leafValues>8.94870758e-02 -6.00644499e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 965 -1.54915440e-03</internalNodes>
          <leafValues>1.16971001e-01 -5.25490567e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 966 -1.68504671e-03</internalNodes>
          <leafValues>-1.74843743e-01 3.62443924e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 967 -2.72529433e-03</internalNodes>
          <leafValues>1.14791930e-01 -4.97882254e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 968 1.86659265e-02</internalNodes>
          <leafValues>2.40233745e-02 -2.72074491e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 969 1.75477397e-02</internalNodes>
          <leafValues>2.96821930e-02 -2.33849645e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 970 -1.83667918e-03</internalNodes>
          <leafValues>1.47603288e-01 -4.21280749e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 971 -4.19652570e-05</internalNodes>
          <leafValues>6.29230216e-02 -8.83364752e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 972 -3.83490063e-02</internalNodes>
          <leafValues>1.45359740e-01 -3.42071317e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 973 -3.01510794e-03</internalNodes>
          <leafValues>-2.49248549e-01 2.52101533e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 974 2.47858791e-03</internalNodes>
          <leafValues>3.52518782e-02 -1.92266807e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 975 -4.75950027e-03</internalNodes>
          <leafValues>2.08770394e-01 -2.71561760e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 976 -1.99139025e-03</internalNodes>
          <leafValues>3.63369025e-02 -1.41410127e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 977 2.95492113e-01</internalNodes>
          <leafValues>-2.61189882e-02 2.18074590e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 978 -1.97074972e-02</internalNodes>
          <leafValues>7.18388110e-02 -9.43119377e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 979 -2.79441336e-03</internalNodes>
          <leafValues>-2.21535817e-01 2.59436816e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 980 5.18985838e-02</internalNodes>
          <leafValues>-3.07333432e-02 1.62946403e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 981 -2.26004096e-03</internalNodes>
          <leafValues>8.25004429e-02 -6.79142922e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 982 5.60179679e-03</internalNodes>
          <leafValues>-3.16651575e-02 1.68671995e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 983 -7.56552769e-03</internalNodes>
          <leafValues>-3.79747897e-01 1.63709093e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 984 9.47003439e-03</internalNodes>
          <leafValues>2.60425452e-02 -2.16553733e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 985 1.09805446e-03</internalNodes>
          <leafValues>-5.62214144e-02 1.01139799e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 986 -2.87186308e-03</internalNodes>
          <leafValues>-1.52948067e-01 4.20389213e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 987 1.83669769e-03</internalNodes>
          <leafValues>-3.58504355e-02 1.51070997e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 988 -5.84843382e-03</internalNodes>
          <leafValues>-2.42446870e-01 2.22300962e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 989 8.50263238e-03</internalNodes>
          <leafValues>3.71296704e-02 -1.65087432e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 990 -1.09060723e-02</internalNodes>
          <leafValues>1.86974958e-01 -2.42121946e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 991 -9.86455381e-03</internalNodes>
          <leafValues>7.91822299e-02 -7.53039867e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 992 -9.89276171e-03</internalNodes>
          <leafValues>-2.16528878e-01 2.33666543e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 993 4.15781420e-03</internalNodes>
          <leafValues>1.88638754e-02 -2.41893068e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 994 -1.95583142e-02</internalNodes>
          <leafValues>1.84026524e-01 -3.01088560e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 995 -1.05749145e-02</internalNodes>
          <leafValues>7.82212615e-02 -6.69358596e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 996 -1.34328520e-03</internalNodes>
          <leafValues>-2.05924660e-01 2.25447975e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 997 1.81566998e-02</internalNodes>
          <leafValues>2.50473879e-02 -2.10386768e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 998 -5.21679991e-04</internalNodes>
          <leafValues>-1.77013978e-01 2.94114780e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 999 2.52629677e-03</internalNodes>
          <leafValues>-5.49354702e-02 9.88753214e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1000 -3.39413919e-02</internalNodes>
          <leafValues>-2.26821512e-01 2.27946825e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1001 -3.63032985e-03</internalNodes>
          <leafValues>1.03784412e-01 -5.00063002e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1002 3.39801563e-03</internalNodes>
          <leafValues>-3.23204398e-02 1.71467647e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1003 8.09229817e-03</internalNodes>
          <leafValues>1.56216007e-02 -3.92507076e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1004 -1.37829721e-01</internalNodes>
          <leafValues>-4.03433174e-01 1.24980379e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1005 -3.36501747e-03</internalNodes>
          <leafValues>-2.23674446e-01 2.26055086e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1006 -1.41885725e-03</internalNodes>
          <leafValues>7.47522563e-02 -7.01031014e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1007 -3.77976298e-01</internalNodes>
          <leafValues>1.74551815e-01 -3.01827863e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1008 1.23104046e-03</internalNodes>
          <leafValues>-4.34133038e-02 1.52829841e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1009 -2.95643061e-02</internalNodes>
          <leafValues>-2.07403824e-01 2.28720978e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1010 1.40582211e-03</internalNodes>
          <leafValues>4.46914695e-02 -1.13922507e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1011 -6.13493519e-03</internalNodes>
          <leafValues>3.17155495e-02 -1.41046122e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1012 -4.89362236e-03</internalNodes>
          <leafValues>-1.94647983e-01 2.34959293e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1013 9.23448650e-04</internalNodes>
          <leafValues>-4.37246487e-02 1.25572369e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1014 -9.32121929e-03</internalNodes>
          <leafValues>1.20107442e-01 -4.02238593e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1015 -2.88060168e-03</internalNodes>
          <leafValues>7.67694861e-02 -7.42404610e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1016 -5.18721938e-02</internalNodes>
          <leafValues>-1.96666539e-01 2.96749137e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1017 -3.06282192e-03</internalNodes>
          <leafValues>-2.00623140e-01 2.48388983e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1018 1.52738183e-03</internalNodes>
          <leafValues>-4.72096093e-02 1.19085215e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1019 6.46290183e-03</internalNodes>
          <leafValues>2.97878589e-02 -1.92686573e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1020 1.42219057e-03</internalNodes>
          <leafValues>-3.40799168e-02 1.27324462e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1021 5.90890460e-02</internalNodes>
          <leafValues>-2.39102971e-02 2.03158125e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1022 -3.39131766e-05</internalNodes>
          <leafValues>4.84802946e-02 -1.10816389e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1023 1.25710452e-02</internalNodes>
          <leafValues>2.68042274e-02 -1.70506939e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1024 -7.73324538e-03</internalNodes>
          <leafValues>-1.58737928e-01 3.42482291e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1025 -1.42746873e-03</internalNodes>
          <leafValues>8.46447945e-02 -6.05696104e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1026 -9.30669159e-03</internalNodes>
          <leafValues>1.32706985e-01 -2.81088781e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1027 -1.24278478e-03</internalNodes>
          <leafValues>1.12470999e-01 -4.80352901e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1028 4.10834618e-05</internalNodes>
          <leafValues>-9.36430842e-02 6.07232265e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1029 -2.79629929e-03</internalNodes>
          <leafValues>8.94804150e-02 -4.23245952e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1030 -8.10892209e-02</internalNodes>
          <leafValues>-3.13076496e-01 1.94131564e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1031 -5.33343852e-03</internalNodes>
          <leafValues>-2.48185307e-01 1.80462115e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1032 2.08637118e-03</internalNodes>
          <leafValues>2.34612767e-02 -1.94060445e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1033 1.00518204e-03</internalNodes>
          <leafValues>-3.90217118e-02 1.40157595e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1034 1.04373728e-03</internalNodes>
          <leafValues>-5.20655476e-02 9.45706144e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1035 -1.30278766e-02</internalNodes>
          <leafValues>4.51763384e-02 -8.09425116e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1036 -3.30022871e-02</internalNodes>
          <leafValues>-2.04982206e-01 2.61409078e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1037 -7.10542724e-02</internalNodes>
          <leafValues>1.04846992e-01 -3.53132077e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1038 1.59126020e-03</internalNodes>
          <leafValues>-3.06259152e-02 1.39805093e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1039 -2.37765722e-02</internalNodes>
          <leafValues>-1.51471660e-01 2.94806603e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1040 1.06673352e-02</internalNodes>
          <leafValues>3.31542268e-02 -1.51227698e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1041 -4.51464392e-03</internalNodes>
          <leafValues>-2.49257043e-01 1.84252560e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1042 1.17982482e-03</internalNodes>
          <leafValues>-3.11531853e-02 1.27832040e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1043 4.64153662e-03</internalNodes>
          <leafValues>-4.31435481e-02 1.03355587e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1044 2.21541588e-04</internalNodes>
          <leafValues>-1.59523860e-01 3.64085808e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1045 3.04615125e-02</internalNodes>
          <leafValues>2.12925561e-02 -2.09315866e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1046 -1.00534887e-03</internalNodes>
          <leafValues>9.11591277e-02 -5.61398156e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1047 1.94709096e-02</internalNodes>
          <leafValues>-4.38691787e-02 9.65300426e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1048 -2.02388782e-03</internalNodes>
          <leafValues>-1.68568373e-01 2.79697981e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1049 -2.28250097e-03</internalNodes>
          <leafValues>-1.44281745e-01 3.67778689e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1050 2.32188171e-03</internalNodes>
          <leafValues>2.23471262e-02 -1.74532861e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1051 -4.58570709e-03</internalNodes>
          <leafValues>9.55934227e-02 -4.03903574e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1052 3.20903249e-02</internalNodes>
          <leafValues>-1.92948375e-02 2.43798211e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1053 3.01086493e-02</internalNodes>
          <leafValues>-4.58479114e-02 1.12827808e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1054 1.48723810e-03</internalNodes>
          <leafValues>1.70278437e-02 -2.36771986e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1055 6.24275301e-03</internalNodes>
          <leafValues>-2.94888020e-02 1.39235526e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1056 -7.15674879e-03</internalNodes>
          <leafValues>-1.94617122e-01 2.00582650e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1057 -5.68867475e-02</internalNodes>
          <leafValues>1.06873989e-01 -4.15812209e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1058 -1.55936019e-03</internalNodes>
          <leafValues>8.46009851e-02 -5.20487614e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1059 1.82854873e-03</internalNodes>
          <leafValues>-2.11566329e-01 2.26086676e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1060 3.32572451e-03</internalNodes>
          <leafValues>2.46234760e-02 -1.57862216e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1061 1.04360543e-02</internalNodes>
          <leafValues>-2.26789489e-02 1.70496821e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1062 1.40868932e-01</internalNodes>
          <leafValues>-1.68374181e-02 2.94909149e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1063 1.19761494e-03</internalNodes>
          <leafValues>-7.32076839e-02 7.16004521e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1064 2.80848658e-03</internalNodes>
          <leafValues>-4.63527218e-02 8.32920969e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1065 3.60142696e-03</internalNodes>
          <leafValues>2.23644599e-02 -2.04688042e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1066 3.05777229e-02</internalNodes>
          <leafValues>2.58324817e-02 -1.75542980e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1067 -5.19199390e-03</internalNodes>
          <leafValues>-2.27935269e-01 1.56002771e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1068 -1.05206971e-03</internalNodes>
          <leafValues>1.16909556e-01 -3.38499583e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1069 2.52566719e-03</internalNodes>
          <leafValues>2.99883429e-02 -1.60333559e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1070 3.31635913e-03</internalNodes>
          <leafValues>2.06389520e-02 -1.81833804e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1071 1.97896026e-02</internalNodes>
          <leafValues>-2.71239989e-02 1.37182921e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1072 -1.55870570e-03</internalNodes>
          <leafValues>6.30738139e-02 -5.86268343e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1073 -8.22036527e-04</internalNodes>
          <leafValues>1.30015776e-01 -3.73426452e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1074 3.06404848e-03</internalNodes>
          <leafValues>2.26085279e-02 -1.62409604e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1075 -3.78149301e-02</internalNodes>
          <leafValues>-2.61035621e-01 2.14463845e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1076 -4.30083415e-03</internalNodes>
          <leafValues>1.67511284e-01 -2.39205062e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1077 7.92247592e-04</internalNodes>
          <leafValues>3.32632661e-02 -1.17522389e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1078 8.50697234e-03</internalNodes>
          <leafValues>-2.72960179e-02 1.30836770e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1079 3.75443790e-03</internalNodes>
          <leafValues>-4.03470285e-02 9.74196047e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1080 3.61886099e-02</internalNodes>
          <leafValues>-2.13373769e-02 2.06235722e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1081 1.03961746e-03</internalNodes>
          <leafValues>3.11705060e-02 -1.35727197e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1082 -1.89599884e-03</internalNodes>
          <leafValues>6.92917332e-02 -5.69878332e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1083 -2.17888295e-03</internalNodes>
          <leafValues>1.00844115e-01 -4.36457843e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1084 4.18923337e-05</internalNodes>
          <leafValues>-7.22334459e-02 5.48271015e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1085 -2.50001950e-03</internalNodes>
          <leafValues>9.21665505e-02 -5.26913889e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1086 -3.92462280e-05</internalNodes>
          <leafValues>6.36231154e-02 -6.30778149e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1087 1.44390063e-03</internalNodes>
          <leafValues>2.52072364e-02 -1.51384309e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1088 2.08126521e-03</internalNodes>
          <leafValues>-4.06558551e-02 1.03639334e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1089 -2.91574188e-02</internalNodes>
          <leafValues>-1.66634336e-01 2.42202599e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1090 1.16087869e-03</internalNodes>
          <leafValues>3.92874330e-02 -9.96981859e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1091 2.76090531e-03</internalNodes>
          <leafValues>-8.97797048e-02 4.81834933e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1092 6.24570251e-03</internalNodes>
          <leafValues>-3.52030881e-02 1.19021058e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1093 7.77071863e-02</internalNodes>
          <leafValues>-1.71481464e-02 2.14444205e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1094 1.87493246e-02</internalNodes>
          <leafValues>1.01696933e-02 -4.06095237e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1095 -4.13922779e-02</internalNodes>
          <leafValues>1.96686730e-01 -1.93217322e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1096 -1.06505882e-02</internalNodes>
          <leafValues>1.79552451e-01 -1.83261894e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1097 -6.66007819e-03</internalNodes>
          <leafValues>6.47969097e-02 -5.70215322e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1098 -5.04254363e-02</internalNodes>
          <leafValues>1.12107486e-01 -3.56139392e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1099 -2.22440269e-02</internalNodes>
          <leafValues>5.98951578e-02 -4.33951877e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1100 -9.82271284e-02</internalNodes>
          <leafValues>-2.10735649e-01 1.65160242e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1101 3.41640273e-03</internalNodes>
          <leafValues>-4.07675616e-02 9.14541036e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1102 -7.07566366e-03</internalNodes>
          <leafValues>-1.85931012e-01 2.00225599e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1103 1.37808057e-03</internalNodes>
          <leafValues>3.62165868e-02 -1.13489106e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1104 3.42423141e-01</internalNodes>
          <leafValues>-1.72512587e-02 1.75727934e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1105 3.25756222e-02</internalNodes>
          <leafValues>-2.50896830e-02 1.68261886e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1106 -1.48142455e-03</internalNodes>
          <leafValues>7.91128725e-02 -5.11902533e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1107 1.59546046e-03</internalNodes>
          <leafValues>-4.88963686e-02 8.56393203e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1108 -5.23516815e-03</internalNodes>
          <leafValues>6.83719590e-02 -5.82022928e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1109 3.51923076e-03</internalNodes>
          <leafValues>1.92271136e-02 -1.96968198e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1110 1.34875323e-03</internalNodes>
          <leafValues>2.80331429e-02 -1.44491643e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1111 3.58839861e-05</internalNodes>
          <leafValues>-8.85296091e-02 4.52398323e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1112 9.95540409e-04</internalNodes>
          <leafValues>-4.89405021e-02 6.80859014e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1113 2.31473474e-03</internalNodes>
          <leafValues>-3.82909887e-02 8.65164846e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1114 1.23786437e-03</internalNodes>
          <leafValues>-2.94436086e-02 1.37886435e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1115 9.16922186e-03</internalNodes>
          <leafValues>2.00499408e-02 -2.17511162e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1116 -4.45164088e-03</internalNodes>
          <leafValues>-2.35234484e-01 1.48657821e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1117 7.89332669e-03</internalNodes>
          <leafValues>2.03955509e-02 -1.42262310e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1118 2.20425939e-03</internalNodes>
          <leafValues>3.10884975e-02 -1.00106061e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1119 -1.03372365e-01</internalNodes>
          <leafValues>-2.38560095e-01 1.89002473e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1120 -2.35396856e-03</internalNodes>
          <leafValues>-1.60927936e-01 2.53552217e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1121 -9.07573849e-04</internalNodes>
          <leafValues>1.09175026e-01 -4.08532433e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1122 1.81960464e-02</internalNodes>
          <leafValues>-1.84175037e-02 1.73125818e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1123 5.47508430e-03</internalNodes>
          <leafValues>1.42261805e-02 -2.18192816e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1124 -7.29737338e-04</internalNodes>
          <leafValues>1.07118063e-01 -2.99733654e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1125 1.87080610e-03</internalNodes>
          <leafValues>2.90418416e-02 -1.11123711e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1126 -1.50838424e-03</internalNodes>
          <leafValues>1.39839366e-01 -2.36150399e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1127 9.10220109e-03</internalNodes>
          <leafValues>1.54746203e-02 -2.42025495e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1128 -9.97785712e-04</internalNodes>
          <leafValues>-1.21515848e-01 2.90352497e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1129 2.23012362e-03</internalNodes>
          <leafValues>-3.58733870e-02 9.73355025e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1130 4.04425105e-03</internalNodes>
          <leafValues>2.12920718e-02 -1.60841882e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1131 -2.30791676e-03</internalNodes>
          <leafValues>-1.55324072e-01 2.69888192e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1132 -4.08934953e-04</internalNodes>
          <leafValues>-1.30707949e-01 2.83090137e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1133 5.46689332e-03</internalNodes>
          <leafValues>1.38698565e-02 -2.15075552e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1134 9.36940685e-03</internalNodes>
          <leafValues>5.47333024e-02 -7.58969709e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1135 1.51304621e-02</internalNodes>
          <leafValues>1.85061414e-02 -1.81371033e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1136 -1.24388747e-03</internalNodes>
          <leafValues>1.49214253e-01 -2.75167581e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1137 1.85782909e-01</internalNodes>
          <leafValues>1.30200498e-02 -3.66220713e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1138 -1.34212943e-02</internalNodes>
          <leafValues>1.07541882e-01 -2.46883128e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1139 -1.16956921e-03</internalNodes>
          <leafValues>6.41305521e-02 -6.49287403e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1140 3.08458693e-02</internalNodes>
          <leafValues>2.74419915e-02 -1.12858027e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1141 -1.28993811e-03</internalNodes>
          <leafValues>7.81119838e-02 -4.24380116e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1142 -1.51372729e-02</internalNodes>
          <leafValues>1.74239725e-01 -1.81973595e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1143 -9.20701306e-03</internalNodes>
          <leafValues>9.59637240e-02 -3.56798023e-02</leafValues></_></weakClassifiers></_>
    <!-- stage 9 -->
    <_>
      <maxWeakCount>255</maxWeakCount>
      <stageThreshold>-1.50917161e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>0 -1 1144 3.30744013e-02</internalNodes>
          <leafValues>-2.28767544e-01 1.70710132e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1145 4.33470774e-03</internalNodes>
          <leafValues>-1.29044101e-01 1.79836109e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1146 -1.26222568e-03</internalNodes>
          <leafValues>1.13888532e-01 -1.99579924e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1147 2.14957260e-02</internalNodes>
          <leafValues>-1.23028375e-01 1.55723840e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1148 1.28764221e-02</internalNodes>
          <leafValues>-7.06579015e-02 2.49010623e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1149 -8.16945508e-02</internalNodes>
          <leafValues>2.41927311e-01 -5.84174879e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1150 -2.99970340e-03</internalNodes>
          <leafValues>1.29337609e-01 -1.11065052e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1151 -3.60861886e-03</internalNodes>
          <leafValues>2.22632155e-01 -5.74825890e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1152 -1.50959091e-02</internalNodes>
          <leafValues>2.47988820e-01 -4.48778309e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1153 -6.31898083e-03</internalNodes>
          <leafValues>5.25937602e-02 -2.10569501e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1154 -1.06814019e-02</internalNodes>
          <leafValues>-2.00560212e-01 5.29813394e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1155 1.27635226e-02</internalNodes>
          <leafValues>-3.65405045e-02 2.60739625e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1156 -9.83259268e-03</internalNodes>
          <leafValues>2.18747839e-01 -4.89892401e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1157 6.21339902e-02</internalNodes>
          <leafValues>3.99346203e-02 -2.88492262e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1158 9.25264694e-03</internalNodes>
          <leafValues>4.66744602e-02 -2.55646855e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1159 5.54027222e-03</internalNodes>
          <leafValues>4.28923704e-02 -2.54385084e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1160 -4.05047182e-03</internalNodes>
          <leafValues>1.00097127e-01 -8.43866318e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1161 3.48436134e-03</internalNodes>
          <leafValues>-1.15268558e-01 7.74339065e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1162 -7.83367902e-02</internalNodes>
          <leafValues>-2.67387688e-01 3.36019434e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1163 -4.55111526e-02</internalNodes>
          <leafValues>-2.99272835e-01 3.14291865e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1164 -1.40089765e-02</internalNodes>
          <leafValues>1.28013819e-01 -6.38152361e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1165 -1.61961224e-02</internalNodes>
          <leafValues>1.12189814e-01 -7.50478581e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1166 8.03360902e-03</internalNodes>
          <leafValues>4.21403609e-02 -2.64168799e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1167 -2.02564150e-03</internalNodes>
          <leafValues>1.44743785e-01 -6.38463795e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1168 9.25451964e-02</internalNodes>
          <leafValues>3.00232340e-02 -2.76733369e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1169 -2.02782899e-02</internalNodes>
          <leafValues>-2.89004385e-01 2.83096731e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1170 2.63855280e-03</internalNodes>
          <leafValues>2.87778415e-02 -2.51385599e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1171 -9.48010683e-02</internalNodes>
          <leafValues>-3.04684609e-01 3.19297947e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1172 -7.47304708e-02</internalNodes>
          <leafValues>-3.01628679e-01 2.41913125e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1173 7.58340291e-04</internalNodes>
          <leafValues>-9.74433348e-02 7.93275535e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1174 -1.08081871e-03</internalNodes>
          <leafValues>-2.18531042e-01 3.25966142e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1175 -6.50625210e-03</internalNodes>
          <leafValues>1.41276911e-01 -5.24378456e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1176 3.14045012e-01</internalNodes>
          <leafValues>-4.53917459e-02 1.76596925e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1177 -6.22176100e-03</internalNodes>
          <leafValues>-2.51937866e-01 3.12459636e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1178 1.38298851e-02</internalNodes>
          <leafValues>-4.71677110e-02 1.52950153e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1179 -8.53071734e-03</internalNodes>
          <leafValues>8.04693326e-02 -9.41651911e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1180 2.34667007e-02</internalNodes>
          <leafValues>2.94427350e-02 -2.69401699e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1181 1.28530413e-02</internalNodes>
          <leafValues>3.21366638e-02 -2.30852097e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1182 1.61506957e-03</internalNodes>
          <leafValues>-3.00894678e-02 2.59356022e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1183 3.73658761e-02</internalNodes>
          <leafValues>2.49525160e-02 -3.04289520e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1184 -2.22099712e-03</internalNodes>
          <leafValues>-2.50712812e-01 2.57602222e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1185 2.31103692e-03</internalNodes>
          <leafValues>-5.30881956e-02 1.25536948e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1186 3.60106165e-03</internalNodes>
          <leafValues>3.38220075e-02 -2.16839984e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1187 -5.68153756e-03</internalNodes>
          <leafValues>1.62911609e-01 -4.13281806e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1188 1.37573201e-02</internalNodes>
          <leafValues>2.96376478e-02 -2.42264524e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1189 6.81023346e-03</internalNodes>
          <leafValues>-4.18316200e-02 1.60500035e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1190 -7.96218403e-03</internalNodes>
          <leafValues>1.30857170e-01 -5.85883185e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1191 -1.60689454e-03</internalNodes>
          <leafValues>-1.99165791e-01 2.98730824e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1192 -1.03209203e-03</internalNodes>
          <leafValues>-2.06640527e-01 3.56238671e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1193 7.24186096e-03</internalNodes>
          <leafValues>2.33578235e-02 -2.79405713e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1194 -5.62745007e-03</internalNodes>
          <leafValues>1.91303656e-01 -3.52386497e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1195 -7.29468912e-02</internalNodes>
          <leafValues>1.75218508e-01 -4.28537838e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1196 4.00650268e-03</internalNodes>
          <leafValues>2.58162748e-02 -2.31438309e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1197 -2.04510452e-05</internalNodes>
          <leafValues>6.29958585e-02 -1.21752307e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1198 -1.10795302e-03</internalNodes>
          <leafValues>-2.18573406e-01 2.96159498e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1199 -5.52251702e-03</internalNodes>
          <leafValues>1.40929565e-01 -4.06794026e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1200 9.80292447e-04</internalNodes>
          <leafValues>-3.72601785e-02 1.52129456e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1201 3.49804061e-03</internalNodes>
          <leafValues>-6.13556169e-02 1.02713481e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1202 -1.18908351e-02</internalNodes>
          <leafValues>-4.11412388e-01 1.48717789e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1203 -4.86791600e-03</internalNodes>
          <leafValues>-2.84118414e-01 2.03187503e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1204 -3.07829306e-03</internalNodes>
          <leafValues>6.31873757e-02 -9.34569165e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1205 1.28078878e-01</internalNodes>
          <leafValues>-3.33923772e-02 1.66383713e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1206 8.19680688e-04</internalNodes>
          <leafValues>-1.03417918e-01 5.72469532e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1207 -6.55441254e-05</internalNodes>
          <leafValues>7.61230066e-02 -8.37254897e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1208 -8.79153889e-03</internalNodes>
          <leafValues>-2.40968987e-01 2.93458831e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1209 -1.63312571e-03</internalNodes>
          <leafValues>9.90331396e-02 -5.53304963e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1210 7.23246858e-03</internalNodes>
          <leafValues>3.24223973e-02 -1.85209677e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1211 1.31923077e-03</internalNodes>
          <leafValues>3.34857032e-02 -1.78461179e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1212 9.48468922e-04</internalNodes>
          <leafValues>-7.38388523e-02 7.61486739e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1213 1.27546303e-02</internalNodes>
          <leafValues>3.29096727e-02 -2.38552466e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1214 1.38695701e-03</internalNodes>
          <leafValues>-3.78844738e-02 1.30264983e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1215 -2.62390869e-03</internalNodes>
          <leafValues>1.17731310e-01 -4.48414497e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1216 1.01632942e-02</internalNodes>
          <leafValues>-5.67739010e-02 1.11464933e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1217 2.62049469e-03</internalNodes>
          <leafValues>2.45656278e-02 -2.12152556e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1218 2.50236457e-03</internalNodes>
          <leafValues>2.65412126e-02 -2.12385997e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1219 1.02173947e-02</internalNodes>
          <leafValues>2.45553833e-02 -2.61638016e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1220 4.37331647e-02</internalNodes>
          <leafValues>-2.63242200e-02 1.68381229e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1221 -2.42421357e-03</internalNodes>
          <leafValues>-1.83032393e-01 3.08531392e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1222 -2.45868415e-03</internalNodes>
          <leafValues>1.56712234e-01 -3.62870730e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1223 3.07345157e-03</internalNodes>
          <leafValues>-2.17833854e-02 2.18159318e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1224 4.77683498e-03</internalNodes>
          <leafValues>2.20355224e-02 -2.71728277e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1225 8.05380940e-03</internalNodes>
          <leafValues>2.70557124e-02 -2.79670894e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1226 -5.08136442e-03</internalNodes>
          <leafValues>8.18979740e-02 -6.87592775e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1227 6.49743073e-04</internalNodes>
          <leafValues>-5.45402616e-02 1.13576047e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1228 1.87945008e-01</internalNodes>
          <leafValues>2.52570175e-02 -1.74751595e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1229 1.21494872e-03</internalNodes>
          <leafValues>-4.15612757e-02 1.23515837e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1230 3.26341316e-02</internalNodes>
          <leafValues>1.97720751e-02 -2.65184700e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1231 1.94200873e-02</internalNodes>
          <leafValues>-1.69778571e-01 2.96291504e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1232 2.08550319e-02</internalNodes>
          <leafValues>1.73689835e-02 -2.82052547e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1233 -8.88554379e-03</internalNodes>
          <leafValues>-2.42500171e-01 2.23962702e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1234 -1.21861678e-02</internalNodes>
          <leafValues>-2.58750319e-01 2.90500484e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1235 -4.66639362e-03</internalNodes>
          <leafValues>1.39527366e-01 -3.55879292e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1236 1.40861785e-02</internalNodes>
          <leafValues>1.68680884e-02 -2.64957726e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1237 3.59647125e-02</internalNodes>
          <leafValues>2.92132646e-02 -1.83901191e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1238 1.51801272e-03</internalNodes>
          <leafValues>-3.79491150e-02 1.34283423e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1239 -7.30638625e-04</internalNodes>
          <leafValues>1.24938503e-01 -4.46707681e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1240 3.21634160e-03</internalNodes>
          <leafValues>2.64261514e-02 -2.02633590e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1241 -3.91394971e-03</internalNodes>
          <leafValues>6.78964853e-02 -6.88456148e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1242 8.23400682e-04</internalNodes>
          <leafValues>-4.51510102e-02 1.15070239e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1243 -2.24759802e-02</internalNodes>
          <leafValues>1.75139591e-01 -3.22824381e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1244 1.04836945e-03</internalNodes>
          <leafValues>3.38148773e-02 -1.42580301e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1245 2.31627934e-03</internalNodes>
          <leafValues>2.83698961e-02 -1.45783126e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1246 -5.06445859e-03</internalNodes>
          <leafValues>-2.64816940e-01 1.94956865e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1247 -2.68586189e-03</internalNodes>
          <leafValues>1.09926283e-01 -4.58972156e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1248 -4.85325698e-03</internalNodes>
          <leafValues>1.30562395e-01 -3.79805528e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1249 -2.36869836e-03</internalNodes>
          <leafValues>-2.22677305e-01 2.31749509e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1250 2.58661080e-02</internalNodes>
          <leafValues>1.83935054e-02 -2.33495295e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1251 2.57091457e-03</internalNodes>
          <leafValues>-5.15683405e-02 8.40204358e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1252 1.14148688e-02</internalNodes>
          <leafValues>4.55247350e-02 -1.16697699e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1253 1.31887943e-03</internalNodes>
          <leafValues>3.66666280e-02 -1.28603935e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1254 -2.73131747e-02</internalNodes>
          <leafValues>2.39301324e-01 -2.06040591e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1255 5.48859462e-02</internalNodes>
          <leafValues>-3.03428136e-02 1.22890972e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1256 -3.99816345e-05</internalNodes>
          <leafValues>4.35441546e-02 -1.08176358e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1257 6.99773896e-03</internalNodes>
          <leafValues>2.56421864e-02 -1.68022528e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1258 -2.55165552e-03</internalNodes>
          <leafValues>-1.53707087e-01 3.86124142e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1259 -3.10734883e-02</internalNodes>
          <leafValues>2.18842909e-01 -2.30420660e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1260 1.59031861e-02</internalNodes>
          <leafValues>3.38763371e-02 -1.57004952e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1261 7.41238892e-03</internalNodes>
          <leafValues>2.05606930e-02 -2.20136762e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1262 -8.89025745e-04</internalNodes>
          <leafValues>8.21015909e-02 -5.41019514e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1263 1.44942347e-02</internalNodes>
          <leafValues>2.98316795e-02 -1.58539623e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1264 -2.46858550e-03</internalNodes>
          <leafValues>1.10201262e-01 -4.23822924e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1265 1.10371737e-03</internalNodes>
          <leafValues>-1.70001864e-01 4.02309075e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1266 -3.27358395e-02</internalNodes>
          <leafValues>-2.65556544e-01 2.01108418e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1267 -8.90161190e-03</internalNodes>
          <leafValues>-2.00283259e-01 2.02258956e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1268 -6.94630016e-03</internalNodes>
          <leafValues>6.12832047e-02 -7.10429624e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1269 6.28515184e-02</internalNodes>
          <leafValues>-2.32198499e-02 1.77251071e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1270 -2.75773974e-03</internalNodes>
          <leafValues>1.36818022e-01 -3.07714045e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1271 -4.92245890e-03</internalNodes>
          <leafValues>-1.93141073e-01 3.02451756e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1272 1.55243522e-03</internalNodes>
          <leafValues>-3.89871858e-02 1.28255099e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1273 5.01546711e-02</internalNodes>
          <leafValues>-2.29043104e-02 1.69740394e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1274 -3.45903239e-03</internalNodes>
          <leafValues>6.56254217e-02 -7.87135512e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1275 -7.98556209e-03</internalNodes>
          <leafValues>-1.75873071e-01 1.99951325e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1276 -1.13620553e-02</internalNodes>
          <leafValues>8.21274072e-02 -5.87518997e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1277 -1.11876018e-02</internalNodes>
          <leafValues>-4.09494847e-01 1.22209210e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1278 -6.12971839e-04</internalNodes>
          <leafValues>1.18191242e-01 -4.28582095e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1279 4.40156180e-03</internalNodes>
          <leafValues>2.11945456e-02 -2.22622573e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1280 3.05274152e-03</internalNodes>
          <leafValues>-4.05809470e-02 1.26631886e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1281 -1.24865975e-02</internalNodes>
          <leafValues>-3.82238597e-01 1.01644881e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1282 1.41629786e-03</internalNodes>
          <leafValues>2.91948635e-02 -1.41170800e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1283 1.14277890e-03</internalNodes>
          <leafValues>-5.55438735e-02 7.78404996e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1284 6.45197555e-03</internalNodes>
          <leafValues>-4.12796661e-02 9.25964564e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1285 4.66656778e-03</internalNodes>
          <leafValues>2.51421556e-02 -1.56271681e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1286 -2.87648221e-03</internalNodes>
          <leafValues>-1.62619948e-01 2.75122039e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1287 4.00907639e-03</internalNodes>
          <leafValues>-3.25939469e-02 1.40534326e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1288 -1.44990265e-01</internalNodes>
          <leafValues>-2.54708737e-01 1.83649734e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1289 -2.46825460e-02</internalNodes>
          <leafValues>-2.23779574e-01 1.88677832e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1290 1.86572934e-03</internalNodes>
          <leafValues>2.57783961e-02 -1.61527306e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1291 -1.63609791e-03</internalNodes>
          <leafValues>8.50914195e-02 -5.12589850e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1292 -2.18358375e-02</internalNodes>
          <leafValues>1.68048486e-01 -2.97126435e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1293 4.45869379e-03</internalNodes>
          <leafValues>-6.09395728e-02 6.86679631e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1294 -5.80883399e-03</internalNodes>
          <leafValues>-2.25749537e-01 1.96968000e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1295 -7.20168115e-04</internalNodes>
          <leafValues>6.16841912e-02 -5.87113686e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1296 2.98893563e-02</internalNodes>
          <leafValues>1.59468167e-02 -2.04693034e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1297 -3.35477013e-03</internalNodes>
          <leafValues>1.46259487e-01 -3.12806852e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1298 2.24470608e-02</internalNodes>
          <leafValues>-2.42529958e-02 1.98139995e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1299 -8.56125206e-02</internalNodes>
          <leafValues>6.87464625e-02 -5.08686304e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1300 4.19150256e-02</internalNodes>
          <leafValues>1.26347560e-02 -3.99123579e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1301 2.86569959e-03</internalNodes>
          <leafValues>-3.90759371e-02 1.28978357e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1302 -1.59639027e-03</internalNodes>
          <leafValues>-1.52984053e-01 2.84646600e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1303 -5.26191387e-03</internalNodes>
          <leafValues>3.24276872e-02 -1.17233485e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1304 -3.12259677e-03</internalNodes>
          <leafValues>-1.74896225e-01 2.97285374e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1305 1.33381283e-03</internalNodes>
          <leafValues>4.16545533e-02 -9.26999003e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1306 -9.21782944e-03</internalNodes>
          <leafValues>-3.03581417e-01 1.51661150e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1307 -1.77886244e-03</internalNodes>
          <leafValues>1.74183533e-01 -2.25550607e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1308 -6.97538536e-03</internalNodes>
          <leafValues>-1.51965201e-01 2.99951173e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1309 7.94114359e-03</internalNodes>
          <leafValues>2.70633958e-02 -1.72242209e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1310 -3.92958988e-03</internalNodes>
          <leafValues>5.66921532e-02 -7.41948187e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1311 -3.77803273e-03</internalNodes>
          <leafValues>9.73634943e-02 -4.89052460e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1312 -2.74676830e-03</internalNodes>
          <leafValues>1.00384377e-01 -4.36283946e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1313 4.39512916e-03</internalNodes>
          <leafValues>4.45691422e-02 -8.00399184e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1314 -2.50742678e-03</internalNodes>
          <leafValues>-1.96380332e-01 2.03317441e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1315 3.50328209e-03</internalNodes>
          <leafValues>2.52397787e-02 -1.60690159e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1316 7.03221112e-02</internalNodes>
          <leafValues>-3.05429809e-02 1.22313835e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1317 2.54771650e-01</internalNodes>
          <leafValues>1.24709504e-02 -3.01856965e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1318 2.55847489e-03</internalNodes>
          <leafValues>2.45938580e-02 -1.89442694e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1319 -6.51810970e-03</internalNodes>
          <leafValues>-3.39565933e-01 1.20094744e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1320 6.15895027e-04</internalNodes>
          <leafValues>-3.82322483e-02 1.07440621e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1321 -3.25430930e-03</internalNodes>
          <leafValues>1.33049890e-01 -2.82262918e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1322 5.47918398e-03</internalNodes>
          <leafValues>1.62635054e-02 -2.08419442e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1323 5.45262266e-03</internalNodes>
          <leafValues>-4.03085835e-02 9.17937830e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1324 -3.13680735e-04</internalNodes>
          <leafValues>5.58323413e-02 -6.75366223e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1325 -1.45917833e-02</internalNodes>
          <leafValues>1.43820405e-01 -3.34280357e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1326 8.77159182e-04</internalNodes>
          <leafValues>-7.23069087e-02 6.47972673e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1327 2.24559009e-03</internalNodes>
          <leafValues>2.44074706e-02 -1.66712642e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1328 7.34940288e-04</internalNodes>
          <leafValues>-4.27350290e-02 1.11500420e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1329 -1.58590935e-02</internalNodes>
          <leafValues>-1.63915515e-01 2.30374560e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1330 2.07156432e-03</internalNodes>
          <leafValues>2.81990673e-02 -1.26091957e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1331 1.77772692e-03</internalNodes>
          <leafValues>2.30543111e-02 -1.47314787e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1332 7.49119790e-03</internalNodes>
          <leafValues>1.62291788e-02 -2.05873281e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1333 -7.27414247e-03</internalNodes>
          <leafValues>1.84518754e-01 -2.09098198e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1334 1.68094970e-03</internalNodes>
          <leafValues>3.37401517e-02 -1.55456677e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1335 -1.79307237e-02</internalNodes>
          <leafValues>-2.23980367e-01 1.54770566e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1336 -2.24434352e-03</internalNodes>
          <leafValues>9.02096555e-02 -4.95466180e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1337 -8.27494115e-02</internalNodes>
          <leafValues>3.15931201e-01 -1.25528397e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1338 2.99254153e-03</internalNodes>
          <leafValues>-2.07032692e-02 1.66913912e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1339 -1.32205496e-02</internalNodes>
          <leafValues>1.70803130e-01 -2.42063534e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1340 1.55720918e-03</internalNodes>
          <leafValues>-1.22941144e-01 3.11868973e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1341 -1.53106637e-02</internalNodes>
          <leafValues>-1.98570102e-01 2.28688046e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1342 -4.52597346e-03</internalNodes>
          <leafValues>4.51914705e-02 -7.72519484e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1343 1.01220724e-03</internalNodes>
          <leafValues>2.25854199e-02 -1.40819862e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1344 1.56547641e-03</internalNodes>
          <leafValues>-2.87545808e-02 1.47213265e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1345 -2.25664419e-03</internalNodes>
          <leafValues>4.97100465e-02 -6.78143203e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1346 7.70152584e-02</internalNodes>
          <leafValues>1.70316808e-02 -2.33964071e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1347 1.95464380e-02</internalNodes>
          <leafValues>5.36973998e-02 -6.02987520e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1348 1.49115140e-03</internalNodes>
          <leafValues>-3.03965509e-02 1.24819964e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1349 -1.45949088e-02</internalNodes>
          <leafValues>5.11652976e-02 -5.24326973e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1350 -1.95162957e-05</internalNodes>
          <leafValues>4.95095849e-02 -7.31208920e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1351 6.05069213e-02</internalNodes>
          <leafValues>1.53774060e-02 -2.45475650e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1352 3.52516323e-02</internalNodes>
          <leafValues>-1.69213954e-02 2.57201165e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1353 -4.37765755e-03</internalNodes>
          <leafValues>6.58862963e-02 -5.22720031e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1354 -1.21840369e-02</internalNodes>
          <leafValues>-2.12540910e-01 1.71989147e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1355 1.05670630e-03</internalNodes>
          <leafValues>3.46717983e-02 -1.15825787e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1356 -3.93316988e-03</internalNodes>
          <leafValues>-1.78594306e-01 1.75221357e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1357 -8.32157442e-04</internalNodes>
          <leafValues>8.76048580e-02 -4.35092784e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1358 2.38953857e-03</internalNodes>
          <leafValues>2.34693736e-02 -1.58546627e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1359 -5.39759547e-03</internalNodes>
          <leafValues>6.66149184e-02 -6.01266362e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1360 -9.44842468e-04</internalNodes>
          <leafValues>1.04881324e-01 -3.29149812e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1361 -1.48018391e-03</internalNodes>
          <leafValues>-1.42224327e-01 3.50641832e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1362 -8.70898925e-03</internalNodes>
          <leafValues>-2.94921041e-01 9.32849851e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 1363 -2.59099621e-03</internalNodes>
          <leafValues>1.08136967e-01 -3.11264303e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1364 -1.04470085e-03</internalNodes>
          <leafValues>-1.21619642e-01 3.17836143e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1365 -5.16956497e-04</internalNodes>
          <leafValues>3.92780751e-02 -1.02895342e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1366 -1.07352901e-02</internalNodes>
          <leafValues>3.06628048e-01 -1.33492295e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1367 1.66727528e-02</internalNodes>
          <leafValues>-1.67068243e-02 1.83685616e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1368 -1.22341327e-02</internalNodes>
          <leafValues>1.33959100e-01 -2.28206962e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1369 -5.05165290e-03</internalNodes>
          <leafValues>1.12669744e-01 -3.21408026e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1370 4.70548309e-02</internalNodes>
          <leafValues>-2.24665292e-02 1.50852770e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1371 -2.04632757e-03</internalNodes>
          <leafValues>4.47132811e-02 -7.02665821e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1372 -4.35057245e-02</internalNodes>
          <leafValues>1.02080710e-01 -3.53760757e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1373 9.73882973e-02</internalNodes>
          <leafValues>-1.65519658e-02 2.04640135e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1374 -7.04878289e-03</internalNodes>
          <leafValues>1.00757502e-01 -4.21877168e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1375 -8.33138707e-04</internalNodes>
          <leafValues>-1.26249760e-01 3.34215164e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1376 7.22620054e-04</internalNodes>
          <leafValues>3.22309993e-02 -1.04076266e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1377 -7.96089508e-03</internalNodes>
          <leafValues>-1.54811442e-01 2.40142383e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1378 -1.48260985e-02</internalNodes>
          <leafValues>1.05759732e-01 -2.93126982e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1379 6.43522071e-04</internalNodes>
          <leafValues>-3.96467969e-02 8.07388872e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1380 1.16466433e-02</internalNodes>
          <leafValues>8.86762813e-02 -3.31304893e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1381 3.57661885e-03</internalNodes>
          <leafValues>4.98649441e-02 -6.62335232e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1382 1.37547334e-03</internalNodes>
          <leafValues>-3.86474431e-02 9.26007554e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1383 -4.53960849e-03</internalNodes>
          <leafValues>4.92122062e-02 -6.83175325e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1384 4.98184562e-03</internalNodes>
          <leafValues>1.94479525e-02 -1.59355983e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1385 2.37186234e-02</internalNodes>
          <leafValues>2.22025812e-02 -1.35789335e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1386 5.74688707e-03</internalNodes>
          <leafValues>2.72692684e-02 -1.31132334e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1387 -8.39285902e-04</internalNodes>
          <leafValues>1.05954424e-01 -2.95019858e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1388 -8.42835288e-04</internalNodes>
          <leafValues>-8.35424885e-02 3.99458744e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1389 5.41168301e-05</internalNodes>
          <leafValues>-5.95546030e-02 5.82358912e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1390 2.67756172e-03</internalNodes>
          <leafValues>-1.70057397e-02 1.59116358e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1391 8.77920073e-03</internalNodes>
          <leafValues>4.54715528e-02 -7.74919093e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1392 -2.48280284e-03</internalNodes>
          <leafValues>-1.49148136e-01 2.14791391e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1393 -1.21678617e-02</internalNodes>
          <leafValues>-1.42522335e-01 2.26942729e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1394 6.69329613e-02</internalNodes>
          <leafValues>-1.90096684e-02 1.90995783e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1395 6.63012825e-03</internalNodes>
          <leafValues>-7.33263493e-02 4.23791036e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1396 -1.30522868e-03</internalNodes>
          <leafValues>-1.12237774e-01 3.31306420e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1397 4.41602338e-03</internalNodes>
          <leafValues>3.13793793e-02 -1.23625040e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1398 -1.29446830e-03</internalNodes>
          <leafValues>8.06666985e-02 -4.47893515e-02</leafValues></_></weakClassifiers></_>
    <!-- stage 10 -->
    <_>
      <maxWeakCount>255</maxWeakCount>
      <stageThreshold>-1.53763366e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>0 -1 1399 2.86251698e-02</internalNodes>
          <leafValues>-2.13454455e-01 1.73016682e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1400 6.50197640e-03</internalNodes>
          <leafValues>-2.00216189e-01 1.13925882e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1401 1.52068399e-02</internalNodes>
          <leafValues>-1.38278410e-01 1.51399925e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1402 2.14236393e-03</internalNodes>
          <leafValues>-1.00249931e-01 1.75803512e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1403 -1.72974989e-02</internalNodes>
          <leafValues>1.73718005e-01 -1.07438028e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1404 -7.19293207e-03</internalNodes>
          <leafValues>2.41386756e-01 -6.02422543e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1405 8.57446529e-03</internalNodes>
          <leafValues>-9.28966999e-02 1.46854788e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1406 1.76069308e-02</internalNodes>
          <leafValues>-6.79401755e-02 1.68229252e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1407 -7.15227239e-03</internalNodes>
          <leafValues>2.13225275e-01 -4.85043824e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1408 -1.57875381e-02</internalNodes>
          <leafValues>2.63637185e-01 -4.11782190e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1409 -9.37798992e-03</internalNodes>
          <leafValues>2.18884841e-01 -4.56781350e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1410 1.11911539e-03</internalNodes>
          <leafValues>-1.91807300e-01 5.93923107e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1411 5.70573285e-02</internalNodes>
          <leafValues>3.64532471e-02 -3.14322710e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1412 1.47130108e-02</internalNodes>
          <leafValues>2.39406172e-02 -3.57894242e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1413 -1.72275901e-02</internalNodes>
          <leafValues>-2.30587795e-01 4.11332957e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1414 6.89833425e-03</internalNodes>
          <leafValues>4.07817513e-02 -2.60279357e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1415 -1.30472984e-03</internalNodes>
          <leafValues>-2.48529136e-01 4.47747931e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1416 3.46221589e-02</internalNodes>
          <leafValues>-4.71919440e-02 1.64038911e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1417 2.00977586e-02</internalNodes>
          <leafValues>3.02687008e-02 -2.87843585e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1418 2.68052099e-03</internalNodes>
          <leafValues>3.56013477e-02 -2.40664586e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1419 -1.83449534e-03</internalNodes>
          <leafValues>1.29013494e-01 -5.50551973e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1420 -4.95264586e-03</internalNodes>
          <leafValues>-2.48553485e-01 2.81771123e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1421 7.76489973e-02</internalNodes>
          <leafValues>-4.35021073e-02 1.63226053e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1422 -3.62092396e-05</internalNodes>
          <leafValues>5.48560992e-02 -1.64243400e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1423 -3.49381380e-03</internalNodes>
          <leafValues>1.50450587e-01 -4.77162600e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1424 -6.58998091e-04</internalNodes>
          <leafValues>7.48237148e-02 -1.04749434e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1425 1.98450079e-03</internalNodes>
          <leafValues>-4.69906218e-02 1.51200771e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1426 -1.09898318e-02</internalNodes>
          <leafValues>-2.58332521e-01 3.36698517e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1427 2.47685730e-01</internalNodes>
          <leafValues>-5.05739488e-02 1.68050379e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1428 -1.23403128e-03</internalNodes>
          <leafValues>8.97171721e-02 -8.81723985e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1429 7.00136553e-03</internalNodes>
          <leafValues>2.92483158e-02 -2.06718862e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1430 1.52813527e-03</internalNodes>
          <leafValues>-4.76967134e-02 1.59990981e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1431 1.43563934e-02</internalNodes>
          <leafValues>3.23746577e-02 -2.03476593e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1432 5.32617606e-02</internalNodes>
          <leafValues>-3.33613865e-02 1.98556185e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1433 4.01725993e-03</internalNodes>
          <leafValues>3.06685790e-02 -2.38027751e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1434 -6.52197702e-03</internalNodes>
          <leafValues>1.09384872e-01 -7.11832196e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1435 -8.87887739e-03</internalNodes>
          <leafValues>-2.44520396e-01 3.27518284e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1436 4.73185137e-05</internalNodes>
          <leafValues>-1.69991925e-01 4.97227386e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1437 -9.76265408e-03</internalNodes>
          <leafValues>-1.51057541e-01 4.66569141e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1438 -6.32323921e-02</internalNodes>
          <leafValues>-2.24574044e-01 3.14796269e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1439 1.51189473e-02</internalNodes>
          <leafValues>3.39618810e-02 -2.13814452e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1440 2.64048437e-03</internalNodes>
          <leafValues>2.92955656e-02 -1.91393256e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1441 6.18318794e-04</internalNodes>
          <leafValues>-7.50718042e-02 9.83517542e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1442 8.90711248e-02</internalNodes>
          <leafValues>2.12999526e-02 -2.69773245e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1443 -1.19050471e-02</internalNodes>
          <leafValues>1.41633973e-01 -4.08182852e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1444 2.72395485e-03</internalNodes>
          <leafValues>-3.29100415e-02 1.77251205e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1445 -5.45138866e-02</internalNodes>
          <leafValues>-2.18231261e-01 3.41050029e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1446 -1.02895908e-02</internalNodes>
          <leafValues>1.02189012e-01 -6.30654246e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1447 3.70565169e-02</internalNodes>
          <leafValues>3.03055253e-02 -2.18107596e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1448 4.09875158e-03</internalNodes>
          <leafValues>2.27825623e-02 -3.50697160e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1449 -2.63088662e-03</internalNodes>
          <leafValues>1.00068755e-01 -6.42337948e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1450 -1.10386661e-03</internalNodes>
          <leafValues>-1.52112022e-01 3.24547701e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1451 2.22375453e-01</internalNodes>
          <leafValues>-3.13059054e-02 1.56242713e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1452 -2.48730043e-03</internalNodes>
          <leafValues>7.72029087e-02 -7.91556761e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1453 -2.34892219e-03</internalNodes>
          <leafValues>-2.43034542e-01 2.21009441e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1454 -1.56335250e-01</internalNodes>
          <leafValues>-3.78481328e-01 1.60605032e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1455 2.07914901e-03</internalNodes>
          <leafValues>-3.57714333e-02 1.61574006e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1456 1.11890379e-02</internalNodes>
          <leafValues>3.01332884e-02 -2.38612503e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1457 4.11241502e-02</internalNodes>
          <leafValues>2.73202546e-02 -1.90693960e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1458 5.05366595e-03</internalNodes>
          <leafValues>2.60403063e-02 -2.26971120e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1459 2.42925528e-03</internalNodes>
          <leafValues>-6.50955960e-02 9.79790986e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1460 -9.69377086e-02</internalNodes>
          <leafValues>1.08332284e-01 -4.77089509e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1461 2.10445793e-03</internalNodes>
          <leafValues>-3.07166670e-02 2.00149179e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1462 -1.88272994e-03</internalNodes>
          <leafValues>-1.70080289e-01 3.13402563e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1463 2.11220458e-02</internalNodes>
          <leafValues>2.56350171e-02 -2.24344254e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1464 7.96845555e-03</internalNodes>
          <leafValues>-4.27602530e-02 1.12456903e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1465 -1.31846406e-03</internalNodes>
          <leafValues>-1.39469221e-01 4.53378037e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1466 4.61490126e-03</internalNodes>
          <leafValues>-5.27629033e-02 1.34654984e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1467 -5.29128313e-03</internalNodes>
          <leafValues>-2.82081485e-01 2.19047405e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1468 3.81501857e-03</internalNodes>
          <leafValues>2.28406359e-02 -2.45396078e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1469 3.02087180e-02</internalNodes>
          <leafValues>1.99429300e-02 -2.66954213e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1470 -1.97615996e-02</internalNodes>
          <leafValues>-2.13221118e-01 2.63144597e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1471 1.19744276e-03</internalNodes>
          <leafValues>-5.49493320e-02 1.18225656e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1472 -1.78648755e-02</internalNodes>
          <leafValues>-3.46664697e-01 2.01008413e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1473 1.24733290e-03</internalNodes>
          <leafValues>-5.49280792e-02 1.04631811e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1474 -3.12349200e-03</internalNodes>
          <leafValues>1.18489303e-01 -4.87081893e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1475 3.06569040e-01</internalNodes>
          <leafValues>-2.46560611e-02 2.04120412e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1476 -6.40719663e-03</internalNodes>
          <leafValues>-2.62476027e-01 1.89920347e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1477 4.61882958e-03</internalNodes>
          <leafValues>2.24995129e-02 -2.29177237e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1478 -1.03012298e-03</internalNodes>
          <leafValues>3.50235589e-02 -1.39610320e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1479 -5.02819009e-03</internalNodes>
          <leafValues>8.96911323e-02 -5.42886369e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1480 -1.43740256e-03</internalNodes>
          <leafValues>6.02996014e-02 -7.74264410e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1481 1.57392379e-02</internalNodes>
          <leafValues>2.03572623e-02 -2.26340994e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1482 -2.56822305e-03</internalNodes>
          <leafValues>9.93278101e-02 -5.22826016e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1483 -4.67436295e-03</internalNodes>
          <leafValues>8.38470683e-02 -6.57804012e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1484 1.54211023e-03</internalNodes>
          <leafValues>-3.67074199e-02 1.64842606e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1485 1.96483871e-03</internalNodes>
          <leafValues>3.43104191e-02 -1.83802813e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1486 4.12293896e-02</internalNodes>
          <leafValues>2.44093388e-02 -2.05558300e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1487 1.77582982e-03</internalNodes>
          <leafValues>2.36011147e-02 -1.89711273e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1488 1.69420033e-03</internalNodes>
          <leafValues>-3.44937406e-02 1.33783132e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1489 -1.84185058e-02</internalNodes>
          <leafValues>6.54887185e-02 -7.10593313e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1490 2.47292710e-03</internalNodes>
          <leafValues>3.44587117e-02 -1.44254610e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1491 5.77496439e-02</internalNodes>
          <leafValues>4.59400788e-02 -9.84799713e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1492 -1.29479414e-03</internalNodes>
          <leafValues>-1.75819963e-01 3.18290964e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1493 4.97130211e-03</internalNodes>
          <leafValues>-5.04772738e-02 1.24297768e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1494 -3.53535730e-03</internalNodes>
          <leafValues>-1.59497738e-01 2.78517138e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1495 2.10129097e-03</internalNodes>
          <leafValues>2.13032402e-02 -1.93215504e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1496 -1.37401884e-03</internalNodes>
          <leafValues>1.05419278e-01 -3.99452820e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1497 3.37578749e-05</internalNodes>
          <leafValues>-1.22781850e-01 4.22235243e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1498 -5.19133126e-03</internalNodes>
          <leafValues>-2.27135673e-01 2.23204121e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1499 -6.32290393e-02</internalNodes>
          <leafValues>-2.63169289e-01 1.84809826e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1500 5.84768550e-03</internalNodes>
          <leafValues>-5.66912442e-02 7.49729723e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1501 5.29521890e-03</internalNodes>
          <leafValues>-2.86636204e-02 1.50616005e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1502 -5.57221286e-03</internalNodes>
          <leafValues>1.15283594e-01 -4.66912538e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1503 -1.96569916e-02</internalNodes>
          <leafValues>9.89893675e-02 -4.01488952e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1504 4.51490609e-03</internalNodes>
          <leafValues>2.74099167e-02 -2.03756943e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1505 2.09974740e-02</internalNodes>
          <leafValues>-3.12716067e-02 1.55584902e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1506 -7.09395111e-03</internalNodes>
          <leafValues>-2.08987832e-01 2.12263986e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1507 -7.75946863e-03</internalNodes>
          <leafValues>1.40995011e-01 -3.23476866e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1508 -4.66347253e-03</internalNodes>
          <leafValues>9.82988775e-02 -4.43224870e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1509 -6.68583438e-02</internalNodes>
          <leafValues>-2.75258809e-01 1.84349958e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1510 1.23715331e-03</internalNodes>
          <leafValues>-4.07366380e-02 1.22717381e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1511 -3.14345257e-03</internalNodes>
          <leafValues>5.83780594e-02 -6.82202727e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1512 5.69220772e-03</internalNodes>
          <leafValues>1.62401367e-02 -2.73421526e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1513 7.30245025e-04</internalNodes>
          <leafValues>2.91313473e-02 -1.25964195e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1514 5.05076125e-02</internalNodes>
          <leafValues>-2.16222424e-02 2.25962266e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1515 8.47366266e-03</internalNodes>
          <leafValues>-2.53987685e-02 1.56343579e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1516 -5.18668396e-03</internalNodes>
          <leafValues>9.81773660e-02 -4.80086878e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1517 -1.79749634e-03</internalNodes>
          <leafValues>-1.65742084e-01 2.93930266e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1518 5.82576322e-04</internalNodes>
          <leafValues>-4.81931642e-02 9.52461362e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1519 2.52833683e-03</internalNodes>
          <leafValues>-5.06535918e-02 8.09243917e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1520 -2.48035276e-03</internalNodes>
          <leafValues>1.02325492e-01 -4.15303074e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1521 5.08843921e-03</internalNodes>
          <leafValues>2.01078635e-02 -2.11627945e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1522 -7.56643564e-02</internalNodes>
          <leafValues>1.52343929e-01 -2.45234109e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1523 4.51058988e-03</internalNodes>
          <leafValues>-1.91119257e-02 1.90903947e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1524 -5.76673727e-03</internalNodes>
          <leafValues>-2.42673397e-01 1.64110251e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1525 5.91642223e-03</internalNodes>
          <leafValues>1.64577663e-02 -2.48675689e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1526 1.46753527e-03</internalNodes>
          <leafValues>-5.29868752e-02 8.14820454e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1527 1.30257336e-03</internalNodes>
          <leafValues>-3.39123309e-02 1.46757871e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1528 -2.16956809e-03</internalNodes>
          <leafValues>-1.81836739e-01 2.21677776e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1529 -2.36320921e-04</internalNodes>
          <leafValues>-1.46433368e-01 3.14133912e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1530 -1.19095435e-03</internalNodes>
          <leafValues>-1.63916141e-01 3.47001888e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1531 -8.55183811e-04</internalNodes>
          <leafValues>-1.36981636e-01 3.96245420e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1532 2.92384322e-03</internalNodes>
          <leafValues>-6.44289181e-02 6.98932707e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1533 6.72570721e-04</internalNodes>
          <leafValues>-3.54310647e-02 1.04578771e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1534 -6.57694042e-03</internalNodes>
          <leafValues>-2.77050138e-01 1.63411703e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1535 8.49527493e-02</internalNodes>
          <leafValues>1.20005086e-02 -3.48138154e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1536 -6.44099526e-03</internalNodes>
          <leafValues>1.14599437e-01 -3.70336547e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1537 -9.47526423e-04</internalNodes>
          <leafValues>1.35313019e-01 -3.36188525e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1538 -6.72828872e-03</internalNodes>
          <leafValues>-1.37161180e-01 3.82195450e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1539 -3.35916411e-03</internalNodes>
          <leafValues>-8.59749168e-02 4.07067016e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1540 -1.77354808e-03</internalNodes>
          <leafValues>5.74141219e-02 -6.66983351e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1541 1.10950284e-02</internalNodes>
          <leafValues>-4.44575436e-02 9.29214209e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1542 -3.78806517e-03</internalNodes>
          <leafValues>-2.36474633e-01 1.75977200e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1543 2.38342620e-02</internalNodes>
          <leafValues>3.82483192e-02 -1.18148685e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1544 -1.24188345e-02</internalNodes>
          <leafValues>1.90524504e-01 -2.68430952e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1545 -5.22034056e-03</internalNodes>
          <leafValues>-2.80720353e-01 1.29694035e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1546 2.95540923e-03</internalNodes>
          <leafValues>2.44109593e-02 -1.79181203e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1547 1.85666769e-03</internalNodes>
          <leafValues>-2.70598698e-02 1.28869727e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1548 -2.23460468e-03</internalNodes>
          <leafValues>7.95813054e-02 -5.01593091e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1549 -8.24748166e-03</internalNodes>
          <leafValues>-2.15045989e-01 2.13953760e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1550 -6.43060496e-03</internalNodes>
          <leafValues>-2.20188379e-01 1.62040871e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1551 3.23055014e-02</internalNodes>
          <leafValues>2.12591384e-02 -1.71558321e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1552 3.12751997e-03</internalNodes>
          <leafValues>-3.07271406e-02 1.47253945e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1553 -1.19201895e-02</internalNodes>
          <leafValues>1.34847566e-01 -2.88556404e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1554 -1.34156942e-02</internalNodes>
          <leafValues>1.64344564e-01 -1.98721550e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1555 5.77237248e-01</internalNodes>
          <leafValues>-1.10471565e-02 3.22917879e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1556 -4.67826394e-05</internalNodes>
          <leafValues>4.47221212e-02 -9.49620530e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1557 1.03353653e-02</internalNodes>
          <leafValues>3.53104360e-02 -1.20650016e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1558 1.44261628e-01</internalNodes>
          <leafValues>1.26464413e-02 -4.04141188e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1559 -3.84766469e-03</internalNodes>
          <leafValues>8.00978094e-02 -4.68947999e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1560 3.08037153e-03</internalNodes>
          <leafValues>3.19705270e-02 -1.40023991e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1561 3.94521281e-03</internalNodes>
          <leafValues>-3.70903164e-02 1.01045929e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1562 -7.24241417e-03</internalNodes>
          <leafValues>-3.20413083e-01 1.26589909e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1563 -1.68514112e-03</internalNodes>
          <leafValues>-1.52791172e-01 2.66537387e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1564 2.12609954e-03</internalNodes>
          <leafValues>3.04777436e-02 -1.27459541e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1565 -3.08446307e-03</internalNodes>
          <leafValues>7.66703486e-02 -5.55307381e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1566 1.64309121e-03</internalNodes>
          <leafValues>2.73402613e-02 -1.61059931e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1567 -1.28785009e-02</internalNodes>
          <leafValues>1.47969186e-01 -3.22009921e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1568 -1.19331246e-03</internalNodes>
          <leafValues>8.63397419e-02 -4.01906520e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1569 -2.79410649e-03</internalNodes>
          <leafValues>4.79807109e-02 -6.31398037e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1570 -9.60999262e-03</internalNodes>
          <leafValues>-1.80811614e-01 2.52603125e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1571 -9.63089056e-03</internalNodes>
          <leafValues>-2.58905232e-01 1.45104202e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1572 7.24099670e-03</internalNodes>
          <leafValues>3.49915661e-02 -8.78260210e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1573 9.24392720e-04</internalNodes>
          <leafValues>-3.55303772e-02 1.16005480e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1574 -4.65285406e-03</internalNodes>
          <leafValues>-1.48838460e-01 2.45483778e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1575 2.75790831e-03</internalNodes>
          <leafValues>-4.36519049e-02 9.20832530e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1576 1.66857556e-01</internalNodes>
          <leafValues>-2.79494878e-02 1.47779793e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1577 -3.59844556e-03</internalNodes>
          <leafValues>1.38023183e-01 -2.68219281e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1578 -3.18706268e-03</internalNodes>
          <leafValues>-1.80637255e-01 2.11308617e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1579 -7.86707737e-04</internalNodes>
          <leafValues>-1.34255290e-01 2.50720046e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1580 1.49138914e-02</internalNodes>
          <leafValues>1.67044960e-02 -2.51640439e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1581 6.13577012e-03</internalNodes>
          <leafValues>2.95442976e-02 -1.24899179e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1582 -2.11838493e-03</internalNodes>
          <leafValues>9.51615945e-02 -4.12135795e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1583 8.01851915e-04</internalNodes>
          <leafValues>-3.62653062e-02 1.02363028e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1584 2.42687650e-02</internalNodes>
          <leafValues>-1.80238895e-02 1.97163180e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1585 -4.76571592e-03</internalNodes>
          <leafValues>-2.18696773e-01 1.56665798e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1586 -2.31269188e-03</internalNodes>
          <leafValues>4.42809202e-02 -6.27032518e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1587 -2.06458736e-02</internalNodes>
          <leafValues>8.40669572e-02 -4.96624075e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1588 -2.59366119e-03</internalNodes>
          <leafValues>5.80838434e-02 -5.74100614e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1589 1.44030014e-02</internalNodes>
          <leafValues>1.85064618e-02 -2.01539084e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1590 -7.78945454e-04</internalNodes>
          <leafValues>6.66580424e-02 -5.44857904e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1591 -1.07768085e-02</internalNodes>
          <leafValues>-3.81612539e-01 1.44578097e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1592 -1.98686421e-02</internalNodes>
          <leafValues>1.12270877e-01 -3.06990501e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1593 8.63799546e-03</internalNodes>
          <leafValues>5.42120896e-02 -7.12537020e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1594 2.17645220e-03</internalNodes>
          <leafValues>-1.78274438e-02 1.93406880e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1595 -5.11954492e-03</internalNodes>
          <leafValues>4.71997932e-02 -6.62369132e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1596 4.62126546e-03</internalNodes>
          <leafValues>-1.98535454e-02 1.84837610e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1597 -6.53518364e-03</internalNodes>
          <leafValues>1.21886991e-01 -2.46157050e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1598 9.74767609e-04</internalNodes>
          <leafValues>-3.58135514e-02 1.02386177e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1599 6.39932603e-03</internalNodes>
          <leafValues>2.61414871e-02 -1.49605066e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1600 -3.31372488e-03</internalNodes>
          <leafValues>-1.86523095e-01 2.11870875e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1601 4.70827392e-04</internalNodes>
          <leafValues>3.62858102e-02 -9.04395357e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1602 3.78893688e-03</internalNodes>
          <leafValues>2.19603870e-02 -1.38659015e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1603 1.51154280e-01</internalNodes>
          <leafValues>-2.23296247e-02 1.45255774e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1604 -2.22867373e-02</internalNodes>
          <leafValues>1.83794871e-01 -2.17385404e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1605 -2.43864348e-03</internalNodes>
          <leafValues>-1.69201478e-01 2.31123362e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1606 3.39320791e-03</internalNodes>
          <leafValues>1.73707828e-02 -1.78977102e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1607 1.47233845e-03</internalNodes>
          <leafValues>-2.86617018e-02 1.16008699e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1608 -1.20695774e-03</internalNodes>
          <leafValues>-1.36416882e-01 2.72977371e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1609 -6.06786460e-04</internalNodes>
          <leafValues>9.81846824e-02 -4.32758331e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1610 5.45714167e-04</internalNodes>
          <leafValues>3.07090674e-02 -1.09887235e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1611 4.57686605e-03</internalNodes>
          <leafValues>-4.41135541e-02 7.13610575e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1612 2.14662086e-02</internalNodes>
          <leafValues>2.16985308e-02 -1.63575932e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1613 1.29665192e-02</internalNodes>
          <leafValues>-1.51890628e-02 2.03853697e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1614 -2.21456913e-03</internalNodes>
          <leafValues>-1.71165749e-01 1.91033520e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1615 4.10408527e-02</internalNodes>
          <leafValues>-2.04421114e-02 1.28609255e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1616 6.01159707e-02</internalNodes>
          <leafValues>-3.13183144e-02 1.06387563e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1617 9.62035614e-04</internalNodes>
          <leafValues>-2.98728347e-02 1.16611212e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1618 2.84931669e-03</internalNodes>
          <leafValues>2.24584080e-02 -1.42053112e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1619 1.25922356e-03</internalNodes>
          <leafValues>-4.11227345e-02 7.99703076e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1620 1.29736972e-03</internalNodes>
          <leafValues>-2.60103606e-02 1.23221144e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1621 -5.04376274e-03</internalNodes>
          <leafValues>-2.02630907e-01 1.61994547e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1622 3.04882415e-03</internalNodes>
          <leafValues>4.37333733e-02 -9.53391120e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1623 4.20066435e-03</internalNodes>
          <leafValues>3.82458344e-02 -1.23591997e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1624 -2.78676301e-02</internalNodes>
          <leafValues>1.25132695e-01 -3.25983874e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1625 -9.48287696e-02</internalNodes>
          <leafValues>-2.60385305e-01 1.57149322e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1626 4.18228097e-03</internalNodes>
          <leafValues>5.01737744e-02 -9.67765749e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1627 -1.16237742e-03</internalNodes>
          <leafValues>2.88857501e-02 -1.25049934e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1628 -3.18683609e-02</internalNodes>
          <leafValues>1.63812459e-01 -2.68785171e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1629 1.63912051e-03</internalNodes>
          <leafValues>-2.04277299e-02 1.47327617e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1630 -1.20257621e-03</internalNodes>
          <leafValues>8.05034041e-02 -4.14664745e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1631 -1.71003886e-03</internalNodes>
          <leafValues>-1.38990238e-01 2.64605284e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1632 -4.28615212e-02</internalNodes>
          <leafValues>-4.14599299e-01 1.02540832e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1633 -3.15116346e-03</internalNodes>
          <leafValues>-1.33062601e-01 2.20772047e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1634 -2.01843850e-05</internalNodes>
          <leafValues>3.23726572e-02 -8.09978619e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1635 -2.32234690e-03</internalNodes>
          <leafValues>5.66636398e-02 -4.82157655e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1636 -3.25431908e-03</internalNodes>
          <leafValues>5.40456027e-02 -6.27822652e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1637 -6.16859063e-04</internalNodes>
          <leafValues>4.64320853e-02 -6.67752922e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1638 -6.67822361e-03</internalNodes>
          <leafValues>-1.19730011e-01 2.76733488e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1639 -2.72972882e-03</internalNodes>
          <leafValues>-1.18168466e-01 3.04253958e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1640 -1.14450185e-03</internalNodes>
          <leafValues>-1.07655853e-01 3.21170911e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1641 1.49370983e-01</internalNodes>
          <leafValues>-1.79958753e-02 1.73894614e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1642 -4.32807938e-05</internalNodes>
          <leafValues>4.44449261e-02 -7.23377541e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1643 8.57845973e-03</internalNodes>
          <leafValues>-2.49857195e-02 1.01110436e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1644 -6.84405584e-03</internalNodes>
          <leafValues>-2.00424641e-01 1.39004169e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1645 -8.76222178e-03</internalNodes>
          <leafValues>-1.35037988e-01 2.21402179e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1646 2.41876394e-03</internalNodes>
          <leafValues>-2.14500166e-02 1.22941233e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1647 -2.25247093e-03</internalNodes>
          <leafValues>6.15715608e-02 -4.93765920e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1648 -6.11236785e-04</internalNodes>
          <leafValues>7.85259008e-02 -3.56893949e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1649 3.82020767e-03</internalNodes>
          <leafValues>2.81245708e-02 -1.14067011e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1650 1.24276690e-02</internalNodes>
          <leafValues>1.54659245e-02 -1.78692102e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1651 1.61718205e-02</internalNodes>
          <leafValues>-2.02770736e-02 1.91034392e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1652 1.92934759e-02</internalNodes>
          <leafValues>4.28666137e-02 -7.59571195e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1653 1.10883787e-02</internalNodes>
          <leafValues>-1.94288976e-02 1.81135342e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 11 -->
    <_>
      <maxWeakCount>255</maxWeakCount>
      <stageThreshold>-1.52567005e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>0 -1 1654 1.07336715e-01</internalNodes>
          <leafValues>-1.42480433e-01 2.34385476e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1655 -1.31053361e-03</internalNodes>
          <leafValues>1.05387568e-01 -1.93539366e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1656 9.58013930e-04</internalNodes>
          <leafValues>-1.04176901e-01 1.68816298e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1657 5.66190202e-03</internalNodes>
          <leafValues>-1.63235724e-01 9.55801383e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1658 -5.15010320e-02</internalNodes>
          <leafValues>1.66059032e-01 -1.02780536e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1659 6.24756934e-03</internalNodes>
          <leafValues>-7.17576891e-02 1.99805096e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1660 3.64824980e-02</internalNodes>
          <leafValues>-9.28422809e-02 1.42920822e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1661 -3.78321856e-03</internalNodes>
          <leafValues>2.23495185e-01 -5.61162867e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1662 5.06230723e-03</internalNodes>
          <leafValues>-7.43469894e-02 1.46972403e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1663 2.02648807e-02</internalNodes>
          <leafValues>-5.57013266e-02 1.88405454e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1664 -5.71817160e-03</internalNodes>
          <leafValues>6.89006299e-02 -1.47612050e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1665 1.76494941e-02</internalNodes>
          <leafValues>-2.75125615e-02 3.23126256e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1666 -4.60393280e-02</internalNodes>
          <leafValues>-2.65372366e-01 3.25806178e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1667 1.02452468e-02</internalNodes>
          <leafValues>-5.09172305e-02 2.03167155e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1668 -1.28600523e-02</internalNodes>
          <leafValues>-2.29324460e-01 5.10661453e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1669 1.03364401e-01</internalNodes>
          <leafValues>-4.07862328e-02 1.89014211e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1670 8.63623712e-03</internalNodes>
          <leafValues>5.41900098e-02 -2.02553242e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1671 2.43720002e-02</internalNodes>
          <leafValues>-5.09288609e-02 1.62676141e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1672 -2.21379707e-03</internalNodes>
          <leafValues>3.16140279e-02 -2.60928839e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1673 -1.57714099e-01</internalNodes>
          <leafValues>-2.35752001e-01 3.54851037e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1674 2.49164049e-02</internalNodes>
          <leafValues>-1.83299333e-02 3.84653568e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1675 -5.51556470e-03</internalNodes>
          <leafValues>1.69067189e-01 -4.33055647e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1676 2.32450548e-04</internalNodes>
          <leafValues>-2.82220989e-01 2.60005575e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1677 2.49164086e-02</internalNodes>
          <leafValues>2.38975491e-02 -3.22199374e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1678 -1.88487023e-02</internalNodes>
          <leafValues>1.66118905e-01 -3.04922387e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1679 -6.48767501e-02</internalNodes>
          <leafValues>-2.85691231e-01 2.65077539e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1680 7.20298849e-03</internalNodes>
          <leafValues>-5.03189899e-02 1.24098398e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1681 2.34893672e-02</internalNodes>
          <leafValues>-3.18813585e-02 1.89062506e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1682 -8.45929608e-03</internalNodes>
          <leafValues>-2.30701938e-01 4.21328731e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1683 -7.94797787e-04</internalNodes>
          <leafValues>4.90238667e-02 -1.58817247e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1684 -3.68904835e-03</internalNodes>
          <leafValues>-1.75233647e-01 3.83670814e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1685 -5.15775084e-02</internalNodes>
          <leafValues>-2.05521002e-01 3.90579626e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1686 5.10609802e-03</internalNodes>
          <leafValues>2.46270839e-02 -2.65930802e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1687 -6.35247305e-03</internalNodes>
          <leafValues>8.73219445e-02 -7.96321258e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1688 2.08356790e-03</internalNodes>
          <leafValues>2.86370888e-02 -2.73647904e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1689 9.70153720e-04</internalNodes>
          <leafValues>4.46886569e-02 -1.81284383e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1690 6.68260129e-03</internalNodes>
          <leafValues>-3.61737125e-02 1.72771692e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1691 -3.62489969e-02</internalNodes>
          <leafValues>2.08093554e-01 -2.75598504e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1692 -4.05103993e-03</internalNodes>
          <leafValues>-1.75367072e-01 3.00524570e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1693 -7.15351477e-03</internalNodes>
          <leafValues>1.43306121e-01 -4.45413552e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1694 -7.12358579e-03</internalNodes>
          <leafValues>-2.21087262e-01 2.77323611e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1695 -3.22052301e-03</internalNodes>
          <leafValues>-2.33961955e-01 1.95085462e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1696 3.32866125e-02</internalNodes>
          <leafValues>2.52180323e-02 -2.14353517e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1697 -2.50038505e-03</internalNodes>
          <leafValues>-2.29763269e-01 2.30267793e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1698 -7.14810938e-03</internalNodes>
          <leafValues>6.11448959e-02 -7.87053853e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1699 4.36784653e-03</internalNodes>
          <leafValues>-5.30293770e-02 1.12740397e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1700 1.18910410e-02</internalNodes>
          <leafValues>3.16404849e-02 -1.73924997e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1701 -1.07337795e-02</internalNodes>
          <leafValues>-2.54573882e-01 2.26261765e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1702 1.66585520e-02</internalNodes>
          <leafValues>2.55863126e-02 -2.22995743e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1703 -9.50839650e-03</internalNodes>
          <leafValues>1.19241700e-01 -4.43792455e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1704 3.38630099e-03</internalNodes>
          <leafValues>-4.40377891e-02 1.42045423e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1705 3.48388143e-02</internalNodes>
          <leafValues>-3.27320918e-02 1.69484153e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1706 6.26771897e-02</internalNodes>
          <leafValues>3.24135795e-02 -1.80644840e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1707 -1.47228744e-02</internalNodes>
          <leafValues>1.06145076e-01 -6.00156374e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1708 1.94105809e-03</internalNodes>
          <leafValues>2.77481601e-02 -2.10700035e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1709 2.26272549e-02</internalNodes>
          <leafValues>1.55203855e-02 -3.90973240e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1710 6.02328032e-03</internalNodes>
          <leafValues>2.03153193e-02 -2.79066265e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1711 5.57824690e-03</internalNodes>
          <leafValues>-3.78310308e-02 1.50633305e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1712 2.57819379e-03</internalNodes>
          <leafValues>-1.52663052e-01 3.93662229e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1713 3.16466484e-03</internalNodes>
          <leafValues>2.61914302e-02 -2.11283475e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1714 4.85876342e-03</internalNodes>
          <leafValues>3.05451173e-02 -1.94384426e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1715 9.70481336e-03</internalNodes>
          <leafValues>1.73871014e-02 -2.69508243e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1716 5.93659561e-03</internalNodes>
          <leafValues>-4.39975001e-02 1.16728052e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1717 2.52144691e-03</internalNodes>
          <leafValues>-7.13883489e-02 6.70480579e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1718 5.36406413e-03</internalNodes>
          <leafValues>1.85376573e-02 -2.92672873e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1719 1.34049565e-01</internalNodes>
          <leafValues>-2.56658085e-02 2.03231558e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1720 -1.27201551e-03</internalNodes>
          <leafValues>1.26992121e-01 -4.90627736e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1721 -2.56514959e-02</internalNodes>
          <leafValues>1.21032223e-01 -4.13284265e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1722 -3.10036237e-03</internalNodes>
          <leafValues>-2.38438472e-01 2.04051901e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1723 3.17506143e-03</internalNodes>
          <leafValues>-7.05689564e-02 6.79468289e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1724 -3.85642471e-03</internalNodes>
          <leafValues>1.83810711e-01 -2.74566431e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1725 3.83454887e-03</internalNodes>
          <leafValues>2.04582252e-02 -2.46626198e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1726 7.82806799e-03</internalNodes>
          <leafValues>2.57431939e-02 -1.85792685e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1727 -6.75679301e-04</internalNodes>
          <leafValues>6.44967183e-02 -7.41059855e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1728 3.25471070e-03</internalNodes>
          <leafValues>3.71527709e-02 -1.51456892e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1729 4.60267998e-03</internalNodes>
          <leafValues>-4.23626006e-02 1.07533477e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1730 -5.44265844e-03</internalNodes>
          <leafValues>1.30791813e-01 -5.26992269e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1731 3.90025391e-03</internalNodes>
          <leafValues>2.05429252e-02 -2.69815505e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1732 4.63087950e-03</internalNodes>
          <leafValues>1.97947435e-02 -2.02147812e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1733 1.62431237e-03</internalNodes>
          <leafValues>-2.25274097e-02 1.93235591e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1734 6.60795625e-03</internalNodes>
          <leafValues>2.01607123e-02 -2.58428067e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1735 -3.09123052e-03</internalNodes>
          <leafValues>1.06466159e-01 -4.43915725e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1736 -2.37977086e-03</internalNodes>
          <leafValues>1.09517254e-01 -4.82506305e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1737 -6.19415939e-03</internalNodes>
          <leafValues>-2.60036200e-01 2.31025666e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1738 -2.50006057e-02</internalNodes>
          <leafValues>-1.32349834e-01 3.51870283e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1739 8.36982280e-02</internalNodes>
          <leafValues>-2.30334029e-02 1.63675100e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1740 -1.91297149e-03</internalNodes>
          <leafValues>7.27984458e-02 -8.25271830e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1741 -8.11736286e-03</internalNodes>
          <leafValues>7.59012252e-02 -6.12445660e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1742 1.37068518e-03</internalNodes>
          <leafValues>-4.36095148e-02 9.54683423e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1743 5.27849644e-02</internalNodes>
          <leafValues>2.44495273e-02 -2.31593236e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1744 3.93251562e-03</internalNodes>
          <leafValues>2.28152797e-02 -1.89769700e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1745 -9.12308577e-04</internalNodes>
          <leafValues>3.67937870e-02 -1.40399426e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1746 -3.71494070e-02</internalNodes>
          <leafValues>-2.32718095e-01 1.88830160e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1747 8.27359967e-03</internalNodes>
          <leafValues>4.34183963e-02 -1.19060539e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1748 -5.24229975e-03</internalNodes>
          <leafValues>2.65077919e-01 -1.83865335e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1749 -2.02358491e-03</internalNodes>
          <leafValues>-1.59069926e-01 3.32388878e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1750 1.73594826e-03</internalNodes>
          <leafValues>-3.60831283e-02 1.23059087e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1751 1.22807296e-02</internalNodes>
          <leafValues>2.74641849e-02 -1.74870268e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1752 2.19838694e-03</internalNodes>
          <leafValues>2.48180684e-02 -1.79086372e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1753 1.59341120e-03</internalNodes>
          <leafValues>-4.73546982e-02 9.90018621e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1754 7.71479867e-03</internalNodes>
          <leafValues>1.41146742e-02 -3.01534981e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1755 -5.83911594e-03</internalNodes>
          <leafValues>-1.30577311e-01 4.01010737e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1756 -6.48286790e-02</internalNodes>
          <leafValues>8.77089575e-02 -5.69443554e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1757 1.22777745e-03</internalNodes>
          <leafValues>-3.73180658e-02 1.22841455e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1758 -4.01060190e-03</internalNodes>
          <leafValues>4.98678088e-02 -9.21523646e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1759 -1.90977135e-03</internalNodes>
          <leafValues>-1.43275589e-01 3.68682221e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1760 -1.64784642e-03</internalNodes>
          <leafValues>6.83895499e-02 -6.61044121e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1761 4.86530922e-03</internalNodes>
          <leafValues>4.88687679e-02 -9.56574455e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1762 -1.53425615e-02</internalNodes>
          <leafValues>-2.08775625e-01 2.21581943e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1763 1.45645253e-03</internalNodes>
          <leafValues>-5.09200394e-02 8.83457884e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1764 1.51476227e-02</internalNodes>
          <leafValues>2.04039328e-02 -2.10075349e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1765 -2.53225025e-03</internalNodes>
          <leafValues>-2.24278927e-01 1.89948305e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1766 7.18304329e-03</internalNodes>
          <leafValues>-4.62199263e-02 8.30482095e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1767 2.98422575e-02</internalNodes>
          <leafValues>-2.21024603e-02 1.68237135e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1768 7.30604050e-04</internalNodes>
          <leafValues>3.84957194e-02 -1.03152335e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1769 2.84591760e-03</internalNodes>
          <leafValues>2.55336482e-02 -1.60191044e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1770 -1.08556310e-03</internalNodes>
          <leafValues>8.80072713e-02 -4.65017818e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1771 2.45047174e-03</internalNodes>
          <leafValues>-5.68948202e-02 7.55767450e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1772 -1.86649873e-03</internalNodes>
          <leafValues>1.35504708e-01 -3.45401391e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1773 -6.26557507e-04</internalNodes>
          <leafValues>5.41654341e-02 -7.39338621e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1774 1.35553116e-03</internalNodes>
          <leafValues>2.58001853e-02 -1.26637191e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1775 3.76764592e-03</internalNodes>
          <leafValues>2.03649290e-02 -1.80399239e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1776 3.30574363e-02</internalNodes>
          <leafValues>3.44228931e-02 -1.12988971e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1777 -8.63783620e-03</internalNodes>
          <leafValues>1.77530676e-01 -2.22456232e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1778 4.23041731e-03</internalNodes>
          <leafValues>3.73207219e-02 -1.21286325e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1779 -1.39493525e-01</internalNodes>
          <leafValues>-3.77053916e-01 1.03476224e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1780 -2.79265288e-02</internalNodes>
          <leafValues>-2.58895844e-01 1.69051122e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1781 2.66181305e-03</internalNodes>
          <leafValues>-2.59045921e-02 1.55193985e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1782 2.99218260e-02</internalNodes>
          <leafValues>2.13433895e-02 -1.94979459e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1783 -8.51120916e-04</internalNodes>
          <leafValues>-1.18963793e-01 3.00982893e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1784 6.49190787e-03</internalNodes>
          <leafValues>-5.38879186e-02 7.54271746e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1785 2.80739181e-03</internalNodes>
          <leafValues>-2.73132250e-02 1.56965435e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1786 7.07734260e-04</internalNodes>
          <leafValues>-5.26731610e-02 9.07835066e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1787 1.67311490e-01</internalNodes>
          <leafValues>-1.93727948e-02 1.61872551e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1788 1.81811885e-03</internalNodes>
          <leafValues>2.55235452e-02 -1.85658023e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1789 -5.79620828e-04</internalNodes>
          <leafValues>1.02425218e-01 -3.80595401e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1790 -5.51330969e-02</internalNodes>
          <leafValues>-2.34100282e-01 1.81992650e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1791 -1.56392879e-03</internalNodes>
          <leafValues>-2.12722957e-01 1.86952278e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1792 6.90441281e-02</internalNodes>
          <leafValues>-1.97268184e-02 2.07405657e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1793 -2.86283493e-02</internalNodes>
          <leafValues>7.70664364e-02 -6.19686767e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1794 2.50847940e-03</internalNodes>
          <leafValues>-5.63660040e-02 8.12979564e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1795 8.13928619e-02</internalNodes>
          <leafValues>1.32006006e-02 -3.33516091e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1796 -5.69806341e-03</internalNodes>
          <leafValues>9.10744593e-02 -3.98873612e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1797 -8.88685137e-03</internalNodes>
          <leafValues>1.16919376e-01 -3.48723829e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1798 7.88837019e-03</internalNodes>
          <leafValues>2.58624163e-02 -1.59684360e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1799 -4.69311140e-03</internalNodes>
          <leafValues>-2.53079265e-01 1.92822237e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1800 -6.95262328e-02</internalNodes>
          <leafValues>2.37507045e-01 -1.81194078e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1801 -3.32530076e-03</internalNodes>
          <leafValues>-2.26836160e-01 1.51627706e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1802 3.88290221e-03</internalNodes>
          <leafValues>2.40390971e-02 -1.60740867e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1803 -1.82391778e-02</internalNodes>
          <leafValues>7.91022778e-02 -4.62554134e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1804 -7.30025722e-03</internalNodes>
          <leafValues>1.05372109e-01 -2.56703142e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1805 -3.57533828e-03</internalNodes>
          <leafValues>-1.80697903e-01 2.58277804e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1806 4.12448496e-01</internalNodes>
          <leafValues>-1.58810634e-02 2.96005517e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1807 -1.45791098e-03</internalNodes>
          <leafValues>1.00978591e-01 -3.80232446e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1808 2.82965880e-03</internalNodes>
          <leafValues>-5.13413772e-02 9.35986340e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1809 -8.03926145e-04</internalNodes>
          <leafValues>9.76156294e-02 -4.22037542e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1810 -1.92493293e-02</internalNodes>
          <leafValues>-2.04485685e-01 1.81395710e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1811 -4.51964932e-03</internalNodes>
          <leafValues>-1.77972347e-01 2.20355876e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1812 -4.93832119e-03</internalNodes>
          <leafValues>1.08300552e-01 -3.12300250e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1813 -4.01272764e-03</internalNodes>
          <leafValues>7.41963983e-02 -4.83265407e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1814 -1.31325284e-03</internalNodes>
          <leafValues>7.85177127e-02 -4.25811857e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1815 3.85796558e-03</internalNodes>
          <leafValues>1.97858904e-02 -1.95703566e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1816 -1.05135841e-03</internalNodes>
          <leafValues>-1.26023307e-01 2.78444439e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1817 1.16326421e-01</internalNodes>
          <leafValues>-2.32419912e-02 1.72761470e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1818 9.32081486e-04</internalNodes>
          <leafValues>-3.46876420e-02 9.85573679e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1819 -3.60843167e-03</internalNodes>
          <leafValues>-1.31588712e-01 3.10394559e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1820 1.54791176e-02</internalNodes>
          <leafValues>3.00738662e-02 -1.37551770e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1821 2.07046140e-03</internalNodes>
          <leafValues>-3.37439179e-02 1.00208186e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1822 9.58638731e-04</internalNodes>
          <leafValues>-6.58106357e-02 5.57844006e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1823 -2.46344715e-01</internalNodes>
          <leafValues>1.29675865e-01 -3.48343253e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1824 -3.86836364e-05</internalNodes>
          <leafValues>5.43591231e-02 -7.48232380e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1825 -2.99545634e-03</internalNodes>
          <leafValues>-1.27167970e-01 2.69117765e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1826 -1.42554799e-03</internalNodes>
          <leafValues>1.14590339e-01 -3.54044922e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1827 -1.48965474e-02</internalNodes>
          <leafValues>5.32067008e-02 -7.69449696e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1828 3.34980525e-03</internalNodes>
          <leafValues>2.89604086e-02 -1.69201225e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1829 1.08747382e-03</internalNodes>
          <leafValues>-9.97939631e-02 3.71247083e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1830 1.20787218e-03</internalNodes>
          <leafValues>-3.27531956e-02 1.02269813e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1831 -7.93417357e-03</internalNodes>
          <leafValues>-1.88096568e-01 1.62692126e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1832 -6.38802350e-03</internalNodes>
          <leafValues>1.18429236e-01 -3.10507156e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1833 3.85737605e-03</internalNodes>
          <leafValues>2.28191782e-02 -1.57440990e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1834 -5.28870802e-03</internalNodes>
          <leafValues>8.44246820e-02 -4.20033373e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1835 1.47793321e-02</internalNodes>
          <leafValues>9.82153323e-03 -3.42775047e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1836 1.68912997e-03</internalNodes>
          <leafValues>-2.54383925e-02 1.57655120e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1837 3.23863514e-02</internalNodes>
          <leafValues>-2.28901487e-02 1.31643221e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1838 4.35621990e-03</internalNodes>
          <leafValues>1.69501267e-02 -1.77703142e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1839 -4.25462350e-02</internalNodes>
          <leafValues>-1.80634379e-01 1.73242483e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1840 -1.17663224e-03</internalNodes>
          <leafValues>-1.30605623e-01 2.68502962e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1841 4.47465153e-03</internalNodes>
          <leafValues>2.49209832e-02 -1.56952441e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1842 1.36466953e-03</internalNodes>
          <leafValues>-5.84540479e-02 6.57233298e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1843 -4.03117847e-05</internalNodes>
          <leafValues>5.15619293e-02 -6.86001405e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1844 2.58532971e-01</internalNodes>
          <leafValues>-1.78576410e-02 1.82440668e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1845 -2.91503756e-03</internalNodes>
          <leafValues>1.14490397e-01 -2.79180296e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1846 -3.82199371e-03</internalNodes>
          <leafValues>1.34416595e-01 -2.58089676e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1847 -2.91610276e-03</internalNodes>
          <leafValues>-1.46619454e-01 2.42779609e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1848 -2.32228860e-02</internalNodes>
          <leafValues>-2.01673836e-01 1.95768215e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1849 5.05248550e-03</internalNodes>
          <leafValues>1.86032616e-02 -1.67776331e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1850 5.33030601e-03</internalNodes>
          <leafValues>-3.57757099e-02 8.68820623e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1851 6.10137498e-03</internalNodes>
          <leafValues>-2.21522897e-02 1.52232811e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1852 -6.21052168e-04</internalNodes>
          <leafValues>3.07885557e-02 -1.22143857e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1853 7.42322626e-03</internalNodes>
          <leafValues>1.97215043e-02 -2.20807046e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1854 6.63275085e-03</internalNodes>
          <leafValues>2.27380097e-02 -1.37002558e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1855 -2.85152113e-03</internalNodes>
          <leafValues>1.45097077e-01 -2.52129603e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1856 4.82333079e-03</internalNodes>
          <leafValues>1.95717849e-02 -1.66441992e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1857 6.87890919e-03</internalNodes>
          <leafValues>-2.71557849e-02 9.43996012e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1858 2.65791174e-03</internalNodes>
          <leafValues>-4.09949906e-02 6.59414306e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1859 -7.77798891e-03</internalNodes>
          <leafValues>-2.08801135e-01 1.48445722e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1860 -6.52781203e-02</internalNodes>
          <leafValues>-3.16025615e-01 1.22214174e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1861 -1.11072604e-02</internalNodes>
          <leafValues>1.85715571e-01 -1.71093009e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1862 -2.53745597e-02</internalNodes>
          <leafValues>-1.99172899e-01 1.80588923e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1863 4.38459478e-02</internalNodes>
          <leafValues>-1.97153892e-02 1.58687398e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1864 -5.33650629e-03</internalNodes>
          <leafValues>1.00859649e-01 -3.26053612e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1865 9.69358161e-03</internalNodes>
          <leafValues>1.52720902e-02 -1.90861464e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1866 -2.74581602e-03</internalNodes>
          <leafValues>-1.68777466e-01 1.86998583e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1867 -1.80255412e-03</internalNodes>
          <leafValues>1.52205870e-01 -1.87721569e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1868 1.76185498e-03</internalNodes>
          <leafValues>-1.89218279e-02 1.65361807e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1869 -1.42693450e-03</internalNodes>
          <leafValues>5.78189306e-02 -5.72851822e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1870 4.20668162e-03</internalNodes>
          <leafValues>1.99678782e-02 -1.55311123e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1871 -6.47726515e-03</internalNodes>
          <leafValues>5.11157773e-02 -7.48010129e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1872 1.67108688e-03</internalNodes>
          <leafValues>2.01053973e-02 -1.55375168e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1873 -3.75749869e-03</internalNodes>
          <leafValues>-1.27451301e-01 2.67624296e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1874 9.92287323e-03</internalNodes>
          <leafValues>1.84716377e-02 -1.68185502e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1875 1.29636740e-02</internalNodes>
          <leafValues>1.47396494e-02 -2.08278731e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1876 4.32556961e-03</internalNodes>
          <leafValues>2.82817353e-02 -1.07432716e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1877 -4.62091237e-04</internalNodes>
          <leafValues>5.99520244e-02 -5.02381697e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1878 1.19293807e-03</internalNodes>
          <leafValues>-3.10906135e-02 9.37407017e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1879 5.42279985e-03</internalNodes>
          <leafValues>1.49879064e-02 -1.81734383e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1880 -1.23909046e-03</internalNodes>
          <leafValues>-1.54258922e-01 1.88392736e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1881 -2.51964550e-04</internalNodes>
          <leafValues>-1.14313811e-01 3.05380952e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1882 7.64325820e-03</internalNodes>
          <leafValues>1.78855918e-02 -1.52018175e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1883 4.78480058e-03</internalNodes>
          <leafValues>-1.90848224e-02 1.69341296e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1884 -1.03666922e-02</internalNodes>
          <leafValues>-2.47528508e-01 1.02582853e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1885 4.19849344e-03</internalNodes>
          <leafValues>2.12093443e-02 -1.68886900e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1886 4.31276188e-04</internalNodes>
          <leafValues>5.05068973e-02 -8.36377218e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1887 3.87470005e-03</internalNodes>
          <leafValues>-3.72805148e-02 8.82806629e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1888 -1.67873055e-01</internalNodes>
          <leafValues>-3.81041288e-01 9.85879265e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 1889 4.16393019e-03</internalNodes>
          <leafValues>-1.12935223e-01 2.96748299e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1890 -8.15911125e-03</internalNodes>
          <leafValues>-2.66185492e-01 1.16785802e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1891 2.45943759e-03</internalNodes>
          <leafValues>-4.34702151e-02 6.08706176e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1892 -1.28507160e-03</internalNodes>
          <leafValues>5.87044768e-02 -4.90608998e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1893 3.99945769e-03</internalNodes>
          <leafValues>2.20944099e-02 -1.24692149e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1894 -4.81146667e-03</internalNodes>
          <leafValues>7.31632262e-02 -4.52415273e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1895 -9.47780628e-03</internalNodes>
          <leafValues>8.56327042e-02 -4.82542999e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1896 -1.00945467e-02</internalNodes>
          <leafValues>1.41174778e-01 -1.66830588e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1897 3.66609381e-03</internalNodes>
          <leafValues>-2.15721354e-02 1.39159441e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1898 4.22718935e-03</internalNodes>
          <leafValues>2.20034122e-02 -1.27485827e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1899 4.16451367e-03</internalNodes>
          <leafValues>-5.46976067e-02 5.52768968e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1900 3.60135967e-03</internalNodes>
          <leafValues>-4.93276007e-02 7.61801302e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1901 -7.94158317e-03</internalNodes>
          <leafValues>5.38193434e-02 -5.84671758e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1902 3.48844230e-02</internalNodes>
          <leafValues>-2.03964319e-02 1.39994323e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1903 -6.60236052e-04</internalNodes>
          <leafValues>-1.08402662e-01 2.07389276e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1904 2.28666095e-03</internalNodes>
          <leafValues>3.24540362e-02 -1.02042928e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1905 -3.93266976e-02</internalNodes>
          <leafValues>1.74489602e-01 -1.83254909e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1906 1.00662536e-03</internalNodes>
          <leafValues>2.57463958e-02 -1.14618503e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1907 2.57969275e-03</internalNodes>
          <leafValues>-3.80545817e-02 7.85153434e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1908 2.42898446e-02</internalNodes>
          <leafValues>-2.08514314e-02 1.56859890e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 12 -->
    <_>
      <maxWeakCount>255</maxWeakCount>
      <stageThreshold>-1.53994727e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>0 -1 1909 3.96326631e-02</internalNodes>
          <leafValues>-1.46333620e-01 2.26439089e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1910 3.67825210e-01</internalNodes>
          <leafValues>-1.01748861e-01 2.18947291e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1911 -1.76880211e-02</internalNodes>
          <leafValues>2.47244954e-01 -7.63417408e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1912 -1.22319814e-03</internalNodes>
          <leafValues>9.34314951e-02 -2.03378186e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1913 1.14157926e-02</internalNodes>
          <leafValues>-1.85915500e-01 8.27930868e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1914 -4.79764771e-03</internalNodes>
          <leafValues>2.10090160e-01 -6.69426098e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1915 -4.24510017e-02</internalNodes>
          <leafValues>1.48840189e-01 -7.47388750e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1916 2.84486730e-03</internalNodes>
          <leafValues>-5.87403513e-02 1.89727232e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1917 3.04222107e-03</internalNodes>
          <leafValues>-2.35743880e-01 4.70818318e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1918 6.34062150e-03</internalNodes>
          <leafValues>-4.31056768e-02 2.35344097e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1919 -2.80233659e-03</internalNodes>
          <leafValues>1.51863679e-01 -6.00123592e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1920 1.36966314e-02</internalNodes>
          <leafValues>-7.16620758e-02 1.21789768e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1921 -6.85940555e-04</internalNodes>
          <leafValues>4.65678498e-02 -2.03335091e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1922 -3.93972807e-02</internalNodes>
          <leafValues>2.02696487e-01 -4.30121981e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1923 -2.60113701e-02</internalNodes>
          <leafValues>4.58170846e-02 -2.15477586e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1924 -2.02424428e-03</internalNodes>
          <leafValues>1.44167423e-01 -5.95170893e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1925 -2.63352618e-02</internalNodes>
          <leafValues>-2.73693919e-01 3.34738269e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1926 -5.67271076e-02</internalNodes>
          <leafValues>-3.01061243e-01 3.19270045e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1927 -3.07828916e-04</internalNodes>
          <leafValues>7.74029493e-02 -1.09768100e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1928 1.94393210e-02</internalNodes>
          <leafValues>5.15274890e-02 -1.95102826e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1929 -1.30809862e-02</internalNodes>
          <leafValues>2.35207886e-01 -3.11126523e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1930 8.89980197e-02</internalNodes>
          <leafValues>2.49881372e-02 -2.73675114e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1931 -1.98955145e-02</internalNodes>
          <leafValues>-2.94266522e-01 2.85474528e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1932 -4.26102430e-03</internalNodes>
          <leafValues>-2.19796881e-01 2.90793069e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1933 6.23663049e-03</internalNodes>
          <leafValues>-4.41983454e-02 1.42720580e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1934 9.18037258e-03</internalNodes>
          <leafValues>3.24207619e-02 -2.25826159e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1935 -9.26806824e-04</internalNodes>
          <leafValues>8.44820440e-02 -8.05117637e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1936 4.97394204e-02</internalNodes>
          <leafValues>-3.58252376e-02 2.05000415e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1937 -5.25921583e-02</internalNodes>
          <leafValues>-2.69813925e-01 2.92152278e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1938 1.00582745e-03</internalNodes>
          <leafValues>-6.17995672e-02 1.06147006e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1939 1.58106862e-03</internalNodes>
          <leafValues>-5.34110516e-02 1.18637517e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1940 -9.78853786e-04</internalNodes>
          <leafValues>7.31724277e-02 -1.05478846e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1941 1.21242702e-01</internalNodes>
          <leafValues>-3.76463309e-02 2.06594929e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1942 4.76809517e-02</internalNodes>
          <leafValues>-2.76230369e-02 2.15315148e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1943 -7.71495700e-03</internalNodes>
          <leafValues>-2.86029518e-01 2.28333417e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1944 1.41628027e-01</internalNodes>
          <leafValues>2.15616524e-02 -2.83525288e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1945 -7.14643598e-02</internalNodes>
          <leafValues>9.97451320e-02 -7.17951357e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1946 -1.49714164e-02</internalNodes>
          <leafValues>1.74024194e-01 -3.37266549e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1947 -3.94900814e-02</internalNodes>
          <leafValues>-3.30981702e-01 2.08837893e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1948 6.56947028e-03</internalNodes>
          <leafValues>2.62771510e-02 -2.28560537e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1949 2.06045154e-03</internalNodes>
          <leafValues>2.82306243e-02 -1.90726906e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1950 -9.93605121e-04</internalNodes>
          <leafValues>7.80768991e-02 -8.18179026e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1951 2.07769964e-03</internalNodes>
          <leafValues>2.37651523e-02 -2.40671560e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1952 2.21317587e-03</internalNodes>
          <leafValues>-4.02269773e-02 1.57143101e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1953 2.87298346e-03</internalNodes>
          <leafValues>-1.41520515e-01 3.77642401e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1954 -3.09066707e-03</internalNodes>
          <leafValues>-1.72558963e-01 4.24743928e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1955 3.38702486e-03</internalNodes>
          <leafValues>2.52486672e-02 -2.46915936e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1956 2.68273312e-03</internalNodes>
          <leafValues>-3.23694274e-02 1.78693920e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1957 4.24913224e-03</internalNodes>
          <leafValues>1.93148684e-02 -2.29049250e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1958 6.43224549e-03</internalNodes>
          <leafValues>2.72523668e-02 -1.90589845e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1959 2.91698409e-04</internalNodes>
          <leafValues>-1.65304005e-01 2.84511745e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1960 -2.76726708e-02</internalNodes>
          <leafValues>-2.05080599e-01 2.96407603e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1961 1.07571261e-03</internalNodes>
          <leafValues>-5.51741943e-02 1.06342547e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1962 -6.18396048e-03</internalNodes>
          <leafValues>-1.74847707e-01 2.31910478e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1963 -1.34384120e-02</internalNodes>
          <leafValues>1.06407978e-01 -4.81003784e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1964 5.75160831e-02</internalNodes>
          <leafValues>3.22375186e-02 -1.81677744e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1965 -1.98188960e-03</internalNodes>
          <leafValues>-1.84065118e-01 2.57320460e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1966 -3.28515563e-03</internalNodes>
          <leafValues>1.00110553e-01 -4.72769924e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1967 -3.47087486e-03</internalNodes>
          <leafValues>1.02990873e-01 -4.71157469e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1968 2.45011412e-02</internalNodes>
          <leafValues>1.50024425e-02 -3.41695786e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1969 -2.20730272e-03</internalNodes>
          <leafValues>-1.52689472e-01 3.21593955e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1970 2.66494974e-02</internalNodes>
          <leafValues>2.64966786e-02 -1.93921924e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1971 -5.50043117e-03</internalNodes>
          <leafValues>-3.04410934e-01 1.79771353e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1972 1.46871409e-03</internalNodes>
          <leafValues>-4.73212935e-02 1.04658365e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1973 1.04463547e-02</internalNodes>
          <leafValues>-9.54177678e-02 5.77052981e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1974 -2.61351047e-03</internalNodes>
          <leafValues>1.12263396e-01 -4.73217107e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1975 8.47032014e-03</internalNodes>
          <leafValues>1.72837134e-02 -3.03845584e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1976 -4.43658209e-05</internalNodes>
          <leafValues>6.29811138e-02 -8.85686949e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1977 1.12983789e-02</internalNodes>
          <leafValues>-2.79494524e-02 1.32889867e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1978 -6.89962879e-03</internalNodes>
          <leafValues>-1.99843302e-01 3.07290852e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1979 -1.29808392e-02</internalNodes>
          <leafValues>1.21279716e-01 -3.82400043e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1980 2.14829901e-03</internalNodes>
          <leafValues>2.74173915e-02 -2.00308025e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1981 -6.21115370e-03</internalNodes>
          <leafValues>-2.28419274e-01 2.17943583e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1982 -1.48947863e-03</internalNodes>
          <leafValues>6.10852614e-02 -7.04056621e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1983 2.58863252e-03</internalNodes>
          <leafValues>-2.53968239e-02 2.00646192e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1984 -3.17358878e-03</internalNodes>
          <leafValues>1.04918763e-01 -4.71796244e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1985 -6.00246293e-03</internalNodes>
          <leafValues>4.87367660e-02 -1.02673814e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1986 -5.37509099e-03</internalNodes>
          <leafValues>-3.10022682e-01 1.31476894e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1987 3.03131342e-03</internalNodes>
          <leafValues>2.04149093e-02 -2.00941592e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1988 -9.57552791e-02</internalNodes>
          <leafValues>-3.10996294e-01 1.70298666e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1989 3.29621090e-03</internalNodes>
          <leafValues>1.56855155e-02 -2.65757799e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1990 1.22306193e-03</internalNodes>
          <leafValues>-3.77512835e-02 1.29490212e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1991 -4.03063139e-03</internalNodes>
          <leafValues>1.55253589e-01 -2.70731617e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1992 8.84016696e-03</internalNodes>
          <leafValues>2.86612790e-02 -1.62617162e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1993 -5.95192239e-03</internalNodes>
          <leafValues>6.32924214e-02 -5.55929728e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1994 -2.70807408e-02</internalNodes>
          <leafValues>-1.28727257e-01 3.52201872e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1995 1.13436943e-02</internalNodes>
          <leafValues>3.35022546e-02 -2.18076453e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1996 1.62570775e-02</internalNodes>
          <leafValues>1.23131853e-02 -3.13109279e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1997 -6.01765560e-03</internalNodes>
          <leafValues>-1.39176026e-01 3.03305723e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1998 -3.56345880e-03</internalNodes>
          <leafValues>1.24424942e-01 -3.80009376e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1999 -1.05491234e-02</internalNodes>
          <leafValues>-4.45902050e-01 1.28931282e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2000 -1.88333285e-03</internalNodes>
          <leafValues>6.70973584e-02 -6.54796213e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2001 2.26062536e-03</internalNodes>
          <leafValues>2.20144261e-02 -2.09387273e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2002 -3.57189495e-03</internalNodes>
          <leafValues>-2.27897301e-01 1.84404571e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2003 3.41812614e-03</internalNodes>
          <leafValues>-5.48346303e-02 8.14244598e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2004 -9.15759150e-03</internalNodes>
          <leafValues>2.00709864e-01 -2.93362103e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2005 1.63099915e-03</internalNodes>
          <leafValues>2.76007801e-02 -1.99348554e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2006 1.53270154e-03</internalNodes>
          <leafValues>-6.22678697e-02 6.98397309e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2007 2.49689035e-02</internalNodes>
          <leafValues>4.38795686e-02 -8.44244584e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2008 -1.80910167e-03</internalNodes>
          <leafValues>3.74462642e-02 -1.14520691e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2009 -3.27756535e-03</internalNodes>
          <leafValues>9.28151757e-02 -4.58657108e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2010 5.51414303e-03</internalNodes>
          <leafValues>4.23427708e-02 -8.40311199e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2011 5.91625124e-02</internalNodes>
          <leafValues>1.78248696e-02 -2.35424772e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2012 -2.89237709e-04</internalNodes>
          <leafValues>8.16714689e-02 -6.21977523e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2013 -2.18189182e-03</internalNodes>
          <leafValues>1.00083329e-01 -4.92318720e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2014 2.83184089e-03</internalNodes>
          <leafValues>-6.37365580e-02 5.55587336e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2015 -2.29016334e-01</internalNodes>
          <leafValues>1.14774585e-01 -3.96845043e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2016 2.69811228e-03</internalNodes>
          <leafValues>-2.74044015e-02 1.45106390e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2017 2.30581928e-02</internalNodes>
          <leafValues>3.07982098e-02 -1.42172873e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2018 2.09539756e-03</internalNodes>
          <leafValues>-4.65396233e-02 8.44965428e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2019 6.98567778e-02</internalNodes>
          <leafValues>1.90208815e-02 -2.05214500e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2020 -3.60437646e-03</internalNodes>
          <leafValues>-1.78608418e-01 2.00118329e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2021 -1.40953879e-03</internalNodes>
          <leafValues>-1.39777437e-01 2.79172119e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2022 1.92093046e-03</internalNodes>
          <leafValues>-2.66125053e-02 1.54451713e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2023 4.20981226e-03</internalNodes>
          <leafValues>-4.74471152e-02 8.44390541e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2024 -6.75701594e-04</internalNodes>
          <leafValues>-1.94927096e-01 2.97482219e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2025 9.13015800e-04</internalNodes>
          <leafValues>-4.23799194e-02 1.07509680e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2026 -4.76053283e-02</internalNodes>
          <leafValues>-3.00407737e-01 1.81543436e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2027 3.86166014e-03</internalNodes>
          <leafValues>2.14307010e-02 -1.93292812e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2028 3.00372615e-02</internalNodes>
          <leafValues>-4.83645163e-02 9.72409919e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2029 1.08363922e-03</internalNodes>
          <leafValues>3.02789565e-02 -1.15847662e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2030 -4.28797491e-03</internalNodes>
          <leafValues>1.21628940e-01 -3.56885344e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2031 -2.63678469e-03</internalNodes>
          <leafValues>-1.62757322e-01 2.73893178e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2032 7.70279318e-02</internalNodes>
          <leafValues>1.64410174e-02 -2.65855819e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2033 -3.78695782e-03</internalNodes>
          <leafValues>-2.32987538e-01 1.58456974e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2034 4.52589057e-03</internalNodes>
          <leafValues>-4.08031903e-02 1.20564558e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2035 1.19186835e-02</internalNodes>
          <leafValues>2.92442497e-02 -1.46696970e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2036 -1.13806278e-02</internalNodes>
          <leafValues>2.33323783e-01 -2.07815599e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2037 5.94822969e-03</internalNodes>
          <leafValues>3.52872908e-02 -1.25672564e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2038 -3.65112955e-03</internalNodes>
          <leafValues>-1.46981657e-01 2.60979142e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2039 -1.46066747e-03</internalNodes>
          <leafValues>1.07022464e-01 -3.72289270e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2040 1.70030259e-02</internalNodes>
          <leafValues>3.28449644e-02 -1.26202464e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2041 -2.69046035e-02</internalNodes>
          <leafValues>-3.65541071e-01 1.22485198e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2042 -5.50746266e-03</internalNodes>
          <leafValues>1.15793794e-01 -3.49374823e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2043 -4.25620656e-03</internalNodes>
          <leafValues>-1.74106434e-01 2.45456304e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2044 4.44585225e-03</internalNodes>
          <leafValues>2.31771078e-02 -1.96981117e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2045 -1.45962602e-03</internalNodes>
          <leafValues>1.05353348e-01 -3.71024907e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2046 2.10431218e-02</internalNodes>
          <leafValues>2.62112226e-02 -1.66105136e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2047 -8.10975023e-03</internalNodes>
          <leafValues>-2.73466915e-01 1.58477612e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2048 1.00609625e-03</internalNodes>
          <leafValues>-3.97162251e-02 1.03820264e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2049 -6.54876605e-03</internalNodes>
          <leafValues>9.85166803e-02 -4.60693277e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2050 6.05435856e-03</internalNodes>
          <leafValues>1.78200100e-02 -1.98009282e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2051 9.53995623e-03</internalNodes>
          <leafValues>-2.05540806e-02 1.73273370e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2052 7.95988180e-03</internalNodes>
          <leafValues>1.18546970e-02 -3.17686439e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2053 -1.82256401e-02</internalNodes>
          <leafValues>1.22935034e-01 -2.10214872e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2054 2.44393013e-03</internalNodes>
          <leafValues>2.55980119e-02 -1.36615664e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2055 -4.53256862e-03</internalNodes>
          <leafValues>7.71241859e-02 -4.50919606e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2056 -2.30443431e-03</internalNodes>
          <leafValues>-1.58175439e-01 2.26474945e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2057 2.17219326e-03</internalNodes>
          <leafValues>2.20955219e-02 -1.75236955e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2058 5.29386383e-03</internalNodes>
          <leafValues>1.82507336e-02 -1.77498266e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2059 1.42416242e-03</internalNodes>
          <leafValues>-3.03929523e-02 1.32220984e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2060 1.72530804e-02</internalNodes>
          <leafValues>1.70046110e-02 -2.09432766e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2061 -4.17199545e-03</internalNodes>
          <leafValues>1.36702731e-01 -2.21706945e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2062 1.86333712e-03</internalNodes>
          <leafValues>-3.96745689e-02 9.02367383e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2063 1.73861142e-02</internalNodes>
          <leafValues>2.31997799e-02 -1.41929254e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2064 9.69280116e-03</internalNodes>
          <leafValues>1.78198628e-02 -2.39273459e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2065 -4.79063578e-03</internalNodes>
          <leafValues>7.45046660e-02 -5.10070547e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2066 -5.37386583e-03</internalNodes>
          <leafValues>-2.41185114e-01 2.03932412e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2067 1.79759711e-02</internalNodes>
          <leafValues>2.23650560e-02 -1.42014667e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2068 7.20919226e-04</internalNodes>
          <leafValues>-4.32944410e-02 9.41759422e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2069 -8.25135782e-03</internalNodes>
          <leafValues>4.55864668e-02 -8.98187533e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2070 -1.34723820e-02</internalNodes>
          <leafValues>9.93996114e-02 -3.94069217e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2071 -3.67395068e-03</internalNodes>
          <leafValues>5.69295175e-02 -6.43260330e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2072 1.90532207e-01</internalNodes>
          <leafValues>1.56526417e-02 -2.37765193e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2073 -9.23451632e-02</internalNodes>
          <leafValues>-3.51778179e-01 1.17439609e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2074 -8.98700580e-03</internalNodes>
          <leafValues>1.04455583e-01 -3.30366082e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2075 -1.35766703e-03</internalNodes>
          <leafValues>1.30154476e-01 -2.52610818e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2076 1.90211870e-02</internalNodes>
          <leafValues>-2.46952046e-02 1.58270657e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2077 -3.82569924e-05</internalNodes>
          <leafValues>3.60638089e-02 -8.66994038e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2078 3.41313542e-03</internalNodes>
          <leafValues>1.80061329e-02 -2.00548798e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2079 4.99654189e-03</internalNodes>
          <leafValues>-4.46310826e-02 7.96656981e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2080 -4.25289385e-03</internalNodes>
          <leafValues>-1.90618962e-01 2.17158794e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2081 -1.73387155e-02</internalNodes>
          <leafValues>1.47117391e-01 -2.35026125e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2082 -2.20767390e-02</internalNodes>
          <leafValues>-2.06747800e-01 1.63169727e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2083 -3.18821259e-02</internalNodes>
          <leafValues>-1.90844685e-01 2.55988576e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2084 -1.24900928e-03</internalNodes>
          <leafValues>9.64104012e-02 -3.54125053e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2085 2.72094877e-03</internalNodes>
          <leafValues>-3.62113416e-02 9.51984748e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2086 -4.76180799e-02</internalNodes>
          <leafValues>2.67682523e-01 -1.66857224e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2087 3.95714585e-03</internalNodes>
          <leafValues>2.02685911e-02 -1.80446535e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2088 1.43774310e-02</internalNodes>
          <leafValues>1.58587918e-02 -2.45259315e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2089 -1.32017834e-02</internalNodes>
          <leafValues>6.67942539e-02 -4.53589633e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2090 1.33251655e-03</internalNodes>
          <leafValues>3.16666290e-02 -1.31597728e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2091 9.76277166e-04</internalNodes>
          <leafValues>-3.64783593e-02 9.99129638e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2092 -7.83641299e-04</internalNodes>
          <leafValues>9.24048796e-02 -3.42690721e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2093 3.74852903e-02</internalNodes>
          <leafValues>-1.86696872e-02 1.94602147e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2094 1.42956222e-03</internalNodes>
          <leafValues>2.99130064e-02 -1.13372408e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2095 -5.91268670e-03</internalNodes>
          <leafValues>-1.83319539e-01 1.47483489e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2096 -1.00954075e-03</internalNodes>
          <leafValues>3.93828489e-02 -7.46358708e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2097 2.70179613e-03</internalNodes>
          <leafValues>-2.41218898e-02 1.13947287e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2098 -4.69055697e-02</internalNodes>
          <leafValues>9.68889371e-02 -3.30397002e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2099 2.64424179e-03</internalNodes>
          <leafValues>2.09666081e-02 -1.77451506e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2100 -6.18419959e-04</internalNodes>
          <leafValues>2.85206623e-02 -8.04300383e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2101 6.08453644e-04</internalNodes>
          <leafValues>-4.46854942e-02 6.88370913e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2102 -1.95492874e-03</internalNodes>
          <leafValues>4.70424108e-02 -6.70471564e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2103 1.02814939e-03</internalNodes>
          <leafValues>-3.54838073e-02 1.02633022e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2104 -2.94473283e-02</internalNodes>
          <leafValues>8.63518864e-02 -4.64999080e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2105 -9.21032019e-03</internalNodes>
          <leafValues>4.87374701e-02 -4.59503792e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2106 1.34536310e-03</internalNodes>
          <leafValues>2.44304594e-02 -1.29931271e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2107 -4.29950451e-05</internalNodes>
          <leafValues>4.20715325e-02 -6.59651607e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2108 2.11258885e-03</internalNodes>
          <leafValues>-2.19824053e-02 1.51929036e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2109 -6.93928637e-03</internalNodes>
          <leafValues>-9.56242830e-02 3.06301042e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2110 -8.43328051e-03</internalNodes>
          <leafValues>-1.70302257e-01 2.28207950e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2111 -2.82821432e-03</internalNodes>
          <leafValues>8.05626437e-02 -3.74481305e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2112 1.14552211e-03</internalNodes>
          <leafValues>2.64919437e-02 -1.01585932e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2113 -1.53872389e-02</internalNodes>
          <leafValues>-2.07996041e-01 1.98622048e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2114 4.07432113e-03</internalNodes>
          <leafValues>2.29360554e-02 -1.71776995e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2115 -4.90137609e-03</internalNodes>
          <leafValues>6.58823401e-02 -5.38681075e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2116 1.61400829e-02</internalNodes>
          <leafValues>-1.36293033e-02 2.18841195e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2117 -1.07144210e-02</internalNodes>
          <leafValues>5.41145280e-02 -5.73485196e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2118 -3.93920299e-03</internalNodes>
          <leafValues>-1.62181422e-01 1.93075221e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2119 -9.27713700e-04</internalNodes>
          <leafValues>1.14429057e-01 -3.62552702e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2120 -4.57001477e-03</internalNodes>
          <leafValues>-1.96733236e-01 1.52341900e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2121 -1.58006698e-02</internalNodes>
          <leafValues>-2.38179803e-01 1.17789516e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2122 -4.65440135e-05</internalNodes>
          <leafValues>5.89661226e-02 -4.85916734e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2123 6.74396288e-03</internalNodes>
          <leafValues>1.63486153e-02 -2.00694397e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2124 -3.58422240e-03</internalNodes>
          <leafValues>-1.87140539e-01 1.85351968e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2125 7.09595531e-02</internalNodes>
          <leafValues>-1.79825537e-02 1.91970974e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2126 2.04612524e-03</internalNodes>
          <leafValues>-1.61706861e-02 1.87103584e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2127 -2.75138882e-04</internalNodes>
          <leafValues>4.80938815e-02 -5.59862964e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2128 -3.52910487e-03</internalNodes>
          <leafValues>-1.28967717e-01 2.37687919e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2129 2.11952464e-03</internalNodes>
          <leafValues>2.44843364e-02 -1.12603374e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2130 4.58328104e-05</internalNodes>
          <leafValues>-5.60369566e-02 5.44786341e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2131 2.19640648e-03</internalNodes>
          <leafValues>-4.05584909e-02 7.78435096e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2132 -2.61605764e-03</internalNodes>
          <leafValues>-1.64253950e-01 1.88630838e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2133 4.18359637e-02</internalNodes>
          <leafValues>-1.95070524e-02 1.45284727e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2134 -1.19417859e-03</internalNodes>
          <leafValues>8.35261643e-02 -3.78251970e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2135 9.97891999e-04</internalNodes>
          <leafValues>3.84421833e-02 -1.09271877e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2136 -3.51753235e-02</internalNodes>
          <leafValues>6.56846017e-02 -4.78368402e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2137 1.41047658e-02</internalNodes>
          <leafValues>-2.13258527e-02 1.68175295e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2138 2.64616869e-03</internalNodes>
          <leafValues>2.04321835e-02 -1.38427913e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2139 1.76733956e-02</internalNodes>
          <leafValues>-2.17229147e-02 1.64219081e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2140 -3.42353567e-04</internalNodes>
          <leafValues>6.08573332e-02 -4.67210226e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2141 2.32181069e-03</internalNodes>
          <leafValues>-5.05637266e-02 6.11535683e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2142 1.98747939e-03</internalNodes>
          <leafValues>-2.57675536e-02 1.15329988e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2143 -2.26001814e-02</internalNodes>
          <leafValues>-2.07421646e-01 1.55542195e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2144 -1.11389859e-02</internalNodes>
          <leafValues>8.25482011e-02 -4.14917842e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2145 -2.98981252e-03</internalNodes>
          <leafValues>-1.58375278e-01 2.11551543e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2146 -3.65497661e-03</internalNodes>
          <leafValues>8.36458802e-02 -3.59305367e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2147 -8.60486329e-02</internalNodes>
          <leafValues>-3.18523258e-01 9.48101934e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2148 -3.74769792e-03</internalNodes>
          <leafValues>-1.75023183e-01 1.69422925e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2149 -6.26175478e-02</internalNodes>
          <leafValues>-7.60229826e-02 2.97645405e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2150 -2.51572835e-03</internalNodes>
          <leafValues>1.19110398e-01 -2.67425310e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2151 7.52313435e-03</internalNodes>
          <leafValues>1.42887570e-02 -2.30936185e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2152 -1.08344480e-03</internalNodes>
          <leafValues>4.79850098e-02 -7.24350736e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2153 5.61415497e-03</internalNodes>
          <leafValues>1.93024967e-02 -1.65356666e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2154 4.60067159e-03</internalNodes>
          <leafValues>2.64395401e-02 -1.07172333e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2155 5.83994901e-04</internalNodes>
          <leafValues>-4.31271382e-02 8.28656629e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2156 -9.47613735e-03</internalNodes>
          <leafValues>1.40652001e-01 -2.11073123e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2157 -2.04134360e-03</internalNodes>
          <leafValues>1.07836477e-01 -2.73352303e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2158 -2.53834249e-03</internalNodes>
          <leafValues>5.67905195e-02 -5.83374165e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2159 -9.57727199e-04</internalNodes>
          <leafValues>6.20969497e-02 -5.13064153e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2160 -4.27957997e-03</internalNodes>
          <leafValues>-1.69173270e-01 1.67268161e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2161 -1.17848851e-02</internalNodes>
          <leafValues>-8.87493566e-02 3.34575772e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2162 5.52586373e-03</internalNodes>
          <leafValues>1.95588917e-02 -1.61652774e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2163 -1.29530355e-02</internalNodes>
          <leafValues>8.37720782e-02 -3.17702182e-02</leafValues></_></weakClassifiers></_>
    <!-- stage 13 -->
    <_>
      <maxWeakCount>255</maxWeakCount>
      <stageThreshold>-1.50360978e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>0 -1 2164 1.83389001e-02</internalNodes>
          <leafValues>-2.01128006e-01 1.51926428e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2165 -1.13376761e-02</internalNodes>
          <leafValues>1.45206630e-01 -1.43880129e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2166 -1.57128163e-02</internalNodes>
          <leafValues>3.18470180e-01 -6.06396906e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2167 -1.67430541e-03</internalNodes>
          <leafValues>7.66242966e-02 -1.93227723e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2168 -1.37475338e-02</internalNodes>
          <leafValues>2.63244331e-01 -5.89188561e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2169 5.87609131e-03</internalNodes>
          <leafValues>-7.61645138e-02 1.85870230e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2170 -3.45979678e-03</internalNodes>
          <leafValues>1.15957044e-01 -1.08117513e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2171 -3.00281122e-03</internalNodes>
          <leafValues>2.02167839e-01 -6.15722723e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2172 3.60129424e-03</internalNodes>
          <leafValues>-7.25782439e-02 1.51417583e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2173 4.08348348e-03</internalNodes>
          <leafValues>-4.50144224e-02 2.07472056e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2174 -2.82422570e-03</internalNodes>
          <leafValues>5.66015169e-02 -1.79939851e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2175 -9.65968007e-04</internalNodes>
          <leafValues>6.51900470e-02 -1.62769958e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2176 6.75261579e-03</internalNodes>
          <leafValues>4.36314605e-02 -2.50179648e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2177 2.28479644e-03</internalNodes>
          <leafValues>-1.71169549e-01 5.52808307e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2178 5.75875398e-03</internalNodes>
          <leafValues>-6.83598295e-02 1.04678318e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2179 -1.36469826e-02</internalNodes>
          <leafValues>6.42363355e-02 -1.16964348e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2180 -1.73485070e-03</internalNodes>
          <leafValues>1.31196320e-01 -6.98115528e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2181 9.04864520e-02</internalNodes>
          <leafValues>-3.81847918e-02 1.61130518e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2182 1.58886164e-02</internalNodes>
          <leafValues>-3.97004522e-02 1.86188132e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2183 2.23938935e-02</internalNodes>
          <leafValues>3.14240940e-02 -2.44185328e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2184 2.06196029e-02</internalNodes>
          <leafValues>-7.97049627e-02 8.95534977e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2185 2.40341108e-03</internalNodes>
          <leafValues>-1.30921662e-01 4.96541820e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2186 1.21318530e-02</internalNodes>
          <leafValues>4.34514582e-02 -1.68563828e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2187 3.72210667e-02</internalNodes>
          <leafValues>1.81420520e-02 -3.26576531e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2188 1.86423548e-02</internalNodes>
          <leafValues>4.10955437e-02 -1.55081376e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2189 1.06657930e-02</internalNodes>
          <leafValues>3.06504443e-02 -2.09291235e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2190 -1.19515900e-02</internalNodes>
          <leafValues>1.04575902e-01 -5.15200645e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2191 3.01918499e-02</internalNodes>
          <leafValues>3.76017913e-02 -1.92702815e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2192 -1.67844445e-02</internalNodes>
          <leafValues>-2.55904943e-01 2.71988530e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2193 3.96249630e-03</internalNodes>
          <leafValues>-4.14103456e-02 1.45044968e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2194 -1.05463155e-02</internalNodes>
          <leafValues>-2.47876063e-01 3.71904708e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2195 -5.45457145e-03</internalNodes>
          <leafValues>1.26601994e-01 -5.28141223e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2196 -5.17520029e-03</internalNodes>
          <leafValues>8.82019699e-02 -7.59264678e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2197 -1.38046965e-02</internalNodes>
          <leafValues>-1.45227358e-01 3.75863947e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2198 1.13044621e-03</internalNodes>
          <leafValues>-3.93602178e-02 1.47292957e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2199 -5.63755780e-02</internalNodes>
          <leafValues>-2.96456635e-01 2.05730814e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2200 1.84108864e-03</internalNodes>
          <leafValues>-1.79985404e-01 4.04637270e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2201 -6.50154334e-03</internalNodes>
          <leafValues>1.82114318e-01 -3.19562964e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2202 1.47277268e-03</internalNodes>
          <leafValues>-8.11772496e-02 7.10976049e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2203 3.92422359e-03</internalNodes>
          <leafValues>3.04331817e-02 -1.76703230e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2204 2.48597050e-03</internalNodes>
          <leafValues>2.25945469e-02 -2.77643472e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2205 2.12076277e-01</internalNodes>
          <leafValues>-2.89082527e-02 1.71905249e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2206 -2.27242708e-03</internalNodes>
          <leafValues>-2.51837939e-01 2.54289359e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2207 3.86859383e-03</internalNodes>
          <leafValues>-4.19843458e-02 1.13981418e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2208 -2.51376349e-03</internalNodes>
          <leafValues>1.00209974e-01 -5.46944365e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2209 -1.97004899e-02</internalNodes>
          <leafValues>1.02060735e-01 -5.54049462e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2210 -5.80436736e-03</internalNodes>
          <leafValues>1.03902854e-01 -5.42283393e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2211 -9.80041362e-03</internalNodes>
          <leafValues>-3.03665191e-01 1.97929665e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2212 4.69245762e-02</internalNodes>
          <leafValues>1.94544010e-02 -2.85203576e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2213 -1.72598381e-03</internalNodes>
          <leafValues>7.72311985e-02 -8.38244036e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2214 6.94323936e-03</internalNodes>
          <leafValues>1.84419043e-02 -2.73193330e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2215 -3.61107849e-03</internalNodes>
          <leafValues>-1.69894606e-01 3.50063890e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2216 3.38403624e-03</internalNodes>
          <leafValues>2.25888509e-02 -2.41868019e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2217 -8.50110129e-03</internalNodes>
          <leafValues>1.62000686e-01 -3.43227014e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2218 3.84210236e-03</internalNodes>
          <leafValues>1.76609401e-02 -2.42511630e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2219 -3.34268063e-02</internalNodes>
          <leafValues>-2.28240982e-01 2.86244266e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2220 -6.19526673e-03</internalNodes>
          <leafValues>7.75040463e-02 -6.89726099e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2221 -1.47726536e-02</internalNodes>
          <leafValues>1.52793810e-01 -3.70938256e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2222 5.94204105e-03</internalNodes>
          <leafValues>3.13888788e-02 -1.58351943e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2223 -1.83383457e-03</internalNodes>
          <leafValues>-1.74854800e-01 2.66503654e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2224 2.88891673e-01</internalNodes>
          <leafValues>-2.55520474e-02 1.98083028e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2225 1.06436117e-02</internalNodes>
          <leafValues>3.01974975e-02 -1.71515137e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2226 1.67965225e-03</internalNodes>
          <leafValues>-3.29425409e-02 1.74314901e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2227 2.63918471e-03</internalNodes>
          <leafValues>-4.46149297e-02 1.05757907e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2228 -1.30078383e-03</internalNodes>
          <leafValues>9.13766101e-02 -5.09628728e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2229 1.20621389e-02</internalNodes>
          <leafValues>2.77101398e-02 -2.05145016e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2230 2.98751414e-01</internalNodes>
          <leafValues>-2.39941347e-02 1.54343188e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2231 -5.27162068e-02</internalNodes>
          <leafValues>-2.35672772e-01 2.33420618e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2232 4.58546169e-03</internalNodes>
          <leafValues>-3.93187404e-02 9.76291373e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2233 4.49110568e-03</internalNodes>
          <leafValues>2.13696603e-02 -1.91245407e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2234 4.79299203e-03</internalNodes>
          <leafValues>-1.40319809e-01 3.21198180e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2235 -6.00225991e-03</internalNodes>
          <leafValues>-1.96986675e-01 2.01174710e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2236 -2.91715679e-03</internalNodes>
          <leafValues>1.11323990e-01 -4.76510413e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2237 -5.39433770e-03</internalNodes>
          <leafValues>-2.53874242e-01 1.70023534e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2238 -7.65796378e-03</internalNodes>
          <leafValues>4.79365923e-02 -7.57890195e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2239 -7.54726771e-03</internalNodes>
          <leafValues>1.25258893e-01 -3.43422964e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2240 9.80016193e-04</internalNodes>
          <leafValues>5.20447008e-02 -8.50510821e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2241 -2.96200067e-03</internalNodes>
          <leafValues>9.70251486e-02 -4.06742170e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2242 4.21949895e-03</internalNodes>
          <leafValues>2.28743739e-02 -1.86001986e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2243 3.20962295e-02</internalNodes>
          <leafValues>-4.45043854e-02 1.09484099e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2244 -5.10394946e-03</internalNodes>
          <leafValues>1.43601865e-01 -2.72682756e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2245 -1.49205076e-02</internalNodes>
          <leafValues>-2.63685048e-01 1.82462316e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2246 -4.68652695e-03</internalNodes>
          <leafValues>1.09257549e-01 -3.94101702e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2247 1.38596923e-03</internalNodes>
          <leafValues>3.34841684e-02 -1.41694099e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2248 -1.32549088e-03</internalNodes>
          <leafValues>-2.94505745e-01 1.48681160e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2249 -3.15214111e-03</internalNodes>
          <leafValues>-2.19491690e-01 2.08803546e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2250 8.43242556e-03</internalNodes>
          <leafValues>3.19081470e-02 -1.38695121e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2251 1.61721057e-03</internalNodes>
          <leafValues>-3.89989577e-02 1.02223888e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2252 -9.77305113e-04</internalNodes>
          <leafValues>-1.34814233e-01 3.43044028e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2253 -4.84292582e-03</internalNodes>
          <leafValues>-1.98360518e-01 2.13768948e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2254 -7.09904125e-03</internalNodes>
          <leafValues>4.11203951e-02 -1.03781812e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2255 5.41155925e-04</internalNodes>
          <leafValues>-4.23014686e-02 1.06272228e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2256 1.47615094e-03</internalNodes>
          <leafValues>-2.75701862e-02 1.48063764e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2257 -2.42238678e-02</internalNodes>
          <leafValues>1.50609195e-01 -2.55027711e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2258 7.29824007e-02</internalNodes>
          <leafValues>-1.89940799e-02 1.60015941e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2259 1.71912163e-02</internalNodes>
          <leafValues>-3.54630612e-02 1.23656213e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2260 -1.16363552e-03</internalNodes>
          <leafValues>-1.37069002e-01 3.50995474e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2261 -1.10696116e-03</internalNodes>
          <leafValues>-1.24355897e-01 3.53612192e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2262 -1.73041644e-03</internalNodes>
          <leafValues>7.09317476e-02 -6.96460083e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2263 -3.33140930e-03</internalNodes>
          <leafValues>-2.71241724e-01 1.81591306e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2264 -3.14756781e-02</internalNodes>
          <leafValues>-2.17141151e-01 2.69851014e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2265 -9.78562282e-04</internalNodes>
          <leafValues>-1.60862356e-01 2.58362219e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2266 8.77061975e-04</internalNodes>
          <leafValues>-4.07186933e-02 9.94268879e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2267 -9.65047861e-04</internalNodes>
          <leafValues>3.43930572e-02 -1.31540418e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2268 -5.31216711e-03</internalNodes>
          <leafValues>1.43093750e-01 -2.76939273e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2269 -2.87170969e-02</internalNodes>
          <leafValues>1.36102617e-01 -2.83473767e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2270 -5.09207544e-04</internalNodes>
          <leafValues>5.91363162e-02 -6.92310408e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2271 -7.35717453e-03</internalNodes>
          <leafValues>-3.26176047e-01 1.32120606e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2272 3.41180013e-03</internalNodes>
          <leafValues>2.31025629e-02 -1.70876220e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2273 -6.62865397e-03</internalNodes>
          <leafValues>1.03799529e-01 -3.99757512e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2274 -1.21522089e-03</internalNodes>
          <leafValues>1.33933470e-01 -3.15085538e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2275 1.00781000e-03</internalNodes>
          <leafValues>-3.66560258e-02 1.24440588e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2276 -8.48665554e-03</internalNodes>
          <leafValues>-2.41717592e-01 2.00944766e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2277 1.70884968e-03</internalNodes>
          <leafValues>2.41373722e-02 -1.61850810e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2278 5.94575889e-03</internalNodes>
          <leafValues>-3.39031778e-02 1.06470369e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2279 3.25074652e-03</internalNodes>
          <leafValues>2.18053814e-02 -1.94868624e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2280 -1.79145392e-03</internalNodes>
          <leafValues>-1.56890199e-01 2.21067220e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2281 -5.42651210e-03</internalNodes>
          <leafValues>-1.93141162e-01 2.04784442e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2282 5.10061625e-03</internalNodes>
          <leafValues>-1.70494169e-02 2.33013406e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2283 1.64274052e-02</internalNodes>
          <leafValues>-2.22032685e-02 1.38969541e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2284 3.44138913e-04</internalNodes>
          <leafValues>-7.72798508e-02 5.24046607e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2285 1.24493241e-02</internalNodes>
          <leafValues>-4.18010093e-02 8.28531310e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2286 -3.39139160e-03</internalNodes>
          <leafValues>-1.89130589e-01 2.14505009e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2287 -1.20696276e-02</internalNodes>
          <leafValues>-2.35683054e-01 1.72880851e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2288 2.55034631e-03</internalNodes>
          <leafValues>-2.18899660e-02 2.00577021e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2289 4.28410470e-02</internalNodes>
          <leafValues>-2.20944751e-02 1.93752930e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2290 -1.83000136e-03</internalNodes>
          <leafValues>6.61385357e-02 -6.51553646e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2291 5.21041919e-03</internalNodes>
          <leafValues>1.96874924e-02 -1.84224844e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2292 -1.10208839e-01</internalNodes>
          <leafValues>-2.77562231e-01 1.58862565e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2293 7.99159147e-03</internalNodes>
          <leafValues>-1.29712850e-01 2.93981470e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2294 6.67238701e-03</internalNodes>
          <leafValues>-2.51216069e-02 1.56453788e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2295 1.20481942e-02</internalNodes>
          <leafValues>1.75765008e-02 -1.79271102e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2296 -5.15340595e-04</internalNodes>
          <leafValues>-1.30080074e-01 2.85076164e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2297 -3.23729729e-03</internalNodes>
          <leafValues>1.23873442e-01 -2.91153584e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2298 2.32505426e-03</internalNodes>
          <leafValues>2.17554774e-02 -1.65255904e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2299 4.00438905e-03</internalNodes>
          <leafValues>5.77343181e-02 -7.26414695e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2300 -2.56388336e-02</internalNodes>
          <leafValues>1.64271325e-01 -2.02847868e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2301 -3.67613672e-03</internalNodes>
          <leafValues>5.61181158e-02 -6.27228469e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2302 -2.64878236e-02</internalNodes>
          <leafValues>1.02407433e-01 -3.41256037e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2303 -2.68960036e-02</internalNodes>
          <leafValues>-2.47918963e-01 1.59517825e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2304 5.61100314e-04</internalNodes>
          <leafValues>3.76024246e-02 -9.79083776e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2305 5.86385056e-02</internalNodes>
          <leafValues>1.44336810e-02 -2.87708789e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2306 2.36117817e-03</internalNodes>
          <leafValues>-3.98315489e-02 8.67388025e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2307 -3.19737894e-03</internalNodes>
          <leafValues>5.95084466e-02 -6.33288026e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2308 -1.68510433e-03</internalNodes>
          <leafValues>-1.24057695e-01 2.34166663e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2309 -6.17655646e-03</internalNodes>
          <leafValues>8.71352628e-02 -3.54561321e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2310 5.35144354e-04</internalNodes>
          <leafValues>-5.13515286e-02 6.83013946e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2311 1.57575903e-03</internalNodes>
          <leafValues>-2.86167338e-02 1.05141267e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2312 -4.62107547e-03</internalNodes>
          <leafValues>8.97683650e-02 -5.07155359e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2313 1.10863987e-03</internalNodes>
          <leafValues>3.70477475e-02 -1.21692158e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2314 -3.29625249e-01</internalNodes>
          <leafValues>-2.96723813e-01 1.32601084e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2315 3.56385205e-03</internalNodes>
          <leafValues>2.12334786e-02 -1.94208831e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2316 1.67967007e-02</internalNodes>
          <leafValues>4.95286994e-02 -5.83537258e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2317 1.28328521e-03</internalNodes>
          <leafValues>-3.63801867e-02 1.09074332e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2318 -4.60309070e-03</internalNodes>
          <leafValues>-1.77970022e-01 1.89461317e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2319 -1.21022249e-02</internalNodes>
          <leafValues>1.21505320e-01 -2.68995743e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2320 1.08155347e-02</internalNodes>
          <leafValues>1.89375710e-02 -1.85213521e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2321 9.06039402e-03</internalNodes>
          <leafValues>2.30349749e-02 -1.93493620e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2322 1.97654497e-03</internalNodes>
          <leafValues>1.88635550e-02 -1.71415314e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2323 -2.40748608e-03</internalNodes>
          <leafValues>-9.89158452e-02 3.19544822e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2324 -1.80253969e-03</internalNodes>
          <leafValues>1.68166041e-01 -2.38814447e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2325 7.95498723e-04</internalNodes>
          <leafValues>-3.35042663e-02 1.16827309e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2326 6.20750990e-03</internalNodes>
          <leafValues>-4.52534296e-02 7.56461099e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2327 -1.45382900e-03</internalNodes>
          <leafValues>4.10512798e-02 -8.20724219e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2328 5.90735227e-02</internalNodes>
          <leafValues>-1.93969123e-02 1.71161637e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2329 1.47864176e-03</internalNodes>
          <leafValues>2.49944851e-02 -1.52510092e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2330 -2.30149133e-03</internalNodes>
          <leafValues>6.43443614e-02 -4.46448289e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2331 1.19851902e-03</internalNodes>
          <leafValues>3.07945255e-02 -1.21871956e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2332 1.25368114e-03</internalNodes>
          <leafValues>-3.26302685e-02 1.02031305e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2333 1.22579886e-03</internalNodes>
          <leafValues>3.28146443e-02 -1.18929915e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2334 -2.05540983e-03</internalNodes>
          <leafValues>1.02677278e-01 -3.74494568e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2335 -6.09684177e-03</internalNodes>
          <leafValues>6.29970133e-02 -5.38537093e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2336 -6.07532915e-03</internalNodes>
          <leafValues>-1.93810090e-01 1.99989621e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2337 1.03207156e-02</internalNodes>
          <leafValues>2.00007185e-02 -2.09855139e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2338 3.41713503e-02</internalNodes>
          <leafValues>1.74339246e-02 -1.87547490e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2339 -2.04425259e-03</internalNodes>
          <leafValues>7.35876039e-02 -4.82356399e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2340 1.50811374e-02</internalNodes>
          <leafValues>1.52667556e-02 -2.46955872e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2341 -1.60762900e-03</internalNodes>
          <leafValues>-1.64399892e-01 2.34229360e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2342 -7.01927440e-03</internalNodes>
          <leafValues>1.58976898e-01 -2.20087580e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2343 1.06843177e-03</internalNodes>
          <leafValues>2.91367080e-02 -1.15537308e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2344 8.41196533e-03</internalNodes>
          <leafValues>1.57763064e-02 -2.03846708e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2345 1.55266817e-03</internalNodes>
          <leafValues>2.32433714e-02 -1.59158930e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2346 1.55238993e-02</internalNodes>
          <leafValues>-2.23287344e-02 1.86278269e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2347 4.53278422e-03</internalNodes>
          <leafValues>1.85281094e-02 -1.58220291e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2348 1.39035285e-03</internalNodes>
          <leafValues>-2.69775838e-02 1.48987398e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2349 7.02335406e-03</internalNodes>
          <leafValues>-4.01582420e-02 8.45085084e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2350 -1.33576663e-02</internalNodes>
          <leafValues>8.41277912e-02 -3.94291058e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2351 -1.07129756e-02</internalNodes>
          <leafValues>2.39364341e-01 -1.42037673e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2352 -2.30312627e-03</internalNodes>
          <leafValues>4.97758724e-02 -6.65388107e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2353 -5.05976286e-03</internalNodes>
          <leafValues>-1.99885055e-01 2.48806477e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2354 -1.26332305e-02</internalNodes>
          <leafValues>5.84831350e-02 -4.32672128e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2355 8.80825892e-03</internalNodes>
          <leafValues>4.16792929e-02 -9.22172591e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2356 9.05728247e-03</internalNodes>
          <leafValues>1.28700566e-02 -2.76178479e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2357 -1.89005607e-03</internalNodes>
          <leafValues>-1.21112578e-01 2.67629363e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2358 4.33848687e-02</internalNodes>
          <leafValues>-1.60725303e-02 2.06904426e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2359 2.94696586e-03</internalNodes>
          <leafValues>-3.26926149e-02 1.32497370e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2360 3.05069610e-04</internalNodes>
          <leafValues>-7.17683285e-02 5.20198308e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2361 3.82680586e-03</internalNodes>
          <leafValues>-3.54145914e-02 8.25250968e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2362 -9.32077840e-02</internalNodes>
          <leafValues>-3.47628057e-01 1.07604824e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2363 -2.57814536e-03</internalNodes>
          <leafValues>1.24418989e-01 -2.39752643e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2364 -4.74831974e-03</internalNodes>
          <leafValues>4.72792573e-02 -7.34543502e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2365 1.25820916e-02</internalNodes>
          <leafValues>1.25024254e-02 -2.71740913e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2366 1.79167301e-03</internalNodes>
          <leafValues>3.07344534e-02 -1.19665161e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2367 -5.29383402e-03</internalNodes>
          <leafValues>-1.91341683e-01 1.69541817e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2368 -1.75661873e-03</internalNodes>
          <leafValues>1.40656486e-01 -2.12661270e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2369 -1.68259367e-02</internalNodes>
          <leafValues>8.73529240e-02 -3.83529775e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2370 6.12330716e-03</internalNodes>
          <leafValues>2.17217170e-02 -2.03508750e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2371 2.15005409e-03</internalNodes>
          <leafValues>-4.28085066e-02 7.52625614e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2372 -1.62517764e-02</internalNodes>
          <leafValues>5.07142693e-02 -7.29601607e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2373 1.82748474e-02</internalNodes>
          <leafValues>-2.33725980e-02 1.59712508e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2374 3.44515662e-04</internalNodes>
          <leafValues>-4.06968929e-02 8.88858214e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2375 -2.30241567e-03</internalNodes>
          <leafValues>-1.50144726e-01 2.36786436e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2376 5.26917279e-02</internalNodes>
          <leafValues>1.93837415e-02 -1.64717540e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2377 -4.42200750e-02</internalNodes>
          <leafValues>1.03390053e-01 -2.78330594e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2378 -2.04136416e-01</internalNodes>
          <leafValues>-3.50200713e-01 9.52083804e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2379 1.48521271e-02</internalNodes>
          <leafValues>2.49626655e-02 -1.34120360e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2380 -8.39196611e-03</internalNodes>
          <leafValues>7.65820220e-02 -5.33414148e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2381 -3.38851148e-03</internalNodes>
          <leafValues>4.60977517e-02 -5.59284575e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2382 -6.32964214e-03</internalNodes>
          <leafValues>-1.22200832e-01 3.02793942e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2383 -1.08435994e-03</internalNodes>
          <leafValues>-1.18857816e-01 3.59464735e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2384 2.96441335e-02</internalNodes>
          <leafValues>-1.91103816e-02 1.60967395e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2385 -1.21509209e-02</internalNodes>
          <leafValues>-1.48162797e-01 2.75268462e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2386 -1.83896511e-03</internalNodes>
          <leafValues>1.54541314e-01 -1.70740802e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2387 5.61250560e-03</internalNodes>
          <leafValues>1.93505902e-02 -1.61141410e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2388 -3.25315222e-02</internalNodes>
          <leafValues>1.03749067e-01 -3.11631970e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2389 -5.09308011e-04</internalNodes>
          <leafValues>-8.10631812e-02 4.37313206e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2390 6.61967769e-02</internalNodes>
          <leafValues>-2.19570007e-02 1.66985348e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2391 1.20120242e-01</internalNodes>
          <leafValues>-2.09391732e-02 1.43701419e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2392 1.00796279e-02</internalNodes>
          <leafValues>2.16121934e-02 -1.80757269e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2393 -1.82402926e-03</internalNodes>
          <leafValues>1.08184598e-01 -3.06091979e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2394 -1.69133525e-02</internalNodes>
          <leafValues>1.05525821e-01 -2.57273987e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2395 -5.83561661e-04</internalNodes>
          <leafValues>5.20666875e-02 -8.04300532e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2396 -1.72349308e-02</internalNodes>
          <leafValues>-1.32466301e-01 2.12323554e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2397 3.84403430e-02</internalNodes>
          <leafValues>-1.71447713e-02 1.83879107e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2398 1.81101914e-03</internalNodes>
          <leafValues>1.92712005e-02 -1.55022904e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2399 -5.39122429e-03</internalNodes>
          <leafValues>-2.28946194e-01 1.35246795e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2400 1.17624050e-03</internalNodes>
          <leafValues>-2.80723125e-02 1.07521668e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2401 2.07297385e-01</internalNodes>
          <leafValues>-1.78510938e-02 1.61938965e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2402 1.05853220e-02</internalNodes>
          <leafValues>-1.34231830e-02 2.14011267e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2403 -1.48874996e-02</internalNodes>
          <leafValues>-2.01442063e-01 1.82735939e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2404 -3.82848593e-05</internalNodes>
          <leafValues>4.30378392e-02 -6.56590015e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2405 -3.84926004e-03</internalNodes>
          <leafValues>-2.05553740e-01 1.71789546e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2406 7.84055516e-03</internalNodes>
          <leafValues>2.81188954e-02 -1.20354854e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2407 2.77657062e-03</internalNodes>
          <leafValues>-3.21994647e-02 9.60880592e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2408 -7.69925304e-03</internalNodes>
          <leafValues>6.04205467e-02 -4.90944423e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2409 -6.32604677e-03</internalNodes>
          <leafValues>-1.46185026e-01 1.79365668e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2410 6.13383076e-04</internalNodes>
          <leafValues>-2.85370219e-02 9.79320258e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2411 -1.44253075e-01</internalNodes>
          <leafValues>1.13555461e-01 -1.56059191e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2412 -9.14000347e-03</internalNodes>
          <leafValues>4.96311523e-02 -5.31784520e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2413 -9.84904543e-03</internalNodes>
          <leafValues>1.49842694e-01 -1.68252196e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2414 1.31791700e-02</internalNodes>
          <leafValues>-1.49393287e-02 2.32751548e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2415 -4.69229743e-03</internalNodes>
          <leafValues>-1.93530694e-01 1.56134162e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2416 -1.08599290e-02</internalNodes>
          <leafValues>1.08947650e-01 -2.30524410e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2417 -1.23916753e-03</internalNodes>
          <leafValues>8.74591172e-02 -3.27701680e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2418 3.56128998e-03</internalNodes>
          <leafValues>1.80603005e-02 -1.69421911e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 14 -->
    <_>
      <maxWeakCount>255</maxWeakCount>
      <stageThreshold>-1.97852933e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>0 -1 2419 1.98963098e-02</internalNodes>
          <leafValues>-2.45381877e-01 1.14877306e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2420 2.15489000e-01</internalNodes>
          <leafValues>-1.10977717e-01 2.02968776e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2421 1.31466137e-02</internalNodes>
          <leafValues>-7.33882263e-02 2.28861779e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2422 1.48781434e-01</internalNodes>
          <leafValues>-7.76180923e-02 2.07560018e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2423 -3.74296010e-02</internalNodes>
          <leafValues>7.86721036e-02 -1.78411558e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2424 -3.56169138e-03</internalNodes>
          <leafValues>1.99764743e-01 -6.65513128e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2425 1.89950280e-02</internalNodes>
          <leafValues>-6.69796318e-02 1.62497342e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2426 5.30533446e-03</internalNodes>
          <leafValues>-4.77743261e-02 2.12012112e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2427 -2.09247781e-04</internalNodes>
          <leafValues>6.73093796e-02 -1.42822593e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2428 2.77081318e-03</internalNodes>
          <leafValues>-5.63342981e-02 1.65563866e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2429 2.34060101e-02</internalNodes>
          <leafValues>-5.43989092e-02 1.82927459e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2430 2.96497121e-02</internalNodes>
          <leafValues>-4.48482856e-02 1.94800258e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2431 9.56516340e-03</internalNodes>
          <leafValues>-3.15196179e-02 2.36217245e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2432 -7.96915032e-03</internalNodes>
          <leafValues>-2.38744736e-01 4.10284251e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2433 6.24503195e-03</internalNodes>
          <leafValues>-5.76991700e-02 1.38361916e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2434 2.61284946e-03</internalNodes>
          <leafValues>-1.83287010e-01 5.10249734e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2435 -2.35115783e-03</internalNodes>
          <leafValues>1.40393451e-01 -5.23975454e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2436 -2.45795809e-02</internalNodes>
          <leafValues>-2.41514236e-01 3.17252874e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2437 -5.83882327e-04</internalNodes>
          <leafValues>6.78894743e-02 -1.03436664e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2438 -6.53344858e-03</internalNodes>
          <leafValues>4.95732389e-02 -1.29190519e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2439 7.08783278e-03</internalNodes>
          <leafValues>3.23026888e-02 -2.27278858e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2440 -4.70105186e-03</internalNodes>
          <leafValues>9.23945010e-02 -7.29623362e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2441 -1.63901746e-02</internalNodes>
          <leafValues>1.66629329e-01 -3.66760269e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2442 1.77670605e-02</internalNodes>
          <leafValues>-2.21317150e-02 2.67773420e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2443 -1.31497835e-03</internalNodes>
          <leafValues>7.11232573e-02 -1.01316862e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2444 -1.47813484e-02</internalNodes>
          <leafValues>-1.80159554e-01 3.49647887e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2445 -1.88164376e-02</internalNodes>
          <leafValues>1.13231540e-01 -6.63625598e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2446 1.97167159e-03</internalNodes>
          <leafValues>2.37973779e-02 -2.49869317e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2447 -1.10334828e-02</internalNodes>
          <leafValues>-2.29763746e-01 2.76098624e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2448 4.00657918e-05</internalNodes>
          <leafValues>-1.32444426e-01 4.70385291e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2449 1.69739909e-02</internalNodes>
          <leafValues>3.62009481e-02 -2.01599777e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2450 9.41375941e-02</internalNodes>
          <leafValues>3.87576483e-02 -1.56733558e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2451 -6.05956931e-03</internalNodes>
          <leafValues>6.77241310e-02 -8.41107219e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2452 -6.57335222e-02</internalNodes>
          <leafValues>-3.36209029e-01 1.73950493e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2453 -2.65983213e-03</internalNodes>
          <leafValues>-1.64501026e-01 3.21717337e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2454 4.88479622e-03</internalNodes>
          <leafValues>2.91428305e-02 -2.28211716e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2455 6.06283918e-03</internalNodes>
          <leafValues>-4.38993536e-02 1.40817776e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2456 -7.81022757e-03</internalNodes>
          <leafValues>1.22970611e-01 -5.36382459e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2457 1.58099036e-04</internalNodes>
          <leafValues>-1.62307546e-01 3.81429903e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2458 -4.55029542e-03</internalNodes>
          <leafValues>7.66362995e-02 -8.11214969e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2459 1.07641388e-02</internalNodes>
          <leafValues>3.16586755e-02 -1.92453235e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2460 -2.86498927e-02</internalNodes>
          <leafValues>-2.92178065e-01 2.04512905e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2461 -1.50256101e-02</internalNodes>
          <leafValues>-3.11722755e-01 1.82142071e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2462 1.60362832e-02</internalNodes>
          <leafValues>3.25447805e-02 -1.62373587e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2463 6.02475405e-02</internalNodes>
          <leafValues>2.73569245e-02 -1.82722986e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2464 -1.36601478e-02</internalNodes>
          <leafValues>1.39175490e-01 -4.36759293e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2465 -3.55893094e-03</internalNodes>
          <leafValues>7.77868032e-02 -6.80811405e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2466 1.34771587e-02</internalNodes>
          <leafValues>2.45133154e-02 -2.19956756e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2467 -5.60578331e-03</internalNodes>
          <leafValues>-2.96552151e-01 2.19630003e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2468 -4.08260105e-03</internalNodes>
          <leafValues>-1.86506882e-01 2.84844004e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2469 -2.34450586e-03</internalNodes>
          <leafValues>1.13919146e-01 -4.70391028e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2470 -1.63215678e-02</internalNodes>
          <leafValues>-1.41561076e-01 4.54816297e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2471 1.93123445e-02</internalNodes>
          <leafValues>2.25269683e-02 -2.33122811e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2472 7.84406997e-03</internalNodes>
          <leafValues>-2.93587521e-02 1.85985431e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2473 -4.12764121e-03</internalNodes>
          <leafValues>1.39056802e-01 -3.80836241e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2474 5.48533443e-03</internalNodes>
          <leafValues>2.47749127e-02 -2.34018892e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2475 -4.43141907e-03</internalNodes>
          <leafValues>-2.50991046e-01 2.20136475e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2476 -2.86991522e-03</internalNodes>
          <leafValues>8.31805095e-02 -7.10109770e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2477 6.96915248e-03</internalNodes>
          <leafValues>-3.02798394e-02 1.50403231e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2478 2.80917855e-03</internalNodes>
          <leafValues>-3.12924683e-02 1.64804682e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2479 4.92652133e-03</internalNodes>
          <leafValues>-4.05921601e-02 1.29870772e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2480 -1.30848894e-02</internalNodes>
          <leafValues>-2.49613434e-01 2.15227809e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2481 4.87381918e-03</internalNodes>
          <leafValues>1.66210104e-02 -3.06893170e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2482 2.29836442e-03</internalNodes>
          <leafValues>2.32829582e-02 -2.23008141e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2483 2.51461584e-02</internalNodes>
          <leafValues>2.76371576e-02 -2.05621511e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2484 8.16850550e-03</internalNodes>
          <leafValues>-3.04827318e-02 1.79546013e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2485 -4.27571498e-03</internalNodes>
          <leafValues>9.75235775e-02 -4.63738292e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2486 8.51541664e-03</internalNodes>
          <leafValues>1.81946754e-02 -3.18511754e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2487 -5.21193072e-02</internalNodes>
          <leafValues>-2.50379026e-01 2.47538220e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2488 2.61874800e-03</internalNodes>
          <leafValues>2.36896370e-02 -1.98079422e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2489 -4.23046015e-03</internalNodes>
          <leafValues>-1.90525115e-01 2.21879259e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2490 1.88451156e-03</internalNodes>
          <leafValues>-2.83691920e-02 1.56745285e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2491 -4.49505728e-03</internalNodes>
          <leafValues>-1.35058716e-01 3.72822210e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2492 1.33821279e-01</internalNodes>
          <leafValues>1.57292057e-02 -2.83992261e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2493 1.30185802e-02</internalNodes>
          <leafValues>2.25983094e-02 -2.03812048e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2494 -8.19049589e-03</internalNodes>
          <leafValues>-3.14319581e-01 1.54272281e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2495 -2.06273189e-03</internalNodes>
          <leafValues>1.16233051e-01 -3.76641713e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2496 3.40340380e-03</internalNodes>
          <leafValues>-4.82913963e-02 1.02244116e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2497 -3.30671947e-03</internalNodes>
          <leafValues>6.44310266e-02 -6.55329302e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2498 -7.20644882e-03</internalNodes>
          <leafValues>1.11382477e-01 -3.60817201e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2499 2.60481983e-03</internalNodes>
          <leafValues>-5.31649999e-02 8.34516808e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2500 1.73251629e-02</internalNodes>
          <leafValues>2.36395691e-02 -1.82204977e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2501 -4.01086733e-03</internalNodes>
          <leafValues>1.25063315e-01 -3.40898409e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2502 -7.20789954e-02</internalNodes>
          <leafValues>-1.84328645e-01 2.71852240e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2503 -5.77249797e-04</internalNodes>
          <leafValues>5.22811674e-02 -8.71062577e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2504 3.90936481e-03</internalNodes>
          <leafValues>2.65910029e-02 -1.64374292e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2505 -1.43063068e-03</internalNodes>
          <leafValues>3.27719003e-02 -1.30351320e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2506 3.40623483e-02</internalNodes>
          <leafValues>2.22469140e-02 -1.93686396e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2507 1.81706212e-02</internalNodes>
          <leafValues>-5.90321533e-02 7.50584602e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2508 -3.43581918e-03</internalNodes>
          <leafValues>-1.52656972e-01 3.52384038e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2509 5.75518096e-03</internalNodes>
          <leafValues>-4.13268544e-02 1.06363952e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2510 -2.52619456e-03</internalNodes>
          <leafValues>-1.88913688e-01 2.37124003e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2511 -3.71174305e-03</internalNodes>
          <leafValues>7.34247640e-02 -6.19395971e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2512 -3.82843465e-02</internalNodes>
          <leafValues>1.11781284e-01 -4.22249660e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2513 2.77536549e-03</internalNodes>
          <leafValues>-5.36165163e-02 7.64942467e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2514 -1.80389993e-02</internalNodes>
          <leafValues>1.36733979e-01 -3.01193912e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2515 1.39386510e-03</internalNodes>
          <leafValues>-2.25607995e-02 1.77267045e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2516 -5.73490513e-04</internalNodes>
          <leafValues>8.99891034e-02 -4.92261276e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2517 4.22461145e-03</internalNodes>
          <leafValues>2.36276705e-02 -1.96371347e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2518 -3.24362563e-03</internalNodes>
          <leafValues>-1.91386506e-01 1.96862817e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2519 -1.38427969e-03</internalNodes>
          <leafValues>5.72442338e-02 -6.99661374e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2520 -1.02113793e-03</internalNodes>
          <leafValues>1.19113117e-01 -3.40498909e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2521 -2.68167444e-02</internalNodes>
          <leafValues>1.60018578e-01 -2.42054369e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2522 -4.40395996e-03</internalNodes>
          <leafValues>-2.06664234e-01 2.12380830e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2523 2.62504369e-02</internalNodes>
          <leafValues>-3.10512688e-02 1.24212243e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2524 4.43777721e-03</internalNodes>
          <leafValues>2.50126682e-02 -1.66837126e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2525 2.15639360e-03</internalNodes>
          <leafValues>2.89428178e-02 -1.50578633e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2526 -1.16757909e-03</internalNodes>
          <leafValues>1.33517861e-01 -2.91629415e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2527 -5.66913041e-05</internalNodes>
          <leafValues>2.94852536e-02 -1.16264835e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2528 -1.24849263e-03</internalNodes>
          <leafValues>1.33081540e-01 -3.26762833e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2529 1.71275623e-03</internalNodes>
          <leafValues>-2.41838414e-02 1.52740970e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2530 -3.81691265e-03</internalNodes>
          <leafValues>-2.25458458e-01 2.05469504e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2531 -1.15508749e-03</internalNodes>
          <leafValues>-1.27478108e-01 2.99255867e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2532 7.79444724e-03</internalNodes>
          <leafValues>1.66260358e-02 -2.31306300e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2533 -7.86766235e-04</internalNodes>
          <leafValues>5.75444438e-02 -7.24743605e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2534 -3.60757560e-02</internalNodes>
          <leafValues>-2.44122431e-01 1.66112352e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2535 1.41324301e-03</internalNodes>
          <leafValues>-4.03408371e-02 9.34894755e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2536 2.91615585e-03</internalNodes>
          <leafValues>1.71655267e-02 -2.10414037e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2537 1.29071064e-03</internalNodes>
          <leafValues>-4.84176688e-02 7.73091167e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2538 -1.73197147e-02</internalNodes>
          <leafValues>-2.55874664e-01 1.67433564e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2539 -7.90110603e-03</internalNodes>
          <leafValues>-3.70972276e-01 1.33773517e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2540 9.43421968e-04</internalNodes>
          <leafValues>-3.44953910e-02 1.29686117e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2541 1.74692483e-03</internalNodes>
          <leafValues>2.59955972e-02 -1.69945851e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2542 -2.26437184e-03</internalNodes>
          <leafValues>-1.57913387e-01 2.31647696e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2543 -1.23818591e-02</internalNodes>
          <leafValues>6.49276525e-02 -5.34870885e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2544 7.35499430e-04</internalNodes>
          <leafValues>-4.51360419e-02 9.34113637e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2545 -2.89776549e-03</internalNodes>
          <leafValues>-1.74657673e-01 2.22194772e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2546 -1.47415360e-03</internalNodes>
          <leafValues>1.54348582e-01 -2.37452071e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2547 -4.71438207e-02</internalNodes>
          <leafValues>-3.51527333e-01 1.43256448e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2548 7.69960345e-04</internalNodes>
          <leafValues>-4.07898836e-02 1.15829781e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2549 -1.84105132e-02</internalNodes>
          <leafValues>-2.96193898e-01 1.29413521e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2550 -4.18504467e-03</internalNodes>
          <leafValues>-1.88455746e-01 2.22403854e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2551 -1.06224080e-03</internalNodes>
          <leafValues>-1.32189289e-01 2.49787681e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2552 -2.69316742e-03</internalNodes>
          <leafValues>1.17637768e-01 -3.02183498e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2553 2.46099313e-03</internalNodes>
          <leafValues>2.65566092e-02 -1.47626474e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2554 -4.76527959e-03</internalNodes>
          <leafValues>-1.33870587e-01 2.92861555e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2555 -1.64904678e-03</internalNodes>
          <leafValues>1.24950416e-01 -3.46695296e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2556 3.93646164e-03</internalNodes>
          <leafValues>-6.03452101e-02 5.72569780e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2557 -3.05652060e-03</internalNodes>
          <leafValues>1.17758304e-01 -2.92511061e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2558 1.59475803e-02</internalNodes>
          <leafValues>5.81472591e-02 -8.26263055e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2559 8.86979746e-04</internalNodes>
          <leafValues>4.88513708e-02 -8.93250853e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2560 2.30671447e-02</internalNodes>
          <leafValues>-3.52519900e-02 1.26573205e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2561 1.10511109e-01</internalNodes>
          <leafValues>-2.28930190e-02 1.55948743e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2562 -2.31963396e-03</internalNodes>
          <leafValues>-1.99767858e-01 2.09942572e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2563 -4.63856058e-03</internalNodes>
          <leafValues>8.86402056e-02 -4.52637747e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2564 1.98613526e-03</internalNodes>
          <leafValues>2.22491901e-02 -1.70863673e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2565 -2.47534318e-03</internalNodes>
          <leafValues>6.26233220e-02 -6.39322177e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2566 2.08908785e-03</internalNodes>
          <leafValues>2.37816107e-02 -1.67066097e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2567 2.99768839e-02</internalNodes>
          <leafValues>1.86293796e-02 -2.00207651e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2568 -3.62217100e-03</internalNodes>
          <leafValues>-2.02307194e-01 1.74685046e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2569 1.04001276e-02</internalNodes>
          <leafValues>1.50241936e-02 -2.39132658e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2570 2.60495488e-03</internalNodes>
          <leafValues>2.22502630e-02 -1.77603036e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2571 1.51041546e-03</internalNodes>
          <leafValues>-3.09904739e-02 1.16030335e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2572 5.82329743e-03</internalNodes>
          <leafValues>1.19608771e-02 -3.03820431e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2573 6.22823369e-03</internalNodes>
          <leafValues>-4.19193842e-02 9.57098901e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2574 -1.59020070e-03</internalNodes>
          <leafValues>9.50976759e-02 -4.49079573e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2575 4.47221752e-03</internalNodes>
          <leafValues>2.11433731e-02 -1.96349964e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2576 4.43438552e-02</internalNodes>
          <leafValues>-1.59173645e-02 2.72738367e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2577 -7.31255044e-04</internalNodes>
          <leafValues>-1.07636206e-01 4.06201854e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2578 -1.23105887e-02</internalNodes>
          <leafValues>4.56272960e-02 -7.70477951e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2579 -4.17494029e-03</internalNodes>
          <leafValues>-2.06368446e-01 1.66822728e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2580 -1.77111886e-02</internalNodes>
          <leafValues>1.67910755e-01 -2.01189779e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2581 -1.71354704e-03</internalNodes>
          <leafValues>9.61207822e-02 -4.08177562e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2582 -8.38675648e-02</internalNodes>
          <leafValues>-2.62013793e-01 1.53728593e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2583 2.21702573e-03</internalNodes>
          <leafValues>-5.07871695e-02 6.91556782e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2584 8.63544941e-02</internalNodes>
          <leafValues>-2.15456598e-02 2.19482183e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2585 3.46924993e-03</internalNodes>
          <leafValues>2.61835605e-02 -1.63974255e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2586 -1.23866592e-02</internalNodes>
          <leafValues>1.94506407e-01 -1.70974080e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2587 7.45048188e-03</internalNodes>
          <leafValues>-2.27685049e-02 1.49287209e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2588 -7.33496994e-03</internalNodes>
          <leafValues>5.14760539e-02 -8.03098828e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2589 -9.07914597e-04</internalNodes>
          <leafValues>7.28132799e-02 -4.23718058e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2590 3.39345541e-03</internalNodes>
          <leafValues>-3.63454781e-02 1.05402246e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2591 -3.58927576e-03</internalNodes>
          <leafValues>1.11604571e-01 -2.60692872e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2592 -2.08797865e-03</internalNodes>
          <leafValues>-1.35790288e-01 2.75451522e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2593 1.07853450e-02</internalNodes>
          <leafValues>-3.70284915e-02 1.11522801e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2594 -1.74127822e-03</internalNodes>
          <leafValues>-1.13562405e-01 3.32580097e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2595 9.69299115e-03</internalNodes>
          <leafValues>1.04664369e-02 -3.69936138e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2596 -2.00929753e-02</internalNodes>
          <leafValues>-1.62222683e-01 2.08465941e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2597 -1.25262663e-02</internalNodes>
          <leafValues>7.55947754e-02 -5.97862750e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2598 -2.41598673e-03</internalNodes>
          <leafValues>-1.65839881e-01 1.93518028e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2599 -3.29832593e-03</internalNodes>
          <leafValues>-1.48168385e-01 2.26312745e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2600 -2.30420288e-02</internalNodes>
          <leafValues>1.26384228e-01 -2.96656583e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2601 -5.86104579e-04</internalNodes>
          <leafValues>-9.46867913e-02 3.32537480e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2602 1.22593099e-03</internalNodes>
          <leafValues>-2.62904596e-02 1.36886045e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2603 -4.40596230e-03</internalNodes>
          <leafValues>-1.09061413e-01 3.00992839e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2604 -2.01130398e-02</internalNodes>
          <leafValues>1.24845840e-01 -2.36425921e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2605 -3.31093860e-03</internalNodes>
          <leafValues>1.23002633e-01 -2.51592919e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2606 -1.50017049e-02</internalNodes>
          <leafValues>-1.41586393e-01 3.08251604e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2607 -1.00362167e-01</internalNodes>
          <leafValues>-1.07987598e-01 2.97360085e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2608 -2.75613181e-02</internalNodes>
          <leafValues>-1.27161890e-01 3.41940634e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2609 1.05279209e-02</internalNodes>
          <leafValues>1.87508203e-02 -1.40719548e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2610 -1.30787620e-03</internalNodes>
          <leafValues>6.16268627e-02 -6.31323829e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2611 -7.56713748e-02</internalNodes>
          <leafValues>-2.33740821e-01 1.64968222e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2612 -5.34575153e-03</internalNodes>
          <leafValues>6.08914793e-02 -5.44467978e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2613 -3.21615264e-02</internalNodes>
          <leafValues>-2.67290652e-01 1.58846620e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2614 1.29867368e-03</internalNodes>
          <leafValues>-3.66875231e-02 8.55101347e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2615 7.63571914e-03</internalNodes>
          <leafValues>1.52615812e-02 -2.21331865e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2616 6.89255772e-03</internalNodes>
          <leafValues>4.98648845e-02 -6.93779588e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2617 -3.39047378e-03</internalNodes>
          <leafValues>2.26831242e-01 -1.65300835e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2618 8.09153914e-03</internalNodes>
          <leafValues>2.57865749e-02 -1.55841291e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2619 9.42548853e-04</internalNodes>
          <leafValues>-3.68609205e-02 9.20409188e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2620 2.03618594e-02</internalNodes>
          <leafValues>1.66731346e-02 -1.63756952e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2621 4.02542111e-03</internalNodes>
          <leafValues>2.03165282e-02 -1.75535798e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2622 1.74819306e-03</internalNodes>
          <leafValues>-2.19087917e-02 1.82048455e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2623 1.00291637e-03</internalNodes>
          <leafValues>-4.57648300e-02 7.49462023e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2624 -5.78199979e-03</internalNodes>
          <leafValues>1.13705970e-01 -2.94291638e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2625 3.50231444e-03</internalNodes>
          <leafValues>1.56788453e-02 -1.80857792e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2626 1.05268136e-03</internalNodes>
          <leafValues>-3.08216885e-02 9.04469565e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2627 -3.53515521e-03</internalNodes>
          <leafValues>-2.01302886e-01 1.86493602e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2628 1.46793891e-02</internalNodes>
          <leafValues>1.79139841e-02 -1.58434927e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2629 -2.37050448e-02</internalNodes>
          <leafValues>9.39917192e-02 -4.09367941e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2630 -4.52726427e-03</internalNodes>
          <leafValues>-1.71140000e-01 1.83504354e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2631 -1.17967068e-03</internalNodes>
          <leafValues>1.14322945e-01 -3.26950960e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2632 -6.35204464e-03</internalNodes>
          <leafValues>5.21798842e-02 -5.35377711e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2633 1.05055943e-02</internalNodes>
          <leafValues>2.74385810e-02 -1.49038225e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2634 -1.04315192e-01</internalNodes>
          <leafValues>6.20382652e-02 -4.66820151e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2635 -1.45190675e-02</internalNodes>
          <leafValues>6.91901520e-02 -4.41334471e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2636 -4.15067840e-03</internalNodes>
          <leafValues>5.79544567e-02 -5.74154481e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2637 -1.10291678e-03</internalNodes>
          <leafValues>-1.36623457e-01 2.54308004e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2638 -2.42191311e-02</internalNodes>
          <leafValues>1.12765521e-01 -2.37553921e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2639 -7.55954185e-04</internalNodes>
          <leafValues>6.31340221e-02 -4.84049469e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2640 -5.30240795e-05</internalNodes>
          <leafValues>4.04557176e-02 -6.53512925e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2641 -4.10219049e-03</internalNodes>
          <leafValues>1.05924301e-01 -3.08028553e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2642 1.90149993e-02</internalNodes>
          <leafValues>-2.49060765e-02 1.06821120e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2643 -5.30644972e-03</internalNodes>
          <leafValues>-1.68209016e-01 1.84839051e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2644 1.87810580e-03</internalNodes>
          <leafValues>-3.97992842e-02 7.97635168e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2645 8.47710948e-03</internalNodes>
          <leafValues>2.63477508e-02 -1.52183160e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2646 -1.94636723e-05</internalNodes>
          <leafValues>3.90058197e-02 -8.24331418e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2647 1.36002875e-03</internalNodes>
          <leafValues>3.82021107e-02 -9.26278755e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2648 -6.02398301e-04</internalNodes>
          <leafValues>-1.07906431e-01 2.58662552e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2649 4.80641349e-04</internalNodes>
          <leafValues>3.26009579e-02 -9.44858417e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2650 9.42042796e-04</internalNodes>
          <leafValues>-3.46684530e-02 9.79621187e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2651 -8.88520665e-03</internalNodes>
          <leafValues>-3.82315218e-01 7.98999798e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2652 1.56112877e-03</internalNodes>
          <leafValues>-2.46536732e-02 1.21620655e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2653 3.94915268e-02</internalNodes>
          <leafValues>-3.31087820e-02 9.18646157e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2654 8.05082079e-03</internalNodes>
          <leafValues>1.76452324e-02 -1.58819422e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2655 2.98324358e-02</internalNodes>
          <leafValues>-2.20967270e-02 1.36306882e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2656 -7.06920866e-03</internalNodes>
          <leafValues>4.63568419e-02 -4.95278127e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2657 9.15411161e-04</internalNodes>
          <leafValues>-3.03757954e-02 1.08107381e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2658 -9.04051680e-03</internalNodes>
          <leafValues>-3.43524009e-01 9.34524368e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2659 -7.73266032e-02</internalNodes>
          <leafValues>1.39336571e-01 -1.91207621e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2660 3.63444467e-03</internalNodes>
          <leafValues>-3.67719010e-02 8.14593881e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2661 1.72564504e-03</internalNodes>
          <leafValues>-3.39189246e-02 8.60389918e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2662 2.53694691e-03</internalNodes>
          <leafValues>2.23571900e-02 -1.29122034e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2663 -2.28857309e-01</internalNodes>
          <leafValues>-5.20785272e-01 8.01449921e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2664 2.42472291e-02</internalNodes>
          <leafValues>4.94834073e-02 -6.86772838e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2665 9.31953788e-02</internalNodes>
          <leafValues>6.46508811e-03 -5.65443397e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2666 -2.22246599e-05</internalNodes>
          <leafValues>2.15916522e-02 -1.45198524e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2667 3.85464984e-03</internalNodes>
          <leafValues>1.86914466e-02 -1.62077174e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2668 1.32904155e-03</internalNodes>
          <leafValues>-2.59153191e-02 1.17905818e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2669 1.39963239e-01</internalNodes>
          <leafValues>1.66270491e-02 -2.01330736e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2670 -2.65562963e-02</internalNodes>
          <leafValues>-1.14929363e-01 2.42235232e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2671 -1.73586840e-03</internalNodes>
          <leafValues>1.35276452e-01 -1.46976411e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2672 2.82911919e-02</internalNodes>
          <leafValues>1.50275379e-02 -1.92717850e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2673 5.76853659e-03</internalNodes>
          <leafValues>2.48643123e-02 -9.58105028e-02</leafValues></_></weakClassifiers></_></stages>
  <features>
    <_>
      <rects>
        <_>5 2 10 6 -1.</_>
        <_>5 5 10 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 4 14 10 -1.</_>
        <_>3 8 14 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 3 8 6 -1.</_>
        <_>8 3 4 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 7 11 6 -1.</_>
        <_>4 9 11 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 2 7 16 -1.</_>
        <_>5 11 8 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 1 2 12 -1.</_>
        <_>19 0 1 12 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 13 6 3 -1.</_>
        <_>7 14 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 4 3 -1.</_>
        <_>4 9 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 4 10 16 -1.</_>
        <_>19 4 1 16 10.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 9 4 -1.</_>
        <_>12 5 3 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 4 3 -1.</_>
        <_>8 14 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 6 6 10 -1.</_>
        <_>11 8 6 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 9 8 3 -1.</_>
        <_>13 9 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 12 6 3 -1.</_>
        <_>7 13 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 3 3 -1.</_>
        <_>9 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 16 4 3 -1.</_>
        <_>2 19 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 7 6 6 -1.</_>
        <_>7 9 6 1 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 1 8 3 -1.</_>
        <_>16 0 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 0 2 13 -1.</_>
        <_>0 0 1 13 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 5 6 -1.</_>
        <_>5 4 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 16 12 4 -1.</_>
        <_>15 18 2 2 12.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 4 15 -1.</_>
        <_>7 11 6 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 12 5 6 -1.</_>
        <_>11 5 5 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 3 15 -1.</_>
        <_>0 5 1 15 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 11 5 4 -1.</_>
        <_>14 12 5 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 11 4 5 -1.</_>
        <_>14 13 4 1 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 11 8 9 -1.</_>
        <_>0 12 1 8 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 4 6 7 -1.</_>
        <_>8 4 2 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 10 5 3 -1.</_>
        <_>4 13 5 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 11 5 4 -1.</_>
        <_>14 12 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 3 3 4 -1.</_>
        <_>12 2 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 0 5 2 -1.</_>
        <_>11 0 1 1 10.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 4 7 -1.</_>
        <_>10 4 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 10 4 3 -1.</_>
        <_>8 11 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 0 5 2 -1.</_>
        <_>9 1 1 1 10.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 10 4 5 -1.</_>
        <_>2 12 4 1 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 6 15 3 -1.</_>
        <_>2 8 15 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 11 5 3 -1.</_>
        <_>7 12 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 4 7 12 -1.</_>
        <_>17 5 3 14 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 20 4 -1.</_>
        <_>5 0 10 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 14 6 3 -1.</_>
        <_>7 15 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 12 5 4 -1.</_>
        <_>1 13 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 3 3 -1.</_>
        <_>8 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 1 4 15 -1.</_>
        <_>19 1 1 15 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 5 14 10 -1.</_>
        <_>3 5 7 5 2.</_>
        <_>10 10 7 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 4 5 6 -1.</_>
        <_>11 9 5 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 10 4 2 -1.</_>
        <_>12 14 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 8 8 -1.</_>
        <_>0 0 4 4 2.</_>
        <_>4 4 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 12 7 8 -1.</_>
        <_>11 17 7 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 0 3 4 -1.</_>
        <_>10 0 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 10 4 4 -1.</_>
        <_>8 11 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 16 4 3 -1.</_>
        <_>6 5 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 5 10 3 -1.</_>
        <_>5 5 2 3 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 13 3 4 -1.</_>
        <_>3 16 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 1 4 3 -1.</_>
        <_>7 1 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 9 3 9 -1.</_>
        <_>3 7 3 9 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 6 7 -1.</_>
        <_>9 4 2 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 6 10 -1.</_>
        <_>6 11 4 3 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 6 2 4 -1.</_>
        <_>7 7 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 2 9 1 -1.</_>
        <_>0 0 3 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 6 14 6 -1.</_>
        <_>3 8 14 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 2 8 7 -1.</_>
        <_>8 2 4 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 9 4 9 -1.</_>
        <_>4 13 4 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 12 8 3 -1.</_>
        <_>6 13 8 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 1 8 3 -1.</_>
        <_>18 0 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 0 4 2 -1.</_>
        <_>8 0 2 1 2.</_>
        <_>10 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 0 5 2 -1.</_>
        <_>12 0 1 1 10.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 11 3 2 -1.</_>
        <_>14 12 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 12 12 4 -1.</_>
        <_>6 5 8 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 6 12 5 -1.</_>
        <_>7 5 6 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 2 8 3 -1.</_>
        <_>7 4 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 4 3 -1.</_>
        <_>8 14 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 1 20 19 -1.</_>
        <_>6 1 10 19 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 13 6 3 -1.</_>
        <_>7 14 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 8 2 2 -1.</_>
        <_>1 9 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 4 1 14 -1.</_>
        <_>14 8 2 7 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 0 2 2 -1.</_>
        <_>15 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 12 2 3 -1.</_>
        <_>3 13 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 11 4 5 -1.</_>
        <_>2 13 4 1 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 1 3 4 -1.</_>
        <_>6 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 2 15 -1.</_>
        <_>9 11 2 3 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 4 7 -1.</_>
        <_>11 4 1 7 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 4 8 -1.</_>
        <_>8 4 1 8 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 1 4 1 -1.</_>
        <_>8 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 6 3 5 -1.</_>
        <_>17 9 3 1 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 14 6 3 -1.</_>
        <_>7 15 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 8 3 4 -1.</_>
        <_>16 9 3 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 3 3 -1.</_>
        <_>9 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 4 2 -1.</_>
        <_>2 0 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 18 3 2 -1.</_>
        <_>4 16 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 17 4 3 -1.</_>
        <_>4 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 4 2 15 -1.</_>
        <_>3 2 1 15 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 4 6 -1.</_>
        <_>9 4 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 2 6 -1.</_>
        <_>9 16 1 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 8 3 -1.</_>
        <_>10 5 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 0 3 5 -1.</_>
        <_>12 0 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 12 3 -1.</_>
        <_>12 5 3 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 3 3 -1.</_>
        <_>7 0 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 5 6 -1.</_>
        <_>7 5 1 6 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 5 12 -1.</_>
        <_>4 9 5 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 4 18 8 -1.</_>
        <_>1 4 9 4 2.</_>
        <_>10 8 9 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 5 7 -1.</_>
        <_>10 4 1 7 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 15 3 2 -1.</_>
        <_>12 17 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 17 5 3 -1.</_>
        <_>7 18 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 11 3 3 -1.</_>
        <_>14 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 8 10 6 -1.</_>
        <_>5 8 5 3 2.</_>
        <_>10 11 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 7 2 5 -1.</_>
        <_>1 9 2 1 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 2 3 -1.</_>
        <_>9 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 19 2 1 -1.</_>
        <_>14 16 2 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 2 9 1 -1.</_>
        <_>0 0 3 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 6 14 6 -1.</_>
        <_>3 8 14 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 2 8 7 -1.</_>
        <_>8 2 4 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 9 4 9 -1.</_>
        <_>4 13 4 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 12 8 3 -1.</_>
        <_>6 13 8 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 1 8 3 -1.</_>
        <_>18 0 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 0 4 2 -1.</_>
        <_>8 0 2 1 2.</_>
        <_>10 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 0 5 2 -1.</_>
        <_>12 0 1 1 10.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 11 3 2 -1.</_>
        <_>14 12 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 12 12 4 -1.</_>
        <_>6 5 8 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 6 12 5 -1.</_>
        <_>7 5 6 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 2 8 3 -1.</_>
        <_>7 4 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 4 3 -1.</_>
        <_>8 14 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 1 20 19 -1.</_>
        <_>6 1 10 19 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 13 6 3 -1.</_>
        <_>7 14 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 8 2 2 -1.</_>
        <_>1 9 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 4 1 14 -1.</_>
        <_>14 8 2 7 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 0 2 2 -1.</_>
        <_>15 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 12 2 3 -1.</_>
        <_>3 13 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 11 4 5 -1.</_>
        <_>2 13 4 1 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 1 3 4 -1.</_>
        <_>6 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 2 15 -1.</_>
        <_>9 11 2 3 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 4 7 -1.</_>
        <_>11 4 1 7 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 4 8 -1.</_>
        <_>8 4 1 8 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 1 4 1 -1.</_>
        <_>8 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 6 3 5 -1.</_>
        <_>17 9 3 1 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 14 6 3 -1.</_>
        <_>7 15 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 8 3 4 -1.</_>
        <_>16 9 3 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 3 3 -1.</_>
        <_>9 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 4 2 -1.</_>
        <_>2 0 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 18 3 2 -1.</_>
        <_>4 16 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 17 4 3 -1.</_>
        <_>4 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 4 2 15 -1.</_>
        <_>3 2 1 15 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 4 6 -1.</_>
        <_>9 4 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 2 6 -1.</_>
        <_>9 16 1 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 8 3 -1.</_>
        <_>10 5 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 0 3 5 -1.</_>
        <_>12 0 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 12 3 -1.</_>
        <_>12 5 3 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 3 3 -1.</_>
        <_>7 0 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 5 6 -1.</_>
        <_>7 5 1 6 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 5 12 -1.</_>
        <_>4 9 5 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 4 18 8 -1.</_>
        <_>1 4 9 4 2.</_>
        <_>10 8 9 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 5 7 -1.</_>
        <_>10 4 1 7 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 15 3 2 -1.</_>
        <_>12 17 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 17 5 3 -1.</_>
        <_>7 18 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 11 3 3 -1.</_>
        <_>14 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 8 10 6 -1.</_>
        <_>5 8 5 3 2.</_>
        <_>10 11 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 7 2 5 -1.</_>
        <_>1 9 2 1 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 2 3 -1.</_>
        <_>9 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 19 2 1 -1.</_>
        <_>14 16 2 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 9 3 4 -1.</_>
        <_>1 10 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 1 3 3 -1.</_>
        <_>12 1 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 2 3 -1.</_>
        <_>9 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 14 11 6 -1.</_>
        <_>19 18 1 2 33.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 4 3 3 -1.</_>
        <_>13 5 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 0 3 3 -1.</_>
        <_>15 1 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 6 4 6 -1.</_>
        <_>2 6 2 3 2.</_>
        <_>4 9 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 0 4 1 -1.</_>
        <_>10 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 3 3 3 -1.</_>
        <_>13 4 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 0 5 8 -1.</_>
        <_>15 2 5 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 11 3 3 -1.</_>
        <_>15 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 12 10 -1.</_>
        <_>7 4 6 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 2 3 8 -1.</_>
        <_>19 0 1 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 14 5 6 -1.</_>
        <_>12 17 6 1 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 8 6 2 -1.</_>
        <_>8 7 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 2 4 3 -1.</_>
        <_>12 3 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 9 4 -1.</_>
        <_>8 6 6 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 3 3 -1.</_>
        <_>8 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 3 4 6 -1.</_>
        <_>16 4 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 10 4 3 -1.</_>
        <_>12 13 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 5 4 6 -1.</_>
        <_>8 5 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 6 6 -1.</_>
        <_>11 5 2 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 12 8 -1.</_>
        <_>7 6 6 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 15 3 2 -1.</_>
        <_>14 14 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 14 3 2 -1.</_>
        <_>3 16 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 4 2 -1.</_>
        <_>5 0 2 1 2.</_>
        <_>7 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 15 3 3 -1.</_>
        <_>9 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 15 4 3 -1.</_>
        <_>8 16 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 14 3 4 -1.</_>
        <_>3 12 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 14 6 3 -1.</_>
        <_>7 15 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 11 3 3 -1.</_>
        <_>1 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 1 3 4 -1.</_>
        <_>5 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 7 3 3 -1.</_>
        <_>8 8 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 13 3 7 -1.</_>
        <_>10 13 1 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 2 3 -1.</_>
        <_>8 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 2 3 -1.</_>
        <_>5 5 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 1 3 -1.</_>
        <_>5 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 15 3 2 -1.</_>
        <_>16 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 2 2 6 -1.</_>
        <_>0 3 2 1 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 0 2 2 -1.</_>
        <_>17 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 1 3 4 -1.</_>
        <_>8 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 4 4 7 -1.</_>
        <_>0 8 4 1 7.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 6 3 3 -1.</_>
        <_>8 7 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 1 3 -1.</_>
        <_>9 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 11 2 3 -1.</_>
        <_>3 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 7 3 4 -1.</_>
        <_>10 7 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 10 6 -1.</_>
        <_>12 5 3 2 10.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 7 4 11 -1.</_>
        <_>17 9 2 11 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 4 4 -1.</_>
        <_>8 5 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 5 4 4 -1.</_>
        <_>8 5 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 2 9 1 -1.</_>
        <_>0 0 3 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 6 14 6 -1.</_>
        <_>3 8 14 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 2 8 7 -1.</_>
        <_>8 2 4 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 9 4 9 -1.</_>
        <_>4 13 4 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 12 8 3 -1.</_>
        <_>6 13 8 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 1 8 3 -1.</_>
        <_>18 0 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 0 4 2 -1.</_>
        <_>8 0 2 1 2.</_>
        <_>10 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 0 5 2 -1.</_>
        <_>12 0 1 1 10.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 11 3 2 -1.</_>
        <_>14 12 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 12 12 4 -1.</_>
        <_>6 5 8 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 6 12 5 -1.</_>
        <_>7 5 6 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 2 8 3 -1.</_>
        <_>7 4 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 4 3 -1.</_>
        <_>8 14 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 1 20 19 -1.</_>
        <_>6 1 10 19 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 13 6 3 -1.</_>
        <_>7 14 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 8 2 2 -1.</_>
        <_>1 9 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 4 1 14 -1.</_>
        <_>14 8 2 7 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 0 2 2 -1.</_>
        <_>15 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 12 2 3 -1.</_>
        <_>3 13 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 11 4 5 -1.</_>
        <_>2 13 4 1 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 1 3 4 -1.</_>
        <_>6 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 2 15 -1.</_>
        <_>9 11 2 3 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 4 7 -1.</_>
        <_>11 4 1 7 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 4 8 -1.</_>
        <_>8 4 1 8 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 1 4 1 -1.</_>
        <_>8 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 6 3 5 -1.</_>
        <_>17 9 3 1 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 14 6 3 -1.</_>
        <_>7 15 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 8 3 4 -1.</_>
        <_>16 9 3 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 3 3 -1.</_>
        <_>9 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 4 2 -1.</_>
        <_>2 0 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 18 3 2 -1.</_>
        <_>4 16 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 17 4 3 -1.</_>
        <_>4 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 4 2 15 -1.</_>
        <_>3 2 1 15 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 4 6 -1.</_>
        <_>9 4 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 2 6 -1.</_>
        <_>9 16 1 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 8 3 -1.</_>
        <_>10 5 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 0 3 5 -1.</_>
        <_>12 0 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 12 3 -1.</_>
        <_>12 5 3 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 3 3 -1.</_>
        <_>7 0 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 5 6 -1.</_>
        <_>7 5 1 6 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 5 12 -1.</_>
        <_>4 9 5 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 4 18 8 -1.</_>
        <_>1 4 9 4 2.</_>
        <_>10 8 9 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 5 7 -1.</_>
        <_>10 4 1 7 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 15 3 2 -1.</_>
        <_>12 17 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 17 5 3 -1.</_>
        <_>7 18 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 11 3 3 -1.</_>
        <_>14 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 8 10 6 -1.</_>
        <_>5 8 5 3 2.</_>
        <_>10 11 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 7 2 5 -1.</_>
        <_>1 9 2 1 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 2 3 -1.</_>
        <_>9 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 19 2 1 -1.</_>
        <_>14 16 2 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 9 3 4 -1.</_>
        <_>1 10 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 1 3 3 -1.</_>
        <_>12 1 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 2 3 -1.</_>
        <_>9 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 14 11 6 -1.</_>
        <_>19 18 1 2 33.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 4 3 3 -1.</_>
        <_>13 5 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 0 3 3 -1.</_>
        <_>15 1 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 6 4 6 -1.</_>
        <_>2 6 2 3 2.</_>
        <_>4 9 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 0 4 1 -1.</_>
        <_>10 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 3 3 3 -1.</_>
        <_>13 4 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 0 5 8 -1.</_>
        <_>15 2 5 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 11 3 3 -1.</_>
        <_>15 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 12 10 -1.</_>
        <_>7 4 6 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 2 3 8 -1.</_>
        <_>19 0 1 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 14 5 6 -1.</_>
        <_>12 17 6 1 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 8 6 2 -1.</_>
        <_>8 7 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 2 4 3 -1.</_>
        <_>12 3 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 9 4 -1.</_>
        <_>8 6 6 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 3 3 -1.</_>
        <_>8 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 3 4 6 -1.</_>
        <_>16 4 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 10 4 3 -1.</_>
        <_>12 13 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 5 4 6 -1.</_>
        <_>8 5 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 6 6 -1.</_>
        <_>11 5 2 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 12 8 -1.</_>
        <_>7 6 6 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 15 3 2 -1.</_>
        <_>14 14 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 14 3 2 -1.</_>
        <_>3 16 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 4 2 -1.</_>
        <_>5 0 2 1 2.</_>
        <_>7 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 15 3 3 -1.</_>
        <_>9 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 15 4 3 -1.</_>
        <_>8 16 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 14 3 4 -1.</_>
        <_>3 12 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 14 6 3 -1.</_>
        <_>7 15 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 11 3 3 -1.</_>
        <_>1 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 1 3 4 -1.</_>
        <_>5 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 7 3 3 -1.</_>
        <_>8 8 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 13 3 7 -1.</_>
        <_>10 13 1 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 2 3 -1.</_>
        <_>8 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 2 3 -1.</_>
        <_>5 5 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 1 3 -1.</_>
        <_>5 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 15 3 2 -1.</_>
        <_>16 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 2 2 6 -1.</_>
        <_>0 3 2 1 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 0 2 2 -1.</_>
        <_>17 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 1 3 4 -1.</_>
        <_>8 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 4 4 7 -1.</_>
        <_>0 8 4 1 7.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 6 3 3 -1.</_>
        <_>8 7 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 1 3 -1.</_>
        <_>9 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 11 2 3 -1.</_>
        <_>3 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 7 3 4 -1.</_>
        <_>10 7 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 10 6 -1.</_>
        <_>12 5 3 2 10.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 7 4 11 -1.</_>
        <_>17 9 2 11 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 4 4 -1.</_>
        <_>8 5 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 5 4 4 -1.</_>
        <_>8 5 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 6 14 -1.</_>
        <_>6 4 2 14 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 12 4 4 -1.</_>
        <_>15 13 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 13 3 6 -1.</_>
        <_>10 13 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 10 6 3 -1.</_>
        <_>7 11 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 17 18 3 -1.</_>
        <_>6 17 6 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 1 3 -1.</_>
        <_>5 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 3 4 6 -1.</_>
        <_>0 5 4 1 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 4 4 -1.</_>
        <_>0 1 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 5 5 8 -1.</_>
        <_>11 16 1 2 20.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 13 3 3 -1.</_>
        <_>9 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 10 8 6 -1.</_>
        <_>12 12 8 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 14 2 3 -1.</_>
        <_>10 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 1 3 -1.</_>
        <_>5 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 1 7 16 -1.</_>
        <_>7 3 7 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 2 1 10 -1.</_>
        <_>4 8 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 16 3 2 -1.</_>
        <_>3 15 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 2 1 4 -1.</_>
        <_>6 5 2 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 1 3 2 -1.</_>
        <_>13 1 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 15 3 4 -1.</_>
        <_>3 17 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 6 3 4 -1.</_>
        <_>17 6 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 8 8 3 -1.</_>
        <_>6 9 4 1 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 6 3 6 -1.</_>
        <_>9 6 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 9 4 2 -1.</_>
        <_>11 9 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 1 11 4 -1.</_>
        <_>0 0 1 4 11.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 9 1 5 -1.</_>
        <_>3 18 1 1 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 13 2 3 -1.</_>
        <_>3 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 1 3 3 -1.</_>
        <_>9 1 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 4 3 -1.</_>
        <_>10 5 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 6 2 -1.</_>
        <_>13 3 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 3 1 -1.</_>
        <_>0 0 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 5 1 3 -1.</_>
        <_>14 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 6 4 -1.</_>
        <_>10 16 1 4 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 0 4 3 -1.</_>
        <_>16 1 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 5 1 1 -1.</_>
        <_>14 6 1 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 6 4 2 -1.</_>
        <_>8 6 1 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 17 3 1 -1.</_>
        <_>12 18 3 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 1 3 3 -1.</_>
        <_>11 1 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 16 4 3 -1.</_>
        <_>8 17 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 4 3 5 -1.</_>
        <_>17 6 3 1 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 1 3 -1.</_>
        <_>9 15 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 13 4 6 -1.</_>
        <_>12 16 4 1 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 15 3 3 -1.</_>
        <_>8 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 6 7 4 -1.</_>
        <_>11 9 4 1 7.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 3 7 -1.</_>
        <_>9 15 1 3 7.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 7 5 1 -1.</_>
        <_>12 7 1 1 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 0 6 2 -1.</_>
        <_>8 1 4 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 3 4 -1.</_>
        <_>9 12 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 5 3 -1.</_>
        <_>8 12 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 5 6 3 -1.</_>
        <_>9 5 2 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 2 3 8 -1.</_>
        <_>16 3 4 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 1 2 1 -1.</_>
        <_>6 0 1 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 9 12 1 -1.</_>
        <_>8 8 6 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 6 4 -1.</_>
        <_>6 6 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 7 2 2 -1.</_>
        <_>5 9 1 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 6 1 -1.</_>
        <_>0 1 6 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 8 4 10 -1.</_>
        <_>3 16 1 4 10.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 12 2 3 -1.</_>
        <_>10 13 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 13 4 3 -1.</_>
        <_>1 14 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 7 9 -1.</_>
        <_>9 14 7 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 7 2 10 -1.</_>
        <_>2 14 1 1 20.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 0 1 6 -1.</_>
        <_>19 0 1 1 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 9 5 8 -1.</_>
        <_>15 19 2 1 20.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 2 3 -1.</_>
        <_>4 5 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 3 3 -1.</_>
        <_>4 4 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 7 3 8 -1.</_>
        <_>16 16 1 4 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 12 3 2 -1.</_>
        <_>16 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 6 5 -1.</_>
        <_>11 1 1 1 30.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 10 2 3 -1.</_>
        <_>16 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 4 10 3 -1.</_>
        <_>5 4 2 3 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 10 1 3 -1.</_>
        <_>10 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 2 9 1 -1.</_>
        <_>0 0 3 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 6 14 6 -1.</_>
        <_>3 8 14 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 2 8 7 -1.</_>
        <_>8 2 4 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 9 4 9 -1.</_>
        <_>4 13 4 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 12 8 3 -1.</_>
        <_>6 13 8 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 1 8 3 -1.</_>
        <_>18 0 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 0 4 2 -1.</_>
        <_>8 0 2 1 2.</_>
        <_>10 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 0 5 2 -1.</_>
        <_>12 0 1 1 10.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 11 3 2 -1.</_>
        <_>14 12 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 12 12 4 -1.</_>
        <_>6 5 8 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 6 12 5 -1.</_>
        <_>7 5 6 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 2 8 3 -1.</_>
        <_>7 4 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 4 3 -1.</_>
        <_>8 14 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 1 20 19 -1.</_>
        <_>6 1 10 19 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 13 6 3 -1.</_>
        <_>7 14 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 8 2 2 -1.</_>
        <_>1 9 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 4 1 14 -1.</_>
        <_>14 8 2 7 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 0 2 2 -1.</_>
        <_>15 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 12 2 3 -1.</_>
        <_>3 13 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 11 4 5 -1.</_>
        <_>2 13 4 1 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 1 3 4 -1.</_>
        <_>6 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 2 15 -1.</_>
        <_>9 11 2 3 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 4 7 -1.</_>
        <_>11 4 1 7 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 4 8 -1.</_>
        <_>8 4 1 8 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 1 4 1 -1.</_>
        <_>8 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 6 3 5 -1.</_>
        <_>17 9 3 1 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 14 6 3 -1.</_>
        <_>7 15 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 8 3 4 -1.</_>
        <_>16 9 3 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 3 3 -1.</_>
        <_>9 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 4 2 -1.</_>
        <_>2 0 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 18 3 2 -1.</_>
        <_>4 16 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 17 4 3 -1.</_>
        <_>4 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 4 2 15 -1.</_>
        <_>3 2 1 15 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 4 6 -1.</_>
        <_>9 4 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 2 6 -1.</_>
        <_>9 16 1 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 8 3 -1.</_>
        <_>10 5 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 0 3 5 -1.</_>
        <_>12 0 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 12 3 -1.</_>
        <_>12 5 3 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 3 3 -1.</_>
        <_>7 0 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 5 6 -1.</_>
        <_>7 5 1 6 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 5 12 -1.</_>
        <_>4 9 5 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 4 18 8 -1.</_>
        <_>1 4 9 4 2.</_>
        <_>10 8 9 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 5 7 -1.</_>
        <_>10 4 1 7 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 15 3 2 -1.</_>
        <_>12 17 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 17 5 3 -1.</_>
        <_>7 18 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 11 3 3 -1.</_>
        <_>14 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 8 10 6 -1.</_>
        <_>5 8 5 3 2.</_>
        <_>10 11 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 7 2 5 -1.</_>
        <_>1 9 2 1 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 2 3 -1.</_>
        <_>9 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 19 2 1 -1.</_>
        <_>14 16 2 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 9 3 4 -1.</_>
        <_>1 10 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 1 3 3 -1.</_>
        <_>12 1 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 2 3 -1.</_>
        <_>9 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 14 11 6 -1.</_>
        <_>19 18 1 2 33.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 4 3 3 -1.</_>
        <_>13 5 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 0 3 3 -1.</_>
        <_>15 1 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 6 4 6 -1.</_>
        <_>2 6 2 3 2.</_>
        <_>4 9 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 0 4 1 -1.</_>
        <_>10 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 3 3 3 -1.</_>
        <_>13 4 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 0 5 8 -1.</_>
        <_>15 2 5 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 11 3 3 -1.</_>
        <_>15 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 12 10 -1.</_>
        <_>7 4 6 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 2 3 8 -1.</_>
        <_>19 0 1 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 14 5 6 -1.</_>
        <_>12 17 6 1 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 8 6 2 -1.</_>
        <_>8 7 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 2 4 3 -1.</_>
        <_>12 3 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 9 4 -1.</_>
        <_>8 6 6 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 3 3 -1.</_>
        <_>8 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 3 4 6 -1.</_>
        <_>16 4 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 10 4 3 -1.</_>
        <_>12 13 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 5 4 6 -1.</_>
        <_>8 5 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 6 6 -1.</_>
        <_>11 5 2 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 12 8 -1.</_>
        <_>7 6 6 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 15 3 2 -1.</_>
        <_>14 14 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 14 3 2 -1.</_>
        <_>3 16 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 4 2 -1.</_>
        <_>5 0 2 1 2.</_>
        <_>7 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 15 3 3 -1.</_>
        <_>9 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 15 4 3 -1.</_>
        <_>8 16 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 14 3 4 -1.</_>
        <_>3 12 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 14 6 3 -1.</_>
        <_>7 15 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 11 3 3 -1.</_>
        <_>1 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 1 3 4 -1.</_>
        <_>5 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 7 3 3 -1.</_>
        <_>8 8 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 13 3 7 -1.</_>
        <_>10 13 1 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 2 3 -1.</_>
        <_>8 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 2 3 -1.</_>
        <_>5 5 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 1 3 -1.</_>
        <_>5 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 15 3 2 -1.</_>
        <_>16 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 2 2 6 -1.</_>
        <_>0 3 2 1 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 0 2 2 -1.</_>
        <_>17 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 1 3 4 -1.</_>
        <_>8 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 4 4 7 -1.</_>
        <_>0 8 4 1 7.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 6 3 3 -1.</_>
        <_>8 7 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 1 3 -1.</_>
        <_>9 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 11 2 3 -1.</_>
        <_>3 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 7 3 4 -1.</_>
        <_>10 7 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 10 6 -1.</_>
        <_>12 5 3 2 10.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 7 4 11 -1.</_>
        <_>17 9 2 11 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 4 4 -1.</_>
        <_>8 5 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 5 4 4 -1.</_>
        <_>8 5 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 6 14 -1.</_>
        <_>6 4 2 14 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 12 4 4 -1.</_>
        <_>15 13 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 13 3 6 -1.</_>
        <_>10 13 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 10 6 3 -1.</_>
        <_>7 11 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 17 18 3 -1.</_>
        <_>6 17 6 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 1 3 -1.</_>
        <_>5 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 3 4 6 -1.</_>
        <_>0 5 4 1 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 4 4 -1.</_>
        <_>0 1 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 5 5 8 -1.</_>
        <_>11 16 1 2 20.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 13 3 3 -1.</_>
        <_>9 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 10 8 6 -1.</_>
        <_>12 12 8 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 14 2 3 -1.</_>
        <_>10 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 1 3 -1.</_>
        <_>5 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 1 7 16 -1.</_>
        <_>7 3 7 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 2 1 10 -1.</_>
        <_>4 8 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 16 3 2 -1.</_>
        <_>3 15 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 2 1 4 -1.</_>
        <_>6 5 2 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 1 3 2 -1.</_>
        <_>13 1 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 15 3 4 -1.</_>
        <_>3 17 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 6 3 4 -1.</_>
        <_>17 6 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 8 8 3 -1.</_>
        <_>6 9 4 1 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 6 3 6 -1.</_>
        <_>9 6 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 9 4 2 -1.</_>
        <_>11 9 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 1 11 4 -1.</_>
        <_>0 0 1 4 11.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 9 1 5 -1.</_>
        <_>3 18 1 1 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 13 2 3 -1.</_>
        <_>3 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 1 3 3 -1.</_>
        <_>9 1 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 4 3 -1.</_>
        <_>10 5 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 6 2 -1.</_>
        <_>13 3 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 3 1 -1.</_>
        <_>0 0 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 5 1 3 -1.</_>
        <_>14 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 6 4 -1.</_>
        <_>10 16 1 4 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 0 4 3 -1.</_>
        <_>16 1 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 5 1 1 -1.</_>
        <_>14 6 1 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 6 4 2 -1.</_>
        <_>8 6 1 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 17 3 1 -1.</_>
        <_>12 18 3 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 1 3 3 -1.</_>
        <_>11 1 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 16 4 3 -1.</_>
        <_>8 17 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 4 3 5 -1.</_>
        <_>17 6 3 1 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 1 3 -1.</_>
        <_>9 15 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 13 4 6 -1.</_>
        <_>12 16 4 1 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 15 3 3 -1.</_>
        <_>8 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 6 7 4 -1.</_>
        <_>11 9 4 1 7.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 3 7 -1.</_>
        <_>9 15 1 3 7.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 7 5 1 -1.</_>
        <_>12 7 1 1 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 0 6 2 -1.</_>
        <_>8 1 4 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 3 4 -1.</_>
        <_>9 12 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 5 3 -1.</_>
        <_>8 12 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 5 6 3 -1.</_>
        <_>9 5 2 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 2 3 8 -1.</_>
        <_>16 3 4 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 1 2 1 -1.</_>
        <_>6 0 1 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 9 12 1 -1.</_>
        <_>8 8 6 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 6 4 -1.</_>
        <_>6 6 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 7 2 2 -1.</_>
        <_>5 9 1 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 6 1 -1.</_>
        <_>0 1 6 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 8 4 10 -1.</_>
        <_>3 16 1 4 10.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 12 2 3 -1.</_>
        <_>10 13 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 13 4 3 -1.</_>
        <_>1 14 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 7 9 -1.</_>
        <_>9 14 7 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 7 2 10 -1.</_>
        <_>2 14 1 1 20.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 0 1 6 -1.</_>
        <_>19 0 1 1 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 9 5 8 -1.</_>
        <_>15 19 2 1 20.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 2 3 -1.</_>
        <_>4 5 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 3 3 -1.</_>
        <_>4 4 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 7 3 8 -1.</_>
        <_>16 16 1 4 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 12 3 2 -1.</_>
        <_>16 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 6 5 -1.</_>
        <_>11 1 1 1 30.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 10 2 3 -1.</_>
        <_>16 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 4 10 3 -1.</_>
        <_>5 4 2 3 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 10 1 3 -1.</_>
        <_>10 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 9 4 3 -1.</_>
        <_>15 4 1 2 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 3 3 -1.</_>
        <_>9 6 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 4 3 8 -1.</_>
        <_>18 12 1 1 24.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 4 2 -1.</_>
        <_>6 0 2 1 2.</_>
        <_>8 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 10 6 10 -1.</_>
        <_>14 10 3 5 2.</_>
        <_>17 15 3 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 12 2 4 -1.</_>
        <_>3 19 1 1 8.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 2 5 3 -1.</_>
        <_>4 3 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 16 1 -1.</_>
        <_>7 0 8 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 17 3 1 -1.</_>
        <_>4 16 3 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 10 2 3 -1.</_>
        <_>16 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 4 2 3 -1.</_>
        <_>14 5 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 4 3 3 -1.</_>
        <_>13 5 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 15 2 2 -1.</_>
        <_>14 17 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 6 3 -1.</_>
        <_>6 6 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 14 4 6 -1.</_>
        <_>14 14 2 3 2.</_>
        <_>16 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 18 12 1 -1.</_>
        <_>8 18 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 3 7 -1.</_>
        <_>9 12 1 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 6 7 12 -1.</_>
        <_>1 15 7 1 12.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 3 6 8 -1.</_>
        <_>10 3 3 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 6 4 -1.</_>
        <_>10 5 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 18 1 2 -1.</_>
        <_>12 18 2 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 0 4 2 -1.</_>
        <_>15 1 1 1 8.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 2 9 3 -1.</_>
        <_>5 3 9 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 0 2 1 -1.</_>
        <_>14 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 14 6 6 -1.</_>
        <_>11 14 3 3 2.</_>
        <_>14 17 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 11 4 3 -1.</_>
        <_>5 10 6 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 9 2 2 -1.</_>
        <_>16 10 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 3 20 4 -1.</_>
        <_>0 3 10 2 2.</_>
        <_>10 5 10 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 5 4 -1.</_>
        <_>7 4 1 5 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 7 12 1 -1.</_>
        <_>5 8 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 14 3 3 -1.</_>
        <_>15 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 14 6 6 -1.</_>
        <_>1 14 3 3 2.</_>
        <_>4 17 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 1 3 -1.</_>
        <_>8 15 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 1 3 -1.</_>
        <_>8 15 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 18 9 2 -1.</_>
        <_>0 19 9 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 6 2 2 -1.</_>
        <_>12 6 1 1 2.</_>
        <_>13 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 1 3 4 -1.</_>
        <_>10 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 7 3 3 -1.</_>
        <_>9 8 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 6 4 5 -1.</_>
        <_>7 6 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 7 3 3 -1.</_>
        <_>8 8 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 12 4 8 -1.</_>
        <_>1 12 2 4 2.</_>
        <_>3 16 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 17 2 2 -1.</_>
        <_>4 19 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 6 6 -1.</_>
        <_>7 5 2 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 11 1 3 -1.</_>
        <_>10 12 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 1 3 -1.</_>
        <_>8 13 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 2 2 -1.</_>
        <_>1 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 6 2 4 -1.</_>
        <_>9 7 2 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 2 1 -1.</_>
        <_>2 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 9 1 6 -1.</_>
        <_>8 17 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 14 2 2 -1.</_>
        <_>6 14 1 1 2.</_>
        <_>7 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 12 4 1 -1.</_>
        <_>4 13 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 6 1 3 -1.</_>
        <_>4 7 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 12 3 2 -1.</_>
        <_>15 10 1 1 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 15 3 3 -1.</_>
        <_>14 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 14 1 3 -1.</_>
        <_>11 15 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 8 3 4 -1.</_>
        <_>16 10 3 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 6 2 3 -1.</_>
        <_>14 7 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 14 2 2 -1.</_>
        <_>6 14 1 1 2.</_>
        <_>7 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 1 4 6 -1.</_>
        <_>11 1 1 4 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 0 6 2 -1.</_>
        <_>9 0 3 1 2.</_>
        <_>12 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 4 7 4 -1.</_>
        <_>8 5 7 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 15 2 2 -1.</_>
        <_>12 15 1 1 2.</_>
        <_>13 16 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 16 5 -1.</_>
        <_>5 3 10 1 8.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 12 3 8 -1.</_>
        <_>8 12 1 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 16 5 -1.</_>
        <_>7 4 5 1 16.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 5 1 -1.</_>
        <_>3 0 1 1 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 16 3 4 -1.</_>
        <_>9 16 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 12 2 3 -1.</_>
        <_>15 13 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 4 2 -1.</_>
        <_>8 13 1 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 6 2 -1.</_>
        <_>6 0 3 1 2.</_>
        <_>9 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 6 4 1 -1.</_>
        <_>7 6 1 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 4 6 7 -1.</_>
        <_>8 4 2 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 9 3 5 -1.</_>
        <_>0 19 1 1 15.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 0 6 2 -1.</_>
        <_>1 0 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 13 2 1 -1.</_>
        <_>2 16 2 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 2 9 -1.</_>
        <_>1 0 1 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 2 1 -1.</_>
        <_>6 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 6 5 -1.</_>
        <_>12 4 1 6 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 16 9 -1.</_>
        <_>10 8 3 3 16.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 9 5 2 -1.</_>
        <_>10 9 1 2 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 15 2 1 -1.</_>
        <_>2 13 2 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 10 6 3 -1.</_>
        <_>7 11 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 9 6 3 -1.</_>
        <_>7 10 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 2 3 -1.</_>
        <_>8 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 2 2 -1.</_>
        <_>5 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 10 4 -1.</_>
        <_>9 3 2 5 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 1 6 2 -1.</_>
        <_>17 0 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 6 2 8 -1.</_>
        <_>4 8 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 2 4 -1.</_>
        <_>9 11 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 6 3 6 -1.</_>
        <_>14 8 2 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 1 3 11 -1.</_>
        <_>0 0 1 11 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 13 8 3 -1.</_>
        <_>6 14 8 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 1 8 7 -1.</_>
        <_>4 4 7 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 9 6 6 -1.</_>
        <_>13 14 2 2 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 4 3 -1.</_>
        <_>8 15 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 5 3 4 -1.</_>
        <_>1 2 3 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 4 12 -1.</_>
        <_>8 11 4 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 4 1 -1.</_>
        <_>10 17 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 7 12 2 -1.</_>
        <_>7 7 6 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 12 12 -1.</_>
        <_>4 5 6 6 2.</_>
        <_>10 11 6 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 12 4 8 -1.</_>
        <_>10 16 2 4 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 16 2 3 -1.</_>
        <_>9 17 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 15 4 4 -1.</_>
        <_>4 15 2 2 2.</_>
        <_>6 17 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 0 4 2 -1.</_>
        <_>9 0 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 5 7 -1.</_>
        <_>11 5 1 7 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 4 7 -1.</_>
        <_>10 5 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 6 12 10 -1.</_>
        <_>4 6 6 5 2.</_>
        <_>10 11 6 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 0 4 6 -1.</_>
        <_>16 2 4 1 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 8 10 1 -1.</_>
        <_>7 7 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 1 4 2 -1.</_>
        <_>9 1 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 4 6 8 -1.</_>
        <_>8 4 2 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 6 8 14 -1.</_>
        <_>19 13 1 7 16.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 18 1 2 -1.</_>
        <_>12 17 1 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 15 2 3 -1.</_>
        <_>9 16 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 11 2 3 -1.</_>
        <_>2 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 3 3 4 -1.</_>
        <_>12 2 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 13 8 4 -1.</_>
        <_>6 14 8 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 9 4 5 -1.</_>
        <_>5 9 2 10 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 2 3 -1.</_>
        <_>9 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 11 4 9 -1.</_>
        <_>5 14 4 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 11 5 2 -1.</_>
        <_>2 11 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 1 3 4 -1.</_>
        <_>14 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>19 0 1 9 -1.</_>
        <_>17 1 1 9 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 8 4 8 -1.</_>
        <_>13 2 2 16 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 2 3 3 -1.</_>
        <_>7 2 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 4 1 3 -1.</_>
        <_>14 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 3 2 3 -1.</_>
        <_>14 4 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 14 3 3 -1.</_>
        <_>3 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 10 2 1 -1.</_>
        <_>7 10 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 12 3 3 -1.</_>
        <_>14 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 5 8 -1.</_>
        <_>0 2 5 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 5 3 3 -1.</_>
        <_>13 6 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 2 3 3 -1.</_>
        <_>13 2 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 13 1 3 -1.</_>
        <_>11 14 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 18 12 2 -1.</_>
        <_>6 18 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 13 3 3 -1.</_>
        <_>10 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 15 3 3 -1.</_>
        <_>3 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 18 6 -1.</_>
        <_>1 0 9 3 2.</_>
        <_>10 3 9 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 11 3 3 -1.</_>
        <_>14 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 12 7 -1.</_>
        <_>6 5 7 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 4 8 -1.</_>
        <_>9 4 2 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 5 10 4 -1.</_>
        <_>6 5 1 5 8.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 0 4 1 -1.</_>
        <_>2 0 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 0 8 5 -1.</_>
        <_>19 0 1 2 20.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 19 14 1 -1.</_>
        <_>7 19 7 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 3 7 8 -1.</_>
        <_>3 8 7 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 13 3 3 -1.</_>
        <_>14 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 10 3 1 -1.</_>
        <_>12 10 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 0 9 3 -1.</_>
        <_>0 0 1 1 27.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 0 4 2 -1.</_>
        <_>7 0 2 1 2.</_>
        <_>9 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 3 3 -1.</_>
        <_>4 4 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 3 2 3 -1.</_>
        <_>5 4 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 6 2 8 -1.</_>
        <_>18 10 1 1 16.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 1 4 10 -1.</_>
        <_>15 4 5 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 5 1 3 -1.</_>
        <_>15 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 1 1 2 -1.</_>
        <_>4 0 2 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 18 15 2 -1.</_>
        <_>15 19 3 1 10.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 4 3 -1.</_>
        <_>8 12 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 7 4 -1.</_>
        <_>7 5 7 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 6 3 3 -1.</_>
        <_>9 7 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 10 4 3 -1.</_>
        <_>1 11 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 8 8 -1.</_>
        <_>9 13 8 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 9 6 4 -1.</_>
        <_>10 12 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 14 1 3 -1.</_>
        <_>10 15 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 2 3 -1.</_>
        <_>9 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 7 4 6 -1.</_>
        <_>1 11 2 1 12.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 0 2 1 -1.</_>
        <_>15 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 1 2 1 -1.</_>
        <_>15 0 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 17 3 2 -1.</_>
        <_>14 16 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 10 3 1 -1.</_>
        <_>11 10 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 4 2 -1.</_>
        <_>4 1 2 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 6 4 9 -1.</_>
        <_>0 12 1 4 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 7 8 -1.</_>
        <_>8 4 1 8 7.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 2 4 -1.</_>
        <_>9 4 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 13 2 6 -1.</_>
        <_>9 13 1 3 2.</_>
        <_>10 16 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 1 3 3 -1.</_>
        <_>7 1 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 1 3 -1.</_>
        <_>5 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 2 3 -1.</_>
        <_>4 5 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 6 7 -1.</_>
        <_>9 4 2 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 11 4 3 -1.</_>
        <_>2 12 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 7 3 3 -1.</_>
        <_>6 9 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 13 5 3 -1.</_>
        <_>8 14 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 2 3 -1.</_>
        <_>8 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 12 3 3 -1.</_>
        <_>7 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 14 2 1 -1.</_>
        <_>4 16 2 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 3 6 8 -1.</_>
        <_>0 6 4 1 12.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 6 2 4 -1.</_>
        <_>9 7 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 7 7 -1.</_>
        <_>12 1 1 1 49.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 9 6 7 -1.</_>
        <_>6 17 3 1 14.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 12 3 3 -1.</_>
        <_>17 17 1 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 6 4 -1.</_>
        <_>7 4 1 4 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 12 3 -1.</_>
        <_>4 1 12 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 0 8 6 -1.</_>
        <_>15 0 2 4 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 18 2 1 -1.</_>
        <_>14 17 2 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 0 2 1 -1.</_>
        <_>14 0 2 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 1 4 10 -1.</_>
        <_>13 1 2 5 2.</_>
        <_>15 6 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 5 6 2 -1.</_>
        <_>12 5 1 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 0 2 2 -1.</_>
        <_>13 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 11 2 1 -1.</_>
        <_>3 10 2 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 0 6 2 -1.</_>
        <_>7 0 3 1 2.</_>
        <_>10 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 9 1 4 -1.</_>
        <_>11 17 2 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 3 3 3 -1.</_>
        <_>13 4 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 9 2 9 -1.</_>
        <_>4 4 2 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 4 6 4 -1.</_>
        <_>8 4 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 13 4 6 -1.</_>
        <_>3 13 2 3 2.</_>
        <_>5 16 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 7 4 -1.</_>
        <_>5 5 7 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 9 8 6 -1.</_>
        <_>7 9 4 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 9 3 3 -1.</_>
        <_>16 10 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 5 12 7 -1.</_>
        <_>5 5 6 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 2 2 -1.</_>
        <_>9 11 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 10 4 3 -1.</_>
        <_>8 11 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 6 3 2 -1.</_>
        <_>11 6 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 2 3 4 -1.</_>
        <_>8 2 1 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 11 4 2 -1.</_>
        <_>8 11 1 1 8.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 1 8 16 -1.</_>
        <_>6 4 8 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 10 2 2 -1.</_>
        <_>12 10 1 1 2.</_>
        <_>13 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 5 5 -1.</_>
        <_>0 0 1 1 25.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 1 4 2 -1.</_>
        <_>10 1 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 5 2 4 -1.</_>
        <_>15 5 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 10 1 1 -1.</_>
        <_>16 9 1 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 10 3 3 -1.</_>
        <_>15 11 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 18 2 -1.</_>
        <_>8 0 6 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 6 3 4 -1.</_>
        <_>0 8 3 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 7 3 4 -1.</_>
        <_>0 8 3 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 11 12 2 -1.</_>
        <_>1 14 12 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 13 6 3 -1.</_>
        <_>7 14 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 13 8 3 -1.</_>
        <_>6 14 8 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 1 4 5 -1.</_>
        <_>12 1 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 9 4 1 -1.</_>
        <_>9 8 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 16 3 3 -1.</_>
        <_>13 17 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 6 4 -1.</_>
        <_>5 5 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 3 1 -1.</_>
        <_>2 1 3 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 17 2 1 -1.</_>
        <_>6 18 2 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 1 3 -1.</_>
        <_>8 15 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 14 4 3 -1.</_>
        <_>7 15 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 3 6 6 -1.</_>
        <_>12 3 1 6 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 18 1 2 -1.</_>
        <_>5 17 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 4 3 -1.</_>
        <_>9 5 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 1 3 -1.</_>
        <_>4 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 5 2 -1.</_>
        <_>0 1 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 1 3 -1.</_>
        <_>4 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>19 3 1 4 -1.</_>
        <_>19 5 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 3 4 6 -1.</_>
        <_>8 3 1 6 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 17 15 3 -1.</_>
        <_>9 17 5 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 11 6 2 -1.</_>
        <_>3 16 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 6 8 -1.</_>
        <_>10 4 2 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 3 12 7 -1.</_>
        <_>9 6 6 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 12 1 3 -1.</_>
        <_>11 14 1 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 15 3 3 -1.</_>
        <_>9 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 6 12 6 -1.</_>
        <_>7 5 6 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 0 2 2 -1.</_>
        <_>18 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 12 2 6 -1.</_>
        <_>9 12 1 3 2.</_>
        <_>10 15 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 15 8 3 -1.</_>
        <_>6 16 8 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 2 3 4 -1.</_>
        <_>9 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 11 2 1 -1.</_>
        <_>14 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 5 2 3 -1.</_>
        <_>11 13 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 15 2 1 -1.</_>
        <_>15 17 2 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 16 3 2 -1.</_>
        <_>15 15 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 14 4 6 -1.</_>
        <_>12 14 2 3 2.</_>
        <_>14 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 13 5 2 -1.</_>
        <_>12 11 5 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 11 2 3 -1.</_>
        <_>4 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 19 16 1 -1.</_>
        <_>12 19 2 1 8.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 18 17 2 -1.</_>
        <_>5 19 2 1 17.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 14 8 3 -1.</_>
        <_>6 15 8 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 8 6 3 -1.</_>
        <_>7 8 2 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 4 6 11 -1.</_>
        <_>18 7 2 11 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 14 1 3 -1.</_>
        <_>11 15 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 14 2 1 -1.</_>
        <_>3 16 2 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 3 12 8 -1.</_>
        <_>6 8 4 4 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 1 4 4 -1.</_>
        <_>11 1 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 14 2 2 -1.</_>
        <_>2 18 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 15 2 3 -1.</_>
        <_>3 9 2 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 14 2 2 -1.</_>
        <_>12 14 1 1 2.</_>
        <_>13 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 10 3 1 -1.</_>
        <_>7 10 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 10 6 1 -1.</_>
        <_>6 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 12 2 2 -1.</_>
        <_>4 13 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 4 2 -1.</_>
        <_>7 0 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 3 6 -1.</_>
        <_>10 11 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 1 3 3 -1.</_>
        <_>8 1 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 13 2 6 -1.</_>
        <_>10 13 1 3 2.</_>
        <_>11 16 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 10 3 1 -1.</_>
        <_>8 10 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 7 4 1 -1.</_>
        <_>12 9 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 9 3 1 -1.</_>
        <_>10 8 3 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 5 2 2 -1.</_>
        <_>13 5 1 1 2.</_>
        <_>14 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 20 8 -1.</_>
        <_>5 1 10 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 6 5 3 -1.</_>
        <_>9 8 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 2 4 1 -1.</_>
        <_>4 3 4 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 2 4 3 -1.</_>
        <_>4 3 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 14 4 3 -1.</_>
        <_>1 15 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 2 4 3 -1.</_>
        <_>4 3 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 2 5 6 -1.</_>
        <_>15 4 5 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 3 13 9 -1.</_>
        <_>3 6 13 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 16 1 2 -1.</_>
        <_>5 17 1 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 5 6 4 -1.</_>
        <_>8 6 4 1 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 6 4 1 -1.</_>
        <_>6 6 1 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 16 6 3 -1.</_>
        <_>7 17 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 9 3 9 -1.</_>
        <_>7 10 3 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 14 13 6 -1.</_>
        <_>3 16 13 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 16 12 4 -1.</_>
        <_>6 16 4 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 7 3 4 -1.</_>
        <_>12 7 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 2 1 8 -1.</_>
        <_>16 5 1 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 6 6 -1.</_>
        <_>11 5 2 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 10 3 2 -1.</_>
        <_>15 10 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 11 5 3 -1.</_>
        <_>7 12 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 17 2 2 -1.</_>
        <_>12 18 2 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 13 2 1 -1.</_>
        <_>16 14 1 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 8 4 4 -1.</_>
        <_>0 9 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 16 3 3 -1.</_>
        <_>9 17 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 5 2 2 -1.</_>
        <_>6 5 1 1 2.</_>
        <_>7 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 3 12 6 -1.</_>
        <_>0 5 12 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 8 3 8 -1.</_>
        <_>16 15 2 2 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 9 4 1 -1.</_>
        <_>10 8 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 0 4 2 -1.</_>
        <_>10 0 2 1 2.</_>
        <_>12 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 13 1 -1.</_>
        <_>19 1 1 1 13.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 8 4 2 -1.</_>
        <_>4 8 1 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 12 2 3 -1.</_>
        <_>10 13 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 5 4 -1.</_>
        <_>8 12 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 3 2 -1.</_>
        <_>5 0 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 6 2 2 -1.</_>
        <_>4 6 1 1 2.</_>
        <_>5 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 16 1 -1.</_>
        <_>9 0 8 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 10 6 10 -1.</_>
        <_>0 10 3 5 2.</_>
        <_>3 15 3 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 9 2 6 -1.</_>
        <_>2 12 1 2 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 18 3 2 -1.</_>
        <_>10 18 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 14 2 1 -1.</_>
        <_>15 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 14 4 6 -1.</_>
        <_>15 14 2 3 2.</_>
        <_>17 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 8 3 3 -1.</_>
        <_>8 8 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 3 2 3 -1.</_>
        <_>13 4 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 3 2 -1.</_>
        <_>5 11 3 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 2 3 3 -1.</_>
        <_>13 3 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 5 2 -1.</_>
        <_>6 3 1 2 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 4 2 -1.</_>
        <_>6 0 2 1 2.</_>
        <_>8 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 13 3 1 -1.</_>
        <_>15 15 3 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 0 5 4 -1.</_>
        <_>12 0 4 1 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 2 1 -1.</_>
        <_>5 6 2 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 1 2 -1.</_>
        <_>0 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 17 2 1 -1.</_>
        <_>12 18 2 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 2 7 6 -1.</_>
        <_>12 2 1 7 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 3 4 -1.</_>
        <_>9 13 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 11 3 6 -1.</_>
        <_>17 18 3 1 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 14 2 2 -1.</_>
        <_>12 14 1 1 2.</_>
        <_>13 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 4 8 9 -1.</_>
        <_>8 2 4 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 5 2 8 -1.</_>
        <_>14 8 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 2 16 -1.</_>
        <_>4 9 2 2 8.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 3 3 3 -1.</_>
        <_>19 1 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 12 7 3 -1.</_>
        <_>6 13 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 1 2 5 -1.</_>
        <_>0 0 2 5 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 2 3 -1.</_>
        <_>8 16 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 13 2 4 -1.</_>
        <_>4 9 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 4 3 -1.</_>
        <_>8 15 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 4 3 -1.</_>
        <_>8 14 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 3 4 -1.</_>
        <_>11 4 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 7 5 9 -1.</_>
        <_>19 8 1 9 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 3 6 7 -1.</_>
        <_>6 1 7 1 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 0 8 16 -1.</_>
        <_>10 4 8 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 11 2 6 -1.</_>
        <_>13 13 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 4 1 3 -1.</_>
        <_>14 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 3 4 -1.</_>
        <_>8 4 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 18 2 2 -1.</_>
        <_>14 18 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 2 4 6 -1.</_>
        <_>8 5 4 1 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 0 4 2 -1.</_>
        <_>10 0 2 1 2.</_>
        <_>12 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 7 12 7 -1.</_>
        <_>8 5 6 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 17 3 2 -1.</_>
        <_>4 16 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 7 12 3 -1.</_>
        <_>7 7 6 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 9 2 3 -1.</_>
        <_>9 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 20 6 -1.</_>
        <_>0 0 10 3 2.</_>
        <_>10 3 10 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 5 7 -1.</_>
        <_>9 4 1 7 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 8 2 2 -1.</_>
        <_>18 9 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 12 4 4 -1.</_>
        <_>14 13 4 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 8 4 2 -1.</_>
        <_>1 4 4 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 15 2 3 -1.</_>
        <_>9 16 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 4 5 -1.</_>
        <_>6 0 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 6 2 -1.</_>
        <_>7 5 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 12 3 6 -1.</_>
        <_>5 14 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 8 12 6 -1.</_>
        <_>5 8 6 3 2.</_>
        <_>11 11 6 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 15 1 3 -1.</_>
        <_>9 16 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 3 3 6 -1.</_>
        <_>17 2 2 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 10 4 3 -1.</_>
        <_>8 11 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 10 3 3 -1.</_>
        <_>11 11 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 2 12 14 -1.</_>
        <_>4 2 6 7 2.</_>
        <_>10 9 6 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 12 2 2 -1.</_>
        <_>14 13 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 11 1 3 -1.</_>
        <_>11 12 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 16 6 4 -1.</_>
        <_>2 19 1 1 24.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 0 4 1 -1.</_>
        <_>10 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 18 3 2 -1.</_>
        <_>5 17 3 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 7 1 3 -1.</_>
        <_>1 9 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 2 3 -1.</_>
        <_>4 4 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 3 3 -1.</_>
        <_>4 5 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 14 5 1 -1.</_>
        <_>1 13 5 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 7 6 4 -1.</_>
        <_>6 9 8 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 10 6 8 -1.</_>
        <_>11 17 1 3 16.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 2 5 8 -1.</_>
        <_>6 2 1 1 40.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 2 9 7 -1.</_>
        <_>6 1 1 9 7.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 6 7 -1.</_>
        <_>10 4 2 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 9 3 3 -1.</_>
        <_>8 9 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 2 3 1 -1.</_>
        <_>15 0 3 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 13 3 3 -1.</_>
        <_>2 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 14 2 3 -1.</_>
        <_>7 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 13 8 3 -1.</_>
        <_>6 14 8 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 6 3 4 -1.</_>
        <_>17 7 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 13 1 2 -1.</_>
        <_>14 4 1 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 6 12 2 -1.</_>
        <_>11 6 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 5 1 -1.</_>
        <_>5 0 1 1 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 14 3 3 -1.</_>
        <_>14 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 6 7 10 -1.</_>
        <_>7 12 5 2 7.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 15 6 4 -1.</_>
        <_>2 16 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 14 3 3 -1.</_>
        <_>10 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 15 3 1 -1.</_>
        <_>13 16 3 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 1 4 6 -1.</_>
        <_>12 2 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 0 7 3 -1.</_>
        <_>0 0 1 1 21.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 3 12 7 -1.</_>
        <_>5 5 7 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 1 3 4 -1.</_>
        <_>13 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 5 1 3 -1.</_>
        <_>14 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 10 2 3 -1.</_>
        <_>2 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 2 5 3 -1.</_>
        <_>3 3 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 8 3 4 -1.</_>
        <_>17 9 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 9 5 3 -1.</_>
        <_>7 9 1 3 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 8 3 3 -1.</_>
        <_>9 8 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 1 2 1 -1.</_>
        <_>14 0 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 16 3 3 -1.</_>
        <_>8 17 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 7 3 4 -1.</_>
        <_>5 8 1 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 16 2 3 -1.</_>
        <_>11 12 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 15 1 3 -1.</_>
        <_>11 16 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 10 1 2 -1.</_>
        <_>17 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 2 12 -1.</_>
        <_>0 0 1 12 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 10 2 3 -1.</_>
        <_>2 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 18 2 1 -1.</_>
        <_>6 19 2 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 2 2 3 -1.</_>
        <_>13 3 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 7 6 2 -1.</_>
        <_>8 7 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 6 6 12 -1.</_>
        <_>16 19 3 1 24.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 3 4 12 -1.</_>
        <_>16 17 2 1 24.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 2 1 -1.</_>
        <_>5 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 6 7 6 -1.</_>
        <_>8 6 1 6 7.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 5 4 4 -1.</_>
        <_>7 5 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 3 3 -1.</_>
        <_>8 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 12 3 3 -1.</_>
        <_>10 12 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 7 4 3 -1.</_>
        <_>8 8 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 12 1 3 -1.</_>
        <_>9 13 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 0 1 4 -1.</_>
        <_>3 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 10 1 3 -1.</_>
        <_>11 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 3 3 3 -1.</_>
        <_>14 3 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 8 1 9 -1.</_>
        <_>8 10 3 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 0 4 1 -1.</_>
        <_>7 1 4 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 1 2 4 -1.</_>
        <_>17 0 1 1 8.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 12 3 4 -1.</_>
        <_>11 12 1 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 1 4 2 -1.</_>
        <_>11 1 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 6 7 -1.</_>
        <_>9 4 2 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 7 7 4 -1.</_>
        <_>12 7 1 4 7.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 1 4 1 -1.</_>
        <_>10 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 7 4 6 -1.</_>
        <_>14 6 1 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 3 2 -1.</_>
        <_>7 11 3 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 3 3 -1.</_>
        <_>8 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 2 4 6 -1.</_>
        <_>1 4 3 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 13 3 3 -1.</_>
        <_>10 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 3 3 -1.</_>
        <_>4 6 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 3 3 -1.</_>
        <_>8 6 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 15 16 4 -1.</_>
        <_>4 18 16 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 11 2 3 -1.</_>
        <_>16 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 2 3 1 -1.</_>
        <_>2 1 3 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 20 18 -1.</_>
        <_>5 1 10 18 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 11 3 1 -1.</_>
        <_>12 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 9 8 4 -1.</_>
        <_>6 9 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 15 1 3 -1.</_>
        <_>16 18 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 3 3 10 -1.</_>
        <_>3 5 3 2 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 4 3 -1.</_>
        <_>1 1 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 4 1 3 -1.</_>
        <_>15 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 18 12 2 -1.</_>
        <_>7 18 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 14 3 2 -1.</_>
        <_>2 18 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 5 9 4 -1.</_>
        <_>7 6 6 1 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 12 2 3 -1.</_>
        <_>16 13 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 6 2 3 -1.</_>
        <_>14 7 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 15 2 2 -1.</_>
        <_>15 14 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 1 3 -1.</_>
        <_>4 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 7 6 -1.</_>
        <_>11 4 2 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 11 1 2 -1.</_>
        <_>4 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 8 4 3 -1.</_>
        <_>15 5 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 15 3 2 -1.</_>
        <_>3 17 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 6 3 4 -1.</_>
        <_>11 6 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 3 16 1 -1.</_>
        <_>6 3 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 6 3 1 -1.</_>
        <_>12 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 0 2 1 -1.</_>
        <_>13 0 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 15 6 2 -1.</_>
        <_>11 15 3 1 2.</_>
        <_>14 16 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 5 8 -1.</_>
        <_>10 14 4 2 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 0 3 5 -1.</_>
        <_>8 0 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 10 1 3 -1.</_>
        <_>4 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 5 1 3 -1.</_>
        <_>15 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 17 4 2 -1.</_>
        <_>5 17 2 1 2.</_>
        <_>7 18 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 4 18 4 -1.</_>
        <_>1 5 18 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 3 4 6 -1.</_>
        <_>16 5 3 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 13 16 7 -1.</_>
        <_>4 12 7 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 4 1 3 -1.</_>
        <_>13 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 10 6 1 -1.</_>
        <_>7 17 1 1 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 11 6 3 -1.</_>
        <_>14 14 2 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 1 3 4 -1.</_>
        <_>9 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 14 2 2 -1.</_>
        <_>12 14 1 1 2.</_>
        <_>13 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 4 3 -1.</_>
        <_>8 15 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 13 5 2 -1.</_>
        <_>5 10 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 3 5 2 -1.</_>
        <_>15 6 5 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 1 3 -1.</_>
        <_>9 15 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 4 8 8 -1.</_>
        <_>3 4 4 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 10 2 3 -1.</_>
        <_>16 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 14 1 4 -1.</_>
        <_>4 15 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 0 4 2 -1.</_>
        <_>12 0 2 1 2.</_>
        <_>14 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 5 5 -1.</_>
        <_>10 5 1 5 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 9 2 4 -1.</_>
        <_>16 17 1 1 8.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 6 8 -1.</_>
        <_>10 4 2 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 7 2 2 -1.</_>
        <_>10 7 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 3 3 3 -1.</_>
        <_>13 4 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 13 5 3 -1.</_>
        <_>14 14 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 6 4 10 -1.</_>
        <_>17 8 2 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 6 3 2 -1.</_>
        <_>7 6 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 4 3 4 -1.</_>
        <_>13 10 2 1 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 3 3 -1.</_>
        <_>2 1 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 5 3 5 -1.</_>
        <_>18 5 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 0 2 12 -1.</_>
        <_>2 0 3 1 8.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 1 2 -1.</_>
        <_>8 0 1 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 2 3 3 -1.</_>
        <_>13 3 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 1 4 2 -1.</_>
        <_>8 1 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 5 3 4 -1.</_>
        <_>13 5 1 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 16 3 3 -1.</_>
        <_>9 16 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 15 2 2 -1.</_>
        <_>7 15 1 1 2.</_>
        <_>8 16 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 13 2 1 -1.</_>
        <_>3 15 2 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 18 3 2 -1.</_>
        <_>9 18 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 10 2 7 -1.</_>
        <_>1 13 1 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 0 2 1 -1.</_>
        <_>19 0 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 10 2 2 -1.</_>
        <_>10 10 1 1 2.</_>
        <_>11 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 10 2 3 -1.</_>
        <_>15 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 7 3 -1.</_>
        <_>8 6 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 2 2 3 -1.</_>
        <_>5 3 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 0 2 2 -1.</_>
        <_>3 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 1 8 1 -1.</_>
        <_>3 0 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 16 4 3 -1.</_>
        <_>8 17 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 0 2 4 -1.</_>
        <_>19 0 1 1 8.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 0 2 2 -1.</_>
        <_>16 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 10 6 2 -1.</_>
        <_>11 10 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 5 4 3 -1.</_>
        <_>8 5 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 1 1 1 -1.</_>
        <_>5 0 1 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 4 7 -1.</_>
        <_>10 4 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 1 5 2 -1.</_>
        <_>5 1 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 17 1 2 -1.</_>
        <_>6 17 2 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 18 6 2 -1.</_>
        <_>4 18 3 1 2.</_>
        <_>7 19 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 9 2 10 -1.</_>
        <_>7 12 1 5 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 0 3 2 -1.</_>
        <_>16 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 8 4 5 -1.</_>
        <_>8 10 5 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 11 8 3 -1.</_>
        <_>6 12 8 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 4 14 9 -1.</_>
        <_>2 6 14 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 4 5 -1.</_>
        <_>9 11 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 10 6 10 -1.</_>
        <_>14 10 3 5 2.</_>
        <_>17 15 3 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 16 4 4 -1.</_>
        <_>4 16 2 2 2.</_>
        <_>6 18 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 11 1 9 -1.</_>
        <_>16 19 1 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 16 15 4 -1.</_>
        <_>10 16 5 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 11 6 8 -1.</_>
        <_>1 11 3 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 8 15 4 -1.</_>
        <_>10 9 3 1 20.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 10 5 3 -1.</_>
        <_>7 11 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 17 5 3 -1.</_>
        <_>12 18 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 16 1 2 -1.</_>
        <_>4 18 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 14 20 -1.</_>
        <_>11 0 7 20 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 10 6 10 -1.</_>
        <_>0 10 3 5 2.</_>
        <_>3 15 3 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 6 3 2 -1.</_>
        <_>6 6 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 12 2 3 -1.</_>
        <_>7 13 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 0 6 2 -1.</_>
        <_>13 0 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 12 3 3 -1.</_>
        <_>3 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 0 4 2 -1.</_>
        <_>9 0 2 1 2.</_>
        <_>11 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 8 1 2 -1.</_>
        <_>14 9 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 12 2 3 -1.</_>
        <_>11 13 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 13 2 3 -1.</_>
        <_>10 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 14 2 2 -1.</_>
        <_>6 14 1 1 2.</_>
        <_>7 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 17 6 3 -1.</_>
        <_>12 18 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 7 2 3 -1.</_>
        <_>8 8 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 9 5 2 -1.</_>
        <_>7 13 1 1 10.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 13 2 2 -1.</_>
        <_>4 15 1 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 7 12 6 -1.</_>
        <_>8 5 6 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 2 3 4 -1.</_>
        <_>11 2 1 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 2 2 -1.</_>
        <_>9 11 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 14 4 6 -1.</_>
        <_>14 14 2 3 2.</_>
        <_>16 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 2 3 3 -1.</_>
        <_>11 2 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 9 2 2 -1.</_>
        <_>11 9 1 1 2.</_>
        <_>12 10 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 6 2 -1.</_>
        <_>4 0 3 1 2.</_>
        <_>7 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 14 2 2 -1.</_>
        <_>12 14 1 1 2.</_>
        <_>13 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 8 4 1 -1.</_>
        <_>14 8 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 0 2 2 -1.</_>
        <_>14 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 13 2 3 -1.</_>
        <_>7 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 6 2 4 -1.</_>
        <_>0 7 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 16 2 1 -1.</_>
        <_>13 17 2 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 3 1 8 -1.</_>
        <_>5 9 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 11 4 3 -1.</_>
        <_>2 12 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 4 4 10 -1.</_>
        <_>0 10 1 1 40.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 8 1 12 -1.</_>
        <_>9 13 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 10 2 2 -1.</_>
        <_>11 10 1 1 2.</_>
        <_>12 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 2 10 -1.</_>
        <_>7 9 5 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 9 8 3 -1.</_>
        <_>3 9 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 0 2 1 -1.</_>
        <_>1 0 1 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 3 5 12 -1.</_>
        <_>4 4 1 2 30.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 6 3 2 -1.</_>
        <_>8 6 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 2 3 7 -1.</_>
        <_>1 2 1 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 18 3 -1.</_>
        <_>5 0 6 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 10 4 -1.</_>
        <_>8 3 4 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 1 1 2 -1.</_>
        <_>4 2 1 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 10 2 2 -1.</_>
        <_>3 11 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 6 3 8 -1.</_>
        <_>14 8 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 12 7 3 -1.</_>
        <_>7 13 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 1 3 11 -1.</_>
        <_>19 0 1 11 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 14 6 2 -1.</_>
        <_>6 14 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 1 3 -1.</_>
        <_>5 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 10 5 3 -1.</_>
        <_>7 11 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 1 3 4 -1.</_>
        <_>11 4 4 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 2 4 3 -1.</_>
        <_>16 8 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 3 3 -1.</_>
        <_>8 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 3 3 -1.</_>
        <_>8 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 8 7 9 -1.</_>
        <_>10 11 3 3 7.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 11 3 8 -1.</_>
        <_>12 14 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 4 2 10 -1.</_>
        <_>4 3 1 5 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 18 4 2 -1.</_>
        <_>13 19 2 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 5 1 -1.</_>
        <_>7 0 5 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 7 16 -1.</_>
        <_>4 3 7 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 12 7 -1.</_>
        <_>7 4 6 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 4 5 7 -1.</_>
        <_>8 4 1 7 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 6 8 -1.</_>
        <_>11 4 2 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 14 3 3 -1.</_>
        <_>5 5 3 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 3 6 -1.</_>
        <_>9 4 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 12 10 -1.</_>
        <_>7 3 6 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 11 3 6 -1.</_>
        <_>6 11 3 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 1 2 1 -1.</_>
        <_>7 0 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 5 3 11 -1.</_>
        <_>12 16 3 1 11.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 1 5 8 -1.</_>
        <_>15 4 4 2 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 0 3 1 -1.</_>
        <_>15 0 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 1 4 1 -1.</_>
        <_>7 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 3 3 -1.</_>
        <_>8 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 10 10 10 -1.</_>
        <_>19 15 1 5 20.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 6 3 3 -1.</_>
        <_>9 7 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 4 7 -1.</_>
        <_>8 4 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 13 4 4 -1.</_>
        <_>4 19 1 1 16.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 10 16 4 -1.</_>
        <_>1 10 8 2 2.</_>
        <_>9 12 8 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 4 8 -1.</_>
        <_>8 12 2 4 2.</_>
        <_>10 16 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 6 1 2 -1.</_>
        <_>5 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 6 8 -1.</_>
        <_>0 2 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 1 3 2 -1.</_>
        <_>12 1 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 2 3 -1.</_>
        <_>4 4 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 11 4 2 -1.</_>
        <_>4 13 2 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 3 3 3 -1.</_>
        <_>13 4 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 15 4 2 -1.</_>
        <_>5 17 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 4 3 -1.</_>
        <_>7 14 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 6 3 -1.</_>
        <_>8 14 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 0 4 2 -1.</_>
        <_>7 0 2 1 2.</_>
        <_>9 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 5 4 2 -1.</_>
        <_>12 12 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 6 3 4 -1.</_>
        <_>8 7 3 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 2 4 3 -1.</_>
        <_>12 3 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 2 20 5 -1.</_>
        <_>9 2 2 5 10.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 9 2 3 -1.</_>
        <_>2 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 8 2 6 -1.</_>
        <_>17 12 1 1 12.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 0 4 1 -1.</_>
        <_>9 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 15 3 3 -1.</_>
        <_>8 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 10 2 2 -1.</_>
        <_>6 10 1 1 2.</_>
        <_>7 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 15 6 2 -1.</_>
        <_>7 16 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 11 5 3 -1.</_>
        <_>13 12 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 7 3 3 -1.</_>
        <_>9 8 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 0 4 3 -1.</_>
        <_>3 1 1 1 12.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 5 4 12 -1.</_>
        <_>0 8 4 12 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 10 7 2 -1.</_>
        <_>1 10 7 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 4 2 6 -1.</_>
        <_>0 8 1 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 17 2 3 -1.</_>
        <_>6 17 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 18 4 1 -1.</_>
        <_>8 17 4 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 1 1 4 -1.</_>
        <_>14 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 14 1 1 -1.</_>
        <_>15 16 1 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 10 1 1 -1.</_>
        <_>15 10 1 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 5 3 2 -1.</_>
        <_>5 5 2 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 10 3 1 -1.</_>
        <_>11 10 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 3 5 -1.</_>
        <_>10 5 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 4 6 -1.</_>
        <_>9 5 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 11 2 3 -1.</_>
        <_>14 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 14 2 1 -1.</_>
        <_>4 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 9 4 1 -1.</_>
        <_>15 9 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 8 2 10 -1.</_>
        <_>16 15 1 5 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 15 2 1 -1.</_>
        <_>15 16 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 3 1 3 -1.</_>
        <_>5 4 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 7 2 1 -1.</_>
        <_>14 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 13 3 3 -1.</_>
        <_>3 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 7 3 1 -1.</_>
        <_>13 6 1 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 14 3 4 -1.</_>
        <_>15 17 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 6 1 3 -1.</_>
        <_>15 7 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 2 11 18 -1.</_>
        <_>7 8 11 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 13 1 3 -1.</_>
        <_>12 14 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 1 5 6 -1.</_>
        <_>15 3 5 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 6 11 5 -1.</_>
        <_>7 9 11 1 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 4 3 6 -1.</_>
        <_>0 6 3 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 2 4 4 -1.</_>
        <_>5 2 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 5 6 1 -1.</_>
        <_>9 17 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 17 4 3 -1.</_>
        <_>8 18 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 4 3 -1.</_>
        <_>8 5 3 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 13 4 6 -1.</_>
        <_>9 17 1 3 8.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 1 3 -1.</_>
        <_>8 12 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 4 2 2 -1.</_>
        <_>12 4 1 1 2.</_>
        <_>13 5 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 13 3 3 -1.</_>
        <_>15 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 12 14 1 -1.</_>
        <_>9 12 1 1 14.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 4 1 3 -1.</_>
        <_>14 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 14 6 6 -1.</_>
        <_>0 14 3 3 2.</_>
        <_>3 17 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 2 2 -1.</_>
        <_>1 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 0 3 2 -1.</_>
        <_>17 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 0 3 5 -1.</_>
        <_>11 0 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 5 3 3 -1.</_>
        <_>11 5 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 4 2 3 -1.</_>
        <_>14 5 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 1 4 2 -1.</_>
        <_>8 1 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 14 5 5 -1.</_>
        <_>3 16 5 1 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 17 4 3 -1.</_>
        <_>8 18 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 5 10 3 -1.</_>
        <_>13 4 2 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 0 4 2 -1.</_>
        <_>15 0 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 18 1 -1.</_>
        <_>7 0 6 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 7 8 -1.</_>
        <_>11 4 1 8 7.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 11 2 4 -1.</_>
        <_>14 13 2 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 10 1 4 -1.</_>
        <_>11 17 2 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 14 1 2 -1.</_>
        <_>4 16 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 3 8 8 -1.</_>
        <_>9 3 4 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 5 3 4 -1.</_>
        <_>1 3 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 7 3 4 -1.</_>
        <_>17 8 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 10 4 1 -1.</_>
        <_>11 10 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 6 3 2 -1.</_>
        <_>6 7 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 5 1 3 -1.</_>
        <_>14 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 3 3 4 -1.</_>
        <_>7 2 1 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 1 4 10 -1.</_>
        <_>3 1 2 5 2.</_>
        <_>5 6 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 1 4 5 -1.</_>
        <_>13 1 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 13 7 4 -1.</_>
        <_>1 17 2 1 14.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 9 6 3 -1.</_>
        <_>0 16 3 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 13 1 3 -1.</_>
        <_>12 14 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 10 5 4 -1.</_>
        <_>4 10 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 5 3 3 -1.</_>
        <_>13 6 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 0 4 3 -1.</_>
        <_>19 0 1 1 12.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 0 6 1 -1.</_>
        <_>18 0 1 1 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 6 6 3 -1.</_>
        <_>6 8 3 1 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 8 8 4 -1.</_>
        <_>6 8 2 4 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 3 5 -1.</_>
        <_>9 12 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 1 2 -1.</_>
        <_>9 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 3 3 -1.</_>
        <_>8 6 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 2 3 -1.</_>
        <_>9 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 10 4 3 -1.</_>
        <_>3 11 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 12 2 3 -1.</_>
        <_>2 13 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 12 2 3 -1.</_>
        <_>7 13 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 4 4 -1.</_>
        <_>2 0 1 4 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 16 5 3 -1.</_>
        <_>14 17 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 16 3 1 -1.</_>
        <_>12 17 3 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 13 2 3 -1.</_>
        <_>7 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 2 6 10 -1.</_>
        <_>0 5 5 2 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 11 6 3 -1.</_>
        <_>13 13 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 4 2 -1.</_>
        <_>4 0 2 1 2.</_>
        <_>6 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 6 3 2 -1.</_>
        <_>12 6 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 6 8 -1.</_>
        <_>9 4 2 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 9 7 3 -1.</_>
        <_>7 10 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 1 5 2 -1.</_>
        <_>10 1 1 2 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 1 13 2 -1.</_>
        <_>4 1 13 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 4 5 2 -1.</_>
        <_>13 3 1 2 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 1 3 -1.</_>
        <_>5 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 1 2 7 -1.</_>
        <_>0 0 2 7 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 10 6 7 -1.</_>
        <_>2 1 1 2 21.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 4 1 -1.</_>
        <_>8 8 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 3 3 -1.</_>
        <_>4 5 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 0 4 2 -1.</_>
        <_>12 0 2 1 2.</_>
        <_>14 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 3 6 6 -1.</_>
        <_>12 5 6 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 18 1 2 -1.</_>
        <_>13 17 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 5 6 2 -1.</_>
        <_>13 5 1 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 8 1 3 -1.</_>
        <_>12 7 1 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 15 2 2 -1.</_>
        <_>6 15 1 1 2.</_>
        <_>7 16 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 13 7 2 -1.</_>
        <_>1 12 7 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 18 2 2 -1.</_>
        <_>2 17 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 2 4 6 -1.</_>
        <_>7 2 1 6 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 4 7 -1.</_>
        <_>10 4 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 2 4 -1.</_>
        <_>9 4 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 6 2 7 -1.</_>
        <_>19 10 1 1 14.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 8 2 2 -1.</_>
        <_>18 9 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 17 3 1 -1.</_>
        <_>4 18 3 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 17 16 3 -1.</_>
        <_>6 18 6 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 15 7 -1.</_>
        <_>10 6 5 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 10 4 1 -1.</_>
        <_>10 13 4 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 2 3 3 -1.</_>
        <_>12 2 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 11 1 2 -1.</_>
        <_>11 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 14 1 3 -1.</_>
        <_>11 15 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 16 3 3 -1.</_>
        <_>9 16 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 14 7 3 -1.</_>
        <_>6 15 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 1 2 1 -1.</_>
        <_>13 1 2 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 0 14 4 -1.</_>
        <_>6 0 7 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 1 2 1 -1.</_>
        <_>6 1 2 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 11 2 3 -1.</_>
        <_>4 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 15 2 2 -1.</_>
        <_>6 15 1 1 2.</_>
        <_>7 16 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 13 3 6 -1.</_>
        <_>10 11 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 10 2 3 -1.</_>
        <_>3 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 0 4 2 -1.</_>
        <_>11 0 2 1 2.</_>
        <_>13 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 16 1 2 -1.</_>
        <_>9 13 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 15 2 3 -1.</_>
        <_>10 16 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 8 10 1 -1.</_>
        <_>8 7 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 5 3 -1.</_>
        <_>8 6 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 14 2 3 -1.</_>
        <_>10 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 12 13 -1.</_>
        <_>4 8 13 2 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 10 1 3 -1.</_>
        <_>11 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 14 4 6 -1.</_>
        <_>3 14 2 3 2.</_>
        <_>5 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 7 3 6 -1.</_>
        <_>9 9 3 1 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 4 6 1 -1.</_>
        <_>9 11 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 4 9 4 -1.</_>
        <_>0 5 9 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 1 2 -1.</_>
        <_>0 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 1 3 -1.</_>
        <_>4 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 12 4 6 -1.</_>
        <_>5 14 4 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 6 10 2 -1.</_>
        <_>5 7 1 5 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 7 8 9 -1.</_>
        <_>8 10 1 3 24.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 11 3 1 -1.</_>
        <_>8 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 12 8 5 -1.</_>
        <_>19 16 1 1 40.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 0 3 2 -1.</_>
        <_>15 1 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 14 14 6 -1.</_>
        <_>2 16 14 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 9 2 4 -1.</_>
        <_>16 16 1 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 3 4 5 -1.</_>
        <_>11 3 1 5 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 13 3 3 -1.</_>
        <_>10 14 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 15 2 1 -1.</_>
        <_>4 16 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 2 3 3 -1.</_>
        <_>7 2 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 11 3 1 -1.</_>
        <_>8 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 12 3 3 -1.</_>
        <_>15 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 4 2 -1.</_>
        <_>0 0 1 1 8.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 5 2 2 -1.</_>
        <_>12 5 1 1 2.</_>
        <_>13 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 15 2 1 -1.</_>
        <_>17 13 1 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 13 3 3 -1.</_>
        <_>8 13 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 13 1 3 -1.</_>
        <_>10 14 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 0 4 2 -1.</_>
        <_>10 0 2 1 2.</_>
        <_>12 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 8 1 3 -1.</_>
        <_>6 7 1 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 7 10 1 -1.</_>
        <_>3 10 10 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 1 1 9 -1.</_>
        <_>19 0 1 9 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 12 6 4 -1.</_>
        <_>4 10 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 10 1 -1.</_>
        <_>3 2 10 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 11 3 4 -1.</_>
        <_>18 19 2 1 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 8 1 9 -1.</_>
        <_>3 15 1 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 14 4 -1.</_>
        <_>7 3 8 1 7.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 18 15 2 -1.</_>
        <_>5 18 1 2 15.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 14 4 6 -1.</_>
        <_>13 14 2 3 2.</_>
        <_>15 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 0 5 8 -1.</_>
        <_>10 2 1 1 40.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 0 2 2 -1.</_>
        <_>13 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 6 6 5 -1.</_>
        <_>6 9 3 1 10.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 6 6 5 -1.</_>
        <_>8 6 2 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 2 4 2 -1.</_>
        <_>12 3 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 20 6 -1.</_>
        <_>5 1 10 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 8 3 -1.</_>
        <_>12 5 1 4 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 6 2 3 -1.</_>
        <_>4 7 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 4 3 6 -1.</_>
        <_>19 0 1 1 18.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 15 4 3 -1.</_>
        <_>14 16 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 15 3 2 -1.</_>
        <_>0 8 3 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 7 8 2 -1.</_>
        <_>8 6 4 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 5 2 2 -1.</_>
        <_>14 5 1 1 2.</_>
        <_>15 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 2 12 9 -1.</_>
        <_>4 0 12 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 19 1 1 -1.</_>
        <_>11 5 1 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 6 3 1 -1.</_>
        <_>7 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 6 5 2 -1.</_>
        <_>7 7 1 2 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 10 3 1 -1.</_>
        <_>15 9 1 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 1 3 2 -1.</_>
        <_>1 3 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 0 6 4 -1.</_>
        <_>4 0 3 1 8.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 8 6 5 -1.</_>
        <_>7 10 6 1 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 0 4 2 -1.</_>
        <_>3 1 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 12 2 2 -1.</_>
        <_>15 4 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 10 3 -1.</_>
        <_>4 1 10 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 8 9 -1.</_>
        <_>8 0 4 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 6 2 4 -1.</_>
        <_>14 8 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 6 2 8 -1.</_>
        <_>4 8 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 12 2 3 -1.</_>
        <_>11 13 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 2 3 -1.</_>
        <_>1 0 1 1 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 16 4 3 -1.</_>
        <_>8 17 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>19 0 1 5 -1.</_>
        <_>16 0 1 5 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 10 6 2 -1.</_>
        <_>9 10 2 1 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 15 3 3 -1.</_>
        <_>9 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 4 3 -1.</_>
        <_>7 15 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 13 3 3 -1.</_>
        <_>7 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 6 4 -1.</_>
        <_>6 2 2 1 12.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 5 4 8 -1.</_>
        <_>10 12 4 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 8 2 8 -1.</_>
        <_>8 10 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 17 4 3 -1.</_>
        <_>13 16 3 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 11 4 3 -1.</_>
        <_>5 13 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 2 1 14 -1.</_>
        <_>4 8 2 7 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 18 14 2 -1.</_>
        <_>7 18 7 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 2 2 3 -1.</_>
        <_>4 0 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 13 1 6 -1.</_>
        <_>12 5 3 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 1 3 -1.</_>
        <_>8 15 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 3 5 -1.</_>
        <_>6 0 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 7 3 11 -1.</_>
        <_>19 8 1 11 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 11 2 2 -1.</_>
        <_>15 12 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 3 2 3 -1.</_>
        <_>13 4 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 0 2 2 -1.</_>
        <_>15 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 3 1 3 -1.</_>
        <_>14 4 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 18 3 2 -1.</_>
        <_>5 17 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 10 9 10 -1.</_>
        <_>0 15 1 5 18.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 18 1 2 -1.</_>
        <_>5 19 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 1 5 2 -1.</_>
        <_>10 1 1 2 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 11 1 3 -1.</_>
        <_>11 12 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 1 3 6 -1.</_>
        <_>0 3 3 1 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 4 6 7 -1.</_>
        <_>8 4 1 7 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 16 3 1 -1.</_>
        <_>4 17 3 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 4 4 -1.</_>
        <_>8 4 1 4 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 11 3 5 -1.</_>
        <_>12 12 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 12 2 2 -1.</_>
        <_>14 10 1 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 6 5 -1.</_>
        <_>6 1 10 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 6 12 7 -1.</_>
        <_>5 5 7 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 6 3 3 -1.</_>
        <_>16 4 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 1 1 2 -1.</_>
        <_>14 0 2 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 9 2 1 -1.</_>
        <_>2 8 1 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 4 20 8 -1.</_>
        <_>0 4 10 4 2.</_>
        <_>10 8 10 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 5 7 -1.</_>
        <_>9 4 1 7 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 1 3 -1.</_>
        <_>9 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 10 3 -1.</_>
        <_>12 16 1 2 15.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 5 7 -1.</_>
        <_>11 4 1 7 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 12 5 3 -1.</_>
        <_>3 11 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 8 2 2 -1.</_>
        <_>14 8 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 10 6 1 -1.</_>
        <_>7 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 10 2 2 -1.</_>
        <_>1 10 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 1 6 16 -1.</_>
        <_>0 0 1 16 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 7 3 2 -1.</_>
        <_>19 8 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 4 2 -1.</_>
        <_>6 0 2 1 2.</_>
        <_>8 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 13 13 6 -1.</_>
        <_>0 17 13 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 1 3 -1.</_>
        <_>5 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 6 4 -1.</_>
        <_>6 5 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 2 9 -1.</_>
        <_>8 12 1 2 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 6 3 4 -1.</_>
        <_>10 7 3 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 3 3 -1.</_>
        <_>8 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 8 6 9 -1.</_>
        <_>0 9 2 9 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 1 3 -1.</_>
        <_>5 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 10 2 3 -1.</_>
        <_>2 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 12 2 6 -1.</_>
        <_>8 16 1 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 14 11 3 -1.</_>
        <_>4 15 11 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 17 2 1 -1.</_>
        <_>15 15 2 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 13 3 3 -1.</_>
        <_>9 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 1 3 4 -1.</_>
        <_>13 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 2 3 3 -1.</_>
        <_>6 2 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 2 3 8 -1.</_>
        <_>0 4 4 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 6 6 3 -1.</_>
        <_>6 7 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 3 1 3 -1.</_>
        <_>5 4 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 8 12 1 -1.</_>
        <_>7 7 6 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 2 1 3 -1.</_>
        <_>5 3 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 3 7 -1.</_>
        <_>10 5 1 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 14 20 -1.</_>
        <_>11 0 7 20 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 12 3 3 -1.</_>
        <_>14 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 2 6 -1.</_>
        <_>9 14 1 3 2.</_>
        <_>10 17 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 7 4 2 -1.</_>
        <_>6 7 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 13 6 3 -1.</_>
        <_>6 14 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 0 2 2 -1.</_>
        <_>14 1 1 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 3 4 3 -1.</_>
        <_>9 4 2 1 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 2 3 -1.</_>
        <_>9 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 7 6 3 -1.</_>
        <_>7 7 2 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 10 3 1 -1.</_>
        <_>7 10 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 15 1 1 -1.</_>
        <_>16 13 1 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 8 12 8 -1.</_>
        <_>4 8 6 4 2.</_>
        <_>10 12 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 8 2 2 -1.</_>
        <_>8 8 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 1 3 -1.</_>
        <_>9 12 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 8 7 -1.</_>
        <_>12 4 1 7 8.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 3 4 -1.</_>
        <_>0 1 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 7 8 -1.</_>
        <_>10 11 1 2 28.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 17 1 1 -1.</_>
        <_>6 18 1 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 10 7 3 -1.</_>
        <_>7 11 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 0 3 2 -1.</_>
        <_>9 0 1 1 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 0 4 2 -1.</_>
        <_>10 0 2 1 2.</_>
        <_>12 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 15 1 3 -1.</_>
        <_>8 16 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 11 2 2 -1.</_>
        <_>4 11 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 11 3 3 -1.</_>
        <_>3 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 2 12 7 -1.</_>
        <_>8 5 7 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 9 7 3 -1.</_>
        <_>6 10 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 4 3 3 -1.</_>
        <_>13 5 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 4 3 3 -1.</_>
        <_>13 5 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 1 2 6 -1.</_>
        <_>0 0 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 14 4 3 -1.</_>
        <_>14 15 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 0 8 4 -1.</_>
        <_>14 0 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 3 3 4 -1.</_>
        <_>17 4 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 18 12 1 -1.</_>
        <_>7 18 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 9 6 2 -1.</_>
        <_>8 9 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 6 2 10 -1.</_>
        <_>5 16 4 1 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 10 3 1 -1.</_>
        <_>8 10 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 0 2 2 -1.</_>
        <_>16 0 1 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 3 3 -1.</_>
        <_>9 6 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 9 1 2 -1.</_>
        <_>18 10 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 4 1 7 -1.</_>
        <_>0 0 1 1 7.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 16 4 4 -1.</_>
        <_>13 16 2 2 2.</_>
        <_>15 18 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 16 6 4 -1.</_>
        <_>11 16 3 2 2.</_>
        <_>14 18 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 4 2 -1.</_>
        <_>4 0 2 1 2.</_>
        <_>6 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 15 2 2 -1.</_>
        <_>5 15 1 1 2.</_>
        <_>6 16 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 6 2 1 -1.</_>
        <_>4 7 2 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 6 3 2 -1.</_>
        <_>7 6 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 15 3 3 -1.</_>
        <_>14 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 9 7 8 -1.</_>
        <_>14 8 1 8 7.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 6 5 2 -1.</_>
        <_>3 6 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 16 3 3 -1.</_>
        <_>8 16 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 3 3 -1.</_>
        <_>9 5 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 9 1 2 -1.</_>
        <_>3 8 1 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 5 2 2 -1.</_>
        <_>6 5 1 1 2.</_>
        <_>7 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 9 2 3 -1.</_>
        <_>2 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 2 3 5 -1.</_>
        <_>12 2 1 3 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 19 1 1 -1.</_>
        <_>14 18 1 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 16 1 1 -1.</_>
        <_>2 14 1 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 17 4 3 -1.</_>
        <_>12 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 11 1 2 -1.</_>
        <_>10 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 3 4 -1.</_>
        <_>9 14 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 6 12 7 -1.</_>
        <_>7 5 6 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 19 12 1 -1.</_>
        <_>6 19 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 10 2 2 -1.</_>
        <_>11 10 1 1 2.</_>
        <_>12 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 12 6 -1.</_>
        <_>7 5 6 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 18 4 2 -1.</_>
        <_>4 17 2 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 1 2 -1.</_>
        <_>2 0 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 14 6 6 -1.</_>
        <_>2 14 3 3 2.</_>
        <_>5 17 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 17 3 2 -1.</_>
        <_>10 17 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 2 9 7 -1.</_>
        <_>13 1 1 9 7.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 6 4 -1.</_>
        <_>9 4 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 1 4 3 -1.</_>
        <_>10 1 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 18 1 2 -1.</_>
        <_>13 17 1 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 4 1 3 -1.</_>
        <_>15 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 5 3 5 -1.</_>
        <_>8 5 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 8 2 2 -1.</_>
        <_>6 8 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 0 4 3 -1.</_>
        <_>15 1 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 13 3 5 -1.</_>
        <_>10 17 1 3 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 5 3 3 -1.</_>
        <_>13 6 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 14 3 -1.</_>
        <_>6 0 7 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 4 3 6 -1.</_>
        <_>18 4 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 18 10 -1.</_>
        <_>7 3 5 3 12.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 10 2 1 -1.</_>
        <_>16 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 6 10 2 -1.</_>
        <_>6 5 1 4 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 1 3 5 -1.</_>
        <_>8 9 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 3 3 -1.</_>
        <_>9 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 16 2 1 -1.</_>
        <_>2 14 2 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 11 6 3 -1.</_>
        <_>7 12 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 10 3 3 -1.</_>
        <_>14 11 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 7 4 1 -1.</_>
        <_>10 8 4 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 0 6 2 -1.</_>
        <_>12 0 3 1 2.</_>
        <_>15 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 6 4 2 -1.</_>
        <_>11 6 1 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 4 2 -1.</_>
        <_>5 0 2 1 2.</_>
        <_>7 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 4 6 4 -1.</_>
        <_>8 4 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 10 4 1 -1.</_>
        <_>12 10 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 12 2 3 -1.</_>
        <_>16 18 1 1 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 6 10 2 -1.</_>
        <_>6 8 1 2 10.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 13 3 6 -1.</_>
        <_>11 13 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 7 7 12 -1.</_>
        <_>11 14 2 2 21.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 14 2 2 -1.</_>
        <_>7 14 1 1 2.</_>
        <_>8 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 15 4 1 -1.</_>
        <_>1 13 4 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 4 3 -1.</_>
        <_>7 14 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 4 4 12 -1.</_>
        <_>17 19 3 1 16.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 13 1 3 -1.</_>
        <_>10 14 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 11 2 3 -1.</_>
        <_>15 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>19 0 1 2 -1.</_>
        <_>19 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 6 5 1 -1.</_>
        <_>6 7 5 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 7 5 6 -1.</_>
        <_>15 4 1 2 15.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 5 2 1 -1.</_>
        <_>14 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 2 2 -1.</_>
        <_>9 10 1 1 2.</_>
        <_>10 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 12 4 8 -1.</_>
        <_>0 12 2 4 2.</_>
        <_>2 16 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 1 3 4 -1.</_>
        <_>8 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 0 5 2 -1.</_>
        <_>3 1 2 1 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 16 1 -1.</_>
        <_>8 4 4 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 2 3 2 -1.</_>
        <_>17 1 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 3 3 5 -1.</_>
        <_>17 5 3 1 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 2 9 1 -1.</_>
        <_>6 1 9 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 4 3 -1.</_>
        <_>9 11 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 18 3 -1.</_>
        <_>7 1 9 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 4 4 6 -1.</_>
        <_>0 11 2 1 12.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 15 2 2 -1.</_>
        <_>12 15 1 1 2.</_>
        <_>13 16 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 2 6 6 -1.</_>
        <_>12 2 1 6 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 6 3 2 -1.</_>
        <_>12 6 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 2 8 3 -1.</_>
        <_>8 3 8 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 11 3 1 -1.</_>
        <_>12 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 13 2 2 -1.</_>
        <_>17 12 1 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 1 3 4 -1.</_>
        <_>9 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 15 1 1 -1.</_>
        <_>4 17 1 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 2 3 4 -1.</_>
        <_>5 2 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 7 4 9 -1.</_>
        <_>0 19 2 1 18.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 10 4 10 -1.</_>
        <_>15 10 2 5 2.</_>
        <_>17 15 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 16 2 1 -1.</_>
        <_>12 17 2 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 10 3 3 -1.</_>
        <_>11 11 3 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 1 3 -1.</_>
        <_>4 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 2 2 -1.</_>
        <_>2 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 15 2 2 -1.</_>
        <_>12 15 1 1 2.</_>
        <_>13 16 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>19 0 1 2 -1.</_>
        <_>19 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 2 6 3 -1.</_>
        <_>11 3 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 14 4 2 -1.</_>
        <_>11 17 2 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 1 4 -1.</_>
        <_>1 0 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 8 2 2 -1.</_>
        <_>1 9 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 12 6 8 -1.</_>
        <_>10 12 3 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 14 14 6 -1.</_>
        <_>4 14 7 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 14 2 2 -1.</_>
        <_>5 14 1 1 2.</_>
        <_>6 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 13 3 3 -1.</_>
        <_>3 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 13 2 3 -1.</_>
        <_>7 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 6 2 2 -1.</_>
        <_>6 6 1 1 2.</_>
        <_>7 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 9 1 4 -1.</_>
        <_>11 9 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 5 6 2 -1.</_>
        <_>7 5 1 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 7 8 1 -1.</_>
        <_>8 6 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 8 7 -1.</_>
        <_>10 4 2 7 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 4 16 10 -1.</_>
        <_>2 4 8 5 2.</_>
        <_>10 9 8 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 6 9 2 -1.</_>
        <_>13 6 1 3 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 8 4 4 -1.</_>
        <_>3 5 2 1 8.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 14 9 -1.</_>
        <_>4 7 14 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 5 2 2 -1.</_>
        <_>12 5 1 1 2.</_>
        <_>13 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 6 3 4 -1.</_>
        <_>9 6 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 7 2 3 -1.</_>
        <_>9 8 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 9 4 1 -1.</_>
        <_>16 19 4 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 13 3 3 -1.</_>
        <_>2 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 12 5 1 -1.</_>
        <_>12 14 5 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 5 1 3 -1.</_>
        <_>18 1 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 7 7 4 -1.</_>
        <_>7 7 1 4 7.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 10 3 2 -1.</_>
        <_>13 11 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 9 3 2 -1.</_>
        <_>17 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 0 5 8 -1.</_>
        <_>10 1 1 1 40.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 18 2 1 -1.</_>
        <_>15 17 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 0 3 10 -1.</_>
        <_>19 0 1 2 15.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 8 4 3 -1.</_>
        <_>18 12 1 1 12.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>19 0 1 6 -1.</_>
        <_>18 1 1 6 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 1 3 5 -1.</_>
        <_>12 1 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 8 8 3 -1.</_>
        <_>9 9 6 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 6 3 1 -1.</_>
        <_>11 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 7 4 4 -1.</_>
        <_>11 7 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 15 2 2 -1.</_>
        <_>13 15 1 1 2.</_>
        <_>14 16 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 9 6 1 -1.</_>
        <_>8 8 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 0 5 3 -1.</_>
        <_>9 0 1 3 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 0 4 1 -1.</_>
        <_>4 14 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 3 10 -1.</_>
        <_>9 10 2 3 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 10 4 3 -1.</_>
        <_>8 11 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 4 16 3 -1.</_>
        <_>9 2 2 6 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 10 2 2 -1.</_>
        <_>16 11 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 12 1 3 -1.</_>
        <_>12 13 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 6 1 6 -1.</_>
        <_>5 9 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 1 3 8 -1.</_>
        <_>0 1 1 4 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 9 3 3 -1.</_>
        <_>8 10 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 6 13 -1.</_>
        <_>9 4 2 13 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 5 1 3 -1.</_>
        <_>14 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 17 6 3 -1.</_>
        <_>7 18 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 0 2 7 -1.</_>
        <_>17 1 2 7 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 0 8 1 -1.</_>
        <_>9 5 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 3 3 -1.</_>
        <_>9 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 12 6 -1.</_>
        <_>7 4 6 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 15 5 3 -1.</_>
        <_>7 16 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 11 4 3 -1.</_>
        <_>15 9 1 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 7 4 12 -1.</_>
        <_>17 8 2 12 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 1 8 -1.</_>
        <_>6 15 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 19 15 1 -1.</_>
        <_>7 19 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 1 1 12 -1.</_>
        <_>4 4 3 4 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 18 14 -1.</_>
        <_>1 4 18 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 4 3 -1.</_>
        <_>8 14 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 13 2 3 -1.</_>
        <_>7 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 5 5 8 -1.</_>
        <_>11 8 4 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 16 6 2 -1.</_>
        <_>8 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 2 3 14 -1.</_>
        <_>18 2 1 14 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 1 5 8 -1.</_>
        <_>0 4 4 2 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 13 6 3 -1.</_>
        <_>7 14 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 4 7 -1.</_>
        <_>8 4 1 7 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 5 6 1 -1.</_>
        <_>9 17 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 11 4 2 -1.</_>
        <_>5 14 2 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 4 4 1 -1.</_>
        <_>0 8 4 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 10 6 3 -1.</_>
        <_>6 2 1 3 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 11 4 3 -1.</_>
        <_>3 12 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 3 3 5 -1.</_>
        <_>8 3 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 17 1 1 -1.</_>
        <_>12 18 1 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 12 4 1 -1.</_>
        <_>14 13 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 4 5 3 -1.</_>
        <_>3 5 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 10 4 10 -1.</_>
        <_>1 10 2 5 2.</_>
        <_>3 15 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 3 2 -1.</_>
        <_>6 0 1 1 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 3 3 -1.</_>
        <_>4 5 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 13 2 2 -1.</_>
        <_>4 15 1 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 1 4 2 -1.</_>
        <_>12 1 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 1 3 8 -1.</_>
        <_>16 3 4 1 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 1 4 2 -1.</_>
        <_>7 1 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 11 2 6 -1.</_>
        <_>15 17 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 12 3 3 -1.</_>
        <_>9 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 12 2 4 -1.</_>
        <_>7 15 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 14 3 2 -1.</_>
        <_>13 16 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 0 3 4 -1.</_>
        <_>13 0 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 3 10 3 -1.</_>
        <_>5 4 10 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 2 3 -1.</_>
        <_>9 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 5 7 -1.</_>
        <_>11 4 1 7 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 10 6 7 -1.</_>
        <_>13 11 7 1 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 6 7 5 -1.</_>
        <_>11 6 1 5 7.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 4 1 -1.</_>
        <_>6 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 6 6 1 -1.</_>
        <_>9 7 6 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 12 2 1 -1.</_>
        <_>5 11 2 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 4 3 -1.</_>
        <_>9 12 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 3 4 4 -1.</_>
        <_>11 2 1 4 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 11 2 1 -1.</_>
        <_>8 5 2 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 8 1 8 -1.</_>
        <_>10 10 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 17 6 2 -1.</_>
        <_>12 17 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 16 6 3 -1.</_>
        <_>7 17 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 17 3 2 -1.</_>
        <_>7 17 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 3 3 -1.</_>
        <_>8 6 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 4 10 -1.</_>
        <_>0 0 1 5 8.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 10 3 1 -1.</_>
        <_>8 10 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 17 14 2 -1.</_>
        <_>9 17 2 1 14.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 10 2 3 -1.</_>
        <_>16 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 2 2 -1.</_>
        <_>3 3 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 2 2 3 -1.</_>
        <_>12 3 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 12 3 3 -1.</_>
        <_>3 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 18 2 -1.</_>
        <_>2 0 9 1 2.</_>
        <_>11 1 9 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 10 2 2 -1.</_>
        <_>14 11 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 10 1 4 -1.</_>
        <_>13 17 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 3 3 -1.</_>
        <_>9 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 3 3 -1.</_>
        <_>8 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 9 2 1 -1.</_>
        <_>9 8 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 14 3 3 -1.</_>
        <_>3 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 6 1 2 -1.</_>
        <_>14 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 16 3 4 -1.</_>
        <_>10 16 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 1 4 -1.</_>
        <_>10 4 1 4 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 6 3 5 -1.</_>
        <_>9 6 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 12 2 8 -1.</_>
        <_>9 12 1 4 2.</_>
        <_>10 16 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 7 12 3 -1.</_>
        <_>8 7 6 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 1 6 4 -1.</_>
        <_>18 1 1 4 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 0 2 2 -1.</_>
        <_>17 0 1 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 8 8 3 -1.</_>
        <_>12 8 2 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 1 3 -1.</_>
        <_>9 15 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 7 12 7 -1.</_>
        <_>6 5 6 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 6 2 3 -1.</_>
        <_>8 7 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 9 3 8 -1.</_>
        <_>12 13 2 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 9 12 6 -1.</_>
        <_>4 9 6 3 2.</_>
        <_>10 12 6 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 5 1 10 -1.</_>
        <_>0 9 2 1 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 15 2 4 -1.</_>
        <_>4 15 1 2 2.</_>
        <_>5 17 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 16 2 1 -1.</_>
        <_>5 17 2 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 1 3 -1.</_>
        <_>4 4 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 3 3 4 -1.</_>
        <_>9 3 1 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 11 2 3 -1.</_>
        <_>14 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 13 2 3 -1.</_>
        <_>11 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 1 3 4 -1.</_>
        <_>10 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 17 5 2 -1.</_>
        <_>2 16 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 16 12 3 -1.</_>
        <_>14 19 1 1 36.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 11 3 1 -1.</_>
        <_>12 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 4 3 -1.</_>
        <_>5 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 5 4 3 -1.</_>
        <_>14 8 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 7 5 1 -1.</_>
        <_>7 7 1 1 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 5 2 2 -1.</_>
        <_>18 9 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 2 3 -1.</_>
        <_>11 5 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 3 2 3 -1.</_>
        <_>14 4 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 9 2 9 -1.</_>
        <_>11 12 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 1 4 2 -1.</_>
        <_>9 1 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 2 8 3 -1.</_>
        <_>9 3 8 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 1 4 3 -1.</_>
        <_>3 0 2 1 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 15 2 1 -1.</_>
        <_>3 16 1 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 3 3 -1.</_>
        <_>1 1 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 6 3 4 -1.</_>
        <_>10 6 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 12 5 3 -1.</_>
        <_>6 13 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 10 3 1 -1.</_>
        <_>12 10 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 2 1 -1.</_>
        <_>4 0 2 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 2 2 -1.</_>
        <_>0 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 9 2 3 -1.</_>
        <_>16 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 9 6 9 -1.</_>
        <_>8 11 2 3 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 16 4 4 -1.</_>
        <_>14 16 2 2 2.</_>
        <_>16 18 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 12 3 -1.</_>
        <_>12 5 3 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 16 17 4 -1.</_>
        <_>0 19 17 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 6 12 2 -1.</_>
        <_>10 6 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 10 1 3 -1.</_>
        <_>8 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 10 3 4 -1.</_>
        <_>13 2 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 0 2 2 -1.</_>
        <_>14 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 6 6 2 -1.</_>
        <_>3 7 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 2 3 -1.</_>
        <_>5 6 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 1 2 -1.</_>
        <_>5 5 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 1 14 11 -1.</_>
        <_>11 0 7 11 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 16 1 2 -1.</_>
        <_>13 17 2 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 10 2 2 -1.</_>
        <_>11 10 1 1 2.</_>
        <_>12 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 4 8 3 -1.</_>
        <_>9 16 1 2 12.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 1 4 1 -1.</_>
        <_>11 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 8 2 7 -1.</_>
        <_>3 19 1 1 14.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 4 6 5 -1.</_>
        <_>1 18 1 1 30.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 5 2 3 -1.</_>
        <_>10 5 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 6 8 -1.</_>
        <_>0 3 6 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 4 8 -1.</_>
        <_>8 4 2 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 6 4 -1.</_>
        <_>10 4 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 1 2 -1.</_>
        <_>4 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 9 1 2 -1.</_>
        <_>6 9 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 13 9 -1.</_>
        <_>4 7 13 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 9 2 3 -1.</_>
        <_>16 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 2 3 4 -1.</_>
        <_>14 2 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 6 8 -1.</_>
        <_>7 4 2 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 8 1 -1.</_>
        <_>8 0 4 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 10 1 4 -1.</_>
        <_>7 9 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 1 20 9 -1.</_>
        <_>5 3 10 3 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 15 1 3 -1.</_>
        <_>10 16 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 15 4 2 -1.</_>
        <_>8 16 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 10 2 2 -1.</_>
        <_>7 10 1 1 2.</_>
        <_>8 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 13 3 5 -1.</_>
        <_>10 13 1 3 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 1 3 4 -1.</_>
        <_>14 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 4 7 -1.</_>
        <_>9 4 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 9 6 2 -1.</_>
        <_>6 9 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 15 2 4 -1.</_>
        <_>13 15 1 2 2.</_>
        <_>14 17 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 13 3 3 -1.</_>
        <_>2 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 2 2 -1.</_>
        <_>5 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 6 3 12 -1.</_>
        <_>16 18 2 2 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 10 3 1 -1.</_>
        <_>7 10 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 16 4 1 -1.</_>
        <_>13 17 4 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 3 4 6 -1.</_>
        <_>1 5 3 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 11 2 3 -1.</_>
        <_>7 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 2 2 4 -1.</_>
        <_>0 4 2 4 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 19 18 -1.</_>
        <_>5 1 9 19 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 0 1 1 -1.</_>
        <_>15 1 1 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 6 2 3 -1.</_>
        <_>9 7 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 11 3 1 -1.</_>
        <_>7 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 13 8 6 -1.</_>
        <_>15 19 2 1 24.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 8 8 1 -1.</_>
        <_>8 7 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 12 7 -1.</_>
        <_>7 4 6 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 4 1 3 -1.</_>
        <_>14 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 7 3 4 -1.</_>
        <_>0 9 3 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 16 4 4 -1.</_>
        <_>1 16 2 2 2.</_>
        <_>3 18 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 15 3 3 -1.</_>
        <_>3 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 4 4 3 -1.</_>
        <_>13 5 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 12 3 6 -1.</_>
        <_>8 12 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 6 2 2 -1.</_>
        <_>5 6 1 1 2.</_>
        <_>6 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 1 6 2 -1.</_>
        <_>19 0 1 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 2 3 3 -1.</_>
        <_>11 2 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 4 4 6 -1.</_>
        <_>17 6 3 1 8.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 19 1 1 -1.</_>
        <_>5 18 1 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 13 4 1 -1.</_>
        <_>14 15 4 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 0 4 2 -1.</_>
        <_>16 0 1 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 1 1 -1.</_>
        <_>3 1 1 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 16 15 4 -1.</_>
        <_>15 19 1 1 60.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 13 1 3 -1.</_>
        <_>11 14 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 14 1 3 -1.</_>
        <_>10 15 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 14 3 3 -1.</_>
        <_>15 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 12 3 6 -1.</_>
        <_>11 14 2 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 16 3 3 -1.</_>
        <_>4 17 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 2 4 3 -1.</_>
        <_>4 3 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 3 2 3 -1.</_>
        <_>5 4 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 8 2 3 -1.</_>
        <_>13 7 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 8 4 1 -1.</_>
        <_>14 8 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 7 3 3 -1.</_>
        <_>10 8 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 15 1 3 -1.</_>
        <_>8 16 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 0 3 4 -1.</_>
        <_>17 1 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 4 6 -1.</_>
        <_>1 0 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 8 2 2 -1.</_>
        <_>16 8 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 1 3 1 -1.</_>
        <_>16 2 3 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 7 4 -1.</_>
        <_>4 5 7 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 1 4 -1.</_>
        <_>1 1 1 4 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 2 2 6 -1.</_>
        <_>3 4 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 3 6 8 -1.</_>
        <_>11 3 2 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 3 4 3 -1.</_>
        <_>12 4 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 2 3 -1.</_>
        <_>9 13 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 7 2 3 -1.</_>
        <_>9 8 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 14 2 2 -1.</_>
        <_>5 14 1 1 2.</_>
        <_>6 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 6 2 2 -1.</_>
        <_>15 6 1 1 2.</_>
        <_>16 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 9 3 1 -1.</_>
        <_>1 10 3 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 9 3 1 -1.</_>
        <_>17 7 3 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 1 6 8 -1.</_>
        <_>12 1 1 8 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 1 4 1 -1.</_>
        <_>8 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 15 2 2 -1.</_>
        <_>3 14 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 7 2 2 -1.</_>
        <_>7 8 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 4 3 -1.</_>
        <_>9 5 3 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 10 2 9 -1.</_>
        <_>6 13 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 12 2 2 -1.</_>
        <_>9 12 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 1 3 -1.</_>
        <_>9 12 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 9 4 2 -1.</_>
        <_>0 9 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 0 4 1 -1.</_>
        <_>8 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 11 5 3 -1.</_>
        <_>5 10 5 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 15 2 3 -1.</_>
        <_>15 15 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 6 3 2 -1.</_>
        <_>7 6 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 12 5 2 -1.</_>
        <_>2 13 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 1 2 -1.</_>
        <_>5 4 1 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 5 6 2 -1.</_>
        <_>7 5 1 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 10 5 3 -1.</_>
        <_>7 11 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 8 3 5 -1.</_>
        <_>0 1 1 1 15.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 7 5 5 -1.</_>
        <_>7 9 5 1 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 3 1 1 -1.</_>
        <_>6 5 1 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 18 2 2 -1.</_>
        <_>4 17 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 14 1 4 -1.</_>
        <_>17 17 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 12 2 1 -1.</_>
        <_>13 16 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 9 5 3 -1.</_>
        <_>11 9 1 3 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 8 7 3 -1.</_>
        <_>8 8 1 3 7.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 8 1 12 -1.</_>
        <_>4 9 1 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 14 4 2 -1.</_>
        <_>4 14 2 1 2.</_>
        <_>6 15 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 6 4 -1.</_>
        <_>9 5 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 9 7 3 -1.</_>
        <_>6 10 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 6 2 -1.</_>
        <_>3 0 1 2 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 1 11 1 -1.</_>
        <_>4 1 1 1 11.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 12 6 8 -1.</_>
        <_>13 12 3 4 2.</_>
        <_>16 16 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 0 1 2 -1.</_>
        <_>11 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 13 2 2 -1.</_>
        <_>2 15 1 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 7 16 6 -1.</_>
        <_>2 10 16 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 0 2 2 -1.</_>
        <_>3 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 13 3 3 -1.</_>
        <_>7 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 2 8 1 -1.</_>
        <_>1 0 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 6 8 -1.</_>
        <_>9 3 2 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 20 7 -1.</_>
        <_>5 2 10 1 14.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 13 10 3 -1.</_>
        <_>5 14 10 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 10 2 2 -1.</_>
        <_>3 12 1 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 6 4 2 -1.</_>
        <_>13 8 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 14 2 3 -1.</_>
        <_>7 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 1 4 11 -1.</_>
        <_>18 0 2 11 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 15 4 2 -1.</_>
        <_>10 15 2 1 2.</_>
        <_>12 16 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 2 6 -1.</_>
        <_>4 8 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 3 3 -1.</_>
        <_>4 5 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 16 2 3 -1.</_>
        <_>9 17 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 4 9 -1.</_>
        <_>2 0 1 9 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 9 2 3 -1.</_>
        <_>6 13 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 10 1 10 -1.</_>
        <_>4 4 1 10 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 1 10 3 -1.</_>
        <_>5 5 3 2 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 14 1 3 -1.</_>
        <_>11 15 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 2 8 16 -1.</_>
        <_>3 8 8 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 5 6 -1.</_>
        <_>10 16 1 3 10.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 1 1 -1.</_>
        <_>2 1 1 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 4 3 -1.</_>
        <_>7 12 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 15 4 3 -1.</_>
        <_>8 16 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 8 13 3 -1.</_>
        <_>5 2 13 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 17 5 2 -1.</_>
        <_>4 15 5 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 0 3 2 -1.</_>
        <_>11 0 1 1 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 4 3 -1.</_>
        <_>4 4 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 11 6 2 -1.</_>
        <_>14 13 2 1 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 10 6 1 -1.</_>
        <_>11 10 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 6 5 -1.</_>
        <_>11 5 1 6 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 12 10 -1.</_>
        <_>4 5 6 5 2.</_>
        <_>10 10 6 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 12 1 3 -1.</_>
        <_>7 13 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 2 1 3 -1.</_>
        <_>5 3 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 9 2 2 -1.</_>
        <_>17 10 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 4 4 11 -1.</_>
        <_>18 6 2 11 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 4 5 8 -1.</_>
        <_>8 4 1 8 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 11 4 3 -1.</_>
        <_>3 12 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 2 12 12 -1.</_>
        <_>7 3 6 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 16 12 4 -1.</_>
        <_>14 19 1 1 48.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 10 5 3 -1.</_>
        <_>8 11 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 2 4 6 -1.</_>
        <_>16 4 3 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 1 2 2 -1.</_>
        <_>5 0 1 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 11 2 3 -1.</_>
        <_>4 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 17 2 1 -1.</_>
        <_>5 19 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 0 4 1 -1.</_>
        <_>11 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 1 3 -1.</_>
        <_>9 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 3 4 3 -1.</_>
        <_>12 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 3 2 1 -1.</_>
        <_>0 6 2 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 16 2 1 -1.</_>
        <_>13 17 2 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 4 1 3 -1.</_>
        <_>14 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 15 2 3 -1.</_>
        <_>14 16 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 1 5 -1.</_>
        <_>5 3 1 5 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 4 1 2 -1.</_>
        <_>15 10 1 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 7 12 2 -1.</_>
        <_>8 7 6 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 3 1 3 -1.</_>
        <_>14 4 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 11 2 1 -1.</_>
        <_>16 14 2 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 4 6 4 -1.</_>
        <_>8 4 1 4 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 5 5 6 -1.</_>
        <_>12 16 2 1 15.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 2 3 4 -1.</_>
        <_>8 2 1 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 2 3 -1.</_>
        <_>9 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 2 5 -1.</_>
        <_>10 4 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 14 3 2 -1.</_>
        <_>8 11 2 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 16 1 2 -1.</_>
        <_>4 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 16 2 3 -1.</_>
        <_>15 9 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 1 3 4 -1.</_>
        <_>7 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 11 2 3 -1.</_>
        <_>7 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 8 7 5 -1.</_>
        <_>7 10 7 1 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 13 2 6 -1.</_>
        <_>14 13 1 3 2.</_>
        <_>15 16 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 1 4 4 -1.</_>
        <_>7 1 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 8 2 2 -1.</_>
        <_>1 10 1 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 2 3 10 -1.</_>
        <_>1 2 1 10 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 15 3 2 -1.</_>
        <_>5 17 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 19 15 1 -1.</_>
        <_>8 19 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 16 1 1 -1.</_>
        <_>16 14 1 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 17 2 2 -1.</_>
        <_>12 17 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 1 1 2 -1.</_>
        <_>17 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 5 1 3 -1.</_>
        <_>14 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 15 3 3 -1.</_>
        <_>8 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 9 4 5 -1.</_>
        <_>15 16 1 1 20.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 2 3 3 -1.</_>
        <_>11 2 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 12 3 3 -1.</_>
        <_>15 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 2 5 8 -1.</_>
        <_>0 5 4 1 10.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 11 2 3 -1.</_>
        <_>15 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 10 3 1 -1.</_>
        <_>12 10 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 5 1 3 -1.</_>
        <_>15 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 8 3 3 -1.</_>
        <_>15 3 3 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 2 4 -1.</_>
        <_>8 4 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 5 2 6 -1.</_>
        <_>2 3 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 5 3 2 -1.</_>
        <_>13 5 2 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 19 8 1 -1.</_>
        <_>11 18 8 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 18 2 -1.</_>
        <_>2 0 9 1 2.</_>
        <_>11 1 9 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 4 6 -1.</_>
        <_>9 4 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 4 3 -1.</_>
        <_>9 12 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 2 4 7 -1.</_>
        <_>11 2 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 10 3 1 -1.</_>
        <_>4 9 1 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 7 2 3 -1.</_>
        <_>10 8 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 12 5 3 -1.</_>
        <_>9 13 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 3 3 -1.</_>
        <_>8 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 12 1 1 -1.</_>
        <_>4 15 1 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 18 4 1 -1.</_>
        <_>2 16 4 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 4 8 -1.</_>
        <_>10 11 1 2 16.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 9 4 9 -1.</_>
        <_>10 13 4 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 8 2 2 -1.</_>
        <_>2 9 2 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 5 2 5 -1.</_>
        <_>19 9 1 1 10.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 1 9 6 -1.</_>
        <_>11 3 9 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 0 5 3 -1.</_>
        <_>11 1 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 18 8 2 -1.</_>
        <_>8 18 4 1 2.</_>
        <_>12 19 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 3 2 -1.</_>
        <_>6 0 3 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 20 19 -1.</_>
        <_>5 1 10 19 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 10 1 3 -1.</_>
        <_>10 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 12 5 2 -1.</_>
        <_>12 10 5 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 2 2 3 -1.</_>
        <_>14 3 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 0 10 6 -1.</_>
        <_>10 2 10 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 10 3 3 -1.</_>
        <_>1 11 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 0 4 2 -1.</_>
        <_>11 0 2 1 2.</_>
        <_>13 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 1 3 -1.</_>
        <_>5 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 17 6 3 -1.</_>
        <_>7 18 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 7 6 4 -1.</_>
        <_>6 9 8 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 10 1 1 -1.</_>
        <_>11 10 1 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 3 8 -1.</_>
        <_>9 16 1 2 12.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 10 3 3 -1.</_>
        <_>1 11 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 3 6 9 -1.</_>
        <_>8 3 2 9 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 0 3 2 -1.</_>
        <_>3 0 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 2 4 -1.</_>
        <_>9 4 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 6 2 -1.</_>
        <_>4 0 3 1 2.</_>
        <_>7 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 12 7 8 -1.</_>
        <_>2 16 7 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 16 3 2 -1.</_>
        <_>10 16 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 4 3 -1.</_>
        <_>7 15 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 7 3 -1.</_>
        <_>5 6 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 2 3 -1.</_>
        <_>9 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 17 3 3 -1.</_>
        <_>13 17 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 6 2 3 -1.</_>
        <_>8 7 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 10 3 1 -1.</_>
        <_>7 10 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 10 4 -1.</_>
        <_>13 4 1 5 8.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 10 1 4 -1.</_>
        <_>13 4 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 5 3 -1.</_>
        <_>10 5 1 3 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 1 3 4 -1.</_>
        <_>5 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 9 4 1 -1.</_>
        <_>8 8 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 10 3 1 -1.</_>
        <_>8 10 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 4 3 5 -1.</_>
        <_>16 5 1 3 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 12 4 3 -1.</_>
        <_>8 12 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 11 2 2 -1.</_>
        <_>10 12 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 4 3 -1.</_>
        <_>8 12 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 15 1 3 -1.</_>
        <_>10 16 1 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 3 3 3 -1.</_>
        <_>13 4 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 14 3 3 -1.</_>
        <_>14 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 3 3 15 -1.</_>
        <_>1 3 1 15 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 12 4 3 -1.</_>
        <_>2 13 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 16 8 1 -1.</_>
        <_>8 15 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 7 2 3 -1.</_>
        <_>8 8 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 0 4 2 -1.</_>
        <_>12 0 2 1 2.</_>
        <_>14 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 13 5 3 -1.</_>
        <_>14 14 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 5 2 2 -1.</_>
        <_>14 5 1 1 2.</_>
        <_>15 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 4 8 -1.</_>
        <_>8 11 2 4 2.</_>
        <_>10 15 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 13 1 3 -1.</_>
        <_>9 14 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 13 2 3 -1.</_>
        <_>11 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 16 3 3 -1.</_>
        <_>1 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 2 2 8 -1.</_>
        <_>14 2 1 4 2.</_>
        <_>15 6 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 13 2 2 -1.</_>
        <_>16 18 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 5 3 1 -1.</_>
        <_>5 11 3 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 12 2 7 -1.</_>
        <_>7 16 1 2 7.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 14 1 3 -1.</_>
        <_>12 15 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 2 8 7 -1.</_>
        <_>6 2 2 7 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 17 12 3 -1.</_>
        <_>8 18 6 1 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 0 3 2 -1.</_>
        <_>15 0 1 1 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 6 15 6 -1.</_>
        <_>9 7 6 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 4 7 5 -1.</_>
        <_>7 6 7 1 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 5 5 5 -1.</_>
        <_>9 5 1 5 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 6 2 2 -1.</_>
        <_>5 6 1 1 2.</_>
        <_>6 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 12 4 8 -1.</_>
        <_>2 12 2 4 2.</_>
        <_>4 16 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 11 2 2 -1.</_>
        <_>13 12 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 5 2 3 -1.</_>
        <_>10 6 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 0 4 4 -1.</_>
        <_>17 0 1 4 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 1 3 4 -1.</_>
        <_>6 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 0 14 3 -1.</_>
        <_>7 0 7 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 11 5 4 -1.</_>
        <_>2 13 5 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 7 14 4 -1.</_>
        <_>6 7 7 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 6 3 1 -1.</_>
        <_>11 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 4 3 -1.</_>
        <_>9 12 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 10 12 -1.</_>
        <_>5 8 12 2 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 10 2 3 -1.</_>
        <_>14 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 7 2 3 -1.</_>
        <_>6 8 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 7 8 4 -1.</_>
        <_>7 7 2 4 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 0 2 1 -1.</_>
        <_>16 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 11 3 1 -1.</_>
        <_>7 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 10 2 2 -1.</_>
        <_>6 10 1 1 2.</_>
        <_>7 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 0 2 6 -1.</_>
        <_>19 0 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 0 4 2 -1.</_>
        <_>15 0 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 16 3 4 -1.</_>
        <_>11 16 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 4 7 -1.</_>
        <_>6 0 1 7 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 2 1 3 -1.</_>
        <_>14 3 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 0 15 4 -1.</_>
        <_>8 3 6 1 10.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 9 2 1 -1.</_>
        <_>11 8 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 3 8 4 -1.</_>
        <_>13 4 2 4 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 3 1 3 -1.</_>
        <_>5 4 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 2 2 -1.</_>
        <_>3 0 1 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 1 3 -1.</_>
        <_>5 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 3 15 7 -1.</_>
        <_>7 1 3 7 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 17 4 3 -1.</_>
        <_>4 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 0 4 2 -1.</_>
        <_>7 0 2 1 2.</_>
        <_>9 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 6 3 2 -1.</_>
        <_>17 3 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 1 3 -1.</_>
        <_>4 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 6 2 2 -1.</_>
        <_>17 3 2 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 4 2 2 -1.</_>
        <_>1 10 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 10 6 1 -1.</_>
        <_>10 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 17 1 2 -1.</_>
        <_>15 17 2 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 6 6 2 -1.</_>
        <_>11 8 3 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 10 6 1 -1.</_>
        <_>7 13 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 8 6 3 -1.</_>
        <_>12 8 2 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 10 3 1 -1.</_>
        <_>16 3 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 0 6 3 -1.</_>
        <_>14 1 1 2 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 2 3 3 -1.</_>
        <_>14 2 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 15 2 2 -1.</_>
        <_>12 15 1 1 2.</_>
        <_>13 16 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 2 3 3 -1.</_>
        <_>13 2 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 8 2 8 -1.</_>
        <_>12 7 1 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 4 3 -1.</_>
        <_>5 1 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 4 3 4 -1.</_>
        <_>0 5 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 18 1 2 -1.</_>
        <_>7 18 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 3 14 9 -1.</_>
        <_>3 6 14 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 16 2 2 -1.</_>
        <_>16 16 1 1 2.</_>
        <_>17 17 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 6 2 1 -1.</_>
        <_>15 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 16 4 3 -1.</_>
        <_>13 17 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 14 2 1 -1.</_>
        <_>2 13 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 12 1 1 -1.</_>
        <_>9 13 1 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 10 4 3 -1.</_>
        <_>8 11 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 9 2 2 -1.</_>
        <_>17 10 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 10 2 5 -1.</_>
        <_>2 19 1 1 10.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 6 3 1 -1.</_>
        <_>12 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 13 2 1 -1.</_>
        <_>3 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 8 2 -1.</_>
        <_>0 0 1 1 16.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 14 4 6 -1.</_>
        <_>13 14 2 3 2.</_>
        <_>15 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 9 2 3 -1.</_>
        <_>17 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 8 2 -1.</_>
        <_>0 0 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 10 2 1 -1.</_>
        <_>7 10 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 2 4 3 -1.</_>
        <_>6 3 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 1 3 -1.</_>
        <_>9 12 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 7 12 1 -1.</_>
        <_>6 7 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 9 9 2 -1.</_>
        <_>6 9 1 2 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 18 2 1 -1.</_>
        <_>5 17 2 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 16 8 2 -1.</_>
        <_>9 16 4 1 2.</_>
        <_>13 17 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 9 2 4 -1.</_>
        <_>0 2 1 1 8.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 2 3 4 -1.</_>
        <_>10 2 1 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 6 10 12 -1.</_>
        <_>7 7 3 10 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 2 2 3 -1.</_>
        <_>5 3 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 0 3 5 -1.</_>
        <_>10 0 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 5 4 3 -1.</_>
        <_>5 5 1 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 16 4 3 -1.</_>
        <_>3 17 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 9 2 2 -1.</_>
        <_>10 8 1 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 10 3 1 -1.</_>
        <_>13 10 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 6 3 -1.</_>
        <_>9 4 2 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 2 2 3 -1.</_>
        <_>13 3 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 5 4 2 -1.</_>
        <_>7 5 1 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 6 3 4 -1.</_>
        <_>8 6 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 3 3 -1.</_>
        <_>1 1 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 6 1 8 -1.</_>
        <_>7 12 1 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 10 5 1 -1.</_>
        <_>11 13 1 1 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 6 7 -1.</_>
        <_>10 4 2 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 3 8 5 -1.</_>
        <_>8 3 4 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 2 3 -1.</_>
        <_>1 1 1 1 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 4 3 -1.</_>
        <_>7 14 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 10 3 3 -1.</_>
        <_>14 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 4 3 -1.</_>
        <_>7 15 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 17 5 3 -1.</_>
        <_>8 18 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 1 1 2 -1.</_>
        <_>18 0 1 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 1 3 -1.</_>
        <_>4 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 9 2 3 -1.</_>
        <_>9 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 4 2 3 -1.</_>
        <_>14 5 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 7 1 9 -1.</_>
        <_>15 5 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 10 2 2 -1.</_>
        <_>4 12 1 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 8 1 6 -1.</_>
        <_>7 12 3 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 1 5 6 -1.</_>
        <_>4 2 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 12 10 3 -1.</_>
        <_>5 13 10 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 0 6 5 -1.</_>
        <_>7 4 5 1 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 18 6 2 -1.</_>
        <_>9 18 3 1 2.</_>
        <_>12 19 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 3 4 16 -1.</_>
        <_>0 4 2 16 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 1 12 -1.</_>
        <_>1 0 1 12 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 5 6 1 -1.</_>
        <_>9 17 2 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 2 6 15 -1.</_>
        <_>9 3 2 15 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 1 3 6 -1.</_>
        <_>12 2 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 7 1 9 -1.</_>
        <_>5 2 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 8 12 6 -1.</_>
        <_>3 8 6 3 2.</_>
        <_>9 11 6 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 8 2 12 -1.</_>
        <_>9 10 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 2 2 3 -1.</_>
        <_>2 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 7 6 -1.</_>
        <_>11 4 1 7 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 6 4 6 -1.</_>
        <_>5 16 3 1 8.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 13 3 3 -1.</_>
        <_>4 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 2 3 -1.</_>
        <_>9 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 10 2 6 -1.</_>
        <_>12 12 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 4 7 -1.</_>
        <_>8 4 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 15 3 2 -1.</_>
        <_>4 19 1 1 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 0 5 4 -1.</_>
        <_>10 0 1 1 20.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 1 3 -1.</_>
        <_>4 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 10 3 9 -1.</_>
        <_>11 14 3 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 7 5 4 -1.</_>
        <_>5 9 4 1 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 15 2 3 -1.</_>
        <_>9 16 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 10 2 1 -1.</_>
        <_>3 9 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 3 1 5 -1.</_>
        <_>18 4 1 1 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 0 4 2 -1.</_>
        <_>9 0 2 1 2.</_>
        <_>11 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 0 5 18 -1.</_>
        <_>19 0 1 18 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 18 1 1 -1.</_>
        <_>12 19 1 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 2 4 -1.</_>
        <_>9 4 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 2 3 -1.</_>
        <_>8 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 8 9 3 -1.</_>
        <_>7 8 1 3 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 5 3 -1.</_>
        <_>8 14 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 1 4 5 -1.</_>
        <_>12 1 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 7 12 6 -1.</_>
        <_>6 5 6 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 8 2 2 -1.</_>
        <_>17 9 2 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 2 8 -1.</_>
        <_>9 11 1 4 2.</_>
        <_>10 15 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 5 2 3 -1.</_>
        <_>11 14 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 12 3 3 -1.</_>
        <_>14 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 4 3 -1.</_>
        <_>4 4 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 10 2 3 -1.</_>
        <_>16 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 12 7 -1.</_>
        <_>7 5 7 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 9 9 4 -1.</_>
        <_>11 10 2 2 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 5 5 6 -1.</_>
        <_>9 5 1 6 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 4 6 4 -1.</_>
        <_>8 5 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 4 2 -1.</_>
        <_>7 0 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 16 15 4 -1.</_>
        <_>3 19 1 1 60.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 16 5 2 -1.</_>
        <_>4 18 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 5 1 3 -1.</_>
        <_>15 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 3 2 3 -1.</_>
        <_>5 4 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 14 1 3 -1.</_>
        <_>11 15 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 6 3 2 -1.</_>
        <_>1 4 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 18 16 -1.</_>
        <_>10 0 9 16 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 16 6 -1.</_>
        <_>2 0 8 3 2.</_>
        <_>10 3 8 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 1 4 3 -1.</_>
        <_>11 2 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 15 3 3 -1.</_>
        <_>3 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 4 2 5 -1.</_>
        <_>9 2 1 1 10.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 2 3 4 -1.</_>
        <_>5 2 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 15 6 2 -1.</_>
        <_>5 15 3 1 2.</_>
        <_>8 16 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 13 2 6 -1.</_>
        <_>9 13 1 3 2.</_>
        <_>10 16 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 10 3 9 -1.</_>
        <_>2 17 3 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 18 3 -1.</_>
        <_>7 0 6 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 0 4 6 -1.</_>
        <_>16 2 4 1 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 6 3 6 -1.</_>
        <_>10 6 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 17 3 3 -1.</_>
        <_>11 17 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 6 7 -1.</_>
        <_>10 4 2 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 16 2 3 -1.</_>
        <_>9 17 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 8 5 1 -1.</_>
        <_>8 7 5 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 16 8 2 -1.</_>
        <_>9 16 4 1 2.</_>
        <_>13 17 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 0 2 1 -1.</_>
        <_>3 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 7 1 2 -1.</_>
        <_>9 8 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 2 1 -1.</_>
        <_>4 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 10 4 9 -1.</_>
        <_>11 13 4 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 13 1 3 -1.</_>
        <_>8 14 3 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 16 1 1 -1.</_>
        <_>17 14 1 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 14 2 1 -1.</_>
        <_>15 16 2 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 10 6 8 -1.</_>
        <_>5 14 4 2 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 1 2 -1.</_>
        <_>8 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 6 2 2 -1.</_>
        <_>12 6 1 1 2.</_>
        <_>13 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 18 12 2 -1.</_>
        <_>8 18 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 0 8 3 -1.</_>
        <_>18 0 1 1 24.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 14 6 6 -1.</_>
        <_>14 14 3 3 2.</_>
        <_>17 17 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 0 3 2 -1.</_>
        <_>13 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 1 2 1 -1.</_>
        <_>15 0 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 3 2 -1.</_>
        <_>11 5 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 9 2 3 -1.</_>
        <_>2 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 12 3 -1.</_>
        <_>13 4 1 6 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 2 4 1 -1.</_>
        <_>10 2 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 14 1 3 -1.</_>
        <_>7 15 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 8 2 3 -1.</_>
        <_>13 7 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 3 2 3 -1.</_>
        <_>13 4 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 3 18 2 -1.</_>
        <_>6 3 9 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 3 3 10 -1.</_>
        <_>0 9 2 3 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 10 3 3 -1.</_>
        <_>3 11 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 10 2 3 -1.</_>
        <_>4 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 3 3 -1.</_>
        <_>8 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 5 2 2 -1.</_>
        <_>2 5 1 1 2.</_>
        <_>3 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 15 2 2 -1.</_>
        <_>6 15 1 1 2.</_>
        <_>7 16 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 2 4 4 -1.</_>
        <_>6 2 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 12 2 3 -1.</_>
        <_>3 13 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 3 4 3 -1.</_>
        <_>12 4 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 8 2 1 -1.</_>
        <_>13 8 1 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 1 4 2 -1.</_>
        <_>8 1 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 16 4 3 -1.</_>
        <_>13 17 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 16 2 4 -1.</_>
        <_>3 16 1 2 2.</_>
        <_>4 18 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 1 3 15 -1.</_>
        <_>18 1 1 15 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 0 1 1 -1.</_>
        <_>14 0 1 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 1 11 4 -1.</_>
        <_>4 3 11 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 2 1 -1.</_>
        <_>9 6 2 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 3 3 -1.</_>
        <_>9 5 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 5 1 3 -1.</_>
        <_>13 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 6 7 -1.</_>
        <_>7 4 2 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 3 4 6 -1.</_>
        <_>7 3 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 16 3 3 -1.</_>
        <_>13 17 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 2 6 8 -1.</_>
        <_>0 5 4 2 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 6 10 3 -1.</_>
        <_>0 8 10 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 3 3 -1.</_>
        <_>9 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 5 3 6 -1.</_>
        <_>0 6 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 2 3 5 -1.</_>
        <_>11 1 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 2 3 3 -1.</_>
        <_>5 3 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 13 2 3 -1.</_>
        <_>15 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 3 3 8 -1.</_>
        <_>9 2 1 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 14 6 6 -1.</_>
        <_>13 14 3 3 2.</_>
        <_>16 17 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 5 2 -1.</_>
        <_>5 1 1 1 10.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 4 4 -1.</_>
        <_>13 0 1 4 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 12 3 6 -1.</_>
        <_>6 14 2 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 12 4 3 -1.</_>
        <_>5 13 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 0 6 9 -1.</_>
        <_>14 3 6 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 14 2 3 -1.</_>
        <_>10 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 16 3 2 -1.</_>
        <_>15 19 1 1 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 0 3 2 -1.</_>
        <_>16 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 18 12 1 -1.</_>
        <_>9 18 2 1 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 12 1 3 -1.</_>
        <_>12 13 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 1 3 -1.</_>
        <_>5 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 4 4 3 -1.</_>
        <_>3 5 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 14 2 1 -1.</_>
        <_>15 15 1 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 12 16 6 -1.</_>
        <_>0 19 16 1 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 10 4 1 -1.</_>
        <_>11 13 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 11 6 8 -1.</_>
        <_>9 11 1 2 24.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 13 1 3 -1.</_>
        <_>12 14 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 12 3 3 -1.</_>
        <_>2 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 16 6 4 -1.</_>
        <_>0 16 3 2 2.</_>
        <_>3 18 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 7 2 3 -1.</_>
        <_>14 8 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 6 3 1 -1.</_>
        <_>6 7 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 18 2 1 -1.</_>
        <_>7 18 1 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 8 1 1 -1.</_>
        <_>17 4 1 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 6 2 2 -1.</_>
        <_>6 6 1 1 2.</_>
        <_>7 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 10 2 2 -1.</_>
        <_>7 10 1 1 2.</_>
        <_>8 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 17 2 3 -1.</_>
        <_>8 17 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 6 4 2 -1.</_>
        <_>7 6 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 2 12 1 -1.</_>
        <_>0 0 1 1 12.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 2 2 -1.</_>
        <_>1 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 4 3 6 -1.</_>
        <_>11 4 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 2 2 -1.</_>
        <_>0 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 10 3 1 -1.</_>
        <_>11 10 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 6 2 -1.</_>
        <_>13 5 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 9 1 2 -1.</_>
        <_>11 10 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 13 12 4 -1.</_>
        <_>6 14 12 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 2 8 -1.</_>
        <_>8 12 1 4 2.</_>
        <_>9 16 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 6 1 3 -1.</_>
        <_>5 8 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 9 2 4 -1.</_>
        <_>11 2 1 1 8.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 9 3 1 -1.</_>
        <_>2 10 3 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 11 3 4 -1.</_>
        <_>13 12 3 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 8 2 2 -1.</_>
        <_>9 9 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 12 2 3 -1.</_>
        <_>9 13 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 4 2 -1.</_>
        <_>6 0 2 1 2.</_>
        <_>8 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 17 5 3 -1.</_>
        <_>13 18 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 18 2 1 -1.</_>
        <_>12 18 1 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 14 4 6 -1.</_>
        <_>13 14 2 3 2.</_>
        <_>15 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 9 3 2 -1.</_>
        <_>15 9 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 6 2 2 -1.</_>
        <_>14 6 1 1 2.</_>
        <_>15 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 1 5 4 -1.</_>
        <_>4 3 5 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 8 6 3 -1.</_>
        <_>12 8 1 3 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 13 8 -1.</_>
        <_>4 7 13 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 4 3 5 -1.</_>
        <_>0 2 3 1 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 6 6 4 -1.</_>
        <_>11 8 3 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 2 7 4 -1.</_>
        <_>9 4 7 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 7 2 8 -1.</_>
        <_>9 9 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 8 4 1 -1.</_>
        <_>5 8 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 6 2 -1.</_>
        <_>6 0 3 1 2.</_>
        <_>9 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 1 8 2 -1.</_>
        <_>14 0 4 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 9 1 2 -1.</_>
        <_>8 10 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 0 1 2 -1.</_>
        <_>13 0 1 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 10 5 3 -1.</_>
        <_>7 11 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 10 3 3 -1.</_>
        <_>19 3 1 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 5 2 3 -1.</_>
        <_>10 5 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 5 8 3 -1.</_>
        <_>12 5 1 3 8.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 13 3 7 -1.</_>
        <_>10 13 1 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 14 2 1 -1.</_>
        <_>2 13 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 1 3 4 -1.</_>
        <_>14 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 14 2 2 -1.</_>
        <_>6 14 1 1 2.</_>
        <_>7 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 7 7 4 -1.</_>
        <_>8 7 1 4 7.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 10 5 1 -1.</_>
        <_>8 13 1 1 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 2 3 -1.</_>
        <_>8 13 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 8 3 8 -1.</_>
        <_>16 17 2 1 12.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 9 2 3 -1.</_>
        <_>16 18 1 1 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 11 1 2 -1.</_>
        <_>11 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 9 3 2 -1.</_>
        <_>15 9 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 12 4 7 -1.</_>
        <_>9 17 1 2 14.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 4 15 8 -1.</_>
        <_>2 6 15 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 9 3 8 -1.</_>
        <_>19 10 1 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 17 2 2 -1.</_>
        <_>14 11 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 4 3 -1.</_>
        <_>0 0 1 1 12.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 7 1 6 -1.</_>
        <_>17 15 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 2 3 -1.</_>
        <_>11 6 3 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 14 2 1 -1.</_>
        <_>2 12 1 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 1 2 6 -1.</_>
        <_>19 0 1 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 11 3 2 -1.</_>
        <_>16 14 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 14 2 2 -1.</_>
        <_>13 14 1 1 2.</_>
        <_>14 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 5 2 4 -1.</_>
        <_>18 6 2 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 0 4 5 -1.</_>
        <_>19 0 1 4 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 1 2 1 -1.</_>
        <_>17 0 2 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 2 8 -1.</_>
        <_>0 0 1 2 8.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 18 20 2 -1.</_>
        <_>7 19 2 1 20.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 5 1 6 -1.</_>
        <_>10 5 3 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 6 3 1 -1.</_>
        <_>7 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>19 12 1 8 -1.</_>
        <_>17 8 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 5 4 2 -1.</_>
        <_>14 5 1 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 2 3 2 -1.</_>
        <_>15 3 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 8 4 3 -1.</_>
        <_>11 13 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 4 1 -1.</_>
        <_>7 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 7 3 3 -1.</_>
        <_>8 8 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 11 2 2 -1.</_>
        <_>11 11 1 1 2.</_>
        <_>12 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 2 20 6 -1.</_>
        <_>5 2 10 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 6 4 2 -1.</_>
        <_>12 6 1 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 6 4 3 -1.</_>
        <_>16 6 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 11 1 2 -1.</_>
        <_>17 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 17 2 1 -1.</_>
        <_>4 16 2 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 6 4 3 -1.</_>
        <_>16 5 1 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 4 5 3 -1.</_>
        <_>12 5 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 9 3 -1.</_>
        <_>7 5 9 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 2 3 -1.</_>
        <_>9 6 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 17 2 2 -1.</_>
        <_>2 17 1 1 2.</_>
        <_>3 18 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 5 7 -1.</_>
        <_>12 13 1 7 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 4 3 -1.</_>
        <_>4 0 1 1 12.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 2 3 3 -1.</_>
        <_>12 3 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 10 2 2 -1.</_>
        <_>14 17 2 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 1 3 4 -1.</_>
        <_>12 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 15 7 3 -1.</_>
        <_>6 16 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 11 3 1 -1.</_>
        <_>8 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 3 3 -1.</_>
        <_>8 6 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 8 9 -1.</_>
        <_>8 0 4 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 5 8 10 -1.</_>
        <_>14 9 2 2 20.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 12 8 3 -1.</_>
        <_>6 13 8 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 6 8 9 -1.</_>
        <_>3 8 3 4 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 1 10 6 -1.</_>
        <_>5 4 10 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 16 2 3 -1.</_>
        <_>9 17 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 0 2 6 -1.</_>
        <_>17 2 2 6 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 4 3 3 -1.</_>
        <_>13 5 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 12 4 6 -1.</_>
        <_>6 14 2 2 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 15 4 2 -1.</_>
        <_>10 15 2 1 2.</_>
        <_>12 16 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 2 8 -1.</_>
        <_>1 1 2 8 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 9 2 6 -1.</_>
        <_>19 11 1 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 3 3 3 -1.</_>
        <_>13 4 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 2 3 -1.</_>
        <_>7 15 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 2 4 3 -1.</_>
        <_>12 3 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 11 4 3 -1.</_>
        <_>4 10 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 14 1 3 -1.</_>
        <_>10 15 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 6 3 -1.</_>
        <_>15 11 1 1 18.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 0 1 2 -1.</_>
        <_>17 1 1 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 8 4 12 -1.</_>
        <_>13 14 1 6 8.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 8 1 6 -1.</_>
        <_>15 3 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 5 4 3 -1.</_>
        <_>8 5 1 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 12 1 8 -1.</_>
        <_>3 10 1 8 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 3 3 -1.</_>
        <_>8 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 14 2 5 -1.</_>
        <_>4 18 1 2 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 2 3 8 -1.</_>
        <_>0 4 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 3 6 8 -1.</_>
        <_>11 3 1 8 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 1 4 1 -1.</_>
        <_>10 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 5 5 1 -1.</_>
        <_>10 17 1 1 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 11 3 2 -1.</_>
        <_>2 11 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 8 10 6 -1.</_>
        <_>4 8 5 3 2.</_>
        <_>9 11 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 3 7 12 -1.</_>
        <_>6 10 7 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 17 6 3 -1.</_>
        <_>14 19 2 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 6 12 10 -1.</_>
        <_>5 6 6 5 2.</_>
        <_>11 11 6 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 13 2 1 -1.</_>
        <_>15 14 1 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 12 1 2 -1.</_>
        <_>7 16 1 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 13 4 3 -1.</_>
        <_>6 14 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 13 5 3 -1.</_>
        <_>7 14 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 7 1 2 -1.</_>
        <_>5 8 1 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 0 3 2 -1.</_>
        <_>2 1 1 1 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 11 3 8 -1.</_>
        <_>12 13 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 6 6 3 -1.</_>
        <_>6 7 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 1 3 4 -1.</_>
        <_>4 2 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 10 6 4 -1.</_>
        <_>1 11 6 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 7 8 6 -1.</_>
        <_>4 7 1 6 8.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 6 6 5 -1.</_>
        <_>8 6 2 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 9 6 3 -1.</_>
        <_>11 9 2 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 10 1 6 -1.</_>
        <_>11 17 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 11 2 1 -1.</_>
        <_>15 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 3 2 -1.</_>
        <_>7 0 1 1 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 2 2 -1.</_>
        <_>8 15 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 0 8 10 -1.</_>
        <_>8 2 10 1 8.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 2 2 6 -1.</_>
        <_>17 3 3 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 4 3 -1.</_>
        <_>4 5 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 6 4 5 -1.</_>
        <_>9 6 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 10 7 2 -1.</_>
        <_>6 4 1 2 7.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 2 2 -1.</_>
        <_>6 1 1 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 9 6 2 -1.</_>
        <_>7 9 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 4 3 -1.</_>
        <_>8 12 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 10 1 3 -1.</_>
        <_>10 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 9 2 3 -1.</_>
        <_>9 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 12 1 6 -1.</_>
        <_>9 15 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 12 3 3 -1.</_>
        <_>3 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 11 2 3 -1.</_>
        <_>15 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 2 3 8 -1.</_>
        <_>0 4 4 1 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 3 3 -1.</_>
        <_>4 4 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 6 4 6 -1.</_>
        <_>10 6 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 8 12 1 -1.</_>
        <_>7 7 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 6 12 6 -1.</_>
        <_>7 5 6 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 17 2 1 -1.</_>
        <_>13 16 2 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 6 2 3 -1.</_>
        <_>9 7 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 5 1 3 -1.</_>
        <_>14 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 18 3 2 -1.</_>
        <_>4 17 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 4 14 7 -1.</_>
        <_>5 5 7 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 3 2 2 -1.</_>
        <_>15 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 4 5 -1.</_>
        <_>7 0 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 15 1 3 -1.</_>
        <_>9 16 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 15 4 3 -1.</_>
        <_>8 16 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 9 3 3 -1.</_>
        <_>2 10 1 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 19 12 1 -1.</_>
        <_>8 19 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 6 2 2 -1.</_>
        <_>14 7 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 3 4 3 -1.</_>
        <_>9 4 1 1 12.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 3 2 3 -1.</_>
        <_>5 4 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 12 7 6 -1.</_>
        <_>9 17 1 3 14.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 9 2 4 -1.</_>
        <_>17 11 1 1 8.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 13 3 1 -1.</_>
        <_>15 15 3 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 3 8 6 -1.</_>
        <_>1 5 8 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 1 20 4 -1.</_>
        <_>0 1 10 2 2.</_>
        <_>10 3 10 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 8 5 -1.</_>
        <_>9 4 4 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 17 4 1 -1.</_>
        <_>13 16 4 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 10 8 3 -1.</_>
        <_>5 11 8 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 2 3 4 -1.</_>
        <_>9 2 1 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 17 2 2 -1.</_>
        <_>16 17 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 1 20 8 -1.</_>
        <_>6 3 8 1 20.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 18 2 1 -1.</_>
        <_>7 18 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 18 15 1 -1.</_>
        <_>6 18 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 6 1 2 -1.</_>
        <_>15 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 12 2 1 -1.</_>
        <_>11 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 6 2 4 -1.</_>
        <_>10 7 2 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 9 3 3 -1.</_>
        <_>1 10 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 2 4 1 -1.</_>
        <_>15 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 2 2 -1.</_>
        <_>5 5 1 1 2.</_>
        <_>6 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 16 2 -1.</_>
        <_>7 0 8 4 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 0 3 3 -1.</_>
        <_>15 1 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 8 6 -1.</_>
        <_>6 3 4 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 2 4 2 -1.</_>
        <_>8 2 1 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 13 1 4 -1.</_>
        <_>3 15 2 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 11 2 2 -1.</_>
        <_>10 11 1 1 2.</_>
        <_>11 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 13 2 3 -1.</_>
        <_>12 5 3 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 14 2 2 -1.</_>
        <_>6 14 1 1 2.</_>
        <_>7 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 5 1 3 -1.</_>
        <_>6 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 18 1 2 -1.</_>
        <_>7 18 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 0 4 2 -1.</_>
        <_>11 0 2 1 2.</_>
        <_>13 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 15 4 3 -1.</_>
        <_>13 16 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 2 3 1 -1.</_>
        <_>4 1 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 3 5 1 -1.</_>
        <_>14 5 1 1 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 6 2 3 -1.</_>
        <_>4 7 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 9 1 3 -1.</_>
        <_>3 10 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 3 2 3 -1.</_>
        <_>14 4 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 7 4 3 -1.</_>
        <_>1 7 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 3 4 -1.</_>
        <_>10 14 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 10 2 2 -1.</_>
        <_>8 10 1 1 2.</_>
        <_>9 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 0 4 2 -1.</_>
        <_>11 0 2 1 2.</_>
        <_>13 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 10 2 3 -1.</_>
        <_>17 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 6 6 6 -1.</_>
        <_>12 6 2 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 11 3 1 -1.</_>
        <_>13 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 8 2 2 -1.</_>
        <_>6 8 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 10 2 2 -1.</_>
        <_>12 10 1 1 2.</_>
        <_>13 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 6 4 -1.</_>
        <_>8 6 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 14 2 2 -1.</_>
        <_>6 14 1 1 2.</_>
        <_>7 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 12 1 2 -1.</_>
        <_>19 19 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 2 6 -1.</_>
        <_>9 14 1 3 2.</_>
        <_>10 17 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 8 20 3 -1.</_>
        <_>0 9 20 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 4 3 -1.</_>
        <_>9 5 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 13 3 3 -1.</_>
        <_>14 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 12 6 2 -1.</_>
        <_>4 12 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 11 3 1 -1.</_>
        <_>7 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 9 7 3 -1.</_>
        <_>7 10 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 1 3 -1.</_>
        <_>8 15 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 3 5 8 -1.</_>
        <_>19 10 1 1 40.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 5 6 2 -1.</_>
        <_>12 5 1 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 3 8 6 -1.</_>
        <_>10 3 4 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 0 12 3 -1.</_>
        <_>19 0 1 1 36.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 4 2 -1.</_>
        <_>5 0 2 1 2.</_>
        <_>7 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 4 2 -1.</_>
        <_>11 5 1 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 4 2 -1.</_>
        <_>5 0 2 1 2.</_>
        <_>7 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 3 2 1 -1.</_>
        <_>19 0 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 16 1 1 -1.</_>
        <_>4 14 1 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 3 3 4 -1.</_>
        <_>13 3 1 2 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 1 3 3 -1.</_>
        <_>13 1 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 17 5 3 -1.</_>
        <_>3 18 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 11 2 1 -1.</_>
        <_>13 10 1 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 1 3 -1.</_>
        <_>4 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 11 3 3 -1.</_>
        <_>3 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 14 9 3 -1.</_>
        <_>5 15 9 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 14 1 3 -1.</_>
        <_>11 15 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 15 3 1 -1.</_>
        <_>4 16 3 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 2 3 -1.</_>
        <_>15 18 1 1 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 17 1 2 -1.</_>
        <_>15 16 2 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 4 11 4 -1.</_>
        <_>6 5 11 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 1 3 4 -1.</_>
        <_>11 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 14 4 6 -1.</_>
        <_>2 14 2 3 2.</_>
        <_>4 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 13 1 3 -1.</_>
        <_>11 14 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 10 6 4 -1.</_>
        <_>12 13 1 3 8.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 5 1 -1.</_>
        <_>3 0 1 1 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 2 8 -1.</_>
        <_>0 0 1 1 16.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 2 6 -1.</_>
        <_>9 14 1 3 2.</_>
        <_>10 17 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 15 3 3 -1.</_>
        <_>9 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 16 4 4 -1.</_>
        <_>2 16 2 2 2.</_>
        <_>4 18 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 9 3 4 -1.</_>
        <_>2 15 2 1 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 0 7 3 -1.</_>
        <_>8 1 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 18 8 2 -1.</_>
        <_>3 18 4 1 2.</_>
        <_>7 19 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 1 11 3 -1.</_>
        <_>5 2 11 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 4 2 -1.</_>
        <_>0 1 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 1 9 3 -1.</_>
        <_>6 2 9 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 3 2 -1.</_>
        <_>1 0 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 4 3 -1.</_>
        <_>8 6 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 6 3 -1.</_>
        <_>7 6 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 19 18 1 -1.</_>
        <_>13 19 1 1 18.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 9 2 3 -1.</_>
        <_>17 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 15 3 3 -1.</_>
        <_>3 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 12 6 8 -1.</_>
        <_>13 12 3 4 2.</_>
        <_>16 16 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 0 2 2 -1.</_>
        <_>13 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 10 2 2 -1.</_>
        <_>6 10 1 1 2.</_>
        <_>7 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 1 8 -1.</_>
        <_>8 2 1 1 8.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 8 4 -1.</_>
        <_>8 4 2 4 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 12 1 -1.</_>
        <_>7 0 6 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 4 6 4 -1.</_>
        <_>12 12 2 1 12.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 1 19 14 -1.</_>
        <_>0 4 19 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 2 5 11 -1.</_>
        <_>10 1 1 1 55.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 7 5 3 -1.</_>
        <_>8 8 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 6 4 -1.</_>
        <_>9 15 4 1 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 8 12 4 -1.</_>
        <_>7 9 3 1 16.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 5 3 -1.</_>
        <_>7 5 1 3 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 16 9 1 -1.</_>
        <_>0 19 9 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 2 13 2 -1.</_>
        <_>3 3 13 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 5 3 4 -1.</_>
        <_>17 6 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 11 5 4 -1.</_>
        <_>8 11 2 2 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 15 3 1 -1.</_>
        <_>5 15 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 2 1 6 -1.</_>
        <_>4 4 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 14 1 3 -1.</_>
        <_>12 15 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 10 8 3 -1.</_>
        <_>5 13 8 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 14 3 3 -1.</_>
        <_>14 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 14 2 2 -1.</_>
        <_>13 14 1 1 2.</_>
        <_>14 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 12 1 3 -1.</_>
        <_>9 13 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 3 3 -1.</_>
        <_>8 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 3 3 2 -1.</_>
        <_>14 3 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 4 1 3 -1.</_>
        <_>15 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 7 3 1 -1.</_>
        <_>11 8 3 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 13 2 2 -1.</_>
        <_>17 10 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 8 9 3 -1.</_>
        <_>6 8 1 3 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 11 3 3 -1.</_>
        <_>2 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 2 2 -1.</_>
        <_>4 5 1 1 2.</_>
        <_>5 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 7 2 6 -1.</_>
        <_>18 13 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 4 3 6 -1.</_>
        <_>2 5 2 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 18 15 -1.</_>
        <_>8 3 3 3 30.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 1 10 1 -1.</_>
        <_>14 1 2 1 5.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 0 4 2 -1.</_>
        <_>6 0 1 1 8.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 7 4 1 -1.</_>
        <_>6 7 2 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 11 2 8 -1.</_>
        <_>17 8 2 8 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 9 2 1 -1.</_>
        <_>16 10 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 0 2 1 -1.</_>
        <_>3 0 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 16 2 -1.</_>
        <_>5 0 8 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 3 6 5 -1.</_>
        <_>7 3 3 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 18 1 2 -1.</_>
        <_>11 16 1 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 17 2 3 -1.</_>
        <_>8 18 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 8 6 1 -1.</_>
        <_>14 8 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 8 1 2 -1.</_>
        <_>13 8 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 14 2 2 -1.</_>
        <_>2 16 1 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 0 1 2 -1.</_>
        <_>18 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 0 1 2 -1.</_>
        <_>18 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 10 3 1 -1.</_>
        <_>12 10 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 0 3 5 -1.</_>
        <_>10 0 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 6 2 2 -1.</_>
        <_>3 6 1 1 2.</_>
        <_>4 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 6 7 6 -1.</_>
        <_>10 5 1 7 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 17 7 3 -1.</_>
        <_>13 18 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 10 3 4 -1.</_>
        <_>3 18 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 0 3 2 -1.</_>
        <_>17 0 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 1 3 -1.</_>
        <_>5 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 3 4 -1.</_>
        <_>9 14 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 7 4 5 -1.</_>
        <_>8 0 4 5 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 3 4 3 -1.</_>
        <_>3 4 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 4 3 3 -1.</_>
        <_>3 5 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 12 4 3 -1.</_>
        <_>14 13 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 10 12 6 -1.</_>
        <_>9 11 2 3 12.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 1 3 8 -1.</_>
        <_>1 10 1 1 24.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 1 4 2 -1.</_>
        <_>10 8 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 9 2 3 -1.</_>
        <_>15 5 1 1 6.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 3 3 -1.</_>
        <_>5 3 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 14 2 2 -1.</_>
        <_>12 14 1 1 2.</_>
        <_>13 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 2 20 12 -1.</_>
        <_>0 2 10 6 2.</_>
        <_>10 8 10 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 11 9 2 -1.</_>
        <_>13 13 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 9 2 2 -1.</_>
        <_>11 9 1 1 2.</_>
        <_>12 10 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 4 5 4 -1.</_>
        <_>8 5 5 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 12 3 6 -1.</_>
        <_>5 14 3 3 2.</_></rects>
      <tilted>0</tilted></_></features></cascade>
</opencv_storage>
