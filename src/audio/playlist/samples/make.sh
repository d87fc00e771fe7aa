#!/bin/sh
# Makes the samples beside it, all but tone.*, from a tone of 880 Hz at half scale. Needs ffmpeg.
set -e
cd "$(dirname "$0")"

# sample FILE SECONDS EXPRESSION [FLAG…]
sample() {
    file=$1 source="aevalsrc='$3':d=$2:s=44100"
    shift 3
    ffmpeg -v error -y -f lavfi -i "$source" -bitexact "$@" "$file"
}

tone='sin(2*PI*880*t)/2'
sample stated.mp3 0.5 "$tone|$tone" -b:a 48k
sample loud-start.mp3 2.5 "if(lt(t,0.5),random(0)/4,$tone)" -q:a 5 -write_xing 0
sample quiet-start.mp3 1 "if(lt(t,0.5),0,$tone+random(0)/8)" -q:a 5 -write_xing 0
sample layer-2.mp3 0.5 "$tone" -b:a 32k -f mp2
sample high.ogg 0.5 "$tone"
sample adpcm-ima.wav 0.5 "$tone" -ar 16000 -c:a adpcm_ima_wav -block_size 256
sample adpcm-ms.wav 0.5 "$tone" -ar 16000 -c:a adpcm_ms -block_size 256
sample opus.ogg 0.1 "$tone" -c:a libopus
sample mp3.wav 0.1 "$tone" -c:a libmp3lame
sample aac.m4a 0.1 "$tone"
