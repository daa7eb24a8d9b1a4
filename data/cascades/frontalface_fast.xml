<?xml version="1.0"?>
<!--
frontalface_fast: upright faces from 20 x 20 pixels, trained with cascadexml.
Copyright the cascadexml authors, under the BSD 3-Clause licence.
Trained on FairFace (Karkkainen and Joo, CC BY 4.0), on two older public sets of face crops,
one of them OpenCV's, and on the backgrounds of face.urtho.net.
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
      <stageThreshold>7.61036634e-01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>0 -1 0 -2.12399638e-03</internalNodes>
          <leafValues>8.59221339e-01 -8.59221339e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1 8.19794275e-03</internalNodes>
          <leafValues>-1.06660390e+00 1.06660390e+00</leafValues></_>
        <_>
          <internalNodes>0 -1 2 1.83690395e-02</internalNodes>
          <leafValues>-1.64794290e+00 1.64794290e+00</leafValues></_>
        <_>
          <internalNodes>0 -1 3 4.10053646e-03</internalNodes>
          <leafValues>-8.94448996e-01 8.94448996e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 4 -7.42019434e-03</internalNodes>
          <leafValues>1.10750806e+00 -1.10750806e+00</leafValues></_>
        <_>
          <internalNodes>0 -1 5 -5.07979766e-02</internalNodes>
          <leafValues>8.92582774e-01 -8.92582774e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 1 -->
    <_>
      <maxWeakCount>16</maxWeakCount>
      <stageThreshold>-1.60086715e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>0 -1 6 5.09179756e-03</internalNodes>
          <leafValues>-9.42821860e-01 9.42821860e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 7 7.18401149e-02</internalNodes>
          <leafValues>-1.06348276e+00 1.06348276e+00</leafValues></_>
        <_>
          <internalNodes>0 -1 8 8.37080553e-03</internalNodes>
          <leafValues>-6.35350108e-01 6.35350108e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 9 -1.07392088e-01</internalNodes>
          <leafValues>9.97280717e-01 -9.97280717e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 10 -8.17617588e-03</internalNodes>
          <leafValues>6.74717546e-01 -6.74717546e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 11 -9.92113352e-03</internalNodes>
          <leafValues>7.34034896e-01 -7.34034896e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 12 -3.05012590e-03</internalNodes>
          <leafValues>-8.40322733e-01 8.40322733e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 13 -1.07602738e-02</internalNodes>
          <leafValues>6.62429988e-01 -6.62429988e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 14 8.77860412e-02</internalNodes>
          <leafValues>-1.13967919e+00 1.13967919e+00</leafValues></_>
        <_>
          <internalNodes>0 -1 15 5.56626078e-03</internalNodes>
          <leafValues>-1.01955390e+00 1.01955390e+00</leafValues></_>
        <_>
          <internalNodes>0 -1 16 -5.25954831e-03</internalNodes>
          <leafValues>7.86572635e-01 -7.86572635e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 17 8.14961493e-02</internalNodes>
          <leafValues>1.06463659e+00 -1.06463659e+00</leafValues></_>
        <_>
          <internalNodes>0 -1 18 3.63220274e-02</internalNodes>
          <leafValues>-8.78687978e-01 8.78687978e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 19 -1.96930990e-02</internalNodes>
          <leafValues>6.88982666e-01 -6.88982666e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 20 3.45347263e-03</internalNodes>
          <leafValues>-7.27641642e-01 7.27641642e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 21 2.07004026e-02</internalNodes>
          <leafValues>-7.56965220e-01 7.56965220e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 2 -->
    <_>
      <maxWeakCount>29</maxWeakCount>
      <stageThreshold>3.96149540e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>0 -1 22 3.68074281e-03</internalNodes>
          <leafValues>6.15135968e-01 -6.15135968e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 23 -2.21144222e-02</internalNodes>
          <leafValues>6.98760986e-01 -6.98760986e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 24 1.12062003e-02</internalNodes>
          <leafValues>-6.65091693e-01 6.65091693e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 25 -3.34702358e-02</internalNodes>
          <leafValues>6.00272596e-01 -6.00272596e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 26 -5.79305273e-03</internalNodes>
          <leafValues>-6.09280646e-01 6.09280646e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 27 -2.17072502e-01</internalNodes>
          <leafValues>1.01223874e+00 -1.01223874e+00</leafValues></_>
        <_>
          <internalNodes>0 -1 28 -9.81523772e-04</internalNodes>
          <leafValues>6.27504885e-01 -6.27504885e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 29 -1.06097898e-03</internalNodes>
          <leafValues>-6.04121685e-01 6.04121685e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 30 -5.81605434e-02</internalNodes>
          <leafValues>-7.38958597e-01 7.38958597e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 31 5.13728010e-03</internalNodes>
          <leafValues>-7.69839108e-01 7.69839108e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 32 4.70520463e-03</internalNodes>
          <leafValues>-6.15445197e-01 6.15445197e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 33 3.22862342e-02</internalNodes>
          <leafValues>-6.24480128e-01 6.24480128e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 34 -1.27744526e-02</internalNodes>
          <leafValues>5.98094463e-01 -5.98094463e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 35 -5.34531195e-03</internalNodes>
          <leafValues>-7.08963871e-01 7.08963871e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 36 -9.64853726e-03</internalNodes>
          <leafValues>-7.17505693e-01 7.17505693e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 37 1.16838701e-02</internalNodes>
          <leafValues>-5.84047019e-01 5.84047019e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 38 -1.16233556e-02</internalNodes>
          <leafValues>5.70471287e-01 -5.70471287e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 39 -5.56996558e-03</internalNodes>
          <leafValues>-7.36491680e-01 7.36491680e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 40 5.16134454e-03</internalNodes>
          <leafValues>-5.03629923e-01 5.03629923e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 41 -4.47622733e-04</internalNodes>
          <leafValues>7.39755213e-01 -7.39755213e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 42 -2.88755680e-03</internalNodes>
          <leafValues>-6.41247034e-01 6.41247034e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 43 6.55453699e-03</internalNodes>
          <leafValues>-8.33798766e-01 8.33798766e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 44 2.87604635e-03</internalNodes>
          <leafValues>6.24357045e-01 -6.24357045e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 45 3.11748730e-03</internalNodes>
          <leafValues>6.96812868e-01 -6.96812868e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 46 -8.62893313e-02</internalNodes>
          <leafValues>-6.19991183e-01 6.19991183e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 47 5.38715720e-03</internalNodes>
          <leafValues>-4.80097264e-01 4.80097264e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 48 -2.77793370e-02</internalNodes>
          <leafValues>-6.79750323e-01 6.79750323e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 49 1.19710565e-02</internalNodes>
          <leafValues>-6.16940141e-01 6.16940141e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 50 -1.33708138e-02</internalNodes>
          <leafValues>-6.15082026e-01 6.15082026e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 3 -->
    <_>
      <maxWeakCount>50</maxWeakCount>
      <stageThreshold>-1.33785677e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>0 -1 51 1.17956087e-01</internalNodes>
          <leafValues>-1.41420096e-01 3.80234808e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 52 3.77898440e-02</internalNodes>
          <leafValues>-3.02184433e-01 1.41044259e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 53 7.72827631e-03</internalNodes>
          <leafValues>-2.42408440e-01 1.52449861e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 54 -1.22256367e-03</internalNodes>
          <leafValues>1.12813897e-01 -2.55815417e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 55 1.16523057e-02</internalNodes>
          <leafValues>-2.26279512e-01 1.19868487e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 56 -3.91140394e-03</internalNodes>
          <leafValues>1.78851977e-01 -1.30860716e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 57 -3.40770036e-02</internalNodes>
          <leafValues>2.41793901e-01 -9.61010531e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 58 -3.60644120e-03</internalNodes>
          <leafValues>9.99031812e-02 -2.10619256e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 59 -1.31160533e-03</internalNodes>
          <leafValues>8.18825960e-02 -2.58626997e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 60 -3.54598276e-03</internalNodes>
          <leafValues>-4.13617402e-01 5.21383584e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 61 -1.20294243e-02</internalNodes>
          <leafValues>2.53492147e-01 -7.10859597e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 62 3.67946178e-03</internalNodes>
          <leafValues>4.99530733e-02 -3.69302750e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 63 4.27386723e-03</internalNodes>
          <leafValues>-1.60089597e-01 1.01717606e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 64 -7.08871055e-03</internalNodes>
          <leafValues>-4.65416223e-01 3.77183259e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 65 -2.32824888e-02</internalNodes>
          <leafValues>2.81503797e-01 -6.33662120e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 66 5.33688813e-02</internalNodes>
          <leafValues>-6.94444552e-02 2.49794006e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 67 6.18563173e-03</internalNodes>
          <leafValues>4.35433425e-02 -3.79899889e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 68 1.11279283e-02</internalNodes>
          <leafValues>-5.63776158e-02 3.00036311e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 69 -8.51276144e-03</internalNodes>
          <leafValues>-3.10211658e-01 5.42727672e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 70 -9.54878256e-02</internalNodes>
          <leafValues>-3.85529906e-01 3.92218679e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 71 1.72503237e-02</internalNodes>
          <leafValues>-9.80379134e-02 1.66005895e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 72 -3.08417737e-01</internalNodes>
          <leafValues>3.20450336e-01 -4.90301289e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 73 -2.28231633e-03</internalNodes>
          <leafValues>1.50355399e-01 -1.12086058e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 74 1.41255055e-02</internalNodes>
          <leafValues>-5.82050867e-02 2.43173599e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 75 -4.35238332e-01</internalNodes>
          <leafValues>3.50085586e-01 -4.20810133e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 76 -4.47771791e-03</internalNodes>
          <leafValues>1.07244551e-01 -1.47783071e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 77 -2.98978784e-03</internalNodes>
          <leafValues>-3.56938124e-01 3.81946228e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 78 3.08841579e-02</internalNodes>
          <leafValues>-6.48640469e-02 2.10299909e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 79 6.96517825e-02</internalNodes>
          <leafValues>4.37933244e-02 -3.32913190e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 80 -1.21809989e-02</internalNodes>
          <leafValues>-2.74208575e-01 4.66504507e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 81 7.00832251e-03</internalNodes>
          <leafValues>3.71055156e-02 -3.60442907e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 82 6.21878169e-03</internalNodes>
          <leafValues>-6.49648681e-02 2.16985390e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 83 6.88900128e-02</internalNodes>
          <leafValues>3.58176678e-02 -3.68683785e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 84 -6.52362593e-03</internalNodes>
          <leafValues>-3.59756917e-01 3.67382690e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 85 4.93968779e-04</internalNodes>
          <leafValues>-2.68972605e-01 5.00389934e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 86 -3.69564956e-03</internalNodes>
          <leafValues>1.24247760e-01 -1.05188802e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 87 7.92148896e-03</internalNodes>
          <leafValues>-4.59682010e-02 2.97719598e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 88 6.72681909e-03</internalNodes>
          <leafValues>3.67330536e-02 -3.28876674e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 89 1.00567751e-03</internalNodes>
          <leafValues>-9.17167366e-02 1.39347196e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 90 4.67786659e-03</internalNodes>
          <leafValues>3.87409255e-02 -3.41555059e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 91 4.65132147e-01</internalNodes>
          <leafValues>-3.83627862e-02 3.35867584e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 92 4.62573487e-03</internalNodes>
          <leafValues>-5.41565157e-02 2.19868481e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 93 4.57960553e-03</internalNodes>
          <leafValues>-5.05924113e-02 2.44657099e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 94 3.83137865e-03</internalNodes>
          <leafValues>3.88855077e-02 -3.29379261e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 95 3.58569250e-02</internalNodes>
          <leafValues>3.23849656e-02 -3.47723037e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 96 -1.71763764e-03</internalNodes>
          <leafValues>-3.03322911e-01 3.63576189e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 97 2.20458023e-03</internalNodes>
          <leafValues>-9.17538851e-02 1.29643083e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 98 -5.71198110e-03</internalNodes>
          <leafValues>2.49693349e-01 -5.63664660e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 99 -4.11126250e-03</internalNodes>
          <leafValues>1.56373993e-01 -7.19720498e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 100 -6.10785419e-03</internalNodes>
          <leafValues>-3.94506842e-01 3.10172606e-02</leafValues></_></weakClassifiers></_>
    <!-- stage 4 -->
    <_>
      <maxWeakCount>100</maxWeakCount>
      <stageThreshold>-1.14072180e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>0 -1 101 1.17956087e-01</internalNodes>
          <leafValues>-1.41420096e-01 3.80234808e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 102 3.77898440e-02</internalNodes>
          <leafValues>-3.02184433e-01 1.41044259e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 103 7.72827631e-03</internalNodes>
          <leafValues>-2.42408440e-01 1.52449861e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 104 -1.22256367e-03</internalNodes>
          <leafValues>1.12813897e-01 -2.55815417e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 105 1.16523057e-02</internalNodes>
          <leafValues>-2.26279512e-01 1.19868487e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 106 -3.91140394e-03</internalNodes>
          <leafValues>1.78851977e-01 -1.30860716e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 107 -3.40770036e-02</internalNodes>
          <leafValues>2.41793901e-01 -9.61010531e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 108 -3.60644120e-03</internalNodes>
          <leafValues>9.99031812e-02 -2.10619256e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 109 -1.31160533e-03</internalNodes>
          <leafValues>8.18825960e-02 -2.58626997e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 110 -3.54598276e-03</internalNodes>
          <leafValues>-4.13617402e-01 5.21383584e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 111 -1.20294243e-02</internalNodes>
          <leafValues>2.53492147e-01 -7.10859597e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 112 3.67946178e-03</internalNodes>
          <leafValues>4.99530733e-02 -3.69302750e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 113 4.27386723e-03</internalNodes>
          <leafValues>-1.60089597e-01 1.01717606e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 114 -7.08871055e-03</internalNodes>
          <leafValues>-4.65416223e-01 3.77183259e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 115 -2.32824888e-02</internalNodes>
          <leafValues>2.81503797e-01 -6.33662120e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 116 5.33688813e-02</internalNodes>
          <leafValues>-6.94444552e-02 2.49794006e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 117 6.18563173e-03</internalNodes>
          <leafValues>4.35433425e-02 -3.79899889e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 118 1.11279283e-02</internalNodes>
          <leafValues>-5.63776158e-02 3.00036311e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 119 -8.51276144e-03</internalNodes>
          <leafValues>-3.10211658e-01 5.42727672e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 120 -9.54878256e-02</internalNodes>
          <leafValues>-3.85529906e-01 3.92218679e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 121 1.72503237e-02</internalNodes>
          <leafValues>-9.80379134e-02 1.66005895e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 122 -3.08417737e-01</internalNodes>
          <leafValues>3.20450336e-01 -4.90301289e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 123 -2.28231633e-03</internalNodes>
          <leafValues>1.50355399e-01 -1.12086058e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 124 1.41255055e-02</internalNodes>
          <leafValues>-5.82050867e-02 2.43173599e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 125 -4.35238332e-01</internalNodes>
          <leafValues>3.50085586e-01 -4.20810133e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 126 -4.47771791e-03</internalNodes>
          <leafValues>1.07244551e-01 -1.47783071e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 127 -2.98978784e-03</internalNodes>
          <leafValues>-3.56938124e-01 3.81946228e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 128 3.08841579e-02</internalNodes>
          <leafValues>-6.48640469e-02 2.10299909e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 129 6.96517825e-02</internalNodes>
          <leafValues>4.37933244e-02 -3.32913190e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 130 -1.21809989e-02</internalNodes>
          <leafValues>-2.74208575e-01 4.66504507e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 131 7.00832251e-03</internalNodes>
          <leafValues>3.71055156e-02 -3.60442907e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 132 6.21878169e-03</internalNodes>
          <leafValues>-6.49648681e-02 2.16985390e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 133 6.88900128e-02</internalNodes>
          <leafValues>3.58176678e-02 -3.68683785e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 134 -6.52362593e-03</internalNodes>
          <leafValues>-3.59756917e-01 3.67382690e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 135 4.93968779e-04</internalNodes>
          <leafValues>-2.68972605e-01 5.00389934e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 136 -3.69564956e-03</internalNodes>
          <leafValues>1.24247760e-01 -1.05188802e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 137 7.92148896e-03</internalNodes>
          <leafValues>-4.59682010e-02 2.97719598e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 138 6.72681909e-03</internalNodes>
          <leafValues>3.67330536e-02 -3.28876674e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 139 1.00567751e-03</internalNodes>
          <leafValues>-9.17167366e-02 1.39347196e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 140 4.67786659e-03</internalNodes>
          <leafValues>3.87409255e-02 -3.41555059e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 141 4.65132147e-01</internalNodes>
          <leafValues>-3.83627862e-02 3.35867584e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 142 4.62573487e-03</internalNodes>
          <leafValues>-5.41565157e-02 2.19868481e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 143 4.57960553e-03</internalNodes>
          <leafValues>-5.05924113e-02 2.44657099e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 144 3.83137865e-03</internalNodes>
          <leafValues>3.88855077e-02 -3.29379261e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 145 3.58569250e-02</internalNodes>
          <leafValues>3.23849656e-02 -3.47723037e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 146 -1.71763764e-03</internalNodes>
          <leafValues>-3.03322911e-01 3.63576189e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 147 2.20458023e-03</internalNodes>
          <leafValues>-9.17538851e-02 1.29643083e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 148 -5.71198110e-03</internalNodes>
          <leafValues>2.49693349e-01 -5.63664660e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 149 -4.11126250e-03</internalNodes>
          <leafValues>1.56373993e-01 -7.19720498e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 150 -6.10785419e-03</internalNodes>
          <leafValues>-3.94506842e-01 3.10172606e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 151 3.22833820e-03</internalNodes>
          <leafValues>4.60005552e-02 -3.18101913e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 152 3.67456116e-03</internalNodes>
          <leafValues>4.15481627e-02 -3.50599766e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 153 -7.69690052e-03</internalNodes>
          <leafValues>2.14046359e-01 -6.07865006e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 154 5.85412188e-03</internalNodes>
          <leafValues>4.32594977e-02 -3.02225173e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 155 2.01260345e-03</internalNodes>
          <leafValues>4.23775613e-02 -2.67419755e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 156 1.15398206e-02</internalNodes>
          <leafValues>3.19881625e-02 -3.29945356e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 157 -3.33834067e-03</internalNodes>
          <leafValues>1.79786459e-01 -6.43022656e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 158 -7.36415200e-03</internalNodes>
          <leafValues>1.29312590e-01 -9.60491002e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 159 -9.95655451e-03</internalNodes>
          <leafValues>-3.40402395e-01 3.59395482e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 160 -1.99740333e-03</internalNodes>
          <leafValues>-2.29168013e-01 4.73113731e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 161 3.35459481e-03</internalNodes>
          <leafValues>-7.85726011e-02 1.49820015e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 162 -6.73590787e-03</internalNodes>
          <leafValues>1.10303484e-01 -9.96668562e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 163 -3.91116552e-03</internalNodes>
          <leafValues>7.50719234e-02 -1.51877403e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 164 -1.36526441e-03</internalNodes>
          <leafValues>-2.90812314e-01 3.76523510e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 165 7.35140266e-03</internalNodes>
          <leafValues>2.96477638e-02 -3.45883489e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 166 -4.88631912e-02</internalNodes>
          <leafValues>2.88393557e-01 -3.42526510e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 167 -7.31298774e-02</internalNodes>
          <leafValues>2.97393292e-01 -3.35221887e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 168 -2.36983150e-02</internalNodes>
          <leafValues>-3.48558784e-01 2.92182174e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 169 2.87754880e-03</internalNodes>
          <leafValues>-6.67520016e-02 1.58475682e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 170 1.52584240e-02</internalNodes>
          <leafValues>4.35667709e-02 -2.05180168e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 171 -1.32236034e-02</internalNodes>
          <leafValues>2.23438710e-01 -4.42467518e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 172 -3.67220421e-03</internalNodes>
          <leafValues>1.74850240e-01 -6.46638498e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 173 3.34884822e-02</internalNodes>
          <leafValues>4.38077375e-02 -2.55894333e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 174 1.30966567e-02</internalNodes>
          <leafValues>2.93843728e-02 -3.31400901e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 175 -6.96464535e-03</internalNodes>
          <leafValues>-3.27077180e-01 3.00235953e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 176 3.31983948e-03</internalNodes>
          <leafValues>2.93221772e-02 -2.91511148e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 177 -3.24919727e-03</internalNodes>
          <leafValues>-2.61765093e-01 2.90930457e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 178 3.29894666e-03</internalNodes>
          <leafValues>-4.58937846e-02 2.00779602e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 179 -1.86635205e-03</internalNodes>
          <leafValues>1.16774186e-01 -7.88183734e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 180 -8.97065923e-03</internalNodes>
          <leafValues>-3.78156275e-01 2.39621121e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 181 5.70293143e-03</internalNodes>
          <leafValues>3.02691516e-02 -2.68052578e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 182 -4.66310456e-02</internalNodes>
          <leafValues>-3.88971716e-01 1.95638929e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 183 -5.06495498e-03</internalNodes>
          <leafValues>1.61631465e-01 -6.44396842e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 184 -5.55364788e-03</internalNodes>
          <leafValues>-2.74594992e-01 2.85756234e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 185 -1.59568965e-01</internalNodes>
          <leafValues>-3.10273498e-01 2.48652082e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 186 -4.04234335e-04</internalNodes>
          <leafValues>7.60308877e-02 -1.17135286e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 187 -1.05818585e-02</internalNodes>
          <leafValues>-1.80348545e-01 4.82692346e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 188 1.29203387e-02</internalNodes>
          <leafValues>-7.28766248e-02 1.11141026e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 189 4.70603108e-02</internalNodes>
          <leafValues>-3.75944898e-02 2.47286469e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 190 -7.64196832e-03</internalNodes>
          <leafValues>1.97617725e-01 -4.12055217e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 191 3.57153174e-03</internalNodes>
          <leafValues>-6.99402988e-02 1.41372934e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 192 1.10157564e-01</internalNodes>
          <leafValues>4.16461267e-02 -2.14611873e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 193 5.36516821e-03</internalNodes>
          <leafValues>3.52551416e-02 -2.52429873e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 194 1.20338211e-02</internalNodes>
          <leafValues>2.61656344e-02 -3.03471237e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 195 -2.27355100e-02</internalNodes>
          <leafValues>8.88653100e-02 -8.68831277e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 196 2.93499324e-03</internalNodes>
          <leafValues>3.50747183e-02 -2.43980765e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 197 3.98304965e-03</internalNodes>
          <leafValues>3.07263453e-02 -2.32492700e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 198 -7.51151238e-03</internalNodes>
          <leafValues>3.91535200e-02 -1.89437404e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 199 5.91727067e-03</internalNodes>
          <leafValues>2.68575065e-02 -2.95968235e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 200 -6.76937215e-03</internalNodes>
          <leafValues>1.61506027e-01 -4.94343005e-02</leafValues></_></weakClassifiers></_>
    <!-- stage 5 -->
    <_>
      <maxWeakCount>170</maxWeakCount>
      <stageThreshold>-8.32493007e-01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>0 -1 201 1.17956087e-01</internalNodes>
          <leafValues>-1.41420096e-01 3.80234808e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 202 3.77898440e-02</internalNodes>
          <leafValues>-3.02184433e-01 1.41044259e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 203 7.72827631e-03</internalNodes>
          <leafValues>-2.42408440e-01 1.52449861e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 204 -1.22256367e-03</internalNodes>
          <leafValues>1.12813897e-01 -2.55815417e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 205 1.16523057e-02</internalNodes>
          <leafValues>-2.26279512e-01 1.19868487e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 206 -3.91140394e-03</internalNodes>
          <leafValues>1.78851977e-01 -1.30860716e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 207 -3.40770036e-02</internalNodes>
          <leafValues>2.41793901e-01 -9.61010531e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 208 -3.60644120e-03</internalNodes>
          <leafValues>9.99031812e-02 -2.10619256e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 209 -1.31160533e-03</internalNodes>
          <leafValues>8.18825960e-02 -2.58626997e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 210 -3.54598276e-03</internalNodes>
          <leafValues>-4.13617402e-01 5.21383584e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 211 -1.20294243e-02</internalNodes>
          <leafValues>2.53492147e-01 -7.10859597e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 212 3.67946178e-03</internalNodes>
          <leafValues>4.99530733e-02 -3.69302750e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 213 4.27386723e-03</internalNodes>
          <leafValues>-1.60089597e-01 1.01717606e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 214 -7.08871055e-03</internalNodes>
          <leafValues>-4.65416223e-01 3.77183259e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 215 -2.32824888e-02</internalNodes>
          <leafValues>2.81503797e-01 -6.33662120e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 216 5.33688813e-02</internalNodes>
          <leafValues>-6.94444552e-02 2.49794006e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 217 6.18563173e-03</internalNodes>
          <leafValues>4.35433425e-02 -3.79899889e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 218 1.11279283e-02</internalNodes>
          <leafValues>-5.63776158e-02 3.00036311e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 219 -8.51276144e-03</internalNodes>
          <leafValues>-3.10211658e-01 5.42727672e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 220 -9.54878256e-02</internalNodes>
          <leafValues>-3.85529906e-01 3.92218679e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 221 1.72503237e-02</internalNodes>
          <leafValues>-9.80379134e-02 1.66005895e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 222 -3.08417737e-01</internalNodes>
          <leafValues>3.20450336e-01 -4.90301289e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 223 -2.28231633e-03</internalNodes>
          <leafValues>1.50355399e-01 -1.12086058e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 224 1.41255055e-02</internalNodes>
          <leafValues>-5.82050867e-02 2.43173599e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 225 -4.35238332e-01</internalNodes>
          <leafValues>3.50085586e-01 -4.20810133e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 226 -4.47771791e-03</internalNodes>
          <leafValues>1.07244551e-01 -1.47783071e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 227 -2.98978784e-03</internalNodes>
          <leafValues>-3.56938124e-01 3.81946228e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 228 3.08841579e-02</internalNodes>
          <leafValues>-6.48640469e-02 2.10299909e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 229 6.96517825e-02</internalNodes>
          <leafValues>4.37933244e-02 -3.32913190e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 230 -1.21809989e-02</internalNodes>
          <leafValues>-2.74208575e-01 4.66504507e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 231 7.00832251e-03</internalNodes>
          <leafValues>3.71055156e-02 -3.60442907e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 232 6.21878169e-03</internalNodes>
          <leafValues>-6.49648681e-02 2.16985390e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 233 6.88900128e-02</internalNodes>
          <leafValues>3.58176678e-02 -3.68683785e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 234 -6.52362593e-03</internalNodes>
          <leafValues>-3.59756917e-01 3.67382690e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 235 4.93968779e-04</internalNodes>
          <leafValues>-2.68972605e-01 5.00389934e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 236 -3.69564956e-03</internalNodes>
          <leafValues>1.24247760e-01 -1.05188802e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 237 7.92148896e-03</internalNodes>
          <leafValues>-4.59682010e-02 2.97719598e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 238 6.72681909e-03</internalNodes>
          <leafValues>3.67330536e-02 -3.28876674e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 239 1.00567751e-03</internalNodes>
          <leafValues>-9.17167366e-02 1.39347196e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 240 4.67786659e-03</internalNodes>
          <leafValues>3.87409255e-02 -3.41555059e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 241 4.65132147e-01</internalNodes>
          <leafValues>-3.83627862e-02 3.35867584e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 242 4.62573487e-03</internalNodes>
          <leafValues>-5.41565157e-02 2.19868481e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 243 4.57960553e-03</internalNodes>
          <leafValues>-5.05924113e-02 2.44657099e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 244 3.83137865e-03</internalNodes>
          <leafValues>3.88855077e-02 -3.29379261e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 245 3.58569250e-02</internalNodes>
          <leafValues>3.23849656e-02 -3.47723037e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 246 -1.71763764e-03</internalNodes>
          <leafValues>-3.03322911e-01 3.63576189e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 247 2.20458023e-03</internalNodes>
          <leafValues>-9.17538851e-02 1.29643083e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 248 -5.71198110e-03</internalNodes>
          <leafValues>2.49693349e-01 -5.63664660e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 249 -4.11126250e-03</internalNodes>
          <leafValues>1.56373993e-01 -7.19720498e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 250 -6.10785419e-03</internalNodes>
          <leafValues>-3.94506842e-01 3.10172606e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 251 3.22833820e-03</internalNodes>
          <leafValues>4.60005552e-02 -3.18101913e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 252 3.67456116e-03</internalNodes>
          <leafValues>4.15481627e-02 -3.50599766e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 253 -7.69690052e-03</internalNodes>
          <leafValues>2.14046359e-01 -6.07865006e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 254 5.85412188e-03</internalNodes>
          <leafValues>4.32594977e-02 -3.02225173e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 255 2.01260345e-03</internalNodes>
          <leafValues>4.23775613e-02 -2.67419755e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 256 1.15398206e-02</internalNodes>
          <leafValues>3.19881625e-02 -3.29945356e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 257 -3.33834067e-03</internalNodes>
          <leafValues>1.79786459e-01 -6.43022656e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 258 -7.36415200e-03</internalNodes>
          <leafValues>1.29312590e-01 -9.60491002e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 259 -9.95655451e-03</internalNodes>
          <leafValues>-3.40402395e-01 3.59395482e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 260 -1.99740333e-03</internalNodes>
          <leafValues>-2.29168013e-01 4.73113731e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 261 3.35459481e-03</internalNodes>
          <leafValues>-7.85726011e-02 1.49820015e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 262 -6.73590787e-03</internalNodes>
          <leafValues>1.10303484e-01 -9.96668562e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 263 -3.91116552e-03</internalNodes>
          <leafValues>7.50719234e-02 -1.51877403e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 264 -1.36526441e-03</internalNodes>
          <leafValues>-2.90812314e-01 3.76523510e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 265 7.35140266e-03</internalNodes>
          <leafValues>2.96477638e-02 -3.45883489e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 266 -4.88631912e-02</internalNodes>
          <leafValues>2.88393557e-01 -3.42526510e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 267 -7.31298774e-02</internalNodes>
          <leafValues>2.97393292e-01 -3.35221887e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 268 -2.36983150e-02</internalNodes>
          <leafValues>-3.48558784e-01 2.92182174e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 269 2.87754880e-03</internalNodes>
          <leafValues>-6.67520016e-02 1.58475682e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 270 1.52584240e-02</internalNodes>
          <leafValues>4.35667709e-02 -2.05180168e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 271 -1.32236034e-02</internalNodes>
          <leafValues>2.23438710e-01 -4.42467518e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 272 -3.67220421e-03</internalNodes>
          <leafValues>1.74850240e-01 -6.46638498e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 273 3.34884822e-02</internalNodes>
          <leafValues>4.38077375e-02 -2.55894333e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 274 1.30966567e-02</internalNodes>
          <leafValues>2.93843728e-02 -3.31400901e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 275 -6.96464535e-03</internalNodes>
          <leafValues>-3.27077180e-01 3.00235953e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 276 3.31983948e-03</internalNodes>
          <leafValues>2.93221772e-02 -2.91511148e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 277 -3.24919727e-03</internalNodes>
          <leafValues>-2.61765093e-01 2.90930457e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 278 3.29894666e-03</internalNodes>
          <leafValues>-4.58937846e-02 2.00779602e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 279 -1.86635205e-03</internalNodes>
          <leafValues>1.16774186e-01 -7.88183734e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 280 -8.97065923e-03</internalNodes>
          <leafValues>-3.78156275e-01 2.39621121e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 281 5.70293143e-03</internalNodes>
          <leafValues>3.02691516e-02 -2.68052578e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 282 -4.66310456e-02</internalNodes>
          <leafValues>-3.88971716e-01 1.95638929e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 283 -5.06495498e-03</internalNodes>
          <leafValues>1.61631465e-01 -6.44396842e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 284 -5.55364788e-03</internalNodes>
          <leafValues>-2.74594992e-01 2.85756234e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 285 -1.59568965e-01</internalNodes>
          <leafValues>-3.10273498e-01 2.48652082e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 286 -4.04234335e-04</internalNodes>
          <leafValues>7.60308877e-02 -1.17135286e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 287 -1.05818585e-02</internalNodes>
          <leafValues>-1.80348545e-01 4.82692346e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 288 1.29203387e-02</internalNodes>
          <leafValues>-7.28766248e-02 1.11141026e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 289 4.70603108e-02</internalNodes>
          <leafValues>-3.75944898e-02 2.47286469e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 290 -7.64196832e-03</internalNodes>
          <leafValues>1.97617725e-01 -4.12055217e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 291 3.57153174e-03</internalNodes>
          <leafValues>-6.99402988e-02 1.41372934e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 292 1.10157564e-01</internalNodes>
          <leafValues>4.16461267e-02 -2.14611873e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 293 5.36516821e-03</internalNodes>
          <leafValues>3.52551416e-02 -2.52429873e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 294 1.20338211e-02</internalNodes>
          <leafValues>2.61656344e-02 -3.03471237e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 295 -2.27355100e-02</internalNodes>
          <leafValues>8.88653100e-02 -8.68831277e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 296 2.93499324e-03</internalNodes>
          <leafValues>3.50747183e-02 -2.43980765e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 297 3.98304965e-03</internalNodes>
          <leafValues>3.07263453e-02 -2.32492700e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 298 -7.51151238e-03</internalNodes>
          <leafValues>3.91535200e-02 -1.89437404e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 299 5.91727067e-03</internalNodes>
          <leafValues>2.68575065e-02 -2.95968235e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 300 -6.76937215e-03</internalNodes>
          <leafValues>1.61506027e-01 -4.94343005e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 301 -1.10391597e-03</internalNodes>
          <leafValues>1.39448002e-01 -5.42994328e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 302 3.10618058e-03</internalNodes>
          <leafValues>4.00845744e-02 -2.10307628e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 303 3.67243402e-03</internalNodes>
          <leafValues>3.93176824e-02 -1.95438206e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 304 3.75663512e-03</internalNodes>
          <leafValues>-6.40439987e-02 1.22131735e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 305 2.61802250e-03</internalNodes>
          <leafValues>3.98004651e-02 -2.25162953e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 306 1.97554892e-03</internalNodes>
          <leafValues>-3.97371501e-02 1.93962291e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 307 -2.76136585e-03</internalNodes>
          <leafValues>1.79867238e-01 -4.70306277e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 308 -5.83951967e-03</internalNodes>
          <leafValues>-2.23409921e-01 3.72956768e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 309 -1.44972233e-02</internalNodes>
          <leafValues>-4.12505716e-01 1.83133557e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 310 -3.93381156e-03</internalNodes>
          <leafValues>-2.27727309e-01 3.47355753e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 311 -2.67866673e-03</internalNodes>
          <leafValues>-1.70265004e-01 3.98104042e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 312 -7.66704232e-03</internalNodes>
          <leafValues>-2.23787054e-01 2.87088752e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 313 -2.29681470e-03</internalNodes>
          <leafValues>1.33144066e-01 -5.29023223e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 314 -9.01291519e-03</internalNodes>
          <leafValues>1.01329319e-01 -7.85286799e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 315 -8.02755542e-03</internalNodes>
          <leafValues>-2.79798985e-01 2.38062125e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 316 -3.12419593e-01</internalNodes>
          <leafValues>-2.21559852e-01 2.94351019e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 317 1.83620257e-03</internalNodes>
          <leafValues>-3.47934142e-02 2.05115005e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 318 4.19586524e-03</internalNodes>
          <leafValues>2.86032818e-02 -2.68052578e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 319 6.22121654e-02</internalNodes>
          <leafValues>1.80432647e-02 -3.52877021e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 320 -1.10312343e-01</internalNodes>
          <leafValues>2.96209633e-01 -2.34759133e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 321 8.23226385e-03</internalNodes>
          <leafValues>2.37760954e-02 -2.88533390e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 322 1.61148002e-03</internalNodes>
          <leafValues>-4.38892581e-02 1.51088968e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 323 -2.15824787e-02</internalNodes>
          <leafValues>-2.69032031e-01 2.63033602e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 324 -6.56736493e-02</internalNodes>
          <leafValues>-3.41580003e-01 1.95652060e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 325 2.80577242e-02</internalNodes>
          <leafValues>2.96977591e-02 -2.39336446e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 326 -1.94419846e-02</internalNodes>
          <leafValues>1.96209356e-01 -3.49835902e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 327 -4.01487201e-03</internalNodes>
          <leafValues>1.08411312e-01 -8.10271055e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 328 -6.80240244e-03</internalNodes>
          <leafValues>-3.38172019e-01 1.93294045e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 329 -7.50332698e-02</internalNodes>
          <leafValues>-2.51582503e-01 2.28562616e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 330 4.73034196e-03</internalNodes>
          <leafValues>2.75009703e-02 -2.32156873e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 331 -4.65078326e-03</internalNodes>
          <leafValues>1.11253209e-01 -5.80652021e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 332 -6.31390698e-03</internalNodes>
          <leafValues>7.19122812e-02 -8.70443061e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 333 5.87780774e-03</internalNodes>
          <leafValues>-5.44807799e-02 1.46565288e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 334 -1.86481290e-02</internalNodes>
          <leafValues>-2.04988018e-01 2.96693984e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 335 4.82044648e-03</internalNodes>
          <leafValues>3.00753750e-02 -2.02134088e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 336 5.94686775e-04</internalNodes>
          <leafValues>-8.94080326e-02 7.05935508e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 337 2.83648307e-03</internalNodes>
          <leafValues>-4.28234413e-02 1.40954524e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 338 1.29397083e-02</internalNodes>
          <leafValues>2.39577629e-02 -2.47889921e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 339 -1.45561755e-01</internalNodes>
          <leafValues>2.57276624e-01 -2.34197285e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 340 -8.14516097e-02</internalNodes>
          <leafValues>-2.41595566e-01 2.29110885e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 341 -3.07226414e-03</internalNodes>
          <leafValues>1.38356298e-01 -4.89628799e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 342 -1.02935382e-03</internalNodes>
          <leafValues>7.16925338e-02 -7.25441128e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 343 -6.64083520e-03</internalNodes>
          <leafValues>-2.77630329e-01 2.14861762e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 344 1.72652258e-03</internalNodes>
          <leafValues>-1.30445987e-01 4.50500920e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 345 2.32363935e-03</internalNodes>
          <leafValues>-3.42084989e-02 1.57422930e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 346 -5.50206518e-03</internalNodes>
          <leafValues>-2.40007445e-01 2.61374358e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 347 2.51759924e-02</internalNodes>
          <leafValues>-3.28606255e-02 1.58903435e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 348 -3.63429263e-02</internalNodes>
          <leafValues>-1.94506571e-01 2.79664677e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 349 -3.72616798e-02</internalNodes>
          <leafValues>2.15682909e-01 -2.48898081e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 350 -4.51571308e-03</internalNodes>
          <leafValues>1.16039313e-01 -4.38058823e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 351 3.74386162e-02</internalNodes>
          <leafValues>2.35573426e-02 -2.32234642e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 352 -1.11983437e-03</internalNodes>
          <leafValues>9.49842855e-02 -5.50055094e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 353 -3.92044801e-03</internalNodes>
          <leafValues>6.51496425e-02 -9.27928388e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 354 -8.03270005e-03</internalNodes>
          <leafValues>1.37855843e-01 -4.16672416e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 355 -6.06477866e-03</internalNodes>
          <leafValues>-2.72930235e-01 2.16897018e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 356 -3.82438675e-03</internalNodes>
          <leafValues>-2.36514077e-01 1.94732137e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 357 7.17125740e-03</internalNodes>
          <leafValues>2.45741811e-02 -2.03716919e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 358 -1.02024749e-01</internalNodes>
          <leafValues>-3.40185076e-01 1.56804938e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 359 -1.15454784e-02</internalNodes>
          <leafValues>-3.03645551e-01 1.59061868e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 360 -9.26587847e-04</internalNodes>
          <leafValues>1.01265334e-01 -5.08213341e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 361 3.94643983e-03</internalNodes>
          <leafValues>-5.78361526e-02 8.57819170e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 362 1.02711411e-03</internalNodes>
          <leafValues>-3.73913646e-02 1.39768943e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 363 8.98651630e-02</internalNodes>
          <leafValues>-1.48759717e-02 3.00028592e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 364 -6.52215909e-03</internalNodes>
          <leafValues>-1.86397687e-01 2.79807933e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 365 -3.68999392e-02</internalNodes>
          <leafValues>-1.92565292e-01 2.66130567e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 366 -9.41259786e-03</internalNodes>
          <leafValues>7.69410953e-02 -6.41857311e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 367 2.46279035e-03</internalNodes>
          <leafValues>-4.69251983e-02 1.13029249e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 368 -8.27049762e-02</internalNodes>
          <leafValues>-4.63230252e-01 1.19572598e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 369 -4.27143127e-02</internalNodes>
          <leafValues>-2.22183093e-01 2.19866168e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 370 5.28410450e-03</internalNodes>
          <leafValues>2.73101591e-02 -1.83355287e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 6 -->
    <_>
      <maxWeakCount>255</maxWeakCount>
      <stageThreshold>-5.12503982e-01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>0 -1 371 1.17956087e-01</internalNodes>
          <leafValues>-1.41420096e-01 3.80234808e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 372 3.77898440e-02</internalNodes>
          <leafValues>-3.02184433e-01 1.41044259e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 373 7.72827631e-03</internalNodes>
          <leafValues>-2.42408440e-01 1.52449861e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 374 -1.22256367e-03</internalNodes>
          <leafValues>1.12813897e-01 -2.55815417e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 375 1.16523057e-02</internalNodes>
          <leafValues>-2.26279512e-01 1.19868487e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 376 -3.91140394e-03</internalNodes>
          <leafValues>1.78851977e-01 -1.30860716e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 377 -3.40770036e-02</internalNodes>
          <leafValues>2.41793901e-01 -9.61010531e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 378 -3.60644120e-03</internalNodes>
          <leafValues>9.99031812e-02 -2.10619256e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 379 -1.31160533e-03</internalNodes>
          <leafValues>8.18825960e-02 -2.58626997e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 380 -3.54598276e-03</internalNodes>
          <leafValues>-4.13617402e-01 5.21383584e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 381 -1.20294243e-02</internalNodes>
          <leafValues>2.53492147e-01 -7.10859597e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 382 3.67946178e-03</internalNodes>
          <leafValues>4.99530733e-02 -3.69302750e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 383 4.27386723e-03</internalNodes>
          <leafValues>-1.60089597e-01 1.01717606e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 384 -7.08871055e-03</internalNodes>
          <leafValues>-4.65416223e-01 3.77183259e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 385 -2.32824888e-02</internalNodes>
          <leafValues>2.81503797e-01 -6.33662120e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 386 5.33688813e-02</internalNodes>
          <leafValues>-6.94444552e-02 2.49794006e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 387 6.18563173e-03</internalNodes>
          <leafValues>4.35433425e-02 -3.79899889e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 388 1.11279283e-02</internalNodes>
          <leafValues>-5.63776158e-02 3.00036311e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 389 -8.51276144e-03</internalNodes>
          <leafValues>-3.10211658e-01 5.42727672e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 390 -9.54878256e-02</internalNodes>
          <leafValues>-3.85529906e-01 3.92218679e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 391 1.72503237e-02</internalNodes>
          <leafValues>-9.80379134e-02 1.66005895e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 392 -3.08417737e-01</internalNodes>
          <leafValues>3.20450336e-01 -4.90301289e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 393 -2.28231633e-03</internalNodes>
          <leafValues>1.50355399e-01 -1.12086058e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 394 1.41255055e-02</internalNodes>
          <leafValues>-5.82050867e-02 2.43173599e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 395 -4.35238332e-01</internalNodes>
          <leafValues>3.50085586e-01 -4.20810133e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 396 -4.47771791e-03</internalNodes>
          <leafValues>1.07244551e-01 -1.47783071e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 397 -2.98978784e-03</internalNodes>
          <leafValues>-3.56938124e-01 3.81946228e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 398 3.08841579e-02</internalNodes>
          <leafValues>-6.48640469e-02 2.10299909e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 399 6.96517825e-02</internalNodes>
          <leafValues>4.37933244e-02 -3.32913190e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 400 -1.21809989e-02</internalNodes>
          <leafValues>-2.74208575e-01 4.66504507e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 401 7.00832251e-03</internalNodes>
          <leafValues>3.71055156e-02 -3.60442907e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 402 6.21878169e-03</internalNodes>
          <leafValues>-6.49648681e-02 2.16985390e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 403 6.88900128e-02</internalNodes>
          <leafValues>3.58176678e-02 -3.68683785e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 404 -6.52362593e-03</internalNodes>
          <leafValues>-3.59756917e-01 3.67382690e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 405 4.93968779e-04</internalNodes>
          <leafValues>-2.68972605e-01 5.00389934e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 406 -3.69564956e-03</internalNodes>
          <leafValues>1.24247760e-01 -1.05188802e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 407 7.92148896e-03</internalNodes>
          <leafValues>-4.59682010e-02 2.97719598e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 408 6.72681909e-03</internalNodes>
          <leafValues>3.67330536e-02 -3.28876674e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 409 1.00567751e-03</internalNodes>
          <leafValues>-9.17167366e-02 1.39347196e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 410 4.67786659e-03</internalNodes>
          <leafValues>3.87409255e-02 -3.41555059e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 411 4.65132147e-01</internalNodes>
          <leafValues>-3.83627862e-02 3.35867584e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 412 4.62573487e-03</internalNodes>
          <leafValues>-5.41565157e-02 2.19868481e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 413 4.57960553e-03</internalNodes>
          <leafValues>-5.05924113e-02 2.44657099e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 414 3.83137865e-03</internalNodes>
          <leafValues>3.88855077e-02 -3.29379261e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 415 3.58569250e-02</internalNodes>
          <leafValues>3.23849656e-02 -3.47723037e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 416 -1.71763764e-03</internalNodes>
          <leafValues>-3.03322911e-01 3.63576189e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 417 2.20458023e-03</internalNodes>
          <leafValues>-9.17538851e-02 1.29643083e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 418 -5.71198110e-03</internalNodes>
          <leafValues>2.49693349e-01 -5.63664660e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 419 -4.11126250e-03</internalNodes>
          <leafValues>1.56373993e-01 -7.19720498e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 420 -6.10785419e-03</internalNodes>
          <leafValues>-3.94506842e-01 3.10172606e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 421 3.22833820e-03</internalNodes>
          <leafValues>4.60005552e-02 -3.18101913e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 422 3.67456116e-03</internalNodes>
          <leafValues>4.15481627e-02 -3.50599766e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 423 -7.69690052e-03</internalNodes>
          <leafValues>2.14046359e-01 -6.07865006e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 424 5.85412188e-03</internalNodes>
          <leafValues>4.32594977e-02 -3.02225173e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 425 2.01260345e-03</internalNodes>
          <leafValues>4.23775613e-02 -2.67419755e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 426 1.15398206e-02</internalNodes>
          <leafValues>3.19881625e-02 -3.29945356e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 427 -3.33834067e-03</internalNodes>
          <leafValues>1.79786459e-01 -6.43022656e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 428 -7.36415200e-03</internalNodes>
          <leafValues>1.29312590e-01 -9.60491002e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 429 -9.95655451e-03</internalNodes>
          <leafValues>-3.40402395e-01 3.59395482e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 430 -1.99740333e-03</internalNodes>
          <leafValues>-2.29168013e-01 4.73113731e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 431 3.35459481e-03</internalNodes>
          <leafValues>-7.85726011e-02 1.49820015e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 432 -6.73590787e-03</internalNodes>
          <leafValues>1.10303484e-01 -9.96668562e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 433 -3.91116552e-03</internalNodes>
          <leafValues>7.50719234e-02 -1.51877403e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 434 -1.36526441e-03</internalNodes>
          <leafValues>-2.90812314e-01 3.76523510e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 435 7.35140266e-03</internalNodes>
          <leafValues>2.96477638e-02 -3.45883489e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 436 -4.88631912e-02</internalNodes>
          <leafValues>2.88393557e-01 -3.42526510e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 437 -7.31298774e-02</internalNodes>
          <leafValues>2.97393292e-01 -3.35221887e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 438 -2.36983150e-02</internalNodes>
          <leafValues>-3.48558784e-01 2.92182174e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 439 2.87754880e-03</internalNodes>
          <leafValues>-6.67520016e-02 1.58475682e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 440 1.52584240e-02</internalNodes>
          <leafValues>4.35667709e-02 -2.05180168e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 441 -1.32236034e-02</internalNodes>
          <leafValues>2.23438710e-01 -4.42467518e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 442 -3.67220421e-03</internalNodes>
          <leafValues>1.74850240e-01 -6.46638498e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 443 3.34884822e-02</internalNodes>
          <leafValues>4.38077375e-02 -2.55894333e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 444 1.30966567e-02</internalNodes>
          <leafValues>2.93843728e-02 -3.31400901e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 445 -6.96464535e-03</internalNodes>
          <leafValues>-3.27077180e-01 3.00235953e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 446 3.31983948e-03</internalNodes>
          <leafValues>2.93221772e-02 -2.91511148e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 447 -3.24919727e-03</internalNodes>
          <leafValues>-2.61765093e-01 2.90930457e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 448 3.29894666e-03</internalNodes>
          <leafValues>-4.58937846e-02 2.00779602e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 449 -1.86635205e-03</internalNodes>
          <leafValues>1.16774186e-01 -7.88183734e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 450 -8.97065923e-03</internalNodes>
          <leafValues>-3.78156275e-01 2.39621121e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 451 5.70293143e-03</internalNodes>
          <leafValues>3.02691516e-02 -2.68052578e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 452 -4.66310456e-02</internalNodes>
          <leafValues>-3.88971716e-01 1.95638929e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 453 -5.06495498e-03</internalNodes>
          <leafValues>1.61631465e-01 -6.44396842e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 454 -5.55364788e-03</internalNodes>
          <leafValues>-2.74594992e-01 2.85756234e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 455 -1.59568965e-01</internalNodes>
          <leafValues>-3.10273498e-01 2.48652082e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 456 -4.04234335e-04</internalNodes>
          <leafValues>7.60308877e-02 -1.17135286e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 457 -1.05818585e-02</internalNodes>
          <leafValues>-1.80348545e-01 4.82692346e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 458 1.29203387e-02</internalNodes>
          <leafValues>-7.28766248e-02 1.11141026e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 459 4.70603108e-02</internalNodes>
          <leafValues>-3.75944898e-02 2.47286469e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 460 -7.64196832e-03</internalNodes>
          <leafValues>1.97617725e-01 -4.12055217e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 461 3.57153174e-03</internalNodes>
          <leafValues>-6.99402988e-02 1.41372934e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 462 1.10157564e-01</internalNodes>
          <leafValues>4.16461267e-02 -2.14611873e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 463 5.36516821e-03</internalNodes>
          <leafValues>3.52551416e-02 -2.52429873e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 464 1.20338211e-02</internalNodes>
          <leafValues>2.61656344e-02 -3.03471237e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 465 -2.27355100e-02</internalNodes>
          <leafValues>8.88653100e-02 -8.68831277e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 466 2.93499324e-03</internalNodes>
          <leafValues>3.50747183e-02 -2.43980765e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 467 3.98304965e-03</internalNodes>
          <leafValues>3.07263453e-02 -2.32492700e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 468 -7.51151238e-03</internalNodes>
          <leafValues>3.91535200e-02 -1.89437404e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 469 5.91727067e-03</internalNodes>
          <leafValues>2.68575065e-02 -2.95968235e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 470 -6.76937215e-03</internalNodes>
          <leafValues>1.61506027e-01 -4.94343005e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 471 -1.10391597e-03</internalNodes>
          <leafValues>1.39448002e-01 -5.42994328e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 472 3.10618058e-03</internalNodes>
          <leafValues>4.00845744e-02 -2.10307628e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 473 3.67243402e-03</internalNodes>
          <leafValues>3.93176824e-02 -1.95438206e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 474 3.75663512e-03</internalNodes>
          <leafValues>-6.40439987e-02 1.22131735e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 475 2.61802250e-03</internalNodes>
          <leafValues>3.98004651e-02 -2.25162953e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 476 1.97554892e-03</internalNodes>
          <leafValues>-3.97371501e-02 1.93962291e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 477 -2.76136585e-03</internalNodes>
          <leafValues>1.79867238e-01 -4.70306277e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 478 -5.83951967e-03</internalNodes>
          <leafValues>-2.23409921e-01 3.72956768e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 479 -1.44972233e-02</internalNodes>
          <leafValues>-4.12505716e-01 1.83133557e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 480 -3.93381156e-03</internalNodes>
          <leafValues>-2.27727309e-01 3.47355753e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 481 -2.67866673e-03</internalNodes>
          <leafValues>-1.70265004e-01 3.98104042e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 482 -7.66704232e-03</internalNodes>
          <leafValues>-2.23787054e-01 2.87088752e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 483 -2.29681470e-03</internalNodes>
          <leafValues>1.33144066e-01 -5.29023223e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 484 -9.01291519e-03</internalNodes>
          <leafValues>1.01329319e-01 -7.85286799e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 485 -8.02755542e-03</internalNodes>
          <leafValues>-2.79798985e-01 2.38062125e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 486 -3.12419593e-01</internalNodes>
          <leafValues>-2.21559852e-01 2.94351019e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 487 1.83620257e-03</internalNodes>
          <leafValues>-3.47934142e-02 2.05115005e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 488 4.19586524e-03</internalNodes>
          <leafValues>2.86032818e-02 -2.68052578e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 489 6.22121654e-02</internalNodes>
          <leafValues>1.80432647e-02 -3.52877021e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 490 -1.10312343e-01</internalNodes>
          <leafValues>2.96209633e-01 -2.34759133e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 491 8.23226385e-03</internalNodes>
          <leafValues>2.37760954e-02 -2.88533390e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 492 1.61148002e-03</internalNodes>
          <leafValues>-4.38892581e-02 1.51088968e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 493 -2.15824787e-02</internalNodes>
          <leafValues>-2.69032031e-01 2.63033602e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 494 -6.56736493e-02</internalNodes>
          <leafValues>-3.41580003e-01 1.95652060e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 495 2.80577242e-02</internalNodes>
          <leafValues>2.96977591e-02 -2.39336446e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 496 -1.94419846e-02</internalNodes>
          <leafValues>1.96209356e-01 -3.49835902e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 497 -4.01487201e-03</internalNodes>
          <leafValues>1.08411312e-01 -8.10271055e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 498 -6.80240244e-03</internalNodes>
          <leafValues>-3.38172019e-01 1.93294045e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 499 -7.50332698e-02</internalNodes>
          <leafValues>-2.51582503e-01 2.28562616e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 500 4.73034196e-03</internalNodes>
          <leafValues>2.75009703e-02 -2.32156873e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 501 -4.65078326e-03</internalNodes>
          <leafValues>1.11253209e-01 -5.80652021e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 502 -6.31390698e-03</internalNodes>
          <leafValues>7.19122812e-02 -8.70443061e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 503 5.87780774e-03</internalNodes>
          <leafValues>-5.44807799e-02 1.46565288e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 504 -1.86481290e-02</internalNodes>
          <leafValues>-2.04988018e-01 2.96693984e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 505 4.82044648e-03</internalNodes>
          <leafValues>3.00753750e-02 -2.02134088e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 506 5.94686775e-04</internalNodes>
          <leafValues>-8.94080326e-02 7.05935508e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 507 2.83648307e-03</internalNodes>
          <leafValues>-4.28234413e-02 1.40954524e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 508 1.29397083e-02</internalNodes>
          <leafValues>2.39577629e-02 -2.47889921e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 509 -1.45561755e-01</internalNodes>
          <leafValues>2.57276624e-01 -2.34197285e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 510 -8.14516097e-02</internalNodes>
          <leafValues>-2.41595566e-01 2.29110885e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 511 -3.07226414e-03</internalNodes>
          <leafValues>1.38356298e-01 -4.89628799e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 512 -1.02935382e-03</internalNodes>
          <leafValues>7.16925338e-02 -7.25441128e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 513 -6.64083520e-03</internalNodes>
          <leafValues>-2.77630329e-01 2.14861762e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 514 1.72652258e-03</internalNodes>
          <leafValues>-1.30445987e-01 4.50500920e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 515 2.32363935e-03</internalNodes>
          <leafValues>-3.42084989e-02 1.57422930e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 516 -5.50206518e-03</internalNodes>
          <leafValues>-2.40007445e-01 2.61374358e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 517 2.51759924e-02</internalNodes>
          <leafValues>-3.28606255e-02 1.58903435e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 518 -3.63429263e-02</internalNodes>
          <leafValues>-1.94506571e-01 2.79664677e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 519 -3.72616798e-02</internalNodes>
          <leafValues>2.15682909e-01 -2.48898081e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 520 -4.51571308e-03</internalNodes>
          <leafValues>1.16039313e-01 -4.38058823e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 521 3.74386162e-02</internalNodes>
          <leafValues>2.35573426e-02 -2.32234642e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 522 -1.11983437e-03</internalNodes>
          <leafValues>9.49842855e-02 -5.50055094e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 523 -3.92044801e-03</internalNodes>
          <leafValues>6.51496425e-02 -9.27928388e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 524 -8.03270005e-03</internalNodes>
          <leafValues>1.37855843e-01 -4.16672416e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 525 -6.06477866e-03</internalNodes>
          <leafValues>-2.72930235e-01 2.16897018e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 526 -3.82438675e-03</internalNodes>
          <leafValues>-2.36514077e-01 1.94732137e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 527 7.17125740e-03</internalNodes>
          <leafValues>2.45741811e-02 -2.03716919e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 528 -1.02024749e-01</internalNodes>
          <leafValues>-3.40185076e-01 1.56804938e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 529 -1.15454784e-02</internalNodes>
          <leafValues>-3.03645551e-01 1.59061868e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 530 -9.26587847e-04</internalNodes>
          <leafValues>1.01265334e-01 -5.08213341e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 531 3.94643983e-03</internalNodes>
          <leafValues>-5.78361526e-02 8.57819170e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 532 1.02711411e-03</internalNodes>
          <leafValues>-3.73913646e-02 1.39768943e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 533 8.98651630e-02</internalNodes>
          <leafValues>-1.48759717e-02 3.00028592e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 534 -6.52215909e-03</internalNodes>
          <leafValues>-1.86397687e-01 2.79807933e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 535 -3.68999392e-02</internalNodes>
          <leafValues>-1.92565292e-01 2.66130567e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 536 -9.41259786e-03</internalNodes>
          <leafValues>7.69410953e-02 -6.41857311e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 537 2.46279035e-03</internalNodes>
          <leafValues>-4.69251983e-02 1.13029249e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 538 -8.27049762e-02</internalNodes>
          <leafValues>-4.63230252e-01 1.19572598e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 539 -4.27143127e-02</internalNodes>
          <leafValues>-2.22183093e-01 2.19866168e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 540 5.28410450e-03</internalNodes>
          <leafValues>2.73101591e-02 -1.83355287e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 541 3.94975021e-03</internalNodes>
          <leafValues>-5.08150570e-02 1.40367508e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 542 2.06060633e-02</internalNodes>
          <leafValues>3.41699868e-02 -2.07723022e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 543 -2.60003842e-03</internalNodes>
          <leafValues>1.71804264e-01 -3.90811637e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 544 1.36156753e-03</internalNodes>
          <leafValues>-3.46019939e-02 1.79845095e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 545 1.97490118e-03</internalNodes>
          <leafValues>-3.99337485e-02 1.43721208e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 546 -6.89767599e-02</internalNodes>
          <leafValues>-1.46670282e-01 3.82952280e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 547 2.82788672e-03</internalNodes>
          <leafValues>-4.73920666e-02 1.26267612e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 548 -4.37815487e-03</internalNodes>
          <leafValues>8.59520733e-02 -6.20565489e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 549 6.58084080e-03</internalNodes>
          <leafValues>2.07278933e-02 -2.40342975e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 550 -7.49690365e-03</internalNodes>
          <leafValues>2.02157736e-01 -2.44521908e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 551 -8.83580884e-04</internalNodes>
          <leafValues>1.25820249e-01 -3.66344675e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 552 2.38900892e-02</internalNodes>
          <leafValues>2.38178950e-02 -1.94131061e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 553 -2.59388983e-03</internalNodes>
          <leafValues>5.69697954e-02 -8.25108066e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 554 1.52390264e-03</internalNodes>
          <leafValues>-7.58088008e-02 6.50786757e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 555 5.76158566e-03</internalNodes>
          <leafValues>1.87803376e-02 -2.61670023e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 556 3.66544235e-04</internalNodes>
          <leafValues>-1.10254347e-01 3.94229367e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 557 1.62335128e-01</internalNodes>
          <leafValues>2.25707274e-02 -1.97601765e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 558 6.80247974e-03</internalNodes>
          <leafValues>-1.26537427e-01 3.38516831e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 559 -1.51631478e-02</internalNodes>
          <leafValues>1.53249800e-01 -3.14309075e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 560 1.15219736e-02</internalNodes>
          <leafValues>2.88727544e-02 -1.67485982e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 561 -8.77074823e-02</internalNodes>
          <leafValues>-3.40364546e-01 1.49361957e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 562 -1.23125955e-03</internalNodes>
          <leafValues>1.03848010e-01 -5.68250418e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 563 -9.91789810e-03</internalNodes>
          <leafValues>-2.10557729e-01 2.26814467e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 564 1.35792140e-02</internalNodes>
          <leafValues>1.72565300e-02 -2.81220108e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 565 -8.43453221e-03</internalNodes>
          <leafValues>2.37931684e-01 -2.04793029e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 566 -2.85154302e-02</internalNodes>
          <leafValues>1.47383943e-01 -3.16079631e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 567 -4.63641202e-03</internalNodes>
          <leafValues>1.32036194e-01 -3.52316909e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 568 1.30977416e-02</internalNodes>
          <leafValues>2.40747146e-02 -1.99587643e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 569 1.38499402e-03</internalNodes>
          <leafValues>-3.09347287e-02 1.38752550e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 570 1.94702372e-02</internalNodes>
          <leafValues>2.00343803e-02 -2.17617899e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 571 -6.13040011e-03</internalNodes>
          <leafValues>4.22756411e-02 -1.18307166e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 572 5.79182953e-02</internalNodes>
          <leafValues>2.41682306e-02 -1.52871594e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 573 -4.44268249e-03</internalNodes>
          <leafValues>-2.73780435e-01 1.67034492e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 574 3.33455950e-02</internalNodes>
          <leafValues>-1.83850285e-02 2.88417786e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 575 6.43356796e-03</internalNodes>
          <leafValues>-1.39969997e-02 2.87468314e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 576 -1.91792496e-03</internalNodes>
          <leafValues>-1.73611984e-01 2.54258607e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 577 -1.84028549e-03</internalNodes>
          <leafValues>6.63758367e-02 -6.48578405e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 578 -9.36284312e-04</internalNodes>
          <leafValues>1.23845860e-01 -3.36391851e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 579 5.31258062e-04</internalNodes>
          <leafValues>3.42456177e-02 -1.16672203e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 580 1.18075162e-02</internalNodes>
          <leafValues>-2.89715230e-02 1.31467611e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 581 -1.06104665e-01</internalNodes>
          <leafValues>-1.73125327e-01 2.29502656e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 582 1.57541167e-02</internalNodes>
          <leafValues>-2.05440875e-02 1.92797080e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 583 4.68797982e-03</internalNodes>
          <leafValues>2.59820912e-02 -1.53977931e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 584 -3.61717466e-05</internalNodes>
          <leafValues>4.08063531e-02 -1.04652807e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 585 3.91513854e-02</internalNodes>
          <leafValues>-2.12697312e-02 1.94110513e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 586 3.20651801e-03</internalNodes>
          <leafValues>-2.82587837e-02 1.41873077e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 587 -5.97850792e-03</internalNodes>
          <leafValues>-2.60310799e-01 1.73051581e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 588 -4.26149454e-05</internalNodes>
          <leafValues>5.19508012e-02 -7.74791762e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 589 -2.98847910e-02</internalNodes>
          <leafValues>1.72776043e-01 -2.63846274e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 590 -1.03545957e-03</internalNodes>
          <leafValues>-1.11533441e-01 3.56219746e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 591 -4.45651123e-03</internalNodes>
          <leafValues>-1.92698345e-01 2.50609834e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 592 -7.24391954e-04</internalNodes>
          <leafValues>8.88943523e-02 -4.46360670e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 593 -1.14442781e-01</internalNodes>
          <leafValues>-2.98544049e-01 1.20444009e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 594 8.15644860e-04</internalNodes>
          <leafValues>2.81406119e-02 -1.31888732e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 595 -1.14985481e-02</internalNodes>
          <leafValues>-2.13218451e-01 1.89337730e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 596 7.08586443e-03</internalNodes>
          <leafValues>-2.14333627e-02 1.83436707e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 597 4.02122876e-03</internalNodes>
          <leafValues>-2.81660762e-02 1.39234871e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 598 4.02475614e-03</internalNodes>
          <leafValues>1.63951125e-02 -2.11836487e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 599 3.76972836e-04</internalNodes>
          <leafValues>-3.68633009e-02 9.28737596e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 600 4.39260900e-03</internalNodes>
          <leafValues>2.06403360e-02 -1.95918888e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 601 3.62486369e-03</internalNodes>
          <leafValues>-6.35129958e-02 6.89268708e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 602 5.08888043e-04</internalNodes>
          <leafValues>3.50000188e-02 -1.00847706e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 603 -7.04905391e-03</internalNodes>
          <leafValues>-3.02085668e-01 1.22525878e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 604 -8.92555981e-04</internalNodes>
          <leafValues>1.00054935e-01 -4.37870435e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 605 -2.50754692e-03</internalNodes>
          <leafValues>-1.41088694e-01 2.56343205e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 606 -1.95955834e-03</internalNodes>
          <leafValues>7.67515004e-02 -5.48494384e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 607 4.05598315e-04</internalNodes>
          <leafValues>3.39468941e-02 -1.17696539e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 608 4.18439135e-02</internalNodes>
          <leafValues>1.87958088e-02 -1.94236085e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 609 -1.61427818e-03</internalNodes>
          <leafValues>4.61964086e-02 -7.34342784e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 610 -1.00075686e-03</internalNodes>
          <leafValues>-1.07472993e-01 3.13496962e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 611 1.02009870e-01</internalNodes>
          <leafValues>1.55652929e-02 -2.52029747e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 612 -3.07170837e-03</internalNodes>
          <leafValues>9.54049081e-02 -4.05333787e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 613 1.15013858e-02</internalNodes>
          <leafValues>1.09057631e-02 -3.34888071e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 614 -2.56879888e-02</internalNodes>
          <leafValues>-2.26767644e-01 1.66840665e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 615 -4.01445199e-03</internalNodes>
          <leafValues>1.30586699e-01 -2.94457842e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 616 6.16164505e-02</internalNodes>
          <leafValues>-1.35433981e-02 2.55217344e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 617 -3.76938507e-02</internalNodes>
          <leafValues>-3.99792463e-01 1.02072759e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 618 5.16254047e-04</internalNodes>
          <leafValues>4.81324643e-02 -8.53524208e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 619 -1.17051275e-03</internalNodes>
          <leafValues>-1.10459946e-01 2.76900344e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 620 -3.72040970e-03</internalNodes>
          <leafValues>1.16597995e-01 -2.92736944e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 621 3.97185655e-03</internalNodes>
          <leafValues>2.84840651e-02 -1.33836418e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 622 1.40494807e-03</internalNodes>
          <leafValues>-3.56028005e-02 9.24615934e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 623 -8.47048126e-03</internalNodes>
          <leafValues>-2.43522793e-01 1.48966461e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 624 -2.80671343e-02</internalNodes>
          <leafValues>2.59326875e-01 -1.31162684e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 625 -2.25820136e-03</internalNodes>
          <leafValues>4.29763943e-02 -7.48450831e-02</leafValues></_></weakClassifiers></_>
    <!-- stage 7 -->
    <_>
      <maxWeakCount>255</maxWeakCount>
      <stageThreshold>-1.39728510e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>0 -1 626 2.57183556e-02</internalNodes>
          <leafValues>-2.28157252e-01 1.67556301e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 627 9.59340483e-03</internalNodes>
          <leafValues>-9.84583795e-02 2.65010267e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 628 -1.64466128e-02</internalNodes>
          <leafValues>1.77216023e-01 -1.33504033e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 629 1.34894708e-02</internalNodes>
          <leafValues>-1.91340566e-01 1.19330749e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 630 8.90163518e-03</internalNodes>
          <leafValues>-2.19933093e-01 9.06516090e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 631 -3.53569761e-02</internalNodes>
          <leafValues>7.98752606e-02 -1.98460326e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 632 1.49058737e-02</internalNodes>
          <leafValues>-7.21752718e-02 1.85173154e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 633 4.18727249e-02</internalNodes>
          <leafValues>-7.71758258e-02 1.97400093e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 634 -5.72887994e-03</internalNodes>
          <leafValues>2.11123079e-01 -5.84979057e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 635 1.43010318e-02</internalNodes>
          <leafValues>-3.04580685e-02 3.10306489e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 636 3.47933243e-03</internalNodes>
          <leafValues>4.06742208e-02 -2.88203776e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 637 -1.66632812e-02</internalNodes>
          <leafValues>2.62794018e-01 -4.43013050e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 638 -1.21777626e-02</internalNodes>
          <leafValues>2.31650546e-01 -4.17619795e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 639 -4.10498977e-02</internalNodes>
          <leafValues>-2.73354948e-01 3.87799367e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 640 9.49741602e-02</internalNodes>
          <leafValues>3.05473432e-02 -2.93029815e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 641 6.62355451e-05</internalNodes>
          <leafValues>-1.04400247e-01 8.25680569e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 642 -2.10936181e-03</internalNodes>
          <leafValues>1.37920588e-01 -7.07485080e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 643 4.01420199e-04</internalNodes>
          <leafValues>-1.23469256e-01 7.78847411e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 644 -2.21830979e-02</internalNodes>
          <leafValues>-2.77319342e-01 3.40872258e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 645 -4.04811874e-02</internalNodes>
          <leafValues>-2.67857671e-01 3.57907452e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 646 7.70765990e-02</internalNodes>
          <leafValues>-3.55040878e-02 2.19340697e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 647 -3.34808230e-03</internalNodes>
          <leafValues>-2.53981560e-01 3.31230424e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 648 -3.21033731e-05</internalNodes>
          <leafValues>5.59482239e-02 -1.52706027e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 649 -1.93803087e-02</internalNodes>
          <leafValues>-2.45986268e-01 3.20180804e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 650 -7.23059326e-02</internalNodes>
          <leafValues>-3.26042295e-01 2.19578743e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 651 -1.66084431e-03</internalNodes>
          <leafValues>5.61605543e-02 -1.75768316e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 652 -4.05731145e-03</internalNodes>
          <leafValues>8.03985447e-02 -9.37693715e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 653 -5.19153150e-03</internalNodes>
          <leafValues>1.53891325e-01 -4.79350910e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 654 9.24127002e-04</internalNodes>
          <leafValues>-6.87340572e-02 9.93026420e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 655 -1.23562329e-02</internalNodes>
          <leafValues>-2.06637621e-01 3.47971395e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 656 -9.47753713e-03</internalNodes>
          <leafValues>-3.29013139e-01 2.32856106e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 657 -8.33252911e-03</internalNodes>
          <leafValues>-3.59541237e-01 1.98244397e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 658 1.96687831e-03</internalNodes>
          <leafValues>2.77254432e-02 -2.29899213e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 659 3.65827489e-03</internalNodes>
          <leafValues>-4.76414971e-02 1.45923510e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 660 4.15139832e-03</internalNodes>
          <leafValues>2.84425821e-02 -2.60375768e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 661 4.45086416e-03</internalNodes>
          <leafValues>-5.00821136e-02 1.51075721e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 662 -2.19592191e-02</internalNodes>
          <leafValues>1.74864054e-01 -3.71004082e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 663 -7.27688521e-03</internalNodes>
          <leafValues>1.37193576e-01 -6.24566674e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 664 2.85799373e-02</internalNodes>
          <leafValues>2.50202324e-02 -3.08027089e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 665 -2.64193956e-03</internalNodes>
          <leafValues>1.34472713e-01 -5.53553961e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 666 1.02958884e-02</internalNodes>
          <leafValues>2.81164702e-02 -2.35557303e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 667 -1.89313036e-03</internalNodes>
          <leafValues>-1.91422686e-01 3.61352451e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 668 -2.96776295e-02</internalNodes>
          <leafValues>2.44052663e-01 -2.73239277e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 669 2.74558924e-03</internalNodes>
          <leafValues>3.01681943e-02 -2.05341294e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 670 2.46601505e-03</internalNodes>
          <leafValues>-1.12831242e-01 6.10923842e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 671 -2.48187548e-03</internalNodes>
          <leafValues>1.14730842e-01 -5.85974939e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 672 1.14120683e-02</internalNodes>
          <leafValues>4.02818806e-02 -1.86638951e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 673 -2.83361762e-04</internalNodes>
          <leafValues>8.79334509e-02 -6.54622540e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 674 4.91656642e-03</internalNodes>
          <leafValues>2.32821144e-02 -2.72305965e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 675 1.62527636e-02</internalNodes>
          <leafValues>2.39404961e-02 -2.48774454e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 676 -8.53819679e-03</internalNodes>
          <leafValues>-3.37313533e-01 1.71918888e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 677 9.17464960e-04</internalNodes>
          <leafValues>-9.75132957e-02 7.33484551e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 678 3.34797874e-02</internalNodes>
          <leafValues>-4.65898439e-02 1.27499893e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 679 6.62368815e-03</internalNodes>
          <leafValues>-3.75430360e-02 1.68659866e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 680 -5.33158891e-03</internalNodes>
          <leafValues>-3.05288941e-01 2.08394956e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 681 1.00980878e-01</internalNodes>
          <leafValues>2.08434537e-02 -3.32180291e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 682 -1.29011250e-03</internalNodes>
          <leafValues>-2.19077483e-01 2.79068779e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 683 5.45179565e-03</internalNodes>
          <leafValues>2.33924910e-02 -2.51196951e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 684 -3.30805592e-03</internalNodes>
          <leafValues>1.12648822e-01 -6.63724393e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 685 -3.84930521e-03</internalNodes>
          <leafValues>1.49961427e-01 -3.94299664e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 686 -1.65724874e-01</internalNodes>
          <leafValues>2.26277322e-01 -2.43528187e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 687 4.80829692e-03</internalNodes>
          <leafValues>-3.24622877e-02 1.83951899e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 688 -1.82982138e-03</internalNodes>
          <leafValues>5.27775399e-02 -1.00180678e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 689 7.00946450e-02</internalNodes>
          <leafValues>-1.98649447e-02 2.57570446e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 690 -5.06424159e-03</internalNodes>
          <leafValues>-2.04103857e-01 3.15564983e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 691 -8.40160064e-03</internalNodes>
          <leafValues>1.55791476e-01 -3.63954417e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 692 -7.66586792e-03</internalNodes>
          <leafValues>-3.33825946e-01 1.65465306e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 693 3.66283348e-03</internalNodes>
          <leafValues>-4.03338857e-02 1.61874548e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 694 2.80490099e-03</internalNodes>
          <leafValues>-1.27047017e-01 4.16790731e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 695 -5.91016188e-03</internalNodes>
          <leafValues>-3.23921889e-01 1.89864803e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 696 -5.06979600e-03</internalNodes>
          <leafValues>2.16660008e-01 -2.50142701e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 697 5.47082163e-03</internalNodes>
          <leafValues>2.68481933e-02 -2.07316428e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 698 -4.81330091e-03</internalNodes>
          <leafValues>1.63397595e-01 -3.44529003e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 699 -1.12675987e-02</internalNodes>
          <leafValues>-2.82131255e-01 2.10633185e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 700 -3.77859510e-02</internalNodes>
          <leafValues>-2.13435277e-01 2.50464492e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 701 -2.97090109e-03</internalNodes>
          <leafValues>1.45077541e-01 -3.79485190e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 702 -3.11360764e-03</internalNodes>
          <leafValues>1.41198635e-01 -3.83158140e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 703 6.26077596e-03</internalNodes>
          <leafValues>3.03732622e-02 -1.84943765e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 704 1.83113441e-02</internalNodes>
          <leafValues>-2.52247863e-02 2.14730754e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 705 -1.78842433e-02</internalNodes>
          <leafValues>-1.87832892e-01 2.42852140e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 706 -7.06102252e-02</internalNodes>
          <leafValues>1.97991654e-01 -2.55888216e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 707 -1.39860145e-03</internalNodes>
          <leafValues>7.20578730e-02 -9.75980759e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 708 -1.28920078e-01</internalNodes>
          <leafValues>-1.90995976e-01 2.49425489e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 709 5.43900672e-03</internalNodes>
          <leafValues>1.98856313e-02 -2.45822281e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 710 -5.85593004e-03</internalNodes>
          <leafValues>1.38539925e-01 -3.41857970e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 711 4.83501935e-03</internalNodes>
          <leafValues>-5.28207198e-02 1.01399027e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 712 1.62139591e-02</internalNodes>
          <leafValues>2.63488535e-02 -1.99593320e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 713 6.36713346e-03</internalNodes>
          <leafValues>2.31993962e-02 -2.22979113e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 714 -7.22766854e-03</internalNodes>
          <leafValues>-2.48051345e-01 1.88870411e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 715 1.52455449e-01</internalNodes>
          <leafValues>2.05703322e-02 -2.04220697e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 716 -3.02586704e-04</internalNodes>
          <leafValues>6.39787838e-02 -7.54937306e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 717 2.97142402e-03</internalNodes>
          <leafValues>-1.36243507e-01 3.92593928e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 718 1.38064995e-02</internalNodes>
          <leafValues>2.03001071e-02 -2.23873764e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 719 -1.53490845e-02</internalNodes>
          <leafValues>-1.75339103e-01 2.62188837e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 720 -1.57571270e-03</internalNodes>
          <leafValues>6.41090870e-02 -6.90003708e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 721 -5.56465518e-03</internalNodes>
          <leafValues>-2.41040304e-01 1.86368804e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 722 8.97892984e-04</internalNodes>
          <leafValues>-3.82537097e-02 1.28221631e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 723 -1.01695093e-03</internalNodes>
          <leafValues>1.05789028e-01 -4.45114300e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 724 6.54440522e-02</internalNodes>
          <leafValues>2.14187317e-02 -2.28169918e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 725 -1.76806259e-03</internalNodes>
          <leafValues>1.05301619e-01 -4.46476229e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 726 -2.39104708e-03</internalNodes>
          <leafValues>-1.84654474e-01 2.54643764e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 727 5.16012730e-03</internalNodes>
          <leafValues>1.70605537e-02 -2.50623673e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 728 3.64970649e-03</internalNodes>
          <leafValues>-4.99240980e-02 1.14068910e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 729 9.14659631e-03</internalNodes>
          <leafValues>1.81581508e-02 -2.34104887e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 730 -7.34007061e-02</internalNodes>
          <leafValues>-1.38882145e-01 2.79744696e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 731 3.20788566e-03</internalNodes>
          <leafValues>-3.41490991e-02 1.16847284e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 732 -2.31461059e-02</internalNodes>
          <leafValues>1.68626443e-01 -3.61051448e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 733 -1.19228959e-01</internalNodes>
          <leafValues>-3.51833969e-01 1.33540398e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 734 -3.47989704e-03</internalNodes>
          <leafValues>-2.51474202e-01 1.78295653e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 735 -3.62608135e-02</internalNodes>
          <leafValues>-2.84061611e-01 1.52622368e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 736 2.48255394e-02</internalNodes>
          <leafValues>2.80352570e-02 -1.72869563e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 737 -4.20838818e-02</internalNodes>
          <leafValues>-2.69590795e-01 1.46656912e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 738 1.90144323e-03</internalNodes>
          <leafValues>3.91907319e-02 -1.03773348e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 739 -1.71429245e-03</internalNodes>
          <leafValues>6.38953969e-02 -7.32998848e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 740 5.73600456e-03</internalNodes>
          <leafValues>1.79918464e-02 -2.25906521e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 741 5.83725329e-03</internalNodes>
          <leafValues>-4.20708880e-02 1.02642313e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 742 -6.39966410e-03</internalNodes>
          <leafValues>1.42790928e-01 -3.94630581e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 743 -1.80300940e-05</internalNodes>
          <leafValues>4.91710640e-02 -8.82706270e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 744 -3.54689080e-03</internalNodes>
          <leafValues>-2.07185403e-01 2.12410800e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 745 -3.78607074e-03</internalNodes>
          <leafValues>-1.56390429e-01 2.68374328e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 746 -8.88459093e-04</internalNodes>
          <leafValues>8.94749165e-02 -4.93039638e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 747 -1.03507191e-02</internalNodes>
          <leafValues>-2.73765206e-01 1.71588045e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 748 1.21792266e-03</internalNodes>
          <leafValues>-3.63380238e-02 1.16683893e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 749 6.08033873e-03</internalNodes>
          <leafValues>1.80197787e-02 -2.04023048e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 750 3.53252981e-03</internalNodes>
          <leafValues>2.15499811e-02 -2.05248132e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 751 -8.14456306e-03</internalNodes>
          <leafValues>1.57907516e-01 -2.73540970e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 752 5.51877636e-03</internalNodes>
          <leafValues>2.34348699e-02 -1.65142238e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 753 -9.13909753e-04</internalNodes>
          <leafValues>9.76241529e-02 -4.50684279e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 754 -2.75138281e-02</internalNodes>
          <leafValues>-2.69393504e-01 1.53681356e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 755 -1.41056534e-03</internalNodes>
          <leafValues>-1.67033002e-01 2.63753515e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 756 -3.11180367e-03</internalNodes>
          <leafValues>1.50534347e-01 -2.87965238e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 757 -3.09113692e-03</internalNodes>
          <leafValues>1.02711216e-01 -4.40625064e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 758 -2.81968769e-02</internalNodes>
          <leafValues>-2.10403383e-01 2.15091333e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 759 -1.38179003e-03</internalNodes>
          <leafValues>7.43947029e-02 -6.25852793e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 760 -8.48833192e-03</internalNodes>
          <leafValues>-2.31647372e-01 1.78011749e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 761 -4.20725252e-03</internalNodes>
          <leafValues>-2.28901953e-01 1.72185637e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 762 2.59475037e-03</internalNodes>
          <leafValues>1.43192383e-02 -2.67553985e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 763 -3.92822658e-05</internalNodes>
          <leafValues>4.61008176e-02 -8.59879628e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 764 8.29625933e-04</internalNodes>
          <leafValues>-3.79109904e-02 1.02269262e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 765 -4.96859290e-02</internalNodes>
          <leafValues>2.43017867e-01 -1.76726617e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 766 9.30415839e-03</internalNodes>
          <leafValues>1.65872797e-02 -2.20564038e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 767 -2.78596301e-03</internalNodes>
          <leafValues>-1.93490401e-01 2.07055602e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 768 -1.58596353e-03</internalNodes>
          <leafValues>1.16583541e-01 -3.89323756e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 769 1.16292178e-03</internalNodes>
          <leafValues>-3.99816632e-02 9.65718850e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 770 -3.84707656e-03</internalNodes>
          <leafValues>1.33112267e-01 -3.25877033e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 771 -1.89501443e-03</internalNodes>
          <leafValues>-1.63865760e-01 2.56610326e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 772 5.77883869e-02</internalNodes>
          <leafValues>-1.56637449e-02 2.89140433e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 773 -8.16670363e-04</internalNodes>
          <leafValues>1.30688116e-01 -3.44928652e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 774 -6.49021380e-03</internalNodes>
          <leafValues>-2.12150902e-01 1.94291566e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 775 -9.57204029e-03</internalNodes>
          <leafValues>-2.59590566e-01 1.58588365e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 776 -5.69624966e-03</internalNodes>
          <leafValues>-2.31913671e-01 1.59853250e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 777 1.22779973e-01</internalNodes>
          <leafValues>1.15441689e-02 -3.24213356e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 778 1.64478738e-03</internalNodes>
          <leafValues>-2.77274158e-02 1.26279444e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 779 2.54250364e-03</internalNodes>
          <leafValues>-2.64018998e-02 1.36921555e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 780 -1.61590497e-03</internalNodes>
          <leafValues>-1.51534483e-01 2.80834418e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 781 -1.80553761e-03</internalNodes>
          <leafValues>3.39352675e-02 -1.13670215e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 782 -3.36611411e-03</internalNodes>
          <leafValues>-1.81219772e-01 1.84347499e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 783 2.26948643e-03</internalNodes>
          <leafValues>-3.93294804e-02 1.05642706e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 784 3.59667069e-03</internalNodes>
          <leafValues>2.47772876e-02 -1.65319249e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 785 -9.84244165e-04</internalNodes>
          <leafValues>1.18592292e-01 -2.85259318e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 786 8.91912822e-03</internalNodes>
          <leafValues>1.95006505e-02 -1.97351798e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 787 -1.22238845e-02</internalNodes>
          <leafValues>1.41727746e-01 -2.66494881e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 788 -2.50459998e-03</internalNodes>
          <leafValues>1.06067449e-01 -3.56377177e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 789 7.79756252e-03</internalNodes>
          <leafValues>2.41160896e-02 -1.56836137e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 790 -8.90332449e-04</internalNodes>
          <leafValues>6.42555505e-02 -5.53557277e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 791 -3.16629128e-04</internalNodes>
          <leafValues>5.43537959e-02 -7.86192194e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 792 1.47794280e-02</internalNodes>
          <leafValues>-1.78981200e-02 2.16878504e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 793 -2.16887658e-03</internalNodes>
          <leafValues>3.88341881e-02 -9.75938216e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 794 -4.86969855e-03</internalNodes>
          <leafValues>-2.29350671e-01 1.79159157e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 795 1.49690313e-03</internalNodes>
          <leafValues>-7.55709037e-02 5.03073931e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 796 4.73108701e-03</internalNodes>
          <leafValues>1.93156488e-02 -1.89436316e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 797 -6.83162455e-03</internalNodes>
          <leafValues>1.31662399e-01 -2.64408980e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 798 1.24616455e-02</internalNodes>
          <leafValues>1.60925463e-02 -2.24188328e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 799 6.41826424e-04</internalNodes>
          <leafValues>-4.11391892e-02 1.02757089e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 800 1.98106766e-02</internalNodes>
          <leafValues>-1.98715832e-02 1.71426103e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 801 -1.50205730e-03</internalNodes>
          <leafValues>6.74965456e-02 -6.04063570e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 802 -9.43540223e-03</internalNodes>
          <leafValues>-3.66276920e-01 9.28286184e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 803 4.93485034e-02</internalNodes>
          <leafValues>-1.44220814e-02 2.89034367e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 804 5.29774348e-04</internalNodes>
          <leafValues>3.19201276e-02 -9.64905322e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 805 3.99543941e-02</internalNodes>
          <leafValues>-1.86068118e-02 1.92276716e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 806 3.28105688e-03</internalNodes>
          <leafValues>2.08717063e-02 -1.64212003e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 807 1.01992255e-03</internalNodes>
          <leafValues>-1.54215395e-01 2.33259965e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 808 2.80009583e-04</internalNodes>
          <leafValues>-6.03595003e-02 5.54599129e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 809 -1.41271316e-02</internalNodes>
          <leafValues>7.34959617e-02 -4.79230955e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 810 -1.10154869e-02</internalNodes>
          <leafValues>-2.68296242e-01 1.26907947e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 811 -1.34286447e-03</internalNodes>
          <leafValues>6.13159090e-02 -5.98777123e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 812 -4.16737143e-03</internalNodes>
          <leafValues>-2.00454250e-01 1.65544879e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 813 -9.08467453e-03</internalNodes>
          <leafValues>1.21321104e-01 -3.46164592e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 814 -2.24639196e-03</internalNodes>
          <leafValues>1.14654839e-01 -3.44584286e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 815 -6.69686124e-04</internalNodes>
          <leafValues>1.08885042e-01 -3.59055176e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 816 4.40034866e-02</internalNodes>
          <leafValues>1.45453829e-02 -2.45736331e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 817 -3.88943627e-02</internalNodes>
          <leafValues>-2.04947874e-01 1.61712244e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 818 -3.61270532e-02</internalNodes>
          <leafValues>1.97492316e-01 -1.69235431e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 819 -1.19155005e-03</internalNodes>
          <leafValues>1.31804883e-01 -2.69551743e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 820 -3.42024639e-02</internalNodes>
          <leafValues>1.92077905e-01 -1.99190937e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 821 -1.30043819e-03</internalNodes>
          <leafValues>-1.63551599e-01 2.13713069e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 822 5.39346715e-04</internalNodes>
          <leafValues>3.90512906e-02 -9.29446071e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 823 5.99382911e-03</internalNodes>
          <leafValues>-3.76899242e-02 8.92380401e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 824 1.18764946e-02</internalNodes>
          <leafValues>1.42892227e-02 -2.47283459e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 825 -7.55526545e-03</internalNodes>
          <leafValues>-1.80875018e-01 1.50125790e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 826 -8.78158305e-03</internalNodes>
          <leafValues>6.08204380e-02 -5.01122549e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 827 -2.25213473e-03</internalNodes>
          <leafValues>7.74659812e-02 -4.63548712e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 828 1.14575811e-01</internalNodes>
          <leafValues>2.86556985e-02 -1.06825419e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 829 3.06690694e-03</internalNodes>
          <leafValues>2.28155311e-02 -1.52268559e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 830 9.85184219e-04</internalNodes>
          <leafValues>-3.37381847e-02 1.23665862e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 831 -8.99617746e-03</internalNodes>
          <leafValues>-3.54419410e-01 1.10364007e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 832 -2.20364571e-04</internalNodes>
          <leafValues>-1.47178426e-01 2.13210974e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 833 9.94123402e-04</internalNodes>
          <leafValues>-4.80803065e-02 6.62598982e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 834 4.51612994e-02</internalNodes>
          <leafValues>1.13391802e-02 -2.79435366e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 835 -9.53290612e-04</internalNodes>
          <leafValues>8.42915326e-02 -4.05995809e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 836 -1.30846328e-03</internalNodes>
          <leafValues>8.48347917e-02 -4.51839678e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 837 1.59550458e-03</internalNodes>
          <leafValues>2.50031278e-02 -1.43510714e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 838 -9.86088067e-03</internalNodes>
          <leafValues>6.83159828e-02 -4.43638004e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 839 -3.16154037e-05</internalNodes>
          <leafValues>4.20036316e-02 -8.28117877e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 840 3.06141563e-03</internalNodes>
          <leafValues>2.67583877e-02 -1.18813857e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 841 -6.06690124e-02</internalNodes>
          <leafValues>-2.38840759e-01 1.31410398e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 842 6.94422284e-03</internalNodes>
          <leafValues>1.54943699e-02 -1.99293450e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 843 1.84360496e-03</internalNodes>
          <leafValues>-2.55922228e-02 1.12748846e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 844 -3.00475489e-03</internalNodes>
          <leafValues>-1.43314973e-01 2.22670604e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 845 4.12527006e-03</internalNodes>
          <leafValues>-5.06311357e-02 5.66446260e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 846 -4.40807873e-03</internalNodes>
          <leafValues>-1.78107843e-01 1.95931196e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 847 5.45395732e-01</internalNodes>
          <leafValues>-2.04134826e-02 1.27241731e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 848 -1.11529537e-01</internalNodes>
          <leafValues>-3.17940742e-01 1.04803266e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 849 2.77174357e-03</internalNodes>
          <leafValues>-2.71018855e-02 1.27742365e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 850 -1.35033275e-03</internalNodes>
          <leafValues>-1.19167916e-01 2.21265890e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 851 -2.17971891e-01</internalNodes>
          <leafValues>1.19313829e-01 -2.86080297e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 852 9.82427853e-04</internalNodes>
          <leafValues>-3.00918724e-02 1.11470342e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 853 -9.09975264e-04</internalNodes>
          <leafValues>1.08537219e-01 -2.84881853e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 854 2.16064090e-03</internalNodes>
          <leafValues>-7.74206370e-02 3.86922732e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 855 5.59660513e-03</internalNodes>
          <leafValues>1.50714833e-02 -2.05924854e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 856 -1.57401431e-02</internalNodes>
          <leafValues>-1.97355166e-01 1.77245215e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 857 1.36952312e-03</internalNodes>
          <leafValues>-2.09772550e-02 1.29935086e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 858 1.90172042e-03</internalNodes>
          <leafValues>2.65015587e-02 -1.24721982e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 859 -1.80070996e-02</internalNodes>
          <leafValues>1.74734876e-01 -1.84221100e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 860 -8.95731850e-04</internalNodes>
          <leafValues>1.05028518e-01 -2.79047769e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 861 -4.65987856e-03</internalNodes>
          <leafValues>6.73288107e-02 -4.72446047e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 862 -1.47935993e-03</internalNodes>
          <leafValues>-2.04299137e-01 1.59280319e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 863 -6.80738594e-03</internalNodes>
          <leafValues>-1.68467566e-01 1.90358255e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 864 3.42382211e-03</internalNodes>
          <leafValues>-3.88402641e-02 8.51924121e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 865 -1.40778329e-02</internalNodes>
          <leafValues>8.51976424e-02 -3.84023413e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 866 7.91655667e-03</internalNodes>
          <leafValues>-5.83527200e-02 5.03978096e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 867 3.66515806e-03</internalNodes>
          <leafValues>-3.20329219e-02 8.83353949e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 868 -3.47284451e-02</internalNodes>
          <leafValues>-1.10303417e-01 2.77059805e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 869 -6.67897100e-03</internalNodes>
          <leafValues>-1.53407454e-01 1.84361134e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 870 -8.97832215e-04</internalNodes>
          <leafValues>6.01271354e-02 -4.99306060e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 871 7.14001991e-03</internalNodes>
          <leafValues>1.48903197e-02 -1.91870078e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 872 5.98904677e-03</internalNodes>
          <leafValues>-4.71798778e-02 8.82505924e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 873 3.01120919e-03</internalNodes>
          <leafValues>1.77851431e-02 -1.98071986e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 874 1.40054163e-03</internalNodes>
          <leafValues>-5.43464348e-02 5.54521382e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 875 -1.39470980e-01</internalNodes>
          <leafValues>-1.93336323e-01 1.44515811e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 876 1.45442819e-03</internalNodes>
          <leafValues>2.97134258e-02 -9.56295058e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 877 -1.07504148e-03</internalNodes>
          <leafValues>-1.28638044e-01 2.01918278e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 878 2.53337296e-03</internalNodes>
          <leafValues>-1.36758760e-02 2.22516909e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 879 2.49743182e-03</internalNodes>
          <leafValues>-2.13117115e-02 1.28562912e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 880 -1.03802808e-01</internalNodes>
          <leafValues>-2.11185381e-01 1.35909300e-02</leafValues></_></weakClassifiers></_>
    <!-- stage 8 -->
    <_>
      <maxWeakCount>255</maxWeakCount>
      <stageThreshold>-1.38906479e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>0 -1 881 2.08905060e-02</internalNodes>
          <leafValues>-1.85489297e-01 1.71181485e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 882 -2.32548639e-02</internalNodes>
          <leafValues>1.39414087e-01 -1.48321554e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 883 1.33146113e-02</internalNodes>
          <leafValues>-7.25565180e-02 2.76718825e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 884 3.37713212e-02</internalNodes>
          <leafValues>-1.61043689e-01 1.11035638e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 885 2.20466852e-02</internalNodes>
          <leafValues>-1.43285215e-01 1.03993639e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 886 2.04071105e-02</internalNodes>
          <leafValues>-1.06489956e-01 1.33302003e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 887 7.11868983e-03</internalNodes>
          <leafValues>-6.24529645e-02 1.69990912e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 888 5.41187357e-03</internalNodes>
          <leafValues>-3.78627963e-02 2.68377393e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 889 -1.46476514e-05</internalNodes>
          <leafValues>5.85078783e-02 -1.55830830e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 890 2.04943353e-03</internalNodes>
          <leafValues>-6.89279661e-02 1.20947480e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 891 1.40633443e-02</internalNodes>
          <leafValues>-4.54884246e-02 2.07069024e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 892 -7.69198220e-03</internalNodes>
          <leafValues>7.84227923e-02 -1.05021499e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 893 -5.55479620e-03</internalNodes>
          <leafValues>4.67336439e-02 -1.96620122e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 894 -1.70129742e-02</internalNodes>
          <leafValues>2.05790594e-01 -4.17043827e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 895 6.72855973e-03</internalNodes>
          <leafValues>-4.95169386e-02 1.83391228e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 896 3.24213579e-02</internalNodes>
          <leafValues>4.22249511e-02 -2.04440981e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 897 -1.52497203e-03</internalNodes>
          <leafValues>-1.35903403e-01 5.88174164e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 898 -4.52624168e-03</internalNodes>
          <leafValues>7.01048747e-02 -1.01280399e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 899 1.27673000e-02</internalNodes>
          <leafValues>-2.03964293e-01 3.25685553e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 900 3.11143175e-02</internalNodes>
          <leafValues>2.57303398e-02 -2.66275227e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 901 -9.43269860e-03</internalNodes>
          <leafValues>-2.60625958e-01 2.48741992e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 902 5.29370420e-02</internalNodes>
          <leafValues>3.31432372e-02 -2.14701623e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 903 7.56767578e-03</internalNodes>
          <leafValues>-4.62404862e-02 1.50039211e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 904 2.54990486e-03</internalNodes>
          <leafValues>3.21944989e-02 -1.93966970e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 905 -1.17026255e-01</internalNodes>
          <leafValues>2.06272587e-01 -3.32625434e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 906 2.21351488e-03</internalNodes>
          <leafValues>-4.06513251e-02 1.53204829e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 907 1.68653578e-03</internalNodes>
          <leafValues>-8.76801759e-02 7.76989833e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 908 -2.24911468e-03</internalNodes>
          <leafValues>1.12743758e-01 -5.53530455e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 909 -1.19755846e-02</internalNodes>
          <leafValues>-2.06076905e-01 3.03913746e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 910 4.54647876e-02</internalNodes>
          <leafValues>2.12554596e-02 -2.86832243e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 911 -4.00379358e-05</internalNodes>
          <leafValues>5.70201948e-02 -1.03555351e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 912 3.43950884e-03</internalNodes>
          <leafValues>-1.17471583e-01 4.97648343e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 913 2.32973625e-03</internalNodes>
          <leafValues>-3.74732986e-02 1.71114638e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 914 -4.71552322e-03</internalNodes>
          <leafValues>-2.50693202e-01 2.63271071e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 915 2.62097130e-03</internalNodes>
          <leafValues>2.26371214e-02 -2.49098092e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 916 -2.85963677e-02</internalNodes>
          <leafValues>-2.25280434e-01 2.83405371e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 917 -2.25359411e-03</internalNodes>
          <leafValues>9.90369096e-02 -5.64413890e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 918 -3.04606147e-02</internalNodes>
          <leafValues>-2.83236593e-01 1.96029395e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 919 -1.09441606e-02</internalNodes>
          <leafValues>1.98895440e-01 -3.24210003e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 920 -5.19968616e-03</internalNodes>
          <leafValues>-2.42062032e-01 2.40506809e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 921 -1.37466774e-03</internalNodes>
          <leafValues>7.54084736e-02 -8.37504044e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 922 4.53024358e-03</internalNodes>
          <leafValues>1.95518713e-02 -2.87409097e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 923 2.59369351e-02</internalNodes>
          <leafValues>-2.95816958e-02 2.12274969e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 924 -1.40471396e-03</internalNodes>
          <leafValues>-1.44715950e-01 3.57671455e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 925 4.64455225e-03</internalNodes>
          <leafValues>-5.54086380e-02 1.04251273e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 926 5.56848897e-03</internalNodes>
          <leafValues>1.98507514e-02 -2.71882683e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 927 -5.84466849e-03</internalNodes>
          <leafValues>-2.48012736e-01 2.23178025e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 928 8.31230916e-03</internalNodes>
          <leafValues>-4.45200317e-02 1.32575795e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 929 5.23794722e-03</internalNodes>
          <leafValues>-3.92954759e-02 1.38649836e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 930 2.46110745e-03</internalNodes>
          <leafValues>-3.78577150e-02 1.36772648e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 931 -4.10864362e-03</internalNodes>
          <leafValues>-2.35533282e-01 2.22328249e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 932 -9.23271477e-03</internalNodes>
          <leafValues>-2.57529140e-01 1.94875803e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 933 3.46349701e-02</internalNodes>
          <leafValues>2.69694962e-02 -2.23992005e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 934 -1.49247218e-02</internalNodes>
          <leafValues>1.31758884e-01 -4.11909632e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 935 1.44804474e-02</internalNodes>
          <leafValues>-4.28843759e-02 1.43239826e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 936 -5.90735441e-03</internalNodes>
          <leafValues>-3.24882507e-01 1.73129234e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 937 1.08728185e-02</internalNodes>
          <leafValues>2.29142122e-02 -2.28229329e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 938 -2.31156070e-02</internalNodes>
          <leafValues>-2.20359489e-01 2.33288668e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 939 1.34815991e-01</internalNodes>
          <leafValues>1.36240916e-02 -3.89533311e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 940 -1.68423988e-02</internalNodes>
          <leafValues>-1.67964742e-01 2.98791062e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 941 8.80604237e-03</internalNodes>
          <leafValues>-3.06536816e-02 1.65113643e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 942 6.69735018e-04</internalNodes>
          <leafValues>-2.29110852e-01 2.59137526e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 943 -2.96462001e-03</internalNodes>
          <leafValues>-2.50943631e-01 2.48095989e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 944 -2.28941021e-03</internalNodes>
          <leafValues>1.37139142e-01 -3.66394334e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 945 -3.41658620e-03</internalNodes>
          <leafValues>1.35220721e-01 -3.69777977e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 946 1.46579117e-01</internalNodes>
          <leafValues>-2.34783813e-02 1.96107045e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 947 -4.55781445e-03</internalNodes>
          <leafValues>-2.50676244e-01 1.91440489e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 948 -4.40665558e-02</internalNodes>
          <leafValues>-2.37940386e-01 2.23102532e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 949 7.21213780e-03</internalNodes>
          <leafValues>1.71170924e-02 -2.48334393e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 950 -7.47845508e-03</internalNodes>
          <leafValues>1.05904140e-01 -5.20280413e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 951 -2.40920251e-03</internalNodes>
          <leafValues>-2.18119115e-01 2.04132684e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 952 1.21695660e-02</internalNodes>
          <leafValues>9.31795500e-03 -4.54575688e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 953 2.40484402e-02</internalNodes>
          <leafValues>2.04900764e-02 -2.36060157e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 954 -1.45556754e-03</internalNodes>
          <leafValues>7.93261752e-02 -5.89200817e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 955 1.43948356e-02</internalNodes>
          <leafValues>2.12706514e-02 -2.02249452e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 956 -6.34495495e-03</internalNodes>
          <leafValues>7.96610415e-02 -6.76094815e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 957 -2.46312213e-03</internalNodes>
          <leafValues>4.60826494e-02 -9.65630785e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 958 -6.08073082e-03</internalNodes>
          <leafValues>7.55894333e-02 -5.72239123e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 959 -4.07099128e-02</internalNodes>
          <leafValues>-2.27435008e-01 2.17966624e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 960 -1.23399105e-02</internalNodes>
          <leafValues>7.98296630e-02 -5.84898330e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 961 -3.51403770e-03</internalNodes>
          <leafValues>1.17315464e-01 -4.20896001e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 962 -2.06095958e-03</internalNodes>
          <leafValues>7.83336461e-02 -6.54709041e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 963 -9.27061774e-03</internalNodes>
          <leafValues>-2.33047783e-01 2.19700485e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 964 -4.37038857e-03</internalNodes>
          <leafValues>1.21355794e-01 -3.89553830e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 965 -1.39853761e-01</internalNodes>
          <leafValues>-1.85557976e-01 2.68528722e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 966 -1.41463859e-03</internalNodes>
          <leafValues>-2.18928218e-01 2.27504261e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 967 -2.14055227e-03</internalNodes>
          <leafValues>1.18127875e-01 -4.22178954e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 968 -4.69636824e-03</internalNodes>
          <leafValues>-2.19278723e-01 2.33485792e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 969 1.55779906e-02</internalNodes>
          <leafValues>-2.12812722e-02 2.08045810e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 970 -2.88960524e-02</internalNodes>
          <leafValues>1.51611015e-01 -3.08600012e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 971 -1.06509007e-03</internalNodes>
          <leafValues>4.22434062e-02 -1.12847328e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 972 2.34077163e-02</internalNodes>
          <leafValues>-1.83731355e-02 2.20056966e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 973 -5.11620641e-02</internalNodes>
          <leafValues>-2.99020976e-01 1.46197611e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 974 -6.32685376e-03</internalNodes>
          <leafValues>-2.86974728e-01 1.34953549e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 975 -1.67850812e-03</internalNodes>
          <leafValues>9.49750170e-02 -4.68200371e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 976 5.45470342e-02</internalNodes>
          <leafValues>1.31284669e-02 -3.10081899e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 977 3.46429385e-02</internalNodes>
          <leafValues>2.02273279e-02 -2.04943404e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 978 3.65038291e-02</internalNodes>
          <leafValues>-3.14828791e-02 1.27983823e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 979 -1.52067700e-02</internalNodes>
          <leafValues>3.17121856e-02 -1.34853080e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 980 1.15722534e-03</internalNodes>
          <leafValues>-3.53020169e-02 1.07206240e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 981 -8.86545144e-03</internalNodes>
          <leafValues>-3.17230821e-01 1.33630903e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 982 -1.68230105e-03</internalNodes>
          <leafValues>6.46212623e-02 -6.66647330e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 983 4.11040010e-03</internalNodes>
          <leafValues>-4.27419841e-02 1.16924010e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 984 2.33780965e-02</internalNodes>
          <leafValues>-1.48353484e-02 2.67435282e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 985 -1.19482609e-03</internalNodes>
          <leafValues>-1.43632829e-01 3.47435847e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 986 7.49796396e-03</internalNodes>
          <leafValues>1.88463703e-02 -2.40891218e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 987 -8.44895281e-03</internalNodes>
          <leafValues>1.58795461e-01 -2.55411919e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 988 1.29763875e-02</internalNodes>
          <leafValues>1.73846465e-02 -1.89682081e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 989 5.27606122e-02</internalNodes>
          <leafValues>-1.98125783e-02 1.94263890e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 990 -1.54194189e-03</internalNodes>
          <leafValues>9.45076048e-02 -4.39957120e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 991 -1.24623030e-02</internalNodes>
          <leafValues>1.31180465e-01 -2.74533574e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 992 6.55245855e-02</internalNodes>
          <leafValues>2.07186732e-02 -1.95619285e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 993 1.74463971e-03</internalNodes>
          <leafValues>2.56312378e-02 -1.58498362e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 994 -4.71187010e-03</internalNodes>
          <leafValues>-2.17618585e-01 1.79193914e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 995 -1.53426938e-02</internalNodes>
          <leafValues>6.90779015e-02 -5.14549837e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 996 -1.18061132e-03</internalNodes>
          <leafValues>1.48838997e-01 -2.80611776e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 997 6.67347526e-03</internalNodes>
          <leafValues>1.77165978e-02 -2.24315986e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 998 -1.59082527e-03</internalNodes>
          <leafValues>5.94564117e-02 -8.28515068e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 999 -1.98159181e-03</internalNodes>
          <leafValues>1.06770381e-01 -3.65233086e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1000 -3.47455442e-02</internalNodes>
          <leafValues>-2.02939659e-01 1.80240180e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1001 -3.78919940e-05</internalNodes>
          <leafValues>4.80290651e-02 -8.38354453e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1002 4.29042429e-03</internalNodes>
          <leafValues>1.80188939e-02 -1.93712175e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1003 2.00992380e-03</internalNodes>
          <leafValues>-2.43575666e-02 1.52733281e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1004 3.22065176e-03</internalNodes>
          <leafValues>2.35691629e-02 -1.72182187e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1005 -1.33014768e-01</internalNodes>
          <leafValues>-2.52404064e-01 1.52613260e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1006 -3.37847043e-03</internalNodes>
          <leafValues>8.93646851e-02 -4.37715687e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1007 -6.18083356e-03</internalNodes>
          <leafValues>-2.98905969e-01 1.34413308e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1008 -1.09389983e-03</internalNodes>
          <leafValues>1.16538636e-01 -3.13718207e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1009 -3.75177851e-03</internalNodes>
          <leafValues>-1.66178256e-01 2.24058814e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1010 -1.53408153e-03</internalNodes>
          <leafValues>1.45269796e-01 -2.56561339e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1011 -2.42376467e-03</internalNodes>
          <leafValues>6.13819398e-02 -6.09750710e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1012 3.05713713e-03</internalNodes>
          <leafValues>2.13539507e-02 -1.75016209e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1013 3.08951121e-02</internalNodes>
          <leafValues>-3.71747017e-02 8.93615857e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1014 -5.19430265e-02</internalNodes>
          <leafValues>2.23860383e-01 -1.90677475e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1015 4.19692090e-03</internalNodes>
          <leafValues>2.32834499e-02 -1.53508186e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1016 -4.70404420e-03</internalNodes>
          <leafValues>-1.86177999e-01 1.82119161e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1017 -2.99360813e-03</internalNodes>
          <leafValues>9.51290652e-02 -4.35949825e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1018 1.67292217e-03</internalNodes>
          <leafValues>-3.56440283e-02 1.00468040e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1019 1.86885754e-03</internalNodes>
          <leafValues>2.85830144e-02 -1.17624752e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1020 -2.96584796e-02</internalNodes>
          <leafValues>1.70490682e-01 -2.07711831e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1021 -7.61228241e-03</internalNodes>
          <leafValues>-1.34714589e-01 2.66841501e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1022 1.94499991e-03</internalNodes>
          <leafValues>-3.76952887e-02 9.24365520e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1023 2.81522945e-02</internalNodes>
          <leafValues>-1.71293318e-02 2.05775023e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1024 -5.94667643e-02</internalNodes>
          <leafValues>-2.74883330e-01 1.38576310e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1025 4.13412414e-03</internalNodes>
          <leafValues>2.15796120e-02 -1.50296882e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1026 -3.01626185e-03</internalNodes>
          <leafValues>8.67511481e-02 -3.90398428e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1027 1.10262586e-03</internalNodes>
          <leafValues>-3.10120080e-02 1.36678994e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1028 -8.85267556e-03</internalNodes>
          <leafValues>-2.16906115e-01 1.50163211e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1029 5.76375984e-03</internalNodes>
          <leafValues>1.68906599e-02 -2.15791091e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1030 1.32726831e-03</internalNodes>
          <leafValues>-6.59751892e-02 5.17612994e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1031 7.70984218e-03</internalNodes>
          <leafValues>1.61348060e-02 -2.24536195e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1032 -3.60756554e-03</internalNodes>
          <leafValues>3.81507315e-02 -8.68401527e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1033 2.80208867e-02</internalNodes>
          <leafValues>1.11338487e-02 -3.16987723e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1034 -2.82896752e-03</internalNodes>
          <leafValues>7.72832930e-02 -4.16164845e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1035 -1.17967511e-02</internalNodes>
          <leafValues>1.20878510e-01 -2.43254416e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1036 6.28791191e-03</internalNodes>
          <leafValues>2.40744073e-02 -1.32050201e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1037 -5.86045114e-03</internalNodes>
          <leafValues>-1.90894365e-01 1.84306875e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1038 4.86066937e-03</internalNodes>
          <leafValues>1.82399787e-02 -1.79736421e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1039 -2.53504096e-03</internalNodes>
          <leafValues>1.26250520e-01 -2.98586972e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1040 6.57823533e-02</internalNodes>
          <leafValues>2.43958924e-02 -1.47362947e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1041 -4.68341168e-03</internalNodes>
          <leafValues>1.03826299e-01 -3.26412059e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1042 -2.95813754e-03</internalNodes>
          <leafValues>6.94865212e-02 -5.59913404e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1043 2.13426771e-03</internalNodes>
          <leafValues>2.43694745e-02 -1.43903986e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1044 4.14360780e-03</internalNodes>
          <leafValues>2.43783314e-02 -1.43589884e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1045 2.25940812e-03</internalNodes>
          <leafValues>-3.33071053e-02 1.05101570e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1046 -2.32594498e-02</internalNodes>
          <leafValues>1.00109607e-01 -2.97802389e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1047 9.91715491e-03</internalNodes>
          <leafValues>-3.06809936e-02 9.60704237e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1048 -1.07151113e-01</internalNodes>
          <leafValues>-2.37111792e-01 1.40924845e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1049 7.27445353e-04</internalNodes>
          <leafValues>-7.22041652e-02 4.97950017e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1050 -1.01258059e-03</internalNodes>
          <leafValues>1.02436163e-01 -3.21930982e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1051 -1.96017139e-03</internalNodes>
          <leafValues>9.92655531e-02 -3.48812863e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1052 4.48151678e-03</internalNodes>
          <leafValues>1.68250743e-02 -1.81044653e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1053 4.06214688e-03</internalNodes>
          <leafValues>2.03253999e-02 -1.58709377e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1054 6.13155961e-03</internalNodes>
          <leafValues>1.92558579e-02 -1.79352984e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1055 -1.49345677e-03</internalNodes>
          <leafValues>1.11839548e-01 -3.19804698e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1056 5.01904520e-04</internalNodes>
          <leafValues>2.97283418e-02 -1.08274050e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1057 -1.46968476e-03</internalNodes>
          <leafValues>8.31495151e-02 -4.31380235e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1058 3.33459228e-02</internalNodes>
          <leafValues>2.41178256e-02 -1.47112146e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1059 -6.13147719e-03</internalNodes>
          <leafValues>-1.07524216e-01 3.53408307e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1060 1.11762760e-02</internalNodes>
          <leafValues>1.17875636e-02 -2.89332956e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1061 4.60682064e-03</internalNodes>
          <leafValues>1.46737881e-02 -2.06979960e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1062 -6.85397536e-04</internalNodes>
          <leafValues>9.24622118e-02 -3.45660150e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1063 -4.39825817e-05</internalNodes>
          <leafValues>4.72575873e-02 -6.54202998e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1064 -5.56356460e-02</internalNodes>
          <leafValues>-1.53749838e-01 1.95631888e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1065 3.70724266e-03</internalNodes>
          <leafValues>-8.79281089e-02 3.69794294e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1066 6.86219335e-02</internalNodes>
          <leafValues>1.89610235e-02 -1.64662644e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1067 1.61220203e-03</internalNodes>
          <leafValues>-3.25939357e-02 8.26296881e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1068 -6.05294108e-03</internalNodes>
          <leafValues>-2.66313434e-01 1.13046104e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1069 -1.26076732e-02</internalNodes>
          <leafValues>-1.79699421e-01 1.56095726e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1070 -6.25231192e-02</internalNodes>
          <leafValues>-2.73851573e-01 1.02269631e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1071 2.16414519e-02</internalNodes>
          <leafValues>-1.35892620e-02 2.47074232e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1072 2.48360261e-03</internalNodes>
          <leafValues>-2.05811188e-02 1.71160370e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1073 4.84673335e-04</internalNodes>
          <leafValues>-5.03628328e-02 6.51832744e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1074 8.14660918e-04</internalNodes>
          <leafValues>-3.02744079e-02 1.14025213e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1075 1.48611609e-03</internalNodes>
          <leafValues>2.57435292e-02 -1.21193595e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1076 3.21335858e-03</internalNodes>
          <leafValues>2.29388997e-02 -1.36203185e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1077 -1.80893880e-03</internalNodes>
          <leafValues>5.11813350e-02 -5.52482530e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1078 -1.50948239e-03</internalNodes>
          <leafValues>5.31228967e-02 -5.44856042e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1079 -1.03226304e-03</internalNodes>
          <leafValues>-1.13578320e-01 2.71519311e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1080 -8.66571255e-03</internalNodes>
          <leafValues>1.48980722e-01 -2.70355046e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1081 8.78739462e-04</internalNodes>
          <leafValues>2.94433758e-02 -1.16187841e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1082 -1.18907355e-03</internalNodes>
          <leafValues>1.19009405e-01 -2.35327855e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1083 3.42349768e-01</internalNodes>
          <leafValues>-2.25022808e-02 1.44472346e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1084 -2.76911128e-02</internalNodes>
          <leafValues>-3.25667948e-01 9.94356163e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 1085 1.34712309e-02</internalNodes>
          <leafValues>7.30260881e-03 -3.83247852e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1086 3.21803824e-03</internalNodes>
          <leafValues>1.85945239e-02 -1.48650751e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1087 1.43671175e-02</internalNodes>
          <leafValues>3.26092690e-02 -8.79067630e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1088 -1.64834654e-03</internalNodes>
          <leafValues>8.77471343e-02 -3.34670916e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1089 8.60353117e-04</internalNodes>
          <leafValues>-3.42505537e-02 9.02175158e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1090 1.14224404e-02</internalNodes>
          <leafValues>1.13474010e-02 -2.64413983e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1091 2.58752261e-04</internalNodes>
          <leafValues>-5.68165928e-02 5.42796664e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1092 1.82625968e-02</internalNodes>
          <leafValues>-1.41982250e-02 2.07307771e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1093 4.28456347e-03</internalNodes>
          <leafValues>2.07151938e-02 -1.61552534e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1094 -4.34595719e-03</internalNodes>
          <leafValues>-1.80228472e-01 1.71575043e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1095 -1.55974068e-02</internalNodes>
          <leafValues>-2.64844954e-01 1.08241262e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1096 1.77487440e-03</internalNodes>
          <leafValues>-4.07628752e-02 7.29017928e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1097 -2.78635509e-03</internalNodes>
          <leafValues>8.91629383e-02 -3.24692056e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1098 -3.87026817e-02</internalNodes>
          <leafValues>-4.20966834e-01 6.72812015e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 1099 -8.35270621e-03</internalNodes>
          <leafValues>-1.72297701e-01 1.58035960e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1100 -1.41069479e-03</internalNodes>
          <leafValues>-1.13837503e-01 2.34655831e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1101 1.85065046e-02</internalNodes>
          <leafValues>-1.34049393e-02 2.06447214e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1102 2.31883936e-02</internalNodes>
          <leafValues>-2.45378204e-02 1.14321969e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1103 -5.51027432e-03</internalNodes>
          <leafValues>-1.42202854e-01 1.67642646e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1104 6.76420555e-02</internalNodes>
          <leafValues>-2.02681180e-02 1.33657306e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1105 -2.95507349e-03</internalNodes>
          <leafValues>1.33302569e-01 -2.49173939e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1106 -4.45278082e-03</internalNodes>
          <leafValues>-1.49910659e-01 1.78568158e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1107 3.51449400e-01</internalNodes>
          <leafValues>6.35654572e-03 -4.87926513e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1108 -1.90678006e-03</internalNodes>
          <leafValues>1.02715760e-01 -2.83926707e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1109 2.18422106e-03</internalNodes>
          <leafValues>-2.25420501e-02 1.14881128e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1110 5.98114263e-03</internalNodes>
          <leafValues>-5.24821393e-02 5.38684465e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1111 -2.52704881e-02</internalNodes>
          <leafValues>2.04603240e-01 -1.32750496e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1112 -2.56392248e-02</internalNodes>
          <leafValues>-1.41465977e-01 1.91960353e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1113 4.73880488e-03</internalNodes>
          <leafValues>2.17419546e-02 -1.20540388e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1114 -1.69445388e-03</internalNodes>
          <leafValues>-1.07943334e-01 2.75228173e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1115 3.61523367e-02</internalNodes>
          <leafValues>-1.43631436e-02 2.15454221e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1116 -2.85199890e-03</internalNodes>
          <leafValues>7.01539367e-02 -3.67101058e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1117 3.44328326e-03</internalNodes>
          <leafValues>-1.01019032e-01 2.72942167e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1118 -9.81407985e-03</internalNodes>
          <leafValues>-2.43331134e-01 1.06522897e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1119 1.31926820e-01</internalNodes>
          <leafValues>1.77217182e-02 -1.56340614e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1120 -7.96358846e-03</internalNodes>
          <leafValues>9.28208008e-02 -3.10827494e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1121 -3.94376740e-03</internalNodes>
          <leafValues>1.36813894e-01 -2.02804748e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1122 -2.73713330e-03</internalNodes>
          <leafValues>3.77750471e-02 -7.81849697e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1123 -1.17511675e-02</internalNodes>
          <leafValues>-3.30762386e-01 1.00323120e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1124 -2.92816292e-03</internalNodes>
          <leafValues>-1.53541237e-01 1.77218076e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1125 -1.07944245e-03</internalNodes>
          <leafValues>6.07727878e-02 -4.38096859e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1126 7.28594325e-03</internalNodes>
          <leafValues>1.63465962e-02 -1.33421347e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1127 1.58280553e-03</internalNodes>
          <leafValues>-2.12676059e-02 1.35486126e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1128 1.32320810e-03</internalNodes>
          <leafValues>-3.54853719e-02 6.88368008e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1129 2.36674473e-02</internalNodes>
          <leafValues>1.95892993e-02 -1.19778357e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1130 -4.97290678e-03</internalNodes>
          <leafValues>-1.74179778e-01 1.46939550e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1131 -6.85029605e-04</internalNodes>
          <leafValues>-1.13054790e-01 2.62473114e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1132 7.01300949e-02</internalNodes>
          <leafValues>-1.97512284e-02 1.37011051e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1133 2.58874660e-03</internalNodes>
          <leafValues>1.77278947e-02 -1.49887770e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1134 -4.76928428e-03</internalNodes>
          <leafValues>6.19372129e-02 -4.63635847e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1135 -4.05255985e-03</internalNodes>
          <leafValues>8.77153128e-02 -3.40048932e-02</leafValues></_></weakClassifiers></_>
    <!-- stage 9 -->
    <_>
      <maxWeakCount>255</maxWeakCount>
      <stageThreshold>-1.41868830e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>0 -1 1136 2.16470398e-02</internalNodes>
          <leafValues>-1.40165478e-01 1.74971730e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1137 1.32962108e-01</internalNodes>
          <leafValues>-8.59986469e-02 2.48423353e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1138 9.09806043e-03</internalNodes>
          <leafValues>-9.03596357e-02 2.07519665e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1139 9.85198282e-03</internalNodes>
          <leafValues>-1.50240079e-01 1.10502906e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1140 3.65969818e-03</internalNodes>
          <leafValues>-2.16354519e-01 6.75068200e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1141 1.16373319e-02</internalNodes>
          <leafValues>-9.39985663e-02 1.40429571e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1142 -3.80575820e-03</internalNodes>
          <leafValues>2.17867225e-01 -5.35516329e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1143 -4.27196268e-03</internalNodes>
          <leafValues>6.52907118e-02 -1.71324521e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1144 5.15480340e-03</internalNodes>
          <leafValues>-5.62150553e-02 2.01920852e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1145 -4.19381633e-03</internalNodes>
          <leafValues>2.00652957e-01 -4.70636152e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1146 -9.43808071e-03</internalNodes>
          <leafValues>5.27611412e-02 -1.73173800e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1147 -6.31861389e-03</internalNodes>
          <leafValues>1.44342661e-01 -5.74999489e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1148 -2.66496465e-03</internalNodes>
          <leafValues>-1.91477597e-01 4.40652110e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1149 -6.17564423e-04</internalNodes>
          <leafValues>6.69779852e-02 -1.04491919e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1150 1.06358323e-02</internalNodes>
          <leafValues>-4.24316339e-02 1.56394258e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1151 -1.49383806e-02</internalNodes>
          <leafValues>2.13911995e-01 -3.32432203e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1152 2.93638161e-03</internalNodes>
          <leafValues>3.20219584e-02 -2.01197937e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1153 3.85693507e-03</internalNodes>
          <leafValues>3.17769349e-02 -2.02646971e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1154 1.14245340e-03</internalNodes>
          <leafValues>-7.26406127e-02 8.12308043e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1155 2.76960223e-03</internalNodes>
          <leafValues>-3.03452183e-02 1.84405550e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1156 -3.88698129e-04</internalNodes>
          <leafValues>3.89740616e-02 -1.56959876e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1157 4.89977039e-02</internalNodes>
          <leafValues>2.50705611e-02 -2.38794684e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1158 -1.37220509e-03</internalNodes>
          <leafValues>1.26254708e-01 -4.74318899e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1159 -3.47633660e-03</internalNodes>
          <leafValues>-1.73971385e-01 3.26444656e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1160 5.63157117e-03</internalNodes>
          <leafValues>-5.10788672e-02 1.20891944e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1161 1.78873315e-02</internalNodes>
          <leafValues>3.11457012e-02 -1.85857013e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1162 4.23841737e-03</internalNodes>
          <leafValues>2.47414093e-02 -2.15780675e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1163 6.20666845e-03</internalNodes>
          <leafValues>-2.74621397e-02 2.01476634e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1164 -1.42779096e-03</internalNodes>
          <leafValues>-1.43455192e-01 3.77776548e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1165 8.10292363e-02</internalNodes>
          <leafValues>2.95636039e-02 -1.90618664e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1166 1.21869578e-03</internalNodes>
          <leafValues>-1.21247247e-01 4.63088751e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1167 -6.20310009e-03</internalNodes>
          <leafValues>-2.24793270e-01 2.36692727e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1168 -8.16906914e-02</internalNodes>
          <leafValues>1.61990598e-01 -3.36013883e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1169 4.97204438e-03</internalNodes>
          <leafValues>-4.75161336e-02 1.08460404e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1170 2.05794610e-02</internalNodes>
          <leafValues>-3.47377174e-02 1.49549425e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1171 -8.67956132e-03</internalNodes>
          <leafValues>1.42839447e-01 -3.47352736e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1172 -6.63060099e-02</internalNodes>
          <leafValues>-3.46413910e-01 1.58476569e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1173 -2.10797740e-03</internalNodes>
          <leafValues>1.13846719e-01 -4.61406410e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1174 6.50373939e-03</internalNodes>
          <leafValues>2.10433304e-02 -2.92491555e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1175 3.95451859e-03</internalNodes>
          <leafValues>1.98290776e-02 -2.29936942e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1176 -1.64310820e-02</internalNodes>
          <leafValues>-1.79156110e-01 3.10626626e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1177 -6.20941911e-03</internalNodes>
          <leafValues>1.23859882e-01 -4.20095287e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1178 2.91794771e-03</internalNodes>
          <leafValues>-5.46065010e-02 1.25505865e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1179 8.62538666e-02</internalNodes>
          <leafValues>-2.62498446e-02 1.85800180e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1180 2.52797548e-03</internalNodes>
          <leafValues>3.79098095e-02 -1.22331813e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1181 -9.18388590e-02</internalNodes>
          <leafValues>1.08599141e-01 -4.72139679e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1182 -1.39095541e-03</internalNodes>
          <leafValues>-2.24938810e-01 2.21994929e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1183 -5.71525423e-03</internalNodes>
          <leafValues>-2.90791452e-01 1.69034898e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1184 2.00739503e-02</internalNodes>
          <leafValues>2.02784166e-02 -2.29158387e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1185 6.49654353e-03</internalNodes>
          <leafValues>-3.57460082e-02 1.52046680e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1186 -8.96152481e-03</internalNodes>
          <leafValues>-2.25792199e-01 2.03859787e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1187 3.86464372e-02</internalNodes>
          <leafValues>-4.10504192e-02 1.15914419e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1188 -3.02506890e-03</internalNodes>
          <leafValues>3.69944945e-02 -1.26113474e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1189 -8.46586190e-04</internalNodes>
          <leafValues>7.12316856e-02 -6.76003322e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1190 -1.81489857e-03</internalNodes>
          <leafValues>-1.67187557e-01 2.76642609e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1191 3.24550318e-03</internalNodes>
          <leafValues>1.89432707e-02 -2.33934730e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1192 -1.35649303e-02</internalNodes>
          <leafValues>1.51297972e-01 -3.11783925e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1193 -2.88458052e-03</internalNodes>
          <leafValues>1.03178285e-01 -4.19504270e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1194 2.60421783e-02</internalNodes>
          <leafValues>2.16076151e-02 -1.89078674e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1195 -8.72862246e-03</internalNodes>
          <leafValues>1.62100464e-01 -2.67106798e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1196 -7.59592354e-02</internalNodes>
          <leafValues>-1.76755637e-01 2.71219239e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1197 -8.56700912e-03</internalNodes>
          <leafValues>-2.31677055e-01 1.81948096e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1198 1.20523747e-03</internalNodes>
          <leafValues>-7.31648654e-02 6.16567917e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1199 -9.02099535e-04</internalNodes>
          <leafValues>1.20902576e-01 -3.88531834e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1200 4.46436703e-02</internalNodes>
          <leafValues>1.55361705e-02 -3.02745849e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1201 -2.92251222e-02</internalNodes>
          <leafValues>-1.94600850e-01 2.09603515e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1202 -8.83069169e-03</internalNodes>
          <leafValues>-1.81745648e-01 2.50096750e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1203 -9.18484200e-03</internalNodes>
          <leafValues>-2.47478679e-01 1.62987709e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1204 -1.64455138e-02</internalNodes>
          <leafValues>-1.57121047e-01 2.74337325e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1205 1.01803951e-02</internalNodes>
          <leafValues>1.84400417e-02 -2.13591710e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1206 -1.44195650e-03</internalNodes>
          <leafValues>3.62130031e-02 -1.08896360e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1207 3.52174602e-03</internalNodes>
          <leafValues>2.55748816e-02 -1.61590964e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1208 -5.89742605e-03</internalNodes>
          <leafValues>8.94217938e-02 -4.41697948e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1209 -4.62184762e-05</internalNodes>
          <leafValues>5.38579784e-02 -8.35463405e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1210 5.66004135e-04</internalNodes>
          <leafValues>-4.21319418e-02 1.15497395e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1211 -2.22472660e-03</internalNodes>
          <leafValues>-1.98549896e-01 2.16731839e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1212 1.45582273e-03</internalNodes>
          <leafValues>-3.91744711e-02 9.63118821e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1213 -6.16983278e-03</internalNodes>
          <leafValues>-2.16661468e-01 1.95893515e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1214 9.35832411e-03</internalNodes>
          <leafValues>2.50449590e-02 -1.58731520e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1215 1.66194215e-02</internalNodes>
          <leafValues>-1.99066941e-02 2.03462720e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1216 1.86091138e-03</internalNodes>
          <leafValues>-4.24351320e-02 9.24552307e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1217 7.03562424e-03</internalNodes>
          <leafValues>1.64850280e-02 -2.48760968e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1218 1.22916186e-03</internalNodes>
          <leafValues>-3.15499529e-02 1.26244426e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1219 -9.10634524e-04</internalNodes>
          <leafValues>5.61479405e-02 -7.33526498e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1220 -2.04403214e-02</internalNodes>
          <leafValues>1.24834493e-01 -3.03852558e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1221 -1.90482996e-02</internalNodes>
          <leafValues>1.95277795e-01 -1.95971653e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1222 1.70286186e-03</internalNodes>
          <leafValues>3.27023901e-02 -1.09636195e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1223 3.81654594e-03</internalNodes>
          <leafValues>-4.66102622e-02 8.01761523e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1224 -4.59760267e-05</internalNodes>
          <leafValues>3.02182958e-02 -1.21692404e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1225 4.45795711e-03</internalNodes>
          <leafValues>2.08853893e-02 -1.90415606e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1226 6.65201340e-03</internalNodes>
          <leafValues>2.08938271e-02 -1.87328458e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1227 -2.96339975e-03</internalNodes>
          <leafValues>5.59743270e-02 -6.70175031e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1228 -5.80136012e-03</internalNodes>
          <leafValues>1.21331975e-01 -3.00626159e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1229 8.10889155e-03</internalNodes>
          <leafValues>-3.48407924e-02 1.20342188e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1230 -7.49637780e-04</internalNodes>
          <leafValues>-1.53801709e-01 2.79058460e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1231 -7.95566477e-03</internalNodes>
          <leafValues>1.34460196e-01 -2.67400723e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1232 -1.58329364e-02</internalNodes>
          <leafValues>1.33551776e-01 -3.32963876e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1233 -2.96783336e-02</internalNodes>
          <leafValues>-1.65691927e-01 2.00709067e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1234 -3.03931534e-03</internalNodes>
          <leafValues>7.96570703e-02 -4.64749932e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1235 6.00560941e-03</internalNodes>
          <leafValues>1.67196020e-02 -2.45971575e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1236 -4.44015069e-03</internalNodes>
          <leafValues>-1.84795454e-01 1.92353018e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1237 9.17047728e-04</internalNodes>
          <leafValues>-4.04682755e-02 1.16477095e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1238 -5.59691805e-03</internalNodes>
          <leafValues>5.79380542e-02 -5.88599108e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1239 -3.92133743e-03</internalNodes>
          <leafValues>-2.43314058e-01 1.58614833e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1240 -6.14668289e-03</internalNodes>
          <leafValues>-1.94036171e-01 1.76646598e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1241 5.11990674e-03</internalNodes>
          <leafValues>1.21141672e-02 -3.39818567e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1242 -4.57648467e-03</internalNodes>
          <leafValues>6.31370023e-02 -6.26524240e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1243 2.92172544e-02</internalNodes>
          <leafValues>-1.92183778e-02 1.82443753e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1244 -4.03219659e-04</internalNodes>
          <leafValues>7.02610239e-02 -5.21234125e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1245 2.49496265e-03</internalNodes>
          <leafValues>-3.03115230e-02 1.14080824e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1246 -7.20750690e-02</internalNodes>
          <leafValues>1.61103383e-01 -2.12784801e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1247 -4.46028169e-03</internalNodes>
          <leafValues>-1.91279471e-01 1.85974631e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1248 6.13020849e-04</internalNodes>
          <leafValues>-8.00546035e-02 5.51110916e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1249 -6.11414015e-03</internalNodes>
          <leafValues>-2.62224555e-01 1.34564303e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1250 1.81918740e-02</internalNodes>
          <leafValues>2.10921317e-02 -1.71991214e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1251 3.62605462e-03</internalNodes>
          <leafValues>-2.35713515e-02 1.48191273e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1252 1.12220064e-01</internalNodes>
          <leafValues>1.26562538e-02 -2.94988483e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1253 -2.31276802e-03</internalNodes>
          <leafValues>7.64064640e-02 -5.16573675e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1254 5.32453042e-03</internalNodes>
          <leafValues>2.17112619e-02 -1.61954850e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1255 2.00743368e-03</internalNodes>
          <leafValues>2.43923087e-02 -1.63829014e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1256 -1.24039233e-01</internalNodes>
          <leafValues>1.19055927e-01 -2.53256541e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1257 2.53376598e-03</internalNodes>
          <leafValues>-2.58278549e-02 1.26030177e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1258 2.70138553e-04</internalNodes>
          <leafValues>3.42822187e-02 -9.89525095e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1259 -4.24806774e-03</internalNodes>
          <leafValues>1.22278474e-01 -3.26194055e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1260 -2.86625046e-03</internalNodes>
          <leafValues>6.49938732e-02 -6.21323325e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1261 -3.50912213e-02</internalNodes>
          <leafValues>-1.73463821e-01 2.35444270e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1262 2.39724130e-03</internalNodes>
          <leafValues>-5.09659648e-02 7.62931034e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1263 -1.05545493e-02</internalNodes>
          <leafValues>-4.03646886e-01 7.89308269e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 1264 -1.30128604e-03</internalNodes>
          <leafValues>1.24342248e-01 -2.77706012e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1265 -5.98754436e-02</internalNodes>
          <leafValues>-3.07147056e-01 1.17048007e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1266 1.15966098e-03</internalNodes>
          <leafValues>-3.38841900e-02 1.02120407e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1267 1.76782519e-01</internalNodes>
          <leafValues>-3.03560700e-02 1.17134772e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1268 3.35952872e-03</internalNodes>
          <leafValues>-3.91962305e-02 8.90068710e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1269 2.55122334e-02</internalNodes>
          <leafValues>-1.14325099e-02 2.95921683e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1270 -1.35511952e-03</internalNodes>
          <leafValues>-2.04116285e-01 1.68467574e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1271 4.16761264e-02</internalNodes>
          <leafValues>-2.06114482e-02 1.88381776e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1272 2.32009236e-02</internalNodes>
          <leafValues>1.90763865e-02 -1.96378708e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1273 4.18287143e-02</internalNodes>
          <leafValues>1.42844543e-02 -2.23263010e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1274 7.24370708e-04</internalNodes>
          <leafValues>-4.79513593e-02 7.28058591e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1275 -3.92797589e-03</internalNodes>
          <leafValues>-1.96605399e-01 1.43086351e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1276 1.18521252e-03</internalNodes>
          <leafValues>-3.87347527e-02 8.45258385e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1277 1.24350865e-03</internalNodes>
          <leafValues>-5.95789552e-02 5.83917312e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1278 4.73668352e-02</internalNodes>
          <leafValues>-1.72231421e-02 2.28966698e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1279 -2.44071195e-03</internalNodes>
          <leafValues>-2.27839798e-01 1.29607376e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1280 -4.32331872e-05</internalNodes>
          <leafValues>4.40950133e-02 -7.29234815e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1281 4.95044282e-03</internalNodes>
          <leafValues>2.21469272e-02 -1.38981044e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1282 1.08393326e-01</internalNodes>
          <leafValues>1.55387651e-02 -2.05616966e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1283 -1.11945923e-02</internalNodes>
          <leafValues>6.30585700e-02 -5.09863868e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1284 -5.86976632e-02</internalNodes>
          <leafValues>-1.73461020e-01 1.75365768e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1285 1.93147480e-01</internalNodes>
          <leafValues>1.65466852e-02 -1.66320726e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1286 -2.07745463e-01</internalNodes>
          <leafValues>-3.56353909e-01 7.17827212e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 1287 -9.88998450e-03</internalNodes>
          <leafValues>-1.50233522e-01 1.78292058e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1288 6.59447256e-03</internalNodes>
          <leafValues>-2.19278987e-02 1.39660925e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1289 5.71050961e-03</internalNodes>
          <leafValues>1.55999772e-02 -2.05611691e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1290 1.23881199e-03</internalNodes>
          <leafValues>-2.69029997e-02 1.27307802e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1291 5.11617446e-03</internalNodes>
          <leafValues>-3.08039151e-02 9.90650281e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1292 -6.48787385e-03</internalNodes>
          <leafValues>-2.45807260e-01 1.18935704e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1293 -3.29734583e-04</internalNodes>
          <leafValues>5.35580628e-02 -6.81746900e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1294 1.78866007e-03</internalNodes>
          <leafValues>-2.20871568e-02 1.43582433e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1295 7.06448220e-03</internalNodes>
          <leafValues>-7.92497173e-02 3.59791890e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1296 -8.09217058e-03</internalNodes>
          <leafValues>7.82507882e-02 -3.90263796e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1297 -9.55117680e-03</internalNodes>
          <leafValues>-1.93533570e-01 1.70400292e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1298 8.73122539e-04</internalNodes>
          <leafValues>2.63094250e-02 -1.04781508e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1299 6.91666501e-03</internalNodes>
          <leafValues>1.90004129e-02 -1.51913807e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1300 -5.35403099e-03</internalNodes>
          <leafValues>-2.00409576e-01 1.38453897e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1301 -2.23201327e-03</internalNodes>
          <leafValues>7.21298754e-02 -3.86230983e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1302 -2.52920166e-02</internalNodes>
          <leafValues>-2.71164268e-01 1.16637144e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1303 -1.24384519e-02</internalNodes>
          <leafValues>-3.43321264e-01 8.52114521e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 1304 4.55354434e-03</internalNodes>
          <leafValues>-4.20699716e-02 7.31071457e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1305 2.10144296e-02</internalNodes>
          <leafValues>1.93952564e-02 -1.56395212e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1306 -7.16392100e-02</internalNodes>
          <leafValues>-3.54372770e-01 7.92269316e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 1307 1.20370369e-03</internalNodes>
          <leafValues>-3.26183587e-02 1.12214468e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1308 -1.24830706e-03</internalNodes>
          <leafValues>1.12090126e-01 -2.44536009e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1309 2.02818699e-02</internalNodes>
          <leafValues>1.07022654e-02 -2.37443522e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1310 -2.69717723e-03</internalNodes>
          <leafValues>-2.03058511e-01 1.36251561e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1311 1.41944718e-02</internalNodes>
          <leafValues>2.44842619e-02 -1.22579344e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1312 1.75819024e-02</internalNodes>
          <leafValues>-1.59098692e-02 1.71186969e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1313 -1.41914398e-03</internalNodes>
          <leafValues>-1.30995169e-01 2.37832367e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1314 7.76075991e-04</internalNodes>
          <leafValues>-3.36017758e-02 1.09010689e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1315 1.37386215e-03</internalNodes>
          <leafValues>2.54226420e-02 -1.22495346e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1316 -1.32743809e-02</internalNodes>
          <leafValues>9.22786519e-02 -2.98885964e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1317 1.49443028e-02</internalNodes>
          <leafValues>-5.53742759e-02 5.99251576e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1318 -1.62196085e-02</internalNodes>
          <leafValues>1.63659006e-01 -1.72712971e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1319 4.28662151e-01</internalNodes>
          <leafValues>-1.49243269e-02 1.95723563e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1320 1.96715705e-02</internalNodes>
          <leafValues>-2.50563398e-02 1.23648785e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1321 -2.33722292e-02</internalNodes>
          <leafValues>7.29450062e-02 -4.59026024e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1322 3.54008824e-02</internalNodes>
          <leafValues>-1.88295636e-02 1.34054467e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1323 3.96757666e-03</internalNodes>
          <leafValues>2.25773919e-02 -1.15819789e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1324 5.07235806e-03</internalNodes>
          <leafValues>1.69290584e-02 -1.69397607e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1325 2.94205919e-03</internalNodes>
          <leafValues>-2.88534481e-02 9.28965062e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1326 -3.94249546e-05</internalNodes>
          <leafValues>3.57674174e-02 -7.48656243e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1327 1.27322264e-02</internalNodes>
          <leafValues>-1.17127143e-01 2.40354333e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1328 9.00802109e-03</internalNodes>
          <leafValues>2.70891674e-02 -1.05480760e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1329 1.33006251e-03</internalNodes>
          <leafValues>-2.32906472e-02 1.15633801e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1330 -1.80600351e-03</internalNodes>
          <leafValues>5.36545217e-02 -4.88800891e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1331 1.29686552e-03</internalNodes>
          <leafValues>1.98675431e-02 -1.62255615e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1332 -1.14938170e-02</internalNodes>
          <leafValues>1.09825343e-01 -2.49930993e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1333 2.37695919e-03</internalNodes>
          <leafValues>2.01202948e-02 -1.36954546e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1334 -1.97269432e-02</internalNodes>
          <leafValues>1.34945229e-01 -2.13450510e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1335 1.83196813e-02</internalNodes>
          <leafValues>1.89374890e-02 -1.38247997e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1336 -4.45155101e-03</internalNodes>
          <leafValues>-1.38285309e-01 1.85960867e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1337 -5.39285247e-04</internalNodes>
          <leafValues>-1.07875548e-01 2.48750485e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1338 1.21974107e-03</internalNodes>
          <leafValues>-3.13022323e-02 8.20085704e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1339 9.17265541e-04</internalNodes>
          <leafValues>-2.30197832e-02 1.20928638e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1340 9.03146574e-04</internalNodes>
          <leafValues>-3.89577523e-02 7.92896748e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1341 -1.21137230e-02</internalNodes>
          <leafValues>1.42915890e-01 -1.98750589e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1342 3.52329691e-04</internalNodes>
          <leafValues>-6.22643493e-02 4.37435172e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1343 -1.36859208e-01</internalNodes>
          <leafValues>-4.29662913e-01 6.19784696e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 1344 -1.35923806e-03</internalNodes>
          <leafValues>4.23929952e-02 -6.26752600e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1345 -7.55784335e-03</internalNodes>
          <leafValues>-2.15761974e-01 1.02102449e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1346 -2.85579171e-03</internalNodes>
          <leafValues>5.91354743e-02 -4.64545824e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1347 1.05759334e-02</internalNodes>
          <leafValues>1.04102660e-02 -2.81265020e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1348 6.73412811e-03</internalNodes>
          <leafValues>1.96203776e-02 -1.39377281e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1349 -5.26246242e-03</internalNodes>
          <leafValues>9.69599411e-02 -2.48871837e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1350 1.51272658e-02</internalNodes>
          <leafValues>-1.69393755e-02 1.66136354e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1351 6.20271778e-03</internalNodes>
          <leafValues>1.77464280e-02 -1.59915030e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1352 -2.06100382e-03</internalNodes>
          <leafValues>4.76107411e-02 -5.25958985e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1353 -8.28128541e-04</internalNodes>
          <leafValues>-9.26771238e-02 2.79717296e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1354 -5.68905845e-03</internalNodes>
          <leafValues>1.10500641e-01 -2.17395537e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1355 -8.38671997e-03</internalNodes>
          <leafValues>9.29468870e-02 -2.84364857e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1356 -5.80517529e-03</internalNodes>
          <leafValues>-1.90164536e-01 1.25224963e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1357 -7.14618806e-03</internalNodes>
          <leafValues>8.50020498e-02 -3.32340114e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1358 -7.12773995e-04</internalNodes>
          <leafValues>3.44475284e-02 -8.04671645e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1359 9.69868302e-02</internalNodes>
          <leafValues>1.07557569e-02 -2.34089091e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1360 -1.09644886e-02</internalNodes>
          <leafValues>-2.03182265e-01 1.17294509e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1361 -3.89130320e-03</internalNodes>
          <leafValues>1.34516150e-01 -2.13078298e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1362 2.51059867e-02</internalNodes>
          <leafValues>1.80121679e-02 -1.35760799e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1363 -1.33784413e-02</internalNodes>
          <leafValues>-3.24072808e-01 7.76559860e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 1364 5.31735364e-03</internalNodes>
          <leafValues>1.87336635e-02 -1.30897552e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1365 -3.43041606e-02</internalNodes>
          <leafValues>-2.33609080e-01 1.13853188e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1366 1.54355261e-03</internalNodes>
          <leafValues>-2.52268370e-02 1.15296677e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1367 4.06641439e-02</internalNodes>
          <leafValues>1.56153049e-02 -1.79062188e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1368 -1.80595159e-03</internalNodes>
          <leafValues>8.00333247e-02 -3.65133993e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1369 -9.31489933e-03</internalNodes>
          <leafValues>1.11284725e-01 -2.53942218e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1370 -2.20010197e-03</internalNodes>
          <leafValues>-1.63444921e-01 1.67427715e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1371 3.35273566e-03</internalNodes>
          <leafValues>1.39217013e-02 -1.75544083e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1372 2.92879231e-02</internalNodes>
          <leafValues>1.02853272e-02 -2.50012577e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1373 5.00050955e-04</internalNodes>
          <leafValues>2.78621577e-02 -8.51260275e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1374 5.67550771e-03</internalNodes>
          <leafValues>1.95839312e-02 -1.26239508e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1375 -9.72371846e-02</internalNodes>
          <leafValues>-1.11361958e-01 2.14683767e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1376 -1.97703298e-03</internalNodes>
          <leafValues>-1.02686010e-01 2.22317241e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1377 2.80208513e-03</internalNodes>
          <leafValues>-2.93416455e-02 8.02223608e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1378 2.21956614e-03</internalNodes>
          <leafValues>-4.90722992e-02 5.35435453e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1379 -1.36058533e-03</internalNodes>
          <leafValues>1.19029902e-01 -2.19942629e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1380 -1.63002871e-02</internalNodes>
          <leafValues>-2.87430048e-01 9.61059704e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 1381 1.68085117e-02</internalNodes>
          <leafValues>-1.03619108e-02 2.06957310e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1382 1.57692268e-01</internalNodes>
          <leafValues>7.18521187e-03 -3.84702653e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1383 2.98185516e-02</internalNodes>
          <leafValues>-2.12812368e-02 1.04851238e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1384 3.04719084e-03</internalNodes>
          <leafValues>1.57547835e-02 -1.33259356e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1385 -9.96076735e-04</internalNodes>
          <leafValues>7.38642961e-02 -3.69027071e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1386 -2.76749909e-01</internalNodes>
          <leafValues>-3.92002195e-01 6.42876467e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 1387 -7.28369355e-02</internalNodes>
          <leafValues>-3.13647062e-01 7.82907195e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 1388 -3.50047776e-05</internalNodes>
          <leafValues>3.44289914e-02 -6.57296702e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1389 -2.38263700e-03</internalNodes>
          <leafValues>5.16489968e-02 -5.24811931e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1390 -3.92182823e-03</internalNodes>
          <leafValues>-1.71974659e-01 1.44364489e-02</leafValues></_></weakClassifiers></_>
    <!-- stage 10 -->
    <_>
      <maxWeakCount>255</maxWeakCount>
      <stageThreshold>-1.40154958e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>0 -1 1391 1.62440259e-02</internalNodes>
          <leafValues>-2.07214117e-01 1.12135209e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1392 1.67447515e-02</internalNodes>
          <leafValues>-1.39657810e-01 1.36177748e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1393 1.00948354e-02</internalNodes>
          <leafValues>-1.96916312e-01 8.34481940e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1394 4.29842062e-03</internalNodes>
          <leafValues>-8.17420930e-02 1.75644949e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1395 -8.05916078e-03</internalNodes>
          <leafValues>8.90222043e-02 -1.53398409e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1396 -1.57388998e-03</internalNodes>
          <leafValues>9.74108055e-02 -1.13722004e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1397 -1.55056722e-03</internalNodes>
          <leafValues>1.44139245e-01 -7.02867731e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1398 1.00102567e-03</internalNodes>
          <leafValues>-7.15306401e-02 1.26447320e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1399 1.60645018e-03</internalNodes>
          <leafValues>-2.31255904e-01 4.26640958e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1400 -6.38959650e-03</internalNodes>
          <leafValues>1.80296257e-01 -4.90202047e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1401 -2.17424501e-02</internalNodes>
          <leafValues>4.65103276e-02 -1.66645497e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1402 1.00948047e-04</internalNodes>
          <leafValues>5.22805080e-02 -1.46797746e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1403 -3.05423222e-04</internalNodes>
          <leafValues>4.90776747e-02 -1.41439438e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1404 2.28883699e-03</internalNodes>
          <leafValues>-4.09083217e-02 1.91580772e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1405 1.23112435e-02</internalNodes>
          <leafValues>-4.24553417e-02 1.50263444e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1406 -9.71156545e-03</internalNodes>
          <leafValues>1.56259432e-01 -4.38312814e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1407 -3.32833827e-03</internalNodes>
          <leafValues>1.10807799e-01 -6.22539259e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1408 2.40932498e-03</internalNodes>
          <leafValues>-7.79618323e-02 6.37463331e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1409 -1.62317394e-03</internalNodes>
          <leafValues>6.50515631e-02 -8.86494964e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1410 2.75029801e-02</internalNodes>
          <leafValues>1.57550909e-02 -3.84124994e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1411 -9.94831789e-04</internalNodes>
          <leafValues>-1.38917610e-01 4.15077619e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1412 -1.38083309e-01</internalNodes>
          <leafValues>1.57264873e-01 -3.42674106e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1413 -5.72188422e-02</internalNodes>
          <leafValues>1.40750796e-01 -4.93996888e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1414 5.57475956e-03</internalNodes>
          <leafValues>-6.64317384e-02 9.99949053e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1415 -3.25552076e-02</internalNodes>
          <leafValues>-2.10257128e-01 2.50243694e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1416 1.81467421e-02</internalNodes>
          <leafValues>2.47299764e-02 -2.02783197e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1417 -4.49075783e-03</internalNodes>
          <leafValues>1.75682411e-01 -3.29046957e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1418 -2.68005319e-02</internalNodes>
          <leafValues>-1.84611157e-01 2.78577358e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1419 1.74675770e-02</internalNodes>
          <leafValues>-2.04851888e-02 2.56990880e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1420 -9.08313878e-03</internalNodes>
          <leafValues>1.36423245e-01 -4.06728126e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1421 -2.17547501e-03</internalNodes>
          <leafValues>1.22088574e-01 -4.73771803e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1422 -2.24284129e-03</internalNodes>
          <leafValues>8.84970948e-02 -6.28540963e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1423 1.90349179e-03</internalNodes>
          <leafValues>2.70663537e-02 -1.98131770e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1424 -2.80991569e-03</internalNodes>
          <leafValues>-1.79948002e-01 2.88228486e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1425 -1.25872672e-01</internalNodes>
          <leafValues>-2.58320808e-01 1.93534251e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1426 -3.36754369e-03</internalNodes>
          <leafValues>-2.39266917e-01 1.98095515e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1427 2.34930683e-03</internalNodes>
          <leafValues>-1.24551252e-01 3.76595184e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1428 -2.28496222e-03</internalNodes>
          <leafValues>1.07563369e-01 -4.34338823e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1429 1.38386581e-02</internalNodes>
          <leafValues>4.06866111e-02 -1.21098109e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1430 1.00352436e-01</internalNodes>
          <leafValues>-3.01159341e-02 1.44911453e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1431 -5.66095114e-03</internalNodes>
          <leafValues>-1.84174970e-01 2.53895503e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1432 2.33484269e-03</internalNodes>
          <leafValues>2.33702660e-02 -1.77338466e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1433 -9.51798982e-04</internalNodes>
          <leafValues>3.42393853e-02 -1.43187761e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1434 7.51678459e-03</internalNodes>
          <leafValues>1.83567442e-02 -2.42423266e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1435 -1.06927915e-03</internalNodes>
          <leafValues>6.52464479e-02 -7.33929798e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1436 -2.34689517e-03</internalNodes>
          <leafValues>4.80416119e-02 -1.21513732e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1437 3.68459001e-02</internalNodes>
          <leafValues>-3.90193611e-02 1.14178881e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1438 -1.09299831e-03</internalNodes>
          <leafValues>8.45924094e-02 -5.71895055e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1439 -5.29815909e-03</internalNodes>
          <leafValues>1.29074976e-01 -3.62125598e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1440 5.05740009e-03</internalNodes>
          <leafValues>-4.47500870e-02 9.86806378e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1441 -5.83409285e-03</internalNodes>
          <leafValues>-2.63314426e-01 1.75547469e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1442 -5.15546743e-03</internalNodes>
          <leafValues>-1.73712939e-01 2.66035646e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1443 -6.90757334e-02</internalNodes>
          <leafValues>-1.98383018e-01 2.14286987e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1444 -1.04269420e-03</internalNodes>
          <leafValues>-1.37285784e-01 3.10507938e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1445 -3.11267050e-03</internalNodes>
          <leafValues>-2.38091826e-01 1.74020305e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1446 -1.40139950e-03</internalNodes>
          <leafValues>-1.37431100e-01 2.82636266e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1447 1.94812119e-02</internalNodes>
          <leafValues>1.58729777e-02 -2.28443667e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1448 -2.14728736e-03</internalNodes>
          <leafValues>-2.95148402e-01 1.47693865e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1449 6.30505476e-03</internalNodes>
          <leafValues>1.63333323e-02 -2.39316255e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1450 1.09100749e-03</internalNodes>
          <leafValues>-3.54791917e-02 1.20957501e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1451 5.86304907e-03</internalNodes>
          <leafValues>-4.08586077e-02 1.02404132e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1452 8.76211189e-03</internalNodes>
          <leafValues>-8.90810043e-02 5.07719554e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1453 -4.70595993e-03</internalNodes>
          <leafValues>-2.44415119e-01 1.80543065e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1454 -2.20856629e-02</internalNodes>
          <leafValues>2.00840577e-01 -2.32079998e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1455 -3.36449081e-03</internalNodes>
          <leafValues>1.33335590e-01 -3.17009762e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1456 7.28483126e-03</internalNodes>
          <leafValues>1.48999514e-02 -2.85766870e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1457 -1.56552927e-03</internalNodes>
          <leafValues>9.14517343e-02 -4.60230447e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1458 -1.40778609e-02</internalNodes>
          <leafValues>-2.25814849e-01 1.71774812e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1459 1.14649674e-03</internalNodes>
          <leafValues>-7.60788471e-02 5.45830466e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1460 6.25854498e-03</internalNodes>
          <leafValues>-3.08038592e-02 1.30047947e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1461 1.04319607e-03</internalNodes>
          <leafValues>-8.99095088e-02 4.17966917e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1462 -2.37715155e-01</internalNodes>
          <leafValues>1.23705119e-01 -3.42507325e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1463 4.98445146e-03</internalNodes>
          <leafValues>1.79408882e-02 -2.17709348e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1464 -1.63068832e-03</internalNodes>
          <leafValues>6.16684444e-02 -6.71452507e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1465 3.92494258e-03</internalNodes>
          <leafValues>-2.63846889e-02 1.39280409e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1466 -3.02262306e-02</internalNodes>
          <leafValues>-3.00407201e-01 1.24195656e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1467 -2.84500397e-03</internalNodes>
          <leafValues>-2.34835654e-01 1.62327867e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1468 3.12545686e-04</internalNodes>
          <leafValues>-6.00558445e-02 5.82271293e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1469 -7.42258132e-03</internalNodes>
          <leafValues>1.03581980e-01 -3.14916708e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1470 -2.14033648e-02</internalNodes>
          <leafValues>-2.52003908e-01 1.45841595e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1471 2.38988455e-03</internalNodes>
          <leafValues>1.84813850e-02 -1.98712468e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1472 5.31367771e-03</internalNodes>
          <leafValues>-3.84236686e-02 1.16440907e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1473 -8.01774301e-03</internalNodes>
          <leafValues>-2.47005835e-01 1.47552751e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1474 4.06316705e-02</internalNodes>
          <leafValues>1.06201805e-02 -3.44310373e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1475 1.18645257e-03</internalNodes>
          <leafValues>-3.52890976e-02 1.04880475e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1476 6.29194267e-03</internalNodes>
          <leafValues>1.82611626e-02 -1.82174027e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1477 5.39467158e-03</internalNodes>
          <leafValues>1.98579766e-02 -1.65938616e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1478 9.92740970e-04</internalNodes>
          <leafValues>-3.74273956e-02 9.78781357e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1479 -2.52282023e-02</internalNodes>
          <leafValues>1.80994928e-01 -1.88999455e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1480 -8.58924165e-03</internalNodes>
          <leafValues>1.19142003e-01 -2.99540758e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1481 6.25693612e-03</internalNodes>
          <leafValues>1.55872470e-02 -2.27409780e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1482 -1.20474119e-03</internalNodes>
          <leafValues>1.38414472e-01 -2.63282359e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1483 2.30950899e-02</internalNodes>
          <leafValues>1.76388584e-02 -1.94052756e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1484 1.36730843e-03</internalNodes>
          <leafValues>-5.88013865e-02 6.31513298e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1485 -1.10289250e-02</internalNodes>
          <leafValues>-2.97561258e-01 1.26371393e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1486 -2.87580024e-03</internalNodes>
          <leafValues>-2.20147997e-01 1.81466807e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1487 -7.27349194e-03</internalNodes>
          <leafValues>1.20191254e-01 -3.08639947e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1488 -5.53557044e-03</internalNodes>
          <leafValues>6.76341280e-02 -5.72025217e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1489 -3.78978699e-02</internalNodes>
          <leafValues>-1.63521066e-01 2.36902386e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1490 -3.39267706e-03</internalNodes>
          <leafValues>-2.54589856e-01 1.72510184e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1491 -9.67912003e-03</internalNodes>
          <leafValues>-1.79294258e-01 2.08073277e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1492 2.14360910e-03</internalNodes>
          <leafValues>-4.15708423e-02 8.27858374e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1493 -6.67577656e-03</internalNodes>
          <leafValues>1.12722166e-01 -3.16244103e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1494 -8.37216526e-03</internalNodes>
          <leafValues>-2.76429653e-01 1.41877998e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1495 -2.52354313e-02</internalNodes>
          <leafValues>-3.26425135e-01 9.54829995e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 1496 1.23540522e-03</internalNodes>
          <leafValues>-2.63242386e-02 1.42048538e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1497 -1.66606368e-03</internalNodes>
          <leafValues>3.34807299e-02 -1.05069928e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1498 -6.93410411e-02</internalNodes>
          <leafValues>-1.48345798e-01 2.23838929e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1499 -4.48400900e-02</internalNodes>
          <leafValues>-2.18686730e-01 1.75360199e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1500 -4.51580482e-03</internalNodes>
          <leafValues>9.94313806e-02 -3.55289914e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1501 1.94580201e-02</internalNodes>
          <leafValues>2.24282984e-02 -1.58093035e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1502 -3.84824909e-03</internalNodes>
          <leafValues>9.12974179e-02 -4.66079004e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1503 2.59908754e-03</internalNodes>
          <leafValues>-3.42071727e-02 8.89175534e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1504 -4.58081253e-03</internalNodes>
          <leafValues>-1.76963940e-01 1.74284391e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1505 -1.40943716e-03</internalNodes>
          <leafValues>4.87420037e-02 -6.70985654e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1506 -6.10739291e-02</internalNodes>
          <leafValues>1.20892622e-01 -2.80113071e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1507 9.45506431e-03</internalNodes>
          <leafValues>-3.19128744e-02 1.07647754e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1508 3.66156409e-03</internalNodes>
          <leafValues>-2.39547212e-02 1.20869413e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1509 4.15427051e-03</internalNodes>
          <leafValues>2.02954914e-02 -1.76345959e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1510 -6.91318978e-03</internalNodes>
          <leafValues>1.57871202e-01 -1.89551078e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1511 -6.86446670e-04</internalNodes>
          <leafValues>5.00339083e-02 -5.99871576e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1512 -6.94117090e-03</internalNodes>
          <leafValues>-2.33902425e-01 1.68313943e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1513 3.29713300e-02</internalNodes>
          <leafValues>9.01085604e-03 -2.95093626e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1514 -8.15158710e-03</internalNodes>
          <leafValues>-2.16433525e-01 1.45516144e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1515 -1.08964625e-03</internalNodes>
          <leafValues>1.17547438e-01 -2.91654970e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1516 2.52296776e-02</internalNodes>
          <leafValues>1.30296610e-02 -2.40224913e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1517 -4.80211526e-03</internalNodes>
          <leafValues>9.95505825e-02 -3.15000452e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1518 -6.25754381e-03</internalNodes>
          <leafValues>-2.10520789e-01 1.65468678e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1519 -7.93141127e-03</internalNodes>
          <leafValues>-1.91180140e-01 1.71481427e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1520 8.24979041e-03</internalNodes>
          <leafValues>1.60455629e-02 -2.17646554e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1521 2.84076016e-03</internalNodes>
          <leafValues>2.23331992e-02 -1.46827579e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1522 -1.21446443e-03</internalNodes>
          <leafValues>8.30265656e-02 -3.42543758e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1523 -4.29539662e-03</internalNodes>
          <leafValues>1.32640347e-01 -2.12663058e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1524 -4.02082037e-03</internalNodes>
          <leafValues>1.08991869e-01 -2.84328032e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1525 -6.61583943e-03</internalNodes>
          <leafValues>4.68002558e-02 -6.73211962e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1526 -3.57251540e-02</internalNodes>
          <leafValues>-2.13081539e-01 1.51560651e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1527 2.10711360e-03</internalNodes>
          <leafValues>-6.54541478e-02 5.26465625e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1528 1.45336625e-03</internalNodes>
          <leafValues>-8.44227448e-02 3.52886245e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1529 -1.51821440e-02</internalNodes>
          <leafValues>-2.01975614e-01 1.51629411e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1530 -2.18021404e-02</internalNodes>
          <leafValues>1.19274512e-01 -2.54347771e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1531 -8.59986001e-04</internalNodes>
          <leafValues>1.00460820e-01 -3.14230770e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1532 2.12490708e-02</internalNodes>
          <leafValues>-1.40282568e-02 2.13632181e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1533 -2.44648708e-03</internalNodes>
          <leafValues>4.71958593e-02 -8.12044740e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1534 -3.59352957e-03</internalNodes>
          <leafValues>-1.23172417e-01 2.49116290e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1535 3.62215415e-02</internalNodes>
          <leafValues>-1.83249973e-02 1.51560381e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1536 2.83301575e-03</internalNodes>
          <leafValues>-3.53411846e-02 9.35627073e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1537 2.67564645e-03</internalNodes>
          <leafValues>-2.33996995e-02 1.26902059e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1538 -2.30228677e-02</internalNodes>
          <leafValues>1.54349625e-01 -2.05741003e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1539 8.52247758e-04</internalNodes>
          <leafValues>2.67070998e-02 -1.03021242e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1540 4.49798815e-03</internalNodes>
          <leafValues>1.52775329e-02 -2.13104948e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1541 -7.77068362e-02</internalNodes>
          <leafValues>-2.10933656e-01 1.29275778e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1542 3.44799459e-03</internalNodes>
          <leafValues>-5.51454909e-02 5.65566160e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1543 6.88945968e-03</internalNodes>
          <leafValues>-2.52250042e-02 1.26402348e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1544 1.57713203e-03</internalNodes>
          <leafValues>-1.03658877e-01 2.86073592e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1545 -5.75653091e-03</internalNodes>
          <leafValues>-2.92456329e-01 9.64304525e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 1546 5.62755304e-05</internalNodes>
          <leafValues>-5.71680441e-02 5.55125028e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1547 3.84416129e-03</internalNodes>
          <leafValues>1.51146241e-02 -1.91447258e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1548 1.19668862e-03</internalNodes>
          <leafValues>-2.73552220e-02 1.12608068e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1549 -7.99968652e-03</internalNodes>
          <leafValues>-1.05778016e-01 3.68268564e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1550 4.97600436e-03</internalNodes>
          <leafValues>1.69411283e-02 -1.93365842e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1551 9.65002924e-04</internalNodes>
          <leafValues>-3.01148444e-02 1.07196890e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1552 6.48847269e-03</internalNodes>
          <leafValues>1.92822702e-02 -1.34649977e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1553 -1.79737003e-03</internalNodes>
          <leafValues>-1.36550516e-01 1.80946644e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1554 -3.25172790e-03</internalNodes>
          <leafValues>8.84558335e-02 -3.05397119e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1555 -6.05175039e-04</internalNodes>
          <leafValues>8.81346092e-02 -3.41185741e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1556 -3.04473611e-03</internalNodes>
          <leafValues>-1.56626940e-01 1.81557145e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1557 -9.73356888e-03</internalNodes>
          <leafValues>-1.52364731e-01 1.86702013e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1558 1.12166062e-01</internalNodes>
          <leafValues>1.71704087e-02 -1.68094128e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1559 -6.69436995e-04</internalNodes>
          <leafValues>-8.08664486e-02 3.40937153e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1560 -1.60941842e-03</internalNodes>
          <leafValues>9.45097357e-02 -3.14004458e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1561 9.15931165e-02</internalNodes>
          <leafValues>1.11525198e-02 -2.41083562e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1562 -5.56943752e-03</internalNodes>
          <leafValues>-2.16238648e-01 1.39435045e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1563 -1.83441746e-03</internalNodes>
          <leafValues>8.16368759e-02 -3.26352529e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1564 -9.01897438e-03</internalNodes>
          <leafValues>9.32546705e-02 -4.18609977e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1565 -1.85668108e-03</internalNodes>
          <leafValues>-1.54612809e-01 2.03036554e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1566 -1.27953170e-02</internalNodes>
          <leafValues>1.63420573e-01 -1.79789420e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1567 -9.33544594e-04</internalNodes>
          <leafValues>9.32394490e-02 -3.35239209e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1568 -5.14514139e-03</internalNodes>
          <leafValues>-1.44957080e-01 2.11853795e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1569 3.94634716e-02</internalNodes>
          <leafValues>7.72027439e-03 -3.56484145e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1570 -3.97475250e-03</internalNodes>
          <leafValues>-2.15379819e-01 1.37386424e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1571 -6.47075921e-02</internalNodes>
          <leafValues>1.83151811e-01 -1.47936689e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1572 5.07510155e-02</internalNodes>
          <leafValues>-1.45543395e-02 1.82986826e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1573 4.45232913e-03</internalNodes>
          <leafValues>-4.83149104e-02 7.25179911e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1574 -2.87519358e-02</internalNodes>
          <leafValues>1.21258959e-01 -2.24754158e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1575 -1.24909566e-03</internalNodes>
          <leafValues>4.52338681e-02 -5.58752678e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1576 1.95893645e-03</internalNodes>
          <leafValues>2.23803427e-02 -1.17676601e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1577 1.88496597e-02</internalNodes>
          <leafValues>1.36772338e-02 -1.97969735e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1578 9.54911262e-02</internalNodes>
          <leafValues>1.55758616e-02 -1.69413552e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1579 -2.54417658e-02</internalNodes>
          <leafValues>1.21782146e-01 -2.34121494e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1580 -3.41885374e-03</internalNodes>
          <leafValues>5.52862808e-02 -4.77265641e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1581 1.13430694e-02</internalNodes>
          <leafValues>2.87813172e-02 -8.83203968e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1582 -4.93728323e-03</internalNodes>
          <leafValues>-1.91601068e-01 1.31477090e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1583 1.10830809e-03</internalNodes>
          <leafValues>-3.26791964e-02 7.76168853e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1584 -2.55560316e-03</internalNodes>
          <leafValues>5.04489020e-02 -5.41892052e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1585 -5.15477546e-03</internalNodes>
          <leafValues>-1.20006360e-01 1.99109633e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1586 -6.00478947e-02</internalNodes>
          <leafValues>-2.00556234e-01 1.24960411e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1587 -1.03432895e-03</internalNodes>
          <leafValues>1.00384936e-01 -2.82881763e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1588 5.49985794e-03</internalNodes>
          <leafValues>-1.39250487e-01 1.95065942e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1589 -1.84966379e-03</internalNodes>
          <leafValues>-1.43140107e-01 1.73441079e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1590 -2.31849682e-03</internalNodes>
          <leafValues>8.49035010e-02 -3.16331424e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1591 2.16466514e-03</internalNodes>
          <leafValues>2.12863777e-02 -1.21479124e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1592 -1.82703454e-02</internalNodes>
          <leafValues>2.62969404e-01 -1.10261571e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1593 -2.13425085e-02</internalNodes>
          <leafValues>-1.47772416e-01 1.90691985e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1594 -3.04063819e-02</internalNodes>
          <leafValues>-1.56514019e-01 1.69248376e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1595 -6.67315070e-03</internalNodes>
          <leafValues>1.35752574e-01 -1.87539011e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1596 -7.72457048e-02</internalNodes>
          <leafValues>1.51420131e-01 -1.76101979e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1597 2.65067406e-02</internalNodes>
          <leafValues>1.60543229e-02 -1.66652188e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1598 4.79959781e-05</internalNodes>
          <leafValues>-6.73671961e-02 4.06416170e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1599 6.49863388e-03</internalNodes>
          <leafValues>-2.78503094e-02 8.79268721e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1600 -6.47246663e-04</internalNodes>
          <leafValues>4.72863242e-02 -6.24045245e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1601 1.97234470e-03</internalNodes>
          <leafValues>2.01801360e-02 -1.24973617e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1602 -5.55014350e-02</internalNodes>
          <leafValues>-2.92655438e-01 8.71259067e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 1603 1.38596119e-03</internalNodes>
          <leafValues>-2.05263197e-02 1.05271704e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1604 -2.42333324e-03</internalNodes>
          <leafValues>-1.33347481e-01 1.77291241e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1605 6.41666632e-03</internalNodes>
          <leafValues>1.24819307e-02 -2.05580682e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1606 -2.81077810e-03</internalNodes>
          <leafValues>5.38079329e-02 -4.81527857e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1607 2.04136781e-03</internalNodes>
          <leafValues>-2.19299514e-02 1.10625602e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1608 2.05488309e-01</internalNodes>
          <leafValues>6.14646729e-03 -4.47438627e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1609 -2.25358550e-03</internalNodes>
          <leafValues>-1.43089637e-01 1.71574112e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1610 -1.24348719e-02</internalNodes>
          <leafValues>-2.47802511e-01 9.86830890e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 1611 -6.59382716e-02</internalNodes>
          <leafValues>-2.36757562e-01 1.09717343e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1612 -6.67085464e-04</internalNodes>
          <leafValues>6.15164340e-02 -3.63292284e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1613 1.38261146e-03</internalNodes>
          <leafValues>-2.31050812e-02 1.10287920e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1614 -3.16522317e-03</internalNodes>
          <leafValues>-1.45559713e-01 1.60132609e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1615 5.15164398e-02</internalNodes>
          <leafValues>-1.01849996e-02 2.43414357e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1616 -6.90894993e-03</internalNodes>
          <leafValues>-1.72396570e-01 1.47420755e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1617 2.72913952e-03</internalNodes>
          <leafValues>1.80505328e-02 -1.20487824e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1618 -4.72968165e-03</internalNodes>
          <leafValues>1.62587255e-01 -1.51925683e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1619 -1.85396802e-03</internalNodes>
          <leafValues>1.06245242e-01 -2.00591255e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1620 -5.30936383e-02</internalNodes>
          <leafValues>1.64954558e-01 -1.40601173e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1621 -5.12935361e-03</internalNodes>
          <leafValues>8.40107873e-02 -2.79027801e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1622 3.19285644e-03</internalNodes>
          <leafValues>-5.71723767e-02 4.50228490e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1623 8.56184028e-03</internalNodes>
          <leafValues>-1.34849688e-02 1.69325963e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1624 -1.73945562e-03</internalNodes>
          <leafValues>-1.62977338e-01 1.55434711e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1625 5.22261672e-02</internalNodes>
          <leafValues>1.04273790e-02 -2.42243692e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1626 3.29318503e-03</internalNodes>
          <leafValues>1.82447899e-02 -1.31998807e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1627 -2.57193157e-03</internalNodes>
          <leafValues>1.92004248e-01 -1.34675950e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1628 -9.25689586e-04</internalNodes>
          <leafValues>9.62230265e-02 -2.59927604e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1629 -2.23318338e-02</internalNodes>
          <leafValues>-2.71936595e-01 9.43534169e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 1630 2.04725424e-03</internalNodes>
          <leafValues>-2.60711834e-02 8.70000497e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1631 5.16432524e-01</internalNodes>
          <leafValues>-9.59751569e-03 2.70653576e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1632 8.65382329e-03</internalNodes>
          <leafValues>1.58673637e-02 -1.39965042e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1633 1.52551055e-01</internalNodes>
          <leafValues>-1.47808036e-02 1.72482654e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1634 -1.58582143e-02</internalNodes>
          <leafValues>1.09620638e-01 -2.16442104e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1635 -2.48165568e-03</internalNodes>
          <leafValues>-1.40771210e-01 1.72136668e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1636 -4.10181601e-05</internalNodes>
          <leafValues>3.69891077e-02 -6.30014762e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1637 9.74648399e-04</internalNodes>
          <leafValues>-2.56073121e-02 9.84859839e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1638 6.70881383e-03</internalNodes>
          <leafValues>1.42673943e-02 -1.69313565e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1639 1.82235707e-03</internalNodes>
          <leafValues>-5.19650802e-02 3.92729118e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1640 9.29353833e-02</internalNodes>
          <leafValues>-1.51761724e-02 1.51277348e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1641 -1.01442719e-02</internalNodes>
          <leafValues>1.03506073e-01 -2.40515228e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1642 -1.07964431e-03</internalNodes>
          <leafValues>-1.32293105e-01 1.81733668e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1643 -5.09763211e-02</internalNodes>
          <leafValues>-2.68447578e-01 9.37437173e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 1644 -8.53072968e-04</internalNodes>
          <leafValues>4.24230769e-02 -5.69271334e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1645 -2.23405994e-02</internalNodes>
          <leafValues>1.12380415e-01 -1.93023365e-02</leafValues></_></weakClassifiers></_>
    <!-- stage 11 -->
    <_>
      <maxWeakCount>255</maxWeakCount>
      <stageThreshold>-1.37493849e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>0 -1 1646 1.51848858e-02</internalNodes>
          <leafValues>-2.29740277e-01 9.23014730e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1647 2.25396052e-01</internalNodes>
          <leafValues>-9.55118835e-02 1.76296711e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1648 -1.67490430e-02</internalNodes>
          <leafValues>2.21704051e-01 -6.71617836e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1649 1.53945219e-02</internalNodes>
          <leafValues>-1.27021521e-01 1.13521062e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1650 -4.89936676e-03</internalNodes>
          <leafValues>1.30982652e-01 -9.40716043e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1651 -9.39401053e-03</internalNodes>
          <leafValues>1.79116651e-01 -6.37166947e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1652 6.56737294e-03</internalNodes>
          <leafValues>-5.95910773e-02 1.67634010e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1653 -1.94298327e-02</internalNodes>
          <leafValues>2.28216588e-01 -4.08636071e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1654 1.36808623e-02</internalNodes>
          <leafValues>-8.27578306e-02 1.13305092e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1655 -4.62855259e-03</internalNodes>
          <leafValues>5.25359698e-02 -1.93172783e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1656 3.61934975e-02</internalNodes>
          <leafValues>-7.55080357e-02 1.09343663e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1657 -3.04469001e-03</internalNodes>
          <leafValues>4.63689789e-02 -1.67099416e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1658 -1.94784324e-03</internalNodes>
          <leafValues>1.25789359e-01 -6.18761927e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1659 2.03226246e-02</internalNodes>
          <leafValues>3.08424626e-02 -2.56261170e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1660 1.49346527e-03</internalNodes>
          <leafValues>-4.50625345e-02 1.43891647e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1661 6.65234309e-03</internalNodes>
          <leafValues>-3.21342684e-02 1.73401505e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1662 1.03980186e-03</internalNodes>
          <leafValues>-2.13568926e-01 3.37278731e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1663 -1.08168602e-01</internalNodes>
          <leafValues>1.78877845e-01 -3.28687355e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1664 -1.19065018e-02</internalNodes>
          <leafValues>1.05846725e-01 -6.96180388e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1665 4.18945123e-03</internalNodes>
          <leafValues>-4.05197926e-02 1.29890233e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1666 -3.95930510e-05</internalNodes>
          <leafValues>4.59607132e-02 -1.34246692e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1667 -3.20133418e-02</internalNodes>
          <leafValues>-2.00280458e-01 2.71195266e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1668 -2.90322746e-03</internalNodes>
          <leafValues>-2.53598303e-01 2.01216247e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1669 -1.46745925e-03</internalNodes>
          <leafValues>6.13237023e-02 -8.06036368e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1670 -4.00502142e-03</internalNodes>
          <leafValues>5.78643531e-02 -9.14040580e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1671 5.06954305e-02</internalNodes>
          <leafValues>2.70221271e-02 -2.10090637e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1672 7.90473819e-03</internalNodes>
          <leafValues>-3.19424756e-02 1.76397070e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1673 5.02817053e-03</internalNodes>
          <leafValues>2.06751097e-02 -2.48448178e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1674 6.83566090e-03</internalNodes>
          <leafValues>-4.67908829e-02 1.19812734e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1675 -3.97915468e-02</internalNodes>
          <leafValues>-3.01438987e-01 1.67553108e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1676 3.03312540e-02</internalNodes>
          <leafValues>2.93288436e-02 -1.77177221e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1677 -6.79405313e-03</internalNodes>
          <leafValues>-2.78945386e-01 1.50783705e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1678 -4.92220977e-03</internalNodes>
          <leafValues>-2.76615024e-01 1.82154998e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1679 -5.66682685e-03</internalNodes>
          <leafValues>-2.96349406e-01 1.31112868e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1680 -5.97399939e-03</internalNodes>
          <leafValues>1.40025243e-01 -3.84854898e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1681 -1.82317514e-02</internalNodes>
          <leafValues>-1.90819323e-01 2.78713759e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1682 -1.12632345e-02</internalNodes>
          <leafValues>1.65984869e-01 -2.70636380e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1683 1.61850802e-03</internalNodes>
          <leafValues>-9.47126374e-02 5.42907491e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1684 1.63471024e-03</internalNodes>
          <leafValues>2.74206288e-02 -1.48253739e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1685 7.48999789e-02</internalNodes>
          <leafValues>-1.90588925e-02 2.13526025e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1686 -1.93812174e-03</internalNodes>
          <leafValues>1.01547115e-01 -4.46453653e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1687 -3.22451107e-02</internalNodes>
          <leafValues>-2.64087290e-01 1.76238958e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1688 -8.51344969e-03</internalNodes>
          <leafValues>6.19625673e-02 -6.92715645e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1689 -1.85219315e-03</internalNodes>
          <leafValues>9.76507887e-02 -4.32289317e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1690 -7.78816268e-03</internalNodes>
          <leafValues>1.51350960e-01 -2.74137650e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1691 -1.18036442e-01</internalNodes>
          <leafValues>2.53196567e-01 -1.93902198e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1692 -8.67339876e-03</internalNodes>
          <leafValues>-2.54875273e-01 1.97868906e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1693 -6.25298708e-05</internalNodes>
          <leafValues>4.93747406e-02 -7.80024603e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1694 -9.57377255e-03</internalNodes>
          <leafValues>-2.26296589e-01 1.76459551e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1695 -1.56452926e-03</internalNodes>
          <leafValues>1.24485172e-01 -4.01348993e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1696 -1.02097332e-03</internalNodes>
          <leafValues>-1.37935549e-01 3.12185250e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1697 -3.28458991e-05</internalNodes>
          <leafValues>3.69108133e-02 -1.11253910e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1698 -6.34673797e-03</internalNodes>
          <leafValues>-2.07586065e-01 1.76729243e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1699 -1.52763596e-03</internalNodes>
          <leafValues>7.71787539e-02 -5.11386842e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1700 8.75785574e-03</internalNodes>
          <leafValues>2.03827210e-02 -1.83333918e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1701 -5.51486295e-03</internalNodes>
          <leafValues>1.10398665e-01 -4.24263999e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1702 -4.74266308e-05</internalNodes>
          <leafValues>4.99978811e-02 -9.03707296e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1703 -6.47349004e-03</internalNodes>
          <leafValues>1.47822216e-01 -3.07916887e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1704 5.20335929e-03</internalNodes>
          <leafValues>1.92286372e-02 -2.00121000e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1705 -4.44625132e-02</internalNodes>
          <leafValues>-3.15271825e-01 1.16995787e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1706 5.54683525e-03</internalNodes>
          <leafValues>1.99967586e-02 -2.04308644e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1707 1.22041674e-03</internalNodes>
          <leafValues>-3.11344862e-02 1.25197440e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1708 2.81480490e-03</internalNodes>
          <leafValues>-1.40185818e-01 3.33543532e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1709 1.12272450e-03</internalNodes>
          <leafValues>-3.67594510e-02 1.12983957e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1710 -6.31357601e-04</internalNodes>
          <leafValues>9.41092521e-02 -4.24926691e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1711 4.93788254e-03</internalNodes>
          <leafValues>2.37305705e-02 -1.81411564e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1712 2.68594804e-03</internalNodes>
          <leafValues>1.98352281e-02 -1.80820346e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1713 4.17454110e-04</internalNodes>
          <leafValues>3.77404988e-02 -1.05126448e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1714 -6.48157299e-03</internalNodes>
          <leafValues>9.29276124e-02 -4.36334945e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1715 -3.87622714e-02</internalNodes>
          <leafValues>-2.52722740e-01 1.53691638e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1716 8.30020849e-03</internalNodes>
          <leafValues>1.47150429e-02 -2.27576286e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1717 1.52594340e-03</internalNodes>
          <leafValues>-3.07957511e-02 1.17457874e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1718 -9.10557881e-02</internalNodes>
          <leafValues>-2.26271674e-01 1.57759432e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1719 3.23453061e-02</internalNodes>
          <leafValues>1.56385452e-02 -2.00512514e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1720 -2.24554371e-02</internalNodes>
          <leafValues>1.52872786e-01 -2.44440250e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1721 4.01915330e-03</internalNodes>
          <leafValues>2.25437693e-02 -1.59655631e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1722 -3.02503887e-03</internalNodes>
          <leafValues>-1.52295202e-01 2.73271687e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1723 -3.25024268e-03</internalNodes>
          <leafValues>9.55173522e-02 -3.34891602e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1724 1.63673796e-02</internalNodes>
          <leafValues>-5.86944483e-02 6.23461157e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1725 -3.09702335e-03</internalNodes>
          <leafValues>-1.86486319e-01 2.04172488e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1726 -1.87160121e-03</internalNodes>
          <leafValues>9.33049247e-02 -3.93631794e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1727 3.01362555e-02</internalNodes>
          <leafValues>3.76769491e-02 -1.07235014e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1728 -7.26757047e-04</internalNodes>
          <leafValues>-1.39517456e-01 2.43022479e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1729 1.31185174e-01</internalNodes>
          <leafValues>-2.22730171e-02 1.64145499e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1730 5.96543308e-03</internalNodes>
          <leafValues>-4.44769077e-02 7.26880208e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1731 -2.04621977e-03</internalNodes>
          <leafValues>8.94470885e-02 -3.83360386e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1732 -1.93166845e-02</internalNodes>
          <leafValues>1.39106974e-01 -2.40464695e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1733 8.72079283e-03</internalNodes>
          <leafValues>2.79911999e-02 -1.39097661e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1734 -1.30559150e-02</internalNodes>
          <leafValues>2.39514917e-01 -1.51523277e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1735 3.51617066e-03</internalNodes>
          <leafValues>1.83378290e-02 -1.91197738e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1736 -1.10259488e-01</internalNodes>
          <leafValues>-1.29923657e-01 2.43834537e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1737 -4.27700434e-05</internalNodes>
          <leafValues>4.66432273e-02 -7.47631565e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1738 5.85880317e-03</internalNodes>
          <leafValues>1.27649503e-02 -2.35063091e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1739 1.10188141e-01</internalNodes>
          <leafValues>1.33156450e-02 -2.48000771e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1740 -4.05169614e-02</internalNodes>
          <leafValues>-1.99293703e-01 1.73611436e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1741 5.02092484e-03</internalNodes>
          <leafValues>-3.02228816e-02 9.85282212e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1742 4.80389502e-03</internalNodes>
          <leafValues>2.14918759e-02 -1.52106315e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1743 -1.03927711e-02</internalNodes>
          <leafValues>-1.75221711e-01 1.73558425e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1744 -2.07308540e-03</internalNodes>
          <leafValues>8.39906633e-02 -3.98702435e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1745 5.42891994e-02</internalNodes>
          <leafValues>9.31372680e-03 -3.44873041e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1746 -6.95092045e-03</internalNodes>
          <leafValues>-2.37153754e-01 1.35000898e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1747 -3.25042754e-03</internalNodes>
          <leafValues>1.34953931e-01 -2.62570679e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1748 3.94815626e-03</internalNodes>
          <leafValues>1.62700228e-02 -1.89610600e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1749 1.24596828e-03</internalNodes>
          <leafValues>-2.88873482e-02 1.20900281e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1750 -7.97744840e-03</internalNodes>
          <leafValues>8.86996984e-02 -3.43611911e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1751 2.24411897e-02</internalNodes>
          <leafValues>1.53266750e-02 -2.19649851e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1752 4.28394880e-03</internalNodes>
          <leafValues>2.05814820e-02 -1.44594774e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1753 -2.72575766e-03</internalNodes>
          <leafValues>6.30744174e-02 -5.11027873e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1754 -1.81884505e-03</internalNodes>
          <leafValues>7.48453289e-02 -4.20142673e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1755 3.24572548e-02</internalNodes>
          <leafValues>-2.13395432e-02 1.49460286e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1756 -2.08363310e-03</internalNodes>
          <leafValues>8.21224377e-02 -5.06657958e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1757 -7.07706902e-03</internalNodes>
          <leafValues>-3.07950407e-01 1.02995038e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1758 -2.73317052e-03</internalNodes>
          <leafValues>1.02640271e-01 -3.35197896e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1759 3.41726933e-03</internalNodes>
          <leafValues>1.84152573e-02 -1.72832400e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1760 -3.09792422e-02</internalNodes>
          <leafValues>1.07865609e-01 -2.68584415e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1761 2.96250656e-02</internalNodes>
          <leafValues>1.81006081e-02 -2.13869601e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1762 -9.76469647e-03</internalNodes>
          <leafValues>1.80942774e-01 -1.56834275e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1763 3.25135468e-03</internalNodes>
          <leafValues>-4.02257591e-02 8.34729448e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1764 -3.05660367e-02</internalNodes>
          <leafValues>-2.77444422e-01 1.15213608e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1765 -1.07116136e-03</internalNodes>
          <leafValues>9.73860696e-02 -3.14309709e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1766 5.85877569e-03</internalNodes>
          <leafValues>1.62185188e-02 -1.83374763e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1767 1.80098265e-02</internalNodes>
          <leafValues>1.59069169e-02 -1.80996343e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1768 2.26833411e-02</internalNodes>
          <leafValues>1.42225837e-02 -1.97575122e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1769 1.08603388e-03</internalNodes>
          <leafValues>-6.33066148e-02 5.34889586e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1770 -9.31005925e-03</internalNodes>
          <leafValues>1.08632885e-01 -2.88404915e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1771 -4.65081213e-03</internalNodes>
          <leafValues>-2.39768893e-01 1.51443360e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1772 -1.10006500e-02</internalNodes>
          <leafValues>1.20193981e-01 -2.52808556e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1773 -4.84597294e-05</internalNodes>
          <leafValues>4.24149595e-02 -7.52551928e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1774 -3.28703260e-04</internalNodes>
          <leafValues>6.17874973e-02 -4.61192615e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1775 -6.22788221e-02</internalNodes>
          <leafValues>-2.33957171e-01 1.19103314e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1776 -2.65815901e-03</internalNodes>
          <leafValues>-1.62988961e-01 1.68601964e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1777 -3.19977524e-04</internalNodes>
          <leafValues>-9.52196270e-02 3.50956991e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1778 1.37881160e-01</internalNodes>
          <leafValues>-1.14627564e-02 3.06271493e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1779 -1.49822189e-03</internalNodes>
          <leafValues>-1.20745569e-01 2.55818404e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1780 -2.59592850e-03</internalNodes>
          <leafValues>-1.82931617e-01 1.67396683e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1781 -5.09075448e-03</internalNodes>
          <leafValues>7.68013448e-02 -4.00624350e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1782 1.78301940e-03</internalNodes>
          <leafValues>-2.86136884e-02 9.28714201e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1783 3.35256313e-03</internalNodes>
          <leafValues>2.82426272e-02 -1.03991657e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1784 -2.96660606e-03</internalNodes>
          <leafValues>3.27369832e-02 -1.03928253e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1785 2.38873065e-03</internalNodes>
          <leafValues>-4.72857133e-02 7.19377473e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1786 -3.90813779e-03</internalNodes>
          <leafValues>-1.32562906e-01 2.24654283e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1787 3.01910145e-03</internalNodes>
          <leafValues>1.78288706e-02 -1.54212460e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1788 -1.38120574e-03</internalNodes>
          <leafValues>9.74483788e-02 -3.22881937e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1789 -9.24405456e-02</internalNodes>
          <leafValues>-4.05808419e-01 7.20140478e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 1790 -1.80981657e-03</internalNodes>
          <leafValues>1.38922438e-01 -2.11031232e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1791 -7.18345260e-03</internalNodes>
          <leafValues>-1.59975693e-01 1.80212222e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1792 3.73744369e-02</internalNodes>
          <leafValues>-1.68403834e-02 1.76412210e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1793 -2.10351776e-03</internalNodes>
          <leafValues>6.73006698e-02 -4.85399589e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1794 3.78234722e-02</internalNodes>
          <leafValues>1.07008638e-02 -2.69953340e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1795 1.72614064e-02</internalNodes>
          <leafValues>-2.00340655e-02 1.47821486e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1796 -1.12255663e-03</internalNodes>
          <leafValues>4.53450531e-02 -6.38358295e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1797 -1.80403516e-02</internalNodes>
          <leafValues>-1.51501864e-01 1.80806890e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1798 -1.68555952e-03</internalNodes>
          <leafValues>5.64845651e-02 -5.11561558e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1799 9.45530133e-04</internalNodes>
          <leafValues>-2.85027251e-02 1.22350819e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1800 6.04717247e-03</internalNodes>
          <leafValues>1.71410087e-02 -1.77473724e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1801 -6.96934760e-03</internalNodes>
          <leafValues>-2.02045649e-01 1.50682405e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1802 -8.15790147e-03</internalNodes>
          <leafValues>-2.95363247e-01 1.12730656e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1803 -1.59169920e-03</internalNodes>
          <leafValues>6.68938830e-02 -4.08976413e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1804 -4.00597528e-02</internalNodes>
          <leafValues>1.35037467e-01 -2.01830324e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1805 3.75713338e-03</internalNodes>
          <leafValues>-3.40390056e-02 7.96243399e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1806 -3.73635441e-02</internalNodes>
          <leafValues>-1.81142852e-01 1.64250750e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1807 -3.81873979e-05</internalNodes>
          <leafValues>4.60806340e-02 -6.38873354e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1808 -1.40543338e-02</internalNodes>
          <leafValues>-9.98312607e-02 2.56765895e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1809 3.36175300e-02</internalNodes>
          <leafValues>-1.81813203e-02 1.57801360e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1810 -6.66738488e-03</internalNodes>
          <leafValues>-1.36521116e-01 2.09364388e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1811 -4.34841029e-03</internalNodes>
          <leafValues>-1.79767117e-01 1.36008039e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1812 -4.81336936e-03</internalNodes>
          <leafValues>1.09818928e-01 -2.52271183e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1813 1.71988155e-03</internalNodes>
          <leafValues>2.63665300e-02 -1.01708487e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1814 3.60826356e-03</internalNodes>
          <leafValues>-3.04761436e-02 9.56419483e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1815 1.01355240e-02</internalNodes>
          <leafValues>-1.45097701e-02 1.90585345e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1816 -3.01592750e-03</internalNodes>
          <leafValues>-1.25223517e-01 2.33563539e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1817 -1.61351413e-01</internalNodes>
          <leafValues>-2.57761806e-01 1.07891317e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1818 -5.26981615e-03</internalNodes>
          <leafValues>-1.67607620e-01 1.61271896e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1819 -1.36503819e-04</internalNodes>
          <leafValues>-6.50348142e-02 3.93463448e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1820 1.27226138e-03</internalNodes>
          <leafValues>-2.85032503e-02 9.70806926e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1821 -1.96781792e-02</internalNodes>
          <leafValues>-1.99070781e-01 1.24805374e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1822 3.96013167e-03</internalNodes>
          <leafValues>1.85265373e-02 -1.40676767e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1823 3.01056262e-03</internalNodes>
          <leafValues>-2.84929164e-02 9.18999910e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1824 -1.05768945e-02</internalNodes>
          <leafValues>-2.27499545e-01 1.05469134e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1825 1.81120995e-04</internalNodes>
          <leafValues>3.30227651e-02 -8.06241184e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1826 9.11073119e-04</internalNodes>
          <leafValues>-3.26982960e-02 8.54111984e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1827 -3.37165780e-03</internalNodes>
          <leafValues>-1.50205106e-01 1.80806518e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1828 6.68234192e-03</internalNodes>
          <leafValues>1.46200135e-02 -1.46710798e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1829 -5.71060134e-03</internalNodes>
          <leafValues>-1.24948740e-01 2.06662063e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1830 2.73444690e-03</internalNodes>
          <leafValues>-3.09324879e-02 1.03740841e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1831 -1.04317162e-03</internalNodes>
          <leafValues>1.22113027e-01 -2.21693330e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1832 7.21901073e-04</internalNodes>
          <leafValues>3.01572382e-02 -9.61548835e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1833 6.06996822e-04</internalNodes>
          <leafValues>-3.65639664e-02 7.86209255e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1834 -5.22375572e-03</internalNodes>
          <leafValues>5.73303588e-02 -5.05999550e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1835 -2.05153180e-03</internalNodes>
          <leafValues>-1.20081350e-01 2.09424272e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1836 6.96715759e-03</internalNodes>
          <leafValues>1.09940292e-02 -2.67431051e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1837 4.52513322e-02</internalNodes>
          <leafValues>2.29694750e-02 -1.10796675e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1838 -3.37869371e-03</internalNodes>
          <leafValues>2.83894986e-02 -9.09520313e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1839 -1.22779375e-03</internalNodes>
          <leafValues>6.33912608e-02 -4.45404090e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1840 -8.42411816e-03</internalNodes>
          <leafValues>-1.45491481e-01 2.04227623e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1841 1.89496987e-02</internalNodes>
          <leafValues>-5.69839254e-02 4.85844761e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1842 -9.27136559e-03</internalNodes>
          <leafValues>-2.93390602e-01 8.99565779e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 1843 1.55065760e-01</internalNodes>
          <leafValues>8.16075876e-03 -3.12916845e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1844 4.78577241e-02</internalNodes>
          <leafValues>1.68735683e-02 -1.39378026e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1845 3.94852553e-03</internalNodes>
          <leafValues>2.28585955e-02 -1.00709438e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1846 -2.17175987e-02</internalNodes>
          <leafValues>1.03791341e-01 -2.68154070e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1847 1.90515514e-03</internalNodes>
          <leafValues>-7.33685493e-02 3.93505655e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1848 1.45957572e-03</internalNodes>
          <leafValues>-2.06600577e-02 1.40739486e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1849 5.58770262e-03</internalNodes>
          <leafValues>1.54443411e-02 -1.60191089e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1850 1.51577813e-03</internalNodes>
          <leafValues>-2.17285287e-02 1.19659923e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1851 1.96721777e-03</internalNodes>
          <leafValues>-4.17379849e-02 6.11787401e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1852 2.63714767e-03</internalNodes>
          <leafValues>-3.24832723e-02 7.62285739e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1853 -3.36761540e-03</internalNodes>
          <leafValues>-1.56055108e-01 1.72446035e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1854 -4.88780765e-03</internalNodes>
          <leafValues>-1.93353236e-01 1.46121141e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1855 3.98475770e-03</internalNodes>
          <leafValues>1.64254885e-02 -1.27587587e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1856 1.98083720e-03</internalNodes>
          <leafValues>-1.02158129e-01 2.39971336e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1857 -7.11284392e-03</internalNodes>
          <leafValues>1.11842103e-01 -2.83195172e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1858 1.97591982e-03</internalNodes>
          <leafValues>2.16346532e-02 -1.15692973e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1859 -9.69251432e-03</internalNodes>
          <leafValues>1.27953798e-01 -1.75281726e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1860 1.47273252e-03</internalNodes>
          <leafValues>-2.50965990e-02 9.17895287e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1861 1.28713739e-03</internalNodes>
          <leafValues>-1.31972656e-01 1.73075981e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1862 -1.23141021e-01</internalNodes>
          <leafValues>-2.18463033e-01 1.18439319e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1863 5.58961881e-04</internalNodes>
          <leafValues>2.70814095e-02 -9.49854776e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1864 -5.64851705e-03</internalNodes>
          <leafValues>3.17824408e-02 -7.43090585e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1865 2.00834638e-03</internalNodes>
          <leafValues>-2.79312115e-02 7.77710155e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1866 9.36545606e-04</internalNodes>
          <leafValues>-2.66863778e-02 1.06823765e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1867 -1.89211667e-02</internalNodes>
          <leafValues>1.56435430e-01 -1.39944823e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1868 -6.22790726e-03</internalNodes>
          <leafValues>1.35057986e-01 -1.77053101e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1869 3.35720897e-01</internalNodes>
          <leafValues>-1.47034787e-02 1.60751387e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1870 -9.81343072e-03</internalNodes>
          <leafValues>-2.38888621e-01 1.21946540e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1871 -6.34184759e-03</internalNodes>
          <leafValues>-1.92524582e-01 1.50006805e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1872 4.91728485e-01</internalNodes>
          <leafValues>-1.09100780e-02 1.89777076e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1873 -3.63281276e-03</internalNodes>
          <leafValues>5.99320941e-02 -4.08482403e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1874 4.98788152e-03</internalNodes>
          <leafValues>2.38776207e-02 -9.64231044e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1875 -2.40329113e-02</internalNodes>
          <leafValues>-1.44939274e-01 1.89133119e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1876 -5.93286008e-03</internalNodes>
          <leafValues>5.49953692e-02 -4.23688702e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1877 -6.22222275e-02</internalNodes>
          <leafValues>1.86004609e-01 -1.30901095e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1878 3.04489136e-02</internalNodes>
          <leafValues>-1.59617141e-02 1.41838655e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1879 -6.10998645e-02</internalNodes>
          <leafValues>1.53072536e-01 -1.40277371e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1880 1.05608557e-03</internalNodes>
          <leafValues>-2.41287705e-02 1.08631946e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1881 1.44822069e-03</internalNodes>
          <leafValues>-5.74816242e-02 5.23256771e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1882 -1.41993817e-03</internalNodes>
          <leafValues>7.15915337e-02 -3.39771844e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1883 1.30906254e-02</internalNodes>
          <leafValues>1.36633767e-02 -1.77154317e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1884 6.74860459e-03</internalNodes>
          <leafValues>1.76731274e-02 -1.43283531e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1885 9.05309804e-03</internalNodes>
          <leafValues>1.29227880e-02 -1.71754405e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1886 -6.10940333e-04</internalNodes>
          <leafValues>-9.80617106e-02 2.29242202e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1887 3.71361300e-02</internalNodes>
          <leafValues>-1.95132513e-02 1.58537179e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1888 9.35447984e-04</internalNodes>
          <leafValues>-2.88347844e-02 7.74495155e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1889 3.83299915e-03</internalNodes>
          <leafValues>1.69877894e-02 -1.60274431e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1890 2.47163046e-03</internalNodes>
          <leafValues>2.62287538e-02 -1.09507143e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1891 -1.80030968e-02</internalNodes>
          <leafValues>-1.09620154e-01 1.89680364e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1892 1.41090646e-01</internalNodes>
          <leafValues>6.32480672e-03 -3.55665147e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1893 -4.34750509e-05</internalNodes>
          <leafValues>4.14664783e-02 -5.64785674e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1894 -1.17166701e-03</internalNodes>
          <leafValues>1.12791359e-01 -2.55593993e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1895 -1.06403958e-02</internalNodes>
          <leafValues>-3.44741195e-01 6.82582892e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 1896 -1.76662428e-03</internalNodes>
          <leafValues>-1.25606373e-01 1.67926271e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1897 -1.85069197e-03</internalNodes>
          <leafValues>1.27451256e-01 -1.71203371e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1898 -2.18628813e-02</internalNodes>
          <leafValues>9.99413058e-02 -2.08339002e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1899 4.71673906e-02</internalNodes>
          <leafValues>7.71551440e-03 -2.66665339e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1900 6.36337267e-04</internalNodes>
          <leafValues>2.37762704e-02 -9.88135338e-02</leafValues></_></weakClassifiers></_>
    <!-- stage 12 -->
    <_>
      <maxWeakCount>255</maxWeakCount>
      <stageThreshold>-1.36185825e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>0 -1 1901 2.73271762e-02</internalNodes>
          <leafValues>-1.22662634e-01 1.58754990e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1902 7.23243505e-03</internalNodes>
          <leafValues>-8.66033211e-02 1.59884810e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1903 3.86993662e-02</internalNodes>
          <leafValues>-8.89351591e-02 1.68758497e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1904 -9.71086696e-03</internalNodes>
          <leafValues>1.77620247e-01 -6.18297122e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1905 5.14789950e-03</internalNodes>
          <leafValues>-1.52657524e-01 7.12753087e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1906 -4.12778929e-03</internalNodes>
          <leafValues>1.53123692e-01 -6.60061464e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1907 1.73608474e-02</internalNodes>
          <leafValues>-5.97714148e-02 1.55835122e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1908 -5.59957325e-03</internalNodes>
          <leafValues>5.95338941e-02 -1.37582570e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1909 1.09074991e-02</internalNodes>
          <leafValues>-2.90554725e-02 2.58544832e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1910 1.61147714e-02</internalNodes>
          <leafValues>-6.25461265e-02 1.22998931e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1911 -1.38792163e-03</internalNodes>
          <leafValues>1.12137668e-01 -7.26518109e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1912 4.71425615e-03</internalNodes>
          <leafValues>-4.67850603e-02 1.53679654e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1913 8.09866562e-03</internalNodes>
          <leafValues>-4.27228138e-02 1.48713425e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1914 -1.45127540e-02</internalNodes>
          <leafValues>1.89891547e-01 -3.14026885e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1915 4.26358357e-03</internalNodes>
          <leafValues>-2.05595121e-01 2.98681129e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1916 -2.72991806e-02</internalNodes>
          <leafValues>4.45265211e-02 -1.30492717e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1917 4.02584323e-04</internalNodes>
          <leafValues>-1.17341042e-01 5.38979247e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1918 3.81891355e-02</internalNodes>
          <leafValues>2.82518473e-02 -2.04968020e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1919 -5.77647872e-02</internalNodes>
          <leafValues>-3.31467062e-01 1.50220413e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1920 -2.04197341e-03</internalNodes>
          <leafValues>7.92727694e-02 -6.32633194e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1921 -2.04153806e-02</internalNodes>
          <leafValues>-1.54688284e-01 3.45424935e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1922 1.04269058e-01</internalNodes>
          <leafValues>-2.81548519e-02 1.69446021e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1923 -2.04121228e-03</internalNodes>
          <leafValues>4.74251285e-02 -1.14894539e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1924 9.69270244e-04</internalNodes>
          <leafValues>-7.60467350e-02 6.37996048e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1925 5.64606301e-03</internalNodes>
          <leafValues>-4.46660556e-02 1.05582148e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1926 -5.93379736e-02</internalNodes>
          <leafValues>-2.50420004e-01 1.86822787e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1927 -5.72095998e-03</internalNodes>
          <leafValues>-1.48054808e-01 3.25149372e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1928 -8.62043165e-03</internalNodes>
          <leafValues>1.17263317e-01 -4.02882732e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1929 -2.47803004e-03</internalNodes>
          <leafValues>9.05824453e-02 -5.35696410e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1930 -1.70179866e-02</internalNodes>
          <leafValues>-2.57745117e-01 1.89439394e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1931 4.12710942e-03</internalNodes>
          <leafValues>2.68077347e-02 -1.64891899e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1932 4.00945619e-02</internalNodes>
          <leafValues>2.27455441e-02 -1.90793142e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1933 2.52304133e-03</internalNodes>
          <leafValues>-4.05481942e-02 1.08862795e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1934 -3.62973940e-03</internalNodes>
          <leafValues>-1.78359881e-01 2.64891908e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1935 4.97052968e-02</internalNodes>
          <leafValues>1.53650977e-02 -2.63062209e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1936 -3.69265070e-03</internalNodes>
          <leafValues>1.02960244e-01 -4.79494072e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1937 -4.37687105e-03</internalNodes>
          <leafValues>-1.92945316e-01 2.57602893e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1938 -1.87402498e-03</internalNodes>
          <leafValues>1.25970051e-01 -3.54365259e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1939 1.44049730e-02</internalNodes>
          <leafValues>4.37750556e-02 -9.51701850e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1940 -1.48646696e-03</internalNodes>
          <leafValues>-1.43890172e-01 2.75931638e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1941 -1.17197752e-01</internalNodes>
          <leafValues>1.64451256e-01 -2.48286985e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1942 -3.08794297e-05</internalNodes>
          <leafValues>4.63133641e-02 -1.04374237e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1943 5.89338364e-03</internalNodes>
          <leafValues>-6.69577643e-02 6.72746822e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1944 1.26519671e-03</internalNodes>
          <leafValues>-3.80073301e-02 1.23396911e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1945 -8.42287438e-04</internalNodes>
          <leafValues>-1.56735167e-01 2.33405791e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1946 -3.16901179e-03</internalNodes>
          <leafValues>-1.93834126e-01 2.31314786e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1947 5.79351000e-03</internalNodes>
          <leafValues>-3.83902900e-02 1.17954046e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1948 3.20828566e-03</internalNodes>
          <leafValues>2.72317305e-02 -1.49267882e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1949 -8.58757831e-03</internalNodes>
          <leafValues>-3.49188864e-01 1.02901636e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1950 -1.24852555e-02</internalNodes>
          <leafValues>1.13844395e-01 -3.36573943e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1951 -5.65826148e-03</internalNodes>
          <leafValues>1.00324027e-01 -3.69693786e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1952 1.06300749e-02</internalNodes>
          <leafValues>1.24923298e-02 -3.08605194e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1953 -1.12387463e-02</internalNodes>
          <leafValues>-2.86626846e-01 1.43302409e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1954 -2.80973362e-03</internalNodes>
          <leafValues>-1.48606732e-01 2.62160562e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1955 -2.84457137e-03</internalNodes>
          <leafValues>7.85517022e-02 -5.43301366e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1956 -7.06629641e-03</internalNodes>
          <leafValues>1.50309384e-01 -2.79034320e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1957 -4.77171410e-03</internalNodes>
          <leafValues>1.39748424e-01 -3.13507877e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1958 2.25345464e-03</internalNodes>
          <leafValues>-4.57721539e-02 8.67534876e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1959 -4.96281050e-02</internalNodes>
          <leafValues>-2.65898049e-01 1.45450998e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1960 -8.13560153e-04</internalNodes>
          <leafValues>5.78059442e-02 -6.81449771e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1961 -4.27620392e-03</internalNodes>
          <leafValues>-1.47123575e-01 2.27252878e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1962 -7.41282536e-04</internalNodes>
          <leafValues>-1.39274672e-01 2.33530719e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1963 5.36217261e-03</internalNodes>
          <leafValues>1.23856543e-02 -2.66869724e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1964 -4.58786637e-03</internalNodes>
          <leafValues>9.43097025e-02 -3.80661897e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1965 -6.58856053e-03</internalNodes>
          <leafValues>-3.01145583e-01 1.14133945e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1966 1.47303510e-02</internalNodes>
          <leafValues>1.91421490e-02 -1.71058670e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1967 -1.13513670e-03</internalNodes>
          <leafValues>1.09525569e-01 -2.96266153e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1968 7.28999218e-03</internalNodes>
          <leafValues>1.84860863e-02 -1.98555231e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1969 1.78343290e-03</internalNodes>
          <leafValues>-4.65923175e-02 7.48670399e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1970 -7.68721057e-03</internalNodes>
          <leafValues>-2.23043650e-01 1.56964883e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1971 -6.42854953e-04</internalNodes>
          <leafValues>5.21038845e-02 -6.65555447e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1972 -7.06242844e-02</internalNodes>
          <leafValues>-1.87537074e-01 1.84014849e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1973 -4.16568760e-03</internalNodes>
          <leafValues>-1.91061750e-01 1.71220060e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1974 -1.13922268e-01</internalNodes>
          <leafValues>-2.39408389e-01 1.34994676e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1975 -4.98614460e-03</internalNodes>
          <leafValues>1.68846324e-01 -2.29584388e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1976 -7.87228439e-03</internalNodes>
          <leafValues>-2.88102388e-01 1.33710522e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1977 -1.86235586e-03</internalNodes>
          <leafValues>1.09260313e-01 -3.02908402e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1978 -5.54318354e-03</internalNodes>
          <leafValues>-2.15820581e-01 1.63203329e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1979 -5.88624319e-03</internalNodes>
          <leafValues>9.18771923e-02 -3.61037776e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1980 -2.09289901e-02</internalNodes>
          <leafValues>1.43966526e-01 -2.23217420e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1981 -4.75174747e-03</internalNodes>
          <leafValues>1.13279939e-01 -3.80151831e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1982 -5.43506676e-03</internalNodes>
          <leafValues>-1.87181756e-01 1.61414854e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1983 1.21593685e-03</internalNodes>
          <leafValues>-2.18087807e-02 1.32416040e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1984 -1.59345269e-02</internalNodes>
          <leafValues>-1.62492067e-01 2.23383624e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1985 1.89109985e-02</internalNodes>
          <leafValues>1.60169397e-02 -2.36229360e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1986 5.70533564e-03</internalNodes>
          <leafValues>-3.67571153e-02 9.74490941e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1987 -1.56580899e-02</internalNodes>
          <leafValues>-1.78599030e-01 1.95594560e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1988 -9.55326110e-03</internalNodes>
          <leafValues>-2.08919600e-01 1.44595094e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1989 4.08987375e-03</internalNodes>
          <leafValues>-3.77276503e-02 8.43345746e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1990 5.61326859e-04</internalNodes>
          <leafValues>-5.36750741e-02 5.75547740e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1991 2.49238661e-03</internalNodes>
          <leafValues>2.12472267e-02 -1.41803056e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1992 2.68262299e-03</internalNodes>
          <leafValues>1.84764452e-02 -1.68939173e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1993 -1.22162048e-03</internalNodes>
          <leafValues>5.37778735e-02 -6.09267801e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1994 7.50893541e-03</internalNodes>
          <leafValues>2.43582930e-02 -1.33551821e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1995 4.32128087e-03</internalNodes>
          <leafValues>-2.36067697e-02 1.30259365e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 1996 -3.61025101e-03</internalNodes>
          <leafValues>-1.69448569e-01 1.84103660e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1997 1.07329863e-03</internalNodes>
          <leafValues>-3.10719274e-02 9.84396040e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1998 -5.91332186e-03</internalNodes>
          <leafValues>-2.01756984e-01 1.66288577e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 1999 -3.59151931e-03</internalNodes>
          <leafValues>-2.05235362e-01 1.51391160e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2000 1.91955455e-02</internalNodes>
          <leafValues>-2.64076255e-02 1.22825474e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2001 -4.95131761e-02</internalNodes>
          <leafValues>2.51941741e-01 -1.32260323e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2002 -3.91756650e-03</internalNodes>
          <leafValues>8.64588991e-02 -3.92915122e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2003 -3.53256008e-03</internalNodes>
          <leafValues>1.37805894e-01 -2.01539509e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2004 -1.03711337e-03</internalNodes>
          <leafValues>-1.20954297e-01 2.58177537e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2005 -8.54425319e-03</internalNodes>
          <leafValues>1.77202046e-01 -1.57337971e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2006 7.79201160e-04</internalNodes>
          <leafValues>-6.62332997e-02 4.44650799e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2007 1.58720871e-03</internalNodes>
          <leafValues>-6.15860634e-02 4.62156646e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2008 -8.86744238e-04</internalNodes>
          <leafValues>8.02154392e-02 -4.87290323e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2009 5.90721983e-03</internalNodes>
          <leafValues>1.54168867e-02 -1.93900734e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2010 -4.36657853e-03</internalNodes>
          <leafValues>1.06224597e-01 -3.02296542e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2011 8.20666365e-03</internalNodes>
          <leafValues>1.48493443e-02 -2.06865326e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2012 -5.12904860e-03</internalNodes>
          <leafValues>-2.44519934e-01 1.61489509e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2013 -2.05789180e-03</internalNodes>
          <leafValues>-1.06326289e-01 2.58121099e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2014 2.25591213e-02</internalNodes>
          <leafValues>-1.93643719e-02 1.41920164e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2015 -1.12749189e-01</internalNodes>
          <leafValues>-2.41823941e-01 1.16754798e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2016 2.82614375e-03</internalNodes>
          <leafValues>-3.26161943e-02 8.47035125e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2017 1.11304945e-03</internalNodes>
          <leafValues>-7.37504587e-02 4.62555140e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2018 3.35234357e-03</internalNodes>
          <leafValues>3.01024932e-02 -9.18582454e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2019 -1.18510440e-01</internalNodes>
          <leafValues>1.61049411e-01 -1.94220599e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2020 1.17677927e-03</internalNodes>
          <leafValues>-3.17916311e-02 1.10227697e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2021 3.08730267e-03</internalNodes>
          <leafValues>-6.64226860e-02 4.17276099e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2022 -2.57826503e-03</internalNodes>
          <leafValues>3.52302343e-02 -8.68320391e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2023 -1.97615810e-02</internalNodes>
          <leafValues>-1.88084692e-01 1.73784401e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2024 6.57719523e-02</internalNodes>
          <leafValues>1.59682948e-02 -1.93325087e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2025 -2.42796930e-04</internalNodes>
          <leafValues>-9.64859501e-02 3.27123255e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2026 1.13049499e-03</internalNodes>
          <leafValues>-2.72177439e-02 1.02160543e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2027 5.13482024e-04</internalNodes>
          <leafValues>2.99804229e-02 -9.99919325e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2028 5.35962987e-04</internalNodes>
          <leafValues>-3.11103370e-02 8.04751068e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2029 8.82348395e-04</internalNodes>
          <leafValues>-8.95294771e-02 3.44759114e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2030 -1.21002998e-02</internalNodes>
          <leafValues>-2.96022534e-01 9.00924113e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2031 -1.41214451e-03</internalNodes>
          <leafValues>-1.37412846e-01 2.21054312e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2032 -1.18536921e-03</internalNodes>
          <leafValues>1.06484182e-01 -2.75038294e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2033 -9.20382678e-04</internalNodes>
          <leafValues>1.07809201e-01 -2.78661307e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2034 -1.84513323e-04</internalNodes>
          <leafValues>-7.25106150e-02 4.44582663e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2035 -1.37357623e-03</internalNodes>
          <leafValues>4.67999652e-02 -6.04788736e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2036 -2.70823156e-03</internalNodes>
          <leafValues>5.44421151e-02 -4.64092605e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2037 1.00657046e-02</internalNodes>
          <leafValues>7.47108739e-03 -4.02619928e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2038 2.15085726e-02</internalNodes>
          <leafValues>-1.87576413e-02 1.55530989e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2039 -3.08668707e-03</internalNodes>
          <leafValues>-1.71259671e-01 1.48534039e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2040 2.73200758e-02</internalNodes>
          <leafValues>-1.00748325e-02 3.12503606e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2041 -8.13008621e-02</internalNodes>
          <leafValues>-3.33140463e-01 9.35808197e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2042 -2.61385627e-02</internalNodes>
          <leafValues>-1.50378048e-01 1.72308683e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2043 -1.26901995e-02</internalNodes>
          <leafValues>7.26401955e-02 -4.82509397e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2044 -1.50336511e-03</internalNodes>
          <leafValues>-1.24682710e-01 2.11622138e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2045 -2.17700154e-02</internalNodes>
          <leafValues>1.11900702e-01 -2.99716555e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2046 -2.06435192e-03</internalNodes>
          <leafValues>8.24232027e-02 -3.56884860e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2047 -8.59265774e-02</internalNodes>
          <leafValues>2.09948525e-01 -1.36528220e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2048 3.89532978e-03</internalNodes>
          <leafValues>1.55392224e-02 -1.81719646e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2049 -1.94126903e-03</internalNodes>
          <leafValues>-1.56900331e-01 1.90321915e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2050 -1.32246525e-03</internalNodes>
          <leafValues>5.51526211e-02 -5.13461344e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2051 3.59004457e-03</internalNodes>
          <leafValues>-3.64241563e-02 7.94188380e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2052 -1.81929045e-03</internalNodes>
          <leafValues>5.17113470e-02 -4.82958183e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2053 1.40543981e-03</internalNodes>
          <leafValues>-2.41912883e-02 1.16769753e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2054 3.87643836e-03</internalNodes>
          <leafValues>1.67445187e-02 -1.71779126e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2055 3.68164256e-02</internalNodes>
          <leafValues>-1.21875219e-02 2.26898253e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2056 -6.32614270e-03</internalNodes>
          <leafValues>8.71117637e-02 -3.12784314e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2057 -3.60653689e-03</internalNodes>
          <leafValues>-2.09138438e-01 1.38949556e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2058 3.51477191e-02</internalNodes>
          <leafValues>1.13972994e-02 -2.41160169e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2059 -3.39645497e-03</internalNodes>
          <leafValues>9.36509073e-02 -3.28363329e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2060 -2.62051960e-03</internalNodes>
          <leafValues>-1.49644613e-01 1.72582399e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2061 3.08003537e-02</internalNodes>
          <leafValues>-1.22349849e-02 2.15598240e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2062 -4.98303212e-03</internalNodes>
          <leafValues>1.61744878e-01 -1.73878092e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2063 1.35696843e-01</internalNodes>
          <leafValues>-1.22224502e-02 1.91083163e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2064 -1.19504541e-01</internalNodes>
          <leafValues>-3.42774689e-01 8.51715077e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2065 7.02262716e-03</internalNodes>
          <leafValues>1.58837680e-02 -1.67725518e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2066 -3.69043276e-03</internalNodes>
          <leafValues>-1.96359903e-01 1.39763141e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2067 3.27100679e-02</internalNodes>
          <leafValues>-1.78392846e-02 1.32503390e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2068 -2.53622374e-03</internalNodes>
          <leafValues>9.83666033e-02 -2.99481135e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2069 -3.75504351e-05</internalNodes>
          <leafValues>4.51178253e-02 -6.49434999e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2070 1.09256245e-03</internalNodes>
          <leafValues>-2.92552523e-02 9.23377424e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2071 -6.99455943e-03</internalNodes>
          <leafValues>-1.29123613e-01 2.02742536e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2072 1.33928865e-01</internalNodes>
          <leafValues>1.00075239e-02 -2.48985440e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2073 4.70188931e-02</internalNodes>
          <leafValues>1.17210364e-02 -2.08563030e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2074 2.81357355e-02</internalNodes>
          <leafValues>2.21179873e-02 -1.24901481e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2075 -4.90231719e-03</internalNodes>
          <leafValues>1.38279825e-01 -1.83231626e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2076 1.12183653e-02</internalNodes>
          <leafValues>1.17288092e-02 -2.12565109e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2077 -2.46356940e-03</internalNodes>
          <leafValues>-1.39881134e-01 1.81033500e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2078 -2.61227926e-03</internalNodes>
          <leafValues>5.00935949e-02 -4.47243489e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2079 -3.01348325e-03</internalNodes>
          <leafValues>-1.22769043e-01 2.18429267e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2080 -2.39710556e-03</internalNodes>
          <leafValues>-1.53785840e-01 1.62959378e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2081 1.30280782e-03</internalNodes>
          <leafValues>-2.34743860e-02 1.14859559e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2082 7.13859219e-03</internalNodes>
          <leafValues>-2.75310688e-02 7.82203227e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2083 -3.44300410e-03</internalNodes>
          <leafValues>-1.28889754e-01 2.02634688e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2084 3.94674167e-02</internalNodes>
          <leafValues>1.06380302e-02 -2.34530076e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2085 -1.21715898e-03</internalNodes>
          <leafValues>1.34828195e-01 -2.45064870e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2086 1.21188676e-03</internalNodes>
          <leafValues>-2.40066294e-02 1.01470776e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2087 2.40966640e-02</internalNodes>
          <leafValues>1.22534074e-02 -1.97397515e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2088 1.21075083e-02</internalNodes>
          <leafValues>-1.62842218e-02 1.40753880e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2089 -1.38872932e-03</internalNodes>
          <leafValues>-1.59932524e-01 1.45030450e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2090 -7.88578880e-04</internalNodes>
          <leafValues>4.30345051e-02 -6.20956942e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2091 -2.21663248e-03</internalNodes>
          <leafValues>1.69875637e-01 -1.60196722e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2092 -8.70286312e-04</internalNodes>
          <leafValues>3.07580139e-02 -1.01560071e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2093 8.35146871e-04</internalNodes>
          <leafValues>-3.66789363e-02 6.31910712e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2094 5.63073158e-03</internalNodes>
          <leafValues>-1.50075942e-01 2.01613642e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2095 -4.09232965e-03</internalNodes>
          <leafValues>-2.09041059e-01 1.22753875e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2096 6.66474272e-03</internalNodes>
          <leafValues>1.65731367e-02 -1.50829434e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2097 1.33004934e-01</internalNodes>
          <leafValues>1.25171309e-02 -1.86486423e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2098 -3.36951762e-02</internalNodes>
          <leafValues>1.17709421e-01 -2.27337778e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2099 1.26686860e-02</internalNodes>
          <leafValues>-1.19795278e-02 1.89747825e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2100 -2.52670012e-02</internalNodes>
          <leafValues>8.05455521e-02 -2.87121031e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2101 -3.83034511e-03</internalNodes>
          <leafValues>-1.46577477e-01 1.64818391e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2102 -1.37272966e-03</internalNodes>
          <leafValues>-1.07699700e-01 2.18718443e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2103 -7.37739378e-04</internalNodes>
          <leafValues>-1.07971013e-01 2.26381123e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2104 -7.24660698e-04</internalNodes>
          <leafValues>7.26846382e-02 -3.50315534e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2105 6.10171538e-03</internalNodes>
          <leafValues>-2.92489622e-02 8.06034729e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2106 -1.46052595e-02</internalNodes>
          <leafValues>-1.62656039e-01 1.38977310e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2107 1.21705118e-03</internalNodes>
          <leafValues>-4.55860645e-02 5.63767478e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2108 2.21304372e-02</internalNodes>
          <leafValues>1.69817451e-02 -1.57378316e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2109 6.69084024e-04</internalNodes>
          <leafValues>-3.90781723e-02 6.17565215e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2110 1.00352464e-03</internalNodes>
          <leafValues>-2.40414888e-02 1.06757164e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2111 4.93104744e-04</internalNodes>
          <leafValues>3.33073176e-02 -6.87106103e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2112 1.88800925e-03</internalNodes>
          <leafValues>-2.53648702e-02 1.01933487e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2113 4.77305759e-04</internalNodes>
          <leafValues>2.83548906e-02 -8.25476646e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2114 -3.88802681e-03</internalNodes>
          <leafValues>-1.32911310e-01 1.63999554e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2115 8.94105411e-04</internalNodes>
          <leafValues>-3.12132873e-02 7.66392276e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2116 3.76710109e-03</internalNodes>
          <leafValues>2.50710174e-02 -9.52160358e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2117 2.09790329e-03</internalNodes>
          <leafValues>-5.23621067e-02 4.67283204e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2118 -6.43092021e-03</internalNodes>
          <leafValues>-1.62510186e-01 1.68306511e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2119 4.49118065e-03</internalNodes>
          <leafValues>1.65757854e-02 -1.50765896e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2120 -7.24311080e-03</internalNodes>
          <leafValues>-1.25000834e-01 1.63281299e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2121 -1.02174294e-03</internalNodes>
          <leafValues>7.80353919e-02 -3.56569588e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2122 1.23730896e-03</internalNodes>
          <leafValues>-2.02417951e-02 1.29672483e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2123 4.14797338e-03</internalNodes>
          <leafValues>-2.34458894e-02 9.19899121e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2124 3.15513788e-03</internalNodes>
          <leafValues>1.34362308e-02 -1.62478521e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2125 2.15224683e-01</internalNodes>
          <leafValues>1.33408923e-02 -1.76924244e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2126 -5.93639328e-04</internalNodes>
          <leafValues>6.63027391e-02 -3.19834389e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2127 -1.39129147e-01</internalNodes>
          <leafValues>-2.35435754e-01 1.05440198e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2128 1.79015733e-02</internalNodes>
          <leafValues>1.41284959e-02 -1.50027737e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2129 3.16114239e-02</internalNodes>
          <leafValues>-1.47326859e-02 1.78142354e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2130 -6.49874238e-03</internalNodes>
          <leafValues>2.11625814e-01 -1.01270443e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2131 -1.67102106e-02</internalNodes>
          <leafValues>1.22111790e-01 -1.70426611e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2132 3.36410338e-03</internalNodes>
          <leafValues>1.65863093e-02 -1.36961907e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2133 3.98505945e-03</internalNodes>
          <leafValues>-2.30601840e-02 9.57078785e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2134 -3.59562226e-03</internalNodes>
          <leafValues>-1.26557678e-01 1.96084231e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2135 7.12618977e-03</internalNodes>
          <leafValues>-2.69454177e-02 9.57415178e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2136 1.78546831e-02</internalNodes>
          <leafValues>-1.71202961e-02 1.40589640e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2137 2.85486737e-03</internalNodes>
          <leafValues>1.71981640e-02 -1.19023241e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2138 1.34520521e-02</internalNodes>
          <leafValues>1.47765661e-02 -1.57553345e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2139 -2.37339772e-02</internalNodes>
          <leafValues>-3.79992515e-01 6.65396545e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2140 2.10887268e-01</internalNodes>
          <leafValues>6.45260280e-03 -3.23360980e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2141 1.07384818e-02</internalNodes>
          <leafValues>2.35878099e-02 -9.22060162e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2142 2.49634054e-03</internalNodes>
          <leafValues>1.71303339e-02 -1.15319312e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2143 9.36364755e-03</internalNodes>
          <leafValues>-1.63912158e-02 1.27239823e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2144 8.20743293e-02</internalNodes>
          <leafValues>-1.77739840e-02 1.24243565e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2145 3.22306878e-04</internalNodes>
          <leafValues>-5.61447442e-02 4.20835651e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2146 3.59444367e-03</internalNodes>
          <leafValues>1.91701166e-02 -1.35389581e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2147 -6.54860493e-03</internalNodes>
          <leafValues>1.58246815e-01 -1.51137970e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2148 9.83462669e-04</internalNodes>
          <leafValues>2.61195935e-02 -9.07377601e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2149 -5.57374693e-02</internalNodes>
          <leafValues>-2.91960716e-01 7.39346817e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2150 -6.23897766e-04</internalNodes>
          <leafValues>3.93985882e-02 -5.81005365e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2151 3.57842864e-03</internalNodes>
          <leafValues>-2.45267916e-02 8.24303031e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2152 -1.64115906e-01</internalNodes>
          <leafValues>9.24759284e-02 -2.40379646e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2153 4.33732755e-03</internalNodes>
          <leafValues>-9.84537229e-02 2.16080546e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2154 7.65140913e-03</internalNodes>
          <leafValues>-3.19637395e-02 6.24602772e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2155 1.82238325e-01</internalNodes>
          <leafValues>-5.30910632e-03 3.84493172e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 13 -->
    <_>
      <maxWeakCount>255</maxWeakCount>
      <stageThreshold>-1.36430061e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>0 -1 2156 2.46056672e-02</internalNodes>
          <leafValues>-1.82036221e-01 9.95944440e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2157 3.63679156e-02</internalNodes>
          <leafValues>-1.38091922e-01 1.05629042e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2158 -2.04579532e-02</internalNodes>
          <leafValues>1.37471929e-01 -9.83438492e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2159 1.37117356e-02</internalNodes>
          <leafValues>-6.07465692e-02 2.22800210e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2160 3.59161459e-02</internalNodes>
          <leafValues>-8.06029737e-02 1.30399033e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2161 -2.67078308e-03</internalNodes>
          <leafValues>1.58812314e-01 -5.72715886e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2162 3.42101045e-03</internalNodes>
          <leafValues>-8.38238671e-02 1.06673196e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2163 5.18424995e-03</internalNodes>
          <leafValues>-6.86364695e-02 1.21125653e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2164 -2.64719408e-03</internalNodes>
          <leafValues>1.09541811e-01 -6.41650483e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2165 -2.03004200e-03</internalNodes>
          <leafValues>4.08433564e-02 -1.73626691e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2166 7.62699498e-03</internalNodes>
          <leafValues>-3.35416235e-02 2.22272187e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2167 -1.99282798e-03</internalNodes>
          <leafValues>4.05709706e-02 -1.72630295e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2168 7.11580506e-03</internalNodes>
          <leafValues>-3.60730961e-02 1.74006268e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2169 -1.36956582e-02</internalNodes>
          <leafValues>1.73893437e-01 -4.42129038e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2170 2.45310692e-03</internalNodes>
          <leafValues>-8.93878490e-02 6.67923391e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2171 -1.22170127e-03</internalNodes>
          <leafValues>-2.14003891e-01 2.57436354e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2172 -2.53245868e-02</internalNodes>
          <leafValues>-2.34469861e-01 2.25612205e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2173 6.79833815e-02</internalNodes>
          <leafValues>3.75706814e-02 -1.54306397e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2174 -1.23224175e-03</internalNodes>
          <leafValues>8.90878960e-02 -5.28308079e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2175 -1.33833929e-03</internalNodes>
          <leafValues>9.42751840e-02 -5.19895069e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2176 3.88176239e-04</internalNodes>
          <leafValues>-1.99254841e-01 2.42020376e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2177 -2.42035044e-03</internalNodes>
          <leafValues>6.46512285e-02 -7.22072646e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2178 4.49216925e-03</internalNodes>
          <leafValues>-5.38261421e-02 8.66711885e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2179 -1.01929873e-01</internalNodes>
          <leafValues>1.21836998e-01 -3.75333205e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2180 -6.50942698e-03</internalNodes>
          <leafValues>1.48017377e-01 -2.91955043e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2181 4.48248070e-03</internalNodes>
          <leafValues>-4.61537912e-02 1.03927113e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2182 -8.57878476e-03</internalNodes>
          <leafValues>-1.81359142e-01 2.75091268e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2183 -2.69447989e-03</internalNodes>
          <leafValues>1.26455873e-01 -4.72058654e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2184 -2.16030399e-03</internalNodes>
          <leafValues>-1.97643399e-01 2.42535379e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2185 2.01079715e-03</internalNodes>
          <leafValues>2.72531696e-02 -1.69516146e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2186 -1.79804377e-02</internalNodes>
          <leafValues>1.06743820e-01 -3.85409147e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2187 4.14884463e-02</internalNodes>
          <leafValues>1.66288465e-02 -2.82137454e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2188 1.64363231e-03</internalNodes>
          <leafValues>-4.96783443e-02 8.62327740e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2189 -4.58096107e-03</internalNodes>
          <leafValues>9.40495953e-02 -4.85375524e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2190 -3.41590797e-03</internalNodes>
          <leafValues>-1.94133922e-01 2.05852855e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2191 -1.10419374e-02</internalNodes>
          <leafValues>1.13738388e-01 -3.37363966e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2192 6.23525912e-03</internalNodes>
          <leafValues>2.60206088e-02 -1.65541545e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2193 -1.61894585e-03</internalNodes>
          <leafValues>6.55444562e-02 -6.12000860e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2194 4.64662189e-05</internalNodes>
          <leafValues>-6.79226667e-02 5.66818193e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2195 2.99642012e-02</internalNodes>
          <leafValues>1.76498517e-02 -2.25533724e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2196 1.18330270e-02</internalNodes>
          <leafValues>1.65928919e-02 -2.30375946e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2197 -1.10356390e-01</internalNodes>
          <leafValues>-1.52405545e-01 2.83872150e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2198 -4.12019342e-02</internalNodes>
          <leafValues>1.48160428e-01 -2.45412178e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2199 1.54857954e-03</internalNodes>
          <leafValues>2.93155219e-02 -1.42422706e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2200 -1.60610899e-02</internalNodes>
          <leafValues>5.70428669e-02 -7.73584917e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2201 3.28879282e-02</internalNodes>
          <leafValues>1.69273522e-02 -2.28359163e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2202 -1.11005399e-02</internalNodes>
          <leafValues>3.48982178e-02 -1.11349083e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2203 -6.65875198e-03</internalNodes>
          <leafValues>-2.56237268e-01 1.54489530e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2204 1.24824350e-03</internalNodes>
          <leafValues>-3.03861815e-02 1.33467063e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2205 7.75022479e-03</internalNodes>
          <leafValues>-2.49768440e-02 1.70906946e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2206 -6.95579201e-02</internalNodes>
          <leafValues>-1.77777708e-01 2.09220741e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2207 2.00751959e-03</internalNodes>
          <leafValues>-2.84723509e-02 1.30938828e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2208 -6.71991240e-03</internalNodes>
          <leafValues>-3.65430057e-01 9.87834949e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2209 6.05413690e-03</internalNodes>
          <leafValues>1.79276839e-02 -2.08370492e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2210 -7.99495727e-03</internalNodes>
          <leafValues>-2.62963235e-01 1.50526334e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2211 -6.93584734e-04</internalNodes>
          <leafValues>-1.44753873e-01 2.54431106e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2212 2.37780577e-03</internalNodes>
          <leafValues>-2.23671235e-02 1.65451959e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2213 -3.28980014e-03</internalNodes>
          <leafValues>-1.62858680e-01 1.99321751e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2214 -3.88332084e-03</internalNodes>
          <leafValues>-1.98724985e-01 1.88069306e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2215 -4.65506513e-04</internalNodes>
          <leafValues>4.25089039e-02 -8.27422142e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2216 5.30321617e-03</internalNodes>
          <leafValues>1.91423614e-02 -2.21689939e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2217 3.30389151e-03</internalNodes>
          <leafValues>-2.56564207e-02 1.48689404e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2218 -1.74664403e-03</internalNodes>
          <leafValues>9.51682031e-02 -3.37188095e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2219 -3.70582715e-02</internalNodes>
          <leafValues>-2.15589732e-01 1.72357913e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2220 -3.75058083e-03</internalNodes>
          <leafValues>9.65851098e-02 -4.02237214e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2221 -2.87791528e-03</internalNodes>
          <leafValues>-1.55531347e-01 2.39807535e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2222 -1.09896466e-01</internalNodes>
          <leafValues>-3.67717832e-01 9.78295598e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2223 5.55381365e-02</internalNodes>
          <leafValues>-1.63776856e-02 2.47115955e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2224 -2.24211253e-03</internalNodes>
          <leafValues>1.02725200e-01 -3.65237296e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2225 1.05428491e-02</internalNodes>
          <leafValues>1.81229468e-02 -1.85370803e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2226 -2.95604044e-03</internalNodes>
          <leafValues>1.38014197e-01 -2.61245854e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2227 4.94786026e-03</internalNodes>
          <leafValues>1.89285893e-02 -2.05647230e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2228 4.50009061e-03</internalNodes>
          <leafValues>1.92179643e-02 -1.65733948e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2229 -3.16765122e-02</internalNodes>
          <leafValues>-2.19254851e-01 1.45314615e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2230 -9.70375817e-03</internalNodes>
          <leafValues>8.53989199e-02 -4.01317440e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2231 1.19368534e-03</internalNodes>
          <leafValues>-3.50853167e-02 1.07242532e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2232 -4.34032595e-03</internalNodes>
          <leafValues>-1.68380320e-01 2.25632731e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2233 6.47087209e-03</internalNodes>
          <leafValues>-3.54084708e-02 1.02741502e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2234 -4.39728005e-03</internalNodes>
          <leafValues>-1.99353188e-01 1.87706128e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2235 5.28612081e-03</internalNodes>
          <leafValues>-4.89678979e-02 7.94344991e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2236 7.02335220e-03</internalNodes>
          <leafValues>1.32655120e-02 -2.28461564e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2237 -3.86006711e-03</internalNodes>
          <leafValues>-2.18995363e-01 1.46770710e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2238 -8.83700443e-04</internalNodes>
          <leafValues>8.68870243e-02 -3.46508548e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2239 3.10002069e-04</internalNodes>
          <leafValues>-5.54711893e-02 6.42539561e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2240 -1.70358224e-03</internalNodes>
          <leafValues>5.84183000e-02 -4.64104451e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2241 3.80024489e-04</internalNodes>
          <leafValues>-6.71870559e-02 4.81761061e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2242 2.25815689e-04</internalNodes>
          <leafValues>-1.67186230e-01 1.91001594e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2243 3.05787325e-02</internalNodes>
          <leafValues>-4.09409553e-02 9.39879492e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2244 -2.17985525e-03</internalNodes>
          <leafValues>1.02160081e-01 -4.69001643e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2245 1.85163617e-01</internalNodes>
          <leafValues>-2.61667520e-02 1.66294739e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2246 5.10610593e-03</internalNodes>
          <leafValues>1.38100721e-02 -2.37689048e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2247 6.23010099e-03</internalNodes>
          <leafValues>-3.61395963e-02 9.01332274e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2248 -1.05782822e-02</internalNodes>
          <leafValues>-3.61247063e-01 8.16402957e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2249 -4.93716169e-03</internalNodes>
          <leafValues>-1.66276976e-01 2.13826653e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2250 -4.13528323e-05</internalNodes>
          <leafValues>4.35273424e-02 -6.48554042e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2251 -8.24375153e-02</internalNodes>
          <leafValues>-2.96048552e-01 1.01450402e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2252 -7.18671679e-02</internalNodes>
          <leafValues>1.77229747e-01 -2.03690790e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2253 -2.40925476e-02</internalNodes>
          <leafValues>-2.59608626e-01 1.16130086e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2254 -4.31220327e-03</internalNodes>
          <leafValues>-1.64491549e-01 1.76921207e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2255 -1.83096004e-03</internalNodes>
          <leafValues>6.30582944e-02 -4.80262823e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2256 -8.36974531e-02</internalNodes>
          <leafValues>-2.02117920e-01 1.37629937e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2257 1.26610661e-03</internalNodes>
          <leafValues>-2.54081264e-02 1.12784587e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2258 1.11526717e-03</internalNodes>
          <leafValues>-2.93577481e-02 1.13124475e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2259 4.30256408e-03</internalNodes>
          <leafValues>2.06320193e-02 -1.47221372e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2260 -1.82927924e-03</internalNodes>
          <leafValues>9.28447694e-02 -3.11506670e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2261 -3.43207270e-02</internalNodes>
          <leafValues>-1.84635028e-01 1.54465539e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2262 -2.53657419e-02</internalNodes>
          <leafValues>1.25498056e-01 -2.35357396e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2263 2.01203600e-02</internalNodes>
          <leafValues>1.40005508e-02 -2.21778825e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2264 -2.07191147e-03</internalNodes>
          <leafValues>7.37342387e-02 -4.54800203e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2265 -1.39722612e-03</internalNodes>
          <leafValues>-1.73826829e-01 1.71580669e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2266 -1.47274910e-02</internalNodes>
          <leafValues>7.75681213e-02 -5.28026335e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2267 -3.30651067e-02</internalNodes>
          <leafValues>-2.80845523e-01 1.03749428e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2268 2.36289715e-03</internalNodes>
          <leafValues>2.64892634e-02 -1.02000691e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2269 -3.94229498e-03</internalNodes>
          <leafValues>-1.77482083e-01 1.57396756e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2270 -7.79674482e-03</internalNodes>
          <leafValues>-3.28656375e-01 7.93297682e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2271 -1.72950397e-03</internalNodes>
          <leafValues>-2.01280922e-01 1.45916492e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2272 1.49276610e-02</internalNodes>
          <leafValues>1.15783466e-02 -2.52953261e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2273 4.25488651e-02</internalNodes>
          <leafValues>7.31090736e-03 -3.40186834e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2274 1.23585295e-03</internalNodes>
          <leafValues>-2.64943112e-02 1.07637368e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2275 4.98095155e-03</internalNodes>
          <leafValues>1.76032204e-02 -1.54336572e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2276 1.24933291e-03</internalNodes>
          <leafValues>-3.30790058e-02 8.67829472e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2277 -4.21841070e-03</internalNodes>
          <leafValues>-1.62671909e-01 1.80184525e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2278 -6.57355785e-03</internalNodes>
          <leafValues>9.10981670e-02 -3.69692259e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2279 -9.48214612e-04</internalNodes>
          <leafValues>1.17999874e-01 -3.39964144e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2280 -6.62258361e-04</internalNodes>
          <leafValues>4.38319035e-02 -6.61727861e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2281 -2.33087838e-01</internalNodes>
          <leafValues>1.24239080e-01 -2.72545684e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2282 1.61089338e-02</internalNodes>
          <leafValues>-2.71046832e-02 1.02906078e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2283 -1.37351500e-03</internalNodes>
          <leafValues>-1.32661775e-01 2.10121833e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2284 2.17391877e-03</internalNodes>
          <leafValues>2.51472853e-02 -1.06984422e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2285 -1.30910035e-02</internalNodes>
          <leafValues>1.45999759e-01 -2.07474884e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2286 2.82772444e-03</internalNodes>
          <leafValues>1.37840100e-02 -1.96045756e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2287 1.03601418e-03</internalNodes>
          <leafValues>-6.18590005e-02 4.54110987e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2288 3.71556744e-05</internalNodes>
          <leafValues>-7.90908635e-02 3.85383256e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2289 -1.61517486e-02</internalNodes>
          <leafValues>-2.33736441e-01 1.32532781e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2290 5.42797716e-05</internalNodes>
          <leafValues>-7.62207583e-02 4.31181490e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2291 -1.09289084e-02</internalNodes>
          <leafValues>1.26904964e-01 -2.59048603e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2292 6.20267354e-04</internalNodes>
          <leafValues>-7.03333840e-02 5.43254465e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2293 -2.16732174e-02</internalNodes>
          <leafValues>1.12175986e-01 -2.68834122e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2294 -2.04112526e-04</internalNodes>
          <leafValues>4.46065515e-02 -6.05402738e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2295 6.20841421e-03</internalNodes>
          <leafValues>3.66111398e-02 -7.60496631e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2296 -3.47242385e-05</internalNodes>
          <leafValues>3.20793577e-02 -7.98276365e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2297 -8.76002759e-02</internalNodes>
          <leafValues>-1.81985527e-01 1.41955074e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2298 -2.89556244e-03</internalNodes>
          <leafValues>7.71703422e-02 -3.95428687e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2299 -1.91049802e-03</internalNodes>
          <leafValues>7.04422370e-02 -4.11590636e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2300 -2.89984653e-03</internalNodes>
          <leafValues>-1.14489384e-01 2.61071324e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2301 1.29110366e-02</internalNodes>
          <leafValues>-2.11411808e-02 1.41517416e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2302 -5.92633383e-04</internalNodes>
          <leafValues>4.73495014e-02 -5.80068454e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2303 -4.78459895e-03</internalNodes>
          <leafValues>8.15519318e-02 -3.55066471e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2304 1.01359654e-03</internalNodes>
          <leafValues>-2.46263891e-02 1.12071656e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2305 -4.84606065e-03</internalNodes>
          <leafValues>-1.42399564e-01 1.76294353e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2306 -2.39061993e-02</internalNodes>
          <leafValues>1.45393014e-01 -1.96868274e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2307 -1.45214200e-02</internalNodes>
          <leafValues>-2.27265343e-01 1.19857043e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2308 3.40721780e-03</internalNodes>
          <leafValues>1.57648716e-02 -1.63119674e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2309 -6.44208211e-03</internalNodes>
          <leafValues>-2.26093829e-01 1.02484217e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2310 1.80227018e-03</internalNodes>
          <leafValues>-1.90553535e-02 1.46248072e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2311 3.89616610e-03</internalNodes>
          <leafValues>1.82756707e-02 -1.50146559e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2312 1.38418935e-03</internalNodes>
          <leafValues>-2.17427090e-02 1.23351619e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2313 1.35792838e-03</internalNodes>
          <leafValues>2.18714513e-02 -1.07686937e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2314 5.50263841e-03</internalNodes>
          <leafValues>1.49885584e-02 -1.59374967e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2315 5.22250198e-02</internalNodes>
          <leafValues>7.62644131e-03 -3.01271170e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2316 4.17303666e-03</internalNodes>
          <leafValues>1.70265380e-02 -1.35228857e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2317 2.77228886e-03</internalNodes>
          <leafValues>-1.19115449e-02 2.23285541e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2318 -1.40658976e-03</internalNodes>
          <leafValues>1.31905466e-01 -2.01149397e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2319 -1.03340321e-03</internalNodes>
          <leafValues>1.13760754e-01 -2.43139230e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2320 2.30473261e-02</internalNodes>
          <leafValues>1.46662090e-02 -1.84622079e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2321 1.02014397e-03</internalNodes>
          <leafValues>-2.76633725e-02 9.05629769e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2322 4.13997471e-03</internalNodes>
          <leafValues>1.71820037e-02 -1.56842411e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2323 -5.28574102e-02</internalNodes>
          <leafValues>-2.22980425e-01 1.06237708e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2324 -4.32475191e-03</internalNodes>
          <leafValues>-1.15105890e-01 2.25838348e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2325 -9.82869230e-03</internalNodes>
          <leafValues>-9.52049345e-02 2.59886403e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2326 3.69659625e-03</internalNodes>
          <leafValues>-9.99631956e-02 2.42851619e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2327 8.15103762e-04</internalNodes>
          <leafValues>-4.10240367e-02 5.36984280e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2328 -8.94988049e-03</internalNodes>
          <leafValues>1.11750834e-01 -2.49637868e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2329 -2.99670338e-03</internalNodes>
          <leafValues>7.79603571e-02 -3.41502093e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2330 -1.23874727e-03</internalNodes>
          <leafValues>-1.53100908e-01 1.82625316e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2331 -9.47036897e-04</internalNodes>
          <leafValues>7.29328617e-02 -3.55887450e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2332 5.21128345e-03</internalNodes>
          <leafValues>1.72302499e-02 -1.47452116e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2333 -1.61873363e-03</internalNodes>
          <leafValues>6.10063262e-02 -4.16996144e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2334 -1.43795693e-03</internalNodes>
          <leafValues>5.33401296e-02 -4.64106351e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2335 2.63105780e-02</internalNodes>
          <leafValues>1.58778764e-02 -1.50246218e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2336 -1.56732593e-02</internalNodes>
          <leafValues>-2.35745579e-01 9.92608443e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2337 -8.44515115e-03</internalNodes>
          <leafValues>1.12398878e-01 -2.11625788e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2338 -3.92751535e-05</internalNodes>
          <leafValues>3.69459055e-02 -6.99640587e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2339 -1.26885448e-03</internalNodes>
          <leafValues>5.11246882e-02 -4.74483483e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2340 1.11208274e-03</internalNodes>
          <leafValues>-2.88771112e-02 8.66588950e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2341 -4.43557801e-04</internalNodes>
          <leafValues>-9.45070609e-02 2.64053587e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2342 -3.60567644e-02</internalNodes>
          <leafValues>1.42421052e-01 -1.96686536e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2343 7.84031674e-03</internalNodes>
          <leafValues>1.36291180e-02 -1.69699237e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2344 5.87504953e-02</internalNodes>
          <leafValues>6.37874892e-03 -3.52624655e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2345 1.93182728e-03</internalNodes>
          <leafValues>2.69756839e-02 -9.10312682e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2346 -1.22140651e-03</internalNodes>
          <leafValues>5.08082807e-02 -4.63148952e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2347 6.61187246e-03</internalNodes>
          <leafValues>1.45722674e-02 -1.72713220e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2348 2.19987030e-03</internalNodes>
          <leafValues>-8.36607739e-02 3.16943564e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2349 5.17191086e-03</internalNodes>
          <leafValues>-1.42735420e-02 1.59307241e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2350 -7.27030821e-03</internalNodes>
          <leafValues>-2.15629101e-01 1.13780573e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2351 1.68745574e-02</internalNodes>
          <leafValues>-1.00528020e-02 2.22553357e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2352 2.22386010e-02</internalNodes>
          <leafValues>1.29942801e-02 -1.90428227e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2353 5.87429665e-03</internalNodes>
          <leafValues>2.42347028e-02 -9.25989822e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2354 2.13645096e-03</internalNodes>
          <leafValues>-5.12017608e-02 5.18644936e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2355 -1.29495859e-02</internalNodes>
          <leafValues>-9.02757198e-02 2.57591885e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2356 1.27438568e-02</internalNodes>
          <leafValues>-1.57667603e-02 1.47448242e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2357 -2.25470355e-03</internalNodes>
          <leafValues>1.58246234e-01 -1.36997132e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2358 -1.89813092e-01</internalNodes>
          <leafValues>6.36758357e-02 -3.79774719e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2359 -1.42849442e-02</internalNodes>
          <leafValues>7.71938562e-02 -3.43427286e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2360 -6.04136847e-04</internalNodes>
          <leafValues>-9.75768194e-02 2.42004804e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2361 -9.05405357e-03</internalNodes>
          <leafValues>1.48593277e-01 -1.67389642e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2362 1.62355989e-01</internalNodes>
          <leafValues>-1.43873161e-02 1.53127342e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2363 -4.39834967e-03</internalNodes>
          <leafValues>3.95487025e-02 -5.66654876e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2364 1.15413843e-02</internalNodes>
          <leafValues>5.54576796e-03 -4.27199990e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2365 4.31251246e-03</internalNodes>
          <leafValues>1.33400289e-02 -1.61953717e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2366 3.04988353e-03</internalNodes>
          <leafValues>-2.95050032e-02 9.90863889e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2367 3.03110108e-03</internalNodes>
          <leafValues>-1.73009932e-02 1.38750002e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2368 7.98367243e-03</internalNodes>
          <leafValues>1.80109870e-02 -1.54307052e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2369 6.14830013e-03</internalNodes>
          <leafValues>-1.37292268e-02 1.92616194e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2370 2.14957073e-02</internalNodes>
          <leafValues>2.04078406e-02 -1.17860354e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2371 1.64232589e-03</internalNodes>
          <leafValues>-4.22278084e-02 5.53936660e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2372 6.70638960e-03</internalNodes>
          <leafValues>1.61358118e-02 -1.52065739e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2373 -1.33739773e-03</internalNodes>
          <leafValues>-1.49045601e-01 1.50296045e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2374 2.60176286e-02</internalNodes>
          <leafValues>-2.25802418e-02 9.69584882e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2375 3.11163138e-03</internalNodes>
          <leafValues>1.55216781e-02 -1.47505075e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2376 -2.06346530e-03</internalNodes>
          <leafValues>2.75213365e-02 -8.47990289e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2377 -5.83654619e-04</internalNodes>
          <leafValues>4.29663621e-02 -5.56877144e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2378 -1.08676739e-02</internalNodes>
          <leafValues>-2.08903253e-01 1.04731135e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2379 1.23151084e-02</internalNodes>
          <leafValues>3.26965228e-02 -6.03233762e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2380 -1.08102877e-02</internalNodes>
          <leafValues>1.74825922e-01 -1.30055156e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2381 -4.12317365e-02</internalNodes>
          <leafValues>-3.71170819e-01 5.95051935e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2382 4.83009815e-02</internalNodes>
          <leafValues>-1.08682169e-02 2.33201191e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2383 7.07790256e-03</internalNodes>
          <leafValues>1.33043686e-02 -1.72984481e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2384 -2.85697393e-02</internalNodes>
          <leafValues>-2.19231740e-01 1.11246854e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2385 -8.38955678e-03</internalNodes>
          <leafValues>1.47766232e-01 -1.71486195e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2386 -1.77884288e-02</internalNodes>
          <leafValues>1.75210416e-01 -1.43823633e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2387 -3.15184193e-03</internalNodes>
          <leafValues>3.47971283e-02 -6.37221262e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2388 -3.68592376e-03</internalNodes>
          <leafValues>-1.29131407e-01 1.91839170e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2389 1.29680173e-03</internalNodes>
          <leafValues>-1.89912505e-02 1.27177611e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2390 1.08916033e-02</internalNodes>
          <leafValues>1.45747550e-02 -1.50072202e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2391 -4.73937439e-03</internalNodes>
          <leafValues>-1.68978065e-01 1.38904583e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2392 2.71102060e-02</internalNodes>
          <leafValues>-7.92716909e-03 2.44148254e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2393 8.75545898e-04</internalNodes>
          <leafValues>-7.27978721e-02 2.82772146e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2394 -2.37644650e-03</internalNodes>
          <leafValues>4.52203229e-02 -4.86736149e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2395 4.43137251e-03</internalNodes>
          <leafValues>-3.46824527e-02 7.38310888e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2396 -1.70789227e-01</internalNodes>
          <leafValues>-3.95376116e-01 6.38294779e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2397 3.31855984e-03</internalNodes>
          <leafValues>1.99474730e-02 -1.07142925e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2398 -6.06404245e-03</internalNodes>
          <leafValues>-1.80550754e-01 1.20980795e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2399 2.30345363e-03</internalNodes>
          <leafValues>-1.30442269e-02 1.77053943e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2400 4.80127428e-03</internalNodes>
          <leafValues>1.40106063e-02 -1.47501782e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2401 3.70022753e-05</internalNodes>
          <leafValues>-6.27178401e-02 3.84228751e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2402 -1.26982564e-02</internalNodes>
          <leafValues>1.06888652e-01 -2.06211712e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2403 -3.33281537e-03</internalNodes>
          <leafValues>6.30772859e-02 -3.33433338e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2404 -1.06871873e-03</internalNodes>
          <leafValues>8.89293849e-02 -2.24325899e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2405 9.94515605e-03</internalNodes>
          <leafValues>-2.32768618e-02 1.06987290e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2406 -1.88148648e-01</internalNodes>
          <leafValues>-5.09899259e-01 4.64703562e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2407 2.26490572e-03</internalNodes>
          <leafValues>-3.45635004e-02 7.50207976e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2408 1.64841732e-03</internalNodes>
          <leafValues>-3.24853584e-02 6.85107261e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2409 -8.62263609e-03</internalNodes>
          <leafValues>-1.71960816e-01 1.41876256e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2410 1.03538275e-01</internalNodes>
          <leafValues>1.55120054e-02 -1.63468137e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 14 -->
    <_>
      <maxWeakCount>255</maxWeakCount>
      <stageThreshold>-1.33216751e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>0 -1 2411 1.80499461e-02</internalNodes>
          <leafValues>-1.00080363e-01 1.70986086e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2412 3.71309253e-03</internalNodes>
          <leafValues>-1.38219193e-01 9.90847945e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2413 1.63718425e-02</internalNodes>
          <leafValues>-1.28182292e-01 1.04345523e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2414 -1.36127323e-02</internalNodes>
          <leafValues>1.77304283e-01 -6.74842522e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2415 -3.40980813e-02</internalNodes>
          <leafValues>1.30110294e-01 -7.49818161e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2416 6.17691223e-03</internalNodes>
          <leafValues>-6.02281503e-02 1.68247253e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2417 -7.18059996e-03</internalNodes>
          <leafValues>1.70383394e-01 -5.22500351e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2418 -8.71216995e-04</internalNodes>
          <leafValues>6.16194271e-02 -1.45976007e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2419 4.04987857e-03</internalNodes>
          <leafValues>-5.89420721e-02 1.34539455e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2420 5.42951003e-03</internalNodes>
          <leafValues>-3.95025909e-02 1.83504477e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2421 -4.36490625e-02</internalNodes>
          <leafValues>5.93245216e-02 -1.25629276e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2422 -9.45796783e-04</internalNodes>
          <leafValues>8.28334317e-02 -7.41366819e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2423 8.77485727e-04</internalNodes>
          <leafValues>-8.90232101e-02 6.81165680e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2424 8.77660234e-03</internalNodes>
          <leafValues>-5.09120934e-02 1.23789057e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2425 4.26085219e-02</internalNodes>
          <leafValues>2.73665469e-02 -2.16718033e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2426 -6.64448142e-02</internalNodes>
          <leafValues>-2.57595360e-01 1.98549293e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2427 4.30573709e-03</internalNodes>
          <leafValues>-3.95594686e-02 1.42269999e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2428 5.66382799e-03</internalNodes>
          <leafValues>-6.17802851e-02 9.73277241e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2429 -7.15559628e-03</internalNodes>
          <leafValues>-1.72318056e-01 3.21579762e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2430 3.22248740e-03</internalNodes>
          <leafValues>-1.25603348e-01 4.01688367e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2431 5.44869266e-02</internalNodes>
          <leafValues>1.57072470e-02 -2.77403384e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2432 7.23776221e-02</internalNodes>
          <leafValues>1.45382788e-02 -2.71573812e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2433 -2.39605783e-03</internalNodes>
          <leafValues>8.34060982e-02 -6.08996749e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2434 -1.65605992e-02</internalNodes>
          <leafValues>-1.70671225e-01 2.53585931e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2435 2.57621799e-03</internalNodes>
          <leafValues>-3.12104039e-02 1.53360024e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2436 -3.26560512e-02</internalNodes>
          <leafValues>-2.44325638e-01 1.91391669e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2437 -3.24098323e-03</internalNodes>
          <leafValues>1.08662128e-01 -4.17150110e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2438 -2.32831598e-03</internalNodes>
          <leafValues>5.68565652e-02 -8.26923847e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2439 -3.92275393e-01</internalNodes>
          <leafValues>1.85473278e-01 -2.34389137e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2440 2.57506780e-03</internalNodes>
          <leafValues>-8.09805319e-02 4.98616435e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2441 -1.53122121e-03</internalNodes>
          <leafValues>6.46067336e-02 -7.10822195e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2442 -1.36768841e-03</internalNodes>
          <leafValues>-1.48003846e-01 3.02387085e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2443 9.96730407e-04</internalNodes>
          <leafValues>-7.97796398e-02 5.29817902e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2444 -7.75045762e-03</internalNodes>
          <leafValues>1.56670764e-01 -2.48052385e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2445 -1.80420727e-02</internalNodes>
          <leafValues>-2.11105198e-01 1.84708349e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2446 8.83388519e-02</internalNodes>
          <leafValues>1.47774778e-02 -2.38134891e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2447 -1.61444116e-03</internalNodes>
          <leafValues>-1.49626628e-01 2.60508247e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2448 -4.46036429e-05</internalNodes>
          <leafValues>4.31407467e-02 -1.01026788e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2449 4.04905993e-03</internalNodes>
          <leafValues>-3.35431620e-02 1.22409970e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2450 2.62661633e-04</internalNodes>
          <leafValues>-1.88738182e-01 2.17172001e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2451 -5.05098514e-03</internalNodes>
          <leafValues>-2.14478269e-01 1.61651205e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2452 -1.78552628e-03</internalNodes>
          <leafValues>-1.14825472e-01 2.90114172e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2453 1.45475734e-02</internalNodes>
          <leafValues>2.10980009e-02 -2.26384014e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2454 1.94761949e-03</internalNodes>
          <leafValues>-3.85475084e-02 9.61249620e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2455 1.54272430e-02</internalNodes>
          <leafValues>1.81661509e-02 -2.04712316e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2456 1.28282909e-03</internalNodes>
          <leafValues>2.33558826e-02 -1.46388054e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2457 6.83301268e-03</internalNodes>
          <leafValues>-3.16818431e-02 1.20040014e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2458 4.58039269e-02</internalNodes>
          <leafValues>1.33984266e-02 -3.09504628e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2459 -8.32005963e-03</internalNodes>
          <leafValues>1.22304454e-01 -2.95440424e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2460 -8.96772556e-03</internalNodes>
          <leafValues>1.27777413e-01 -3.31049040e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2461 -3.87314782e-02</internalNodes>
          <leafValues>-2.10317165e-01 2.00919900e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2462 -4.33254335e-03</internalNodes>
          <leafValues>1.15843169e-01 -3.42063680e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2463 6.65154774e-03</internalNodes>
          <leafValues>1.76618081e-02 -2.44282365e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2464 -2.80261179e-03</internalNodes>
          <leafValues>6.86186180e-02 -5.43842167e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2465 5.93089685e-03</internalNodes>
          <leafValues>1.54539235e-02 -2.92865276e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2466 -2.72509456e-03</internalNodes>
          <leafValues>-1.84846148e-01 1.86384320e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2467 5.29261976e-02</internalNodes>
          <leafValues>1.10683935e-02 -2.84694076e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2468 3.11955996e-03</internalNodes>
          <leafValues>-8.75757560e-02 4.22791801e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2469 3.72087248e-02</internalNodes>
          <leafValues>1.28739234e-02 -2.56767541e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2470 3.98199912e-03</internalNodes>
          <leafValues>-2.56852154e-02 1.44663662e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2471 5.73524740e-03</internalNodes>
          <leafValues>1.38776032e-02 -2.32620642e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2472 -5.68293408e-03</internalNodes>
          <leafValues>2.52178367e-02 -1.31652474e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2473 -1.07253436e-02</internalNodes>
          <leafValues>6.77581877e-02 -4.66446429e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2474 -3.61037976e-03</internalNodes>
          <leafValues>1.04381293e-01 -3.24985459e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2475 -6.31497987e-03</internalNodes>
          <leafValues>-2.52693444e-01 1.43878432e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2476 -3.04586836e-04</internalNodes>
          <leafValues>4.69530411e-02 -7.13528842e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2477 2.56587714e-02</internalNodes>
          <leafValues>-1.82923898e-02 1.99048236e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2478 5.37799112e-03</internalNodes>
          <leafValues>-2.29715779e-02 1.55628234e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2479 1.98419392e-03</internalNodes>
          <leafValues>1.91149171e-02 -1.77545547e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2480 2.83440109e-03</internalNodes>
          <leafValues>1.16193518e-02 -2.48500094e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2481 -2.34323507e-03</internalNodes>
          <leafValues>1.11809507e-01 -3.32333185e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2482 -1.95985241e-03</internalNodes>
          <leafValues>9.59187597e-02 -4.24441807e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2483 -2.65846844e-03</internalNodes>
          <leafValues>7.25114197e-02 -4.55324836e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2484 -1.74848898e-03</internalNodes>
          <leafValues>-1.39903679e-01 2.25122496e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2485 -2.67521571e-03</internalNodes>
          <leafValues>-1.35584682e-01 2.52218582e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2486 -5.48486132e-03</internalNodes>
          <leafValues>9.73312408e-02 -3.62391099e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2487 -2.97931973e-02</internalNodes>
          <leafValues>-1.43833280e-01 2.31864564e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2488 4.41958522e-03</internalNodes>
          <leafValues>-8.84498581e-02 3.62969153e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2489 -1.38006022e-03</internalNodes>
          <leafValues>8.47678706e-02 -4.08535041e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2490 4.89287265e-03</internalNodes>
          <leafValues>-1.69826582e-01 1.89601220e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2491 -5.18570235e-03</internalNodes>
          <leafValues>6.58693090e-02 -5.28828166e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2492 1.90002145e-03</internalNodes>
          <leafValues>-4.65832353e-02 6.95577413e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2493 -1.30394831e-01</internalNodes>
          <leafValues>-3.05241168e-01 1.01618022e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2494 -1.03372661e-02</internalNodes>
          <leafValues>-1.77383706e-01 1.57811064e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2495 -7.30636413e-04</internalNodes>
          <leafValues>-1.05480351e-01 3.03847957e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2496 -2.74618976e-02</internalNodes>
          <leafValues>-1.74368694e-01 1.83402039e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2497 -1.26975321e-03</internalNodes>
          <leafValues>6.39348030e-02 -6.94972947e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2498 2.02840362e-02</internalNodes>
          <leafValues>-2.33890787e-02 1.48599312e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2499 -5.71293011e-03</internalNodes>
          <leafValues>1.37194321e-01 -2.11791396e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2500 -5.10672573e-03</internalNodes>
          <leafValues>-1.69356257e-01 1.92258786e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2501 -4.11085114e-02</internalNodes>
          <leafValues>1.99962884e-01 -1.48547348e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2502 3.30727501e-03</internalNodes>
          <leafValues>-3.23006995e-02 9.08931717e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2503 4.06755414e-03</internalNodes>
          <leafValues>1.60131957e-02 -2.20177576e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2504 1.88752310e-03</internalNodes>
          <leafValues>-3.50746252e-02 8.33646134e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2505 -7.71970488e-03</internalNodes>
          <leafValues>-2.80502588e-01 1.04535371e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2506 5.99254854e-05</internalNodes>
          <leafValues>-6.36260733e-02 5.53858764e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2507 -1.47714140e-02</internalNodes>
          <leafValues>-2.74350703e-01 1.21611999e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2508 1.19632366e-03</internalNodes>
          <leafValues>-3.14316787e-02 9.67924520e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2509 -3.00694653e-03</internalNodes>
          <leafValues>-1.79030016e-01 1.61030646e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2510 -9.34123527e-04</internalNodes>
          <leafValues>9.38104913e-02 -3.21220495e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2511 -4.54370677e-03</internalNodes>
          <leafValues>-2.42803276e-01 1.25867315e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2512 3.24599585e-03</internalNodes>
          <leafValues>1.92111265e-02 -1.54063389e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2513 -9.43505147e-04</internalNodes>
          <leafValues>1.08953111e-01 -2.92531978e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2514 2.38240473e-02</internalNodes>
          <leafValues>2.06578821e-02 -1.59440249e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2515 9.36185475e-04</internalNodes>
          <leafValues>-3.37330252e-02 9.01312381e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2516 5.00291400e-02</internalNodes>
          <leafValues>-2.33998504e-02 1.19005933e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2517 1.84024051e-02</internalNodes>
          <leafValues>-2.02980880e-02 1.41837642e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2518 -1.25429931e-03</internalNodes>
          <leafValues>9.57729891e-02 -3.42772454e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2519 -7.81910866e-03</internalNodes>
          <leafValues>-1.94872335e-01 1.47995390e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2520 -9.09101334e-04</internalNodes>
          <leafValues>-1.25241324e-01 2.17007846e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2521 1.63800679e-02</internalNodes>
          <leafValues>1.14132371e-02 -2.48757184e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2522 -1.98922772e-03</internalNodes>
          <leafValues>-1.65036514e-01 1.93170849e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2523 1.41480064e-03</internalNodes>
          <leafValues>2.94081364e-02 -9.18951407e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2524 -2.34973151e-03</internalNodes>
          <leafValues>5.79245538e-02 -6.06482364e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2525 4.58852760e-03</internalNodes>
          <leafValues>-2.95058861e-02 1.11335702e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2526 -1.17854250e-03</internalNodes>
          <leafValues>1.21339932e-01 -2.36452743e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2527 -1.77074410e-03</internalNodes>
          <leafValues>9.16915834e-02 -3.11836842e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2528 -3.05913296e-03</internalNodes>
          <leafValues>-2.63391048e-01 1.05612045e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2529 6.51731621e-03</internalNodes>
          <leafValues>9.88472719e-03 -2.94376314e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2530 -2.22795084e-03</internalNodes>
          <leafValues>8.99668932e-02 -3.35491151e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2531 2.63761263e-03</internalNodes>
          <leafValues>1.98621787e-02 -1.54136658e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2532 -1.16175991e-02</internalNodes>
          <leafValues>-2.74353564e-01 9.74401459e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2533 -1.24486233e-03</internalNodes>
          <leafValues>4.77655977e-02 -5.91303632e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2534 5.33217341e-02</internalNodes>
          <leafValues>-1.27756177e-02 2.26491556e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2535 -2.35788245e-03</internalNodes>
          <leafValues>9.29730460e-02 -2.97307968e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2536 1.21960370e-03</internalNodes>
          <leafValues>-3.34600806e-02 8.63653272e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2537 -1.84751675e-02</internalNodes>
          <leafValues>-3.80445570e-01 7.94061832e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2538 7.29353167e-03</internalNodes>
          <leafValues>2.04949584e-02 -1.47153452e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2539 1.59231026e-03</internalNodes>
          <leafValues>-2.31840611e-02 1.38491184e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2540 -1.05400169e-02</internalNodes>
          <leafValues>1.08818948e-01 -2.82468367e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2541 -2.02564453e-03</internalNodes>
          <leafValues>3.40046994e-02 -1.06126145e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2542 5.01707904e-02</internalNodes>
          <leafValues>-1.32275401e-02 2.10320503e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2543 -4.61562217e-04</internalNodes>
          <leafValues>4.13762741e-02 -6.73396066e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2544 -5.14098518e-02</internalNodes>
          <leafValues>1.52764529e-01 -1.84644461e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2545 -6.78292066e-02</internalNodes>
          <leafValues>-4.13823664e-01 7.06802309e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2546 6.23962237e-03</internalNodes>
          <leafValues>-2.66175494e-02 1.12441204e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2547 8.47171410e-04</internalNodes>
          <leafValues>-5.24202138e-02 5.17351851e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2548 7.23033864e-03</internalNodes>
          <leafValues>-2.06859652e-02 1.45631060e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2549 2.31846562e-03</internalNodes>
          <leafValues>1.89930536e-02 -1.56036288e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2550 7.77524244e-03</internalNodes>
          <leafValues>2.07251664e-02 -1.17889486e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2551 -4.98069730e-03</internalNodes>
          <leafValues>-2.45949373e-01 1.27580995e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2552 -8.25111475e-03</internalNodes>
          <leafValues>1.10379890e-01 -2.70874351e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2553 -5.23315184e-03</internalNodes>
          <leafValues>-1.46827579e-01 2.02320591e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2554 3.63358413e-03</internalNodes>
          <leafValues>-4.26406711e-02 6.24913611e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2555 -1.04850193e-03</internalNodes>
          <leafValues>1.12324901e-01 -2.69383304e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2556 -2.76203118e-02</internalNodes>
          <leafValues>-2.21823052e-01 1.26897208e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2557 5.83363883e-03</internalNodes>
          <leafValues>9.50020645e-03 -2.67571718e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2558 -5.17740240e-03</internalNodes>
          <leafValues>2.01902017e-01 -1.34465881e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2559 1.33744404e-02</internalNodes>
          <leafValues>9.23787989e-03 -2.76526868e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2560 -2.91011715e-03</internalNodes>
          <leafValues>-1.68766722e-01 1.54362833e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2561 7.98962661e-04</internalNodes>
          <leafValues>2.16368344e-02 -1.09216109e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2562 -2.40851119e-02</internalNodes>
          <leafValues>1.53861076e-01 -1.68525781e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2563 -7.65284430e-03</internalNodes>
          <leafValues>2.51777321e-01 -9.42826271e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2564 -3.39700631e-03</internalNodes>
          <leafValues>-1.41973272e-01 2.03372799e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2565 -8.69669137e-04</internalNodes>
          <leafValues>7.12270215e-02 -3.61494422e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2566 3.99193633e-03</internalNodes>
          <leafValues>-2.28519458e-02 1.06300078e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2567 2.75861146e-03</internalNodes>
          <leafValues>-7.40580484e-02 3.29340436e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2568 2.85487599e-03</internalNodes>
          <leafValues>-4.32850569e-02 6.05769008e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2569 4.77210665e-03</internalNodes>
          <leafValues>1.51483677e-02 -1.66186884e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2570 -3.10673006e-03</internalNodes>
          <leafValues>-1.32691383e-01 2.41138749e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2571 -3.78890894e-04</internalNodes>
          <leafValues>6.93192631e-02 -4.23946343e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2572 -2.53613796e-02</internalNodes>
          <leafValues>1.16460927e-01 -2.38214582e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2573 -1.54375960e-03</internalNodes>
          <leafValues>-1.12876669e-01 2.66802106e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2574 1.30666723e-03</internalNodes>
          <leafValues>3.49413939e-02 -7.61952773e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2575 -4.15691966e-03</internalNodes>
          <leafValues>5.01546897e-02 -5.12940250e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2576 3.45467683e-03</internalNodes>
          <leafValues>1.86689291e-02 -1.28407791e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2577 -1.84011161e-02</internalNodes>
          <leafValues>-1.15507677e-01 2.22506020e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2578 -1.65134366e-03</internalNodes>
          <leafValues>7.83928111e-02 -3.44195664e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2579 -2.44909730e-02</internalNodes>
          <leafValues>-1.56762049e-01 1.48200793e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2580 3.40837962e-03</internalNodes>
          <leafValues>-2.32557170e-02 1.21362217e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2581 2.93915212e-01</internalNodes>
          <leafValues>-2.07650084e-02 1.31793022e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2582 2.10975967e-02</internalNodes>
          <leafValues>-1.26521690e-02 1.99708402e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2583 5.59990015e-03</internalNodes>
          <leafValues>1.69709045e-02 -1.62090853e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2584 6.00292254e-03</internalNodes>
          <leafValues>2.70592757e-02 -1.02432117e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2585 5.71628474e-02</internalNodes>
          <leafValues>1.32157514e-02 -1.79143339e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2586 4.01440542e-03</internalNodes>
          <leafValues>-6.66910112e-02 3.49714793e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2587 2.74386117e-03</internalNodes>
          <leafValues>-3.88160609e-02 7.08585158e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2588 -1.33956689e-03</internalNodes>
          <leafValues>1.10968813e-01 -2.33000312e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2589 -1.19752903e-02</internalNodes>
          <leafValues>-3.10475230e-01 9.04332753e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2590 2.10709739e-02</internalNodes>
          <leafValues>1.72791444e-02 -1.56383410e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2591 9.22106090e-04</internalNodes>
          <leafValues>-2.38332469e-02 1.05278000e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2592 1.65652484e-01</internalNodes>
          <leafValues>1.12438314e-02 -2.01959610e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2593 5.06765805e-02</internalNodes>
          <leafValues>-1.71163194e-02 1.66831642e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2594 3.72135863e-02</internalNodes>
          <leafValues>-1.82359945e-02 1.35915861e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2595 -3.13604414e-03</internalNodes>
          <leafValues>1.21564969e-01 -2.08012313e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2596 -4.49956246e-02</internalNodes>
          <leafValues>-5.26431262e-01 5.11715375e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2597 -7.22720381e-03</internalNodes>
          <leafValues>-1.70227319e-01 1.44096101e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2598 -7.13289296e-03</internalNodes>
          <leafValues>7.10645169e-02 -3.56671810e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2599 9.35973227e-03</internalNodes>
          <leafValues>2.09824052e-02 -9.83527899e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2600 7.49344379e-03</internalNodes>
          <leafValues>1.61661822e-02 -1.70825869e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2601 -4.84747346e-03</internalNodes>
          <leafValues>-2.40941972e-01 1.10385558e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2602 -1.19672328e-01</internalNodes>
          <leafValues>-1.23093516e-01 1.89820901e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2603 -2.29112175e-03</internalNodes>
          <leafValues>5.90479895e-02 -4.14554998e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2604 4.06061299e-04</internalNodes>
          <leafValues>-3.97031792e-02 5.53294122e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2605 -5.04868245e-03</internalNodes>
          <leafValues>-2.03462765e-01 1.28662679e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2606 -1.48522500e-02</internalNodes>
          <leafValues>8.60194117e-02 -2.46547200e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2607 -6.47852290e-03</internalNodes>
          <leafValues>-9.68873873e-02 2.55983602e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2608 1.64646865e-03</internalNodes>
          <leafValues>-1.73569191e-02 1.35888711e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2609 2.23867502e-03</internalNodes>
          <leafValues>1.91597324e-02 -1.38430804e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2610 2.31529074e-03</internalNodes>
          <leafValues>-3.62848341e-02 6.70709386e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2611 -6.50483090e-03</internalNodes>
          <leafValues>3.42668705e-02 -7.61984661e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2612 -4.24038470e-02</internalNodes>
          <leafValues>-1.48731619e-01 1.80705134e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2613 -2.03418289e-03</internalNodes>
          <leafValues>-1.25966400e-01 1.94685347e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2614 9.53481183e-04</internalNodes>
          <leafValues>-3.77897024e-02 7.27410018e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2615 5.93085866e-03</internalNodes>
          <leafValues>-3.03746108e-02 8.98359716e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2616 5.26728109e-03</internalNodes>
          <leafValues>2.11522430e-02 -1.20114200e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2617 -9.85258073e-03</internalNodes>
          <leafValues>8.74429792e-02 -2.82882415e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2618 -2.44109146e-03</internalNodes>
          <leafValues>-1.08121134e-01 1.96617134e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2619 -1.94535428e-03</internalNodes>
          <leafValues>-9.18769836e-02 2.93314941e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2620 9.01730382e-04</internalNodes>
          <leafValues>-3.26713994e-02 7.99314529e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2621 -7.09305555e-02</internalNodes>
          <leafValues>1.89583302e-01 -1.27053587e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2622 -1.06815666e-01</internalNodes>
          <leafValues>-3.09192717e-01 7.67199788e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2623 -4.79346979e-03</internalNodes>
          <leafValues>3.96432504e-02 -5.61868399e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2624 -1.91810122e-03</internalNodes>
          <leafValues>4.24796902e-02 -5.66042103e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2625 -1.14462525e-03</internalNodes>
          <leafValues>8.40824991e-02 -2.86949705e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2626 1.13075145e-03</internalNodes>
          <leafValues>2.33153906e-02 -9.08054188e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2627 2.43765721e-03</internalNodes>
          <leafValues>1.87523793e-02 -1.45863175e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2628 1.17752282e-03</internalNodes>
          <leafValues>-1.55642793e-01 1.78764183e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2629 -1.81850083e-02</internalNodes>
          <leafValues>1.24356508e-01 -1.94926709e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2630 -1.08149193e-01</internalNodes>
          <leafValues>-1.24421880e-01 2.02801209e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2631 -1.58142839e-02</internalNodes>
          <leafValues>-2.59160429e-01 9.54787992e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2632 8.07059258e-02</internalNodes>
          <leafValues>1.27694765e-02 -1.67864174e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2633 -2.56959349e-03</internalNodes>
          <leafValues>-1.72189012e-01 1.45898517e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2634 3.92071437e-03</internalNodes>
          <leafValues>2.12596059e-02 -1.12086043e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2635 2.19030888e-03</internalNodes>
          <leafValues>-2.05813982e-02 1.00036375e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2636 -2.56037200e-03</internalNodes>
          <leafValues>6.06436282e-02 -3.46199758e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2637 -2.34956271e-03</internalNodes>
          <leafValues>1.76261440e-01 -1.26576824e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2638 -4.97715920e-03</internalNodes>
          <leafValues>7.51396045e-02 -2.71468423e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2639 -1.21549526e-02</internalNodes>
          <leafValues>-3.44360948e-01 5.82675077e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2640 2.82271462e-03</internalNodes>
          <leafValues>-9.25823376e-02 2.30747759e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2641 2.95086671e-03</internalNodes>
          <leafValues>1.91804096e-02 -1.13543183e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2642 -1.39841274e-03</internalNodes>
          <leafValues>5.54568395e-02 -4.36984897e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2643 2.78332911e-04</internalNodes>
          <leafValues>-5.77602237e-02 4.91893850e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2644 -2.40095351e-02</internalNodes>
          <leafValues>1.11134581e-01 -2.35473979e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2645 8.50157626e-03</internalNodes>
          <leafValues>1.68825779e-02 -1.23213977e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2646 -1.57647009e-03</internalNodes>
          <leafValues>4.46305163e-02 -6.24317341e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2647 8.71376600e-03</internalNodes>
          <leafValues>1.09711392e-02 -2.02936068e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2648 4.14043665e-02</internalNodes>
          <leafValues>-1.23898350e-02 1.92406818e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2649 -1.11599592e-03</internalNodes>
          <leafValues>-1.17423087e-01 2.45675724e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2650 7.06802960e-03</internalNodes>
          <leafValues>-1.00943372e-02 2.12411791e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2651 6.94204541e-03</internalNodes>
          <leafValues>-1.66965928e-02 1.29325017e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2652 7.74325430e-03</internalNodes>
          <leafValues>2.06035413e-02 -1.01589501e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2653 1.52856880e-03</internalNodes>
          <leafValues>-1.78374983e-02 1.18958756e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2654 -1.20354840e-03</internalNodes>
          <leafValues>9.80514213e-02 -2.11268608e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2655 -6.63703028e-03</internalNodes>
          <leafValues>-1.93408564e-01 1.13282353e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2656 3.71900480e-03</internalNodes>
          <leafValues>1.91200562e-02 -1.18599594e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2657 -1.16768270e-03</internalNodes>
          <leafValues>9.87963825e-02 -2.36143619e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2658 5.07854205e-03</internalNodes>
          <leafValues>1.70046967e-02 -1.43470928e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2659 8.93859491e-02</internalNodes>
          <leafValues>4.77812672e-03 -4.53621179e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2660 -3.72200739e-05</internalNodes>
          <leafValues>3.17907706e-02 -6.85043409e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2661 3.55778588e-03</internalNodes>
          <leafValues>1.29303448e-02 -1.69666514e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2662 -3.32482602e-03</internalNodes>
          <leafValues>1.07288145e-01 -2.03773975e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2663 -9.22596678e-02</internalNodes>
          <leafValues>-2.09242210e-01 1.02301128e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2664 1.63893192e-03</internalNodes>
          <leafValues>-2.17891764e-02 1.21111609e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2665 5.80070121e-03</internalNodes>
          <leafValues>1.42044555e-02 -1.43238693e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 15 -->
    <_>
      <maxWeakCount>255</maxWeakCount>
      <stageThreshold>-1.31145310e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>0 -1 2666 1.43366069e-01</internalNodes>
          <leafValues>-6.97720349e-02 2.23154306e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2667 2.94733122e-02</internalNodes>
          <leafValues>-1.20224923e-01 1.33090645e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2668 3.43447626e-02</internalNodes>
          <leafValues>-1.70360729e-01 7.80169219e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2669 -2.40039937e-02</internalNodes>
          <leafValues>2.79207766e-01 -4.34542000e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2670 -4.08698106e-03</internalNodes>
          <leafValues>2.19911441e-01 -4.29636985e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2671 4.25011478e-03</internalNodes>
          <leafValues>-7.39840642e-02 1.23888634e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2672 9.25776083e-03</internalNodes>
          <leafValues>-8.06406662e-02 1.08045593e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2673 -1.38210179e-02</internalNodes>
          <leafValues>1.67468086e-01 -5.07563390e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2674 6.04164321e-03</internalNodes>
          <leafValues>-1.27436504e-01 5.86920865e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2675 -8.17318633e-03</internalNodes>
          <leafValues>1.84632421e-01 -3.57420072e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2676 -1.02926902e-02</internalNodes>
          <leafValues>1.50071859e-01 -4.53261696e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2677 -1.84619725e-02</internalNodes>
          <leafValues>2.37777188e-01 -2.51784939e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2678 6.83104387e-04</internalNodes>
          <leafValues>-6.58556074e-02 9.31019783e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2679 -1.92277413e-03</internalNodes>
          <leafValues>3.80922481e-02 -1.33392483e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2680 -1.30318245e-03</internalNodes>
          <leafValues>1.08832769e-01 -5.41243777e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2681 -3.06967937e-04</internalNodes>
          <leafValues>4.49531563e-02 -1.22035399e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2682 2.10923189e-03</internalNodes>
          <leafValues>-7.40190744e-02 7.61833116e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2683 -6.06249180e-03</internalNodes>
          <leafValues>-1.58085912e-01 3.22739780e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2684 -2.07795836e-02</internalNodes>
          <leafValues>7.73308575e-02 -5.88739142e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2685 -1.28900888e-03</internalNodes>
          <leafValues>1.10927239e-01 -4.49793786e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2686 6.20141719e-03</internalNodes>
          <leafValues>2.69287769e-02 -1.62575036e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2687 -9.75806324e-04</internalNodes>
          <leafValues>5.25069870e-02 -8.98673087e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2688 -7.57392347e-02</internalNodes>
          <leafValues>-2.05680877e-01 1.98728293e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2689 1.75921887e-03</internalNodes>
          <leafValues>2.50823479e-02 -1.64828360e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2690 5.88993449e-03</internalNodes>
          <leafValues>-1.81095257e-01 2.30452344e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2691 -8.65615532e-03</internalNodes>
          <leafValues>1.28335401e-01 -3.36829759e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2692 4.26024348e-02</internalNodes>
          <leafValues>2.09010951e-02 -2.22369939e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2693 -2.58673951e-02</internalNodes>
          <leafValues>-2.05651194e-01 2.21536681e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2694 4.46672726e-04</internalNodes>
          <leafValues>-7.01188818e-02 5.33667468e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2695 -1.29599661e-01</internalNodes>
          <leafValues>-1.99283123e-01 1.97889302e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2696 1.13075518e-03</internalNodes>
          <leafValues>3.04942001e-02 -1.35136917e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2697 -5.33546973e-03</internalNodes>
          <leafValues>1.42496929e-01 -2.98594274e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2698 -5.04741119e-03</internalNodes>
          <leafValues>-1.87131807e-01 2.09437236e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2699 -3.12232971e-02</internalNodes>
          <leafValues>-1.52077362e-01 2.56868303e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2700 -3.38992663e-03</internalNodes>
          <leafValues>1.48060635e-01 -2.96600759e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2701 -3.40522453e-02</internalNodes>
          <leafValues>-1.66861638e-01 2.32753474e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2702 6.10053306e-04</internalNodes>
          <leafValues>-6.00006357e-02 7.76761398e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2703 -4.64120507e-03</internalNodes>
          <leafValues>-1.98859006e-01 1.90521646e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2704 1.45184156e-03</internalNodes>
          <leafValues>-3.68090868e-02 1.03692025e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2705 -7.97533058e-03</internalNodes>
          <leafValues>-1.63052946e-01 2.32207868e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2706 1.42929293e-02</internalNodes>
          <leafValues>1.99866481e-02 -1.77226678e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2707 1.18678138e-02</internalNodes>
          <leafValues>-3.78869250e-02 9.95488763e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2708 -3.83771807e-02</internalNodes>
          <leafValues>1.91325739e-01 -1.91859119e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2709 3.68928607e-03</internalNodes>
          <leafValues>-5.15892766e-02 7.67294541e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2710 -7.70296156e-03</internalNodes>
          <leafValues>-2.06945688e-01 1.85608193e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2711 -4.04781755e-03</internalNodes>
          <leafValues>8.89015868e-02 -4.49783951e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2712 -1.12511050e-02</internalNodes>
          <leafValues>-2.36689836e-01 1.46675073e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2713 4.32339720e-02</internalNodes>
          <leafValues>-2.24753823e-02 1.66766301e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2714 -1.11301441e-03</internalNodes>
          <leafValues>6.12566322e-02 -7.70557746e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2715 6.50512706e-03</internalNodes>
          <leafValues>1.65051259e-02 -2.24500895e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2716 5.80247119e-03</internalNodes>
          <leafValues>-2.69002542e-02 1.27702117e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2717 1.68605410e-02</internalNodes>
          <leafValues>1.68351270e-02 -2.11456463e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2718 -6.77645113e-03</internalNodes>
          <leafValues>-2.36543179e-01 1.56531893e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2719 1.97333330e-03</internalNodes>
          <leafValues>-3.87694612e-02 1.19973786e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2720 -7.14284740e-03</internalNodes>
          <leafValues>1.64851561e-01 -2.10801121e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2721 -1.31062092e-03</internalNodes>
          <leafValues>4.90196906e-02 -6.95266202e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2722 1.00220844e-01</internalNodes>
          <leafValues>-2.18386166e-02 1.71159834e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2723 -6.26053195e-03</internalNodes>
          <leafValues>-3.13935965e-01 1.17553324e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2724 4.00045887e-04</internalNodes>
          <leafValues>-8.66073668e-02 4.04191613e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2725 6.69770967e-03</internalNodes>
          <leafValues>2.93218456e-02 -1.31214648e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2726 8.88882205e-03</internalNodes>
          <leafValues>2.29053237e-02 -1.60184577e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2727 1.18171726e-03</internalNodes>
          <leafValues>4.15810123e-02 -8.33061635e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2728 -1.63198239e-03</internalNodes>
          <leafValues>-1.24468207e-01 2.66443938e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2729 1.62983977e-03</internalNodes>
          <leafValues>-4.12602089e-02 9.01341885e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2730 -1.84449251e-03</internalNodes>
          <leafValues>1.14908770e-01 -3.17967273e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2731 6.35701232e-03</internalNodes>
          <leafValues>1.58331655e-02 -2.30013654e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2732 -2.87791528e-03</internalNodes>
          <leafValues>-1.53019100e-01 2.18613148e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2733 -1.30551755e-02</internalNodes>
          <leafValues>1.37086719e-01 -2.54560020e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2734 -1.12740085e-01</internalNodes>
          <leafValues>-1.56331733e-01 2.11827736e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2735 2.86500324e-02</internalNodes>
          <leafValues>-5.58891557e-02 6.55310825e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2736 -1.52981433e-03</internalNodes>
          <leafValues>1.44849747e-01 -2.13658437e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2737 -1.72598194e-03</internalNodes>
          <leafValues>8.87611359e-02 -3.68121564e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2738 -2.64191814e-03</internalNodes>
          <leafValues>-2.01513141e-01 1.71051081e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2739 4.03322838e-03</internalNodes>
          <leafValues>1.36262197e-02 -2.01030344e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2740 8.17997963e-04</internalNodes>
          <leafValues>-6.46454841e-02 5.29940054e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2741 -2.33458430e-02</internalNodes>
          <leafValues>1.38520539e-01 -2.39508972e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2742 1.56131957e-03</internalNodes>
          <leafValues>-2.53208838e-02 1.30577892e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2743 -4.53041866e-03</internalNodes>
          <leafValues>-2.74374068e-01 1.32675143e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2744 -3.77055071e-03</internalNodes>
          <leafValues>-1.70626044e-01 2.04281118e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2745 -5.62720839e-03</internalNodes>
          <leafValues>4.68847342e-02 -6.79235831e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2746 -2.77805212e-03</internalNodes>
          <leafValues>1.08707905e-01 -2.66714618e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2747 2.57356488e-03</internalNodes>
          <leafValues>2.51227450e-02 -1.24791227e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2748 6.33346243e-03</internalNodes>
          <leafValues>1.73761044e-02 -1.87489510e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2749 -4.45890659e-03</internalNodes>
          <leafValues>1.13955863e-01 -3.41971517e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2750 -3.41546908e-02</internalNodes>
          <leafValues>-1.61627635e-01 1.93054322e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2751 1.28821214e-03</internalNodes>
          <leafValues>-3.19240578e-02 1.15151115e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2752 -3.63619290e-02</internalNodes>
          <leafValues>-3.10532033e-01 1.06623154e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2753 -8.12298432e-03</internalNodes>
          <leafValues>1.39557824e-01 -2.22554598e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2754 -2.33527622e-03</internalNodes>
          <leafValues>6.11545667e-02 -4.54292819e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2755 -5.89338411e-03</internalNodes>
          <leafValues>-2.30360582e-01 1.33689595e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2756 1.60581211e-03</internalNodes>
          <leafValues>2.94683501e-02 -1.16714515e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2757 3.66907893e-03</internalNodes>
          <leafValues>1.98613666e-02 -1.62141040e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2758 -2.80524418e-03</internalNodes>
          <leafValues>3.53139117e-02 -1.03178725e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2759 9.37774777e-03</internalNodes>
          <leafValues>2.18397547e-02 -1.42857626e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2760 4.75101098e-02</internalNodes>
          <leafValues>-1.19095482e-02 2.61879236e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2761 -4.09062281e-02</internalNodes>
          <leafValues>-3.54504198e-01 8.26326385e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2762 1.83838315e-03</internalNodes>
          <leafValues>-3.00422441e-02 1.16660647e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2763 8.35003331e-03</internalNodes>
          <leafValues>3.34261879e-02 -8.20921287e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2764 -3.15139862e-03</internalNodes>
          <leafValues>-1.29720464e-01 2.51596961e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2765 1.68251798e-01</internalNodes>
          <leafValues>1.56136742e-02 -2.18756974e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2766 3.93252261e-03</internalNodes>
          <leafValues>1.56877358e-02 -1.79599598e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2767 3.01490147e-02</internalNodes>
          <leafValues>-1.48715666e-02 1.94845930e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2768 2.60736072e-03</internalNodes>
          <leafValues>2.07146462e-02 -1.59637108e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2769 1.49409296e-02</internalNodes>
          <leafValues>-1.55837582e-02 1.98712125e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2770 3.18991020e-03</internalNodes>
          <leafValues>-6.11650720e-02 6.18103445e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2771 6.17023185e-03</internalNodes>
          <leafValues>-4.39559110e-02 7.02170804e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2772 -2.39343010e-02</internalNodes>
          <leafValues>9.37740207e-02 -3.19806039e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2773 3.56391538e-03</internalNodes>
          <leafValues>1.82609428e-02 -1.55037954e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2774 -1.42368348e-03</internalNodes>
          <leafValues>8.04978311e-02 -3.96492742e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2775 -2.15843949e-03</internalNodes>
          <leafValues>9.65412855e-02 -3.75265852e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2776 -7.12240208e-03</internalNodes>
          <leafValues>1.17173627e-01 -2.63015572e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2777 -6.14301418e-04</internalNodes>
          <leafValues>5.21617197e-02 -9.08180103e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2778 2.32128948e-02</internalNodes>
          <leafValues>1.16811581e-02 -2.70916641e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2779 4.61308379e-03</internalNodes>
          <leafValues>-5.82952723e-02 5.34018315e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2780 -2.85875006e-03</internalNodes>
          <leafValues>8.78737643e-02 -4.26483974e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2781 -6.90189051e-03</internalNodes>
          <leafValues>-2.62532145e-01 1.17205512e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2782 1.77380163e-03</internalNodes>
          <leafValues>2.35130098e-02 -1.21047892e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2783 -1.13989562e-02</internalNodes>
          <leafValues>-2.78058678e-01 1.06004840e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2784 -7.69928396e-02</internalNodes>
          <leafValues>1.11534812e-01 -3.12938727e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2785 1.08025130e-03</internalNodes>
          <leafValues>-3.38792875e-02 9.07628685e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2786 4.85504279e-03</internalNodes>
          <leafValues>-2.99908556e-02 9.89132077e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2787 -8.29973957e-04</internalNodes>
          <leafValues>8.04022402e-02 -4.03821170e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2788 -3.01379291e-03</internalNodes>
          <leafValues>-1.35295197e-01 2.43400503e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2789 4.86823404e-03</internalNodes>
          <leafValues>1.25887403e-02 -2.50426590e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2790 2.01762142e-03</internalNodes>
          <leafValues>-2.29315627e-02 1.37699082e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2791 2.45357351e-03</internalNodes>
          <leafValues>-3.07246242e-02 1.03942804e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2792 1.78073272e-02</internalNodes>
          <leafValues>1.34781003e-02 -2.15420842e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2793 8.45558243e-04</internalNodes>
          <leafValues>-1.82753488e-01 1.88848283e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2794 5.08735739e-02</internalNodes>
          <leafValues>-1.57468002e-02 2.14887872e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2795 5.63022494e-03</internalNodes>
          <leafValues>2.39106528e-02 -1.23339966e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2796 -2.42632674e-03</internalNodes>
          <leafValues>7.04776347e-02 -4.12909202e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2797 7.99279660e-03</internalNodes>
          <leafValues>1.19363004e-02 -2.15606660e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2798 -6.95198122e-03</internalNodes>
          <leafValues>4.56705242e-02 -6.49290234e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2799 1.44088157e-02</internalNodes>
          <leafValues>-1.66332498e-02 1.56959519e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2800 -2.29300233e-03</internalNodes>
          <leafValues>5.99263944e-02 -6.87345713e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2801 -7.21637451e-04</internalNodes>
          <leafValues>9.36583430e-02 -2.92389020e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2802 1.79262273e-03</internalNodes>
          <leafValues>-3.61426473e-02 7.73079991e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2803 1.42529644e-02</internalNodes>
          <leafValues>-2.65949573e-02 9.63229313e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2804 1.84458401e-03</internalNodes>
          <leafValues>-2.35165656e-02 1.30031705e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2805 -6.45965058e-03</internalNodes>
          <leafValues>-1.62209332e-01 1.99685451e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2806 -9.35013592e-03</internalNodes>
          <leafValues>6.85051084e-02 -4.47626449e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2807 7.70519022e-03</internalNodes>
          <leafValues>1.51862558e-02 -1.82328224e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2808 1.17590241e-02</internalNodes>
          <leafValues>1.33233266e-02 -1.97941244e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2809 -1.64921153e-02</internalNodes>
          <leafValues>-1.49837643e-01 1.98461954e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2810 7.50632351e-03</internalNodes>
          <leafValues>1.89510584e-02 -1.47698537e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2811 -2.80290414e-02</internalNodes>
          <leafValues>1.74048066e-01 -1.59402248e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2812 -3.63570507e-05</internalNodes>
          <leafValues>4.95291017e-02 -5.58118671e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2813 -2.83244774e-02</internalNodes>
          <leafValues>-1.02116659e-01 2.55076420e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2814 3.54032323e-04</internalNodes>
          <leafValues>-4.84756380e-02 5.32494970e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2815 -1.11193173e-02</internalNodes>
          <leafValues>1.03075467e-01 -2.49579493e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2816 -2.28286218e-02</internalNodes>
          <leafValues>9.90519822e-02 -3.03897057e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2817 -1.44100678e-03</internalNodes>
          <leafValues>1.52987525e-01 -2.31696889e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2818 -5.26261404e-02</internalNodes>
          <leafValues>-2.64859527e-01 1.10656805e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2819 2.40047649e-03</internalNodes>
          <leafValues>1.69141721e-02 -1.56880811e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2820 -3.96854058e-03</internalNodes>
          <leafValues>-1.69015601e-01 1.75916832e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2821 -2.73861852e-03</internalNodes>
          <leafValues>4.80545126e-02 -5.60917519e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2822 -6.71631992e-02</internalNodes>
          <leafValues>-1.89989403e-01 1.43722892e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2823 -8.45720875e-04</internalNodes>
          <leafValues>-1.14721552e-01 2.06093211e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2824 2.92122480e-03</internalNodes>
          <leafValues>-3.08232717e-02 9.10235718e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2825 -7.27943480e-02</internalNodes>
          <leafValues>-2.28685468e-01 1.02347340e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2826 -9.77471620e-02</internalNodes>
          <leafValues>2.61721373e-01 -1.18464958e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2827 5.95177151e-03</internalNodes>
          <leafValues>1.17373448e-02 -2.33797908e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2828 5.48105594e-03</internalNodes>
          <leafValues>1.89095829e-02 -1.29660204e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2829 -7.37353135e-03</internalNodes>
          <leafValues>-2.22993836e-01 1.19733978e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2830 -3.01219104e-03</internalNodes>
          <leafValues>8.49949643e-02 -2.52375975e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2831 -3.75445485e-02</internalNodes>
          <leafValues>-2.88929224e-01 9.25754942e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2832 8.58300701e-02</internalNodes>
          <leafValues>9.34130326e-03 -2.36329570e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2833 -4.30268701e-03</internalNodes>
          <leafValues>8.02707374e-02 -3.44181843e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2834 -2.36093951e-03</internalNodes>
          <leafValues>-1.47243038e-01 1.64579730e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2835 -7.68494839e-03</internalNodes>
          <leafValues>6.67758733e-02 -3.94323394e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2836 -1.37203187e-02</internalNodes>
          <leafValues>-1.69296980e-01 1.52571769e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2837 1.41060231e-02</internalNodes>
          <leafValues>-2.76821293e-02 9.24491733e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2838 8.39595869e-03</internalNodes>
          <leafValues>-3.00435461e-02 8.79678056e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2839 3.36945988e-02</internalNodes>
          <leafValues>1.37333861e-02 -1.98934853e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2840 1.36741146e-03</internalNodes>
          <leafValues>-6.19038567e-02 3.87802050e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2841 -1.43513805e-03</internalNodes>
          <leafValues>4.44487594e-02 -5.65133542e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2842 -2.20955908e-03</internalNodes>
          <leafValues>5.87093458e-02 -4.44152504e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2843 -1.47147663e-03</internalNodes>
          <leafValues>1.15920693e-01 -2.17563324e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2844 -3.09094181e-03</internalNodes>
          <leafValues>7.74531737e-02 -3.62768881e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2845 3.57388216e-03</internalNodes>
          <leafValues>2.17963066e-02 -1.19986087e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2846 -1.14444830e-02</internalNodes>
          <leafValues>-3.24543238e-01 7.66513962e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2847 -1.09432242e-03</internalNodes>
          <leafValues>1.01439685e-01 -2.60548089e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2848 3.00707971e-03</internalNodes>
          <leafValues>3.55465002e-02 -7.95939118e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2849 1.96572952e-02</internalNodes>
          <leafValues>-5.13032489e-02 4.47976701e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2850 7.29664043e-03</internalNodes>
          <leafValues>1.49822766e-02 -1.71109691e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2851 6.56910613e-03</internalNodes>
          <leafValues>1.56214153e-02 -1.48658946e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2852 -4.40888759e-03</internalNodes>
          <leafValues>-1.38130635e-01 1.88062657e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2853 1.30017728e-01</internalNodes>
          <leafValues>7.35825626e-03 -3.47447902e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2854 1.26569578e-03</internalNodes>
          <leafValues>-2.14259923e-02 1.11698687e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2855 -5.22037037e-03</internalNodes>
          <leafValues>-1.17451318e-01 2.00497918e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2856 1.13188871e-03</internalNodes>
          <leafValues>-2.28345450e-02 1.11104928e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2857 -2.20335927e-03</internalNodes>
          <leafValues>9.62014496e-02 -3.20180058e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2858 -8.31303746e-03</internalNodes>
          <leafValues>-1.00542568e-01 2.44021975e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2859 4.65115858e-03</internalNodes>
          <leafValues>1.58935152e-02 -1.57563686e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2860 1.14105514e-03</internalNodes>
          <leafValues>-2.59614978e-02 1.00764595e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2861 5.23760378e-01</internalNodes>
          <leafValues>-9.68765747e-03 2.66949922e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2862 -7.17389118e-03</internalNodes>
          <leafValues>5.99406660e-02 -4.32643853e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2863 9.85348672e-02</internalNodes>
          <leafValues>5.38012991e-03 -5.00081301e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2864 2.15035304e-02</internalNodes>
          <leafValues>1.84506588e-02 -1.15416355e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2865 -6.37726299e-03</internalNodes>
          <leafValues>-1.99953660e-01 1.42778018e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2866 -1.06022591e-02</internalNodes>
          <leafValues>1.07007965e-01 -2.82161999e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2867 -4.31783876e-04</internalNodes>
          <leafValues>3.24678756e-02 -6.89453185e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2868 8.75477120e-02</internalNodes>
          <leafValues>2.32152753e-02 -9.17042494e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2869 -7.74231646e-03</internalNodes>
          <leafValues>-1.42091393e-01 1.62660163e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2870 4.05162247e-03</internalNodes>
          <leafValues>1.37246726e-02 -1.80092588e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2871 3.23278975e-04</internalNodes>
          <leafValues>-3.53000537e-02 7.43319765e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2872 -1.78953900e-03</internalNodes>
          <leafValues>4.95582223e-02 -4.41640653e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2873 -1.39452992e-02</internalNodes>
          <leafValues>-1.51201174e-01 1.56335197e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2874 -4.95279115e-03</internalNodes>
          <leafValues>1.50770932e-01 -1.48179978e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2875 -1.78321940e-03</internalNodes>
          <leafValues>-2.28394210e-01 1.27938315e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2876 -1.54921424e-03</internalNodes>
          <leafValues>4.84893695e-02 -5.05224243e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2877 -1.09345242e-02</internalNodes>
          <leafValues>1.92097604e-01 -1.28423488e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2878 1.22559257e-02</internalNodes>
          <leafValues>1.13570569e-02 -2.11768329e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2879 -1.01875719e-02</internalNodes>
          <leafValues>1.94414511e-01 -1.26438159e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2880 -1.95251743e-03</internalNodes>
          <leafValues>-9.96124968e-02 2.42053121e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2881 8.85603391e-03</internalNodes>
          <leafValues>1.93667393e-02 -1.38380930e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2882 1.24748684e-02</internalNodes>
          <leafValues>-2.14659981e-02 1.06359690e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2883 3.51720639e-02</internalNodes>
          <leafValues>-8.80370010e-03 2.51128018e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2884 1.02782226e-03</internalNodes>
          <leafValues>2.35631391e-02 -1.03454046e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2885 8.16278905e-03</internalNodes>
          <leafValues>-1.20601645e-02 1.89999744e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2886 -1.73136918e-03</internalNodes>
          <leafValues>-9.61113051e-02 2.75662262e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2887 -2.13559647e-03</internalNodes>
          <leafValues>-1.06744565e-01 2.20472496e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2888 4.04632697e-03</internalNodes>
          <leafValues>-3.66094001e-02 6.50180355e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2889 -1.87774450e-02</internalNodes>
          <leafValues>1.58288956e-01 -1.68837588e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2890 -1.30957225e-03</internalNodes>
          <leafValues>5.07204086e-02 -4.65030670e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2891 2.29897397e-03</internalNodes>
          <leafValues>-1.27839288e-02 1.76557988e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2892 -9.23750107e-04</internalNodes>
          <leafValues>8.92505273e-02 -2.52030250e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2893 2.18403107e-03</internalNodes>
          <leafValues>2.72568148e-02 -9.42561552e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2894 -4.69338819e-02</internalNodes>
          <leafValues>-1.57416731e-01 1.41869131e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2895 -9.39103216e-03</internalNodes>
          <leafValues>1.27387866e-01 -2.08290350e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2896 -1.72929990e-03</internalNodes>
          <leafValues>1.54226854e-01 -1.45629141e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2897 -3.75504351e-05</internalNodes>
          <leafValues>4.19086106e-02 -6.19502999e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2898 2.37708632e-03</internalNodes>
          <leafValues>2.20595580e-02 -1.13090344e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2899 -4.41114977e-03</internalNodes>
          <leafValues>-1.30319700e-01 1.80092081e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2900 -2.48053018e-03</internalNodes>
          <leafValues>5.20114973e-02 -4.80683930e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2901 2.86583602e-03</internalNodes>
          <leafValues>-1.13900127e-02 1.80298805e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2902 -1.48261338e-02</internalNodes>
          <leafValues>8.62580091e-02 -2.78600473e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2903 3.43610323e-03</internalNodes>
          <leafValues>2.09344719e-02 -1.12900116e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2904 -9.16562825e-02</internalNodes>
          <leafValues>-2.59810001e-01 8.02865624e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2905 -5.82828373e-03</internalNodes>
          <leafValues>6.21052161e-02 -4.37539965e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2906 -9.96393035e-04</internalNodes>
          <leafValues>1.14728458e-01 -2.54129600e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2907 5.95456106e-04</internalNodes>
          <leafValues>2.52297688e-02 -9.82872322e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2908 -4.23639501e-03</internalNodes>
          <leafValues>1.05337888e-01 -2.12522112e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2909 4.16964851e-03</internalNodes>
          <leafValues>1.50003228e-02 -1.59104228e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2910 8.51058983e-04</internalNodes>
          <leafValues>-6.08961470e-02 4.34730649e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2911 2.24848697e-03</internalNodes>
          <leafValues>-4.29888666e-02 5.58528192e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2912 3.37121338e-02</internalNodes>
          <leafValues>2.36330181e-02 -8.49134922e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2913 -6.07092772e-03</internalNodes>
          <leafValues>4.41036001e-02 -5.04376851e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2914 4.82679904e-02</internalNodes>
          <leafValues>1.72708817e-02 -1.32102638e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2915 -4.08431515e-02</internalNodes>
          <leafValues>-2.84247756e-01 8.24148580e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2916 -1.16887931e-02</internalNodes>
          <leafValues>-1.56808808e-01 1.51323006e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2917 3.57520976e-03</internalNodes>
          <leafValues>1.41158905e-02 -1.46086201e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2918 1.37170926e-02</internalNodes>
          <leafValues>-1.85882654e-02 1.45238146e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2919 -2.51027226e-01</internalNodes>
          <leafValues>-2.76061743e-01 7.09472084e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 2920 -1.08136307e-03</internalNodes>
          <leafValues>9.22161937e-02 -2.34318674e-02</leafValues></_></weakClassifiers></_>
    <!-- stage 16 -->
    <_>
      <maxWeakCount>255</maxWeakCount>
      <stageThreshold>-1.05730700e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>0 -1 2921 2.61141080e-03</internalNodes>
          <leafValues>-1.10454127e-01 1.38076976e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2922 1.39365196e-01</internalNodes>
          <leafValues>-1.03868246e-01 1.32445469e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2923 1.40979262e-02</internalNodes>
          <leafValues>-5.37714325e-02 2.15608433e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2924 3.59103829e-02</internalNodes>
          <leafValues>-9.63773504e-02 1.33744285e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2925 -2.39949650e-03</internalNodes>
          <leafValues>1.29370406e-01 -6.95849881e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2926 2.29956862e-02</internalNodes>
          <leafValues>-1.16134599e-01 7.67636374e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2927 -1.01402989e-02</internalNodes>
          <leafValues>4.88364734e-02 -1.60258874e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2928 -5.73397148e-03</internalNodes>
          <leafValues>1.72837585e-01 -3.92638668e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2929 6.75531104e-03</internalNodes>
          <leafValues>-2.78072655e-02 2.30818033e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2930 3.18297464e-03</internalNodes>
          <leafValues>-3.16216312e-02 2.01665238e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2931 -2.83855968e-03</internalNodes>
          <leafValues>1.05114907e-01 -6.06781952e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2932 2.80011725e-03</internalNodes>
          <leafValues>-1.54096752e-01 4.03369516e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2933 -2.02906388e-03</internalNodes>
          <leafValues>4.27171811e-02 -1.33161053e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2934 5.18741144e-04</internalNodes>
          <leafValues>-1.04532868e-01 5.14446236e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2935 -6.23568101e-03</internalNodes>
          <leafValues>4.84416336e-02 -1.21938832e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2936 -6.63337577e-03</internalNodes>
          <leafValues>1.58153385e-01 -3.84035110e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2937 -8.86959434e-02</internalNodes>
          <leafValues>-3.03673506e-01 1.70521680e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2938 -4.88330261e-05</internalNodes>
          <leafValues>4.53799851e-02 -1.08483762e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2939 6.24832581e-04</internalNodes>
          <leafValues>-4.92784753e-02 1.00345306e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2940 9.55285504e-02</internalNodes>
          <leafValues>2.07253415e-02 -2.45654002e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2941 -4.04551346e-03</internalNodes>
          <leafValues>1.48512438e-01 -2.85484437e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2942 -1.20849931e-03</internalNodes>
          <leafValues>1.01159357e-01 -4.38721217e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2943 -2.92402646e-03</internalNodes>
          <leafValues>-1.70882389e-01 2.67699584e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2944 8.01627487e-02</internalNodes>
          <leafValues>2.66798511e-02 -1.98389918e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2945 9.65762790e-03</internalNodes>
          <leafValues>2.24305820e-02 -1.91855490e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2946 2.36795098e-03</internalNodes>
          <leafValues>-1.71994969e-01 2.30688341e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2947 1.29858591e-02</internalNodes>
          <leafValues>1.85009297e-02 -2.24537656e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2948 -2.00103939e-04</internalNodes>
          <leafValues>3.43700424e-02 -1.27834573e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2949 -9.24658030e-02</internalNodes>
          <leafValues>-1.75466090e-01 2.75279321e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2950 -1.99902290e-03</internalNodes>
          <leafValues>-2.17376679e-01 2.12979112e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2951 4.16953489e-03</internalNodes>
          <leafValues>-6.62669167e-02 6.27257898e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2952 -1.69755407e-02</internalNodes>
          <leafValues>1.58843830e-01 -2.77084354e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2953 -1.05942771e-01</internalNodes>
          <leafValues>1.65730760e-01 -2.80597806e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2954 -3.95837269e-05</internalNodes>
          <leafValues>3.51385772e-02 -1.06702745e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2955 -7.72757409e-03</internalNodes>
          <leafValues>-1.63316280e-01 2.33579092e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2956 6.99170027e-03</internalNodes>
          <leafValues>1.48062324e-02 -2.62225717e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2957 -2.78936233e-03</internalNodes>
          <leafValues>1.24398403e-01 -3.95709090e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2958 -4.57105562e-02</internalNodes>
          <leafValues>-2.59664774e-01 1.41941886e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2959 2.41080411e-02</internalNodes>
          <leafValues>-4.64937389e-02 8.07929784e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2960 -7.67110474e-03</internalNodes>
          <leafValues>-1.95542082e-01 2.19711382e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2961 2.29323725e-03</internalNodes>
          <leafValues>-3.07345092e-02 1.28655672e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2962 1.06997341e-02</internalNodes>
          <leafValues>1.83958039e-02 -1.96079835e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2963 -2.92348955e-02</internalNodes>
          <leafValues>-2.69289762e-01 1.48557629e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2964 3.02630942e-03</internalNodes>
          <leafValues>-2.69157160e-02 1.37021095e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2965 2.79793935e-03</internalNodes>
          <leafValues>2.59610824e-02 -1.41720951e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2966 9.29130614e-03</internalNodes>
          <leafValues>1.54790776e-02 -2.48464555e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2967 4.80730226e-03</internalNodes>
          <leafValues>-3.34010422e-02 1.06960058e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2968 5.58248442e-03</internalNodes>
          <leafValues>-3.92728336e-02 1.11255705e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2969 -1.06792450e-02</internalNodes>
          <leafValues>9.54193994e-02 -3.70489247e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2970 -3.10777463e-02</internalNodes>
          <leafValues>-1.57204136e-01 2.65350472e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2971 2.06400417e-02</internalNodes>
          <leafValues>1.78261455e-02 -2.23927334e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2972 1.62578886e-03</internalNodes>
          <leafValues>2.56246552e-02 -1.49581060e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2973 -4.04436421e-03</internalNodes>
          <leafValues>4.09944803e-02 -1.11231200e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2974 -2.62469216e-03</internalNodes>
          <leafValues>-2.00221628e-01 1.79108232e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2975 -2.95806304e-03</internalNodes>
          <leafValues>8.81702676e-02 -4.33560833e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2976 1.69936866e-01</internalNodes>
          <leafValues>1.61546692e-02 -2.27707446e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2977 1.34279672e-02</internalNodes>
          <leafValues>-2.40410343e-02 1.45513371e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2978 -3.44165415e-02</internalNodes>
          <leafValues>-1.28896430e-01 2.70040073e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2979 3.12814191e-02</internalNodes>
          <leafValues>-4.18351516e-02 9.94644687e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2980 -8.23133998e-03</internalNodes>
          <leafValues>-3.07331473e-01 1.15699647e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2981 3.15112440e-04</internalNodes>
          <leafValues>-6.96722567e-02 6.79445416e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2982 -5.31999301e-03</internalNodes>
          <leafValues>-2.54992545e-01 1.34472717e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2983 -7.34054344e-03</internalNodes>
          <leafValues>9.07663181e-02 -3.52757350e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2984 4.24220823e-02</internalNodes>
          <leafValues>1.80986617e-02 -1.92621797e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2985 -1.19060865e-02</internalNodes>
          <leafValues>-1.76691145e-01 1.97355431e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2986 -4.04343149e-03</internalNodes>
          <leafValues>7.33188242e-02 -4.70399261e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2987 -1.87258631e-01</internalNodes>
          <leafValues>1.31531641e-01 -3.04162279e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2988 2.80352056e-01</internalNodes>
          <leafValues>-3.42111513e-02 9.94101614e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2989 -1.22458069e-03</internalNodes>
          <leafValues>-1.69953361e-01 1.91020537e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2990 2.19533383e-03</internalNodes>
          <leafValues>1.91891883e-02 -1.72224894e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2991 -2.03129821e-05</internalNodes>
          <leafValues>3.69641520e-02 -9.09527764e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2992 -9.90987057e-04</internalNodes>
          <leafValues>1.13082871e-01 -3.47798951e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2993 -3.78263718e-03</internalNodes>
          <leafValues>1.34672031e-01 -2.23774649e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2994 3.48649221e-03</internalNodes>
          <leafValues>1.48537084e-02 -2.41992354e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2995 -5.03183901e-03</internalNodes>
          <leafValues>9.43609029e-02 -3.58785354e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 2996 5.52086625e-04</internalNodes>
          <leafValues>-3.98776531e-02 1.06410481e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2997 5.82380453e-03</internalNodes>
          <leafValues>1.54827442e-02 -2.10582495e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2998 5.81143657e-03</internalNodes>
          <leafValues>1.54271377e-02 -2.35473588e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 2999 -1.65522622e-03</internalNodes>
          <leafValues>1.51555449e-01 -1.95980072e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3000 -4.92749177e-03</internalNodes>
          <leafValues>-2.38174140e-01 1.23548554e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3001 -2.16519926e-02</internalNodes>
          <leafValues>9.36659351e-02 -3.07204612e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3002 3.38807562e-03</internalNodes>
          <leafValues>-3.63253579e-02 9.09449458e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3003 1.02279643e-02</internalNodes>
          <leafValues>1.87765695e-02 -1.71572432e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3004 -9.01142508e-03</internalNodes>
          <leafValues>-2.21295759e-01 1.31773362e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3005 -3.93087007e-02</internalNodes>
          <leafValues>-1.19685009e-01 2.74035409e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3006 1.76041131e-03</internalNodes>
          <leafValues>-3.53719406e-02 8.75548273e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3007 -1.05216797e-03</internalNodes>
          <leafValues>6.73526824e-02 -4.72531654e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3008 3.43432538e-02</internalNodes>
          <leafValues>-1.68448407e-02 1.98686317e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3009 -5.71262278e-03</internalNodes>
          <leafValues>-2.57447094e-01 1.32746724e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3010 -6.46537635e-03</internalNodes>
          <leafValues>9.13330168e-02 -3.42948921e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3011 1.28703809e-03</internalNodes>
          <leafValues>-2.93410700e-02 1.11544579e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3012 -1.92855368e-03</internalNodes>
          <leafValues>8.77735466e-02 -3.88159417e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3013 9.17624123e-03</internalNodes>
          <leafValues>2.12967079e-02 -1.39551625e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3014 7.56425201e-04</internalNodes>
          <leafValues>-6.76822066e-02 4.54001278e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3015 2.80797146e-02</internalNodes>
          <leafValues>1.92404427e-02 -1.78362742e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3016 -3.97166284e-03</internalNodes>
          <leafValues>-1.40154734e-01 2.28911564e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3017 6.54546693e-02</internalNodes>
          <leafValues>1.24191828e-02 -2.18112662e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3018 5.44471294e-03</internalNodes>
          <leafValues>1.65366698e-02 -1.87299162e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3019 8.01777188e-03</internalNodes>
          <leafValues>-3.08262557e-02 9.14755687e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3020 3.13749444e-03</internalNodes>
          <leafValues>1.88943930e-02 -1.97230339e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3021 2.51350738e-02</internalNodes>
          <leafValues>1.43313883e-02 -2.47737795e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3022 -9.02258419e-03</internalNodes>
          <leafValues>4.49032784e-02 -6.43610731e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3023 3.15940641e-02</internalNodes>
          <leafValues>2.04397570e-02 -1.51775882e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3024 1.45630294e-03</internalNodes>
          <leafValues>-2.99880598e-02 1.05398998e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3025 -3.33179161e-03</internalNodes>
          <leafValues>-1.53839648e-01 2.05031522e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3026 -3.44515685e-03</internalNodes>
          <leafValues>5.23620918e-02 -6.85814396e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3027 4.03618644e-04</internalNodes>
          <leafValues>-6.01996332e-02 6.79283664e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3028 -6.98866993e-02</internalNodes>
          <leafValues>2.34899670e-01 -1.50166582e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3029 -7.30241463e-03</internalNodes>
          <leafValues>1.49283290e-01 -2.15867180e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3030 9.45824943e-03</internalNodes>
          <leafValues>1.42853903e-02 -2.38438711e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3031 -5.96387498e-03</internalNodes>
          <leafValues>5.28360456e-02 -4.44234386e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3032 2.19327956e-02</internalNodes>
          <leafValues>-1.65014379e-02 1.93394095e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3033 -4.57288930e-04</internalNodes>
          <leafValues>6.49187192e-02 -4.82132137e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3034 3.09824105e-03</internalNodes>
          <leafValues>2.21648365e-02 -1.22983083e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3035 -1.01964800e-02</internalNodes>
          <leafValues>6.54762536e-02 -4.71988022e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3036 -1.15167022e-01</internalNodes>
          <leafValues>-2.06425771e-01 1.30363489e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3037 4.61896788e-03</internalNodes>
          <leafValues>-3.28200608e-02 9.36158374e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3038 -2.32480327e-03</internalNodes>
          <leafValues>8.05741847e-02 -3.64443064e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3039 -5.90648223e-03</internalNodes>
          <leafValues>-1.94167614e-01 1.57889053e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3040 9.49029718e-03</internalNodes>
          <leafValues>-1.99857522e-02 1.40130043e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3041 2.09065387e-03</internalNodes>
          <leafValues>-4.16599847e-02 8.63012373e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3042 -2.79321289e-03</internalNodes>
          <leafValues>-1.26433179e-01 2.52919532e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3043 1.66016400e-01</internalNodes>
          <leafValues>1.85458716e-02 -1.60790041e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3044 1.71577442e-03</internalNodes>
          <leafValues>-1.68508977e-01 1.66675448e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3045 -5.90157788e-03</internalNodes>
          <leafValues>1.10688142e-01 -2.81858779e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3046 1.17169768e-02</internalNodes>
          <leafValues>2.10012626e-02 -1.47049844e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3047 1.76624383e-03</internalNodes>
          <leafValues>2.04475019e-02 -1.45449340e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3048 -2.33412808e-04</internalNodes>
          <leafValues>4.62133065e-02 -6.29765168e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3049 -1.19530689e-03</internalNodes>
          <leafValues>1.07942238e-01 -2.60880105e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3050 9.13257748e-02</internalNodes>
          <leafValues>1.32139158e-02 -2.46337935e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3051 1.11703156e-03</internalNodes>
          <leafValues>3.20644900e-02 -9.43815783e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3052 -1.57241663e-03</internalNodes>
          <leafValues>6.98701143e-02 -4.09297720e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3053 -8.62433226e-04</internalNodes>
          <leafValues>6.60691485e-02 -4.44246456e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3054 3.28982770e-02</internalNodes>
          <leafValues>1.69927813e-02 -1.68936372e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3055 -5.42030577e-03</internalNodes>
          <leafValues>4.16641086e-02 -6.63771480e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3056 -1.23853330e-02</internalNodes>
          <leafValues>-4.09684598e-01 7.21928151e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 3057 -1.14405770e-02</internalNodes>
          <leafValues>-1.97820574e-01 1.37437750e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3058 9.09980503e-04</internalNodes>
          <leafValues>-2.94376202e-02 1.05820790e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3059 -4.35756706e-03</internalNodes>
          <leafValues>-1.46906778e-01 1.93008855e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3060 -1.98560301e-03</internalNodes>
          <leafValues>-1.63041621e-01 1.90858878e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3061 2.74354685e-03</internalNodes>
          <leafValues>1.60560738e-02 -2.09584475e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3062 2.99846977e-02</internalNodes>
          <leafValues>9.35066584e-03 -2.70139366e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3063 -1.44271087e-03</internalNodes>
          <leafValues>-1.82587311e-01 1.46745713e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3064 -3.65994219e-03</internalNodes>
          <leafValues>2.89285719e-01 -9.50175989e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 3065 -5.94845042e-02</internalNodes>
          <leafValues>-1.87476993e-01 1.82525851e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3066 -5.14537096e-03</internalNodes>
          <leafValues>-2.03703642e-01 1.46171264e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3067 1.94892893e-03</internalNodes>
          <leafValues>-2.54316032e-02 1.15077972e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3068 -2.80361419e-04</internalNodes>
          <leafValues>5.74486665e-02 -4.20920178e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3069 -3.12919840e-02</internalNodes>
          <leafValues>-1.64322287e-01 1.53848650e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3070 8.36582738e-04</internalNodes>
          <leafValues>-3.36363763e-02 9.03081819e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3071 1.51129067e-03</internalNodes>
          <leafValues>-1.70061756e-02 1.50360495e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3072 -6.62608421e-04</internalNodes>
          <leafValues>4.84362543e-02 -5.44065498e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3073 -8.55171122e-03</internalNodes>
          <leafValues>1.02274999e-01 -2.75953095e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3074 8.25414143e-04</internalNodes>
          <leafValues>-2.93706656e-02 9.49982181e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3075 1.91270059e-03</internalNodes>
          <leafValues>2.58095656e-02 -1.17409237e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3076 3.44761112e-03</internalNodes>
          <leafValues>1.85166914e-02 -1.52993813e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3077 1.16659352e-03</internalNodes>
          <leafValues>-3.28724645e-02 1.04422323e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3078 -7.93393143e-03</internalNodes>
          <leafValues>-3.10565889e-01 9.95063223e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 3079 4.07250039e-03</internalNodes>
          <leafValues>1.29913213e-02 -2.05040276e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3080 -5.02526425e-02</internalNodes>
          <leafValues>1.59898505e-01 -1.52977128e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3081 -8.87886621e-03</internalNodes>
          <leafValues>-2.97463626e-01 1.09903887e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3082 -6.77009346e-04</internalNodes>
          <leafValues>9.77519602e-02 -2.58944388e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3083 4.53082903e-04</internalNodes>
          <leafValues>4.30216976e-02 -7.61809871e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3084 3.17271799e-02</internalNodes>
          <leafValues>-1.91629045e-02 1.33700088e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3085 5.47100510e-03</internalNodes>
          <leafValues>1.63984448e-02 -1.70100451e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3086 -3.10111558e-03</internalNodes>
          <leafValues>2.52678007e-01 -1.13480119e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3087 3.56149720e-03</internalNodes>
          <leafValues>-2.40986235e-02 9.54777896e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3088 2.20814045e-03</internalNodes>
          <leafValues>-8.26211199e-02 3.14892158e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3089 -1.46169681e-02</internalNodes>
          <leafValues>1.07219249e-01 -2.38804743e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3090 -7.19362125e-03</internalNodes>
          <leafValues>-1.49487481e-01 1.83829553e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3091 1.47309259e-03</internalNodes>
          <leafValues>-2.14985926e-02 1.12228557e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3092 1.83333755e-02</internalNodes>
          <leafValues>-1.41209196e-02 1.92674741e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3093 1.22535639e-02</internalNodes>
          <leafValues>1.20038614e-02 -2.33209774e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3094 -4.43607662e-03</internalNodes>
          <leafValues>-2.45989114e-01 1.16612930e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3095 1.58549158e-03</internalNodes>
          <leafValues>-5.41726872e-02 5.01459949e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3096 1.68595673e-03</internalNodes>
          <leafValues>-3.16165239e-02 7.55043924e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3097 -7.76895601e-03</internalNodes>
          <leafValues>1.35277584e-01 -2.12320685e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3098 3.63592617e-03</internalNodes>
          <leafValues>1.62185431e-02 -1.68204859e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3099 4.65227664e-03</internalNodes>
          <leafValues>-1.41352369e-02 1.70177296e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3100 2.47048121e-03</internalNodes>
          <leafValues>2.19006389e-02 -1.26172468e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3101 1.42098730e-03</internalNodes>
          <leafValues>-6.23121299e-02 3.86551507e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3102 7.50552490e-03</internalNodes>
          <leafValues>-1.00394487e-02 2.61878759e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3103 -5.89909265e-04</internalNodes>
          <leafValues>-8.49421695e-02 2.95332093e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3104 -1.08989142e-03</internalNodes>
          <leafValues>1.11730658e-01 -2.35839207e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3105 -2.99152313e-03</internalNodes>
          <leafValues>5.34487180e-02 -4.80950773e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3106 1.06282090e-03</internalNodes>
          <leafValues>-3.04724574e-02 9.34560150e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3107 -4.72460361e-03</internalNodes>
          <leafValues>6.38134554e-02 -4.10129130e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3108 -5.61142433e-03</internalNodes>
          <leafValues>-1.39405102e-01 1.72522720e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3109 9.54381307e-04</internalNodes>
          <leafValues>-2.98578069e-02 8.16113651e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3110 -6.62135798e-03</internalNodes>
          <leafValues>-2.37830848e-01 1.18856225e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3111 5.08574955e-03</internalNodes>
          <leafValues>1.29785240e-02 -2.24104226e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3112 6.23566005e-03</internalNodes>
          <leafValues>1.77637488e-02 -1.45516336e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3113 1.84832502e-03</internalNodes>
          <leafValues>-2.18392480e-02 1.21669680e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3114 -9.12695075e-04</internalNodes>
          <leafValues>9.16569009e-02 -2.96805967e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3115 -1.42769830e-03</internalNodes>
          <leafValues>3.72933447e-02 -6.76589087e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3116 -4.29380219e-03</internalNodes>
          <leafValues>-1.62302688e-01 1.62406936e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3117 1.24562823e-03</internalNodes>
          <leafValues>-2.88268980e-02 9.88905504e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3118 -8.29678588e-03</internalNodes>
          <leafValues>-1.69856817e-01 1.48155512e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3119 2.86428956e-03</internalNodes>
          <leafValues>-4.86283042e-02 4.72957902e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3120 -1.49509072e-01</internalNodes>
          <leafValues>8.94841477e-02 -3.28371301e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3121 -3.38371051e-03</internalNodes>
          <leafValues>-2.09930599e-01 1.24524413e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3122 9.37487744e-03</internalNodes>
          <leafValues>1.11643532e-02 -2.07335949e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3123 -3.68547626e-05</internalNodes>
          <leafValues>4.63986732e-02 -4.79413383e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3124 3.77370417e-03</internalNodes>
          <leafValues>-3.59098241e-02 7.24329650e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3125 -5.98811917e-03</internalNodes>
          <leafValues>-1.64979130e-01 1.93653479e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3126 -1.67956203e-02</internalNodes>
          <leafValues>1.92138925e-01 -1.58747062e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3127 1.31106004e-03</internalNodes>
          <leafValues>-3.71320732e-02 6.73954338e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3128 -1.81853920e-01</internalNodes>
          <leafValues>1.94854662e-01 -1.30744521e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3129 2.87140161e-02</internalNodes>
          <leafValues>2.86152661e-02 -8.98273662e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3130 8.85717757e-03</internalNodes>
          <leafValues>9.36099328e-03 -2.40261972e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3131 1.40319718e-03</internalNodes>
          <leafValues>3.10724694e-02 -7.75068402e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3132 -5.83069585e-03</internalNodes>
          <leafValues>-1.53822303e-01 1.65634248e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3133 1.60060674e-02</internalNodes>
          <leafValues>-1.18925804e-02 2.63576567e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3134 -2.52374378e-03</internalNodes>
          <leafValues>9.00418907e-02 -3.06768063e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3135 4.22175601e-02</internalNodes>
          <leafValues>-1.69083532e-02 1.37930721e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3136 1.61349308e-03</internalNodes>
          <leafValues>-1.93567369e-02 1.29328117e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3137 -4.20467136e-03</internalNodes>
          <leafValues>4.44090664e-02 -5.04592136e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3138 4.09066025e-03</internalNodes>
          <leafValues>1.76392030e-02 -1.60588518e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3139 4.97705303e-03</internalNodes>
          <leafValues>-1.20151993e-02 2.02330232e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3140 6.97540934e-04</internalNodes>
          <leafValues>2.88760737e-02 -7.83414766e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3141 3.39464867e-04</internalNodes>
          <leafValues>-4.23963554e-02 6.68088049e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3142 -4.57974859e-02</internalNodes>
          <leafValues>-3.12775165e-01 7.80408690e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 3143 3.55206370e-01</internalNodes>
          <leafValues>-1.34215653e-02 1.76176667e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3144 1.86991773e-03</internalNodes>
          <leafValues>-3.97783145e-02 5.96838072e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3145 2.24856241e-03</internalNodes>
          <leafValues>-3.38973515e-02 8.13565180e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3146 -5.79589140e-03</internalNodes>
          <leafValues>-1.78993478e-01 1.57671906e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3147 1.60288299e-03</internalNodes>
          <leafValues>-1.89515352e-02 1.10742167e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3148 -3.03207617e-03</internalNodes>
          <leafValues>-1.31483644e-01 1.73134971e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3149 3.60513898e-03</internalNodes>
          <leafValues>2.05685850e-02 -1.15402877e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3150 -2.07926752e-03</internalNodes>
          <leafValues>9.15062353e-02 -2.61271391e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3151 -1.93142320e-03</internalNodes>
          <leafValues>-1.03104092e-01 2.29812227e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3152 2.55841240e-02</internalNodes>
          <leafValues>-1.03398953e-02 2.74946988e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3153 -1.45004177e-03</internalNodes>
          <leafValues>-8.72381479e-02 2.57388446e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3154 -1.68145895e-02</internalNodes>
          <leafValues>1.72828585e-01 -1.41064068e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3155 -5.27507737e-02</internalNodes>
          <leafValues>1.47338793e-01 -1.44162066e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3156 -2.84873843e-02</internalNodes>
          <leafValues>1.14614375e-01 -2.09830720e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3157 3.53909433e-02</internalNodes>
          <leafValues>-2.00245753e-02 1.24190673e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3158 -2.84153596e-03</internalNodes>
          <leafValues>5.79774827e-02 -3.80422734e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3159 3.27667524e-03</internalNodes>
          <leafValues>-2.63182372e-02 8.73271972e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3160 1.47695653e-03</internalNodes>
          <leafValues>-1.26015499e-01 1.98189486e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3161 -3.40788532e-03</internalNodes>
          <leafValues>4.45197262e-02 -5.73589094e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3162 3.02660337e-04</internalNodes>
          <leafValues>-5.22377081e-02 4.73929904e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3163 2.22914014e-03</internalNodes>
          <leafValues>2.15093009e-02 -1.20742060e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3164 -7.30542373e-03</internalNodes>
          <leafValues>5.13408892e-02 -4.64327745e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3165 -7.72634074e-02</internalNodes>
          <leafValues>-2.77165264e-01 9.98444948e-03</leafValues></_>
        <_>
          <internalNodes>0 -1 3166 1.95442080e-01</internalNodes>
          <leafValues>8.52799136e-03 -2.56938964e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3167 -1.27716223e-02</internalNodes>
          <leafValues>-1.87082097e-01 1.34820733e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3168 4.54297103e-03</internalNodes>
          <leafValues>1.97380930e-02 -1.19019210e-01</leafValues></_>
        <_>
          <internalNodes>0 -1 3169 -1.52914424e-03</internalNodes>
          <leafValues>6.25236556e-02 -3.86009328e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3170 -4.37959805e-02</internalNodes>
          <leafValues>-1.13786966e-01 1.80605631e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3171 -3.24231898e-03</internalNodes>
          <leafValues>-1.40529081e-01 1.41079901e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3172 -1.35047855e-02</internalNodes>
          <leafValues>-1.37573600e-01 1.50964539e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3173 1.03063192e-02</internalNodes>
          <leafValues>-2.58509815e-02 8.77048075e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3174 -3.54997744e-03</internalNodes>
          <leafValues>6.23643212e-02 -3.62632722e-02</leafValues></_>
        <_>
          <internalNodes>0 -1 3175 -1.14869038e-02</internalNodes>
          <leafValues>-4.02733684e-01 5.56301000e-03</leafValues></_></weakClassifiers></_></stages>
  <features>
    <_>
      <rects>
        <_>4 10 3 6 -1.</_>
        <_>4 13 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 2 8 7 -1.</_>
        <_>8 2 4 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 12 6 -1.</_>
        <_>4 8 12 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 6 3 8 -1.</_>
        <_>13 8 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 1 8 6 -1.</_>
        <_>6 4 8 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 0 6 15 -1.</_>
        <_>17 0 3 15 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 5 5 6 -1.</_>
        <_>3 8 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 20 3 -1.</_>
        <_>5 0 10 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 4 6 -1.</_>
        <_>9 5 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 6 19 -1.</_>
        <_>3 0 3 19 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 17 8 3 -1.</_>
        <_>14 17 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 1 8 6 -1.</_>
        <_>0 1 4 3 2.</_>
        <_>4 4 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 1 3 2 -1.</_>
        <_>9 1 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 9 4 -1.</_>
        <_>12 5 3 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 3 6 16 -1.</_>
        <_>17 3 3 16 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 4 6 8 -1.</_>
        <_>11 8 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 3 3 -1.</_>
        <_>9 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 7 12 -1.</_>
        <_>7 10 7 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 8 6 9 -1.</_>
        <_>3 8 3 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 0 4 12 -1.</_>
        <_>18 0 2 12 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 2 3 -1.</_>
        <_>9 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 7 9 6 -1.</_>
        <_>5 9 9 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 12 3 3 -1.</_>
        <_>15 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 3 10 6 -1.</_>
        <_>6 5 10 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 4 3 -1.</_>
        <_>8 15 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 9 6 7 -1.</_>
        <_>17 9 3 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 5 10 -1.</_>
        <_>4 9 5 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 4 20 16 -1.</_>
        <_>5 4 10 16 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 10 4 4 -1.</_>
        <_>3 12 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 1 2 -1.</_>
        <_>5 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 6 15 3 -1.</_>
        <_>8 7 5 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 12 7 3 -1.</_>
        <_>6 13 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 7 11 2 -1.</_>
        <_>5 8 11 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 4 13 -1.</_>
        <_>2 0 2 13 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 6 7 -1.</_>
        <_>7 5 2 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 0 3 4 -1.</_>
        <_>12 0 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 11 5 3 -1.</_>
        <_>1 12 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 0 8 8 -1.</_>
        <_>11 0 4 4 2.</_>
        <_>15 4 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 6 6 -1.</_>
        <_>10 5 2 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 0 4 4 -1.</_>
        <_>10 0 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 8 1 -1.</_>
        <_>5 0 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 10 2 6 -1.</_>
        <_>13 13 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 1 3 2 -1.</_>
        <_>8 1 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 4 3 -1.</_>
        <_>8 14 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 11 2 3 -1.</_>
        <_>3 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 11 2 3 -1.</_>
        <_>15 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 12 12 -1.</_>
        <_>4 4 6 6 2.</_>
        <_>10 10 6 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 17 6 3 -1.</_>
        <_>6 17 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 3 8 -1.</_>
        <_>9 15 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 4 8 5 -1.</_>
        <_>8 4 4 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 11 7 2 -1.</_>
        <_>13 12 7 1 2.</_></rects>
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
        <_>5 4 6 4 -1.</_>
        <_>8 4 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 10 2 4 -1.</_>
        <_>14 12 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 0 15 6 -1.</_>
        <_>3 2 15 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 3 4 -1.</_>
        <_>9 11 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 0 4 11 -1.</_>
        <_>18 0 2 11 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 6 4 -1.</_>
        <_>12 5 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 10 3 6 -1.</_>
        <_>5 13 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 3 3 -1.</_>
        <_>7 0 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 6 3 -1.</_>
        <_>8 14 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 12 3 3 -1.</_>
        <_>2 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 6 6 4 -1.</_>
        <_>0 6 3 2 2.</_>
        <_>3 8 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 1 3 4 -1.</_>
        <_>13 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 19 20 1 -1.</_>
        <_>5 19 10 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 17 16 3 -1.</_>
        <_>5 17 8 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 13 4 3 -1.</_>
        <_>14 14 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 4 3 -1.</_>
        <_>8 14 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 16 2 -1.</_>
        <_>2 0 8 1 2.</_>
        <_>10 1 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 11 16 8 -1.</_>
        <_>2 13 16 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 6 3 -1.</_>
        <_>3 0 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 5 20 15 -1.</_>
        <_>5 5 10 15 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 15 4 4 -1.</_>
        <_>12 15 2 2 2.</_>
        <_>14 17 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 4 7 -1.</_>
        <_>10 4 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 18 20 -1.</_>
        <_>9 0 9 20 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 6 6 4 -1.</_>
        <_>14 6 3 2 2.</_>
        <_>17 8 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 0 4 2 -1.</_>
        <_>9 0 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 5 6 6 -1.</_>
        <_>8 5 2 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 6 12 7 -1.</_>
        <_>6 6 6 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 5 3 6 -1.</_>
        <_>0 7 3 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 14 4 3 -1.</_>
        <_>14 15 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 15 4 3 -1.</_>
        <_>8 16 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 12 10 -1.</_>
        <_>4 5 6 5 2.</_>
        <_>10 10 6 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 3 5 -1.</_>
        <_>6 0 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 4 5 10 -1.</_>
        <_>11 9 5 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 0 6 1 -1.</_>
        <_>16 0 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 2 3 -1.</_>
        <_>9 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 14 4 3 -1.</_>
        <_>2 15 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 15 4 2 -1.</_>
        <_>4 15 2 1 2.</_>
        <_>6 16 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 13 3 3 -1.</_>
        <_>3 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 18 20 -1.</_>
        <_>11 0 9 20 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 3 3 -1.</_>
        <_>9 11 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 3 3 -1.</_>
        <_>9 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 10 2 3 -1.</_>
        <_>2 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 10 3 -1.</_>
        <_>10 5 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 0 4 1 -1.</_>
        <_>11 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 2 3 -1.</_>
        <_>9 5 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 4 7 -1.</_>
        <_>9 4 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 3 3 -1.</_>
        <_>8 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 10 3 3 -1.</_>
        <_>15 11 3 1 3.</_></rects>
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
        <_>5 4 6 4 -1.</_>
        <_>8 4 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 10 2 4 -1.</_>
        <_>14 12 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 0 15 6 -1.</_>
        <_>3 2 15 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 3 4 -1.</_>
        <_>9 11 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 0 4 11 -1.</_>
        <_>18 0 2 11 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 6 4 -1.</_>
        <_>12 5 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 10 3 6 -1.</_>
        <_>5 13 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 3 3 -1.</_>
        <_>7 0 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 6 3 -1.</_>
        <_>8 14 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 12 3 3 -1.</_>
        <_>2 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 6 6 4 -1.</_>
        <_>0 6 3 2 2.</_>
        <_>3 8 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 1 3 4 -1.</_>
        <_>13 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 19 20 1 -1.</_>
        <_>5 19 10 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 17 16 3 -1.</_>
        <_>5 17 8 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 13 4 3 -1.</_>
        <_>14 14 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 4 3 -1.</_>
        <_>8 14 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 16 2 -1.</_>
        <_>2 0 8 1 2.</_>
        <_>10 1 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 11 16 8 -1.</_>
        <_>2 13 16 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 6 3 -1.</_>
        <_>3 0 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 5 20 15 -1.</_>
        <_>5 5 10 15 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 15 4 4 -1.</_>
        <_>12 15 2 2 2.</_>
        <_>14 17 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 4 7 -1.</_>
        <_>10 4 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 18 20 -1.</_>
        <_>9 0 9 20 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 6 6 4 -1.</_>
        <_>14 6 3 2 2.</_>
        <_>17 8 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 0 4 2 -1.</_>
        <_>9 0 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 5 6 6 -1.</_>
        <_>8 5 2 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 6 12 7 -1.</_>
        <_>6 6 6 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 5 3 6 -1.</_>
        <_>0 7 3 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 14 4 3 -1.</_>
        <_>14 15 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 15 4 3 -1.</_>
        <_>8 16 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 12 10 -1.</_>
        <_>4 5 6 5 2.</_>
        <_>10 10 6 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 3 5 -1.</_>
        <_>6 0 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 4 5 10 -1.</_>
        <_>11 9 5 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 0 6 1 -1.</_>
        <_>16 0 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 2 3 -1.</_>
        <_>9 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 14 4 3 -1.</_>
        <_>2 15 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 15 4 2 -1.</_>
        <_>4 15 2 1 2.</_>
        <_>6 16 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 13 3 3 -1.</_>
        <_>3 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 18 20 -1.</_>
        <_>11 0 9 20 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 3 3 -1.</_>
        <_>9 11 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 3 3 -1.</_>
        <_>9 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 10 2 3 -1.</_>
        <_>2 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 10 3 -1.</_>
        <_>10 5 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 0 4 1 -1.</_>
        <_>11 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 2 3 -1.</_>
        <_>9 5 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 4 7 -1.</_>
        <_>9 4 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 3 3 -1.</_>
        <_>8 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 10 3 3 -1.</_>
        <_>15 11 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 11 3 3 -1.</_>
        <_>2 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 10 2 3 -1.</_>
        <_>16 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 10 4 3 -1.</_>
        <_>7 11 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 15 4 3 -1.</_>
        <_>14 16 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 0 4 2 -1.</_>
        <_>7 0 2 1 2.</_>
        <_>9 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 7 4 3 -1.</_>
        <_>8 8 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 4 5 -1.</_>
        <_>8 4 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 7 6 5 -1.</_>
        <_>11 7 2 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 8 12 1 -1.</_>
        <_>8 8 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 3 2 -1.</_>
        <_>2 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 17 5 3 -1.</_>
        <_>7 18 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 12 3 8 -1.</_>
        <_>2 16 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 2 4 4 -1.</_>
        <_>8 4 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 0 3 1 -1.</_>
        <_>8 0 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 6 3 3 -1.</_>
        <_>8 7 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 6 4 14 -1.</_>
        <_>0 6 2 7 2.</_>
        <_>2 13 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 4 17 -1.</_>
        <_>2 0 2 17 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 3 9 10 -1.</_>
        <_>3 8 9 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 3 3 -1.</_>
        <_>4 4 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 0 4 6 -1.</_>
        <_>16 2 4 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 5 3 -1.</_>
        <_>8 15 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 15 3 3 -1.</_>
        <_>8 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 7 3 12 -1.</_>
        <_>9 11 1 4 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 12 1 8 -1.</_>
        <_>9 16 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 3 5 -1.</_>
        <_>9 14 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 2 3 2 -1.</_>
        <_>13 2 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 10 2 3 -1.</_>
        <_>2 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 2 3 -1.</_>
        <_>4 5 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 10 6 1 -1.</_>
        <_>7 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 13 3 5 -1.</_>
        <_>10 13 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 9 3 3 -1.</_>
        <_>16 10 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 10 3 -1.</_>
        <_>10 5 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 4 7 -1.</_>
        <_>10 4 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 9 4 3 -1.</_>
        <_>16 10 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 7 16 -1.</_>
        <_>7 12 7 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 10 4 2 -1.</_>
        <_>2 11 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 12 8 -1.</_>
        <_>7 3 6 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 4 9 -1.</_>
        <_>2 0 2 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 3 4 13 -1.</_>
        <_>18 3 2 13 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 4 3 -1.</_>
        <_>8 13 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 12 4 3 -1.</_>
        <_>9 13 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 8 12 9 -1.</_>
        <_>8 11 4 3 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 0 4 3 -1.</_>
        <_>15 1 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 7 4 4 -1.</_>
        <_>0 8 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 8 4 12 -1.</_>
        <_>15 14 4 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 12 3 3 -1.</_>
        <_>15 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 9 2 3 -1.</_>
        <_>2 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 2 3 9 -1.</_>
        <_>11 5 3 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 1 3 4 -1.</_>
        <_>6 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 13 4 3 -1.</_>
        <_>7 14 4 1 3.</_></rects>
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
        <_>5 4 6 4 -1.</_>
        <_>8 4 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 10 2 4 -1.</_>
        <_>14 12 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 0 15 6 -1.</_>
        <_>3 2 15 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 3 4 -1.</_>
        <_>9 11 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 0 4 11 -1.</_>
        <_>18 0 2 11 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 6 4 -1.</_>
        <_>12 5 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 10 3 6 -1.</_>
        <_>5 13 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 3 3 -1.</_>
        <_>7 0 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 6 3 -1.</_>
        <_>8 14 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 12 3 3 -1.</_>
        <_>2 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 6 6 4 -1.</_>
        <_>0 6 3 2 2.</_>
        <_>3 8 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 1 3 4 -1.</_>
        <_>13 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 19 20 1 -1.</_>
        <_>5 19 10 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 17 16 3 -1.</_>
        <_>5 17 8 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 13 4 3 -1.</_>
        <_>14 14 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 4 3 -1.</_>
        <_>8 14 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 16 2 -1.</_>
        <_>2 0 8 1 2.</_>
        <_>10 1 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 11 16 8 -1.</_>
        <_>2 13 16 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 6 3 -1.</_>
        <_>3 0 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 5 20 15 -1.</_>
        <_>5 5 10 15 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 15 4 4 -1.</_>
        <_>12 15 2 2 2.</_>
        <_>14 17 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 4 7 -1.</_>
        <_>10 4 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 18 20 -1.</_>
        <_>9 0 9 20 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 6 6 4 -1.</_>
        <_>14 6 3 2 2.</_>
        <_>17 8 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 0 4 2 -1.</_>
        <_>9 0 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 5 6 6 -1.</_>
        <_>8 5 2 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 6 12 7 -1.</_>
        <_>6 6 6 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 5 3 6 -1.</_>
        <_>0 7 3 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 14 4 3 -1.</_>
        <_>14 15 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 15 4 3 -1.</_>
        <_>8 16 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 12 10 -1.</_>
        <_>4 5 6 5 2.</_>
        <_>10 10 6 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 3 5 -1.</_>
        <_>6 0 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 4 5 10 -1.</_>
        <_>11 9 5 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 0 6 1 -1.</_>
        <_>16 0 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 2 3 -1.</_>
        <_>9 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 14 4 3 -1.</_>
        <_>2 15 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 15 4 2 -1.</_>
        <_>4 15 2 1 2.</_>
        <_>6 16 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 13 3 3 -1.</_>
        <_>3 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 18 20 -1.</_>
        <_>11 0 9 20 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 3 3 -1.</_>
        <_>9 11 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 3 3 -1.</_>
        <_>9 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 10 2 3 -1.</_>
        <_>2 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 10 3 -1.</_>
        <_>10 5 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 0 4 1 -1.</_>
        <_>11 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 2 3 -1.</_>
        <_>9 5 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 4 7 -1.</_>
        <_>9 4 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 3 3 -1.</_>
        <_>8 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 10 3 3 -1.</_>
        <_>15 11 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 11 3 3 -1.</_>
        <_>2 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 10 2 3 -1.</_>
        <_>16 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 10 4 3 -1.</_>
        <_>7 11 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 15 4 3 -1.</_>
        <_>14 16 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 0 4 2 -1.</_>
        <_>7 0 2 1 2.</_>
        <_>9 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 7 4 3 -1.</_>
        <_>8 8 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 4 5 -1.</_>
        <_>8 4 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 7 6 5 -1.</_>
        <_>11 7 2 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 8 12 1 -1.</_>
        <_>8 8 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 3 2 -1.</_>
        <_>2 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 17 5 3 -1.</_>
        <_>7 18 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 12 3 8 -1.</_>
        <_>2 16 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 2 4 4 -1.</_>
        <_>8 4 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 0 3 1 -1.</_>
        <_>8 0 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 6 3 3 -1.</_>
        <_>8 7 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 6 4 14 -1.</_>
        <_>0 6 2 7 2.</_>
        <_>2 13 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 4 17 -1.</_>
        <_>2 0 2 17 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 3 9 10 -1.</_>
        <_>3 8 9 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 3 3 -1.</_>
        <_>4 4 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 0 4 6 -1.</_>
        <_>16 2 4 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 5 3 -1.</_>
        <_>8 15 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 15 3 3 -1.</_>
        <_>8 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 7 3 12 -1.</_>
        <_>9 11 1 4 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 12 1 8 -1.</_>
        <_>9 16 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 3 5 -1.</_>
        <_>9 14 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 2 3 2 -1.</_>
        <_>13 2 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 10 2 3 -1.</_>
        <_>2 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 2 3 -1.</_>
        <_>4 5 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 10 6 1 -1.</_>
        <_>7 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 13 3 5 -1.</_>
        <_>10 13 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 9 3 3 -1.</_>
        <_>16 10 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 10 3 -1.</_>
        <_>10 5 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 4 7 -1.</_>
        <_>10 4 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 9 4 3 -1.</_>
        <_>16 10 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 7 16 -1.</_>
        <_>7 12 7 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 10 4 2 -1.</_>
        <_>2 11 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 12 8 -1.</_>
        <_>7 3 6 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 4 9 -1.</_>
        <_>2 0 2 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 3 4 13 -1.</_>
        <_>18 3 2 13 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 4 3 -1.</_>
        <_>8 13 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 12 4 3 -1.</_>
        <_>9 13 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 8 12 9 -1.</_>
        <_>8 11 4 3 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 0 4 3 -1.</_>
        <_>15 1 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 7 4 4 -1.</_>
        <_>0 8 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 8 4 12 -1.</_>
        <_>15 14 4 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 12 3 3 -1.</_>
        <_>15 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 9 2 3 -1.</_>
        <_>2 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 2 3 9 -1.</_>
        <_>11 5 3 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 1 3 4 -1.</_>
        <_>6 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 13 4 3 -1.</_>
        <_>7 14 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 1 2 -1.</_>
        <_>9 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 12 3 4 -1.</_>
        <_>3 13 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 4 3 -1.</_>
        <_>1 1 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 2 4 3 -1.</_>
        <_>4 3 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 11 3 3 -1.</_>
        <_>15 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 4 1 3 -1.</_>
        <_>14 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 4 1 3 -1.</_>
        <_>14 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 6 3 3 -1.</_>
        <_>8 7 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 12 3 7 -1.</_>
        <_>11 12 1 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 3 3 -1.</_>
        <_>0 1 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 0 5 2 -1.</_>
        <_>15 1 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 16 6 3 -1.</_>
        <_>2 17 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 3 6 -1.</_>
        <_>9 5 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 6 7 -1.</_>
        <_>11 4 2 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 15 3 5 -1.</_>
        <_>8 15 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 0 15 15 -1.</_>
        <_>8 5 5 5 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 1 3 -1.</_>
        <_>5 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 1 3 3 -1.</_>
        <_>7 1 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 0 5 9 -1.</_>
        <_>15 3 5 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 17 16 3 -1.</_>
        <_>8 17 8 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 5 3 4 -1.</_>
        <_>0 6 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 1 3 -1.</_>
        <_>9 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 10 2 8 -1.</_>
        <_>6 12 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 8 12 8 -1.</_>
        <_>4 8 6 4 2.</_>
        <_>10 12 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 10 6 9 -1.</_>
        <_>10 13 6 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 6 8 -1.</_>
        <_>9 4 2 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 4 4 7 -1.</_>
        <_>7 4 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 1 3 4 -1.</_>
        <_>12 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 6 8 -1.</_>
        <_>9 14 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 0 3 4 -1.</_>
        <_>12 0 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 5 3 -1.</_>
        <_>8 15 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 3 6 8 -1.</_>
        <_>12 3 2 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 14 7 3 -1.</_>
        <_>6 15 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 3 3 6 -1.</_>
        <_>17 5 3 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 16 4 3 -1.</_>
        <_>1 17 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 4 1 -1.</_>
        <_>6 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 3 3 -1.</_>
        <_>8 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 10 1 10 -1.</_>
        <_>10 15 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 20 6 -1.</_>
        <_>5 0 10 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 4 18 8 -1.</_>
        <_>1 4 9 4 2.</_>
        <_>10 8 9 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 6 3 5 -1.</_>
        <_>10 6 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 16 3 4 -1.</_>
        <_>4 18 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 16 3 4 -1.</_>
        <_>10 16 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 7 5 2 -1.</_>
        <_>6 8 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 3 1 3 -1.</_>
        <_>14 4 1 1 3.</_></rects>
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
        <_>4 5 12 7 -1.</_>
        <_>7 5 6 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 10 6 10 -1.</_>
        <_>14 10 3 5 2.</_>
        <_>17 15 3 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 6 4 6 -1.</_>
        <_>8 6 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 14 7 6 -1.</_>
        <_>11 16 7 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 18 6 2 -1.</_>
        <_>10 18 3 1 2.</_>
        <_>13 19 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 6 4 -1.</_>
        <_>6 5 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 6 4 -1.</_>
        <_>10 4 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 0 3 5 -1.</_>
        <_>11 0 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 1 3 3 -1.</_>
        <_>10 1 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 14 4 4 -1.</_>
        <_>1 15 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 6 18 -1.</_>
        <_>6 0 2 18 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 12 6 2 -1.</_>
        <_>13 13 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 4 1 -1.</_>
        <_>10 10 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 6 4 2 -1.</_>
        <_>3 7 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 11 2 2 -1.</_>
        <_>11 11 1 1 2.</_>
        <_>12 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 18 16 2 -1.</_>
        <_>12 18 8 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 15 4 4 -1.</_>
        <_>13 16 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 12 3 -1.</_>
        <_>10 5 6 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 0 6 3 -1.</_>
        <_>17 0 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 2 3 -1.</_>
        <_>8 13 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 4 16 4 -1.</_>
        <_>1 5 16 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 11 5 6 -1.</_>
        <_>5 14 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 0 10 2 -1.</_>
        <_>7 0 5 1 2.</_>
        <_>12 1 5 1 2.</_></rects>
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
        <_>5 4 6 4 -1.</_>
        <_>8 4 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 10 2 4 -1.</_>
        <_>14 12 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 0 15 6 -1.</_>
        <_>3 2 15 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 3 4 -1.</_>
        <_>9 11 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 0 4 11 -1.</_>
        <_>18 0 2 11 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 6 4 -1.</_>
        <_>12 5 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 10 3 6 -1.</_>
        <_>5 13 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 3 3 -1.</_>
        <_>7 0 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 6 3 -1.</_>
        <_>8 14 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 12 3 3 -1.</_>
        <_>2 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 6 6 4 -1.</_>
        <_>0 6 3 2 2.</_>
        <_>3 8 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 1 3 4 -1.</_>
        <_>13 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 19 20 1 -1.</_>
        <_>5 19 10 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 17 16 3 -1.</_>
        <_>5 17 8 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 13 4 3 -1.</_>
        <_>14 14 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 4 3 -1.</_>
        <_>8 14 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 16 2 -1.</_>
        <_>2 0 8 1 2.</_>
        <_>10 1 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 11 16 8 -1.</_>
        <_>2 13 16 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 6 3 -1.</_>
        <_>3 0 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 5 20 15 -1.</_>
        <_>5 5 10 15 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 15 4 4 -1.</_>
        <_>12 15 2 2 2.</_>
        <_>14 17 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 4 7 -1.</_>
        <_>10 4 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 18 20 -1.</_>
        <_>9 0 9 20 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 6 6 4 -1.</_>
        <_>14 6 3 2 2.</_>
        <_>17 8 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 0 4 2 -1.</_>
        <_>9 0 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 5 6 6 -1.</_>
        <_>8 5 2 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 6 12 7 -1.</_>
        <_>6 6 6 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 5 3 6 -1.</_>
        <_>0 7 3 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 14 4 3 -1.</_>
        <_>14 15 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 15 4 3 -1.</_>
        <_>8 16 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 12 10 -1.</_>
        <_>4 5 6 5 2.</_>
        <_>10 10 6 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 3 5 -1.</_>
        <_>6 0 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 4 5 10 -1.</_>
        <_>11 9 5 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 0 6 1 -1.</_>
        <_>16 0 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 2 3 -1.</_>
        <_>9 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 14 4 3 -1.</_>
        <_>2 15 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 15 4 2 -1.</_>
        <_>4 15 2 1 2.</_>
        <_>6 16 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 13 3 3 -1.</_>
        <_>3 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 18 20 -1.</_>
        <_>11 0 9 20 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 3 3 -1.</_>
        <_>9 11 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 3 3 -1.</_>
        <_>9 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 10 2 3 -1.</_>
        <_>2 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 10 3 -1.</_>
        <_>10 5 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 0 4 1 -1.</_>
        <_>11 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 2 3 -1.</_>
        <_>9 5 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 4 7 -1.</_>
        <_>9 4 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 3 3 -1.</_>
        <_>8 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 10 3 3 -1.</_>
        <_>15 11 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 11 3 3 -1.</_>
        <_>2 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 10 2 3 -1.</_>
        <_>16 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 10 4 3 -1.</_>
        <_>7 11 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 15 4 3 -1.</_>
        <_>14 16 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 0 4 2 -1.</_>
        <_>7 0 2 1 2.</_>
        <_>9 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 7 4 3 -1.</_>
        <_>8 8 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 4 5 -1.</_>
        <_>8 4 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 7 6 5 -1.</_>
        <_>11 7 2 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 8 12 1 -1.</_>
        <_>8 8 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 3 2 -1.</_>
        <_>2 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 17 5 3 -1.</_>
        <_>7 18 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 12 3 8 -1.</_>
        <_>2 16 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 2 4 4 -1.</_>
        <_>8 4 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 0 3 1 -1.</_>
        <_>8 0 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 6 3 3 -1.</_>
        <_>8 7 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 6 4 14 -1.</_>
        <_>0 6 2 7 2.</_>
        <_>2 13 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 4 17 -1.</_>
        <_>2 0 2 17 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 3 9 10 -1.</_>
        <_>3 8 9 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 3 3 -1.</_>
        <_>4 4 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 0 4 6 -1.</_>
        <_>16 2 4 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 5 3 -1.</_>
        <_>8 15 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 15 3 3 -1.</_>
        <_>8 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 7 3 12 -1.</_>
        <_>9 11 1 4 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 12 1 8 -1.</_>
        <_>9 16 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 3 5 -1.</_>
        <_>9 14 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 2 3 2 -1.</_>
        <_>13 2 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 10 2 3 -1.</_>
        <_>2 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 2 3 -1.</_>
        <_>4 5 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 10 6 1 -1.</_>
        <_>7 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 13 3 5 -1.</_>
        <_>10 13 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 9 3 3 -1.</_>
        <_>16 10 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 10 3 -1.</_>
        <_>10 5 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 4 7 -1.</_>
        <_>10 4 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 9 4 3 -1.</_>
        <_>16 10 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 7 16 -1.</_>
        <_>7 12 7 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 10 4 2 -1.</_>
        <_>2 11 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 12 8 -1.</_>
        <_>7 3 6 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 4 9 -1.</_>
        <_>2 0 2 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 3 4 13 -1.</_>
        <_>18 3 2 13 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 4 3 -1.</_>
        <_>8 13 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 12 4 3 -1.</_>
        <_>9 13 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 8 12 9 -1.</_>
        <_>8 11 4 3 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 0 4 3 -1.</_>
        <_>15 1 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 7 4 4 -1.</_>
        <_>0 8 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 8 4 12 -1.</_>
        <_>15 14 4 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 12 3 3 -1.</_>
        <_>15 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 9 2 3 -1.</_>
        <_>2 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 2 3 9 -1.</_>
        <_>11 5 3 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 1 3 4 -1.</_>
        <_>6 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 13 4 3 -1.</_>
        <_>7 14 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 1 2 -1.</_>
        <_>9 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 12 3 4 -1.</_>
        <_>3 13 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 4 3 -1.</_>
        <_>1 1 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 2 4 3 -1.</_>
        <_>4 3 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 11 3 3 -1.</_>
        <_>15 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 4 1 3 -1.</_>
        <_>14 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 4 1 3 -1.</_>
        <_>14 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 6 3 3 -1.</_>
        <_>8 7 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 12 3 7 -1.</_>
        <_>11 12 1 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 3 3 -1.</_>
        <_>0 1 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 0 5 2 -1.</_>
        <_>15 1 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 16 6 3 -1.</_>
        <_>2 17 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 3 6 -1.</_>
        <_>9 5 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 6 7 -1.</_>
        <_>11 4 2 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 15 3 5 -1.</_>
        <_>8 15 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 0 15 15 -1.</_>
        <_>8 5 5 5 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 1 3 -1.</_>
        <_>5 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 1 3 3 -1.</_>
        <_>7 1 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 0 5 9 -1.</_>
        <_>15 3 5 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 17 16 3 -1.</_>
        <_>8 17 8 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 5 3 4 -1.</_>
        <_>0 6 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 1 3 -1.</_>
        <_>9 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 10 2 8 -1.</_>
        <_>6 12 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 8 12 8 -1.</_>
        <_>4 8 6 4 2.</_>
        <_>10 12 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 10 6 9 -1.</_>
        <_>10 13 6 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 6 8 -1.</_>
        <_>9 4 2 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 4 4 7 -1.</_>
        <_>7 4 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 1 3 4 -1.</_>
        <_>12 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 6 8 -1.</_>
        <_>9 14 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 0 3 4 -1.</_>
        <_>12 0 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 5 3 -1.</_>
        <_>8 15 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 3 6 8 -1.</_>
        <_>12 3 2 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 14 7 3 -1.</_>
        <_>6 15 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 3 3 6 -1.</_>
        <_>17 5 3 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 16 4 3 -1.</_>
        <_>1 17 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 4 1 -1.</_>
        <_>6 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 3 3 -1.</_>
        <_>8 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 10 1 10 -1.</_>
        <_>10 15 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 20 6 -1.</_>
        <_>5 0 10 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 4 18 8 -1.</_>
        <_>1 4 9 4 2.</_>
        <_>10 8 9 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 6 3 5 -1.</_>
        <_>10 6 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 16 3 4 -1.</_>
        <_>4 18 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 16 3 4 -1.</_>
        <_>10 16 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 7 5 2 -1.</_>
        <_>6 8 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 3 1 3 -1.</_>
        <_>14 4 1 1 3.</_></rects>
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
        <_>4 5 12 7 -1.</_>
        <_>7 5 6 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 10 6 10 -1.</_>
        <_>14 10 3 5 2.</_>
        <_>17 15 3 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 6 4 6 -1.</_>
        <_>8 6 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 14 7 6 -1.</_>
        <_>11 16 7 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 18 6 2 -1.</_>
        <_>10 18 3 1 2.</_>
        <_>13 19 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 6 4 -1.</_>
        <_>6 5 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 6 4 -1.</_>
        <_>10 4 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 0 3 5 -1.</_>
        <_>11 0 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 1 3 3 -1.</_>
        <_>10 1 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 14 4 4 -1.</_>
        <_>1 15 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 6 18 -1.</_>
        <_>6 0 2 18 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 12 6 2 -1.</_>
        <_>13 13 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 4 1 -1.</_>
        <_>10 10 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 6 4 2 -1.</_>
        <_>3 7 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 11 2 2 -1.</_>
        <_>11 11 1 1 2.</_>
        <_>12 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 18 16 2 -1.</_>
        <_>12 18 8 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 15 4 4 -1.</_>
        <_>13 16 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 12 3 -1.</_>
        <_>10 5 6 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 0 6 3 -1.</_>
        <_>17 0 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 2 3 -1.</_>
        <_>8 13 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 4 16 4 -1.</_>
        <_>1 5 16 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 11 5 6 -1.</_>
        <_>5 14 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 0 10 2 -1.</_>
        <_>7 0 5 1 2.</_>
        <_>12 1 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 3 3 -1.</_>
        <_>8 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 5 10 3 -1.</_>
        <_>11 5 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 13 1 3 -1.</_>
        <_>11 14 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 5 1 3 -1.</_>
        <_>14 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 4 2 3 -1.</_>
        <_>13 5 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 7 16 -1.</_>
        <_>6 4 7 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 2 2 3 -1.</_>
        <_>13 3 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 8 6 3 -1.</_>
        <_>6 8 2 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 1 4 3 -1.</_>
        <_>10 1 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 2 4 3 -1.</_>
        <_>11 3 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 14 2 2 -1.</_>
        <_>6 14 1 1 2.</_>
        <_>7 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 8 3 9 -1.</_>
        <_>10 11 3 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 10 1 10 -1.</_>
        <_>15 15 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 6 1 -1.</_>
        <_>3 0 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 3 3 -1.</_>
        <_>9 6 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 4 4 6 -1.</_>
        <_>15 7 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 2 10 10 -1.</_>
        <_>10 7 10 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 4 10 -1.</_>
        <_>4 9 4 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 4 6 5 -1.</_>
        <_>8 4 2 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 10 6 8 -1.</_>
        <_>3 12 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 10 15 3 -1.</_>
        <_>8 10 5 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 6 3 2 -1.</_>
        <_>11 6 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 3 3 -1.</_>
        <_>8 6 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 12 3 8 -1.</_>
        <_>10 12 1 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 15 2 3 -1.</_>
        <_>9 16 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 12 6 8 -1.</_>
        <_>0 12 3 4 2.</_>
        <_>3 16 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 14 2 3 -1.</_>
        <_>10 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 16 8 4 -1.</_>
        <_>12 17 8 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 4 1 3 -1.</_>
        <_>6 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 1 3 6 -1.</_>
        <_>0 3 3 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 15 4 -1.</_>
        <_>5 5 15 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 4 6 14 -1.</_>
        <_>6 11 6 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 8 2 2 -1.</_>
        <_>6 8 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 10 4 10 -1.</_>
        <_>0 10 2 5 2.</_>
        <_>2 15 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 1 3 -1.</_>
        <_>8 15 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 4 2 -1.</_>
        <_>6 0 2 1 2.</_>
        <_>8 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 5 4 4 -1.</_>
        <_>13 5 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 2 2 -1.</_>
        <_>9 10 1 1 2.</_>
        <_>10 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>19 0 1 2 -1.</_>
        <_>19 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 14 4 6 -1.</_>
        <_>3 14 2 3 2.</_>
        <_>5 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 4 8 14 -1.</_>
        <_>6 11 8 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 14 4 6 -1.</_>
        <_>13 14 2 3 2.</_>
        <_>15 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 12 2 8 -1.</_>
        <_>9 12 1 4 2.</_>
        <_>10 16 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 11 2 2 -1.</_>
        <_>4 12 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 6 7 -1.</_>
        <_>7 4 2 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 4 3 -1.</_>
        <_>4 6 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 7 3 3 -1.</_>
        <_>8 8 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 0 2 1 -1.</_>
        <_>14 0 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 16 3 -1.</_>
        <_>8 0 8 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 3 2 -1.</_>
        <_>4 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 2 3 3 -1.</_>
        <_>14 2 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 11 3 1 -1.</_>
        <_>11 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 12 18 6 -1.</_>
        <_>0 14 18 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 1 2 -1.</_>
        <_>0 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 11 5 4 -1.</_>
        <_>2 12 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 15 2 3 -1.</_>
        <_>9 16 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 2 3 -1.</_>
        <_>4 4 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 8 2 2 -1.</_>
        <_>14 8 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 1 2 -1.</_>
        <_>9 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 2 3 3 -1.</_>
        <_>14 2 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 9 7 3 -1.</_>
        <_>8 10 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 9 1 2 -1.</_>
        <_>18 10 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 1 3 4 -1.</_>
        <_>8 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 10 3 1 -1.</_>
        <_>12 10 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 8 3 3 -1.</_>
        <_>0 9 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 3 7 -1.</_>
        <_>8 4 1 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 10 2 6 -1.</_>
        <_>12 13 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 4 4 6 -1.</_>
        <_>0 7 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 10 2 8 -1.</_>
        <_>2 14 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 2 2 -1.</_>
        <_>0 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 12 8 -1.</_>
        <_>8 4 6 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 10 6 1 -1.</_>
        <_>6 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 4 3 -1.</_>
        <_>9 12 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 5 10 2 -1.</_>
        <_>8 5 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 3 4 -1.</_>
        <_>10 5 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 6 2 12 -1.</_>
        <_>18 12 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 18 18 2 -1.</_>
        <_>2 19 18 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 18 5 2 -1.</_>
        <_>12 19 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 0 4 2 -1.</_>
        <_>8 0 2 1 2.</_>
        <_>10 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 12 2 3 -1.</_>
        <_>10 13 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 16 5 3 -1.</_>
        <_>14 17 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 6 2 3 -1.</_>
        <_>4 7 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 12 4 2 -1.</_>
        <_>3 13 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 19 10 1 -1.</_>
        <_>7 19 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 0 4 10 -1.</_>
        <_>3 0 2 5 2.</_>
        <_>5 5 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 8 9 -1.</_>
        <_>8 0 4 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 12 7 3 -1.</_>
        <_>6 13 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 1 6 3 -1.</_>
        <_>17 1 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 6 3 8 -1.</_>
        <_>3 8 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 5 2 6 -1.</_>
        <_>14 8 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 10 8 -1.</_>
        <_>5 4 10 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 4 7 -1.</_>
        <_>9 4 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 4 12 -1.</_>
        <_>2 0 2 12 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 5 2 3 -1.</_>
        <_>14 6 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 3 3 -1.</_>
        <_>9 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 9 4 6 -1.</_>
        <_>11 12 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 14 5 3 -1.</_>
        <_>7 15 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 10 4 3 -1.</_>
        <_>8 11 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 8 12 8 -1.</_>
        <_>4 8 6 4 2.</_>
        <_>10 12 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 12 10 -1.</_>
        <_>7 3 6 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 0 3 6 -1.</_>
        <_>17 3 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 17 6 2 -1.</_>
        <_>9 17 3 1 2.</_>
        <_>12 18 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 1 3 8 -1.</_>
        <_>0 5 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 6 12 4 -1.</_>
        <_>6 6 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 12 8 8 -1.</_>
        <_>3 14 8 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 11 6 9 -1.</_>
        <_>17 11 3 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 0 6 2 -1.</_>
        <_>8 0 3 1 2.</_>
        <_>11 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 11 2 2 -1.</_>
        <_>15 12 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 2 13 12 -1.</_>
        <_>4 8 13 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 12 7 8 -1.</_>
        <_>7 16 7 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 2 3 6 -1.</_>
        <_>6 5 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 12 2 8 -1.</_>
        <_>15 16 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 2 3 -1.</_>
        <_>9 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 15 2 4 -1.</_>
        <_>5 15 1 2 2.</_>
        <_>6 17 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 4 4 -1.</_>
        <_>8 6 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 11 5 3 -1.</_>
        <_>2 12 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 1 3 5 -1.</_>
        <_>7 1 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 0 4 2 -1.</_>
        <_>9 0 2 1 2.</_>
        <_>11 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 15 6 2 -1.</_>
        <_>9 15 3 1 2.</_>
        <_>12 16 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 12 3 4 -1.</_>
        <_>14 13 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 13 3 3 -1.</_>
        <_>10 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 4 6 7 -1.</_>
        <_>8 4 2 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 13 7 3 -1.</_>
        <_>7 14 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 13 5 6 -1.</_>
        <_>12 15 5 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 2 3 -1.</_>
        <_>10 5 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 1 8 -1.</_>
        <_>8 16 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 0 3 2 -1.</_>
        <_>14 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 19 12 1 -1.</_>
        <_>6 19 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 9 4 6 -1.</_>
        <_>5 12 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 6 4 6 -1.</_>
        <_>2 6 2 3 2.</_>
        <_>4 9 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 2 3 -1.</_>
        <_>8 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 6 1 12 -1.</_>
        <_>10 10 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 0 14 3 -1.</_>
        <_>3 1 14 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 3 3 -1.</_>
        <_>8 6 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 4 8 -1.</_>
        <_>8 11 2 4 2.</_>
        <_>10 15 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 3 5 -1.</_>
        <_>9 13 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 4 1 -1.</_>
        <_>4 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 6 8 -1.</_>
        <_>10 4 2 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 11 5 3 -1.</_>
        <_>7 12 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 0 3 5 -1.</_>
        <_>9 0 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 4 16 10 -1.</_>
        <_>3 4 8 5 2.</_>
        <_>11 9 8 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 1 4 1 -1.</_>
        <_>11 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 15 3 3 -1.</_>
        <_>3 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 4 3 7 -1.</_>
        <_>11 4 1 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 4 5 -1.</_>
        <_>9 5 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 6 19 -1.</_>
        <_>3 0 3 19 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 2 3 -1.</_>
        <_>9 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 6 4 6 -1.</_>
        <_>14 6 2 3 2.</_>
        <_>16 9 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 17 10 3 -1.</_>
        <_>14 17 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 15 5 3 -1.</_>
        <_>2 16 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 4 3 3 -1.</_>
        <_>13 5 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 13 4 2 -1.</_>
        <_>14 14 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 4 3 3 -1.</_>
        <_>13 5 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 8 8 4 -1.</_>
        <_>8 9 8 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 7 3 3 -1.</_>
        <_>9 8 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 2 2 3 -1.</_>
        <_>5 3 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 3 3 4 -1.</_>
        <_>17 4 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 3 2 3 -1.</_>
        <_>5 4 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 11 4 4 -1.</_>
        <_>13 12 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 1 5 8 -1.</_>
        <_>0 3 5 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 1 3 -1.</_>
        <_>5 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 1 3 -1.</_>
        <_>5 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 2 2 10 -1.</_>
        <_>4 2 1 5 2.</_>
        <_>5 7 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 14 4 6 -1.</_>
        <_>15 14 2 3 2.</_>
        <_>17 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 12 5 -1.</_>
        <_>7 5 6 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 18 5 -1.</_>
        <_>7 0 6 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 1 4 2 -1.</_>
        <_>15 1 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 7 16 -1.</_>
        <_>7 12 7 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 14 3 3 -1.</_>
        <_>3 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 15 3 3 -1.</_>
        <_>8 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 15 8 3 -1.</_>
        <_>6 16 8 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 2 4 6 -1.</_>
        <_>0 4 4 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 1 3 5 -1.</_>
        <_>5 1 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 3 6 -1.</_>
        <_>10 14 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 9 10 -1.</_>
        <_>4 8 9 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 18 4 2 -1.</_>
        <_>4 19 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 7 7 2 -1.</_>
        <_>8 8 7 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 15 7 4 -1.</_>
        <_>1 16 7 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 2 3 6 -1.</_>
        <_>17 4 3 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 4 3 -1.</_>
        <_>6 5 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 2 3 3 -1.</_>
        <_>5 2 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 5 1 3 -1.</_>
        <_>15 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 10 3 1 -1.</_>
        <_>8 10 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 6 12 5 -1.</_>
        <_>9 6 6 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 16 2 3 -1.</_>
        <_>9 17 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 8 3 2 -1.</_>
        <_>8 9 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 1 3 3 -1.</_>
        <_>9 1 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 16 8 2 -1.</_>
        <_>3 16 4 1 2.</_>
        <_>7 17 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 16 5 3 -1.</_>
        <_>12 17 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 7 16 -1.</_>
        <_>5 4 7 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 2 3 -1.</_>
        <_>10 5 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 6 7 -1.</_>
        <_>10 4 2 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 3 16 10 -1.</_>
        <_>1 3 8 5 2.</_>
        <_>9 8 8 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 0 3 3 -1.</_>
        <_>10 0 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 12 2 -1.</_>
        <_>10 5 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 10 3 -1.</_>
        <_>10 5 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 11 8 4 -1.</_>
        <_>1 13 8 2 2.</_></rects>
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
        <_>8 4 3 3 -1.</_>
        <_>8 5 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 13 8 3 -1.</_>
        <_>7 14 8 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 13 3 3 -1.</_>
        <_>9 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 13 3 2 -1.</_>
        <_>4 14 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 13 2 3 -1.</_>
        <_>15 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 6 2 3 -1.</_>
        <_>10 7 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 6 3 1 -1.</_>
        <_>12 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 1 4 5 -1.</_>
        <_>12 1 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 10 3 1 -1.</_>
        <_>8 10 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 15 3 3 -1.</_>
        <_>13 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 12 3 3 -1.</_>
        <_>3 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 3 3 -1.</_>
        <_>8 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 13 4 4 -1.</_>
        <_>15 14 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 7 3 1 -1.</_>
        <_>8 7 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 5 4 -1.</_>
        <_>7 5 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 2 2 -1.</_>
        <_>4 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 1 3 -1.</_>
        <_>8 14 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 14 2 3 -1.</_>
        <_>10 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 2 9 -1.</_>
        <_>9 14 2 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 5 3 3 -1.</_>
        <_>13 5 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 13 3 6 -1.</_>
        <_>11 13 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 1 4 3 -1.</_>
        <_>8 1 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 9 2 1 -1.</_>
        <_>15 9 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 10 3 2 -1.</_>
        <_>15 11 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 10 2 2 -1.</_>
        <_>11 10 1 1 2.</_>
        <_>12 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 10 6 10 -1.</_>
        <_>14 10 3 5 2.</_>
        <_>17 15 3 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 4 4 -1.</_>
        <_>0 1 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 10 2 3 -1.</_>
        <_>16 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 15 1 3 -1.</_>
        <_>10 16 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 3 1 3 -1.</_>
        <_>14 4 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 3 2 3 -1.</_>
        <_>13 4 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 9 2 3 -1.</_>
        <_>1 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 6 2 14 -1.</_>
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
        <_>2 12 4 3 -1.</_>
        <_>2 13 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 13 3 6 -1.</_>
        <_>8 13 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 13 2 6 -1.</_>
        <_>9 13 1 3 2.</_>
        <_>10 16 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 4 12 9 -1.</_>
        <_>6 4 6 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 1 3 -1.</_>
        <_>5 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 2 3 -1.</_>
        <_>4 6 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 0 2 2 -1.</_>
        <_>18 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 6 4 -1.</_>
        <_>5 5 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 8 3 3 -1.</_>
        <_>16 9 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 18 6 2 -1.</_>
        <_>5 18 3 1 2.</_>
        <_>8 19 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 6 2 3 -1.</_>
        <_>10 7 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 6 2 2 -1.</_>
        <_>4 6 1 1 2.</_>
        <_>5 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 17 6 3 -1.</_>
        <_>2 18 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 14 4 6 -1.</_>
        <_>2 14 2 3 2.</_>
        <_>4 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 3 5 -1.</_>
        <_>9 4 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 0 9 2 -1.</_>
        <_>11 1 9 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 6 3 2 -1.</_>
        <_>7 6 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 4 4 -1.</_>
        <_>5 3 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 0 4 2 -1.</_>
        <_>18 0 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 3 4 4 -1.</_>
        <_>11 5 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 2 3 3 -1.</_>
        <_>6 2 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 3 4 6 -1.</_>
        <_>16 6 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 8 2 4 -1.</_>
        <_>0 9 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 2 9 3 -1.</_>
        <_>5 3 9 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 7 3 5 -1.</_>
        <_>4 7 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 15 2 2 -1.</_>
        <_>6 15 1 1 2.</_>
        <_>7 16 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 12 4 8 -1.</_>
        <_>1 12 2 4 2.</_>
        <_>3 16 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 8 4 1 -1.</_>
        <_>18 8 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 12 3 3 -1.</_>
        <_>10 12 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 8 2 12 -1.</_>
        <_>16 14 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 15 1 2 -1.</_>
        <_>15 16 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 6 6 -1.</_>
        <_>11 5 2 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 13 3 3 -1.</_>
        <_>15 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 1 8 -1.</_>
        <_>5 8 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 2 1 -1.</_>
        <_>5 0 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 6 8 -1.</_>
        <_>11 4 2 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 12 1 6 -1.</_>
        <_>10 15 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 14 3 4 -1.</_>
        <_>16 16 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 8 3 3 -1.</_>
        <_>1 9 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 19 12 1 -1.</_>
        <_>9 19 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 1 3 -1.</_>
        <_>9 15 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 15 2 2 -1.</_>
        <_>6 15 1 1 2.</_>
        <_>7 16 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 5 4 14 -1.</_>
        <_>13 5 2 14 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 6 4 14 -1.</_>
        <_>7 6 2 14 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 3 6 9 -1.</_>
        <_>9 3 2 9 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 14 2 2 -1.</_>
        <_>12 14 1 1 2.</_>
        <_>13 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 16 3 -1.</_>
        <_>5 0 8 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 1 4 1 -1.</_>
        <_>7 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 15 2 2 -1.</_>
        <_>3 16 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 2 5 3 -1.</_>
        <_>4 3 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 8 4 2 -1.</_>
        <_>14 8 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 14 6 2 -1.</_>
        <_>0 15 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 6 6 -1.</_>
        <_>7 5 2 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 6 1 -1.</_>
        <_>11 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 1 9 14 -1.</_>
        <_>6 8 9 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 8 2 3 -1.</_>
        <_>17 9 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 14 2 2 -1.</_>
        <_>12 14 1 1 2.</_>
        <_>13 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 3 3 -1.</_>
        <_>9 12 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 3 8 10 -1.</_>
        <_>10 8 8 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 12 3 3 -1.</_>
        <_>11 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 14 7 4 -1.</_>
        <_>6 16 7 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 10 4 1 -1.</_>
        <_>8 10 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 7 3 4 -1.</_>
        <_>10 7 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 0 4 2 -1.</_>
        <_>10 0 2 1 2.</_>
        <_>12 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 7 6 5 -1.</_>
        <_>12 7 2 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 12 2 2 -1.</_>
        <_>3 13 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 14 4 3 -1.</_>
        <_>14 15 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 12 7 -1.</_>
        <_>8 5 6 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 16 3 4 -1.</_>
        <_>11 16 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 5 2 3 -1.</_>
        <_>13 6 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 2 3 3 -1.</_>
        <_>12 2 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 6 5 2 -1.</_>
        <_>12 7 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 2 6 -1.</_>
        <_>8 12 1 3 2.</_>
        <_>9 15 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 18 20 -1.</_>
        <_>7 0 6 20 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 3 9 6 -1.</_>
        <_>11 5 9 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 14 4 2 -1.</_>
        <_>4 14 2 1 2.</_>
        <_>6 15 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 2 2 -1.</_>
        <_>1 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 20 16 -1.</_>
        <_>5 0 10 16 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 2 2 -1.</_>
        <_>9 11 1 1 2.</_>
        <_>10 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 11 2 2 -1.</_>
        <_>10 11 1 1 2.</_>
        <_>11 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 8 8 3 -1.</_>
        <_>5 9 8 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 17 3 3 -1.</_>
        <_>10 17 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 8 6 2 -1.</_>
        <_>6 8 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 6 2 2 -1.</_>
        <_>14 6 1 1 2.</_>
        <_>15 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 11 3 3 -1.</_>
        <_>1 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 19 10 1 -1.</_>
        <_>9 19 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 15 2 2 -1.</_>
        <_>11 15 1 1 2.</_>
        <_>12 16 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 9 6 3 -1.</_>
        <_>7 9 2 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 7 2 2 -1.</_>
        <_>8 8 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 17 5 3 -1.</_>
        <_>12 18 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 5 3 -1.</_>
        <_>8 15 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 15 12 4 -1.</_>
        <_>7 15 6 2 2.</_>
        <_>13 17 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 4 13 -1.</_>
        <_>2 0 2 13 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 10 4 3 -1.</_>
        <_>8 11 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 9 3 9 -1.</_>
        <_>7 12 1 3 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 11 5 3 -1.</_>
        <_>13 12 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 5 3 4 -1.</_>
        <_>11 5 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 4 4 2 -1.</_>
        <_>16 5 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 9 6 3 -1.</_>
        <_>7 10 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 1 3 2 -1.</_>
        <_>8 1 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 6 1 -1.</_>
        <_>8 0 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 9 14 -1.</_>
        <_>5 11 9 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 3 2 -1.</_>
        <_>0 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 0 4 1 -1.</_>
        <_>10 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 17 2 2 -1.</_>
        <_>16 17 1 1 2.</_>
        <_>17 18 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 1 3 -1.</_>
        <_>4 4 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 3 10 6 -1.</_>
        <_>0 5 10 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 3 8 5 -1.</_>
        <_>8 3 4 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 0 8 3 -1.</_>
        <_>16 0 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 12 7 3 -1.</_>
        <_>7 13 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 5 5 9 -1.</_>
        <_>2 8 5 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 6 4 8 -1.</_>
        <_>13 8 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 6 4 -1.</_>
        <_>3 0 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 9 4 3 -1.</_>
        <_>8 10 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 2 3 -1.</_>
        <_>4 5 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 11 1 2 -1.</_>
        <_>4 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 17 6 2 -1.</_>
        <_>4 17 3 1 2.</_>
        <_>7 18 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 2 2 18 -1.</_>
        <_>18 2 1 9 2.</_>
        <_>19 11 1 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 2 6 14 -1.</_>
        <_>12 2 2 14 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 1 5 6 -1.</_>
        <_>8 4 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 14 6 3 -1.</_>
        <_>7 15 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 3 3 -1.</_>
        <_>9 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 6 3 12 -1.</_>
        <_>8 10 3 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 1 6 2 -1.</_>
        <_>12 2 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 6 4 6 -1.</_>
        <_>14 6 2 3 2.</_>
        <_>16 9 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 3 13 10 -1.</_>
        <_>1 8 13 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 8 10 6 -1.</_>
        <_>5 8 5 3 2.</_>
        <_>10 11 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 1 4 5 -1.</_>
        <_>13 1 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 3 6 16 -1.</_>
        <_>6 11 6 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 2 8 -1.</_>
        <_>1 0 1 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 6 2 -1.</_>
        <_>6 0 3 1 2.</_>
        <_>9 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 5 6 15 -1.</_>
        <_>3 5 3 15 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 3 1 3 -1.</_>
        <_>5 4 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 10 6 1 -1.</_>
        <_>4 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 9 3 3 -1.</_>
        <_>11 9 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 12 5 -1.</_>
        <_>7 5 6 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 7 8 -1.</_>
        <_>0 2 7 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 12 6 6 -1.</_>
        <_>6 14 2 2 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 2 14 4 -1.</_>
        <_>6 2 7 2 2.</_>
        <_>13 4 7 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 10 1 3 -1.</_>
        <_>10 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 8 2 3 -1.</_>
        <_>15 8 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 12 2 3 -1.</_>
        <_>15 13 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 11 4 8 -1.</_>
        <_>5 13 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 14 2 3 -1.</_>
        <_>10 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 2 4 6 -1.</_>
        <_>0 4 4 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 3 3 -1.</_>
        <_>8 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 11 3 3 -1.</_>
        <_>3 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 18 4 2 -1.</_>
        <_>13 18 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 3 4 -1.</_>
        <_>9 5 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 19 12 1 -1.</_>
        <_>14 19 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 0 3 2 -1.</_>
        <_>13 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 2 5 3 -1.</_>
        <_>12 3 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 17 3 3 -1.</_>
        <_>9 17 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 12 3 3 -1.</_>
        <_>14 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 13 7 3 -1.</_>
        <_>6 14 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 3 3 3 -1.</_>
        <_>13 4 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 4 2 3 -1.</_>
        <_>14 5 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 7 3 3 -1.</_>
        <_>9 8 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 1 6 -1.</_>
        <_>8 15 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 0 7 8 -1.</_>
        <_>13 2 7 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 4 6 7 -1.</_>
        <_>8 4 2 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 3 4 8 -1.</_>
        <_>8 3 2 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 1 4 3 -1.</_>
        <_>11 1 2 3 2.</_></rects>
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
        <_>4 3 12 11 -1.</_>
        <_>7 3 6 11 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 14 6 6 -1.</_>
        <_>11 16 6 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 6 3 -1.</_>
        <_>8 12 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 4 1 8 -1.</_>
        <_>14 8 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 8 3 2 -1.</_>
        <_>9 9 3 1 2.</_></rects>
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
        <_>14 0 6 17 -1.</_>
        <_>17 0 3 17 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 13 2 3 -1.</_>
        <_>3 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 8 12 3 -1.</_>
        <_>6 9 4 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 15 3 3 -1.</_>
        <_>4 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 14 4 6 -1.</_>
        <_>12 14 2 3 2.</_>
        <_>14 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 4 2 -1.</_>
        <_>6 0 2 1 2.</_>
        <_>8 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 4 3 -1.</_>
        <_>8 6 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 5 4 4 -1.</_>
        <_>16 7 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 12 6 1 -1.</_>
        <_>9 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 3 3 6 -1.</_>
        <_>17 5 3 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 0 4 5 -1.</_>
        <_>18 0 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 0 4 10 -1.</_>
        <_>3 0 2 5 2.</_>
        <_>5 5 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 13 8 4 -1.</_>
        <_>6 14 8 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 10 4 6 -1.</_>
        <_>11 13 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 6 7 -1.</_>
        <_>7 4 2 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 3 6 -1.</_>
        <_>10 5 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 5 2 3 -1.</_>
        <_>11 5 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 4 6 -1.</_>
        <_>6 0 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 3 3 -1.</_>
        <_>4 4 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 15 16 -1.</_>
        <_>2 4 15 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 0 4 1 -1.</_>
        <_>8 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 8 3 3 -1.</_>
        <_>9 8 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 16 3 4 -1.</_>
        <_>9 16 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 5 4 6 -1.</_>
        <_>7 5 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 18 4 -1.</_>
        <_>8 0 6 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 11 3 4 -1.</_>
        <_>13 13 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 0 2 13 -1.</_>
        <_>19 0 1 13 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 12 7 6 -1.</_>
        <_>11 14 7 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 0 3 5 -1.</_>
        <_>10 0 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 6 3 2 -1.</_>
        <_>8 6 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 12 3 -1.</_>
        <_>10 5 6 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 9 6 5 -1.</_>
        <_>14 9 3 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 18 14 2 -1.</_>
        <_>10 18 7 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 2 5 9 -1.</_>
        <_>3 5 5 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 2 2 -1.</_>
        <_>9 12 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 10 3 3 -1.</_>
        <_>13 11 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 9 4 1 -1.</_>
        <_>18 9 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 10 4 3 -1.</_>
        <_>8 11 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 10 1 10 -1.</_>
        <_>2 15 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 2 2 -1.</_>
        <_>0 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 16 4 3 -1.</_>
        <_>3 17 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 15 3 3 -1.</_>
        <_>9 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 10 4 8 -1.</_>
        <_>4 12 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 12 4 -1.</_>
        <_>12 0 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 1 3 -1.</_>
        <_>9 15 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 13 4 6 -1.</_>
        <_>0 13 2 3 2.</_>
        <_>2 16 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 8 6 9 -1.</_>
        <_>10 11 2 3 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 0 4 2 -1.</_>
        <_>11 0 2 1 2.</_>
        <_>13 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 12 2 3 -1.</_>
        <_>4 13 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 6 7 -1.</_>
        <_>6 5 2 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 10 2 2 -1.</_>
        <_>12 10 1 1 2.</_>
        <_>13 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 6 3 3 -1.</_>
        <_>9 7 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 0 6 1 -1.</_>
        <_>14 0 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 1 3 -1.</_>
        <_>4 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 8 14 6 -1.</_>
        <_>5 8 7 3 2.</_>
        <_>12 11 7 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 10 1 2 -1.</_>
        <_>15 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 8 3 2 -1.</_>
        <_>5 8 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 5 1 3 -1.</_>
        <_>14 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 13 3 3 -1.</_>
        <_>2 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 3 6 16 -1.</_>
        <_>6 11 6 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 13 3 3 -1.</_>
        <_>9 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 1 3 4 -1.</_>
        <_>8 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 5 2 2 -1.</_>
        <_>12 5 1 1 2.</_>
        <_>13 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 7 3 4 -1.</_>
        <_>17 8 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 14 2 2 -1.</_>
        <_>6 14 1 1 2.</_>
        <_>7 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 14 2 6 -1.</_>
        <_>3 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 14 2 3 -1.</_>
        <_>15 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 3 6 8 -1.</_>
        <_>10 3 2 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 18 12 2 -1.</_>
        <_>8 18 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 14 4 3 -1.</_>
        <_>2 15 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 1 4 3 -1.</_>
        <_>12 1 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 4 5 -1.</_>
        <_>10 4 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 6 2 3 -1.</_>
        <_>14 7 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 3 3 -1.</_>
        <_>1 1 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 6 4 14 -1.</_>
        <_>16 6 2 7 2.</_>
        <_>18 13 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 4 2 6 -1.</_>
        <_>18 6 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 13 2 3 -1.</_>
        <_>11 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 10 4 10 -1.</_>
        <_>1 10 2 5 2.</_>
        <_>3 15 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 13 8 6 -1.</_>
        <_>9 15 8 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 1 3 5 -1.</_>
        <_>13 1 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 15 6 2 -1.</_>
        <_>11 15 3 1 2.</_>
        <_>14 16 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 14 2 2 -1.</_>
        <_>6 14 1 1 2.</_>
        <_>7 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 16 6 2 -1.</_>
        <_>2 17 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 9 3 2 -1.</_>
        <_>4 9 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 17 4 3 -1.</_>
        <_>6 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 16 3 4 -1.</_>
        <_>12 16 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 4 2 6 -1.</_>
        <_>12 6 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 7 8 2 -1.</_>
        <_>5 8 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 15 5 3 -1.</_>
        <_>8 16 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 16 6 4 -1.</_>
        <_>2 16 3 2 2.</_>
        <_>5 18 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 13 1 6 -1.</_>
        <_>10 16 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 11 3 3 -1.</_>
        <_>13 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 17 3 3 -1.</_>
        <_>8 17 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 13 1 3 -1.</_>
        <_>12 14 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 3 14 12 -1.</_>
        <_>3 3 7 6 2.</_>
        <_>10 9 7 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 4 8 -1.</_>
        <_>9 4 2 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 6 4 5 -1.</_>
        <_>11 6 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 11 2 4 -1.</_>
        <_>2 12 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 9 3 4 -1.</_>
        <_>0 10 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 3 3 -1.</_>
        <_>4 5 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 3 20 2 -1.</_>
        <_>5 3 10 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 4 4 -1.</_>
        <_>10 4 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 3 14 12 -1.</_>
        <_>2 3 7 6 2.</_>
        <_>9 9 7 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 0 4 1 -1.</_>
        <_>5 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 10 2 2 -1.</_>
        <_>8 10 1 1 2.</_>
        <_>9 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 1 3 -1.</_>
        <_>8 15 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 11 4 3 -1.</_>
        <_>14 12 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 15 3 3 -1.</_>
        <_>14 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 2 4 4 -1.</_>
        <_>5 2 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 11 3 1 -1.</_>
        <_>12 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 13 1 2 -1.</_>
        <_>16 14 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 10 3 2 -1.</_>
        <_>8 10 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 10 4 -1.</_>
        <_>10 5 5 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 6 12 4 -1.</_>
        <_>8 6 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 13 3 5 -1.</_>
        <_>11 13 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 1 3 3 -1.</_>
        <_>8 1 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 4 2 2 -1.</_>
        <_>12 4 1 1 2.</_>
        <_>13 5 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 16 4 2 -1.</_>
        <_>14 17 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 1 18 6 -1.</_>
        <_>1 1 9 3 2.</_>
        <_>10 4 9 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 8 7 4 -1.</_>
        <_>6 9 7 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 10 9 6 -1.</_>
        <_>8 12 3 2 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 4 2 -1.</_>
        <_>5 4 2 1 2.</_>
        <_>7 5 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 10 2 3 -1.</_>
        <_>4 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 2 18 -1.</_>
        <_>7 0 1 18 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 13 7 6 -1.</_>
        <_>11 16 7 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 9 1 10 -1.</_>
        <_>17 14 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 1 3 -1.</_>
        <_>5 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 1 4 2 -1.</_>
        <_>5 2 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 10 2 2 -1.</_>
        <_>8 10 1 1 2.</_>
        <_>9 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 4 2 -1.</_>
        <_>4 0 2 1 2.</_>
        <_>6 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 10 3 3 -1.</_>
        <_>2 11 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 11 1 8 -1.</_>
        <_>17 15 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 3 3 7 -1.</_>
        <_>7 3 1 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 0 2 2 -1.</_>
        <_>16 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 6 4 -1.</_>
        <_>9 4 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 1 2 -1.</_>
        <_>4 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 5 2 2 -1.</_>
        <_>15 5 1 1 2.</_>
        <_>16 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 18 6 -1.</_>
        <_>7 2 6 2 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 5 6 3 -1.</_>
        <_>7 6 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 8 2 5 -1.</_>
        <_>14 8 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 3 3 -1.</_>
        <_>9 6 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 9 6 5 -1.</_>
        <_>6 9 3 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 1 3 -1.</_>
        <_>8 14 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 6 2 2 -1.</_>
        <_>3 6 1 1 2.</_>
        <_>4 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 4 4 4 -1.</_>
        <_>0 5 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 9 2 3 -1.</_>
        <_>14 9 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 4 3 -1.</_>
        <_>8 14 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 8 3 2 -1.</_>
        <_>15 8 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 10 3 2 -1.</_>
        <_>0 11 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 7 2 9 -1.</_>
        <_>6 7 1 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 12 2 3 -1.</_>
        <_>10 13 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 12 2 3 -1.</_>
        <_>9 13 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 18 16 2 -1.</_>
        <_>3 19 16 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 17 6 3 -1.</_>
        <_>13 18 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 0 4 2 -1.</_>
        <_>10 0 2 1 2.</_>
        <_>12 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 2 12 -1.</_>
        <_>0 0 1 6 2.</_>
        <_>1 6 1 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 14 8 6 -1.</_>
        <_>12 14 4 3 2.</_>
        <_>16 17 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 3 3 3 -1.</_>
        <_>15 3 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 17 14 3 -1.</_>
        <_>11 17 7 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 2 2 3 -1.</_>
        <_>5 3 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 16 3 3 -1.</_>
        <_>13 17 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 6 20 -1.</_>
        <_>3 0 3 20 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 3 1 3 -1.</_>
        <_>14 4 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 10 4 1 -1.</_>
        <_>11 10 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 9 4 4 -1.</_>
        <_>3 9 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 14 1 -1.</_>
        <_>7 0 7 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 14 7 6 -1.</_>
        <_>3 16 7 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 12 2 -1.</_>
        <_>5 0 6 1 2.</_>
        <_>11 1 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 3 1 4 -1.</_>
        <_>0 5 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 7 4 12 -1.</_>
        <_>0 7 2 6 2.</_>
        <_>2 13 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 7 4 5 -1.</_>
        <_>10 7 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 7 8 2 -1.</_>
        <_>4 8 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 13 3 5 -1.</_>
        <_>8 13 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 3 8 10 -1.</_>
        <_>7 8 8 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 16 6 4 -1.</_>
        <_>11 16 3 2 2.</_>
        <_>14 18 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 2 2 3 -1.</_>
        <_>13 3 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 3 4 4 -1.</_>
        <_>12 5 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 4 3 -1.</_>
        <_>9 11 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 11 2 3 -1.</_>
        <_>16 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 7 3 3 -1.</_>
        <_>8 7 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 7 3 3 -1.</_>
        <_>8 8 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 6 2 2 -1.</_>
        <_>5 6 1 1 2.</_>
        <_>6 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 16 4 2 -1.</_>
        <_>5 16 2 1 2.</_>
        <_>7 17 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 7 4 12 -1.</_>
        <_>13 7 2 12 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 7 3 3 -1.</_>
        <_>7 8 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>19 0 1 2 -1.</_>
        <_>19 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 13 8 -1.</_>
        <_>4 6 13 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 2 3 2 -1.</_>
        <_>12 2 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 8 6 3 -1.</_>
        <_>12 8 2 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 19 12 1 -1.</_>
        <_>7 19 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 3 6 5 -1.</_>
        <_>9 3 2 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 20 3 -1.</_>
        <_>5 0 10 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 12 8 3 -1.</_>
        <_>6 13 8 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 6 3 4 -1.</_>
        <_>14 8 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 1 8 -1.</_>
        <_>4 8 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 4 5 -1.</_>
        <_>2 0 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 1 3 -1.</_>
        <_>5 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 9 2 8 -1.</_>
        <_>14 13 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 9 2 3 -1.</_>
        <_>9 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 16 2 3 -1.</_>
        <_>9 17 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 1 6 6 -1.</_>
        <_>10 4 6 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 0 2 8 -1.</_>
        <_>19 0 1 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 12 6 -1.</_>
        <_>7 4 6 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 10 3 2 -1.</_>
        <_>3 11 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 13 6 3 -1.</_>
        <_>7 14 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 4 3 -1.</_>
        <_>8 14 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 12 4 3 -1.</_>
        <_>2 13 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 0 3 4 -1.</_>
        <_>17 1 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 19 4 1 -1.</_>
        <_>7 19 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 4 1 3 -1.</_>
        <_>14 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 9 2 8 -1.</_>
        <_>6 13 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 7 10 10 -1.</_>
        <_>5 7 5 5 2.</_>
        <_>10 12 5 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 10 3 1 -1.</_>
        <_>7 10 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 15 4 3 -1.</_>
        <_>13 16 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 2 4 3 -1.</_>
        <_>4 3 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 0 6 3 -1.</_>
        <_>10 1 2 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 11 4 4 -1.</_>
        <_>14 12 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 2 3 -1.</_>
        <_>9 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 0 4 2 -1.</_>
        <_>3 1 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 12 10 -1.</_>
        <_>7 3 6 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 0 4 10 -1.</_>
        <_>13 0 2 5 2.</_>
        <_>15 5 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 6 3 4 -1.</_>
        <_>8 7 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 7 6 13 -1.</_>
        <_>3 7 3 13 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 17 5 3 -1.</_>
        <_>8 18 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 14 6 6 -1.</_>
        <_>14 14 3 3 2.</_>
        <_>17 17 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 3 3 -1.</_>
        <_>8 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 2 10 12 -1.</_>
        <_>7 8 10 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 15 4 2 -1.</_>
        <_>6 15 2 1 2.</_>
        <_>8 16 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 16 1 4 -1.</_>
        <_>9 18 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 1 4 2 -1.</_>
        <_>7 1 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 2 3 8 -1.</_>
        <_>0 4 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 2 7 -1.</_>
        <_>10 4 1 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 2 4 -1.</_>
        <_>10 4 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 7 6 10 -1.</_>
        <_>17 7 3 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 10 3 9 -1.</_>
        <_>12 13 3 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 0 6 17 -1.</_>
        <_>17 0 3 17 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 1 4 1 -1.</_>
        <_>10 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 1 3 4 -1.</_>
        <_>7 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 8 3 8 -1.</_>
        <_>10 10 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 5 3 -1.</_>
        <_>8 12 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 12 6 2 -1.</_>
        <_>13 13 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 3 6 9 -1.</_>
        <_>8 3 2 9 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 2 4 4 -1.</_>
        <_>6 4 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 11 4 1 -1.</_>
        <_>7 11 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 8 3 2 -1.</_>
        <_>9 9 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 11 2 3 -1.</_>
        <_>4 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 14 4 6 -1.</_>
        <_>1 14 2 3 2.</_>
        <_>3 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 7 3 6 -1.</_>
        <_>9 7 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 0 6 9 -1.</_>
        <_>13 0 2 9 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 15 3 3 -1.</_>
        <_>8 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 0 7 16 -1.</_>
        <_>3 4 7 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 3 3 4 -1.</_>
        <_>17 4 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 4 1 -1.</_>
        <_>4 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 15 2 2 -1.</_>
        <_>12 15 1 1 2.</_>
        <_>13 16 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 14 6 6 -1.</_>
        <_>3 16 6 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 4 2 14 -1.</_>
        <_>12 11 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 12 1 8 -1.</_>
        <_>10 16 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 5 3 4 -1.</_>
        <_>17 6 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 10 3 -1.</_>
        <_>9 5 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 11 1 8 -1.</_>
        <_>12 15 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 4 4 -1.</_>
        <_>9 5 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 12 4 4 -1.</_>
        <_>14 13 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 4 3 -1.</_>
        <_>8 12 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 6 2 2 -1.</_>
        <_>5 6 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 11 1 2 -1.</_>
        <_>11 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 1 4 2 -1.</_>
        <_>8 1 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 3 1 3 -1.</_>
        <_>14 4 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 11 3 3 -1.</_>
        <_>4 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 3 3 3 -1.</_>
        <_>10 4 1 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 0 2 9 -1.</_>
        <_>19 0 1 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 18 6 2 -1.</_>
        <_>5 18 3 1 2.</_>
        <_>8 19 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 12 2 8 -1.</_>
        <_>9 12 1 4 2.</_>
        <_>10 16 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 1 3 -1.</_>
        <_>5 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 0 4 1 -1.</_>
        <_>16 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 6 7 -1.</_>
        <_>10 4 2 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 2 12 -1.</_>
        <_>1 0 1 12 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 8 2 3 -1.</_>
        <_>6 8 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 2 4 3 -1.</_>
        <_>12 3 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 9 3 6 -1.</_>
        <_>11 12 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 3 2 4 -1.</_>
        <_>0 4 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 6 4 3 -1.</_>
        <_>7 7 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 13 4 6 -1.</_>
        <_>15 16 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 14 2 3 -1.</_>
        <_>10 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 14 5 3 -1.</_>
        <_>7 15 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 0 1 2 -1.</_>
        <_>14 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 2 10 3 -1.</_>
        <_>6 3 10 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 19 15 1 -1.</_>
        <_>7 19 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 12 5 8 -1.</_>
        <_>4 14 5 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 3 3 -1.</_>
        <_>8 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 13 4 3 -1.</_>
        <_>2 14 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 2 3 3 -1.</_>
        <_>5 2 1 3 3.</_></rects>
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
        <_>9 17 3 2 -1.</_>
        <_>10 17 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 16 4 3 -1.</_>
        <_>13 17 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 8 2 2 -1.</_>
        <_>14 8 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 12 2 8 -1.</_>
        <_>2 16 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 11 4 8 -1.</_>
        <_>15 11 2 4 2.</_>
        <_>17 15 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 13 3 -1.</_>
        <_>2 1 13 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 2 3 -1.</_>
        <_>4 5 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 14 5 -1.</_>
        <_>7 0 7 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 17 3 3 -1.</_>
        <_>11 17 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 1 4 1 -1.</_>
        <_>6 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 3 3 -1.</_>
        <_>9 13 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 3 5 4 -1.</_>
        <_>0 5 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 15 4 2 -1.</_>
        <_>11 15 2 1 2.</_>
        <_>13 16 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 3 16 10 -1.</_>
        <_>2 3 8 5 2.</_>
        <_>10 8 8 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 6 3 5 -1.</_>
        <_>8 6 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 14 3 4 -1.</_>
        <_>3 15 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 0 4 2 -1.</_>
        <_>12 0 2 1 2.</_>
        <_>14 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 14 16 6 -1.</_>
        <_>10 14 8 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 5 2 3 -1.</_>
        <_>14 6 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 10 1 2 -1.</_>
        <_>2 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 4 6 -1.</_>
        <_>9 4 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 4 4 7 -1.</_>
        <_>11 4 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 12 3 -1.</_>
        <_>8 6 4 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 6 2 2 -1.</_>
        <_>14 7 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 0 3 5 -1.</_>
        <_>11 0 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 14 2 2 -1.</_>
        <_>6 14 1 1 2.</_>
        <_>7 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 8 9 3 -1.</_>
        <_>6 9 3 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 1 3 -1.</_>
        <_>8 12 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 9 16 11 -1.</_>
        <_>10 9 8 11 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 10 5 3 -1.</_>
        <_>8 11 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 7 1 12 -1.</_>
        <_>3 13 1 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 7 3 2 -1.</_>
        <_>10 8 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 6 7 -1.</_>
        <_>11 4 2 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 6 10 2 -1.</_>
        <_>10 6 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 1 6 6 -1.</_>
        <_>14 3 6 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 1 3 -1.</_>
        <_>8 13 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 11 2 3 -1.</_>
        <_>16 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 3 1 3 -1.</_>
        <_>5 4 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 8 4 1 -1.</_>
        <_>2 8 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 0 10 4 -1.</_>
        <_>13 0 5 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 10 1 3 -1.</_>
        <_>3 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 0 2 1 -1.</_>
        <_>14 0 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 10 4 3 -1.</_>
        <_>13 11 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 10 12 6 -1.</_>
        <_>8 12 4 2 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 6 6 5 -1.</_>
        <_>6 6 2 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 18 6 -1.</_>
        <_>1 0 9 3 2.</_>
        <_>10 3 9 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 4 10 16 -1.</_>
        <_>2 8 10 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 4 18 6 -1.</_>
        <_>0 6 18 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 13 6 4 -1.</_>
        <_>13 14 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 17 8 2 -1.</_>
        <_>9 17 4 1 2.</_>
        <_>13 18 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 4 3 -1.</_>
        <_>8 6 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 6 2 2 -1.</_>
        <_>6 6 1 1 2.</_>
        <_>7 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 2 3 6 -1.</_>
        <_>1 2 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 16 3 3 -1.</_>
        <_>8 16 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 18 5 2 -1.</_>
        <_>12 19 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 4 2 2 -1.</_>
        <_>16 4 1 1 2.</_>
        <_>17 5 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 8 10 4 -1.</_>
        <_>6 9 10 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 13 9 3 -1.</_>
        <_>6 14 9 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 0 4 6 -1.</_>
        <_>12 0 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 1 2 -1.</_>
        <_>5 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 17 6 3 -1.</_>
        <_>1 18 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 12 3 2 -1.</_>
        <_>1 13 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 15 3 3 -1.</_>
        <_>8 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 3 4 8 -1.</_>
        <_>3 3 2 4 2.</_>
        <_>5 7 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 17 5 2 -1.</_>
        <_>12 18 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 15 12 2 -1.</_>
        <_>0 15 6 1 2.</_>
        <_>6 16 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 13 3 6 -1.</_>
        <_>7 16 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 12 3 -1.</_>
        <_>11 5 6 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 4 1 3 -1.</_>
        <_>15 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 6 2 2 -1.</_>
        <_>12 6 1 1 2.</_>
        <_>13 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 7 6 2 -1.</_>
        <_>8 8 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 7 2 2 -1.</_>
        <_>17 8 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 5 10 3 -1.</_>
        <_>11 5 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 14 4 6 -1.</_>
        <_>13 14 2 3 2.</_>
        <_>15 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 0 2 2 -1.</_>
        <_>17 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 2 2 -1.</_>
        <_>8 11 1 1 2.</_>
        <_>9 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 4 2 -1.</_>
        <_>6 0 2 1 2.</_>
        <_>8 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 5 6 6 -1.</_>
        <_>8 5 2 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 8 5 -1.</_>
        <_>7 4 4 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 14 4 6 -1.</_>
        <_>3 14 2 3 2.</_>
        <_>5 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 18 9 -1.</_>
        <_>7 3 6 3 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 12 2 -1.</_>
        <_>11 0 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 6 8 -1.</_>
        <_>0 0 3 4 2.</_>
        <_>3 4 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 10 6 10 -1.</_>
        <_>1 10 3 5 2.</_>
        <_>4 15 3 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 16 4 3 -1.</_>
        <_>3 17 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 1 4 3 -1.</_>
        <_>12 1 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 13 2 3 -1.</_>
        <_>11 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 12 2 2 -1.</_>
        <_>3 13 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 3 9 10 -1.</_>
        <_>8 8 9 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 10 6 9 -1.</_>
        <_>4 13 6 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 6 2 2 -1.</_>
        <_>12 6 1 1 2.</_>
        <_>13 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 7 4 4 -1.</_>
        <_>7 7 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 11 1 3 -1.</_>
        <_>16 12 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 16 6 4 -1.</_>
        <_>0 16 3 2 2.</_>
        <_>3 18 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 2 3 -1.</_>
        <_>9 5 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 6 7 -1.</_>
        <_>9 4 2 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 4 6 -1.</_>
        <_>0 2 4 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 2 3 3 -1.</_>
        <_>4 2 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 0 1 2 -1.</_>
        <_>8 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 1 3 -1.</_>
        <_>8 15 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 4 2 2 -1.</_>
        <_>2 4 1 1 2.</_>
        <_>3 5 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 1 3 -1.</_>
        <_>8 14 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 16 1 -1.</_>
        <_>8 0 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 4 1 -1.</_>
        <_>7 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 7 15 5 -1.</_>
        <_>7 7 5 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 12 3 6 -1.</_>
        <_>11 14 3 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 12 3 3 -1.</_>
        <_>14 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 6 2 -1.</_>
        <_>11 10 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 3 4 -1.</_>
        <_>9 13 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 17 6 3 -1.</_>
        <_>12 18 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 3 3 3 -1.</_>
        <_>12 4 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 8 1 12 -1.</_>
        <_>16 14 1 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 8 1 8 -1.</_>
        <_>10 10 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 12 1 8 -1.</_>
        <_>16 16 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 2 2 -1.</_>
        <_>0 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 13 2 3 -1.</_>
        <_>7 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 9 6 3 -1.</_>
        <_>13 9 2 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 2 3 3 -1.</_>
        <_>14 2 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 4 4 3 -1.</_>
        <_>12 5 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 3 1 4 -1.</_>
        <_>6 5 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 14 10 -1.</_>
        <_>4 4 7 5 2.</_>
        <_>11 9 7 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 13 7 2 -1.</_>
        <_>0 14 7 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 2 2 3 -1.</_>
        <_>13 3 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 5 2 12 -1.</_>
        <_>6 11 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 12 3 5 -1.</_>
        <_>11 12 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 8 3 3 -1.</_>
        <_>4 8 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 11 4 6 -1.</_>
        <_>3 13 4 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 4 1 3 -1.</_>
        <_>6 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 8 6 6 -1.</_>
        <_>14 8 3 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 9 4 2 -1.</_>
        <_>10 9 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 2 16 -1.</_>
        <_>9 4 1 8 2.</_>
        <_>10 12 1 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 1 3 2 -1.</_>
        <_>12 1 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 13 2 3 -1.</_>
        <_>15 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 4 4 4 -1.</_>
        <_>16 6 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 1 2 -1.</_>
        <_>1 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 13 5 4 -1.</_>
        <_>0 14 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 6 16 -1.</_>
        <_>8 12 6 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 6 2 -1.</_>
        <_>6 0 3 1 2.</_>
        <_>9 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 15 2 3 -1.</_>
        <_>9 16 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 2 4 -1.</_>
        <_>9 4 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 10 2 2 -1.</_>
        <_>6 10 1 1 2.</_>
        <_>7 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 12 3 7 -1.</_>
        <_>7 12 1 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 11 5 3 -1.</_>
        <_>7 12 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 12 11 -1.</_>
        <_>7 3 6 11 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 6 8 -1.</_>
        <_>7 4 2 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 8 2 2 -1.</_>
        <_>5 8 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 15 1 3 -1.</_>
        <_>10 16 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 4 6 16 -1.</_>
        <_>17 4 3 16 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 10 12 3 -1.</_>
        <_>6 10 4 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 11 2 2 -1.</_>
        <_>16 12 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 0 4 2 -1.</_>
        <_>17 0 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 2 3 3 -1.</_>
        <_>8 2 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 2 8 6 -1.</_>
        <_>8 2 4 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 8 2 -1.</_>
        <_>4 0 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 2 6 -1.</_>
        <_>4 8 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 12 3 3 -1.</_>
        <_>10 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 8 2 10 -1.</_>
        <_>15 13 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 2 4 1 -1.</_>
        <_>17 2 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 10 4 1 -1.</_>
        <_>7 10 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 12 1 3 -1.</_>
        <_>7 13 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 4 1 8 -1.</_>
        <_>15 8 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 16 4 3 -1.</_>
        <_>8 17 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 1 10 6 -1.</_>
        <_>4 4 10 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 10 3 8 -1.</_>
        <_>12 12 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 11 3 2 -1.</_>
        <_>3 12 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 1 3 -1.</_>
        <_>5 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 2 11 -1.</_>
        <_>1 0 1 11 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 10 4 3 -1.</_>
        <_>8 11 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 2 4 -1.</_>
        <_>9 12 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 3 2 6 -1.</_>
        <_>9 3 1 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 5 2 8 -1.</_>
        <_>15 5 1 4 2.</_>
        <_>16 9 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 8 2 9 -1.</_>
        <_>7 11 2 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 1 2 2 -1.</_>
        <_>4 2 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 14 20 6 -1.</_>
        <_>5 14 10 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 0 4 17 -1.</_>
        <_>18 0 2 17 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 15 6 4 -1.</_>
        <_>3 15 3 2 2.</_>
        <_>6 17 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 12 10 -1.</_>
        <_>7 3 6 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 12 2 8 -1.</_>
        <_>7 16 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 5 1 3 -1.</_>
        <_>14 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 9 12 6 -1.</_>
        <_>4 9 6 3 2.</_>
        <_>10 12 6 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 3 3 -1.</_>
        <_>9 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 14 4 3 -1.</_>
        <_>7 15 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 3 5 -1.</_>
        <_>9 5 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 6 1 -1.</_>
        <_>11 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 12 2 3 -1.</_>
        <_>15 13 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 0 6 2 -1.</_>
        <_>10 0 3 1 2.</_>
        <_>13 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 8 14 -1.</_>
        <_>5 11 8 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 17 3 2 -1.</_>
        <_>9 17 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 7 5 2 -1.</_>
        <_>10 8 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 3 5 -1.</_>
        <_>10 5 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 6 2 12 -1.</_>
        <_>9 10 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 5 6 15 -1.</_>
        <_>17 5 3 15 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 6 3 3 -1.</_>
        <_>9 7 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 11 2 3 -1.</_>
        <_>14 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 10 3 6 -1.</_>
        <_>12 13 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 1 3 4 -1.</_>
        <_>0 2 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 16 2 4 -1.</_>
        <_>14 18 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 3 3 4 -1.</_>
        <_>5 5 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 6 7 -1.</_>
        <_>10 4 2 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 6 3 2 -1.</_>
        <_>11 6 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 2 3 -1.</_>
        <_>8 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 13 5 3 -1.</_>
        <_>7 14 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 0 3 5 -1.</_>
        <_>12 0 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 11 4 3 -1.</_>
        <_>3 12 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 1 6 16 -1.</_>
        <_>10 5 6 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 2 2 -1.</_>
        <_>2 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 1 3 2 -1.</_>
        <_>13 1 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 4 2 2 -1.</_>
        <_>18 5 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 3 4 6 -1.</_>
        <_>16 5 4 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 7 2 2 -1.</_>
        <_>9 8 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 15 3 3 -1.</_>
        <_>3 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 14 2 2 -1.</_>
        <_>12 14 1 1 2.</_>
        <_>13 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 5 3 -1.</_>
        <_>8 15 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 14 6 -1.</_>
        <_>6 0 7 3 2.</_>
        <_>13 3 7 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 1 3 4 -1.</_>
        <_>11 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 4 4 -1.</_>
        <_>2 0 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 4 1 3 -1.</_>
        <_>14 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 14 3 3 -1.</_>
        <_>14 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 14 2 4 -1.</_>
        <_>13 14 1 2 2.</_>
        <_>14 16 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 4 3 -1.</_>
        <_>8 6 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 10 4 1 -1.</_>
        <_>3 10 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 3 3 -1.</_>
        <_>4 4 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 8 5 2 -1.</_>
        <_>10 9 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 1 20 19 -1.</_>
        <_>5 1 10 19 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 17 3 3 -1.</_>
        <_>9 17 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 9 4 1 -1.</_>
        <_>17 9 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 4 2 3 -1.</_>
        <_>13 5 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 12 3 6 -1.</_>
        <_>10 15 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 1 4 2 -1.</_>
        <_>9 1 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 2 1 -1.</_>
        <_>3 0 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 3 3 -1.</_>
        <_>8 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 3 11 10 -1.</_>
        <_>2 8 11 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 0 4 2 -1.</_>
        <_>10 0 2 1 2.</_>
        <_>12 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 11 7 3 -1.</_>
        <_>7 12 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 12 4 3 -1.</_>
        <_>2 13 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 12 2 -1.</_>
        <_>10 5 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 10 3 1 -1.</_>
        <_>11 10 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 16 4 3 -1.</_>
        <_>13 17 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 3 4 -1.</_>
        <_>1 1 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 10 3 1 -1.</_>
        <_>8 10 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 10 4 10 -1.</_>
        <_>16 10 2 5 2.</_>
        <_>18 15 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 5 6 3 -1.</_>
        <_>8 5 2 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 15 3 3 -1.</_>
        <_>14 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 10 2 2 -1.</_>
        <_>11 10 1 1 2.</_>
        <_>12 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 8 16 1 -1.</_>
        <_>6 8 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 12 6 2 -1.</_>
        <_>5 12 3 1 2.</_>
        <_>8 13 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 1 4 5 -1.</_>
        <_>7 1 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 9 2 3 -1.</_>
        <_>2 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 4 3 -1.</_>
        <_>4 4 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 6 4 -1.</_>
        <_>11 4 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 12 8 -1.</_>
        <_>8 5 6 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 9 2 3 -1.</_>
        <_>16 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 11 7 2 -1.</_>
        <_>13 12 7 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 18 8 2 -1.</_>
        <_>4 18 4 1 2.</_>
        <_>8 19 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 18 10 2 -1.</_>
        <_>1 18 5 1 2.</_>
        <_>6 19 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 2 3 4 -1.</_>
        <_>6 2 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 5 3 -1.</_>
        <_>8 5 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 6 2 2 -1.</_>
        <_>15 6 1 1 2.</_>
        <_>16 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 3 4 4 -1.</_>
        <_>11 5 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 1 5 12 -1.</_>
        <_>6 4 5 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 5 10 3 -1.</_>
        <_>11 5 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 2 5 -1.</_>
        <_>10 4 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 10 5 9 -1.</_>
        <_>5 13 5 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 4 8 -1.</_>
        <_>8 4 2 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 13 3 3 -1.</_>
        <_>11 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 7 4 3 -1.</_>
        <_>8 8 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 1 4 2 -1.</_>
        <_>14 1 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 18 7 -1.</_>
        <_>8 0 6 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 16 6 4 -1.</_>
        <_>14 16 3 2 2.</_>
        <_>17 18 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 5 4 3 -1.</_>
        <_>13 6 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 13 4 3 -1.</_>
        <_>14 14 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 2 3 3 -1.</_>
        <_>4 3 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 2 4 -1.</_>
        <_>5 5 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 2 8 -1.</_>
        <_>9 11 1 4 2.</_>
        <_>10 15 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 3 5 4 -1.</_>
        <_>0 5 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 0 5 3 -1.</_>
        <_>15 1 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 14 2 2 -1.</_>
        <_>12 14 1 1 2.</_>
        <_>13 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 2 4 6 -1.</_>
        <_>0 4 4 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 14 2 3 -1.</_>
        <_>10 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 12 3 2 -1.</_>
        <_>4 13 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 0 3 6 -1.</_>
        <_>14 0 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 9 3 3 -1.</_>
        <_>15 9 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 0 3 3 -1.</_>
        <_>17 1 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 3 4 2 -1.</_>
        <_>11 3 2 1 2.</_>
        <_>13 4 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 4 3 -1.</_>
        <_>9 5 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 15 2 3 -1.</_>
        <_>10 16 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 2 4 8 -1.</_>
        <_>11 2 2 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 3 6 -1.</_>
        <_>9 15 1 2 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 4 3 -1.</_>
        <_>7 0 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 5 4 8 -1.</_>
        <_>2 5 2 4 2.</_>
        <_>4 9 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 3 10 -1.</_>
        <_>5 0 1 10 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 15 5 -1.</_>
        <_>7 0 5 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 11 2 2 -1.</_>
        <_>11 11 1 1 2.</_>
        <_>12 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 8 1 12 -1.</_>
        <_>3 14 1 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 9 1 10 -1.</_>
        <_>3 14 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 14 3 4 -1.</_>
        <_>3 15 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 10 6 10 -1.</_>
        <_>0 10 3 5 2.</_>
        <_>3 15 3 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 3 2 3 -1.</_>
        <_>13 4 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 2 3 -1.</_>
        <_>5 6 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 12 4 8 -1.</_>
        <_>2 12 2 4 2.</_>
        <_>4 16 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 8 1 2 -1.</_>
        <_>18 9 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 14 2 3 -1.</_>
        <_>4 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 6 15 3 -1.</_>
        <_>9 7 5 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 9 6 3 -1.</_>
        <_>7 10 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 10 4 3 -1.</_>
        <_>7 11 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 8 15 3 -1.</_>
        <_>3 9 15 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 3 2 -1.</_>
        <_>9 13 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 1 3 2 -1.</_>
        <_>11 2 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 2 3 -1.</_>
        <_>8 6 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 6 2 2 -1.</_>
        <_>4 6 1 1 2.</_>
        <_>5 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 10 2 4 -1.</_>
        <_>12 12 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 2 6 -1.</_>
        <_>9 14 1 3 2.</_>
        <_>10 17 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 11 2 2 -1.</_>
        <_>7 11 1 1 2.</_>
        <_>8 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 0 14 2 -1.</_>
        <_>3 0 7 1 2.</_>
        <_>10 1 7 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 4 2 -1.</_>
        <_>6 0 2 1 2.</_>
        <_>8 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 11 6 2 -1.</_>
        <_>6 11 3 1 2.</_>
        <_>9 12 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 11 2 2 -1.</_>
        <_>10 11 1 1 2.</_>
        <_>11 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 11 2 3 -1.</_>
        <_>2 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 3 3 8 -1.</_>
        <_>15 3 1 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 2 7 14 -1.</_>
        <_>5 9 7 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 18 2 2 -1.</_>
        <_>19 18 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 3 1 3 -1.</_>
        <_>14 4 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 14 16 6 -1.</_>
        <_>1 16 16 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 13 3 2 -1.</_>
        <_>3 14 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 1 3 -1.</_>
        <_>8 15 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 13 9 3 -1.</_>
        <_>4 14 9 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 0 4 2 -1.</_>
        <_>9 0 2 1 2.</_>
        <_>11 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 12 4 3 -1.</_>
        <_>7 13 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 6 2 2 -1.</_>
        <_>15 6 1 1 2.</_>
        <_>16 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 16 5 3 -1.</_>
        <_>2 17 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 6 13 2 -1.</_>
        <_>0 7 13 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 8 2 2 -1.</_>
        <_>6 8 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 4 13 9 -1.</_>
        <_>3 7 13 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 18 10 2 -1.</_>
        <_>14 18 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 6 4 2 -1.</_>
        <_>3 7 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 10 4 10 -1.</_>
        <_>0 10 2 5 2.</_>
        <_>2 15 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 11 1 8 -1.</_>
        <_>17 15 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 11 3 3 -1.</_>
        <_>15 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 12 6 2 -1.</_>
        <_>13 12 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 4 12 10 -1.</_>
        <_>6 4 6 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 6 7 -1.</_>
        <_>10 4 2 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 5 4 6 -1.</_>
        <_>7 5 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 7 2 8 -1.</_>
        <_>9 9 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 2 3 3 -1.</_>
        <_>13 2 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 3 1 -1.</_>
        <_>10 10 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 0 6 1 -1.</_>
        <_>17 0 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 17 5 3 -1.</_>
        <_>2 18 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 13 9 6 -1.</_>
        <_>9 16 9 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 11 2 2 -1.</_>
        <_>7 11 1 1 2.</_>
        <_>8 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 6 4 8 -1.</_>
        <_>5 8 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 8 2 2 -1.</_>
        <_>8 9 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 4 6 -1.</_>
        <_>9 5 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 8 2 2 -1.</_>
        <_>6 8 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 0 2 10 -1.</_>
        <_>17 0 1 5 2.</_>
        <_>18 5 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 2 3 14 -1.</_>
        <_>12 9 3 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 7 4 13 -1.</_>
        <_>7 7 2 13 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 15 2 3 -1.</_>
        <_>8 16 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 17 14 3 -1.</_>
        <_>9 17 7 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 8 10 6 -1.</_>
        <_>4 8 5 3 2.</_>
        <_>9 11 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 1 2 1 -1.</_>
        <_>6 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 0 3 10 -1.</_>
        <_>18 0 1 10 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 16 7 4 -1.</_>
        <_>2 18 7 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 12 2 3 -1.</_>
        <_>14 13 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 12 4 -1.</_>
        <_>8 5 12 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 5 2 2 -1.</_>
        <_>16 5 1 1 2.</_>
        <_>17 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 0 3 2 -1.</_>
        <_>15 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 3 3 -1.</_>
        <_>9 5 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 13 5 4 -1.</_>
        <_>9 14 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 1 3 -1.</_>
        <_>9 12 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 4 19 -1.</_>
        <_>2 0 2 19 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 1 4 2 -1.</_>
        <_>11 1 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 14 3 5 -1.</_>
        <_>12 14 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 12 9 6 -1.</_>
        <_>2 14 9 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 11 3 1 -1.</_>
        <_>11 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 5 2 2 -1.</_>
        <_>6 5 1 1 2.</_>
        <_>7 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 8 3 2 -1.</_>
        <_>0 9 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 0 12 2 -1.</_>
        <_>14 0 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 14 3 5 -1.</_>
        <_>11 14 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 10 2 3 -1.</_>
        <_>15 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 14 1 3 -1.</_>
        <_>7 15 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 2 1 3 -1.</_>
        <_>14 3 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 8 6 12 -1.</_>
        <_>3 8 3 6 2.</_>
        <_>6 14 3 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 10 6 2 -1.</_>
        <_>13 10 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 1 3 8 -1.</_>
        <_>0 5 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 12 2 6 -1.</_>
        <_>16 12 1 3 2.</_>
        <_>17 15 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 10 1 3 -1.</_>
        <_>16 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 5 4 6 -1.</_>
        <_>0 8 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 4 2 -1.</_>
        <_>6 0 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 15 2 2 -1.</_>
        <_>6 15 1 1 2.</_>
        <_>7 16 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 6 2 2 -1.</_>
        <_>4 6 1 1 2.</_>
        <_>5 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 11 8 2 -1.</_>
        <_>5 11 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 2 1 3 -1.</_>
        <_>5 3 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 18 9 -1.</_>
        <_>7 3 6 3 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 16 5 4 -1.</_>
        <_>2 17 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 14 14 6 -1.</_>
        <_>10 14 7 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 1 12 2 -1.</_>
        <_>8 1 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 10 2 3 -1.</_>
        <_>2 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 10 1 2 -1.</_>
        <_>3 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 14 2 2 -1.</_>
        <_>5 14 1 1 2.</_>
        <_>6 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 12 2 8 -1.</_>
        <_>10 12 1 4 2.</_>
        <_>11 16 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 1 4 2 -1.</_>
        <_>5 1 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 4 15 8 -1.</_>
        <_>2 6 15 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 16 2 -1.</_>
        <_>4 0 8 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 1 4 1 -1.</_>
        <_>10 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 2 5 6 -1.</_>
        <_>15 4 5 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 0 4 1 -1.</_>
        <_>15 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 4 8 -1.</_>
        <_>0 0 2 4 2.</_>
        <_>2 4 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 2 8 7 -1.</_>
        <_>8 2 4 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 4 9 12 -1.</_>
        <_>14 8 3 4 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 13 9 3 -1.</_>
        <_>6 14 9 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 6 4 -1.</_>
        <_>3 0 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 10 3 4 -1.</_>
        <_>8 11 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 5 4 3 -1.</_>
        <_>3 6 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 17 5 3 -1.</_>
        <_>7 18 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 14 6 3 -1.</_>
        <_>7 15 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 9 9 2 -1.</_>
        <_>3 9 3 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 2 1 9 -1.</_>
        <_>14 5 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 6 13 -1.</_>
        <_>9 4 2 13 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 2 4 4 -1.</_>
        <_>7 4 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 18 6 2 -1.</_>
        <_>9 18 3 1 2.</_>
        <_>12 19 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 7 3 12 -1.</_>
        <_>6 13 3 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 4 1 3 -1.</_>
        <_>14 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 10 3 3 -1.</_>
        <_>8 11 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 1 8 -1.</_>
        <_>4 8 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 5 6 15 -1.</_>
        <_>3 5 3 15 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 0 4 5 -1.</_>
        <_>18 0 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 2 4 -1.</_>
        <_>10 4 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 11 1 2 -1.</_>
        <_>15 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 11 5 8 -1.</_>
        <_>11 13 5 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 1 3 2 -1.</_>
        <_>6 1 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 0 4 2 -1.</_>
        <_>13 0 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 12 6 6 -1.</_>
        <_>12 14 2 2 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 18 6 -1.</_>
        <_>1 0 9 3 2.</_>
        <_>10 3 9 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 3 3 3 -1.</_>
        <_>13 4 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 8 1 6 -1.</_>
        <_>12 11 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 2 5 3 -1.</_>
        <_>12 3 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 3 6 12 -1.</_>
        <_>10 9 6 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 7 3 9 -1.</_>
        <_>7 10 3 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 14 4 2 -1.</_>
        <_>2 15 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 11 2 3 -1.</_>
        <_>14 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 2 3 3 -1.</_>
        <_>7 2 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 15 3 3 -1.</_>
        <_>9 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 2 3 8 -1.</_>
        <_>17 4 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 10 3 3 -1.</_>
        <_>8 11 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 7 4 4 -1.</_>
        <_>2 7 2 2 2.</_>
        <_>4 9 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 4 2 -1.</_>
        <_>4 0 2 1 2.</_>
        <_>6 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 16 10 3 -1.</_>
        <_>15 16 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 3 5 -1.</_>
        <_>10 5 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 12 7 -1.</_>
        <_>7 4 6 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 11 3 8 -1.</_>
        <_>2 15 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 14 1 3 -1.</_>
        <_>10 15 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 12 3 3 -1.</_>
        <_>9 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 16 12 4 -1.</_>
        <_>6 16 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 12 1 6 -1.</_>
        <_>10 15 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 16 4 4 -1.</_>
        <_>3 18 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 6 4 3 -1.</_>
        <_>8 7 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 10 3 1 -1.</_>
        <_>12 10 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 0 2 2 -1.</_>
        <_>12 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 11 2 2 -1.</_>
        <_>3 12 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 14 4 3 -1.</_>
        <_>14 15 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 5 3 3 -1.</_>
        <_>11 5 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 14 5 4 -1.</_>
        <_>13 15 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 4 7 -1.</_>
        <_>8 4 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 0 2 1 -1.</_>
        <_>15 0 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 13 2 3 -1.</_>
        <_>10 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 0 4 3 -1.</_>
        <_>10 0 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 10 5 6 -1.</_>
        <_>3 12 5 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 16 3 4 -1.</_>
        <_>10 16 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 1 3 -1.</_>
        <_>4 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 7 11 2 -1.</_>
        <_>0 8 11 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 11 3 1 -1.</_>
        <_>12 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 11 2 2 -1.</_>
        <_>12 11 1 1 2.</_>
        <_>13 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 6 3 3 -1.</_>
        <_>9 7 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 12 2 3 -1.</_>
        <_>4 13 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 9 1 2 -1.</_>
        <_>17 10 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 4 3 -1.</_>
        <_>8 12 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 10 3 -1.</_>
        <_>10 5 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 3 2 8 -1.</_>
        <_>14 3 1 4 2.</_>
        <_>15 7 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 6 1 3 -1.</_>
        <_>5 7 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 3 16 10 -1.</_>
        <_>2 3 8 5 2.</_>
        <_>10 8 8 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 12 3 8 -1.</_>
        <_>10 16 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 14 6 6 -1.</_>
        <_>13 14 3 3 2.</_>
        <_>16 17 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 0 4 3 -1.</_>
        <_>15 1 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 15 3 3 -1.</_>
        <_>13 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 2 3 -1.</_>
        <_>10 5 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 8 5 -1.</_>
        <_>9 4 4 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 9 3 2 -1.</_>
        <_>15 9 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 15 4 2 -1.</_>
        <_>11 15 2 1 2.</_>
        <_>13 16 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 9 16 -1.</_>
        <_>5 4 9 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 0 1 2 -1.</_>
        <_>16 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 1 6 16 -1.</_>
        <_>17 1 3 16 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 14 4 6 -1.</_>
        <_>4 14 2 3 2.</_>
        <_>6 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 16 2 3 -1.</_>
        <_>9 17 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 14 6 6 -1.</_>
        <_>2 14 3 3 2.</_>
        <_>5 17 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 11 4 8 -1.</_>
        <_>5 13 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 0 2 8 -1.</_>
        <_>18 0 1 4 2.</_>
        <_>19 4 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 11 3 3 -1.</_>
        <_>3 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 12 16 -1.</_>
        <_>4 4 12 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 0 2 1 -1.</_>
        <_>17 0 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 2 4 -1.</_>
        <_>8 6 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 12 10 -1.</_>
        <_>8 4 6 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 7 6 6 -1.</_>
        <_>6 7 3 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 13 3 3 -1.</_>
        <_>7 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 10 4 3 -1.</_>
        <_>2 11 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 3 11 10 -1.</_>
        <_>1 8 11 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 10 4 2 -1.</_>
        <_>6 10 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 7 20 2 -1.</_>
        <_>0 8 20 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 1 4 4 -1.</_>
        <_>11 1 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 13 1 3 -1.</_>
        <_>7 14 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 18 3 2 -1.</_>
        <_>8 18 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 5 1 3 -1.</_>
        <_>14 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 5 4 3 -1.</_>
        <_>13 6 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 2 4 6 -1.</_>
        <_>16 4 4 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 14 4 3 -1.</_>
        <_>15 15 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 15 3 4 -1.</_>
        <_>15 17 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 6 3 2 -1.</_>
        <_>12 6 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 6 6 -1.</_>
        <_>11 5 2 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 7 3 4 -1.</_>
        <_>11 7 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 0 3 5 -1.</_>
        <_>9 0 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 4 6 -1.</_>
        <_>9 4 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 18 3 2 -1.</_>
        <_>11 18 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 20 5 -1.</_>
        <_>5 0 10 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 9 6 4 -1.</_>
        <_>14 9 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 0 2 8 -1.</_>
        <_>17 0 1 4 2.</_>
        <_>18 4 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 16 4 3 -1.</_>
        <_>8 17 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 18 19 2 -1.</_>
        <_>1 19 19 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 5 2 2 -1.</_>
        <_>3 5 1 1 2.</_>
        <_>4 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 12 4 4 -1.</_>
        <_>13 13 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 5 3 4 -1.</_>
        <_>0 7 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 15 4 4 -1.</_>
        <_>6 17 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 1 4 1 -1.</_>
        <_>6 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 4 4 3 -1.</_>
        <_>3 5 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 1 3 4 -1.</_>
        <_>10 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 0 15 3 -1.</_>
        <_>8 0 5 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 1 2 1 -1.</_>
        <_>16 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 0 7 3 -1.</_>
        <_>10 1 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 4 15 4 -1.</_>
        <_>0 5 15 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 9 2 3 -1.</_>
        <_>1 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 6 8 8 -1.</_>
        <_>8 6 4 4 2.</_>
        <_>12 10 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 14 12 3 -1.</_>
        <_>8 15 4 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 3 2 -1.</_>
        <_>2 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 4 2 -1.</_>
        <_>5 0 2 1 2.</_>
        <_>7 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 14 5 3 -1.</_>
        <_>6 15 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 1 3 -1.</_>
        <_>8 15 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 7 2 3 -1.</_>
        <_>9 8 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 6 4 -1.</_>
        <_>7 5 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 17 4 3 -1.</_>
        <_>8 18 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 12 3 3 -1.</_>
        <_>14 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 18 3 2 -1.</_>
        <_>9 18 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 11 3 1 -1.</_>
        <_>8 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 16 15 4 -1.</_>
        <_>2 18 15 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 5 2 2 -1.</_>
        <_>12 5 1 1 2.</_>
        <_>13 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 16 6 3 -1.</_>
        <_>12 17 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 12 6 8 -1.</_>
        <_>12 12 3 4 2.</_>
        <_>15 16 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 10 9 1 -1.</_>
        <_>10 10 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 12 2 -1.</_>
        <_>10 5 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 14 4 6 -1.</_>
        <_>16 14 2 3 2.</_>
        <_>18 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 10 4 2 -1.</_>
        <_>12 11 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 12 2 8 -1.</_>
        <_>9 16 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 5 3 4 -1.</_>
        <_>7 5 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 10 2 2 -1.</_>
        <_>7 10 1 1 2.</_>
        <_>8 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 4 3 4 -1.</_>
        <_>0 5 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 2 3 4 -1.</_>
        <_>14 2 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 13 3 4 -1.</_>
        <_>10 13 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 9 4 2 -1.</_>
        <_>12 9 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 18 15 2 -1.</_>
        <_>7 18 5 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 3 4 3 -1.</_>
        <_>13 4 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 8 6 6 -1.</_>
        <_>7 8 3 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 15 3 2 -1.</_>
        <_>15 16 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 6 10 2 -1.</_>
        <_>10 6 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 6 5 -1.</_>
        <_>7 5 2 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 0 3 6 -1.</_>
        <_>4 0 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 7 3 3 -1.</_>
        <_>9 8 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 3 2 3 -1.</_>
        <_>5 4 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 6 2 -1.</_>
        <_>5 0 3 1 2.</_>
        <_>8 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 18 8 2 -1.</_>
        <_>3 18 4 1 2.</_>
        <_>7 19 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 2 8 -1.</_>
        <_>1 0 1 4 2.</_>
        <_>2 4 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 13 3 3 -1.</_>
        <_>2 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 7 14 -1.</_>
        <_>8 12 7 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 1 3 4 -1.</_>
        <_>5 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 3 2 4 -1.</_>
        <_>0 5 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 4 1 3 -1.</_>
        <_>15 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 9 12 1 -1.</_>
        <_>10 9 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 13 4 3 -1.</_>
        <_>1 14 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 13 2 3 -1.</_>
        <_>11 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 2 4 4 -1.</_>
        <_>12 2 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 10 1 2 -1.</_>
        <_>17 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 2 2 -1.</_>
        <_>9 12 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 10 3 3 -1.</_>
        <_>16 11 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 8 3 3 -1.</_>
        <_>15 8 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 15 5 4 -1.</_>
        <_>3 16 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 10 2 3 -1.</_>
        <_>10 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 9 2 2 -1.</_>
        <_>12 9 1 1 2.</_>
        <_>13 10 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 1 2 -1.</_>
        <_>4 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 15 2 2 -1.</_>
        <_>6 15 1 1 2.</_>
        <_>7 16 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 10 6 3 -1.</_>
        <_>10 11 2 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 0 3 2 -1.</_>
        <_>17 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 3 3 -1.</_>
        <_>9 6 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 10 9 6 -1.</_>
        <_>8 12 3 2 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 2 4 4 -1.</_>
        <_>10 4 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 5 3 3 -1.</_>
        <_>8 5 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 3 3 -1.</_>
        <_>9 6 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 1 8 9 -1.</_>
        <_>7 1 4 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 12 3 3 -1.</_>
        <_>8 12 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 2 8 17 -1.</_>
        <_>13 2 4 17 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 4 5 6 -1.</_>
        <_>15 7 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 11 2 6 -1.</_>
        <_>12 14 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 3 6 9 -1.</_>
        <_>8 3 2 9 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 2 4 8 -1.</_>
        <_>16 6 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 10 2 2 -1.</_>
        <_>6 10 1 1 2.</_>
        <_>7 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 16 3 3 -1.</_>
        <_>4 17 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 5 2 2 -1.</_>
        <_>13 5 1 1 2.</_>
        <_>14 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 3 3 -1.</_>
        <_>8 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 14 3 3 -1.</_>
        <_>10 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 11 2 3 -1.</_>
        <_>3 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 0 3 5 -1.</_>
        <_>8 0 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 16 3 3 -1.</_>
        <_>14 17 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 5 1 8 -1.</_>
        <_>6 9 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 10 6 2 -1.</_>
        <_>5 10 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 8 2 2 -1.</_>
        <_>6 8 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 6 3 -1.</_>
        <_>9 4 2 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 11 1 3 -1.</_>
        <_>10 12 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 4 1 8 -1.</_>
        <_>14 8 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 11 9 6 -1.</_>
        <_>10 13 3 2 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 9 1 2 -1.</_>
        <_>1 10 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 3 6 -1.</_>
        <_>5 6 3 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 14 4 2 -1.</_>
        <_>10 14 2 1 2.</_>
        <_>12 15 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 5 2 2 -1.</_>
        <_>3 5 1 1 2.</_>
        <_>4 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 2 10 -1.</_>
        <_>1 0 1 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 2 3 3 -1.</_>
        <_>5 3 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 1 18 6 -1.</_>
        <_>6 3 6 2 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 10 5 3 -1.</_>
        <_>2 11 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 3 3 3 -1.</_>
        <_>17 4 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 0 16 20 -1.</_>
        <_>11 0 8 20 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 13 2 6 -1.</_>
        <_>1 16 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 10 7 8 -1.</_>
        <_>10 12 7 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 8 12 3 -1.</_>
        <_>5 8 6 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 8 6 4 -1.</_>
        <_>7 8 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 10 5 -1.</_>
        <_>7 0 5 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 10 2 10 -1.</_>
        <_>1 15 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 4 14 9 -1.</_>
        <_>3 7 14 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 2 2 -1.</_>
        <_>4 5 1 1 2.</_>
        <_>5 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 9 4 1 -1.</_>
        <_>2 9 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 8 3 3 -1.</_>
        <_>10 8 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 3 3 3 -1.</_>
        <_>9 4 1 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 8 3 6 -1.</_>
        <_>7 11 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 14 4 4 -1.</_>
        <_>3 15 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 1 2 -1.</_>
        <_>1 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 10 6 10 -1.</_>
        <_>0 10 3 5 2.</_>
        <_>3 15 3 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 6 1 3 -1.</_>
        <_>4 7 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 8 3 2 -1.</_>
        <_>14 8 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 3 4 -1.</_>
        <_>0 1 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 10 2 6 -1.</_>
        <_>12 13 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 3 8 15 -1.</_>
        <_>8 3 4 15 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 18 4 2 -1.</_>
        <_>13 19 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 14 2 2 -1.</_>
        <_>12 14 1 1 2.</_>
        <_>13 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 3 3 -1.</_>
        <_>9 11 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 1 4 2 -1.</_>
        <_>9 1 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 6 2 2 -1.</_>
        <_>12 6 1 1 2.</_>
        <_>13 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 14 6 6 -1.</_>
        <_>0 14 3 3 2.</_>
        <_>3 17 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 1 4 19 -1.</_>
        <_>4 1 2 19 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>19 0 1 2 -1.</_>
        <_>19 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 3 8 5 -1.</_>
        <_>8 3 4 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 12 7 3 -1.</_>
        <_>7 13 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 20 1 -1.</_>
        <_>5 0 10 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 5 4 3 -1.</_>
        <_>13 6 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 6 1 8 -1.</_>
        <_>5 8 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 17 8 2 -1.</_>
        <_>9 17 4 1 2.</_>
        <_>13 18 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 4 8 -1.</_>
        <_>9 4 2 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 9 3 6 -1.</_>
        <_>14 12 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 2 3 -1.</_>
        <_>9 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 4 5 -1.</_>
        <_>2 0 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 15 4 2 -1.</_>
        <_>12 15 2 1 2.</_>
        <_>14 16 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 13 2 3 -1.</_>
        <_>9 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 2 4 3 -1.</_>
        <_>4 3 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 10 4 3 -1.</_>
        <_>8 11 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 3 9 10 -1.</_>
        <_>9 8 9 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 8 8 -1.</_>
        <_>6 4 8 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 2 3 8 -1.</_>
        <_>1 6 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 4 12 -1.</_>
        <_>5 11 4 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 12 10 -1.</_>
        <_>7 3 6 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 3 4 1 -1.</_>
        <_>18 3 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 5 8 -1.</_>
        <_>1 2 5 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 12 8 8 -1.</_>
        <_>16 12 4 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 5 4 8 -1.</_>
        <_>14 5 2 4 2.</_>
        <_>16 9 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 10 4 2 -1.</_>
        <_>4 10 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 14 9 2 -1.</_>
        <_>5 15 9 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 16 6 -1.</_>
        <_>2 0 8 3 2.</_>
        <_>10 3 8 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 11 4 6 -1.</_>
        <_>7 11 2 3 2.</_>
        <_>9 14 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 14 4 3 -1.</_>
        <_>7 15 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 10 6 1 -1.</_>
        <_>12 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 2 6 -1.</_>
        <_>8 15 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 1 2 10 -1.</_>
        <_>4 1 1 5 2.</_>
        <_>5 6 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 8 12 8 -1.</_>
        <_>4 8 6 4 2.</_>
        <_>10 12 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 2 3 -1.</_>
        <_>9 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 6 2 3 -1.</_>
        <_>9 7 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 2 20 4 -1.</_>
        <_>0 2 10 2 2.</_>
        <_>10 4 10 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 6 4 5 -1.</_>
        <_>10 6 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 9 16 -1.</_>
        <_>4 8 9 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 6 3 2 -1.</_>
        <_>9 6 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 9 12 6 -1.</_>
        <_>8 11 4 2 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 0 4 2 -1.</_>
        <_>11 0 2 1 2.</_>
        <_>13 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 5 6 14 -1.</_>
        <_>3 5 3 14 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 11 1 2 -1.</_>
        <_>3 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 16 6 4 -1.</_>
        <_>5 16 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 1 3 -1.</_>
        <_>4 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 1 2 -1.</_>
        <_>6 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 13 2 3 -1.</_>
        <_>15 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 3 4 3 -1.</_>
        <_>3 4 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 0 3 2 -1.</_>
        <_>14 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 11 3 3 -1.</_>
        <_>3 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 19 16 1 -1.</_>
        <_>6 19 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 13 3 3 -1.</_>
        <_>9 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 6 4 3 -1.</_>
        <_>8 7 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 11 6 3 -1.</_>
        <_>13 12 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 15 3 3 -1.</_>
        <_>14 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 3 3 8 -1.</_>
        <_>8 3 1 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 4 2 3 -1.</_>
        <_>14 5 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 3 2 3 -1.</_>
        <_>13 4 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 13 3 3 -1.</_>
        <_>10 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 7 15 3 -1.</_>
        <_>7 8 5 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 9 2 2 -1.</_>
        <_>17 9 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 14 4 3 -1.</_>
        <_>2 15 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 0 1 2 -1.</_>
        <_>11 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 3 4 -1.</_>
        <_>9 5 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 3 2 6 -1.</_>
        <_>10 3 1 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 2 3 3 -1.</_>
        <_>6 2 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 8 12 1 -1.</_>
        <_>5 8 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 2 2 -1.</_>
        <_>5 5 1 1 2.</_>
        <_>6 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 13 5 4 -1.</_>
        <_>2 14 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 17 6 2 -1.</_>
        <_>4 17 3 1 2.</_>
        <_>7 18 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 16 5 2 -1.</_>
        <_>12 17 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 7 4 2 -1.</_>
        <_>12 7 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 4 18 -1.</_>
        <_>5 6 4 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 2 3 3 -1.</_>
        <_>13 2 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 6 14 -1.</_>
        <_>7 11 6 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 2 2 3 -1.</_>
        <_>13 3 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 1 4 4 -1.</_>
        <_>7 1 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 10 3 1 -1.</_>
        <_>7 10 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 13 3 3 -1.</_>
        <_>2 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 15 10 2 -1.</_>
        <_>8 15 5 1 2.</_>
        <_>13 16 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 19 10 1 -1.</_>
        <_>5 19 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 15 3 3 -1.</_>
        <_>8 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 16 3 4 -1.</_>
        <_>11 16 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 6 2 2 -1.</_>
        <_>16 6 1 1 2.</_>
        <_>17 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 3 3 6 -1.</_>
        <_>17 5 3 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 3 4 6 -1.</_>
        <_>12 3 2 3 2.</_>
        <_>14 6 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 2 7 -1.</_>
        <_>10 4 1 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 4 4 6 -1.</_>
        <_>13 4 2 3 2.</_>
        <_>15 7 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 17 5 3 -1.</_>
        <_>3 18 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 15 4 3 -1.</_>
        <_>7 16 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 9 2 3 -1.</_>
        <_>13 9 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 11 3 3 -1.</_>
        <_>14 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 8 12 -1.</_>
        <_>1 4 8 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 15 3 4 -1.</_>
        <_>2 17 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 12 1 8 -1.</_>
        <_>11 16 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 2 3 -1.</_>
        <_>9 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 1 3 4 -1.</_>
        <_>11 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 10 3 1 -1.</_>
        <_>7 10 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 12 2 8 -1.</_>
        <_>9 12 1 4 2.</_>
        <_>10 16 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 16 3 2 -1.</_>
        <_>9 16 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 12 4 8 -1.</_>
        <_>16 12 2 4 2.</_>
        <_>18 16 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 6 4 14 -1.</_>
        <_>16 6 2 7 2.</_>
        <_>18 13 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 2 3 -1.</_>
        <_>9 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 3 1 3 -1.</_>
        <_>5 4 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 0 2 2 -1.</_>
        <_>15 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 11 2 6 -1.</_>
        <_>1 11 1 3 2.</_>
        <_>2 14 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 4 1 -1.</_>
        <_>4 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 8 3 3 -1.</_>
        <_>5 9 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 10 3 -1.</_>
        <_>5 1 10 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 13 3 4 -1.</_>
        <_>14 14 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 3 16 1 -1.</_>
        <_>5 3 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 2 3 4 -1.</_>
        <_>0 3 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 1 3 4 -1.</_>
        <_>12 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 14 3 3 -1.</_>
        <_>15 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 12 4 8 -1.</_>
        <_>14 12 2 4 2.</_>
        <_>16 16 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 4 14 12 -1.</_>
        <_>2 4 7 6 2.</_>
        <_>9 10 7 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 14 2 3 -1.</_>
        <_>10 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 1 2 6 -1.</_>
        <_>8 1 1 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 11 4 8 -1.</_>
        <_>11 13 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 16 16 4 -1.</_>
        <_>10 16 8 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 10 3 1 -1.</_>
        <_>12 10 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 9 10 3 -1.</_>
        <_>4 10 10 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 3 3 4 -1.</_>
        <_>12 5 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 11 2 6 -1.</_>
        <_>12 14 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 0 9 6 -1.</_>
        <_>11 2 9 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 12 6 -1.</_>
        <_>7 5 6 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 15 2 2 -1.</_>
        <_>6 15 1 1 2.</_>
        <_>7 16 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 14 1 2 -1.</_>
        <_>3 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 11 1 2 -1.</_>
        <_>10 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 3 1 8 -1.</_>
        <_>16 7 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 8 7 3 -1.</_>
        <_>7 9 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 0 2 2 -1.</_>
        <_>3 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 6 2 2 -1.</_>
        <_>14 6 1 1 2.</_>
        <_>15 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 5 2 2 -1.</_>
        <_>14 5 1 1 2.</_>
        <_>15 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 7 2 2 -1.</_>
        <_>15 7 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 1 4 2 -1.</_>
        <_>13 1 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 0 4 2 -1.</_>
        <_>18 0 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 3 3 -1.</_>
        <_>8 6 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 0 4 4 -1.</_>
        <_>18 0 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 7 2 3 -1.</_>
        <_>9 8 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 4 3 -1.</_>
        <_>8 14 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 8 8 8 -1.</_>
        <_>11 8 4 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 12 2 -1.</_>
        <_>10 5 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 6 6 6 -1.</_>
        <_>11 6 2 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 4 2 -1.</_>
        <_>6 0 2 1 2.</_>
        <_>8 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 3 6 9 -1.</_>
        <_>8 3 2 9 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 7 3 4 -1.</_>
        <_>10 7 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 12 5 -1.</_>
        <_>7 0 6 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 9 2 3 -1.</_>
        <_>1 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 1 3 2 -1.</_>
        <_>7 1 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 7 3 4 -1.</_>
        <_>7 7 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 16 4 3 -1.</_>
        <_>8 17 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 14 3 4 -1.</_>
        <_>16 16 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 11 2 2 -1.</_>
        <_>11 11 1 1 2.</_>
        <_>12 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 13 3 3 -1.</_>
        <_>3 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 10 2 10 -1.</_>
        <_>3 15 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 3 3 -1.</_>
        <_>4 5 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 9 2 2 -1.</_>
        <_>1 10 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 9 4 9 -1.</_>
        <_>10 12 4 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 18 8 2 -1.</_>
        <_>9 18 4 1 2.</_>
        <_>13 19 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 18 3 2 -1.</_>
        <_>9 18 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 6 8 -1.</_>
        <_>0 0 3 4 2.</_>
        <_>3 4 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 1 3 -1.</_>
        <_>4 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 15 14 4 -1.</_>
        <_>13 15 7 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 3 9 6 -1.</_>
        <_>0 5 9 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 4 4 -1.</_>
        <_>0 1 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 16 3 2 -1.</_>
        <_>10 16 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 6 6 6 -1.</_>
        <_>7 6 2 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 14 1 3 -1.</_>
        <_>11 15 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 10 1 2 -1.</_>
        <_>2 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 10 2 2 -1.</_>
        <_>11 10 1 1 2.</_>
        <_>12 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 2 4 -1.</_>
        <_>8 6 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 6 16 5 -1.</_>
        <_>8 6 8 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 14 8 6 -1.</_>
        <_>11 16 8 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 8 6 6 -1.</_>
        <_>14 8 3 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 2 2 3 -1.</_>
        <_>5 3 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 2 8 -1.</_>
        <_>4 5 1 4 2.</_>
        <_>5 9 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 8 2 4 -1.</_>
        <_>17 9 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 6 4 5 -1.</_>
        <_>11 6 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 15 3 3 -1.</_>
        <_>4 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 2 4 2 -1.</_>
        <_>9 2 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 14 2 2 -1.</_>
        <_>6 14 1 1 2.</_>
        <_>7 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 4 3 -1.</_>
        <_>10 4 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 16 3 3 -1.</_>
        <_>4 17 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 3 6 3 -1.</_>
        <_>10 4 2 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 6 2 2 -1.</_>
        <_>3 6 1 1 2.</_>
        <_>4 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 15 2 2 -1.</_>
        <_>11 15 1 1 2.</_>
        <_>12 16 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 7 3 6 -1.</_>
        <_>17 9 3 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 3 10 1 -1.</_>
        <_>14 3 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 1 4 1 -1.</_>
        <_>8 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 1 4 1 -1.</_>
        <_>17 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 6 2 2 -1.</_>
        <_>5 6 1 1 2.</_>
        <_>6 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 3 3 4 -1.</_>
        <_>6 5 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 17 1 3 -1.</_>
        <_>10 18 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 6 4 8 -1.</_>
        <_>11 8 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 8 2 2 -1.</_>
        <_>6 8 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 17 5 3 -1.</_>
        <_>13 18 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 3 12 14 -1.</_>
        <_>6 3 6 7 2.</_>
        <_>12 10 6 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 18 15 2 -1.</_>
        <_>8 18 5 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 1 2 8 -1.</_>
        <_>0 1 1 4 2.</_>
        <_>1 5 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 12 3 -1.</_>
        <_>10 0 6 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 17 3 3 -1.</_>
        <_>8 17 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 0 2 2 -1.</_>
        <_>18 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 1 2 -1.</_>
        <_>0 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 3 1 -1.</_>
        <_>9 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 2 4 3 -1.</_>
        <_>12 3 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 10 2 4 -1.</_>
        <_>13 12 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 6 1 -1.</_>
        <_>9 0 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 6 10 2 -1.</_>
        <_>10 6 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 12 1 3 -1.</_>
        <_>12 13 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 10 2 2 -1.</_>
        <_>7 10 1 1 2.</_>
        <_>8 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 18 3 2 -1.</_>
        <_>13 19 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 5 2 3 -1.</_>
        <_>14 6 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 15 1 2 -1.</_>
        <_>4 16 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 2 3 3 -1.</_>
        <_>5 2 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 13 1 3 -1.</_>
        <_>7 14 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 2 4 7 -1.</_>
        <_>5 2 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 3 2 5 -1.</_>
        <_>9 3 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 1 3 5 -1.</_>
        <_>14 1 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 9 5 6 -1.</_>
        <_>5 12 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 1 4 5 -1.</_>
        <_>6 1 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 10 3 1 -1.</_>
        <_>11 10 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 6 2 1 -1.</_>
        <_>11 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 14 6 2 -1.</_>
        <_>3 14 3 1 2.</_>
        <_>6 15 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 11 2 3 -1.</_>
        <_>4 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 4 11 16 -1.</_>
        <_>0 8 11 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 12 2 2 -1.</_>
        <_>10 12 1 1 2.</_>
        <_>11 13 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 9 6 9 -1.</_>
        <_>7 12 2 3 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 2 4 6 -1.</_>
        <_>16 4 4 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 14 6 6 -1.</_>
        <_>1 14 3 3 2.</_>
        <_>4 17 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 14 2 4 -1.</_>
        <_>17 14 1 2 2.</_>
        <_>18 16 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 14 4 6 -1.</_>
        <_>0 14 2 3 2.</_>
        <_>2 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 12 4 3 -1.</_>
        <_>14 13 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 4 3 3 -1.</_>
        <_>13 5 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 12 3 3 -1.</_>
        <_>15 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 3 5 3 -1.</_>
        <_>12 4 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 0 10 2 -1.</_>
        <_>12 0 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 10 2 3 -1.</_>
        <_>3 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 10 1 -1.</_>
        <_>10 5 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 3 4 3 -1.</_>
        <_>8 4 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 12 15 -1.</_>
        <_>7 5 6 15 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 0 4 14 -1.</_>
        <_>13 0 2 14 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 12 3 3 -1.</_>
        <_>3 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 6 3 4 -1.</_>
        <_>8 6 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 4 16 8 -1.</_>
        <_>2 6 16 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 2 2 -1.</_>
        <_>3 0 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 6 2 3 -1.</_>
        <_>8 7 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 14 2 6 -1.</_>
        <_>4 14 1 3 2.</_>
        <_>5 17 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 0 2 2 -1.</_>
        <_>18 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 13 5 6 -1.</_>
        <_>5 15 5 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 13 6 2 -1.</_>
        <_>1 14 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 6 2 -1.</_>
        <_>8 14 3 1 2.</_>
        <_>11 15 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 20 15 -1.</_>
        <_>5 0 10 15 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 2 8 -1.</_>
        <_>5 9 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 1 9 3 -1.</_>
        <_>6 2 9 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 14 12 3 -1.</_>
        <_>8 15 4 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 8 9 -1.</_>
        <_>8 0 4 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 5 4 9 -1.</_>
        <_>13 8 4 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 0 6 3 -1.</_>
        <_>17 0 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 12 7 3 -1.</_>
        <_>6 13 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 4 13 -1.</_>
        <_>2 0 2 13 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 1 3 -1.</_>
        <_>4 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 2 4 -1.</_>
        <_>9 4 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 17 7 3 -1.</_>
        <_>6 18 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 10 6 1 -1.</_>
        <_>6 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 9 3 6 -1.</_>
        <_>5 12 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 4 3 3 -1.</_>
        <_>13 5 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 2 4 4 -1.</_>
        <_>9 4 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 2 3 -1.</_>
        <_>9 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 5 3 -1.</_>
        <_>8 15 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 0 4 2 -1.</_>
        <_>5 0 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 5 10 -1.</_>
        <_>4 9 5 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 1 5 6 -1.</_>
        <_>15 3 5 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 8 12 9 -1.</_>
        <_>8 11 4 3 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 10 4 1 -1.</_>
        <_>7 10 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 10 4 1 -1.</_>
        <_>11 10 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 4 1 8 -1.</_>
        <_>15 8 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 17 4 3 -1.</_>
        <_>13 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 2 5 3 -1.</_>
        <_>3 3 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 14 20 6 -1.</_>
        <_>5 14 10 6 2.</_></rects>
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
        <_>4 5 12 5 -1.</_>
        <_>7 5 6 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 6 3 5 -1.</_>
        <_>9 6 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 3 2 -1.</_>
        <_>6 0 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 9 2 8 -1.</_>
        <_>12 13 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 3 4 8 -1.</_>
        <_>10 3 2 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 15 8 4 -1.</_>
        <_>5 17 8 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 18 6 2 -1.</_>
        <_>5 18 3 1 2.</_>
        <_>8 19 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 14 4 4 -1.</_>
        <_>13 14 2 2 2.</_>
        <_>15 16 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 0 6 2 -1.</_>
        <_>7 0 3 1 2.</_>
        <_>10 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 0 2 10 -1.</_>
        <_>19 0 1 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 14 2 -1.</_>
        <_>2 0 7 1 2.</_>
        <_>9 1 7 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 13 2 4 -1.</_>
        <_>6 14 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 1 12 2 -1.</_>
        <_>5 2 12 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 0 5 8 -1.</_>
        <_>15 2 5 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 12 1 8 -1.</_>
        <_>9 16 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 7 16 -1.</_>
        <_>7 12 7 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 5 4 11 -1.</_>
        <_>2 5 2 11 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 11 2 4 -1.</_>
        <_>3 12 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 7 3 12 -1.</_>
        <_>2 13 3 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 5 6 -1.</_>
        <_>0 2 5 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 5 8 -1.</_>
        <_>5 4 5 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 0 3 5 -1.</_>
        <_>13 0 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 10 2 2 -1.</_>
        <_>12 10 1 1 2.</_>
        <_>13 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 3 3 -1.</_>
        <_>9 11 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 1 5 12 -1.</_>
        <_>8 4 5 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 1 3 -1.</_>
        <_>8 12 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 11 2 3 -1.</_>
        <_>15 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 2 8 -1.</_>
        <_>9 11 1 4 2.</_>
        <_>10 15 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 3 6 -1.</_>
        <_>7 0 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 0 1 2 -1.</_>
        <_>15 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 1 3 -1.</_>
        <_>4 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 7 3 4 -1.</_>
        <_>1 8 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 16 3 3 -1.</_>
        <_>10 16 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 4 2 10 -1.</_>
        <_>15 4 1 5 2.</_>
        <_>16 9 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 5 3 4 -1.</_>
        <_>10 6 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 3 1 3 -1.</_>
        <_>14 4 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 15 1 3 -1.</_>
        <_>9 16 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 7 6 -1.</_>
        <_>9 16 7 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 16 4 3 -1.</_>
        <_>8 17 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 14 2 3 -1.</_>
        <_>14 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 4 9 6 -1.</_>
        <_>0 6 9 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 18 10 2 -1.</_>
        <_>14 18 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 1 3 -1.</_>
        <_>8 15 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 7 4 3 -1.</_>
        <_>9 8 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 3 1 3 -1.</_>
        <_>14 4 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 14 3 3 -1.</_>
        <_>14 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 15 3 3 -1.</_>
        <_>3 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 11 3 6 -1.</_>
        <_>5 14 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 13 8 3 -1.</_>
        <_>6 14 8 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 1 3 -1.</_>
        <_>5 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 2 3 3 -1.</_>
        <_>15 2 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 3 5 3 -1.</_>
        <_>3 4 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 7 3 3 -1.</_>
        <_>10 8 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 9 5 3 -1.</_>
        <_>7 10 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 5 3 2 -1.</_>
        <_>0 6 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 7 2 3 -1.</_>
        <_>8 8 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 6 2 2 -1.</_>
        <_>16 6 1 1 2.</_>
        <_>17 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 2 1 -1.</_>
        <_>2 0 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 4 3 6 -1.</_>
        <_>11 4 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 5 2 3 -1.</_>
        <_>15 5 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 3 10 10 -1.</_>
        <_>3 8 10 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 6 7 -1.</_>
        <_>10 4 2 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 3 6 -1.</_>
        <_>10 5 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 1 20 4 -1.</_>
        <_>5 1 10 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 2 3 3 -1.</_>
        <_>7 2 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 13 6 3 -1.</_>
        <_>6 14 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 10 4 3 -1.</_>
        <_>14 11 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 11 3 3 -1.</_>
        <_>4 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 15 1 4 -1.</_>
        <_>4 17 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 7 12 10 -1.</_>
        <_>4 7 6 5 2.</_>
        <_>10 12 6 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 18 16 2 -1.</_>
        <_>8 18 8 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 5 5 4 -1.</_>
        <_>7 6 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 0 3 5 -1.</_>
        <_>12 0 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 8 4 3 -1.</_>
        <_>12 8 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 6 8 11 -1.</_>
        <_>11 6 4 11 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 6 2 2 -1.</_>
        <_>5 6 1 1 2.</_>
        <_>6 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 14 2 2 -1.</_>
        <_>7 14 1 1 2.</_>
        <_>8 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 14 4 3 -1.</_>
        <_>1 15 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 15 1 3 -1.</_>
        <_>10 16 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 4 15 -1.</_>
        <_>7 5 2 15 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 3 6 8 -1.</_>
        <_>8 3 2 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 6 3 4 -1.</_>
        <_>17 8 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 14 2 3 -1.</_>
        <_>10 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 0 4 1 -1.</_>
        <_>10 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 6 7 -1.</_>
        <_>11 4 2 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 6 10 2 -1.</_>
        <_>10 6 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 10 3 4 -1.</_>
        <_>1 11 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 17 3 3 -1.</_>
        <_>9 17 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 1 3 4 -1.</_>
        <_>11 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 9 1 3 -1.</_>
        <_>16 10 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 9 2 8 -1.</_>
        <_>12 11 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 5 10 3 -1.</_>
        <_>11 5 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 5 1 3 -1.</_>
        <_>15 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 16 3 3 -1.</_>
        <_>13 17 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 1 3 -1.</_>
        <_>9 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 15 3 3 -1.</_>
        <_>3 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 10 4 3 -1.</_>
        <_>8 11 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 14 2 2 -1.</_>
        <_>11 14 1 1 2.</_>
        <_>12 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 1 4 1 -1.</_>
        <_>14 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 1 20 16 -1.</_>
        <_>5 1 10 16 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 12 4 8 -1.</_>
        <_>15 12 2 4 2.</_>
        <_>17 16 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 2 2 -1.</_>
        <_>4 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 3 3 -1.</_>
        <_>2 1 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 14 4 6 -1.</_>
        <_>15 14 2 3 2.</_>
        <_>17 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 11 2 3 -1.</_>
        <_>15 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 4 2 10 -1.</_>
        <_>2 4 1 5 2.</_>
        <_>3 9 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 7 1 4 -1.</_>
        <_>16 8 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 9 16 1 -1.</_>
        <_>6 9 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 0 2 1 -1.</_>
        <_>4 0 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 0 15 3 -1.</_>
        <_>8 0 5 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 1 4 1 -1.</_>
        <_>7 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 3 6 8 -1.</_>
        <_>10 3 2 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 0 2 1 -1.</_>
        <_>16 0 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 7 4 9 -1.</_>
        <_>6 7 2 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 12 2 2 -1.</_>
        <_>14 13 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 10 6 9 -1.</_>
        <_>7 13 6 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 5 4 6 -1.</_>
        <_>8 5 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 5 4 2 -1.</_>
        <_>13 6 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 16 4 3 -1.</_>
        <_>13 17 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 14 4 6 -1.</_>
        <_>1 14 2 3 2.</_>
        <_>3 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 5 2 3 -1.</_>
        <_>4 5 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 16 10 2 -1.</_>
        <_>8 16 5 1 2.</_>
        <_>13 17 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 15 2 2 -1.</_>
        <_>8 15 1 1 2.</_>
        <_>9 16 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 14 4 3 -1.</_>
        <_>1 15 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 12 4 8 -1.</_>
        <_>2 12 2 4 2.</_>
        <_>4 16 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 18 8 2 -1.</_>
        <_>1 19 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 18 3 2 -1.</_>
        <_>10 18 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 2 6 -1.</_>
        <_>8 12 1 3 2.</_>
        <_>9 15 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 5 2 2 -1.</_>
        <_>12 5 1 1 2.</_>
        <_>13 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 17 3 3 -1.</_>
        <_>9 17 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 6 2 2 -1.</_>
        <_>14 6 1 1 2.</_>
        <_>15 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 0 4 2 -1.</_>
        <_>10 0 2 1 2.</_>
        <_>12 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 1 4 3 -1.</_>
        <_>10 1 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 5 4 14 -1.</_>
        <_>13 5 2 14 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 5 3 3 -1.</_>
        <_>17 6 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 18 2 2 -1.</_>
        <_>17 18 1 1 2.</_>
        <_>18 19 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 11 2 2 -1.</_>
        <_>6 11 1 1 2.</_>
        <_>7 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 10 2 2 -1.</_>
        <_>10 10 1 1 2.</_>
        <_>11 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 1 5 8 -1.</_>
        <_>0 3 5 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 6 2 2 -1.</_>
        <_>4 6 1 1 2.</_>
        <_>5 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 1 3 4 -1.</_>
        <_>6 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 3 3 6 -1.</_>
        <_>6 5 3 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 6 3 3 -1.</_>
        <_>8 7 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 14 5 6 -1.</_>
        <_>4 16 5 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 5 2 8 -1.</_>
        <_>12 9 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 3 2 -1.</_>
        <_>8 13 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 5 3 -1.</_>
        <_>8 13 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 2 3 -1.</_>
        <_>8 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 8 1 2 -1.</_>
        <_>9 9 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 10 3 1 -1.</_>
        <_>8 10 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 15 3 3 -1.</_>
        <_>13 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 2 3 -1.</_>
        <_>9 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 6 3 3 -1.</_>
        <_>7 6 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 9 16 1 -1.</_>
        <_>8 9 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 11 6 4 -1.</_>
        <_>13 12 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 4 7 -1.</_>
        <_>9 5 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 10 1 2 -1.</_>
        <_>15 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 10 2 3 -1.</_>
        <_>17 10 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 6 1 3 -1.</_>
        <_>14 7 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 0 1 2 -1.</_>
        <_>14 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 8 6 12 -1.</_>
        <_>14 8 3 6 2.</_>
        <_>17 14 3 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 6 3 4 -1.</_>
        <_>0 7 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 2 3 17 -1.</_>
        <_>3 2 1 17 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 0 3 2 -1.</_>
        <_>15 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 6 1 -1.</_>
        <_>11 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 6 3 3 -1.</_>
        <_>10 7 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 6 12 4 -1.</_>
        <_>7 6 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 15 2 4 -1.</_>
        <_>16 15 1 2 2.</_>
        <_>17 17 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 2 4 3 -1.</_>
        <_>6 2 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 5 2 10 -1.</_>
        <_>0 5 1 5 2.</_>
        <_>1 10 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 8 2 9 -1.</_>
        <_>7 11 2 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 12 1 8 -1.</_>
        <_>9 16 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 9 4 1 -1.</_>
        <_>3 9 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 6 10 2 -1.</_>
        <_>10 6 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 6 3 -1.</_>
        <_>8 12 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 6 2 2 -1.</_>
        <_>4 6 1 1 2.</_>
        <_>5 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 1 18 9 -1.</_>
        <_>6 4 6 3 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 10 3 -1.</_>
        <_>10 0 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 0 1 2 -1.</_>
        <_>18 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 2 4 3 -1.</_>
        <_>12 3 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 13 14 7 -1.</_>
        <_>10 13 7 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 4 4 -1.</_>
        <_>11 4 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 4 2 -1.</_>
        <_>8 5 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 12 4 3 -1.</_>
        <_>2 13 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 2 12 2 -1.</_>
        <_>4 3 12 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 10 1 3 -1.</_>
        <_>11 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 8 3 4 -1.</_>
        <_>4 8 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 6 3 2 -1.</_>
        <_>12 6 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 8 12 6 -1.</_>
        <_>3 8 6 3 2.</_>
        <_>9 11 6 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 12 3 3 -1.</_>
        <_>9 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 17 5 3 -1.</_>
        <_>13 18 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 0 4 1 -1.</_>
        <_>9 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 19 15 1 -1.</_>
        <_>6 19 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 8 2 2 -1.</_>
        <_>5 8 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 2 5 6 -1.</_>
        <_>11 5 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 10 2 2 -1.</_>
        <_>4 11 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 17 6 2 -1.</_>
        <_>12 18 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 7 3 9 -1.</_>
        <_>10 10 1 3 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 0 2 8 -1.</_>
        <_>17 0 1 4 2.</_>
        <_>18 4 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 2 4 5 -1.</_>
        <_>13 2 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 7 2 12 -1.</_>
        <_>16 13 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 16 3 4 -1.</_>
        <_>12 16 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 11 3 6 -1.</_>
        <_>13 13 3 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 14 2 3 -1.</_>
        <_>11 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 6 4 -1.</_>
        <_>9 4 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 5 6 4 -1.</_>
        <_>12 5 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 4 2 4 -1.</_>
        <_>18 5 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 6 2 2 -1.</_>
        <_>16 6 1 1 2.</_>
        <_>17 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 2 4 -1.</_>
        <_>9 13 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 8 3 2 -1.</_>
        <_>14 8 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 4 3 -1.</_>
        <_>8 14 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 3 3 8 -1.</_>
        <_>16 7 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 14 2 6 -1.</_>
        <_>15 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 14 9 3 -1.</_>
        <_>5 15 9 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 4 18 3 -1.</_>
        <_>7 5 6 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 14 4 3 -1.</_>
        <_>15 15 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 12 3 3 -1.</_>
        <_>3 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 18 2 2 -1.</_>
        <_>16 18 1 1 2.</_>
        <_>17 19 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 17 3 3 -1.</_>
        <_>11 17 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 2 1 -1.</_>
        <_>3 0 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 16 2 -1.</_>
        <_>4 0 8 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 9 6 2 -1.</_>
        <_>8 9 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 6 2 2 -1.</_>
        <_>5 6 1 1 2.</_>
        <_>6 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 2 16 -1.</_>
        <_>9 4 1 8 2.</_>
        <_>10 12 1 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 5 4 15 -1.</_>
        <_>18 5 2 15 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 2 3 -1.</_>
        <_>10 5 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 15 4 2 -1.</_>
        <_>5 15 2 1 2.</_>
        <_>7 16 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 14 7 2 -1.</_>
        <_>13 15 7 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 3 16 12 -1.</_>
        <_>3 3 8 6 2.</_>
        <_>11 9 8 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 6 3 -1.</_>
        <_>9 4 2 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 1 6 1 -1.</_>
        <_>4 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 6 4 4 -1.</_>
        <_>13 8 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 13 8 3 -1.</_>
        <_>6 14 8 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 1 4 11 -1.</_>
        <_>18 1 2 11 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 9 3 3 -1.</_>
        <_>8 10 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 5 2 -1.</_>
        <_>8 15 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 10 1 4 -1.</_>
        <_>4 12 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 17 8 2 -1.</_>
        <_>4 17 4 1 2.</_>
        <_>8 18 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 3 3 -1.</_>
        <_>4 5 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 10 8 -1.</_>
        <_>4 4 10 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 14 4 2 -1.</_>
        <_>6 14 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 10 4 2 -1.</_>
        <_>14 10 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 2 10 -1.</_>
        <_>1 0 1 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 5 5 12 -1.</_>
        <_>10 11 5 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 1 5 16 -1.</_>
        <_>4 9 5 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 3 2 3 -1.</_>
        <_>5 4 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 2 6 3 -1.</_>
        <_>4 3 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 12 7 -1.</_>
        <_>7 4 6 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 2 12 4 -1.</_>
        <_>8 2 6 2 2.</_>
        <_>14 4 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 6 9 -1.</_>
        <_>0 3 6 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 18 6 -1.</_>
        <_>1 0 9 3 2.</_>
        <_>10 3 9 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 10 6 1 -1.</_>
        <_>7 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 11 8 6 -1.</_>
        <_>5 11 4 3 2.</_>
        <_>9 14 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 10 1 3 -1.</_>
        <_>10 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 10 3 6 -1.</_>
        <_>6 13 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 2 3 -1.</_>
        <_>10 5 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 12 3 6 -1.</_>
        <_>12 14 3 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 1 20 19 -1.</_>
        <_>5 1 10 19 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 6 4 4 -1.</_>
        <_>1 6 2 2 2.</_>
        <_>3 8 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 19 9 1 -1.</_>
        <_>13 19 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 1 2 2 -1.</_>
        <_>3 2 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 4 2 -1.</_>
        <_>7 0 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 4 2 3 -1.</_>
        <_>14 5 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 7 8 6 -1.</_>
        <_>7 7 4 3 2.</_>
        <_>11 10 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 4 12 7 -1.</_>
        <_>6 4 6 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 2 2 2 -1.</_>
        <_>17 3 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 11 1 2 -1.</_>
        <_>16 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 4 5 3 -1.</_>
        <_>11 5 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 3 8 10 -1.</_>
        <_>9 8 8 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 2 3 3 -1.</_>
        <_>5 2 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 14 2 3 -1.</_>
        <_>14 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 7 6 4 -1.</_>
        <_>7 7 3 2 2.</_>
        <_>10 9 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 12 1 3 -1.</_>
        <_>9 13 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 4 8 -1.</_>
        <_>8 12 2 4 2.</_>
        <_>10 16 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 0 1 2 -1.</_>
        <_>13 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 11 6 3 -1.</_>
        <_>7 12 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 8 5 9 -1.</_>
        <_>8 11 5 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 15 4 3 -1.</_>
        <_>8 16 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 3 3 -1.</_>
        <_>8 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 12 3 -1.</_>
        <_>8 6 4 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 3 6 -1.</_>
        <_>9 5 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 16 3 3 -1.</_>
        <_>4 17 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 7 4 4 -1.</_>
        <_>11 7 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 3 3 -1.</_>
        <_>8 6 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 1 3 3 -1.</_>
        <_>11 1 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 12 4 8 -1.</_>
        <_>7 16 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 1 4 8 -1.</_>
        <_>14 1 2 4 2.</_>
        <_>16 5 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 9 4 9 -1.</_>
        <_>9 12 4 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 3 3 -1.</_>
        <_>4 6 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 9 3 2 -1.</_>
        <_>14 9 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 3 10 6 -1.</_>
        <_>0 5 10 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 17 6 3 -1.</_>
        <_>14 17 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 3 18 1 -1.</_>
        <_>8 3 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 3 4 -1.</_>
        <_>9 14 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 0 2 2 -1.</_>
        <_>14 0 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 14 6 6 -1.</_>
        <_>11 14 3 3 2.</_>
        <_>14 17 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 10 2 3 -1.</_>
        <_>8 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 1 4 1 -1.</_>
        <_>11 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 10 1 3 -1.</_>
        <_>16 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 14 1 3 -1.</_>
        <_>12 15 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 7 3 4 -1.</_>
        <_>10 7 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 6 3 5 -1.</_>
        <_>8 6 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 4 2 -1.</_>
        <_>5 0 2 1 2.</_>
        <_>7 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 15 3 3 -1.</_>
        <_>14 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 13 3 3 -1.</_>
        <_>10 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 11 5 8 -1.</_>
        <_>10 13 5 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 2 4 7 -1.</_>
        <_>8 2 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 3 6 -1.</_>
        <_>9 4 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 6 4 8 -1.</_>
        <_>5 8 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 8 6 3 -1.</_>
        <_>6 8 2 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 2 2 3 -1.</_>
        <_>13 3 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 3 20 4 -1.</_>
        <_>0 5 20 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 16 9 2 -1.</_>
        <_>0 17 9 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 0 2 2 -1.</_>
        <_>13 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 6 4 8 -1.</_>
        <_>6 6 2 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 14 1 6 -1.</_>
        <_>4 17 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 14 6 6 -1.</_>
        <_>0 14 3 3 2.</_>
        <_>3 17 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 2 3 3 -1.</_>
        <_>5 3 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 4 3 -1.</_>
        <_>1 1 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 19 14 1 -1.</_>
        <_>7 19 7 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 3 2 3 -1.</_>
        <_>13 4 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 2 3 -1.</_>
        <_>9 5 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 6 3 3 -1.</_>
        <_>4 7 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 3 5 -1.</_>
        <_>7 0 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 1 6 2 -1.</_>
        <_>4 2 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 12 5 4 -1.</_>
        <_>13 13 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 4 1 3 -1.</_>
        <_>15 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 10 2 3 -1.</_>
        <_>2 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 14 2 2 -1.</_>
        <_>6 14 1 1 2.</_>
        <_>7 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 7 2 3 -1.</_>
        <_>8 8 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 13 3 3 -1.</_>
        <_>2 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 11 2 2 -1.</_>
        <_>10 11 1 1 2.</_>
        <_>11 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 12 2 -1.</_>
        <_>10 5 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 11 3 1 -1.</_>
        <_>7 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 18 16 2 -1.</_>
        <_>10 18 8 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 1 2 18 -1.</_>
        <_>18 1 1 9 2.</_>
        <_>19 10 1 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 11 3 1 -1.</_>
        <_>7 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 11 2 8 -1.</_>
        <_>10 11 1 4 2.</_>
        <_>11 15 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>19 0 1 2 -1.</_>
        <_>19 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 1 2 19 -1.</_>
        <_>13 1 1 19 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 8 2 2 -1.</_>
        <_>9 9 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 6 2 -1.</_>
        <_>4 0 3 1 2.</_>
        <_>7 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 11 12 1 -1.</_>
        <_>8 11 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 16 8 2 -1.</_>
        <_>8 16 4 1 2.</_>
        <_>12 17 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 10 2 2 -1.</_>
        <_>12 10 1 1 2.</_>
        <_>13 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 15 1 3 -1.</_>
        <_>10 16 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 10 1 2 -1.</_>
        <_>16 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 12 3 3 -1.</_>
        <_>3 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 14 1 3 -1.</_>
        <_>11 15 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 12 3 3 -1.</_>
        <_>14 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 11 3 4 -1.</_>
        <_>13 12 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 14 4 4 -1.</_>
        <_>15 16 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 12 3 8 -1.</_>
        <_>17 16 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 1 3 -1.</_>
        <_>8 14 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 1 3 -1.</_>
        <_>9 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 13 3 6 -1.</_>
        <_>7 13 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 10 7 3 -1.</_>
        <_>1 11 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 10 2 2 -1.</_>
        <_>12 10 1 1 2.</_>
        <_>13 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 6 4 -1.</_>
        <_>10 4 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 1 4 8 -1.</_>
        <_>12 1 2 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 0 12 3 -1.</_>
        <_>13 0 6 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 0 2 3 -1.</_>
        <_>16 0 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 1 12 4 -1.</_>
        <_>6 1 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 12 3 -1.</_>
        <_>10 5 6 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 0 2 8 -1.</_>
        <_>17 0 1 4 2.</_>
        <_>18 4 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 4 1 -1.</_>
        <_>2 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 2 8 -1.</_>
        <_>1 0 1 4 2.</_>
        <_>2 4 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 0 4 2 -1.</_>
        <_>12 0 2 1 2.</_>
        <_>14 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 12 1 8 -1.</_>
        <_>12 16 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 2 3 3 -1.</_>
        <_>8 2 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 12 5 3 -1.</_>
        <_>7 13 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 17 4 3 -1.</_>
        <_>12 18 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 5 3 -1.</_>
        <_>8 13 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 14 2 2 -1.</_>
        <_>13 14 1 1 2.</_>
        <_>14 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 2 3 6 -1.</_>
        <_>1 4 3 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 11 3 3 -1.</_>
        <_>3 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 6 3 2 -1.</_>
        <_>4 7 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 3 4 4 -1.</_>
        <_>16 4 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 0 3 3 -1.</_>
        <_>12 0 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 1 2 -1.</_>
        <_>0 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 10 4 10 -1.</_>
        <_>16 10 2 5 2.</_>
        <_>18 15 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 12 2 4 -1.</_>
        <_>1 12 1 2 2.</_>
        <_>2 14 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 2 3 3 -1.</_>
        <_>6 2 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 6 3 1 -1.</_>
        <_>11 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 4 2 7 -1.</_>
        <_>11 4 1 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 8 9 3 -1.</_>
        <_>7 9 9 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 14 4 4 -1.</_>
        <_>3 14 2 2 2.</_>
        <_>5 16 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 16 3 3 -1.</_>
        <_>9 16 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 6 2 3 -1.</_>
        <_>9 7 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 16 2 2 -1.</_>
        <_>12 16 1 1 2.</_>
        <_>13 17 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 3 4 16 -1.</_>
        <_>8 3 2 8 2.</_>
        <_>10 11 2 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 8 2 2 -1.</_>
        <_>14 8 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 7 1 4 -1.</_>
        <_>0 9 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 6 6 4 -1.</_>
        <_>11 6 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 15 3 3 -1.</_>
        <_>15 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 14 7 6 -1.</_>
        <_>10 16 7 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 16 2 3 -1.</_>
        <_>10 17 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 2 4 8 -1.</_>
        <_>3 2 2 4 2.</_>
        <_>5 6 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 5 3 3 -1.</_>
        <_>13 6 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 1 18 6 -1.</_>
        <_>7 3 6 2 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 8 1 12 -1.</_>
        <_>3 14 1 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 6 3 3 -1.</_>
        <_>9 7 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 12 1 8 -1.</_>
        <_>7 16 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 7 15 2 -1.</_>
        <_>5 7 5 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 6 8 2 -1.</_>
        <_>8 7 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 16 4 3 -1.</_>
        <_>8 17 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 6 2 2 -1.</_>
        <_>6 6 1 1 2.</_>
        <_>7 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 4 3 -1.</_>
        <_>10 11 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 2 4 8 -1.</_>
        <_>12 2 2 4 2.</_>
        <_>14 6 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 9 2 2 -1.</_>
        <_>7 9 1 1 2.</_>
        <_>8 10 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 2 8 10 -1.</_>
        <_>12 7 8 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 3 6 9 -1.</_>
        <_>7 3 2 9 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 6 7 -1.</_>
        <_>11 4 2 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 3 1 3 -1.</_>
        <_>5 4 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 18 15 2 -1.</_>
        <_>2 19 15 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 15 6 2 -1.</_>
        <_>1 16 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 11 6 4 -1.</_>
        <_>7 12 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 12 6 2 -1.</_>
        <_>7 12 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 15 5 3 -1.</_>
        <_>2 16 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 2 3 3 -1.</_>
        <_>10 2 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 12 16 -1.</_>
        <_>4 4 12 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 16 2 4 -1.</_>
        <_>3 18 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 10 2 1 -1.</_>
        <_>13 10 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 3 3 -1.</_>
        <_>10 14 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 10 3 -1.</_>
        <_>9 0 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 6 12 4 -1.</_>
        <_>8 6 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 6 2 2 -1.</_>
        <_>15 6 1 1 2.</_>
        <_>16 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 9 3 1 -1.</_>
        <_>15 9 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 15 3 2 -1.</_>
        <_>8 16 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 4 3 6 -1.</_>
        <_>12 6 3 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 11 4 -1.</_>
        <_>8 13 11 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 7 3 2 -1.</_>
        <_>0 8 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 6 2 3 -1.</_>
        <_>14 7 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 14 5 3 -1.</_>
        <_>6 15 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 6 2 -1.</_>
        <_>1 1 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 14 4 6 -1.</_>
        <_>13 14 2 3 2.</_>
        <_>15 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 5 2 3 -1.</_>
        <_>0 6 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 1 2 10 -1.</_>
        <_>14 1 1 5 2.</_>
        <_>15 6 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 11 1 3 -1.</_>
        <_>11 12 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 4 14 9 -1.</_>
        <_>3 7 14 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 3 8 6 -1.</_>
        <_>12 5 8 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 6 3 -1.</_>
        <_>6 5 2 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 0 4 2 -1.</_>
        <_>17 0 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 9 2 2 -1.</_>
        <_>4 10 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 14 2 2 -1.</_>
        <_>3 15 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 13 2 3 -1.</_>
        <_>16 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 1 6 -1.</_>
        <_>5 8 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 2 2 17 -1.</_>
        <_>1 2 1 17 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 3 7 16 -1.</_>
        <_>6 11 7 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 11 4 6 -1.</_>
        <_>8 11 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 4 7 14 -1.</_>
        <_>6 11 7 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 0 4 2 -1.</_>
        <_>8 0 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 12 2 8 -1.</_>
        <_>10 12 1 4 2.</_>
        <_>11 16 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 5 2 3 -1.</_>
        <_>13 6 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 11 2 3 -1.</_>
        <_>10 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 16 2 2 -1.</_>
        <_>1 16 1 1 2.</_>
        <_>2 17 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 9 8 2 -1.</_>
        <_>8 9 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 7 4 3 -1.</_>
        <_>8 8 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 8 9 4 -1.</_>
        <_>7 9 9 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 14 3 3 -1.</_>
        <_>15 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 3 5 -1.</_>
        <_>8 4 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 2 1 -1.</_>
        <_>5 0 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 3 6 8 -1.</_>
        <_>10 3 2 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 16 6 4 -1.</_>
        <_>13 17 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 5 4 5 -1.</_>
        <_>12 5 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 9 3 3 -1.</_>
        <_>5 9 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 9 2 10 -1.</_>
        <_>17 14 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 2 2 -1.</_>
        <_>6 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 15 2 4 -1.</_>
        <_>17 15 1 2 2.</_>
        <_>18 17 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 11 3 3 -1.</_>
        <_>7 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 3 3 3 -1.</_>
        <_>10 4 1 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 14 2 2 -1.</_>
        <_>13 14 1 1 2.</_>
        <_>14 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 14 2 2 -1.</_>
        <_>12 14 1 1 2.</_>
        <_>13 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 13 4 2 -1.</_>
        <_>14 14 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 2 3 4 -1.</_>
        <_>14 2 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 10 2 2 -1.</_>
        <_>6 10 1 1 2.</_>
        <_>7 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 4 3 4 -1.</_>
        <_>17 5 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 1 4 6 -1.</_>
        <_>2 1 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 12 1 2 -1.</_>
        <_>4 13 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 13 2 3 -1.</_>
        <_>14 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 1 3 -1.</_>
        <_>4 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 12 14 6 -1.</_>
        <_>1 14 14 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 5 2 2 -1.</_>
        <_>14 5 1 1 2.</_>
        <_>15 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 4 3 4 -1.</_>
        <_>0 5 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 20 3 -1.</_>
        <_>5 0 10 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 3 6 8 -1.</_>
        <_>9 3 2 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 4 3 12 -1.</_>
        <_>13 8 3 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 13 7 3 -1.</_>
        <_>7 14 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 5 1 3 -1.</_>
        <_>15 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 17 6 3 -1.</_>
        <_>8 18 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 4 4 -1.</_>
        <_>2 0 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 14 6 3 -1.</_>
        <_>7 15 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 1 6 -1.</_>
        <_>5 8 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 3 3 -1.</_>
        <_>4 4 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 0 2 9 -1.</_>
        <_>19 0 1 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 2 3 7 -1.</_>
        <_>18 2 1 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 12 1 3 -1.</_>
        <_>12 13 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 3 6 4 -1.</_>
        <_>10 5 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 10 4 1 -1.</_>
        <_>6 10 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 11 2 2 -1.</_>
        <_>4 12 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 12 4 4 -1.</_>
        <_>6 12 2 2 2.</_>
        <_>8 14 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 6 12 3 -1.</_>
        <_>8 6 6 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 8 8 12 -1.</_>
        <_>9 8 4 6 2.</_>
        <_>13 14 4 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 10 3 1 -1.</_>
        <_>8 10 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 13 1 6 -1.</_>
        <_>9 16 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 1 2 8 -1.</_>
        <_>3 1 1 4 2.</_>
        <_>4 5 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 3 14 12 -1.</_>
        <_>3 3 7 6 2.</_>
        <_>10 9 7 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 4 2 -1.</_>
        <_>5 0 2 1 2.</_>
        <_>7 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 3 11 10 -1.</_>
        <_>2 8 11 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 3 3 -1.</_>
        <_>9 11 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 8 12 3 -1.</_>
        <_>9 8 6 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 4 8 -1.</_>
        <_>1 2 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 1 2 2 -1.</_>
        <_>6 1 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 10 16 -1.</_>
        <_>6 4 10 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 12 2 3 -1.</_>
        <_>15 13 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 3 2 3 -1.</_>
        <_>13 4 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 0 4 3 -1.</_>
        <_>15 1 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 1 5 8 -1.</_>
        <_>15 3 5 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 4 1 3 -1.</_>
        <_>15 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 12 7 8 -1.</_>
        <_>3 14 7 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 12 1 3 -1.</_>
        <_>7 13 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 6 2 3 -1.</_>
        <_>9 7 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 10 1 3 -1.</_>
        <_>10 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 0 3 6 -1.</_>
        <_>9 2 1 2 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 6 10 2 -1.</_>
        <_>11 6 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 4 5 -1.</_>
        <_>10 4 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 18 10 2 -1.</_>
        <_>7 18 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 15 4 4 -1.</_>
        <_>4 15 2 2 2.</_>
        <_>6 17 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 3 6 -1.</_>
        <_>5 0 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 4 7 -1.</_>
        <_>10 5 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 13 6 1 -1.</_>
        <_>14 13 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 18 10 2 -1.</_>
        <_>15 18 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 18 4 2 -1.</_>
        <_>14 18 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 16 3 4 -1.</_>
        <_>10 16 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 15 6 2 -1.</_>
        <_>9 15 3 1 2.</_>
        <_>12 16 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 8 12 1 -1.</_>
        <_>5 8 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 2 8 -1.</_>
        <_>8 11 1 4 2.</_>
        <_>9 15 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 15 1 3 -1.</_>
        <_>9 16 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 2 3 3 -1.</_>
        <_>13 3 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 10 4 1 -1.</_>
        <_>17 10 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 7 6 11 -1.</_>
        <_>17 7 3 11 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 11 2 3 -1.</_>
        <_>4 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 1 2 8 -1.</_>
        <_>14 1 1 4 2.</_>
        <_>15 5 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 8 2 12 -1.</_>
        <_>7 11 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 12 1 8 -1.</_>
        <_>7 16 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 7 1 4 -1.</_>
        <_>1 9 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 0 4 2 -1.</_>
        <_>13 0 2 1 2.</_>
        <_>15 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 12 1 3 -1.</_>
        <_>10 13 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 10 3 1 -1.</_>
        <_>12 10 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 0 4 3 -1.</_>
        <_>9 0 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 14 2 3 -1.</_>
        <_>14 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 12 7 3 -1.</_>
        <_>6 13 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 6 16 -1.</_>
        <_>7 12 6 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 1 8 10 -1.</_>
        <_>9 1 4 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 6 2 2 -1.</_>
        <_>3 6 1 1 2.</_>
        <_>4 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 3 5 -1.</_>
        <_>10 4 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 0 4 2 -1.</_>
        <_>10 0 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 2 3 -1.</_>
        <_>8 6 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 9 2 2 -1.</_>
        <_>3 9 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 9 9 3 -1.</_>
        <_>4 9 3 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 5 2 2 -1.</_>
        <_>6 5 1 1 2.</_>
        <_>7 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 10 2 3 -1.</_>
        <_>3 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 8 17 3 -1.</_>
        <_>0 9 17 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 4 6 4 -1.</_>
        <_>12 4 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 14 4 2 -1.</_>
        <_>7 14 2 1 2.</_>
        <_>9 15 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 17 3 2 -1.</_>
        <_>12 18 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 16 3 4 -1.</_>
        <_>12 16 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 3 7 -1.</_>
        <_>9 4 1 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 8 6 6 -1.</_>
        <_>6 8 3 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 6 2 2 -1.</_>
        <_>3 6 1 1 2.</_>
        <_>4 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 5 8 3 -1.</_>
        <_>6 6 8 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 2 6 3 -1.</_>
        <_>3 3 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 1 3 10 -1.</_>
        <_>11 1 1 10 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 7 3 3 -1.</_>
        <_>10 8 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 0 2 3 -1.</_>
        <_>15 1 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 10 2 6 -1.</_>
        <_>12 13 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 3 4 4 -1.</_>
        <_>5 5 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 3 3 3 -1.</_>
        <_>9 4 1 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 19 16 1 -1.</_>
        <_>11 19 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 12 5 -1.</_>
        <_>7 4 6 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 4 1 3 -1.</_>
        <_>14 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 9 6 4 -1.</_>
        <_>6 9 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 8 2 -1.</_>
        <_>4 0 4 1 2.</_>
        <_>8 1 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 2 16 14 -1.</_>
        <_>4 2 8 7 2.</_>
        <_>12 9 8 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 2 3 3 -1.</_>
        <_>12 2 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 10 4 10 -1.</_>
        <_>0 10 2 5 2.</_>
        <_>2 15 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 13 2 3 -1.</_>
        <_>4 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 2 10 -1.</_>
        <_>0 0 1 5 2.</_>
        <_>1 5 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 6 2 -1.</_>
        <_>8 0 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 9 6 3 -1.</_>
        <_>7 10 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 12 6 8 -1.</_>
        <_>0 12 3 4 2.</_>
        <_>3 16 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 15 2 3 -1.</_>
        <_>4 16 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 13 1 3 -1.</_>
        <_>9 14 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 1 3 -1.</_>
        <_>9 15 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 1 15 3 -1.</_>
        <_>8 1 5 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 1 4 1 -1.</_>
        <_>15 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 2 3 6 -1.</_>
        <_>1 4 3 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 16 6 4 -1.</_>
        <_>5 16 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 15 3 3 -1.</_>
        <_>9 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 0 3 5 -1.</_>
        <_>12 0 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 0 4 2 -1.</_>
        <_>3 0 2 1 2.</_>
        <_>5 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 12 1 6 -1.</_>
        <_>11 15 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 12 16 8 -1.</_>
        <_>4 12 8 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 13 1 3 -1.</_>
        <_>7 14 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 11 5 3 -1.</_>
        <_>7 12 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 16 1 3 -1.</_>
        <_>10 17 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 15 3 3 -1.</_>
        <_>4 16 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 11 3 3 -1.</_>
        <_>14 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 1 3 -1.</_>
        <_>5 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 2 3 -1.</_>
        <_>4 5 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 4 8 -1.</_>
        <_>9 11 2 4 2.</_>
        <_>11 15 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 4 1 8 -1.</_>
        <_>14 8 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 6 7 -1.</_>
        <_>11 5 2 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 14 5 4 -1.</_>
        <_>14 15 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 10 6 1 -1.</_>
        <_>12 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 6 3 3 -1.</_>
        <_>7 7 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 4 6 4 -1.</_>
        <_>3 5 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 13 4 6 -1.</_>
        <_>13 13 2 3 2.</_>
        <_>15 16 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 14 2 6 -1.</_>
        <_>15 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 10 2 2 -1.</_>
        <_>10 10 1 1 2.</_>
        <_>11 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 18 6 2 -1.</_>
        <_>4 18 3 1 2.</_>
        <_>7 19 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 5 4 6 -1.</_>
        <_>8 5 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 5 1 3 -1.</_>
        <_>14 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 11 5 3 -1.</_>
        <_>13 12 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 7 6 4 -1.</_>
        <_>7 7 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 16 5 3 -1.</_>
        <_>13 17 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 14 4 5 -1.</_>
        <_>8 14 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 3 3 6 -1.</_>
        <_>0 5 3 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 10 3 8 -1.</_>
        <_>12 12 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 14 6 6 -1.</_>
        <_>14 14 3 3 2.</_>
        <_>17 17 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 9 2 2 -1.</_>
        <_>16 10 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 7 10 10 -1.</_>
        <_>5 7 5 5 2.</_>
        <_>10 12 5 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 1 4 2 -1.</_>
        <_>11 2 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 16 6 4 -1.</_>
        <_>2 16 3 2 2.</_>
        <_>5 18 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 13 6 7 -1.</_>
        <_>10 13 3 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 10 2 2 -1.</_>
        <_>11 10 1 1 2.</_>
        <_>12 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 11 8 4 -1.</_>
        <_>5 13 8 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 12 2 3 -1.</_>
        <_>2 13 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 17 3 3 -1.</_>
        <_>8 17 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 0 4 2 -1.</_>
        <_>17 0 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 6 13 -1.</_>
        <_>6 0 2 13 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 1 2 -1.</_>
        <_>0 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 16 2 3 -1.</_>
        <_>9 17 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 16 6 -1.</_>
        <_>2 0 8 3 2.</_>
        <_>10 3 8 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 16 6 -1.</_>
        <_>6 0 8 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 7 2 2 -1.</_>
        <_>15 7 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 16 5 3 -1.</_>
        <_>2 17 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 16 4 2 -1.</_>
        <_>3 17 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 6 3 2 -1.</_>
        <_>8 6 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 3 11 10 -1.</_>
        <_>7 8 11 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 14 11 6 -1.</_>
        <_>4 16 11 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 2 3 -1.</_>
        <_>9 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 9 2 3 -1.</_>
        <_>17 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 13 10 3 -1.</_>
        <_>5 14 10 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 1 3 10 -1.</_>
        <_>4 1 1 10 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 14 6 6 -1.</_>
        <_>1 14 3 3 2.</_>
        <_>4 17 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 13 11 3 -1.</_>
        <_>4 14 11 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 0 5 6 -1.</_>
        <_>15 2 5 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 0 2 7 -1.</_>
        <_>8 0 1 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 16 7 4 -1.</_>
        <_>2 18 7 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 10 8 2 -1.</_>
        <_>8 10 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 5 2 2 -1.</_>
        <_>2 5 1 1 2.</_>
        <_>3 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 9 6 2 -1.</_>
        <_>13 9 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 10 3 3 -1.</_>
        <_>3 11 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 3 4 -1.</_>
        <_>10 11 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 10 2 2 -1.</_>
        <_>9 10 1 1 2.</_>
        <_>10 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 6 1 6 -1.</_>
        <_>18 9 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 2 8 9 -1.</_>
        <_>7 2 4 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 10 5 4 -1.</_>
        <_>5 12 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 8 3 3 -1.</_>
        <_>4 8 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 3 3 3 -1.</_>
        <_>14 3 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 8 15 -1.</_>
        <_>7 0 4 15 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 5 2 2 -1.</_>
        <_>2 5 1 1 2.</_>
        <_>3 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 16 6 3 -1.</_>
        <_>12 17 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 10 2 2 -1.</_>
        <_>6 10 1 1 2.</_>
        <_>7 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 4 5 -1.</_>
        <_>9 5 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 4 2 12 -1.</_>
        <_>12 10 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 5 2 4 -1.</_>
        <_>0 6 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 5 2 2 -1.</_>
        <_>13 5 1 1 2.</_>
        <_>14 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 0 18 9 -1.</_>
        <_>7 3 6 3 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 6 4 -1.</_>
        <_>7 4 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 12 4 -1.</_>
        <_>10 4 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 8 12 6 -1.</_>
        <_>3 8 6 3 2.</_>
        <_>9 11 6 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 2 3 4 -1.</_>
        <_>7 2 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 6 4 -1.</_>
        <_>10 4 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 5 6 2 -1.</_>
        <_>13 5 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 0 7 16 -1.</_>
        <_>5 8 7 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 2 4 4 -1.</_>
        <_>5 2 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 18 3 2 -1.</_>
        <_>11 18 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 1 2 -1.</_>
        <_>8 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 3 4 -1.</_>
        <_>6 5 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 4 4 6 -1.</_>
        <_>12 4 2 3 2.</_>
        <_>14 7 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 15 4 2 -1.</_>
        <_>5 15 2 1 2.</_>
        <_>7 16 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 7 2 2 -1.</_>
        <_>8 8 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 13 4 4 -1.</_>
        <_>7 14 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 1 2 8 -1.</_>
        <_>0 1 1 4 2.</_>
        <_>1 5 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 13 3 7 -1.</_>
        <_>7 13 1 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 12 2 3 -1.</_>
        <_>9 13 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 0 6 2 -1.</_>
        <_>10 0 3 1 2.</_>
        <_>13 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 7 4 3 -1.</_>
        <_>7 8 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 14 4 6 -1.</_>
        <_>14 14 2 3 2.</_>
        <_>16 17 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 9 2 10 -1.</_>
        <_>3 14 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 13 2 2 -1.</_>
        <_>3 14 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 10 2 3 -1.</_>
        <_>8 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 14 2 3 -1.</_>
        <_>4 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 13 2 3 -1.</_>
        <_>3 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 2 4 3 -1.</_>
        <_>12 3 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 0 6 8 -1.</_>
        <_>14 0 3 4 2.</_>
        <_>17 4 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 6 3 3 -1.</_>
        <_>7 6 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 17 2 2 -1.</_>
        <_>17 17 1 1 2.</_>
        <_>18 18 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 5 2 2 -1.</_>
        <_>13 5 1 1 2.</_>
        <_>14 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 17 4 3 -1.</_>
        <_>15 18 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 6 15 3 -1.</_>
        <_>8 7 5 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 3 16 1 -1.</_>
        <_>6 3 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 15 2 2 -1.</_>
        <_>5 15 1 1 2.</_>
        <_>6 16 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 10 1 2 -1.</_>
        <_>2 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 0 6 2 -1.</_>
        <_>10 0 3 1 2.</_>
        <_>13 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 3 3 3 -1.</_>
        <_>13 3 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 0 4 2 -1.</_>
        <_>18 0 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 6 2 2 -1.</_>
        <_>6 6 1 1 2.</_>
        <_>7 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 4 6 7 -1.</_>
        <_>8 4 2 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 2 3 4 -1.</_>
        <_>5 2 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 5 6 11 -1.</_>
        <_>12 5 2 11 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 8 6 3 -1.</_>
        <_>11 8 2 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 7 2 2 -1.</_>
        <_>12 7 1 1 2.</_>
        <_>13 8 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 1 2 -1.</_>
        <_>0 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 2 3 3 -1.</_>
        <_>12 3 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 3 3 -1.</_>
        <_>9 6 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 2 4 1 -1.</_>
        <_>5 2 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 6 2 2 -1.</_>
        <_>4 7 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 8 6 9 -1.</_>
        <_>7 11 2 3 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 1 4 6 -1.</_>
        <_>13 1 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 4 5 6 -1.</_>
        <_>0 7 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 3 6 6 -1.</_>
        <_>3 3 3 3 2.</_>
        <_>6 6 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 13 4 6 -1.</_>
        <_>8 13 2 3 2.</_>
        <_>10 16 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 2 3 3 -1.</_>
        <_>13 2 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 5 4 6 -1.</_>
        <_>7 5 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 7 8 11 -1.</_>
        <_>16 7 4 11 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 6 2 2 -1.</_>
        <_>13 6 1 1 2.</_>
        <_>14 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 2 3 -1.</_>
        <_>9 4 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 5 9 9 -1.</_>
        <_>14 8 3 3 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 12 6 3 -1.</_>
        <_>7 13 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 8 3 -1.</_>
        <_>4 0 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 17 6 2 -1.</_>
        <_>9 17 3 1 2.</_>
        <_>12 18 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 6 4 8 -1.</_>
        <_>3 8 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 0 4 8 -1.</_>
        <_>11 4 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 15 6 2 -1.</_>
        <_>5 15 3 1 2.</_>
        <_>8 16 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 2 3 -1.</_>
        <_>4 5 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 4 1 3 -1.</_>
        <_>14 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 10 6 1 -1.</_>
        <_>6 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 12 4 -1.</_>
        <_>7 5 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 9 1 8 -1.</_>
        <_>14 13 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 0 3 10 -1.</_>
        <_>17 5 3 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 2 10 4 -1.</_>
        <_>0 2 5 2 2.</_>
        <_>5 4 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 14 2 3 -1.</_>
        <_>8 15 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 4 5 14 -1.</_>
        <_>11 11 5 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 11 1 2 -1.</_>
        <_>3 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 13 2 2 -1.</_>
        <_>13 13 1 1 2.</_>
        <_>14 14 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 3 18 10 -1.</_>
        <_>1 3 9 5 2.</_>
        <_>10 8 9 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 13 1 3 -1.</_>
        <_>9 14 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 10 3 1 -1.</_>
        <_>8 10 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 5 2 -1.</_>
        <_>2 1 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 10 12 6 -1.</_>
        <_>8 12 4 2 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 12 1 8 -1.</_>
        <_>7 16 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 3 10 10 -1.</_>
        <_>9 8 10 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 13 4 6 -1.</_>
        <_>7 13 2 3 2.</_>
        <_>9 16 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 3 7 4 -1.</_>
        <_>10 5 7 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 1 7 12 -1.</_>
        <_>7 4 7 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 1 3 2 -1.</_>
        <_>8 1 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 17 6 2 -1.</_>
        <_>6 17 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 10 6 3 -1.</_>
        <_>6 11 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 13 10 7 -1.</_>
        <_>5 13 5 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 11 1 2 -1.</_>
        <_>15 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 0 3 6 -1.</_>
        <_>10 2 1 2 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 16 1 4 -1.</_>
        <_>10 18 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 14 1 3 -1.</_>
        <_>11 15 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 4 8 -1.</_>
        <_>8 16 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 6 12 -1.</_>
        <_>2 0 2 12 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 11 6 3 -1.</_>
        <_>13 12 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 3 1 3 -1.</_>
        <_>15 4 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 8 2 -1.</_>
        <_>2 1 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 8 16 2 -1.</_>
        <_>6 8 8 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 14 1 3 -1.</_>
        <_>11 15 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 10 3 6 -1.</_>
        <_>6 13 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 16 4 3 -1.</_>
        <_>12 17 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 5 3 4 -1.</_>
        <_>18 5 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 13 3 3 -1.</_>
        <_>9 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 3 4 5 -1.</_>
        <_>10 3 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 12 3 -1.</_>
        <_>10 5 6 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 2 4 6 -1.</_>
        <_>1 4 4 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 11 2 3 -1.</_>
        <_>16 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 0 4 8 -1.</_>
        <_>12 0 2 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 1 3 2 -1.</_>
        <_>13 1 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 4 4 6 -1.</_>
        <_>8 4 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 6 18 5 -1.</_>
        <_>6 6 6 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 6 2 12 -1.</_>
        <_>17 6 1 6 2.</_>
        <_>18 12 1 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 11 4 9 -1.</_>
        <_>4 14 4 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 5 6 7 -1.</_>
        <_>8 5 2 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 2 3 4 -1.</_>
        <_>8 2 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 11 2 1 -1.</_>
        <_>4 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 12 2 3 -1.</_>
        <_>3 13 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 4 4 3 -1.</_>
        <_>3 5 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 5 10 3 -1.</_>
        <_>9 5 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 4 3 -1.</_>
        <_>8 6 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 19 6 1 -1.</_>
        <_>13 19 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 1 20 15 -1.</_>
        <_>5 1 10 15 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 18 6 -1.</_>
        <_>8 2 6 2 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 0 1 2 -1.</_>
        <_>17 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 2 4 -1.</_>
        <_>8 5 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 11 1 6 -1.</_>
        <_>6 14 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 5 2 2 -1.</_>
        <_>2 5 1 1 2.</_>
        <_>3 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 13 1 3 -1.</_>
        <_>7 14 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 1 3 2 -1.</_>
        <_>8 1 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 2 3 -1.</_>
        <_>9 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 11 1 2 -1.</_>
        <_>10 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 12 3 3 -1.</_>
        <_>4 13 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 17 3 3 -1.</_>
        <_>8 17 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 18 2 2 -1.</_>
        <_>2 18 1 1 2.</_>
        <_>3 19 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 1 3 4 -1.</_>
        <_>9 1 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 13 6 7 -1.</_>
        <_>10 13 3 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 2 4 -1.</_>
        <_>10 4 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 5 8 6 -1.</_>
        <_>12 5 4 3 2.</_>
        <_>16 8 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 14 6 2 -1.</_>
        <_>0 15 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 2 9 14 -1.</_>
        <_>5 9 9 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 4 3 3 -1.</_>
        <_>13 5 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 6 3 2 -1.</_>
        <_>11 6 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 19 14 1 -1.</_>
        <_>12 19 7 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 7 3 3 -1.</_>
        <_>8 8 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 4 3 3 -1.</_>
        <_>13 5 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 11 2 2 -1.</_>
        <_>10 11 1 1 2.</_>
        <_>11 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 3 5 -1.</_>
        <_>10 5 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 15 7 4 -1.</_>
        <_>0 16 7 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 1 4 1 -1.</_>
        <_>6 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 8 15 1 -1.</_>
        <_>5 8 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 16 4 3 -1.</_>
        <_>3 17 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 1 9 6 -1.</_>
        <_>11 3 9 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 10 4 4 -1.</_>
        <_>11 12 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 2 5 3 -1.</_>
        <_>3 3 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 13 2 3 -1.</_>
        <_>14 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 6 3 6 -1.</_>
        <_>0 8 3 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 4 6 12 -1.</_>
        <_>12 4 2 12 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 8 6 6 -1.</_>
        <_>14 8 3 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 11 1 3 -1.</_>
        <_>9 12 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 0 3 3 -1.</_>
        <_>14 0 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 12 2 8 -1.</_>
        <_>15 16 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 12 2 2 -1.</_>
        <_>9 13 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 0 16 5 -1.</_>
        <_>7 0 8 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 2 4 3 -1.</_>
        <_>4 3 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 0 4 4 -1.</_>
        <_>16 1 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 8 6 4 -1.</_>
        <_>7 8 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 8 1 12 -1.</_>
        <_>2 14 1 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 5 1 2 -1.</_>
        <_>6 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 10 3 3 -1.</_>
        <_>15 11 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 12 3 8 -1.</_>
        <_>1 16 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 12 12 8 -1.</_>
        <_>6 16 12 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 10 4 3 -1.</_>
        <_>8 11 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 15 2 3 -1.</_>
        <_>9 16 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 3 3 -1.</_>
        <_>5 3 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 16 4 4 -1.</_>
        <_>13 16 2 2 2.</_>
        <_>15 18 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 15 2 3 -1.</_>
        <_>10 16 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 2 6 -1.</_>
        <_>9 14 1 3 2.</_>
        <_>10 17 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 3 11 10 -1.</_>
        <_>0 8 11 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 5 2 6 -1.</_>
        <_>14 8 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 4 4 8 -1.</_>
        <_>9 4 2 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 7 6 4 -1.</_>
        <_>7 7 3 2 2.</_>
        <_>10 9 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 10 1 3 -1.</_>
        <_>4 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 0 2 1 -1.</_>
        <_>16 0 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 14 2 2 -1.</_>
        <_>11 14 1 1 2.</_>
        <_>12 15 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 7 15 3 -1.</_>
        <_>10 7 5 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 18 3 2 -1.</_>
        <_>13 19 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 10 2 3 -1.</_>
        <_>11 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 14 1 3 -1.</_>
        <_>9 15 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 3 6 3 -1.</_>
        <_>9 4 2 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 5 6 3 -1.</_>
        <_>11 5 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 12 4 3 -1.</_>
        <_>10 12 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 18 7 2 -1.</_>
        <_>1 19 7 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 6 2 2 -1.</_>
        <_>14 6 1 1 2.</_>
        <_>15 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 2 3 3 -1.</_>
        <_>4 2 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 8 2 2 -1.</_>
        <_>9 9 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 12 2 3 -1.</_>
        <_>15 13 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 14 4 4 -1.</_>
        <_>10 16 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 0 1 2 -1.</_>
        <_>15 1 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 17 2 2 -1.</_>
        <_>1 17 1 1 2.</_>
        <_>2 18 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 6 14 10 -1.</_>
        <_>4 6 7 5 2.</_>
        <_>11 11 7 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 10 2 4 -1.</_>
        <_>2 11 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 11 1 3 -1.</_>
        <_>11 12 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 4 3 -1.</_>
        <_>4 1 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 1 4 17 -1.</_>
        <_>7 1 2 17 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 11 2 2 -1.</_>
        <_>11 11 1 1 2.</_>
        <_>12 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 9 2 2 -1.</_>
        <_>6 9 1 1 2.</_>
        <_>7 10 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 0 2 3 -1.</_>
        <_>13 0 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 4 2 16 -1.</_>
        <_>9 4 1 8 2.</_>
        <_>10 12 1 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 5 1 3 -1.</_>
        <_>15 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 0 6 2 -1.</_>
        <_>6 0 3 1 2.</_>
        <_>9 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 15 2 3 -1.</_>
        <_>14 16 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 11 3 1 -1.</_>
        <_>12 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 3 2 3 -1.</_>
        <_>13 3 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 5 2 3 -1.</_>
        <_>9 6 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 12 8 8 -1.</_>
        <_>1 12 4 4 2.</_>
        <_>5 16 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 3 3 -1.</_>
        <_>9 11 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 3 2 2 -1.</_>
        <_>13 3 1 1 2.</_>
        <_>14 4 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 18 4 2 -1.</_>
        <_>3 19 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 10 6 10 -1.</_>
        <_>0 10 3 5 2.</_>
        <_>3 15 3 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 14 4 3 -1.</_>
        <_>1 15 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 16 2 2 -1.</_>
        <_>2 16 1 1 2.</_>
        <_>3 17 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 6 3 3 -1.</_>
        <_>4 7 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 7 8 4 -1.</_>
        <_>1 8 8 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 16 4 -1.</_>
        <_>4 0 8 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 5 4 -1.</_>
        <_>0 1 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 6 2 2 -1.</_>
        <_>12 6 1 1 2.</_>
        <_>13 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 8 1 12 -1.</_>
        <_>16 14 1 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 14 3 6 -1.</_>
        <_>13 14 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 1 3 3 -1.</_>
        <_>11 1 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 0 4 1 -1.</_>
        <_>5 0 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 2 1 3 -1.</_>
        <_>13 3 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 2 5 3 -1.</_>
        <_>11 3 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 1 2 3 -1.</_>
        <_>1 2 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 1 2 4 -1.</_>
        <_>0 1 1 2 2.</_>
        <_>1 3 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 0 6 2 -1.</_>
        <_>9 0 3 1 2.</_>
        <_>12 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 8 3 2 -1.</_>
        <_>5 9 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 15 4 2 -1.</_>
        <_>11 15 2 1 2.</_>
        <_>13 16 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 0 2 2 -1.</_>
        <_>13 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 10 2 2 -1.</_>
        <_>11 10 1 1 2.</_>
        <_>12 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 10 9 2 -1.</_>
        <_>7 10 3 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 11 3 1 -1.</_>
        <_>8 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 9 6 2 -1.</_>
        <_>11 9 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 6 3 3 -1.</_>
        <_>9 7 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 4 1 3 -1.</_>
        <_>15 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 12 3 3 -1.</_>
        <_>10 12 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 8 3 2 -1.</_>
        <_>14 8 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 6 4 3 -1.</_>
        <_>8 7 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 5 1 3 -1.</_>
        <_>5 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 15 2 2 -1.</_>
        <_>12 15 1 1 2.</_>
        <_>13 16 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 4 6 3 -1.</_>
        <_>5 4 2 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 12 2 6 -1.</_>
        <_>8 12 1 3 2.</_>
        <_>9 15 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 11 3 1 -1.</_>
        <_>7 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 2 4 4 -1.</_>
        <_>6 2 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>1 11 4 3 -1.</_>
        <_>3 11 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 18 9 -1.</_>
        <_>6 3 6 3 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 9 2 3 -1.</_>
        <_>3 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 4 4 4 -1.</_>
        <_>16 5 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 9 1 2 -1.</_>
        <_>3 10 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 3 6 3 -1.</_>
        <_>2 4 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 13 3 5 -1.</_>
        <_>11 13 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 0 2 12 -1.</_>
        <_>18 0 1 6 2.</_>
        <_>19 6 1 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 16 4 2 -1.</_>
        <_>5 16 2 1 2.</_>
        <_>7 17 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 13 16 6 -1.</_>
        <_>10 13 8 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 8 6 9 -1.</_>
        <_>7 11 2 3 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 6 3 3 -1.</_>
        <_>17 7 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 17 4 3 -1.</_>
        <_>16 18 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 12 4 3 -1.</_>
        <_>14 13 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>18 0 2 10 -1.</_>
        <_>18 0 1 5 2.</_>
        <_>19 5 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 16 2 4 -1.</_>
        <_>9 17 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 3 6 8 -1.</_>
        <_>11 3 2 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 6 2 2 -1.</_>
        <_>13 6 1 1 2.</_>
        <_>14 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>16 9 4 3 -1.</_>
        <_>18 9 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 2 3 3 -1.</_>
        <_>11 2 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 11 2 4 -1.</_>
        <_>0 11 1 2 2.</_>
        <_>1 13 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 10 5 9 -1.</_>
        <_>10 13 5 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 3 2 2 -1.</_>
        <_>7 3 1 1 2.</_>
        <_>8 4 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 12 6 -1.</_>
        <_>7 4 6 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 0 14 20 -1.</_>
        <_>11 0 7 20 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 17 3 3 -1.</_>
        <_>9 18 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>11 13 3 3 -1.</_>
        <_>11 14 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 10 3 3 -1.</_>
        <_>13 11 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 6 2 2 -1.</_>
        <_>4 6 1 1 2.</_>
        <_>5 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 3 3 2 -1.</_>
        <_>5 3 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>15 0 4 2 -1.</_>
        <_>15 1 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 3 1 3 -1.</_>
        <_>5 4 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>17 3 3 2 -1.</_>
        <_>17 4 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 0 12 1 -1.</_>
        <_>14 0 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 15 2 3 -1.</_>
        <_>13 16 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 19 8 1 -1.</_>
        <_>7 19 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>4 4 15 9 -1.</_>
        <_>4 7 15 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 2 4 18 -1.</_>
        <_>8 2 2 9 2.</_>
        <_>10 11 2 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 4 6 8 -1.</_>
        <_>7 4 2 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>7 13 4 3 -1.</_>
        <_>7 14 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 16 2 3 -1.</_>
        <_>9 17 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 6 2 4 -1.</_>
        <_>12 8 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 11 2 8 -1.</_>
        <_>2 15 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 0 2 1 -1.</_>
        <_>3 0 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>3 11 3 3 -1.</_>
        <_>3 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>5 6 6 5 -1.</_>
        <_>7 6 2 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 16 16 4 -1.</_>
        <_>2 18 16 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>0 0 9 12 -1.</_>
        <_>3 0 3 12 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 4 4 4 -1.</_>
        <_>14 4 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>10 8 1 8 -1.</_>
        <_>10 10 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>9 7 4 4 -1.</_>
        <_>10 7 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>6 9 3 9 -1.</_>
        <_>7 12 1 3 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>2 11 2 3 -1.</_>
        <_>2 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>12 4 4 6 -1.</_>
        <_>12 4 2 3 2.</_>
        <_>14 7 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>14 16 6 4 -1.</_>
        <_>14 16 3 2 2.</_>
        <_>17 18 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>13 15 6 4 -1.</_>
        <_>13 15 3 2 2.</_>
        <_>16 17 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>8 11 4 2 -1.</_>
        <_>9 11 2 2 2.</_></rects>
      <tilted>0</tilted></_></features></cascade>
</opencv_storage>
