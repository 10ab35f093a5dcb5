package java

// MeterVersion names the way that steps and memory are counted. Steps are Digiwar's clock, so a
// stored event replays only under the meter that it was played with. One that names none means 1.
const MeterVersion = 1
