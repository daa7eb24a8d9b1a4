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
  <stageNum>17</stageNum>
  <stages>
    <!-- stage 0 -->
    <_>
      <maxWeakCount>6</maxWeakCount>
      <stageThreshold>8.25903952e-01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>0 -1 0 -1.25472927e-02</internalNodes>
          <leafValues>1.05968940e+00 -1.05968940e+00</leafValues></_>
        <_>
          <internalNodes>0 -1 1 1.88703500e-02</internalNodes>
          <leafValues>-1.02536571e+00 1.02536571e+00</leafValues></_>
        <_>
          <internalNodes>0 -1 2 5.34402207e-02</internalNodes>
          <leafValues>-8.97861898e-01 8.97861898e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3 1.15780197e-02</internalNodes>
          <leafValues>-1.02710700e+00 1.02710700e+00</leafValues></_>
        <_>
          <internalNodes>0 -1 4 1.68430805e-02</internalNodes>
          <leafValues>-1.69853771e+00 1.69853771e+00</leafValues></_>
        <_>
          <internalNodes>0 -1 5 1.36924595e-01</internalNodes>
          <leafValues>1.03620255e+00 -1.03620255e+00</leafValues></_></weakClassifiers></_>
    <!-- stage 1 -->
    <_>
      <maxWeakCount>19</maxWeakCount>
      <stageThreshold>-8.87148321e-01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>0 -1 6 4.82293405e-02</internalNodes>
          <leafValues>7.71515310e-01 -7.71515310e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 7 1.15439855e-02</internalNodes>
          <leafValues>-9.37887073e-01 9.37887073e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 8 6.83060521e-03</internalNodes>
          <leafValues>-5.68223655e-01 5.68223655e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 9 7.42910616e-03</internalNodes>
          <leafValues>-7.93021202e-01 7.93021202e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 10 5.18141035e-03</internalNodes>
          <leafValues>-6.03622139e-01 6.03622139e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 11 5.89103531e-03</internalNodes>
          <leafValues>-7.69008219e-01 7.69008219e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 12 -5.95810870e-03</internalNodes>
          <leafValues>-7.33480692e-01 7.33480692e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 13 9.55297649e-02</internalNodes>
          <leafValues>-9.35200870e-01 9.35200870e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 14 8.21924359e-02</internalNodes>
          <leafValues>-9.31764305e-01 9.31764305e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 15 2.25894828e-03</internalNodes>
          <leafValues>-6.23029232e-01 6.23029232e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 16 9.91056114e-03</internalNodes>
          <leafValues>-5.80626309e-01 5.80626309e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 17 -9.35407504e-02</internalNodes>
          <leafValues>8.28620791e-01 -8.28620791e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 18 -6.83462154e-03</internalNodes>
          <leafValues>8.32160175e-01 -8.32160175e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 19 -3.18590514e-02</internalNodes>
          <leafValues>8.06150198e-01 -8.06150198e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 20 -7.56249577e-03</internalNodes>
          <leafValues>-7.72180319e-01 7.72180319e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 21 8.27829354e-03</internalNodes>
          <leafValues>-5.26422858e-01 5.26422858e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 22 4.39165235e-02</internalNodes>
          <leafValues>-6.75541043e-01 6.75541043e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 23 -8.45614076e-03</internalNodes>
          <leafValues>6.81862175e-01 -6.81862175e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 24 -3.33920820e-03</internalNodes>
          <leafValues>-6.95963621e-01 6.95963621e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 2 -->
    <_>
      <maxWeakCount>31</maxWeakCount>
      <stageThreshold>4.53661060e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>0 -1 25 -1.47358673e-02</internalNodes>
          <leafValues>5.81917286e-01 -5.81917286e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 26 -8.13098103e-02</internalNodes>
          <leafValues>-6.67883873e-01 6.67883873e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 27 5.31733502e-03</internalNodes>
          <leafValues>7.37866282e-01 -7.37866282e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 28 -5.05217630e-03</internalNodes>
          <leafValues>4.26847368e-01 -4.26847368e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 29 -4.92938934e-03</internalNodes>
          <leafValues>5.16408563e-01 -5.16408563e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 30 1.83014162e-02</internalNodes>
          <leafValues>-6.82861865e-01 6.82861865e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 31 -3.95119656e-03</internalNodes>
          <leafValues>5.60413778e-01 -5.60413778e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 32 -1.67031609e-03</internalNodes>
          <leafValues>6.08542383e-01 -6.08542383e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 33 4.66756523e-03</internalNodes>
          <leafValues>-8.02999616e-01 8.02999616e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 34 -2.82152160e-03</internalNodes>
          <leafValues>5.36581635e-01 -5.36581635e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 35 -3.44857154e-03</internalNodes>
          <leafValues>-5.53709924e-01 5.53709924e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 36 3.90853314e-03</internalNodes>
          <leafValues>5.69033146e-01 -5.69033146e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 37 -2.10709542e-01</internalNodes>
          <leafValues>-7.13559449e-01 7.13559449e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 38 -2.10883771e-03</internalNodes>
          <leafValues>6.08596802e-01 -6.08596802e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 39 9.29223597e-02</internalNodes>
          <leafValues>6.92363441e-01 -6.92363441e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 40 5.29185962e-03</internalNodes>
          <leafValues>-7.05614150e-01 7.05614150e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 41 -7.30055850e-03</internalNodes>
          <leafValues>7.68449724e-01 -7.68449724e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 42 2.38463730e-02</internalNodes>
          <leafValues>7.75337577e-01 -7.75337577e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 43 -2.61247391e-03</internalNodes>
          <leafValues>5.59394717e-01 -5.59394717e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 44 5.15332446e-03</internalNodes>
          <leafValues>-5.02630293e-01 5.02630293e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 45 -2.50407279e-01</internalNodes>
          <leafValues>1.03077531e+00 -1.03077531e+00</leafValues></_>
        <_>
          <internalNodes>0 -1 46 1.04968604e-02</internalNodes>
          <leafValues>-7.45843232e-01 7.45843232e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 47 -1.80642062e-03</internalNodes>
          <leafValues>-5.92117071e-01 5.92117071e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 48 -3.36511899e-03</internalNodes>
          <leafValues>5.64906955e-01 -5.64906955e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 49 -1.51929455e-02</internalNodes>
          <leafValues>6.58539474e-01 -6.58539474e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 50 -1.68958143e-03</internalNodes>
          <leafValues>-5.16263664e-01 5.16263664e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 51 1.33747868e-02</internalNodes>
          <leafValues>-5.60306132e-01 5.60306132e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 52 2.68428633e-03</internalNodes>
          <leafValues>6.47790551e-01 -6.47790551e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 53 -5.96177671e-03</internalNodes>
          <leafValues>-6.43332183e-01 6.43332183e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 54 -3.20071401e-03</internalNodes>
          <leafValues>-6.93319619e-01 6.93319619e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 55 -2.05703825e-03</internalNodes>
          <leafValues>-5.24836957e-01 5.24836957e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 3 -->
    <_>
      <maxWeakCount>50</maxWeakCount>
      <stageThreshold>-1.38326979e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>0 -1 56 1.20654196e-01</internalNodes>
          <leafValues>-1.33336261e-01 3.67023140e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 57 4.00841758e-02</internalNodes>
          <leafValues>-2.81811237e-01 1.46080479e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 58 1.04700876e-02</internalNodes>
          <leafValues>-2.23892704e-01 1.71804652e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 59 2.85163373e-02</internalNodes>
          <leafValues>-1.23408467e-01 2.58040398e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 60 -8.72902013e-03</internalNodes>
          <leafValues>9.61402506e-02 -2.55204529e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 61 -4.87190019e-03</internalNodes>
          <leafValues>1.34541705e-01 -1.83599442e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 62 -4.80885137e-05</internalNodes>
          <leafValues>9.94399935e-02 -2.26084888e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 63 7.69869909e-02</internalNodes>
          <leafValues>6.38440698e-02 -3.22425872e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 64 5.86162321e-03</internalNodes>
          <leafValues>-1.08346909e-01 1.90871879e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 65 8.16058647e-03</internalNodes>
          <leafValues>-5.11575043e-02 3.56289446e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 66 -4.79957163e-02</internalNodes>
          <leafValues>2.48902753e-01 -7.23907724e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 67 -1.32636493e-03</internalNodes>
          <leafValues>-3.43515784e-01 5.76521195e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 68 -4.26229369e-03</internalNodes>
          <leafValues>1.61234185e-01 -1.16930701e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 69 -2.10942850e-02</internalNodes>
          <leafValues>-3.54731262e-01 5.26915267e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 70 2.88196513e-03</internalNodes>
          <leafValues>-2.05989614e-01 8.49308372e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 71 8.76921229e-03</internalNodes>
          <leafValues>-5.75865097e-02 3.01797181e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 72 3.48075875e-03</internalNodes>
          <leafValues>5.29162027e-02 -3.44080776e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 73 5.22174779e-03</internalNodes>
          <leafValues>4.48617749e-02 -3.48378718e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 74 -3.52970362e-01</internalNodes>
          <leafValues>3.39906305e-01 -5.19071035e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 75 2.00120397e-02</internalNodes>
          <leafValues>-6.59088492e-02 2.43884265e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 76 -2.13951687e-03</internalNodes>
          <leafValues>8.31927881e-02 -1.95043385e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 77 3.34119075e-03</internalNodes>
          <leafValues>4.38420624e-02 -3.33266020e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 78 7.40195345e-03</internalNodes>
          <leafValues>-6.00611083e-02 2.37233043e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 79 -8.25306028e-03</internalNodes>
          <leafValues>-3.06250930e-01 4.85806279e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 80 -7.82994330e-02</internalNodes>
          <leafValues>-3.56730789e-01 3.33846882e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 81 -5.34629403e-03</internalNodes>
          <leafValues>-4.04739350e-01 3.32003720e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 82 4.00105193e-02</internalNodes>
          <leafValues>3.66955735e-02 -3.34419429e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 83 3.69697157e-03</internalNodes>
          <leafValues>-1.48073494e-01 9.36010852e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 84 -3.60267330e-03</internalNodes>
          <leafValues>-2.77612060e-01 5.02578057e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 85 -4.61560953e-03</internalNodes>
          <leafValues>1.94217861e-01 -6.37878552e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 86 -3.28337774e-03</internalNodes>
          <leafValues>1.92958757e-01 -6.95118234e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 87 4.85059991e-03</internalNodes>
          <leafValues>-5.91621585e-02 2.14846924e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 88 -5.95952896e-03</internalNodes>
          <leafValues>2.17426732e-01 -6.66482821e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 89 -4.88870032e-03</internalNodes>
          <leafValues>-3.11100811e-01 4.40722145e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 90 -1.21794846e-02</internalNodes>
          <leafValues>-4.03101772e-01 3.29356231e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 91 -9.60541144e-03</internalNodes>
          <leafValues>1.01197980e-01 -1.17231131e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 92 1.23241104e-01</internalNodes>
          <leafValues>2.62065455e-02 -4.51378196e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 93 4.45732381e-03</internalNodes>
          <leafValues>3.92975323e-02 -3.01219642e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 94 -3.60958371e-03</internalNodes>
          <leafValues>-3.43244642e-01 3.35532278e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 95 1.05402023e-02</internalNodes>
          <leafValues>3.54220942e-02 -2.89086193e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 96 -3.15813744e-03</internalNodes>
          <leafValues>1.03017457e-01 -1.15194067e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 97 -2.72185337e-02</internalNodes>
          <leafValues>2.51126528e-01 -4.70546931e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 98 3.62104527e-03</internalNodes>
          <leafValues>-7.12161511e-02 1.49996400e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 99 -7.79572725e-02</internalNodes>
          <leafValues>-3.34338665e-01 3.35099697e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 100 -2.58934917e-03</internalNodes>
          <leafValues>-3.11459541e-01 3.36524583e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 101 3.71827930e-02</internalNodes>
          <leafValues>-5.53119853e-02 1.97790265e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 102 -3.00866133e-03</internalNodes>
          <leafValues>1.54117465e-01 -6.35003224e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 103 6.02633785e-03</internalNodes>
          <leafValues>3.37918811e-02 -3.35296154e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 104 -1.15206419e-02</internalNodes>
          <leafValues>2.03088611e-01 -5.86157367e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 105 -4.53237118e-03</internalNodes>
          <leafValues>-2.82589644e-01 3.88580151e-02</leafValues></_></weakClassifiers></_>
    <!-- stage 4 -->
    <_>
      <maxWeakCount>100</maxWeakCount>
      <stageThreshold>-1.17442584e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>0 -1 106 1.20654196e-01</internalNodes>
          <leafValues>-1.33336261e-01 3.67023140e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 107 4.00841758e-02</internalNodes>
          <leafValues>-2.81811237e-01 1.46080479e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 108 1.04700876e-02</internalNodes>
          <leafValues>-2.23892704e-01 1.71804652e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 109 2.85163373e-02</internalNodes>
          <leafValues>-1.23408467e-01 2.58040398e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 110 -8.72902013e-03</internalNodes>
          <leafValues>9.61402506e-02 -2.55204529e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 111 -4.87190019e-03</internalNodes>
          <leafValues>1.34541705e-01 -1.83599442e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 112 -4.80885137e-05</internalNodes>
          <leafValues>9.94399935e-02 -2.26084888e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 113 7.69869909e-02</internalNodes>
          <leafValues>6.38440698e-02 -3.22425872e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 114 5.86162321e-03</internalNodes>
          <leafValues>-1.08346909e-01 1.90871879e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 115 8.16058647e-03</internalNodes>
          <leafValues>-5.11575043e-02 3.56289446e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 116 -4.79957163e-02</internalNodes>
          <leafValues>2.48902753e-01 -7.23907724e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 117 -1.32636493e-03</internalNodes>
          <leafValues>-3.43515784e-01 5.76521195e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 118 -4.26229369e-03</internalNodes>
          <leafValues>1.61234185e-01 -1.16930701e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 119 -2.10942850e-02</internalNodes>
          <leafValues>-3.54731262e-01 5.26915267e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 120 2.88196513e-03</internalNodes>
          <leafValues>-2.05989614e-01 8.49308372e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 121 8.76921229e-03</internalNodes>
          <leafValues>-5.75865097e-02 3.01797181e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 122 3.48075875e-03</internalNodes>
          <leafValues>5.29162027e-02 -3.44080776e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 123 5.22174779e-03</internalNodes>
          <leafValues>4.48617749e-02 -3.48378718e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 124 -3.52970362e-01</internalNodes>
          <leafValues>3.39906305e-01 -5.19071035e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 125 2.00120397e-02</internalNodes>
          <leafValues>-6.59088492e-02 2.43884265e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 126 -2.13951687e-03</internalNodes>
          <leafValues>8.31927881e-02 -1.95043385e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 127 3.34119075e-03</internalNodes>
          <leafValues>4.38420624e-02 -3.33266020e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 128 7.40195345e-03</internalNodes>
          <leafValues>-6.00611083e-02 2.37233043e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 129 -8.25306028e-03</internalNodes>
          <leafValues>-3.06250930e-01 4.85806279e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 130 -7.82994330e-02</internalNodes>
          <leafValues>-3.56730789e-01 3.33846882e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 131 -5.34629403e-03</internalNodes>
          <leafValues>-4.04739350e-01 3.32003720e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 132 4.00105193e-02</internalNodes>
          <leafValues>3.66955735e-02 -3.34419429e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 133 3.69697157e-03</internalNodes>
          <leafValues>-1.48073494e-01 9.36010852e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 134 -3.60267330e-03</internalNodes>
          <leafValues>-2.77612060e-01 5.02578057e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 135 -4.61560953e-03</internalNodes>
          <leafValues>1.94217861e-01 -6.37878552e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 136 -3.28337774e-03</internalNodes>
          <leafValues>1.92958757e-01 -6.95118234e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 137 4.85059991e-03</internalNodes>
          <leafValues>-5.91621585e-02 2.14846924e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 138 -5.95952896e-03</internalNodes>
          <leafValues>2.17426732e-01 -6.66482821e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 139 -4.88870032e-03</internalNodes>
          <leafValues>-3.11100811e-01 4.40722145e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 140 -1.21794846e-02</internalNodes>
          <leafValues>-4.03101772e-01 3.29356231e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 141 -9.60541144e-03</internalNodes>
          <leafValues>1.01197980e-01 -1.17231131e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 142 1.23241104e-01</internalNodes>
          <leafValues>2.62065455e-02 -4.51378196e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 143 4.45732381e-03</internalNodes>
          <leafValues>3.92975323e-02 -3.01219642e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 144 -3.60958371e-03</internalNodes>
          <leafValues>-3.43244642e-01 3.35532278e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 145 1.05402023e-02</internalNodes>
          <leafValues>3.54220942e-02 -2.89086193e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 146 -3.15813744e-03</internalNodes>
          <leafValues>1.03017457e-01 -1.15194067e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 147 -2.72185337e-02</internalNodes>
          <leafValues>2.51126528e-01 -4.70546931e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 148 3.62104527e-03</internalNodes>
          <leafValues>-7.12161511e-02 1.49996400e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 149 -7.79572725e-02</internalNodes>
          <leafValues>-3.34338665e-01 3.35099697e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 150 -2.58934917e-03</internalNodes>
          <leafValues>-3.11459541e-01 3.36524583e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 151 3.71827930e-02</internalNodes>
          <leafValues>-5.53119853e-02 1.97790265e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 152 -3.00866133e-03</internalNodes>
          <leafValues>1.54117465e-01 -6.35003224e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 153 6.02633785e-03</internalNodes>
          <leafValues>3.37918811e-02 -3.35296154e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 154 -1.15206419e-02</internalNodes>
          <leafValues>2.03088611e-01 -5.86157367e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 155 -4.53237118e-03</internalNodes>
          <leafValues>-2.82589644e-01 3.88580151e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 156 -6.10507000e-03</internalNodes>
          <leafValues>-3.71183366e-01 3.01679429e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 157 -1.89448893e-02</internalNodes>
          <leafValues>-2.80343175e-01 3.44865471e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 158 -2.05480568e-02</internalNodes>
          <leafValues>-3.16353083e-01 3.82900909e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 159 -1.10833198e-02</internalNodes>
          <leafValues>2.09719226e-01 -5.39947338e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 160 1.00196470e-02</internalNodes>
          <leafValues>3.03230900e-02 -3.35336298e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 161 -6.57590013e-03</internalNodes>
          <leafValues>-3.76434922e-01 2.54675392e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 162 -1.22421258e-03</internalNodes>
          <leafValues>5.78770004e-02 -1.73367992e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 163 2.44396087e-03</internalNodes>
          <leafValues>-6.12207204e-02 1.68087378e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 164 7.18359509e-03</internalNodes>
          <leafValues>-8.32888782e-02 1.16663307e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 165 6.64360542e-03</internalNodes>
          <leafValues>3.35952118e-02 -3.21063936e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 166 4.28650388e-03</internalNodes>
          <leafValues>3.26128267e-02 -3.15085232e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 167 1.07707694e-01</internalNodes>
          <leafValues>2.72182915e-02 -3.23341429e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 168 -5.27945114e-03</internalNodes>
          <leafValues>2.07821786e-01 -4.53082584e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 169 -2.37534106e-01</internalNodes>
          <leafValues>-2.82031149e-01 4.46553305e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 170 6.01695012e-03</internalNodes>
          <leafValues>-2.60776162e-01 3.52886245e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 171 6.27840171e-03</internalNodes>
          <leafValues>2.92597096e-02 -3.12116325e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 172 1.85267976e-03</internalNodes>
          <leafValues>-5.02212010e-02 2.23260134e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 173 6.68795500e-03</internalNodes>
          <leafValues>3.29584926e-02 -3.21138918e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 174 -5.32972738e-02</internalNodes>
          <leafValues>2.49546096e-01 -3.93085703e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 175 2.06044130e-03</internalNodes>
          <leafValues>-6.03811331e-02 1.47591546e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 176 7.08970148e-03</internalNodes>
          <leafValues>-4.28282470e-02 2.03692228e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 177 -5.51039819e-03</internalNodes>
          <leafValues>1.70119882e-01 -6.09607287e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 178 -3.89738344e-02</internalNodes>
          <leafValues>-2.97988057e-01 3.24491076e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 179 -6.00217655e-03</internalNodes>
          <leafValues>-3.16588372e-01 2.85868887e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 180 4.39837016e-03</internalNodes>
          <leafValues>2.81900968e-02 -2.98260033e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 181 -7.15083927e-02</internalNodes>
          <leafValues>-2.93558836e-01 2.73445155e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 182 -9.39217210e-03</internalNodes>
          <leafValues>-3.69302809e-01 2.45511010e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 183 -6.87631662e-04</internalNodes>
          <leafValues>7.83637315e-02 -1.07475013e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 184 6.80264756e-02</internalNodes>
          <leafValues>-3.06228641e-02 2.93626755e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 185 4.03531268e-03</internalNodes>
          <leafValues>-1.02351882e-01 9.26554352e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 186 3.67812300e-03</internalNodes>
          <leafValues>-4.55207787e-02 1.90849647e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 187 -3.14548146e-03</internalNodes>
          <leafValues>1.51436657e-01 -6.24628253e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 188 3.26736830e-03</internalNodes>
          <leafValues>-8.00435618e-02 1.03462420e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 189 9.09865182e-03</internalNodes>
          <leafValues>2.73609161e-02 -3.30411375e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 190 2.16445290e-02</internalNodes>
          <leafValues>2.80739237e-02 -3.05157781e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 191 3.13983783e-02</internalNodes>
          <leafValues>-5.15277758e-02 1.82188183e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 192 -3.28697711e-02</internalNodes>
          <leafValues>-2.76879936e-01 3.31921615e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 193 -4.01139289e-01</internalNodes>
          <leafValues>3.23614717e-01 -3.16675119e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 194 1.92560464e-01</internalNodes>
          <leafValues>-3.22735608e-02 2.79859900e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 195 -1.46595784e-03</internalNodes>
          <leafValues>8.69784951e-02 -9.48811322e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 196 3.16541735e-03</internalNodes>
          <leafValues>3.74666452e-02 -1.89275146e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 197 -6.91441819e-03</internalNodes>
          <leafValues>2.25188121e-01 -4.00512181e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 198 -2.76725227e-03</internalNodes>
          <leafValues>1.39976829e-01 -6.24524727e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 199 3.54541838e-02</internalNodes>
          <leafValues>3.39327827e-02 -2.84727335e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 200 7.89247546e-03</internalNodes>
          <leafValues>2.89665796e-02 -2.72755027e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 201 1.70390750e-03</internalNodes>
          <leafValues>-6.13738969e-02 1.34455100e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 202 -1.47112995e-01</internalNodes>
          <leafValues>-2.69936740e-01 2.92234402e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 203 8.53747874e-03</internalNodes>
          <leafValues>2.29045954e-02 -3.00907910e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 204 -1.94054842e-03</internalNodes>
          <leafValues>1.36743650e-01 -5.03672883e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 205 2.94979778e-03</internalNodes>
          <leafValues>4.20586504e-02 -1.98456675e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 5 -->
    <_>
      <maxWeakCount>170</maxWeakCount>
      <stageThreshold>-8.51119578e-01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>0 -1 206 1.20654196e-01</internalNodes>
          <leafValues>-1.33336261e-01 3.67023140e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 207 4.00841758e-02</internalNodes>
          <leafValues>-2.81811237e-01 1.46080479e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 208 1.04700876e-02</internalNodes>
          <leafValues>-2.23892704e-01 1.71804652e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 209 2.85163373e-02</internalNodes>
          <leafValues>-1.23408467e-01 2.58040398e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 210 -8.72902013e-03</internalNodes>
          <leafValues>9.61402506e-02 -2.55204529e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 211 -4.87190019e-03</internalNodes>
          <leafValues>1.34541705e-01 -1.83599442e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 212 -4.80885137e-05</internalNodes>
          <leafValues>9.94399935e-02 -2.26084888e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 213 7.69869909e-02</internalNodes>
          <leafValues>6.38440698e-02 -3.22425872e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 214 5.86162321e-03</internalNodes>
          <leafValues>-1.08346909e-01 1.90871879e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 215 8.16058647e-03</internalNodes>
          <leafValues>-5.11575043e-02 3.56289446e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 216 -4.79957163e-02</internalNodes>
          <leafValues>2.48902753e-01 -7.23907724e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 217 -1.32636493e-03</internalNodes>
          <leafValues>-3.43515784e-01 5.76521195e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 218 -4.26229369e-03</internalNodes>
          <leafValues>1.61234185e-01 -1.16930701e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 219 -2.10942850e-02</internalNodes>
          <leafValues>-3.54731262e-01 5.26915267e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 220 2.88196513e-03</internalNodes>
          <leafValues>-2.05989614e-01 8.49308372e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 221 8.76921229e-03</internalNodes>
          <leafValues>-5.75865097e-02 3.01797181e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 222 3.48075875e-03</internalNodes>
          <leafValues>5.29162027e-02 -3.44080776e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 223 5.22174779e-03</internalNodes>
          <leafValues>4.48617749e-02 -3.48378718e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 224 -3.52970362e-01</internalNodes>
          <leafValues>3.39906305e-01 -5.19071035e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 225 2.00120397e-02</internalNodes>
          <leafValues>-6.59088492e-02 2.43884265e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 226 -2.13951687e-03</internalNodes>
          <leafValues>8.31927881e-02 -1.95043385e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 227 3.34119075e-03</internalNodes>
          <leafValues>4.38420624e-02 -3.33266020e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 228 7.40195345e-03</internalNodes>
          <leafValues>-6.00611083e-02 2.37233043e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 229 -8.25306028e-03</internalNodes>
          <leafValues>-3.06250930e-01 4.85806279e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 230 -7.82994330e-02</internalNodes>
          <leafValues>-3.56730789e-01 3.33846882e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 231 -5.34629403e-03</internalNodes>
          <leafValues>-4.04739350e-01 3.32003720e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 232 4.00105193e-02</internalNodes>
          <leafValues>3.66955735e-02 -3.34419429e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 233 3.69697157e-03</internalNodes>
          <leafValues>-1.48073494e-01 9.36010852e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 234 -3.60267330e-03</internalNodes>
          <leafValues>-2.77612060e-01 5.02578057e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 235 -4.61560953e-03</internalNodes>
          <leafValues>1.94217861e-01 -6.37878552e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 236 -3.28337774e-03</internalNodes>
          <leafValues>1.92958757e-01 -6.95118234e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 237 4.85059991e-03</internalNodes>
          <leafValues>-5.91621585e-02 2.14846924e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 238 -5.95952896e-03</internalNodes>
          <leafValues>2.17426732e-01 -6.66482821e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 239 -4.88870032e-03</internalNodes>
          <leafValues>-3.11100811e-01 4.40722145e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 240 -1.21794846e-02</internalNodes>
          <leafValues>-4.03101772e-01 3.29356231e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 241 -9.60541144e-03</internalNodes>
          <leafValues>1.01197980e-01 -1.17231131e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 242 1.23241104e-01</internalNodes>
          <leafValues>2.62065455e-02 -4.51378196e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 243 4.45732381e-03</internalNodes>
          <leafValues>3.92975323e-02 -3.01219642e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 244 -3.60958371e-03</internalNodes>
          <leafValues>-3.43244642e-01 3.35532278e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 245 1.05402023e-02</internalNodes>
          <leafValues>3.54220942e-02 -2.89086193e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 246 -3.15813744e-03</internalNodes>
          <leafValues>1.03017457e-01 -1.15194067e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 247 -2.72185337e-02</internalNodes>
          <leafValues>2.51126528e-01 -4.70546931e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 248 3.62104527e-03</internalNodes>
          <leafValues>-7.12161511e-02 1.49996400e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 249 -7.79572725e-02</internalNodes>
          <leafValues>-3.34338665e-01 3.35099697e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 250 -2.58934917e-03</internalNodes>
          <leafValues>-3.11459541e-01 3.36524583e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 251 3.71827930e-02</internalNodes>
          <leafValues>-5.53119853e-02 1.97790265e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 252 -3.00866133e-03</internalNodes>
          <leafValues>1.54117465e-01 -6.35003224e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 253 6.02633785e-03</internalNodes>
          <leafValues>3.37918811e-02 -3.35296154e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 254 -1.15206419e-02</internalNodes>
          <leafValues>2.03088611e-01 -5.86157367e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 255 -4.53237118e-03</internalNodes>
          <leafValues>-2.82589644e-01 3.88580151e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 256 -6.10507000e-03</internalNodes>
          <leafValues>-3.71183366e-01 3.01679429e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 257 -1.89448893e-02</internalNodes>
          <leafValues>-2.80343175e-01 3.44865471e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 258 -2.05480568e-02</internalNodes>
          <leafValues>-3.16353083e-01 3.82900909e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 259 -1.10833198e-02</internalNodes>
          <leafValues>2.09719226e-01 -5.39947338e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 260 1.00196470e-02</internalNodes>
          <leafValues>3.03230900e-02 -3.35336298e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 261 -6.57590013e-03</internalNodes>
          <leafValues>-3.76434922e-01 2.54675392e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 262 -1.22421258e-03</internalNodes>
          <leafValues>5.78770004e-02 -1.73367992e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 263 2.44396087e-03</internalNodes>
          <leafValues>-6.12207204e-02 1.68087378e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 264 7.18359509e-03</internalNodes>
          <leafValues>-8.32888782e-02 1.16663307e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 265 6.64360542e-03</internalNodes>
          <leafValues>3.35952118e-02 -3.21063936e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 266 4.28650388e-03</internalNodes>
          <leafValues>3.26128267e-02 -3.15085232e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 267 1.07707694e-01</internalNodes>
          <leafValues>2.72182915e-02 -3.23341429e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 268 -5.27945114e-03</internalNodes>
          <leafValues>2.07821786e-01 -4.53082584e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 269 -2.37534106e-01</internalNodes>
          <leafValues>-2.82031149e-01 4.46553305e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 270 6.01695012e-03</internalNodes>
          <leafValues>-2.60776162e-01 3.52886245e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 271 6.27840171e-03</internalNodes>
          <leafValues>2.92597096e-02 -3.12116325e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 272 1.85267976e-03</internalNodes>
          <leafValues>-5.02212010e-02 2.23260134e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 273 6.68795500e-03</internalNodes>
          <leafValues>3.29584926e-02 -3.21138918e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 274 -5.32972738e-02</internalNodes>
          <leafValues>2.49546096e-01 -3.93085703e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 275 2.06044130e-03</internalNodes>
          <leafValues>-6.03811331e-02 1.47591546e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 276 7.08970148e-03</internalNodes>
          <leafValues>-4.28282470e-02 2.03692228e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 277 -5.51039819e-03</internalNodes>
          <leafValues>1.70119882e-01 -6.09607287e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 278 -3.89738344e-02</internalNodes>
          <leafValues>-2.97988057e-01 3.24491076e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 279 -6.00217655e-03</internalNodes>
          <leafValues>-3.16588372e-01 2.85868887e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 280 4.39837016e-03</internalNodes>
          <leafValues>2.81900968e-02 -2.98260033e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 281 -7.15083927e-02</internalNodes>
          <leafValues>-2.93558836e-01 2.73445155e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 282 -9.39217210e-03</internalNodes>
          <leafValues>-3.69302809e-01 2.45511010e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 283 -6.87631662e-04</internalNodes>
          <leafValues>7.83637315e-02 -1.07475013e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 284 6.80264756e-02</internalNodes>
          <leafValues>-3.06228641e-02 2.93626755e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 285 4.03531268e-03</internalNodes>
          <leafValues>-1.02351882e-01 9.26554352e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 286 3.67812300e-03</internalNodes>
          <leafValues>-4.55207787e-02 1.90849647e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 287 -3.14548146e-03</internalNodes>
          <leafValues>1.51436657e-01 -6.24628253e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 288 3.26736830e-03</internalNodes>
          <leafValues>-8.00435618e-02 1.03462420e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 289 9.09865182e-03</internalNodes>
          <leafValues>2.73609161e-02 -3.30411375e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 290 2.16445290e-02</internalNodes>
          <leafValues>2.80739237e-02 -3.05157781e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 291 3.13983783e-02</internalNodes>
          <leafValues>-5.15277758e-02 1.82188183e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 292 -3.28697711e-02</internalNodes>
          <leafValues>-2.76879936e-01 3.31921615e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 293 -4.01139289e-01</internalNodes>
          <leafValues>3.23614717e-01 -3.16675119e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 294 1.92560464e-01</internalNodes>
          <leafValues>-3.22735608e-02 2.79859900e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 295 -1.46595784e-03</internalNodes>
          <leafValues>8.69784951e-02 -9.48811322e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 296 3.16541735e-03</internalNodes>
          <leafValues>3.74666452e-02 -1.89275146e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 297 -6.91441819e-03</internalNodes>
          <leafValues>2.25188121e-01 -4.00512181e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 298 -2.76725227e-03</internalNodes>
          <leafValues>1.39976829e-01 -6.24524727e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 299 3.54541838e-02</internalNodes>
          <leafValues>3.39327827e-02 -2.84727335e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 300 7.89247546e-03</internalNodes>
          <leafValues>2.89665796e-02 -2.72755027e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 301 1.70390750e-03</internalNodes>
          <leafValues>-6.13738969e-02 1.34455100e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 302 -1.47112995e-01</internalNodes>
          <leafValues>-2.69936740e-01 2.92234402e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 303 8.53747874e-03</internalNodes>
          <leafValues>2.29045954e-02 -3.00907910e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 304 -1.94054842e-03</internalNodes>
          <leafValues>1.36743650e-01 -5.03672883e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 305 2.94979778e-03</internalNodes>
          <leafValues>4.20586504e-02 -1.98456675e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 306 5.53243794e-03</internalNodes>
          <leafValues>2.98451148e-02 -3.12279046e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 307 6.04134193e-03</internalNodes>
          <leafValues>2.78684255e-02 -2.88995743e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 308 -1.27592299e-03</internalNodes>
          <leafValues>-2.47492045e-01 3.46671790e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 309 1.12346802e-02</internalNodes>
          <leafValues>1.77016966e-02 -4.12813246e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 310 4.16432507e-03</internalNodes>
          <leafValues>3.90849374e-02 -1.99684754e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 311 -9.59767494e-03</internalNodes>
          <leafValues>1.33687317e-01 -5.61274029e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 312 -8.06614000e-04</internalNodes>
          <leafValues>-1.94170460e-01 3.93159874e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 313 4.20501865e-02</internalNodes>
          <leafValues>2.50377413e-02 -2.98312247e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 314 -5.75094251e-03</internalNodes>
          <leafValues>-3.02541018e-01 2.18795389e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 315 2.45775376e-03</internalNodes>
          <leafValues>-4.71640155e-02 1.60743222e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 316 3.65927629e-02</internalNodes>
          <leafValues>1.63408499e-02 -4.13376421e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 317 -1.91501109e-03</internalNodes>
          <leafValues>1.61770940e-01 -4.65357266e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 318 5.81983477e-03</internalNodes>
          <leafValues>2.24947389e-02 -2.80284345e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 319 1.19556324e-03</internalNodes>
          <leafValues>-4.17724028e-02 1.71996832e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 320 -1.76150515e-03</internalNodes>
          <leafValues>1.09313361e-01 -5.77397756e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 321 -2.93171359e-03</internalNodes>
          <leafValues>-1.93291798e-01 3.14594209e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 322 6.61082217e-04</internalNodes>
          <leafValues>-1.34573191e-01 5.06985188e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 323 -3.62849701e-03</internalNodes>
          <leafValues>4.17888314e-02 -1.47331581e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 324 -5.65253152e-03</internalNodes>
          <leafValues>1.42508611e-01 -4.94647883e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 325 3.64737585e-03</internalNodes>
          <leafValues>-5.45761324e-02 1.26969889e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 326 -9.09413956e-03</internalNodes>
          <leafValues>-3.18832755e-01 2.32289918e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 327 -1.02338884e-02</internalNodes>
          <leafValues>-3.07578176e-01 2.05973517e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 328 -1.59907080e-02</internalNodes>
          <leafValues>2.39420801e-01 -2.70833597e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 329 1.03818737e-02</internalNodes>
          <leafValues>2.90391203e-02 -2.16897056e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 330 8.57079960e-03</internalNodes>
          <leafValues>1.81948207e-02 -3.44007611e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 331 -1.32908160e-03</internalNodes>
          <leafValues>5.13376407e-02 -1.17297322e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 332 -3.14501137e-03</internalNodes>
          <leafValues>-2.91339427e-01 2.10924987e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 333 -5.61953476e-03</internalNodes>
          <leafValues>1.62465870e-01 -4.17180620e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 334 2.25256034e-03</internalNodes>
          <leafValues>-8.25219974e-02 9.21065360e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 335 -8.33993033e-03</internalNodes>
          <leafValues>-1.92069232e-01 3.10928971e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 336 2.52812449e-03</internalNodes>
          <leafValues>-4.47285920e-02 1.25180051e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 337 -6.02241382e-02</internalNodes>
          <leafValues>-3.16463947e-01 2.00838502e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 338 5.12107369e-03</internalNodes>
          <leafValues>2.52251290e-02 -2.44843706e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 339 1.27685326e-03</internalNodes>
          <leafValues>-3.99246514e-02 1.41606137e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 340 -4.70763780e-02</internalNodes>
          <leafValues>-3.14560592e-01 2.17518900e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 341 -8.12928565e-03</internalNodes>
          <leafValues>7.60911778e-02 -8.06771070e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 342 -1.10491524e-02</internalNodes>
          <leafValues>-2.78419852e-01 2.18709186e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 343 -5.58665209e-03</internalNodes>
          <leafValues>-1.70673519e-01 3.44536230e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 344 -1.57448603e-03</internalNodes>
          <leafValues>1.31594911e-01 -5.81035577e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 345 -2.99037062e-02</internalNodes>
          <leafValues>1.64532557e-01 -3.36569995e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 346 9.13266093e-03</internalNodes>
          <leafValues>1.92007478e-02 -2.98035890e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 347 1.21322930e-01</internalNodes>
          <leafValues>3.06432880e-02 -1.89835519e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 348 2.99924240e-02</internalNodes>
          <leafValues>2.47792322e-02 -2.44325861e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 349 -1.46498973e-03</internalNodes>
          <leafValues>8.07605982e-02 -6.61437288e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 350 -6.52077273e-02</internalNodes>
          <leafValues>2.15441391e-01 -2.62807198e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 351 1.60883891e-03</internalNodes>
          <leafValues>-5.84648401e-02 1.05072632e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 352 3.02108433e-02</internalNodes>
          <leafValues>1.96959209e-02 -2.75875747e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 353 -6.02026994e-04</internalNodes>
          <leafValues>5.84448092e-02 -9.61053818e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 354 -3.33357579e-03</internalNodes>
          <leafValues>1.06356837e-01 -5.60529269e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 355 6.41551521e-03</internalNodes>
          <leafValues>2.53003892e-02 -2.13803068e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 356 3.08060180e-03</internalNodes>
          <leafValues>-4.52815332e-02 1.13080256e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 357 -6.22373447e-02</internalNodes>
          <leafValues>-1.97365105e-01 2.62061488e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 358 -2.02012155e-02</internalNodes>
          <leafValues>1.43916041e-01 -3.66629176e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 359 4.59663430e-03</internalNodes>
          <leafValues>2.03829166e-02 -2.45858043e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 360 -6.62206556e-04</internalNodes>
          <leafValues>-1.57336980e-01 3.42236795e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 361 5.51816309e-03</internalNodes>
          <leafValues>2.40322426e-02 -2.28136241e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 362 -5.64457010e-03</internalNodes>
          <leafValues>2.32879400e-01 -2.39323527e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 363 5.91960829e-03</internalNodes>
          <leafValues>2.35205032e-02 -1.94952831e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 364 -5.78737073e-03</internalNodes>
          <leafValues>7.52450079e-02 -7.49335289e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 365 -1.05764437e-02</internalNodes>
          <leafValues>-2.92446584e-01 1.90789327e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 366 2.87742051e-03</internalNodes>
          <leafValues>-3.15724835e-02 1.83065861e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 367 1.40556097e-02</internalNodes>
          <leafValues>-2.87669431e-02 1.95254087e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 368 6.16856590e-02</internalNodes>
          <leafValues>1.71415620e-02 -3.17876637e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 369 -7.19049871e-02</internalNodes>
          <leafValues>-3.86530936e-01 1.51420273e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 370 3.33053456e-03</internalNodes>
          <leafValues>-3.38256732e-02 1.61888152e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 371 -3.65521898e-03</internalNodes>
          <leafValues>9.80252400e-02 -5.12708239e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 372 8.89593828e-03</internalNodes>
          <leafValues>2.18477268e-02 -2.55057335e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 373 -2.23366497e-03</internalNodes>
          <leafValues>-1.87874094e-01 2.92269662e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 374 5.19613642e-03</internalNodes>
          <leafValues>2.26409715e-02 -2.31252760e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 375 4.01905552e-02</internalNodes>
          <leafValues>-2.15893630e-02 2.40021870e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 6 -->
    <_>
      <maxWeakCount>255</maxWeakCount>
      <stageThreshold>-5.51548541e-01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>0 -1 376 1.20654196e-01</internalNodes>
          <leafValues>-1.33336261e-01 3.67023140e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 377 4.00841758e-02</internalNodes>
          <leafValues>-2.81811237e-01 1.46080479e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 378 1.04700876e-02</internalNodes>
          <leafValues>-2.23892704e-01 1.71804652e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 379 2.85163373e-02</internalNodes>
          <leafValues>-1.23408467e-01 2.58040398e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 380 -8.72902013e-03</internalNodes>
          <leafValues>9.61402506e-02 -2.55204529e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 381 -4.87190019e-03</internalNodes>
          <leafValues>1.34541705e-01 -1.83599442e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 382 -4.80885137e-05</internalNodes>
          <leafValues>9.94399935e-02 -2.26084888e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 383 7.69869909e-02</internalNodes>
          <leafValues>6.38440698e-02 -3.22425872e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 384 5.86162321e-03</internalNodes>
          <leafValues>-1.08346909e-01 1.90871879e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 385 8.16058647e-03</internalNodes>
          <leafValues>-5.11575043e-02 3.56289446e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 386 -4.79957163e-02</internalNodes>
          <leafValues>2.48902753e-01 -7.23907724e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 387 -1.32636493e-03</internalNodes>
          <leafValues>-3.43515784e-01 5.76521195e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 388 -4.26229369e-03</internalNodes>
          <leafValues>1.61234185e-01 -1.16930701e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 389 -2.10942850e-02</internalNodes>
          <leafValues>-3.54731262e-01 5.26915267e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 390 2.88196513e-03</internalNodes>
          <leafValues>-2.05989614e-01 8.49308372e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 391 8.76921229e-03</internalNodes>
          <leafValues>-5.75865097e-02 3.01797181e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 392 3.48075875e-03</internalNodes>
          <leafValues>5.29162027e-02 -3.44080776e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 393 5.22174779e-03</internalNodes>
          <leafValues>4.48617749e-02 -3.48378718e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 394 -3.52970362e-01</internalNodes>
          <leafValues>3.39906305e-01 -5.19071035e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 395 2.00120397e-02</internalNodes>
          <leafValues>-6.59088492e-02 2.43884265e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 396 -2.13951687e-03</internalNodes>
          <leafValues>8.31927881e-02 -1.95043385e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 397 3.34119075e-03</internalNodes>
          <leafValues>4.38420624e-02 -3.33266020e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 398 7.40195345e-03</internalNodes>
          <leafValues>-6.00611083e-02 2.37233043e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 399 -8.25306028e-03</internalNodes>
          <leafValues>-3.06250930e-01 4.85806279e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 400 -7.82994330e-02</internalNodes>
          <leafValues>-3.56730789e-01 3.33846882e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 401 -5.34629403e-03</internalNodes>
          <leafValues>-4.04739350e-01 3.32003720e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 402 4.00105193e-02</internalNodes>
          <leafValues>3.66955735e-02 -3.34419429e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 403 3.69697157e-03</internalNodes>
          <leafValues>-1.48073494e-01 9.36010852e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 404 -3.60267330e-03</internalNodes>
          <leafValues>-2.77612060e-01 5.02578057e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 405 -4.61560953e-03</internalNodes>
          <leafValues>1.94217861e-01 -6.37878552e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 406 -3.28337774e-03</internalNodes>
          <leafValues>1.92958757e-01 -6.95118234e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 407 4.85059991e-03</internalNodes>
          <leafValues>-5.91621585e-02 2.14846924e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 408 -5.95952896e-03</internalNodes>
          <leafValues>2.17426732e-01 -6.66482821e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 409 -4.88870032e-03</internalNodes>
          <leafValues>-3.11100811e-01 4.40722145e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 410 -1.21794846e-02</internalNodes>
          <leafValues>-4.03101772e-01 3.29356231e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 411 -9.60541144e-03</internalNodes>
          <leafValues>1.01197980e-01 -1.17231131e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 412 1.23241104e-01</internalNodes>
          <leafValues>2.62065455e-02 -4.51378196e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 413 4.45732381e-03</internalNodes>
          <leafValues>3.92975323e-02 -3.01219642e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 414 -3.60958371e-03</internalNodes>
          <leafValues>-3.43244642e-01 3.35532278e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 415 1.05402023e-02</internalNodes>
          <leafValues>3.54220942e-02 -2.89086193e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 416 -3.15813744e-03</internalNodes>
          <leafValues>1.03017457e-01 -1.15194067e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 417 -2.72185337e-02</internalNodes>
          <leafValues>2.51126528e-01 -4.70546931e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 418 3.62104527e-03</internalNodes>
          <leafValues>-7.12161511e-02 1.49996400e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 419 -7.79572725e-02</internalNodes>
          <leafValues>-3.34338665e-01 3.35099697e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 420 -2.58934917e-03</internalNodes>
          <leafValues>-3.11459541e-01 3.36524583e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 421 3.71827930e-02</internalNodes>
          <leafValues>-5.53119853e-02 1.97790265e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 422 -3.00866133e-03</internalNodes>
          <leafValues>1.54117465e-01 -6.35003224e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 423 6.02633785e-03</internalNodes>
          <leafValues>3.37918811e-02 -3.35296154e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 424 -1.15206419e-02</internalNodes>
          <leafValues>2.03088611e-01 -5.86157367e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 425 -4.53237118e-03</internalNodes>
          <leafValues>-2.82589644e-01 3.88580151e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 426 -6.10507000e-03</internalNodes>
          <leafValues>-3.71183366e-01 3.01679429e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 427 -1.89448893e-02</internalNodes>
          <leafValues>-2.80343175e-01 3.44865471e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 428 -2.05480568e-02</internalNodes>
          <leafValues>-3.16353083e-01 3.82900909e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 429 -1.10833198e-02</internalNodes>
          <leafValues>2.09719226e-01 -5.39947338e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 430 1.00196470e-02</internalNodes>
          <leafValues>3.03230900e-02 -3.35336298e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 431 -6.57590013e-03</internalNodes>
          <leafValues>-3.76434922e-01 2.54675392e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 432 -1.22421258e-03</internalNodes>
          <leafValues>5.78770004e-02 -1.73367992e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 433 2.44396087e-03</internalNodes>
          <leafValues>-6.12207204e-02 1.68087378e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 434 7.18359509e-03</internalNodes>
          <leafValues>-8.32888782e-02 1.16663307e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 435 6.64360542e-03</internalNodes>
          <leafValues>3.35952118e-02 -3.21063936e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 436 4.28650388e-03</internalNodes>
          <leafValues>3.26128267e-02 -3.15085232e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 437 1.07707694e-01</internalNodes>
          <leafValues>2.72182915e-02 -3.23341429e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 438 -5.27945114e-03</internalNodes>
          <leafValues>2.07821786e-01 -4.53082584e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 439 -2.37534106e-01</internalNodes>
          <leafValues>-2.82031149e-01 4.46553305e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 440 6.01695012e-03</internalNodes>
          <leafValues>-2.60776162e-01 3.52886245e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 441 6.27840171e-03</internalNodes>
          <leafValues>2.92597096e-02 -3.12116325e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 442 1.85267976e-03</internalNodes>
          <leafValues>-5.02212010e-02 2.23260134e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 443 6.68795500e-03</internalNodes>
          <leafValues>3.29584926e-02 -3.21138918e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 444 -5.32972738e-02</internalNodes>
          <leafValues>2.49546096e-01 -3.93085703e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 445 2.06044130e-03</internalNodes>
          <leafValues>-6.03811331e-02 1.47591546e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 446 7.08970148e-03</internalNodes>
          <leafValues>-4.28282470e-02 2.03692228e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 447 -5.51039819e-03</internalNodes>
          <leafValues>1.70119882e-01 -6.09607287e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 448 -3.89738344e-02</internalNodes>
          <leafValues>-2.97988057e-01 3.24491076e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 449 -6.00217655e-03</internalNodes>
          <leafValues>-3.16588372e-01 2.85868887e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 450 4.39837016e-03</internalNodes>
          <leafValues>2.81900968e-02 -2.98260033e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 451 -7.15083927e-02</internalNodes>
          <leafValues>-2.93558836e-01 2.73445155e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 452 -9.39217210e-03</internalNodes>
          <leafValues>-3.69302809e-01 2.45511010e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 453 -6.87631662e-04</internalNodes>
          <leafValues>7.83637315e-02 -1.07475013e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 454 6.80264756e-02</internalNodes>
          <leafValues>-3.06228641e-02 2.93626755e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 455 4.03531268e-03</internalNodes>
          <leafValues>-1.02351882e-01 9.26554352e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 456 3.67812300e-03</internalNodes>
          <leafValues>-4.55207787e-02 1.90849647e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 457 -3.14548146e-03</internalNodes>
          <leafValues>1.51436657e-01 -6.24628253e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 458 3.26736830e-03</internalNodes>
          <leafValues>-8.00435618e-02 1.03462420e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 459 9.09865182e-03</internalNodes>
          <leafValues>2.73609161e-02 -3.30411375e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 460 2.16445290e-02</internalNodes>
          <leafValues>2.80739237e-02 -3.05157781e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 461 3.13983783e-02</internalNodes>
          <leafValues>-5.15277758e-02 1.82188183e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 462 -3.28697711e-02</internalNodes>
          <leafValues>-2.76879936e-01 3.31921615e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 463 -4.01139289e-01</internalNodes>
          <leafValues>3.23614717e-01 -3.16675119e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 464 1.92560464e-01</internalNodes>
          <leafValues>-3.22735608e-02 2.79859900e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 465 -1.46595784e-03</internalNodes>
          <leafValues>8.69784951e-02 -9.48811322e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 466 3.16541735e-03</internalNodes>
          <leafValues>3.74666452e-02 -1.89275146e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 467 -6.91441819e-03</internalNodes>
          <leafValues>2.25188121e-01 -4.00512181e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 468 -2.76725227e-03</internalNodes>
          <leafValues>1.39976829e-01 -6.24524727e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 469 3.54541838e-02</internalNodes>
          <leafValues>3.39327827e-02 -2.84727335e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 470 7.89247546e-03</internalNodes>
          <leafValues>2.89665796e-02 -2.72755027e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 471 1.70390750e-03</internalNodes>
          <leafValues>-6.13738969e-02 1.34455100e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 472 -1.47112995e-01</internalNodes>
          <leafValues>-2.69936740e-01 2.92234402e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 473 8.53747874e-03</internalNodes>
          <leafValues>2.29045954e-02 -3.00907910e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 474 -1.94054842e-03</internalNodes>
          <leafValues>1.36743650e-01 -5.03672883e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 475 2.94979778e-03</internalNodes>
          <leafValues>4.20586504e-02 -1.98456675e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 476 5.53243794e-03</internalNodes>
          <leafValues>2.98451148e-02 -3.12279046e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 477 6.04134193e-03</internalNodes>
          <leafValues>2.78684255e-02 -2.88995743e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 478 -1.27592299e-03</internalNodes>
          <leafValues>-2.47492045e-01 3.46671790e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 479 1.12346802e-02</internalNodes>
          <leafValues>1.77016966e-02 -4.12813246e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 480 4.16432507e-03</internalNodes>
          <leafValues>3.90849374e-02 -1.99684754e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 481 -9.59767494e-03</internalNodes>
          <leafValues>1.33687317e-01 -5.61274029e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 482 -8.06614000e-04</internalNodes>
          <leafValues>-1.94170460e-01 3.93159874e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 483 4.20501865e-02</internalNodes>
          <leafValues>2.50377413e-02 -2.98312247e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 484 -5.75094251e-03</internalNodes>
          <leafValues>-3.02541018e-01 2.18795389e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 485 2.45775376e-03</internalNodes>
          <leafValues>-4.71640155e-02 1.60743222e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 486 3.65927629e-02</internalNodes>
          <leafValues>1.63408499e-02 -4.13376421e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 487 -1.91501109e-03</internalNodes>
          <leafValues>1.61770940e-01 -4.65357266e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 488 5.81983477e-03</internalNodes>
          <leafValues>2.24947389e-02 -2.80284345e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 489 1.19556324e-03</internalNodes>
          <leafValues>-4.17724028e-02 1.71996832e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 490 -1.76150515e-03</internalNodes>
          <leafValues>1.09313361e-01 -5.77397756e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 491 -2.93171359e-03</internalNodes>
          <leafValues>-1.93291798e-01 3.14594209e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 492 6.61082217e-04</internalNodes>
          <leafValues>-1.34573191e-01 5.06985188e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 493 -3.62849701e-03</internalNodes>
          <leafValues>4.17888314e-02 -1.47331581e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 494 -5.65253152e-03</internalNodes>
          <leafValues>1.42508611e-01 -4.94647883e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 495 3.64737585e-03</internalNodes>
          <leafValues>-5.45761324e-02 1.26969889e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 496 -9.09413956e-03</internalNodes>
          <leafValues>-3.18832755e-01 2.32289918e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 497 -1.02338884e-02</internalNodes>
          <leafValues>-3.07578176e-01 2.05973517e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 498 -1.59907080e-02</internalNodes>
          <leafValues>2.39420801e-01 -2.70833597e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 499 1.03818737e-02</internalNodes>
          <leafValues>2.90391203e-02 -2.16897056e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 500 8.57079960e-03</internalNodes>
          <leafValues>1.81948207e-02 -3.44007611e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 501 -1.32908160e-03</internalNodes>
          <leafValues>5.13376407e-02 -1.17297322e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 502 -3.14501137e-03</internalNodes>
          <leafValues>-2.91339427e-01 2.10924987e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 503 -5.61953476e-03</internalNodes>
          <leafValues>1.62465870e-01 -4.17180620e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 504 2.25256034e-03</internalNodes>
          <leafValues>-8.25219974e-02 9.21065360e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 505 -8.33993033e-03</internalNodes>
          <leafValues>-1.92069232e-01 3.10928971e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 506 2.52812449e-03</internalNodes>
          <leafValues>-4.47285920e-02 1.25180051e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 507 -6.02241382e-02</internalNodes>
          <leafValues>-3.16463947e-01 2.00838502e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 508 5.12107369e-03</internalNodes>
          <leafValues>2.52251290e-02 -2.44843706e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 509 1.27685326e-03</internalNodes>
          <leafValues>-3.99246514e-02 1.41606137e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 510 -4.70763780e-02</internalNodes>
          <leafValues>-3.14560592e-01 2.17518900e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 511 -8.12928565e-03</internalNodes>
          <leafValues>7.60911778e-02 -8.06771070e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 512 -1.10491524e-02</internalNodes>
          <leafValues>-2.78419852e-01 2.18709186e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 513 -5.58665209e-03</internalNodes>
          <leafValues>-1.70673519e-01 3.44536230e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 514 -1.57448603e-03</internalNodes>
          <leafValues>1.31594911e-01 -5.81035577e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 515 -2.99037062e-02</internalNodes>
          <leafValues>1.64532557e-01 -3.36569995e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 516 9.13266093e-03</internalNodes>
          <leafValues>1.92007478e-02 -2.98035890e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 517 1.21322930e-01</internalNodes>
          <leafValues>3.06432880e-02 -1.89835519e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 518 2.99924240e-02</internalNodes>
          <leafValues>2.47792322e-02 -2.44325861e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 519 -1.46498973e-03</internalNodes>
          <leafValues>8.07605982e-02 -6.61437288e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 520 -6.52077273e-02</internalNodes>
          <leafValues>2.15441391e-01 -2.62807198e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 521 1.60883891e-03</internalNodes>
          <leafValues>-5.84648401e-02 1.05072632e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 522 3.02108433e-02</internalNodes>
          <leafValues>1.96959209e-02 -2.75875747e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 523 -6.02026994e-04</internalNodes>
          <leafValues>5.84448092e-02 -9.61053818e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 524 -3.33357579e-03</internalNodes>
          <leafValues>1.06356837e-01 -5.60529269e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 525 6.41551521e-03</internalNodes>
          <leafValues>2.53003892e-02 -2.13803068e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 526 3.08060180e-03</internalNodes>
          <leafValues>-4.52815332e-02 1.13080256e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 527 -6.22373447e-02</internalNodes>
          <leafValues>-1.97365105e-01 2.62061488e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 528 -2.02012155e-02</internalNodes>
          <leafValues>1.43916041e-01 -3.66629176e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 529 4.59663430e-03</internalNodes>
          <leafValues>2.03829166e-02 -2.45858043e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 530 -6.62206556e-04</internalNodes>
          <leafValues>-1.57336980e-01 3.42236795e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 531 5.51816309e-03</internalNodes>
          <leafValues>2.40322426e-02 -2.28136241e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 532 -5.64457010e-03</internalNodes>
          <leafValues>2.32879400e-01 -2.39323527e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 533 5.91960829e-03</internalNodes>
          <leafValues>2.35205032e-02 -1.94952831e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 534 -5.78737073e-03</internalNodes>
          <leafValues>7.52450079e-02 -7.49335289e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 535 -1.05764437e-02</internalNodes>
          <leafValues>-2.92446584e-01 1.90789327e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 536 2.87742051e-03</internalNodes>
          <leafValues>-3.15724835e-02 1.83065861e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 537 1.40556097e-02</internalNodes>
          <leafValues>-2.87669431e-02 1.95254087e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 538 6.16856590e-02</internalNodes>
          <leafValues>1.71415620e-02 -3.17876637e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 539 -7.19049871e-02</internalNodes>
          <leafValues>-3.86530936e-01 1.51420273e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 540 3.33053456e-03</internalNodes>
          <leafValues>-3.38256732e-02 1.61888152e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 541 -3.65521898e-03</internalNodes>
          <leafValues>9.80252400e-02 -5.12708239e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 542 8.89593828e-03</internalNodes>
          <leafValues>2.18477268e-02 -2.55057335e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 543 -2.23366497e-03</internalNodes>
          <leafValues>-1.87874094e-01 2.92269662e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 544 5.19613642e-03</internalNodes>
          <leafValues>2.26409715e-02 -2.31252760e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 545 4.01905552e-02</internalNodes>
          <leafValues>-2.15893630e-02 2.40021870e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 546 -5.03478199e-03</internalNodes>
          <leafValues>1.36727586e-01 -3.80265899e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 547 -1.14200860e-02</internalNodes>
          <leafValues>6.43294156e-02 -7.22073317e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 548 -1.78378983e-03</internalNodes>
          <leafValues>1.01126142e-01 -5.64088300e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 549 3.12215695e-03</internalNodes>
          <leafValues>2.67377887e-02 -2.02538684e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 550 8.94357078e-03</internalNodes>
          <leafValues>1.85028724e-02 -2.58344829e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 551 -1.85513273e-02</internalNodes>
          <leafValues>-1.96286425e-01 2.43795961e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 552 1.99834332e-02</internalNodes>
          <leafValues>2.28072517e-02 -2.17770651e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 553 -3.91497975e-03</internalNodes>
          <leafValues>-2.49644578e-01 1.91669241e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 554 -4.24207896e-02</internalNodes>
          <leafValues>2.37103477e-01 -2.31959783e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 555 -2.71816691e-03</internalNodes>
          <leafValues>8.20657313e-02 -6.12540022e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 556 -4.07228768e-02</internalNodes>
          <leafValues>-2.55393445e-01 1.85962338e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 557 -3.96459252e-02</internalNodes>
          <leafValues>2.18953148e-01 -2.48784982e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 558 -4.74393601e-03</internalNodes>
          <leafValues>1.31308004e-01 -3.32745947e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 559 -5.33994986e-04</internalNodes>
          <leafValues>6.43612817e-02 -7.42734596e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 560 2.82955775e-03</internalNodes>
          <leafValues>-3.92245948e-02 1.42264113e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 561 -7.37564638e-03</internalNodes>
          <leafValues>1.99263453e-01 -2.37155538e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 562 4.11134027e-03</internalNodes>
          <leafValues>2.94679701e-02 -1.41978472e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 563 -1.10702850e-02</internalNodes>
          <leafValues>2.25161359e-01 -1.95942745e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 564 6.29596645e-03</internalNodes>
          <leafValues>2.34315898e-02 -1.99051157e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 565 -1.21873023e-03</internalNodes>
          <leafValues>-1.22621663e-01 3.47844474e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 566 5.71628846e-03</internalNodes>
          <leafValues>1.77704655e-02 -2.96273500e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 567 3.32387015e-02</internalNodes>
          <leafValues>-2.41422392e-02 1.86708108e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 568 -4.54250025e-03</internalNodes>
          <leafValues>-1.78961739e-01 2.15890333e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 569 -1.69137050e-03</internalNodes>
          <leafValues>1.10702164e-01 -4.17964421e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 570 -7.82210678e-02</internalNodes>
          <leafValues>-1.67001486e-01 2.64094770e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 571 -7.18915090e-03</internalNodes>
          <leafValues>3.44861001e-02 -1.27590954e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 572 -2.89496570e-03</internalNodes>
          <leafValues>7.95841366e-02 -5.72263785e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 573 4.77603823e-02</internalNodes>
          <leafValues>-1.50300618e-02 3.09093922e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 574 -8.75065918e-04</internalNodes>
          <leafValues>1.09192267e-01 -4.65557873e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 575 -5.56856953e-03</internalNodes>
          <leafValues>-3.24761301e-01 1.20977154e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 576 -4.64482494e-02</internalNodes>
          <leafValues>-2.10749418e-01 1.99557524e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 577 -7.38537521e-04</internalNodes>
          <leafValues>5.90955503e-02 -7.22439438e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 578 -1.52251276e-03</internalNodes>
          <leafValues>9.36296433e-02 -5.01584448e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 579 -6.96271774e-04</internalNodes>
          <leafValues>-1.23308547e-01 3.03264260e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 580 -8.55807774e-03</internalNodes>
          <leafValues>2.32549235e-01 -1.78106036e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 581 -6.77146483e-03</internalNodes>
          <leafValues>-2.22889885e-01 1.79989226e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 582 -1.82832568e-03</internalNodes>
          <leafValues>9.53768566e-02 -4.83749323e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 583 -1.44859729e-03</internalNodes>
          <leafValues>-2.18501955e-01 1.93512589e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 584 -5.35905943e-04</internalNodes>
          <leafValues>5.99511191e-02 -7.76947364e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 585 -4.49163169e-02</internalNodes>
          <leafValues>2.51086056e-01 -1.65985785e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 586 6.08194899e-03</internalNodes>
          <leafValues>-7.00328201e-02 6.23991340e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 587 -8.32479447e-03</internalNodes>
          <leafValues>-2.41175190e-01 1.69877708e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 588 1.94491376e-03</internalNodes>
          <leafValues>-3.10823582e-02 1.34711727e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 589 1.58490688e-02</internalNodes>
          <leafValues>1.22180432e-02 -3.18829149e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 590 5.14619499e-02</internalNodes>
          <leafValues>-2.21616440e-02 1.87477306e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 591 6.41922350e-04</internalNodes>
          <leafValues>-6.84806556e-02 6.08054996e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 592 5.25497086e-03</internalNodes>
          <leafValues>2.05511060e-02 -2.21100986e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 593 5.15673961e-03</internalNodes>
          <leafValues>-3.22509669e-02 1.49513453e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 594 -4.33573639e-03</internalNodes>
          <leafValues>6.18603528e-02 -7.02871978e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 595 5.39913401e-02</internalNodes>
          <leafValues>2.47758627e-02 -1.73302919e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 596 7.24559883e-04</internalNodes>
          <leafValues>3.08270473e-02 -1.34090722e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 597 -2.71624047e-03</internalNodes>
          <leafValues>1.05900913e-01 -3.95649411e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 598 2.21145861e-02</internalNodes>
          <leafValues>1.41821541e-02 -2.47681573e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 599 1.57904322e-03</internalNodes>
          <leafValues>-3.15162800e-02 1.31363466e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 600 -2.45265663e-03</internalNodes>
          <leafValues>1.35361299e-01 -2.82838549e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 601 -6.09166455e-03</internalNodes>
          <leafValues>-2.79884279e-01 1.79687571e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 602 -6.60509244e-03</internalNodes>
          <leafValues>3.76698114e-02 -1.02124490e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 603 5.76245971e-03</internalNodes>
          <leafValues>1.98287964e-02 -1.81802467e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 604 2.36252416e-03</internalNodes>
          <leafValues>2.78132949e-02 -1.42507046e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 605 -9.16587934e-02</internalNodes>
          <leafValues>-2.52592176e-01 1.59006752e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 606 1.13374065e-03</internalNodes>
          <leafValues>-7.11596459e-02 5.90538904e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 607 9.95222828e-04</internalNodes>
          <leafValues>-2.87058838e-02 1.29568115e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 608 -4.69554290e-02</internalNodes>
          <leafValues>-2.67484844e-01 1.78606026e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 609 1.58621445e-02</internalNodes>
          <leafValues>2.74201483e-02 -1.17088974e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 610 3.87766808e-02</internalNodes>
          <leafValues>1.84312239e-02 -2.22322196e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 611 -1.02133602e-02</internalNodes>
          <leafValues>-3.23248327e-01 1.18597662e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 612 -9.32536321e-04</internalNodes>
          <leafValues>1.18068561e-01 -3.33379731e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 613 9.16294171e-04</internalNodes>
          <leafValues>-3.11848223e-02 1.08492389e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 614 1.06866739e-03</internalNodes>
          <leafValues>-3.09512392e-02 1.33903638e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 615 -7.67288730e-02</internalNodes>
          <leafValues>1.92878559e-01 -1.71903428e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 616 3.66218598e-03</internalNodes>
          <leafValues>2.75965519e-02 -1.31055430e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 617 1.08964415e-02</internalNodes>
          <leafValues>1.27537530e-02 -2.65538156e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 618 -2.47449614e-04</internalNodes>
          <leafValues>-7.76390135e-02 4.43302803e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 619 -2.41944976e-02</internalNodes>
          <leafValues>1.86393872e-01 -2.15573087e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 620 -4.38225362e-03</internalNodes>
          <leafValues>3.97148728e-02 -8.77443776e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 621 2.53741769e-03</internalNodes>
          <leafValues>2.35874504e-02 -1.76953986e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 622 -9.56727949e-04</internalNodes>
          <leafValues>-9.98117104e-02 3.38072106e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 623 -7.20358919e-03</internalNodes>
          <leafValues>9.17368159e-02 -4.50211056e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 624 -1.37468595e-02</internalNodes>
          <leafValues>-2.94457197e-01 1.15979994e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 625 -1.18337935e-02</internalNodes>
          <leafValues>-3.36603761e-01 1.02183390e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 626 3.25261033e-03</internalNodes>
          <leafValues>-3.90002728e-02 8.81642699e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 627 -4.06613015e-03</internalNodes>
          <leafValues>6.31145239e-02 -6.08102903e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 628 -1.88247371e-03</internalNodes>
          <leafValues>7.71971047e-02 -4.63550240e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 629 -3.05504911e-03</internalNodes>
          <leafValues>1.24389969e-01 -3.95779684e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 630 -6.21584393e-02</internalNodes>
          <leafValues>-4.17095751e-01 7.62461731e-03</leafValues></_></weakClassifiers></_>
    <!-- stage 7 -->
    <_>
      <maxWeakCount>255</maxWeakCount>
      <stageThreshold>-1.38356590e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>0 -1 631 2.94463281e-02</internalNodes>
          <leafValues>-1.96659014e-01 1.67296469e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 632 1.00305108e-02</internalNodes>
          <leafValues>-2.18489081e-01 1.28625602e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 633 -7.38920551e-03</internalNodes>
          <leafValues>1.60585433e-01 -1.54350340e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 634 2.97651952e-03</internalNodes>
          <leafValues>-2.44963154e-01 8.67476240e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 635 1.18606538e-02</internalNodes>
          <leafValues>-8.34496543e-02 2.57252425e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 636 -7.44613726e-03</internalNodes>
          <leafValues>1.08018845e-01 -1.50806472e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 637 -1.63138716e-03</internalNodes>
          <leafValues>6.73070922e-02 -2.06254870e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 638 3.13174501e-02</internalNodes>
          <leafValues>-9.28947479e-02 1.24629222e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 639 8.16385746e-02</internalNodes>
          <leafValues>3.95443738e-02 -3.23152572e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 640 -6.75536366e-03</internalNodes>
          <leafValues>2.10820273e-01 -4.96244058e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 641 1.77711039e-03</internalNodes>
          <leafValues>-1.08643040e-01 9.25733447e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 642 -2.11178791e-03</internalNodes>
          <leafValues>5.49400970e-02 -2.03803733e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 643 -1.08398907e-02</internalNodes>
          <leafValues>2.00819597e-01 -4.68196049e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 644 -1.08654387e-02</internalNodes>
          <leafValues>1.87102765e-01 -5.01175001e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 645 -4.39030438e-04</internalNodes>
          <leafValues>-2.41196394e-01 3.73081788e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 646 9.35550965e-03</internalNodes>
          <leafValues>-5.14281280e-02 1.76318064e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 647 5.94438389e-02</internalNodes>
          <leafValues>3.73548456e-02 -2.60815740e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 648 1.19805690e-02</internalNodes>
          <leafValues>-4.26890291e-02 2.33275309e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 649 -1.40643143e-03</internalNodes>
          <leafValues>-2.55701870e-01 3.72312963e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 650 -1.10745849e-03</internalNodes>
          <leafValues>-1.92901567e-01 4.58253771e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 651 -3.24060395e-03</internalNodes>
          <leafValues>1.00201309e-01 -8.10858086e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 652 -5.71482535e-03</internalNodes>
          <leafValues>-3.14288169e-01 2.47031953e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 653 5.22491569e-03</internalNodes>
          <leafValues>3.36776823e-02 -2.32790098e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 654 2.17310674e-02</internalNodes>
          <leafValues>4.04181369e-02 -2.07906619e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 655 9.65412110e-02</internalNodes>
          <leafValues>-5.26182614e-02 1.38823614e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 656 1.22908972e-01</internalNodes>
          <leafValues>-3.27986702e-02 2.33866110e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 657 2.04455480e-03</internalNodes>
          <leafValues>-4.39379849e-02 1.87482864e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 658 -7.20443577e-03</internalNodes>
          <leafValues>1.05581544e-01 -7.60949105e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 659 1.88029849e-03</internalNodes>
          <leafValues>3.54486667e-02 -2.10384041e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 660 4.03223038e-02</internalNodes>
          <leafValues>-4.54336666e-02 1.55572355e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 661 3.17964843e-03</internalNodes>
          <leafValues>-5.47387898e-02 1.64843306e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 662 1.64404069e-03</internalNodes>
          <leafValues>3.58281322e-02 -2.12398618e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 663 -9.86946747e-03</internalNodes>
          <leafValues>-3.18104655e-01 2.42825095e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 664 -3.26463357e-02</internalNodes>
          <leafValues>-2.25337699e-01 3.18978578e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 665 -5.64299002e-02</internalNodes>
          <leafValues>-2.65956998e-01 2.42834557e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 666 -7.65268207e-02</internalNodes>
          <leafValues>-2.33861178e-01 2.25488115e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 667 4.91286255e-03</internalNodes>
          <leafValues>2.03962512e-02 -3.20006043e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 668 -2.27776170e-03</internalNodes>
          <leafValues>1.02951393e-01 -6.75133392e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 669 6.60134992e-03</internalNodes>
          <leafValues>2.31565181e-02 -2.78592020e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 670 -7.63714463e-02</internalNodes>
          <leafValues>-3.08717102e-01 2.01855395e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 671 -3.13578546e-03</internalNodes>
          <leafValues>1.70138702e-01 -3.98040153e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 672 -5.95959928e-03</internalNodes>
          <leafValues>-2.64668137e-01 2.62240600e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 673 4.42621205e-03</internalNodes>
          <leafValues>-5.33357523e-02 1.24835834e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 674 -2.96913757e-04</internalNodes>
          <leafValues>7.26173893e-02 -8.52124989e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 675 4.22604149e-03</internalNodes>
          <leafValues>2.51445547e-02 -2.77377158e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 676 2.50290474e-03</internalNodes>
          <leafValues>3.16804089e-02 -2.05273017e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 677 -5.26567383e-05</internalNodes>
          <leafValues>8.94562602e-02 -7.01238066e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 678 9.58269753e-04</internalNodes>
          <leafValues>-1.20108314e-01 5.06101474e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 679 -3.97770759e-03</internalNodes>
          <leafValues>1.30757973e-01 -4.31282297e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 680 -4.53367829e-03</internalNodes>
          <leafValues>1.49550438e-01 -4.73115519e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 681 -1.28147881e-02</internalNodes>
          <leafValues>8.86597782e-02 -6.21766746e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 682 -1.23825386e-01</internalNodes>
          <leafValues>2.01090276e-01 -2.90431082e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 683 -9.92821250e-03</internalNodes>
          <leafValues>-1.94877714e-01 3.81736495e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 684 1.58854946e-02</internalNodes>
          <leafValues>2.31448114e-02 -2.35170126e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 685 -4.12057806e-03</internalNodes>
          <leafValues>-2.46063173e-01 2.47048922e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 686 2.19395338e-03</internalNodes>
          <leafValues>-5.56849577e-02 1.10205948e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 687 4.67848498e-03</internalNodes>
          <leafValues>2.85655987e-02 -2.08562151e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 688 -2.41996255e-03</internalNodes>
          <leafValues>-2.04904750e-01 2.66002659e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 689 5.30719850e-03</internalNodes>
          <leafValues>1.76202599e-02 -2.92404979e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 690 9.40690339e-02</internalNodes>
          <leafValues>1.83552578e-02 -2.65983433e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 691 -2.81680096e-03</internalNodes>
          <leafValues>1.27189025e-01 -4.57868166e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 692 -1.24945561e-03</internalNodes>
          <leafValues>7.85670355e-02 -6.63631409e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 693 -5.00215497e-03</internalNodes>
          <leafValues>-2.51372188e-01 2.21040472e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 694 -8.09609145e-03</internalNodes>
          <leafValues>-2.57963806e-01 1.90230832e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 695 -6.31101197e-03</internalNodes>
          <leafValues>1.63937926e-01 -3.82960513e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 696 -1.28862951e-02</internalNodes>
          <leafValues>-2.89059848e-01 1.92902014e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 697 -3.67024368e-05</internalNodes>
          <leafValues>6.11604936e-02 -8.43018442e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 698 -1.77419744e-02</internalNodes>
          <leafValues>1.44567862e-01 -3.86749879e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 699 3.29452730e-03</internalNodes>
          <leafValues>-3.47435400e-02 1.76898569e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 700 4.99060079e-02</internalNodes>
          <leafValues>-2.16432828e-02 2.43709922e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 701 -9.29494761e-03</internalNodes>
          <leafValues>-2.24868461e-01 2.42579561e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 702 8.96546151e-03</internalNodes>
          <leafValues>1.81181468e-02 -2.79271632e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 703 5.46082035e-02</internalNodes>
          <leafValues>2.19729599e-02 -2.22072795e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 704 4.43207100e-03</internalNodes>
          <leafValues>-5.91418482e-02 8.66185427e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 705 -3.09116207e-04</internalNodes>
          <leafValues>3.72913405e-02 -1.23006985e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 706 6.46547833e-03</internalNodes>
          <leafValues>-2.78313253e-02 1.84034273e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 707 -1.64655619e-03</internalNodes>
          <leafValues>-1.66203305e-01 3.32335159e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 708 5.02491463e-03</internalNodes>
          <leafValues>2.28578635e-02 -2.21731827e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 709 2.10264581e-03</internalNodes>
          <leafValues>-3.88312042e-02 1.45368353e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 710 -2.49142433e-03</internalNodes>
          <leafValues>9.07240063e-02 -5.58571555e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 711 -1.16309643e-01</internalNodes>
          <leafValues>-4.04467285e-01 1.28871594e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 712 5.48283523e-03</internalNodes>
          <leafValues>2.74781864e-02 -1.81385294e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 713 -5.61331250e-02</internalNodes>
          <leafValues>-2.11225510e-01 2.27867048e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 714 4.20685671e-03</internalNodes>
          <leafValues>-5.27616106e-02 1.01713389e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 715 4.35604267e-02</internalNodes>
          <leafValues>-2.22457945e-02 2.24766806e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 716 -3.11245061e-02</internalNodes>
          <leafValues>1.81935698e-01 -2.95432769e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 717 1.76392253e-02</internalNodes>
          <leafValues>-1.42937927e-02 2.93210536e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 718 -1.21475512e-03</internalNodes>
          <leafValues>7.38788620e-02 -7.29309320e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 719 2.58874334e-02</internalNodes>
          <leafValues>1.94237623e-02 -2.51010895e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 720 -2.92028813e-03</internalNodes>
          <leafValues>-1.79718390e-01 2.54972205e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 721 5.98580227e-04</internalNodes>
          <leafValues>-9.08638909e-02 6.07584603e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 722 -2.17668270e-03</internalNodes>
          <leafValues>-2.03015819e-01 2.15438399e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 723 -1.30837760e-03</internalNodes>
          <leafValues>-1.99712262e-01 2.18282193e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 724 -3.61533067e-03</internalNodes>
          <leafValues>1.22104004e-01 -4.46851179e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 725 -6.08664751e-03</internalNodes>
          <leafValues>-2.56971925e-01 1.79840401e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 726 3.37049179e-03</internalNodes>
          <leafValues>-1.28640205e-01 3.33822779e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 727 1.89947374e-02</internalNodes>
          <leafValues>2.50512324e-02 -1.95687026e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 728 1.69365145e-02</internalNodes>
          <leafValues>3.92115600e-02 -1.20454870e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 729 -3.40936985e-03</internalNodes>
          <leafValues>9.56341624e-02 -4.70620878e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 730 6.90962374e-03</internalNodes>
          <leafValues>1.43554965e-02 -3.01440328e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 731 5.44924103e-03</internalNodes>
          <leafValues>2.28769612e-02 -2.12516978e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 732 -3.18626501e-03</internalNodes>
          <leafValues>9.51777026e-02 -5.02188466e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 733 1.71056297e-03</internalNodes>
          <leafValues>-3.52688059e-02 1.48805872e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 734 5.40341996e-03</internalNodes>
          <leafValues>2.34343689e-02 -2.11875901e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 735 -8.87882803e-03</internalNodes>
          <leafValues>-3.13591301e-01 1.75949093e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 736 -2.89365090e-02</internalNodes>
          <leafValues>-3.10905129e-01 1.38663054e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 737 9.09031602e-04</internalNodes>
          <leafValues>-3.94423045e-02 1.06269240e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 738 3.77227087e-03</internalNodes>
          <leafValues>-3.05753686e-02 1.56843796e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 739 -4.84456941e-02</internalNodes>
          <leafValues>-2.39280254e-01 1.83621384e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 740 7.61594670e-03</internalNodes>
          <leafValues>-5.54927811e-02 8.30478594e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 741 2.04493059e-03</internalNodes>
          <leafValues>2.28525884e-02 -1.86123818e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 742 2.07438087e-03</internalNodes>
          <leafValues>2.78349463e-02 -1.52000844e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 743 -1.06612593e-03</internalNodes>
          <leafValues>1.27663627e-01 -3.39596681e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 744 1.33198861e-03</internalNodes>
          <leafValues>-3.30765769e-02 1.48446366e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 745 6.50598928e-02</internalNodes>
          <leafValues>-1.70918200e-02 2.25724056e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 746 1.76032614e-02</internalNodes>
          <leafValues>2.31819693e-02 -1.98452473e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 747 -1.20819220e-03</internalNodes>
          <leafValues>6.68465719e-02 -6.95420876e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 748 6.22024853e-03</internalNodes>
          <leafValues>2.31135078e-02 -1.70818672e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 749 9.41426866e-03</internalNodes>
          <leafValues>-2.31299065e-02 1.73892066e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 750 -1.09730614e-03</internalNodes>
          <leafValues>8.47925991e-02 -5.14100976e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 751 -1.45400129e-02</internalNodes>
          <leafValues>3.68979797e-02 -1.26881599e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 752 7.24895485e-03</internalNodes>
          <leafValues>1.90182552e-02 -2.05840632e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 753 -7.67851854e-03</internalNodes>
          <leafValues>-3.25316042e-01 1.36744892e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 754 -6.96328608e-03</internalNodes>
          <leafValues>1.36350662e-01 -3.05025913e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 755 9.67476284e-04</internalNodes>
          <leafValues>-4.50794548e-02 8.56450424e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 756 1.61768166e-05</internalNodes>
          <leafValues>-6.83000237e-02 6.68021441e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 757 1.78172113e-03</internalNodes>
          <leafValues>2.66294554e-02 -1.56928316e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 758 2.56175753e-02</internalNodes>
          <leafValues>1.61915906e-02 -2.64842480e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 759 -7.35347439e-03</internalNodes>
          <leafValues>-2.46338248e-01 1.51173212e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 760 -6.70822989e-03</internalNodes>
          <leafValues>1.52025729e-01 -3.13497148e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 761 -9.18617705e-04</internalNodes>
          <leafValues>9.23199803e-02 -4.65108193e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 762 -2.36489438e-02</internalNodes>
          <leafValues>2.08824188e-01 -2.01050658e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 763 -5.33362664e-03</internalNodes>
          <leafValues>6.72774166e-02 -6.44497573e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 764 -5.75063191e-03</internalNodes>
          <leafValues>1.33327559e-01 -2.86245644e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 765 -5.35262609e-03</internalNodes>
          <leafValues>-1.90785587e-01 2.10187547e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 766 1.55591290e-03</internalNodes>
          <leafValues>-4.84908670e-02 9.44149867e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 767 -2.87098228e-04</internalNodes>
          <leafValues>5.69208823e-02 -6.77288473e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 768 -2.94493027e-02</internalNodes>
          <leafValues>-2.43277997e-01 1.87654104e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 769 2.83306791e-03</internalNodes>
          <leafValues>2.67716553e-02 -1.70358807e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 770 -7.62252659e-02</internalNodes>
          <leafValues>-1.77970752e-01 2.49274876e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 771 -3.06054717e-03</internalNodes>
          <leafValues>5.56665994e-02 -7.38828182e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 772 -1.19927883e-01</internalNodes>
          <leafValues>2.00181425e-01 -2.40691695e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 773 2.44253129e-03</internalNodes>
          <leafValues>-4.00718860e-02 1.10492922e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 774 -7.31575908e-03</internalNodes>
          <leafValues>-2.93125153e-01 1.49106933e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 775 6.24988414e-03</internalNodes>
          <leafValues>-4.09341604e-02 1.02012634e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 776 -4.45799381e-02</internalNodes>
          <leafValues>-3.14393759e-01 1.29728420e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 777 1.05637861e-02</internalNodes>
          <leafValues>1.78383049e-02 -2.31943443e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 778 -3.20565552e-02</internalNodes>
          <leafValues>-2.60991156e-01 1.49287973e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 779 -2.57209316e-03</internalNodes>
          <leafValues>-1.09869406e-01 3.38158533e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 780 7.77222915e-04</internalNodes>
          <leafValues>-4.05438654e-02 9.41267014e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 781 1.89537252e-03</internalNodes>
          <leafValues>-6.59289584e-02 5.97818457e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 782 -2.14468781e-03</internalNodes>
          <leafValues>-1.91817164e-01 1.97484009e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 783 -1.23167341e-03</internalNodes>
          <leafValues>1.27325505e-01 -3.14669460e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 784 -2.54560448e-02</internalNodes>
          <leafValues>1.72478274e-01 -2.16250177e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 785 -6.50496921e-03</internalNodes>
          <leafValues>-2.30867669e-01 1.54050235e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 786 1.11712061e-03</internalNodes>
          <leafValues>-3.03667877e-02 1.24368735e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 787 -1.39107299e-03</internalNodes>
          <leafValues>-1.41481400e-01 3.02566476e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 788 1.12182798e-03</internalNodes>
          <leafValues>3.08119003e-02 -1.11467220e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 789 4.24625427e-02</internalNodes>
          <leafValues>1.68243293e-02 -2.10209444e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 790 -3.31290811e-02</internalNodes>
          <leafValues>2.00103953e-01 -1.91889703e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 791 3.41393938e-03</internalNodes>
          <leafValues>-4.97548878e-02 7.88400173e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 792 2.05391599e-03</internalNodes>
          <leafValues>-3.53202187e-02 9.94115174e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 793 -4.20897640e-03</internalNodes>
          <leafValues>-1.72038183e-01 2.30678841e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 794 -6.31024465e-02</internalNodes>
          <leafValues>-2.92205870e-01 1.31440787e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 795 7.19614886e-03</internalNodes>
          <leafValues>1.62637066e-02 -2.15714827e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 796 2.73293583e-03</internalNodes>
          <leafValues>-8.81066844e-02 3.72860022e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 797 -7.76662445e-03</internalNodes>
          <leafValues>1.41195431e-01 -2.33891066e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 798 7.14936201e-03</internalNodes>
          <leafValues>1.88072901e-02 -1.78320780e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 799 9.57378000e-02</internalNodes>
          <leafValues>2.86003239e-02 -1.35533050e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 800 -4.04623412e-02</internalNodes>
          <leafValues>-2.61898637e-01 1.32829817e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 801 6.11934159e-03</internalNodes>
          <leafValues>1.30948331e-02 -2.38580763e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 802 8.17630265e-04</internalNodes>
          <leafValues>-6.03297465e-02 6.19410202e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 803 -1.02793495e-03</internalNodes>
          <leafValues>3.68816033e-02 -9.54172164e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 804 1.03089167e-03</internalNodes>
          <leafValues>-3.35096978e-02 1.27399564e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 805 3.54505563e-03</internalNodes>
          <leafValues>2.07427926e-02 -1.81153297e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 806 -1.22282212e-03</internalNodes>
          <leafValues>7.32050687e-02 -5.23976088e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 807 -2.10784785e-02</internalNodes>
          <leafValues>1.51145861e-01 -2.14822944e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 808 1.63433664e-02</internalNodes>
          <leafValues>1.58727709e-02 -2.14796007e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 809 -1.90873723e-03</internalNodes>
          <leafValues>9.76281241e-02 -3.94081399e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 810 3.89437890e-03</internalNodes>
          <leafValues>1.71896871e-02 -1.89249903e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 811 -5.17562367e-02</internalNodes>
          <leafValues>-3.37142378e-01 1.04523413e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 812 1.35682160e-02</internalNodes>
          <leafValues>-1.44640179e-02 2.65339077e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 813 -9.76288505e-03</internalNodes>
          <leafValues>7.57622197e-02 -6.49318621e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 814 1.28589803e-03</internalNodes>
          <leafValues>-1.47734776e-01 2.43489910e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 815 1.95876211e-02</internalNodes>
          <leafValues>-1.38023961e-02 2.97458351e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 816 1.07538281e-02</internalNodes>
          <leafValues>-4.97175492e-02 7.58395866e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 817 4.12330031e-02</internalNodes>
          <leafValues>-1.60247646e-02 1.96518749e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 818 -1.56702921e-02</internalNodes>
          <leafValues>2.04524219e-01 -1.97938289e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 819 -1.84183603e-03</internalNodes>
          <leafValues>1.00544222e-01 -2.85050962e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 820 3.55745526e-03</internalNodes>
          <leafValues>-3.19163091e-02 1.05575882e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 821 -1.01039335e-01</internalNodes>
          <leafValues>-3.87079567e-01 1.00770798e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 822 6.16408326e-03</internalNodes>
          <leafValues>-3.31266485e-02 9.98929963e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 823 2.51592882e-02</internalNodes>
          <leafValues>-1.61840115e-02 2.30951294e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 824 6.87094359e-03</internalNodes>
          <leafValues>1.78732183e-02 -1.81899875e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 825 2.61590630e-02</internalNodes>
          <leafValues>1.27509944e-02 -2.56847799e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 826 -4.20430151e-05</internalNodes>
          <leafValues>4.82367799e-02 -6.98541924e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 827 9.57428128e-04</internalNodes>
          <leafValues>-3.56232375e-02 9.93137136e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 828 2.09026504e-03</internalNodes>
          <leafValues>2.39702407e-02 -1.49590716e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 829 4.38884739e-03</internalNodes>
          <leafValues>-3.89791243e-02 1.00810684e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 830 -2.65327841e-03</internalNodes>
          <leafValues>-1.49507299e-01 2.17899848e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 831 -1.11903390e-03</internalNodes>
          <leafValues>6.60795346e-02 -6.17388189e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 832 9.23995511e-04</internalNodes>
          <leafValues>-3.31322812e-02 1.09608747e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 833 5.09785190e-02</internalNodes>
          <leafValues>-2.11707558e-02 1.78150460e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 834 -1.51037052e-03</internalNodes>
          <leafValues>7.86873549e-02 -4.53184955e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 835 -1.00288028e-03</internalNodes>
          <leafValues>-1.12069905e-01 3.45707685e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 836 1.93797797e-02</internalNodes>
          <leafValues>9.55495238e-03 -3.28441709e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 837 3.74681992e-03</internalNodes>
          <leafValues>2.15287898e-02 -1.45787358e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 838 9.51819937e-04</internalNodes>
          <leafValues>3.48019488e-02 -1.05365463e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 839 -5.11784945e-03</internalNodes>
          <leafValues>7.87296295e-02 -4.36751544e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 840 -2.07458017e-03</internalNodes>
          <leafValues>1.00321032e-01 -2.92232540e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 841 -6.05280697e-03</internalNodes>
          <leafValues>-2.45643318e-01 1.40072405e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 842 -8.58857110e-03</internalNodes>
          <leafValues>-2.05283821e-01 1.46269966e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 843 5.89540228e-03</internalNodes>
          <leafValues>1.90853495e-02 -1.68409184e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 844 -1.03318435e-03</internalNodes>
          <leafValues>1.24908797e-01 -2.90992260e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 845 -8.50995537e-03</internalNodes>
          <leafValues>7.76577443e-02 -4.41406332e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 846 -2.70353332e-02</internalNodes>
          <leafValues>1.73798978e-01 -1.81520805e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 847 -9.19851474e-03</internalNodes>
          <leafValues>-2.82864064e-01 1.09583987e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 848 -7.68895959e-04</internalNodes>
          <leafValues>5.29144146e-02 -5.70565201e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 849 6.96458388e-04</internalNodes>
          <leafValues>3.07900533e-02 -9.73408744e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 850 -1.65901329e-05</internalNodes>
          <leafValues>5.06677814e-02 -6.72241002e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 851 5.92315104e-03</internalNodes>
          <leafValues>1.92426369e-02 -1.48681015e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 852 1.15896075e-03</internalNodes>
          <leafValues>-2.55251508e-02 1.08926296e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 853 -2.75641866e-03</internalNodes>
          <leafValues>6.67014122e-02 -4.79175188e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 854 -2.75912974e-03</internalNodes>
          <leafValues>-1.43166170e-01 2.21690554e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 855 6.29602349e-04</internalNodes>
          <leafValues>2.42607258e-02 -1.21776372e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 856 6.89027458e-03</internalNodes>
          <leafValues>-3.06162573e-02 1.13168359e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 857 1.08349912e-01</internalNodes>
          <leafValues>8.63932911e-03 -3.38544548e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 858 -1.92217529e-03</internalNodes>
          <leafValues>8.48134309e-02 -3.59402858e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 859 9.98311117e-03</internalNodes>
          <leafValues>9.49976966e-03 -3.08295101e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 860 8.87846109e-04</internalNodes>
          <leafValues>-1.76116228e-01 2.16599256e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 861 2.38673016e-02</internalNodes>
          <leafValues>-2.28811149e-02 1.40244305e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 862 -1.36050293e-02</internalNodes>
          <leafValues>1.02338873e-01 -3.66544500e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 863 1.39086787e-02</internalNodes>
          <leafValues>3.09735052e-02 -1.21802762e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 864 -4.12017544e-05</internalNodes>
          <leafValues>4.45688702e-02 -6.96241409e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 865 -4.75750491e-03</internalNodes>
          <leafValues>-9.55716223e-02 3.70617695e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 866 -2.13421527e-02</internalNodes>
          <leafValues>-1.31773472e-01 2.89766155e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 867 -7.57344067e-03</internalNodes>
          <leafValues>9.39107835e-02 -3.27439718e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 868 8.51902217e-02</internalNodes>
          <leafValues>-2.82366164e-02 1.09793901e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 869 3.46493833e-02</internalNodes>
          <leafValues>1.00305909e-02 -2.77078032e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 870 -1.29875261e-03</internalNodes>
          <leafValues>-9.84155387e-02 2.61855554e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 871 -6.18150970e-03</internalNodes>
          <leafValues>-2.36376435e-01 1.15280030e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 872 2.01377785e-03</internalNodes>
          <leafValues>-2.65611317e-02 1.17757671e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 873 3.37022217e-03</internalNodes>
          <leafValues>1.93182416e-02 -1.49681374e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 874 2.24697497e-03</internalNodes>
          <leafValues>-5.10725640e-02 7.54377395e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 875 7.46881217e-03</internalNodes>
          <leafValues>2.04048827e-02 -1.49379790e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 876 -3.13549797e-04</internalNodes>
          <leafValues>4.32385392e-02 -7.23417625e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 877 -4.01246874e-03</internalNodes>
          <leafValues>-2.01096863e-01 1.57882087e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 878 5.34642488e-03</internalNodes>
          <leafValues>-1.93197373e-02 1.65369481e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 879 -7.70636350e-02</internalNodes>
          <leafValues>-2.78281748e-01 1.23123545e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 880 -1.29504560e-03</internalNodes>
          <leafValues>1.34255454e-01 -2.75829714e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 881 2.69980263e-03</internalNodes>
          <leafValues>-4.13296930e-02 7.23436698e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 882 9.80018731e-03</internalNodes>
          <leafValues>1.41674094e-02 -2.00674459e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 883 1.12428877e-03</internalNodes>
          <leafValues>-5.95425218e-02 4.79631089e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 884 -5.96749969e-03</internalNodes>
          <leafValues>-1.86592579e-01 1.54325776e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 885 6.45173073e-04</internalNodes>
          <leafValues>-4.08196487e-02 7.30340555e-02</leafValues></_></weakClassifiers></_>
    <!-- stage 8 -->
    <_>
      <maxWeakCount>255</maxWeakCount>
      <stageThreshold>-1.40265357e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>0 -1 886 8.58797599e-03</internalNodes>
          <leafValues>-1.69842720e-01 1.50869802e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 887 2.24789456e-02</internalNodes>
          <leafValues>-1.31091222e-01 1.81574658e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 888 -1.59366541e-02</internalNodes>
          <leafValues>1.60962582e-01 -1.30498126e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 889 -1.92884132e-02</internalNodes>
          <leafValues>3.18889827e-01 -6.12900779e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 890 1.43226618e-02</internalNodes>
          <leafValues>-1.18754640e-01 1.40708402e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 891 -1.69811351e-03</internalNodes>
          <leafValues>7.74699897e-02 -2.02633440e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 892 -1.82406195e-02</internalNodes>
          <leafValues>2.95768440e-01 -5.50996512e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 893 1.84761640e-03</internalNodes>
          <leafValues>-2.36436605e-01 5.14029786e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 894 5.08213043e-03</internalNodes>
          <leafValues>-7.00687319e-02 1.54985100e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 895 -3.84903676e-03</internalNodes>
          <leafValues>2.03170747e-01 -4.76119854e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 896 -2.43219640e-03</internalNodes>
          <leafValues>1.61809057e-01 -5.34877665e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 897 -7.82613270e-03</internalNodes>
          <leafValues>1.25883058e-01 -6.89387619e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 898 -3.51590430e-03</internalNodes>
          <leafValues>5.85488826e-02 -1.52754694e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 899 -5.42875496e-04</internalNodes>
          <leafValues>5.37299849e-02 -1.72182679e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 900 -1.53172517e-03</internalNodes>
          <leafValues>-1.77838802e-01 4.78464998e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 901 3.85488831e-02</internalNodes>
          <leafValues>5.00506051e-02 -1.59547374e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 902 -2.54306570e-03</internalNodes>
          <leafValues>1.05814688e-01 -6.77818060e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 903 -3.87768450e-05</internalNodes>
          <leafValues>5.45229204e-02 -1.42174572e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 904 -1.97221965e-01</internalNodes>
          <leafValues>1.43152401e-01 -4.74267304e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 905 -2.55730050e-03</internalNodes>
          <leafValues>8.09152350e-02 -9.33051631e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 906 -3.58551252e-03</internalNodes>
          <leafValues>1.83330670e-01 -3.84804644e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 907 4.27754968e-03</internalNodes>
          <leafValues>3.02004423e-02 -2.20660254e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 908 -7.18526193e-04</internalNodes>
          <leafValues>9.94423628e-02 -6.46705255e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 909 -2.38356646e-03</internalNodes>
          <leafValues>-1.96931839e-01 3.46336141e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 910 1.54434480e-02</internalNodes>
          <leafValues>-4.27896418e-02 1.60205424e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 911 5.38934954e-04</internalNodes>
          <leafValues>-2.14375615e-01 3.09188310e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 912 -2.50117760e-03</internalNodes>
          <leafValues>-2.54940063e-01 2.40704566e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 913 -2.69782427e-03</internalNodes>
          <leafValues>8.21539611e-02 -7.87702650e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 914 -1.55541149e-03</internalNodes>
          <leafValues>-1.86907738e-01 3.35309692e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 915 -2.34608948e-02</internalNodes>
          <leafValues>1.61688969e-01 -4.07431200e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 916 5.99069521e-03</internalNodes>
          <leafValues>-3.69228907e-02 1.85604528e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 917 2.03770846e-02</internalNodes>
          <leafValues>2.38635540e-02 -2.72901356e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 918 -9.26084118e-04</internalNodes>
          <leafValues>1.09200403e-01 -5.40831126e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 919 -1.08837457e-02</internalNodes>
          <leafValues>-1.81094751e-01 3.48618440e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 920 2.83192354e-03</internalNodes>
          <leafValues>-6.20747991e-02 1.11846596e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 921 -3.11199054e-02</internalNodes>
          <leafValues>-2.35019833e-01 2.39158738e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 922 1.26926512e-01</internalNodes>
          <leafValues>1.60329174e-02 -3.35766196e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 923 -2.31371820e-03</internalNodes>
          <leafValues>7.23063350e-02 -8.01704079e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 924 -1.69151537e-02</internalNodes>
          <leafValues>-1.94898590e-01 2.66880356e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 925 -3.40025406e-03</internalNodes>
          <leafValues>1.11296326e-01 -4.80235517e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 926 1.13738282e-02</internalNodes>
          <leafValues>2.55295541e-02 -2.72099435e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 927 2.52194051e-03</internalNodes>
          <leafValues>2.44701393e-02 -2.03872189e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 928 2.24795844e-03</internalNodes>
          <leafValues>-1.49043903e-01 3.95229273e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 929 4.85075451e-03</internalNodes>
          <leafValues>2.53875330e-02 -2.28694499e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 930 -2.93951994e-03</internalNodes>
          <leafValues>-1.66670188e-01 3.46924551e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 931 -4.78591491e-03</internalNodes>
          <leafValues>1.35489926e-01 -3.95167023e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 932 -3.43536143e-03</internalNodes>
          <leafValues>-2.51796633e-01 2.56902035e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 933 -7.13056419e-03</internalNodes>
          <leafValues>-1.48075089e-01 3.41872796e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 934 -8.65479931e-03</internalNodes>
          <leafValues>1.11096695e-01 -5.09593040e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 935 7.40800286e-04</internalNodes>
          <leafValues>-4.66850884e-02 1.21184357e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 936 -2.29689330e-02</internalNodes>
          <leafValues>1.68057546e-01 -3.42394933e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 937 -6.57442119e-03</internalNodes>
          <leafValues>1.29031271e-01 -3.59416381e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 938 4.22003679e-03</internalNodes>
          <leafValues>2.32747756e-02 -2.25432232e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 939 -6.22228812e-03</internalNodes>
          <leafValues>1.63104042e-01 -3.30510363e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 940 3.44762905e-03</internalNodes>
          <leafValues>2.84823757e-02 -1.75355926e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 941 9.38825961e-03</internalNodes>
          <leafValues>1.52180372e-02 -3.19806635e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 942 -1.20905042e-03</internalNodes>
          <leafValues>1.11825615e-01 -4.54850085e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 943 -2.72325287e-03</internalNodes>
          <leafValues>-1.53992623e-01 3.02913431e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 944 -2.38003861e-02</internalNodes>
          <leafValues>-2.18970239e-01 2.23174430e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 945 -8.01810808e-03</internalNodes>
          <leafValues>-3.02840084e-01 1.56153850e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 946 -8.00908357e-03</internalNodes>
          <leafValues>-3.07258695e-01 1.39009533e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 947 -3.26871150e-03</internalNodes>
          <leafValues>-1.93152457e-01 2.22997814e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 948 1.70660149e-02</internalNodes>
          <leafValues>-2.63710693e-02 1.82093993e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 949 -1.70387253e-01</internalNodes>
          <leafValues>-3.22869390e-01 1.29846428e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 950 -4.52745892e-03</internalNodes>
          <leafValues>6.65026754e-02 -8.15827027e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 951 -8.72755945e-02</internalNodes>
          <leafValues>2.19208792e-01 -1.97472125e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 952 -5.47276437e-03</internalNodes>
          <leafValues>-2.72432685e-01 1.65125448e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 953 -1.05630839e-03</internalNodes>
          <leafValues>1.38862014e-01 -3.42991762e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 954 -4.43595368e-03</internalNodes>
          <leafValues>-1.59387305e-01 2.72561684e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 955 6.72705658e-03</internalNodes>
          <leafValues>-2.41161399e-02 1.66334435e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 956 9.33009610e-02</internalNodes>
          <leafValues>1.52390283e-02 -3.24494690e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 957 -4.91962722e-03</internalNodes>
          <leafValues>-2.56688952e-01 1.66295543e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 958 5.55441156e-03</internalNodes>
          <leafValues>-2.47851219e-02 1.96989372e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 959 -7.59691559e-03</internalNodes>
          <leafValues>-3.18947196e-01 1.35889929e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 960 -1.72705017e-02</internalNodes>
          <leafValues>1.24539964e-01 -3.53322215e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 961 2.54827924e-02</internalNodes>
          <leafValues>2.70890817e-02 -2.00688139e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 962 6.13181386e-04</internalNodes>
          <leafValues>-7.63848796e-02 6.51613995e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 963 1.85829625e-02</internalNodes>
          <leafValues>-6.32371381e-02 7.19876140e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 964 1.21641858e-03</internalNodes>
          <leafValues>-3.69290039e-02 1.17788173e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 965 -1.03970110e-01</internalNodes>
          <leafValues>-2.51838058e-01 1.77334696e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 966 -5.03799412e-03</internalNodes>
          <leafValues>-2.95401961e-01 1.63398683e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 967 -4.89367265e-03</internalNodes>
          <leafValues>-2.11738154e-01 2.03862414e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 968 4.23773751e-03</internalNodes>
          <leafValues>-3.08165252e-02 1.35544330e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 969 -2.07745489e-02</internalNodes>
          <leafValues>-1.71963230e-01 2.26081368e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 970 3.56664881e-03</internalNodes>
          <leafValues>-3.86898331e-02 1.03220992e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 971 -1.21864296e-01</internalNodes>
          <leafValues>-2.95422018e-01 1.35623859e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 972 -5.96608687e-03</internalNodes>
          <leafValues>-2.95548618e-01 1.50136361e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 973 -3.46299028e-03</internalNodes>
          <leafValues>2.98246238e-02 -1.55048162e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 974 8.93720542e-04</internalNodes>
          <leafValues>-3.46718729e-02 1.26376912e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 975 3.85575555e-03</internalNodes>
          <leafValues>-4.22203951e-02 9.51708406e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 976 -3.65772247e-02</internalNodes>
          <leafValues>8.29610676e-02 -4.44174111e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 977 1.34285703e-01</internalNodes>
          <leafValues>-2.51256581e-02 1.82481676e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 978 4.59064031e-03</internalNodes>
          <leafValues>1.88249759e-02 -2.22023502e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 979 8.82098824e-03</internalNodes>
          <leafValues>-3.72290835e-02 1.11842133e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 980 -2.23918911e-03</internalNodes>
          <leafValues>-1.68000415e-01 2.31292490e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 981 -2.19339668e-03</internalNodes>
          <leafValues>8.42752978e-02 -4.96830903e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 982 3.00442288e-03</internalNodes>
          <leafValues>-6.26139119e-02 6.21882603e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 983 -1.31413475e-01</internalNodes>
          <leafValues>1.70221627e-01 -2.29544044e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 984 -2.30971863e-03</internalNodes>
          <leafValues>1.08250193e-01 -4.30866480e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 985 -6.97089266e-03</internalNodes>
          <leafValues>-2.08716363e-01 1.81815326e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 986 4.68506804e-03</internalNodes>
          <leafValues>-3.20615396e-02 1.22865178e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 987 4.87221126e-03</internalNodes>
          <leafValues>2.16365457e-02 -1.87709063e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 988 -3.77075840e-03</internalNodes>
          <leafValues>4.67772745e-02 -1.02774888e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 989 -4.31613205e-03</internalNodes>
          <leafValues>1.76263392e-01 -2.41102520e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 990 7.09644333e-03</internalNodes>
          <leafValues>2.96135992e-02 -1.42475992e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 991 2.50521046e-03</internalNodes>
          <leafValues>2.82523893e-02 -1.27245620e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 992 -2.78991554e-03</internalNodes>
          <leafValues>9.82693657e-02 -4.38130572e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 993 -3.14246747e-03</internalNodes>
          <leafValues>-1.76186830e-01 2.22676825e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 994 2.28889822e-03</internalNodes>
          <leafValues>2.93680504e-02 -1.39853820e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 995 2.13929033e-03</internalNodes>
          <leafValues>-3.28076668e-02 1.14002138e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 996 -2.69134808e-03</internalNodes>
          <leafValues>1.07810184e-01 -3.68919261e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 997 2.65419832e-03</internalNodes>
          <leafValues>-5.11956178e-02 7.93705359e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 998 3.75798255e-01</internalNodes>
          <leafValues>-2.48309728e-02 1.85884356e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 999 6.82053901e-03</internalNodes>
          <leafValues>1.96609106e-02 -1.95798680e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1000 -4.08514170e-05</internalNodes>
          <leafValues>4.86684553e-02 -8.01879242e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1001 3.75369494e-03</internalNodes>
          <leafValues>-3.89664993e-02 8.98114145e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1002 -5.33563923e-03</internalNodes>
          <leafValues>1.07919224e-01 -3.15833390e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1003 -4.82463930e-03</internalNodes>
          <leafValues>-1.86698630e-01 1.97624471e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1004 9.92496731e-04</internalNodes>
          <leafValues>-3.79880406e-02 1.02599986e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1005 -6.14937954e-03</internalNodes>
          <leafValues>-1.82308793e-01 2.25454848e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1006 2.24113045e-03</internalNodes>
          <leafValues>-2.36894973e-02 1.69687778e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1007 -5.76663110e-03</internalNodes>
          <leafValues>-1.98074564e-01 1.99443623e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1008 4.41529676e-02</internalNodes>
          <leafValues>-2.81991400e-02 1.24743670e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1009 1.21753784e-02</internalNodes>
          <leafValues>1.23964241e-02 -2.76352346e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1010 -2.07438283e-02</internalNodes>
          <leafValues>1.48234472e-01 -2.57909875e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1011 -4.18871921e-03</internalNodes>
          <leafValues>-1.76453739e-01 2.08751019e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1012 9.26612411e-04</internalNodes>
          <leafValues>-4.10331115e-02 1.12999566e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1013 6.39170757e-04</internalNodes>
          <leafValues>-5.10275103e-02 7.05354139e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1014 4.97480249e-03</internalNodes>
          <leafValues>2.27876063e-02 -1.58015698e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1015 -4.62579262e-03</internalNodes>
          <leafValues>-2.28603616e-01 1.49497846e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1016 -4.23750002e-03</internalNodes>
          <leafValues>6.17374703e-02 -5.31466790e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1017 -1.99373271e-02</internalNodes>
          <leafValues>1.76082939e-01 -2.08319630e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1018 -2.43664682e-02</internalNodes>
          <leafValues>-4.35819894e-01 7.91735668e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 1019 4.29360628e-01</internalNodes>
          <leafValues>-1.70002766e-02 2.18135148e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1020 1.36682261e-02</internalNodes>
          <leafValues>-2.03395318e-02 1.66924089e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1021 -6.95693633e-03</internalNodes>
          <leafValues>-2.18848422e-01 1.77798513e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1022 -3.45199881e-03</internalNodes>
          <leafValues>-2.13575348e-01 1.63196363e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1023 -8.02530441e-03</internalNodes>
          <leafValues>6.45862892e-02 -5.49819320e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1024 4.17152792e-02</internalNodes>
          <leafValues>-1.59777645e-02 2.30155066e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1025 -1.20800955e-03</internalNodes>
          <leafValues>1.34469554e-01 -2.33175438e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1026 -1.04884924e-02</internalNodes>
          <leafValues>-2.88579941e-01 1.15675414e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1027 -3.74849699e-03</internalNodes>
          <leafValues>-1.61636084e-01 2.04698667e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1028 5.15516102e-03</internalNodes>
          <leafValues>-3.96874547e-02 8.57373774e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1029 2.18425915e-02</internalNodes>
          <leafValues>1.14847030e-02 -3.52306694e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1030 -2.33519776e-03</internalNodes>
          <leafValues>9.26422179e-02 -4.11710516e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1031 3.82107636e-03</internalNodes>
          <leafValues>2.08338890e-02 -1.68627098e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1032 5.48301637e-03</internalNodes>
          <leafValues>-2.64253337e-02 1.64688051e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1033 -4.49166931e-02</internalNodes>
          <leafValues>-2.36994088e-01 1.36801703e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1034 8.73614044e-04</internalNodes>
          <leafValues>-1.64215252e-01 2.17483174e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1035 -5.38482051e-03</internalNodes>
          <leafValues>-2.24332690e-01 1.51180672e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1036 1.56990113e-03</internalNodes>
          <leafValues>-4.22527827e-02 8.73419493e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1037 -3.19017190e-03</internalNodes>
          <leafValues>-1.72723562e-01 1.85065288e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1038 -2.51362240e-03</internalNodes>
          <leafValues>5.15213683e-02 -6.84691519e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1039 -6.54683774e-03</internalNodes>
          <leafValues>3.11400294e-02 -1.27054706e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1040 -1.14644140e-01</internalNodes>
          <leafValues>-2.99628675e-01 1.12982262e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1041 1.48919690e-03</internalNodes>
          <leafValues>-5.73162846e-02 6.09017983e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1042 4.22664998e-05</internalNodes>
          <leafValues>-5.62798344e-02 5.51296920e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1043 1.25832378e-03</internalNodes>
          <leafValues>-3.23290490e-02 1.06497809e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1044 -4.24657837e-02</internalNodes>
          <leafValues>-2.60368288e-01 1.32997418e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1045 -1.63959209e-02</internalNodes>
          <leafValues>2.25275084e-01 -1.40911359e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1046 -1.18636363e-03</internalNodes>
          <leafValues>-1.43682823e-01 2.15465277e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1047 -5.27760386e-02</internalNodes>
          <leafValues>-2.83705443e-01 1.16899759e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1048 -4.08051955e-03</internalNodes>
          <leafValues>1.33358777e-01 -2.57869661e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1049 1.91184448e-03</internalNodes>
          <leafValues>2.71383859e-02 -1.34103581e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1050 -1.17967233e-01</internalNodes>
          <leafValues>-3.63309443e-01 9.51907691e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 1051 -1.40432047e-03</internalNodes>
          <leafValues>-1.15649976e-01 2.73369811e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1052 -2.59839231e-03</internalNodes>
          <leafValues>6.77935258e-02 -4.58319485e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1053 -4.27988172e-03</internalNodes>
          <leafValues>-1.48206607e-01 1.92263797e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1054 -9.18188170e-02</internalNodes>
          <leafValues>1.29579231e-01 -2.75441688e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1055 4.59373184e-03</internalNodes>
          <leafValues>-2.13168394e-02 1.43684462e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1056 4.63275146e-03</internalNodes>
          <leafValues>1.83241926e-02 -1.79923102e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1057 4.24393266e-03</internalNodes>
          <leafValues>-4.75048088e-02 6.91928342e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1058 -9.51182935e-03</internalNodes>
          <leafValues>1.60216421e-01 -1.88371856e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1059 9.96484160e-02</internalNodes>
          <leafValues>1.29106240e-02 -2.27185428e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1060 -1.44542884e-02</internalNodes>
          <leafValues>1.36810124e-01 -2.71946285e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1061 -3.37638450e-03</internalNodes>
          <leafValues>4.01611179e-02 -6.89436048e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1062 -5.35184459e-04</internalNodes>
          <leafValues>5.30694388e-02 -6.61797449e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1063 -8.59541744e-02</internalNodes>
          <leafValues>-3.34921718e-01 1.11514833e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1064 -3.00778262e-03</internalNodes>
          <leafValues>-2.15096578e-01 1.46244634e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1065 -2.88690301e-03</internalNodes>
          <leafValues>-1.72577560e-01 1.70824435e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1066 2.51351856e-02</internalNodes>
          <leafValues>-1.90050863e-02 1.69285148e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1067 1.19932811e-03</internalNodes>
          <leafValues>-3.67380604e-02 8.87023211e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1068 -8.35365616e-03</internalNodes>
          <leafValues>-2.54595906e-01 1.34134106e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1069 1.55624910e-03</internalNodes>
          <leafValues>-1.90173071e-02 1.68068320e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1070 5.32431819e-04</internalNodes>
          <leafValues>3.26554663e-02 -8.14927295e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1071 1.80007927e-02</internalNodes>
          <leafValues>8.21110420e-03 -3.41135889e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1072 -1.24722067e-03</internalNodes>
          <leafValues>4.42022011e-02 -6.74323812e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1073 1.95719418e-03</internalNodes>
          <leafValues>2.00394075e-02 -1.54652372e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1074 -5.05499914e-03</internalNodes>
          <leafValues>-2.68391907e-01 1.16326343e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1075 -1.09761888e-02</internalNodes>
          <leafValues>-1.93627983e-01 1.32935541e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1076 -4.18973528e-03</internalNodes>
          <leafValues>-1.74991384e-01 1.59642175e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1077 -3.26142157e-03</internalNodes>
          <leafValues>7.50789344e-02 -4.05012779e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1078 2.97268527e-03</internalNodes>
          <leafValues>-2.78734583e-02 1.03643522e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1079 -2.88469181e-03</internalNodes>
          <leafValues>6.58091530e-02 -4.88733985e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1080 9.55433352e-04</internalNodes>
          <leafValues>-2.69863363e-02 1.22107655e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1081 -1.77045655e-03</internalNodes>
          <leafValues>-2.01005086e-01 1.43598579e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1082 3.37384501e-03</internalNodes>
          <leafValues>-3.69909145e-02 7.74453804e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1083 -7.10255932e-03</internalNodes>
          <leafValues>-2.39319921e-01 1.12900250e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1084 6.68279303e-04</internalNodes>
          <leafValues>-3.45330313e-02 8.45148489e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1085 3.02779791e-03</internalNodes>
          <leafValues>2.10282356e-02 -1.42914176e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1086 -5.17862849e-03</internalNodes>
          <leafValues>6.76402301e-02 -4.79197130e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1087 1.25303061e-03</internalNodes>
          <leafValues>-7.64650851e-02 3.51207741e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1088 1.83155686e-02</internalNodes>
          <leafValues>-1.64695829e-02 1.98597595e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1089 -1.72083999e-03</internalNodes>
          <leafValues>7.37082362e-02 -3.91913913e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1090 -2.92761112e-03</internalNodes>
          <leafValues>-1.76178634e-01 1.68296080e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1091 -5.56537062e-02</internalNodes>
          <leafValues>-3.70878041e-01 7.23576406e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 1092 -1.17471546e-03</internalNodes>
          <leafValues>1.04400657e-01 -2.62842849e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1093 4.01487127e-02</internalNodes>
          <leafValues>9.73473955e-03 -2.96633214e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1094 5.91420941e-03</internalNodes>
          <leafValues>-1.41094700e-01 2.32450403e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1095 1.86801970e-01</internalNodes>
          <leafValues>1.28945513e-02 -2.14449152e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1096 9.55020951e-04</internalNodes>
          <leafValues>-4.06202860e-02 6.84395060e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1097 2.35141232e-03</internalNodes>
          <leafValues>2.03762166e-02 -1.37460142e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1098 2.19550356e-02</internalNodes>
          <leafValues>1.74901336e-02 -1.54509589e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1099 1.27918809e-03</internalNodes>
          <leafValues>-2.37499326e-02 1.24826849e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1100 -7.30685424e-03</internalNodes>
          <leafValues>-1.73858836e-01 1.99833065e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1101 -7.90789910e-03</internalNodes>
          <leafValues>-1.66540578e-01 1.75500605e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1102 1.36849447e-03</internalNodes>
          <leafValues>-2.24220920e-02 1.30038142e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1103 3.56014222e-02</internalNodes>
          <leafValues>-1.83737017e-02 1.36033460e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1104 -8.94054305e-04</internalNodes>
          <leafValues>-1.02302894e-01 2.63285972e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1105 1.28886872e-03</internalNodes>
          <leafValues>-5.35265505e-02 5.12605086e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1106 3.89548503e-02</internalNodes>
          <leafValues>-1.47453006e-02 1.94819868e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1107 -2.15830305e-03</internalNodes>
          <leafValues>8.46969783e-02 -3.42514366e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1108 -2.33278889e-03</internalNodes>
          <leafValues>4.38296162e-02 -7.52132460e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1109 -8.84067826e-03</internalNodes>
          <leafValues>-1.38335153e-01 1.93455014e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1110 5.97953983e-03</internalNodes>
          <leafValues>1.92211736e-02 -1.52635947e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1111 3.76917608e-03</internalNodes>
          <leafValues>2.23512072e-02 -1.34564877e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1112 -2.04373198e-03</internalNodes>
          <leafValues>7.10811466e-02 -4.05221507e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1113 -5.20256236e-02</internalNodes>
          <leafValues>-1.87164932e-01 1.35262413e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1114 -1.86252850e-03</internalNodes>
          <leafValues>-1.37465462e-01 1.83593221e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1115 -7.40601216e-03</internalNodes>
          <leafValues>9.69876274e-02 -2.90290844e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1116 1.38494116e-03</internalNodes>
          <leafValues>2.64725722e-02 -9.46032926e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1117 -1.08283525e-03</internalNodes>
          <leafValues>1.04217112e-01 -2.96516344e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1118 3.10405798e-04</internalNodes>
          <leafValues>-6.94251209e-02 5.14497124e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1119 2.30596960e-03</internalNodes>
          <leafValues>-9.19175223e-02 2.63059363e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1120 -3.17300146e-04</internalNodes>
          <leafValues>6.20125830e-02 -4.36890647e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1121 1.39134556e-01</internalNodes>
          <leafValues>1.01239262e-02 -2.59801686e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1122 -5.29457722e-03</internalNodes>
          <leafValues>-9.23553109e-02 2.61101723e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1123 -1.40857501e-02</internalNodes>
          <leafValues>9.55162048e-02 -2.62750406e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1124 -3.86608392e-02</internalNodes>
          <leafValues>-1.38913289e-01 1.92546677e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1125 1.45243062e-03</internalNodes>
          <leafValues>-2.56909207e-02 9.62650850e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1126 2.96396646e-03</internalNodes>
          <leafValues>-3.01955976e-02 9.23790112e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1127 2.11548470e-02</internalNodes>
          <leafValues>-1.32649308e-02 2.05899850e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1128 -1.80851901e-03</internalNodes>
          <leafValues>4.57056277e-02 -6.02206327e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1129 1.17333513e-02</internalNodes>
          <leafValues>7.36610219e-03 -3.36929381e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1130 1.02489104e-03</internalNodes>
          <leafValues>2.46854499e-02 -1.18485272e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1131 -7.52863660e-03</internalNodes>
          <leafValues>9.32941884e-02 -2.92511974e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1132 -5.28071225e-02</internalNodes>
          <leafValues>-1.63245097e-01 1.63938068e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1133 4.69116215e-03</internalNodes>
          <leafValues>1.70138963e-02 -1.43624306e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1134 -3.07676019e-05</internalNodes>
          <leafValues>3.55718285e-02 -6.73872307e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1135 1.23487285e-03</internalNodes>
          <leafValues>-2.24096905e-02 1.25077933e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1136 4.24798753e-04</internalNodes>
          <leafValues>3.01401243e-02 -8.93474743e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1137 1.23706111e-03</internalNodes>
          <leafValues>-2.58017611e-02 9.05122310e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1138 6.47047013e-02</internalNodes>
          <leafValues>-2.12492328e-02 1.31935000e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1139 -3.19335377e-03</internalNodes>
          <leafValues>-1.15692258e-01 2.45536938e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1140 2.16287887e-03</internalNodes>
          <leafValues>-7.85176009e-02 3.79616357e-02</leafValues></_></weakClassifiers></_>
    <!-- stage 9 -->
    <_>
      <maxWeakCount>255</maxWeakCount>
      <stageThreshold>-1.39717710e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>0 -1 1141 2.17164271e-02</internalNodes>
          <leafValues>-1.80267751e-01 1.42780676e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1142 1.31985238e-02</internalNodes>
          <leafValues>-7.19822049e-02 2.59025216e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1143 1.87072195e-02</internalNodes>
          <leafValues>-1.32213026e-01 1.26452968e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1144 -2.40860600e-02</internalNodes>
          <leafValues>1.59789890e-01 -1.09060407e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1145 -5.43281389e-03</internalNodes>
          <leafValues>7.21402317e-02 -2.12440938e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1146 3.63791618e-03</internalNodes>
          <leafValues>-1.29601866e-01 1.09526441e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1147 -5.64903393e-03</internalNodes>
          <leafValues>2.17342034e-01 -5.11333942e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1148 1.46530811e-02</internalNodes>
          <leafValues>-6.47402406e-02 1.63198113e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1149 7.12381769e-03</internalNodes>
          <leafValues>-5.31128049e-02 1.65145382e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1150 1.49982190e-03</internalNodes>
          <leafValues>-7.64392763e-02 1.33152381e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1151 -1.01431273e-03</internalNodes>
          <leafValues>5.26006483e-02 -1.57608062e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1152 1.89732648e-02</internalNodes>
          <leafValues>-2.79321540e-02 2.86545515e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1153 -1.16900448e-02</internalNodes>
          <leafValues>1.85298651e-01 -4.19363640e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1154 -3.41900159e-03</internalNodes>
          <leafValues>1.07119039e-01 -7.07858056e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1155 2.54493542e-02</internalNodes>
          <leafValues>2.40279138e-02 -2.87291646e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1156 1.55222982e-01</internalNodes>
          <leafValues>-3.46512869e-02 1.90699920e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1157 -6.99588656e-02</internalNodes>
          <leafValues>-2.51714379e-01 2.75968928e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1158 -7.65739083e-02</internalNodes>
          <leafValues>1.51202843e-01 -4.39194255e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1159 8.91573057e-02</internalNodes>
          <leafValues>2.26573292e-02 -2.66013414e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1160 -1.44689716e-03</internalNodes>
          <leafValues>1.40479371e-01 -4.88808900e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1161 -3.86967650e-03</internalNodes>
          <leafValues>1.38917744e-01 -4.32781540e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1162 1.49858557e-03</internalNodes>
          <leafValues>-1.30114809e-01 5.31356744e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1163 -3.59604775e-04</internalNodes>
          <leafValues>3.81972864e-02 -1.55126572e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1164 -1.47701539e-02</internalNodes>
          <leafValues>1.98954254e-01 -2.93221120e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1165 3.14258970e-02</internalNodes>
          <leafValues>3.16316336e-02 -1.92066640e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1166 -8.50217789e-03</internalNodes>
          <leafValues>4.23346721e-02 -1.37234077e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1167 2.16640485e-03</internalNodes>
          <leafValues>-3.59203927e-02 1.60112306e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1168 -1.68568408e-03</internalNodes>
          <leafValues>-1.76626131e-01 3.27266790e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1169 -1.82811320e-02</internalNodes>
          <leafValues>-1.64741620e-01 3.36332060e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1170 -2.29277834e-03</internalNodes>
          <leafValues>-1.63350344e-01 3.34696248e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1171 -3.04116309e-02</internalNodes>
          <leafValues>-2.84765810e-01 2.14936007e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1172 -2.00603018e-03</internalNodes>
          <leafValues>9.02889222e-02 -5.99972792e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1173 1.25640901e-02</internalNodes>
          <leafValues>2.43908130e-02 -2.24843279e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1174 7.60553870e-03</internalNodes>
          <leafValues>-3.05263363e-02 1.70539588e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1175 -2.04833671e-02</internalNodes>
          <leafValues>1.47500202e-01 -3.88096683e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1176 -4.41750418e-03</internalNodes>
          <leafValues>1.20270245e-01 -5.29106632e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1177 -1.02713881e-02</internalNodes>
          <leafValues>1.35454074e-01 -3.84912193e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1178 -4.98875882e-03</internalNodes>
          <leafValues>-2.58289844e-01 2.11902857e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1179 1.74366881e-03</internalNodes>
          <leafValues>-8.53933394e-02 6.59772009e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1180 4.84741013e-03</internalNodes>
          <leafValues>2.33985074e-02 -2.04030856e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1181 4.16279584e-03</internalNodes>
          <leafValues>-3.83200087e-02 1.31634623e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1182 2.07131868e-03</internalNodes>
          <leafValues>2.32928656e-02 -2.00544238e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1183 8.28740094e-03</internalNodes>
          <leafValues>2.75984779e-02 -1.77984715e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1184 -1.11509603e-03</internalNodes>
          <leafValues>6.36048317e-02 -8.24352428e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1185 3.86950672e-02</internalNodes>
          <leafValues>1.85770039e-02 -2.62274623e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1186 1.37625430e-02</internalNodes>
          <leafValues>3.98657061e-02 -1.19620010e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1187 2.69590365e-03</internalNodes>
          <leafValues>-5.32124303e-02 8.36841613e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1188 -3.83019028e-03</internalNodes>
          <leafValues>-2.66651005e-01 1.82700939e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1189 3.84364277e-02</internalNodes>
          <leafValues>2.14454811e-02 -2.27659449e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1190 -2.98878690e-03</internalNodes>
          <leafValues>-1.91856459e-01 2.14071646e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1191 2.93626916e-03</internalNodes>
          <leafValues>2.62125786e-02 -1.71830356e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1192 -3.62361670e-02</internalNodes>
          <leafValues>-2.45650142e-01 1.90189164e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1193 1.59959663e-02</internalNodes>
          <leafValues>-2.17276290e-02 2.05135942e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1194 -1.13679562e-02</internalNodes>
          <leafValues>1.06033541e-01 -4.49365042e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1195 6.95301592e-03</internalNodes>
          <leafValues>1.64473858e-02 -2.62491405e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1196 -7.09066540e-03</internalNodes>
          <leafValues>-3.24172735e-01 1.27924243e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1197 6.56494033e-03</internalNodes>
          <leafValues>1.56093463e-02 -2.76286602e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1198 -9.70753748e-03</internalNodes>
          <leafValues>2.62488835e-02 -1.59513101e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1199 -1.43308982e-01</internalNodes>
          <leafValues>-2.06063166e-01 2.10672636e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1200 7.14450330e-03</internalNodes>
          <leafValues>-5.28955460e-02 9.29013565e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1201 3.33505310e-03</internalNodes>
          <leafValues>2.45591849e-02 -1.84684336e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1202 3.95650417e-03</internalNodes>
          <leafValues>-3.44521366e-02 1.33838892e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1203 5.72517142e-02</internalNodes>
          <leafValues>-2.86219064e-02 1.41901478e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1204 1.69961620e-03</internalNodes>
          <leafValues>-3.36444676e-02 1.43546775e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1205 7.81234913e-03</internalNodes>
          <leafValues>2.17245445e-02 -1.88729957e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1206 1.47254404e-03</internalNodes>
          <leafValues>-3.11378408e-02 1.51521698e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1207 -5.70227429e-02</internalNodes>
          <leafValues>-2.67171592e-01 1.57170836e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1208 -6.98107178e-04</internalNodes>
          <leafValues>5.40121794e-02 -8.33356157e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1209 3.87321375e-02</internalNodes>
          <leafValues>2.15506423e-02 -1.85573474e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1210 -2.83478689e-03</internalNodes>
          <leafValues>-2.06384763e-01 2.03950983e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1211 -5.86468028e-03</internalNodes>
          <leafValues>-2.10161403e-01 1.95825603e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1212 2.88419938e-03</internalNodes>
          <leafValues>-3.71372066e-02 1.15279041e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1213 5.49163148e-02</internalNodes>
          <leafValues>1.43965129e-02 -2.84891337e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1214 9.17486497e-04</internalNodes>
          <leafValues>-4.06654812e-02 1.03330389e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1215 -1.48202740e-02</internalNodes>
          <leafValues>-3.20821494e-01 1.19664418e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1216 5.07549476e-03</internalNodes>
          <leafValues>-6.17250428e-02 6.65270314e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1217 -8.88311490e-03</internalNodes>
          <leafValues>-2.44890258e-01 1.65398177e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1218 8.28492641e-02</internalNodes>
          <leafValues>2.07479764e-02 -1.96640193e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1219 -6.89771073e-03</internalNodes>
          <leafValues>-2.79900610e-01 1.51445447e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1220 2.55134050e-03</internalNodes>
          <leafValues>-3.52113992e-02 1.23373628e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1221 -6.79686945e-03</internalNodes>
          <leafValues>-2.29508668e-01 1.73625443e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1222 -4.07895495e-05</internalNodes>
          <leafValues>4.35485430e-02 -8.84509385e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1223 -1.27417054e-02</internalNodes>
          <leafValues>8.16949755e-02 -4.98866029e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1224 6.30626222e-04</internalNodes>
          <leafValues>-5.65740094e-02 7.71300718e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1225 -1.43403895e-02</internalNodes>
          <leafValues>7.72421360e-02 -5.17686978e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1226 -1.34643447e-02</internalNodes>
          <leafValues>1.31455749e-01 -3.86019014e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1227 -2.45954259e-03</internalNodes>
          <leafValues>-1.65919483e-01 2.59423014e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1228 5.82275959e-03</internalNodes>
          <leafValues>1.97412260e-02 -1.85342968e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1229 4.88979556e-02</internalNodes>
          <leafValues>1.39268748e-02 -2.51978546e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1230 3.69122475e-02</internalNodes>
          <leafValues>-2.60336902e-02 1.68644339e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1231 1.42118065e-02</internalNodes>
          <leafValues>2.90629193e-02 -1.44186839e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1232 1.41313951e-03</internalNodes>
          <leafValues>-6.48765415e-02 6.00114912e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1233 -2.51310249e-03</internalNodes>
          <leafValues>-1.52391165e-01 2.34977547e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1234 -4.47115628e-03</internalNodes>
          <leafValues>-2.21960619e-01 1.60512831e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1235 7.75886793e-03</internalNodes>
          <leafValues>-2.36300956e-02 1.71967000e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1236 -1.60981864e-02</internalNodes>
          <leafValues>-1.66174427e-01 2.21570004e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1237 -7.65356421e-03</internalNodes>
          <leafValues>-1.79002345e-01 2.10358780e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1238 6.59943148e-02</internalNodes>
          <leafValues>1.95743311e-02 -1.63118809e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1239 1.45758211e-03</internalNodes>
          <leafValues>2.48400047e-02 -1.40454933e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1240 -9.23139509e-04</internalNodes>
          <leafValues>9.22208577e-02 -4.50158678e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1241 3.49182659e-03</internalNodes>
          <leafValues>-3.77955027e-02 8.39257017e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1242 -4.97566350e-03</internalNodes>
          <leafValues>7.67028257e-02 -4.37662676e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1243 1.66502967e-02</internalNodes>
          <leafValues>-1.62986722e-02 2.08605573e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1244 4.47426736e-03</internalNodes>
          <leafValues>1.82805639e-02 -2.11476982e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1245 -1.63241308e-02</internalNodes>
          <leafValues>-1.37000471e-01 2.42540445e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1246 -1.56433642e-01</internalNodes>
          <leafValues>-2.26761669e-01 1.54771181e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1247 -2.46094353e-03</internalNodes>
          <leafValues>9.24978852e-02 -3.75699550e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1248 -1.41851080e-03</internalNodes>
          <leafValues>1.25498727e-01 -2.51027532e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1249 -2.64068833e-03</internalNodes>
          <leafValues>8.27176869e-02 -4.25378568e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1250 -6.94685429e-03</internalNodes>
          <leafValues>-2.19180748e-01 1.78397726e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1251 -5.26500773e-03</internalNodes>
          <leafValues>-1.66743621e-01 2.02384703e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1252 -2.46695755e-03</internalNodes>
          <leafValues>9.17638242e-02 -3.94752175e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1253 4.70453687e-03</internalNodes>
          <leafValues>1.35719487e-02 -2.95725822e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1254 4.28045774e-03</internalNodes>
          <leafValues>-2.40220632e-02 1.41805410e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1255 3.94858327e-03</internalNodes>
          <leafValues>2.15811245e-02 -1.90439999e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1256 -3.63578298e-03</internalNodes>
          <leafValues>-1.96227103e-01 1.68080367e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1257 -2.14849319e-03</internalNodes>
          <leafValues>5.95193915e-02 -5.91209754e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1258 1.94827393e-02</internalNodes>
          <leafValues>-2.81011853e-02 1.18361019e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1259 -3.90894804e-03</internalNodes>
          <leafValues>-9.99335200e-02 3.49353515e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1260 -1.53394858e-03</internalNodes>
          <leafValues>7.56595433e-02 -4.79102284e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1261 -4.30414360e-03</internalNodes>
          <leafValues>-1.70786768e-01 1.98713336e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1262 2.97660828e-02</internalNodes>
          <leafValues>-1.24879330e-02 2.70668685e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1263 1.15282624e-03</internalNodes>
          <leafValues>-1.12007938e-01 2.95397285e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1264 -6.62211468e-03</internalNodes>
          <leafValues>8.74517560e-02 -3.92496958e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1265 -4.19656485e-02</internalNodes>
          <leafValues>1.73100233e-01 -1.71765629e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1266 2.28658393e-02</internalNodes>
          <leafValues>-5.19605689e-02 7.16974288e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1267 -1.74141780e-03</internalNodes>
          <leafValues>8.99125636e-02 -3.77656706e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1268 -4.34674881e-03</internalNodes>
          <leafValues>-2.36617133e-01 1.73142441e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1269 2.76165735e-03</internalNodes>
          <leafValues>-2.67816558e-02 1.36897877e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1270 -3.62908021e-02</internalNodes>
          <leafValues>1.54699653e-01 -2.03557070e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1271 2.10238937e-02</internalNodes>
          <leafValues>-1.95557512e-02 1.55153900e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1272 7.27771455e-03</internalNodes>
          <leafValues>1.29748182e-02 -2.80583441e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1273 -6.73262179e-02</internalNodes>
          <leafValues>-3.91390592e-01 7.32244086e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 1274 -1.45690203e-01</internalNodes>
          <leafValues>-2.81559229e-01 1.08585283e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1275 -1.53716607e-03</internalNodes>
          <leafValues>6.71477765e-02 -4.48119380e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1276 1.01563917e-03</internalNodes>
          <leafValues>-2.99690571e-02 1.15915254e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1277 2.52286159e-03</internalNodes>
          <leafValues>1.68375149e-02 -1.62754327e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1278 2.07706764e-02</internalNodes>
          <leafValues>1.68263540e-02 -1.70391351e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1279 -1.30504295e-02</internalNodes>
          <leafValues>1.24509923e-01 -2.70413794e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1280 -6.99114474e-03</internalNodes>
          <leafValues>-2.04940423e-01 1.67638008e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1281 4.96915951e-02</internalNodes>
          <leafValues>1.00339679e-02 -2.88357764e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1282 -4.46436694e-03</internalNodes>
          <leafValues>7.54488781e-02 -4.16162051e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1283 2.57983292e-03</internalNodes>
          <leafValues>-4.16744985e-02 9.45794508e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1284 7.96880340e-04</internalNodes>
          <leafValues>3.18782665e-02 -9.41483304e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1285 -8.74266843e-04</internalNodes>
          <leafValues>7.99786970e-02 -3.82544957e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1286 8.92642420e-03</internalNodes>
          <leafValues>-1.69490471e-01 1.95314679e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1287 4.32418985e-03</internalNodes>
          <leafValues>2.48418264e-02 -1.42357647e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1288 -7.58559909e-04</internalNodes>
          <leafValues>4.87608314e-02 -5.62985241e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1289 -3.49316895e-02</internalNodes>
          <leafValues>1.90907061e-01 -1.53231304e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1290 1.44821890e-02</internalNodes>
          <leafValues>2.54396778e-02 -1.28679603e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1291 -9.23287217e-03</internalNodes>
          <leafValues>-2.70242691e-01 1.03693223e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1292 -1.34982087e-03</internalNodes>
          <leafValues>-1.04144379e-01 3.04583684e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1293 1.87964458e-03</internalNodes>
          <leafValues>3.08026727e-02 -9.40732211e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1294 -3.92544037e-03</internalNodes>
          <leafValues>5.60062230e-02 -5.80971092e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1295 -9.66497348e-04</internalNodes>
          <leafValues>3.43809165e-02 -8.47692937e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1296 3.84496450e-02</internalNodes>
          <leafValues>-1.62342452e-02 1.76471442e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1297 1.49061438e-03</internalNodes>
          <leafValues>-2.50084884e-02 1.37736335e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1298 -1.18521380e-03</internalNodes>
          <leafValues>-1.24146670e-01 2.56968029e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1299 4.17746790e-03</internalNodes>
          <leafValues>1.96809117e-02 -1.48627698e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1300 -5.84698422e-03</internalNodes>
          <leafValues>-1.52858317e-01 1.96323544e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1301 -1.24978716e-03</internalNodes>
          <leafValues>1.26240835e-01 -2.66497042e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1302 -3.44798854e-03</internalNodes>
          <leafValues>-1.38002366e-01 1.97559819e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1303 3.99772190e-02</internalNodes>
          <leafValues>8.47827084e-03 -3.37789088e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1304 2.99914624e-04</internalNodes>
          <leafValues>-5.21133840e-02 5.64591847e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1305 2.92340238e-02</internalNodes>
          <leafValues>-1.76184345e-02 1.56996414e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1306 -5.14969788e-03</internalNodes>
          <leafValues>1.37622505e-01 -2.46806107e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1307 -6.65933453e-03</internalNodes>
          <leafValues>-2.90572047e-01 1.06178680e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1308 5.99543739e-04</internalNodes>
          <leafValues>-3.62161286e-02 8.15497413e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1309 -1.88324507e-03</internalNodes>
          <leafValues>5.65162003e-02 -4.95844446e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1310 -5.81693463e-03</internalNodes>
          <leafValues>-1.53924838e-01 2.08773073e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1311 -1.50295906e-03</internalNodes>
          <leafValues>5.44877797e-02 -5.38470037e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1312 4.39668074e-03</internalNodes>
          <leafValues>2.45032627e-02 -1.25540122e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1313 3.44964936e-02</internalNodes>
          <leafValues>1.18868733e-02 -2.62696981e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1314 1.26059901e-03</internalNodes>
          <leafValues>-3.47497948e-02 8.01793337e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1315 3.82106472e-03</internalNodes>
          <leafValues>1.99323259e-02 -1.50078937e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1316 -1.06354970e-02</internalNodes>
          <leafValues>2.14032397e-01 -1.54023468e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1317 5.92070399e-04</internalNodes>
          <leafValues>-3.56426984e-02 7.73297548e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1318 4.48662508e-03</internalNodes>
          <leafValues>-3.26320231e-02 8.19615051e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1319 -2.05508377e-02</internalNodes>
          <leafValues>-1.43073708e-01 1.79109890e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1320 -3.93101647e-02</internalNodes>
          <leafValues>-1.75388992e-01 1.54592237e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1321 -5.00223460e-03</internalNodes>
          <leafValues>-1.38093010e-01 2.43573859e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1322 3.24502261e-03</internalNodes>
          <leafValues>-1.03992581e-01 2.80108713e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1323 4.00172174e-03</internalNodes>
          <leafValues>-5.25196530e-02 4.73624580e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1324 1.01168011e-03</internalNodes>
          <leafValues>-3.92183810e-02 6.56093061e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1325 -2.20260844e-02</internalNodes>
          <leafValues>1.40591457e-01 -2.62468867e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1326 7.76598155e-02</internalNodes>
          <leafValues>-1.44636240e-02 2.00600654e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1327 -5.27500641e-03</internalNodes>
          <leafValues>-1.52893037e-01 1.84124298e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1328 -1.20369659e-03</internalNodes>
          <leafValues>1.04871534e-01 -2.70039290e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1329 -9.66707768e-04</internalNodes>
          <leafValues>5.07406816e-02 -5.38809597e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1330 -3.86850676e-03</internalNodes>
          <leafValues>-1.20556153e-01 2.18580607e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1331 3.76894791e-03</internalNodes>
          <leafValues>2.08969153e-02 -1.28214136e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1332 -1.46808452e-03</internalNodes>
          <leafValues>6.29956946e-02 -4.50875163e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1333 1.38418959e-03</internalNodes>
          <leafValues>-2.22816449e-02 1.09520152e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1334 -6.11770665e-04</internalNodes>
          <leafValues>8.55308622e-02 -2.96222661e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1335 -2.15684692e-03</internalNodes>
          <leafValues>7.45671690e-02 -3.50014344e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1336 -8.30143574e-04</internalNodes>
          <leafValues>-1.18174285e-01 2.30791662e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1337 -2.37931451e-03</internalNodes>
          <leafValues>1.13905214e-01 -2.58352719e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1338 -3.61141469e-03</internalNodes>
          <leafValues>-1.93103760e-01 1.25516299e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1339 1.57710863e-03</internalNodes>
          <leafValues>-2.38601472e-02 1.21708080e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1340 1.52592314e-02</internalNodes>
          <leafValues>8.80203955e-03 -2.97711194e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1341 -8.42730235e-03</internalNodes>
          <leafValues>-2.33346820e-01 1.05461078e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1342 2.72745965e-03</internalNodes>
          <leafValues>2.20288895e-02 -1.37930110e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1343 -6.02393690e-03</internalNodes>
          <leafValues>1.11619465e-01 -2.39711106e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1344 -5.67052588e-02</internalNodes>
          <leafValues>-3.00660402e-01 8.27591214e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 1345 -1.08837592e-03</internalNodes>
          <leafValues>1.11199729e-01 -2.37288568e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1346 1.09991645e-02</internalNodes>
          <leafValues>7.17669446e-03 -3.86444956e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1347 4.44079220e-01</internalNodes>
          <leafValues>-1.46864215e-02 1.98064968e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1348 -7.42710382e-03</internalNodes>
          <leafValues>-3.23375911e-01 9.64025408e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 1349 3.55369202e-03</internalNodes>
          <leafValues>1.87982693e-02 -1.47353515e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1350 3.21077881e-03</internalNodes>
          <leafValues>-5.14399186e-02 5.61899655e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1351 1.86004043e-01</internalNodes>
          <leafValues>6.78857602e-03 -3.91770452e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1352 -7.60837516e-04</internalNodes>
          <leafValues>-7.80691579e-02 3.09348609e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1353 1.26432329e-02</internalNodes>
          <leafValues>-5.63093089e-02 4.66252230e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1354 4.83562145e-03</internalNodes>
          <leafValues>1.60699822e-02 -1.55804470e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1355 -1.46339834e-02</internalNodes>
          <leafValues>1.11601375e-01 -2.26472691e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1356 8.67272029e-04</internalNodes>
          <leafValues>-3.38068828e-02 9.14280936e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1357 -4.79658507e-03</internalNodes>
          <leafValues>-1.07440099e-01 2.12311596e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1358 -5.59819937e-02</internalNodes>
          <leafValues>-1.40117854e-01 1.87216587e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1359 -6.23835425e-04</internalNodes>
          <leafValues>8.17020014e-02 -3.46255265e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1360 1.02577105e-01</internalNodes>
          <leafValues>1.42247593e-02 -1.94341749e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1361 2.63997801e-02</internalNodes>
          <leafValues>1.96899641e-02 -1.36655763e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1362 1.33282132e-03</internalNodes>
          <leafValues>-6.20548427e-02 4.39829789e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1363 -6.30563572e-02</internalNodes>
          <leafValues>1.74759552e-01 -1.38422176e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1364 3.02523928e-04</internalNodes>
          <leafValues>-4.90601696e-02 5.23890331e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1365 -8.35522078e-03</internalNodes>
          <leafValues>-1.71138480e-01 1.22891879e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1366 -5.55466814e-03</internalNodes>
          <leafValues>1.38543352e-01 -1.90033279e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1367 1.48633122e-01</internalNodes>
          <leafValues>1.55135058e-02 -1.46677971e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1368 1.81355583e-03</internalNodes>
          <leafValues>2.19674185e-02 -1.11128390e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1369 -2.78870598e-03</internalNodes>
          <leafValues>9.60515812e-02 -2.61227284e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1370 9.46582779e-02</internalNodes>
          <leafValues>-1.62217207e-02 1.68502122e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1371 2.47049239e-03</internalNodes>
          <leafValues>-2.96487734e-02 9.10269096e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1372 -3.64231673e-05</internalNodes>
          <leafValues>4.24290188e-02 -6.76690415e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1373 -3.32506448e-02</internalNodes>
          <leafValues>-1.67276099e-01 1.58897247e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1374 -1.49760570e-03</internalNodes>
          <leafValues>-1.82079315e-01 1.50597328e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1375 3.40284547e-03</internalNodes>
          <leafValues>-1.24472849e-01 2.01128814e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1376 -1.52565120e-03</internalNodes>
          <leafValues>-1.12151816e-01 2.07196809e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1377 2.64607184e-03</internalNodes>
          <leafValues>1.60426367e-02 -1.41049996e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1378 9.72362328e-03</internalNodes>
          <leafValues>-1.66979209e-02 1.62559032e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1379 -1.61030181e-02</internalNodes>
          <leafValues>1.31994992e-01 -1.80606879e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1380 -1.59056589e-03</internalNodes>
          <leafValues>1.16674386e-01 -1.79090295e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1381 -6.33852743e-03</internalNodes>
          <leafValues>-2.00596243e-01 1.44809168e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1382 5.13277133e-04</internalNodes>
          <leafValues>2.63529532e-02 -9.20453817e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1383 8.60553235e-02</internalNodes>
          <leafValues>1.31134903e-02 -1.85809687e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1384 -4.99530323e-02</internalNodes>
          <leafValues>-2.04962686e-01 1.44653451e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1385 -8.42996687e-03</internalNodes>
          <leafValues>7.04487115e-02 -3.62622328e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1386 1.67861152e-02</internalNodes>
          <leafValues>-1.68221351e-02 1.42388567e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1387 -8.94280672e-02</internalNodes>
          <leafValues>-3.47037405e-01 8.15312192e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 1388 -4.25243561e-05</internalNodes>
          <leafValues>4.40001599e-02 -5.36372177e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1389 7.76874949e-04</internalNodes>
          <leafValues>2.27315277e-02 -1.02015793e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1390 -4.54504276e-03</internalNodes>
          <leafValues>-1.56747341e-01 1.52811985e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1391 4.85070166e-04</internalNodes>
          <leafValues>-5.30792139e-02 4.09136526e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1392 -1.22365477e-02</internalNodes>
          <leafValues>1.22432612e-01 -2.14254279e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1393 -4.38093534e-03</internalNodes>
          <leafValues>-1.60450161e-01 1.49141280e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1394 -1.23086642e-03</internalNodes>
          <leafValues>5.45157343e-02 -5.43305092e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1395 -2.56312848e-03</internalNodes>
          <leafValues>7.22675100e-02 -3.69788632e-02</leafValues></_></weakClassifiers></_>
    <!-- stage 10 -->
    <_>
      <maxWeakCount>255</maxWeakCount>
      <stageThreshold>-1.42447960e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>0 -1 1396 2.13178378e-02</internalNodes>
          <leafValues>-2.14754105e-01 9.81824398e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1397 2.48167235e-02</internalNodes>
          <leafValues>-1.52558759e-01 1.24528892e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1398 9.74362344e-03</internalNodes>
          <leafValues>-1.34510309e-01 1.30566105e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1399 7.69348117e-03</internalNodes>
          <leafValues>-8.73632878e-02 1.70169935e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1400 -3.04293633e-02</internalNodes>
          <leafValues>7.81360939e-02 -1.93047360e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1401 -1.95154175e-02</internalNodes>
          <leafValues>1.19327717e-01 -1.07526682e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1402 -3.37698171e-03</internalNodes>
          <leafValues>1.91268742e-01 -5.85472398e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1403 -2.58851191e-03</internalNodes>
          <leafValues>1.59519032e-01 -6.01215810e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1404 -2.69665034e-03</internalNodes>
          <leafValues>9.37611088e-02 -9.70098078e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1405 1.52008021e-02</internalNodes>
          <leafValues>-6.79204613e-02 1.30081072e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1406 -1.17969676e-03</internalNodes>
          <leafValues>4.11360115e-02 -1.97097763e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1407 4.58781986e-04</internalNodes>
          <leafValues>-1.27330452e-01 5.54411374e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1408 3.68369790e-03</internalNodes>
          <leafValues>-6.14347383e-02 1.42602399e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1409 -8.94559827e-03</internalNodes>
          <leafValues>1.74421549e-01 -3.79609056e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1410 -5.37287444e-03</internalNodes>
          <leafValues>9.62415561e-02 -6.54918700e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1411 -7.46799558e-02</internalNodes>
          <leafValues>2.22595915e-01 -2.54836995e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1412 -1.65417995e-02</internalNodes>
          <leafValues>1.69627741e-01 -3.54614593e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1413 3.76563170e-04</internalNodes>
          <leafValues>-8.44067261e-02 6.83188066e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1414 3.15678935e-03</internalNodes>
          <leafValues>-1.07402451e-01 5.36269061e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1415 9.31857079e-02</internalNodes>
          <leafValues>1.81504134e-02 -3.08586270e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1416 -6.13275869e-03</internalNodes>
          <leafValues>-2.65103161e-01 2.13093609e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1417 1.28906844e-02</internalNodes>
          <leafValues>2.36029625e-02 -2.56106824e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1418 1.28132124e-02</internalNodes>
          <leafValues>1.88288931e-02 -2.87788957e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1419 -6.18766178e-04</internalNodes>
          <leafValues>7.09127411e-02 -8.25194195e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1420 -7.92136416e-03</internalNodes>
          <leafValues>1.88493073e-01 -3.18910666e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1421 1.14820294e-01</internalNodes>
          <leafValues>-2.96089631e-02 1.67518362e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1422 -5.30611835e-02</internalNodes>
          <leafValues>-2.51091391e-01 1.95008647e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1423 -4.24922071e-03</internalNodes>
          <leafValues>1.13956928e-01 -4.17301543e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1424 5.52430689e-01</internalNodes>
          <leafValues>-3.13474983e-02 1.79357365e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1425 1.41812637e-02</internalNodes>
          <leafValues>3.12330611e-02 -1.56039387e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1426 -1.18588349e-02</internalNodes>
          <leafValues>-1.57194808e-01 3.02704554e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1427 5.82415350e-02</internalNodes>
          <leafValues>3.09542455e-02 -1.57719016e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1428 -2.49654725e-02</internalNodes>
          <leafValues>1.63819656e-01 -3.08710616e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1429 4.15468030e-03</internalNodes>
          <leafValues>-4.11515124e-02 1.35627910e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1430 -2.31342539e-02</internalNodes>
          <leafValues>1.69530764e-01 -3.55340652e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1431 -1.36537068e-02</internalNodes>
          <leafValues>-1.70507416e-01 3.06090545e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1432 2.10705400e-03</internalNodes>
          <leafValues>3.27548534e-02 -1.57266408e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1433 1.74384359e-02</internalNodes>
          <leafValues>2.99182124e-02 -1.77815348e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1434 2.87360558e-03</internalNodes>
          <leafValues>-1.29286155e-01 3.52961719e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1435 -2.15095840e-02</internalNodes>
          <leafValues>-1.82083294e-01 2.61684712e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1436 -7.32903928e-03</internalNodes>
          <leafValues>1.31641060e-01 -3.62396687e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1437 -7.66137708e-03</internalNodes>
          <leafValues>-2.27206662e-01 2.08229236e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1438 -2.50941003e-03</internalNodes>
          <leafValues>9.81649905e-02 -6.37785494e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1439 -2.93156579e-02</internalNodes>
          <leafValues>-1.82687327e-01 2.66311616e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1440 1.54289715e-02</internalNodes>
          <leafValues>-3.31413262e-02 1.41884983e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1441 3.09533556e-03</internalNodes>
          <leafValues>2.54280772e-02 -1.64173573e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1442 4.21428194e-05</internalNodes>
          <leafValues>-7.37024844e-02 5.95311448e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1443 5.88364201e-03</internalNodes>
          <leafValues>-3.81476842e-02 1.27604350e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1444 1.67894317e-03</internalNodes>
          <leafValues>2.75372118e-02 -1.69384122e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1445 4.87319427e-03</internalNodes>
          <leafValues>1.64495800e-02 -2.62884647e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1446 -5.10110799e-03</internalNodes>
          <leafValues>1.25346810e-01 -4.07395847e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1447 9.81754903e-03</internalNodes>
          <leafValues>1.88066233e-02 -2.29781285e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1448 1.68549351e-03</internalNodes>
          <leafValues>2.62311324e-02 -1.47824928e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1449 -2.93877139e-03</internalNodes>
          <leafValues>-2.09235564e-01 1.92302652e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1450 -9.84505713e-02</internalNodes>
          <leafValues>1.93822548e-01 -2.31939219e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1451 -4.53890394e-03</internalNodes>
          <leafValues>1.62829801e-01 -2.30140314e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1452 6.08779956e-03</internalNodes>
          <leafValues>-3.98434773e-02 1.03050090e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1453 -2.03872938e-03</internalNodes>
          <leafValues>9.48581472e-02 -3.93811911e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1454 -1.55582908e-03</internalNodes>
          <leafValues>-2.08979636e-01 1.98649000e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1455 2.77108233e-03</internalNodes>
          <leafValues>-4.19512130e-02 9.20490548e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1456 4.63007465e-02</internalNodes>
          <leafValues>2.12094095e-02 -1.78077728e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1457 -1.10482099e-02</internalNodes>
          <leafValues>7.12903813e-02 -6.03809357e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1458 -6.66498533e-03</internalNodes>
          <leafValues>-2.58967429e-01 1.71181206e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1459 3.82668711e-03</internalNodes>
          <leafValues>1.44527648e-02 -2.35171825e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1460 7.93654844e-03</internalNodes>
          <leafValues>-2.00799070e-02 2.00947359e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1461 -3.03282868e-02</internalNodes>
          <leafValues>-2.25088611e-01 1.75383538e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1462 1.45109966e-02</internalNodes>
          <leafValues>1.52106034e-02 -2.47845724e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1463 2.00769212e-03</internalNodes>
          <leafValues>-2.49752291e-02 1.50788769e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1464 6.02744229e-04</internalNodes>
          <leafValues>-4.66325879e-02 9.15700048e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1465 6.43895008e-04</internalNodes>
          <leafValues>-5.42340986e-02 7.91982040e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1466 1.19389733e-03</internalNodes>
          <leafValues>-5.79706691e-02 7.90481493e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1467 1.27945072e-03</internalNodes>
          <leafValues>-3.65854055e-02 1.12778932e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1468 -3.53775453e-03</internalNodes>
          <leafValues>-1.41373783e-01 2.79401150e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1469 1.19484123e-02</internalNodes>
          <leafValues>2.05073766e-02 -1.87571272e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1470 -3.72992035e-05</internalNodes>
          <leafValues>4.44435738e-02 -8.90229791e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1471 -2.33597634e-03</internalNodes>
          <leafValues>9.48460251e-02 -4.24452014e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1472 9.00090020e-03</internalNodes>
          <leafValues>1.76963583e-02 -2.48747811e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1473 -8.83874483e-04</internalNodes>
          <leafValues>-1.60065174e-01 2.25922409e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1474 -7.05411378e-03</internalNodes>
          <leafValues>-2.48002321e-01 1.34058995e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1475 -6.60502464e-02</internalNodes>
          <leafValues>-2.83282906e-01 1.18683325e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1476 -5.71151152e-02</internalNodes>
          <leafValues>1.41536340e-01 -2.45949365e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1477 7.72604544e-04</internalNodes>
          <leafValues>-7.84947500e-02 5.43969870e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1478 -5.00985980e-03</internalNodes>
          <leafValues>1.26885146e-01 -3.25734392e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1479 2.19846005e-03</internalNodes>
          <leafValues>-6.48551434e-02 7.40674660e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1480 2.76482641e-03</internalNodes>
          <leafValues>1.72808189e-02 -2.15806335e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1481 4.12748195e-03</internalNodes>
          <leafValues>1.86637808e-02 -1.65855527e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1482 4.78433631e-03</internalNodes>
          <leafValues>-3.87106128e-02 1.03148565e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1483 -1.55876414e-03</internalNodes>
          <leafValues>-1.52478084e-01 2.69232374e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1484 8.22800305e-03</internalNodes>
          <leafValues>-3.48864011e-02 9.96661037e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1485 3.03144241e-03</internalNodes>
          <leafValues>2.00328156e-02 -1.82025671e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1486 4.14385740e-03</internalNodes>
          <leafValues>-4.08441238e-02 1.02618210e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1487 4.37109265e-03</internalNodes>
          <leafValues>2.07599793e-02 -1.83309689e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1488 4.06549200e-02</internalNodes>
          <leafValues>1.94049422e-02 -1.78791270e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1489 -3.06205882e-04</internalNodes>
          <leafValues>6.07128702e-02 -6.68113306e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1490 8.68069939e-03</internalNodes>
          <leafValues>1.83773600e-02 -1.89631015e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1491 -8.98288155e-04</internalNodes>
          <leafValues>1.11009903e-01 -3.19766477e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1492 -1.24131003e-03</internalNodes>
          <leafValues>9.63822380e-02 -3.57632339e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1493 -1.09151220e-02</internalNodes>
          <leafValues>-1.91624328e-01 1.84765644e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1494 1.84089337e-02</internalNodes>
          <leafValues>-2.78387349e-02 1.05438247e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1495 -2.84812115e-02</internalNodes>
          <leafValues>-2.74334848e-01 1.28770918e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1496 -2.19279854e-03</internalNodes>
          <leafValues>1.00863934e-01 -3.71830612e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1497 3.67043074e-03</internalNodes>
          <leafValues>1.79516207e-02 -2.22841129e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1498 -1.61024667e-02</internalNodes>
          <leafValues>-2.42525294e-01 1.26107698e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1499 1.76847540e-02</internalNodes>
          <leafValues>-1.69188157e-02 1.72179177e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1500 -4.94598225e-03</internalNodes>
          <leafValues>-2.04119608e-01 1.76110994e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1501 7.14933686e-03</internalNodes>
          <leafValues>1.50486724e-02 -2.27910206e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1502 5.18781180e-03</internalNodes>
          <leafValues>-4.01274078e-02 8.19679052e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1503 -1.35649345e-03</internalNodes>
          <leafValues>1.28525496e-01 -2.84830052e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1504 -2.86026001e-02</internalNodes>
          <leafValues>1.67183802e-01 -1.88742094e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1505 -4.25818516e-03</internalNodes>
          <leafValues>-1.80242315e-01 1.84961446e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1506 1.23338681e-03</internalNodes>
          <leafValues>-3.67629938e-02 8.28387439e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1507 6.18777517e-03</internalNodes>
          <leafValues>-7.79556111e-02 3.93022373e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1508 5.22809252e-02</internalNodes>
          <leafValues>1.54554863e-02 -2.38139957e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1509 -4.63721110e-03</internalNodes>
          <leafValues>-1.43619552e-01 2.23011523e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1510 5.32608777e-02</internalNodes>
          <leafValues>-1.73823368e-02 1.76747724e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1511 -3.82370409e-03</internalNodes>
          <leafValues>-2.26575688e-01 1.59756001e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1512 1.39629398e-03</internalNodes>
          <leafValues>-2.57446971e-02 1.22655623e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1513 -1.32897811e-03</internalNodes>
          <leafValues>1.42275110e-01 -2.35962719e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1514 -2.24059983e-03</internalNodes>
          <leafValues>5.83689101e-02 -5.92467114e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1515 -1.62777200e-03</internalNodes>
          <leafValues>8.19645375e-02 -3.88764590e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1516 -9.91602689e-02</internalNodes>
          <leafValues>-2.78190643e-01 1.20311622e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1517 -3.06219041e-01</internalNodes>
          <leafValues>1.37100428e-01 -2.59074662e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1518 2.93032592e-03</internalNodes>
          <leafValues>-3.41828614e-02 8.96654874e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1519 -5.72291575e-03</internalNodes>
          <leafValues>9.00194943e-02 -4.01557833e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1520 -4.35913540e-03</internalNodes>
          <leafValues>-1.60602957e-01 1.91420205e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1521 6.70303963e-03</internalNodes>
          <leafValues>1.84650347e-02 -2.04639137e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1522 -4.46903426e-03</internalNodes>
          <leafValues>-1.95763528e-01 1.48088699e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1523 4.31200629e-03</internalNodes>
          <leafValues>-3.02967187e-02 1.13273449e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1524 3.73348407e-03</internalNodes>
          <leafValues>-7.75246918e-02 4.02589180e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1525 3.87708750e-03</internalNodes>
          <leafValues>2.23507714e-02 -1.44864678e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1526 -3.08020064e-03</internalNodes>
          <leafValues>6.96837455e-02 -4.38773409e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1527 -2.90481746e-03</internalNodes>
          <leafValues>-1.50733441e-01 2.42002271e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1528 -3.19560710e-03</internalNodes>
          <leafValues>7.31383190e-02 -4.93604951e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1529 -4.73790541e-02</internalNodes>
          <leafValues>-2.17040405e-01 1.26549331e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1530 2.49533588e-03</internalNodes>
          <leafValues>1.66615713e-02 -1.71911523e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1531 -2.53989305e-02</internalNodes>
          <leafValues>-2.37901449e-01 1.07819643e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1532 -4.32348391e-03</internalNodes>
          <leafValues>1.07711732e-01 -3.18713970e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1533 -2.74004648e-03</internalNodes>
          <leafValues>7.26520866e-02 -4.74616811e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1534 -3.01870983e-04</internalNodes>
          <leafValues>3.80046144e-02 -7.24454075e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1535 -5.57975005e-03</internalNodes>
          <leafValues>-2.76455700e-01 1.09312683e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1536 -6.57481514e-03</internalNodes>
          <leafValues>-2.69379109e-01 1.04268733e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1537 -4.65247929e-02</internalNodes>
          <leafValues>-2.08841383e-01 1.38873933e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1538 -5.27999736e-03</internalNodes>
          <leafValues>-1.87252000e-01 1.68554634e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1539 -9.11696106e-02</internalNodes>
          <leafValues>-3.06281537e-01 8.45708139e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 1540 7.61071569e-04</internalNodes>
          <leafValues>-7.31574446e-02 4.11947668e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1541 -6.31686533e-03</internalNodes>
          <leafValues>-2.02519149e-01 1.47829335e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1542 2.50441115e-02</internalNodes>
          <leafValues>-1.77065991e-02 1.81267232e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1543 -2.51309155e-03</internalNodes>
          <leafValues>1.20792627e-01 -3.24663706e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1544 1.42162712e-03</internalNodes>
          <leafValues>-2.45005041e-02 1.22378923e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1545 8.13019928e-04</internalNodes>
          <leafValues>-2.77290177e-02 9.30839479e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1546 1.04670995e-03</internalNodes>
          <leafValues>-5.82037196e-02 4.94574346e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1547 -5.67819923e-02</internalNodes>
          <leafValues>-2.95015544e-01 1.02860490e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1548 -3.40540055e-03</internalNodes>
          <leafValues>-1.92463025e-01 1.62553862e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1549 -4.20965767e-03</internalNodes>
          <leafValues>-1.50155902e-01 1.96235515e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1550 -1.98897328e-02</internalNodes>
          <leafValues>1.51620701e-01 -1.94893312e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1551 1.16225879e-03</internalNodes>
          <leafValues>-3.24260890e-02 9.68410671e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1552 1.66051313e-02</internalNodes>
          <leafValues>-2.45560892e-02 1.13482967e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1553 -2.77590682e-03</internalNodes>
          <leafValues>7.82786012e-02 -3.65118235e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1554 3.51688415e-02</internalNodes>
          <leafValues>-3.50806676e-02 9.13277045e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1555 -2.62141339e-02</internalNodes>
          <leafValues>1.69556916e-01 -1.62662826e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1556 -1.76167197e-03</internalNodes>
          <leafValues>-2.03078121e-01 1.44428480e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1557 -9.45115276e-03</internalNodes>
          <leafValues>-2.24499151e-01 1.12723298e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1558 -1.46476514e-05</internalNodes>
          <leafValues>3.16013917e-02 -9.35106501e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1559 1.11507833e-01</internalNodes>
          <leafValues>1.18310172e-02 -2.43577644e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1560 -1.79880857e-03</internalNodes>
          <leafValues>4.93615307e-02 -6.19045421e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1561 -5.64339058e-03</internalNodes>
          <leafValues>-1.15333118e-01 2.33363304e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1562 -1.52389277e-02</internalNodes>
          <leafValues>-1.16786934e-01 2.22141538e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1563 3.27185588e-03</internalNodes>
          <leafValues>1.89242661e-02 -1.44820154e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1564 -4.51301341e-04</internalNodes>
          <leafValues>2.79849209e-02 -9.33668241e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1565 3.40462029e-02</internalNodes>
          <leafValues>1.83163751e-02 -1.47750825e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1566 -3.33583262e-03</internalNodes>
          <leafValues>-1.62032545e-01 1.67818367e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1567 -2.91204602e-02</internalNodes>
          <leafValues>1.59158587e-01 -1.72299556e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1568 1.01876492e-03</internalNodes>
          <leafValues>-3.13359983e-02 9.23723951e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1569 -7.63217453e-03</internalNodes>
          <leafValues>1.32963240e-01 -2.26131994e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1570 5.42151183e-03</internalNodes>
          <leafValues>2.20883079e-02 -1.20516628e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1571 4.12752386e-03</internalNodes>
          <leafValues>1.95396394e-02 -1.35260776e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1572 4.97552566e-04</internalNodes>
          <leafValues>3.43731083e-02 -1.01723947e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1573 -8.34500999e-04</internalNodes>
          <leafValues>6.95506558e-02 -3.58716026e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1574 -5.53191174e-04</internalNodes>
          <leafValues>-1.06449850e-01 2.78089195e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1575 -9.87973064e-04</internalNodes>
          <leafValues>7.04495907e-02 -3.85974757e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1576 1.67058478e-03</internalNodes>
          <leafValues>-2.68466193e-02 1.04089394e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1577 2.49989214e-03</internalNodes>
          <leafValues>2.16846541e-02 -1.12459242e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1578 -1.52439461e-03</internalNodes>
          <leafValues>5.23701124e-02 -5.28904945e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1579 -5.09164762e-04</internalNodes>
          <leafValues>4.36425470e-02 -6.38399497e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1580 5.60865141e-02</internalNodes>
          <leafValues>-1.25221070e-02 1.97571903e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1581 6.07537804e-04</internalNodes>
          <leafValues>-3.37104723e-02 7.37104565e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1582 -9.34984908e-03</internalNodes>
          <leafValues>-1.55886278e-01 1.94627102e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1583 1.16204261e-03</internalNodes>
          <leafValues>-2.84833014e-02 1.10949658e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1584 -1.49489427e-02</internalNodes>
          <leafValues>1.51743129e-01 -1.88362133e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1585 1.78446956e-02</internalNodes>
          <leafValues>1.22442646e-02 -2.14672744e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1586 -1.40178530e-03</internalNodes>
          <leafValues>8.55070055e-02 -2.94628162e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1587 3.15930367e-01</internalNodes>
          <leafValues>-2.39493344e-02 1.12211436e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1588 3.82771614e-05</internalNodes>
          <leafValues>-6.23008050e-02 4.07076143e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1589 3.94304330e-03</internalNodes>
          <leafValues>-3.70563269e-02 6.67511076e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1590 3.90651301e-02</internalNodes>
          <leafValues>8.42464995e-03 -2.63811052e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1591 2.09638894e-01</internalNodes>
          <leafValues>1.27986344e-02 -1.88213542e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1592 5.27515681e-03</internalNodes>
          <leafValues>2.87763979e-02 -9.42593068e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1593 3.01016448e-03</internalNodes>
          <leafValues>1.90090742e-02 -1.33494109e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1594 4.12229303e-04</internalNodes>
          <leafValues>-1.16135105e-01 2.46780012e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1595 -1.52210251e-03</internalNodes>
          <leafValues>8.75537992e-02 -3.26754712e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1596 -1.73521638e-02</internalNodes>
          <leafValues>1.79678380e-01 -1.30980518e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1597 -3.86079513e-02</internalNodes>
          <leafValues>-1.71044618e-01 1.52823646e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1598 -2.90516438e-03</internalNodes>
          <leafValues>5.49197197e-02 -4.16279286e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1599 -9.89613589e-04</internalNodes>
          <leafValues>5.32660820e-02 -4.87034507e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1600 -2.33080634e-03</internalNodes>
          <leafValues>9.18270871e-02 -2.75389757e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1601 1.01692118e-02</internalNodes>
          <leafValues>1.78355929e-02 -1.32380188e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1602 -7.58182723e-04</internalNodes>
          <leafValues>-1.13786809e-01 2.28977222e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1603 -6.44003507e-03</internalNodes>
          <leafValues>1.85112551e-01 -1.29925171e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1604 4.51121479e-03</internalNodes>
          <leafValues>2.66835801e-02 -7.70297721e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1605 2.66490541e-02</internalNodes>
          <leafValues>9.54171922e-03 -2.45712116e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1606 -1.57894976e-02</internalNodes>
          <leafValues>2.29701415e-01 -1.29551794e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1607 -4.17889375e-03</internalNodes>
          <leafValues>-1.55771479e-01 1.74637251e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1608 3.70942382e-03</internalNodes>
          <leafValues>-3.07567902e-02 8.23731273e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1609 3.47415241e-03</internalNodes>
          <leafValues>1.92305483e-02 -1.29317492e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1610 1.08920429e-02</internalNodes>
          <leafValues>1.49643626e-02 -1.56712711e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1611 4.07636253e-04</internalNodes>
          <leafValues>2.83777881e-02 -9.18020606e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1612 -8.77186889e-04</internalNodes>
          <leafValues>9.48830098e-02 -2.79115159e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1613 1.60946436e-02</internalNodes>
          <leafValues>-1.19966045e-02 1.92311421e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1614 3.34295956e-03</internalNodes>
          <leafValues>1.95627436e-02 -1.21220648e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1615 7.62464385e-03</internalNodes>
          <leafValues>-2.89172959e-02 9.67029333e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1616 -4.85501438e-03</internalNodes>
          <leafValues>-1.72520921e-01 1.54856099e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1617 5.46317935e-01</internalNodes>
          <leafValues>-8.55015032e-03 2.99083471e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1618 -1.95737113e-03</internalNodes>
          <leafValues>-1.12318799e-01 2.29664519e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1619 1.09909996e-01</internalNodes>
          <leafValues>-1.40066855e-02 1.62184224e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1620 -5.59864007e-03</internalNodes>
          <leafValues>-1.28457859e-01 1.84946004e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1621 -9.29953880e-04</internalNodes>
          <leafValues>8.16985816e-02 -2.97578108e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1622 -2.83132493e-03</internalNodes>
          <leafValues>-1.40650138e-01 1.78095046e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1623 2.86282273e-03</internalNodes>
          <leafValues>-2.30702925e-02 9.66662616e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1624 -3.75295822e-05</internalNodes>
          <leafValues>3.99382152e-02 -5.60598299e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1625 -1.08819395e-01</internalNodes>
          <leafValues>-3.20134073e-01 7.96850584e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 1626 1.09293347e-03</internalNodes>
          <leafValues>2.35375911e-02 -9.01440307e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1627 2.16758698e-02</internalNodes>
          <leafValues>1.24447886e-02 -2.07071304e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1628 -1.23170754e-02</internalNodes>
          <leafValues>-2.36845955e-01 9.40152258e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 1629 1.11419195e-03</internalNodes>
          <leafValues>-2.50493661e-02 1.03286952e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1630 2.49430984e-02</internalNodes>
          <leafValues>-1.12623926e-02 1.87551439e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1631 -9.69280838e-04</internalNodes>
          <leafValues>5.84907606e-02 -3.38510796e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1632 1.74944638e-03</internalNodes>
          <leafValues>-1.65416617e-02 1.24009423e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1633 -3.30929854e-03</internalNodes>
          <leafValues>7.09048361e-02 -3.90658900e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1634 4.80346056e-03</internalNodes>
          <leafValues>-2.87781246e-02 8.88682902e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1635 -3.01281596e-03</internalNodes>
          <leafValues>-1.49705291e-01 1.55753270e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1636 -5.65013140e-02</internalNodes>
          <leafValues>3.40641409e-01 -7.61764310e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 1637 4.72967606e-03</internalNodes>
          <leafValues>8.97833519e-03 -2.39367396e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1638 -7.89416023e-04</internalNodes>
          <leafValues>4.32617739e-02 -5.65930083e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1639 -2.44511990e-03</internalNodes>
          <leafValues>-1.05895951e-01 1.97402388e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1640 9.47556831e-03</internalNodes>
          <leafValues>-1.56034967e-02 1.59370065e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1641 2.61010649e-03</internalNodes>
          <leafValues>-4.80747521e-02 4.55754213e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1642 2.43102089e-02</internalNodes>
          <leafValues>8.75850767e-03 -2.49381915e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1643 -3.43037164e-03</internalNodes>
          <leafValues>5.37730269e-02 -4.64080460e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1644 -4.16519120e-02</internalNodes>
          <leafValues>-2.02182502e-01 1.10163614e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1645 -3.58822872e-05</internalNodes>
          <leafValues>3.16130891e-02 -7.50856176e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1646 -7.92116672e-02</internalNodes>
          <leafValues>-2.31447697e-01 1.00785317e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1647 1.01380039e-03</internalNodes>
          <leafValues>-6.72837347e-02 3.67429927e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1648 4.50247806e-03</internalNodes>
          <leafValues>1.90462768e-02 -1.27248138e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1649 -9.55059309e-04</internalNodes>
          <leafValues>5.02346829e-02 -4.52726521e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1650 -1.77045329e-03</internalNodes>
          <leafValues>4.34435531e-02 -5.42095080e-02</leafValues></_></weakClassifiers></_>
    <!-- stage 11 -->
    <_>
      <maxWeakCount>255</maxWeakCount>
      <stageThreshold>-1.37317526e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>0 -1 1651 3.11331488e-02</internalNodes>
          <leafValues>-1.36746883e-01 1.39316708e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1652 1.86631046e-02</internalNodes>
          <leafValues>-1.14911549e-01 1.39683142e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1653 -5.96280769e-02</internalNodes>
          <leafValues>9.66707692e-02 -1.45573765e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1654 -1.37196258e-02</internalNodes>
          <leafValues>2.03744203e-01 -6.79850653e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1655 5.41703030e-03</internalNodes>
          <leafValues>-1.02073751e-01 1.14064164e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1656 4.90821805e-03</internalNodes>
          <leafValues>-5.28684556e-02 2.28841215e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1657 7.00343959e-03</internalNodes>
          <leafValues>-6.66759163e-02 1.69335335e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1658 2.15163548e-03</internalNodes>
          <leafValues>-2.40746394e-01 5.15887253e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1659 -1.38086174e-02</internalNodes>
          <leafValues>1.73879087e-01 -5.28488718e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1660 3.65111232e-02</internalNodes>
          <leafValues>-7.51028806e-02 1.15925282e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1661 5.22108283e-03</internalNodes>
          <leafValues>-6.69550002e-02 1.21419005e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1662 -1.28998351e-03</internalNodes>
          <leafValues>3.97575051e-02 -1.79875493e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1663 -2.19538528e-03</internalNodes>
          <leafValues>9.48192626e-02 -8.15795586e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1664 3.33965346e-02</internalNodes>
          <leafValues>2.10695993e-02 -2.80613452e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1665 -2.07290286e-03</internalNodes>
          <leafValues>4.85462733e-02 -1.21439576e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1666 6.20977394e-03</internalNodes>
          <leafValues>2.42296737e-02 -2.44746894e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1667 8.50249082e-04</internalNodes>
          <leafValues>-6.48612604e-02 1.04170986e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1668 -1.21006012e-01</internalNodes>
          <leafValues>-1.93250269e-01 3.01149189e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1669 3.97411920e-03</internalNodes>
          <leafValues>-4.93124090e-02 1.28139511e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1670 7.60896271e-03</internalNodes>
          <leafValues>-5.62754571e-02 1.11191541e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1671 -3.02730547e-03</internalNodes>
          <leafValues>4.01568562e-02 -1.50847480e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1672 -7.51422346e-03</internalNodes>
          <leafValues>-2.03505829e-01 3.30903158e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1673 2.26155436e-03</internalNodes>
          <leafValues>-3.41008343e-02 1.73600167e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1674 -1.37944967e-01</internalNodes>
          <leafValues>-1.98098794e-01 2.71789338e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1675 -1.56359911e-01</internalNodes>
          <leafValues>1.27271727e-01 -4.78805639e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1676 4.27526142e-03</internalNodes>
          <leafValues>-3.50296125e-02 1.41193762e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1677 -1.96954515e-03</internalNodes>
          <leafValues>-2.02824205e-01 2.53134593e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1678 2.83177663e-03</internalNodes>
          <leafValues>2.54814588e-02 -2.06247792e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1679 -1.17156580e-02</internalNodes>
          <leafValues>-1.90999523e-01 2.75188275e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1680 -4.07478586e-03</internalNodes>
          <leafValues>1.41314134e-01 -4.01458740e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1681 -6.91023096e-03</internalNodes>
          <leafValues>1.16056256e-01 -4.15423326e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1682 1.93600431e-02</internalNodes>
          <leafValues>-4.76052649e-02 1.01112291e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1683 4.10300354e-03</internalNodes>
          <leafValues>-3.56286541e-02 1.27844915e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1684 8.58967006e-03</internalNodes>
          <leafValues>-1.00296222e-01 4.97482270e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1685 -1.28055701e-03</internalNodes>
          <leafValues>-1.64539054e-01 2.92373616e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1686 -2.27354607e-03</internalNodes>
          <leafValues>8.35038498e-02 -5.89413196e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1687 -2.20412351e-02</internalNodes>
          <leafValues>8.32524151e-02 -5.39883338e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1688 2.48013828e-02</internalNodes>
          <leafValues>2.63673812e-02 -1.94271982e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1689 -2.13397052e-02</internalNodes>
          <leafValues>-1.83159843e-01 2.30140686e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1690 1.17264851e-03</internalNodes>
          <leafValues>-1.08131312e-01 4.63399068e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1691 9.87015590e-02</internalNodes>
          <leafValues>1.88924801e-02 -2.33945668e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1692 -2.65471730e-02</internalNodes>
          <leafValues>-2.14043036e-01 1.86298024e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1693 2.30606156e-03</internalNodes>
          <leafValues>2.73599848e-02 -1.65427208e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1694 8.03088536e-04</internalNodes>
          <leafValues>-4.33844700e-02 1.03536040e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1695 -2.26634368e-02</internalNodes>
          <leafValues>-1.90553591e-01 2.16751434e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1696 -1.30673032e-02</internalNodes>
          <leafValues>-2.47712061e-01 1.62432157e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1697 -8.47860985e-03</internalNodes>
          <leafValues>-2.00186044e-01 2.11340971e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1698 -7.56805018e-03</internalNodes>
          <leafValues>1.62664965e-01 -2.29861662e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1699 -4.41062544e-03</internalNodes>
          <leafValues>-1.79275662e-01 2.35868711e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1700 -1.56430702e-03</internalNodes>
          <leafValues>-2.26673931e-01 1.77456234e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1701 -3.86398542e-03</internalNodes>
          <leafValues>1.22398205e-01 -3.51343304e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1702 4.77641672e-02</internalNodes>
          <leafValues>-1.90854054e-02 2.25810364e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1703 -9.18529555e-03</internalNodes>
          <leafValues>1.19911931e-01 -3.12378835e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1704 7.32143298e-02</internalNodes>
          <leafValues>-2.61945240e-02 1.79388389e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1705 -3.02092135e-02</internalNodes>
          <leafValues>-1.81810051e-01 2.35224087e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1706 5.91879040e-02</internalNodes>
          <leafValues>1.55548099e-02 -2.36674041e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1707 -7.32396077e-03</internalNodes>
          <leafValues>-2.63416529e-01 1.56634729e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1708 -3.34726600e-03</internalNodes>
          <leafValues>8.28659162e-02 -4.56372723e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1709 4.80969716e-03</internalNodes>
          <leafValues>-3.51590738e-02 1.16963387e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1710 4.64370660e-03</internalNodes>
          <leafValues>1.84294377e-02 -2.12620243e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1711 3.73942554e-02</internalNodes>
          <leafValues>1.82436593e-02 -2.33488813e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1712 6.06995728e-03</internalNodes>
          <leafValues>1.47956563e-02 -2.79924750e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1713 -2.27534398e-03</internalNodes>
          <leafValues>1.21246532e-01 -3.33436318e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1714 2.15211123e-01</internalNodes>
          <leafValues>1.75142102e-02 -2.16193438e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1715 4.60287817e-02</internalNodes>
          <leafValues>1.76802538e-02 -1.96603388e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1716 -3.21590481e-03</internalNodes>
          <leafValues>1.29231691e-01 -3.13888565e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1717 3.13377120e-02</internalNodes>
          <leafValues>1.96095612e-02 -1.81737766e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1718 -5.15539199e-03</internalNodes>
          <leafValues>-1.90972537e-01 1.88423060e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1719 -4.24591452e-03</internalNodes>
          <leafValues>3.00589148e-02 -1.18756071e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1720 -2.96024345e-02</internalNodes>
          <leafValues>-1.73616648e-01 2.65218560e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1721 4.04212624e-03</internalNodes>
          <leafValues>-4.25464958e-02 8.62337872e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1722 -7.97947217e-03</internalNodes>
          <leafValues>-3.13204110e-01 1.21657196e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1723 1.05156843e-02</internalNodes>
          <leafValues>1.15528591e-02 -2.90908366e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1724 -1.11167571e-02</internalNodes>
          <leafValues>-1.89704522e-01 2.07758714e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1725 2.80967588e-03</internalNodes>
          <leafValues>-3.43109407e-02 9.85690653e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1726 -3.78253101e-03</internalNodes>
          <leafValues>8.16755891e-02 -4.55651917e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1727 4.12230287e-03</internalNodes>
          <leafValues>1.58072785e-02 -2.27699831e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1728 -1.01307919e-02</internalNodes>
          <leafValues>-2.54011095e-01 1.39319692e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1729 -1.56249059e-03</internalNodes>
          <leafValues>1.00667283e-01 -3.86974737e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1730 -1.23457005e-03</internalNodes>
          <leafValues>5.62966652e-02 -5.82143441e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1731 -1.63765182e-03</internalNodes>
          <leafValues>-1.61172420e-01 2.26175636e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1732 -3.25821782e-03</internalNodes>
          <leafValues>1.02713585e-01 -3.69252153e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1733 -7.00294320e-03</internalNodes>
          <leafValues>-2.19298869e-01 1.48993311e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1734 4.12283000e-03</internalNodes>
          <leafValues>1.78733859e-02 -1.95657924e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1735 -1.51735754e-03</internalNodes>
          <leafValues>9.80342552e-02 -3.68998535e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1736 -2.09798361e-03</internalNodes>
          <leafValues>8.45848396e-02 -4.76637445e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1737 -1.81518798e-03</internalNodes>
          <leafValues>9.11717191e-02 -4.06445041e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1738 2.08343356e-03</internalNodes>
          <leafValues>-6.86049014e-02 5.21523021e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1739 3.45556960e-02</internalNodes>
          <leafValues>1.90060306e-02 -2.09084138e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1740 -1.82332061e-02</internalNodes>
          <leafValues>1.88228101e-01 -1.79106053e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1741 6.82380225e-04</internalNodes>
          <leafValues>-6.66731149e-02 5.43252192e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1742 3.45202386e-02</internalNodes>
          <leafValues>-1.99016910e-02 1.86315060e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1743 8.22906755e-03</internalNodes>
          <leafValues>1.53920585e-02 -2.20350087e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1744 -2.04286817e-03</internalNodes>
          <leafValues>7.86801130e-02 -4.27505150e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1745 -2.15392206e-02</internalNodes>
          <leafValues>1.50763422e-01 -2.23152600e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1746 2.88377963e-02</internalNodes>
          <leafValues>2.03912240e-02 -1.75660938e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1747 2.21456066e-04</internalNodes>
          <leafValues>4.19083759e-02 -7.86680505e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1748 -3.70930065e-04</internalNodes>
          <leafValues>4.70013656e-02 -6.68141171e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1749 6.07992057e-03</internalNodes>
          <leafValues>3.09475288e-02 -1.17082492e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1750 -2.26098625e-03</internalNodes>
          <leafValues>-1.48069888e-01 2.18688287e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1751 6.00732455e-04</internalNodes>
          <leafValues>-3.81436124e-02 7.90299624e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1752 7.86311179e-03</internalNodes>
          <leafValues>-3.42152864e-02 8.96839127e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1753 4.77048941e-03</internalNodes>
          <leafValues>-2.31088325e-02 1.31401643e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1754 -3.06974980e-03</internalNodes>
          <leafValues>-1.98257893e-01 1.47589697e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1755 3.01940851e-02</internalNodes>
          <leafValues>1.59593690e-02 -1.80628046e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1756 3.70349409e-03</internalNodes>
          <leafValues>1.62725486e-02 -1.94785491e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1757 -1.08271334e-02</internalNodes>
          <leafValues>1.64879382e-01 -1.86603963e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1758 -1.13656335e-02</internalNodes>
          <leafValues>-1.93175480e-01 1.50826722e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1759 -3.06461053e-03</internalNodes>
          <leafValues>-1.70618936e-01 1.67011935e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1760 2.58525973e-03</internalNodes>
          <leafValues>-2.55352575e-02 1.30946517e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1761 5.81178106e-02</internalNodes>
          <leafValues>-1.29853785e-02 2.48036474e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1762 -1.56857036e-02</internalNodes>
          <leafValues>-2.92647928e-01 1.09583493e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1763 -3.24825034e-03</internalNodes>
          <leafValues>8.09789076e-02 -3.91693227e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1764 4.98668337e-03</internalNodes>
          <leafValues>1.86748449e-02 -1.63251132e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1765 -1.33535853e-02</internalNodes>
          <leafValues>-3.69978845e-01 7.77445734e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 1766 -3.78745329e-03</internalNodes>
          <leafValues>9.11688358e-02 -3.54027599e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1767 3.35762743e-04</internalNodes>
          <leafValues>-6.63349554e-02 4.54408191e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1768 -8.55133496e-03</internalNodes>
          <leafValues>-2.14582443e-01 1.67183280e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1769 4.27239109e-03</internalNodes>
          <leafValues>2.34773550e-02 -1.23987161e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1770 1.41176127e-03</internalNodes>
          <leafValues>-4.70154881e-02 6.85584024e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1771 -1.92139123e-03</internalNodes>
          <leafValues>-1.45530641e-01 2.00498812e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1772 -9.50224465e-04</internalNodes>
          <leafValues>9.56777409e-02 -3.28772217e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1773 -7.48479879e-03</internalNodes>
          <leafValues>1.12204872e-01 -2.93077100e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1774 4.78166621e-03</internalNodes>
          <leafValues>1.83048826e-02 -1.66847691e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1775 -1.04264822e-03</internalNodes>
          <leafValues>1.01602867e-01 -2.81769019e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1776 3.82929016e-03</internalNodes>
          <leafValues>-6.39084876e-02 4.47811782e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1777 1.77399931e-03</internalNodes>
          <leafValues>2.48354413e-02 -1.07789949e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1778 -4.46206686e-05</internalNodes>
          <leafValues>3.73637751e-02 -7.66400248e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1779 -5.99161815e-03</internalNodes>
          <leafValues>-2.02563286e-01 1.40654687e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1780 1.68852403e-03</internalNodes>
          <leafValues>1.84988640e-02 -1.40146255e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1781 -4.83341562e-03</internalNodes>
          <leafValues>-2.30984420e-01 1.14556542e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1782 4.15652525e-03</internalNodes>
          <leafValues>-2.60214526e-02 1.03791773e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1783 -7.92233564e-04</internalNodes>
          <leafValues>-1.03772685e-01 2.86671408e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1784 4.52982262e-03</internalNodes>
          <leafValues>1.55592551e-02 -2.02357486e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1785 1.32381804e-02</internalNodes>
          <leafValues>-2.41703577e-02 1.11143380e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1786 -1.12537574e-03</internalNodes>
          <leafValues>7.14506730e-02 -4.29600589e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1787 6.56124996e-03</internalNodes>
          <leafValues>-8.12276900e-02 4.30393033e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1788 -4.49567735e-02</internalNodes>
          <leafValues>-4.00797516e-01 6.14928314e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 1789 3.03801715e-01</internalNodes>
          <leafValues>5.80798229e-03 -4.43319917e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1790 9.26714041e-04</internalNodes>
          <leafValues>-3.16352136e-02 8.18883106e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1791 -1.82042688e-01</internalNodes>
          <leafValues>-4.58753049e-01 6.33976934e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 1792 -6.42238127e-04</internalNodes>
          <leafValues>5.03104031e-02 -5.75271025e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1793 -9.29012545e-04</internalNodes>
          <leafValues>7.31196553e-02 -3.61347161e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1794 4.36625350e-03</internalNodes>
          <leafValues>1.77282952e-02 -1.64306983e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1795 1.01853884e-03</internalNodes>
          <leafValues>-3.30271460e-02 8.73995572e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1796 -1.41932629e-02</internalNodes>
          <leafValues>-1.39774695e-01 1.89382266e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1797 -8.52535665e-03</internalNodes>
          <leafValues>-2.68144816e-01 1.03173871e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1798 3.11506838e-02</internalNodes>
          <leafValues>-3.38170268e-02 7.96707422e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1799 2.45344359e-03</internalNodes>
          <leafValues>-2.83257607e-02 1.12538874e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1800 5.87428967e-03</internalNodes>
          <leafValues>1.49609763e-02 -2.02200040e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1801 -1.44275362e-02</internalNodes>
          <leafValues>1.63300306e-01 -1.61028095e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1802 6.68238755e-03</internalNodes>
          <leafValues>1.47740496e-02 -1.86251596e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1803 -2.69618724e-03</internalNodes>
          <leafValues>3.27511430e-02 -8.82204250e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1804 -1.67614333e-02</internalNodes>
          <leafValues>6.91477954e-02 -4.12261114e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1805 -2.91216047e-03</internalNodes>
          <leafValues>1.17647611e-01 -2.53747385e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1806 1.13519989e-02</internalNodes>
          <leafValues>3.22832316e-02 -1.04695611e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1807 1.56481862e-02</internalNodes>
          <leafValues>1.92693993e-02 -1.70133159e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1808 -3.85357975e-03</internalNodes>
          <leafValues>4.94617596e-02 -5.66464327e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1809 1.54594835e-02</internalNodes>
          <leafValues>-1.71521306e-02 1.53606549e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1810 -6.63267681e-03</internalNodes>
          <leafValues>-2.77214378e-01 1.01373559e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1811 -3.77679802e-03</internalNodes>
          <leafValues>-1.77538931e-01 1.44791622e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1812 6.26411382e-03</internalNodes>
          <leafValues>2.47719213e-02 -1.04407042e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1813 2.18675565e-03</internalNodes>
          <leafValues>-3.29638049e-02 7.91527405e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1814 -6.41389808e-04</internalNodes>
          <leafValues>7.72080272e-02 -3.67035680e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1815 3.71115580e-02</internalNodes>
          <leafValues>-1.89043935e-02 1.60963222e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1816 -2.84382468e-03</internalNodes>
          <leafValues>-1.55132413e-01 1.97543371e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1817 -7.15050101e-03</internalNodes>
          <leafValues>-1.58622667e-01 1.64978746e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1818 2.60580704e-03</internalNodes>
          <leafValues>-8.05559233e-02 2.91747674e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1819 -3.32964212e-03</internalNodes>
          <leafValues>5.96370660e-02 -4.32226844e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1820 5.22215804e-03</internalNodes>
          <leafValues>1.81651022e-02 -1.46727368e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1821 -3.49696027e-03</internalNodes>
          <leafValues>-1.92801446e-01 1.43462578e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1822 1.21604255e-03</internalNodes>
          <leafValues>-3.00745796e-02 8.99695829e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1823 2.28099264e-02</internalNodes>
          <leafValues>-1.08028464e-02 2.58267581e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1824 5.06436080e-02</internalNodes>
          <leafValues>2.09610295e-02 -1.22820914e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1825 -7.16458308e-04</internalNodes>
          <leafValues>-8.85320902e-02 2.71554329e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1826 1.23538030e-03</internalNodes>
          <leafValues>-2.03393400e-02 1.30173683e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1827 -4.50210972e-03</internalNodes>
          <leafValues>2.36369409e-02 -1.18098326e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1828 -4.47984276e-05</internalNodes>
          <leafValues>3.15050073e-02 -8.16920027e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1829 1.95255615e-02</internalNodes>
          <leafValues>-1.14929266e-02 2.26103202e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1830 -9.12043266e-04</internalNodes>
          <leafValues>9.51297209e-02 -2.57456191e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1831 -4.16378751e-02</internalNodes>
          <leafValues>1.67108998e-01 -1.63149759e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1832 -1.34279029e-02</internalNodes>
          <leafValues>5.88523000e-02 -4.24298719e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1833 1.13059087e-02</internalNodes>
          <leafValues>-3.21986973e-02 9.69263837e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1834 7.63207953e-03</internalNodes>
          <leafValues>-5.06160222e-02 5.57677299e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1835 -2.04533432e-03</internalNodes>
          <leafValues>7.40845278e-02 -3.29587907e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1836 -2.93926746e-02</internalNodes>
          <leafValues>-2.03042999e-01 1.44771188e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1837 1.09735804e-04</internalNodes>
          <leafValues>3.44172232e-02 -7.81359300e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1838 -7.89535139e-03</internalNodes>
          <leafValues>-2.36613020e-01 1.02554886e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1839 -6.67467364e-04</internalNodes>
          <leafValues>7.44657442e-02 -3.23656164e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1840 -1.47276826e-03</internalNodes>
          <leafValues>1.31182432e-01 -1.97225120e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1841 -1.29192919e-01</internalNodes>
          <leafValues>-2.62995064e-01 9.24039911e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 1842 4.54097800e-03</internalNodes>
          <leafValues>1.66413058e-02 -1.50625244e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1843 -1.09203327e-02</internalNodes>
          <leafValues>-1.94287106e-01 1.23747503e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1844 3.13578248e-02</internalNodes>
          <leafValues>-1.41998567e-02 1.60389259e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1845 -9.14648292e-04</internalNodes>
          <leafValues>5.01266532e-02 -6.59593865e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1846 9.33228643e-04</internalNodes>
          <leafValues>-1.13676906e-01 2.03700960e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1847 4.43391548e-03</internalNodes>
          <leafValues>1.98949035e-02 -1.29513547e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1848 1.17744436e-03</internalNodes>
          <leafValues>-2.84027811e-02 9.00785476e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1849 -5.13031799e-03</internalNodes>
          <leafValues>1.17805295e-01 -2.20268127e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1850 1.23035172e-02</internalNodes>
          <leafValues>9.51986387e-03 -2.74862468e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1851 3.31204291e-03</internalNodes>
          <leafValues>1.88125428e-02 -1.21485442e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1852 7.21973367e-03</internalNodes>
          <leafValues>2.17406750e-02 -1.12700410e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1853 -2.34200116e-02</internalNodes>
          <leafValues>-1.49327949e-01 1.42233679e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1854 -4.31878446e-03</internalNodes>
          <leafValues>9.20278579e-02 -2.74247844e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1855 4.07402916e-03</internalNodes>
          <leafValues>2.19335072e-02 -1.16075791e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1856 -9.89524834e-03</internalNodes>
          <leafValues>8.71451348e-02 -3.40125188e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1857 -1.52001102e-02</internalNodes>
          <leafValues>2.09954292e-01 -1.06777837e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1858 -1.12027139e-03</internalNodes>
          <leafValues>-1.03656299e-01 2.40853764e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1859 1.17081648e-03</internalNodes>
          <leafValues>-2.44561564e-02 1.01507373e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1860 1.35885272e-02</internalNodes>
          <leafValues>1.69229712e-02 -1.31590143e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1861 1.32588316e-02</internalNodes>
          <leafValues>5.79516729e-03 -4.16511863e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1862 -5.93868736e-03</internalNodes>
          <leafValues>-1.37915239e-01 1.73772573e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1863 -2.59943064e-02</internalNodes>
          <leafValues>-1.88583195e-01 1.21326176e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1864 1.70777342e-03</internalNodes>
          <leafValues>1.92508791e-02 -1.16279371e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1865 9.86862928e-03</internalNodes>
          <leafValues>1.61239672e-02 -1.47042379e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1866 1.21951639e-03</internalNodes>
          <leafValues>-2.08315309e-02 1.14113711e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1867 -2.36228597e-03</internalNodes>
          <leafValues>-1.14730656e-01 1.89965256e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1868 -1.12169180e-02</internalNodes>
          <leafValues>1.83113843e-01 -1.59622692e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1869 1.41371344e-03</internalNodes>
          <leafValues>1.94363110e-02 -1.01922601e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1870 1.70918321e-03</internalNodes>
          <leafValues>-1.91275235e-02 1.33311555e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1871 -5.52827958e-03</internalNodes>
          <leafValues>1.82533950e-01 -1.36684589e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1872 -3.46971187e-03</internalNodes>
          <leafValues>3.55598442e-02 -6.68452457e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1873 -3.45513504e-03</internalNodes>
          <leafValues>-1.95708901e-01 1.20937740e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1874 5.69056196e-04</internalNodes>
          <leafValues>-6.07462227e-02 4.10617478e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1875 2.37469375e-02</internalNodes>
          <leafValues>-2.33364776e-02 9.81802717e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1876 -3.14679136e-03</internalNodes>
          <leafValues>2.28751749e-01 -9.56090447e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 1877 6.24249317e-03</internalNodes>
          <leafValues>-1.00390781e-02 1.84766680e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1878 -1.03068340e-03</internalNodes>
          <leafValues>6.26615658e-02 -3.18742320e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1879 -1.02204949e-01</internalNodes>
          <leafValues>-3.39020401e-01 6.71043200e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 1880 -7.80029874e-03</internalNodes>
          <leafValues>-2.07594648e-01 1.03710191e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1881 -5.64203784e-03</internalNodes>
          <leafValues>-2.33908027e-01 1.04329744e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1882 2.59166351e-03</internalNodes>
          <leafValues>-2.21305080e-02 9.36205238e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1883 -5.94203919e-03</internalNodes>
          <leafValues>-1.57959387e-01 1.49648935e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1884 1.41483522e-03</internalNodes>
          <leafValues>-4.19639461e-02 5.94058707e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1885 7.55778048e-04</internalNodes>
          <leafValues>2.14372724e-02 -1.00958057e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1886 -8.27201642e-03</internalNodes>
          <leafValues>-1.44714341e-01 1.47532839e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1887 1.21309934e-03</internalNodes>
          <leafValues>-2.19530948e-02 1.13104790e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1888 5.09688538e-03</internalNodes>
          <leafValues>1.54209575e-02 -1.34425506e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1889 -1.55474967e-03</internalNodes>
          <leafValues>4.49568033e-02 -5.06635718e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1890 5.91147423e-01</internalNodes>
          <leafValues>-6.64680731e-03 3.46818715e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1891 -1.31203402e-02</internalNodes>
          <leafValues>1.11875683e-01 -1.95586551e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1892 -1.12037268e-02</internalNodes>
          <leafValues>1.91520751e-02 -1.13345727e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1893 -3.14119598e-03</internalNodes>
          <leafValues>-1.16447456e-01 2.02667937e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1894 2.43498147e-01</internalNodes>
          <leafValues>5.39419055e-03 -3.81329209e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1895 -1.63956918e-03</internalNodes>
          <leafValues>4.41956930e-02 -5.23525402e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1896 -9.08484391e-04</internalNodes>
          <leafValues>6.68582022e-02 -3.41826454e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1897 4.06604074e-03</internalNodes>
          <leafValues>1.49498088e-02 -1.28084511e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1898 -4.31717522e-02</internalNodes>
          <leafValues>-4.86478001e-01 5.53936092e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 1899 -7.49213505e-04</internalNodes>
          <leafValues>-9.50980559e-02 1.90066565e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1900 1.20840291e-03</internalNodes>
          <leafValues>2.16745231e-02 -9.47368965e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1901 -1.96259189e-03</internalNodes>
          <leafValues>8.04814026e-02 -3.00054867e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1902 1.62994466e-03</internalNodes>
          <leafValues>-1.83608066e-02 1.21692069e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1903 -2.30572745e-02</internalNodes>
          <leafValues>-3.05235207e-01 7.48612499e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 1904 -1.68751366e-02</internalNodes>
          <leafValues>-3.58013600e-01 5.70639176e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 1905 3.36440615e-02</internalNodes>
          <leafValues>-1.57899316e-02 1.60937279e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 12 -->
    <_>
      <maxWeakCount>255</maxWeakCount>
      <stageThreshold>-1.39436102e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>0 -1 1906 1.81699544e-02</internalNodes>
          <leafValues>-2.00595692e-01 9.76932123e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1907 -2.87856022e-03</internalNodes>
          <leafValues>1.31198287e-01 -1.13807403e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1908 9.25663859e-03</internalNodes>
          <leafValues>-1.77500412e-01 7.33734816e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1909 9.16042738e-03</internalNodes>
          <leafValues>-7.93322399e-02 1.62152812e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1910 7.32986908e-03</internalNodes>
          <leafValues>-1.21684350e-01 8.97175819e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1911 1.09878434e-02</internalNodes>
          <leafValues>-4.18807082e-02 2.49104470e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1912 1.76969469e-02</internalNodes>
          <leafValues>-1.24164574e-01 7.34036341e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1913 -3.49186873e-03</internalNodes>
          <leafValues>1.91667721e-01 -4.74109240e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1914 3.85142714e-02</internalNodes>
          <leafValues>-7.04228580e-02 1.25489771e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1915 1.24623822e-02</internalNodes>
          <leafValues>-3.70822288e-02 2.07376122e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1916 -3.91166378e-03</internalNodes>
          <leafValues>5.15403710e-02 -1.54057056e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1917 -4.74243052e-03</internalNodes>
          <leafValues>1.29082024e-01 -5.66874817e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1918 3.61813279e-03</internalNodes>
          <leafValues>-6.84826598e-02 1.02861375e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1919 -1.28203798e-02</internalNodes>
          <leafValues>1.50794178e-01 -3.69300023e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1920 3.01778242e-02</internalNodes>
          <leafValues>2.25996617e-02 -2.82364368e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1921 1.03117032e-02</internalNodes>
          <leafValues>-4.47196104e-02 1.42106727e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1922 -1.16975652e-03</internalNodes>
          <leafValues>3.94444652e-02 -1.50962979e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1923 -2.90210987e-03</internalNodes>
          <leafValues>1.08506002e-01 -5.95652983e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1924 2.99117062e-03</internalNodes>
          <leafValues>-1.38990149e-01 4.36697006e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1925 -1.32212159e-03</internalNodes>
          <leafValues>8.73213857e-02 -6.01103827e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1926 -7.17130452e-02</internalNodes>
          <leafValues>-1.98093861e-01 2.35323068e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1927 1.86142127e-03</internalNodes>
          <leafValues>-4.48064506e-02 1.17714129e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1928 -8.59395042e-03</internalNodes>
          <leafValues>-1.93022132e-01 2.64231227e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1929 1.77243426e-02</internalNodes>
          <leafValues>2.50656269e-02 -2.03628018e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1930 -7.22208619e-02</internalNodes>
          <leafValues>1.73554301e-01 -2.91625317e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1931 2.25645956e-03</internalNodes>
          <leafValues>2.73571517e-02 -1.73775136e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1932 -4.84531326e-03</internalNodes>
          <leafValues>1.06360756e-01 -4.90851663e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1933 2.44307704e-03</internalNodes>
          <leafValues>-3.76540385e-02 1.22413233e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1934 -5.78132924e-03</internalNodes>
          <leafValues>1.12532698e-01 -4.52355407e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1935 -3.38755324e-02</internalNodes>
          <leafValues>-2.35689044e-01 2.11156923e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1936 6.32796902e-03</internalNodes>
          <leafValues>-3.80783416e-02 1.51113912e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1937 -1.76631811e-03</internalNodes>
          <leafValues>-2.49895096e-01 1.77137349e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1938 2.13246862e-03</internalNodes>
          <leafValues>2.00455338e-02 -2.17118293e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1939 -3.19903297e-03</internalNodes>
          <leafValues>5.34294732e-02 -9.15966928e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1940 -6.28151651e-03</internalNodes>
          <leafValues>1.11680396e-01 -3.26211974e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1941 -1.05831176e-02</internalNodes>
          <leafValues>-1.46691352e-01 2.93324180e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1942 -1.34621829e-01</internalNodes>
          <leafValues>-2.31338173e-01 1.97322518e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1943 3.92848253e-02</internalNodes>
          <leafValues>-3.25869545e-02 1.48782507e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1944 7.38434345e-02</internalNodes>
          <leafValues>2.65435278e-02 -1.69779137e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1945 9.50826555e-02</internalNodes>
          <leafValues>3.46097350e-02 -1.12106204e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1946 -1.33677456e-03</internalNodes>
          <leafValues>-1.27052575e-01 3.44956107e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1947 -2.23846151e-03</internalNodes>
          <leafValues>1.02129601e-01 -3.80741358e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1948 3.40113346e-03</internalNodes>
          <leafValues>-6.93651661e-02 5.84109947e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1949 -1.21993693e-02</internalNodes>
          <leafValues>1.10861860e-01 -4.24798988e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1950 -4.21671612e-05</internalNodes>
          <leafValues>4.12083045e-02 -1.15864299e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1951 1.05578624e-01</internalNodes>
          <leafValues>-2.00153813e-02 1.93675622e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1952 -2.96832109e-03</internalNodes>
          <leafValues>-1.58695012e-01 2.74767149e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1953 3.22665311e-02</internalNodes>
          <leafValues>2.04563029e-02 -1.91695601e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1954 -5.51939663e-03</internalNodes>
          <leafValues>-1.91121623e-01 1.80261526e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1955 2.26256484e-03</internalNodes>
          <leafValues>-3.90417352e-02 9.79839712e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1956 -1.60123757e-03</internalNodes>
          <leafValues>-2.15794563e-01 1.75609738e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1957 -6.40471578e-02</internalNodes>
          <leafValues>-2.40907758e-01 1.62494816e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1958 4.02238127e-03</internalNodes>
          <leafValues>-6.86808601e-02 5.42315692e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1959 1.31803397e-02</internalNodes>
          <leafValues>-2.91355662e-02 1.17191181e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1960 -1.82985014e-03</internalNodes>
          <leafValues>1.06117532e-01 -3.81603874e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1961 -3.28190834e-03</internalNodes>
          <leafValues>8.54398981e-02 -4.72442880e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1962 1.74936163e-03</internalNodes>
          <leafValues>-3.40711810e-02 1.03017651e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1963 2.94565726e-02</internalNodes>
          <leafValues>1.53092090e-02 -2.61768222e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1964 -3.76026034e-02</internalNodes>
          <leafValues>1.45998180e-01 -2.59603374e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1965 -2.32407404e-03</internalNodes>
          <leafValues>5.20344228e-02 -6.90638945e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1966 -7.66653754e-03</internalNodes>
          <leafValues>1.42623439e-01 -2.58132517e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1967 4.81757475e-03</internalNodes>
          <leafValues>-2.32667364e-02 1.48672879e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1968 -5.25250752e-03</internalNodes>
          <leafValues>1.27179459e-01 -3.55254002e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1969 -5.12717068e-02</internalNodes>
          <leafValues>-1.40252396e-01 2.55892128e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1970 -2.41709733e-03</internalNodes>
          <leafValues>-1.66548014e-01 2.10950114e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1971 -2.83623603e-03</internalNodes>
          <leafValues>-1.90891236e-01 1.99533477e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1972 -7.45260715e-03</internalNodes>
          <leafValues>-2.65380830e-01 1.14596095e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1973 -1.80840269e-02</internalNodes>
          <leafValues>-1.33261383e-01 2.12599412e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1974 -1.33534614e-03</internalNodes>
          <leafValues>1.51383504e-01 -2.11521126e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1975 -2.67585902e-03</internalNodes>
          <leafValues>3.07476521e-02 -1.23754464e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1976 1.03076156e-02</internalNodes>
          <leafValues>-3.75308730e-02 9.16572735e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1977 2.53529241e-03</internalNodes>
          <leafValues>1.75108649e-02 -1.85068026e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1978 -1.51436613e-03</internalNodes>
          <leafValues>4.51843515e-02 -8.04720446e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1979 1.47891836e-03</internalNodes>
          <leafValues>2.54723821e-02 -1.38756409e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1980 -3.93329449e-02</internalNodes>
          <leafValues>-1.87648043e-01 1.78523324e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1981 2.53169954e-01</internalNodes>
          <leafValues>1.80166289e-02 -1.90823972e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1982 3.61875049e-03</internalNodes>
          <leafValues>-3.45853567e-02 1.03377655e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1983 -1.34717580e-02</internalNodes>
          <leafValues>4.94138263e-02 -6.33825958e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1984 -6.99680764e-04</internalNodes>
          <leafValues>5.29485419e-02 -7.62309209e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1985 -2.51966785e-03</internalNodes>
          <leafValues>8.90906528e-02 -4.51366119e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1986 1.34101780e-02</internalNodes>
          <leafValues>1.71482563e-02 -2.28136003e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1987 -2.52076507e-01</internalNodes>
          <leafValues>1.52285233e-01 -2.55784169e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1988 1.21998452e-02</internalNodes>
          <leafValues>-2.06158683e-02 1.48614988e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1989 1.90240964e-02</internalNodes>
          <leafValues>3.24360244e-02 -1.08545303e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1990 -9.34178382e-03</internalNodes>
          <leafValues>-1.98714197e-01 1.81245077e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1991 -1.90663279e-03</internalNodes>
          <leafValues>1.18255943e-01 -3.04387733e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1992 -5.60290217e-02</internalNodes>
          <leafValues>-2.21545011e-01 1.58587899e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1993 5.07047982e-04</internalNodes>
          <leafValues>2.50170473e-02 -1.17704093e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1994 -2.50901771e-03</internalNodes>
          <leafValues>9.42910612e-02 -3.25537995e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1995 2.01755930e-02</internalNodes>
          <leafValues>1.37511529e-02 -2.21216753e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1996 -3.44743952e-03</internalNodes>
          <leafValues>-1.42683163e-01 1.95249766e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1997 3.47614335e-03</internalNodes>
          <leafValues>1.93312056e-02 -1.71259046e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1998 -3.70196532e-03</internalNodes>
          <leafValues>9.12906900e-02 -3.73910293e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1999 -2.43255347e-02</internalNodes>
          <leafValues>-1.31448269e-01 2.09959820e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2000 4.30676118e-02</internalNodes>
          <leafValues>-1.85936783e-02 1.81477711e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2001 -4.86799562e-03</internalNodes>
          <leafValues>-2.22825646e-01 1.54957203e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2002 2.60618441e-02</internalNodes>
          <leafValues>-4.27038632e-02 7.37397224e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2003 3.97805343e-05</internalNodes>
          <leafValues>-5.95403425e-02 5.46814725e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2004 -4.86598536e-03</internalNodes>
          <leafValues>-2.41200075e-01 1.31582702e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2005 -1.20352418e-03</internalNodes>
          <leafValues>-1.68748781e-01 1.95567459e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2006 -5.47069078e-03</internalNodes>
          <leafValues>1.06761046e-01 -3.22530903e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2007 8.69245976e-02</internalNodes>
          <leafValues>1.38635440e-02 -2.38510787e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2008 -1.12507073e-02</internalNodes>
          <leafValues>6.36144802e-02 -5.35377972e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2009 -3.37196421e-03</internalNodes>
          <leafValues>1.04165517e-01 -2.93274522e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2010 2.70854170e-03</internalNodes>
          <leafValues>-4.23605815e-02 8.99516419e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2011 1.18646855e-02</internalNodes>
          <leafValues>1.54146831e-02 -2.15112716e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2012 1.42966490e-02</internalNodes>
          <leafValues>-2.07905844e-02 1.58192277e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2013 -5.62151289e-03</internalNodes>
          <leafValues>-1.67518348e-01 1.82789024e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2014 -2.46971510e-02</internalNodes>
          <leafValues>-2.25250721e-01 1.31898522e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2015 5.35080256e-03</internalNodes>
          <leafValues>1.43978307e-02 -2.09932208e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2016 4.56102798e-03</internalNodes>
          <leafValues>-5.82315587e-02 5.57544082e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2017 -2.91640684e-03</internalNodes>
          <leafValues>1.20651282e-01 -2.60410067e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2018 3.19790881e-04</internalNodes>
          <leafValues>-6.48269132e-02 4.78570797e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2019 5.17117791e-03</internalNodes>
          <leafValues>1.91311948e-02 -1.68879911e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2020 -3.22166011e-02</internalNodes>
          <leafValues>-3.13530475e-01 9.87605844e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2021 1.91448554e-02</internalNodes>
          <leafValues>1.41568910e-02 -2.05969870e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2022 -4.28420445e-03</internalNodes>
          <leafValues>-2.54298091e-01 1.37423370e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2023 1.39486371e-03</internalNodes>
          <leafValues>2.03566831e-02 -1.46824151e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2024 -1.02965930e-03</internalNodes>
          <leafValues>1.12366490e-01 -2.50035711e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2025 1.59625174e-03</internalNodes>
          <leafValues>-4.35268171e-02 6.18516468e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2026 4.59088571e-03</internalNodes>
          <leafValues>-6.93552122e-02 4.21495251e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2027 2.16174684e-03</internalNodes>
          <leafValues>-5.86523712e-02 5.52185103e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2028 2.08802391e-02</internalNodes>
          <leafValues>1.51861403e-02 -2.02780008e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2029 2.31521577e-02</internalNodes>
          <leafValues>1.29954275e-02 -2.07092747e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2030 5.58679830e-03</internalNodes>
          <leafValues>-3.49399038e-02 8.14852789e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2031 7.89834559e-03</internalNodes>
          <leafValues>-3.29861715e-02 8.66778046e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2032 -7.24196155e-03</internalNodes>
          <leafValues>-1.73286483e-01 1.56164169e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2033 1.17119089e-01</internalNodes>
          <leafValues>-8.51591490e-03 3.55296850e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2034 -7.44367763e-03</internalNodes>
          <leafValues>1.03101574e-01 -3.11064981e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2035 3.83500755e-02</internalNodes>
          <leafValues>-1.33933080e-02 2.21614525e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2036 -3.11538065e-03</internalNodes>
          <leafValues>-1.40157834e-01 2.34530549e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2037 4.48675174e-03</internalNodes>
          <leafValues>1.63524449e-02 -1.76774859e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2038 9.36409808e-04</internalNodes>
          <leafValues>-3.02914083e-02 9.17855501e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2039 2.06286553e-03</internalNodes>
          <leafValues>2.21333429e-02 -1.27896562e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2040 -6.67933188e-03</internalNodes>
          <leafValues>6.53085709e-02 -5.01518548e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2041 -5.56011125e-03</internalNodes>
          <leafValues>-2.10259572e-01 1.31061347e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2042 2.66035944e-02</internalNodes>
          <leafValues>9.88010131e-03 -2.85137504e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2043 -4.28279745e-05</internalNodes>
          <leafValues>4.54808027e-02 -6.40135184e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2044 6.39180541e-02</internalNodes>
          <leafValues>1.62813496e-02 -1.81240201e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2045 -1.26873236e-02</internalNodes>
          <leafValues>-3.68916601e-01 7.67438486e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2046 1.16993219e-03</internalNodes>
          <leafValues>-3.29939499e-02 1.02639921e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2047 -7.27096293e-03</internalNodes>
          <leafValues>-2.10664749e-01 1.31083848e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2048 5.42471372e-03</internalNodes>
          <leafValues>-1.92896370e-02 1.36055604e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2049 -1.00782909e-03</internalNodes>
          <leafValues>4.90529723e-02 -6.22352809e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2050 3.05130583e-04</internalNodes>
          <leafValues>-5.13915643e-02 5.67195751e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2051 -1.42907174e-02</internalNodes>
          <leafValues>1.04862355e-01 -3.14366892e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2052 -1.00559741e-03</internalNodes>
          <leafValues>-1.10004649e-01 2.95826830e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2053 1.12802861e-02</internalNodes>
          <leafValues>-1.45399533e-02 2.12198049e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2054 -3.30756530e-02</internalNodes>
          <leafValues>-1.65705279e-01 1.83831435e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2055 -5.31432452e-03</internalNodes>
          <leafValues>-1.14930429e-01 2.38520708e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2056 5.83773188e-04</internalNodes>
          <leafValues>-1.72790289e-01 1.77874267e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2057 -5.63786016e-05</internalNodes>
          <leafValues>3.50058973e-02 -7.59662241e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2058 1.07326470e-02</internalNodes>
          <leafValues>-1.71483383e-02 1.71734229e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2059 7.51376990e-03</internalNodes>
          <leafValues>1.44925462e-02 -1.92652136e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2060 1.71356834e-03</internalNodes>
          <leafValues>2.22615842e-02 -1.17071003e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2061 -5.91815822e-03</internalNodes>
          <leafValues>7.66908601e-02 -3.89129035e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2062 5.00909751e-03</internalNodes>
          <leafValues>1.90623682e-02 -1.43865839e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2063 1.01933768e-03</internalNodes>
          <leafValues>-3.40964273e-02 7.59183541e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2064 -9.45519283e-03</internalNodes>
          <leafValues>-1.26590073e-01 1.99874211e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2065 3.90056474e-03</internalNodes>
          <leafValues>1.66784283e-02 -1.46416724e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2066 -1.84710417e-03</internalNodes>
          <leafValues>8.36186334e-02 -3.26497667e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2067 4.40366492e-02</internalNodes>
          <leafValues>1.76510047e-02 -1.37696952e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2068 1.69663504e-02</internalNodes>
          <leafValues>-1.49434665e-02 1.76514208e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2069 5.08138835e-02</internalNodes>
          <leafValues>1.04221879e-02 -2.43730098e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2070 -1.03044091e-03</internalNodes>
          <leafValues>-1.43851474e-01 1.62167158e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2071 -1.64848357e-03</internalNodes>
          <leafValues>7.25025311e-02 -3.69480811e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2072 1.61988509e-03</internalNodes>
          <leafValues>-8.44101533e-02 2.74465550e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2073 4.82577905e-02</internalNodes>
          <leafValues>-2.71625686e-02 9.89893675e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2074 8.25860538e-04</internalNodes>
          <leafValues>-3.28938551e-02 7.85344914e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2075 -7.49562925e-04</internalNodes>
          <leafValues>8.40010345e-02 -3.30842286e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2076 5.11450926e-04</internalNodes>
          <leafValues>2.83268001e-02 -7.84957334e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2077 -6.95970468e-03</internalNodes>
          <leafValues>-1.84346765e-01 1.44333392e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2078 -1.24735979e-03</internalNodes>
          <leafValues>8.61882195e-02 -3.30140330e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2079 -6.52659871e-03</internalNodes>
          <leafValues>5.10674678e-02 -4.69912700e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2080 9.41119716e-02</internalNodes>
          <leafValues>-1.75436288e-02 1.81018993e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2081 -9.98923671e-04</internalNodes>
          <leafValues>9.84927192e-02 -2.47023068e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2082 6.21545175e-03</internalNodes>
          <leafValues>1.43516595e-02 -2.23315597e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2083 1.46874820e-03</internalNodes>
          <leafValues>2.04272736e-02 -1.24389961e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2084 -4.03622612e-02</internalNodes>
          <leafValues>1.52387127e-01 -1.49222491e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2085 3.27408710e-03</internalNodes>
          <leafValues>-2.88467370e-02 8.90203938e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2086 -1.27216605e-02</internalNodes>
          <leafValues>-3.32240134e-01 8.20477307e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2087 -4.31991741e-02</internalNodes>
          <leafValues>-3.13418359e-01 6.89724181e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2088 -3.63338273e-03</internalNodes>
          <leafValues>8.76362994e-02 -3.39029618e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2089 4.93977359e-03</internalNodes>
          <leafValues>1.76042262e-02 -1.59212515e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2090 -2.12810095e-03</internalNodes>
          <leafValues>1.10636018e-01 -2.39136908e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2091 -2.71724863e-03</internalNodes>
          <leafValues>-1.72826752e-01 1.75698251e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2092 -2.64034122e-02</internalNodes>
          <leafValues>1.07589811e-01 -2.12330949e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2093 8.01892877e-02</internalNodes>
          <leafValues>4.77824872e-03 -5.31402588e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2094 9.01036023e-04</internalNodes>
          <leafValues>-3.11545786e-02 7.27441534e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2095 -3.76600376e-03</internalNodes>
          <leafValues>7.56165832e-02 -3.28026973e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2096 5.18075097e-03</internalNodes>
          <leafValues>1.61659140e-02 -1.50625572e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2097 -4.87084471e-05</internalNodes>
          <leafValues>4.07416336e-02 -5.90345860e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2098 1.51416864e-02</internalNodes>
          <leafValues>-1.52991209e-02 1.65316090e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2099 -1.54185612e-02</internalNodes>
          <leafValues>1.25521094e-01 -1.96972322e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2100 -1.71350912e-05</internalNodes>
          <leafValues>4.18735445e-02 -5.47536239e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2101 4.40545660e-03</internalNodes>
          <leafValues>-2.00669486e-02 1.24990538e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2102 6.29868126e-04</internalNodes>
          <leafValues>-6.46995828e-02 3.83554250e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2103 2.95267766e-03</internalNodes>
          <leafValues>1.61330290e-02 -1.70414612e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2104 -8.89692223e-04</internalNodes>
          <leafValues>6.73062503e-02 -4.15552817e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2105 4.12364863e-03</internalNodes>
          <leafValues>2.24460699e-02 -1.12863071e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2106 1.26263872e-03</internalNodes>
          <leafValues>-2.68987548e-02 9.31202322e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2107 3.00920941e-02</internalNodes>
          <leafValues>1.53042153e-02 -1.68002188e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2108 -6.99315667e-02</internalNodes>
          <leafValues>-2.59151042e-01 9.22995154e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2109 1.08920806e-03</internalNodes>
          <leafValues>-2.77295914e-02 9.00844708e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2110 4.00923099e-03</internalNodes>
          <leafValues>1.36339590e-02 -2.21313372e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2111 -1.21529948e-03</internalNodes>
          <leafValues>-1.03662565e-01 2.26990115e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2112 1.00025926e-02</internalNodes>
          <leafValues>1.27636464e-02 -1.69050008e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2113 5.76616777e-03</internalNodes>
          <leafValues>-2.97289938e-02 7.66929835e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2114 -1.27636676e-03</internalNodes>
          <leafValues>-1.52190655e-01 1.59831829e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2115 3.61608807e-03</internalNodes>
          <leafValues>1.12504177e-02 -1.86872631e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2116 -1.31237721e-02</internalNodes>
          <leafValues>-2.38810807e-01 8.52082018e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2117 -5.42540178e-02</internalNodes>
          <leafValues>-3.89900416e-01 6.11735228e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2118 -2.19896995e-03</internalNodes>
          <leafValues>7.05789998e-02 -3.49892452e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2119 6.88625034e-03</internalNodes>
          <leafValues>-3.18965055e-02 7.11076036e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2120 2.00702809e-02</internalNodes>
          <leafValues>-1.74395032e-02 1.25831321e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2121 -1.29004684e-03</internalNodes>
          <leafValues>4.90029939e-02 -4.55880500e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2122 -1.57815276e-03</internalNodes>
          <leafValues>9.71745998e-02 -2.31740549e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2123 4.83504869e-03</internalNodes>
          <leafValues>1.61529798e-02 -1.40474826e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2124 8.88248382e-04</internalNodes>
          <leafValues>1.94159579e-02 -1.15234382e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2125 -3.75295822e-05</internalNodes>
          <leafValues>3.79860587e-02 -5.41772991e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2126 3.95127339e-04</internalNodes>
          <leafValues>-4.09624055e-02 5.21813259e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2127 -2.84158671e-03</internalNodes>
          <leafValues>2.83530001e-02 -7.52235129e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2128 -5.71368728e-03</internalNodes>
          <leafValues>-1.48053393e-01 1.59825403e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2129 -2.47039553e-03</internalNodes>
          <leafValues>8.93124565e-02 -2.72377487e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2130 -3.10458168e-02</internalNodes>
          <leafValues>-1.68832764e-01 1.48516735e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2131 -4.55394111e-05</internalNodes>
          <leafValues>3.34339663e-02 -5.95948622e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2132 2.11845245e-03</internalNodes>
          <leafValues>1.99377257e-02 -1.18936546e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2133 -8.29902478e-03</internalNodes>
          <leafValues>1.54629782e-01 -1.38355959e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2134 -7.00228382e-03</internalNodes>
          <leafValues>8.28319788e-02 -2.95792557e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2135 1.25665396e-01</internalNodes>
          <leafValues>6.83947606e-03 -3.26434702e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2136 2.41696881e-03</internalNodes>
          <leafValues>-3.88756543e-02 5.91782369e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2137 1.91674866e-02</internalNodes>
          <leafValues>-5.24292402e-02 4.60137539e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2138 -4.44570836e-03</internalNodes>
          <leafValues>-1.56867072e-01 1.32780317e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2139 -3.94710898e-03</internalNodes>
          <leafValues>1.12179659e-01 -2.24152412e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2140 4.32669938e-01</internalNodes>
          <leafValues>-1.13080563e-02 2.33144075e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2141 9.35510965e-04</internalNodes>
          <leafValues>-3.17908861e-02 7.76060298e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2142 2.73032151e-02</internalNodes>
          <leafValues>1.18653234e-02 -1.72584027e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2143 2.39633285e-02</internalNodes>
          <leafValues>-2.17084568e-02 9.90524516e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2144 -7.02193147e-03</internalNodes>
          <leafValues>-1.66082680e-01 1.29445931e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2145 1.36378640e-02</internalNodes>
          <leafValues>-1.91692635e-02 1.20767757e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2146 1.13723171e-03</internalNodes>
          <leafValues>-2.53146328e-02 8.36512670e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2147 -7.04096165e-03</internalNodes>
          <leafValues>-2.06837788e-01 1.07560717e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2148 4.19581458e-02</internalNodes>
          <leafValues>1.85493082e-02 -1.14056446e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2149 -1.20819849e-03</internalNodes>
          <leafValues>9.21356753e-02 -2.47072726e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2150 -9.09367576e-03</internalNodes>
          <leafValues>-2.82652795e-01 8.08138587e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2151 -2.91548297e-03</internalNodes>
          <leafValues>-1.47690669e-01 1.45753007e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2152 -5.42341312e-03</internalNodes>
          <leafValues>-1.43798798e-01 1.69673078e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2153 -7.89802447e-02</internalNodes>
          <leafValues>2.10812151e-01 -1.26942648e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2154 -6.37960155e-03</internalNodes>
          <leafValues>9.00484174e-02 -2.25666836e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2155 -1.09001761e-03</internalNodes>
          <leafValues>4.51234318e-02 -5.68112209e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2156 -1.12785376e-03</internalNodes>
          <leafValues>9.70366001e-02 -2.01261397e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2157 -2.34150235e-03</internalNodes>
          <leafValues>-1.35533169e-01 1.39346570e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2158 -1.40495691e-03</internalNodes>
          <leafValues>9.38169062e-02 -2.12164707e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2159 -6.01506829e-02</internalNodes>
          <leafValues>2.10646346e-01 -1.01524601e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2160 9.00274701e-03</internalNodes>
          <leafValues>9.52029694e-03 -1.99252158e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 13 -->
    <_>
      <maxWeakCount>255</maxWeakCount>
      <stageThreshold>-1.32369947e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>0 -1 2161 3.72542366e-02</internalNodes>
          <leafValues>-1.00547157e-01 1.74604744e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2162 2.84670852e-02</internalNodes>
          <leafValues>-9.71204787e-02 1.77688271e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2163 9.75131057e-03</internalNodes>
          <leafValues>-1.98674470e-01 7.69791827e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2164 -1.04932711e-02</internalNodes>
          <leafValues>2.39265740e-01 -5.18213771e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2165 1.14768818e-02</internalNodes>
          <leafValues>-1.53472990e-01 7.65555426e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2166 -1.76924584e-03</internalNodes>
          <leafValues>1.06383078e-01 -8.25293437e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2167 4.69493214e-03</internalNodes>
          <leafValues>-3.88119966e-02 2.15487793e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2168 3.98565456e-03</internalNodes>
          <leafValues>-6.13940917e-02 1.42955229e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2169 -1.05801383e-02</internalNodes>
          <leafValues>1.03223056e-01 -7.45148584e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2170 -2.14646645e-02</internalNodes>
          <leafValues>2.19551563e-01 -3.32398564e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2171 -1.78056024e-03</internalNodes>
          <leafValues>1.58933818e-01 -4.66056913e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2172 5.39786518e-02</internalNodes>
          <leafValues>3.47252935e-02 -2.05481961e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2173 -5.71889614e-05</internalNodes>
          <leafValues>4.62451428e-02 -1.40280858e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2174 1.46189495e-03</internalNodes>
          <leafValues>3.60781699e-02 -1.74651742e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2175 6.95371255e-03</internalNodes>
          <leafValues>-1.63199425e-01 3.66498381e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2176 -1.04179874e-03</internalNodes>
          <leafValues>8.07045624e-02 -6.88894615e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2177 -7.29602529e-04</internalNodes>
          <leafValues>6.48237765e-02 -1.02649733e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2178 -5.03271148e-02</internalNodes>
          <leafValues>-2.07529619e-01 2.52542812e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2179 7.35020777e-03</internalNodes>
          <leafValues>-4.93381396e-02 1.06058821e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2180 7.99817406e-03</internalNodes>
          <leafValues>-3.83658148e-02 1.38458848e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2181 1.56077612e-02</internalNodes>
          <leafValues>-1.62589908e-01 3.03158872e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2182 7.66738504e-03</internalNodes>
          <leafValues>-5.41449599e-02 8.26229453e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2183 9.67588425e-02</internalNodes>
          <leafValues>-2.71644797e-02 1.66742429e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2184 8.70218128e-03</internalNodes>
          <leafValues>3.02807074e-02 -1.61004409e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2185 -1.40517554e-03</internalNodes>
          <leafValues>9.47385430e-02 -4.84397374e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2186 -5.44588128e-03</internalNodes>
          <leafValues>1.14573449e-01 -4.54746075e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2187 -5.99255029e-04</internalNodes>
          <leafValues>6.65987730e-02 -6.98926970e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2188 4.27208096e-03</internalNodes>
          <leafValues>-3.17911394e-02 1.38096482e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2189 1.51784695e-03</internalNodes>
          <leafValues>-5.90582266e-02 8.48610923e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2190 -2.85260025e-02</internalNodes>
          <leafValues>-2.40103468e-01 1.85584910e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2191 7.01880176e-03</internalNodes>
          <leafValues>-3.08189485e-02 1.35989100e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2192 -4.67189075e-03</internalNodes>
          <leafValues>1.05711207e-01 -4.13968600e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2193 -7.16583710e-03</internalNodes>
          <leafValues>-3.10761839e-01 1.30477501e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2194 8.86858851e-02</internalNodes>
          <leafValues>1.86788570e-02 -2.26369500e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2195 -2.15591630e-03</internalNodes>
          <leafValues>-2.15463951e-01 2.13021953e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2196 -5.85691025e-03</internalNodes>
          <leafValues>-1.55163690e-01 3.14358324e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2197 -3.44182299e-05</internalNodes>
          <leafValues>3.85268480e-02 -9.89783257e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2198 -5.98959401e-02</internalNodes>
          <leafValues>1.52321637e-01 -2.65835430e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2199 2.74546444e-03</internalNodes>
          <leafValues>-2.65500862e-02 1.49878338e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2200 -2.26716814e-03</internalNodes>
          <leafValues>6.43359274e-02 -6.35300428e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2201 -2.13019107e-03</internalNodes>
          <leafValues>-1.56235099e-01 2.51704436e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2202 1.90448714e-03</internalNodes>
          <leafValues>-5.10737859e-02 7.78278485e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2203 -2.49938034e-02</internalNodes>
          <leafValues>-1.68961868e-01 2.40857247e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2204 -2.67581642e-03</internalNodes>
          <leafValues>1.16726175e-01 -3.37184966e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2205 -5.45505609e-05</internalNodes>
          <leafValues>4.10123728e-02 -9.02123973e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2206 -1.29091227e-03</internalNodes>
          <leafValues>9.93595794e-02 -3.98586020e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2207 3.25437263e-03</internalNodes>
          <leafValues>2.35761665e-02 -1.58508107e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2208 3.42165604e-02</internalNodes>
          <leafValues>1.58947986e-02 -2.39078194e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2209 -3.23152132e-02</internalNodes>
          <leafValues>-1.52758464e-01 2.55894642e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2210 -1.50233544e-02</internalNodes>
          <leafValues>2.10043371e-01 -1.75992288e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2211 -2.56989500e-03</internalNodes>
          <leafValues>-1.37564093e-01 2.80149244e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2212 2.85842568e-02</internalNodes>
          <leafValues>2.24536806e-02 -1.77003175e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2213 -5.67736803e-03</internalNodes>
          <leafValues>8.71749222e-02 -4.50491495e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2214 5.19448798e-03</internalNodes>
          <leafValues>-4.11689430e-02 1.21067919e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2215 -2.33047595e-03</internalNodes>
          <leafValues>-2.03711882e-01 1.79512333e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2216 -1.90613940e-02</internalNodes>
          <leafValues>-3.11912447e-01 1.22735482e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2217 2.22690776e-03</internalNodes>
          <leafValues>2.38202382e-02 -1.41404390e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2218 3.06101181e-02</internalNodes>
          <leafValues>-2.52069477e-02 1.37888193e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2219 4.92385477e-02</internalNodes>
          <leafValues>2.11075693e-02 -1.69342622e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2220 -2.69180862e-03</internalNodes>
          <leafValues>4.37974259e-02 -9.28697363e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2221 5.67016331e-03</internalNodes>
          <leafValues>2.09608879e-02 -1.48078948e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2222 5.41738197e-02</internalNodes>
          <leafValues>1.33573040e-02 -2.70478934e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2223 -5.67218754e-03</internalNodes>
          <leafValues>-2.76979566e-01 1.24858655e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2224 1.16864070e-02</internalNodes>
          <leafValues>2.37138011e-02 -1.38750121e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2225 -1.13554727e-02</internalNodes>
          <leafValues>-3.00502628e-01 1.05753569e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2226 1.96152087e-03</internalNodes>
          <leafValues>-4.33465019e-02 9.86327976e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2227 5.51268551e-03</internalNodes>
          <leafValues>1.27317859e-02 -2.86400855e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2228 1.07055157e-03</internalNodes>
          <leafValues>-4.48602363e-02 7.15940520e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2229 3.85751203e-03</internalNodes>
          <leafValues>-6.52403682e-02 5.91365248e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2230 -8.73746071e-03</internalNodes>
          <leafValues>1.92237198e-01 -1.76882073e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2231 -8.41867849e-02</internalNodes>
          <leafValues>-2.27574766e-01 1.47723584e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2232 1.81826774e-03</internalNodes>
          <leafValues>-9.00315195e-02 3.65018845e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2233 -2.30033509e-02</internalNodes>
          <leafValues>1.11648314e-01 -2.92672496e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2234 -2.55827792e-03</internalNodes>
          <leafValues>5.86387105e-02 -5.90844750e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2235 -1.48037565e-03</internalNodes>
          <leafValues>-1.47340491e-01 2.29630377e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2236 -4.80877385e-02</internalNodes>
          <leafValues>-1.32074744e-01 2.14418769e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2237 -9.49801318e-03</internalNodes>
          <leafValues>1.62481129e-01 -2.21292172e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2238 2.46402901e-03</internalNodes>
          <leafValues>1.78027544e-02 -1.86214671e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2239 -6.04250608e-03</internalNodes>
          <leafValues>8.39188993e-02 -4.99901734e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2240 1.06128422e-03</internalNodes>
          <leafValues>-3.42871770e-02 9.43919569e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2241 -2.40541417e-02</internalNodes>
          <leafValues>1.28069133e-01 -2.58139502e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2242 -2.76992610e-03</internalNodes>
          <leafValues>3.93297933e-02 -7.76338130e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2243 9.74626839e-03</internalNodes>
          <leafValues>1.52373202e-02 -2.35745713e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2244 4.24904004e-03</internalNodes>
          <leafValues>-3.81496586e-02 8.72916505e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2245 4.65566758e-03</internalNodes>
          <leafValues>1.70568824e-02 -1.89771220e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2246 -6.78088609e-03</internalNodes>
          <leafValues>-2.14450672e-01 1.28820688e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2247 -7.77134206e-04</internalNodes>
          <leafValues>-1.42003551e-01 2.24468838e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2248 4.27852720e-02</internalNodes>
          <leafValues>1.08779985e-02 -2.61781722e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2249 -4.23148368e-03</internalNodes>
          <leafValues>5.44323996e-02 -5.75723164e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2250 -1.89527078e-03</internalNodes>
          <leafValues>7.27992728e-02 -4.75271605e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2251 -4.72672004e-03</internalNodes>
          <leafValues>1.12287045e-01 -2.85352953e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2252 -3.01819341e-03</internalNodes>
          <leafValues>-1.30119383e-01 2.07106359e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2253 4.88383509e-03</internalNodes>
          <leafValues>1.41233746e-02 -2.19173431e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2254 3.96998692e-03</internalNodes>
          <leafValues>-3.10628004e-02 9.95137766e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2255 4.11020033e-03</internalNodes>
          <leafValues>1.93903483e-02 -1.52829275e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2256 -1.08763084e-01</internalNodes>
          <leafValues>-1.66657090e-01 1.79619975e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2257 -7.35695753e-03</internalNodes>
          <leafValues>-1.39771849e-01 1.95737034e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2258 -2.21953262e-03</internalNodes>
          <leafValues>8.42258930e-02 -3.46908234e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2259 -5.13829514e-02</internalNodes>
          <leafValues>-2.01152161e-01 1.50424791e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2260 9.99163650e-03</internalNodes>
          <leafValues>-3.70734558e-02 8.37519616e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2261 2.66212644e-03</internalNodes>
          <leafValues>1.67178866e-02 -1.97429776e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2262 5.52005321e-03</internalNodes>
          <leafValues>1.72196608e-02 -1.80109993e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2263 -2.59008678e-03</internalNodes>
          <leafValues>8.46141577e-02 -3.64546627e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2264 4.41822829e-03</internalNodes>
          <leafValues>-9.12348032e-02 3.02502476e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2265 2.47903019e-02</internalNodes>
          <leafValues>3.57912667e-02 -8.43032151e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2266 2.76972586e-03</internalNodes>
          <leafValues>-3.71180885e-02 7.96564370e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2267 4.42618923e-03</internalNodes>
          <leafValues>-5.84966727e-02 6.12539947e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2268 -4.52280343e-02</internalNodes>
          <leafValues>-1.97424173e-01 1.51093490e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2269 -1.14733316e-02</internalNodes>
          <leafValues>-2.36329794e-01 1.35471979e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2270 -1.42201816e-03</internalNodes>
          <leafValues>5.06379418e-02 -5.63338995e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2271 1.98685587e-03</internalNodes>
          <leafValues>-4.02253270e-02 8.87940675e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2272 -5.02743665e-03</internalNodes>
          <leafValues>-1.72938392e-01 1.74225159e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2273 1.10319699e-03</internalNodes>
          <leafValues>-6.60983324e-02 4.19209823e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2274 2.17767898e-03</internalNodes>
          <leafValues>-3.32728103e-02 8.49928781e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2275 -1.27976984e-01</internalNodes>
          <leafValues>-2.56336123e-01 1.17920730e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2276 4.25181016e-02</internalNodes>
          <leafValues>3.01175155e-02 -1.02472454e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2277 -5.93621575e-04</internalNodes>
          <leafValues>4.76929322e-02 -5.92465028e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2278 -2.03493275e-02</internalNodes>
          <leafValues>2.00987652e-01 -1.40653374e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2279 3.08962679e-03</internalNodes>
          <leafValues>-7.87291601e-02 3.69472206e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2280 -1.82257183e-02</internalNodes>
          <leafValues>-1.75089419e-01 1.54591668e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2281 1.21282809e-03</internalNodes>
          <leafValues>-2.94801481e-02 9.34806168e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2282 -4.10523172e-03</internalNodes>
          <leafValues>-1.73269153e-01 1.57337934e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2283 -3.58589529e-03</internalNodes>
          <leafValues>-1.33801848e-01 1.85931828e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2284 -2.19186698e-03</internalNodes>
          <leafValues>8.64605606e-02 -3.37680839e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2285 2.03315145e-03</internalNodes>
          <leafValues>-3.10693588e-02 1.10452145e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2286 -8.63413513e-02</internalNodes>
          <leafValues>1.63216367e-01 -1.88327357e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2287 5.69967960e-05</internalNodes>
          <leafValues>-7.30049238e-02 4.31139879e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2288 -2.37733964e-03</internalNodes>
          <leafValues>7.95061365e-02 -4.08891402e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2289 4.56141587e-03</internalNodes>
          <leafValues>1.43132564e-02 -1.78328738e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2290 -4.26782435e-03</internalNodes>
          <leafValues>1.52809247e-01 -1.97886806e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2291 -7.23653194e-03</internalNodes>
          <leafValues>4.96831164e-02 -5.57365231e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2292 5.79553992e-02</internalNodes>
          <leafValues>-1.68002658e-02 1.93789408e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2293 -1.11866016e-02</internalNodes>
          <leafValues>1.27177730e-01 -1.92186702e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2294 -2.68561766e-03</internalNodes>
          <leafValues>-1.76736772e-01 1.46668144e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2295 -5.07513760e-04</internalNodes>
          <leafValues>-1.00220986e-01 3.03840749e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2296 3.26090306e-02</internalNodes>
          <leafValues>1.82811860e-02 -1.40574113e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2297 -3.85884494e-02</internalNodes>
          <leafValues>1.83526695e-01 -1.47218183e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2298 5.79356868e-03</internalNodes>
          <leafValues>1.42074898e-02 -1.86646819e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2299 -3.89675377e-03</internalNodes>
          <leafValues>5.16833104e-02 -5.16713262e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2300 6.54046284e-03</internalNodes>
          <leafValues>1.43368850e-02 -1.90363348e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2301 4.86286730e-02</internalNodes>
          <leafValues>1.36213722e-02 -1.88933134e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2302 -1.44570041e-02</internalNodes>
          <leafValues>-2.40347505e-01 1.15737729e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2303 8.43799673e-04</internalNodes>
          <leafValues>-2.80648358e-02 1.00103267e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2304 3.05726007e-03</internalNodes>
          <leafValues>-2.20256653e-02 1.10082753e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2305 -1.87490061e-02</internalNodes>
          <leafValues>1.17888756e-01 -2.75656655e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2306 5.38298977e-04</internalNodes>
          <leafValues>-5.39322160e-02 5.91439940e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2307 4.46740389e-02</internalNodes>
          <leafValues>1.30709317e-02 -2.01819360e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2308 -1.58879142e-02</internalNodes>
          <leafValues>-2.71428943e-01 8.61151889e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2309 -3.22231725e-02</internalNodes>
          <leafValues>-1.79866344e-01 1.50011312e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2310 -2.22833990e-03</internalNodes>
          <leafValues>-8.41511339e-02 2.65685190e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2311 -4.13758028e-03</internalNodes>
          <leafValues>1.31570771e-01 -2.10052244e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2312 -1.96078839e-03</internalNodes>
          <leafValues>6.43068925e-02 -4.02778238e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2313 5.91271650e-03</internalNodes>
          <leafValues>1.42659992e-02 -1.77085996e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2314 5.50735800e-04</internalNodes>
          <leafValues>-6.57550320e-02 4.30244580e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2315 1.86853483e-03</internalNodes>
          <leafValues>-2.05641985e-02 1.18640505e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2316 -4.44796681e-03</internalNodes>
          <leafValues>5.52511998e-02 -4.83007245e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2317 -1.19208749e-02</internalNodes>
          <leafValues>-3.73360574e-01 7.90640432e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2318 -2.64141206e-02</internalNodes>
          <leafValues>1.19907290e-01 -2.13876069e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2319 -8.99234787e-03</internalNodes>
          <leafValues>-3.38261157e-01 7.81046133e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2320 2.48612054e-02</internalNodes>
          <leafValues>2.34310683e-02 -1.53806493e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2321 -8.59671924e-03</internalNodes>
          <leafValues>-1.96480453e-01 1.25026787e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2322 3.83445695e-02</internalNodes>
          <leafValues>8.57260544e-03 -3.97318244e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2323 -1.04373810e-03</internalNodes>
          <leafValues>2.83521339e-02 -9.78201851e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2324 -3.13603692e-03</internalNodes>
          <leafValues>-1.57511413e-01 1.58425681e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2325 -6.18971186e-04</internalNodes>
          <leafValues>4.84032556e-02 -5.96042722e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2326 -1.75734481e-03</internalNodes>
          <leafValues>-1.36315137e-01 1.85509417e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2327 -1.65901329e-05</internalNodes>
          <leafValues>4.62293588e-02 -6.07844368e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2328 -9.07428265e-02</internalNodes>
          <leafValues>-1.00534238e-01 2.41419654e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2329 1.38578620e-02</internalNodes>
          <leafValues>2.37785876e-02 -9.92199481e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2330 9.02549946e-04</internalNodes>
          <leafValues>-3.14770564e-02 8.54973048e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2331 1.59797852e-03</internalNodes>
          <leafValues>-2.05993373e-02 1.29011407e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2332 -4.83579934e-03</internalNodes>
          <leafValues>-1.19050279e-01 2.01666132e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2333 3.38838920e-02</internalNodes>
          <leafValues>1.49615724e-02 -1.52691841e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2334 -2.20257509e-03</internalNodes>
          <leafValues>9.70696732e-02 -2.51923781e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2335 -6.47636922e-03</internalNodes>
          <leafValues>1.92758858e-01 -1.20493025e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2336 6.42653462e-03</internalNodes>
          <leafValues>-2.77952831e-02 8.63103643e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2337 3.32522532e-03</internalNodes>
          <leafValues>2.19221041e-02 -1.35142162e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2338 -3.66678596e-01</internalNodes>
          <leafValues>-4.78140324e-01 5.38520701e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2339 -3.84179950e-02</internalNodes>
          <leafValues>-2.02455133e-01 1.21813007e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2340 -8.73724595e-02</internalNodes>
          <leafValues>-3.36836070e-01 7.50300288e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2341 -9.67442524e-04</internalNodes>
          <leafValues>9.86620858e-02 -3.01369913e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2342 -4.08813823e-03</internalNodes>
          <leafValues>-1.42546624e-01 1.57712419e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2343 2.88461633e-02</internalNodes>
          <leafValues>-1.78408157e-02 1.56992301e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2344 3.75255418e-04</internalNodes>
          <leafValues>3.72391380e-02 -6.82844743e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2345 6.99556321e-02</internalNodes>
          <leafValues>-1.38335656e-02 1.97762609e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2346 1.13197133e-01</internalNodes>
          <leafValues>3.33671421e-02 -8.78277943e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2347 3.99530772e-03</internalNodes>
          <leafValues>1.76129807e-02 -1.49865851e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2348 -9.26704553e-04</internalNodes>
          <leafValues>9.37580094e-02 -2.67870743e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2349 2.80018384e-03</internalNodes>
          <leafValues>-3.64389867e-02 6.32496923e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2350 -3.77850272e-02</internalNodes>
          <leafValues>-1.94146961e-01 1.18020773e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2351 3.82106449e-03</internalNodes>
          <leafValues>1.69963539e-02 -1.32938460e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2352 -1.92010384e-02</internalNodes>
          <leafValues>-9.57459733e-02 2.35309266e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2353 -3.24249174e-03</internalNodes>
          <leafValues>7.99324512e-02 -3.11375204e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2354 -3.08467075e-04</internalNodes>
          <leafValues>4.22427058e-02 -5.72147891e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2355 -1.24535561e-02</internalNodes>
          <leafValues>1.10922873e-01 -2.65132077e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2356 -2.31654570e-03</internalNodes>
          <leafValues>6.79800957e-02 -3.53583246e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2357 8.51536077e-03</internalNodes>
          <leafValues>1.52466502e-02 -1.74996495e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2358 -9.81401303e-04</internalNodes>
          <leafValues>6.68868348e-02 -3.89205217e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2359 -1.65444016e-02</internalNodes>
          <leafValues>6.60229698e-02 -3.84239517e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2360 5.10101952e-03</internalNodes>
          <leafValues>1.65784806e-02 -1.58715367e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2361 -7.39368945e-02</internalNodes>
          <leafValues>-2.85757720e-01 7.71225151e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2362 -2.10601510e-03</internalNodes>
          <leafValues>-1.33076921e-01 1.88094247e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2363 -4.02821715e-05</internalNodes>
          <leafValues>3.79009061e-02 -4.98717949e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2364 3.38847307e-03</internalNodes>
          <leafValues>1.74613111e-02 -1.43385738e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2365 -8.86746198e-02</internalNodes>
          <leafValues>-1.97080135e-01 1.13037527e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2366 -2.03967048e-03</internalNodes>
          <leafValues>2.81610675e-02 -8.71293247e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2367 4.26004082e-03</internalNodes>
          <leafValues>1.26755908e-02 -1.71710402e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2368 -4.46698256e-03</internalNodes>
          <leafValues>1.22591682e-01 -1.77109037e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2369 -2.15781364e-03</internalNodes>
          <leafValues>6.00608103e-02 -3.66960578e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2370 -7.18552433e-03</internalNodes>
          <leafValues>1.30072758e-01 -1.77484434e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2371 -9.85456980e-04</internalNodes>
          <leafValues>-1.30759194e-01 1.75627246e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2372 -9.23458021e-03</internalNodes>
          <leafValues>-2.61260450e-01 9.22566466e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2373 3.78615339e-03</internalNodes>
          <leafValues>1.80671792e-02 -1.24535441e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2374 -5.99179696e-03</internalNodes>
          <leafValues>-1.92797035e-01 1.29574463e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2375 3.27648176e-03</internalNodes>
          <leafValues>-2.84421798e-02 7.18021542e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2376 -5.11494000e-03</internalNodes>
          <leafValues>6.43204674e-02 -3.52952294e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2377 -2.41455063e-03</internalNodes>
          <leafValues>9.57515612e-02 -2.34223530e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2378 -3.87113239e-03</internalNodes>
          <leafValues>5.95120676e-02 -4.36543897e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2379 -2.85221078e-03</internalNodes>
          <leafValues>-1.72292769e-01 1.19071547e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2380 -3.18908191e-04</internalNodes>
          <leafValues>4.00314294e-02 -6.32280558e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2381 1.80459674e-03</internalNodes>
          <leafValues>-5.88197522e-02 4.41856720e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2382 -7.91815110e-03</internalNodes>
          <leafValues>9.53679159e-02 -2.66306493e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2383 -3.87769984e-03</internalNodes>
          <leafValues>2.68235683e-01 -7.96593167e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2384 -2.31820494e-02</internalNodes>
          <leafValues>-1.80773020e-01 1.22830300e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2385 -2.68769776e-03</internalNodes>
          <leafValues>-1.60247177e-01 1.38411997e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2386 4.30939533e-03</internalNodes>
          <leafValues>-1.75604299e-02 1.48559347e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2387 2.63315393e-03</internalNodes>
          <leafValues>2.40201037e-02 -9.26804468e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2388 -1.64275663e-03</internalNodes>
          <leafValues>6.64791465e-02 -3.57713699e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2389 1.06277708e-02</internalNodes>
          <leafValues>1.22819738e-02 -1.82335347e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2390 -9.78315948e-04</internalNodes>
          <leafValues>8.90518576e-02 -2.64159292e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2391 2.10138457e-03</internalNodes>
          <leafValues>-5.34121580e-02 4.94176410e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2392 6.45319093e-03</internalNodes>
          <leafValues>1.38486326e-02 -1.95485637e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2393 2.77658924e-03</internalNodes>
          <leafValues>-2.92344186e-02 8.08158293e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2394 2.59132334e-03</internalNodes>
          <leafValues>1.63238104e-02 -1.49247274e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2395 4.19820100e-03</internalNodes>
          <leafValues>1.66942365e-02 -1.40730739e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2396 9.89841670e-03</internalNodes>
          <leafValues>-2.55363155e-02 8.73920545e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2397 5.00214082e-05</internalNodes>
          <leafValues>-5.32366708e-02 3.72058228e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2398 5.41698653e-03</internalNodes>
          <leafValues>2.48871576e-02 -8.79129022e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2399 -1.57556380e-03</internalNodes>
          <leafValues>1.14790462e-01 -2.20969971e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2400 1.13365240e-02</internalNodes>
          <leafValues>8.81860219e-03 -2.44907036e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2401 -6.01538550e-03</internalNodes>
          <leafValues>1.25068486e-01 -1.83312017e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2402 3.01162779e-01</internalNodes>
          <leafValues>-1.84432138e-02 1.24513932e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2403 -9.90133034e-04</internalNodes>
          <leafValues>9.79905576e-02 -2.28853449e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2404 4.93809655e-02</internalNodes>
          <leafValues>-7.83814676e-03 2.93876976e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2405 1.66194420e-03</internalNodes>
          <leafValues>3.09017003e-02 -7.73049295e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2406 6.20163186e-03</internalNodes>
          <leafValues>2.17295699e-02 -1.19064055e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2407 1.46403164e-03</internalNodes>
          <leafValues>-1.72309112e-02 1.16911076e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2408 -3.66172101e-03</internalNodes>
          <leafValues>-1.54785246e-01 1.49503499e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2409 -4.73329937e-03</internalNodes>
          <leafValues>-2.16850743e-01 8.89042486e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2410 -3.70672494e-02</internalNodes>
          <leafValues>1.36068150e-01 -1.63234249e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2411 -3.28848837e-03</internalNodes>
          <leafValues>-1.33865014e-01 1.75965838e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2412 -1.47652929e-03</internalNodes>
          <leafValues>1.18197747e-01 -2.03612428e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2413 -2.65117805e-03</internalNodes>
          <leafValues>5.54896556e-02 -4.14322540e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2414 2.96066999e-02</internalNodes>
          <leafValues>-1.35276169e-02 1.59198686e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2415 -3.25837126e-03</internalNodes>
          <leafValues>3.21239084e-02 -6.28372803e-02</leafValues></_></weakClassifiers></_>
    <!-- stage 14 -->
    <_>
      <maxWeakCount>255</maxWeakCount>
      <stageThreshold>-1.33568442e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>0 -1 2416 3.48145813e-02</internalNodes>
          <leafValues>-1.34270385e-01 1.24316514e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2417 -3.19843665e-02</internalNodes>
          <leafValues>1.37493134e-01 -1.14897974e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2418 1.28265554e-02</internalNodes>
          <leafValues>-1.14931755e-01 1.19292922e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2419 -1.33304615e-02</internalNodes>
          <leafValues>2.02950016e-01 -6.21537678e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2420 4.75256983e-03</internalNodes>
          <leafValues>-1.18110910e-01 8.36239010e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2421 8.88075866e-03</internalNodes>
          <leafValues>-8.64859372e-02 1.15939908e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2422 4.96321265e-03</internalNodes>
          <leafValues>-5.83139956e-02 1.80748045e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2423 -5.57806250e-03</internalNodes>
          <leafValues>1.38539061e-01 -5.26859686e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2424 -1.91155134e-03</internalNodes>
          <leafValues>1.09667137e-01 -7.17696175e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2425 -1.09588588e-02</internalNodes>
          <leafValues>1.93298697e-01 -3.98501307e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2426 2.01196433e-03</internalNodes>
          <leafValues>-9.27975550e-02 8.16181004e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2427 -5.68538206e-04</internalNodes>
          <leafValues>3.91577892e-02 -1.65079489e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2428 6.28655404e-03</internalNodes>
          <leafValues>-4.24358547e-02 1.46238446e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2429 -1.24354917e-03</internalNodes>
          <leafValues>7.37159997e-02 -8.76445696e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2430 -8.69022124e-03</internalNodes>
          <leafValues>7.13317022e-02 -7.85741359e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2431 -9.32594761e-04</internalNodes>
          <leafValues>3.68795283e-02 -1.77295700e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2432 -7.17336498e-03</internalNodes>
          <leafValues>1.56296700e-01 -3.68805043e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2433 2.88117002e-03</internalNodes>
          <leafValues>-3.94709185e-02 1.30401686e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2434 2.53280811e-03</internalNodes>
          <leafValues>-3.62046286e-02 1.43335119e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2435 2.07899977e-03</internalNodes>
          <leafValues>-4.70180698e-02 1.21365063e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2436 9.04169530e-02</internalNodes>
          <leafValues>2.01950148e-02 -2.45417997e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2437 2.22540242e-04</internalNodes>
          <leafValues>-2.08395928e-01 2.49431785e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2438 -1.31748896e-02</internalNodes>
          <leafValues>-2.23963812e-01 2.37229560e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2439 5.76913916e-03</internalNodes>
          <leafValues>-9.03442279e-02 4.14497741e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2440 -1.86287910e-01</internalNodes>
          <leafValues>-2.53723949e-01 2.11397335e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2441 -3.82052385e-05</internalNodes>
          <leafValues>4.01051864e-02 -1.28396869e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2442 -9.71569419e-02</internalNodes>
          <leafValues>1.60615787e-01 -2.93358471e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2443 -3.40714701e-03</internalNodes>
          <leafValues>-2.26356074e-01 2.01347228e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2444 3.40437703e-03</internalNodes>
          <leafValues>-6.97074011e-02 6.54646605e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2445 3.63622233e-02</internalNodes>
          <leafValues>-3.67416628e-02 1.11422867e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2446 -2.18955963e-03</internalNodes>
          <leafValues>4.12843712e-02 -1.03352807e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2447 -1.85124064e-03</internalNodes>
          <leafValues>1.02673531e-01 -4.45039012e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2448 1.13623189e-02</internalNodes>
          <leafValues>1.36914672e-02 -2.98891634e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2449 -1.01236040e-02</internalNodes>
          <leafValues>-1.38222992e-01 2.87782829e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2450 5.67688346e-02</internalNodes>
          <leafValues>-1.83129571e-02 2.09147096e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2451 7.34533009e-04</internalNodes>
          <leafValues>-6.39405400e-02 6.15107790e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2452 -5.46412310e-03</internalNodes>
          <leafValues>-2.29775131e-01 1.62692126e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2453 1.44990231e-03</internalNodes>
          <leafValues>2.68421769e-02 -1.50863871e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2454 -3.13390556e-05</internalNodes>
          <leafValues>3.72872502e-02 -1.26700655e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2455 1.55184418e-02</internalNodes>
          <leafValues>-2.98865475e-02 1.37166888e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2456 -3.09186731e-03</internalNodes>
          <leafValues>-2.14200824e-01 1.87835656e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2457 1.20959547e-03</internalNodes>
          <leafValues>2.33148392e-02 -1.44366026e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2458 -1.84800941e-03</internalNodes>
          <leafValues>9.09744352e-02 -4.09805253e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2459 -1.91506010e-03</internalNodes>
          <leafValues>1.05674863e-01 -3.58028598e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2460 -6.33399934e-04</internalNodes>
          <leafValues>5.22651002e-02 -7.06534684e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2461 -8.14238377e-03</internalNodes>
          <leafValues>1.51871875e-01 -2.42425501e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2462 -5.91388438e-03</internalNodes>
          <leafValues>2.99520791e-02 -1.32590070e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2463 2.48421766e-02</internalNodes>
          <leafValues>1.46242697e-02 -2.52696842e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2464 2.21067905e-01</internalNodes>
          <leafValues>2.13751141e-02 -1.80587098e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2465 -1.89924836e-02</internalNodes>
          <leafValues>-1.46430776e-01 2.20911596e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2466 -1.82656443e-03</internalNodes>
          <leafValues>7.15593398e-02 -5.84168360e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2467 -5.59219122e-02</internalNodes>
          <leafValues>-1.72489420e-01 1.80218425e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2468 4.54494823e-03</internalNodes>
          <leafValues>-7.33274147e-02 5.19779958e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2469 4.75759385e-03</internalNodes>
          <leafValues>-3.64051051e-02 1.02469027e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2470 -2.41220160e-03</internalNodes>
          <leafValues>-1.29202098e-01 2.99404711e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2471 -9.46866535e-03</internalNodes>
          <leafValues>9.47665945e-02 -3.92208658e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2472 5.71214780e-03</internalNodes>
          <leafValues>1.92485377e-02 -2.19054297e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2473 4.55488414e-02</internalNodes>
          <leafValues>-2.84827985e-02 1.29749775e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2474 -7.32056797e-03</internalNodes>
          <leafValues>-2.32941523e-01 1.51681853e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2475 -1.45935791e-03</internalNodes>
          <leafValues>8.69191065e-02 -3.81501913e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2476 2.37144604e-02</internalNodes>
          <leafValues>2.16400586e-02 -1.60808265e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2477 5.38697653e-03</internalNodes>
          <leafValues>2.14160364e-02 -1.73702359e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2478 1.32678356e-02</internalNodes>
          <leafValues>-2.30352897e-02 1.59168094e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2479 -1.12919207e-03</internalNodes>
          <leafValues>-1.75751671e-01 2.06259042e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2480 1.23450928e-03</internalNodes>
          <leafValues>-2.97718421e-02 1.19852908e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2481 3.85958282e-03</internalNodes>
          <leafValues>2.10537687e-02 -1.69643074e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2482 5.69086289e-03</internalNodes>
          <leafValues>-4.50411998e-02 7.63974041e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2483 1.89088599e-03</internalNodes>
          <leafValues>-3.13216262e-02 1.24844104e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2484 -3.42153385e-03</internalNodes>
          <leafValues>-1.42531306e-01 2.31318660e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2485 1.49322301e-02</internalNodes>
          <leafValues>1.91107988e-02 -1.89108729e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2486 5.55516034e-02</internalNodes>
          <leafValues>-1.55241136e-02 1.94910765e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2487 6.07122201e-04</internalNodes>
          <leafValues>-4.01058719e-02 8.33277181e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2488 -1.08360611e-02</internalNodes>
          <leafValues>2.45038599e-01 -1.30197033e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2489 1.16565432e-02</internalNodes>
          <leafValues>1.62103157e-02 -2.30650216e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2490 -6.32386608e-03</internalNodes>
          <leafValues>-3.02086830e-01 9.25820507e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2491 -1.77164213e-03</internalNodes>
          <leafValues>9.30109620e-02 -3.28369625e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2492 -3.78237339e-03</internalNodes>
          <leafValues>1.08454347e-01 -2.87988521e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2493 -7.14633730e-04</internalNodes>
          <leafValues>-1.44832730e-01 2.54583433e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2494 -1.11912368e-02</internalNodes>
          <leafValues>-2.14558214e-01 1.50798308e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2495 -4.02770983e-03</internalNodes>
          <leafValues>6.02331720e-02 -5.09805195e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2496 -3.17851603e-02</internalNodes>
          <leafValues>-2.23660603e-01 1.51252812e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2497 2.79341335e-03</internalNodes>
          <leafValues>-1.32491589e-01 2.48911418e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2498 5.36510628e-03</internalNodes>
          <leafValues>2.63741538e-02 -1.24478944e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2499 -1.18256006e-02</internalNodes>
          <leafValues>-1.69695511e-01 1.88037585e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2500 -3.64912301e-03</internalNodes>
          <leafValues>5.85285947e-02 -5.47367930e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2501 1.44304195e-03</internalNodes>
          <leafValues>-2.79557779e-02 1.12981573e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2502 -1.24211994e-03</internalNodes>
          <leafValues>8.93219188e-02 -3.40895541e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2503 -1.21214206e-03</internalNodes>
          <leafValues>9.37460586e-02 -3.46106067e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2504 -7.54919089e-03</internalNodes>
          <leafValues>-2.63807952e-01 1.29379854e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2505 1.83832762e-03</internalNodes>
          <leafValues>-2.44257953e-02 1.30105898e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2506 7.29720946e-03</internalNodes>
          <leafValues>-1.58658419e-02 1.78157762e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2507 -4.24050668e-05</internalNodes>
          <leafValues>4.20264527e-02 -7.43827522e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2508 -7.79841933e-03</internalNodes>
          <leafValues>-2.31734812e-01 1.52588338e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2509 -4.61272635e-02</internalNodes>
          <leafValues>1.14827372e-01 -2.72992812e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2510 1.69716403e-02</internalNodes>
          <leafValues>1.26233688e-02 -2.67875314e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2511 1.90533162e-03</internalNodes>
          <leafValues>2.43254546e-02 -1.25286937e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2512 3.87809938e-03</internalNodes>
          <leafValues>1.90755650e-02 -1.50940984e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2513 -1.01283491e-02</internalNodes>
          <leafValues>-1.59237221e-01 2.05992144e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2514 1.33123505e-03</internalNodes>
          <leafValues>-3.94167528e-02 7.99528956e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2515 -8.40624236e-03</internalNodes>
          <leafValues>-2.49151856e-01 1.28117763e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2516 -2.11926224e-03</internalNodes>
          <leafValues>4.93815392e-02 -6.32382184e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2517 -2.43080640e-03</internalNodes>
          <leafValues>-1.02927342e-01 2.75617186e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2518 -5.21258591e-03</internalNodes>
          <leafValues>7.14587569e-02 -4.12111059e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2519 -2.79270898e-04</internalNodes>
          <leafValues>4.43915427e-02 -6.46569282e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2520 9.52588685e-04</internalNodes>
          <leafValues>-2.66594160e-02 9.65665430e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2521 -4.09610523e-03</internalNodes>
          <leafValues>-2.10155591e-01 1.50116039e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2522 1.56020653e-02</internalNodes>
          <leafValues>-1.67233385e-02 1.85637161e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2523 -3.81575823e-02</internalNodes>
          <leafValues>-2.13017434e-01 1.67431794e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2524 -1.24628819e-03</internalNodes>
          <leafValues>4.69009727e-02 -6.10941723e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2525 8.69216048e-04</internalNodes>
          <leafValues>-5.84767237e-02 5.08572906e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2526 -3.69006256e-03</internalNodes>
          <leafValues>-1.37648389e-01 1.98523737e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2527 -1.18570896e-02</internalNodes>
          <leafValues>1.56239033e-01 -1.64514780e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2528 2.96429498e-03</internalNodes>
          <leafValues>-3.84508856e-02 8.04513022e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2529 3.40514407e-02</internalNodes>
          <leafValues>1.74161121e-02 -1.71084210e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2530 -4.96103615e-03</internalNodes>
          <leafValues>1.19086400e-01 -2.32909471e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2531 -7.35862041e-03</internalNodes>
          <leafValues>-1.83345333e-01 1.49241798e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2532 -1.80597305e-01</internalNodes>
          <leafValues>-3.41324955e-01 7.59481546e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2533 7.60207325e-03</internalNodes>
          <leafValues>1.36387059e-02 -1.99584797e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2534 -7.92677980e-03</internalNodes>
          <leafValues>5.48871718e-02 -4.91661653e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2535 -7.61629455e-03</internalNodes>
          <leafValues>8.24239105e-02 -3.66037153e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2536 8.42487626e-03</internalNodes>
          <leafValues>1.46573065e-02 -1.90083399e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2537 -7.53724352e-02</internalNodes>
          <leafValues>1.52282625e-01 -1.81152634e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2538 4.39514127e-03</internalNodes>
          <leafValues>1.61306933e-02 -1.62253186e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2539 -9.61629208e-04</internalNodes>
          <leafValues>1.11467540e-01 -2.74424050e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2540 -3.70540796e-03</internalNodes>
          <leafValues>7.76005089e-02 -3.44830379e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2541 6.36242330e-03</internalNodes>
          <leafValues>-3.81035618e-02 9.39653814e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2542 -9.36038513e-03</internalNodes>
          <leafValues>-3.29162627e-01 9.26232710e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2543 2.01764377e-03</internalNodes>
          <leafValues>1.77175123e-02 -1.46346077e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2544 5.85144106e-03</internalNodes>
          <leafValues>-3.98833230e-02 7.72775337e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2545 5.37089771e-03</internalNodes>
          <leafValues>1.86325517e-02 -1.52168423e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2546 9.91550507e-04</internalNodes>
          <leafValues>-7.98656195e-02 3.63837741e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2547 1.42732670e-03</internalNodes>
          <leafValues>-2.06987001e-02 1.13544554e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2548 1.78759724e-01</internalNodes>
          <leafValues>7.75385182e-03 -3.13662767e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2549 -2.03459291e-03</internalNodes>
          <leafValues>7.68797621e-02 -3.51396501e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2550 1.32949678e-02</internalNodes>
          <leafValues>1.44822048e-02 -1.89331993e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2551 3.59787196e-02</internalNodes>
          <leafValues>1.20716663e-02 -2.45165214e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2552 -3.75764398e-03</internalNodes>
          <leafValues>-2.05260158e-01 1.41181974e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2553 -1.78858452e-02</internalNodes>
          <leafValues>1.70820087e-01 -1.59743465e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2554 7.57716713e-04</internalNodes>
          <leafValues>-3.20085101e-02 9.08565074e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2555 -5.94268728e-04</internalNodes>
          <leafValues>-1.00880653e-01 3.43541689e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2556 -9.34369338e-04</internalNodes>
          <leafValues>8.96360576e-02 -3.25318538e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2557 -2.42178538e-03</internalNodes>
          <leafValues>1.11437529e-01 -2.50874441e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2558 7.61408359e-04</internalNodes>
          <leafValues>-6.05179332e-02 4.35649045e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2559 -5.29623888e-02</internalNodes>
          <leafValues>1.72142878e-01 -1.71831809e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2560 3.38549679e-03</internalNodes>
          <leafValues>-7.76397437e-02 3.33358049e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2561 4.14813682e-03</internalNodes>
          <leafValues>1.49281872e-02 -1.96918562e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2562 -3.80191510e-03</internalNodes>
          <leafValues>5.81502467e-02 -5.20133637e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2563 1.01768896e-02</internalNodes>
          <leafValues>-2.07154639e-02 1.30963728e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2564 -6.19373377e-03</internalNodes>
          <leafValues>-1.92682803e-01 1.39768058e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2565 -6.75139949e-02</internalNodes>
          <leafValues>2.34274223e-01 -1.09857162e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2566 1.73187302e-03</internalNodes>
          <leafValues>2.40673032e-02 -1.07074805e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2567 -6.68984558e-03</internalNodes>
          <leafValues>-1.57108128e-01 2.02832706e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2568 -1.29961013e-03</internalNodes>
          <leafValues>7.24500716e-02 -3.68517637e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2569 9.18375514e-03</internalNodes>
          <leafValues>-2.82145832e-02 8.69139656e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2570 6.21268805e-03</internalNodes>
          <leafValues>1.16222203e-02 -2.05340773e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2571 -8.27604532e-03</internalNodes>
          <leafValues>-2.81280786e-01 8.23377818e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2572 2.50464696e-02</internalNodes>
          <leafValues>1.24648931e-02 -2.01327354e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2573 -5.95306233e-02</internalNodes>
          <leafValues>-4.00146037e-01 6.10169163e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2574 -4.26803716e-03</internalNodes>
          <leafValues>8.58267620e-02 -3.08458339e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2575 -1.33689670e-02</internalNodes>
          <leafValues>1.59933627e-01 -1.79223046e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2576 6.50654081e-03</internalNodes>
          <leafValues>1.61309261e-02 -1.82745144e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2577 4.59734350e-02</internalNodes>
          <leafValues>-1.57286525e-02 1.72130644e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2578 -3.10647814e-03</internalNodes>
          <leafValues>-1.62376940e-01 1.45591116e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2579 -1.72021948e-02</internalNodes>
          <leafValues>-1.58059061e-01 1.87252089e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2580 -5.73750660e-02</internalNodes>
          <leafValues>-3.75831127e-01 6.09925296e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2581 -9.97602008e-04</internalNodes>
          <leafValues>6.05198964e-02 -4.17400375e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2582 6.38449937e-03</internalNodes>
          <leafValues>-3.44827883e-02 8.38246644e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2583 3.83966067e-03</internalNodes>
          <leafValues>-1.75014585e-02 1.46567002e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2584 -6.17688103e-03</internalNodes>
          <leafValues>-1.58921152e-01 1.73538513e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2585 3.68222175e-03</internalNodes>
          <leafValues>1.85934007e-02 -1.35062024e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2586 2.19361901e-01</internalNodes>
          <leafValues>-1.66773126e-02 1.49779782e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2587 -7.85424607e-04</internalNodes>
          <leafValues>4.59839813e-02 -6.01186380e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2588 -1.60735997e-03</internalNodes>
          <leafValues>7.28489012e-02 -3.56652923e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2589 -5.23159280e-03</internalNodes>
          <leafValues>5.51338010e-02 -4.28364016e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2590 3.73056531e-03</internalNodes>
          <leafValues>1.48354843e-02 -1.61915138e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2591 2.41661957e-03</internalNodes>
          <leafValues>1.35925869e-02 -1.67036518e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2592 -3.40620428e-02</internalNodes>
          <leafValues>2.00815961e-01 -1.31085580e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2593 1.79112107e-02</internalNodes>
          <leafValues>-1.45232845e-02 1.77754432e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2594 5.81021234e-03</internalNodes>
          <leafValues>1.32132350e-02 -1.79474995e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2595 -4.18677088e-03</internalNodes>
          <leafValues>-1.13916941e-01 2.21089888e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2596 -1.23979559e-03</internalNodes>
          <leafValues>8.06552097e-02 -2.88287289e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2597 3.90096493e-02</internalNodes>
          <leafValues>7.86322169e-03 -2.93042213e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2598 3.09698493e-03</internalNodes>
          <leafValues>-1.15100471e-02 2.43656278e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2599 -1.34442439e-02</internalNodes>
          <leafValues>1.15930274e-01 -2.28546616e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2600 -7.57629871e-02</internalNodes>
          <leafValues>-3.00480604e-01 9.43810027e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2601 -5.20780962e-03</internalNodes>
          <leafValues>-2.53867358e-01 7.89896119e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2602 3.19136679e-02</internalNodes>
          <leafValues>-3.26160528e-02 7.02318475e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2603 -4.43362187e-05</internalNodes>
          <leafValues>4.01322246e-02 -6.62515461e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2604 -1.25281652e-02</internalNodes>
          <leafValues>3.03811915e-02 -7.88666308e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2605 9.84238461e-04</internalNodes>
          <leafValues>3.00133973e-02 -8.43840539e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2606 3.02365865e-03</internalNodes>
          <leafValues>-3.62421572e-02 7.24625215e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2607 -1.49544338e-02</internalNodes>
          <leafValues>-3.51889461e-01 6.55150041e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2608 1.06207887e-03</internalNodes>
          <leafValues>-2.61019357e-02 1.18525371e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2609 -7.05993623e-02</internalNodes>
          <leafValues>-1.31133378e-01 1.82253662e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2610 7.05214334e-04</internalNodes>
          <leafValues>-3.04293931e-02 8.01498443e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2611 5.79572748e-03</internalNodes>
          <leafValues>2.22612154e-02 -1.06187463e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2612 -3.24413506e-03</internalNodes>
          <leafValues>-1.35606930e-01 1.76154170e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2613 3.17838788e-03</internalNodes>
          <leafValues>-1.81297604e-02 1.29295066e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2614 -3.62063153e-03</internalNodes>
          <leafValues>4.37183343e-02 -5.57745174e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2615 -1.36403935e-02</internalNodes>
          <leafValues>-1.76305845e-01 1.28340190e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2616 -1.96195627e-03</internalNodes>
          <leafValues>-1.22054622e-01 1.74962170e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2617 -2.52837758e-03</internalNodes>
          <leafValues>1.64352939e-01 -1.42814117e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2618 -9.54533964e-02</internalNodes>
          <leafValues>-1.38491169e-01 1.66741591e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2619 2.74416283e-02</internalNodes>
          <leafValues>1.60226338e-02 -1.30352691e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2620 -2.73810700e-04</internalNodes>
          <leafValues>4.46729027e-02 -5.50228730e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2621 -7.99635984e-03</internalNodes>
          <leafValues>4.32949848e-02 -5.92729785e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2622 1.94257975e-01</internalNodes>
          <leafValues>5.26093133e-03 -4.86009002e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2623 -3.55686285e-02</internalNodes>
          <leafValues>-2.24957019e-01 1.09750498e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2624 4.37183725e-03</internalNodes>
          <leafValues>-4.74486835e-02 4.90166284e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2625 -5.50747290e-02</internalNodes>
          <leafValues>-1.69189826e-01 1.52118234e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2626 -3.76866385e-02</internalNodes>
          <leafValues>1.97818547e-01 -1.27544310e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2627 7.75330653e-03</internalNodes>
          <leafValues>-1.83408204e-02 1.24602072e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2628 -9.84940212e-03</internalNodes>
          <leafValues>-2.73082018e-01 9.16180573e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2629 -4.78832563e-03</internalNodes>
          <leafValues>-1.50643483e-01 1.35931419e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2630 -1.73409376e-03</internalNodes>
          <leafValues>-1.32852778e-01 1.68029517e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2631 7.41635263e-03</internalNodes>
          <leafValues>1.00434488e-02 -2.09947914e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2632 2.54602917e-03</internalNodes>
          <leafValues>-1.73409004e-02 1.42713115e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2633 5.80438209e-05</internalNodes>
          <leafValues>-5.68320826e-02 4.28954624e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2634 2.73193531e-02</internalNodes>
          <leafValues>-1.87262185e-02 1.49134934e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2635 1.16925463e-02</internalNodes>
          <leafValues>-1.40587147e-02 1.48490503e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2636 2.66732881e-03</internalNodes>
          <leafValues>1.81533191e-02 -1.17616549e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2637 1.93915400e-03</internalNodes>
          <leafValues>-2.11594701e-02 1.28207952e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2638 -1.66699868e-02</internalNodes>
          <leafValues>2.53453970e-01 -9.98564344e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2639 -2.31326045e-03</internalNodes>
          <leafValues>8.33816379e-02 -2.38722861e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2640 1.97389815e-03</internalNodes>
          <leafValues>-1.30594090e-01 1.92775689e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2641 2.21434212e-03</internalNodes>
          <leafValues>2.36166641e-02 -8.29122514e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2642 -1.29057269e-03</internalNodes>
          <leafValues>-1.12115324e-01 1.89312566e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2643 4.48821455e-01</internalNodes>
          <leafValues>-1.24663943e-02 1.92626506e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2644 -2.71018371e-02</internalNodes>
          <leafValues>1.63216993e-01 -1.50312036e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2645 -2.84222692e-01</internalNodes>
          <leafValues>-3.02183509e-01 6.95043104e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2646 -1.16351806e-02</internalNodes>
          <leafValues>-2.27467313e-01 9.75828990e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2647 1.34611991e-03</internalNodes>
          <leafValues>-2.16805842e-02 1.18399747e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2648 2.01463908e-01</internalNodes>
          <leafValues>1.29931699e-02 -1.58485264e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2649 -8.65618116e-04</internalNodes>
          <leafValues>8.66358727e-02 -2.39010341e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2650 -4.44171205e-02</internalNodes>
          <leafValues>-4.52630162e-01 4.67681792e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2651 5.05654188e-03</internalNodes>
          <leafValues>1.19699668e-02 -1.54169872e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2652 1.43109839e-02</internalNodes>
          <leafValues>1.47913834e-02 -1.57265455e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2653 3.59977316e-03</internalNodes>
          <leafValues>1.93711538e-02 -1.19799584e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2654 -4.04195720e-03</internalNodes>
          <leafValues>5.18816188e-02 -4.23131026e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2655 -7.35373143e-03</internalNodes>
          <leafValues>7.73445144e-02 -3.29864658e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2656 -4.14169254e-03</internalNodes>
          <leafValues>-1.76257551e-01 1.19911572e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2657 9.69278510e-04</internalNodes>
          <leafValues>-3.31328139e-02 6.20197430e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2658 -3.32352370e-02</internalNodes>
          <leafValues>-2.25331306e-01 9.12868697e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2659 -5.76199964e-03</internalNodes>
          <leafValues>5.24692163e-02 -3.86274569e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2660 -5.06173633e-03</internalNodes>
          <leafValues>-8.72946084e-02 3.09172422e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2661 -8.82206485e-04</internalNodes>
          <leafValues>5.28308637e-02 -4.59587276e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2662 2.51068221e-03</internalNodes>
          <leafValues>-3.89538892e-02 6.07704222e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2663 1.40301380e-02</internalNodes>
          <leafValues>-1.06747828e-01 1.80833694e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2664 -1.63057423e-03</internalNodes>
          <leafValues>4.79817539e-02 -5.04747778e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2665 1.76591948e-02</internalNodes>
          <leafValues>2.44357958e-02 -9.06432495e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2666 1.22877151e-01</internalNodes>
          <leafValues>9.95581318e-03 -2.01960608e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2667 5.24249393e-04</internalNodes>
          <leafValues>2.52854787e-02 -9.05302092e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2668 -1.44929439e-02</internalNodes>
          <leafValues>9.35426131e-02 -2.59041749e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2669 -6.18257036e-04</internalNodes>
          <leafValues>5.83871789e-02 -3.62902805e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2670 -3.59647488e-03</internalNodes>
          <leafValues>-1.64989710e-01 1.43522481e-02</leafValues></_></weakClassifiers></_>
    <!-- stage 15 -->
    <_>
      <maxWeakCount>255</maxWeakCount>
      <stageThreshold>-1.32685709e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>0 -1 2671 2.95485482e-02</internalNodes>
          <leafValues>-1.50732309e-01 1.11552566e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2672 2.34666783e-02</internalNodes>
          <leafValues>-1.06113516e-01 1.39226869e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2673 -2.15520989e-03</internalNodes>
          <leafValues>1.14229754e-01 -1.08871348e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2674 -1.63368806e-02</internalNodes>
          <leafValues>1.89389110e-01 -6.31852895e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2675 3.83908930e-03</internalNodes>
          <leafValues>-2.22925067e-01 4.68578488e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2676 -6.36292715e-03</internalNodes>
          <leafValues>1.07214220e-01 -8.62773806e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2677 -5.06732380e-03</internalNodes>
          <leafValues>1.11501865e-01 -8.37298781e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2678 1.97335016e-02</internalNodes>
          <leafValues>-4.76079062e-02 1.77678928e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2679 6.37668371e-03</internalNodes>
          <leafValues>-4.58810963e-02 1.62968412e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2680 -1.12561276e-03</internalNodes>
          <leafValues>1.44439533e-01 -4.33854498e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2681 -2.36410974e-03</internalNodes>
          <leafValues>1.03181727e-01 -6.69144094e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2682 7.36385584e-03</internalNodes>
          <leafValues>-5.27648963e-02 1.21842504e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2683 -3.58388876e-03</internalNodes>
          <leafValues>1.42116353e-01 -4.25194837e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2684 -5.18415403e-03</internalNodes>
          <leafValues>1.19642451e-01 -4.66210619e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2685 -5.62148052e-04</internalNodes>
          <leafValues>3.98810953e-02 -1.90278858e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2686 -8.18177313e-03</internalNodes>
          <leafValues>1.54358029e-01 -3.00584678e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2687 1.47229340e-02</internalNodes>
          <leafValues>-4.18223403e-02 1.35764658e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2688 -5.56821050e-03</internalNodes>
          <leafValues>1.34038836e-01 -4.01169248e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2689 4.46604416e-02</internalNodes>
          <leafValues>3.01981196e-02 -1.82569623e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2690 -2.26034150e-02</internalNodes>
          <leafValues>-1.39927149e-01 3.15038897e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2691 -8.11645878e-04</internalNodes>
          <leafValues>5.61129823e-02 -7.92244598e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2692 2.57255472e-02</internalNodes>
          <leafValues>1.61616746e-02 -3.06951344e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2693 -5.23901135e-02</internalNodes>
          <leafValues>1.76789850e-01 -2.75037102e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2694 -8.19649361e-03</internalNodes>
          <leafValues>3.59544419e-02 -1.34522483e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2695 1.27648562e-02</internalNodes>
          <leafValues>-3.45339812e-02 1.25202119e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2696 2.05077557e-03</internalNodes>
          <leafValues>-1.79061890e-01 2.35978924e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2697 1.89623586e-03</internalNodes>
          <leafValues>3.01714279e-02 -1.36950955e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2698 6.09879382e-04</internalNodes>
          <leafValues>-5.89269511e-02 7.39436597e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2699 -1.39337871e-03</internalNodes>
          <leafValues>1.08688056e-01 -4.08642553e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2700 -6.94952458e-02</internalNodes>
          <leafValues>-1.73793972e-01 2.62549743e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2701 3.78584838e-03</internalNodes>
          <leafValues>1.62573680e-02 -2.62800187e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2702 -3.21527419e-04</internalNodes>
          <leafValues>3.95402908e-02 -1.00272708e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2703 3.18512768e-02</internalNodes>
          <leafValues>1.40815424e-02 -2.87589490e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2704 5.11273462e-03</internalNodes>
          <leafValues>-3.27313319e-02 1.22077160e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2705 9.12810583e-03</internalNodes>
          <leafValues>-2.60200780e-02 1.73483640e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2706 -1.16175471e-03</internalNodes>
          <leafValues>5.39967157e-02 -7.22691789e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2707 5.34936562e-02</internalNodes>
          <leafValues>-2.23034546e-02 1.77584872e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2708 -5.89996460e-04</internalNodes>
          <leafValues>-1.20190173e-01 3.37652154e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2709 1.03216805e-01</internalNodes>
          <leafValues>1.58447586e-02 -2.48428136e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2710 4.07184251e-02</internalNodes>
          <leafValues>-4.00379226e-02 1.13790214e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2711 6.61296444e-03</internalNodes>
          <leafValues>1.73269529e-02 -2.60313720e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2712 2.90477579e-03</internalNodes>
          <leafValues>2.39015426e-02 -1.76601291e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2713 2.33526960e-01</internalNodes>
          <leafValues>-1.81100629e-02 2.15331420e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2714 5.57822594e-03</internalNodes>
          <leafValues>-3.25676352e-02 1.39219806e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2715 5.04748076e-02</internalNodes>
          <leafValues>1.41617525e-02 -2.71606117e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2716 -1.81181764e-03</internalNodes>
          <leafValues>-2.39148542e-01 1.67231020e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2717 1.88520141e-02</internalNodes>
          <leafValues>2.34813094e-02 -1.43808678e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2718 4.39641252e-03</internalNodes>
          <leafValues>1.76700745e-02 -2.28325784e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2719 2.08639838e-02</internalNodes>
          <leafValues>-1.87336896e-02 2.37911418e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2720 -3.48478593e-02</internalNodes>
          <leafValues>-2.28867337e-01 1.87570490e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2721 -2.57113539e-02</internalNodes>
          <leafValues>-2.29344681e-01 1.59391444e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2722 5.72676072e-05</internalNodes>
          <leafValues>-6.80890977e-02 5.80176562e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2723 -3.64638446e-03</internalNodes>
          <leafValues>-1.28046557e-01 2.35382784e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2724 -1.66361872e-02</internalNodes>
          <leafValues>1.20004110e-01 -2.83269305e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2725 -1.77988261e-02</internalNodes>
          <leafValues>-1.81968659e-01 1.92756392e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2726 -9.63286206e-04</internalNodes>
          <leafValues>1.09532312e-01 -3.25941481e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2727 -7.54214823e-03</internalNodes>
          <leafValues>8.99815559e-02 -3.91902402e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2728 -4.70639858e-03</internalNodes>
          <leafValues>-2.26730734e-01 1.51144369e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2729 3.29864174e-02</internalNodes>
          <leafValues>3.19595933e-02 -1.11886740e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2730 2.29293294e-03</internalNodes>
          <leafValues>-2.62360759e-02 1.21506661e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2731 4.71442519e-03</internalNodes>
          <leafValues>1.27507308e-02 -2.47026056e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2732 -1.00335421e-03</internalNodes>
          <leafValues>1.11361474e-01 -3.13867405e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2733 6.30529411e-03</internalNodes>
          <leafValues>2.73743309e-02 -1.22652426e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2734 5.34256268e-03</internalNodes>
          <leafValues>1.26871960e-02 -2.82081157e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2735 3.27081373e-03</internalNodes>
          <leafValues>-2.69306302e-02 1.27049878e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2736 3.32745002e-03</internalNodes>
          <leafValues>-3.62907909e-02 8.28778446e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2737 -1.93164975e-03</internalNodes>
          <leafValues>1.13858737e-01 -2.96471361e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2738 2.35551735e-03</internalNodes>
          <leafValues>-4.93136011e-02 6.19690046e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2739 -4.21014056e-03</internalNodes>
          <leafValues>-1.98755831e-01 1.61655657e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2740 2.55582016e-03</internalNodes>
          <leafValues>2.31045615e-02 -1.54358357e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2741 -5.12745185e-03</internalNodes>
          <leafValues>-2.02583566e-01 1.54021801e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2742 -6.16997201e-03</internalNodes>
          <leafValues>-2.42943138e-01 1.32267568e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2743 -2.91830488e-03</internalNodes>
          <leafValues>-1.70669034e-01 1.82831008e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2744 8.75214189e-02</internalNodes>
          <leafValues>-2.34911013e-02 1.40150189e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2745 -3.62716359e-03</internalNodes>
          <leafValues>7.28962198e-02 -4.46941219e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2746 2.77604233e-03</internalNodes>
          <leafValues>-1.04544282e-01 3.09229344e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2747 -1.04919437e-03</internalNodes>
          <leafValues>1.03352971e-01 -3.50516140e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2748 -4.03865892e-03</internalNodes>
          <leafValues>1.09846339e-01 -2.68527828e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2749 -1.47876900e-03</internalNodes>
          <leafValues>5.62265180e-02 -5.86587451e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2750 1.99819058e-02</internalNodes>
          <leafValues>-5.81095815e-02 6.01453558e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2751 -6.85718004e-03</internalNodes>
          <leafValues>-2.03090638e-01 1.71948299e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2752 4.01180014e-02</internalNodes>
          <leafValues>1.97847057e-02 -1.69601500e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2753 -6.68071490e-03</internalNodes>
          <leafValues>-1.88558266e-01 1.65308435e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2754 8.20813701e-03</internalNodes>
          <leafValues>1.43372994e-02 -2.52089083e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2755 -7.69230630e-03</internalNodes>
          <leafValues>1.34154871e-01 -2.49412451e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2756 1.67385233e-03</internalNodes>
          <leafValues>-3.46218050e-02 8.83875042e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2757 8.20657518e-03</internalNodes>
          <leafValues>1.67496670e-02 -1.72189429e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2758 -8.34076852e-03</internalNodes>
          <leafValues>-2.56532937e-01 1.30290203e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2759 -1.66543899e-03</internalNodes>
          <leafValues>-1.20143957e-01 2.51424015e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2760 3.94144421e-03</internalNodes>
          <leafValues>1.91064961e-02 -1.41905382e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2761 3.96903080e-04</internalNodes>
          <leafValues>-4.69512641e-02 6.46569431e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2762 1.63924508e-03</internalNodes>
          <leafValues>-3.44667137e-02 8.98053050e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2763 1.03756692e-03</internalNodes>
          <leafValues>-7.28271008e-02 4.56820391e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2764 1.42975682e-02</internalNodes>
          <leafValues>-1.76234785e-02 1.72644407e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2765 -4.20797244e-03</internalNodes>
          <leafValues>5.69229648e-02 -5.79716153e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2766 3.16049671e-03</internalNodes>
          <leafValues>2.02231370e-02 -1.47396564e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2767 1.35449786e-02</internalNodes>
          <leafValues>8.42888188e-03 -3.51375431e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2768 6.10708352e-03</internalNodes>
          <leafValues>1.17727378e-02 -2.59784073e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2769 -2.58924114e-03</internalNodes>
          <leafValues>-1.61550462e-01 1.70045979e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2770 -1.72917848e-03</internalNodes>
          <leafValues>6.79571852e-02 -4.45656590e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2771 -4.95144427e-02</internalNodes>
          <leafValues>-2.08198324e-01 1.58851035e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2772 1.50796282e-03</internalNodes>
          <leafValues>-3.71372998e-02 8.26481953e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2773 -1.20447599e-03</internalNodes>
          <leafValues>5.06711453e-02 -5.58662899e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2774 7.58939702e-03</internalNodes>
          <leafValues>-2.84190532e-02 9.03392509e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2775 -5.50387651e-02</internalNodes>
          <leafValues>-1.56115606e-01 1.84262916e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2776 -1.63051952e-02</internalNodes>
          <leafValues>1.70047864e-01 -1.91494729e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2777 5.52167967e-02</internalNodes>
          <leafValues>9.31305438e-03 -3.16707551e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2778 1.95522816e-03</internalNodes>
          <leafValues>2.70610861e-02 -1.00231856e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2779 -6.80066121e-04</internalNodes>
          <leafValues>7.90373087e-02 -3.50464769e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2780 3.77708115e-04</internalNodes>
          <leafValues>-6.51602671e-02 4.96538654e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2781 -3.77512500e-02</internalNodes>
          <leafValues>1.93107709e-01 -1.68158468e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2782 -1.61820240e-02</internalNodes>
          <leafValues>1.27062380e-01 -2.11712178e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2783 -6.65390939e-02</internalNodes>
          <leafValues>-3.03790957e-01 9.86438897e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2784 1.47096068e-02</internalNodes>
          <leafValues>1.64618641e-02 -1.91387728e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2785 -1.44485990e-03</internalNodes>
          <leafValues>1.20858558e-01 -2.42555961e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2786 1.68616697e-02</internalNodes>
          <leafValues>-1.97405647e-02 1.50479481e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2787 -1.59494346e-03</internalNodes>
          <leafValues>4.63334024e-02 -7.20096752e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2788 1.61080901e-02</internalNodes>
          <leafValues>1.59502234e-02 -1.83562979e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2789 -5.73306996e-03</internalNodes>
          <leafValues>-2.67356962e-01 1.06713213e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2790 1.15521846e-03</internalNodes>
          <leafValues>-2.90928129e-02 8.45771804e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2791 3.60385664e-02</internalNodes>
          <leafValues>7.26603996e-03 -3.77287626e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2792 -2.98880367e-03</internalNodes>
          <leafValues>1.11976728e-01 -2.58964505e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2793 -8.89248773e-03</internalNodes>
          <leafValues>1.10426985e-01 -2.81471871e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2794 -2.41264999e-02</internalNodes>
          <leafValues>1.16868608e-01 -2.78762542e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2795 -1.08042546e-02</internalNodes>
          <leafValues>-4.16568786e-01 7.77850952e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2796 5.00707887e-03</internalNodes>
          <leafValues>-8.16616714e-02 3.52949053e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2797 5.82146831e-03</internalNodes>
          <leafValues>9.19237733e-03 -2.74668008e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2798 1.36841205e-03</internalNodes>
          <leafValues>2.57237721e-02 -9.88807827e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2799 -5.62852398e-02</internalNodes>
          <leafValues>-1.90246880e-01 1.52173946e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2800 -7.89635163e-03</internalNodes>
          <leafValues>1.14164293e-01 -2.53225863e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2801 -1.06637552e-02</internalNodes>
          <leafValues>-1.74839690e-01 1.50982393e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2802 4.00760258e-03</internalNodes>
          <leafValues>-4.92845885e-02 5.01813143e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2803 8.20282847e-03</internalNodes>
          <leafValues>1.22769568e-02 -2.07497165e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2804 -9.50661898e-02</internalNodes>
          <leafValues>1.00719467e-01 -3.14529277e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2805 1.00929232e-03</internalNodes>
          <leafValues>-3.97729911e-02 7.63650984e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2806 -1.81348342e-02</internalNodes>
          <leafValues>-1.85249388e-01 1.30992513e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2807 -1.51493013e-01</internalNodes>
          <leafValues>-3.50976348e-01 7.40045309e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2808 5.27150230e-03</internalNodes>
          <leafValues>1.39142815e-02 -1.86949059e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2809 2.01184303e-03</internalNodes>
          <leafValues>-4.58159707e-02 6.00254685e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2810 4.30513406e-04</internalNodes>
          <leafValues>2.99767498e-02 -8.53250325e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2811 2.88327821e-02</internalNodes>
          <leafValues>8.78525153e-03 -2.87389517e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2812 -4.16590460e-03</internalNodes>
          <leafValues>-1.53979033e-01 1.74387284e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2813 7.03402981e-03</internalNodes>
          <leafValues>1.44791510e-02 -1.79342553e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2814 -6.17571990e-04</internalNodes>
          <leafValues>7.54412040e-02 -3.58441323e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2815 -9.16218793e-04</internalNodes>
          <leafValues>8.82051736e-02 -3.32060494e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2816 3.82450549e-03</internalNodes>
          <leafValues>-4.43962738e-02 6.60463497e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2817 -5.25825843e-03</internalNodes>
          <leafValues>1.26507059e-01 -2.10840553e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2818 -8.54195096e-04</internalNodes>
          <leafValues>9.74488854e-02 -3.14304456e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2819 -1.19565590e-03</internalNodes>
          <leafValues>-1.18454732e-01 2.23690625e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2820 8.34352225e-02</internalNodes>
          <leafValues>1.28048109e-02 -1.99825615e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2821 -4.70823652e-05</internalNodes>
          <leafValues>3.71100530e-02 -7.99317360e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2822 9.08592017e-04</internalNodes>
          <leafValues>2.36410368e-02 -9.68164057e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2823 1.13629038e-02</internalNodes>
          <leafValues>-1.78319346e-02 1.49591833e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2824 8.49636272e-03</internalNodes>
          <leafValues>-4.14587110e-02 6.47694841e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2825 4.38166410e-02</internalNodes>
          <leafValues>-1.10322116e-02 2.55458057e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2826 1.72930844e-02</internalNodes>
          <leafValues>-1.61161628e-02 1.62807062e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2827 4.90313843e-02</internalNodes>
          <leafValues>6.79098954e-03 -3.58967513e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2828 -1.39890611e-03</internalNodes>
          <leafValues>-1.94255680e-01 1.41519038e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2829 -9.37618874e-03</internalNodes>
          <leafValues>-1.94950983e-01 1.46242445e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2830 -4.04393207e-03</internalNodes>
          <leafValues>-1.54197529e-01 1.56757012e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2831 3.58025670e-01</internalNodes>
          <leafValues>-1.50374696e-02 1.89083666e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2832 -5.93730900e-03</internalNodes>
          <leafValues>-1.71709955e-01 1.47375297e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2833 5.22835739e-03</internalNodes>
          <leafValues>-3.08934301e-02 8.69381204e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2834 2.24959105e-02</internalNodes>
          <leafValues>-5.64392190e-03 4.90223080e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2835 5.81676941e-05</internalNodes>
          <leafValues>-6.32289574e-02 4.26695012e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2836 -4.60732169e-03</internalNodes>
          <leafValues>-1.26998901e-01 2.30562501e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2837 2.20859377e-03</internalNodes>
          <leafValues>-1.66826267e-02 1.65662184e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2838 4.25309315e-03</internalNodes>
          <leafValues>-4.80787978e-02 6.31733164e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2839 1.39662460e-03</internalNodes>
          <leafValues>-3.13591771e-02 8.77880380e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2840 9.50536109e-04</internalNodes>
          <leafValues>-3.23132649e-02 9.05454084e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2841 -4.00836798e-05</internalNodes>
          <leafValues>4.38382253e-02 -6.11074232e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2842 5.79741492e-04</internalNodes>
          <leafValues>-3.41377147e-02 6.99239224e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2843 1.15680257e-02</internalNodes>
          <leafValues>1.65985841e-02 -1.58372402e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2844 1.20700011e-03</internalNodes>
          <leafValues>2.68513113e-02 -9.41480026e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2845 4.81511047e-03</internalNodes>
          <leafValues>-2.26922035e-02 1.02561377e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2846 -2.97929663e-02</internalNodes>
          <leafValues>-2.44528294e-01 1.00506432e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2847 -8.10231455e-03</internalNodes>
          <leafValues>5.50861768e-02 -4.77996878e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2848 -2.85428553e-03</internalNodes>
          <leafValues>7.20663145e-02 -3.67280282e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2849 -8.62723566e-04</internalNodes>
          <leafValues>-1.18259020e-01 2.17377339e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2850 1.99912675e-02</internalNodes>
          <leafValues>1.84581634e-02 -1.28752500e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2851 5.90039194e-02</internalNodes>
          <leafValues>-2.00376902e-02 1.29003420e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2852 3.25138588e-03</internalNodes>
          <leafValues>2.19903700e-02 -1.11945286e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2853 2.96900086e-02</internalNodes>
          <leafValues>-1.26184477e-02 2.07127735e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2854 -2.98729655e-03</internalNodes>
          <leafValues>-1.76571563e-01 1.51298214e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2855 -6.45050686e-03</internalNodes>
          <leafValues>2.00247049e-01 -1.28439683e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2856 4.55704331e-03</internalNodes>
          <leafValues>-5.02903461e-02 4.37050648e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2857 -1.37646049e-02</internalNodes>
          <leafValues>5.07910997e-02 -4.56142016e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2858 -1.84958465e-02</internalNodes>
          <leafValues>-1.40647680e-01 1.83386020e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2859 -3.25646834e-03</internalNodes>
          <leafValues>3.00959107e-02 -7.74456710e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2860 2.54652556e-03</internalNodes>
          <leafValues>-2.93064509e-02 8.27853903e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2861 1.18834645e-01</internalNodes>
          <leafValues>9.89249442e-03 -2.39865780e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2862 1.75767913e-02</internalNodes>
          <leafValues>-1.46848559e-02 1.61847293e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2863 -3.18276859e-03</internalNodes>
          <leafValues>-1.59620717e-01 1.26723964e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2864 -8.89435038e-03</internalNodes>
          <leafValues>-1.15400255e-01 2.43890043e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2865 -8.14926345e-03</internalNodes>
          <leafValues>1.17174156e-01 -2.21022367e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2866 8.20842339e-04</internalNodes>
          <leafValues>2.32995804e-02 -1.03486218e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2867 -1.40101241e-03</internalNodes>
          <leafValues>-1.35068640e-01 2.10603848e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2868 -1.71971531e-03</internalNodes>
          <leafValues>-1.19701497e-01 2.10549515e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2869 -1.34367365e-02</internalNodes>
          <leafValues>2.08282650e-01 -1.24554876e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2870 -4.92616557e-03</internalNodes>
          <leafValues>1.02399364e-01 -2.26598978e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2871 -1.75447925e-03</internalNodes>
          <leafValues>1.33561134e-01 -1.63164083e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2872 7.75605300e-03</internalNodes>
          <leafValues>1.28241284e-02 -1.66317746e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2873 -8.76347814e-03</internalNodes>
          <leafValues>-1.95669025e-01 1.12099126e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2874 -2.63161305e-03</internalNodes>
          <leafValues>7.40503967e-02 -3.60234715e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2875 -2.25465745e-03</internalNodes>
          <leafValues>5.18221110e-02 -4.95929047e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2876 1.08853877e-01</internalNodes>
          <leafValues>5.98021550e-03 -3.23089033e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2877 -3.28601571e-03</internalNodes>
          <leafValues>-1.12315483e-01 1.77110527e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2878 -2.62488332e-03</internalNodes>
          <leafValues>3.05790436e-02 -7.75046796e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2879 -3.23519576e-03</internalNodes>
          <leafValues>5.40926382e-02 -3.84339020e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2880 -1.39470189e-03</internalNodes>
          <leafValues>1.08493589e-01 -2.16470845e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2881 -1.75648113e-03</internalNodes>
          <leafValues>1.34640113e-01 -1.60197467e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2882 -1.61232259e-02</internalNodes>
          <leafValues>2.13904381e-01 -1.17398212e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2883 -5.39305853e-03</internalNodes>
          <leafValues>-1.87992901e-01 1.23476302e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2884 4.03034501e-03</internalNodes>
          <leafValues>1.40082501e-02 -1.77232355e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2885 8.45882751e-04</internalNodes>
          <leafValues>-3.59633267e-02 8.82070586e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2886 -4.17243456e-03</internalNodes>
          <leafValues>-1.82694480e-01 1.32753029e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2887 2.45997426e-03</internalNodes>
          <leafValues>-7.28142336e-02 2.88757589e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2888 1.79554301e-03</internalNodes>
          <leafValues>2.02710610e-02 -1.07685603e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2889 5.49876876e-03</internalNodes>
          <leafValues>1.07280053e-02 -2.23934472e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2890 -2.56657526e-02</internalNodes>
          <leafValues>2.97839850e-01 -8.99063144e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2891 -5.40870987e-03</internalNodes>
          <leafValues>1.29420221e-01 -1.77480970e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2892 -7.63055962e-03</internalNodes>
          <leafValues>6.80549592e-02 -3.42106931e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2893 4.99636680e-03</internalNodes>
          <leafValues>3.30018401e-02 -8.39637890e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2894 2.76303152e-03</internalNodes>
          <leafValues>-9.92383901e-03 2.02633187e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2895 2.36444292e-03</internalNodes>
          <leafValues>-4.99394834e-02 3.92661653e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2896 -1.15805045e-02</internalNodes>
          <leafValues>7.81406909e-02 -2.87438035e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2897 6.78668497e-04</internalNodes>
          <leafValues>2.60644536e-02 -8.74660313e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2898 -3.16680968e-03</internalNodes>
          <leafValues>-1.16415657e-01 1.91994626e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2899 -2.41901912e-02</internalNodes>
          <leafValues>-1.29600152e-01 1.68772712e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2900 -8.84746388e-03</internalNodes>
          <leafValues>7.19200671e-02 -3.23888734e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2901 -6.02501370e-02</internalNodes>
          <leafValues>-2.33112276e-01 8.12876504e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2902 2.86047626e-03</internalNodes>
          <leafValues>-1.03563806e-02 2.05804750e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2903 -1.75515815e-05</internalNodes>
          <leafValues>3.51096056e-02 -7.12102503e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2904 -5.24351280e-03</internalNodes>
          <leafValues>7.70845041e-02 -3.20090540e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2905 -6.36011269e-03</internalNodes>
          <leafValues>1.06495671e-01 -2.24628896e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2906 -9.35707358e-04</internalNodes>
          <leafValues>7.42752478e-02 -2.77709533e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2907 -2.27702409e-02</internalNodes>
          <leafValues>-1.97391003e-01 1.07903862e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2908 4.91946703e-03</internalNodes>
          <leafValues>2.18660180e-02 -1.16548173e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2909 -1.04880426e-02</internalNodes>
          <leafValues>-2.46746957e-01 8.21605325e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2910 3.54203070e-03</internalNodes>
          <leafValues>2.35336516e-02 -1.04220413e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2911 4.24533291e-03</internalNodes>
          <leafValues>-3.20305489e-02 7.05237985e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2912 -7.89998448e-04</internalNodes>
          <leafValues>-1.05754264e-01 1.98785570e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2913 5.56489527e-02</internalNodes>
          <leafValues>1.34695154e-02 -1.77569002e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2914 6.34719729e-02</internalNodes>
          <leafValues>-7.07046594e-03 2.84977645e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2915 3.54256220e-02</internalNodes>
          <leafValues>-2.19487604e-02 1.07199840e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2916 -7.73542852e-04</internalNodes>
          <leafValues>6.24127313e-02 -3.11496314e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2917 -4.67649894e-03</internalNodes>
          <leafValues>3.60657237e-02 -6.15895614e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2918 1.44265499e-03</internalNodes>
          <leafValues>3.74487638e-02 -5.95631227e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2919 -1.47182797e-03</internalNodes>
          <leafValues>-1.09153248e-01 1.99965797e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2920 1.50912106e-01</internalNodes>
          <leafValues>4.23184084e-03 -5.29481828e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2921 7.67537684e-04</internalNodes>
          <leafValues>-5.86040840e-02 3.89424339e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2922 8.45415518e-04</internalNodes>
          <leafValues>-2.70500667e-02 8.32835957e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2923 -2.69264169e-02</internalNodes>
          <leafValues>-2.43886098e-01 8.11033696e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2924 5.90622891e-03</internalNodes>
          <leafValues>1.32990954e-02 -1.48207873e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2925 8.46574362e-03</internalNodes>
          <leafValues>1.33681148e-02 -1.51606053e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 16 -->
    <_>
      <maxWeakCount>255</maxWeakCount>
      <stageThreshold>-1.79826605e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>0 -1 2926 1.03112996e-01</internalNodes>
          <leafValues>-1.05961330e-01 1.51504338e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2927 -1.48723796e-02</internalNodes>
          <leafValues>9.17896256e-02 -1.44990325e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2928 -2.69917352e-03</internalNodes>
          <leafValues>2.07744971e-01 -5.86431697e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2929 -2.35070824e-03</internalNodes>
          <leafValues>6.94274455e-02 -1.52769864e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2930 -3.40852002e-03</internalNodes>
          <leafValues>1.57662585e-01 -6.30197227e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2931 3.89841595e-03</internalNodes>
          <leafValues>-6.52717873e-02 1.45785376e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2932 7.28433626e-03</internalNodes>
          <leafValues>-6.26520962e-02 1.31813854e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2933 1.60163809e-02</internalNodes>
          <leafValues>-7.14466721e-02 1.02217548e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2934 -9.85216722e-03</internalNodes>
          <leafValues>4.92560081e-02 -1.52723551e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2935 6.71668118e-03</internalNodes>
          <leafValues>-5.66082932e-02 1.29641220e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2936 -1.21576572e-03</internalNodes>
          <leafValues>1.05784699e-01 -6.45954236e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2937 -2.46975757e-02</internalNodes>
          <leafValues>2.25321054e-01 -3.01342942e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2938 1.40743179e-03</internalNodes>
          <leafValues>-8.93300101e-02 7.46136680e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2939 -4.21394128e-03</internalNodes>
          <leafValues>1.87651113e-01 -3.40851285e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2940 6.22986350e-03</internalNodes>
          <leafValues>-3.44645754e-02 1.52571708e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2941 2.89024971e-03</internalNodes>
          <leafValues>-6.90104142e-02 7.73728862e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2942 3.42272827e-03</internalNodes>
          <leafValues>-4.84517701e-02 1.07562780e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2943 3.39803547e-02</internalNodes>
          <leafValues>2.84620430e-02 -1.73805818e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2944 4.88601997e-03</internalNodes>
          <leafValues>-3.92690115e-02 1.35552585e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2945 3.17225512e-03</internalNodes>
          <leafValues>3.41142118e-02 -1.69504836e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2946 6.34496063e-02</internalNodes>
          <leafValues>1.39414724e-02 -3.35123688e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2947 1.34623889e-02</internalNodes>
          <leafValues>1.54336561e-02 -2.95945495e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2948 9.95907634e-02</internalNodes>
          <leafValues>-1.54237049e-02 3.42780501e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2949 2.69889943e-02</internalNodes>
          <leafValues>-1.76934779e-01 2.94754989e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2950 1.74891371e-02</internalNodes>
          <leafValues>-4.81367595e-02 1.02907285e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2951 -1.80933446e-01</internalNodes>
          <leafValues>1.14611238e-01 -3.85975242e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2952 -3.87963792e-03</internalNodes>
          <leafValues>3.87901030e-02 -1.13646559e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2953 2.01317063e-03</internalNodes>
          <leafValues>-3.66105437e-02 1.37206495e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2954 -1.00677297e-01</internalNodes>
          <leafValues>-2.05979973e-01 2.42695883e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2955 -4.18332871e-03</internalNodes>
          <leafValues>-2.20998392e-01 2.22427882e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2956 1.69766694e-02</internalNodes>
          <leafValues>-3.52870263e-02 1.06557332e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2957 -1.61786824e-02</internalNodes>
          <leafValues>1.18417926e-01 -3.89259867e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2958 3.47555475e-03</internalNodes>
          <leafValues>-4.22349796e-02 1.30697682e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2959 -3.13171446e-02</internalNodes>
          <leafValues>-1.54788166e-01 2.92484295e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2960 -4.64750396e-04</internalNodes>
          <leafValues>4.81514409e-02 -8.43941942e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2961 1.57756568e-03</internalNodes>
          <leafValues>-7.59729072e-02 5.41004278e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2962 -1.87555104e-02</internalNodes>
          <leafValues>-1.65263444e-01 2.63332110e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2963 7.34807458e-03</internalNodes>
          <leafValues>-3.91780958e-02 1.02102004e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2964 -4.42457199e-03</internalNodes>
          <leafValues>-2.63884872e-01 1.51549075e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2965 7.46359723e-03</internalNodes>
          <leafValues>-8.39425921e-02 3.97525877e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2966 -1.43861794e-03</internalNodes>
          <leafValues>6.59378543e-02 -5.85501455e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2967 3.13039077e-03</internalNodes>
          <leafValues>2.34086718e-02 -1.78918198e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2968 -2.58236029e-03</internalNodes>
          <leafValues>8.86869654e-02 -4.58789617e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2969 -2.26041898e-02</internalNodes>
          <leafValues>-1.31755307e-01 2.91458666e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2970 -5.84801380e-03</internalNodes>
          <leafValues>1.34182975e-01 -2.87842155e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2971 3.02252010e-04</internalNodes>
          <leafValues>-7.70613626e-02 5.34885414e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2972 -1.10316288e-03</internalNodes>
          <leafValues>-1.30032733e-01 2.82876119e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2973 -7.71140447e-03</internalNodes>
          <leafValues>-2.08821356e-01 1.81077030e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2974 8.16430838e-04</internalNodes>
          <leafValues>-5.19769713e-02 7.72310868e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2975 -1.84540655e-02</internalNodes>
          <leafValues>-1.88825428e-01 2.10143942e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2976 -1.42751615e-02</internalNodes>
          <leafValues>1.53787211e-01 -2.56770570e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2977 -6.41151983e-03</internalNodes>
          <leafValues>-1.25330731e-01 3.00479196e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2978 -6.65871776e-04</internalNodes>
          <leafValues>5.45581169e-02 -6.91817626e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2979 7.38296006e-03</internalNodes>
          <leafValues>1.19087640e-02 -2.96083927e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2980 -4.96175140e-02</internalNodes>
          <leafValues>1.08737990e-01 -3.39834690e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2981 -6.19699294e-03</internalNodes>
          <leafValues>9.82275158e-02 -3.55212912e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2982 1.17634097e-03</internalNodes>
          <leafValues>-3.36718485e-02 1.08408622e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2983 -3.04296234e-04</internalNodes>
          <leafValues>5.28344177e-02 -6.52240291e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2984 5.25074545e-03</internalNodes>
          <leafValues>1.33444956e-02 -2.83135980e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2985 -1.57951545e-02</internalNodes>
          <leafValues>1.89030275e-01 -1.85583495e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2986 -5.61867934e-03</internalNodes>
          <leafValues>-2.12564006e-01 1.70597956e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2987 3.77154467e-03</internalNodes>
          <leafValues>1.56515837e-02 -2.43350267e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2988 4.23992844e-03</internalNodes>
          <leafValues>-3.17831188e-02 1.10358901e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2989 -8.07628734e-04</internalNodes>
          <leafValues>2.84915827e-02 -9.57404301e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2990 -1.47938197e-02</internalNodes>
          <leafValues>-1.90085635e-01 1.86167490e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2991 -4.08871565e-03</internalNodes>
          <leafValues>-1.74768478e-01 1.84083823e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2992 3.47170979e-03</internalNodes>
          <leafValues>-2.76205484e-02 1.29881531e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2993 -1.81167340e-03</internalNodes>
          <leafValues>-1.16893448e-01 2.95017306e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2994 7.18811899e-03</internalNodes>
          <leafValues>1.07129673e-02 -3.09207916e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2995 1.51233398e-03</internalNodes>
          <leafValues>-3.33478674e-02 9.65640545e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2996 -1.84131018e-03</internalNodes>
          <leafValues>1.11444391e-01 -3.07690557e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2997 -3.48703645e-04</internalNodes>
          <leafValues>5.02929352e-02 -6.82638660e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2998 -2.26432923e-03</internalNodes>
          <leafValues>7.88924173e-02 -4.40048389e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2999 -2.25695828e-03</internalNodes>
          <leafValues>5.25042489e-02 -6.23730309e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3000 6.17857277e-03</internalNodes>
          <leafValues>1.34451613e-02 -2.69391149e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3001 3.69983958e-03</internalNodes>
          <leafValues>-1.63466297e-02 2.08559290e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3002 -6.14028703e-03</internalNodes>
          <leafValues>-1.49625078e-01 2.18682624e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3003 1.43873889e-03</internalNodes>
          <leafValues>2.46201847e-02 -1.36413783e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3004 2.73847524e-02</internalNodes>
          <leafValues>1.67877451e-02 -1.83471233e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3005 -1.42173073e-03</internalNodes>
          <leafValues>6.51115850e-02 -5.62258214e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3006 1.84111367e-03</internalNodes>
          <leafValues>1.85395908e-02 -1.59706503e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3007 -5.12867817e-04</internalNodes>
          <leafValues>4.57800701e-02 -8.12205821e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3008 -3.79362982e-03</internalNodes>
          <leafValues>-3.40378016e-01 9.13309027e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 3009 -2.65690824e-03</internalNodes>
          <leafValues>1.01426870e-01 -3.38783488e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3010 1.76302937e-03</internalNodes>
          <leafValues>2.30006818e-02 -1.51035428e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3011 9.41473693e-02</internalNodes>
          <leafValues>1.65419988e-02 -1.99757814e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3012 -1.80304144e-03</internalNodes>
          <leafValues>8.66269246e-02 -4.26804535e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3013 3.26029882e-02</internalNodes>
          <leafValues>-1.39737148e-02 2.43558109e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3014 -3.58408391e-02</internalNodes>
          <leafValues>-1.98454395e-01 2.08536275e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3015 -6.98146177e-03</internalNodes>
          <leafValues>6.62813410e-02 -5.34573235e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3016 -5.61436685e-03</internalNodes>
          <leafValues>-1.43039167e-01 2.28709914e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3017 -2.85359863e-02</internalNodes>
          <leafValues>-1.96934998e-01 1.76080205e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3018 -4.30556294e-03</internalNodes>
          <leafValues>6.95336238e-02 -4.87756170e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3019 3.09110014e-03</internalNodes>
          <leafValues>-6.01295233e-02 5.57340905e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3020 -7.73394248e-04</internalNodes>
          <leafValues>-9.16082561e-02 3.14546339e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3021 -3.45721794e-03</internalNodes>
          <leafValues>1.32926449e-01 -2.48118080e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3022 -1.38075426e-02</internalNodes>
          <leafValues>1.10006973e-01 -3.25852446e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3023 1.37526020e-02</internalNodes>
          <leafValues>2.23514996e-02 -1.35942340e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3024 -1.33537250e-02</internalNodes>
          <leafValues>1.29107654e-01 -2.42425054e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3025 3.97415413e-03</internalNodes>
          <leafValues>2.12973896e-02 -1.54969588e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3026 -1.05012127e-03</internalNodes>
          <leafValues>4.10536565e-02 -8.21303129e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3027 1.00190402e-03</internalNodes>
          <leafValues>-2.66051181e-02 1.27907291e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3028 9.21168830e-04</internalNodes>
          <leafValues>-3.58912162e-02 1.00932054e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3029 -3.70686664e-03</internalNodes>
          <leafValues>-1.88700899e-01 1.75804421e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3030 2.11385521e-03</internalNodes>
          <leafValues>-1.75573230e-02 2.05642000e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3031 5.79261873e-03</internalNodes>
          <leafValues>2.17496660e-02 -1.52208045e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3032 1.18906423e-03</internalNodes>
          <leafValues>-3.06603424e-02 9.30523500e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3033 9.83233005e-03</internalNodes>
          <leafValues>1.48953730e-02 -2.24335268e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3034 2.36271862e-02</internalNodes>
          <leafValues>-5.18418550e-02 5.66748828e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3035 -1.89140439e-02</internalNodes>
          <leafValues>-2.48336405e-01 1.24421082e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3036 -1.23572885e-03</internalNodes>
          <leafValues>8.22918788e-02 -4.23028991e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3037 7.05514615e-03</internalNodes>
          <leafValues>-2.21421756e-02 1.57945171e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3038 -2.71354523e-03</internalNodes>
          <leafValues>-2.76841938e-01 1.05037102e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3039 4.26663551e-03</internalNodes>
          <leafValues>2.28159968e-02 -1.36793062e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3040 6.73427712e-03</internalNodes>
          <leafValues>2.04505231e-02 -1.44123912e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3041 -5.07067237e-03</internalNodes>
          <leafValues>-1.81421563e-01 1.53239090e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3042 2.93639116e-03</internalNodes>
          <leafValues>-6.23675585e-02 4.87444587e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3043 -1.90792384e-03</internalNodes>
          <leafValues>9.59662870e-02 -3.11931856e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3044 -1.58396438e-02</internalNodes>
          <leafValues>1.58353955e-01 -1.60670225e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3045 6.47219270e-03</internalNodes>
          <leafValues>2.72095501e-02 -1.06835835e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3046 -1.00128427e-02</internalNodes>
          <leafValues>-1.51746079e-01 1.92364268e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3047 3.24823149e-03</internalNodes>
          <leafValues>-1.24930866e-01 2.35290416e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3048 1.02715462e-01</internalNodes>
          <leafValues>1.18893683e-02 -2.38585249e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3049 -1.18160537e-02</internalNodes>
          <leafValues>1.15367763e-01 -2.24867538e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3050 -2.80750431e-02</internalNodes>
          <leafValues>-1.30334839e-01 2.42957789e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3051 -1.65422671e-02</internalNodes>
          <leafValues>-2.43934989e-01 1.21050179e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3052 1.64638460e-03</internalNodes>
          <leafValues>-2.16287263e-02 1.33318439e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3053 -8.42709211e-04</internalNodes>
          <leafValues>-1.30418003e-01 2.38067210e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3054 1.38445990e-03</internalNodes>
          <leafValues>-3.86370309e-02 7.18183741e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3055 -1.70519168e-03</internalNodes>
          <leafValues>5.60329109e-02 -5.18703200e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3056 -9.11875814e-03</internalNodes>
          <leafValues>-3.56446564e-01 8.48198868e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 3057 -1.75049028e-03</internalNodes>
          <leafValues>7.22586438e-02 -3.55048068e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3058 -3.49856615e-02</internalNodes>
          <leafValues>-3.16192865e-01 9.32080019e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 3059 1.64625701e-03</internalNodes>
          <leafValues>-3.72281112e-02 6.99752420e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3060 -1.90517213e-03</internalNodes>
          <leafValues>8.07783529e-02 -3.41634229e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3061 -3.18831997e-03</internalNodes>
          <leafValues>-1.41241297e-01 1.84138771e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3062 7.65283592e-03</internalNodes>
          <leafValues>1.46317603e-02 -1.80284098e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3063 1.61220424e-03</internalNodes>
          <leafValues>-2.19438951e-02 1.29545033e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3064 -5.21398425e-01</internalNodes>
          <leafValues>1.99010417e-01 -1.38366576e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3065 1.52713954e-02</internalNodes>
          <leafValues>-1.75596513e-02 1.55332029e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3066 1.36702904e-03</internalNodes>
          <leafValues>-2.40512975e-02 1.15464598e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3067 8.01200047e-03</internalNodes>
          <leafValues>1.27727687e-02 -2.04873443e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3068 3.06803687e-03</internalNodes>
          <leafValues>-1.11784406e-01 2.16235891e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3069 2.11990834e-03</internalNodes>
          <leafValues>-1.71610136e-02 1.44944280e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3070 5.00351563e-03</internalNodes>
          <leafValues>1.90604161e-02 -1.53105229e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3071 -4.13089074e-05</internalNodes>
          <leafValues>4.21161801e-02 -6.31744266e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3072 -4.22832090e-03</internalNodes>
          <leafValues>1.01595268e-01 -2.54173111e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3073 1.33105274e-03</internalNodes>
          <leafValues>2.39643361e-02 -1.14499077e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3074 -4.63253446e-03</internalNodes>
          <leafValues>3.76394391e-01 -7.47826090e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 3075 -5.38055785e-02</internalNodes>
          <leafValues>-3.96191746e-01 8.93087778e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 3076 1.21421285e-03</internalNodes>
          <leafValues>-2.36038584e-02 1.00802414e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3077 -1.42552964e-02</internalNodes>
          <leafValues>-1.54038638e-01 1.71121303e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3078 4.61585224e-01</internalNodes>
          <leafValues>-1.92781445e-02 1.43032953e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3079 1.05350148e-02</internalNodes>
          <leafValues>-3.77125517e-02 7.15947673e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3080 -5.89110330e-03</internalNodes>
          <leafValues>6.17342517e-02 -4.85140383e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3081 3.86130027e-02</internalNodes>
          <leafValues>-8.32987204e-03 3.01212072e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3082 5.70037169e-04</internalNodes>
          <leafValues>3.97010818e-02 -7.95172304e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3083 2.97563756e-03</internalNodes>
          <leafValues>-4.05632518e-02 6.15395829e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3084 1.08057121e-03</internalNodes>
          <leafValues>-2.99334005e-02 9.19664577e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3085 -1.74472462e-02</internalNodes>
          <leafValues>-2.21105188e-01 1.28316833e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3086 -6.18277118e-03</internalNodes>
          <leafValues>4.71556708e-02 -6.09983839e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3087 -1.35440938e-03</internalNodes>
          <leafValues>7.61421099e-02 -4.46078852e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3088 8.15174356e-03</internalNodes>
          <leafValues>1.04355132e-02 -2.45863602e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3089 4.20879852e-03</internalNodes>
          <leafValues>-8.07298347e-03 3.19681317e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3090 -1.33578992e-03</internalNodes>
          <leafValues>8.46590400e-02 -2.75899246e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3091 4.96804807e-03</internalNodes>
          <leafValues>1.20435599e-02 -2.41281524e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3092 -2.01256573e-03</internalNodes>
          <leafValues>-1.32348582e-01 2.06289645e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3093 -1.16317207e-03</internalNodes>
          <leafValues>5.33573776e-02 -5.45806363e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3094 -2.34803092e-03</internalNodes>
          <leafValues>7.99572170e-02 -3.15661207e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3095 4.19712579e-03</internalNodes>
          <leafValues>1.89384334e-02 -1.70642719e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3096 6.42023236e-03</internalNodes>
          <leafValues>2.17247754e-02 -1.33377939e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3097 3.57084814e-03</internalNodes>
          <leafValues>2.26428155e-02 -1.25995085e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3098 -1.01604536e-02</internalNodes>
          <leafValues>-1.48775741e-01 1.86718050e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3099 -2.12185271e-02</internalNodes>
          <leafValues>-2.30328426e-01 1.04694990e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3100 8.05591524e-04</internalNodes>
          <leafValues>-2.81843822e-02 8.80134255e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3101 2.86506899e-02</internalNodes>
          <leafValues>1.60452612e-02 -1.72678292e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3102 5.72393369e-03</internalNodes>
          <leafValues>-2.78321132e-02 1.00661330e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3103 1.54599752e-02</internalNodes>
          <leafValues>9.37525742e-03 -2.94114769e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3104 6.76316209e-04</internalNodes>
          <leafValues>-3.09262238e-02 8.13186169e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3105 3.59374806e-02</internalNodes>
          <leafValues>1.80864725e-02 -1.35926694e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3106 -8.63415538e-04</internalNodes>
          <leafValues>-1.18277252e-01 1.99303944e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3107 9.65220854e-04</internalNodes>
          <leafValues>-2.56769210e-02 9.40083712e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3108 -3.82975712e-02</internalNodes>
          <leafValues>1.76371500e-01 -1.58280525e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3109 7.31194988e-02</internalNodes>
          <leafValues>-1.17870150e-02 2.01432332e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3110 2.23818850e-02</internalNodes>
          <leafValues>1.86559875e-02 -1.43846020e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3111 2.55394843e-04</internalNodes>
          <leafValues>-5.47639132e-02 4.34512720e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3112 -3.66694555e-02</internalNodes>
          <leafValues>-1.57008171e-01 1.58646405e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3113 2.77710985e-02</internalNodes>
          <leafValues>-1.13352332e-02 2.31801137e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3114 -1.34787941e-03</internalNodes>
          <leafValues>6.92556500e-02 -4.06793766e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3115 -3.80215272e-02</internalNodes>
          <leafValues>2.30385870e-01 -1.07637411e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3116 -6.33243704e-04</internalNodes>
          <leafValues>3.13966386e-02 -8.42529312e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3117 3.97585072e-02</internalNodes>
          <leafValues>1.66151319e-02 -1.41216427e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3118 -2.37535276e-02</internalNodes>
          <leafValues>-3.88392597e-01 6.30636699e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 3119 -2.61455914e-03</internalNodes>
          <leafValues>-1.37500972e-01 1.94043498e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3120 4.12977207e-03</internalNodes>
          <leafValues>-4.02390882e-02 6.79493845e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3121 7.26760132e-04</internalNodes>
          <leafValues>-7.62335807e-02 3.58847454e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3122 1.97500666e-03</internalNodes>
          <leafValues>-3.36884446e-02 7.82073736e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3123 6.54745987e-03</internalNodes>
          <leafValues>1.60414577e-02 -1.44173235e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3124 1.91474352e-02</internalNodes>
          <leafValues>1.22028179e-02 -1.78315729e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3125 -4.29601088e-04</internalNodes>
          <leafValues>-9.02434438e-02 2.46097874e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3126 -9.57119092e-03</internalNodes>
          <leafValues>-3.16782564e-01 9.14488174e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 3127 -3.26073542e-03</internalNodes>
          <leafValues>8.10316727e-02 -2.98212860e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3128 -5.16231246e-02</internalNodes>
          <leafValues>-2.01436073e-01 1.10690286e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3129 1.27003982e-03</internalNodes>
          <leafValues>-3.83099467e-02 6.25122935e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3130 4.61896788e-03</internalNodes>
          <leafValues>-2.69489624e-02 8.96646082e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3131 6.69407472e-03</internalNodes>
          <leafValues>1.37648927e-02 -1.88769966e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3132 -1.82381144e-03</internalNodes>
          <leafValues>1.30642772e-01 -1.78560223e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3133 -4.19008881e-02</internalNodes>
          <leafValues>1.65383950e-01 -1.44198816e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3134 -1.84521973e-02</internalNodes>
          <leafValues>2.59558320e-01 -9.52297542e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 3135 -3.87951708e-03</internalNodes>
          <leafValues>-1.35859564e-01 1.66082811e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3136 5.05875703e-03</internalNodes>
          <leafValues>-1.52033046e-02 1.54443637e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3137 -2.13335171e-01</internalNodes>
          <leafValues>-4.33853835e-01 5.63601451e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 3138 -1.34164444e-03</internalNodes>
          <leafValues>-8.21784213e-02 2.67887060e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3139 3.12518911e-04</internalNodes>
          <leafValues>-4.85889055e-02 4.73887101e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3140 1.17311953e-02</internalNodes>
          <leafValues>1.62733514e-02 -1.63580850e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3141 -1.64003670e-02</internalNodes>
          <leafValues>9.17124301e-02 -2.63624527e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3142 -4.04222868e-03</internalNodes>
          <leafValues>8.41861814e-02 -2.70454828e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3143 -8.34954623e-03</internalNodes>
          <leafValues>-1.79221451e-01 1.39903268e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3144 1.02809891e-02</internalNodes>
          <leafValues>5.61447861e-03 -3.92383695e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3145 -5.66476583e-03</internalNodes>
          <leafValues>-2.17121422e-01 1.03937117e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3146 3.61055061e-02</internalNodes>
          <leafValues>1.12341456e-02 -2.03036159e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3147 -2.98690889e-03</internalNodes>
          <leafValues>-1.78234443e-01 1.34383403e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3148 9.90780815e-03</internalNodes>
          <leafValues>-2.23903991e-02 1.06097057e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3149 1.28343643e-03</internalNodes>
          <leafValues>-2.45364830e-02 1.08442299e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3150 -6.62508328e-03</internalNodes>
          <leafValues>-1.53060287e-01 1.61653683e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3151 -4.71532025e-04</internalNodes>
          <leafValues>4.94265594e-02 -5.19642457e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3152 8.77740048e-03</internalNodes>
          <leafValues>-1.38976127e-02 1.75531253e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3153 2.25267606e-03</internalNodes>
          <leafValues>-2.73749866e-02 9.21327621e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3154 -9.84331826e-04</internalNodes>
          <leafValues>8.84931684e-02 -2.67696045e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3155 5.27789409e-04</internalNodes>
          <leafValues>2.58158557e-02 -9.04444009e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3156 2.07074463e-01</internalNodes>
          <leafValues>4.38999804e-03 -4.51720923e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3157 3.86297666e-02</internalNodes>
          <leafValues>1.52916657e-02 -1.66942447e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3158 2.89757038e-03</internalNodes>
          <leafValues>1.57756004e-02 -1.50829583e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3159 1.04301213e-03</internalNodes>
          <leafValues>-6.33076355e-02 4.32087891e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3160 -6.48315530e-04</internalNodes>
          <leafValues>-1.33036509e-01 1.79338008e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3161 -7.24945962e-03</internalNodes>
          <leafValues>3.45989168e-02 -7.39403889e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3162 3.66998017e-02</internalNodes>
          <leafValues>-2.13989187e-02 1.09253138e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3163 -1.20562362e-02</internalNodes>
          <leafValues>1.73902526e-01 -1.22102881e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3164 -1.56455245e-02</internalNodes>
          <leafValues>1.12807207e-01 -2.25042515e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3165 2.36545093e-02</internalNodes>
          <leafValues>6.12745574e-03 -4.01624888e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3166 1.72104989e-03</internalNodes>
          <leafValues>2.71571968e-02 -9.28510427e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3167 -4.81024524e-03</internalNodes>
          <leafValues>5.21683246e-02 -4.70749438e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3168 -6.10540272e-04</internalNodes>
          <leafValues>7.85138309e-02 -2.98071746e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3169 -3.17801489e-03</internalNodes>
          <leafValues>1.11260079e-01 -2.11062264e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3170 1.83577836e-02</internalNodes>
          <leafValues>2.24191379e-02 -1.01209432e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3171 7.86397979e-03</internalNodes>
          <leafValues>2.26239525e-02 -9.74472091e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3172 -3.42096761e-02</internalNodes>
          <leafValues>1.49842903e-01 -1.72676072e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3173 2.28398126e-02</internalNodes>
          <leafValues>1.27897765e-02 -1.94232181e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3174 -4.41935100e-03</internalNodes>
          <leafValues>7.18408972e-02 -2.81161312e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3175 3.69302323e-03</internalNodes>
          <leafValues>-3.99401821e-02 6.27430230e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3176 -7.97183625e-03</internalNodes>
          <leafValues>-3.35666418e-01 6.68404391e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 3177 1.14307832e-03</internalNodes>
          <leafValues>-2.45835166e-02 8.36682767e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3178 3.09910905e-03</internalNodes>
          <leafValues>-4.73252945e-02 4.74623330e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3179 -1.79082563e-03</internalNodes>
          <leafValues>-7.87707791e-02 2.66901590e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3180 -2.23788712e-03</internalNodes>
          <leafValues>-1.13710351e-01 1.73137560e-02</leafValues></_></weakClassifiers></_></stages>
  <features>
    <_>
      <rects>
        <_>6 1 9 6 -1.</_>
        <_>6 4 9 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 7 13 6 -1.</_>
        <_>3 9 13 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 6 15 -1.</_>
        <_>3 0 3 15 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 1 8 8 -1.</_>
        <_>8 1 4 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 5 14 6 -1.</_>
        <_>3 8 14 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 3 8 14 -1.</_>
        <_>6 10 8 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 7 5 12 -1.</_>
        <_>7 11 5 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 4 5 12 -1.</_>
        <_>3 8 5 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 13 6 -1.</_>
        <_>4 2 13 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 6 4 9 -1.</_>
        <_>12 9 4 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 12 5 3 -1.</_>
        <_>7 13 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 4 3 -1.</_>
        <_>8 15 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 3 4 10 -1.</_>
        <_>12 8 4 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 4 6 16 -1.</_>
        <_>17 4 3 16 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 20 3 -1.</_>
        <_>5 0 10 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 7 7 2 -1.</_>
        <_>7 8 7 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 4 7 -1.</_>
        <_>9 5 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 4 6 16 -1.</_>
        <_>3 4 3 16 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 5 3 -1.</_>
        <_>8 15 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 0 4 14 -1.</_>
        <_>18 0 2 14 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 4 4 -1.</_>
        <_>7 0 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 1 8 6 -1.</_>
        <_>11 1 4 3 2.</_>
        <_>15 4 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 9 6 9 -1.</_>
        <_>3 9 3 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 5 9 4 -1.</_>
        <_>5 5 3 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 0 4 2 -1.</_>
        <_>9 0 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 0 6 4 -1.</_>
        <_>17 0 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 10 6 8 -1.</_>
        <_>6 14 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 11 3 3 -1.</_>
        <_>2 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 15 6 4 -1.</_>
        <_>11 15 3 2 2.</_>
        <_>14 17 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 6 6 4 -1.</_>
        <_>14 6 3 2 2.</_>
        <_>17 8 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 8 3 -1.</_>
        <_>4 0 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 6 4 5 -1.</_>
        <_>10 6 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 10 5 6 -1.</_>
        <_>12 13 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 4 3 -1.</_>
        <_>8 14 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 3 4 -1.</_>
        <_>9 11 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 11 2 3 -1.</_>
        <_>2 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 12 4 3 -1.</_>
        <_>14 13 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 8 12 12 -1.</_>
        <_>6 12 12 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 10 4 6 -1.</_>
        <_>4 13 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 5 14 10 -1.</_>
        <_>3 5 7 5 2.</_>
        <_>10 10 7 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 3 8 -1.</_>
        <_>4 8 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 13 5 3 -1.</_>
        <_>7 14 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 5 10 3 -1.</_>
        <_>11 5 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 3 6 -1.</_>
        <_>9 5 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 17 6 3 -1.</_>
        <_>6 17 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 2 20 18 -1.</_>
        <_>5 2 10 18 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 4 8 5 -1.</_>
        <_>8 4 4 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 1 4 1 -1.</_>
        <_>8 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 3 4 8 -1.</_>
        <_>7 3 2 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 3 7 6 -1.</_>
        <_>6 5 7 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 2 2 -1.</_>
        <_>5 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 5 12 6 -1.</_>
        <_>7 8 12 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 11 2 3 -1.</_>
        <_>15 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 0 3 4 -1.</_>
        <_>13 0 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 1 4 2 -1.</_>
        <_>11 1 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 0 4 2 -1.</_>
        <_>8 0 2 1 2.</_>
        <_>10 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 20 3 -1.</_>
        <_>5 0 10 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 6 15 4 -1.</_>
        <_>3 8 15 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 5 8 3 -1.</_>
        <_>8 5 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 4 11 -1.</_>
        <_>2 0 2 11 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 1 5 6 -1.</_>
        <_>5 4 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 5 4 8 -1.</_>
        <_>14 5 2 4 2.</_>
        <_>16 9 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 11 1 2 -1.</_>
        <_>4 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 4 8 12 -1.</_>
        <_>6 10 8 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 12 8 3 -1.</_>
        <_>6 13 8 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 2 3 -1.</_>
        <_>9 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 1 4 14 -1.</_>
        <_>18 1 2 14 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 0 4 1 -1.</_>
        <_>10 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 4 4 7 -1.</_>
        <_>11 4 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 12 6 -1.</_>
        <_>7 4 6 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 8 7 4 -1.</_>
        <_>5 9 7 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 3 3 -1.</_>
        <_>8 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 12 3 3 -1.</_>
        <_>3 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 13 4 3 -1.</_>
        <_>14 14 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 2 20 18 -1.</_>
        <_>5 2 10 18 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 18 16 1 -1.</_>
        <_>6 18 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 2 12 4 -1.</_>
        <_>0 2 6 2 2.</_>
        <_>6 4 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 10 2 3 -1.</_>
        <_>2 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 15 4 3 -1.</_>
        <_>8 16 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 6 10 -1.</_>
        <_>4 9 6 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 12 12 -1.</_>
        <_>4 5 6 6 2.</_>
        <_>10 11 6 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 0 3 4 -1.</_>
        <_>12 0 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 9 14 6 -1.</_>
        <_>3 9 7 3 2.</_>
        <_>10 12 7 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 6 6 4 -1.</_>
        <_>0 6 3 2 2.</_>
        <_>3 8 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 0 5 2 -1.</_>
        <_>14 1 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 5 4 5 -1.</_>
        <_>8 5 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 2 4 -1.</_>
        <_>10 4 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 10 4 3 -1.</_>
        <_>8 11 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 3 3 -1.</_>
        <_>9 11 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 6 2 3 -1.</_>
        <_>9 7 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 4 6 -1.</_>
        <_>6 0 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 6 13 -1.</_>
        <_>6 3 2 13 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 12 10 -1.</_>
        <_>7 3 6 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 10 3 3 -1.</_>
        <_>16 11 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 10 2 3 -1.</_>
        <_>15 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 18 2 -1.</_>
        <_>1 0 9 1 2.</_>
        <_>10 1 9 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 0 4 3 -1.</_>
        <_>16 0 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 19 20 1 -1.</_>
        <_>5 19 10 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 17 5 3 -1.</_>
        <_>8 18 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 12 14 8 -1.</_>
        <_>2 14 14 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 4 2 -1.</_>
        <_>6 0 2 1 2.</_>
        <_>8 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 6 8 -1.</_>
        <_>10 4 2 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 15 3 3 -1.</_>
        <_>8 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 13 4 3 -1.</_>
        <_>2 14 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 14 6 3 -1.</_>
        <_>7 15 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 13 3 3 -1.</_>
        <_>15 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 20 3 -1.</_>
        <_>5 0 10 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 6 15 4 -1.</_>
        <_>3 8 15 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 5 8 3 -1.</_>
        <_>8 5 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 4 11 -1.</_>
        <_>2 0 2 11 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 1 5 6 -1.</_>
        <_>5 4 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 5 4 8 -1.</_>
        <_>14 5 2 4 2.</_>
        <_>16 9 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 11 1 2 -1.</_>
        <_>4 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 4 8 12 -1.</_>
        <_>6 10 8 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 12 8 3 -1.</_>
        <_>6 13 8 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 2 3 -1.</_>
        <_>9 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 1 4 14 -1.</_>
        <_>18 1 2 14 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 0 4 1 -1.</_>
        <_>10 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 4 4 7 -1.</_>
        <_>11 4 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 12 6 -1.</_>
        <_>7 4 6 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 8 7 4 -1.</_>
        <_>5 9 7 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 3 3 -1.</_>
        <_>8 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 12 3 3 -1.</_>
        <_>3 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 13 4 3 -1.</_>
        <_>14 14 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 2 20 18 -1.</_>
        <_>5 2 10 18 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 18 16 1 -1.</_>
        <_>6 18 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 2 12 4 -1.</_>
        <_>0 2 6 2 2.</_>
        <_>6 4 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 10 2 3 -1.</_>
        <_>2 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 15 4 3 -1.</_>
        <_>8 16 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 6 10 -1.</_>
        <_>4 9 6 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 12 12 -1.</_>
        <_>4 5 6 6 2.</_>
        <_>10 11 6 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 0 3 4 -1.</_>
        <_>12 0 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 9 14 6 -1.</_>
        <_>3 9 7 3 2.</_>
        <_>10 12 7 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 6 6 4 -1.</_>
        <_>0 6 3 2 2.</_>
        <_>3 8 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 0 5 2 -1.</_>
        <_>14 1 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 5 4 5 -1.</_>
        <_>8 5 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 2 4 -1.</_>
        <_>10 4 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 10 4 3 -1.</_>
        <_>8 11 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 3 3 -1.</_>
        <_>9 11 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 6 2 3 -1.</_>
        <_>9 7 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 4 6 -1.</_>
        <_>6 0 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 6 13 -1.</_>
        <_>6 3 2 13 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 12 10 -1.</_>
        <_>7 3 6 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 10 3 3 -1.</_>
        <_>16 11 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 10 2 3 -1.</_>
        <_>15 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 18 2 -1.</_>
        <_>1 0 9 1 2.</_>
        <_>10 1 9 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 0 4 3 -1.</_>
        <_>16 0 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 19 20 1 -1.</_>
        <_>5 19 10 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 17 5 3 -1.</_>
        <_>8 18 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 12 14 8 -1.</_>
        <_>2 14 14 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 4 2 -1.</_>
        <_>6 0 2 1 2.</_>
        <_>8 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 6 8 -1.</_>
        <_>10 4 2 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 15 3 3 -1.</_>
        <_>8 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 13 4 3 -1.</_>
        <_>2 14 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 14 6 3 -1.</_>
        <_>7 15 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 13 3 3 -1.</_>
        <_>15 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 0 3 5 -1.</_>
        <_>8 0 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 10 16 -1.</_>
        <_>4 8 10 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 2 8 -1.</_>
        <_>9 15 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 5 3 -1.</_>
        <_>8 14 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 8 3 4 -1.</_>
        <_>1 9 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 1 3 4 -1.</_>
        <_>7 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 10 2 6 -1.</_>
        <_>13 13 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 3 2 3 -1.</_>
        <_>5 4 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 2 14 3 -1.</_>
        <_>3 3 14 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 6 3 3 -1.</_>
        <_>9 7 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 1 4 2 -1.</_>
        <_>7 1 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 3 18 10 -1.</_>
        <_>1 3 9 5 2.</_>
        <_>10 8 9 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 4 6 -1.</_>
        <_>9 4 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 1 12 12 -1.</_>
        <_>8 5 4 4 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 4 9 8 -1.</_>
        <_>10 8 9 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 15 3 3 -1.</_>
        <_>3 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 1 3 -1.</_>
        <_>5 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 14 4 3 -1.</_>
        <_>2 15 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 5 4 15 -1.</_>
        <_>2 5 2 15 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 18 6 2 -1.</_>
        <_>5 18 3 1 2.</_>
        <_>8 19 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 11 6 3 -1.</_>
        <_>7 12 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 3 3 -1.</_>
        <_>8 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 10 7 6 -1.</_>
        <_>13 12 7 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 3 4 -1.</_>
        <_>9 14 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 1 3 3 -1.</_>
        <_>12 1 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 11 10 8 -1.</_>
        <_>6 13 10 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 13 3 6 -1.</_>
        <_>10 13 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 10 4 2 -1.</_>
        <_>13 11 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 2 4 14 -1.</_>
        <_>18 2 2 14 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 8 1 -1.</_>
        <_>5 0 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 4 3 3 -1.</_>
        <_>13 5 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 4 2 3 -1.</_>
        <_>14 5 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 15 6 4 -1.</_>
        <_>3 15 3 2 2.</_>
        <_>6 17 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 6 3 4 -1.</_>
        <_>17 7 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 2 4 6 -1.</_>
        <_>0 4 4 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 5 6 6 -1.</_>
        <_>8 5 2 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 10 3 -1.</_>
        <_>10 5 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 16 20 -1.</_>
        <_>9 0 8 20 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 14 18 6 -1.</_>
        <_>11 14 9 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 12 1 8 -1.</_>
        <_>16 16 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 3 3 -1.</_>
        <_>2 1 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 12 3 3 -1.</_>
        <_>9 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 5 3 4 -1.</_>
        <_>8 5 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 6 10 3 -1.</_>
        <_>10 6 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 8 3 4 -1.</_>
        <_>17 9 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 3 2 3 -1.</_>
        <_>13 4 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 7 16 -1.</_>
        <_>7 12 7 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 16 4 3 -1.</_>
        <_>3 17 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 14 1 3 -1.</_>
        <_>10 15 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 11 3 4 -1.</_>
        <_>1 12 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 20 3 -1.</_>
        <_>5 0 10 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 6 15 4 -1.</_>
        <_>3 8 15 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 5 8 3 -1.</_>
        <_>8 5 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 4 11 -1.</_>
        <_>2 0 2 11 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 1 5 6 -1.</_>
        <_>5 4 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 5 4 8 -1.</_>
        <_>14 5 2 4 2.</_>
        <_>16 9 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 11 1 2 -1.</_>
        <_>4 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 4 8 12 -1.</_>
        <_>6 10 8 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 12 8 3 -1.</_>
        <_>6 13 8 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 2 3 -1.</_>
        <_>9 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 1 4 14 -1.</_>
        <_>18 1 2 14 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 0 4 1 -1.</_>
        <_>10 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 4 4 7 -1.</_>
        <_>11 4 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 12 6 -1.</_>
        <_>7 4 6 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 8 7 4 -1.</_>
        <_>5 9 7 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 3 3 -1.</_>
        <_>8 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 12 3 3 -1.</_>
        <_>3 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 13 4 3 -1.</_>
        <_>14 14 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 2 20 18 -1.</_>
        <_>5 2 10 18 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 18 16 1 -1.</_>
        <_>6 18 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 2 12 4 -1.</_>
        <_>0 2 6 2 2.</_>
        <_>6 4 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 10 2 3 -1.</_>
        <_>2 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 15 4 3 -1.</_>
        <_>8 16 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 6 10 -1.</_>
        <_>4 9 6 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 12 12 -1.</_>
        <_>4 5 6 6 2.</_>
        <_>10 11 6 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 0 3 4 -1.</_>
        <_>12 0 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 9 14 6 -1.</_>
        <_>3 9 7 3 2.</_>
        <_>10 12 7 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 6 6 4 -1.</_>
        <_>0 6 3 2 2.</_>
        <_>3 8 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 0 5 2 -1.</_>
        <_>14 1 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 5 4 5 -1.</_>
        <_>8 5 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 2 4 -1.</_>
        <_>10 4 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 10 4 3 -1.</_>
        <_>8 11 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 3 3 -1.</_>
        <_>9 11 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 6 2 3 -1.</_>
        <_>9 7 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 4 6 -1.</_>
        <_>6 0 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 6 13 -1.</_>
        <_>6 3 2 13 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 12 10 -1.</_>
        <_>7 3 6 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 10 3 3 -1.</_>
        <_>16 11 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 10 2 3 -1.</_>
        <_>15 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 18 2 -1.</_>
        <_>1 0 9 1 2.</_>
        <_>10 1 9 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 0 4 3 -1.</_>
        <_>16 0 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 19 20 1 -1.</_>
        <_>5 19 10 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 17 5 3 -1.</_>
        <_>8 18 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 12 14 8 -1.</_>
        <_>2 14 14 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 4 2 -1.</_>
        <_>6 0 2 1 2.</_>
        <_>8 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 6 8 -1.</_>
        <_>10 4 2 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 15 3 3 -1.</_>
        <_>8 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 13 4 3 -1.</_>
        <_>2 14 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 14 6 3 -1.</_>
        <_>7 15 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 13 3 3 -1.</_>
        <_>15 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 0 3 5 -1.</_>
        <_>8 0 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 10 16 -1.</_>
        <_>4 8 10 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 2 8 -1.</_>
        <_>9 15 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 5 3 -1.</_>
        <_>8 14 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 8 3 4 -1.</_>
        <_>1 9 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 1 3 4 -1.</_>
        <_>7 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 10 2 6 -1.</_>
        <_>13 13 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 3 2 3 -1.</_>
        <_>5 4 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 2 14 3 -1.</_>
        <_>3 3 14 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 6 3 3 -1.</_>
        <_>9 7 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 1 4 2 -1.</_>
        <_>7 1 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 3 18 10 -1.</_>
        <_>1 3 9 5 2.</_>
        <_>10 8 9 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 4 6 -1.</_>
        <_>9 4 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 1 12 12 -1.</_>
        <_>8 5 4 4 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 4 9 8 -1.</_>
        <_>10 8 9 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 15 3 3 -1.</_>
        <_>3 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 1 3 -1.</_>
        <_>5 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 14 4 3 -1.</_>
        <_>2 15 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 5 4 15 -1.</_>
        <_>2 5 2 15 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 18 6 2 -1.</_>
        <_>5 18 3 1 2.</_>
        <_>8 19 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 11 6 3 -1.</_>
        <_>7 12 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 3 3 -1.</_>
        <_>8 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 10 7 6 -1.</_>
        <_>13 12 7 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 3 4 -1.</_>
        <_>9 14 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 1 3 3 -1.</_>
        <_>12 1 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 11 10 8 -1.</_>
        <_>6 13 10 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 13 3 6 -1.</_>
        <_>10 13 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 10 4 2 -1.</_>
        <_>13 11 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 2 4 14 -1.</_>
        <_>18 2 2 14 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 8 1 -1.</_>
        <_>5 0 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 4 3 3 -1.</_>
        <_>13 5 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 4 2 3 -1.</_>
        <_>14 5 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 15 6 4 -1.</_>
        <_>3 15 3 2 2.</_>
        <_>6 17 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 6 3 4 -1.</_>
        <_>17 7 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 2 4 6 -1.</_>
        <_>0 4 4 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 5 6 6 -1.</_>
        <_>8 5 2 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 10 3 -1.</_>
        <_>10 5 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 16 20 -1.</_>
        <_>9 0 8 20 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 14 18 6 -1.</_>
        <_>11 14 9 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 12 1 8 -1.</_>
        <_>16 16 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 3 3 -1.</_>
        <_>2 1 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 12 3 3 -1.</_>
        <_>9 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 5 3 4 -1.</_>
        <_>8 5 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 6 10 3 -1.</_>
        <_>10 6 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 8 3 4 -1.</_>
        <_>17 9 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 3 2 3 -1.</_>
        <_>13 4 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 7 16 -1.</_>
        <_>7 12 7 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 16 4 3 -1.</_>
        <_>3 17 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 14 1 3 -1.</_>
        <_>10 15 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 11 3 4 -1.</_>
        <_>1 12 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 17 3 3 -1.</_>
        <_>10 17 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 11 5 3 -1.</_>
        <_>14 12 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 0 4 1 -1.</_>
        <_>8 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 4 3 -1.</_>
        <_>9 12 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 12 5 4 -1.</_>
        <_>14 13 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 13 9 3 -1.</_>
        <_>5 14 9 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 1 2 -1.</_>
        <_>4 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 14 7 6 -1.</_>
        <_>11 16 7 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 7 3 3 -1.</_>
        <_>9 8 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 15 4 2 -1.</_>
        <_>10 15 2 1 2.</_>
        <_>12 16 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 7 13 3 -1.</_>
        <_>0 8 13 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 3 1 3 -1.</_>
        <_>14 4 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 1 3 4 -1.</_>
        <_>13 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 1 3 -1.</_>
        <_>5 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 9 3 3 -1.</_>
        <_>8 9 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 0 6 2 -1.</_>
        <_>8 0 3 1 2.</_>
        <_>11 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 3 4 8 -1.</_>
        <_>15 7 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 9 7 6 -1.</_>
        <_>5 12 7 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 4 7 -1.</_>
        <_>10 4 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 2 6 -1.</_>
        <_>10 4 1 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 13 3 5 -1.</_>
        <_>8 13 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 16 5 3 -1.</_>
        <_>12 17 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 4 3 -1.</_>
        <_>8 15 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 1 8 -1.</_>
        <_>8 16 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 4 3 -1.</_>
        <_>8 6 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 3 2 4 -1.</_>
        <_>12 5 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 1 3 2 -1.</_>
        <_>10 1 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 4 7 -1.</_>
        <_>9 5 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 3 2 5 -1.</_>
        <_>9 3 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 3 3 -1.</_>
        <_>8 6 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 2 3 -1.</_>
        <_>8 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 8 12 3 -1.</_>
        <_>6 9 4 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 14 3 3 -1.</_>
        <_>14 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 4 1 3 -1.</_>
        <_>14 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 6 12 5 -1.</_>
        <_>8 6 6 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 3 6 9 -1.</_>
        <_>12 3 2 9 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 0 4 6 -1.</_>
        <_>12 0 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 15 5 4 -1.</_>
        <_>3 16 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 6 3 4 -1.</_>
        <_>10 6 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 12 6 8 -1.</_>
        <_>0 12 3 4 2.</_>
        <_>3 16 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 5 3 4 -1.</_>
        <_>0 6 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 8 12 9 -1.</_>
        <_>7 11 4 3 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 0 5 8 -1.</_>
        <_>15 2 5 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 0 4 1 -1.</_>
        <_>17 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 18 4 -1.</_>
        <_>8 0 6 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 2 3 -1.</_>
        <_>8 13 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 4 6 -1.</_>
        <_>0 2 4 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 3 1 4 -1.</_>
        <_>5 5 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 6 3 6 -1.</_>
        <_>11 6 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 0 5 3 -1.</_>
        <_>15 1 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 13 3 3 -1.</_>
        <_>10 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 1 12 12 -1.</_>
        <_>4 7 12 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 4 6 8 -1.</_>
        <_>8 4 2 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 12 3 3 -1.</_>
        <_>14 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 0 1 2 -1.</_>
        <_>7 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 13 3 4 -1.</_>
        <_>3 14 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 2 2 3 -1.</_>
        <_>13 3 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 15 4 3 -1.</_>
        <_>14 16 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 11 3 8 -1.</_>
        <_>1 15 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 12 1 6 -1.</_>
        <_>11 15 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 5 2 3 -1.</_>
        <_>13 6 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 14 4 6 -1.</_>
        <_>14 14 2 3 2.</_>
        <_>16 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 5 12 3 -1.</_>
        <_>9 5 6 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 10 12 3 -1.</_>
        <_>9 10 4 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 2 3 -1.</_>
        <_>8 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 3 3 -1.</_>
        <_>9 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 7 3 4 -1.</_>
        <_>17 8 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 8 2 3 -1.</_>
        <_>1 9 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 1 3 4 -1.</_>
        <_>6 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 12 6 8 -1.</_>
        <_>0 12 3 4 2.</_>
        <_>3 16 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 20 3 -1.</_>
        <_>5 0 10 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 6 15 4 -1.</_>
        <_>3 8 15 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 5 8 3 -1.</_>
        <_>8 5 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 4 11 -1.</_>
        <_>2 0 2 11 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 1 5 6 -1.</_>
        <_>5 4 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 5 4 8 -1.</_>
        <_>14 5 2 4 2.</_>
        <_>16 9 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 11 1 2 -1.</_>
        <_>4 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 4 8 12 -1.</_>
        <_>6 10 8 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 12 8 3 -1.</_>
        <_>6 13 8 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 2 3 -1.</_>
        <_>9 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 1 4 14 -1.</_>
        <_>18 1 2 14 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 0 4 1 -1.</_>
        <_>10 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 4 4 7 -1.</_>
        <_>11 4 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 12 6 -1.</_>
        <_>7 4 6 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 8 7 4 -1.</_>
        <_>5 9 7 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 3 3 -1.</_>
        <_>8 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 12 3 3 -1.</_>
        <_>3 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 13 4 3 -1.</_>
        <_>14 14 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 2 20 18 -1.</_>
        <_>5 2 10 18 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 18 16 1 -1.</_>
        <_>6 18 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 2 12 4 -1.</_>
        <_>0 2 6 2 2.</_>
        <_>6 4 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 10 2 3 -1.</_>
        <_>2 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 15 4 3 -1.</_>
        <_>8 16 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 6 10 -1.</_>
        <_>4 9 6 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 12 12 -1.</_>
        <_>4 5 6 6 2.</_>
        <_>10 11 6 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 0 3 4 -1.</_>
        <_>12 0 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 9 14 6 -1.</_>
        <_>3 9 7 3 2.</_>
        <_>10 12 7 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 6 6 4 -1.</_>
        <_>0 6 3 2 2.</_>
        <_>3 8 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 0 5 2 -1.</_>
        <_>14 1 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 5 4 5 -1.</_>
        <_>8 5 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 2 4 -1.</_>
        <_>10 4 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 10 4 3 -1.</_>
        <_>8 11 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 3 3 -1.</_>
        <_>9 11 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 6 2 3 -1.</_>
        <_>9 7 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 4 6 -1.</_>
        <_>6 0 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 6 13 -1.</_>
        <_>6 3 2 13 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 12 10 -1.</_>
        <_>7 3 6 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 10 3 3 -1.</_>
        <_>16 11 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 10 2 3 -1.</_>
        <_>15 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 18 2 -1.</_>
        <_>1 0 9 1 2.</_>
        <_>10 1 9 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 0 4 3 -1.</_>
        <_>16 0 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 19 20 1 -1.</_>
        <_>5 19 10 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 17 5 3 -1.</_>
        <_>8 18 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 12 14 8 -1.</_>
        <_>2 14 14 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 4 2 -1.</_>
        <_>6 0 2 1 2.</_>
        <_>8 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 6 8 -1.</_>
        <_>10 4 2 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 15 3 3 -1.</_>
        <_>8 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 13 4 3 -1.</_>
        <_>2 14 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 14 6 3 -1.</_>
        <_>7 15 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 13 3 3 -1.</_>
        <_>15 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 0 3 5 -1.</_>
        <_>8 0 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 10 16 -1.</_>
        <_>4 8 10 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 2 8 -1.</_>
        <_>9 15 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 5 3 -1.</_>
        <_>8 14 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 8 3 4 -1.</_>
        <_>1 9 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 1 3 4 -1.</_>
        <_>7 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 10 2 6 -1.</_>
        <_>13 13 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 3 2 3 -1.</_>
        <_>5 4 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 2 14 3 -1.</_>
        <_>3 3 14 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 6 3 3 -1.</_>
        <_>9 7 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 1 4 2 -1.</_>
        <_>7 1 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 3 18 10 -1.</_>
        <_>1 3 9 5 2.</_>
        <_>10 8 9 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 4 6 -1.</_>
        <_>9 4 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 1 12 12 -1.</_>
        <_>8 5 4 4 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 4 9 8 -1.</_>
        <_>10 8 9 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 15 3 3 -1.</_>
        <_>3 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 1 3 -1.</_>
        <_>5 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 14 4 3 -1.</_>
        <_>2 15 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 5 4 15 -1.</_>
        <_>2 5 2 15 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 18 6 2 -1.</_>
        <_>5 18 3 1 2.</_>
        <_>8 19 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 11 6 3 -1.</_>
        <_>7 12 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 3 3 -1.</_>
        <_>8 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 10 7 6 -1.</_>
        <_>13 12 7 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 3 4 -1.</_>
        <_>9 14 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 1 3 3 -1.</_>
        <_>12 1 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 11 10 8 -1.</_>
        <_>6 13 10 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 13 3 6 -1.</_>
        <_>10 13 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 10 4 2 -1.</_>
        <_>13 11 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 2 4 14 -1.</_>
        <_>18 2 2 14 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 8 1 -1.</_>
        <_>5 0 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 4 3 3 -1.</_>
        <_>13 5 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 4 2 3 -1.</_>
        <_>14 5 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 15 6 4 -1.</_>
        <_>3 15 3 2 2.</_>
        <_>6 17 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 6 3 4 -1.</_>
        <_>17 7 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 2 4 6 -1.</_>
        <_>0 4 4 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 5 6 6 -1.</_>
        <_>8 5 2 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 10 3 -1.</_>
        <_>10 5 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 16 20 -1.</_>
        <_>9 0 8 20 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 14 18 6 -1.</_>
        <_>11 14 9 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 12 1 8 -1.</_>
        <_>16 16 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 3 3 -1.</_>
        <_>2 1 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 12 3 3 -1.</_>
        <_>9 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 5 3 4 -1.</_>
        <_>8 5 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 6 10 3 -1.</_>
        <_>10 6 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 8 3 4 -1.</_>
        <_>17 9 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 3 2 3 -1.</_>
        <_>13 4 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 7 16 -1.</_>
        <_>7 12 7 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 16 4 3 -1.</_>
        <_>3 17 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 14 1 3 -1.</_>
        <_>10 15 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 11 3 4 -1.</_>
        <_>1 12 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 17 3 3 -1.</_>
        <_>10 17 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 11 5 3 -1.</_>
        <_>14 12 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 0 4 1 -1.</_>
        <_>8 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 4 3 -1.</_>
        <_>9 12 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 12 5 4 -1.</_>
        <_>14 13 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 13 9 3 -1.</_>
        <_>5 14 9 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 1 2 -1.</_>
        <_>4 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 14 7 6 -1.</_>
        <_>11 16 7 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 7 3 3 -1.</_>
        <_>9 8 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 15 4 2 -1.</_>
        <_>10 15 2 1 2.</_>
        <_>12 16 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 7 13 3 -1.</_>
        <_>0 8 13 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 3 1 3 -1.</_>
        <_>14 4 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 1 3 4 -1.</_>
        <_>13 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 1 3 -1.</_>
        <_>5 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 9 3 3 -1.</_>
        <_>8 9 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 0 6 2 -1.</_>
        <_>8 0 3 1 2.</_>
        <_>11 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 3 4 8 -1.</_>
        <_>15 7 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 9 7 6 -1.</_>
        <_>5 12 7 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 4 7 -1.</_>
        <_>10 4 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 2 6 -1.</_>
        <_>10 4 1 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 13 3 5 -1.</_>
        <_>8 13 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 16 5 3 -1.</_>
        <_>12 17 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 4 3 -1.</_>
        <_>8 15 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 1 8 -1.</_>
        <_>8 16 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 4 3 -1.</_>
        <_>8 6 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 3 2 4 -1.</_>
        <_>12 5 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 1 3 2 -1.</_>
        <_>10 1 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 4 7 -1.</_>
        <_>9 5 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 3 2 5 -1.</_>
        <_>9 3 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 3 3 -1.</_>
        <_>8 6 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 2 3 -1.</_>
        <_>8 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 8 12 3 -1.</_>
        <_>6 9 4 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 14 3 3 -1.</_>
        <_>14 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 4 1 3 -1.</_>
        <_>14 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 6 12 5 -1.</_>
        <_>8 6 6 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 3 6 9 -1.</_>
        <_>12 3 2 9 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 0 4 6 -1.</_>
        <_>12 0 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 15 5 4 -1.</_>
        <_>3 16 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 6 3 4 -1.</_>
        <_>10 6 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 12 6 8 -1.</_>
        <_>0 12 3 4 2.</_>
        <_>3 16 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 5 3 4 -1.</_>
        <_>0 6 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 8 12 9 -1.</_>
        <_>7 11 4 3 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 0 5 8 -1.</_>
        <_>15 2 5 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 0 4 1 -1.</_>
        <_>17 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 18 4 -1.</_>
        <_>8 0 6 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 2 3 -1.</_>
        <_>8 13 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 4 6 -1.</_>
        <_>0 2 4 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 3 1 4 -1.</_>
        <_>5 5 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 6 3 6 -1.</_>
        <_>11 6 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 0 5 3 -1.</_>
        <_>15 1 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 13 3 3 -1.</_>
        <_>10 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 1 12 12 -1.</_>
        <_>4 7 12 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 4 6 8 -1.</_>
        <_>8 4 2 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 12 3 3 -1.</_>
        <_>14 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 0 1 2 -1.</_>
        <_>7 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 13 3 4 -1.</_>
        <_>3 14 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 2 2 3 -1.</_>
        <_>13 3 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 15 4 3 -1.</_>
        <_>14 16 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 11 3 8 -1.</_>
        <_>1 15 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 12 1 6 -1.</_>
        <_>11 15 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 5 2 3 -1.</_>
        <_>13 6 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 14 4 6 -1.</_>
        <_>14 14 2 3 2.</_>
        <_>16 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 5 12 3 -1.</_>
        <_>9 5 6 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 10 12 3 -1.</_>
        <_>9 10 4 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 2 3 -1.</_>
        <_>8 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 3 3 -1.</_>
        <_>9 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 7 3 4 -1.</_>
        <_>17 8 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 8 2 3 -1.</_>
        <_>1 9 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 1 3 4 -1.</_>
        <_>6 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 12 6 8 -1.</_>
        <_>0 12 3 4 2.</_>
        <_>3 16 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 5 2 3 -1.</_>
        <_>14 6 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 7 3 12 -1.</_>
        <_>15 13 3 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 2 3 -1.</_>
        <_>8 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 11 3 3 -1.</_>
        <_>2 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 15 3 5 -1.</_>
        <_>11 15 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 6 10 2 -1.</_>
        <_>9 6 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 4 4 6 -1.</_>
        <_>16 6 4 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 1 3 3 -1.</_>
        <_>11 1 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 10 6 10 -1.</_>
        <_>14 10 3 5 2.</_>
        <_>17 15 3 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 3 3 8 -1.</_>
        <_>7 3 1 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 10 4 8 -1.</_>
        <_>4 12 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 19 18 1 -1.</_>
        <_>9 19 9 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 2 3 -1.</_>
        <_>4 5 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 0 2 3 -1.</_>
        <_>14 0 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 3 3 -1.</_>
        <_>4 5 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 13 2 3 -1.</_>
        <_>11 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 12 5 4 -1.</_>
        <_>2 13 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 15 3 3 -1.</_>
        <_>8 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 16 4 3 -1.</_>
        <_>13 17 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 0 4 2 -1.</_>
        <_>12 0 2 1 2.</_>
        <_>14 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 13 3 2 -1.</_>
        <_>8 13 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 6 6 -1.</_>
        <_>7 5 2 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 8 2 3 -1.</_>
        <_>15 8 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 14 1 3 -1.</_>
        <_>11 15 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 0 6 16 -1.</_>
        <_>9 4 6 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 2 2 9 -1.</_>
        <_>13 5 2 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 9 6 2 -1.</_>
        <_>7 9 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 9 2 10 -1.</_>
        <_>17 14 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 10 4 1 -1.</_>
        <_>9 10 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 8 2 2 -1.</_>
        <_>6 8 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 10 3 9 -1.</_>
        <_>11 13 3 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 16 6 4 -1.</_>
        <_>12 18 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 9 3 3 -1.</_>
        <_>12 9 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>19 0 1 2 -1.</_>
        <_>19 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 2 3 3 -1.</_>
        <_>5 3 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 11 3 2 -1.</_>
        <_>14 12 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 9 3 3 -1.</_>
        <_>11 9 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 7 2 2 -1.</_>
        <_>8 8 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 10 3 2 -1.</_>
        <_>3 11 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 4 6 -1.</_>
        <_>2 0 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 4 11 -1.</_>
        <_>2 0 2 11 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 2 4 3 -1.</_>
        <_>5 2 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 1 3 -1.</_>
        <_>9 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 7 4 4 -1.</_>
        <_>0 8 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 12 4 -1.</_>
        <_>12 0 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 4 1 -1.</_>
        <_>3 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 17 3 3 -1.</_>
        <_>9 17 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 9 2 3 -1.</_>
        <_>9 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 4 4 -1.</_>
        <_>11 4 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 6 12 10 -1.</_>
        <_>4 6 6 5 2.</_>
        <_>10 11 6 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>19 0 1 2 -1.</_>
        <_>19 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 3 4 8 -1.</_>
        <_>9 3 2 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 7 7 2 -1.</_>
        <_>6 8 7 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 11 1 3 -1.</_>
        <_>10 12 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 3 1 3 -1.</_>
        <_>5 4 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 0 3 5 -1.</_>
        <_>9 0 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 4 19 4 -1.</_>
        <_>0 5 19 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 6 3 3 -1.</_>
        <_>8 7 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 0 6 2 -1.</_>
        <_>10 0 3 1 2.</_>
        <_>13 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 3 14 10 -1.</_>
        <_>3 3 7 5 2.</_>
        <_>10 8 7 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 1 4 2 -1.</_>
        <_>7 1 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 6 2 2 -1.</_>
        <_>15 6 1 1 2.</_>
        <_>16 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 3 5 6 -1.</_>
        <_>15 5 5 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 10 11 9 -1.</_>
        <_>5 13 11 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 8 5 9 -1.</_>
        <_>7 11 5 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 13 3 4 -1.</_>
        <_>11 13 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 14 2 2 -1.</_>
        <_>6 14 1 1 2.</_>
        <_>7 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 10 2 2 -1.</_>
        <_>12 10 1 1 2.</_>
        <_>13 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 14 2 2 -1.</_>
        <_>6 14 1 1 2.</_>
        <_>7 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 10 5 -1.</_>
        <_>5 0 5 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 15 4 3 -1.</_>
        <_>2 16 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 9 6 1 -1.</_>
        <_>14 9 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 3 4 6 -1.</_>
        <_>0 6 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 14 6 6 -1.</_>
        <_>2 14 3 3 2.</_>
        <_>5 17 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 3 6 -1.</_>
        <_>5 6 3 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 11 2 3 -1.</_>
        <_>14 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 0 3 2 -1.</_>
        <_>13 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 16 8 4 -1.</_>
        <_>9 16 4 2 2.</_>
        <_>13 18 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 11 6 2 -1.</_>
        <_>1 12 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 4 3 -1.</_>
        <_>9 11 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 16 4 3 -1.</_>
        <_>8 17 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 7 6 4 -1.</_>
        <_>12 7 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 11 6 1 -1.</_>
        <_>9 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 16 3 3 -1.</_>
        <_>8 17 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 10 3 -1.</_>
        <_>10 5 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 8 9 -1.</_>
        <_>8 0 4 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 6 2 8 -1.</_>
        <_>14 8 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 0 8 1 -1.</_>
        <_>16 0 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 1 6 -1.</_>
        <_>4 8 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 12 8 3 -1.</_>
        <_>6 13 8 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 4 8 -1.</_>
        <_>2 0 2 4 2.</_>
        <_>4 4 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 9 2 6 -1.</_>
        <_>5 12 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 6 13 -1.</_>
        <_>9 4 2 13 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 12 9 -1.</_>
        <_>7 4 6 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 2 3 -1.</_>
        <_>4 6 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 17 4 3 -1.</_>
        <_>6 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 2 4 4 -1.</_>
        <_>10 4 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 10 4 3 -1.</_>
        <_>8 11 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 0 2 10 -1.</_>
        <_>19 0 1 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 4 5 10 -1.</_>
        <_>11 9 5 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 13 6 3 -1.</_>
        <_>7 14 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 3 6 16 -1.</_>
        <_>8 11 6 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 4 3 -1.</_>
        <_>8 15 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 1 4 1 -1.</_>
        <_>6 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 2 2 -1.</_>
        <_>2 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 19 9 1 -1.</_>
        <_>14 19 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 1 3 4 -1.</_>
        <_>13 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 10 4 6 -1.</_>
        <_>5 13 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 6 2 12 -1.</_>
        <_>9 10 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 6 16 -1.</_>
        <_>3 0 3 16 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 4 6 14 -1.</_>
        <_>17 4 3 14 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 10 1 3 -1.</_>
        <_>10 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 13 9 4 -1.</_>
        <_>5 14 9 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 11 2 3 -1.</_>
        <_>16 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 3 6 8 -1.</_>
        <_>8 3 2 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 2 3 -1.</_>
        <_>10 5 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 4 4 -1.</_>
        <_>8 5 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 11 6 3 -1.</_>
        <_>13 12 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 11 5 8 -1.</_>
        <_>5 13 5 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 16 6 -1.</_>
        <_>2 0 8 3 2.</_>
        <_>10 3 8 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 5 14 -1.</_>
        <_>5 11 5 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 11 3 3 -1.</_>
        <_>3 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 6 1 -1.</_>
        <_>11 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 12 2 8 -1.</_>
        <_>9 12 1 4 2.</_>
        <_>10 16 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 4 16 8 -1.</_>
        <_>1 4 8 4 2.</_>
        <_>9 8 8 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 14 1 3 -1.</_>
        <_>11 15 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 12 2 8 -1.</_>
        <_>9 12 1 4 2.</_>
        <_>10 16 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 4 3 -1.</_>
        <_>8 15 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 10 2 1 -1.</_>
        <_>17 10 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 1 4 2 -1.</_>
        <_>9 1 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 12 3 3 -1.</_>
        <_>2 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 0 13 3 -1.</_>
        <_>3 1 13 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 0 4 10 -1.</_>
        <_>13 0 2 5 2.</_>
        <_>15 5 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 6 3 6 -1.</_>
        <_>10 6 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 2 3 -1.</_>
        <_>8 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 6 7 -1.</_>
        <_>7 4 2 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 13 10 7 -1.</_>
        <_>5 13 5 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 12 5 -1.</_>
        <_>7 5 6 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 8 12 1 -1.</_>
        <_>9 8 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 7 3 3 -1.</_>
        <_>8 8 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 17 6 2 -1.</_>
        <_>4 17 3 1 2.</_>
        <_>7 18 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 3 4 -1.</_>
        <_>0 1 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 8 3 2 -1.</_>
        <_>9 9 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 1 3 3 -1.</_>
        <_>11 1 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 4 16 10 -1.</_>
        <_>3 4 8 5 2.</_>
        <_>11 9 8 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 3 5 -1.</_>
        <_>9 5 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 5 2 2 -1.</_>
        <_>11 5 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 0 3 5 -1.</_>
        <_>11 0 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 11 4 3 -1.</_>
        <_>3 12 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 15 3 3 -1.</_>
        <_>9 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 12 1 8 -1.</_>
        <_>9 16 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 18 3 2 -1.</_>
        <_>12 19 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 3 6 8 -1.</_>
        <_>10 3 2 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 3 3 -1.</_>
        <_>4 6 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 18 12 2 -1.</_>
        <_>12 18 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 14 5 4 -1.</_>
        <_>13 15 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 15 4 3 -1.</_>
        <_>13 16 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 7 12 4 -1.</_>
        <_>5 7 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 9 5 3 -1.</_>
        <_>8 10 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 10 2 6 -1.</_>
        <_>12 13 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 3 3 -1.</_>
        <_>4 5 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 0 3 2 -1.</_>
        <_>14 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 1 3 3 -1.</_>
        <_>17 2 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 3 1 3 -1.</_>
        <_>5 4 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 6 3 5 -1.</_>
        <_>8 6 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 3 9 6 -1.</_>
        <_>0 5 9 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 16 5 3 -1.</_>
        <_>2 17 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 6 12 8 -1.</_>
        <_>6 6 6 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 2 4 3 -1.</_>
        <_>4 3 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 6 7 -1.</_>
        <_>11 4 2 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 16 4 -1.</_>
        <_>5 0 8 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 13 3 3 -1.</_>
        <_>9 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 3 4 -1.</_>
        <_>6 5 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 10 2 -1.</_>
        <_>10 5 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 5 3 2 -1.</_>
        <_>0 6 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 1 4 1 -1.</_>
        <_>5 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 0 4 2 -1.</_>
        <_>7 0 2 1 2.</_>
        <_>9 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 0 4 1 -1.</_>
        <_>9 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 13 2 3 -1.</_>
        <_>10 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 2 3 3 -1.</_>
        <_>14 2 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 7 8 2 -1.</_>
        <_>5 8 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 12 2 8 -1.</_>
        <_>11 16 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 7 3 8 -1.</_>
        <_>9 9 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 15 8 2 -1.</_>
        <_>9 15 4 1 2.</_>
        <_>13 16 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 3 3 -1.</_>
        <_>8 6 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 14 4 3 -1.</_>
        <_>14 15 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 2 4 -1.</_>
        <_>9 12 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 1 3 -1.</_>
        <_>9 12 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 2 3 4 -1.</_>
        <_>5 2 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 16 5 2 -1.</_>
        <_>3 17 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 5 6 4 -1.</_>
        <_>7 6 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 4 2 2 -1.</_>
        <_>16 4 1 1 2.</_>
        <_>17 5 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 4 2 3 -1.</_>
        <_>14 5 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 2 9 12 -1.</_>
        <_>3 8 9 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 4 4 -1.</_>
        <_>2 0 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 0 4 2 -1.</_>
        <_>9 0 2 1 2.</_>
        <_>11 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 12 3 3 -1.</_>
        <_>15 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 11 2 2 -1.</_>
        <_>7 11 1 1 2.</_>
        <_>8 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 5 1 3 -1.</_>
        <_>15 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 18 12 2 -1.</_>
        <_>14 18 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 2 4 6 -1.</_>
        <_>16 4 4 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 14 4 4 -1.</_>
        <_>16 16 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 10 5 3 -1.</_>
        <_>13 11 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 10 2 8 -1.</_>
        <_>17 10 1 4 2.</_>
        <_>18 14 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 6 3 2 -1.</_>
        <_>11 6 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 8 8 -1.</_>
        <_>6 4 8 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 1 4 4 -1.</_>
        <_>13 1 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 3 3 -1.</_>
        <_>9 12 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 2 10 3 -1.</_>
        <_>5 3 10 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 12 1 3 -1.</_>
        <_>11 13 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 1 5 2 -1.</_>
        <_>5 2 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 11 2 3 -1.</_>
        <_>2 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 4 4 4 -1.</_>
        <_>16 6 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 15 3 4 -1.</_>
        <_>8 15 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 4 6 -1.</_>
        <_>9 5 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 10 4 1 -1.</_>
        <_>8 10 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 2 15 -1.</_>
        <_>1 0 1 15 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 7 6 4 -1.</_>
        <_>6 7 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 2 3 -1.</_>
        <_>8 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 1 3 4 -1.</_>
        <_>5 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 2 3 -1.</_>
        <_>8 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 18 4 2 -1.</_>
        <_>4 19 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 11 3 6 -1.</_>
        <_>11 14 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 13 3 3 -1.</_>
        <_>15 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 6 16 -1.</_>
        <_>4 4 6 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 0 6 2 -1.</_>
        <_>14 0 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 1 20 5 -1.</_>
        <_>5 1 10 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 3 2 3 -1.</_>
        <_>14 4 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 14 4 2 -1.</_>
        <_>2 15 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 2 5 3 -1.</_>
        <_>11 3 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 10 3 -1.</_>
        <_>10 5 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 17 6 3 -1.</_>
        <_>2 18 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 6 4 -1.</_>
        <_>7 5 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 3 2 4 -1.</_>
        <_>18 5 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 11 3 1 -1.</_>
        <_>7 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 6 3 2 -1.</_>
        <_>13 7 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 1 3 2 -1.</_>
        <_>8 1 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 2 2 -1.</_>
        <_>8 11 1 1 2.</_>
        <_>9 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 12 4 8 -1.</_>
        <_>1 12 2 4 2.</_>
        <_>3 16 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 1 3 4 -1.</_>
        <_>6 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 5 1 3 -1.</_>
        <_>14 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 2 2 -1.</_>
        <_>0 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 2 2 -1.</_>
        <_>0 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 4 3 9 -1.</_>
        <_>0 7 3 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 10 3 -1.</_>
        <_>7 0 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 6 3 2 -1.</_>
        <_>4 7 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 4 3 3 -1.</_>
        <_>13 5 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 3 5 -1.</_>
        <_>7 0 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 7 15 3 -1.</_>
        <_>8 8 5 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 4 3 4 -1.</_>
        <_>0 5 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 8 10 3 -1.</_>
        <_>5 9 10 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 15 3 3 -1.</_>
        <_>8 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 9 3 3 -1.</_>
        <_>4 9 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 1 7 14 -1.</_>
        <_>7 8 7 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 11 5 6 -1.</_>
        <_>12 13 5 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 8 2 3 -1.</_>
        <_>14 8 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 7 2 9 -1.</_>
        <_>14 7 1 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 11 4 4 -1.</_>
        <_>13 13 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 15 2 2 -1.</_>
        <_>6 15 1 1 2.</_>
        <_>7 16 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 18 3 2 -1.</_>
        <_>8 18 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 6 3 2 -1.</_>
        <_>12 6 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 10 4 10 -1.</_>
        <_>14 10 2 5 2.</_>
        <_>16 15 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 16 7 4 -1.</_>
        <_>11 17 7 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 16 2 3 -1.</_>
        <_>9 17 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 14 2 3 -1.</_>
        <_>4 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 12 5 6 -1.</_>
        <_>5 15 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 14 1 6 -1.</_>
        <_>3 17 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 12 4 8 -1.</_>
        <_>1 16 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 4 1 8 -1.</_>
        <_>14 8 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 9 1 10 -1.</_>
        <_>3 14 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 10 6 2 -1.</_>
        <_>3 10 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 0 4 6 -1.</_>
        <_>18 0 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 6 4 -1.</_>
        <_>9 4 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 3 1 3 -1.</_>
        <_>5 4 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 4 3 -1.</_>
        <_>9 12 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 11 15 3 -1.</_>
        <_>8 11 5 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 1 3 10 -1.</_>
        <_>1 1 1 10 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 8 1 12 -1.</_>
        <_>17 14 1 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 2 3 4 -1.</_>
        <_>0 3 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 3 5 6 -1.</_>
        <_>15 5 5 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 0 2 1 -1.</_>
        <_>17 0 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 11 3 1 -1.</_>
        <_>12 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 11 2 3 -1.</_>
        <_>14 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 3 5 3 -1.</_>
        <_>3 4 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 8 3 3 -1.</_>
        <_>16 9 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 5 3 3 -1.</_>
        <_>7 5 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 11 2 2 -1.</_>
        <_>11 11 1 1 2.</_>
        <_>12 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 0 12 4 -1.</_>
        <_>13 0 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 8 3 3 -1.</_>
        <_>11 8 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 0 3 2 -1.</_>
        <_>3 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 3 9 -1.</_>
        <_>9 11 1 9 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 15 3 3 -1.</_>
        <_>3 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 0 2 2 -1.</_>
        <_>17 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 7 3 -1.</_>
        <_>8 15 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 14 4 2 -1.</_>
        <_>12 14 2 1 2.</_>
        <_>14 15 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 1 3 4 -1.</_>
        <_>12 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 16 6 2 -1.</_>
        <_>12 17 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 16 3 4 -1.</_>
        <_>12 16 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 15 2 2 -1.</_>
        <_>6 15 1 1 2.</_>
        <_>7 16 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 0 4 4 -1.</_>
        <_>18 0 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 8 4 12 -1.</_>
        <_>16 8 2 6 2.</_>
        <_>18 14 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 8 2 4 -1.</_>
        <_>6 8 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 11 6 1 -1.</_>
        <_>7 11 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 10 2 2 -1.</_>
        <_>1 11 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 16 5 2 -1.</_>
        <_>14 17 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 8 3 4 -1.</_>
        <_>0 9 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 6 2 2 -1.</_>
        <_>6 6 1 1 2.</_>
        <_>7 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 9 6 2 -1.</_>
        <_>12 9 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 11 2 3 -1.</_>
        <_>15 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 11 1 2 -1.</_>
        <_>17 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 10 7 3 -1.</_>
        <_>7 11 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 14 14 6 -1.</_>
        <_>3 16 14 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 6 3 2 -1.</_>
        <_>8 6 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 3 3 -1.</_>
        <_>8 5 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 6 3 8 -1.</_>
        <_>11 8 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 14 6 6 -1.</_>
        <_>14 14 3 3 2.</_>
        <_>17 17 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 6 7 -1.</_>
        <_>10 5 2 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 0 4 15 -1.</_>
        <_>13 0 2 15 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 6 2 2 -1.</_>
        <_>5 6 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 1 8 -1.</_>
        <_>9 15 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 10 3 -1.</_>
        <_>10 5 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 4 3 -1.</_>
        <_>10 5 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 15 14 5 -1.</_>
        <_>9 15 7 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 6 10 2 -1.</_>
        <_>10 6 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 0 3 2 -1.</_>
        <_>16 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 16 3 3 -1.</_>
        <_>10 16 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 6 4 1 -1.</_>
        <_>11 6 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 0 6 2 -1.</_>
        <_>11 0 3 1 2.</_>
        <_>14 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 12 4 3 -1.</_>
        <_>7 13 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 7 3 3 -1.</_>
        <_>7 8 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 2 4 7 -1.</_>
        <_>12 2 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 2 3 3 -1.</_>
        <_>10 2 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 11 2 3 -1.</_>
        <_>10 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 12 10 6 -1.</_>
        <_>2 14 10 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 6 2 2 -1.</_>
        <_>12 6 1 1 2.</_>
        <_>13 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 16 5 3 -1.</_>
        <_>8 17 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 13 3 6 -1.</_>
        <_>10 13 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 4 2 -1.</_>
        <_>7 0 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 12 3 3 -1.</_>
        <_>14 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 13 1 3 -1.</_>
        <_>11 14 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 6 2 4 -1.</_>
        <_>4 8 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 3 6 5 -1.</_>
        <_>9 3 2 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 1 6 3 -1.</_>
        <_>17 1 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 13 7 3 -1.</_>
        <_>6 14 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 6 3 -1.</_>
        <_>3 0 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 10 3 4 -1.</_>
        <_>14 12 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 14 6 3 -1.</_>
        <_>7 15 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 4 1 8 -1.</_>
        <_>15 8 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 17 5 3 -1.</_>
        <_>7 18 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 5 1 3 -1.</_>
        <_>14 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 15 4 2 -1.</_>
        <_>6 15 2 1 2.</_>
        <_>8 16 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 10 4 4 -1.</_>
        <_>8 11 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 6 10 -1.</_>
        <_>2 0 3 5 2.</_>
        <_>5 5 3 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 11 3 4 -1.</_>
        <_>4 13 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 12 5 -1.</_>
        <_>7 5 6 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 10 16 -1.</_>
        <_>5 4 10 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 6 1 -1.</_>
        <_>11 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 10 6 2 -1.</_>
        <_>2 11 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 3 20 17 -1.</_>
        <_>5 3 10 17 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 14 3 6 -1.</_>
        <_>3 17 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 4 1 3 -1.</_>
        <_>14 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 9 2 8 -1.</_>
        <_>12 13 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 18 4 2 -1.</_>
        <_>10 18 2 1 2.</_>
        <_>12 19 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 1 3 2 -1.</_>
        <_>15 2 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 4 7 -1.</_>
        <_>10 4 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 3 10 10 -1.</_>
        <_>2 8 10 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 1 4 2 -1.</_>
        <_>10 1 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 17 4 3 -1.</_>
        <_>14 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 0 4 2 -1.</_>
        <_>10 0 2 1 2.</_>
        <_>12 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 19 18 1 -1.</_>
        <_>7 19 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 10 3 3 -1.</_>
        <_>8 11 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 8 2 9 -1.</_>
        <_>7 11 2 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 10 3 1 -1.</_>
        <_>7 10 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 11 6 6 -1.</_>
        <_>6 11 3 3 2.</_>
        <_>9 14 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 12 3 3 -1.</_>
        <_>10 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 1 4 8 -1.</_>
        <_>0 3 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 12 11 -1.</_>
        <_>8 4 6 11 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 1 4 2 -1.</_>
        <_>14 1 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 3 3 6 -1.</_>
        <_>17 5 3 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 2 3 -1.</_>
        <_>8 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 12 1 8 -1.</_>
        <_>10 16 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 11 2 3 -1.</_>
        <_>4 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 7 6 2 -1.</_>
        <_>9 8 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 12 4 4 -1.</_>
        <_>2 13 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 6 2 3 -1.</_>
        <_>9 7 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 12 3 3 -1.</_>
        <_>9 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 1 4 3 -1.</_>
        <_>8 1 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 1 8 -1.</_>
        <_>8 15 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 13 8 3 -1.</_>
        <_>7 14 8 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 14 2 2 -1.</_>
        <_>12 14 1 1 2.</_>
        <_>13 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 6 7 -1.</_>
        <_>10 4 2 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 4 3 -1.</_>
        <_>4 4 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 9 2 3 -1.</_>
        <_>2 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 2 3 -1.</_>
        <_>4 5 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 8 2 -1.</_>
        <_>6 0 4 1 2.</_>
        <_>10 1 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 5 4 4 -1.</_>
        <_>7 6 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 10 3 1 -1.</_>
        <_>8 10 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 5 1 3 -1.</_>
        <_>10 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 6 12 4 -1.</_>
        <_>6 6 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 12 4 2 -1.</_>
        <_>14 13 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 2 3 4 -1.</_>
        <_>12 2 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 13 2 3 -1.</_>
        <_>3 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 4 2 16 -1.</_>
        <_>18 4 1 8 2.</_>
        <_>19 12 1 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 3 7 16 -1.</_>
        <_>6 11 7 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 8 1 10 -1.</_>
        <_>3 13 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 17 12 3 -1.</_>
        <_>6 17 6 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 2 3 3 -1.</_>
        <_>13 2 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 14 2 2 -1.</_>
        <_>12 14 1 1 2.</_>
        <_>13 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 15 5 3 -1.</_>
        <_>13 16 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 15 2 3 -1.</_>
        <_>9 16 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 14 16 6 -1.</_>
        <_>1 16 16 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 11 2 3 -1.</_>
        <_>14 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 4 2 3 -1.</_>
        <_>13 5 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 3 4 -1.</_>
        <_>10 14 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 4 6 7 -1.</_>
        <_>8 4 2 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 8 12 6 -1.</_>
        <_>3 8 6 3 2.</_>
        <_>9 11 6 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 5 2 3 -1.</_>
        <_>15 5 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 3 8 6 -1.</_>
        <_>7 3 4 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 10 3 1 -1.</_>
        <_>8 10 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 3 14 12 -1.</_>
        <_>2 3 7 6 2.</_>
        <_>9 9 7 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 2 3 3 -1.</_>
        <_>11 2 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 16 3 4 -1.</_>
        <_>9 16 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 3 2 3 -1.</_>
        <_>14 4 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 6 10 2 -1.</_>
        <_>10 6 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 13 3 3 -1.</_>
        <_>7 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 3 19 4 -1.</_>
        <_>1 5 19 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 2 3 3 -1.</_>
        <_>6 2 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 3 4 6 -1.</_>
        <_>6 5 4 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 11 1 2 -1.</_>
        <_>10 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 2 3 3 -1.</_>
        <_>13 3 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 9 6 8 -1.</_>
        <_>17 9 3 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 0 6 17 -1.</_>
        <_>17 0 3 17 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 13 3 3 -1.</_>
        <_>3 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 2 10 -1.</_>
        <_>1 0 1 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 8 3 2 -1.</_>
        <_>8 9 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 5 3 4 -1.</_>
        <_>11 5 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 9 6 2 -1.</_>
        <_>4 9 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 6 17 -1.</_>
        <_>3 0 3 17 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 3 5 -1.</_>
        <_>10 5 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 15 3 5 -1.</_>
        <_>11 15 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 2 3 -1.</_>
        <_>9 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 9 3 3 -1.</_>
        <_>16 10 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 2 4 7 -1.</_>
        <_>12 2 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 2 2 3 -1.</_>
        <_>5 3 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 10 6 8 -1.</_>
        <_>10 12 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 15 3 3 -1.</_>
        <_>15 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 3 2 -1.</_>
        <_>9 15 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 6 2 -1.</_>
        <_>5 0 3 1 2.</_>
        <_>8 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 6 2 -1.</_>
        <_>4 0 3 1 2.</_>
        <_>7 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 2 3 -1.</_>
        <_>5 5 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 6 3 4 -1.</_>
        <_>9 6 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 2 3 3 -1.</_>
        <_>5 3 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 0 16 20 -1.</_>
        <_>11 0 8 20 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 8 3 3 -1.</_>
        <_>15 8 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 0 2 1 -1.</_>
        <_>15 0 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 16 8 2 -1.</_>
        <_>3 16 4 1 2.</_>
        <_>7 17 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 2 3 -1.</_>
        <_>9 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 14 3 3 -1.</_>
        <_>14 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 1 3 -1.</_>
        <_>8 12 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 16 5 3 -1.</_>
        <_>3 17 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 1 3 -1.</_>
        <_>5 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 3 3 3 -1.</_>
        <_>17 4 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 10 6 10 -1.</_>
        <_>14 10 3 5 2.</_>
        <_>17 15 3 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 8 1 9 -1.</_>
        <_>10 11 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 15 3 -1.</_>
        <_>7 0 5 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 2 3 3 -1.</_>
        <_>14 2 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 6 1 3 -1.</_>
        <_>5 7 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 1 3 -1.</_>
        <_>8 13 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 1 3 4 -1.</_>
        <_>0 2 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 9 3 3 -1.</_>
        <_>1 10 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 10 1 10 -1.</_>
        <_>17 15 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 12 4 8 -1.</_>
        <_>16 12 2 4 2.</_>
        <_>18 16 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 11 3 8 -1.</_>
        <_>7 11 1 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 18 9 -1.</_>
        <_>7 3 6 3 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 5 4 6 -1.</_>
        <_>7 5 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 2 3 4 -1.</_>
        <_>5 2 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 3 3 -1.</_>
        <_>7 0 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 6 6 -1.</_>
        <_>7 4 2 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 6 4 14 -1.</_>
        <_>0 6 2 7 2.</_>
        <_>2 13 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 10 2 2 -1.</_>
        <_>11 10 1 1 2.</_>
        <_>12 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 6 3 4 -1.</_>
        <_>9 7 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 0 3 3 -1.</_>
        <_>16 1 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 15 7 3 -1.</_>
        <_>7 16 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 6 6 2 -1.</_>
        <_>7 7 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 2 3 -1.</_>
        <_>10 5 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 14 3 3 -1.</_>
        <_>2 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 15 6 2 -1.</_>
        <_>10 15 3 1 2.</_>
        <_>13 16 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 7 10 8 -1.</_>
        <_>6 7 5 4 2.</_>
        <_>11 11 5 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 1 8 -1.</_>
        <_>5 8 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 12 3 2 -1.</_>
        <_>1 13 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 18 6 2 -1.</_>
        <_>4 18 3 1 2.</_>
        <_>7 19 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 8 2 2 -1.</_>
        <_>6 8 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 7 6 3 -1.</_>
        <_>6 7 2 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 1 6 6 -1.</_>
        <_>9 4 6 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 14 15 6 -1.</_>
        <_>1 17 15 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 8 4 1 -1.</_>
        <_>2 8 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 1 4 2 -1.</_>
        <_>10 2 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 10 3 1 -1.</_>
        <_>11 10 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 6 4 12 -1.</_>
        <_>7 6 2 12 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 1 2 6 -1.</_>
        <_>1 1 1 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 0 4 1 -1.</_>
        <_>11 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 12 7 6 -1.</_>
        <_>2 14 7 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 2 3 3 -1.</_>
        <_>12 3 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 10 2 3 -1.</_>
        <_>16 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 1 6 18 -1.</_>
        <_>12 1 2 18 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 3 2 -1.</_>
        <_>1 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 3 7 -1.</_>
        <_>8 4 1 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 8 3 3 -1.</_>
        <_>15 8 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 18 10 -1.</_>
        <_>8 0 6 10 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 2 3 -1.</_>
        <_>9 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 3 2 4 -1.</_>
        <_>0 4 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 9 5 3 -1.</_>
        <_>7 10 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 11 2 8 -1.</_>
        <_>1 11 1 4 2.</_>
        <_>2 15 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 6 16 -1.</_>
        <_>8 12 6 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 5 6 6 -1.</_>
        <_>9 5 2 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 6 6 -1.</_>
        <_>6 3 2 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 14 1 6 -1.</_>
        <_>15 17 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 9 12 4 -1.</_>
        <_>6 9 4 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 1 4 2 -1.</_>
        <_>9 1 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 10 2 3 -1.</_>
        <_>16 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 14 6 6 -1.</_>
        <_>12 14 3 3 2.</_>
        <_>15 17 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 3 1 3 -1.</_>
        <_>5 4 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 13 5 2 -1.</_>
        <_>14 14 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 6 2 2 -1.</_>
        <_>16 6 1 1 2.</_>
        <_>17 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 8 1 2 -1.</_>
        <_>18 9 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 12 4 5 -1.</_>
        <_>10 12 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 12 4 6 -1.</_>
        <_>11 14 4 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 0 4 2 -1.</_>
        <_>11 0 2 1 2.</_>
        <_>13 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 10 2 3 -1.</_>
        <_>3 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 11 4 4 -1.</_>
        <_>3 12 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 17 3 3 -1.</_>
        <_>10 17 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 3 4 9 -1.</_>
        <_>8 3 2 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 14 2 3 -1.</_>
        <_>7 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 8 6 2 -1.</_>
        <_>11 8 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 10 2 2 -1.</_>
        <_>7 10 1 1 2.</_>
        <_>8 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 7 3 2 -1.</_>
        <_>9 8 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 13 4 3 -1.</_>
        <_>9 14 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 2 4 3 -1.</_>
        <_>7 2 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 15 2 2 -1.</_>
        <_>6 15 1 1 2.</_>
        <_>7 16 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 3 3 -1.</_>
        <_>1 1 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 0 4 3 -1.</_>
        <_>18 0 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 8 7 3 -1.</_>
        <_>11 9 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 1 2 9 -1.</_>
        <_>19 1 1 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 9 4 2 -1.</_>
        <_>6 9 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 9 2 2 -1.</_>
        <_>17 10 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 10 4 -1.</_>
        <_>9 5 10 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 5 2 2 -1.</_>
        <_>12 5 1 1 2.</_>
        <_>13 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 12 2 -1.</_>
        <_>10 5 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 6 4 8 -1.</_>
        <_>5 8 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 3 10 10 -1.</_>
        <_>5 8 10 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 12 1 3 -1.</_>
        <_>9 13 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 2 3 -1.</_>
        <_>9 5 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 8 4 6 -1.</_>
        <_>14 8 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 5 2 2 -1.</_>
        <_>12 5 1 1 2.</_>
        <_>13 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 12 1 6 -1.</_>
        <_>10 15 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 17 6 3 -1.</_>
        <_>13 18 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 6 2 2 -1.</_>
        <_>14 6 1 1 2.</_>
        <_>15 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 10 6 10 -1.</_>
        <_>1 10 3 5 2.</_>
        <_>4 15 3 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 0 2 2 -1.</_>
        <_>14 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 6 1 -1.</_>
        <_>8 0 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 8 2 12 -1.</_>
        <_>2 14 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 15 2 3 -1.</_>
        <_>10 16 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 10 1 10 -1.</_>
        <_>4 15 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 1 2 10 -1.</_>
        <_>4 1 1 5 2.</_>
        <_>5 6 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 17 5 3 -1.</_>
        <_>13 18 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 1 3 4 -1.</_>
        <_>14 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 14 2 3 -1.</_>
        <_>10 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 13 10 6 -1.</_>
        <_>0 15 10 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 6 2 2 -1.</_>
        <_>0 7 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 3 18 1 -1.</_>
        <_>7 3 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 0 2 2 -1.</_>
        <_>15 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 5 2 2 -1.</_>
        <_>3 5 1 1 2.</_>
        <_>4 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 2 2 -1.</_>
        <_>5 0 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 5 1 8 -1.</_>
        <_>6 9 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 4 2 2 -1.</_>
        <_>11 4 1 1 2.</_>
        <_>12 5 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 4 12 11 -1.</_>
        <_>6 4 6 11 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 3 3 6 -1.</_>
        <_>17 6 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 0 14 1 -1.</_>
        <_>10 0 7 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 7 6 7 -1.</_>
        <_>6 7 3 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 4 2 -1.</_>
        <_>4 3 2 1 2.</_>
        <_>6 4 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 14 2 3 -1.</_>
        <_>10 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 0 12 1 -1.</_>
        <_>13 0 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 0 6 1 -1.</_>
        <_>15 0 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 4 3 -1.</_>
        <_>8 6 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 1 2 -1.</_>
        <_>4 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 19 12 1 -1.</_>
        <_>8 19 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 9 3 9 -1.</_>
        <_>7 12 1 3 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 13 3 4 -1.</_>
        <_>14 14 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 11 1 2 -1.</_>
        <_>3 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 6 2 2 -1.</_>
        <_>15 6 1 1 2.</_>
        <_>16 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 14 1 2 -1.</_>
        <_>16 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 4 1 3 -1.</_>
        <_>15 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 13 8 -1.</_>
        <_>4 6 13 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 15 4 3 -1.</_>
        <_>3 16 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 3 6 -1.</_>
        <_>5 2 3 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 2 8 6 -1.</_>
        <_>8 2 4 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 12 7 3 -1.</_>
        <_>7 13 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 6 3 8 -1.</_>
        <_>3 8 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 1 4 10 -1.</_>
        <_>18 1 2 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 2 1 9 -1.</_>
        <_>14 5 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 6 1 -1.</_>
        <_>4 0 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 16 3 3 -1.</_>
        <_>9 17 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 4 7 -1.</_>
        <_>9 5 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 2 4 3 -1.</_>
        <_>4 3 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 15 4 2 -1.</_>
        <_>4 15 2 1 2.</_>
        <_>6 16 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 10 2 4 -1.</_>
        <_>14 12 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 4 3 -1.</_>
        <_>8 15 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 4 3 -1.</_>
        <_>8 15 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 15 4 4 -1.</_>
        <_>12 15 2 2 2.</_>
        <_>14 17 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 8 3 9 -1.</_>
        <_>10 11 3 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 20 3 -1.</_>
        <_>5 0 10 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 1 10 14 -1.</_>
        <_>4 8 10 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 16 20 4 -1.</_>
        <_>5 16 10 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 5 12 9 -1.</_>
        <_>6 5 6 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 10 3 1 -1.</_>
        <_>12 10 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 15 2 3 -1.</_>
        <_>9 16 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 5 4 8 -1.</_>
        <_>2 5 2 4 2.</_>
        <_>4 9 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 9 2 8 -1.</_>
        <_>6 13 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 10 4 3 -1.</_>
        <_>8 11 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 9 10 8 -1.</_>
        <_>5 9 5 4 2.</_>
        <_>10 13 5 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 2 7 4 -1.</_>
        <_>7 4 7 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 4 1 3 -1.</_>
        <_>14 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 0 3 2 -1.</_>
        <_>3 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 14 7 6 -1.</_>
        <_>10 16 7 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 0 6 2 -1.</_>
        <_>10 0 3 1 2.</_>
        <_>13 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 12 7 -1.</_>
        <_>7 4 6 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 10 6 1 -1.</_>
        <_>6 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 10 5 8 -1.</_>
        <_>4 12 5 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 3 3 3 -1.</_>
        <_>13 4 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 4 7 -1.</_>
        <_>10 4 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 4 7 -1.</_>
        <_>8 4 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 16 6 4 -1.</_>
        <_>0 16 3 2 2.</_>
        <_>3 18 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 3 4 -1.</_>
        <_>6 0 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 0 3 8 -1.</_>
        <_>17 4 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 10 3 3 -1.</_>
        <_>3 11 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 10 3 3 -1.</_>
        <_>8 11 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 0 4 2 -1.</_>
        <_>10 0 2 1 2.</_>
        <_>12 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 12 1 8 -1.</_>
        <_>9 16 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 17 4 3 -1.</_>
        <_>13 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 6 8 -1.</_>
        <_>0 2 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 6 2 12 -1.</_>
        <_>9 10 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 2 3 3 -1.</_>
        <_>13 3 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 17 3 2 -1.</_>
        <_>9 17 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 2 18 4 -1.</_>
        <_>1 2 9 2 2.</_>
        <_>10 4 9 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 9 3 2 -1.</_>
        <_>15 9 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 1 4 2 -1.</_>
        <_>10 1 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 2 4 14 -1.</_>
        <_>12 9 4 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 4 3 -1.</_>
        <_>8 14 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 13 12 3 -1.</_>
        <_>6 14 12 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 3 4 -1.</_>
        <_>9 6 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 13 4 2 -1.</_>
        <_>10 13 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 14 3 3 -1.</_>
        <_>3 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 2 10 9 -1.</_>
        <_>0 5 10 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 11 16 -1.</_>
        <_>5 4 11 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 1 9 3 -1.</_>
        <_>5 2 9 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 15 2 3 -1.</_>
        <_>14 16 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 2 3 -1.</_>
        <_>4 4 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 8 6 9 -1.</_>
        <_>17 8 3 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 1 3 -1.</_>
        <_>4 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 7 3 3 -1.</_>
        <_>9 8 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 1 3 -1.</_>
        <_>4 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 12 3 -1.</_>
        <_>11 5 6 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 1 4 1 -1.</_>
        <_>15 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 4 4 6 -1.</_>
        <_>16 7 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 7 2 3 -1.</_>
        <_>9 8 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 11 3 3 -1.</_>
        <_>13 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 13 2 3 -1.</_>
        <_>11 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 0 5 9 -1.</_>
        <_>14 3 5 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 6 1 3 -1.</_>
        <_>4 7 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 10 5 4 -1.</_>
        <_>2 11 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 9 8 3 -1.</_>
        <_>5 10 8 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 12 5 2 -1.</_>
        <_>2 13 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 12 9 -1.</_>
        <_>8 5 6 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 13 4 2 -1.</_>
        <_>14 14 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 11 2 3 -1.</_>
        <_>10 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 0 4 5 -1.</_>
        <_>11 0 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 11 1 2 -1.</_>
        <_>16 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 4 8 -1.</_>
        <_>1 0 2 4 2.</_>
        <_>3 4 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 12 1 3 -1.</_>
        <_>11 13 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 6 7 -1.</_>
        <_>7 5 2 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 6 6 -1.</_>
        <_>10 4 2 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 14 2 3 -1.</_>
        <_>3 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 3 6 -1.</_>
        <_>6 0 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 15 11 4 -1.</_>
        <_>5 17 11 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 6 8 -1.</_>
        <_>11 4 2 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 5 10 3 -1.</_>
        <_>11 5 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 18 4 2 -1.</_>
        <_>7 18 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 0 6 2 -1.</_>
        <_>7 0 3 1 2.</_>
        <_>10 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 12 2 3 -1.</_>
        <_>15 13 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 3 3 -1.</_>
        <_>9 11 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 2 3 6 -1.</_>
        <_>0 4 3 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 17 6 3 -1.</_>
        <_>2 18 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 7 14 -1.</_>
        <_>5 11 7 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 0 4 2 -1.</_>
        <_>7 0 2 1 2.</_>
        <_>9 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 10 3 1 -1.</_>
        <_>11 10 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 3 3 -1.</_>
        <_>8 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 13 8 3 -1.</_>
        <_>3 14 8 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 10 1 10 -1.</_>
        <_>3 15 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 8 3 2 -1.</_>
        <_>5 8 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 10 3 -1.</_>
        <_>9 5 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 4 7 16 -1.</_>
        <_>6 12 7 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 8 3 4 -1.</_>
        <_>10 8 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 14 2 2 -1.</_>
        <_>6 14 1 1 2.</_>
        <_>7 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 10 6 1 -1.</_>
        <_>12 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 15 3 5 -1.</_>
        <_>8 15 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 2 8 -1.</_>
        <_>8 12 1 4 2.</_>
        <_>9 16 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 7 3 5 -1.</_>
        <_>9 7 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 8 2 2 -1.</_>
        <_>14 8 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 2 3 -1.</_>
        <_>5 5 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 3 3 -1.</_>
        <_>8 5 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 11 2 3 -1.</_>
        <_>16 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 6 4 4 -1.</_>
        <_>12 6 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 14 6 6 -1.</_>
        <_>14 14 3 3 2.</_>
        <_>17 17 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 4 2 6 -1.</_>
        <_>0 6 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 5 3 3 -1.</_>
        <_>11 5 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 11 3 3 -1.</_>
        <_>2 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 6 1 14 -1.</_>
        <_>16 13 1 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 8 19 3 -1.</_>
        <_>0 9 19 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 5 4 3 -1.</_>
        <_>13 6 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 4 7 -1.</_>
        <_>2 0 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 4 12 -1.</_>
        <_>2 0 2 12 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 3 5 -1.</_>
        <_>10 4 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 1 3 4 -1.</_>
        <_>10 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 5 2 3 -1.</_>
        <_>14 6 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 8 6 12 -1.</_>
        <_>14 8 3 6 2.</_>
        <_>17 14 3 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 12 4 8 -1.</_>
        <_>2 12 2 4 2.</_>
        <_>4 16 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 14 3 3 -1.</_>
        <_>14 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 4 13 4 -1.</_>
        <_>0 5 13 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 2 16 12 -1.</_>
        <_>1 2 8 6 2.</_>
        <_>9 8 8 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 6 3 2 -1.</_>
        <_>7 6 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 14 2 2 -1.</_>
        <_>6 14 1 1 2.</_>
        <_>7 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 0 4 2 -1.</_>
        <_>12 0 2 1 2.</_>
        <_>14 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 12 2 8 -1.</_>
        <_>11 16 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 3 6 5 -1.</_>
        <_>8 3 2 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 12 2 8 -1.</_>
        <_>10 12 1 4 2.</_>
        <_>11 16 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 3 6 8 -1.</_>
        <_>11 3 3 4 2.</_>
        <_>14 7 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 4 3 -1.</_>
        <_>8 15 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 14 3 3 -1.</_>
        <_>10 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 14 2 2 -1.</_>
        <_>3 15 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 11 3 1 -1.</_>
        <_>8 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 4 10 8 -1.</_>
        <_>1 8 10 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 16 5 3 -1.</_>
        <_>14 17 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 1 4 1 -1.</_>
        <_>13 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 19 14 1 -1.</_>
        <_>8 19 7 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 10 6 9 -1.</_>
        <_>10 13 6 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 3 5 -1.</_>
        <_>9 13 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 8 2 2 -1.</_>
        <_>14 8 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 10 3 4 -1.</_>
        <_>16 11 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 12 2 8 -1.</_>
        <_>16 16 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 3 7 4 -1.</_>
        <_>11 5 7 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 12 6 8 -1.</_>
        <_>12 12 3 4 2.</_>
        <_>15 16 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 14 2 2 -1.</_>
        <_>12 14 1 1 2.</_>
        <_>13 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 0 2 2 -1.</_>
        <_>16 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 8 3 2 -1.</_>
        <_>4 8 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 6 3 3 -1.</_>
        <_>8 7 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 14 2 2 -1.</_>
        <_>12 14 1 1 2.</_>
        <_>13 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 15 3 3 -1.</_>
        <_>3 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 7 3 12 -1.</_>
        <_>3 7 1 12 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 12 2 2 -1.</_>
        <_>9 13 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 0 12 2 -1.</_>
        <_>14 0 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 2 3 -1.</_>
        <_>8 13 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 2 3 3 -1.</_>
        <_>13 2 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 16 2 2 -1.</_>
        <_>6 16 1 1 2.</_>
        <_>7 17 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 3 5 -1.</_>
        <_>6 5 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 1 3 5 -1.</_>
        <_>14 1 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 1 4 1 -1.</_>
        <_>17 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 6 2 -1.</_>
        <_>0 1 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 14 4 6 -1.</_>
        <_>4 16 4 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 6 2 3 -1.</_>
        <_>14 7 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 6 2 3 -1.</_>
        <_>8 7 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 2 8 -1.</_>
        <_>0 0 1 4 2.</_>
        <_>1 4 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 11 2 2 -1.</_>
        <_>6 11 1 1 2.</_>
        <_>7 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 15 4 3 -1.</_>
        <_>8 16 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 7 10 6 -1.</_>
        <_>6 7 5 3 2.</_>
        <_>11 10 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 2 18 4 -1.</_>
        <_>1 2 9 2 2.</_>
        <_>10 4 9 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 16 6 3 -1.</_>
        <_>1 17 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 7 9 2 -1.</_>
        <_>9 8 9 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 6 2 -1.</_>
        <_>7 0 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 16 2 2 -1.</_>
        <_>9 17 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 16 4 -1.</_>
        <_>6 0 8 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 3 12 9 -1.</_>
        <_>5 6 12 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 2 3 4 -1.</_>
        <_>6 2 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 4 2 2 -1.</_>
        <_>2 4 1 1 2.</_>
        <_>3 5 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 14 1 6 -1.</_>
        <_>3 17 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 12 2 8 -1.</_>
        <_>9 12 1 4 2.</_>
        <_>10 16 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 8 2 4 -1.</_>
        <_>17 9 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 5 3 4 -1.</_>
        <_>8 5 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 5 2 2 -1.</_>
        <_>6 5 1 1 2.</_>
        <_>7 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 10 2 2 -1.</_>
        <_>10 10 1 1 2.</_>
        <_>11 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 2 3 -1.</_>
        <_>10 5 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 1 2 -1.</_>
        <_>0 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 6 3 2 -1.</_>
        <_>9 6 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 10 2 3 -1.</_>
        <_>16 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 1 3 -1.</_>
        <_>5 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 13 3 7 -1.</_>
        <_>11 13 1 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 13 4 2 -1.</_>
        <_>3 14 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 13 3 3 -1.</_>
        <_>2 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 13 2 3 -1.</_>
        <_>9 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 12 4 -1.</_>
        <_>8 5 12 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 11 2 2 -1.</_>
        <_>6 11 1 1 2.</_>
        <_>7 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 3 3 -1.</_>
        <_>9 12 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 18 9 -1.</_>
        <_>7 3 6 3 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 1 3 4 -1.</_>
        <_>8 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 4 3 -1.</_>
        <_>8 6 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 6 4 2 -1.</_>
        <_>3 7 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 2 12 13 -1.</_>
        <_>7 2 6 13 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 18 2 2 -1.</_>
        <_>19 18 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 3 8 6 -1.</_>
        <_>9 3 4 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 4 3 2 -1.</_>
        <_>0 5 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 2 20 -1.</_>
        <_>0 0 1 10 2.</_>
        <_>1 10 1 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 10 2 2 -1.</_>
        <_>10 10 1 1 2.</_>
        <_>11 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 1 3 5 -1.</_>
        <_>4 1 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 6 6 -1.</_>
        <_>10 13 2 2 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 11 2 2 -1.</_>
        <_>7 11 1 1 2.</_>
        <_>8 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 14 12 -1.</_>
        <_>4 3 7 6 2.</_>
        <_>11 9 7 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 10 3 -1.</_>
        <_>10 5 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 4 2 -1.</_>
        <_>6 0 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 12 4 -1.</_>
        <_>7 0 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 1 4 2 -1.</_>
        <_>4 2 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 5 2 3 -1.</_>
        <_>10 6 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 2 3 3 -1.</_>
        <_>5 3 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 3 9 10 -1.</_>
        <_>6 8 9 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 0 2 3 -1.</_>
        <_>16 1 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 4 1 3 -1.</_>
        <_>14 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 13 10 7 -1.</_>
        <_>11 13 5 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 4 4 3 -1.</_>
        <_>12 5 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 10 2 2 -1.</_>
        <_>16 11 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 6 4 14 -1.</_>
        <_>7 6 2 14 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 1 4 1 -1.</_>
        <_>9 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 3 8 -1.</_>
        <_>5 9 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 0 2 2 -1.</_>
        <_>18 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 13 2 3 -1.</_>
        <_>15 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 11 4 3 -1.</_>
        <_>7 12 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 14 4 6 -1.</_>
        <_>13 14 2 3 2.</_>
        <_>15 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 14 2 2 -1.</_>
        <_>11 14 1 1 2.</_>
        <_>12 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 12 3 2 -1.</_>
        <_>13 13 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>19 0 1 2 -1.</_>
        <_>19 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 10 9 6 -1.</_>
        <_>8 12 3 2 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 8 12 3 -1.</_>
        <_>10 9 4 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 19 15 1 -1.</_>
        <_>10 19 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 4 4 8 -1.</_>
        <_>7 4 2 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 16 17 4 -1.</_>
        <_>1 18 17 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 18 3 2 -1.</_>
        <_>14 19 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 9 1 2 -1.</_>
        <_>1 10 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 2 3 3 -1.</_>
        <_>5 2 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 2 3 -1.</_>
        <_>3 0 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 16 6 4 -1.</_>
        <_>3 16 3 2 2.</_>
        <_>6 18 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 1 3 4 -1.</_>
        <_>7 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 3 3 5 -1.</_>
        <_>7 3 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 2 3 -1.</_>
        <_>9 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 8 10 -1.</_>
        <_>8 0 4 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 6 4 8 -1.</_>
        <_>13 8 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 9 9 2 -1.</_>
        <_>3 9 3 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 12 7 3 -1.</_>
        <_>7 13 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 1 9 6 -1.</_>
        <_>6 4 9 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 0 4 11 -1.</_>
        <_>18 0 2 11 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 1 3 -1.</_>
        <_>5 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 16 2 3 -1.</_>
        <_>9 17 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 3 2 5 -1.</_>
        <_>11 3 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 4 5 -1.</_>
        <_>2 0 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 9 4 6 -1.</_>
        <_>5 12 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 1 3 10 -1.</_>
        <_>1 6 3 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 9 2 3 -1.</_>
        <_>9 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 15 4 3 -1.</_>
        <_>8 16 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 14 6 4 -1.</_>
        <_>12 14 3 2 2.</_>
        <_>15 16 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 2 4 16 -1.</_>
        <_>2 2 2 16 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 14 7 3 -1.</_>
        <_>5 15 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 10 4 1 -1.</_>
        <_>14 10 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 1 4 8 -1.</_>
        <_>14 1 2 4 2.</_>
        <_>16 5 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 4 14 12 -1.</_>
        <_>3 4 7 6 2.</_>
        <_>10 10 7 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 3 12 10 -1.</_>
        <_>6 8 12 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 8 2 8 -1.</_>
        <_>8 10 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 12 1 8 -1.</_>
        <_>11 16 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 18 4 2 -1.</_>
        <_>4 19 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 13 2 3 -1.</_>
        <_>9 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 5 6 15 -1.</_>
        <_>17 5 3 15 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 9 12 8 -1.</_>
        <_>4 9 6 4 2.</_>
        <_>10 13 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 2 3 -1.</_>
        <_>4 5 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 20 19 -1.</_>
        <_>5 0 10 19 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 10 7 9 -1.</_>
        <_>11 13 7 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 6 12 4 -1.</_>
        <_>8 6 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 9 16 -1.</_>
        <_>6 4 9 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 4 6 7 -1.</_>
        <_>8 4 2 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 3 3 -1.</_>
        <_>9 11 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 3 6 8 -1.</_>
        <_>10 3 2 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 11 6 3 -1.</_>
        <_>13 11 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 11 3 4 -1.</_>
        <_>2 12 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 0 6 3 -1.</_>
        <_>9 1 2 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 7 7 2 -1.</_>
        <_>3 8 7 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 1 3 8 -1.</_>
        <_>1 3 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 4 3 -1.</_>
        <_>4 4 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 3 3 4 -1.</_>
        <_>17 4 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 10 6 1 -1.</_>
        <_>7 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 12 3 -1.</_>
        <_>8 6 4 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 19 12 1 -1.</_>
        <_>7 19 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 10 2 3 -1.</_>
        <_>14 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 1 8 2 -1.</_>
        <_>11 2 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 11 7 3 -1.</_>
        <_>6 12 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 12 2 3 -1.</_>
        <_>15 13 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 4 4 -1.</_>
        <_>8 5 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 2 3 -1.</_>
        <_>9 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 1 6 -1.</_>
        <_>8 17 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 4 2 -1.</_>
        <_>4 0 2 1 2.</_>
        <_>6 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 8 3 2 -1.</_>
        <_>8 9 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 17 16 3 -1.</_>
        <_>8 17 8 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 2 2 3 -1.</_>
        <_>13 3 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 2 4 3 -1.</_>
        <_>12 3 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 7 3 4 -1.</_>
        <_>10 7 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 2 4 1 -1.</_>
        <_>8 2 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 2 4 -1.</_>
        <_>10 4 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 5 12 -1.</_>
        <_>5 11 5 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 3 6 9 -1.</_>
        <_>11 3 2 9 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 12 3 3 -1.</_>
        <_>3 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 2 3 2 -1.</_>
        <_>8 2 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 12 2 6 -1.</_>
        <_>16 12 1 3 2.</_>
        <_>17 15 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 11 3 6 -1.</_>
        <_>5 14 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 1 4 9 -1.</_>
        <_>13 1 2 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 5 1 3 -1.</_>
        <_>14 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 15 2 2 -1.</_>
        <_>5 15 1 1 2.</_>
        <_>6 16 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 12 1 3 -1.</_>
        <_>7 13 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 6 1 2 -1.</_>
        <_>14 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 4 1 3 -1.</_>
        <_>14 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 16 4 3 -1.</_>
        <_>13 17 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 16 7 4 -1.</_>
        <_>1 17 7 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 12 1 2 -1.</_>
        <_>4 13 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 15 2 3 -1.</_>
        <_>9 16 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 16 4 3 -1.</_>
        <_>12 17 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 0 1 2 -1.</_>
        <_>14 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 1 4 4 -1.</_>
        <_>11 1 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 12 10 -1.</_>
        <_>7 3 6 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 1 20 4 -1.</_>
        <_>5 1 10 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 4 1 -1.</_>
        <_>4 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 4 7 -1.</_>
        <_>9 4 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 2 3 -1.</_>
        <_>9 5 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 11 2 3 -1.</_>
        <_>15 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 9 2 4 -1.</_>
        <_>1 10 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 3 4 3 -1.</_>
        <_>12 4 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 5 2 2 -1.</_>
        <_>18 6 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 13 10 3 -1.</_>
        <_>4 14 10 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 8 2 2 -1.</_>
        <_>5 8 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 14 5 2 -1.</_>
        <_>7 15 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 0 8 2 -1.</_>
        <_>7 0 4 1 2.</_>
        <_>11 1 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 10 3 -1.</_>
        <_>9 5 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 0 2 1 -1.</_>
        <_>16 0 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 8 3 4 -1.</_>
        <_>4 8 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 6 2 2 -1.</_>
        <_>4 6 1 1 2.</_>
        <_>5 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 11 3 1 -1.</_>
        <_>8 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 3 3 -1.</_>
        <_>8 5 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 14 6 6 -1.</_>
        <_>14 14 3 3 2.</_>
        <_>17 17 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 3 6 -1.</_>
        <_>8 15 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 14 1 3 -1.</_>
        <_>11 15 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 13 2 3 -1.</_>
        <_>14 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 2 2 18 -1.</_>
        <_>7 2 1 18 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 0 2 9 -1.</_>
        <_>19 0 1 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 1 3 4 -1.</_>
        <_>13 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 15 3 3 -1.</_>
        <_>4 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 2 4 6 -1.</_>
        <_>17 2 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 14 2 2 -1.</_>
        <_>6 14 1 1 2.</_>
        <_>7 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 14 6 6 -1.</_>
        <_>1 14 3 3 2.</_>
        <_>4 17 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 17 3 3 -1.</_>
        <_>11 17 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 3 1 3 -1.</_>
        <_>5 4 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 8 8 4 -1.</_>
        <_>7 9 8 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 8 8 -1.</_>
        <_>0 2 8 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 6 3 4 -1.</_>
        <_>8 7 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 18 12 2 -1.</_>
        <_>13 18 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 16 3 2 -1.</_>
        <_>10 16 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 15 2 2 -1.</_>
        <_>11 15 1 1 2.</_>
        <_>12 16 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 6 2 2 -1.</_>
        <_>3 6 1 1 2.</_>
        <_>4 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 15 5 4 -1.</_>
        <_>14 17 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 3 6 -1.</_>
        <_>9 4 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 4 9 6 -1.</_>
        <_>11 6 9 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 16 20 -1.</_>
        <_>9 0 8 20 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 10 3 3 -1.</_>
        <_>8 11 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 10 4 3 -1.</_>
        <_>8 11 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 16 3 3 -1.</_>
        <_>4 17 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 14 3 4 -1.</_>
        <_>14 15 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 16 3 3 -1.</_>
        <_>9 16 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 4 5 3 -1.</_>
        <_>3 5 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 4 6 -1.</_>
        <_>4 2 4 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 2 3 4 -1.</_>
        <_>5 2 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 3 3 8 -1.</_>
        <_>11 3 1 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 9 3 2 -1.</_>
        <_>0 10 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 7 4 4 -1.</_>
        <_>7 7 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 7 6 6 -1.</_>
        <_>6 7 3 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 11 2 3 -1.</_>
        <_>3 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 12 4 4 -1.</_>
        <_>12 14 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 13 2 3 -1.</_>
        <_>11 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 3 3 -1.</_>
        <_>9 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 12 2 4 -1.</_>
        <_>13 14 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 13 3 2 -1.</_>
        <_>10 13 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 0 3 5 -1.</_>
        <_>10 0 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 12 6 6 -1.</_>
        <_>10 14 6 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 11 3 3 -1.</_>
        <_>3 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 8 15 3 -1.</_>
        <_>10 9 5 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 5 2 8 -1.</_>
        <_>3 5 1 4 2.</_>
        <_>4 9 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 2 3 3 -1.</_>
        <_>17 3 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 10 4 10 -1.</_>
        <_>1 10 2 5 2.</_>
        <_>3 15 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 3 3 -1.</_>
        <_>10 5 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 11 2 2 -1.</_>
        <_>11 11 1 1 2.</_>
        <_>12 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 6 2 2 -1.</_>
        <_>14 6 1 1 2.</_>
        <_>15 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 1 4 1 -1.</_>
        <_>6 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 12 3 -1.</_>
        <_>10 5 6 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 7 2 3 -1.</_>
        <_>10 8 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 16 3 4 -1.</_>
        <_>8 16 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 16 2 -1.</_>
        <_>5 0 8 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 11 1 3 -1.</_>
        <_>11 12 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 12 4 8 -1.</_>
        <_>3 12 2 4 2.</_>
        <_>5 16 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 7 4 4 -1.</_>
        <_>8 7 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 3 6 9 -1.</_>
        <_>8 3 2 9 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 10 4 10 -1.</_>
        <_>15 10 2 5 2.</_>
        <_>17 15 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 0 4 1 -1.</_>
        <_>8 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 13 3 5 -1.</_>
        <_>11 13 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 11 2 2 -1.</_>
        <_>4 12 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 7 16 4 -1.</_>
        <_>8 7 8 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 0 4 2 -1.</_>
        <_>14 0 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 2 4 -1.</_>
        <_>9 6 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 3 9 12 -1.</_>
        <_>6 9 9 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 10 5 4 -1.</_>
        <_>11 12 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 3 2 4 -1.</_>
        <_>6 5 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 1 20 4 -1.</_>
        <_>0 1 10 2 2.</_>
        <_>10 3 10 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 9 3 3 -1.</_>
        <_>16 10 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 0 10 3 -1.</_>
        <_>8 0 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 10 2 2 -1.</_>
        <_>11 10 1 1 2.</_>
        <_>12 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 2 7 3 -1.</_>
        <_>3 3 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 7 2 -1.</_>
        <_>0 1 7 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 14 4 3 -1.</_>
        <_>1 15 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 9 1 2 -1.</_>
        <_>18 10 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 5 1 2 -1.</_>
        <_>14 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 1 2 -1.</_>
        <_>1 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 6 3 1 -1.</_>
        <_>12 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 10 4 1 -1.</_>
        <_>7 10 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 0 4 2 -1.</_>
        <_>8 0 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 15 3 4 -1.</_>
        <_>2 17 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 3 4 4 -1.</_>
        <_>13 3 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 6 2 14 -1.</_>
        <_>16 13 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 10 2 1 -1.</_>
        <_>12 10 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 4 2 10 -1.</_>
        <_>14 4 1 5 2.</_>
        <_>15 9 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 5 1 3 -1.</_>
        <_>15 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 14 4 6 -1.</_>
        <_>3 14 2 3 2.</_>
        <_>5 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 3 3 6 -1.</_>
        <_>1 5 3 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 10 3 1 -1.</_>
        <_>12 10 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 18 6 -1.</_>
        <_>8 2 6 2 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 2 2 6 -1.</_>
        <_>0 5 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 17 6 3 -1.</_>
        <_>7 18 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 5 10 3 -1.</_>
        <_>11 5 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 4 10 16 -1.</_>
        <_>0 8 10 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 12 1 8 -1.</_>
        <_>11 16 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 1 4 2 -1.</_>
        <_>7 1 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 7 4 2 -1.</_>
        <_>7 8 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 17 2 3 -1.</_>
        <_>9 18 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 4 5 -1.</_>
        <_>9 4 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 10 8 4 -1.</_>
        <_>0 12 8 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 9 6 2 -1.</_>
        <_>6 9 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 3 6 -1.</_>
        <_>8 4 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 1 3 -1.</_>
        <_>8 14 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 3 3 3 -1.</_>
        <_>10 4 1 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>19 0 1 2 -1.</_>
        <_>19 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 1 3 -1.</_>
        <_>9 15 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 10 4 9 -1.</_>
        <_>6 13 4 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 3 4 8 -1.</_>
        <_>13 3 2 4 2.</_>
        <_>15 7 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 0 2 10 -1.</_>
        <_>17 0 1 5 2.</_>
        <_>18 5 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 2 3 3 -1.</_>
        <_>14 2 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 13 3 3 -1.</_>
        <_>7 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 14 3 3 -1.</_>
        <_>16 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 15 5 4 -1.</_>
        <_>3 16 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 13 1 2 -1.</_>
        <_>16 14 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 11 2 2 -1.</_>
        <_>10 11 1 1 2.</_>
        <_>11 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 2 10 -1.</_>
        <_>0 0 1 5 2.</_>
        <_>1 5 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 13 4 3 -1.</_>
        <_>1 14 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 6 3 -1.</_>
        <_>8 15 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 2 6 -1.</_>
        <_>9 14 1 3 2.</_>
        <_>10 17 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 18 9 -1.</_>
        <_>7 3 6 3 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 14 2 3 -1.</_>
        <_>15 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 15 12 5 -1.</_>
        <_>12 15 6 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 6 3 3 -1.</_>
        <_>9 7 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 6 2 2 -1.</_>
        <_>15 6 1 1 2.</_>
        <_>16 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 8 2 2 -1.</_>
        <_>15 8 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 5 4 3 -1.</_>
        <_>3 6 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 10 1 2 -1.</_>
        <_>2 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 5 8 11 -1.</_>
        <_>5 5 4 11 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 0 2 2 -1.</_>
        <_>18 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 3 4 6 -1.</_>
        <_>16 5 4 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 11 4 4 -1.</_>
        <_>8 11 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 2 2 -1.</_>
        <_>9 10 1 1 2.</_>
        <_>10 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 6 6 -1.</_>
        <_>0 0 3 3 2.</_>
        <_>3 3 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 17 4 2 -1.</_>
        <_>10 17 2 1 2.</_>
        <_>12 18 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 2 2 -1.</_>
        <_>5 5 1 1 2.</_>
        <_>6 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 9 6 2 -1.</_>
        <_>8 9 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 0 2 8 -1.</_>
        <_>17 0 1 4 2.</_>
        <_>18 4 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 10 2 3 -1.</_>
        <_>1 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 15 8 2 -1.</_>
        <_>5 15 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 2 3 2 -1.</_>
        <_>7 2 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 4 3 -1.</_>
        <_>5 4 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 6 2 -1.</_>
        <_>4 0 3 1 2.</_>
        <_>7 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 3 3 -1.</_>
        <_>9 11 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 6 1 -1.</_>
        <_>3 0 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 7 4 6 -1.</_>
        <_>3 7 2 3 2.</_>
        <_>5 10 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 13 6 4 -1.</_>
        <_>5 14 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 8 14 6 -1.</_>
        <_>5 8 7 3 2.</_>
        <_>12 11 7 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 11 1 2 -1.</_>
        <_>14 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 3 7 6 -1.</_>
        <_>13 5 7 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 7 3 4 -1.</_>
        <_>14 8 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 6 3 3 -1.</_>
        <_>9 7 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 12 6 1 -1.</_>
        <_>9 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 4 4 -1.</_>
        <_>6 5 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 8 8 -1.</_>
        <_>8 0 4 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 9 9 3 -1.</_>
        <_>14 9 3 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 13 6 -1.</_>
        <_>4 5 13 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 13 7 3 -1.</_>
        <_>6 14 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 2 6 1 -1.</_>
        <_>3 2 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 3 3 -1.</_>
        <_>4 5 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 9 4 3 -1.</_>
        <_>8 10 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 1 8 -1.</_>
        <_>4 8 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 14 6 3 -1.</_>
        <_>7 15 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 6 12 -1.</_>
        <_>9 4 2 12 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 17 7 3 -1.</_>
        <_>6 18 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 9 3 6 -1.</_>
        <_>12 12 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 0 4 1 -1.</_>
        <_>17 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 13 4 6 -1.</_>
        <_>7 16 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 9 1 8 -1.</_>
        <_>4 13 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 8 1 8 -1.</_>
        <_>10 10 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 12 1 3 -1.</_>
        <_>12 13 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 7 16 -1.</_>
        <_>7 12 7 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 10 4 3 -1.</_>
        <_>8 11 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 14 4 6 -1.</_>
        <_>4 14 2 3 2.</_>
        <_>6 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 2 4 4 -1.</_>
        <_>6 4 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 12 6 -1.</_>
        <_>7 4 6 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 4 1 3 -1.</_>
        <_>15 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 15 16 -1.</_>
        <_>2 4 15 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 2 20 18 -1.</_>
        <_>5 2 10 18 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 3 2 3 -1.</_>
        <_>14 4 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 0 4 2 -1.</_>
        <_>10 0 2 1 2.</_>
        <_>12 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 12 3 3 -1.</_>
        <_>14 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 1 4 10 -1.</_>
        <_>13 1 2 5 2.</_>
        <_>15 6 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 3 2 3 -1.</_>
        <_>13 4 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 4 8 -1.</_>
        <_>10 4 2 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 6 4 -1.</_>
        <_>10 4 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 3 2 3 -1.</_>
        <_>5 4 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 8 10 4 -1.</_>
        <_>5 9 10 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 0 2 2 -1.</_>
        <_>15 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 10 6 1 -1.</_>
        <_>7 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 8 8 12 -1.</_>
        <_>9 8 4 6 2.</_>
        <_>13 14 4 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 9 6 4 -1.</_>
        <_>14 9 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 1 5 6 -1.</_>
        <_>15 3 5 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 4 4 6 -1.</_>
        <_>16 7 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 12 10 -1.</_>
        <_>7 3 6 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 1 5 6 -1.</_>
        <_>0 3 5 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 12 3 3 -1.</_>
        <_>3 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 11 2 2 -1.</_>
        <_>10 12 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 8 10 6 -1.</_>
        <_>6 8 5 3 2.</_>
        <_>11 11 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 12 5 4 -1.</_>
        <_>2 13 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 4 6 -1.</_>
        <_>6 0 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 2 4 3 -1.</_>
        <_>12 3 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 4 2 4 -1.</_>
        <_>0 5 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 1 4 1 -1.</_>
        <_>10 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 2 3 -1.</_>
        <_>10 5 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 6 7 -1.</_>
        <_>11 4 2 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 0 2 8 -1.</_>
        <_>19 0 1 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 0 4 19 -1.</_>
        <_>18 0 2 19 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 9 6 5 -1.</_>
        <_>6 9 3 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 6 12 10 -1.</_>
        <_>3 6 6 5 2.</_>
        <_>9 11 6 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 0 3 6 -1.</_>
        <_>8 0 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 2 3 -1.</_>
        <_>9 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 11 5 3 -1.</_>
        <_>7 12 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 17 3 3 -1.</_>
        <_>10 17 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 16 11 4 -1.</_>
        <_>4 18 11 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 3 3 -1.</_>
        <_>9 6 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 15 1 3 -1.</_>
        <_>9 16 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 11 16 -1.</_>
        <_>9 8 11 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 0 8 8 -1.</_>
        <_>12 2 8 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 1 3 -1.</_>
        <_>8 15 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 15 9 4 -1.</_>
        <_>8 17 9 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 3 9 10 -1.</_>
        <_>8 8 9 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 0 3 8 -1.</_>
        <_>11 4 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 1 20 4 -1.</_>
        <_>0 1 10 2 2.</_>
        <_>10 3 10 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 2 3 3 -1.</_>
        <_>5 3 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 7 4 3 -1.</_>
        <_>8 8 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 6 4 3 -1.</_>
        <_>8 7 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 3 4 -1.</_>
        <_>9 6 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 13 2 3 -1.</_>
        <_>11 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 13 4 3 -1.</_>
        <_>9 14 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 17 3 2 -1.</_>
        <_>9 17 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 11 3 4 -1.</_>
        <_>13 12 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 9 3 2 -1.</_>
        <_>9 9 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 6 2 2 -1.</_>
        <_>11 6 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 8 2 2 -1.</_>
        <_>10 9 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 18 8 2 -1.</_>
        <_>9 18 4 1 2.</_>
        <_>13 19 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 1 3 5 -1.</_>
        <_>12 1 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 11 4 3 -1.</_>
        <_>14 12 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 3 3 -1.</_>
        <_>9 5 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 9 4 2 -1.</_>
        <_>11 9 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 7 3 4 -1.</_>
        <_>10 7 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 2 2 12 -1.</_>
        <_>1 5 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 6 4 14 -1.</_>
        <_>13 6 2 14 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 2 10 -1.</_>
        <_>1 0 1 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 9 2 2 -1.</_>
        <_>3 9 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 19 14 1 -1.</_>
        <_>13 19 7 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 17 4 3 -1.</_>
        <_>13 18 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 5 3 3 -1.</_>
        <_>8 5 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 19 10 1 -1.</_>
        <_>5 19 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 10 3 -1.</_>
        <_>10 5 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 18 2 2 -1.</_>
        <_>13 19 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 13 1 6 -1.</_>
        <_>3 16 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 10 5 9 -1.</_>
        <_>4 13 5 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 3 2 -1.</_>
        <_>1 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 14 2 2 -1.</_>
        <_>12 14 1 1 2.</_>
        <_>13 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 2 4 7 -1.</_>
        <_>1 2 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 5 5 3 -1.</_>
        <_>12 6 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 1 3 2 -1.</_>
        <_>13 1 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 8 12 6 -1.</_>
        <_>2 8 6 3 2.</_>
        <_>8 11 6 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 11 3 3 -1.</_>
        <_>3 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 15 3 3 -1.</_>
        <_>9 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 11 7 2 -1.</_>
        <_>13 12 7 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 9 3 3 -1.</_>
        <_>15 10 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 10 1 3 -1.</_>
        <_>10 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 0 10 4 -1.</_>
        <_>13 0 5 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 3 4 4 -1.</_>
        <_>0 4 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 2 3 -1.</_>
        <_>9 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 16 3 3 -1.</_>
        <_>13 17 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 3 6 -1.</_>
        <_>9 12 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 16 4 3 -1.</_>
        <_>8 17 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 1 2 2 -1.</_>
        <_>4 1 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 12 1 6 -1.</_>
        <_>9 15 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 10 4 3 -1.</_>
        <_>3 11 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 12 2 3 -1.</_>
        <_>7 13 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 4 2 -1.</_>
        <_>5 0 2 1 2.</_>
        <_>7 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 2 2 -1.</_>
        <_>4 5 1 1 2.</_>
        <_>5 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 5 3 -1.</_>
        <_>8 13 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 9 3 2 -1.</_>
        <_>4 9 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 10 2 2 -1.</_>
        <_>6 10 1 1 2.</_>
        <_>7 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 7 5 4 -1.</_>
        <_>12 8 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 0 2 2 -1.</_>
        <_>12 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 12 2 2 -1.</_>
        <_>15 13 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 14 4 2 -1.</_>
        <_>2 15 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 0 4 1 -1.</_>
        <_>9 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 0 3 4 -1.</_>
        <_>9 0 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 4 3 3 -1.</_>
        <_>13 5 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 2 2 -1.</_>
        <_>5 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 15 2 3 -1.</_>
        <_>14 16 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 14 4 6 -1.</_>
        <_>15 14 2 3 2.</_>
        <_>17 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 12 3 -1.</_>
        <_>5 1 12 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 14 6 -1.</_>
        <_>6 0 7 3 2.</_>
        <_>13 3 7 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 7 4 -1.</_>
        <_>8 6 7 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 3 6 17 -1.</_>
        <_>3 3 3 17 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 6 2 2 -1.</_>
        <_>3 6 1 1 2.</_>
        <_>4 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 0 6 9 -1.</_>
        <_>17 0 3 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 4 2 -1.</_>
        <_>5 4 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 10 3 1 -1.</_>
        <_>8 10 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 14 3 3 -1.</_>
        <_>14 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 10 3 1 -1.</_>
        <_>8 10 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 5 12 -1.</_>
        <_>4 9 5 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 12 3 4 -1.</_>
        <_>10 12 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 17 12 3 -1.</_>
        <_>9 17 6 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 3 3 -1.</_>
        <_>4 6 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 3 3 2 -1.</_>
        <_>0 4 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 3 3 -1.</_>
        <_>8 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 12 2 8 -1.</_>
        <_>10 12 1 4 2.</_>
        <_>11 16 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 4 2 6 -1.</_>
        <_>6 6 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 6 7 -1.</_>
        <_>7 4 2 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 4 3 -1.</_>
        <_>9 5 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 7 2 8 -1.</_>
        <_>9 9 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 5 10 2 -1.</_>
        <_>11 5 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 0 4 6 -1.</_>
        <_>18 0 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 0 2 9 -1.</_>
        <_>19 0 1 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 1 3 4 -1.</_>
        <_>11 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 3 3 2 -1.</_>
        <_>13 3 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 1 8 -1.</_>
        <_>8 16 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 6 4 3 -1.</_>
        <_>13 7 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 15 2 2 -1.</_>
        <_>13 15 1 1 2.</_>
        <_>14 16 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 10 6 10 -1.</_>
        <_>0 10 3 5 2.</_>
        <_>3 15 3 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 9 3 2 -1.</_>
        <_>4 9 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 4 3 4 -1.</_>
        <_>17 5 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 6 8 6 -1.</_>
        <_>0 6 4 3 2.</_>
        <_>4 9 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 12 1 8 -1.</_>
        <_>17 16 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 13 4 4 -1.</_>
        <_>2 14 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 10 2 3 -1.</_>
        <_>2 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 13 1 3 -1.</_>
        <_>7 14 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 8 1 10 -1.</_>
        <_>2 13 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 4 7 14 -1.</_>
        <_>6 11 7 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 0 2 2 -1.</_>
        <_>13 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 6 2 2 -1.</_>
        <_>16 6 1 1 2.</_>
        <_>17 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 3 10 6 -1.</_>
        <_>0 5 10 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 11 1 2 -1.</_>
        <_>15 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 8 1 12 -1.</_>
        <_>15 14 1 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 15 2 2 -1.</_>
        <_>11 15 1 1 2.</_>
        <_>12 16 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 16 3 -1.</_>
        <_>4 0 8 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 6 8 -1.</_>
        <_>11 4 2 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 3 4 5 -1.</_>
        <_>10 3 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 4 7 -1.</_>
        <_>2 0 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 15 2 3 -1.</_>
        <_>10 16 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 11 3 6 -1.</_>
        <_>6 14 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 10 4 9 -1.</_>
        <_>10 13 4 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 14 4 2 -1.</_>
        <_>13 15 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 15 2 2 -1.</_>
        <_>12 15 1 1 2.</_>
        <_>13 16 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 6 2 2 -1.</_>
        <_>3 6 1 1 2.</_>
        <_>4 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 3 16 12 -1.</_>
        <_>2 3 8 6 2.</_>
        <_>10 9 8 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 8 3 2 -1.</_>
        <_>15 8 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 16 8 2 -1.</_>
        <_>1 17 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 0 10 2 -1.</_>
        <_>15 0 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 0 4 1 -1.</_>
        <_>15 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 7 5 2 -1.</_>
        <_>10 8 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 0 5 2 -1.</_>
        <_>15 1 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 11 3 1 -1.</_>
        <_>7 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 2 4 3 -1.</_>
        <_>4 3 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 17 4 3 -1.</_>
        <_>4 18 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 2 3 4 -1.</_>
        <_>13 2 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 12 1 8 -1.</_>
        <_>11 16 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 6 10 2 -1.</_>
        <_>10 6 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 13 2 3 -1.</_>
        <_>7 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 16 5 3 -1.</_>
        <_>1 17 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 3 4 5 -1.</_>
        <_>10 3 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 3 3 -1.</_>
        <_>8 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 0 2 2 -1.</_>
        <_>17 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 5 2 2 -1.</_>
        <_>13 5 1 1 2.</_>
        <_>14 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 1 4 10 -1.</_>
        <_>3 1 2 5 2.</_>
        <_>5 6 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 4 3 -1.</_>
        <_>8 6 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 2 3 4 -1.</_>
        <_>15 2 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 2 4 8 -1.</_>
        <_>4 2 2 4 2.</_>
        <_>6 6 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 12 2 3 -1.</_>
        <_>2 13 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 7 4 3 -1.</_>
        <_>7 8 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 10 2 2 -1.</_>
        <_>7 10 1 1 2.</_>
        <_>8 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 6 2 -1.</_>
        <_>6 0 3 1 2.</_>
        <_>9 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 2 3 -1.</_>
        <_>9 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 10 1 3 -1.</_>
        <_>15 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 10 2 2 -1.</_>
        <_>12 10 1 1 2.</_>
        <_>13 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 13 2 4 -1.</_>
        <_>1 13 1 2 2.</_>
        <_>2 15 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 5 4 8 -1.</_>
        <_>14 5 2 4 2.</_>
        <_>16 9 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 9 2 3 -1.</_>
        <_>2 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 4 1 -1.</_>
        <_>6 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 12 6 8 -1.</_>
        <_>1 12 3 4 2.</_>
        <_>4 16 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 16 2 2 -1.</_>
        <_>1 16 1 1 2.</_>
        <_>2 17 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 14 2 4 -1.</_>
        <_>15 14 1 2 2.</_>
        <_>16 16 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 10 4 1 -1.</_>
        <_>12 10 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 5 12 3 -1.</_>
        <_>11 5 4 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 16 4 2 -1.</_>
        <_>12 17 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 2 3 3 -1.</_>
        <_>7 2 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 15 4 2 -1.</_>
        <_>11 15 2 1 2.</_>
        <_>13 16 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 2 8 -1.</_>
        <_>9 11 1 4 2.</_>
        <_>10 15 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 12 2 3 -1.</_>
        <_>10 13 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 1 2 -1.</_>
        <_>0 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 12 3 4 -1.</_>
        <_>13 13 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 2 2 -1.</_>
        <_>4 5 1 1 2.</_>
        <_>5 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 15 4 3 -1.</_>
        <_>2 16 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 3 3 8 -1.</_>
        <_>7 3 1 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 18 9 -1.</_>
        <_>7 3 6 3 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 0 10 2 -1.</_>
        <_>8 0 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 2 4 9 -1.</_>
        <_>12 5 4 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 15 3 3 -1.</_>
        <_>13 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 14 16 -1.</_>
        <_>4 0 7 8 2.</_>
        <_>11 8 7 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 16 5 4 -1.</_>
        <_>3 18 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 4 1 -1.</_>
        <_>10 10 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 2 6 -1.</_>
        <_>9 14 1 3 2.</_>
        <_>10 17 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 1 3 19 -1.</_>
        <_>8 1 1 19 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>19 4 1 2 -1.</_>
        <_>19 5 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 4 2 -1.</_>
        <_>6 0 2 1 2.</_>
        <_>8 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 6 4 2 -1.</_>
        <_>8 6 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 6 2 2 -1.</_>
        <_>13 6 1 1 2.</_>
        <_>14 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 10 7 4 -1.</_>
        <_>12 11 7 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 12 3 6 -1.</_>
        <_>11 12 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 8 2 12 -1.</_>
        <_>2 14 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 8 8 -1.</_>
        <_>8 0 4 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 9 4 1 -1.</_>
        <_>18 9 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 6 2 8 -1.</_>
        <_>5 8 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 12 8 3 -1.</_>
        <_>6 13 8 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 1 6 2 -1.</_>
        <_>4 1 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 3 3 -1.</_>
        <_>9 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 1 8 6 -1.</_>
        <_>12 1 4 3 2.</_>
        <_>16 4 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 5 1 3 -1.</_>
        <_>15 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 3 6 8 -1.</_>
        <_>9 3 2 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 4 3 -1.</_>
        <_>8 14 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 9 2 8 -1.</_>
        <_>13 13 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 17 10 2 -1.</_>
        <_>8 17 5 1 2.</_>
        <_>13 18 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 14 4 4 -1.</_>
        <_>4 14 2 2 2.</_>
        <_>6 16 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 10 5 3 -1.</_>
        <_>7 11 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 8 3 9 -1.</_>
        <_>11 11 3 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 1 2 9 -1.</_>
        <_>1 1 1 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 2 3 4 -1.</_>
        <_>9 4 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 10 6 1 -1.</_>
        <_>6 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 5 5 6 -1.</_>
        <_>15 8 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 15 4 2 -1.</_>
        <_>12 15 2 1 2.</_>
        <_>14 16 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 5 16 -1.</_>
        <_>5 4 5 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 2 1 3 -1.</_>
        <_>5 3 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 4 12 -1.</_>
        <_>4 9 4 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 12 2 8 -1.</_>
        <_>7 16 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 10 6 9 -1.</_>
        <_>3 10 3 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 12 2 4 -1.</_>
        <_>4 13 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 4 8 -1.</_>
        <_>8 4 2 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 2 3 -1.</_>
        <_>4 5 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 3 2 8 -1.</_>
        <_>10 3 1 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 18 4 -1.</_>
        <_>1 0 9 2 2.</_>
        <_>10 2 9 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 3 3 -1.</_>
        <_>4 4 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 1 4 1 -1.</_>
        <_>11 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 1 4 1 -1.</_>
        <_>11 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 8 1 10 -1.</_>
        <_>3 13 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 0 2 6 -1.</_>
        <_>19 0 1 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 6 12 4 -1.</_>
        <_>6 6 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 3 7 16 -1.</_>
        <_>7 11 7 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 7 4 13 -1.</_>
        <_>18 7 2 13 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 10 12 6 -1.</_>
        <_>8 12 4 2 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 9 16 -1.</_>
        <_>5 8 9 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 1 3 2 -1.</_>
        <_>2 2 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 1 3 -1.</_>
        <_>8 15 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 9 4 2 -1.</_>
        <_>3 9 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 13 8 3 -1.</_>
        <_>6 14 8 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 11 1 2 -1.</_>
        <_>15 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 16 12 4 -1.</_>
        <_>14 16 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 15 3 3 -1.</_>
        <_>14 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 9 6 5 -1.</_>
        <_>14 9 3 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 0 4 3 -1.</_>
        <_>15 1 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 2 3 -1.</_>
        <_>9 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 1 4 1 -1.</_>
        <_>7 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 11 14 4 -1.</_>
        <_>5 13 14 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 1 3 8 -1.</_>
        <_>0 5 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 6 4 6 -1.</_>
        <_>10 6 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 6 3 3 -1.</_>
        <_>10 6 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 6 3 5 -1.</_>
        <_>11 6 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 3 2 -1.</_>
        <_>9 12 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 2 5 6 -1.</_>
        <_>1 4 5 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 16 5 -1.</_>
        <_>4 0 8 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 0 4 2 -1.</_>
        <_>16 0 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 16 1 -1.</_>
        <_>8 0 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 4 2 3 -1.</_>
        <_>13 5 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 4 2 3 -1.</_>
        <_>14 5 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 1 6 16 -1.</_>
        <_>10 5 6 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 8 4 2 -1.</_>
        <_>9 9 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 7 2 3 -1.</_>
        <_>10 8 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 11 3 3 -1.</_>
        <_>3 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 6 10 2 -1.</_>
        <_>10 6 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 6 1 2 -1.</_>
        <_>14 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 7 4 -1.</_>
        <_>7 5 7 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 16 8 4 -1.</_>
        <_>3 16 4 2 2.</_>
        <_>7 18 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 11 2 3 -1.</_>
        <_>2 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 7 4 4 -1.</_>
        <_>14 7 2 2 2.</_>
        <_>16 9 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 4 2 -1.</_>
        <_>5 0 2 1 2.</_>
        <_>7 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 12 10 -1.</_>
        <_>7 3 6 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 4 14 16 -1.</_>
        <_>0 8 14 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 15 2 3 -1.</_>
        <_>9 16 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 9 3 10 -1.</_>
        <_>15 14 3 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 1 4 1 -1.</_>
        <_>14 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 15 3 3 -1.</_>
        <_>8 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 3 3 3 -1.</_>
        <_>9 4 1 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 1 18 19 -1.</_>
        <_>7 1 6 19 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 6 4 6 -1.</_>
        <_>7 6 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 8 6 6 -1.</_>
        <_>6 8 3 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 1 4 5 -1.</_>
        <_>5 1 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 10 3 1 -1.</_>
        <_>12 10 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 11 4 9 -1.</_>
        <_>6 14 4 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 9 2 8 -1.</_>
        <_>6 13 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 1 3 -1.</_>
        <_>5 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 6 3 4 -1.</_>
        <_>0 8 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 14 3 3 -1.</_>
        <_>15 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 3 3 -1.</_>
        <_>8 6 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 3 3 3 -1.</_>
        <_>5 4 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 4 2 14 -1.</_>
        <_>12 11 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 6 7 -1.</_>
        <_>11 5 2 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 3 3 -1.</_>
        <_>10 14 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 3 6 8 -1.</_>
        <_>8 3 2 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 1 4 2 -1.</_>
        <_>11 2 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 11 2 3 -1.</_>
        <_>15 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 0 4 1 -1.</_>
        <_>9 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 2 3 -1.</_>
        <_>9 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 12 7 -1.</_>
        <_>8 5 6 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 6 7 -1.</_>
        <_>7 4 2 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 4 6 -1.</_>
        <_>9 4 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 3 3 -1.</_>
        <_>8 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 16 2 4 -1.</_>
        <_>8 18 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 14 4 6 -1.</_>
        <_>13 14 2 3 2.</_>
        <_>15 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 16 4 3 -1.</_>
        <_>12 17 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 12 2 8 -1.</_>
        <_>10 16 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 6 2 3 -1.</_>
        <_>8 7 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 9 8 3 -1.</_>
        <_>6 10 8 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 2 2 3 -1.</_>
        <_>13 3 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 1 2 2 -1.</_>
        <_>6 1 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 1 4 3 -1.</_>
        <_>10 1 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 18 17 2 -1.</_>
        <_>2 19 17 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 4 3 4 -1.</_>
        <_>16 6 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 8 2 2 -1.</_>
        <_>6 8 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 0 1 2 -1.</_>
        <_>14 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 10 2 2 -1.</_>
        <_>11 10 1 1 2.</_>
        <_>12 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 19 4 1 -1.</_>
        <_>7 19 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 6 8 2 -1.</_>
        <_>7 7 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 2 4 -1.</_>
        <_>9 4 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 2 4 6 -1.</_>
        <_>16 4 4 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 4 4 6 -1.</_>
        <_>0 6 4 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 13 6 3 -1.</_>
        <_>6 14 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 2 6 3 -1.</_>
        <_>11 3 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 8 20 3 -1.</_>
        <_>0 9 20 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 14 9 3 -1.</_>
        <_>8 15 3 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 18 12 2 -1.</_>
        <_>0 18 6 1 2.</_>
        <_>6 19 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 8 4 12 -1.</_>
        <_>0 8 2 6 2.</_>
        <_>2 14 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 13 3 3 -1.</_>
        <_>15 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 14 3 3 -1.</_>
        <_>2 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 5 2 2 -1.</_>
        <_>6 5 1 1 2.</_>
        <_>7 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 8 2 2 -1.</_>
        <_>6 8 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 13 8 4 -1.</_>
        <_>5 14 8 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 13 3 2 -1.</_>
        <_>3 14 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 6 10 2 -1.</_>
        <_>11 6 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 18 4 2 -1.</_>
        <_>13 19 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 0 9 6 -1.</_>
        <_>11 2 9 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 4 3 -1.</_>
        <_>9 11 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 11 3 1 -1.</_>
        <_>12 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 1 3 5 -1.</_>
        <_>7 1 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 10 2 3 -1.</_>
        <_>8 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 1 4 1 -1.</_>
        <_>17 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 1 2 1 -1.</_>
        <_>2 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 18 12 2 -1.</_>
        <_>9 18 4 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 2 2 -1.</_>
        <_>0 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 2 8 -1.</_>
        <_>1 0 1 4 2.</_>
        <_>2 4 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 10 4 8 -1.</_>
        <_>12 12 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 16 2 -1.</_>
        <_>1 0 8 1 2.</_>
        <_>9 1 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 4 1 8 -1.</_>
        <_>14 8 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 12 2 4 -1.</_>
        <_>5 14 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 4 3 -1.</_>
        <_>8 12 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 16 3 4 -1.</_>
        <_>7 16 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 11 2 3 -1.</_>
        <_>4 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 4 3 -1.</_>
        <_>8 12 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 6 3 3 -1.</_>
        <_>10 7 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 1 3 -1.</_>
        <_>4 4 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 3 4 -1.</_>
        <_>8 6 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 17 3 3 -1.</_>
        <_>10 17 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 1 3 -1.</_>
        <_>8 14 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 7 10 10 -1.</_>
        <_>5 7 5 5 2.</_>
        <_>10 12 5 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 5 3 7 -1.</_>
        <_>8 5 1 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 14 6 6 -1.</_>
        <_>10 16 6 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 1 2 -1.</_>
        <_>4 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 6 3 2 -1.</_>
        <_>11 6 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 7 4 2 -1.</_>
        <_>6 8 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 17 14 3 -1.</_>
        <_>10 17 7 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 6 1 3 -1.</_>
        <_>4 7 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 10 2 1 -1.</_>
        <_>8 10 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 10 2 2 -1.</_>
        <_>17 11 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 2 3 4 -1.</_>
        <_>14 2 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 10 3 1 -1.</_>
        <_>7 10 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 7 6 4 -1.</_>
        <_>12 7 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 3 20 2 -1.</_>
        <_>5 3 10 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 11 2 2 -1.</_>
        <_>10 11 1 1 2.</_>
        <_>11 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 16 3 3 -1.</_>
        <_>8 16 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 0 4 1 -1.</_>
        <_>8 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 10 4 -1.</_>
        <_>7 0 5 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 3 2 3 -1.</_>
        <_>13 4 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 13 4 3 -1.</_>
        <_>11 13 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 10 3 -1.</_>
        <_>9 5 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 3 3 3 -1.</_>
        <_>13 4 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 2 3 4 -1.</_>
        <_>14 2 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 4 2 -1.</_>
        <_>9 5 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 10 2 3 -1.</_>
        <_>16 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 3 4 16 -1.</_>
        <_>8 3 2 8 2.</_>
        <_>10 11 2 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 2 19 3 -1.</_>
        <_>1 3 19 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 13 1 3 -1.</_>
        <_>7 14 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 4 6 -1.</_>
        <_>10 4 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 16 3 3 -1.</_>
        <_>4 17 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 18 5 2 -1.</_>
        <_>3 19 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 10 1 10 -1.</_>
        <_>3 15 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 14 4 6 -1.</_>
        <_>0 14 2 3 2.</_>
        <_>2 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 15 5 2 -1.</_>
        <_>0 16 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 3 3 -1.</_>
        <_>4 6 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 7 2 4 -1.</_>
        <_>3 8 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 13 2 3 -1.</_>
        <_>3 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 6 3 1 -1.</_>
        <_>12 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 4 4 -1.</_>
        <_>0 1 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 1 3 -1.</_>
        <_>4 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 9 3 9 -1.</_>
        <_>8 12 1 3 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 3 6 6 -1.</_>
        <_>0 5 6 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 5 2 2 -1.</_>
        <_>14 5 1 1 2.</_>
        <_>15 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 8 2 2 -1.</_>
        <_>14 8 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 0 2 2 -1.</_>
        <_>18 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 14 5 4 -1.</_>
        <_>2 15 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 16 6 3 -1.</_>
        <_>7 17 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 1 4 1 -1.</_>
        <_>8 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 4 2 4 -1.</_>
        <_>10 5 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 12 3 7 -1.</_>
        <_>11 12 1 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 9 4 -1.</_>
        <_>4 6 9 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 18 8 2 -1.</_>
        <_>8 18 4 1 2.</_>
        <_>12 19 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 15 9 3 -1.</_>
        <_>5 16 9 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 0 2 16 -1.</_>
        <_>19 0 1 16 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 5 3 3 -1.</_>
        <_>13 5 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 15 1 2 -1.</_>
        <_>9 16 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 12 4 4 -1.</_>
        <_>13 13 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>19 0 1 2 -1.</_>
        <_>19 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 10 1 2 -1.</_>
        <_>2 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 11 2 1 -1.</_>
        <_>13 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 5 4 -1.</_>
        <_>4 5 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 12 4 3 -1.</_>
        <_>14 13 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 14 4 2 -1.</_>
        <_>6 14 2 1 2.</_>
        <_>8 15 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 1 4 10 -1.</_>
        <_>3 1 2 5 2.</_>
        <_>5 6 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 1 2 1 -1.</_>
        <_>15 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 12 3 3 -1.</_>
        <_>2 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 12 2 6 -1.</_>
        <_>2 12 1 3 2.</_>
        <_>3 15 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 9 6 3 -1.</_>
        <_>13 9 2 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 12 9 -1.</_>
        <_>7 4 6 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 17 4 3 -1.</_>
        <_>8 18 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 1 8 10 -1.</_>
        <_>7 1 4 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 3 3 -1.</_>
        <_>9 14 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 2 3 3 -1.</_>
        <_>5 3 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 14 20 -1.</_>
        <_>12 0 7 20 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 2 5 2 -1.</_>
        <_>4 3 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 2 4 8 -1.</_>
        <_>13 2 2 4 2.</_>
        <_>15 6 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 3 8 5 -1.</_>
        <_>10 3 4 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 11 3 2 -1.</_>
        <_>4 12 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 14 4 6 -1.</_>
        <_>2 14 2 3 2.</_>
        <_>4 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 10 3 1 -1.</_>
        <_>7 10 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 15 4 2 -1.</_>
        <_>13 16 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 6 6 13 -1.</_>
        <_>13 6 3 13 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 2 2 -1.</_>
        <_>4 5 1 1 2.</_>
        <_>5 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 1 3 5 -1.</_>
        <_>9 1 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 7 2 3 -1.</_>
        <_>8 8 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 8 10 2 -1.</_>
        <_>0 8 5 1 2.</_>
        <_>5 9 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 4 14 9 -1.</_>
        <_>3 7 14 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 3 16 1 -1.</_>
        <_>6 3 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 9 4 1 -1.</_>
        <_>17 9 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 5 2 2 -1.</_>
        <_>15 5 1 1 2.</_>
        <_>16 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 9 2 3 -1.</_>
        <_>16 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 2 2 -1.</_>
        <_>8 11 1 1 2.</_>
        <_>9 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 10 6 10 -1.</_>
        <_>14 10 3 5 2.</_>
        <_>17 15 3 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 9 3 3 -1.</_>
        <_>5 9 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 20 1 -1.</_>
        <_>5 0 10 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 3 6 5 -1.</_>
        <_>9 3 2 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 2 6 -1.</_>
        <_>4 8 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 3 3 -1.</_>
        <_>8 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 5 2 6 -1.</_>
        <_>14 8 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 1 4 -1.</_>
        <_>9 11 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 4 2 3 -1.</_>
        <_>13 5 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 17 8 2 -1.</_>
        <_>4 17 4 1 2.</_>
        <_>8 18 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 1 4 5 -1.</_>
        <_>18 1 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 14 6 3 -1.</_>
        <_>7 15 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 10 3 1 -1.</_>
        <_>7 10 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 3 4 14 -1.</_>
        <_>11 10 4 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 11 1 2 -1.</_>
        <_>4 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 1 8 12 -1.</_>
        <_>6 4 8 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 1 8 8 -1.</_>
        <_>8 1 4 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 14 4 2 -1.</_>
        <_>12 14 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 9 2 4 -1.</_>
        <_>16 11 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 7 12 10 -1.</_>
        <_>4 7 6 5 2.</_>
        <_>10 12 6 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 2 6 3 -1.</_>
        <_>10 3 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 3 5 3 -1.</_>
        <_>12 4 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 3 12 10 -1.</_>
        <_>7 8 12 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 2 11 -1.</_>
        <_>2 0 1 11 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 13 8 7 -1.</_>
        <_>16 13 4 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 8 2 8 -1.</_>
        <_>8 10 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 10 4 1 -1.</_>
        <_>11 10 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 4 7 -1.</_>
        <_>8 4 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 16 4 2 -1.</_>
        <_>14 17 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 2 3 -1.</_>
        <_>9 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 12 2 3 -1.</_>
        <_>11 13 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 12 8 6 -1.</_>
        <_>6 12 4 3 2.</_>
        <_>10 15 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 5 3 -1.</_>
        <_>8 12 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 3 2 6 -1.</_>
        <_>10 3 1 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 1 4 4 -1.</_>
        <_>10 1 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 4 12 9 -1.</_>
        <_>6 4 6 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 1 3 2 -1.</_>
        <_>12 1 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 12 7 -1.</_>
        <_>7 4 6 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 12 2 2 -1.</_>
        <_>14 13 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 4 20 -1.</_>
        <_>2 0 2 20 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 1 3 -1.</_>
        <_>5 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 2 8 -1.</_>
        <_>2 0 1 4 2.</_>
        <_>3 4 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 7 2 4 -1.</_>
        <_>1 8 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 14 2 6 -1.</_>
        <_>5 14 1 3 2.</_>
        <_>6 17 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 1 4 8 -1.</_>
        <_>16 3 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 6 4 4 -1.</_>
        <_>9 6 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 3 3 4 -1.</_>
        <_>8 4 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 10 3 1 -1.</_>
        <_>8 10 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 3 3 -1.</_>
        <_>2 1 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 8 12 6 -1.</_>
        <_>3 8 6 3 2.</_>
        <_>9 11 6 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 11 6 8 -1.</_>
        <_>10 13 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 0 2 10 -1.</_>
        <_>18 0 1 5 2.</_>
        <_>19 5 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 6 2 -1.</_>
        <_>1 1 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 6 8 -1.</_>
        <_>0 2 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 4 3 -1.</_>
        <_>8 15 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 3 3 -1.</_>
        <_>9 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 1 3 2 -1.</_>
        <_>7 1 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 4 3 -1.</_>
        <_>8 5 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 11 3 3 -1.</_>
        <_>14 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 10 4 10 -1.</_>
        <_>16 10 2 5 2.</_>
        <_>18 15 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 18 6 -1.</_>
        <_>1 0 9 3 2.</_>
        <_>10 3 9 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 3 2 4 -1.</_>
        <_>6 5 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 10 2 8 -1.</_>
        <_>6 12 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 13 6 6 -1.</_>
        <_>7 16 6 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 1 3 4 -1.</_>
        <_>8 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 11 6 8 -1.</_>
        <_>11 13 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 12 1 6 -1.</_>
        <_>10 15 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 13 2 3 -1.</_>
        <_>11 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 2 3 -1.</_>
        <_>9 5 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 1 3 -1.</_>
        <_>8 13 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 9 6 1 -1.</_>
        <_>3 9 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 2 3 3 -1.</_>
        <_>5 3 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 4 14 10 -1.</_>
        <_>2 4 7 5 2.</_>
        <_>9 9 7 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 1 4 8 -1.</_>
        <_>13 1 2 4 2.</_>
        <_>15 5 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 19 18 1 -1.</_>
        <_>6 19 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 17 4 3 -1.</_>
        <_>13 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 8 2 2 -1.</_>
        <_>8 9 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 1 4 12 -1.</_>
        <_>8 4 4 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 3 3 -1.</_>
        <_>8 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 12 2 3 -1.</_>
        <_>3 13 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 13 7 3 -1.</_>
        <_>7 14 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 10 3 1 -1.</_>
        <_>11 10 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 3 6 8 -1.</_>
        <_>10 3 2 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 3 6 6 -1.</_>
        <_>12 3 2 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 14 3 6 -1.</_>
        <_>11 14 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 2 3 3 -1.</_>
        <_>4 3 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 14 3 3 -1.</_>
        <_>2 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 3 3 3 -1.</_>
        <_>6 3 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 0 1 2 -1.</_>
        <_>13 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 14 5 6 -1.</_>
        <_>4 16 5 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 12 2 8 -1.</_>
        <_>2 16 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 14 2 3 -1.</_>
        <_>10 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 15 6 2 -1.</_>
        <_>5 15 3 1 2.</_>
        <_>8 16 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 0 6 2 -1.</_>
        <_>11 0 3 1 2.</_>
        <_>14 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 13 3 3 -1.</_>
        <_>3 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 1 3 5 -1.</_>
        <_>18 1 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 15 3 3 -1.</_>
        <_>14 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 4 8 14 -1.</_>
        <_>6 11 8 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 15 6 4 -1.</_>
        <_>12 16 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 6 3 2 -1.</_>
        <_>11 6 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 6 12 7 -1.</_>
        <_>8 6 6 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 4 5 -1.</_>
        <_>10 4 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 0 4 2 -1.</_>
        <_>11 0 2 1 2.</_>
        <_>13 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 12 2 8 -1.</_>
        <_>9 12 1 4 2.</_>
        <_>10 16 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 6 3 6 -1.</_>
        <_>10 6 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 7 8 2 -1.</_>
        <_>4 8 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 4 8 -1.</_>
        <_>8 9 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 10 4 3 -1.</_>
        <_>8 11 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 9 7 3 -1.</_>
        <_>7 10 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 5 10 3 -1.</_>
        <_>11 5 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 11 6 2 -1.</_>
        <_>13 12 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 4 4 5 -1.</_>
        <_>11 4 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 6 4 3 -1.</_>
        <_>3 7 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 1 3 4 -1.</_>
        <_>5 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 4 2 10 -1.</_>
        <_>3 4 1 5 2.</_>
        <_>4 9 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 11 3 3 -1.</_>
        <_>7 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 11 9 6 -1.</_>
        <_>8 13 3 2 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 10 12 6 -1.</_>
        <_>8 12 4 2 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 10 2 2 -1.</_>
        <_>17 10 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 13 4 6 -1.</_>
        <_>16 13 2 3 2.</_>
        <_>18 16 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 8 9 3 -1.</_>
        <_>6 9 9 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 4 6 4 -1.</_>
        <_>3 4 3 2 2.</_>
        <_>6 6 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 4 1 3 -1.</_>
        <_>15 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 10 3 3 -1.</_>
        <_>16 11 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 2 6 -1.</_>
        <_>9 14 1 3 2.</_>
        <_>10 17 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 1 3 -1.</_>
        <_>9 15 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 3 3 -1.</_>
        <_>4 6 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 17 14 3 -1.</_>
        <_>7 17 7 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 0 2 1 -1.</_>
        <_>4 0 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 13 2 3 -1.</_>
        <_>9 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 3 3 -1.</_>
        <_>9 6 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 4 1 3 -1.</_>
        <_>15 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 1 4 7 -1.</_>
        <_>13 1 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 14 3 -1.</_>
        <_>12 0 7 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 15 4 3 -1.</_>
        <_>8 16 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 9 2 3 -1.</_>
        <_>3 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 4 2 6 -1.</_>
        <_>16 7 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 6 6 -1.</_>
        <_>0 2 6 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 3 8 9 -1.</_>
        <_>9 3 4 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 9 3 2 -1.</_>
        <_>4 9 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 7 6 4 -1.</_>
        <_>7 7 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 0 3 5 -1.</_>
        <_>11 0 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 7 6 7 -1.</_>
        <_>14 7 3 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 2 5 4 -1.</_>
        <_>15 3 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 10 2 2 -1.</_>
        <_>8 10 1 1 2.</_>
        <_>9 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 16 4 2 -1.</_>
        <_>10 16 2 1 2.</_>
        <_>12 17 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 4 8 -1.</_>
        <_>0 0 2 4 2.</_>
        <_>2 4 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 1 9 2 -1.</_>
        <_>6 2 9 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 3 4 6 -1.</_>
        <_>0 6 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 18 7 2 -1.</_>
        <_>12 19 7 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 11 4 8 -1.</_>
        <_>4 13 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>19 4 1 6 -1.</_>
        <_>19 6 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 2 2 3 -1.</_>
        <_>13 3 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 8 3 4 -1.</_>
        <_>11 8 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 2 3 4 -1.</_>
        <_>14 2 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 4 1 -1.</_>
        <_>6 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 5 1 3 -1.</_>
        <_>14 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 8 6 3 -1.</_>
        <_>6 8 2 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 12 4 3 -1.</_>
        <_>10 12 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 4 6 7 -1.</_>
        <_>8 4 2 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 3 3 -1.</_>
        <_>9 12 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 10 3 -1.</_>
        <_>10 5 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 17 4 3 -1.</_>
        <_>3 18 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 8 4 11 -1.</_>
        <_>9 8 2 11 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 3 5 4 -1.</_>
        <_>11 5 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 8 2 2 -1.</_>
        <_>6 8 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 2 3 -1.</_>
        <_>5 5 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 4 2 -1.</_>
        <_>6 0 2 1 2.</_>
        <_>8 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 15 2 2 -1.</_>
        <_>16 16 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 11 16 -1.</_>
        <_>4 4 11 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 1 4 9 -1.</_>
        <_>0 4 4 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 1 3 -1.</_>
        <_>4 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 6 2 2 -1.</_>
        <_>13 6 1 1 2.</_>
        <_>14 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 6 3 3 -1.</_>
        <_>8 7 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 1 6 6 -1.</_>
        <_>14 3 6 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 3 1 3 -1.</_>
        <_>14 4 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 15 2 4 -1.</_>
        <_>2 15 1 2 2.</_>
        <_>3 17 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 3 5 3 -1.</_>
        <_>3 4 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 6 2 3 -1.</_>
        <_>9 7 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 0 6 20 -1.</_>
        <_>17 0 3 20 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 6 4 14 -1.</_>
        <_>7 6 2 14 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 2 9 12 -1.</_>
        <_>3 8 9 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 2 2 -1.</_>
        <_>5 5 1 1 2.</_>
        <_>6 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 11 3 3 -1.</_>
        <_>16 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 8 2 12 -1.</_>
        <_>16 14 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 18 5 2 -1.</_>
        <_>12 19 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 9 9 -1.</_>
        <_>4 6 9 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 15 12 -1.</_>
        <_>1 6 15 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 2 3 4 -1.</_>
        <_>13 2 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 6 2 2 -1.</_>
        <_>5 6 1 1 2.</_>
        <_>6 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 15 4 2 -1.</_>
        <_>8 16 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 11 5 6 -1.</_>
        <_>3 13 5 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 14 3 3 -1.</_>
        <_>14 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 10 3 -1.</_>
        <_>10 5 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 7 3 6 -1.</_>
        <_>9 7 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 0 2 2 -1.</_>
        <_>14 0 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 0 10 3 -1.</_>
        <_>8 0 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 15 3 3 -1.</_>
        <_>8 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 16 5 3 -1.</_>
        <_>12 17 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 6 3 1 -1.</_>
        <_>13 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 0 6 12 -1.</_>
        <_>11 0 2 12 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 9 5 6 -1.</_>
        <_>5 12 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 13 9 6 -1.</_>
        <_>2 15 9 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 4 2 -1.</_>
        <_>4 0 2 1 2.</_>
        <_>6 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 15 3 2 -1.</_>
        <_>1 16 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 8 3 2 -1.</_>
        <_>14 8 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 10 6 8 -1.</_>
        <_>2 14 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 4 2 6 -1.</_>
        <_>12 6 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 3 3 -1.</_>
        <_>7 0 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 1 3 -1.</_>
        <_>8 15 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 0 4 1 -1.</_>
        <_>18 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 0 2 8 -1.</_>
        <_>17 0 1 4 2.</_>
        <_>18 4 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 0 1 2 -1.</_>
        <_>17 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 11 3 3 -1.</_>
        <_>4 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 0 4 3 -1.</_>
        <_>15 1 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 14 4 2 -1.</_>
        <_>14 15 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 14 4 3 -1.</_>
        <_>6 15 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 9 6 2 -1.</_>
        <_>12 9 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 3 1 3 -1.</_>
        <_>5 4 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 10 9 2 -1.</_>
        <_>8 10 3 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 1 4 2 -1.</_>
        <_>9 1 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 10 2 2 -1.</_>
        <_>14 11 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 4 3 -1.</_>
        <_>7 0 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 18 6 -1.</_>
        <_>8 2 6 2 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 18 2 2 -1.</_>
        <_>2 18 1 1 2.</_>
        <_>3 19 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 12 2 8 -1.</_>
        <_>9 16 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 8 2 2 -1.</_>
        <_>1 9 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 4 2 4 -1.</_>
        <_>11 4 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 1 2 10 -1.</_>
        <_>4 1 1 5 2.</_>
        <_>5 6 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 4 5 -1.</_>
        <_>10 4 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 13 3 7 -1.</_>
        <_>12 13 1 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 15 2 2 -1.</_>
        <_>12 15 1 1 2.</_>
        <_>13 16 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 2 4 -1.</_>
        <_>9 4 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 1 3 4 -1.</_>
        <_>10 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 14 6 2 -1.</_>
        <_>7 14 3 1 2.</_>
        <_>10 15 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 9 3 1 -1.</_>
        <_>15 9 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 5 2 4 -1.</_>
        <_>18 6 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 16 6 4 -1.</_>
        <_>14 16 3 2 2.</_>
        <_>17 18 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 3 2 4 -1.</_>
        <_>18 5 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 12 1 8 -1.</_>
        <_>11 16 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 6 2 2 -1.</_>
        <_>15 6 1 1 2.</_>
        <_>16 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 8 8 2 -1.</_>
        <_>6 8 4 1 2.</_>
        <_>10 9 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 14 6 2 -1.</_>
        <_>7 14 3 1 2.</_>
        <_>10 15 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 16 18 -1.</_>
        <_>6 0 8 18 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 7 2 2 -1.</_>
        <_>12 7 1 1 2.</_>
        <_>13 8 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 7 2 12 -1.</_>
        <_>3 13 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 7 1 4 -1.</_>
        <_>1 9 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 7 3 3 -1.</_>
        <_>10 8 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 10 2 2 -1.</_>
        <_>7 10 1 1 2.</_>
        <_>8 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 3 3 2 -1.</_>
        <_>14 3 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 10 2 3 -1.</_>
        <_>2 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 10 6 10 -1.</_>
        <_>14 10 3 5 2.</_>
        <_>17 15 3 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 7 4 3 -1.</_>
        <_>8 8 4 1 3.</_></rects>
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
        <_>0 14 6 6 -1.</_>
        <_>0 14 3 3 2.</_>
        <_>3 17 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 10 2 8 -1.</_>
        <_>3 14 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 3 9 5 -1.</_>
        <_>9 3 3 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 0 8 3 -1.</_>
        <_>16 0 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 6 3 4 -1.</_>
        <_>3 8 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 6 3 -1.</_>
        <_>8 14 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 6 2 6 -1.</_>
        <_>15 8 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 4 3 -1.</_>
        <_>3 0 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 9 2 3 -1.</_>
        <_>9 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 17 10 2 -1.</_>
        <_>8 17 5 1 2.</_>
        <_>13 18 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 9 4 2 -1.</_>
        <_>11 9 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 3 3 -1.</_>
        <_>9 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 10 6 1 -1.</_>
        <_>4 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 9 2 8 -1.</_>
        <_>12 13 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 2 3 3 -1.</_>
        <_>13 3 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 14 6 2 -1.</_>
        <_>6 14 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 3 4 5 -1.</_>
        <_>11 3 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 2 4 4 -1.</_>
        <_>8 4 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 2 3 -1.</_>
        <_>9 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 15 4 2 -1.</_>
        <_>10 15 2 1 2.</_>
        <_>12 16 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 3 1 3 -1.</_>
        <_>14 4 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 4 4 3 -1.</_>
        <_>12 5 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 12 9 -1.</_>
        <_>8 4 6 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 4 1 8 -1.</_>
        <_>15 8 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 12 5 -1.</_>
        <_>7 5 6 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 14 6 -1.</_>
        <_>6 0 7 3 2.</_>
        <_>13 3 7 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 11 20 -1.</_>
        <_>4 5 11 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 11 2 2 -1.</_>
        <_>3 12 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 6 6 14 -1.</_>
        <_>3 6 3 14 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 0 4 3 -1.</_>
        <_>10 0 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 17 6 2 -1.</_>
        <_>5 17 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 6 7 -1.</_>
        <_>10 5 2 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 0 4 10 -1.</_>
        <_>3 0 2 5 2.</_>
        <_>5 5 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 3 6 -1.</_>
        <_>10 4 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 8 1 9 -1.</_>
        <_>10 11 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 10 2 4 -1.</_>
        <_>12 12 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 18 10 2 -1.</_>
        <_>15 18 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 1 13 2 -1.</_>
        <_>4 2 13 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 16 3 4 -1.</_>
        <_>10 16 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 4 2 -1.</_>
        <_>6 0 2 1 2.</_>
        <_>8 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 11 2 2 -1.</_>
        <_>14 12 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 1 2 11 -1.</_>
        <_>1 1 1 11 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 8 3 2 -1.</_>
        <_>9 9 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 1 2 -1.</_>
        <_>6 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 14 1 3 -1.</_>
        <_>11 15 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 9 4 2 -1.</_>
        <_>9 9 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 14 1 6 -1.</_>
        <_>15 17 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 13 2 3 -1.</_>
        <_>10 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 3 4 6 -1.</_>
        <_>10 5 4 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 2 8 -1.</_>
        <_>8 16 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 4 13 16 -1.</_>
        <_>0 8 13 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 2 4 14 -1.</_>
        <_>4 9 4 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 8 4 3 -1.</_>
        <_>7 8 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 6 14 10 -1.</_>
        <_>4 6 7 5 2.</_>
        <_>11 11 7 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 6 7 2 -1.</_>
        <_>4 7 7 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 10 5 3 -1.</_>
        <_>8 11 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 15 3 3 -1.</_>
        <_>4 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 10 13 3 -1.</_>
        <_>7 11 13 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 2 3 3 -1.</_>
        <_>17 3 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 5 6 7 -1.</_>
        <_>8 5 2 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 12 2 8 -1.</_>
        <_>10 12 1 4 2.</_>
        <_>11 16 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 7 3 3 -1.</_>
        <_>9 7 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 8 12 6 -1.</_>
        <_>3 8 6 3 2.</_>
        <_>9 11 6 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 3 3 4 -1.</_>
        <_>17 4 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 14 4 6 -1.</_>
        <_>13 14 2 3 2.</_>
        <_>15 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 1 4 1 -1.</_>
        <_>8 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 5 1 3 -1.</_>
        <_>14 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 6 2 3 -1.</_>
        <_>10 7 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 2 6 3 -1.</_>
        <_>3 3 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 4 1 3 -1.</_>
        <_>14 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 6 2 3 -1.</_>
        <_>9 7 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 4 8 -1.</_>
        <_>8 11 2 4 2.</_>
        <_>10 15 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 0 10 5 -1.</_>
        <_>13 0 5 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 15 2 2 -1.</_>
        <_>6 15 1 1 2.</_>
        <_>7 16 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 12 2 3 -1.</_>
        <_>10 13 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 15 5 4 -1.</_>
        <_>13 16 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 11 2 3 -1.</_>
        <_>15 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 15 1 3 -1.</_>
        <_>9 16 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 16 2 3 -1.</_>
        <_>9 17 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 0 1 2 -1.</_>
        <_>15 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 3 4 4 -1.</_>
        <_>0 4 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 19 12 1 -1.</_>
        <_>4 19 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 3 6 -1.</_>
        <_>9 16 1 2 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 7 11 2 -1.</_>
        <_>1 8 11 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 16 2 -1.</_>
        <_>2 0 8 1 2.</_>
        <_>10 1 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 4 3 -1.</_>
        <_>8 6 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 17 6 2 -1.</_>
        <_>15 17 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 10 3 1 -1.</_>
        <_>12 10 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 11 3 1 -1.</_>
        <_>11 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 11 3 1 -1.</_>
        <_>12 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 0 3 5 -1.</_>
        <_>13 0 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 1 3 -1.</_>
        <_>5 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 2 3 -1.</_>
        <_>5 5 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 10 1 2 -1.</_>
        <_>3 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 16 5 2 -1.</_>
        <_>3 17 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 18 18 2 -1.</_>
        <_>6 18 6 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 2 2 18 -1.</_>
        <_>13 2 1 18 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 3 5 4 -1.</_>
        <_>10 5 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 11 4 4 -1.</_>
        <_>14 12 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 4 2 6 -1.</_>
        <_>0 6 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 6 3 3 -1.</_>
        <_>4 7 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 12 4 2 -1.</_>
        <_>13 13 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 11 12 2 -1.</_>
        <_>8 11 4 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 15 3 4 -1.</_>
        <_>13 16 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 0 4 2 -1.</_>
        <_>18 0 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 5 2 3 -1.</_>
        <_>4 5 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 11 1 2 -1.</_>
        <_>10 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 3 3 -1.</_>
        <_>6 0 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 1 2 7 -1.</_>
        <_>19 1 1 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 8 6 6 -1.</_>
        <_>7 8 3 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 0 4 2 -1.</_>
        <_>13 0 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 4 2 5 -1.</_>
        <_>15 4 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 14 3 3 -1.</_>
        <_>3 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 5 3 4 -1.</_>
        <_>1 5 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 3 3 -1.</_>
        <_>4 4 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 1 6 6 -1.</_>
        <_>0 3 6 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 2 4 3 -1.</_>
        <_>11 3 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 2 3 4 -1.</_>
        <_>0 3 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 6 16 -1.</_>
        <_>7 12 6 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 16 3 4 -1.</_>
        <_>7 16 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 12 5 6 -1.</_>
        <_>0 15 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 11 5 4 -1.</_>
        <_>7 12 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 13 5 4 -1.</_>
        <_>1 14 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 17 14 3 -1.</_>
        <_>9 17 7 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 17 3 3 -1.</_>
        <_>9 17 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 10 2 2 -1.</_>
        <_>12 10 1 1 2.</_>
        <_>13 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 2 3 -1.</_>
        <_>9 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 14 11 3 -1.</_>
        <_>4 15 11 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 12 3 3 -1.</_>
        <_>8 12 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 0 4 2 -1.</_>
        <_>11 0 2 1 2.</_>
        <_>13 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 16 6 4 -1.</_>
        <_>4 16 3 2 2.</_>
        <_>7 18 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 13 4 4 -1.</_>
        <_>14 14 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 8 4 2 -1.</_>
        <_>5 9 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 14 2 2 -1.</_>
        <_>6 14 1 1 2.</_>
        <_>7 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 8 16 6 -1.</_>
        <_>4 8 8 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 6 3 2 -1.</_>
        <_>8 6 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 3 3 3 -1.</_>
        <_>10 4 1 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 10 2 -1.</_>
        <_>9 5 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 7 2 3 -1.</_>
        <_>8 8 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 14 4 6 -1.</_>
        <_>3 14 2 3 2.</_>
        <_>5 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 6 2 2 -1.</_>
        <_>13 6 1 1 2.</_>
        <_>14 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 0 2 2 -1.</_>
        <_>13 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 7 2 2 -1.</_>
        <_>7 7 1 1 2.</_>
        <_>8 8 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 6 3 2 -1.</_>
        <_>9 6 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 1 4 1 -1.</_>
        <_>6 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 14 3 -1.</_>
        <_>8 0 7 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 2 4 6 -1.</_>
        <_>8 2 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 18 3 2 -1.</_>
        <_>8 18 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 13 6 4 -1.</_>
        <_>5 14 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 4 3 5 -1.</_>
        <_>18 4 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 1 3 4 -1.</_>
        <_>14 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 16 4 -1.</_>
        <_>6 0 8 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 12 3 3 -1.</_>
        <_>3 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 3 4 3 -1.</_>
        <_>4 3 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 8 3 -1.</_>
        <_>6 1 8 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 13 13 3 -1.</_>
        <_>1 14 13 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 8 2 3 -1.</_>
        <_>16 9 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 0 3 5 -1.</_>
        <_>12 0 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 9 3 9 -1.</_>
        <_>11 12 3 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 3 11 4 -1.</_>
        <_>8 4 11 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 3 3 -1.</_>
        <_>4 4 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 15 4 3 -1.</_>
        <_>8 16 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 15 1 4 -1.</_>
        <_>11 17 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 6 7 -1.</_>
        <_>7 4 2 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 10 2 3 -1.</_>
        <_>3 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 8 12 2 -1.</_>
        <_>9 8 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 3 10 10 -1.</_>
        <_>8 8 10 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 6 3 2 -1.</_>
        <_>11 6 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 4 3 -1.</_>
        <_>10 4 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 3 1 3 -1.</_>
        <_>5 4 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 17 4 3 -1.</_>
        <_>12 18 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 4 3 -1.</_>
        <_>0 1 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 1 8 17 -1.</_>
        <_>16 1 4 17 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 11 4 1 -1.</_>
        <_>17 11 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 15 4 2 -1.</_>
        <_>11 15 2 1 2.</_>
        <_>13 16 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 13 3 6 -1.</_>
        <_>16 16 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 10 2 3 -1.</_>
        <_>15 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 0 4 2 -1.</_>
        <_>9 0 2 1 2.</_>
        <_>11 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 14 6 6 -1.</_>
        <_>14 14 3 3 2.</_>
        <_>17 17 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>19 12 1 8 -1.</_>
        <_>19 16 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 9 3 2 -1.</_>
        <_>15 9 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 11 4 2 -1.</_>
        <_>0 12 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 11 3 1 -1.</_>
        <_>7 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 5 10 3 -1.</_>
        <_>11 5 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 15 2 2 -1.</_>
        <_>12 15 1 1 2.</_>
        <_>13 16 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 4 6 4 -1.</_>
        <_>8 4 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 8 15 3 -1.</_>
        <_>6 9 5 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 8 2 2 -1.</_>
        <_>6 8 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 3 6 8 -1.</_>
        <_>8 3 2 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 9 1 4 -1.</_>
        <_>17 11 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 0 8 8 -1.</_>
        <_>3 4 8 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 8 2 2 -1.</_>
        <_>6 8 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 16 4 3 -1.</_>
        <_>8 17 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 17 5 2 -1.</_>
        <_>4 18 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 10 2 2 -1.</_>
        <_>6 10 1 1 2.</_>
        <_>7 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 1 5 12 -1.</_>
        <_>6 4 5 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 11 2 2 -1.</_>
        <_>7 11 1 1 2.</_>
        <_>8 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 13 1 6 -1.</_>
        <_>7 16 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 9 3 2 -1.</_>
        <_>17 10 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 5 2 3 -1.</_>
        <_>11 5 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 12 4 6 -1.</_>
        <_>11 14 4 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 2 20 -1.</_>
        <_>7 0 1 20 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 9 2 3 -1.</_>
        <_>1 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 14 2 2 -1.</_>
        <_>6 14 1 1 2.</_>
        <_>7 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 11 6 9 -1.</_>
        <_>12 14 2 3 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 3 6 -1.</_>
        <_>10 13 1 2 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 0 2 1 -1.</_>
        <_>16 0 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 2 6 15 -1.</_>
        <_>12 2 2 15 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 4 4 16 -1.</_>
        <_>2 4 2 16 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 5 10 2 -1.</_>
        <_>11 5 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 9 7 3 -1.</_>
        <_>6 10 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 9 3 9 -1.</_>
        <_>12 12 1 3 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 6 8 -1.</_>
        <_>9 4 2 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 10 3 3 -1.</_>
        <_>8 11 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 8 5 3 -1.</_>
        <_>8 9 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 11 2 2 -1.</_>
        <_>5 12 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 0 2 2 -1.</_>
        <_>3 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 5 4 3 -1.</_>
        <_>7 6 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 1 3 -1.</_>
        <_>4 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 1 2 1 -1.</_>
        <_>2 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 4 10 -1.</_>
        <_>0 0 2 5 2.</_>
        <_>2 5 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 8 2 12 -1.</_>
        <_>1 8 1 6 2.</_>
        <_>2 14 1 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 5 2 3 -1.</_>
        <_>18 6 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 5 1 3 -1.</_>
        <_>15 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 7 11 4 -1.</_>
        <_>7 9 11 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 1 11 3 -1.</_>
        <_>5 2 11 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 5 2 8 -1.</_>
        <_>13 9 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 17 4 3 -1.</_>
        <_>1 18 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 0 2 2 -1.</_>
        <_>11 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 18 9 -1.</_>
        <_>6 3 6 3 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 1 10 2 -1.</_>
        <_>5 1 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 0 6 17 -1.</_>
        <_>17 0 3 17 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 2 4 4 -1.</_>
        <_>5 2 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 6 2 2 -1.</_>
        <_>14 6 1 1 2.</_>
        <_>15 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 4 10 16 -1.</_>
        <_>10 8 10 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 7 2 2 -1.</_>
        <_>12 7 1 1 2.</_>
        <_>13 8 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 18 17 2 -1.</_>
        <_>2 19 17 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 14 3 3 -1.</_>
        <_>15 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 7 6 4 -1.</_>
        <_>7 7 3 2 2.</_>
        <_>10 9 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 4 3 -1.</_>
        <_>5 3 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 10 9 2 -1.</_>
        <_>7 10 3 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 6 6 5 -1.</_>
        <_>10 6 2 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 13 3 2 -1.</_>
        <_>10 13 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 18 4 2 -1.</_>
        <_>6 18 2 1 2.</_>
        <_>8 19 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 2 4 5 -1.</_>
        <_>13 2 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 5 5 3 -1.</_>
        <_>12 6 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 6 12 5 -1.</_>
        <_>6 6 6 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 7 3 4 -1.</_>
        <_>8 7 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 17 4 3 -1.</_>
        <_>8 18 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 5 9 6 -1.</_>
        <_>0 8 9 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 4 3 5 -1.</_>
        <_>7 4 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 10 3 -1.</_>
        <_>10 5 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 1 18 6 -1.</_>
        <_>1 3 18 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 14 1 2 -1.</_>
        <_>3 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 18 12 2 -1.</_>
        <_>8 18 4 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 5 1 2 -1.</_>
        <_>6 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 8 3 3 -1.</_>
        <_>16 9 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 10 3 -1.</_>
        <_>5 0 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 6 3 8 -1.</_>
        <_>14 8 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 4 2 3 -1.</_>
        <_>11 4 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 13 9 3 -1.</_>
        <_>6 14 9 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 1 8 -1.</_>
        <_>5 8 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 2 6 1 -1.</_>
        <_>17 2 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 3 4 -1.</_>
        <_>9 11 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 19 12 1 -1.</_>
        <_>8 19 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 2 3 3 -1.</_>
        <_>4 3 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 14 2 2 -1.</_>
        <_>6 14 1 1 2.</_>
        <_>7 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 10 6 1 -1.</_>
        <_>6 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 2 9 -1.</_>
        <_>1 0 1 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 16 2 3 -1.</_>
        <_>9 17 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 2 3 -1.</_>
        <_>4 6 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 10 3 6 -1.</_>
        <_>5 13 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 15 3 3 -1.</_>
        <_>8 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 4 7 -1.</_>
        <_>10 4 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 14 2 3 -1.</_>
        <_>10 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 6 4 12 -1.</_>
        <_>8 10 4 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 8 6 6 -1.</_>
        <_>14 8 3 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 2 4 1 -1.</_>
        <_>14 2 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 12 2 8 -1.</_>
        <_>10 16 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 4 15 -1.</_>
        <_>2 0 2 15 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 5 8 -1.</_>
        <_>5 4 5 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 2 2 18 -1.</_>
        <_>18 2 1 9 2.</_>
        <_>19 11 1 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 4 1 8 -1.</_>
        <_>14 8 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 6 2 -1.</_>
        <_>5 0 3 1 2.</_>
        <_>8 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 12 1 3 -1.</_>
        <_>7 13 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 10 3 1 -1.</_>
        <_>12 10 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 0 6 16 -1.</_>
        <_>10 4 6 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 12 2 3 -1.</_>
        <_>14 13 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 11 2 2 -1.</_>
        <_>4 12 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 3 10 4 -1.</_>
        <_>5 3 5 2 2.</_>
        <_>10 5 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 3 3 -1.</_>
        <_>9 11 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 3 3 -1.</_>
        <_>4 4 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 17 4 3 -1.</_>
        <_>14 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 18 12 2 -1.</_>
        <_>14 18 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 1 1 2 -1.</_>
        <_>15 2 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 4 12 10 -1.</_>
        <_>6 4 6 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 3 6 8 -1.</_>
        <_>8 3 2 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 16 1 4 -1.</_>
        <_>10 18 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 10 2 3 -1.</_>
        <_>3 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 20 4 -1.</_>
        <_>5 0 10 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 11 4 3 -1.</_>
        <_>7 12 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 7 8 -1.</_>
        <_>0 2 7 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 2 4 1 -1.</_>
        <_>10 2 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 12 8 6 -1.</_>
        <_>6 12 4 3 2.</_>
        <_>10 15 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 8 3 2 -1.</_>
        <_>5 8 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 4 4 8 -1.</_>
        <_>11 4 2 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 3 3 14 -1.</_>
        <_>12 10 3 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 4 8 4 -1.</_>
        <_>2 4 4 2 2.</_>
        <_>6 6 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 1 5 2 -1.</_>
        <_>4 2 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 6 12 3 -1.</_>
        <_>7 6 6 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 1 3 15 -1.</_>
        <_>1 1 1 15 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 4 3 6 -1.</_>
        <_>17 6 3 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 14 2 2 -1.</_>
        <_>11 14 1 1 2.</_>
        <_>12 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 14 4 6 -1.</_>
        <_>13 14 2 3 2.</_>
        <_>15 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 17 3 3 -1.</_>
        <_>10 17 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 12 10 -1.</_>
        <_>5 5 12 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 4 1 3 -1.</_>
        <_>14 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 3 2 -1.</_>
        <_>6 0 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 4 2 2 -1.</_>
        <_>12 4 1 1 2.</_>
        <_>13 5 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 10 8 4 -1.</_>
        <_>12 11 8 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 3 4 -1.</_>
        <_>9 5 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 5 3 3 -1.</_>
        <_>13 6 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 13 4 3 -1.</_>
        <_>6 14 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 10 3 1 -1.</_>
        <_>11 10 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 17 5 3 -1.</_>
        <_>7 18 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 13 3 2 -1.</_>
        <_>11 13 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 9 3 6 -1.</_>
        <_>11 12 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 11 2 2 -1.</_>
        <_>13 12 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 1 3 4 -1.</_>
        <_>13 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 18 3 2 -1.</_>
        <_>11 18 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 6 6 11 -1.</_>
        <_>17 6 3 11 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 3 7 -1.</_>
        <_>8 4 1 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 7 6 2 -1.</_>
        <_>5 8 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 3 1 -1.</_>
        <_>10 10 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 4 6 -1.</_>
        <_>9 4 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 8 4 1 -1.</_>
        <_>18 8 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 5 6 7 -1.</_>
        <_>9 5 2 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 16 4 3 -1.</_>
        <_>4 17 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 10 3 -1.</_>
        <_>9 5 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 0 5 3 -1.</_>
        <_>15 1 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 17 4 3 -1.</_>
        <_>10 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 3 3 3 -1.</_>
        <_>13 4 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 6 2 3 -1.</_>
        <_>14 7 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 7 2 -1.</_>
        <_>0 1 7 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 13 5 2 -1.</_>
        <_>1 14 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 3 2 -1.</_>
        <_>0 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 0 8 2 -1.</_>
        <_>8 0 4 1 2.</_>
        <_>12 1 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 12 2 2 -1.</_>
        <_>7 12 1 1 2.</_>
        <_>8 13 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 3 1 3 -1.</_>
        <_>14 4 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 1 3 8 -1.</_>
        <_>0 5 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 3 3 -1.</_>
        <_>8 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 13 8 4 -1.</_>
        <_>7 14 8 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 12 3 4 -1.</_>
        <_>14 13 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 13 3 5 -1.</_>
        <_>8 13 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 3 3 -1.</_>
        <_>8 6 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 8 3 2 -1.</_>
        <_>8 9 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 6 3 2 -1.</_>
        <_>7 6 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 4 13 4 -1.</_>
        <_>0 5 13 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 13 1 3 -1.</_>
        <_>9 14 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 14 1 6 -1.</_>
        <_>4 17 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 14 5 3 -1.</_>
        <_>7 15 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 1 18 6 -1.</_>
        <_>1 1 9 3 2.</_>
        <_>10 4 9 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 14 4 6 -1.</_>
        <_>3 14 2 3 2.</_>
        <_>5 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 3 8 6 -1.</_>
        <_>10 3 4 3 2.</_>
        <_>14 6 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 2 3 4 -1.</_>
        <_>6 2 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 11 2 2 -1.</_>
        <_>12 11 1 1 2.</_>
        <_>13 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 2 2 -1.</_>
        <_>6 0 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 5 4 14 -1.</_>
        <_>16 5 2 7 2.</_>
        <_>18 12 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 10 3 -1.</_>
        <_>7 0 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 13 8 6 -1.</_>
        <_>4 16 8 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 9 8 4 -1.</_>
        <_>1 9 4 2 2.</_>
        <_>5 11 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 2 2 -1.</_>
        <_>5 5 1 1 2.</_>
        <_>6 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 0 10 2 -1.</_>
        <_>12 0 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 0 4 2 -1.</_>
        <_>15 0 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 3 3 6 -1.</_>
        <_>17 5 3 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 0 3 4 -1.</_>
        <_>11 0 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 1 3 -1.</_>
        <_>5 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 4 3 16 -1.</_>
        <_>14 4 1 16 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 1 3 -1.</_>
        <_>4 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 2 16 -1.</_>
        <_>9 4 1 8 2.</_>
        <_>10 12 1 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 8 5 -1.</_>
        <_>10 4 4 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 0 4 5 -1.</_>
        <_>9 0 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 5 6 8 -1.</_>
        <_>1 5 3 4 2.</_>
        <_>4 9 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 11 3 3 -1.</_>
        <_>14 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 12 2 4 -1.</_>
        <_>3 13 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 9 3 9 -1.</_>
        <_>7 12 1 3 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 4 3 -1.</_>
        <_>8 13 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 11 5 4 -1.</_>
        <_>13 12 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 9 4 2 -1.</_>
        <_>2 9 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 16 4 3 -1.</_>
        <_>3 17 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 2 16 18 -1.</_>
        <_>4 2 8 18 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 3 1 3 -1.</_>
        <_>5 4 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 3 14 10 -1.</_>
        <_>0 8 14 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 5 18 3 -1.</_>
        <_>7 6 6 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 14 3 3 -1.</_>
        <_>3 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 12 3 3 -1.</_>
        <_>7 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 15 1 2 -1.</_>
        <_>15 16 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 8 2 9 -1.</_>
        <_>7 11 2 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 1 3 4 -1.</_>
        <_>6 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 16 3 4 -1.</_>
        <_>12 16 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 15 2 2 -1.</_>
        <_>12 15 1 1 2.</_>
        <_>13 16 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 6 2 2 -1.</_>
        <_>16 6 1 1 2.</_>
        <_>17 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 2 5 3 -1.</_>
        <_>12 3 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 2 3 3 -1.</_>
        <_>12 3 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 2 2 -1.</_>
        <_>9 10 1 1 2.</_>
        <_>10 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 0 2 2 -1.</_>
        <_>16 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 4 18 8 -1.</_>
        <_>1 4 9 4 2.</_>
        <_>10 8 9 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 11 1 2 -1.</_>
        <_>3 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 1 2 -1.</_>
        <_>5 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 7 4 5 -1.</_>
        <_>7 7 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 13 6 6 -1.</_>
        <_>2 13 3 3 2.</_>
        <_>5 16 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 8 2 12 -1.</_>
        <_>3 14 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 14 4 6 -1.</_>
        <_>13 14 2 3 2.</_>
        <_>15 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 2 3 18 -1.</_>
        <_>4 2 1 18 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 7 3 2 -1.</_>
        <_>10 8 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 4 2 8 -1.</_>
        <_>14 4 1 4 2.</_>
        <_>15 8 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 1 3 4 -1.</_>
        <_>12 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 1 18 6 -1.</_>
        <_>7 3 6 2 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 12 3 2 -1.</_>
        <_>4 13 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 10 6 3 -1.</_>
        <_>7 11 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 13 2 3 -1.</_>
        <_>9 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 2 1 -1.</_>
        <_>3 0 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 6 3 3 -1.</_>
        <_>9 7 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 5 2 2 -1.</_>
        <_>13 5 1 1 2.</_>
        <_>14 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 9 5 3 -1.</_>
        <_>7 10 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 3 2 -1.</_>
        <_>8 12 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 5 2 2 -1.</_>
        <_>15 5 1 1 2.</_>
        <_>16 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 17 6 2 -1.</_>
        <_>12 18 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 2 2 -1.</_>
        <_>8 12 1 1 2.</_>
        <_>9 13 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 11 3 8 -1.</_>
        <_>12 13 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 0 4 2 -1.</_>
        <_>13 0 2 1 2.</_>
        <_>15 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 3 8 1 -1.</_>
        <_>14 3 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 18 18 2 -1.</_>
        <_>1 19 18 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 6 6 5 -1.</_>
        <_>7 6 2 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 6 4 5 -1.</_>
        <_>10 6 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 2 4 1 -1.</_>
        <_>8 2 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 11 6 3 -1.</_>
        <_>14 11 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 18 16 2 -1.</_>
        <_>11 18 8 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 13 5 3 -1.</_>
        <_>1 14 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 6 8 -1.</_>
        <_>0 0 3 4 2.</_>
        <_>3 4 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 7 2 3 -1.</_>
        <_>9 8 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 14 2 4 -1.</_>
        <_>2 14 1 2 2.</_>
        <_>3 16 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 1 6 4 -1.</_>
        <_>6 2 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 11 5 8 -1.</_>
        <_>15 15 5 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 2 3 6 -1.</_>
        <_>1 4 3 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 1 4 7 -1.</_>
        <_>12 1 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 13 2 3 -1.</_>
        <_>11 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 12 10 -1.</_>
        <_>8 4 6 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 0 2 8 -1.</_>
        <_>19 0 1 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 8 2 3 -1.</_>
        <_>1 9 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 4 3 -1.</_>
        <_>8 6 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 2 10 -1.</_>
        <_>1 0 1 5 2.</_>
        <_>2 5 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 1 2 -1.</_>
        <_>1 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 0 2 2 -1.</_>
        <_>3 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 0 4 2 -1.</_>
        <_>12 0 2 1 2.</_>
        <_>14 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 0 2 8 -1.</_>
        <_>18 0 1 4 2.</_>
        <_>19 4 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 11 6 2 -1.</_>
        <_>6 11 3 1 2.</_>
        <_>9 12 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 15 2 2 -1.</_>
        <_>6 15 1 1 2.</_>
        <_>7 16 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 8 3 4 -1.</_>
        <_>17 9 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 8 10 3 -1.</_>
        <_>9 9 10 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 13 2 3 -1.</_>
        <_>10 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 0 4 2 -1.</_>
        <_>18 0 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 6 9 -1.</_>
        <_>8 0 3 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 13 3 3 -1.</_>
        <_>2 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 3 3 4 -1.</_>
        <_>12 5 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 4 3 -1.</_>
        <_>8 15 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 5 2 2 -1.</_>
        <_>2 5 1 1 2.</_>
        <_>3 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 6 2 2 -1.</_>
        <_>3 6 1 1 2.</_>
        <_>4 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 0 2 10 -1.</_>
        <_>17 0 1 5 2.</_>
        <_>18 5 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 3 3 -1.</_>
        <_>9 13 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 8 2 2 -1.</_>
        <_>15 8 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 14 1 3 -1.</_>
        <_>12 15 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 13 2 3 -1.</_>
        <_>15 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 8 9 3 -1.</_>
        <_>5 9 9 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 10 4 4 -1.</_>
        <_>5 12 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 3 2 -1.</_>
        <_>9 13 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 5 13 8 -1.</_>
        <_>3 7 13 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 4 4 -1.</_>
        <_>9 4 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 9 6 3 -1.</_>
        <_>12 9 2 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 7 1 8 -1.</_>
        <_>10 9 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 16 2 2 -1.</_>
        <_>2 16 1 1 2.</_>
        <_>3 17 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 3 2 6 -1.</_>
        <_>9 3 1 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 6 6 -1.</_>
        <_>10 5 2 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 0 1 2 -1.</_>
        <_>17 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 12 3 3 -1.</_>
        <_>1 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 12 2 -1.</_>
        <_>10 5 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 10 2 -1.</_>
        <_>10 0 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 12 9 -1.</_>
        <_>7 3 6 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 18 2 2 -1.</_>
        <_>17 18 1 1 2.</_>
        <_>18 19 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 11 2 2 -1.</_>
        <_>16 12 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 9 6 2 -1.</_>
        <_>8 9 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 16 1 -1.</_>
        <_>4 0 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 5 2 2 -1.</_>
        <_>3 5 1 1 2.</_>
        <_>4 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 3 4 6 -1.</_>
        <_>3 3 2 3 2.</_>
        <_>5 6 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 16 6 3 -1.</_>
        <_>13 17 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 14 3 5 -1.</_>
        <_>8 14 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 13 5 4 -1.</_>
        <_>13 14 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 16 5 3 -1.</_>
        <_>8 17 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>19 4 1 2 -1.</_>
        <_>19 5 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 10 5 -1.</_>
        <_>10 4 5 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 10 6 10 -1.</_>
        <_>10 10 3 5 2.</_>
        <_>13 15 3 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 12 6 8 -1.</_>
        <_>10 12 3 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 16 1 3 -1.</_>
        <_>10 17 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 6 4 -1.</_>
        <_>6 5 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 10 5 3 -1.</_>
        <_>2 11 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 0 4 2 -1.</_>
        <_>10 0 2 1 2.</_>
        <_>12 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 7 8 13 -1.</_>
        <_>8 7 4 13 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 4 1 -1.</_>
        <_>4 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 14 2 2 -1.</_>
        <_>7 14 1 1 2.</_>
        <_>8 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 14 5 4 -1.</_>
        <_>11 16 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 15 4 3 -1.</_>
        <_>14 16 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 15 6 3 -1.</_>
        <_>1 16 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 20 3 -1.</_>
        <_>5 0 10 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 3 6 5 -1.</_>
        <_>12 3 3 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 13 1 3 -1.</_>
        <_>7 14 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 10 2 4 -1.</_>
        <_>14 12 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 17 6 2 -1.</_>
        <_>10 17 3 1 2.</_>
        <_>13 18 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 9 2 3 -1.</_>
        <_>9 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 6 5 2 -1.</_>
        <_>2 7 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 8 8 4 -1.</_>
        <_>14 8 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 2 2 9 -1.</_>
        <_>4 5 2 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 2 5 3 -1.</_>
        <_>12 3 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 10 4 1 -1.</_>
        <_>7 10 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 14 7 3 -1.</_>
        <_>6 15 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 18 4 2 -1.</_>
        <_>7 18 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 13 1 3 -1.</_>
        <_>10 14 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 1 3 3 -1.</_>
        <_>12 2 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 0 2 8 -1.</_>
        <_>16 0 1 4 2.</_>
        <_>17 4 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 3 3 3 -1.</_>
        <_>13 4 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 3 5 16 -1.</_>
        <_>8 11 5 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 4 5 3 -1.</_>
        <_>13 5 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 2 6 8 -1.</_>
        <_>14 4 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 0 8 8 -1.</_>
        <_>12 2 8 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 12 1 8 -1.</_>
        <_>11 16 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 14 9 3 -1.</_>
        <_>9 15 3 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 12 10 -1.</_>
        <_>4 8 12 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 4 5 -1.</_>
        <_>2 0 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 3 20 17 -1.</_>
        <_>5 3 10 17 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 6 10 -1.</_>
        <_>2 0 3 5 2.</_>
        <_>5 5 3 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 1 3 -1.</_>
        <_>9 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 1 7 12 -1.</_>
        <_>7 4 7 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 16 3 3 -1.</_>
        <_>11 16 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 4 13 -1.</_>
        <_>8 4 2 13 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 14 6 6 -1.</_>
        <_>0 14 3 3 2.</_>
        <_>3 17 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 2 3 -1.</_>
        <_>10 5 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 8 6 7 -1.</_>
        <_>6 8 3 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 12 3 6 -1.</_>
        <_>6 14 1 2 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 11 6 4 -1.</_>
        <_>5 11 3 2 2.</_>
        <_>8 13 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 2 4 6 -1.</_>
        <_>16 4 4 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 2 5 3 -1.</_>
        <_>3 3 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 0 4 3 -1.</_>
        <_>10 0 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 2 12 4 -1.</_>
        <_>8 2 6 2 2.</_>
        <_>14 4 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 4 3 6 -1.</_>
        <_>11 4 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 0 4 2 -1.</_>
        <_>10 0 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 14 2 6 -1.</_>
        <_>13 14 1 3 2.</_>
        <_>14 17 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 10 3 6 -1.</_>
        <_>6 13 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 4 7 -1.</_>
        <_>9 4 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 10 4 1 -1.</_>
        <_>4 10 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 8 2 2 -1.</_>
        <_>9 9 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 11 5 3 -1.</_>
        <_>13 12 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 12 1 3 -1.</_>
        <_>12 13 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 3 3 6 -1.</_>
        <_>0 5 3 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 12 8 3 -1.</_>
        <_>5 13 8 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 6 12 4 -1.</_>
        <_>8 6 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 0 3 10 -1.</_>
        <_>12 0 1 10 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 8 1 6 -1.</_>
        <_>12 11 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 15 16 5 -1.</_>
        <_>8 15 8 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 14 3 3 -1.</_>
        <_>10 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 5 2 2 -1.</_>
        <_>15 5 1 1 2.</_>
        <_>16 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 16 4 2 -1.</_>
        <_>14 17 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 2 3 -1.</_>
        <_>9 5 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 2 8 -1.</_>
        <_>1 0 1 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 1 3 3 -1.</_>
        <_>0 2 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 12 2 3 -1.</_>
        <_>4 13 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 4 6 3 -1.</_>
        <_>3 5 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 3 6 4 -1.</_>
        <_>11 5 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 10 4 8 -1.</_>
        <_>7 10 2 4 2.</_>
        <_>9 14 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 6 2 4 -1.</_>
        <_>9 7 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 4 3 -1.</_>
        <_>4 6 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 0 6 2 -1.</_>
        <_>10 0 3 1 2.</_>
        <_>13 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 13 3 3 -1.</_>
        <_>3 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 10 1 3 -1.</_>
        <_>10 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 10 3 1 -1.</_>
        <_>12 10 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 9 1 4 -1.</_>
        <_>2 11 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 13 2 3 -1.</_>
        <_>9 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 0 4 2 -1.</_>
        <_>14 0 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 9 3 2 -1.</_>
        <_>14 9 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 5 1 3 -1.</_>
        <_>14 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 2 4 4 -1.</_>
        <_>0 3 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 12 2 3 -1.</_>
        <_>15 13 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 5 8 4 -1.</_>
        <_>1 5 4 2 2.</_>
        <_>5 7 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 11 8 1 -1.</_>
        <_>8 11 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 1 4 1 -1.</_>
        <_>8 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 10 3 2 -1.</_>
        <_>4 11 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 10 1 3 -1.</_>
        <_>4 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 1 3 -1.</_>
        <_>9 15 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 4 1 -1.</_>
        <_>6 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 14 12 -1.</_>
        <_>4 4 7 6 2.</_>
        <_>11 10 7 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 15 2 3 -1.</_>
        <_>10 16 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 6 1 14 -1.</_>
        <_>17 13 1 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 1 3 16 -1.</_>
        <_>12 9 3 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 7 6 4 -1.</_>
        <_>11 7 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 12 5 3 -1.</_>
        <_>13 13 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 14 6 6 -1.</_>
        <_>10 16 6 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 14 2 6 -1.</_>
        <_>2 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 4 3 -1.</_>
        <_>7 0 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 3 2 -1.</_>
        <_>4 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 2 2 3 -1.</_>
        <_>5 3 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 18 12 2 -1.</_>
        <_>7 18 4 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 8 2 9 -1.</_>
        <_>7 11 2 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 4 6 4 -1.</_>
        <_>8 4 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 16 3 3 -1.</_>
        <_>14 17 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 5 6 2 -1.</_>
        <_>5 5 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 9 2 2 -1.</_>
        <_>7 9 1 1 2.</_>
        <_>8 10 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 10 3 1 -1.</_>
        <_>7 10 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 3 2 -1.</_>
        <_>5 3 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 17 2 2 -1.</_>
        <_>17 17 1 1 2.</_>
        <_>18 18 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 14 4 4 -1.</_>
        <_>15 15 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 10 4 1 -1.</_>
        <_>11 10 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 14 4 4 -1.</_>
        <_>3 15 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 5 6 11 -1.</_>
        <_>9 5 2 11 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 4 4 6 -1.</_>
        <_>12 4 2 3 2.</_>
        <_>14 7 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 3 6 -1.</_>
        <_>10 4 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 3 3 -1.</_>
        <_>8 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 7 3 2 -1.</_>
        <_>9 8 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 12 2 8 -1.</_>
        <_>10 12 1 4 2.</_>
        <_>11 16 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 7 2 -1.</_>
        <_>1 1 7 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 3 5 -1.</_>
        <_>7 0 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 5 4 2 -1.</_>
        <_>9 5 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 3 1 3 -1.</_>
        <_>5 4 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 8 4 -1.</_>
        <_>9 4 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 7 4 3 -1.</_>
        <_>8 8 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 4 6 -1.</_>
        <_>8 13 2 3 2.</_>
        <_>10 16 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 6 2 8 -1.</_>
        <_>12 8 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 6 16 4 -1.</_>
        <_>8 6 8 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 14 4 6 -1.</_>
        <_>14 14 2 3 2.</_>
        <_>16 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 11 5 8 -1.</_>
        <_>10 13 5 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 9 16 1 -1.</_>
        <_>6 9 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 6 2 2 -1.</_>
        <_>6 6 1 1 2.</_>
        <_>7 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 0 1 2 -1.</_>
        <_>18 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 16 4 2 -1.</_>
        <_>5 16 2 1 2.</_>
        <_>7 17 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 5 3 4 -1.</_>
        <_>13 5 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 1 3 5 -1.</_>
        <_>9 1 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 9 3 2 -1.</_>
        <_>11 9 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 6 10 2 -1.</_>
        <_>10 6 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 18 6 2 -1.</_>
        <_>5 18 3 1 2.</_>
        <_>8 19 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 7 3 4 -1.</_>
        <_>9 7 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 1 3 4 -1.</_>
        <_>8 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 16 3 4 -1.</_>
        <_>6 16 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 5 2 2 -1.</_>
        <_>16 5 1 1 2.</_>
        <_>17 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 1 18 18 -1.</_>
        <_>10 1 9 18 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 14 4 6 -1.</_>
        <_>1 14 2 3 2.</_>
        <_>3 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 14 2 2 -1.</_>
        <_>7 14 1 1 2.</_>
        <_>8 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 16 4 3 -1.</_>
        <_>3 17 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 7 9 2 -1.</_>
        <_>3 8 9 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 11 2 2 -1.</_>
        <_>11 11 1 1 2.</_>
        <_>12 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 15 3 3 -1.</_>
        <_>13 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 17 2 3 -1.</_>
        <_>13 17 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 14 6 2 -1.</_>
        <_>6 14 3 1 2.</_>
        <_>9 15 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 0 4 2 -1.</_>
        <_>11 0 2 1 2.</_>
        <_>13 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 17 2 2 -1.</_>
        <_>2 17 1 1 2.</_>
        <_>3 18 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 9 4 -1.</_>
        <_>5 6 9 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 2 2 -1.</_>
        <_>9 11 1 1 2.</_>
        <_>10 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 4 8 -1.</_>
        <_>8 11 2 4 2.</_>
        <_>10 15 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 20 14 -1.</_>
        <_>5 0 10 14 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 3 4 8 -1.</_>
        <_>10 3 2 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 8 9 4 -1.</_>
        <_>5 8 3 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 9 2 10 -1.</_>
        <_>15 14 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 4 2 12 -1.</_>
        <_>15 4 1 6 2.</_>
        <_>16 10 1 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 15 6 3 -1.</_>
        <_>7 16 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 5 2 2 -1.</_>
        <_>14 5 1 1 2.</_>
        <_>15 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 7 6 4 -1.</_>
        <_>7 7 3 2 2.</_>
        <_>10 9 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 8 1 12 -1.</_>
        <_>3 14 1 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 15 2 3 -1.</_>
        <_>9 16 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 2 4 3 -1.</_>
        <_>11 2 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 17 2 2 -1.</_>
        <_>16 17 1 1 2.</_>
        <_>17 18 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 6 4 1 -1.</_>
        <_>10 6 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 11 3 3 -1.</_>
        <_>3 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 10 2 3 -1.</_>
        <_>16 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 13 2 4 -1.</_>
        <_>7 14 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 6 3 2 -1.</_>
        <_>8 6 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 10 3 3 -1.</_>
        <_>15 11 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 13 1 6 -1.</_>
        <_>10 16 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 12 4 4 -1.</_>
        <_>1 13 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 1 2 12 -1.</_>
        <_>15 1 1 6 2.</_>
        <_>16 7 1 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 3 5 4 -1.</_>
        <_>1 4 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 14 2 2 -1.</_>
        <_>10 14 1 1 2.</_>
        <_>11 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 9 5 9 -1.</_>
        <_>6 12 5 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 6 3 -1.</_>
        <_>8 12 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 7 5 3 -1.</_>
        <_>15 8 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 13 2 2 -1.</_>
        <_>6 13 1 1 2.</_>
        <_>7 14 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 2 4 7 -1.</_>
        <_>8 2 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 1 2 -1.</_>
        <_>1 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 5 2 2 -1.</_>
        <_>12 5 1 1 2.</_>
        <_>13 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 10 4 10 -1.</_>
        <_>2 10 2 5 2.</_>
        <_>4 15 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 3 9 9 -1.</_>
        <_>7 6 9 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 12 8 2 -1.</_>
        <_>6 12 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 1 2 1 -1.</_>
        <_>4 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 12 3 -1.</_>
        <_>8 6 4 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 14 1 -1.</_>
        <_>13 0 7 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 13 3 -1.</_>
        <_>5 1 13 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 3 6 8 -1.</_>
        <_>9 3 2 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 3 1 4 -1.</_>
        <_>7 5 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 10 3 -1.</_>
        <_>9 5 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 3 4 3 -1.</_>
        <_>8 4 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 1 3 4 -1.</_>
        <_>9 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 4 3 -1.</_>
        <_>8 13 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 5 3 4 -1.</_>
        <_>16 7 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 13 2 3 -1.</_>
        <_>11 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 17 5 3 -1.</_>
        <_>14 18 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 6 3 4 -1.</_>
        <_>0 8 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 0 1 2 -1.</_>
        <_>14 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 3 3 -1.</_>
        <_>10 11 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 0 2 4 -1.</_>
        <_>19 0 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 5 12 7 -1.</_>
        <_>6 5 6 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 15 2 2 -1.</_>
        <_>9 16 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 14 3 3 -1.</_>
        <_>10 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 15 3 3 -1.</_>
        <_>4 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 6 2 2 -1.</_>
        <_>13 6 1 1 2.</_>
        <_>14 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 9 5 -1.</_>
        <_>7 3 3 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 6 1 -1.</_>
        <_>3 0 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 3 3 -1.</_>
        <_>2 1 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 3 2 4 -1.</_>
        <_>17 3 1 2 2.</_>
        <_>18 5 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 9 14 -1.</_>
        <_>11 5 3 14 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 8 2 3 -1.</_>
        <_>14 8 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 2 1 -1.</_>
        <_>6 0 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 3 3 3 -1.</_>
        <_>9 4 1 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 4 8 -1.</_>
        <_>0 0 2 4 2.</_>
        <_>2 4 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 0 2 8 -1.</_>
        <_>9 0 1 4 2.</_>
        <_>10 4 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 17 5 3 -1.</_>
        <_>12 18 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 3 3 -1.</_>
        <_>8 6 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 15 3 3 -1.</_>
        <_>10 15 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 8 12 2 -1.</_>
        <_>5 8 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 8 2 2 -1.</_>
        <_>0 9 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 14 4 6 -1.</_>
        <_>13 14 2 3 2.</_>
        <_>15 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 6 2 2 -1.</_>
        <_>4 6 1 1 2.</_>
        <_>5 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 15 6 2 -1.</_>
        <_>13 16 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 15 1 4 -1.</_>
        <_>16 17 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 0 2 4 -1.</_>
        <_>18 0 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 2 10 2 -1.</_>
        <_>5 3 10 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 2 2 -1.</_>
        <_>5 5 1 1 2.</_>
        <_>6 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>19 0 1 2 -1.</_>
        <_>19 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 4 20 -1.</_>
        <_>3 0 2 20 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 4 14 4 -1.</_>
        <_>6 4 7 2 2.</_>
        <_>13 6 7 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 0 3 2 -1.</_>
        <_>13 0 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 10 4 1 -1.</_>
        <_>3 10 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 7 2 2 -1.</_>
        <_>8 8 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 0 5 6 -1.</_>
        <_>10 3 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 12 8 8 -1.</_>
        <_>0 12 4 4 2.</_>
        <_>4 16 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 3 2 8 -1.</_>
        <_>18 3 1 4 2.</_>
        <_>19 7 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 0 10 3 -1.</_>
        <_>8 0 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 4 6 -1.</_>
        <_>9 12 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 3 3 -1.</_>
        <_>2 1 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 9 4 2 -1.</_>
        <_>17 9 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 2 2 -1.</_>
        <_>9 14 1 1 2.</_>
        <_>10 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 14 1 3 -1.</_>
        <_>7 15 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 13 4 6 -1.</_>
        <_>6 16 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 2 3 9 -1.</_>
        <_>4 2 1 9 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 9 9 -1.</_>
        <_>8 7 9 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 1 5 8 -1.</_>
        <_>1 3 5 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 19 12 1 -1.</_>
        <_>8 19 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 17 6 3 -1.</_>
        <_>7 18 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 2 3 3 -1.</_>
        <_>12 2 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 11 2 2 -1.</_>
        <_>10 11 1 1 2.</_>
        <_>11 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 6 2 -1.</_>
        <_>8 0 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 6 2 3 -1.</_>
        <_>9 7 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 10 2 2 -1.</_>
        <_>0 11 2 1 2.</_></rects>
      <tilted>0</tilted></_></features></cascade>
</opencv_storage>
